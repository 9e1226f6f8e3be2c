//! Finds out how a text file was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP850;

/// How much of a file is looked at to guess an old encoding.
const SAMPLE: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Web(&'static encoding_rs::Encoding),
    /// Code page 850, which Excel writes as "CSV (MS-DOS)".
    Dos,
}

impl Encoding {
    const WESTERN: [Self; 3] = [Self::Web(WINDOWS_1252), Self::Web(MACINTOSH), Self::Dos];

    /// Those that a teacher can pick from.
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

    pub fn guess(bytes: &[u8]) -> Self {
        match (encoding_rs::Encoding::for_bom(bytes), bytes) {
            (Some((marked, _)), _) => Self::Web(marked),
            (None, [0, second, ..]) if *second != 0 => Self::Web(UTF_16BE),
            (None, [first, 0, ..]) if *first != 0 => Self::Web(UTF_16LE),
            // The start of a file may end halfway through a letter.
            _ if std::str::from_utf8(bytes).err().is_none_or(|error| is_cut(bytes, error)) => Self::Web(UTF_8),
            _ => Self::legacy(&bytes[..bytes.len().min(SAMPLE)]),
        }
    }

    fn legacy(bytes: &[u8]) -> Self {
        // Only other alphabets have long runs without ASCII.
        if bytes.windows(4).filter(|run| run.iter().all(|byte| !byte.is_ascii())).count() * 20 > bytes.len() {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, false);
            return Self::Web(detector.guess(None, Utf8Detection::Deny));
        }
        let likeliest = Self::WESTERN.into_iter().rev().max_by_key(|encoding| plausibility(&encoding.decode(bytes)));
        likeliest.unwrap_or(Self::WESTERN[0])
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_with_bom_removal(bytes).0,
            Self::Dos => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP850).into(),
        }
    }
}

fn is_cut(bytes: &[u8], error: std::str::Utf8Error) -> bool {
    error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii()
}

/// Higher the more the signs outside ASCII are those of Western text, in their usual places.
fn plausibility(text: &str) -> i64 {
    let chars: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let merit = |around: &[char]| {
        let (before, sign, after) = (around[0], around[1], around[2]);
        let is_inside = before.is_alphabetic() && after.is_alphabetic();
        match sign {
            _ if sign.is_ascii() => 0,
            _ if sign.is_uppercase() && before.is_lowercase() => -2,
            '’' if is_inside && "stdmlrv".contains(after) => 2,
            _ if !sign.is_alphabetic() && is_inside => -2,
            '¿' | '¡' if before.is_alphabetic() => -2,
            '¿' | '¡' => 2,
            _ if "áéíóúñ".contains(sign) && (before.is_alphabetic() || after.is_alphabetic()) => 2,
            _ if "ÁÉÍÓÚÑüÜçÇàèòâêôãõäößùîïœ“”‘’«»–—…€°ºª²³×÷½¼·".contains(sign) => {
                1
            }
            _ => -1,
        }
    };
    chars.windows(3).map(merit).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_encodings_are_told_apart() {
        let check = |bytes: &[u8], text: &str| assert_eq!(Encoding::guess(bytes).decode(bytes), text);
        for text in ["¿Qué año es?", "El niño comió limón", "Perú", "canción", "¡Él está aquí!"] {
            check(&WINDOWS_1252.encode(text).0, text);
            check(&MACINTOSH.encode(text).0, text);
            check(&oem_cp::encode_string_lossy(text, &oem_cp::code_table::ENCODING_TABLE_CP850), text);
        }
        for text in ["It’s “fine” – 20 °C", "5 €", "Ação", "Très bien, garçon", "3 × 4", "café", "Größe", "1 – 2"]
        {
            check(&WINDOWS_1252.encode(text).0, text);
        }
        let russian = "Солнце нагревает воду в море, и она поднимается вверх.";
        check(&encoding_rs::WINDOWS_1251.encode(russian).0, russian);
    }
}
