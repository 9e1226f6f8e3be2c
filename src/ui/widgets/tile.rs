//! A raised surface that can be pressed: the body of every button, card and piece.

use egui::emath::GuiRounding;
use egui::{Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::ui::theme::{self, Tone};

pub struct Tile<'a> {
    id: Id,
    /// What a screen reader calls it.
    name: &'a str,
    tone: Tone,
    sense: Sense,
    selected: Option<bool>,
}

impl<'a> Tile<'a> {
    pub fn new(id: Id, name: &'a str, tone: Tone) -> Self {
        Self { id, name, tone, sense: Sense::click(), selected: None }
    }

    pub fn sense(self, sense: Sense) -> Self {
        Self { sense, ..self }
    }

    /// When `active` is false, the tile is only looked at.
    pub fn active(self, active: bool) -> Self {
        if active { self } else { self.sense(Sense::hover()) }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Reacts in `rect` and describes itself, without painting.
    pub fn interact(&self, ui: &Ui, rect: Rect) -> Response {
        let response = ui.interact(rect, self.id, self.sense);
        let enabled = ui.is_enabled() && self.sense.interactive();
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, enabled, selected, self.name),
            None => WidgetInfo::labeled(Role::Button, enabled, self.name),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
    }

    /// Returns the response and the top surface, where the content goes.
    pub fn show(self, ui: &Ui, rect: Rect) -> (Response, Rect) {
        let response = self.interact(ui, rect);
        let active = self.sense.interactive() && ui.is_enabled();
        let mut tone = self.tone;
        if active && response.hovered() {
            tone.fill = tone.fill.lerp_to_gamma(tone.edge, 0.16);
        }
        let top = paint(ui, rect, tone, active && response.is_pointer_button_down_on());
        focus_ring(ui, &response, radius(rect));
        (response, top)
    }
}

pub fn radius(rect: Rect) -> f32 {
    (rect.size().min_elem() * 0.28).min(theme::RADIUS)
}

/// Paints a tile and returns its top surface.
pub fn paint(ui: &Ui, rect: Rect, tone: Tone, pressed: bool) -> Rect {
    let lip = (rect.height() / 14.0).clamp(2.0, 5.0).round();
    let top = rect.with_max_y(rect.max.y - lip).translate(vec2(0.0, if pressed { lip - 1.0 } else { 0.0 }));
    ui.painter().rect_filled(rect.with_min_y(top.min.y + 1.0), radius(rect), tone.edge);
    let outline = Stroke::new(if lip > 3.0 { 2.0 } else { 1.0 }, tone.edge);
    ui.painter().rect(top, radius(rect), tone.fill, outline, StrokeKind::Inside);
    top
}

/// A flat sheet that holds things and is not pressed.
pub fn sheet(ui: &Ui, rect: Rect, fill: egui::Color32) {
    ui.painter().add(theme::SHADOW.as_shape(rect, radius(rect)));
    ui.painter().rect_filled(rect, radius(rect), fill);
}

/// A sheet with a border in its tone's edge.
pub fn framed(ui: &Ui, rect: Rect, tone: Tone) {
    sheet(ui, rect, tone.fill);
    ui.painter().rect_stroke(rect, radius(rect), (3.0, tone.edge), StrokeKind::Inside);
}

pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.has_focus() {
        let ring = |grown: f32, width: f32, color| {
            let rect = response.rect.expand(grown);
            ui.painter().rect_stroke(rect, radius + grown, Stroke::new(width, color), StrokeKind::Outside);
        };
        ring(0.0, 1.5, theme::WHITE);
        ring(1.0, 2.5, theme::FOCUS);
    }
}

/// Paints everywhere but in `hole`, which something will cover. Without a GPU, each layer costs a video frames.
pub fn around(ui: &mut Ui, hole: Rect, paint: impl Fn(&Ui)) {
    let (all, hole) = (ui.clip_rect(), hole.shrink(1.0).round_to_pixels(ui.pixels_per_point()));
    let middle = all.intersect(Rect::from_x_y_ranges(all.x_range(), hole.y_range()));
    for part in [
        all.with_max_y(hole.top()),
        all.with_min_y(hole.bottom()),
        middle.with_max_x(hole.left()),
        middle.with_min_x(hole.right()),
    ] {
        ui.set_clip_rect(part.intersect(all));
        paint(ui);
    }
    ui.set_clip_rect(all);
}
