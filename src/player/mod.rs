//! What students see: choosing a profile, the library, a pack, and its games.

mod actions;
mod hand_in;
mod header;
pub mod installer;
mod pack_page;
mod pin_prompt;
mod profile_form;
mod profiles;
mod services;
mod session;
mod settings;
mod shelves;
mod team_game;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

use crate::base::{Id, Job, t};
use crate::desktop::file_picker::FilePicker;
use crate::store::Profile;
use crate::store::library::OpenedPack;
use crate::store::records::Standings;
use crate::ui::Tone;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
pub use actions::{Action, TeacherRoute, ToEdit};
use hand_in::HandIn;
use installer::{InstallSource, Installer, News, Usage};
use pin_prompt::PinPrompt;
use profile_form::{Outcome, ProfileForm};
pub use profiles::prepare_first_screen;
pub use services::{Scan, Services};
use session::Session;
use team_game::{Setup, TeamGame};

#[derive(Clone, PartialEq)]
pub enum Who {
    Guest,
    Student(Id),
}

enum Screen {
    Profiles(profiles::Profiles),
    Library,
    Pack(Arc<OpenedPack>),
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
    opening: Option<(Job<Arc<OpenedPack>>, String)>,
    /// An activity to start once it is known who plays, and how they stand.
    upcoming: Option<(Arc<OpenedPack>, usize)>,
    shelves: shelves::Shelves,
    gate: PinPrompt<Action>,
    intake: Installer,
    /// A way out of the player, which waits for the packs that are being added.
    leaving: Option<Action>,
    picker: Option<FilePicker>,
    form: Option<ProfileForm>,
    settings: Option<settings::Page>,
    removing: Option<Arc<OpenedPack>>,
    hand_in: HandIn,
    /// The last teams, and whether their dialog is open.
    teams: Option<(Setup, bool)>,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Profiles(profiles::Profiles::default())
    }
}

impl Player {
    /// Does `action` after asking for the PIN, if there is one.
    pub fn request(&mut self, action: Action) {
        self.gate.request(action);
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped: Vec<PathBuf>) -> Option<TeacherRoute> {
        let ctx = &ui.ctx().clone();
        self.load(ctx, services);
        let on_screen = self.screen(ui, services);
        let in_dialog = self.dialogs(ctx, services, self.usage(on_screen.as_ref()));
        let action = on_screen.or(in_dialog).or((!dropped.is_empty()).then_some(Action::AddPacks(dropped)));
        let action = match action {
            Some(action) if action.needs_pin() => {
                self.gate.request(action);
                None
            }
            other => other,
        };
        if self.intake.is_busy() && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leaving = Some(Action::CloseWindow);
        }
        let action = action
            .or(self.gate.show(ctx, &services.pin))
            .or_else(|| self.leaving.take_if(|_| !self.intake.is_busy()))?;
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
            Screen::Pack(shelved) => {
                match (services.library.find(&shelved.pack().id), self.intake.progress_of(shelved)) {
                    // It has been corrected or removed since it was opened.
                    (Some(entry), None) if entry.file() != shelved.file.as_ref() && self.opening.is_none() => {
                        Some(Action::OpenPack(entry.spine.id.clone()))
                    }
                    (None, None) => Some(Action::Back),
                    (_, adding) => pack_page::show(ui, services, shelved, adding, &self.standings, student.is_some()),
                }
            }
            Screen::Teams(game) => {
                (!game.show(ui, services)).then(|| Action::ShowPack(Arc::clone(&game.setup.shelved)))
            }
            Screen::Playing(session) => (!session.show(ui, &mut self.standings, services))
                .then(|| Action::ShowPack(Arc::clone(&session.shelved))),
        }
    }

    fn dialogs(&mut self, ctx: &Context, services: &mut Services, usage: Usage) -> Option<Action> {
        self.intake.add(FilePicker::finished(ctx, &mut self.picker).into_iter().flatten().map(InstallSource::File));
        let news = self.intake.show(ctx, services, usage);
        let arrived =
            news.filter(|_| !matches!(self.screen, Screen::Playing(_) | Screen::Teams(_))).map(|news| match news {
                News::Lent(shelved) => Action::ShowPack(shelved),
                News::Added(id) => Action::OpenPack(id),
            });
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
                DialogOutcome::Waiting => self.removing = Some(shelved),
                DialogOutcome::Chose(()) => services.remove_pack(ctx, shelved),
                DialogOutcome::Cancelled => {}
            }
        }
        self.hand_in.show(ctx, services);
        if let Some((setup, is_open @ true)) = &mut self.teams {
            let answer = setup.show(ctx);
            *is_open = matches!(answer, DialogOutcome::Waiting);
            if let DialogOutcome::Chose(()) = answer {
                self.screen = Screen::Teams(Box::new(TeamGame::start(setup.clone(), services)));
                ctx.request_repaint();
            }
        }
        self.opened(ctx).or(action).or(arrived)
    }

    fn usage(&self, asked: Option<&Action>) -> Usage {
        let (shelved, usage) = match (&self.screen, &self.upcoming) {
            (Screen::Playing(session), _) => (&session.shelved, Usage::Played),
            (Screen::Teams(game), _) => (&game.setup.shelved, Usage::Played),
            (_, Some((shelved, _))) => (shelved, Usage::Played),
            (Screen::Pack(shelved), None) if matches!(asked, Some(Action::Play(..))) => (shelved, Usage::Played),
            (Screen::Pack(shelved), None) => (shelved, Usage::Shown),
            (Screen::Profiles(_) | Screen::Library, None) => return Usage::Unused,
        };
        if self.leaving.is_none() && self.intake.progress_of(shelved).is_some() { usage } else { Usage::Unused }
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
}
