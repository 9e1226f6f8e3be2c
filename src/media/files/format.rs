//! The media formats that a pack may hold, told apart by content.

use crate::base::text;
use crate::media::video::subtitles;
use crate::model::MediaKind;

/// The brands of phones' pictures, which begin like an MP4.
pub const PICTURE_BRANDS: [&[u8; 4]; 4] = [b"heic", b"heix", b"mif1", b"avif"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub kind: MediaKind,
    pub extension: &'static str,
    pub mime: &'static str,
}

const fn picture(extension: &'static str, mime: &'static str) -> Format {
    Format { kind: MediaKind::Picture, extension, mime }
}

const fn sound(extension: &'static str, mime: &'static str) -> Format {
    Format { kind: MediaKind::Sound, extension, mime }
}

impl Format {
    pub const PNG: Self = picture("png", "image/png");
    pub const JPEG: Self = picture("jpg", "image/jpeg");
    pub const SVG: Self = picture("svg", "image/svg+xml");
    pub const OPUS: Self = sound("opus", "audio/ogg");

    pub const MP4: Self = Self { kind: MediaKind::Video, extension: "mp4", mime: "video/mp4" };
    const SRT: Self = Self { kind: MediaKind::Subtitles, extension: "srt", mime: "application/x-subrip" };
    const VTT: Self = Self { kind: MediaKind::Subtitles, extension: "vtt", mime: "text/vtt" };

    /// How much of a file [`Self::sniff`] looks at. An SVG may open with a long comment.
    pub const HEAD_BYTES: u64 = 8192;

    /// The endings that a file dialog offers.
    pub fn extensions(kind: MediaKind) -> &'static [&'static str] {
        match kind {
            MediaKind::Picture => &["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg"],
            MediaKind::Sound => &["mp3", "m4a", "ogg", "oga", "opus", "wav", "flac"],
            MediaKind::Video => &["mp4", "m4v", "mov", "webm", "mkv", "avi", "wmv", "mpg", "mpeg", "3gp", "flv", "ogv"],
            MediaKind::Subtitles => &["srt", "vtt"],
        }
    }

    pub fn kind_of_extension(extension: &str) -> Option<MediaKind> {
        let has_it = |kind: &MediaKind| Self::extensions(*kind).iter().any(|own| own.eq_ignore_ascii_case(extension));
        [MediaKind::Picture, MediaKind::Sound, MediaKind::Video, MediaKind::Subtitles].into_iter().find(has_it)
    }

    /// Whether the first bytes settle it. A video begins just like an M4A.
    pub fn is_certain(self) -> bool {
        self.extension != "m4a"
    }

    pub fn sniff(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(Self::HEAD_BYTES as usize)];
        let has = |offset: usize, magic: &[u8]| head.get(offset..).is_some_and(|rest| rest.starts_with(magic));
        let is_phone_picture = PICTURE_BRANDS.iter().any(|brand| has(8, *brand));
        Some(match head {
            _ if has(0, b"\x89PNG") => Self::PNG,
            [0xFF, 0xD8, 0xFF, ..] => Self::JPEG,
            _ if has(0, b"GIF8") => picture("gif", "image/gif"),
            _ if has(0, b"RIFF") && has(8, b"WEBP") => picture("webp", "image/webp"),
            _ if has(0, b"RIFF") && has(8, b"WAVE") => sound("wav", "audio/wav"),
            _ if has(0, b"BM") && has(15, &[0, 0, 0]) => picture("bmp", "image/bmp"),
            _ if has(0, b"OggS") && has(28, b"OpusHead") => Self::OPUS,
            _ if has(0, b"OggS") => sound("ogg", "audio/ogg"),
            _ if has(0, b"fLaC") => sound("flac", "audio/flac"),
            _ if has(4, b"ftyp") && !is_phone_picture => sound("m4a", "audio/mp4"),
            _ if has(0, b"ID3") => sound("mp3", "audio/mpeg"),
            _ if is_svg(head) => Self::SVG,
            _ if text::decode(head).trim_start().starts_with("WEBVTT") => Self::VTT,
            _ if subtitles::parse(head).is_ok() => Self::SRT,
            // A frame sync, but not a UTF-16 byte order mark.
            [0xFF, 0xE0..=0xFD, ..] => sound("mp3", "audio/mpeg"),
            _ => return None,
        })
    }
}

fn is_svg(head: &[u8]) -> bool {
    let text = text::decode(head);
    let text = text.trim_start_matches(|c: char| c != '<' && (c.is_whitespace() || !c.is_ascii()));
    text.starts_with('<') && text.contains("<svg") && !text.contains("<html")
}
