//! The media formats that a pack may hold, told apart by content.

use crate::base::text;
use crate::media::video::subtitles;
use crate::model::MediaKind;

/// The brands of HEIF and AVIF pictures, which phones take and which begin like an MP4.
pub const PICTURE_BRANDS: [&[u8; 4]; 4] = [b"heic", b"heix", b"mif1", b"avif"];

/// A file format, with the extension and the MIME type that a pack stores it under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub kind: MediaKind,
    pub extension: &'static str,
    pub mime: &'static str,
}

impl Format {
    pub const PNG: Self = Self::new(MediaKind::Picture, "png", "image/png");
    pub const JPEG: Self = Self::new(MediaKind::Picture, "jpg", "image/jpeg");
    pub const SVG: Self = Self::new(MediaKind::Picture, "svg", "image/svg+xml");
    const GIF: Self = Self::new(MediaKind::Picture, "gif", "image/gif");
    const WEBP: Self = Self::new(MediaKind::Picture, "webp", "image/webp");
    const BMP: Self = Self::new(MediaKind::Picture, "bmp", "image/bmp");

    pub const OPUS: Self = Self::new(MediaKind::Sound, "opus", "audio/ogg");
    const OGG: Self = Self::new(MediaKind::Sound, "ogg", "audio/ogg");
    const WAV: Self = Self::new(MediaKind::Sound, "wav", "audio/wav");
    const FLAC: Self = Self::new(MediaKind::Sound, "flac", "audio/flac");
    const M4A: Self = Self::new(MediaKind::Sound, "m4a", "audio/mp4");
    const MP3: Self = Self::new(MediaKind::Sound, "mp3", "audio/mpeg");

    pub const MP4: Self = Self::new(MediaKind::Video, "mp4", "video/mp4");

    const SRT: Self = Self::new(MediaKind::Subtitles, "srt", "application/x-subrip");
    const VTT: Self = Self::new(MediaKind::Subtitles, "vtt", "text/vtt");

    /// How much of a file [`Self::sniff`] looks at. An SVG may open with a long comment.
    pub const HEAD_BYTES: u64 = 8192;

    const fn new(kind: MediaKind, extension: &'static str, mime: &'static str) -> Self {
        Self { kind, extension, mime }
    }

    /// The extensions that a file dialog offers for this kind of media.
    pub fn extensions(kind: MediaKind) -> &'static [&'static str] {
        match kind {
            MediaKind::Picture => &["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg"],
            MediaKind::Sound => &["mp3", "m4a", "ogg", "oga", "opus", "wav", "flac"],
            MediaKind::Video => &["mp4", "m4v", "mov", "webm", "mkv", "avi", "wmv", "mpg", "mpeg", "3gp", "flv", "ogv"],
            MediaKind::Subtitles => &["srt", "vtt"],
        }
    }

    pub fn kind_of_extension(extension: &str) -> Option<MediaKind> {
        let kinds = [MediaKind::Picture, MediaKind::Sound, MediaKind::Video, MediaKind::Subtitles];
        kinds.into_iter().find(|kind| Self::extensions(*kind).iter().any(|known| known.eq_ignore_ascii_case(extension)))
    }

    /// Whether a file that [`Self::sniff`] gives this format can be nothing else. A video begins just like an M4A.
    pub fn is_unambiguous(self) -> bool {
        self != Self::M4A
    }

    /// Recognises a format by the first bytes of a file.
    pub fn sniff(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(Self::HEAD_BYTES as usize)];
        if let Some(format) = Self::of_signature(head) {
            return Some(format);
        }
        if let Some(format) = Self::of_text(head) {
            return Some(format);
        }
        // An MP3 without tags starts with a frame sync. The range leaves out a UTF-16 byte order mark.
        match head {
            [0xFF, 0xE0..=0xFD, ..] => Some(Self::MP3),
            _ => None,
        }
    }

    fn of_signature(head: &[u8]) -> Option<Self> {
        let has = |offset: usize, signature: &[u8]| has_signature(head, offset, signature);
        let is_phone_picture = PICTURE_BRANDS.iter().any(|brand| has(8, *brand));
        if has(0, b"\x89PNG") {
            Some(Self::PNG)
        } else if has(0, b"\xFF\xD8\xFF") {
            Some(Self::JPEG)
        } else if has(0, b"GIF8") {
            Some(Self::GIF)
        } else if has(0, b"RIFF") && has(8, b"WEBP") {
            Some(Self::WEBP)
        } else if has(0, b"RIFF") && has(8, b"WAVE") {
            Some(Self::WAV)
        } else if has(0, b"BM") && has(15, &[0, 0, 0]) {
            Some(Self::BMP)
        } else if has(0, b"OggS") && has(28, b"OpusHead") {
            Some(Self::OPUS)
        } else if has(0, b"OggS") {
            Some(Self::OGG)
        } else if has(0, b"fLaC") {
            Some(Self::FLAC)
        } else if has(4, b"ftyp") && !is_phone_picture {
            Some(Self::M4A)
        } else if has(0, b"ID3") {
            Some(Self::MP3)
        } else {
            None
        }
    }

    fn of_text(head: &[u8]) -> Option<Self> {
        let text = text::decode(head);
        if is_svg(&text) {
            Some(Self::SVG)
        } else if text.trim_start().starts_with("WEBVTT") {
            Some(Self::VTT)
        } else if subtitles::parse(head).is_ok() {
            Some(Self::SRT)
        } else {
            None
        }
    }
}

/// Whether `bytes` hold `signature` at `offset`.
pub fn has_signature(bytes: &[u8], offset: usize, signature: &[u8]) -> bool {
    bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature))
}

fn is_svg(text: &str) -> bool {
    // A byte order mark that was decoded wrongly leaves a few characters outside ASCII at the start.
    let markup = text.trim_start_matches(|character: char| character.is_whitespace() || !character.is_ascii());
    markup.starts_with('<') && markup.contains("<svg") && !markup.contains("<html")
}
