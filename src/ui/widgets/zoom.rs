//! A picture or a board that can be magnified and moved about inside a viewport.

use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::base::t;
use crate::ui::{Button, Glyph};

const MAX_SCALE: f32 = 6.0;
const BUTTON_STEP: f32 = 1.5;
const REVEAL_MARGIN: f32 = 12.0;

/// How far the content is magnified, and which part of it is in view. Call [`Self::fit`] first in each frame.
#[derive(Clone, Copy, Debug)]
pub struct Zoom {
    /// At 1 the whole content fits.
    scale: f32,
    /// The fraction of the content that is in the middle of the viewport.
    center: Pos2,
    viewport: Rect,
    /// The content's width over its height.
    aspect: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { scale: 1.0, center: pos2(0.5, 0.5), viewport: Rect::ZERO, aspect: 1.0 }
    }
}

impl Zoom {
    pub fn fit(&mut self, viewport: Rect, aspect: f32) {
        self.viewport = viewport;
        self.aspect = aspect;
        self.keep_in_view();
    }

    pub fn is_magnified(&self) -> bool {
        self.scale > 1.0
    }

    /// Where the whole content is on the screen, which may reach beyond the viewport.
    pub fn content_rect(&self) -> Rect {
        let size = self.fitted_size() * self.scale;
        Rect::from_min_size(self.viewport.center() - self.center.to_vec2() * size, size)
    }

    /// Makes the content at least `width` wide, and otherwise as large as fits.
    pub fn set_least_width(&mut self, width: f32) {
        self.scale = (width / self.fitted_size().x).clamp(1.0, MAX_SCALE);
        self.keep_in_view();
    }

    /// Magnifies a page to this width, and goes to its top left corner.
    pub fn open_page(&mut self, width: f32) {
        self.center = Pos2::ZERO;
        self.set_least_width(width);
    }

    /// Moves the content by `distance` on the screen.
    pub fn pan(&mut self, distance: Vec2) {
        self.center -= distance / self.content_rect().size();
        self.keep_in_view();
    }

    /// Moves the content no further than it takes to bring `rect`, which is on the screen, into view.
    pub fn reveal(&mut self, rect: Rect) {
        let rect = rect.expand(REVEAL_MARGIN);
        let from_far_side = (self.viewport.max - rect.max).min(Vec2::ZERO);
        self.pan(from_far_side.max(self.viewport.min - rect.min));
    }

    /// Follows a pinch and Ctrl with the wheel. The wheel alone moves a magnified content, and is left to others else.
    pub fn follow_gestures(&mut self, ui: &Ui) {
        let Some(pointer) = ui.input(|input| input.pointer.hover_pos()) else { return };
        if !ui.rect_contains_pointer(self.viewport) {
            return;
        }
        self.magnify(ui.input(|input| input.zoom_delta()), pointer);
        if self.is_magnified() {
            self.pan(ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta)));
        }
    }

    /// The buttons that magnify and reduce, each with the factor to give to [`Self::step`].
    pub fn buttons(&self) -> [(Button<'static>, f32); 2] {
        [
            (Button::icon(Glyph::ZoomOut, t!("zoom-out")).enabled(self.is_magnified()), 1.0 / BUTTON_STEP),
            (Button::icon(Glyph::ZoomIn, t!("zoom-in")).enabled(self.scale < MAX_SCALE), BUTTON_STEP),
        ]
    }

    pub fn step(&mut self, factor: f32) {
        self.magnify(factor, self.viewport.center());
    }

    /// What is at `fixed` on the screen stays there.
    fn magnify(&mut self, factor: f32, fixed: Pos2) {
        if factor == 1.0 {
            return;
        }
        let before = self.content_rect();
        let fraction = (fixed - before.min) / before.size();
        // Steps that undo each other may leave a hair over 1.
        self.scale = if self.scale * factor < 1.01 { 1.0 } else { (self.scale * factor).min(MAX_SCALE) };
        self.pan(fixed - self.content_rect().lerp_inside(fraction));
    }

    fn fitted_size(&self) -> Vec2 {
        let height = self.viewport.height().min(self.viewport.width() / self.aspect).max(1.0);
        vec2(height * self.aspect, height)
    }

    fn keep_in_view(&mut self) {
        let half_in_view = (self.viewport.size() / (self.fitted_size() * self.scale) / 2.0).min(Vec2::splat(0.5));
        self.center = self.center.max(half_in_view.to_pos2()).min(pos2(1.0, 1.0) - half_in_view);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_under_the_pointer_stays_and_no_edge_comes_into_the_viewport() {
        let viewport = Rect::from_min_size(pos2(0.0, 0.0), vec2(400.0, 200.0));
        let mut zoom = Zoom::default();
        zoom.fit(viewport, 2.0);
        zoom.magnify(2.0, pos2(100.0, 50.0));
        assert_eq!(zoom.content_rect().lerp_inside([0.25, 0.25]), pos2(100.0, 50.0));
        zoom.pan(vec2(-5000.0, -5000.0));
        assert_eq!(zoom.content_rect().max, viewport.max);
        zoom.reveal(Rect::from_pos(zoom.content_rect().min));
        assert_eq!(zoom.content_rect().min, viewport.min);
    }
}
