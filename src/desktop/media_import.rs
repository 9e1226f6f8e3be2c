//! Makes a teacher's file fit to go in a pack.

use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};

use crate::base::{Message, id, msg, text};
use crate::media::video::subtitles;
use crate::media::{Format, picture, sound};
use crate::model::{MediaKind, MediaRef};

const JPEG_QUALITY: u8 = 88;
/// An opaque picture that takes more than this as PNG is a photo, which JPEG suits.
const PHOTO_BYTES: usize = 1 << 20;

pub struct Prepared {
    pub bytes: Vec<u8>,
    pub format: Format,
}

impl Prepared {
    pub fn name(&self) -> MediaRef {
        MediaRef::hashed(&id::hash(&self.bytes), self.format.extension)
    }
}

/// Sounds, subtitles and drawings are checked and kept as they are. Other pictures are encoded anew, which
/// leaves out everything that the camera recorded, location included.
pub fn prepare(bytes: Vec<u8>) -> Result<Prepared, Message> {
    let format = Format::sniff(&bytes).ok_or_else(|| msg!("media-unsupported"))?;
    match format.kind {
        MediaKind::Sound => sound::probe(bytes.clone())?,
        MediaKind::Subtitles => drop(subtitles::parse(&bytes)?),
        MediaKind::Video => return Err(msg!("media-unsupported")),
        MediaKind::Picture if format == Format::SVG => picture::probe(&bytes)?,
        MediaKind::Picture => return encode(picture::decode(&bytes)?, format == Format::JPEG),
    }
    Ok(Prepared { bytes, format })
}

pub fn encode(image: DynamicImage, is_photo: bool) -> Result<Prepared, Message> {
    let image = picture::shrink(image, picture::MAX_SIDE);
    let failed = |_| msg!("media-bad-picture");
    let mut bytes = Vec::new();
    if !is_photo {
        let rgba = image.to_rgba8();
        rgba.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).map_err(failed)?;
        if bytes.len() <= PHOTO_BYTES || rgba.chunks_exact(4).any(|pixel| pixel[3] < 255) {
            return Ok(Prepared { bytes, format: Format::PNG });
        }
        bytes.clear();
    }
    let encoder = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY);
    image.into_rgb8().write_with_encoder(encoder).map_err(failed)?;
    Ok(Prepared { bytes, format: Format::JPEG })
}

/// What a file's name says about its picture: "02_oso-polar.jpg" gives "Oso polar", and a
/// camera's "IMG_2041.jpg" nothing.
pub fn caption(path: &Path) -> String {
    const MACHINE_MADE: [&str; 9] =
        ["img", "dsc", "dscn", "pxl", "image", "imagen", "whatsapp", "screenshot", "captura"];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut words: Vec<&str> = stem.split(['_', '-', ' ']).filter(|word| !word.is_empty()).collect();
    let first = text::fold(words.first().unwrap_or(&""));
    if MACHINE_MADE.contains(&first.trim_end_matches(|c: char| c.is_ascii_digit())) {
        return String::new();
    }
    // "01 gato" is numbered for sorting, but "3 manzanas" means what it says.
    if words.len() > 1 && first.starts_with('0') && first.bytes().all(|byte| byte.is_ascii_digit()) {
        words.remove(0);
    }
    text::capitalize(&words.join(" "))
}
