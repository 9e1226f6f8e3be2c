//! Keeps a text that is past the limit from being laid out, without losing any of it.

use egui::{Event, Id, Rect, Ui, UiBuilder};

use crate::base::{limits, t};
use crate::ui::Button;
use crate::ui::dialogs::notices;

/// Takes away a paste that is too long for the box `id`, and says so. The box itself would cut it short in silence.
pub fn refuse_long_paste(ui: &Ui, id: Id, text: &str) {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return;
    }
    let is_too_long = |event: &mut Event| match event {
        Event::Paste(pasted) => limits::is_text_too_long(&format!("{text}{pasted}")),
        _ => false,
    };
    let refused_count = ui.input_mut(|input| input.events.extract_if(.., is_too_long).count());
    if refused_count > 0 {
        notices::toast(ui.ctx(), t!("text-limit-paste", max = limits::TEXT_CHARS));
    }
}

/// Stands in for the box of an overlong `text`, in `rect` or in the next row. Returns the text if it was cut short.
pub fn show_in_place_of_box(ui: &mut Ui, rect: Option<Rect>, text: &str) -> Option<String> {
    let builder = UiBuilder { max_rect: rect, ..UiBuilder::new() };
    let show_buttons = |ui: &mut Ui| {
        if Button::new(t!("text-limit-copy")).small().clicked(ui) {
            ui.ctx().copy_text(text.to_owned());
        }
        Button::new(t!("text-limit-cut")).small().clicked(ui)
    };
    let is_cut_short = ui.scope_builder(builder, |ui| ui.horizontal_wrapped(show_buttons).inner).inner;
    is_cut_short.then(|| limits::text_within_limit(text).to_owned())
}
