//! Finds out how a text file was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP850;

/// How much of a file is looked at to guess a legacy encoding.
const SAMPLE_BYTES: usize = 64 * 1024;

/// A way of storing text as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// One of the encodings that web browsers know, which include UTF-8 and UTF-16.
    Web(&'static encoding_rs::Encoding),
    /// Code page 850, which Excel writes as "CSV (MS-DOS)".
    Dos,
}

impl Encoding {
    /// The legacy encodings of Western European text, the most usual first.
    const WESTERN: [Self; 3] = [Self::Web(WINDOWS_1252), Self::Web(MACINTOSH), Self::Dos];

    /// The encodings that a teacher can pick from when the guess is wrong.
    pub fn common() -> impl Iterator<Item = Self> {
        [UTF_8, UTF_16LE].map(Self::Web).into_iter().chain(Self::WESTERN)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) if encoding == MACINTOSH => "Mac",
            Self::Web(encoding) => encoding.name(),
            Self::Dos => "MS-DOS",
        }
    }

    /// The encoding that `bytes`, a whole file or its start, most likely have.
    pub fn guess(bytes: &[u8]) -> Self {
        if let Some((encoding, _bom_length)) = encoding_rs::Encoding::for_bom(bytes) {
            return Self::Web(encoding);
        }
        match bytes {
            // In UTF-16, one of the two bytes of an ASCII character is zero.
            [0, second, ..] if *second != 0 => Self::Web(UTF_16BE),
            [first, 0, ..] if *first != 0 => Self::Web(UTF_16LE),
            _ if looks_like_utf8(bytes) => Self::Web(UTF_8),
            _ => Self::guess_legacy(&bytes[..bytes.len().min(SAMPLE_BYTES)]),
        }
    }

    fn guess_legacy(bytes: &[u8]) -> Self {
        if looks_non_latin(bytes) {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let is_whole_file = false;
            detector.feed(bytes, is_whole_file);
            return Self::Web(detector.guess(None, Utf8Detection::Deny));
        }
        // `max_by_key` keeps the last of equals, so reversing lets the most usual encoding win a tie.
        let candidates = Self::WESTERN.into_iter().rev();
        let likeliest = candidates.max_by_key(|encoding| western_text_score(&encoding.decode(bytes)));
        likeliest.unwrap_or(Self::WESTERN[0])
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_with_bom_removal(bytes).0,
            Self::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850).into(),
        }
    }
}

fn looks_like_utf8(bytes: &[u8]) -> bool {
    let Err(error) = str::from_utf8(bytes) else { return true };
    // The start of a file may end halfway through a character. A legacy text that ends in an accented letter looks
    // the same, so there must also be a valid character outside ASCII before it.
    let ends_inside_character = error.error_len().is_none();
    let valid_part = &bytes[..error.valid_up_to()];
    ends_inside_character && !valid_part.is_ascii()
}

/// Whether there are many runs of bytes outside ASCII, which only other alphabets than the Latin one have.
fn looks_non_latin(bytes: &[u8]) -> bool {
    const RUN_LENGTH: usize = 4;
    const MAX_BYTES_PER_RUN: usize = 20;
    let runs = bytes.windows(RUN_LENGTH).filter(|run| run.iter().all(|byte| !byte.is_ascii()));
    runs.count() * MAX_BYTES_PER_RUN > bytes.len()
}

/// A score that is higher the more the characters outside ASCII are those of Western text, in their usual places.
fn western_text_score(text: &str) -> i64 {
    // The spaces give the first and the last character two neighbours as well.
    let padded: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    padded.windows(3).map(|window| character_score(window[0], window[1], window[2])).sum()
}

/// How likely `character` is between these two neighbours, if the text was decoded correctly.
fn character_score(before: char, character: char, after: char) -> i64 {
    const VERY_LIKELY: i64 = 2;
    const LIKELY: i64 = 1;
    const UNLIKELY: i64 = -1;
    const VERY_UNLIKELY: i64 = -2;
    const SPANISH_LETTERS: &str = "áéíóúñ";
    const OTHER_WESTERN_CHARACTERS: &str = "ÁÉÍÓÚÑüÜçÇàèòâêôãõäößùîïœ“”‘’«»–—…€°ºª²³×÷½¼·";
    /// The letters that follow the apostrophe in English contractions, such as "it’s" and "we’ll".
    const CONTRACTION_LETTERS: &str = "stdmlrv";

    if character.is_ascii() {
        return 0;
    }
    if character.is_uppercase() && before.is_lowercase() {
        return VERY_UNLIKELY;
    }
    let is_inside_word = before.is_alphabetic() && after.is_alphabetic();
    if is_inside_word && !character.is_alphabetic() {
        let is_contraction = character == '’' && CONTRACTION_LETTERS.contains(after);
        return if is_contraction { VERY_LIKELY } else { VERY_UNLIKELY };
    }
    if matches!(character, '¿' | '¡') {
        return if before.is_alphabetic() { VERY_UNLIKELY } else { VERY_LIKELY };
    }
    let touches_word = before.is_alphabetic() || after.is_alphabetic();
    if SPANISH_LETTERS.contains(character) && touches_word {
        return VERY_LIKELY;
    }
    if OTHER_WESTERN_CHARACTERS.contains(character) { LIKELY } else { UNLIKELY }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1251;
    use oem_cp::code_table::ENCODING_TABLE_CP850;

    use super::*;

    fn assert_decodes_to(bytes: &[u8], text: &str) {
        assert_eq!(Encoding::guess(bytes).decode(bytes), text);
    }

    fn assert_round_trip(encoding: &'static encoding_rs::Encoding, text: &str) {
        let (bytes, ..) = encoding.encode(text);
        assert_decodes_to(&bytes, text);
    }

    #[test]
    fn spanish_is_read_in_each_western_encoding() {
        for text in ["¿Qué año es?", "El niño comió limón", "Perú", "canción", "¡Él está aquí!"] {
            assert_round_trip(WINDOWS_1252, text);
            assert_round_trip(MACINTOSH, text);
            assert_decodes_to(&oem_cp::encode_string_lossy(text, &ENCODING_TABLE_CP850), text);
        }
    }

    #[test]
    fn other_western_text_is_read_as_windows_wrote_it() {
        let texts = ["It’s “fine” – 20 °C", "5 €", "Ação", "Très bien, garçon", "3 × 4", "café", "Größe", "1 – 2"];
        for text in texts {
            assert_round_trip(WINDOWS_1252, text);
        }
    }

    #[test]
    fn another_alphabet_is_recognised() {
        assert_round_trip(WINDOWS_1251, "Солнце нагревает воду в море, и она поднимается вверх.");
    }
}
