//! Draws only what differs from the last frame, and copies the rest.
//!
//! Without a GPU, shading a pixel costs many times as much as copying it, and most animations move one small thing.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use eframe::glow;
use egui::epaint::{ClippedShape, ViewportInPixels};
use egui::mutex::Mutex;
use egui::{Context, FullOutput, PaintCallback, PaintCallbackInfo, Plugin, Rect, TextureId};

use super::changed_regions::{changed_regions, clip_to_regions, flatten};
use super::is_animation_frame;
use super::kept_frame::KeptFrame;

#[derive(Default)]
pub struct PartialRedraw {
    /// The copy takes four bytes a pixel, so none is kept until something moves.
    has_animated: bool,
    /// It is updated by painting and not by layout, because egui discards some passes and paints no hidden window.
    painted: Arc<Mutex<Painted>>,
}

/// What is known of the window's last painting.
#[derive(Default)]
struct Painted {
    copy: Option<KeptFrame>,
    /// What `copy` shows, if it is whole.
    frame: Option<Arc<Frame>>,
    textures_changed_since: HashSet<TextureId>,
}

struct Frame {
    shapes: Vec<ClippedShape>,
    viewport: Rect,
    pixels_per_point: f32,
}

impl Plugin for PartialRedraw {
    fn debug_name(&self) -> &'static str {
        "PartialRedraw"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.has_animated |= is_animation_frame(ctx);
        if !self.has_animated {
            return;
        }
        let shapes = flatten(mem::take(&mut output.shapes));
        let viewport = ctx.viewport_rect();
        let frame = Arc::new(Frame { shapes, viewport, pixels_per_point: output.pixels_per_point });

        let mut painted = self.painted.lock();
        painted.note_changed_textures(output);
        let regions = painted.regions_changed_by(ctx, &frame);
        output.shapes = match &regions {
            Some(regions) => clip_to_regions(ctx, &frame.shapes, regions),
            None => frame.shapes.clone(),
        };

        let shared = Arc::clone(&self.painted);
        let callback = CallbackFn::new(move |info, painter| {
            shared.lock().finish_painting(painter.gl(), &info, &frame, regions.as_deref());
        });
        output.shapes.push(ClippedShape::new(viewport, PaintCallback { rect: viewport, callback: Arc::new(callback) }));
    }
}

impl Painted {
    fn note_changed_textures(&mut self, output: &FullOutput) {
        for (id, changes) in &output.textures_delta.set {
            // New letters go in unused parts of the fonts' texture.
            let only_adds_letters = *id == TextureId::default() && changes.iter().all(|change| !change.is_whole());
            if !only_adds_letters {
                self.textures_changed_since.insert(*id);
            }
        }
    }

    /// What has to be drawn of `frame`, or `None` for all of it.
    fn regions_changed_by(&self, ctx: &Context, frame: &Frame) -> Option<Vec<Rect>> {
        let before = self.frame.as_ref()?;
        let is_comparable = before.viewport == frame.viewport && before.pixels_per_point == frame.pixels_per_point;
        is_comparable.then(|| changed_regions(ctx, &before.shapes, &frame.shapes, &self.textures_changed_since))
    }

    /// Runs once the shapes are on the window. It keeps the `regions` that they drew, and fills in the rest.
    fn finish_painting(
        &mut self,
        gl: &glow::Context,
        info: &PaintCallbackInfo,
        frame: &Arc<Frame>,
        regions: Option<&[Rect]>,
    ) {
        self.textures_changed_since.clear();
        self.frame = None;
        let size = info.screen_size_px;
        if regions.is_none() {
            self.make_copy_of_size(gl, size);
        }
        // A window that was resized since layout gets another frame at once, and that one is drawn whole.
        let Some(copy) = self.copy.as_ref().filter(|copy| copy.size() == size) else { return };
        for region in regions.unwrap_or(&[frame.viewport]) {
            copy.copy_from_window(gl, &ViewportInPixels::from_points(region, info.pixels_per_point, size));
        }
        if regions.is_some() {
            copy.copy_to_window(gl);
        }
        self.frame = Some(Arc::clone(frame));
    }

    fn make_copy_of_size(&mut self, gl: &glow::Context, size: [u32; 2]) {
        if let Some(outgrown) = self.copy.take_if(|copy| copy.size() != size) {
            outgrown.delete(gl);
        }
        if self.copy.is_none() {
            self.copy = KeptFrame::new(gl, size);
        }
    }
}
