//! What students see: choosing a profile, the library, a pack, and its games.

mod gate;
mod hand_in;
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
mod team_game;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::base::{Id, t};
use crate::media::Job;
use crate::pack::{Bundle, open};
use crate::report::gather;
use crate::store::Profile;
use crate::store::library::Shelved;
use crate::store::records::Standings;
use crate::ui::dialog::{self, Answer};
use crate::ui::picker::{Picker, Want};
use crate::ui::{Tone, notices, waker};
use gate::Gate;
use hand_in::HandIn;
use intake::{Intake, Source};
use profile_form::{Outcome, ProfileForm};
pub use services::Services;
use session::Session;
use team_game::{Setup, TeamGame};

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
    ShowPack(Arc<Shelved>),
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
    HandIn(Id),
    Teams(Arc<Shelved>),
    /// With result files to read.
    Class(Vec<PathBuf>),
}

/// A way from the player to the teacher's screens.
pub enum Door {
    Editor(ToEdit),
    Class(Vec<PathBuf>),
}

/// What the editor should open with.
pub enum ToEdit {
    Nothing,
    File(PathBuf),
    Shelved(Arc<Shelved>),
    Made(Box<Bundle>),
}

enum Screen {
    Profiles(profiles::Profiles),
    Library,
    Pack(Arc<Shelved>),
    Playing(Box<Session>),
    Teams(Box<TeamGame>),
}

#[derive(Default)]
pub struct Player {
    screen: Screen,
    who: Option<Who>,
    standings: Standings,
    loading: Option<Job<Standings>>,
    /// With the pack's title.
    opening: Option<(Job<Arc<Shelved>>, String)>,
    /// An activity to start once it is known who plays, and how they stand.
    upcoming: Option<(Arc<Shelved>, usize)>,
    shelves: shelves::Shelves,
    gate: Gate<Action>,
    intake: Intake,
    picker: Option<Picker>,
    form: Option<ProfileForm>,
    settings: Option<settings::Page>,
    removing: Option<Arc<Shelved>>,
    hand_in: HandIn,
    /// The last teams, and whether their dialog is open.
    teams: Option<(Setup, bool)>,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Profiles(profiles::Profiles::default())
    }
}

impl Action {
    fn needs_pin(&self) -> bool {
        use Action::*;
        matches!(
            self,
            EditProfile(_) | ChangePin | PickPacks | AddPacks(_) | RemovePack(_) | Edit(_) | EditFile(_) | Class(_)
        )
    }
}

impl Player {
    /// Does `action` after asking for the PIN, if there is one.
    pub fn request(&mut self, action: Action) {
        self.gate.request(action);
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> Option<Door> {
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
            Screen::Pack(shelved) => match services.library.find(&shelved.pack().id) {
                // It has been corrected or removed since it was opened.
                Some(entry) if entry.file() != shelved.file.as_ref() && self.opening.is_none() => {
                    Some(Action::OpenPack(entry.spine.id.clone()))
                }
                Some(_) => pack_page::show(ui, services, shelved, &self.standings, student.is_some()),
                None => Some(Action::Back),
            },
            Screen::Teams(game) => {
                (!game.show(ui, services)).then(|| Action::ShowPack(Arc::clone(&game.setup.shelved)))
            }
            Screen::Playing(session) => (!session.show(ui, &mut self.standings, services))
                .then(|| Action::ShowPack(Arc::clone(&session.shelved))),
        }
    }

    fn dialogs(&mut self, ctx: &Context, services: &mut Services) -> Option<Action> {
        self.intake.add(Picker::finished(ctx, &mut self.picker).into_iter().flatten().map(Source::File));
        let added =
            self.intake.show(ctx, services).filter(|_| !matches!(self.screen, Screen::Playing(_) | Screen::Teams(_)));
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
        self.hand_in.show(ctx, services);
        if let Some((setup, is_open @ true)) = &mut self.teams {
            let answer = setup.show(ctx);
            *is_open = matches!(answer, Answer::Waiting);
            if let Answer::Chose(()) = answer {
                self.screen = Screen::Teams(Box::new(TeamGame::start(setup.clone(), services)));
                ctx.request_repaint();
            }
        }
        self.opened(ctx).or(action).or(added.map(Action::OpenPack))
    }

    fn opened(&mut self, ctx: &Context) -> Option<Action> {
        let (job, title) = self.opening.take()?;
        match job.poll() {
            Some(Ok(shelved)) => return Some(Action::ShowPack(shelved)),
            Some(Err(cause)) => {
                notices::failure(ctx, t!("open-failed", name = title), &cause);
                return matches!(self.screen, Screen::Pack(_)).then_some(Action::Back);
            }
            None => {
                dialog::working(ctx, &t!("opening", name = &title), job.progress());
                self.opening = Some((job, title));
            }
        }
        None
    }

    fn sign_out(&mut self) {
        (self.screen, self.who, self.loading, self.opening) = (Screen::default(), None, None, None);
        (self.standings, self.shelves) = Default::default();
    }

    fn perform(&mut self, ctx: &Context, action: Action, services: &mut Services) -> Option<Door> {
        match action {
            Action::PickPacks | Action::AddPacks(_) | Action::Edit(_) | Action::EditFile(_) | Action::Class(_)
                if services.player_only =>
            {
                notices::inform(ctx, t!("stick-only-plays"))
            }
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
            Action::PickPacks => self.picker = Some(Picker::open(ctx, t!("add-pack"), Want::Files, open::EXTENSIONS)),
            Action::AddPacks(paths) if paths.iter().all(|path| gather::is_results(path)) => {
                return self.perform(ctx, Action::Class(paths), services);
            }
            Action::AddPacks(paths) => self.intake.add(paths.into_iter().map(Source::File)),
            Action::RemovePack(shelved) => self.removing = Some(shelved),
            Action::Edit(shelved) => return Some(Door::Editor(shelved.map_or(ToEdit::Nothing, ToEdit::Shelved))),
            Action::EditFile(path) => return Some(Door::Editor(ToEdit::File(path))),
            Action::HandIn(pack) => self.hand_in = HandIn::begin(ctx, services, (self.student(services)?.id, pack)),
            Action::Teams(shelved) => {
                self.teams = Some((Setup::new(shelved, self.teams.take().map(|(last, _)| last)), true))
            }
            Action::Class(paths) => {
                // The teacher may merge, bring or delete whoever is signed in.
                self.sign_out();
                services.speaker.hush();
                return Some(Door::Class(paths));
            }
        }
        None
    }
}
