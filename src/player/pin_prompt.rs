//! Asks for the teacher's PIN before something that students should not do.

use egui::{Context, Id, Ui};

use super::actions::PlayerAction;
use crate::base::t;
use crate::store::pin::Pin;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

/// An action that is held back until the PIN has been typed.
pub struct PinPrompt {
    action: PlayerAction,
    typed: String,
    last_try_was_wrong: bool,
}

impl PinPrompt {
    pub fn new(action: PlayerAction) -> Self {
        Self { action, typed: String::new(), last_try_was_wrong: false }
    }

    pub fn into_action(self) -> PlayerAction {
        self.action
    }

    /// Returns `Chose` once the action is allowed. If there is no PIN that is at once, and nothing is shown.
    pub fn show(&mut self, ctx: &Context, pin: &Pin) -> DialogOutcome<()> {
        if !pin.is_set() {
            return DialogOutcome::Chose(());
        }
        let mut is_submitted = false;
        let mut is_cancelled = false;
        let state = dialog::show(ctx, &t!("pin-title"), 380.0, |ui| {
            is_submitted = self.show_field(ui);
            dialog::buttons(ui, |ui| {
                is_submitted |= Button::new(t!("enter")).primary().clicked(ui);
                is_cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });
        if state.or_closed_if(is_cancelled).is_closed() {
            return DialogOutcome::Cancelled;
        }
        if !is_submitted {
            return DialogOutcome::Waiting;
        }
        if pin.accepts(self.typed.trim()) {
            return DialogOutcome::Chose(());
        }
        self.typed.clear();
        self.last_try_was_wrong = true;
        DialogOutcome::Waiting
    }

    /// Returns whether Enter was pressed in the field.
    fn show_field(&mut self, ui: &mut Ui) -> bool {
        let label = t!("pin");
        let field = input::large_single_line(&mut self.typed, Id::unique("pin"), &label)
            .password(true)
            .char_limit(Pin::MAX_DIGITS);
        let response = ui.add(field).accessible_name(label);
        let pressed_enter = input::submitted(ui, &response);
        input::focus_by_default(ui, &response);
        if self.last_try_was_wrong {
            ui.label(theme::note(t!("pin-wrong")).color(theme::ERROR));
        }
        pressed_enter
    }
}
