//! Tests of pictures and sounds, and the media files that other modules' tests need.

use std::f32::consts::TAU;
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use ogg::PacketWriteEndInfo::{EndPage, EndStream};

use super::picture::{self, openmoji};
use super::video::tests::ffmpeg;
use super::{Format, sound};

/// What [`phone_photo`] has in its metadata.
pub const PHOTO_LOCATION: &[u8] = b"GPS 40.4168N 3.7038W";

/// A picture whose left half is `color` and whose right half is black.
pub fn half_colored_image(width: u32, height: u32, color: [u8; 3]) -> RgbImage {
    let mut row = color.repeat(width as usize / 2);
    row.resize(width as usize * 3, 0);
    RgbImage::from_raw(width, height, row.repeat(height as usize)).unwrap()
}

/// A file of 32 by 24 pixels whose left half is `color`.
pub fn picture_file(format: ImageFormat, color: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    DynamicImage::from(half_colored_image(32, 24, color)).write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// A JPEG stored on its side, red half first, with a place in its metadata.
pub fn phone_photo(width: u32, height: u32) -> Vec<u8> {
    let exif_quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata([exif_quarter_turn, PHOTO_LOCATION].concat()).unwrap();
    encoder
        .write_image(&half_colored_image(width, height, [255, 0, 0]), width, height, ExtendedColorType::Rgb8)
        .unwrap();
    bytes
}

/// A quarter of a second of silence as MP3: ten frames at 128 kbit/s.
pub fn mp3() -> Vec<u8> {
    let mut frame = vec![0xFF, 0xFB, 0x90, 0x00];
    frame.resize(417, 0);
    frame.repeat(10)
}

/// One second of a tone of 440 Hz, at 48 kHz.
fn tone() -> Vec<f32> {
    (0..48_000).map(|index| 0.5 * (index as f32 * 440.0 * TAU / 48_000.0).sin()).collect()
}

/// The samples that the header of [`opus_tone`] says to drop from the start.
const OPUS_LEAD_IN: usize = 312;

/// A tone as an Opus file, put together without the app's own writer.
pub fn opus_tone() -> Vec<u8> {
    const SAMPLES_PER_PACKET: usize = 960;
    let builder = ropus::Encoder::builder(48_000, ropus::Channels::Mono, ropus::Application::Audio);
    let mut encoder = builder.build().unwrap();
    let mut writer = ogg::PacketWriter::new(Vec::new());
    writer.write_packet(b"OpusHead\x01\x01\x38\x01\x80\xbb\0\0\0\0\0".to_vec(), 1, EndPage, 0).unwrap();
    writer.write_packet(b"OpusTags\0\0\0\0\0\0\0\0".to_vec(), 1, EndPage, 0).unwrap();

    let tone = tone();
    let mut written = 0;
    for samples in tone.chunks(SAMPLES_PER_PACKET) {
        let mut packet = vec![0; 4000];
        let length = encoder.encode_float(samples, &mut packet).unwrap();
        packet.truncate(length);
        written += samples.len();
        let boundary = if written == tone.len() { EndStream } else { EndPage };
        writer.write_packet(packet, 1, boundary, written as u64).unwrap();
    }
    writer.into_inner()
}

/// Whether `part` is anywhere in `bytes`.
pub fn contains_bytes(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// A file that another program wrote. The tests that need one are ignored unless asked for, and fail without it.
pub fn required_sample(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples").join(name);
    fs::read(path).unwrap_or_else(|error| panic!("../shared/samples/{name}: {error}"))
}

fn has_visible_pixels(image: &RgbaImage) -> bool {
    image.pixels().any(|pixel| pixel[3] > 0)
}

/// Whether a drawing that includes the picture at `href` shows anything.
fn drawing_shows(href: &str) -> bool {
    let image = format!(r#"<image href="{href}" width="32" height="24"/>"#);
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 24">{image}</svg>"#);
    has_visible_pixels(&picture::render(svg.as_bytes(), 32).unwrap())
}

#[test]
fn a_drawing_cannot_show_a_file_from_the_computer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.png");
    let png = picture_file(ImageFormat::Png, [255; 3]);
    fs::write(&path, &png).unwrap();

    assert!(drawing_shows(&format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png))));
    assert!(!drawing_shows(&path.display().to_string()));
    assert!(!drawing_shows(&format!("file://{}", path.display())));
}

#[test]
fn opus_decodes_to_the_tone_that_was_encoded() {
    // The codec takes a tenth of a second to settle.
    const SETTLING_SAMPLES: usize = 4800;
    let file = opus_tone();
    assert_eq!(Format::sniff(&file), Some(Format::OPUS));

    let decoded: Vec<f32> = sound::open(file).unwrap().collect();
    assert_eq!(decoded.len(), 48_000 - OPUS_LEAD_IN);
    for (heard, played) in decoded.iter().zip(tone()).skip(SETTLING_SAMPLES) {
        assert!((heard - played).abs() < 0.1);
    }
}

#[test]
fn sounds_of_old_recorders_and_cut_ones_have_their_length_and_play_from_any_place() {
    let folder = tempfile::tempdir().unwrap();
    let beep_after_six_seconds = "-f lavfi -i aevalsrc=gte(t\\,6)*sin(2765*t)/2:d=7:s=48000";
    for (name, options) in [
        ("alac.m4a", "-c:a alac"),
        ("microsoft.wav", "-c:a adpcm_ms"),
        ("ima.wav", "-c:a adpcm_ima_wav"),
        ("mp3.wav", "-c:a libmp3lame"),
        ("late.opus", "-c:a libopus -output_ts_offset 600"),
    ] {
        let path = folder.path().join(name);
        ffmpeg(&format!("{beep_after_six_seconds} {options}"), &path, "");
        let file = fs::read(path).unwrap();
        let length = sound::length(file.clone()).unwrap();
        assert!(length.abs_diff(Duration::from_secs(7)) < Duration::from_millis(100), "{name}: {length:?}");

        let mut rest = sound::open_at(file, Duration::from_millis(5500)).unwrap();
        let silent_millis = rest.position(|sample| sample.abs() > 0.2).expect(name) / 48;
        assert!(silent_millis.abs_diff(500) < 60, "{name}: {silent_millis}");
    }
}

#[test]
fn the_built_in_pictures_are_searched_in_both_languages_with_or_without_accents() {
    for (query, emoji) in
        [("perro", "🐕"), ("DOG", "🐕"), ("arbol", "🌳"), ("árboles", "🌳"), ("manzana roja", "🍎"), ("pinguino", "🐧")]
    {
        let found = openmoji::search(query);
        let best: Vec<String> = found.iter().take(3).map(|entry| entry.emoji.replace('\u{FE0F}', "")).collect();
        assert!(best.contains(&emoji.to_owned()), "{query}: {best:?}");
    }
    assert!(openmoji::search("zzzz").is_empty());
}

#[test]
fn pictures_unfit_for_a_classroom_are_left_out() {
    assert!(openmoji::svg("🖕").is_none());
    assert!(openmoji::svg("🚬").is_none());
}

#[test]
fn there_are_over_1500_built_in_pictures_and_each_one_draws() {
    let entries = openmoji::search("");
    assert!(entries.len() >= 1500);
    for entry in entries {
        let svg = openmoji::svg(&entry.emoji).unwrap();
        let image = picture::render(&svg, 16).unwrap();
        assert!(has_visible_pixels(&image), "{}", entry.name());
    }
}
