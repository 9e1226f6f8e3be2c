//! Paints egui's triangles with the processor, so that snapshots are the same on every machine and need no GPU.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{ImageData, ImageDelta, Mesh, Primitive, Vertex};
use egui::{Color32, ColorImage, Context, FullOutput, Pos2, Rect, TextureId, TexturesDelta, pos2};
use egui_kittest::TestRenderer;
use image::RgbaImage;

/// Red, green, blue and alpha from 0 to 1, premultiplied.
type Color = [f32; 4];

/// Keeps the textures that egui hands over, and draws a frame when asked.
#[derive(Default)]
pub struct SoftwareRenderer {
    textures: HashMap<TextureId, Arc<ColorImage>>,
}

impl TestRenderer for SoftwareRenderer {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                self.update(id, change);
            }
        }
        for id in delta.free.drain() {
            self.textures.remove(&id);
        }
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        assert_eq!(output.pixels_per_point, 1.0, "only one pixel to a point is drawn");
        let window = ctx.content_rect();
        let mut frame = RgbaImage::from_pixel(window.width() as u32, window.height() as u32, [0, 0, 0, 255].into());
        for clipped in ctx.tessellate(output.shapes.clone(), output.pixels_per_point) {
            if let Primitive::Mesh(mesh) = &clipped.primitive {
                let texture = self.textures.get(&mesh.texture_id).ok_or("a mesh has no texture")?;
                paint_mesh(&mut frame, mesh, texture, clipped.clip_rect.intersect(window));
            }
        }
        Ok(frame)
    }
}

impl SoftwareRenderer {
    fn update(&mut self, id: TextureId, change: ImageDelta) {
        let ImageData::Color(patch) = change.image;
        let Some([left, top]) = change.pos else {
            self.textures.insert(id, patch);
            return;
        };
        let texture = Arc::make_mut(self.textures.get_mut(&id).expect("a texture is whole before it is patched"));
        for y in 0..patch.height() {
            for x in 0..patch.width() {
                texture[(left + x, top + y)] = patch[(x, y)];
            }
        }
    }
}

fn paint_mesh(frame: &mut RgbaImage, mesh: &Mesh, texture: &ColorImage, clip: Rect) {
    for triangle in mesh.triangles() {
        let corners = triangle.map(|index| mesh.vertices[index as usize]);
        let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).expand(1.0).intersect(clip);
        for y in bounds.top().round() as u32..bounds.bottom().round() as u32 {
            for x in bounds.left().round() as u32..bounds.right().round() as u32 {
                // The odd offsets keep a pixel's centre off the edges that two triangles share.
                let centre = pos2(x as f32 + 0.503, y as f32 + 0.507);
                if let Some(weights) = weights_inside(&corners, centre) {
                    blend(&mut frame.get_pixel_mut(x, y).0, shade(&corners, weights, texture));
                }
            }
        }
    }
}

/// How much each corner counts at `point`, unless that is outside the triangle.
fn weights_inside(corners: &[Vertex; 3], point: Pos2) -> Option<[f32; 3]> {
    let area = |from: usize, to: usize| {
        let first = corners[from].pos - point;
        let second = corners[to].pos - point;
        first.x * second.y - first.y * second.x
    };
    let areas = [area(1, 2), area(2, 0), area(0, 1)];
    let whole: f32 = areas.iter().sum();
    let weights = areas.map(|part| part / whole);
    weights.iter().all(|weight| (0.0..=1.0).contains(weight)).then_some(weights)
}

/// The corners' colour at a point, times the texture's.
fn shade(corners: &[Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color {
    let mut place = Pos2::ZERO;
    let mut tint = [0.0; 4];
    for (corner, weight) in corners.iter().zip(weights) {
        place += corner.uv.to_vec2() * weight;
        add_weighted(&mut tint, corner.color, weight);
    }
    let texel = sample(texture, place);
    std::array::from_fn(|channel| tint[channel] * texel[channel])
}

/// The texture's colour at `place`, from 0 to 1 each way, mixed from the four nearest pixels.
fn sample(texture: &ColorImage, place: Pos2) -> Color {
    let neighbours = |fraction: f32, size: usize| {
        let exact = (fraction * size as f32 - 0.5).clamp(0.0, size as f32 - 1.0);
        [(exact.floor() as usize, 1.0 - exact.fract()), (exact.ceil() as usize, exact.fract())]
    };
    let mut color = [0.0; 4];
    for (y, row_weight) in neighbours(place.y, texture.height()) {
        for (x, column_weight) in neighbours(place.x, texture.width()) {
            add_weighted(&mut color, texture[(x, y)], row_weight * column_weight);
        }
    }
    color
}

fn add_weighted(sum: &mut Color, color: Color32, weight: f32) {
    for (total, channel) in sum.iter_mut().zip(color.to_normalized_gamma_f32()) {
        *total += channel * weight;
    }
}

fn blend(pixel: &mut [u8; 4], color: Color) {
    let see_through = 1.0 - color[3];
    for (below, above) in pixel.iter_mut().zip(color) {
        *below = (above * 255.0 + f32::from(*below) * see_through).round() as u8;
    }
}
