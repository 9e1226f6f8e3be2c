//! Controls for texts, numbers and choices.

use egui::{Id, Key, KeyboardShortcut, Modifiers, Rect, Ui, vec2};

use super::{Form, Slot, beside, focus_order};
use crate::base::{FieldPath, Lang, t, text};
use crate::editor::command::Command;
use crate::editor::document::selection::join;
use crate::model::field_value::Variant;
use crate::model::{Control, Input, Value};
use crate::ui::theme::CONTROL;
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph};

/// A text box, wherever it is put.
pub(super) struct TextBox<'a> {
    pub path: &'a FieldPath,
    pub name: &'a str,
    pub hint: &'a str,
    pub paragraph: bool,
    /// Without one, it takes the next row.
    pub place: Option<Rect>,
}

impl Form<'_> {
    /// Returns the new text, when it was typed in.
    pub(super) fn text_box(&mut self, ui: &mut Ui, look: TextBox<'_>, text: &str) -> Option<String> {
        let id = Id::unique(look.path);
        let called = self.focus.take_if(|path| path == look.path).is_some();
        if called {
            input::focus_and_select(ui.ctx(), id, text);
        }
        let mut text = text.to_owned();
        let edit = if look.paragraph {
            input::paragraph(&mut text, id, look.hint).return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
        } else {
            input::line(&mut text, id, look.hint).return_key(None)
        };
        let response = match look.place {
            Some(rect) => ui.place(rect, edit),
            None => ui.add(edit),
        };
        if called || response.gained_focus() {
            response.scroll_to_me(None);
        }
        let entered = response.has_focus() && ui.input(|input| input.events.iter().any(is_plain_enter));
        // The edit is pushed by the caller, and must be applied before the keyboard moves on.
        self.entered = self.entered.take().or(entered.then(|| look.path.clone()));
        response.accessible_name(look.name).changed().then_some(text)
    }

    pub(super) fn text(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let Value::Text(text) = slot.value else { return };
        let hint = slot.field.hint.map(|hint| t!(hint)).unwrap_or_default();
        let look = TextBox {
            path: &slot.path,
            name: &slot.name,
            hint: &hint,
            paragraph: slot.field.control == Control::Paragraph,
            place: None,
        };
        if let Some(text) = self.text_box(ui, look, text) {
            self.typed(slot, Input::Text(text));
        }
    }

    pub(super) fn lines(&mut self, ui: &mut Ui, slot: &Slot<'_>, texts: &[String]) {
        for index in 0..focus_order::line_count(texts) {
            let hint = if index == 0 {
                slot.field.hint.map(|hint| t!(hint)).unwrap_or_default()
            } else {
                t!("hint-another-answer")
            };
            let (path, name) = (join(&slot.path, focus_order::line(index)), format!("{} {}", slot.name, index + 1));
            let look = TextBox { path: &path, name: &name, hint: &hint, paragraph: false, place: None };
            if let Some(text) = self.text_box(ui, look, texts.get(index).map_or("", String::as_str)) {
                let mut texts = texts.to_vec();
                texts.resize(texts.len().max(index + 1), String::new());
                texts[index] = text;
                self.typed(slot, Input::Texts(texts));
            }
        }
    }

    pub(super) fn number(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let Value::Number { value, whole, optional } = slot.value else { return };
        let field = slot.field;
        let step = if let Control::Stepper(step) = field.control { step } else { 1.0 };
        let hint = field.hint.map(|hint| t!(hint));
        // A plain number says "none" with a zero.
        let value = value.filter(|number| optional || *number != 0.0 || hint.is_none());
        let stepper =
            Stepper { name: &slot.name, hint: hint.as_deref(), range: field.range.unwrap_or((0.0, 1e6)), step, whole };
        if let Some(value) = stepper.show(ui, Id::unique(&slot.path), value) {
            self.typed(slot, Input::Number(if optional { value } else { value.or(Some(0.0)) }));
        }
    }

    pub(super) fn choice(&mut self, ui: &mut Ui, slot: &Slot<'_>, chosen: usize, variants: &[Variant]) {
        for (index, variant) in variants.iter().enumerate() {
            if Button::new(t!(variant.label)).small().selected(index == chosen).clicked(ui) {
                self.set(slot, Input::Choice(index));
            }
        }
    }

    pub(super) fn tags(&mut self, ui: &mut Ui, slot: &Slot<'_>, chosen: &[String], tags: &[(&str, &'static str)]) {
        for (tag, label) in tags {
            let others: Vec<String> = chosen.iter().filter(|own| text::fold(own) != *tag).cloned().collect();
            let is_on = others.len() < chosen.len();
            let label = if label.is_empty() { (*tag).to_owned() } else { t!(label) };
            if Button::new(label).small().selected(is_on).clicked(ui) {
                self.set(slot, Input::Texts(others.into_iter().chain((!is_on).then(|| (*tag).to_owned())).collect()));
            }
        }
    }

    pub(super) fn reference(&mut self, ui: &mut Ui, slot: &Slot<'_>, chosen: &str) {
        let references = self.content.map(|content| content.references()).unwrap_or_default();
        if references.is_empty() {
            return;
        }
        beside(ui, slot, |ui| {
            for (id, label) in [(Default::default(), t!("hint-automatic"))].into_iter().chain(references) {
                let is_on = [id.as_str(), &label].map(text::fold).contains(&text::fold(chosen));
                if Button::new(text::excerpt(&label, 24)).small().selected(is_on).clicked(ui) {
                    self.set(slot, Input::Text(id.to_string()));
                }
            }
        });
    }

    /// Passes on an Enter, once the edits of this frame are in.
    pub fn finish(self) {
        self.commands.extend(self.entered.map(Command::Enter));
    }
}

