//! Media tests, and the files that other tests need.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};

use super::picture::{self, openmoji};
use super::{Format, sound};
use crate::desktop::media_import;

const SECRET: &[u8] = b"GPS 40.4168N 3.7038W";

/// A picture whose left half is `color` and whose right half is black.
pub fn halves(width: u32, height: u32, color: [u8; 3]) -> RgbImage {
    let mut row = color.repeat(width as usize / 2);
    row.resize(width as usize * 3, 0);
    RgbImage::from_raw(width, height, row.repeat(height as usize)).unwrap()
}

pub fn picture_file(format: ImageFormat, color: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    DynamicImage::from(halves(32, 24, color)).write_to(&mut Cursor::new(&mut bytes), format).unwrap();
    bytes
}

/// A JPEG stored on its side, red half first, with a place in its metadata.
pub fn phone_photo(width: u32, height: u32) -> Vec<u8> {
    let orientation_6 = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata([orientation_6, SECRET].concat()).unwrap();
    encoder.write_image(&halves(width, height, [255, 0, 0]), width, height, image::ExtendedColorType::Rgb8).unwrap();
    bytes
}

/// A quarter of a second of silence as MP3: ten frames at 128 kbit/s.
pub fn mp3() -> Vec<u8> {
    [&[0xFF, 0xFB, 0x90, 0x00][..], &[0; 413]].concat().repeat(10)
}

/// A file that another program wrote, when the samples are beside the checkout.
pub fn sample(name: &str) -> Option<Vec<u8>> {
    std::fs::read(sample_path(name)?).ok()
}

pub fn sample_path(name: &str) -> Option<PathBuf> {
    let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "..", "shared", "samples", name].iter().collect();
    if !path.exists() {
        // Straight to stderr, because the test runner hides a passing test's `eprintln!`.
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: no sample {name}\n").as_bytes()).ok();
    }
    Some(path).filter(|path| path.exists())
}

#[test]
fn a_phone_photo_comes_out_upright_small_and_without_its_location() {
    let original = phone_photo(2400, 200);
    let has_secret = |bytes: &[u8]| bytes.windows(SECRET.len()).any(|window| window == SECRET);
    assert!(has_secret(&original));
    let prepared = media_import::prepare(original).unwrap();
    assert!(!has_secret(&prepared.bytes));
    let image = image::load_from_memory(&prepared.bytes).unwrap().into_rgb8();
    assert_eq!(image.dimensions(), (160, 1920));
    let (Rgb([top, ..]), Rgb([bottom, ..])) = (image.get_pixel(80, 100), image.get_pixel(80, 1800));
    assert!(*top > 200 && *bottom < 50);
}

#[test]
fn every_picture_format_is_taken_and_drawn() {
    let svg = br##"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 24"><rect width="16" height="24" fill="#00f"/></svg>"##;
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];
    for bytes in formats.map(|format| picture_file(format, [0, 0, 255])).into_iter().chain([svg.to_vec()]) {
        let image = picture::render(&media_import::prepare(bytes).unwrap().bytes, 32).unwrap();
        assert_eq!(image.dimensions(), (32, 24));
        assert!(image.get_pixel(4, 4)[2] > 230);
    }
}

#[test]
fn what_is_not_media_is_refused_with_its_cause() {
    let mut huge = picture_file(ImageFormat::Bmp, [0; 3]);
    huge[18..26].copy_from_slice(&[12_000_u32.to_le_bytes(), 12_000_u32.to_le_bytes()].concat());
    for (bytes, key) in [
        (b"una lista de la compra".to_vec(), "media-unsupported"),
        (Vec::new(), "media-unsupported"),
        (picture_file(ImageFormat::Png, [0; 3])[..60].to_vec(), "media-bad-picture"),
        (b"<svg><g></svg>".to_vec(), "media-bad-picture"),
        (b"ID3 and nothing more".to_vec(), "media-bad-sound"),
        (huge, "limit-pixels"),
    ] {
        assert_eq!(media_import::prepare(bytes).err().unwrap().key, key);
    }
}

#[test]
fn a_drawing_cannot_show_a_file_from_the_computer() {
    use base64::prelude::*;
    let folder = tempfile::tempdir().unwrap();
    let (path, png) = (folder.path().join("private.png"), picture_file(ImageFormat::Png, [255; 3]));
    std::fs::write(&path, &png).unwrap();
    let shows = |href: String| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 24"><image href="{href}" width="32" height="24"/></svg>"#
        );
        picture::render(svg.as_bytes(), 32).unwrap().pixels().any(|pixel| pixel[3] > 0)
    };
    assert!(shows(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png))));
    assert!(!shows(path.display().to_string()));
    assert!(!shows(format!("file://{}", path.display())));
}

