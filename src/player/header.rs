//! The row at the top of the player's screens.

use egui::{Rect, Ui, vec2};

use super::{Action, Services};
use crate::base::t;
use crate::host::bar::mute_button;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, GAP, TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Scene, layout};

pub type Tool = (Button<'static>, Action);

/// Paints the scene over the window, and returns the header's row and the room under it.
pub fn frame(ui: &Ui, scene: Scene) -> (Rect, Rect) {
    let window = ui.max_rect();
    scene.paint(ui, window, 0.0);
    let margin = if layout::is_narrow(window) { 12.0 } else { GAP };
    let mut body = window.shrink(margin);
    (body.cut_top(TARGET + 4.0, margin), body)
}

/// The screen's `own` buttons and then those that every screen has, at the right end of `row`.
pub fn tools(ui: &Ui, row: &mut Rect, services: &Services, mut own: Vec<Tool>) -> ButtonRow<'static, Action> {
    // A screen's own buttons are all the teacher's.
    own.retain(|_| !services.player_only);
    own.push((mute_button(services.speaker.is_muted()), Action::ToggleMute));
    own.push((Button::icon(Glyph::Settings, t!("settings")), Action::Settings));
    ButtonRow::new(ui, row, own)
}

pub fn editor_tool(compact: bool) -> Tool {
    (Button::new(t!("open-editor")).glyph(Glyph::Pencil).compact(compact), Action::Edit(None))
}

pub fn class_tool(compact: bool) -> Tool {
    (Button::new(t!("class")).glyph(Glyph::Chart).compact(compact), Action::Class(Vec::new()))
}

/// A heading on a sheet of its own, in the middle of `rect`.
pub fn banner(ui: &mut Ui, rect: Rect, title: &str, size: f32) {
    let sheet = rect.at_most(text::width(ui, title, Font::Title, size) * 1.05 + 3.0 * GAP, f32::MAX);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    FittedText::new(title, Font::Title, size).label(ui, sheet.shrink2(vec2(GAP, 2.0)));
}
