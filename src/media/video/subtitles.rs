//! Reads SubRip and WebVTT subtitles.

use std::ops::Range;
use std::time::Duration;

use crate::base::{Message, msg, text};

#[derive(Debug, PartialEq)]
pub struct Caption {
    pub during: Range<Duration>,
    pub text: String,
}

/// Fails when there is not one caption.
pub fn parse(bytes: &[u8]) -> Result<Vec<Caption>, Message> {
    let source = text::decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut captions = Vec::new();
    let mut lines = source.split(['\n', '\r']).map(str::trim).peekable();
    while let Some(line) = lines.next() {
        let Some(during) = times(line) else { continue };
        while lines.next_if(|line| line.is_empty()).is_some() {}
        let mut words: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|line| !line.is_empty() && times(line).is_none())).collect();
        // With no empty line between them, the last line is the next caption's number.
        words.pop_if(|last| last.parse::<u32>().is_ok() && lines.peek().is_some_and(|next| !next.is_empty()));
        captions.push(Caption { during, text: plain(&words.join("\n")) });
    }
    if captions.is_empty() { Err(msg!("media-bad-subtitles")) } else { Ok(captions) }
}

/// Everything that is said at this moment.
pub fn at(captions: &[Caption], time: Duration) -> String {
    let current = captions.iter().filter(|caption| caption.during.contains(&time));
    current.map(|caption| caption.text.as_str()).collect::<Vec<_>>().join("\n")
}

fn times(line: &str) -> Option<Range<Duration>> {
    let time = |text: &str| {
        let mut parts = text.split_whitespace().next()?.split(':');
        let seconds =
            parts.try_fold(0.0, |total, part| Some(total * 60.0 + part.replace(',', ".").parse::<f64>().ok()?));
        Duration::try_from_secs_f64(seconds?).ok().filter(|_| text.contains(':'))
    };
    let (start, end) = line.split_once("-->")?;
    Some(time(start)?..time(end)?)
}

/// Without tags such as `<i>` and `{\an8}`.
fn plain(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let end = match first {
            '<' if after.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/') => Some('>'),
            '{' if after.starts_with('\\') => Some('}'),
            _ => None,
        };
        let closed = end.and_then(|end| after.char_indices().take(200).find(|(_, c)| *c == end));
        text.extend(closed.is_none().then_some(first));
        rest = closed.map_or(after, |(at, _)| &after[at + 1..]);
    }
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&nbsp;", " ").replace("&amp;", "&")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_formats_in_any_encoding_say_the_same_at_the_same_time() {
        let srt = "1\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}<i>¿Qué año?</i>\r\n3 < 5\r\n2\r\n01:00:00,000 --> 01:00:01,000\r\n1492\r\n";
        let vtt = "WEBVTT\n\nNOTE nada\n\nuno\n00:01.000 --> 00:02.500 line:0\n<v Voz>¿Qué año?\n3 &lt; 5\n\n1:00:00.000 --> 1:00:01.000\n1492";
        let wide: Vec<u8> = format!("\u{feff}{srt}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [srt.as_bytes(), vtt.as_bytes(), &wide, &encoding_rs::WINDOWS_1252.encode(srt).0] {
            let captions = parse(bytes).unwrap();
            let said = [900, 1000, 2500, 3_600_500].map(|time| at(&captions, Duration::from_millis(time)));
            assert_eq!(said, ["", "¿Qué año?\n3 < 5", "", "1492"]);
            assert_eq!(crate::media::Format::sniff(bytes).unwrap().kind, crate::model::MediaKind::Subtitles);
        }
        for (name, count) in [("sintel-es.vtt", 14), ("utf-16-le.srt", 7), ("english.vtt", 3)] {
            let Some(bytes) = crate::media::tests::sample(&format!("subtitles/{name}")) else { continue };
            assert_eq!(parse(&bytes).unwrap().len(), count);
        }
        assert!(parse(b"a --> b\n1e999:0 --> -1:0").is_err());
    }
}