#[test]
fn opus_decodes_to_the_tone_that_was_encoded() {
    use ogg::PacketWriteEndInfo::{EndPage, EndStream};
    let tone: Vec<f32> =
        (0..48_000).map(|n| 0.5 * (n as f32 * 440.0 * std::f32::consts::TAU / 48_000.0).sin()).collect();
    let mut encoder =
        ropus::Encoder::builder(48_000, ropus::Channels::Mono, ropus::Application::Audio).build().unwrap();
    let mut writer = ogg::PacketWriter::new(Vec::new());
    writer.write_packet(b"OpusHead\x01\x01\x38\x01\x80\xbb\0\0\0\0\0".to_vec(), 1, EndPage, 0).unwrap();
    writer.write_packet(b"OpusTags\0\0\0\0\0\0\0\0".to_vec(), 1, EndPage, 0).unwrap();
    for (index, frame) in tone.chunks(960).enumerate() {
        let mut packet = vec![0; 4000];
        let length = encoder.encode_float(frame, &mut packet).unwrap();
        packet.truncate(length);
        writer
            .write_packet(packet, 1, if index == 49 { EndStream } else { EndPage }, (index as u64 + 1) * 960)
            .unwrap();
    }
    let prepared = media_import::prepare(writer.into_inner()).unwrap();
    assert_eq!(prepared.format, Format::OPUS);
    let decoded: Vec<f32> = sound::open(prepared.bytes).unwrap().collect();
    assert_eq!(decoded.len(), 48_000 - 312);
    assert!(decoded.iter().zip(&tone).skip(4800).all(|(heard, played)| (heard - played).abs() < 0.1));
}

#[test]
fn sample_sounds_last_as_long_as_they_should() {
    for (name, seconds) in [
        ("music.mp3", 10.2),
        ("music.m4a", 10.2),
        ("music.opus", 10.2),
        ("beep3.ogg", 10.0),
        ("audacity16bit.wav", 3.0),
        ("lmms24bit.wav", 1.7),
        ("bear.mp3", 6.3),
    ] {
        let Some(bytes) = sample(&format!("audio/{name}")) else { continue };
        let stream = sound::open(media_import::prepare(bytes).unwrap().bytes).unwrap();
        let per_second = f64::from(stream.sample_rate().get()) * f64::from(stream.channels().get());
        let length = stream.count() as f64 / per_second;
        assert!((length - seconds).abs() <= 0.2, "{name} lasts {length}");
    }
}

#[test]
fn sample_photos_stand_upright() {
    for (name, size) in [("Landscape_6.jpg", (1800, 1200)), ("Portrait_8.jpg", (1200, 1800))] {
        let Some(bytes) = sample(&format!("jpeg/{name}")) else { continue };
        let image = image::load_from_memory(&media_import::prepare(bytes).unwrap().bytes).unwrap();
        assert_eq!((image.width(), image.height()), size);
    }
}

#[test]
fn file_names_become_captions() {
    for (name, caption) in
        [("02_oso-polar.jpg", "Oso polar"), ("3 manzanas.png", "3 manzanas"), ("IMG_2041.JPG", ""), ("DSC0012.jpg", "")]
    {
        assert_eq!(media_import::caption(Path::new(name)), caption);
    }
}

#[test]
fn the_library_is_searched_in_both_languages_with_or_without_accents() {
    for (query, emoji) in
        [("perro", "🐕"), ("DOG", "🐕"), ("arbol", "🌳"), ("árboles", "🌳"), ("manzana roja", "🍎"), ("pinguino", "🐧")]
    {
        let best: Vec<_> =
            openmoji::search(query).into_iter().take(3).map(|entry| entry.emoji.replace('\u{FE0F}', "")).collect();
        assert!(best.iter().any(|found| found == emoji), "{query}: {best:?}");
    }
    assert!(openmoji::search("zzzz").is_empty());
    assert!(openmoji::svg("🖕").is_none() && openmoji::svg("🚬").is_none());
}

#[test]
fn the_library_has_over_1500_pictures_and_each_one_draws() {
    let all = openmoji::search("");
    assert!(all.len() >= 1500);
    for entry in all {
        let image = picture::render(&openmoji::svg(&entry.emoji).unwrap(), 16).unwrap();
        assert!(image.pixels().any(|pixel| pixel[3] > 0), "{}", entry.name());
    }
}

#[test]
fn a_recording_is_stored_small_at_its_length_and_plays_from_any_place() {
    use rodio::Source;
    use std::time::Duration;

    // A stereo microphone at another rate, silent for its first five seconds.
    let tone = (0..6 * 22_050).map(|at| if at < 5 * 22_050 { 0.0 } else { (at as f32 * 0.125).sin() / 2.0 });
    let (channels, rate) = (2.try_into().unwrap(), 22_050.try_into().unwrap());
    let source =
        rodio::buffer::SamplesBuffer::new(channels, rate, tone.flat_map(|sample| [sample; 2]).collect::<Vec<_>>());
    let record = |source| {
        let recorder = crate::desktop::recorder::Recorder::of(&Default::default(), || source);
        let ended = std::iter::repeat_with(|| recorder.ended()).flatten().next().unwrap();
        ended.map(|()| (recorder.level().1, recorder.finish()))
    };
    assert_eq!(record(None).unwrap_err().key, "no-microphone");
    let (level, samples) = record(Some(source)).unwrap();
    let bytes = sound::compress(&samples).unwrap();
    assert!((level - 0.5).abs() < 0.05 && bytes.len() < 30_000);
    assert!(sound::length(bytes.clone()).unwrap().abs_diff(Duration::from_secs(6)) < Duration::from_millis(20));
    let mut rest = sound::open_at(bytes, Duration::from_millis(4500)).unwrap();
    let wait = rest.position(|sample| sample.abs() > 0.2).unwrap() * 1000 / rest.sample_rate().get() as usize;
    assert!(wait.abs_diff(500) < 30, "{wait}");
}
