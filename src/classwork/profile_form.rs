//! Makes, changes or deletes a student's profile.

use egui::{Context, ScrollArea, Ui, Vec2};

use crate::base::{Id, t, text};
use crate::model::Profile;

use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, Glyph, Tile};

const DIALOG_WIDTH: f32 = 670.0;
/// The height that the dialog needs for everything but the avatars.
const HEIGHT_WITHOUT_AVATARS: f32 = 250.0;
const MIN_AVATAR_SIDE: f32 = 54.0;

/// The dialog that edits a copy of a profile, and gives it back on Save.
pub struct ProfileForm {
    profile: Profile,
    is_new: bool,
    is_confirming_deletion: bool,
}

/// What is to be done to the stored profiles.
pub enum ProfileChange {
    Saved(Profile),
    Deleted(Id),
}

impl ProfileForm {
    pub fn for_new(others: &[Profile]) -> Self {
        let profile = Profile::with_least_used_avatar(others, String::new());
        Self { profile, is_new: true, is_confirming_deletion: false }
    }

    pub fn editing(profile: Profile) -> Self {
        Self { profile, is_new: false, is_confirming_deletion: false }
    }

    pub fn show(&mut self, ctx: &Context, stored: &[Profile]) -> DialogOutcome<ProfileChange> {
        if self.is_confirming_deletion { self.confirm_deletion(ctx) } else { self.show_form(ctx, stored) }
    }

    fn confirm_deletion(&mut self, ctx: &Context) -> DialogOutcome<ProfileChange> {
        let title = t!("delete-student-title", name = &self.profile.name);
        match dialog::ask(ctx, &title, &t!("delete-student-detail"), &[((), t!("delete"), Tone::RED)]) {
            DialogOutcome::Chose(()) => return DialogOutcome::Chose(ProfileChange::Deleted(self.profile.id.clone())),
            DialogOutcome::Cancelled => self.is_confirming_deletion = false,
            DialogOutcome::Waiting => {}
        }
        DialogOutcome::Waiting
    }

    fn show_form(&mut self, ctx: &Context, stored: &[Profile]) -> DialogOutcome<ProfileChange> {
        let title = if self.is_new { t!("new-student") } else { t!("edit-student") };
        let mut is_submitted = false;
        let mut is_cancelled = false;
        let state = dialog::show(ctx, &title, DIALOG_WIDTH, |ui| {
            is_submitted = self.show_name_field(ui, stored);
            let avatars_height = dialog::list_height(ctx, HEIGHT_WITHOUT_AVATARS);
            ScrollArea::vertical().max_height(avatars_height).show(ui, |ui| self.show_avatars(ui));
            input::switch(ui, &mut self.profile.untimed, &t!("student-untimed"));
            dialog::buttons(ui, |ui| {
                let has_name = !text::fold(&self.profile.name).is_empty();
                is_submitted |= Button::new(t!("save")).primary().enabled(has_name).clicked(ui);
                is_cancelled = Button::new(t!("cancel")).clicked(ui);
                if !self.is_new {
                    self.is_confirming_deletion = Button::icon(Glyph::Trash, t!("delete-student")).clicked(ui);
                }
            });
        });

        let name = self.profile.name.trim();
        if is_submitted && !name.is_empty() {
            return DialogOutcome::Chose(ProfileChange::Saved(Profile {
                name: name.to_owned(),
                ..self.profile.clone()
            }));
        }
        if state.or_closed_if(is_cancelled).is_closed() { DialogOutcome::Cancelled } else { DialogOutcome::Waiting }
    }

    /// Returns whether Enter was pressed in the field.
    fn show_name_field(&mut self, ui: &mut Ui, stored_profiles: &[Profile]) -> bool {
        let label = t!("student-name");
        let field = input::large_single_line(&mut self.profile.name, egui::Id::unique("student"), &label);
        let response = ui.add(field.char_limit(Profile::MAX_NAME_CHARS)).accessible_name(label);
        let pressed_enter = input::submitted(ui, &response);
        input::focus_by_default(ui, &response);
        if self.is_name_taken(stored_profiles) {
            ui.label(theme::note(t!("student-name-taken")).color(theme::WARNING));
        }
        pressed_enter
    }

    fn is_name_taken(&self, stored_profiles: &[Profile]) -> bool {
        let name = text::fold(&self.profile.name);
        stored_profiles.iter().any(|other| other.id != self.profile.id && text::fold(&other.name) == name)
    }

    fn show_avatars(&mut self, ui: &mut Ui) {
        let side = avatar_side(ui);
        ui.horizontal_wrapped(|ui| {
            for avatar in Profile::AVATARS {
                let (id, rect) = ui.allocate_space(Vec2::splat(side));
                let is_chosen = self.profile.avatar == avatar;
                let tone = if is_chosen { Tone::AMBER } else { Tone::PAPER };
                let (response, surface) = Tile::new(id, avatar, tone).selected(is_chosen).show(ui, rect);
                Art::Emoji(avatar).paint(ui, surface.shrink(2.0));
                if response.clicked() {
                    self.profile.avatar = avatar.to_owned();
                }
            }
        });
    }
}

/// The size at which a full row of avatars reaches from one side of the dialog to the other.
fn avatar_side(ui: &Ui) -> f32 {
    let width = ui.available_width() - 1.0;
    let gap = ui.spacing().item_spacing.x;
    let columns = ((width + gap) / (MIN_AVATAR_SIDE + gap)).floor().max(1.0);
    ((width + gap) / columns - gap).floor()
}
