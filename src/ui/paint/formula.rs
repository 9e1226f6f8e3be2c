//! Paints formulas, from textures made at the very size of the screen's pixels.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Context, Id, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2};

use crate::media::formula::FormulaDrawing;

/// A texture that has not been painted for this many frames is forgotten when another is made.
const FRAMES_KEPT: u64 = 120;

/// Paints `drawing` for a text of this `size`, with the left end of its baseline at `origin`.
pub fn paint(ui: &Ui, drawing: &Arc<FormulaDrawing>, origin: Pos2, size: f32, color: Color32) {
    let top_left = origin - Vec2::new(0.0, drawing.ascent * size);
    let extent = Vec2::new(drawing.width, drawing.ascent + drawing.descent);
    if !ui.is_rect_visible(Rect::from_min_size(top_left, extent * size)) {
        return;
    }
    let max_side = ui.input(|input| input.max_texture_side) as f32;
    let pixels_per_em = (size * ui.pixels_per_point()).min(max_side / (extent.max_elem() + 1.0));
    let Some(cached) = texture_of(ui.ctx(), drawing, pixels_per_em) else { return };

    let points_per_pixel = size / pixels_per_em;
    let corner = origin.round_to_pixels(ui.pixels_per_point()) - cached.origin * points_per_pixel;
    let rect = Rect::from_min_size(corner, cached.texture.resolution_vec2() * points_per_pixel);
    ui.painter().image(cached.texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), color);
}

/// A formula in white, which takes any colour when it is painted.
#[derive(Clone)]
struct FormulaTexture {
    texture: TextureHandle,
    /// Where the drawing's origin is, in pixels.
    origin: Vec2,
    last_used: u64,
    /// The key has the drawing's address, which no other can take while this is held.
    _drawing: Arc<FormulaDrawing>,
}

/// The address of a drawing, and the bits of its pixels to the em.
type TextureKey = (usize, u32);
type SharedCache = Arc<Mutex<HashMap<TextureKey, FormulaTexture>>>;

fn texture_of(ctx: &Context, drawing: &Arc<FormulaDrawing>, pixels_per_em: f32) -> Option<FormulaTexture> {
    let shared: SharedCache = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
    let mut cache = shared.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (Arc::as_ptr(drawing).addr(), pixels_per_em.to_bits());
    let now = ctx.cumulative_pass_nr();
    if let Some(cached) = cache.get_mut(&key) {
        cached.last_used = now;
        return Some(cached.clone());
    }
    cache.retain(|_, cached| cached.last_used + FRAMES_KEPT >= now);

    let coverage = drawing.rasterize(pixels_per_em)?;
    let size = [coverage.mask.width() as usize, coverage.mask.height() as usize];
    let pixels = coverage.mask.data().iter().map(|alpha| Color32::from_white_alpha(*alpha)).collect();
    let texture = ctx.load_texture("formula", ColorImage::new(size, pixels), TextureOptions::LINEAR);
    let cached =
        FormulaTexture { texture, origin: coverage.origin.into(), last_used: now, _drawing: Arc::clone(drawing) };
    cache.insert(key, cached.clone());
    Some(cached)
}
