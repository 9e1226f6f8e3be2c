//! Text as people type and save it.

use std::borrow::Cow;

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
    query.is_empty() || {
        let text = fold(text);
        fold(query).split_whitespace().all(|word| text.contains(word))
    }
}

/// The text of a file in whichever encoding it seems to have.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::guess(bytes).decode(bytes)
}

/// Whether this is an http or https address with nothing invisible in it.
pub fn is_web_address(text: &str) -> bool {
    let is_web = |scheme: &str| ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
    let is_visible = |c: char| c.is_ascii_graphic() && c != '"' || c.is_alphanumeric();
    text.split_once("://")
        .is_some_and(|(scheme, rest)| is_web(scheme) && !rest.is_empty() && rest.chars().all(is_visible))
}

/// What someone typed as an address, with the scheme that they left out.
pub fn as_web_address(typed: &str) -> String {
    let typed = typed.trim().replace(' ', "%20");
    if typed.is_empty() || typed.contains("://") { typed } else { format!("https://{typed}") }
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
    fn only_http_and_https_are_web_addresses() {
        assert!(
            is_web_address("HTTPS://es.example.org/Año?x=1") && is_web_address(&as_web_address(" example.org/a b"))
        );
        for other in
            ["file:///etc/passwd", "javascript:alert(1)", "https://", "ms-word://x", "https://a\u{202e}b", "http://a b"]
        {
            assert!(!is_web_address(other), "{other}");
        }
    }

    #[test]
    fn numbers_in_names_sort_by_value() {
        let mut names = ["Foto 10", "foto 2", "Árbol", "zorro"];
        names.sort_by_key(|name| natural_key(name));
        assert_eq!(names, ["Árbol", "foto 2", "Foto 10", "zorro"]);
    }
}
