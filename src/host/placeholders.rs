//! What takes the place of a game's board when it is not to be shown.

use egui::{Rect, Ui};

use crate::base::t;
use crate::ui::dialogs::dialog::DialogState;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph};

/// Returns `Closed` when the student wants to go on. The board is hidden so that a pause gives no time to study it.
pub fn show_paused(ui: &mut Ui, area: Rect) -> DialogState {
    let sheet = area.at_most(340.0, 180.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(GAP);
    let resume_rect = inner.cut_bottom(56.0, GAP);
    let resume = Button::new(t!("resume")).glyph(Glyph::Play).primary().show_at(ui, resume_rect);
    FittedText::new(&t!("paused"), Font::Title, theme::DISPLAY).label(ui, inner);
    let wants_to_resume = resume.clicked() || keys::consume_continue(ui);
    DialogState::Open.or_closed_if(wants_to_resume)
}

/// Says that the activity is of a kind that this version does not know.
pub fn show_unknown_kind(ui: &mut Ui, area: Rect) {
    let sheet = area.at_most(420.0, 120.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    FittedText::new(&t!("kind-unknown-about"), Font::Bold, theme::LARGE).label(ui, sheet.shrink(GAP));
}
