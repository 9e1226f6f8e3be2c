//! The dialog in which a teacher makes groups, and says who is in each.

use egui::{Context, Id, ScrollArea, Ui, vec2};

use crate::base::t;
use crate::report::Class;
use crate::store::Store;
use crate::store::school::{Group, MAX_GROUP_NAME_CHARS, School};
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::theme::{self, CONTROL_HEIGHT};
use crate::ui::widgets::input;
use crate::ui::{Button, ButtonRow, Glyph};

const DIALOG_WIDTH: f32 = 560.0;
/// The height of everything in the dialog but the list of students.
const CONTROLS_HEIGHT: f32 = 240.0;

#[derive(Default)]
pub struct GroupsDialog {
    /// The index of the group whose members are shown.
    chosen: usize,
    typed_name: String,
}

impl GroupsDialog {
    /// Each change is stored as it is made.
    pub fn show(&mut self, ctx: &Context, class: &Class, store: &mut Store) -> DialogState {
        let mut is_done = false;
        let mut school = store.school().clone();
        let state = dialog::show(ctx, &t!("groups"), DIALOG_WIDTH, |ui| {
            self.show_name_row(ui, &mut school);
            input::choice(ui, &mut self.chosen, school.groups.iter().map(|group| group.name.clone()).enumerate());
            match school.groups.get_mut(self.chosen) {
                Some(group) => show_members(ui, group, class),
                None => {
                    ui.label(theme::note(t!("groups-none")));
                }
            }
            dialog::buttons(ui, |ui| {
                is_done = Button::new(t!("close")).primary().clicked(ui);
                if self.chosen < school.groups.len() && Button::new(t!("group-remove")).glyph(Glyph::Trash).clicked(ui)
                {
                    school.groups.remove(self.chosen);
                    self.chosen = 0;
                }
            });
        });
        store.change_school(|stored| *stored = school);
        state.or_closed_if(is_done)
    }

    fn show_name_row(&mut self, ui: &mut Ui, school: &mut School) {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
        let has_name = !self.typed_name.trim().is_empty();
        let add = Button::new(t!("group-add")).glyph(Glyph::Plus).small().enabled(has_name);
        let rename = Button::icon(Glyph::Pencil, t!("group-rename"))
            .small()
            .enabled(has_name && self.chosen < school.groups.len());
        let buttons = ButtonRow::new(ui, &mut row, [(add, false), (rename, true)]);
        let field = input::single_line(&mut self.typed_name, Id::unique("group"), &t!("group-name-hint"));
        let response = ui.place(row, field.char_limit(MAX_GROUP_NAME_CHARS)).accessible_name(t!("group-name"));
        let is_submitted = input::submitted(ui, &response) && has_name;
        input::focus_by_default(ui, &response);
        let Some(is_renaming) = buttons.show(ui).or(is_submitted.then_some(false)) else { return };
        let members = if is_renaming { school.groups.remove(self.chosen).members } else { Default::default() };
        let group = school.group_mut(&std::mem::take(&mut self.typed_name));
        group.members.extend(members);
        let name = group.name.clone();
        self.chosen = school.groups.iter().position(|group| group.name == name).unwrap_or(0);
    }
}

fn show_members(ui: &mut Ui, group: &mut Group, class: &Class) {
    let scroll_area = ScrollArea::vertical().max_height(dialog::list_height(ui.ctx(), CONTROLS_HEIGHT));
    scroll_area.show_rows(ui, CONTROL_HEIGHT, class.students.len(), |ui, visible_rows| {
        for student in &class.students[visible_rows] {
            let ids = student.ids();
            let mut is_member = ids.iter().any(|id| group.members.contains(id));
            if !input::switch(ui, &mut is_member, &student.label).changed() {
                continue;
            }
            if is_member {
                group.members.extend(ids);
            } else {
                group.members.retain(|id| !ids.contains(id));
            }
        }
    });
}
