//! Decodes pictures on the desktop.

use std::io::{self, Cursor};
use std::sync::mpsc;
use std::thread;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{RenderRequest, bad_picture, is_svg, openmoji, premultiply_alpha, svg};
use crate::base::{ErrorKind, Job, Message, Waker, jobs, limits, msg};
use crate::media::Blob;

/// The longer side of the largest texture that is worth its memory, in pixels.
pub const MAX_TEXTURE_SIDE: u32 = 4096;
/// Past this many bytes of textures, those that are off the screen are forgotten.
pub const MAX_TEXTURE_BYTES: usize = 48 << 20;
/// The longer side of a picture that is worked on pixel by pixel, such as a colouring page.
pub const MAX_WORKING_SIDE: u32 = super::MAX_SIDE;

/// Decodes pictures one after another, on a thread of its own.
pub struct RenderQueue(mpsc::Sender<RenderRequest>);

impl Default for RenderQueue {
    fn default() -> Self {
        let (sender, requests) = mpsc::channel::<RenderRequest>();
        thread::spawn(move || {
            for request in requests.into_iter().filter(|request| (request.is_wanted)()) {
                (request.deliver)(jobs::catch_panic(|| render(&request.file.bytes()?, request.side)));
            }
        });
        Self(sender)
    }
}

impl RenderQueue {
    pub fn push(&self, request: RenderRequest) {
        self.0.send(request).ok();
    }
}

/// A job that does `work` on the pixels that [`render`] gives.
pub fn render_then<T: Send + 'static>(
    waker: &Waker,
    file: Blob,
    side: u32,
    work: impl FnOnce(RgbaImage) -> T + Send + 'static,
) -> Job<T> {
    Job::spawn(waker, move |_| Ok(work(render(&file.bytes()?, side)?)))
}

/// The drawing of an emoji, which is taken out of the archive only when it is read.
pub fn emoji_file(emoji: &str) -> Blob {
    let emoji = emoji.to_owned();
    Blob::new(move |consume| consume(&mut openmoji::svg(&emoji).unwrap_or_default().as_slice()))
}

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
