//! The dialog that lists the errors which stop an export. Pressing one goes to its field.

use egui::Context;

use crate::base::{Problem, t};
use crate::editor::command::Command;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::{Button, Tone};

const DIALOG_WIDTH: f32 = 640.0;
/// The height of everything in the dialog but the list.
const CONTROLS_HEIGHT: f32 = 120.0;
const MAX_ERRORS_SHOWN: usize = 30;

pub fn show(ctx: &Context, errors: &[Problem], commands: &mut Vec<Command>) -> DialogState {
    let mut is_done = false;
    let state = dialog::show(ctx, &t!("export-has-errors"), DIALOG_WIDTH, |ui| {
        ui.label(t!("export-has-errors-detail", count = errors.len()));
        egui::ScrollArea::vertical().max_height(dialog::list_height(ctx, CONTROLS_HEIGHT)).show(ui, |ui| {
            for error in errors.iter().take(MAX_ERRORS_SHOWN) {
                let response =
                    dialog::option_button(ui, &error.place.to_string(), &error.message.to_string(), Tone::WRONG);
                if response.clicked() {
                    commands.push(Command::ShowField(error.place.path.clone()));
                    is_done = true;
                }
            }
        });
        dialog::buttons(ui, |ui| is_done |= Button::new(t!("close")).clicked(ui));
    });
    state.or_closed_if(is_done)
}
