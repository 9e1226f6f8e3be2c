//! Reads SubRip and WebVTT subtitles.

use std::iter::Peekable;
use std::ops::Range;
use std::time::Duration;

use crate::base::{Message, msg, text};

/// A bracket that is not closed within this many characters is text, not a tag.
const MAX_TAG_LENGTH: usize = 200;
/// They are invisible, and the built-in fonts have no glyph for them.
const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

/// One subtitle, and when it is on the screen.
#[derive(Debug, PartialEq)]
pub struct Caption {
    pub during: Range<Duration>,
    pub text: String,
}

/// Reads either format, in any encoding. Fails when there is not one caption.
pub fn parse(bytes: &[u8]) -> Result<Vec<Caption>, Message> {
    let source = text::decode(bytes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut lines = source.split(['\n', '\r']).map(str::trim).peekable();
    let is_web_vtt = source.trim_start().starts_with("WEBVTT");
    let mut captions = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(during) = parse_time_range(line) {
            if !is_web_vtt {
                skip_gap_before_text(&mut lines);
            }
            let marked_up = take_caption_text(&mut lines);
            captions.push(Caption { during, text: strip_markup(&marked_up) });
        }
    }
    if captions.is_empty() {
        return Err(msg!("media-bad-subtitles"));
    }
    Ok(captions)
}

/// Everything that is said at this moment.
pub fn text_at(captions: &[Caption], time: Duration) -> String {
    let current = captions.iter().filter(|caption| caption.during.contains(&time));
    let texts: Vec<&str> = current.map(|caption| caption.text.as_str()).collect();
    texts.join("\n")
}

/// Some SubRip files have an empty line after every line. An empty caption looks the same, but for what follows it.
fn skip_gap_before_text<'a>(lines: &mut Peekable<impl Iterator<Item = &'a str> + Clone>) {
    if lines.peek().is_none_or(|line| !line.is_empty()) {
        return;
    }
    let mut coming = lines.clone().filter(|line| !line.is_empty());
    let is_number_next = coming.next().is_some_and(|line| line.parse::<u32>().is_ok());
    let starts_next_caption = is_number_next && coming.next().and_then(parse_time_range).is_some();
    if !starts_next_caption {
        while lines.next_if(|line| line.is_empty()).is_some() {}
    }
}

/// Takes the lines that follow a caption's times, up to an empty line or to the next caption's times.
fn take_caption_text<'a>(lines: &mut Peekable<impl Iterator<Item = &'a str>>) -> String {
    let mut text_lines = Vec::new();
    while let Some(line) = lines.next_if(|line| !line.is_empty() && parse_time_range(line).is_none()) {
        text_lines.push(line);
    }
    // With no empty line between two captions, the last line taken is the next one's number.
    let runs_into_next = lines.peek().is_some_and(|line| !line.is_empty());
    let ends_in_number = text_lines.last().is_some_and(|line| line.parse::<u32>().is_ok());
    if runs_into_next && ends_in_number {
        text_lines.pop();
    }
    text_lines.join("\n")
}

fn parse_time_range(line: &str) -> Option<Range<Duration>> {
    let (start, end) = line.split_once("-->")?;
    Some(parse_time(start)?..parse_time(end)?)
}

/// Reads `01:02:03,500` or `02:03.500`, and ignores the settings that WebVTT may put after it.
fn parse_time(text: &str) -> Option<Duration> {
    if !text.contains(':') {
        return None;
    }
    let timestamp = text.split_whitespace().next()?;
    let mut seconds = 0.0;
    for part in timestamp.split(':') {
        let number: f64 = part.replace(',', ".").parse().ok()?;
        seconds = seconds * 60.0 + number;
    }
    Duration::try_from_secs_f64(seconds).ok()
}

/// Removes tags such as `<i>` and `{\an8}`, and resolves entities.
fn strip_markup(marked_up: &str) -> String {
    let mut plain = String::new();
    let mut rest = marked_up;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match skip_tag(first, rest) {
            Some(after_tag) => rest = after_tag,
            None => plain.push(first),
        }
    }
    html_escape::decode_html_entities(&plain).replace(DIRECTION_MARKS, "")
}

/// If `opening` starts a tag that closes in `rest`, returns what follows the tag.
fn skip_tag(opening: char, rest: &str) -> Option<&str> {
    let closing = match opening {
        '<' if rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '/') => '>',
        '{' if rest.starts_with('\\') => '}',
        _ => return None,
    };
    let (end, _) = rest.char_indices().take(MAX_TAG_LENGTH).find(|(_, character)| *character == closing)?;
    Some(&rest[end + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Format;
    use crate::media::tests::required_sample;
    use crate::model::MediaKind;

    #[test]
    fn both_formats_in_any_encoding_say_the_same_at_the_same_time() {
        let srt = "1\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}<i>¿Qué año?</i>\r\n3 < 5\r\n\
                   2\r\n01:00:00,000 --> 01:00:01,000\r\n1492\r\n";
        let vtt = "WEBVTT\n\nNOTE nada\n\n\
                   uno\n00:01.000 --> 00:02.500 line:0\n<v Voz>¿Qué año?\n3 &lt; 5\n\n\
                   1:00:00.000 --> 1:00:01.000\n1492";
        let srt_in_utf16: Vec<u8> = format!("\u{feff}{srt}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (srt_in_windows_1252, ..) = encoding_rs::WINDOWS_1252.encode(srt);
        for bytes in [srt.as_bytes(), vtt.as_bytes(), &srt_in_utf16, &srt_in_windows_1252] {
            let captions = parse(bytes).unwrap();
            let text_at_millis = |millis| text_at(&captions, Duration::from_millis(millis));
            assert_eq!(text_at_millis(900), "");
            assert_eq!(text_at_millis(1000), "¿Qué año?\n3 < 5");
            assert_eq!(text_at_millis(2500), "");
            assert_eq!(text_at_millis(3_600_500), "1492");
            assert_eq!(Format::sniff(bytes).unwrap().kind, MediaKind::Subtitles);
        }
    }

    #[test]
    fn an_empty_caption_shows_nothing_of_the_next_one() {
        let vtt = "WEBVTT\n\na\n00:00.000 --> 00:02.000\n\nb\n00:02.000 --> 00:04.000\nIt&#39;s &quot;hola&quot;&lrm;";
        let srt = "1\n00:00:00,000 --> 00:00:02,000\n\n2\n00:00:02,000 --> 00:00:04,000\nIt's \"hola\"";
        for file in [vtt, srt, &srt.replace('\n', "\n\n")] {
            let captions = parse(file.as_bytes()).unwrap();
            assert_eq!(text_at(&captions, Duration::from_secs(1)), "");
            assert_eq!(text_at(&captions, Duration::from_secs(3)), "It's \"hola\"");
        }
    }

    #[test]
    fn impossible_times_make_no_caption() {
        assert!(parse(b"a --> b\n1e999:0 --> -1:0").is_err());
    }

    #[test]
    #[ignore = "needs ../shared/samples"]
    fn sample_subtitles_give_all_their_captions() {
        for (name, count) in [("sintel-es.vtt", 14), ("utf-16-le.srt", 7), ("english.vtt", 3)] {
            let bytes = required_sample(&format!("subtitles/{name}"));
            assert_eq!(parse(&bytes).unwrap().len(), count, "{name}");
        }
    }
}
