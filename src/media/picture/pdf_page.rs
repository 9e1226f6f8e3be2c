//! Draws a page of a PDF as a picture.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::page::Page;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::RgbaImage;

use crate::base::{Message, msg};

/// `longer_side` is in pixels.
pub fn render(page: &Page<'_>, longer_side: f32) -> Result<RgbaImage, Message> {
    let (width, height) = page.render_dimensions();
    let scale = longer_side / width.max(height);
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let pixmap =
        hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &RenderSettings::default(), &size);
    let image = RgbaImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixmap.data_as_u8_slice().to_vec());
    image.filter(|image| !image.is_empty()).ok_or(msg!("pdf-damaged"))
}
