//! The form that edits any record. It reads the record's field table, and pushes a command for each edit.
//!
//! This file lays a record's fields out and picks the control for each. The controls are in the files beside it.

mod choices;
mod date;
pub mod focus_order;
mod formula_button;
mod formula_dialog;
mod gaps;
mod labels;
pub mod number;
pub mod pasted_lines;
mod pictures;
mod piece_row;
pub mod problem_marks;
mod rich_text;
mod rows;
mod sound_and_video;
mod strokes;
mod swatch;
pub mod text_box;
pub mod text_limit;
pub mod zone_gesture;
mod zones;

use egui::{Id, Ui, vec2};

use super::command::Command;
use super::document::pages::is_page;
use super::document::paths::{CONTENT_DEPTH, join};
use super::document::{Document, ProblemIndex, Rows};
use crate::base::{FieldPath, PathStep, t};
use crate::media::PackFiles;
use crate::model::{Control, Edit, Field, FieldGroup, FieldInput, InputMethod, MediaKind, Record, ValueRef};
use crate::ui::theme::{SMALL_GAP, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph};
pub use labels::page_label;
use labels::{label_above, label_beside};

/// With less width than this, [`Form::show_record_in_columns`] puts the fields one under another.
const MIN_WIDTH_FOR_COLUMNS: f32 = 420.0;

/// What the controls need to draw themselves in one frame, and where they put their edits.
pub struct Form<'a> {
    pub media: &'a PackFiles,
    pub problems: &'a ProblemIndex,
    pub commands: &'a mut Vec<Command>,
    pub marked: Option<&'a Rows>,
    /// The content of the selected activity, whose settings decide what its fields offer.
    pub activity_content: Option<&'a dyn Record>,
    /// The text box that takes the keyboard when it is drawn.
    pending_focus: Option<FieldPath>,
    /// The text box in which Enter was pressed in this frame.
    enter_pressed_in: Option<FieldPath>,
}

/// One field of one record, with its value and its place in the pack.
struct FormField<'a> {
    /// The field's row in the record's table.
    spec: &'static Field,
    value: ValueRef<'a>,
    path: FieldPath,
    /// Its label, and what a screen reader calls its control.
    name: String,
    /// Whether it is one that a form shows, given the values of the record's other fields.
    is_editable: bool,
}

/// Whether the fields under "more options" are in view.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RareFields {
    Folded,
    Unfolded,
}

impl<'a> FormField<'a> {
    /// The fields of the record at `path`. A record with an empty key is an activity's content, which has its own pages.
    fn all_of(record: &'a dyn Record, path: &[PathStep]) -> Vec<Self> {
        let mut fields = Vec::new();
        for (index, (spec, value)) in record.values().enumerate() {
            if spec.key.is_empty() && matches!(value, ValueRef::Record(_)) {
                continue;
            }
            // Settings have a tab of their own.
            let is_editable =
                record.applies(index) && spec.group != FieldGroup::Hidden && spec.control != Control::Settings;
            fields.push(Self { spec, value, path: join(path, spec.as_step()), name: t!(spec.label), is_editable });
        }
        fields
    }

    /// The text that its box shows while it is empty.
    fn hint(&self) -> String {
        self.spec.hint.map(|key| t!(key)).unwrap_or_default()
    }

    fn is_tab(&self) -> bool {
        is_page(self.spec, self.value) && self.path.len() == CONTENT_DEPTH + 1
    }

    /// Whether its control is a small button or two, as for a sound or a picture that is not chosen yet.
    fn is_media_button(&self) -> bool {
        matches!(self.value, ValueRef::Picture(None) | ValueRef::Sound(_))
    }

    fn is_swatch(&self) -> bool {
        matches!(self.spec.control, Control::Icon | Control::Color)
    }

    fn shares_row_with(&self, next: &Self) -> bool {
        (self.is_media_button() && next.is_media_button()) || (self.is_swatch() && next.is_swatch())
    }
}

impl<'a> Form<'a> {
    pub fn new(document: &'a Document, pending_focus: Option<FieldPath>, commands: &'a mut Vec<Command>) -> Self {
        let activity = document.selection.activity.map(|index| &document.pack().activities[index]);
        Self {
            media: &document.bundle().media,
            problems: document.problems(),
            marked: document.marked(),
            commands,
            activity_content: activity.map(|activity| activity.content.record()),
            pending_focus,
            enter_pressed_in: None,
        }
    }

    /// Ends the frame. An Enter is passed on only now, so that the frame's edits are applied before the focus moves.
    pub fn finish(self) {
        if let Some(path) = self.enter_pressed_in {
            self.commands.push(Command::EnterPressed(path));
        }
    }
}

