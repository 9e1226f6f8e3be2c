//! Tells screen readers what is only painted.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};

pub fn text(ui: &Ui, rect: Rect, salt: impl Hash + Debug, words: &str) -> Response {
    announce(ui, rect, salt, Role::Label, words)
}

pub fn picture(ui: &Ui, rect: Rect, salt: impl Hash + Debug, words: &str) -> Response {
    announce(ui, rect, salt, Role::Image, words)
}

/// The same as [`text`], for words that may stand in several places of a screen.
pub fn text_in_place(ui: &Ui, rect: Rect, words: &str) -> Response {
    text(ui, rect, ("label", words, rect.min.x as i32, rect.min.y as i32), words)
}

fn announce(ui: &Ui, rect: Rect, salt: impl Hash + Debug, role: Role, words: &str) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, words));
    response
}
