//! The form's text boxes, and the controls for a text and for a list of texts.

use egui::{Color32, Event, Id, Key, KeyboardShortcut, Margin, Modifiers, Rect, Ui};

use super::{Form, FormField, focus_order, formula_button, text_limit};
use crate::base::{FieldPath, limits, t};
use crate::editor::command::Command;
use crate::formula;
use crate::model::{Control, FieldInput, ValueRef};
use crate::ui::FittedText;
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;

/// Describes a text box for [`Form::show_text_box`].
pub(super) struct TextBox<'a> {
    /// Identifies the box, both to egui and to whatever moves the keyboard there.
    path: &'a FieldPath,
    accessible_name: &'a str,
    hint: &'a str,
    is_paragraph: bool,
    /// Whether it holds words that a student sees, rather than an address or a list of numbers.
    takes_formulas: bool,
    /// Without one, the box takes the next row.
    rect: Option<Rect>,
}

impl<'a> TextBox<'a> {
    pub fn line(path: &'a FieldPath, accessible_name: &'a str, hint: &'a str) -> Self {
        Self { path, accessible_name, hint, is_paragraph: false, takes_formulas: true, rect: None }
    }

    /// A box in which Shift+Enter starts a new line, since Enter alone moves on.
    pub fn paragraph(path: &'a FieldPath, accessible_name: &'a str, hint: &'a str) -> Self {
        Self { is_paragraph: true, ..Self::line(path, accessible_name, hint) }
    }

    pub fn without_formulas(self) -> Self {
        Self { takes_formulas: false, ..self }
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
            if let Some(cursor) = formula_button::take_cursor(ui, id).filter(|cursor| text.is_char_boundary(*cursor)) {
                input::select(ui.ctx(), id, text, cursor..cursor);
            }
        }
        let shows_typeset = formula::has_formula(text) && !ui.memory(|memory| memory.has_focus(id));

        let stored_text = text;
        let mut text = text.to_owned();
        let mut widget = if text_box.is_paragraph {
            let new_line_key = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
            input::multiline(&mut text, id, text_box.hint).return_key(new_line_key)
        } else {
            input::single_line(&mut text, id, text_box.hint).return_key(None)
        };
        if text_box.takes_formulas {
            widget = widget.margin(Margin { right: formula_button::WIDTH as i8, ..Margin::symmetric(10, 6) });
        }
        if shows_typeset {
            widget = widget.text_color(Color32::TRANSPARENT);
        }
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
        if shows_typeset {
            paint_typeset(ui, response.rect, &text, text_box.is_paragraph);
        }
        if text_box.takes_formulas {
            self.offer_formula(ui, text_box.path, response.rect, &mut text);
        }
        if response.changed() || text != stored_text { Some(text) } else { None }
    }

    fn offer_formula(&mut self, ui: &mut Ui, path: &FieldPath, box_rect: Rect, text: &mut String) {
        let id = Id::unique(path);
        let is_pressed = formula_button::show_in_box(ui, id, box_rect);
        let selected = input::selection(ui.ctx(), id, text);
        if formula_button::edit(ui, id, text, selected, is_pressed) {
            // The dialog still has the keyboard in this frame, so the box asks for it again.
            self.commands.push(Command::ShowField(path.clone()));
        }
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
        if field.spec.control == Control::ListEntry {
            self.edit_list_entry(ui, field, text_box.without_formulas(), text);
        } else {
            self.edit_text(ui, field, text_box, text);
        }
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

/// A box shows its formulas as a student will see them, except while it is being typed in.
fn paint_typeset(ui: &mut Ui, box_rect: Rect, text: &str, is_paragraph: bool) {
    let inner = box_rect.shrink2(egui::vec2(10.0, 3.0)).with_max_x(box_rect.right() - formula_button::WIDTH);
    let typeset = FittedText::new(text, Font::Text, theme::BODY).align_left();
    let row_count = if is_paragraph { (inner.height() / 22.0).max(1.0) as usize } else { 1 };
    typeset.max_rows(row_count).paint(ui, inner);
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
