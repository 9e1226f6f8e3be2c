//! Decodes pictures.

pub mod fonts;
pub mod openmoji;
pub mod poster;
pub mod svg;

use std::io::Cursor;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use super::Format;
use crate::base::{ErrorKind, Message, limits, msg};

/// The longer side of a stored picture, in pixels.
pub const MAX_SIDE: u32 = 1920;

/// Checks, without decoding the pixels, that `bytes` are a picture within the limits.
pub fn probe(bytes: &[u8]) -> Result<(), Message> {
    if Format::sniff(bytes) == Some(Format::SVG) { svg::parse(bytes).map(drop) } else { decoder(bytes).map(drop) }
}

/// The picture, upright and with premultiplied alpha, at most `side` pixels on its longer side.
pub fn render(bytes: &[u8], side: u32) -> Result<RgbaImage, Message> {
    if Format::sniff(bytes) == Some(Format::SVG) {
        return svg::render(&svg::parse(bytes)?, side).ok_or_else(unreadable);
    }
    let mut image = decode(bytes)?;
    if image.color().has_alpha() {
        // Before scaling, or the colour of invisible pixels bleeds into the edges.
        let mut rgba = image.into_rgba8();
        for pixel in rgba.chunks_exact_mut(4).filter(|pixel| pixel[3] < 255) {
            let alpha = u16::from(pixel[3]);
            pixel[..3].iter_mut().for_each(|value| *value = (u16::from(*value) * alpha / 255) as u8);
        }
        image = rgba.into();
    }
    Ok(shrink(image, side).into_rgba8())
}

/// The pixels of a picture that is not SVG, turned the way its camera says.
pub fn decode(bytes: &[u8]) -> Result<DynamicImage, Message> {
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| unreadable())?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// RGB pixels as a file, which is encoded only when it is read.
pub fn as_png(pixels: Vec<u8>, width: u32) -> super::Blob {
    super::Blob::new(move |consume| {
        let (mut png, height) = (std::io::Cursor::new(Vec::new()), pixels.len() as u32 / 3 / width);
        let written = image::write_buffer_with_format(
            &mut png,
            &pixels,
            width,
            height,
            image::ColorType::Rgb8,
            image::ImageFormat::Png,
        );
        written.map_err(std::io::Error::other)?;
        consume(&mut &png.get_ref()[..])
    })
}

/// Scales down, never up, to at most `side` pixels on the longer side.
pub fn shrink(image: DynamicImage, side: u32) -> DynamicImage {
    match image.width().max(image.height()) {
        longest if longest <= side => image,
        // Averaging is as good as a filter when many pixels become one, and far quicker.
        longest if longest >= side * 3 => image.thumbnail(side, side),
        _ => image.resize(side, side, FilterType::CatmullRom),
    }
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Message> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let decoder = reader.into_decoder().map_err(|error| match error {
        image::ImageError::Limits(_) => too_large(),
        _ => unreadable(),
    })?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(unreadable()),
        pixels if pixels > limits::IMAGE_PIXELS => Err(too_large()),
        _ => Ok(decoder),
    }
}

fn too_large() -> Message {
    msg!("limit-pixels", limit = limits::IMAGE_PIXELS / 1_000_000).with_kind(ErrorKind::OverLimit)
}

fn unreadable() -> Message {
    msg!("media-bad-picture")
}
