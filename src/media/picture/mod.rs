//! Decodes pictures.

pub mod crop;
pub mod figure;
pub mod fonts;
pub mod openmoji;
pub mod pdf_page;
pub mod poster;
pub mod svg;

use std::io::{self, Cursor};

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{Blob, Format};
use crate::base::{ErrorKind, Message, limits, msg};

/// The longer side of a stored picture, in pixels.
pub const MAX_SIDE: u32 = 1920;
/// A picture this many times as wide as tall, such as a number line, is laid out as a strip and not as a box.
pub const STRIP_ASPECT: f32 = 2.5;

/// Checks, without decoding the pixels, that `bytes` are a picture within the limits.
pub fn probe(bytes: &[u8]) -> Result<(), Message> {
    if is_svg(bytes) {
        svg::parse(bytes)?;
    } else {
        open_decoder(bytes)?;
    }
    Ok(())
}

/// The upright picture's width over its height, without decoding the pixels.
pub fn aspect(bytes: &[u8]) -> Result<f32, Message> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    if is_svg(bytes) {
        let size = svg::parse(bytes)?.size();
        return Ok(size.width() / size.height());
    }
    let mut decoder = open_decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    let stored_aspect = width as f32 / height as f32;
    let is_on_its_side = matches!(decoder.orientation(), Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH));
    Ok(if is_on_its_side { 1.0 / stored_aspect } else { stored_aspect })
}

/// The picture, upright and with premultiplied alpha, at most `side` pixels on its longer side.
pub fn render(bytes: &[u8], side: u32) -> Result<RgbaImage, Message> {
    if is_svg(bytes) {
        let drawing = svg::parse(bytes)?;
        return svg::render(&drawing, side).ok_or_else(bad_picture);
    }
    let mut image = decode(bytes)?;
    // This comes before scaling, or the colour of invisible pixels would bleed into the edges.
    if image.color().has_alpha() {
        image = premultiply_alpha(image.into_rgba8()).into();
    }
    Ok(shrink(image, side).into_rgba8())
}

/// The pixels of a picture that is not SVG, turned as its camera says.
pub fn decode(bytes: &[u8]) -> Result<DynamicImage, Message> {
    let mut decoder = open_decoder(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| bad_picture())?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Rows of RGB pixels as a PNG file, which is encoded only when it is read.
pub fn rgb_to_png_blob(pixels: Vec<u8>, width: u32) -> Blob {
    Blob::new(move |consume| {
        let height = pixels.len() as u32 / 3 / width;
        let mut png = Cursor::new(Vec::new());
        image::write_buffer_with_format(&mut png, &pixels, width, height, ColorType::Rgb8, ImageFormat::Png)
            .map_err(io::Error::other)?;
        consume(&mut png.get_ref().as_slice())
    })
}

/// Scales down, never up, to at most `side` pixels on the longer side.
pub fn shrink(image: DynamicImage, side: u32) -> DynamicImage {
    let longer_side = image.width().max(image.height());
    if longer_side <= side {
        image
    } else if longer_side >= side * 3 {
        // Averaging is as good as a filter when many pixels become one, and far quicker.
        image.thumbnail(side, side)
    } else {
        image.resize(side, side, FilterType::CatmullRom)
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    Format::sniff(bytes) == Some(Format::SVG)
}

fn premultiply_alpha(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.chunks_exact_mut(4) {
        let alpha = u16::from(pixel[3]);
        if alpha == 255 {
            continue;
        }
        for channel in &mut pixel[..3] {
            *channel = (u16::from(*channel) * alpha / 255) as u8;
        }
    }
    image
}

/// Reads the header, and refuses a picture that has no pixels or too many.
fn open_decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Message> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let decoder = reader.into_decoder().map_err(|error| match error {
        ImageError::Limits(_) => too_many_pixels(),
        _ => bad_picture(),
    })?;
    let (width, height) = decoder.dimensions();
    let pixel_count = u64::from(width) * u64::from(height);
    if pixel_count == 0 {
        return Err(bad_picture());
    }
    if pixel_count > limits::IMAGE_PIXELS {
        return Err(too_many_pixels());
    }
    Ok(decoder)
}

fn too_many_pixels() -> Message {
    msg!("limit-pixels", limit = limits::IMAGE_PIXELS / 1_000_000).with_kind(ErrorKind::OverLimit)
}

fn bad_picture() -> Message {
    msg!("media-bad-picture")
}
