//! Draws the emoji in any text from the built-in pictures.

use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, has_emoji_presentation};
use egui::{ColorImage, Context, vec2};

use crate::media::picture::{self, openmoji};

/// Stands in for an emoji that the library leaves out.
const UNKNOWN: &str = "❔";

pub fn install(ctx: &Context) {
    let colour = GlyphRasterizer::new("emoji", |request| {
        let svg = has_emoji_presentation(request.cluster).then(|| openmoji::svg(request.cluster))?;
        glyph(&svg.or_else(|| openmoji::svg(UNKNOWN))?, request.font_size_px)
    });
    ctx.add_glyph_rasterizer(colour.with_priority(FontPriority::Highest));
    // Pictographs typed without the emoji selector, such as a bare 🌧, are in no font.
    let pictographs =
        GlyphRasterizer::new("pictographs", |request| glyph(&openmoji::svg(request.cluster)?, request.font_size_px));
    ctx.add_glyph_rasterizer(pictographs);
}

fn glyph(svg: &[u8], font_size: f32) -> Option<RasterizedGlyph> {
    // The drawings have a wide margin, so they are made larger than the letters.
    let side = (font_size * 1.4).round();
    let pixels = picture::render(svg, side as u32).ok()?;
    let image = ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
    let offset_px = vec2(-0.04 * side, -0.76 * side).round();
    Some(RasterizedGlyph { bitmap: GlyphBitmap { image, offset_px, is_color: true }, advance_px: side * 0.92 })
}
