//! The one form: it reads a record's field table and yields edits.

mod controls;
pub mod focus_order;
mod media;
mod rich_text;
mod rows;
mod strokes;
mod swatch;

use egui::{Id, Rect, Ui, vec2};

use super::command::Command;
use super::document::problems::Problems;
use super::document::selection::{CONTENT_DEPTH, is_page, join};
use crate::base::{FieldPath, Severity, Step, t};
use crate::media::PackFiles;
use crate::model::{Control, Edit, Field, Group, Input, MediaKind, Offer, Record, Value};
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Glyph, layout};

pub struct Form<'a> {
    pub media: &'a PackFiles,
    pub problems: &'a Problems,
    /// The content of the activity that is shown.
    pub content: Option<&'a dyn Record>,
    /// The text box that should take the keyboard.
    pub focus: Option<FieldPath>,
    /// The text box in which Enter was pressed in this frame.
    pub entered: Option<FieldPath>,
    pub commands: &'a mut Vec<Command>,
}

/// One field of one record.
struct Slot<'a> {
    field: &'static Field,
    value: Value<'a>,
    path: FieldPath,
    /// What a screen reader calls its control.
    name: String,
}

fn slots<'a>(record: &'a dyn Record, path: &[Step]) -> impl Iterator<Item = (Slot<'a>, bool)> {
    record.values().enumerate().filter(|(_, (field, _))| !field.key.is_empty()).map(move |(index, (field, value))| {
        // Settings have a tab of their own.
        let is_shown = record.applies(index) && field.group != Group::Hidden && field.control != Control::Settings;
        (Slot { field, value, path: join(path, field.as_step()), name: t!(field.label) }, is_shown)
    })
}

