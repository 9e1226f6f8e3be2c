//! The line of a row that is a face, such as one of the things in a group.

use egui::{Event, Id, Rect, Ui};

use super::text_box::TextBox;
use super::{Form, FormField};
use crate::base::{limits, t};
use crate::model::{Face, FieldInput};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{Button, Cut, Glyph};

const PICTURE_BUTTON_WIDTH: f32 = CONTROL_HEIGHT + 6.0;

impl Form<'_> {
    /// Shows the face's text and, to its right, its picture or the button that gives it one.
    pub(super) fn show_face_line(
        &mut self,
        ui: &mut Ui,
        mut line: Rect,
        field: &FormField<'_>,
        face: &Face,
        name: &str,
    ) {
        let picture_rect = line.cut_right(PICTURE_BUTTON_WIDTH, 6.0);
        if let Some(lines) = take_pasted_lines(ui, Id::unique(&field.path)) {
            self.set(field, FieldInput::Face(Face { text: format!("{}\n{lines}", face.text), ..face.clone() }));
        }
        let hint = if face.picture.is_some() { t!("hint-caption-optional") } else { name.to_owned() };
        self.edit_face_text(ui, field, TextBox::line(&field.path, name, &hint).at(line), face);

        if let Some(picture) = &face.picture {
            self.show_thumbnail(ui, picture_rect, field, &Face::of_picture(picture));
            return;
        }
        let accessible_name = format!("{}: {name}", t!("choose-picture"));
        let button = Button::icon(Glyph::Picture, t!("choose-picture")).accessible_name(accessible_name).flat();
        if button.show_at(ui, picture_rect).clicked() {
            self.choose_picture(field);
        }
    }
}

/// Takes a paste of several lines away from the box `id`, which would join them into one.
fn take_pasted_lines(ui: &Ui, id: Id) -> Option<String> {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return None;
    }
    let is_list = |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains('\n') && !limits::is_text_too_long(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_list).last()) {
        Some(Event::Paste(text)) => Some(text),
        _ => None,
    }
}
