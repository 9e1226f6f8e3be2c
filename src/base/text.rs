//! Text as people type and save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case without accents or tildes, for searching and sorting.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let letters = text.trim().nfd().filter(|c| !is_combining_mark(*c));
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether every word of `query` is in `text`, whatever the case and accents.
pub fn matches_query(text: &str, query: &str) -> bool {
    query.is_empty() || {
        let text = fold(text);
        fold(query).split_whitespace().all(|word| text.contains(word))
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark; anything else is Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, start) = match (Encoding::for_bom(bytes), bytes) {
        (Some(marked), _) => marked,
        (None, [0, second, ..]) if *second != 0 => (UTF_16BE, 0),
        (None, [first, 0, ..]) if *first != 0 => (UTF_16LE, 0),
        (None, _) => match std::str::from_utf8(bytes) {
            Ok(text) => return text.into(),
            Err(_) => (WINDOWS_1252, 0),
        },
    };
    encoding.decode_without_bom_handling(&bytes[start..]).0
}

/// At most `most` characters on one line, for quoting a user's text in a message.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = chars.by_ref().take(most).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// A key that sorts "foto 2" before "foto 10".
pub fn natural_key(text: &str) -> String {
    let folded: Vec<char> = fold(text).chars().collect();
    let runs = folded.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        other => other,
    })
    .collect()
}

pub fn capitalize(text: &str) -> String {
    let mut chars = text.nfc();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "{ ¿Año? }";
        let units = || text.encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
            b"{ \xbfA\xf1o? }".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn numbers_in_names_sort_by_value() {
        let mut names = ["Foto 10", "foto 2", "Árbol", "zorro"];
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, ["Árbol", "foto 2", "Foto 10", "zorro"]);
    }
}
