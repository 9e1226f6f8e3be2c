//! The player's dialogs, of which one is open at a time.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::actions::PlayerAction;
use super::backup_dialog::BackupDialog;
use super::hand_in::HandIn;
use super::services::Services;
use super::settings_dialog::SettingsPage;
use super::team_setup::TeamSetup;
use super::visible_packs;
use crate::base::{Id, t};
use crate::classwork::profile_form::{ProfileChange, ProfileForm};
use crate::desktop::file_picker::FilePicker;
use crate::model::Profile;
use crate::store::library::OpenedPack;
use crate::ui::Tone;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};

pub enum Dialog {
    PackPicker(FilePicker),
    Profile(ProfileForm),
    Settings(SettingsPage),
    RemovePack(Arc<OpenedPack>),
    HandIn(HandIn),
    VisiblePacks,
    Backup(BackupDialog),
    TeamSetup(Box<TeamSetup>),
}

/// What came of showing a dialog for one frame.
pub enum DialogEvent {
    StillOpen,
    /// The dialog asks for an action. It stays open, because the PIN may have to be asked for over it.
    Requested(PlayerAction),
    /// The dialog is done, and leaves nothing for the player to do.
    Closed,
    /// There are no paths if the picker was cancelled.
    PacksPicked(Vec<PathBuf>),
    ProfileSaved(Id),
    ProfileDeleted,
    TeamsChosen(Box<TeamSetup>),
}

impl DialogEvent {
    pub fn closes_dialog(&self) -> bool {
        !matches!(self, Self::StillOpen | Self::Requested(_))
    }
}

impl From<DialogState> for DialogEvent {
    fn from(state: DialogState) -> Self {
        if state.is_open() { Self::StillOpen } else { Self::Closed }
    }
}

impl Dialog {
    pub fn show(&mut self, ctx: &Context, services: &mut Services, student: Option<&Profile>) -> DialogEvent {
        let outcome = match self {
            Self::PackPicker(picker) => picker.show(ctx).map(DialogEvent::PacksPicked),
            Self::Profile(form) => form.show(ctx, services.store.profiles()).map(|change| match change {
                ProfileChange::Saved(profile) => {
                    let id = profile.id.clone();
                    services.store.save_profile(profile);
                    DialogEvent::ProfileSaved(id)
                }
                ProfileChange::Deleted(id) => {
                    services.store.delete_profile(&id);
                    DialogEvent::ProfileDeleted
                }
            }),
            Self::Settings(page) => page.show(ctx, services, student).map(DialogEvent::Requested),
            Self::RemovePack(opened) => return confirm_removal(ctx, services, opened),
            Self::HandIn(hand_in) => return hand_in.show(ctx, services).into(),
            Self::VisiblePacks => return visible_packs::show(ctx, services).into(),
            Self::Backup(backup) => return backup.show(ctx, services).into(),
            Self::TeamSetup(setup) => setup.show(ctx).map(|()| DialogEvent::TeamsChosen(setup.clone())),
        };
        match outcome {
            DialogOutcome::Waiting => DialogEvent::StillOpen,
            DialogOutcome::Cancelled => DialogEvent::Closed,
            DialogOutcome::Chose(event) => event,
        }
    }
}

fn confirm_removal(ctx: &Context, services: &mut Services, opened: &OpenedPack) -> DialogEvent {
    let title = t!("remove-pack-title", title = opened.pack().shown_title());
    match dialog::ask(ctx, &title, &t!("remove-pack-detail"), &[((), t!("remove"), Tone::RED)]) {
        DialogOutcome::Waiting => DialogEvent::StillOpen,
        DialogOutcome::Cancelled => DialogEvent::Closed,
        DialogOutcome::Chose(()) => {
            services.remove_pack(ctx, opened);
            DialogEvent::Closed
        }
    }
}
