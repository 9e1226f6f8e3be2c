//! The line of a row that is a face, such as one of the things in a group.

use egui::{Id, Rect, Ui};

use super::text_box::TextBox;
use super::{Form, FormField, pasted_lines};
use crate::base::t;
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
        if let Some(lines) = pasted_lines::take(ui, Id::unique(&field.path)) {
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