impl Form<'_> {
    pub fn record(&mut self, ui: &mut Ui, record: &dyn Record, path: &[Step]) {
        // The fold stays as it is from one item to the next.
        let fold = Id::unique(("more", record.fields().as_ptr() as usize));
        let mut unfolded = ui.data(|data| data.get_temp(fold)).unwrap_or(false);
        // What has a tab needs no button in the form.
        let is_tab = |slot: &Slot<'_>| is_page(slot.field, slot.value) && slot.path.len() == CONTENT_DEPTH + 1;
        let (mut shown, hidden): (Vec<_>, Vec<_>) =
            slots(record, path).partition(|(slot, is_shown)| *is_shown && !is_tab(slot) && self.is_offered(slot.value));
        for (slot, _) in shown.iter_mut().filter(|(slot, _)| matches!(slot.value, Value::Number { .. })) {
            self.content
                .and_then(|content| content.rename(slot.field.key))
                .into_iter()
                .for_each(|name| slot.name = name);
        }
        let (main, rare): (Vec<_>, Vec<_>) =
            shown.into_iter().map(|(slot, _)| slot).partition(|slot| slot.field.group == Group::Main);
        let is_chip = |slot: &Slot<'_>| matches!(slot.value, Value::Picture(None) | Value::Sound(_));
        let is_swatch = |slot: &Slot<'_>| matches!(slot.field.control, Control::Icon | Control::Color);
        for run in main.chunk_by(|a, b| is_chip(a) && is_chip(b) || is_swatch(a) && is_swatch(b)) {
            if is_swatch(&run[0]) {
                ui.horizontal(|ui| run.iter().for_each(|slot| self.labelled_swatch(ui, slot)));
            } else if is_chip(&run[0]) {
                ui.horizontal_wrapped(|ui| run.iter().for_each(|slot| self.chip(ui, slot)));
            } else {
                self.field(ui, &run[0], unfolded);
            }
            // Under a row of several controls, a note says which of them it is about.
            run.iter().for_each(|slot| self.notes(ui, record, slot, run.len() > 1));
        }
        for (slot, _) in hidden.iter().filter(|(slot, _)| !matches!(slot.value, Value::List(_))) {
            self.notes(ui, record, slot, false);
        }
        if !rare.is_empty() {
            let glyph = if unfolded { Glyph::Up } else { Glyph::Down };
            unfolded ^= Button::new(t!(if unfolded { "fewer-options" } else { "more-options" }))
                .glyph(glyph)
                .quiet()
                .clicked(ui);
            ui.data_mut(|data| data.insert_temp(fold, unfolded));
        }
        for slot in rare.iter().filter(|slot| {
            unfolded
                || self.problems.worst_under(&slot.path).is_some()
                || slot.field.control == Control::Strokes && !slot.value.is_blank()
        }) {
            self.field(ui, slot, unfolded);
            self.notes(ui, record, slot, false);
        }
    }

    fn offers(&self, offer: Offer) -> bool {
        self.content.is_none_or(|content| content.offers(offer))
    }

    /// An empty field is left out when the settings turn its kind of file off.
    fn is_offered(&self, value: Value<'_>) -> bool {
        match value {
            Value::Picture(None) => self.offers(Offer::File(MediaKind::Picture)),
            Value::Sound(None) => self.offers(Offer::File(MediaKind::Sound)),
            Value::File(None, kind) => self.offers(Offer::File(kind)) || self.offers(Offer::Address),
            _ => true,
        }
    }

    /// A record of a few text fields, in one row when there is room.
    pub fn side_by_side(&mut self, ui: &mut Ui, record: &dyn Record, path: &[Step]) {
        let all: Vec<_> = slots(record, path).collect();
        let shown: Vec<_> = all.iter().filter(|(_, is_shown)| *is_shown).map(|(slot, _)| slot).collect();
        if ui.available_width() < 420.0 {
            shown.iter().for_each(|slot| self.text(ui, slot));
        } else {
            ui.columns(shown.len(), |columns| {
                columns.iter_mut().zip(&shown).for_each(|(ui, slot)| self.field(ui, slot, false))
            });
        }
        all.iter().for_each(|(slot, _)| self.notes(ui, record, slot, true));
    }

    fn problems_at(&self, ui: &mut Ui, path: &[Step], name: Option<&str>) {
        for problem in self.problems.at(path) {
            let text = name.map_or_else(|| problem.message.to_string(), |name| format!("{name}: {}", problem.message));
            ui.horizontal_top(|ui| {
                badge(
                    ui,
                    &mut ui.cursor().with_max_x(ui.cursor().left() + 20.0).with_max_y(ui.cursor().top() + 20.0),
                    Some(problem.severity),
                );
                ui.add_space(24.0);
                ui.add(egui::Label::new(theme::note(text).color(ink(problem.severity))).wrap());
            });
        }
    }

    /// A field's problems and, for a value that could not be read, a way to let it go.
    fn notes(&mut self, ui: &mut Ui, record: &dyn Record, slot: &Slot<'_>, named: bool) {
        self.problems_at(ui, &slot.path, named.then_some(&slot.name));
        if record.extra().contains_key(slot.field.key)
            && let Some(input) = slot.value.to_input()
            && Button::new(t!("discard-misread")).small().clicked(ui)
        {
            self.set(slot, input);
        }
    }

    fn field(&mut self, ui: &mut Ui, slot: &Slot<'_>, unfolded: bool) {
        match (slot.value, slot.field.control) {
            (Value::Flag(mut on), _) => {
                if input::switch(ui, &mut on, &slot.name).changed() {
                    self.set(slot, Input::Flag(on));
                }
            }
            (Value::Text(chosen), Control::Reference) => self.reference(ui, slot, chosen),
            (Value::Text(_), Control::Icon | Control::Color) => _ = ui.horizontal(|ui| self.labelled_swatch(ui, slot)),
            (Value::Texts(chosen), Control::Palette) => under(ui, slot, |ui| self.palette(ui, slot, chosen)),
            (Value::Text(path), Control::Strokes) => under(ui, slot, |ui| self.strokes(ui, slot, path)),
            (Value::Text(text), Control::Rich) => self.rich(ui, slot, text),
            (Value::File(file, kind), _) => under(ui, slot, |ui| self.file(ui, slot, file, kind)),
            (value, _) if is_page(slot.field, value) => self.door(ui, slot),
            (Value::Texts(chosen), Control::Tags(tags)) => beside(ui, slot, |ui| self.tags(ui, slot, chosen, tags)),
            (Value::Choice { index, variants }, _) => beside(ui, slot, |ui| self.choice(ui, slot, index, variants)),
            (Value::Number { .. }, _) => beside(ui, slot, |ui| self.number(ui, slot)),
            (Value::Text(_), _) => under(ui, slot, |ui| self.text(ui, slot)),
            (Value::Texts(texts), _) => under(ui, slot, |ui| self.lines(ui, slot, texts)),
            (Value::Face(face), _) => under(ui, slot, |ui| self.face(ui, slot, face)),
            (Value::Picture(Some(picture)), _) => under(ui, slot, |ui| self.picture(ui, slot, picture)),
            (Value::Picture(None) | Value::Sound(_), _) => self.chip(ui, slot),
            (Value::List(list), _) => under(ui, slot, |ui| self.rows(ui, slot, list, unfolded)),
            (Value::Id(_) | Value::Record(_), _) => {}
        }
    }

    /// The button that opens a field's own page.
    fn door(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let response = Button::new(page_label(slot.field, slot.value))
            .glyph(Glyph::Pencil)
            .small()
            .tone(Tone::PASTELS[0])
            .wide(ui);
        badge(ui, &mut response.rect.shrink2(vec2(SMALL_GAP, 0.0)), self.problems.worst_under(&slot.path));
        if response.clicked() {
            self.commands.push(Command::Open(slot.path.clone()));
        }
    }

    fn set(&mut self, slot: &Slot<'_>, input: Input) {
        self.commands.push(Command::Edit(Edit::set(slot.path.clone(), input)));
    }

    fn typed(&mut self, slot: &Slot<'_>, input: Input) {
        self.commands.push(Command::Type(Edit::set(slot.path.clone(), input)));
    }
}

