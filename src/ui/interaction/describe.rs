//! Tells screen readers about text and pictures that are only painted, and so have no widget to speak for them.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Rect, Response, Role, Sense, Ui, WidgetInfo};

use crate::formula;

/// Says that `words` are written in `rect`. `id_salt` must be unique within `ui`.
pub fn text(ui: &Ui, rect: Rect, id_salt: impl Hash + Debug, words: &str) -> Response {
    add_node(ui, rect, id_salt, Role::Label, words)
}

/// Says that `rect` holds a picture. `id_salt` must be unique within `ui`.
pub fn picture(ui: &Ui, rect: Rect, id_salt: impl Hash + Debug, description: &str) -> Response {
    add_node(ui, rect, id_salt, Role::Image, description)
}

/// The same as [`text`], with an id made from the position, for words that may stand in several places of a screen.
pub fn text_in_place(ui: &Ui, rect: Rect, words: &str) -> Response {
    let id_salt = ("label", words, rect.min.x as i32, rect.min.y as i32);
    text(ui, rect, id_salt, words)
}

fn add_node(ui: &Ui, rect: Rect, id_salt: impl Hash + Debug, role: Role, label: &str) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id(id_salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, formula::spoken_text(label)));
    response
}
