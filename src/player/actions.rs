//! What the player's screens can ask for, and how each thing is done.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, ViewportCommand};

use super::hand_in::HandIn;
use super::installer::InstallSource;
use super::profile_form::ProfileForm;
use super::team_game::Setup;
use super::{Player, Screen, Services, Who, settings};
use crate::base::{Id, Job, t};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::pack::{Bundle, open};
use crate::report::gather;
use crate::store::Profile;
use crate::store::library::OpenedPack;
use crate::ui::dialogs::notices;
use crate::ui::waker;

/// What a screen asks for.
pub enum Action {
    Choose(Who),
    NewProfile,
    OpenPack(Id),
    ShowPack(Arc<OpenedPack>),
    Play(Arc<OpenedPack>, usize),
    Back,
    ToggleMute,
    Settings,
    Credits,
    EditProfile(Profile),
    ChangePin,
    PickPacks,
    AddPacks(Vec<PathBuf>),
    RemovePack(Arc<OpenedPack>),
    Edit(Option<Arc<OpenedPack>>),
    EditFile(PathBuf),
    HandIn(Id),
    Teams(Arc<OpenedPack>),
    /// With result files to read.
    Class(Vec<PathBuf>),
    CloseWindow,
}

/// A way from the player to the teacher's screens.
pub enum TeacherRoute {
    Editor(ToEdit),
    Class(Vec<PathBuf>),
}

/// What the editor should open with.
pub enum ToEdit {
    Nothing,
    File(PathBuf),
    OpenedPack(Arc<OpenedPack>),
    Made(Box<Bundle>),
}

impl Action {
    pub(super) fn needs_pin(&self) -> bool {
        use Action::*;
        matches!(
            self,
            EditProfile(_) | ChangePin | PickPacks | AddPacks(_) | RemovePack(_) | Edit(_) | EditFile(_) | Class(_)
        )
    }
}

impl Player {
    pub(super) fn perform(&mut self, ctx: &Context, action: Action, services: &mut Services) -> Option<TeacherRoute> {
        match action {
            Action::PickPacks | Action::AddPacks(_) | Action::Edit(_) | Action::EditFile(_) | Action::Class(_)
                if services.player_only =>
            {
                notices::inform(ctx, t!("stick-only-plays"))
            }
            Action::Edit(_) | Action::EditFile(_) | Action::Class(_) if self.intake.is_busy() => {
                self.leaving = Some(action)
            }
            Action::CloseWindow => ctx.send_viewport_cmd(ViewportCommand::Close),
            Action::Choose(who) => {
                if let Who::Student(id) = &who {
                    self.loading = Some(services.store.standings(id, &waker(ctx)));
                }
                (self.who, self.screen) = (Some(who), Screen::Library);
            }
            Action::NewProfile => self.form = Some(ProfileForm::new(&services.store)),
            Action::EditProfile(profile) => (self.form, self.settings) = (Some(ProfileForm::edit(profile)), None),
            Action::OpenPack(id) => {
                let entry = Arc::clone(services.library.find(&id)?);
                if let Some(shelved) = entry.resident() {
                    return self.perform(ctx, Action::ShowPack(Arc::clone(shelved)), services);
                }
                let title = entry.title();
                self.opening =
                    Some((Job::spawn(&waker(ctx), move |_| entry.open().map_err(|problem| problem.message)), title));
            }
            Action::ShowPack(shelved) => (self.screen, self.upcoming) = (Screen::Pack(shelved), None),
            Action::Play(shelved, index) => {
                self.upcoming = Some((shelved, index));
                if self.who.is_none() {
                    self.screen = Screen::default();
                }
            }
            Action::Back if self.who.is_some() && matches!(self.screen, Screen::Pack(_)) => {
                self.screen = Screen::Library
            }
            Action::Back => self.sign_out(),
            Action::ToggleMute => services.toggle_mute(ctx),
            Action::Settings => self.settings = Some(settings::Page::Main),
            Action::Credits => self.settings = Some(settings::Page::Credits),
            Action::ChangePin => self.settings = Some(settings::Page::Pin(Default::default())),
            Action::PickPacks => {
                self.picker = Some(FilePicker::open(ctx, t!("add-pack"), Want::Files, open::EXTENSIONS))
            }
            Action::AddPacks(paths) if paths.iter().all(|path| gather::is_results(path)) => {
                return self.perform(ctx, Action::Class(paths), services);
            }
            Action::AddPacks(paths) => self.intake.add(paths.into_iter().map(InstallSource::File)),
            Action::RemovePack(shelved) => self.removing = Some(shelved),
            Action::Edit(shelved) => {
                return Some(TeacherRoute::Editor(shelved.map_or(ToEdit::Nothing, ToEdit::OpenedPack)));
            }
            Action::EditFile(path) => return Some(TeacherRoute::Editor(ToEdit::File(path))),
            Action::HandIn(pack) => self.hand_in = HandIn::begin(ctx, services, (self.student(services)?.id, pack)),
            Action::Teams(shelved) => {
                self.teams = Some((Setup::new(shelved, self.teams.take().map(|(last, _)| last)), true))
            }
            Action::Class(paths) => {
                // The teacher may merge, bring or delete whoever is signed in.
                self.sign_out();
                services.speaker.hush();
                return Some(TeacherRoute::Class(paths));
            }
        }
        None
    }
}
