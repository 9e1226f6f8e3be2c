//! Lets a list that is pasted in one item's box become several items.

use egui::{Event, Id, Ui};

use super::text_box::TextBox;
use super::{Form, FormField};
use crate::base::limits;
use crate::model::FieldInput;

/// Marks, in egui's memory, a box that takes the cells of a spreadsheet for itself.
#[derive(Clone, Copy)]
struct TakesCells;

impl Form<'_> {
    /// Shows the box of a [list entry](crate::model::Control::ListEntry).
    pub(super) fn edit_list_entry(&mut self, ui: &mut Ui, field: &FormField<'_>, text_box: TextBox<'_>, text: &str) {
        let id = Id::unique(&field.path);
        ui.data_mut(|data| data.insert_temp(id, TakesCells));
        let is_comma_list = |pasted: &str| pasted.matches(',').count() > 1 && !pasted.contains([':', '\t', '\n']);
        if let Some(lines) = take_paste(ui, id, |pasted| has_several_lines(pasted) || is_comma_list(pasted)) {
            let lines = if is_comma_list(&lines) { lines.trim_end_matches('.').replace(',', "\n") } else { lines };
            self.set(field, FieldInput::Text(format!("{text}\n{lines}")));
        }
        self.edit_text(ui, field, text_box, text);
    }
}

/// Whether the box that has the keyboard makes items of any list that is pasted in it.
pub fn is_list_entry_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused()).is_some_and(|id| ui.data(|data| data.get_temp::<TakesCells>(id).is_some()))
}

/// Takes a paste of several lines away from the box `id`, which would join them into one.
pub(super) fn take(ui: &Ui, id: Id) -> Option<String> {
    take_paste(ui, id, has_several_lines)
}

fn has_several_lines(text: &str) -> bool {
    text.trim().contains('\n')
}

fn take_paste(ui: &Ui, id: Id, is_list: impl Fn(&str) -> bool) -> Option<String> {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return None;
    }
    let is_wanted =
        |event: &mut Event| matches!(event, Event::Paste(text) if is_list(text) && !limits::is_text_too_long(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_wanted).last()) {
        Some(Event::Paste(text)) => Some(text),
        _ => None,
    }
}
