//! Finds where one frame's shapes would draw something other than another's.

use std::collections::HashSet;

use egui::epaint::{ClippedShape, Mesh, Primitive};
use egui::{Context, Rect, Shape, TextureId};

/// A shape is sought among this many of the earlier frame's. One that is further on is taken as changed.
const SEARCH_LENGTH: usize = 64;
/// Each region costs draw calls, so more than this many are joined into one.
const MAX_REGIONS: usize = 16;
/// No shape draws this far, in points, outside the bounds that egui gives for it.
const BOUNDS_MARGIN: f32 = 32.0;

/// The same shapes with no lists among them, so that a change to one part of a list is not a change to all.
pub fn flatten(shapes: Vec<ClippedShape>) -> Vec<ClippedShape> {
    let mut flat = Vec::with_capacity(shapes.len());
    for clipped in shapes {
        match clipped.shape {
            Shape::Noop => {}
            Shape::Vec(parts) => {
                let parts = parts.into_iter().map(|shape| ClippedShape { shape, ..clipped });
                flat.extend(flatten(parts.collect()));
            }
            _ => flat.push(clipped),
        }
    }
    flat
}

/// Rectangles of whole pixels that do not overlap, outside which the two frames look the same.
pub fn changed_regions(
    ctx: &Context,
    before: &[ClippedShape],
    after: &[ClippedShape],
    changed_textures: &HashSet<TextureId>,
) -> Vec<Rect> {
    let mut regions = Vec::new();
    for shape in unmatched_shapes(before, after, changed_textures) {
        if regions.iter().any(|region: &Rect| region.contains_rect(possible_bounds(shape))) {
            continue;
        }
        let bounds = drawn_bounds(ctx, shape);
        if bounds.is_positive() {
            add_region(&mut regions, grown_to_pixels(bounds, ctx.pixels_per_point()));
        }
    }
    if regions.len() > MAX_REGIONS {
        return vec![regions.into_iter().fold(Rect::NOTHING, Rect::union)];
    }
    regions
}

/// The shapes that draw the `regions`, and nothing outside them.
pub fn clip_to_regions(ctx: &Context, shapes: &[ClippedShape], regions: &[Rect]) -> Vec<ClippedShape> {
    let mut clipped = Vec::new();
    for region in regions {
        for shape in shapes.iter().filter(|shape| possible_bounds(shape).intersects(*region)) {
            let clip_rect = shape.clip_rect.intersect(*region);
            if shape.shape.visual_bounding_rect().intersects(*region) {
                clipped.push(ClippedShape { clip_rect, ..shape.clone() });
            } else {
                // egui would skip this shape, although a sharp corner or a soft edge of it may reach the region.
                clipped.extend(meshes_of(ctx, shape).map(|mesh| ClippedShape::new(clip_rect, mesh)));
            }
        }
    }
    clipped
}

/// The shapes of either frame that the other lacks. What is left is the same in both, and in the same order.
fn unmatched_shapes<'a>(
    before: &'a [ClippedShape],
    after: &'a [ClippedShape],
    changed_textures: &HashSet<TextureId>,
) -> Vec<&'a ClippedShape> {
    let mut unmatched = Vec::new();
    let mut remaining = before;
    for shape in after {
        let match_index = remaining.iter().take(SEARCH_LENGTH).position(|earlier| earlier == shape);
        match match_index {
            Some(index) if !changed_textures.contains(&shape.shape.texture_id()) => {
                unmatched.extend(&remaining[..index]);
                remaining = &remaining[index + 1..];
            }
            _ => unmatched.push(shape),
        }
    }
    unmatched.extend(remaining);
    unmatched
}

/// A generous rectangle round what a shape draws, which is quick to find.
fn possible_bounds(clipped: &ClippedShape) -> Rect {
    if clipped.transform_after_tessellation != Default::default() {
        return clipped.clip_rect;
    }
    clipped.shape.visual_bounding_rect().expand(BOUNDS_MARGIN).intersect(clipped.clip_rect)
}

/// The rectangle round a shape's triangles. Sharp corners and soft edges reach past the shape's own bounds.
fn drawn_bounds(ctx: &Context, shape: &ClippedShape) -> Rect {
    let bounds = meshes_of(ctx, shape).map(|mesh| mesh.calc_bounds()).fold(Rect::NOTHING, Rect::union);
    bounds.intersect(shape.clip_rect).intersect(ctx.viewport_rect())
}

/// The triangles of a shape. No screen paints through a callback, which would have none.
fn meshes_of(ctx: &Context, shape: &ClippedShape) -> impl Iterator<Item = Mesh> {
    let drawn = ctx.tessellate(vec![shape.clone()], ctx.pixels_per_point());
    drawn.into_iter().filter_map(|drawn| match drawn.primitive {
        Primitive::Mesh(mesh) => Some(mesh),
        _ => None,
    })
}

fn grown_to_pixels(rect: Rect, pixels_per_point: f32) -> Rect {
    let in_pixels = rect * pixels_per_point;
    Rect::from_min_max(in_pixels.min.floor(), in_pixels.max.ceil()) / pixels_per_point
}

