//! Makes a teacher's picture, sound or subtitles fit to go in a pack.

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
const MAX_OPAQUE_PNG_BYTES: usize = 1 << 20;
/// How cameras and other programs begin the names of their files.
const GENERATED_NAME_PREFIXES: [&str; 9] =
    ["img", "dsc", "dscn", "pxl", "image", "imagen", "whatsapp", "screenshot", "captura"];

/// A file that is ready to be stored in a pack.
pub struct PreparedMedia {
    pub bytes: Vec<u8>,
    pub format: Format,
}

impl PreparedMedia {
    /// The file's name in a pack. It comes from the content, so a file that is added twice is stored once.
    pub fn name(&self) -> MediaRef {
        MediaRef::hashed(&id::hash(&self.bytes), self.format.extension)
    }
}

/// Sounds, subtitles and drawings are checked and kept as they are. Other pictures are encoded anew, which
/// leaves out everything that the camera recorded, location included.
pub fn prepare(bytes: Vec<u8>) -> Result<PreparedMedia, Message> {
    let format = Format::sniff(&bytes).ok_or_else(|| msg!("media-unsupported"))?;
    match format.kind {
        MediaKind::Sound => sound::probe(bytes.clone())?,
        MediaKind::Subtitles => {
            subtitles::parse(&bytes)?;
        }
        MediaKind::Video => return Err(msg!("media-unsupported")),
        MediaKind::Picture if format == Format::SVG => picture::probe(&bytes)?,
        MediaKind::Picture => {
            let is_photo = format == Format::JPEG;
            return encode_picture(picture::decode(&bytes)?, is_photo);
        }
    }
    Ok(PreparedMedia { bytes, format })
}

/// Shrinks a picture to the size that packs store, and encodes it as JPEG if it is or looks like a photo, else as PNG.
pub fn encode_picture(image: DynamicImage, is_photo: bool) -> Result<PreparedMedia, Message> {
    let image = picture::shrink(image, picture::MAX_SIDE);
    if !is_photo {
        let rgba = image.to_rgba8();
        let mut png = Vec::new();
        rgba.write_to(&mut Cursor::new(&mut png), ImageFormat::Png).map_err(|_| msg!("media-bad-picture"))?;
        let has_transparency = || rgba.chunks_exact(4).any(|pixel| pixel[3] < 255);
        if png.len() <= MAX_OPAQUE_PNG_BYTES || has_transparency() {
            return Ok(PreparedMedia { bytes: png, format: Format::PNG });
        }
    }
    let mut jpeg = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
    image.into_rgb8().write_with_encoder(encoder).map_err(|_| msg!("media-bad-picture"))?;
    Ok(PreparedMedia { bytes: jpeg, format: Format::JPEG })
}