fn is_plain_enter(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift)
}

/// A number that is typed, or changed with two buttons.
pub(super) struct Stepper<'a> {
    pub name: &'a str,
    /// What no number means, when that is allowed. It lies one step below the range.
    pub hint: Option<&'a str>,
    pub range: (f64, f64),
    pub step: f64,
    pub whole: bool,
}

impl Stepper<'_> {
    pub fn show(&self, ui: &mut Ui, id: Id, value: Option<f64>) -> Option<Option<f64>> {
        let (min, max) = self.range;
        let tidy = |number: f64| (number * 1e6).round() / 1e6;
        let lower = value
            .map(|number| tidy(number - self.step).min(max))
            .filter(|number| *number >= min)
            .or(self.hint.is_none().then_some(min));
        let higher = value.map_or(min.max(self.step), |number| tidy(number + self.step).clamp(min, max));
        let button =
            |glyph, label| Button::icon(glyph, t!(label)).named(format!("{}: {}", t!(label), self.name)).small();
        let mut changed = button(Glyph::Minus, "less").clicked(ui).then_some(lower);
        let separator = if Lang::current() == Lang::Es { "," } else { "." };
        let shown = value.map(|number| number.to_string().replace('.', separator)).unwrap_or_default();
        // While it is being typed, "-" or "0," is not a number yet.
        let typing = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let mut text = typing.unwrap_or(shown);
        let (_, rect) = ui.allocate_space(vec2(if self.hint.is_some() { 116.0 } else { 72.0 }, CONTROL));
        let edit =
            input::line(&mut text, id, self.hint.unwrap_or_default()).align(egui::Align2::CENTER_CENTER).char_limit(12);
        if ui.place(rect, edit).accessible_name(self.name).changed() {
            let parsed = text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
            let parsed = parsed.map(|number| if self.whole { number.round() } else { number });
            changed = (parsed.is_some() || text.trim().is_empty()).then_some(parsed);
        }
        ui.data_mut(|data| data.insert_temp(id, text));
        button(Glyph::Plus, "more").clicked(ui).then_some(Some(higher)).or(changed).filter(|new| *new != value)
    }
}
