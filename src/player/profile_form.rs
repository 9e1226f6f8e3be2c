//! Makes, changes or deletes a student's profile.

use egui::{Context, Ui};

use crate::base::{Id, t, text};
use crate::store::{Profile, Store};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, Glyph, Tile};

pub struct ProfileForm {
    profile: Profile,
    is_new: bool,
    deleting: bool,
}

pub enum Outcome {
    Saved(Id),
    Closed,
}

impl ProfileForm {
    pub fn new(store: &Store) -> Self {
        Self { profile: Profile::among(store.profiles(), String::new()), is_new: true, deleting: false }
    }

    pub fn edit(profile: Profile) -> Self {
        Self { profile, is_new: false, deleting: false }
    }

    pub fn show(&mut self, ctx: &Context, store: &mut Store) -> Option<Outcome> {
        if self.deleting {
            let title = t!("delete-student-title", name = &self.profile.name);
            match dialog::ask(ctx, &title, &t!("delete-student-detail"), &[((), t!("delete"), Tone::RED)]) {
                DialogOutcome::Chose(()) => store.delete_profile(&self.profile.id),
                DialogOutcome::Cancelled => self.deleting = false,
                DialogOutcome::Waiting => return None,
            }
            return self.deleting.then_some(Outcome::Closed);
        }
        let (mut saved, mut cancelled) = (false, false);
        let open = dialog::show(ctx, &t!(if self.is_new { "new-student" } else { "edit-student" }), 670.0, |ui| {
            let edit = input::large(&mut self.profile.name, egui::Id::unique("student"), &t!("student-name"));
            let response = ui.add(edit.char_limit(Profile::LONGEST_NAME)).accessible_name(t!("student-name"));
            saved = input::entered(ui, &response);
            input::keep_focus(ui, &response);
            let name = text::fold(&self.profile.name);
            let is_twin = |other: &Profile| other.id != self.profile.id && text::fold(&other.name) == name;
            if store.profiles().iter().any(is_twin) {
                ui.label(theme::note(t!("student-name-taken")).color(theme::WARNING));
            }
            egui::ScrollArea::vertical().max_height(dialog::room(ctx, 250.0)).show(ui, |ui| self.avatars(ui));
            input::switch(ui, &mut self.profile.untimed, &t!("student-untimed"));
            dialog::buttons(ui, |ui| {
                saved |= Button::new(t!("save")).primary().enabled(!name.is_empty()).clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
                self.deleting = !self.is_new && Button::icon(Glyph::Trash, t!("delete-student")).clicked(ui);
            });
        })
        .is_open();
        if saved && !self.profile.name.trim().is_empty() {
            store.save_profile(Profile { name: self.profile.name.trim().to_owned(), ..self.profile.clone() });
            return Some(Outcome::Saved(self.profile.id.clone()));
        }
        (cancelled || !open).then_some(Outcome::Closed)
    }

    fn avatars(&mut self, ui: &mut Ui) {
        // Whole rows reach from side to side.
        let (width, gap) = (ui.available_width() - 1.0, ui.spacing().item_spacing.x);
        let side = ((width + gap) / ((width + gap) / (54.0 + gap)).floor().max(1.0) - gap).floor();
        ui.horizontal_wrapped(|ui| {
            for avatar in Profile::AVATARS {
                let (id, rect) = ui.allocate_space(egui::Vec2::splat(side));
                let chosen = self.profile.avatar == avatar;
                let tone = if chosen { Tone::AMBER } else { Tone::PAPER };
                let (response, top) = Tile::new(id, avatar, tone).selected(chosen).show(ui, rect);
                Art::Emoji(avatar).paint(ui, top.shrink(2.0));
                if response.clicked() {
                    avatar.clone_into(&mut self.profile.avatar);
                }
            }
        });
    }
}
