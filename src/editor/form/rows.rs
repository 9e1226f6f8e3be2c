//! The control for a short list whose items fit on one line each, such as a question's options.

use egui::{Id, Rect, Ui, vec2};

use super::labels::icon_button_for;
use super::pictures::description_path;
use super::text_box::TextBox;
use super::{Form, FormField, RareFields};
use crate::base::{FieldPath, t};
use crate::editor::command::Command;
use crate::editor::document::paths::join;
use crate::model::{Change, Control, Edit, Face, FieldGroup, FieldInput, Record, RecordList, ValueRef, walk};
use crate::ui::theme::{self, CONTROL_HEIGHT, Tone};
use crate::ui::{Button, Cut, Glyph, Tile};

/// A file may hold far more rows than are allowed. The rest appear as these are deleted.
const MAX_ROWS_SHOWN: usize = 100;
/// The gap between the controls on a line.
const CONTROL_GAP: f32 = 6.0;
const ICON_WIDTH: f32 = 64.0;

/// One item of the list.
struct ListRow<'a> {
    record: &'a dyn Record,
    path: FieldPath,
    /// Its noun and its number, such as "Option 2".
    name: String,
    can_be_deleted: bool,
}

impl Form<'_> {
    pub(super) fn show_rows(&mut self, ui: &mut Ui, field: &FormField<'_>, list: &dyn RecordList, fold: RareFields) {
        let row_path = |index: usize| join(&field.path, list.step(index));
        let noun = t!(list.noun());
        let can_be_deleted = field.spec.range.is_none_or(|(min, _)| list.count() as f64 > min);
        for (index, record) in list.items().enumerate().take(MAX_ROWS_SHOWN) {
            let row = ListRow { record, path: row_path(index), name: format!("{noun} {}", index + 1), can_be_deleted };
            self.show_row(ui, &row, fold);
            ui.add_space(-3.0);
        }

        // A list of faces grows by itself as its last row is filled in.
        let ends_in_blank_face = list.holds_faces() && list.items().last().is_some_and(walk::is_blank);
        if list.count() < field.spec.max_items() && !ends_in_blank_face {
            let add = Button::new(t!("add-item", noun = noun.to_lowercase())).glyph(Glyph::Plus).flat();
            if add.clicked(ui) {
                self.commands.push(Command::Edit(Edit { path: row_path(list.count()), change: Change::Insert }));
            }
        }
    }

    /// Shows a row's line and, under it, its problems and whatever does not fit on the line.
    fn show_row(&mut self, ui: &mut Ui, row: &ListRow<'_>, fold: RareFields) {
        let mut fields = FormField::all_of(row.record, &row.path);
        for field in &mut fields {
            field.name = format!("{}: {}", row.name, field.name);
        }

        let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let delete_rect = line.cut_right(CONTROL_HEIGHT, 2.0);
        self.show_line(ui, line, &fields, &row.name);
        let delete = icon_button_for(Glyph::Trash, t!("delete"), &row.name).flat().enabled(row.can_be_deleted);
        if delete.show_at(ui, delete_rect).clicked() {
            self.commands.push(Command::Edit(Edit { path: row.path.clone(), change: Change::Delete }));
        }

        self.show_problems_at(ui, &row.path);
        for field in &fields {
            self.show_under_line(ui, field, fold);
            self.show_field_problems(ui, row.record, field);
        }
    }

    /// Shows a row's main fields: flags on the left, its first text in the middle, and small buttons on the right.
    fn show_line(&mut self, ui: &mut Ui, mut line: Rect, fields: &[FormField<'_>], row_name: &str) {
        // The text takes the room that the others leave, and the buttons come after it, so that Tab goes left to right.
        let mut first_text = None;
        let mut buttons_from_right = Vec::new();
        for field in fields.iter().filter(|field| field.spec.group == FieldGroup::Main) {
            match (field.value, field.spec.control) {
                (ValueRef::Text(text), Control::Plain) => first_text = first_text.or(Some((field, text))),
                (ValueRef::Face(face), _) => self.show_face_line(ui, line, field, face, row_name),
                (ValueRef::Flag(is_on), _) => {
                    let rect = line.cut_left(CONTROL_HEIGHT, CONTROL_GAP);
                    self.show_check_mark(ui, rect, field, is_on);
                }
                (_, control) => {
                    let width = if control == Control::Icon { ICON_WIDTH } else { CONTROL_HEIGHT + 6.0 };
                    let rect = line.cut_right(width, CONTROL_GAP);
                    buttons_from_right.push((field, rect));
                }
            }
        }
        if let Some((field, text)) = first_text {
            self.edit_text(ui, field, TextBox::line(&field.path, row_name, row_name).at(line), text);
        }
        for (field, rect) in buttons_from_right.into_iter().rev() {
            self.show_line_button(ui, rect, field);
        }
    }

    /// Shows a picture, an icon or a colour as a small button that changes it.
    fn show_line_button(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>) {
        match field.value {
            ValueRef::Picture(Some(picture)) => self.show_thumbnail(ui, rect, field, &Face::of_picture(picture)),
            ValueRef::Text(_) => self.show_swatch(ui, rect, field),
            _ => {
                let button =
                    Button::icon(Glyph::Picture, t!("choose-picture")).accessible_name(field.name.clone()).flat();
                if button.show_at(ui, rect).clicked() {
                    self.choose_picture(field);
                }
            }
        }
    }

    /// Shows what does not fit on the line: a picture's description, a sound or a rare text.
    fn show_under_line(&mut self, ui: &mut Ui, field: &FormField<'_>, fold: RareFields) {
        match field.value {
            ValueRef::Text(text) if field.spec.group == FieldGroup::Rare => {
                if fold == RareFields::Folded && text.is_empty() {
                    return;
                }
                let line = allocate_indented_line(ui);
                let hint = t!(field.spec.label);
                self.edit_text(ui, field, TextBox::line(&field.path, &field.name, &hint).at(line), text);
            }
            ValueRef::Picture(Some(picture)) => {
                let line = allocate_indented_line(ui);
                self.show_picture_description(ui, line, field, picture);
            }
            ValueRef::Face(face) => {
                // A built-in picture comes with its description, which then need not take a line.
                if let Some(picture) = &face.picture
                    && (fold == RareFields::Unfolded || !face.has_words() || is_editing_description(ui, field))
                {
                    let line = allocate_indented_line(ui);
                    self.edit_face_picture(ui, line, field, face, picture);
                }
            }
            ValueRef::Sound(sound) if sound.is_some() || fold == RareFields::Unfolded => {
                ui.horizontal_wrapped(|ui| {
                    ui.add_space(CONTROL_HEIGHT + CONTROL_GAP);
                    self.show_media_button(ui, field);
                });
            }
            _ => {}
        }
    }

    /// Shows a flag, such as whether an option is right, as a check mark that is pressed to change it.
    fn show_check_mark(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>, is_on: bool) {
        let tone = if is_on { Tone::GREEN } else { Tone::PAPER };
        let mark_color = if is_on { theme::WHITE } else { theme::LINE };
        let (response, surface) = Tile::new(Id::unique(&field.path), &field.name, tone).selected(is_on).show(ui, rect);
        Glyph::Check.paint(ui.painter(), surface.center(), 18.0, mark_color);
        if response.on_hover_text(t!(field.spec.label)).clicked() {
            self.set(field, FieldInput::Flag(!is_on));
        }
    }
}

fn is_editing_description(ui: &Ui, field: &FormField<'_>) -> bool {
    ui.memory(|memory| memory.has_focus(Id::unique(description_path(field))))
}

/// Reserves a line that begins where a row's text does, after its check mark.
fn allocate_indented_line(ui: &mut Ui) -> Rect {
    let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    line.cut_left(CONTROL_HEIGHT + CONTROL_GAP, 0.0);
    line
}
