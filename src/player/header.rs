//! The row at the top of the player's screens.

use egui::{Rect, Ui, vec2};

use super::{Action, Services};
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, TARGET};
use crate::ui::{Button, Cut, Fit, Glyph, Scene, layout, text, tile};

/// Paints the scene over the window, and returns the header's row and the room under it.
pub fn frame(ui: &Ui, scene: Scene) -> (Rect, Rect) {
    let window = ui.max_rect();
    scene.paint(ui, window, 0.0);
    let margin = if layout::is_narrow(window) { 12.0 } else { GAP };
    let mut body = window.shrink(margin);
    (body.cut_top(TARGET + 4.0, margin), body)
}

pub fn mute_button(muted: bool) -> Button<'static> {
    if muted { Button::icon(Glyph::Muted, t!("unmute")) } else { Button::icon(Glyph::Sound, t!("mute")) }
}

/// The buttons that every screen has, from the right end of `row`.
pub fn tools(ui: &mut Ui, row: &mut Rect, services: &Services, with_editor: bool) -> Option<Action> {
    let narrow = row.width() < 800.0;
    let settings =
        Button::icon(Glyph::Settings, t!("settings")).right_of(ui, row).clicked().then_some(Action::Settings);
    let mute = mute_button(services.speaker.is_muted()).right_of(ui, row).clicked().then_some(Action::ToggleMute);
    let editor = Button::new(t!("open-editor")).glyph(Glyph::Pencil).compact(narrow);
    let editor =
        (with_editor && !services.player_only && editor.right_of(ui, row).clicked()).then_some(Action::Edit(None));
    settings.or(mute).or(editor)
}

/// A heading on a sheet of its own, in the middle of `rect`.
pub fn banner(ui: &mut Ui, rect: Rect, title: &str, size: f32) {
    let sheet = rect.at_most(text::width(ui, title, Font::Title, size) * 1.05 + 3.0 * GAP, f32::MAX);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    Fit::new(title, Font::Title, size).label(ui, sheet.shrink2(vec2(GAP, 2.0)));
}

pub fn class_button(ui: &mut Ui, row: &mut Rect, compact: bool) -> Option<Action> {
    let button = Button::new(t!("class")).glyph(Glyph::Chart).compact(compact);
    button.right_of(ui, row).clicked().then_some(Action::Class(Vec::new()))
}
