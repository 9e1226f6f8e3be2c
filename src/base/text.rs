//! Text as people type and save it.

use std::borrow::Cow;
use std::iter;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::encoding::Encoding;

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
    if query.is_empty() {
        return true;
    }
    let folded_text = fold(text);
    fold(query).split_whitespace().all(|word| folded_text.contains(word))
}

/// The text of a file in whichever encoding it seems to have.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // An exported page holds only UTF-8, and so needs none of the other encodings' tables.
    if cfg!(web) { String::from_utf8_lossy(bytes) } else { Encoding::guess(bytes).decode(bytes) }
}

/// Whether this is an http or https address with nothing invisible in it.
pub fn is_web_address(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once("://") else { return false };
    let has_web_scheme = scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https");
    let is_allowed = |c: char| (c.is_ascii_graphic() && c != '"') || c.is_alphanumeric();
    has_web_scheme && !rest.is_empty() && rest.chars().all(is_allowed)
}

/// What someone typed as an address, with the scheme added if they left it out.
pub fn as_web_address(typed: &str) -> String {
    let address = typed.trim().replace(' ', "%20");
    if address.is_empty() || address.contains("://") { address } else { format!("https://{address}") }
}

/// The first `max_chars` characters on one line, for quoting a user's text in a message. An ellipsis marks a cut.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = chars.by_ref().take(max_chars).collect();
    let was_cut = chars.next().is_some();
    if was_cut {
        excerpt.push('…');
    }
    excerpt
}

/// A key that sorts "foto 2" before "foto 10", whatever the case and accents.
pub fn natural_sort_key(text: &str) -> String {
    // Numbers that are padded with zeros to one width sort by value.
    const NUMBER_WIDTH: usize = 20;
    let folded: Vec<char> = fold(text).chars().collect();
    let mut key = String::new();
    for run in folded.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let padding = NUMBER_WIDTH.saturating_sub(run.len());
            key.extend(iter::repeat_n('0', padding));
        }
        key.extend(run);
    }
    key
}

/// The lines that have something on them, trimmed.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The text with its first letter in upper case.
pub fn capitalize(text: &str) -> String {
    let mut chars = text.nfc();
    let Some(first) = chars.next() else { return String::new() };
    first.to_uppercase().chain(chars).collect()
}

/// Students type their names and answers, and a spreadsheet must not run those. An apostrophe keeps them as text.
pub fn escape_spreadsheet_formula(text: String) -> String {
    let looks_like_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if looks_like_formula { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "{ ¿Año? }";
        let utf8 = text.as_bytes().to_vec();
        let utf16_le: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf16_be: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let utf8_with_bom = [b"\xef\xbb\xbf", &utf8[..]].concat();
        let utf16_le_with_bom = [b"\xff\xfe", &utf16_le[..]].concat();
        let utf16_be_with_bom = [b"\xfe\xff", &utf16_be[..]].concat();
        let windows_1252 = b"{ \xbfA\xf1o? }".to_vec();
        for bytes in [utf8, utf8_with_bom, utf16_le, utf16_le_with_bom, utf16_be, utf16_be_with_bom, windows_1252] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn only_http_and_https_are_web_addresses() {
        assert!(is_web_address("HTTPS://es.example.org/Año?x=1"));
        assert!(is_web_address(&as_web_address(" example.org/a b")));
        let refused = [
            "file:///etc/passwd",
            "javascript:alert(1)",
            "https://",
            "ms-word://x",
            "https://a\u{202e}b",
            "http://a b",
        ];
        for address in refused {
            assert!(!is_web_address(address), "{address}");
        }
    }

    #[test]
    fn numbers_in_names_sort_by_value() {
        let mut names = ["Foto 10", "foto 2", "Árbol", "zorro"];
        names.sort_by_key(|name| natural_sort_key(name));
        assert_eq!(names, ["Árbol", "foto 2", "Foto 10", "zorro"]);
    }
}
