//! The dialog in which a teacher chooses the packs that students see.

use egui::{Context, ScrollArea, Ui};

use super::services::Services;
use crate::base::t;
use crate::store::school::School;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

const DIALOG_WIDTH: f32 = 600.0;
/// The height of everything in the dialog but the list.
const CONTROLS_HEIGHT: f32 = 200.0;

pub fn show(ctx: &Context, services: &mut Services) -> DialogState {
    let mut is_done = false;
    let state = dialog::show(ctx, &t!("visible-packs"), DIALOG_WIDTH, |ui| {
        ui.label(theme::note(t!("visible-packs-detail")));
        let mut school = services.store.school().clone();
        ui.horizontal_wrapped(|ui| show_shortcuts(ui, &mut school, services));
        show_switches(ui, &mut school, services);
        services.store.change_school(|stored| *stored = school);
        dialog::buttons(ui, |ui| is_done = Button::new(t!("close")).primary().clicked(ui));
    });
    state.or_closed_if(is_done)
}

fn show_shortcuts(ui: &mut Ui, school: &mut School, services: &Services) {
    let packs = services.library.packs().iter();
    if Button::new(t!("visible-all")).small().clicked(ui) {
        school.hidden_packs.clear();
    }
    if Button::new(t!("visible-not-built-in")).small().clicked(ui) {
        school
            .hidden_packs
            .extend(packs.clone().filter(|entry| entry.file().is_none()).map(|entry| entry.summary.id.clone()));
    }
    if Button::new(t!("visible-none")).small().clicked(ui) {
        school.hidden_packs.extend(packs.map(|entry| entry.summary.id.clone()));
    }
}

fn show_switches(ui: &mut Ui, school: &mut School, services: &Services) {
    let packs = services.library.packs();
    let scroll_area = ScrollArea::vertical().max_height(dialog::list_height(ui.ctx(), CONTROLS_HEIGHT));
    scroll_area.show_rows(ui, theme::CONTROL_HEIGHT, packs.len(), |ui, visible_rows| {
        for entry in &packs[visible_rows] {
            let id = &entry.summary.id;
            let mut is_visible = !school.hidden_packs.contains(id);
            if !input::switch(ui, &mut is_visible, &entry.title()).changed() {
                continue;
            }
            if is_visible {
                school.hidden_packs.remove(id);
            } else {
                school.hidden_packs.insert(id.clone());
            }
        }
    });
}
