//! Keeps what is hidden from being drawn.
//!
//! Without a GPU, a frame costs in proportion to the pixels that it fills, and a scene, a shadow, a tile's edge and its
//! surface would each fill the same ones.

use egui::epaint::{ClippedShape, RectShape};
use egui::{Context, FullOutput, Plugin, Rect, Shape};

/// Cutting round a smaller rectangle would cost more in draw calls than it saves. It is in square points.
const MIN_AREA: f32 = 6_000.0;
const MAX_COVERS: usize = 48;
/// A rounded corner leaves out no more than this share of its radius from a rectangle inside it.
const CORNER_INSET: f32 = 0.3;
/// An edge is blended over about a point, through which what is under it shows.
const EDGE_INSET: f32 = 1.5;

pub struct SkipHiddenPixels;

impl Plugin for SkipHiddenPixels {
    fn debug_name(&self) -> &'static str {
        "SkipHiddenPixels"
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        output.shapes = without_hidden_parts(std::mem::take(&mut output.shapes));
    }
}

/// Clips each large rectangle to the parts of it that no later opaque one covers.
fn without_hidden_parts(shapes: Vec<ClippedShape>) -> Vec<ClippedShape> {
    let mut covers: Vec<Rect> = Vec::new();
    let mut front_to_back = Vec::with_capacity(shapes.len());
    let mut remaining = shapes;
    while let Some(clipped) = remaining.pop() {
        let clip_rect = clipped.clip_rect;
        // The rectangle of a shape that is moved afterwards says nothing of where it ends up.
        let stays_in_place = clipped.transform_after_tessellation == Default::default();
        match clipped.shape {
            // A frame is a list of its shadow and its rectangle.
            Shape::Vec(parts) if stays_in_place => {
                remaining.extend(parts.into_iter().map(|part| ClippedShape::new(clip_rect, part)))
            }
            Shape::Rect(rect) if stays_in_place && rect.angle == 0.0 && is_large(rect.rect.intersect(clip_rect)) => {
                let bounds = rect.visual_bounding_rect().expand(EDGE_INSET).intersect(clip_rect);
                let mut parts = visible_parts(bounds, &covers);
                // A shape that nothing covers keeps its neighbours' clip, and so their draw call.
                if parts == [bounds] {
                    parts = vec![clip_rect];
                }
                front_to_back.extend(parts.into_iter().map(|part| ClippedShape::new(part, rect.clone())));
                if covers.len() < MAX_COVERS {
                    covers.extend(opaque_part(&rect).map(|part| part.intersect(clip_rect.shrink(EDGE_INSET))));
                }
            }
            _ => front_to_back.push(clipped),
        }
    }
    front_to_back.reverse();
    front_to_back
}

fn is_large(rect: Rect) -> bool {
    rect.is_positive() && rect.area() >= MIN_AREA
}

fn opaque_part(shape: &RectShape) -> Option<Rect> {
    let is_opaque = shape.fill.is_opaque() && shape.brush.is_none() && shape.blur_width == 0.0;
    let corners = shape.corner_radius;
    let radius = corners.nw.max(corners.ne).max(corners.sw).max(corners.se);
    is_opaque.then(|| shape.rect.shrink(f32::from(radius) * CORNER_INSET + shape.stroke.width + EDGE_INSET))
}

/// Rectangles that do not overlap, and that between them hold all of `bounds` that is outside the `covers`.
fn visible_parts(bounds: Rect, covers: &[Rect]) -> Vec<Rect> {
    let mut parts = vec![bounds];
    for cover in covers {
        let mut uncovered = Vec::with_capacity(parts.len());
        for part in parts {
            let hole = part.intersect(*cover);
            if !is_large(hole) {
                uncovered.push(part);
                continue;
            }
            let beside = Rect::from_x_y_ranges(part.x_range(), hole.y_range());
            let around = [
                part.with_max_y(hole.top()),
                part.with_min_y(hole.bottom()),
                beside.with_max_x(hole.left()),
                beside.with_min_x(hole.right()),
            ];
            uncovered.extend(around.into_iter().filter(Rect::is_positive));
        }
        parts = uncovered;
    }
    parts
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};
    use rand::RngExt;

    use super::*;
    use crate::base::SeededRng;

    #[test]
    fn every_uncovered_point_is_in_exactly_one_part() {
        let mut rng = SeededRng::new(1);
        let bounds = Rect::from_min_size(pos2(0.0, 0.0), vec2(800.0, 600.0));
        for _ in 0..50 {
            let mut point = || pos2(rng.random_range(0.0..800.0), rng.random_range(0.0..600.0));
            let covers: Vec<_> = (0..6).map(|_| Rect::from_two_pos(point(), point())).collect();
            let parts = visible_parts(bounds, &covers);
            assert!(parts.iter().map(Rect::area).sum::<f32>() < bounds.area());
            for probe in (0..200).map(|_| point()) {
                let times_drawn = parts.iter().filter(|part| part.contains(probe)).count();
                let is_covered = covers.iter().any(|cover| cover.contains(probe));
                assert!(times_drawn == 1 || (times_drawn == 0 && is_covered));
            }
        }
    }
}
