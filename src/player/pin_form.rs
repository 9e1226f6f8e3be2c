//! The page of the settings that sets, changes or removes the teacher's PIN.

use std::io;

use egui::{Context, Id, Ui};

use crate::base::{Message, t};
use crate::store::pin::Pin;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

/// Each field's translation key, which is also its id.
const NEW_FIELD: &str = "pin-new";
const REPEAT_FIELD: &str = "pin-repeat";

/// The new PIN, which is typed twice.
#[derive(Default)]
pub struct PinForm {
    new: String,
    repeated: String,
}

impl PinForm {
    pub fn show(&mut self, ctx: &Context, pin: &mut Pin) -> DialogState {
        let mut form_state = DialogState::Open;
        let state = dialog::show(ctx, &t!("pin-title"), dialog::WIDTH, |ui| form_state = self.show_content(ui, pin));
        state.or_closed_if(form_state.is_closed())
    }

    fn show_content(&mut self, ui: &mut Ui, pin: &mut Pin) -> DialogState {
        ui.label(t!("pin-about"));
        show_field(ui, &mut self.new, NEW_FIELD);
        let mut is_submitted = show_field(ui, &mut self.repeated, REPEAT_FIELD);

        let is_valid = Pin::is_valid(&self.new) && self.new == self.repeated;
        let is_typed_twice = !self.repeated.is_empty() && self.repeated.len() >= self.new.len();
        if is_typed_twice && !is_valid {
            ui.label(theme::note(t!("pin-mismatch")).color(theme::ERROR));
        }

        let mut is_cancelled = false;
        let mut is_removed = false;
        dialog::buttons(ui, |ui| {
            is_submitted |= Button::new(t!("save")).primary().enabled(is_valid).clicked(ui);
            is_cancelled = Button::new(t!("cancel")).clicked(ui);
            if pin.is_set() {
                is_removed = Button::new(t!("pin-remove")).clicked(ui);
            }
        });

        if is_removed {
            let outcome = pin.clear();
            report(ui.ctx(), outcome, t!("pin-removed"));
            return DialogState::Closed;
        }
        if is_submitted && is_valid {
            let outcome = pin.set(&self.new);
            report(ui.ctx(), outcome, t!("pin-saved"));
            return DialogState::Closed;
        }
        DialogState::Open.or_closed_if(is_cancelled)
    }
}

/// Returns whether Enter was pressed in the field. In either field, that leaves the keyboard in the second one.
fn show_field(ui: &mut Ui, digits: &mut String, key: &'static str) -> bool {
    let label = t!(key);
    let field = input::large_single_line(digits, Id::unique(key), &label).password(true).char_limit(Pin::MAX_DIGITS);
    let response = ui.add(field).accessible_name(label);
    let pressed_enter = input::submitted(ui, &response);
    if pressed_enter {
        ui.memory_mut(|memory| memory.request_focus(Id::unique(REPEAT_FIELD)));
    }
    input::focus_by_default(ui, &response);
    pressed_enter
}

fn report(ctx: &Context, outcome: io::Result<()>, success_text: String) {
    match outcome {
        Ok(()) => notices::toast(ctx, success_text),
        Err(error) => notices::report_failure(ctx, t!("pin-failed"), &Message::from(error)),
    }
}
