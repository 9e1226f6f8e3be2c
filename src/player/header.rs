//! The row at the top of the player's screens.

use egui::{Rect, Ui, vec2};

use super::actions::{EditorRequest, PlayerAction};
use super::services::Services;
use crate::base::t;
use crate::host::bar::mute_button;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Scene, layout};

/// On a screen narrower than this, the header's buttons show only their icons.
pub const MIN_WIDTH_FOR_LABELS: f32 = 800.0;

/// A button of the header, with what pressing it asks for.
pub type HeaderButton = (Button<'static>, PlayerAction);

/// The two parts of each of the player's screens.
pub struct ScreenAreas {
    pub header: Rect,
    pub body: Rect,
}

/// Paints the scene over the whole window, and divides the window.
pub fn begin_screen(ui: &Ui, scene: Scene) -> ScreenAreas {
    let window = ui.max_rect();
    scene.paint(ui, window, 0.0);
    let margin = if layout::is_narrow(window) { 12.0 } else { GAP };
    let mut body = window.shrink(margin);
    let header = body.cut_top(TOUCH_TARGET + 4.0, margin);
    ScreenAreas { header, body }
}

/// Takes room at the right end of `header` for the teacher's buttons, and then for those that every screen has.
///
/// The caller shows them after the buttons to their left, which keeps Tab going from left to right.
pub fn reserve_buttons(
    ui: &Ui,
    header: &mut Rect,
    services: &Services,
    teacher_buttons: Vec<HeaderButton>,
) -> ButtonRow<'static, PlayerAction> {
    let mut buttons = if services.is_player_only { Vec::new() } else { teacher_buttons };
    buttons.push((mute_button(services.speaker.is_muted()), PlayerAction::ToggleMute));
    buttons.push((Button::icon(Glyph::Settings, t!("settings")), PlayerAction::ShowSettings));
    ButtonRow::new(ui, header, buttons)
}

pub fn editor_button(is_compact: bool) -> HeaderButton {
    let button = Button::new(t!("open-editor")).glyph(Glyph::Pencil).compact(is_compact);
    (button, PlayerAction::OpenEditor(EditorRequest::StartScreen))
}

pub fn classroom_button(is_compact: bool) -> HeaderButton {
    let button = Button::new(t!("class")).glyph(Glyph::Chart).compact(is_compact);
    (button, PlayerAction::OpenClassroom { result_files: Vec::new() })
}

/// Shows a heading on a sheet of its own, in the middle of `rect`.
pub fn show_banner(ui: &mut Ui, rect: Rect, title: &str, font_size: f32) {
    let title_width = text::width(ui, title, Font::Title, font_size);
    let sheet = rect.at_most(title_width * 1.05 + 3.0 * GAP, f32::MAX);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    FittedText::new(title, Font::Title, font_size).label(ui, sheet.shrink2(vec2(GAP, 2.0)));
}