/// Joins `added` with every region that it meets, since a translucent shape must not be drawn twice on a pixel.
fn add_region(regions: &mut Vec<Rect>, mut added: Rect) {
    while let Some(index) = regions.iter().position(|region| region.intersects(added)) {
        added |= regions.swap_remove(index);
    }
    regions.push(added);
}

#[cfg(test)]
mod tests {
    use egui::epaint::Shadow;
    use egui::{Color32, FontId, FullOutput, Pos2, RawInput, pos2, vec2};
    use egui_kittest::TestRenderer;
    use image::RgbaImage;
    use rand::RngExt;

    use super::*;
    use crate::base::SeededRng;
    use crate::tests::software_renderer::SoftwareRenderer;
    use crate::ui::theme;

    const WINDOW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(240.0, 160.0));

    fn run_frame(ctx: &Context, renderer: &mut SoftwareRenderer, show: impl FnMut(&mut egui::Ui)) {
        let mut output = ctx.run_ui(RawInput { screen_rect: Some(WINDOW), ..RawInput::default() }, show);
        renderer.handle_delta(&mut output.textures_delta);
    }

    fn random_shape(ctx: &Context, rng: &mut SeededRng) -> ClippedShape {
        let corner = pos2(rng.random_range(-10.0..230.0), rng.random_range(-10.0..150.0));
        let rect = Rect::from_min_size(corner, vec2(rng.random_range(2.0..30.0), rng.random_range(2.0..30.0)));
        let color = Color32::from_rgba_unmultiplied(rng.random(), rng.random(), rng.random(), 160);
        let shape = match rng.random_range(0..4) {
            0 => Shape::circle_filled(corner, rect.width() / 2.0, color),
            1 => Shape::closed_line(vec![rect.left_top(), rect.right_center(), rect.left_bottom()], (6.0, color)),
            2 => {
                let galley = ctx.fonts_mut(|fonts| fonts.layout_no_wrap("Ágj".into(), FontId::default(), color));
                Shape::galley(corner, galley, color)
            }
            _ => {
                let shadow = Shadow { offset: [2, 4], blur: 10, spread: 0, color };
                Shape::Vec(vec![shadow.as_shape(rect, 4).into(), Shape::rect_filled(rect, 4, color)])
            }
        };
        ClippedShape::new(WINDOW, shape)
    }

    fn render(ctx: &Context, renderer: &mut SoftwareRenderer, shapes: &[ClippedShape]) -> RgbaImage {
        let output = FullOutput { shapes: shapes.to_vec(), pixels_per_point: 1.0, ..FullOutput::default() };
        renderer.render(ctx, &output).unwrap()
    }

    #[test]
    fn drawing_the_changed_regions_over_the_last_frame_gives_the_next() {
        let ctx = Context::default();
        let mut renderer = SoftwareRenderer::default();
        theme::install(&ctx);
        run_frame(&ctx, &mut renderer, |_| {});
        let mut rng = SeededRng::new(1);
        for _ in 0..25 {
            let mut shapes = Vec::new();
            run_frame(&ctx, &mut renderer, |ui| shapes = (0..32).map(|_| random_shape(ui.ctx(), &mut rng)).collect());
            let added = shapes.split_off(30);
            let before = flatten(shapes.clone());
            shapes.remove(rng.random_range(0..30));
            shapes.swap(rng.random_range(0..2), 2);
            for shape in added {
                shapes.insert(rng.random_range(0..29), shape);
            }
            let after = flatten(shapes);

            let regions = changed_regions(&ctx, &before, &after, &HashSet::new());
            assert!(regions.iter().map(Rect::area).sum::<f32>() < WINDOW.area() * 0.75);
            let redrawn = render(&ctx, &mut renderer, &clip_to_regions(&ctx, &after, &regions));
            let mut window = render(&ctx, &mut renderer, &before);
            for (x, y, pixel) in window.enumerate_pixels_mut() {
                if regions.iter().any(|region| region.contains(pos2(x as f32 + 0.5, y as f32 + 0.5))) {
                    *pixel = redrawn[(x, y)];
                }
            }
            assert!(window == render(&ctx, &mut renderer, &after));
        }
    }

    #[test]
    fn an_unchanged_shape_is_drawn_again_only_when_its_texture_changes() {
        let ctx = Context::default();
        run_frame(&ctx, &mut SoftwareRenderer::default(), |_| {});
        let texture = TextureId::Managed(7);
        let rect = Rect::from_min_max(pos2(10.0, 10.0), pos2(50.0, 40.0));
        let shapes = [ClippedShape::new(WINDOW, Shape::image(texture, rect, Rect::ZERO, Color32::WHITE))];
        assert_eq!(changed_regions(&ctx, &shapes, &shapes, &HashSet::new()), []);
        assert_eq!(changed_regions(&ctx, &shapes, &shapes, &HashSet::from([texture])), [rect]);
    }
}
