//! Copying a board's code or a record, to share it.

use egui::Ui;

use crate::activities::gamutonor::rules::code::BoardCode;
use crate::base::t;
use crate::ui::dialogs::notices;
use crate::ui::{Button, Glyph};

/// The button that shows a board's code and offers to copy it.
pub fn code_button(code: BoardCode) -> Button<'static> {
    Button::new(t!("code-named", code = code.to_string())).glyph(Glyph::Copy)
}

/// Copies `text`, and tells the student so.
pub fn copy(ui: &Ui, text: String) {
    notices::toast(ui.ctx(), t!("copied", text = &text));
    ui.ctx().copy_text(text);
}