impl Form<'_> {
    /// Shows the form of the record at `path`: its main fields, and then the rare ones behind "more options".
    pub fn show_record(&mut self, ui: &mut Ui, record: &dyn Record, path: &[PathStep]) {
        self.show_fields(ui, record, path, FormField::all_of(record, path));
    }

    fn show_fields(&mut self, ui: &mut Ui, record: &dyn Record, path: &[PathStep], fields: Vec<FormField<'_>>) {
        let mut main = Vec::new();
        let mut rare = Vec::new();
        let mut hidden = Vec::new();
        for mut field in fields {
            if !field.is_editable || field.is_tab() || !self.is_offered(field.value) || !self.is_requested(field.spec) {
                hidden.push(field);
                continue;
            }
            if let Some(name) = self.author_name_for(&field) {
                field.name = name;
            }
            if field.spec.group == FieldGroup::Main {
                main.push(field);
            } else {
                rare.push(field);
            }
        }

        let fold_id = Id::unique(("more", path));
        let fold = ui.data(|data| data.get_temp(fold_id)).unwrap_or(RareFields::Folded);

        for row in main.chunk_by(FormField::shares_row_with) {
            self.show_main_row(ui, record, row, fold);
        }
        // A field with no control can still have a problem, which the teacher has to see somewhere.
        for field in hidden.iter().filter(|field| !matches!(field.value, ValueRef::List(_))) {
            self.show_field_problems(ui, record, field);
        }
        if !rare.is_empty() {
            let fold = show_fold_button(ui, fold);
            ui.data_mut(|data| data.insert_temp(fold_id, fold));
            self.show_rare_fields(ui, record, &rare, fold);
        }
    }

    /// Shows a record of a few text fields, side by side when there is room.
    pub fn show_record_in_columns(&mut self, ui: &mut Ui, record: &dyn Record, path: &[PathStep]) {
        let fields = FormField::all_of(record, path);
        let editable: Vec<_> = fields.iter().filter(|field| field.is_editable).collect();
        if ui.available_width() < MIN_WIDTH_FOR_COLUMNS {
            for field in editable {
                self.show_text(ui, field);
            }
        } else {
            ui.columns(editable.len(), |columns| {
                for (column, field) in columns.iter_mut().zip(&editable) {
                    self.show_control(column, field, RareFields::Folded);
                }
            });
        }
        for field in &fields {
            self.show_named_field_problems(ui, record, field);
        }
    }

    /// Shows one field, or several small ones that share a row, and their problems.
    fn show_main_row(&mut self, ui: &mut Ui, record: &dyn Record, row: &[FormField<'_>], fold: RareFields) {
        let first = &row[0];
        if first.is_swatch() {
            self.show_swatch_row(ui, row);
        } else if first.is_media_button() {
            ui.horizontal_wrapped(|ui| {
                for field in row {
                    self.show_media_button(ui, field);
                }
            });
        } else {
            self.show_control(ui, first, fold);
        }

        if row.len() == 1 {
            self.show_field_problems(ui, record, first);
            return;
        }
        for field in row {
            self.show_named_field_problems(ui, record, field);
        }
    }

    /// Even when they are folded, a field with a problem and a guide that has been drawn stay in view.
    fn show_rare_fields(&mut self, ui: &mut Ui, record: &dyn Record, fields: &[FormField<'_>], fold: RareFields) {
        for field in fields {
            let has_problem = self.problems.worst_under(&field.path).is_some();
            let has_strokes = field.spec.control == Control::Strokes && !field.value.is_blank();
            if fold == RareFields::Unfolded || has_problem || has_strokes {
                self.show_control(ui, field, fold);
                self.show_field_problems(ui, record, field);
            }
        }
    }

    /// Shows the control that suits a field's value and its [`Control`], with its label.
    fn show_control(&mut self, ui: &mut Ui, field: &FormField<'_>, fold: RareFields) {
        match (field.value, field.spec.control) {
            (ValueRef::Flag(is_on), _) => self.show_switch(ui, field, is_on),
            (ValueRef::Text(chosen), Control::Reference) => self.show_reference(ui, field, chosen),
            (ValueRef::Text(_), Control::Icon | Control::Color) => {
                self.show_swatch_row(ui, std::slice::from_ref(field))
            }
            (ValueRef::Texts(colors), Control::Palette) => {
                label_above(ui, field, |ui| self.show_palette(ui, field, colors))
            }
            (ValueRef::Text(svg), Control::Strokes) => label_above(ui, field, |ui| self.show_strokes(ui, field, svg)),
            (ValueRef::Text(day), Control::Date) => label_beside(ui, field, |ui| self.show_date(ui, field, day)),
            (ValueRef::Text(text), Control::Rich) => self.show_rich_text(ui, field, text),
            (ValueRef::Text(text), Control::Gaps) => label_above(ui, field, |ui| self.show_gap_text(ui, field, text)),
            (ValueRef::List(_), Control::Zones) => self.show_zones(ui, field),
            (ValueRef::List(rows), _) if rows.holds_only_pictures() => self.show_more_pictures(ui, field, rows),
            (ValueRef::File(file, kind), _) => label_above(ui, field, |ui| self.show_file(ui, field, file, kind)),
            (value, _) if is_page(field.spec, value) => self.show_page_button(ui, field),
            (ValueRef::Texts(chosen), Control::Tags(tags)) => {
                label_beside(ui, field, |ui| self.show_tags(ui, field, chosen, tags));
            }
            (ValueRef::Choice { index, variants }, _) => {
                label_beside(ui, field, |ui| self.show_choice(ui, field, index, variants));
            }
            (ValueRef::Number { .. }, _) => label_beside(ui, field, |ui| self.show_number(ui, field)),
            (ValueRef::Text(_), _) => label_above(ui, field, |ui| self.show_text(ui, field)),
            (ValueRef::Texts(texts), _) => label_above(ui, field, |ui| self.show_text_lines(ui, field, texts)),
            (ValueRef::Face(face), _) => label_above(ui, field, |ui| self.show_face(ui, field, face)),
            (ValueRef::Picture(Some(picture)), _) => label_above(ui, field, |ui| self.show_picture(ui, field, picture)),
            (ValueRef::Picture(None) | ValueRef::Sound(_), _) => self.show_media_button(ui, field),
            (ValueRef::List(rows), _) => label_above(ui, field, |ui| self.show_rows(ui, field, rows, fold)),
            (ValueRef::Id(_) | ValueRef::Points(_) | ValueRef::Record(_), _) => {}
        }
    }

    fn show_switch(&mut self, ui: &mut Ui, field: &FormField<'_>, mut is_on: bool) {
        if input::switch(ui, &mut is_on, &field.name).changed() {
            self.set(field, FieldInput::Flag(is_on));
        }
    }

    fn show_media_button(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        match field.value {
            ValueRef::Sound(Some(sound)) => self.show_sound(ui, field, sound),
            ValueRef::Sound(None) => self.show_add_sound_buttons(ui, field),
            ValueRef::Picture(_) => self.show_add_picture_button(ui, field),
            _ => {}
        }
    }

    /// Shows the button that opens a field's own page.
    fn show_page_button(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        let label = page_label(field.spec, field.value);
        let response = Button::new(label).glyph(Glyph::Pencil).small().tone(Tone::PASTELS[0]).show_wide(ui);
        if let Some(severity) = self.problems.worst_under(&field.path) {
            let mut inner = response.rect.shrink2(vec2(SMALL_GAP, 0.0));
            problem_marks::paint_badge_at_right(ui, &mut inner, severity);
        }
        if response.clicked() {
            self.commands.push(Command::OpenPage(field.path.clone()));
        }
    }

    /// The name that the author has given, in the activity's settings, to what a number field counts.
    fn author_name_for(&self, field: &FormField<'_>) -> Option<String> {
        let ValueRef::Number { .. } = field.value else { return None };
        self.activity_content?.custom_label(field.spec.key)
    }

    /// Whether the activity's settings allow this way of filling a field in.
    fn offers(&self, offer: InputMethod) -> bool {
        self.activity_content.is_none_or(|content| content.offers(offer))
    }

    fn is_requested(&self, field: &Field) -> bool {
        !field.is_on_request || self.activity_content.is_some_and(|content| content.requests(field.key))
    }

    /// An empty field is left out when the settings turn its kind of file off.
    fn is_offered(&self, value: ValueRef<'_>) -> bool {
        match value {
            ValueRef::Picture(None) => self.offers(InputMethod::File(MediaKind::Picture)),
            ValueRef::Sound(None) => self.offers(InputMethod::File(MediaKind::Sound)),
            ValueRef::File(None, kind) => self.offers(InputMethod::File(kind)) || self.offers(InputMethod::Address),
            _ => true,
        }
    }

    /// Whether the text box at `path` is the one that waits for the keyboard. It is told so only once.
    fn take_pending_focus(&mut self, path: &[PathStep]) -> bool {
        self.pending_focus.take_if(|pending| pending == path).is_some()
    }

    /// Gives a field a new value, as an undo step of its own.
    fn set(&mut self, field: &FormField<'_>, input: FieldInput) {
        self.commands.push(Command::Edit(Edit::set(field.path.clone(), input)));
    }

    /// Gives a field a new value, in one undo step with what was typed there just before.
    fn set_typed(&mut self, field: &FormField<'_>, input: FieldInput) {
        self.commands.push(Command::Type(Edit::set(field.path.clone(), input)));
    }
}

/// Shows the button that folds and unfolds the rare fields, and returns how they are after it.
fn show_fold_button(ui: &mut Ui, fold: RareFields) -> RareFields {
    let (button, toggled) = match fold {
        RareFields::Folded => (Button::new(t!("more-options")).glyph(Glyph::Down), RareFields::Unfolded),
        RareFields::Unfolded => (Button::new(t!("fewer-options")).glyph(Glyph::Up), RareFields::Folded),
    };
    if button.flat().clicked(ui) { toggled } else { fold }
}
