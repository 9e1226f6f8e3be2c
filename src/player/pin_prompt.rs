//! Asks for the teacher's PIN before something that students should not do.

use egui::{Context, Id};

use crate::base::t;
use crate::store::pin::Pin;
use crate::ui::dialogs::dialog;
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

pub struct PinPrompt<T> {
    waiting: Option<T>,
    typed: String,
    refused: bool,
}

impl<T> Default for PinPrompt<T> {
    fn default() -> Self {
        Self { waiting: None, typed: String::new(), refused: false }
    }
}

impl<T> PinPrompt<T> {
    pub fn request(&mut self, action: T) {
        *self = Self { waiting: Some(action), ..Self::default() };
    }

    /// Gives back the action once it is allowed, which is at once if there is no PIN.
    pub fn show(&mut self, ctx: &Context, pin: &Pin) -> Option<T> {
        if self.waiting.is_none() || !pin.is_set() {
            return self.waiting.take();
        }
        let (mut sent, mut cancelled) = (false, false);
        let open = dialog::show(ctx, &t!("pin-title"), 380.0, |ui| {
            let edit = input::large(&mut self.typed, Id::unique("pin"), &t!("pin")).password(true).char_limit(8);
            let response = ui.add(edit).accessible_name(t!("pin"));
            sent = input::entered(ui, &response);
            input::keep_focus(ui, &response);
            if self.refused {
                ui.label(theme::note(t!("pin-wrong")).color(theme::ERROR));
            }
            dialog::buttons(ui, |ui| {
                sent |= Button::new(t!("enter")).primary().clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        })
        .is_open();
        if cancelled || !open {
            self.waiting = None;
        } else if sent {
            self.refused = !pin.accepts(std::mem::take(&mut self.typed).trim());
            return self.waiting.take_if(|_| !self.refused);
        }
        None
    }
}
