//! The form's text boxes, and the controls for a text and for a list of texts.

use egui::{Event, Id, Key, KeyboardShortcut, Modifiers, Rect, Ui};

use super::{Form, FormField, focus_order, text_limit};
use crate::base::{FieldPath, limits, t};
use crate::model::{Control, FieldInput, ValueRef};
use crate::ui::widgets::input;

/// Describes a text box for [`Form::show_text_box`].
pub(super) struct TextBox<'a> {
    /// Identifies the box, both to egui and to whatever moves the keyboard there.
    path: &'a FieldPath,
    accessible_name: &'a str,
    hint: &'a str,
    is_paragraph: bool,
    /// Without one, the box takes the next row.
    rect: Option<Rect>,
}

impl<'a> TextBox<'a> {
    pub fn line(path: &'a FieldPath, accessible_name: &'a str, hint: &'a str) -> Self {
        Self { path, accessible_name, hint, is_paragraph: false, rect: None }
    }

    /// A box in which Shift+Enter starts a new line, since Enter alone moves on.
    fn paragraph(path: &'a FieldPath, accessible_name: &'a str, hint: &'a str) -> Self {
        Self { is_paragraph: true, ..Self::line(path, accessible_name, hint) }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect: Some(rect), ..self }
    }
}

impl Form<'_> {
    /// Shows a box with `text`, and returns the new text if it was typed in.
    pub(super) fn show_text_box(&mut self, ui: &mut Ui, text_box: TextBox<'_>, text: &str) -> Option<String> {
        if limits::is_text_too_long(text) {
            return text_limit::show_in_place_of_box(ui, text_box.rect, text);
        }
        let id = Id::unique(text_box.path);
        text_limit::refuse_long_paste(ui, id, text);
        let takes_focus = self.take_pending_focus(text_box.path);
        if takes_focus {
            input::focus_and_select(ui.ctx(), id, text);
        }

        let mut text = text.to_owned();
        let widget = if text_box.is_paragraph {
            let new_line_key = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
            input::multiline(&mut text, id, text_box.hint).return_key(new_line_key)
        } else {
            input::single_line(&mut text, id, text_box.hint).return_key(None)
        };
        let response = match text_box.rect {
            Some(rect) => ui.place(rect, widget),
            None => ui.add(widget),
        };

        if takes_focus || response.gained_focus() {
            response.scroll_to_me(None);
        }
        let pressed_enter = response.has_focus() && ui.input(|input| input.events.iter().any(is_enter_without_shift));
        if pressed_enter && self.enter_pressed_in.is_none() {
            self.enter_pressed_in = Some(text_box.path.clone());
        }
        let response = response.accessible_name(text_box.accessible_name);
        if response.changed() { Some(text) } else { None }
    }

    /// Shows a box with a text field's `text`, and sets the field to what is typed there.
    pub(super) fn edit_text(&mut self, ui: &mut Ui, field: &FormField<'_>, text_box: TextBox<'_>, text: &str) {
        if let Some(typed) = self.show_text_box(ui, text_box, text) {
            self.set_typed(field, FieldInput::Text(typed));
        }
    }

    pub(super) fn show_text(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        let ValueRef::Text(text) = field.value else { return };
        let hint = field.hint();
        let text_box = if field.spec.control == Control::Paragraph {
            TextBox::paragraph(&field.path, &field.name, &hint)
        } else {
            TextBox::line(&field.path, &field.name, &hint)
        };
        self.edit_text(ui, field, text_box, text);
    }

    /// Shows a box for each of `texts`, and a blank one in which to add another.
    pub(super) fn show_text_lines(&mut self, ui: &mut Ui, field: &FormField<'_>, texts: &[String]) {
        for index in 0..focus_order::line_count(texts) {
            let path = focus_order::line_path(&field.path, index);
            let name = format!("{} {}", field.name, index + 1);
            let hint = if index == 0 { field.hint() } else { t!("hint-another-answer") };
            let text = texts.get(index).map_or("", String::as_str);
            let Some(typed) = self.show_text_box(ui, TextBox::line(&path, &name, &hint), text) else { continue };

            let mut new_texts = texts.to_vec();
            match new_texts.get_mut(index) {
                Some(line) => *line = typed,
                None => new_texts.push(typed),
            }
            self.set_typed(field, FieldInput::Texts(new_texts));
        }
    }
}

/// The text that [`remember_typed_text`] kept for the box `id`, as long as that box has the keyboard.
///
/// A box whose value is parsed shows this instead of the value, since half-typed text may not parse yet.
pub fn text_being_typed(ui: &Ui, id: Id) -> Option<String> {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    if has_focus { ui.data(|data| data.get_temp(id)) } else { None }
}

pub fn remember_typed_text(ui: &Ui, id: Id, text: String) {
    ui.data_mut(|data| data.insert_temp(id, text));
}

fn is_enter_without_shift(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift)
}
