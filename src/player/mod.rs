//! What students see: choosing a profile, the library, a pack, and its games.

mod gate;
mod header;
pub mod host;
pub mod intake;
mod pack_page;
mod profile_form;
mod profiles;
mod services;
mod session;
mod settings;
mod shelves;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::base::{Id, t};
use crate::media::Job;
use crate::pack::open;
use crate::store::Profile;
use crate::store::library::Shelved;
use crate::store::records::Standings;
use crate::ui::dialog::{self, Answer};
use crate::ui::picker::{Picker, Want};
use crate::ui::{Tone, notices, waker};
use gate::Gate;
use intake::{Intake, Source};
use profile_form::{Outcome, ProfileForm};
pub use services::Services;
use session::Session;

#[derive(Clone, PartialEq)]
pub enum Who {
    Guest,
    Student(Id),
}

/// What a screen asks for.
pub enum Action {
    Choose(Who),
    NewProfile,
    OpenPack(Id),
    Play(Arc<Shelved>, usize),
    Back,
    ToggleMute,
    Settings,
    Credits,
    EditProfile(Profile),
    ChangePin,
    PickPacks,
    AddPacks(Vec<PathBuf>),
    RemovePack(Arc<Shelved>),
    Edit(Option<Arc<Shelved>>),
    EditFile(PathBuf),
}

/// What the editor should open with.
pub enum ToEdit {
    Nothing,
    File(PathBuf),
    Shelved(Arc<Shelved>),
}

enum Screen {
    Profiles(profiles::Profiles),
    Library,
    Pack(Id),
    Playing(Box<Session>),
}

#[derive(Default)]
pub struct Player {
    screen: Screen,
    who: Option<Who>,
    standings: Standings,
    loading: Option<Job<Standings>>,
    /// An activity to start once it is known who plays, and how they stand.
    upcoming: Option<(Arc<Shelved>, usize)>,
    shelves: shelves::Shelves,
    gate: Gate<Action>,
    intake: Intake,
    picker: Option<Picker>,
    form: Option<ProfileForm>,
    settings: Option<settings::Page>,
    removing: Option<Arc<Shelved>>,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Profiles(profiles::Profiles::default())
    }
}

impl Action {
    fn needs_pin(&self) -> bool {
        use Action::*;
        matches!(self, EditProfile(_) | ChangePin | PickPacks | AddPacks(_) | RemovePack(_) | Edit(_) | EditFile(_))
    }
}

impl Player {
    /// Does `action` after asking for the PIN, if there is one.
    pub fn request(&mut self, action: Action) {
        self.gate.request(action);
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> Option<ToEdit> {
        let ctx = &ui.ctx().clone();
        self.load(ctx, services);
        let on_screen = self.screen(ui, services);
        let in_dialog = self.dialogs(ctx, services);
        let action = on_screen.or(in_dialog).or((!dropped.is_empty()).then_some(Action::AddPacks(dropped)));
        let action = match action {
            Some(action) if action.needs_pin() => {
                self.gate.request(action);
                None
            }
            other => other,
        };
        let action = action.or(self.gate.show(ctx, &services.pin))?;
        ctx.request_repaint();
        self.perform(ctx, action, services)
    }

    fn student(&self, services: &Services) -> Option<Profile> {
        services.store.profiles().iter().find(|profile| self.who == Some(Who::Student(profile.id.clone()))).cloned()
    }

    fn load(&mut self, ctx: &Context, services: &mut Services) {
        match Job::finished(&mut self.loading) {
            Some(Ok(standings)) => self.standings = standings,
            Some(Err(cause)) => notices::failure(ctx, t!("database-trouble"), &cause),
            None => {}
        }
        if let Some((shelved, index)) = self.upcoming.take_if(|_| self.who.is_some() && self.loading.is_none()) {
            let session = Session::start(shelved, index, self.student(services), &[], &mut self.standings, services);
            self.screen = Screen::Playing(Box::new(session));
        }
    }

    fn screen(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Action> {
        let student = self.student(services);
        match &mut self.screen {
            Screen::Profiles(profiles) => profiles.show(ui, services),
            Screen::Library => self.shelves.show(ui, services, student.as_ref(), &self.standings),
            Screen::Pack(id) => match services.library.find(id) {
                Some(shelved) => pack_page::show(ui, services, shelved, &self.standings),
                None => Some(Action::Back),
            },
            Screen::Playing(session) => (!session.show(ui, &mut self.standings, services))
                .then(|| Action::OpenPack(session.shelved.pack().id.clone())),
        }
    }

    fn dialogs(&mut self, ctx: &Context, services: &mut Services) -> Option<Action> {
        self.intake.add(Picker::finished(ctx, &mut self.picker).into_iter().flatten().map(Source::File));
        let added = self.intake.show(ctx, services).filter(|_| !matches!(self.screen, Screen::Playing(_)));
        let student = self.student(services);
        let mut action = settings::show(ctx, &mut self.settings, services, student.as_ref());
        if let Some(outcome) = self.form.as_mut().and_then(|form| form.show(ctx, &mut services.store)) {
            self.form = None;
            match outcome {
                Outcome::Saved(id) if self.who.is_none() => action = Some(Action::Choose(Who::Student(id))),
                _ if student.is_some() && self.student(services).is_none() => self.sign_out(),
                _ => {}
            }
        }
        if let Some(shelved) = self.removing.take() {
            let title = t!("remove-pack-title", title = shelved.pack().shown_title());
            match dialog::ask(ctx, &title, &t!("remove-pack-detail"), &[((), t!("remove"), Tone::RED)]) {
                Answer::Waiting => self.removing = Some(shelved),
                Answer::Chose(()) => services.remove_pack(ctx, shelved),
                Answer::Cancelled => {}
            }
        }
        action.or(added.map(Action::OpenPack))
    }

    fn sign_out(&mut self) {
        (self.screen, self.who, self.loading) = (Screen::default(), None, None);
        (self.standings, self.shelves) = Default::default();
    }

    fn perform(&mut self, ctx: &Context, action: Action, services: &mut Services) -> Option<ToEdit> {
        match action {
            Action::Choose(who) => {
                if let Who::Student(id) = &who {
                    self.loading = Some(services.store.standings(id, &waker(ctx)));
                }
                (self.who, self.screen) = (Some(who), Screen::Library);
            }
            Action::NewProfile => self.form = Some(ProfileForm::new(&services.store)),
            Action::EditProfile(profile) => (self.form, self.settings) = (Some(ProfileForm::edit(profile)), None),
            Action::OpenPack(id) => (self.screen, self.upcoming) = (Screen::Pack(id), None),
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
            Action::PickPacks => self.picker = Some(Picker::open(ctx, t!("add-pack"), Want::Files, open::EXTENSIONS)),
            Action::AddPacks(paths) => self.intake.add(paths.into_iter().map(Source::File)),
            Action::RemovePack(shelved) => self.removing = Some(shelved),
            Action::Edit(shelved) => return Some(shelved.map_or(ToEdit::Nothing, ToEdit::Shelved)),
            Action::EditFile(path) => return Some(ToEdit::File(path)),
        }
        None
    }
}
