//! A raised surface that can be pressed: the body of every button, card and piece.

use egui::emath::GuiRounding;
use egui::{Color32, CursorIcon, Id, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::formula;
use crate::ui::theme::{self, Tone};

/// How far the pointer shades a tile's fill towards the colour of its edge.
const HOVER_SHADE: f32 = 0.16;

/// How far the edge under a large tile shows.
pub const MAX_THICKNESS: f32 = 5.0;

/// A pressable surface with nothing on it. The caller paints the content on the rectangle that [`Self::show`] returns.
pub struct Tile<'a> {
    id: Id,
    /// What a screen reader calls it.
    name: &'a str,
    tone: Tone,
    sense: Sense,
    /// `None` for a tile that is not one of a choice.
    selected: Option<bool>,
    is_tab_stop: bool,
}

impl<'a> Tile<'a> {
    pub fn new(id: Id, name: &'a str, tone: Tone) -> Self {
        Self { id, name, tone, sense: Sense::click(), selected: None, is_tab_stop: true }
    }

    pub fn sense(self, sense: Sense) -> Self {
        Self { sense, ..self }
    }

    /// A tile that is not active cannot be pressed or focused.
    pub fn active(self, active: bool) -> Self {
        if active { self } else { self.sense(Sense::hover()) }
    }

    /// Tells screen readers whether it is chosen. It does not change how the tile looks.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    /// Tab passes over a tile that is no stop, so that a long list takes one press. The arrows still reach it.
    pub fn tab_stop(self, is_tab_stop: bool) -> Self {
        Self { is_tab_stop, ..self }
    }

    /// Reacts in `rect` and describes itself, without painting.
    pub fn interact(&self, ui: &Ui, rect: Rect) -> Response {
        let is_passed_over = !self.is_tab_stop
            && ui.input(|input| input.key_pressed(Key::Tab))
            && !ui.memory(|memory| memory.has_focus(self.id));
        let sense = if is_passed_over { self.sense - Sense::FOCUSABLE } else { self.sense };
        let response = ui.interact(rect, self.id, sense);
        let enabled = self.is_enabled(ui);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, enabled, selected, formula::spoken_text(self.name)),
            None => WidgetInfo::labeled(Role::Button, enabled, formula::spoken_text(self.name)),
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// Returns the response and the top surface, where the content goes.
    pub fn show(self, ui: &Ui, rect: Rect) -> (Response, Rect) {
        let response = self.interact(ui, rect);
        let enabled = self.is_enabled(ui);
        let mut tone = self.tone;
        if enabled && response.hovered() {
            tone.fill = tone.fill.lerp_to_gamma(tone.edge, HOVER_SHADE);
        }
        let is_pressed = enabled && response.is_pointer_button_down_on();
        let surface = paint(ui, rect, tone, is_pressed);
        focus_ring(ui, &response, radius(rect));
        (response, surface)
    }

    fn is_enabled(&self, ui: &Ui) -> bool {
        ui.is_enabled() && self.sense.interactive()
    }
}

/// The corner radius that suits a tile of this size.
pub fn radius(rect: Rect) -> f32 {
    (rect.size().min_elem() * 0.28).min(theme::RADIUS)
}

/// The top surface of a tile that is not pressed.
pub fn surface(rect: Rect) -> Rect {
    rect.with_max_y(rect.max.y - thickness(rect))
}

fn thickness(rect: Rect) -> f32 {
    (rect.height() / 14.0).clamp(2.0, MAX_THICKNESS).round()
}

/// Paints a tile and returns its top surface, which sinks when it is pressed.
pub fn paint(ui: &Ui, rect: Rect, tone: Tone, is_pressed: bool) -> Rect {
    let thickness = thickness(rect);
    let sunk_by = if is_pressed { thickness - 1.0 } else { 0.0 };
    let surface = surface(rect).translate(vec2(0.0, sunk_by));
    let base = rect.with_min_y(surface.min.y + 1.0);
    let outline_width = if thickness > 3.0 { 2.0 } else { 1.0 };

    ui.painter().rect_filled(base, radius(rect), tone.edge);
    ui.painter().rect(surface, radius(rect), tone.fill, Stroke::new(outline_width, tone.edge), StrokeKind::Inside);
    surface
}

/// Paints a flat sheet with a shadow, which holds things and is not pressed.
pub fn sheet(ui: &Ui, rect: Rect, fill: Color32) {
    ui.painter().add(theme::SHADOW.as_shape(rect, radius(rect)));
    ui.painter().rect_filled(rect, radius(rect), fill);
}

/// Paints a [`sheet`] with a border in the colour of the tone's edge.
pub fn framed(ui: &Ui, rect: Rect, tone: Tone) {
    sheet(ui, rect, tone.fill);
    ui.painter().rect_stroke(rect, radius(rect), (3.0, tone.edge), StrokeKind::Inside);
}

/// Rings a widget while it has the keyboard's focus. The ring has two colours, so that it shows on any background.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if !response.has_focus() {
        return;
    }
    let inner = Stroke::new(1.5, theme::WHITE);
    let outer = Stroke::new(2.5, theme::FOCUS);
    ui.painter().rect_stroke(response.rect, radius, inner, StrokeKind::Outside);
    ui.painter().rect_stroke(response.rect.expand(1.0), radius + 1.0, outer, StrokeKind::Outside);
}

/// Calls `paint` clipped to each side of `hole` in turn, so that nothing is painted where a video will be.
///
/// Without a GPU, every layer under a video lowers its frame rate.
pub fn paint_around_hole(ui: &mut Ui, hole: Rect, paint: impl Fn(&Ui)) {
    let full_clip = ui.clip_rect();
    // The hole is a little smaller than the video, so that no seam shows between them.
    let hole = hole.shrink(1.0).round_to_pixels(ui.pixels_per_point());
    let beside = full_clip.intersect(Rect::from_x_y_ranges(full_clip.x_range(), hole.y_range()));
    let above = full_clip.with_max_y(hole.top());
    let below = full_clip.with_min_y(hole.bottom());
    let left = beside.with_max_x(hole.left());
    let right = beside.with_min_x(hole.right());
    for side in [above, below, left, right] {
        ui.set_clip_rect(side.intersect(full_clip));
        paint(ui);
    }
    ui.set_clip_rect(full_clip);
}
