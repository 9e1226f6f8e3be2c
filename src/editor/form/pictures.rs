//! The controls for a picture, and for a face, which is a text or a picture.

use egui::{Id, Rect, Ui, vec2};

use super::labels::{icon_button_for, remove_button};
use super::number::{Stepper, StepperChange};
use super::text_box::TextBox;
use super::{Form, FormField};
use crate::base::{FieldPath, PathStep, t};
use crate::editor::command::Command;
use crate::editor::document::paths::join;
use crate::model::{Change, Edit, Face, FieldInput, Medium, Picture, RecordList, ValueRef, walk};
use crate::ui::paint::{self, text};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP, Tone};
use crate::ui::{Button, Cut, FittedText, Glyph, Tile};

const THUMBNAIL_HEIGHT: f32 = 56.0;
const THUMBNAIL_WIDTH: f32 = THUMBNAIL_HEIGHT * 1.3;
const MIN_WIDTH_FOR_QUANTITY_LABEL: f32 = 80.0;

/// What the teacher did, in this frame, in the row with a picture's description.
enum PictureChange {
    Unchanged,
    Removed,
    /// The same picture, with the description as it has just been typed.
    Described(Picture),
}

impl Form<'_> {
    pub(super) fn choose_picture(&mut self, field: &FormField<'_>) {
        self.commands.push(Command::ChoosePicture(field.path.clone()));
    }

    pub(super) fn show_add_picture_button(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        if Button::new(&field.name).small().glyph(Glyph::Picture).clicked(ui) {
            self.choose_picture(field);
        }
    }

    pub(super) fn show_picture(&mut self, ui: &mut Ui, field: &FormField<'_>, picture: &Picture) {
        let rest_of_row = self.begin_picture_row(ui, field, &Face::of_picture(picture));
        self.show_picture_description(ui, rest_of_row, field, picture);
    }

    /// Shows the pictures that an item has after its first, and the button that adds one.
    pub(super) fn show_more_pictures(&mut self, ui: &mut Ui, field: &FormField<'_>, rows: &dyn RecordList) {
        let row_path = |index: usize| join(&field.path, rows.step(index));
        for (index, row) in rows.items().enumerate().take(field.spec.max_items() + 1) {
            for mut own in FormField::all_of(row, &row_path(index)) {
                own.name = format!("{} {}", own.name, index + 2);
                if let ValueRef::Picture(Some(picture)) = own.value {
                    self.show_picture(ui, &own, picture);
                }
                self.show_field_problems(ui, row, &own);
            }
        }
        // A row whose picture was removed, or never chosen, is used again.
        let index = rows.items().position(walk::is_blank).unwrap_or(rows.count());
        if index < field.spec.max_items() && Button::new(&field.name).glyph(Glyph::Plus).flat().clicked(ui) {
            if index == rows.count() {
                self.commands.push(Command::Edit(Edit { path: row_path(index), change: Change::Insert }));
            }
            self.commands
                .push(Command::ChoosePicture(join(&row_path(index), rows.default_item().fields()[0].as_step())));
        }
    }

    /// Shows, in `row`, the description of a picture field and the button that empties the field.
    pub(super) fn show_picture_description(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        field: &FormField<'_>,
        picture: &Picture,
    ) {
        match self.show_description_row(ui, row, field, picture) {
            PictureChange::Unchanged => {}
            PictureChange::Removed => self.set(field, FieldInput::Picture(None)),
            PictureChange::Described(picture) => self.set_typed(field, FieldInput::Picture(Some(picture))),
        }
    }

    /// Shows a picture as a button that changes it.
    pub(super) fn show_thumbnail(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>, face: &Face) {
        let id = Id::unique(("thumbnail", &field.path));
        let accessible_name = format!("{}: {}", t!("change-picture"), field.name);
        let (response, surface) = Tile::new(id, &accessible_name, Tone::PAPER).show(ui, rect);
        paint::face::paint(ui, surface, face, Tone::PAPER.ink, self.media);
        if response.on_hover_text(t!("change-picture")).clicked() {
            self.choose_picture(field);
        }
    }

    pub(super) fn show_face(&mut self, ui: &mut Ui, field: &FormField<'_>, face: &Face) {
        match &face.picture {
            Some(picture) => self.show_face_with_picture(ui, field, face, picture),
            None => self.show_face_without_picture(ui, field, face),
        }
    }

    fn show_face_with_picture(&mut self, ui: &mut Ui, field: &FormField<'_>, face: &Face, picture: &Picture) {
        let rest_of_row = self.begin_picture_row(ui, field, face);
        self.edit_face_picture(ui, rest_of_row, field, face, picture);

        // The box stays while it has the keyboard, or it would vanish as its last letter is deleted.
        let is_typing = ui.memory(|memory| memory.has_focus(Id::unique(&field.path)));
        if !face.text.is_empty() || is_typing {
            self.edit_face_text(ui, field, TextBox::line(&field.path, &field.name, ""), face);
        }
        ui.horizontal(|ui| self.show_quantity(ui, field, face));
    }

    /// Shows, in `row`, the description of a face's picture and the button that removes the picture.
    pub(super) fn edit_face_picture(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        field: &FormField<'_>,
        face: &Face,
        picture: &Picture,
    ) {
        match self.show_description_row(ui, row, field, picture) {
            PictureChange::Unchanged => {}
            PictureChange::Removed => {
                self.set(field, FieldInput::Face(Face { picture: None, quantity: None, ..face.clone() }));
            }
            PictureChange::Described(picture) => {
                self.set_typed(field, FieldInput::Face(Face { picture: Some(picture), ..face.clone() }));
            }
        }
    }

    fn show_face_without_picture(&mut self, ui: &mut Ui, field: &FormField<'_>, face: &Face) {
        let preferred_medium = self.activity_content.map(|content| content.preferred_medium(field.spec.key));
        let suggests_picture = preferred_medium == Some(Medium::Picture) && face.is_blank();

        let accessible_name = format!("{}: {}", t!("choose-picture"), field.name);
        let mut button = Button::new(t!("field-imagen")).accessible_name(accessible_name).glyph(Glyph::Picture).small();
        if suggests_picture {
            button = button.tone(Tone::SELECTED);
        }
        let hint = match field.spec.hint {
            Some(key) => t!(key),
            None if suggests_picture => t!("hint-picture-or-text"),
            None => t!("hint-text-or-picture"),
        };

        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let button_rect = row.cut_right(button.size(ui).x, SMALL_GAP);
        self.edit_face_text(ui, field, TextBox::line(&field.path, &field.name, &hint).at(row), face);
        if button.show_at(ui, button_rect).clicked() {
            self.choose_picture(field);
        }
    }

    pub(super) fn edit_face_text(&mut self, ui: &mut Ui, field: &FormField<'_>, text_box: TextBox<'_>, face: &Face) {
        if let Some(text) = self.show_text_box(ui, text_box, &face.text) {
            self.set_typed(field, FieldInput::Face(Face { text, ..face.clone() }));
        }
    }

    /// Shows how many copies of its picture a face has, as for something to count.
    fn show_quantity(&mut self, ui: &mut Ui, field: &FormField<'_>, face: &Face) {
        ui.add_space(THUMBNAIL_WIDTH + SMALL_GAP);
        let name = format!("{}: {}", t!("quantity"), field.name);
        let max = f64::from(Face::MAX_QUANTITY);
        let stepper = Stepper { name: &name, empty_hint: None, min: 0.0, max, step: 1.0, is_whole: true };

        let id = Id::unique(("quantity", &field.path));
        let copies = f64::from(face.quantity.unwrap_or(1));
        if let StepperChange::Set(new_copies) = stepper.show(ui, id, Some(copies)) {
            let new_copies = new_copies as u32;
            let quantity = if new_copies == 1 { None } else { Some(new_copies) };
            self.set_typed(field, FieldInput::Face(Face { quantity, ..face.clone() }));
        }
        if ui.available_width() > MIN_WIDTH_FOR_QUANTITY_LABEL {
            ui.label(theme::note(t!("quantity")));
        }
    }

    /// Starts a row with a thumbnail of `face`, and returns the rest of that row.
    fn begin_picture_row(&mut self, ui: &mut Ui, field: &FormField<'_>, face: &Face) -> Rect {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), THUMBNAIL_HEIGHT));
        let thumbnail_rect = row.cut_left(THUMBNAIL_WIDTH, SMALL_GAP);
        self.show_thumbnail(ui, thumbnail_rect, field, face);
        row
    }

    /// Shows a label, the box for a picture's description, and the button that removes the picture.
    fn show_description_row(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        field: &FormField<'_>,
        picture: &Picture,
    ) -> PictureChange {
        let remove_rect = row.cut_right(CONTROL_HEIGHT, 2.0).at_most(CONTROL_HEIGHT, CONTROL_HEIGHT);

        let crop_rect = row.cut_right(CONTROL_HEIGHT, 2.0).at_most(CONTROL_HEIGHT, CONTROL_HEIGHT);
        let label = t!("picture-description");
        let label_width = text::width(ui, &label, Font::Text, theme::SMALL).ceil() + 2.0;
        let label_rect = row.cut_left(label_width, 6.0);
        FittedText::new(&label, Font::Text, theme::SMALL).color(theme::SOFT_INK).max_rows(1).paint(ui, label_rect);

        let path = description_path(field);
        let name = format!("{label}: {}", field.name);
        let hint = t!("hint-description");
        let text_box = TextBox::line(&path, &name, &hint).at(row.at_most(f32::MAX, CONTROL_HEIGHT));
        let typed = self.show_text_box(ui, text_box.without_formulas(), &picture.description);

        if icon_button_for(Glyph::Crop, t!("crop-picture"), &field.name).flat().show_at(ui, crop_rect).clicked() {
            self.commands.push(Command::CropPicture(field.path.clone(), picture.clone()));
        }
        if remove_button(field).show_at(ui, remove_rect).clicked() {
            return PictureChange::Removed;
        }
        match typed {
            Some(description) => PictureChange::Described(Picture { description, ..picture.clone() }),
            None => PictureChange::Unchanged,
        }
    }
}

/// Names the box that describes the picture of `field`.
pub(super) fn description_path(field: &FormField<'_>) -> FieldPath {
    join(&field.path, PathStep::Field { key: "descripcion", label: "picture-description" })
}