pub fn page_label(field: &Field, value: Value<'_>) -> String {
    match value {
        Value::List(list) => format!("{} ({})", t!(field.label), list.count()),
        _ => t!(field.label),
    }
}

/// A control under its label.
fn under(ui: &mut Ui, slot: &Slot<'_>, control: impl FnOnce(&mut Ui)) {
    ui.label(Font::Bold.text(theme::SMALL, &slot.name).color(theme::SOFT_INK));
    ui.add_space(2.0 - SMALL_GAP);
    control(ui);
}

/// A row of controls, to the right of its label when there is room.
fn beside(ui: &mut Ui, slot: &Slot<'_>, controls: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 520.0 {
        return under(ui, slot, |ui| drop(ui.horizontal_wrapped(controls)));
    }
    let mut row = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), CONTROL));
    let label = row.cut_left((row.width() * 0.3).min(200.0), SMALL_GAP);
    FittedText::new(&slot.name, Font::Bold, theme::SMALL).color(theme::SOFT_INK).left().label(ui, label);
    let mut inner = layout::column(ui, slot.field.key, row);
    inner.horizontal_wrapped(controls);
    ui.advance_cursor_after_rect(inner.min_rect().union(label));
}

pub fn ink(severity: Severity) -> egui::Color32 {
    if severity == Severity::Error { theme::ERROR } else { theme::WARNING }
}

/// Marks a problem, if there is one, at the right end of `rect`.
pub fn badge(ui: &Ui, rect: &mut Rect, problem: Option<Severity>) {
    if let Some(severity) = problem {
        let color = if severity == Severity::Error { theme::ERROR } else { theme::AMBER };
        Glyph::Alert.badge(ui.painter(), rect.cut_right(20.0, 4.0).center(), 9.0, color);
    }
}
