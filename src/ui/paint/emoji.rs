//! Draws the emoji in any text from the built-in pictures.

use egui::epaint::text::{FontPriority, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, has_emoji_presentation};
use egui::{Context, Vec2, vec2};

use super::texture_cache::to_color_image;
use crate::media::picture::{self, openmoji};

/// Stands in for an emoji that has no built-in picture.
const UNKNOWN_EMOJI: &str = "❔";
/// An emoji's side over the font's size. The drawings have a wide margin, so they are made larger than the letters.
const SCALE: f32 = 1.4;
/// From the pen's place on the baseline to the drawing's top left corner, as fractions of its side.
const OFFSET: Vec2 = vec2(-0.04, -0.76);
/// How far the pen moves on, as a fraction of the drawing's side.
const ADVANCE: f32 = 0.92;

pub fn install(ctx: &Context) {
    let emoji = GlyphRasterizer::new("emoji", |request| rasterize_emoji(request.cluster, request.font_size_px));
    ctx.add_glyph_rasterizer(emoji.with_priority(FontPriority::Highest));

    // Pictographs typed without the emoji selector, such as a bare 🌧, are in no font.
    let pictographs = GlyphRasterizer::new("pictographs", |request| {
        let svg = openmoji::svg(request.cluster)?;
        rasterize_svg(&svg, request.font_size_px)
    });
    ctx.add_glyph_rasterizer(pictographs);
}

/// `None` when `cluster` is ordinary text, which is left to the fonts.
fn rasterize_emoji(cluster: &str, font_size: f32) -> Option<RasterizedGlyph> {
    if !has_emoji_presentation(cluster) {
        return None;
    }
    let svg = openmoji::svg(cluster).or_else(|| openmoji::svg(UNKNOWN_EMOJI))?;
    rasterize_svg(&svg, font_size)
}

fn rasterize_svg(svg: &[u8], font_size: f32) -> Option<RasterizedGlyph> {
    let side = (font_size * SCALE).round();
    let pixels = picture::render(svg, side as u32).ok()?;
    let bitmap = GlyphBitmap { image: to_color_image(&pixels), offset_px: (OFFSET * side).round(), is_color: true };
    Some(RasterizedGlyph { bitmap, advance_px: side * ADVANCE })
}
