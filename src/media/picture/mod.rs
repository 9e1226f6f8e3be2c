//! Pictures. The desktop decodes them itself, and a page has its browser do it.

#[cfg(web)]
mod browser;
#[cfg(not(web))]
pub mod crop;
#[cfg(not(web))]
mod decoder;
#[cfg(not(web))]
pub mod figure;
pub mod fonts;
#[cfg(not(web))]
pub mod openmoji;
#[cfg(not(web))]
pub mod pdf_page;
pub mod poster;
#[cfg(not(web))]
pub mod svg;

use image::RgbaImage;

use super::{Blob, Format};
use crate::base::{Message, msg};
#[cfg(web)]
pub use browser::*;
#[cfg(not(web))]
pub use decoder::*;

/// The longer side of a stored picture, in pixels.
pub const MAX_SIDE: u32 = 1920;
/// A picture this many times as wide as tall, such as a number line, is laid out as a strip and not as a box.
pub const STRIP_ASPECT: f32 = 2.5;

/// A picture to be decoded in its turn.
pub struct RenderRequest {
    pub file: Blob,
    /// The most pixels that its longer side may have.
    pub side: u32,
    /// This is false when the picture has scrolled away before its turn, and then it is not decoded.
    pub is_wanted: Box<dyn Fn() -> bool + Send>,
    /// Takes the pixels, with premultiplied alpha.
    pub deliver: Box<dyn FnOnce(Result<RgbaImage, Message>) + Send>,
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

fn bad_picture() -> Message {
    msg!("media-bad-picture")
}