/// What a file's name says about its picture: "02_oso-polar.jpg" gives "Oso polar", and a
/// camera's "IMG_2041.jpg" nothing.
pub fn caption_from_file_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut words: Vec<&str> = stem.split(['_', '-', ' ']).filter(|word| !word.is_empty()).collect();
    let first_word = text::fold(words.first().unwrap_or(&""));
    let prefix = first_word.trim_end_matches(|character: char| character.is_ascii_digit());
    if GENERATED_NAME_PREFIXES.contains(&prefix) {
        return String::new();
    }
    // "01 gato" is numbered for sorting, but "3 manzanas" means what it says.
    let is_sorting_number = first_word.starts_with('0') && first_word.bytes().all(|byte| byte.is_ascii_digit());
    if is_sorting_number && words.len() > 1 {
        words.remove(0);
    }
    text::capitalize(&words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::tests::{PHOTO_LOCATION, contains_bytes, opus_tone, phone_photo, picture_file, required_sample};

    #[test]
    fn a_phone_photo_comes_out_upright_small_and_without_its_location() {
        let original = phone_photo(2400, 200);
        assert!(contains_bytes(&original, PHOTO_LOCATION));
        let prepared = prepare(original).unwrap();
        assert!(!contains_bytes(&prepared.bytes, PHOTO_LOCATION));

        let image = image::load_from_memory(&prepared.bytes).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (160, 1920));
        let red_at_top = image.get_pixel(80, 100)[0];
        let red_at_bottom = image.get_pixel(80, 1800)[0];
        assert!(red_at_top > 200);
        assert!(red_at_bottom < 50);
    }

    #[test]
    fn every_picture_format_is_taken_and_drawn() {
        let svg = br##"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 24">
            <rect width="16" height="24" fill="#00f"/></svg>"##;
        let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];
        let mut files = formats.map(|format| picture_file(format, [0, 0, 255])).to_vec();
        files.push(svg.to_vec());
        for file in files {
            let prepared = prepare(file).unwrap();
            let image = picture::render(&prepared.bytes, 32).unwrap();
            assert_eq!(image.dimensions(), (32, 24));
            let blue = image.get_pixel(4, 4)[2];
            assert!(blue > 230);
        }
    }

    #[test]
    fn an_opus_file_is_kept_as_it_is() {
        let file = opus_tone();
        let prepared = prepare(file.clone()).unwrap();
        assert_eq!(prepared.format, Format::OPUS);
        assert_eq!(prepared.bytes, file);
    }

    /// A small BMP whose header claims a square of this side.
    fn bmp_claiming(side: u32) -> Vec<u8> {
        let mut file = picture_file(ImageFormat::Bmp, [0; 3]);
        file[18..22].copy_from_slice(&side.to_le_bytes());
        file[22..26].copy_from_slice(&side.to_le_bytes());
        file
    }

    #[test]
    fn what_is_not_media_is_refused_with_its_cause() {
        for (bytes, key) in [
            (b"una lista de la compra".to_vec(), "media-unsupported"),
            (Vec::new(), "media-unsupported"),
            (picture_file(ImageFormat::Png, [0; 3])[..60].to_vec(), "media-bad-picture"),
            (b"<svg><g></svg>".to_vec(), "media-bad-picture"),
            (b"ID3 and nothing more".to_vec(), "media-bad-sound"),
            (bmp_claiming(12_000), "limit-pixels"),
        ] {
            assert_eq!(prepare(bytes).err().unwrap().key(), key);
        }
    }

    #[test]
    fn file_names_become_captions() {
        assert_eq!(caption_from_file_name(Path::new("02_oso-polar.jpg")), "Oso polar");
        assert_eq!(caption_from_file_name(Path::new("3 manzanas.png")), "3 manzanas");
        assert_eq!(caption_from_file_name(Path::new("IMG_2041.JPG")), "");
        assert_eq!(caption_from_file_name(Path::new("DSC0012.jpg")), "");
    }

    #[test]
    #[ignore = "needs ../shared/samples"]
    fn sample_sounds_last_as_long_as_they_should() {
        for (name, expected_seconds) in [
            ("music.mp3", 10.2),
            ("music.m4a", 10.2),
            ("music.opus", 10.2),
            ("beep3.ogg", 10.0),
            ("audacity16bit.wav", 3.0),
            ("lmms24bit.wav", 1.7),
            ("bear.mp3", 6.3),
        ] {
            let prepared = prepare(required_sample(&format!("audio/{name}"))).unwrap();
            let stream = sound::open(prepared.bytes).unwrap();
            let samples_per_second = f64::from(stream.sample_rate().get()) * f64::from(stream.channels().get());
            let seconds = stream.count() as f64 / samples_per_second;
            assert!((seconds - expected_seconds).abs() <= 0.2, "{name} lasts {seconds}");
        }
    }

    #[test]
    #[ignore = "needs ../shared/samples"]
    fn sample_photos_stand_upright() {
        for (name, size) in [("Landscape_6.jpg", (1800, 1200)), ("Portrait_8.jpg", (1200, 1800))] {
            let prepared = prepare(required_sample(&format!("jpeg/{name}"))).unwrap();
            let image = image::load_from_memory(&prepared.bytes).unwrap();
            assert_eq!((image.width(), image.height()), size);
        }
    }
}
