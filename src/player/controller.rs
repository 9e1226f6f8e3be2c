//! The player's state, and what each action does to it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

use super::actions::{PackActivity, PlayerAction, TeacherRoute, User};
use super::backup_dialog::BackupDialog;
use super::dialogs::{Dialog, DialogEvent};
use super::hand_in::HandIn;
use super::installer::{IncomingPackUse, InstallEvent, InstallSource, Installer};
use super::library_screen::LibraryScreen;
use super::pack_page::PackPage;
use super::pin_form::PinForm;
use super::pin_prompt::PinPrompt;
use super::review_offer::ReviewOffer;
use super::review_round::ReviewRound;
use super::screen::Screen;
use super::services::Services;
use super::settings_dialog::SettingsPage;
use super::team_game::TeamGame;
use super::team_setup::{TeamLineup, TeamSetup};
use crate::base::{Id, Job, files, t};
use crate::classwork::assignment;
use crate::classwork::profile_form::ProfileForm;
use crate::classwork::session::Session;
use crate::classwork::session::Surroundings;
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::model::Profile;
use crate::pack::open;
use crate::report::gather;
use crate::store::library::OpenedPack;
use crate::store::results_sync::Submission;
use crate::store::standings::Standings;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::waker;

/// The part of the app that students use. Each frame it shows one screen and its dialogs, and performs one action.
#[derive(Default)]
pub struct Player {
    screen: Screen,
    library_screen: LibraryScreen,
    dialog: Option<Dialog>,
    /// The PIN is asked for over the dialog, as when it is changed from the settings.
    pin_prompt: Option<PinPrompt>,
    /// The installer has its own dialogs, because a file can be dropped on the window while another is open.
    installer: Installer,
    /// Leaving the player and closing the window wait here until the installer is done.
    deferred_exit: Option<PlayerAction>,
    user: Option<User>,
    review_offer: ReviewOffer,
    standings: Standings,
    loading_standings: Option<Job<Standings>>,
    opening_pack: Option<OpeningPack>,
    /// This activity starts once somebody has signed in and their standings have been read.
    pending_activity: Option<PackActivity>,
    /// The pack whose next activity starts as soon as it has been read.
    pack_to_continue: Option<Id>,
    /// The name of the group whose profiles are shown, which outlasts each student's turn.
    shown_group: Option<String>,
    /// The teams as they were last set up, which the next team game starts from.
    last_lineup: TeamLineup,
}

struct OpeningPack {
    job: Job<Arc<OpenedPack>>,
    title: String,
}

impl Player {
    /// Does `action` in the next frame, after asking for the PIN if there is one.
    pub fn request(&mut self, action: PlayerAction) {
        self.pin_prompt = Some(PinPrompt::new(action));
    }

    /// Draws one frame. Returns the teacher's screen to open instead, if one was asked for.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, dropped_files: Vec<PathBuf>) -> Option<TeacherRoute> {
        let ctx = &ui.ctx().clone();
        self.poll_standings(ctx);
        self.start_pending_activity(ctx, services);
        let lists_profiles_or_packs = matches!(self.screen, Screen::Profiles(_) | Screen::Library);
        if lists_profiles_or_packs && !self.installer.is_busy() {
            services.look_for_other_windows_changes(ctx);
        }

        let from_screen = self.show_screen(ui, services);
        let from_installer = self.show_installer(ctx, services, from_screen.as_ref());
        let from_dialog = self.show_dialog(ctx, services);
        let from_opening = self.poll_opening_pack(ctx);
        let mut action = from_screen.or(from_opening).or(from_dialog).or(from_installer);
        if action.is_none() && !dropped_files.is_empty() {
            action = Some(PlayerAction::AddFiles(dropped_files));
        }
        if let Some(protected) = action.take_if(|action| action.needs_pin()) {
            self.request(protected);
        }
        self.defer_closing_while_installing(ctx);
        let from_pin_prompt = self.show_pin_prompt(ctx, services);

        let action = action.or(from_pin_prompt).or_else(|| self.take_due_exit())?;
        ctx.request_repaint();
        self.perform(ctx, action, services)
    }

    /// The profile of whoever is signed in, unless that is a guest.
    fn student(&self, services: &Services) -> Option<Profile> {
        let Some(User::Student(id)) = &self.user else { return None };
        services.store.profiles().iter().find(|profile| profile.id == *id).cloned()
    }

    fn poll_standings(&mut self, ctx: &Context) {
        match Job::take_finished(&mut self.loading_standings) {
            Some(Ok(standings)) => self.standings = standings,
            Some(Err(cause)) => notices::report_failure(ctx, t!("database-trouble"), &cause),
            None => {}
        }
    }

    fn start_pending_activity(&mut self, ctx: &Context, services: &mut Services) {
        if self.user.is_none() || self.loading_standings.is_some() {
            return;
        }
        let Some(activity) = self.pending_activity.take() else { return };
        // It may have been pressed before it was known who plays, and so how far they have come.
        if assignment::blocking_activity(&activity.opened, &self.standings, activity.index).is_some() {
            return self.go_to_pack(activity.opened);
        }
        let student = self.student(services);
        let session = Session::start(ctx, activity, student, &[], &mut self.standings, services);
        self.screen = Screen::Playing(Box::new(session));
    }

    fn show_screen(&mut self, ui: &mut Ui, services: &mut Services) -> Option<PlayerAction> {
        let student = self.student(services);
        let game_state = match &mut self.screen {
            Screen::Profiles(screen) => return screen.show(ui, services, &mut self.shown_group),
            Screen::Library => {
                self.review_offer.refresh(ui.ctx(), &self.standings, services);
                return self.library_screen.show(
                    ui,
                    services,
                    student.as_ref(),
                    &self.standings,
                    self.review_offer.parts(),
                );
            }
            Screen::Review(round) => {
                let state = round.show(ui, &mut self.standings, services);
                self.review_offer.is_done = round.session.is_none();
                return (!state.is_open()).then_some(PlayerAction::Back);
            }
            Screen::Pack(opened) => {
                let opened = Arc::clone(opened);
                return self.show_pack_page(ui, services, &opened, student.as_ref());
            }
            Screen::Playing(session) => session.show(ui, &mut self.standings, services),
            Screen::TeamGame(game) => game.show(ui, services),
        };
        match game_state {
            DialogState::Open => None,
            DialogState::Closed => self.screen.pack_in_play().cloned().map(PlayerAction::ShowPack),
        }
    }

    fn show_pack_page(
        &self,
        ui: &mut Ui,
        services: &Services,
        opened: &Arc<OpenedPack>,
        student: Option<&Profile>,
    ) -> Option<PlayerAction> {
        let install_progress = self.installer.progress_of(opened);
        if install_progress.is_none() {
            // The pack may have been removed or replaced since it was opened.
            let Some(entry) = services.library.find(&opened.pack().id) else { return Some(PlayerAction::Back) };
            let is_replaced = entry.file() != opened.file.as_ref();
            if is_replaced && self.opening_pack.is_none() {
                return Some(PlayerAction::OpenPack(entry.summary.id.clone()));
            }
        }
        let page =
            PackPage { opened, install_progress, standings: &self.standings, student, has_user: self.user.is_some() };
        page.show(ui, services)
    }

    fn show_installer(
        &mut self,
        ctx: &Context,
        services: &mut Services,
        from_screen: Option<&PlayerAction>,
    ) -> Option<PlayerAction> {
        let usage = self.usage_of_installing_pack(from_screen);
        let event = self.installer.show(ctx, services, usage)?;
        // A game is not interrupted to show the new pack.
        if self.screen.pack_in_play().is_some() {
            return None;
        }
        Some(match event {
            InstallEvent::OpenedInPlace(opened) => PlayerAction::ShowPack(opened),
            InstallEvent::Installed(id) => PlayerAction::OpenPack(id),
        })
    }

    fn usage_of_installing_pack(&self, from_screen: Option<&PlayerAction>) -> IncomingPackUse {
        let pending_pack = self.pending_activity.as_ref().map(|activity| &activity.opened);
        let is_about_to_play = matches!(from_screen, Some(PlayerAction::Play(_)));
        let (opened, usage) = match (self.screen.pack_in_play().or(pending_pack), &self.screen) {
            (Some(opened), _) => (opened, IncomingPackUse::Played),
            (None, Screen::Pack(opened)) if is_about_to_play => (opened, IncomingPackUse::Played),
            (None, Screen::Pack(opened)) => (opened, IncomingPackUse::Shown),
            (None, _) => return IncomingPackUse::Unused,
        };
        let is_being_installed = self.installer.progress_of(opened).is_some();
        // An exit that is waiting needs the installer to show its progress, and to finish.
        if is_being_installed && self.deferred_exit.is_none() { usage } else { IncomingPackUse::Unused }
    }

    fn show_dialog(&mut self, ctx: &Context, services: &mut Services) -> Option<PlayerAction> {
        let student = self.student(services);
        let event = self.dialog.as_mut()?.show(ctx, services, student.as_ref());
        if event.closes_dialog() {
            self.close_dialog();
        }
        match event {
            DialogEvent::Requested(action) => return Some(action),
            DialogEvent::ProfileSaved(id) if self.user.is_none() => {
                if let Some(name) = &self.shown_group {
                    services.store.change_school(|school| {
                        school.group_mut(name).members.insert(id.clone());
                    });
                }
                return Some(PlayerAction::SignIn(User::Student(id)));
            }
            DialogEvent::ProfileDeleted if student.is_some() && self.student(services).is_none() => self.sign_out(),
            DialogEvent::PacksPicked(paths) => {
                self.install_files(paths);
                ctx.request_repaint();
            }
            DialogEvent::TeamsChosen(setup) => {
                self.screen = Screen::TeamGame(Box::new(TeamGame::start(*setup, services)));
                ctx.request_repaint();
            }
            DialogEvent::StillOpen
            | DialogEvent::Closed
            | DialogEvent::ProfileSaved(_)
            | DialogEvent::ProfileDeleted => {}
        }
        None
    }

    fn close_dialog(&mut self) {
        let closed = self.dialog.take();
        if let Some(Dialog::TeamSetup(setup)) = closed {
            self.last_lineup = setup.lineup;
        }
    }

    fn poll_opening_pack(&mut self, ctx: &Context) -> Option<PlayerAction> {
        let opening = self.opening_pack.take()?;
        match opening.job.poll() {
            None => {
                dialog::show_progress(ctx, &t!("opening", name = &opening.title), opening.job.progress());
                self.opening_pack = Some(opening);
                None
            }
            Some(Ok(opened)) => Some(PlayerAction::ShowPack(opened)),
            Some(Err(cause)) => {
                notices::report_failure(ctx, t!("open-failed", name = opening.title), &cause);
                // The page of a replaced pack would otherwise try to open it again in every frame.
                if self.screen.is_pack_page() { Some(PlayerAction::Back) } else { None }
            }
        }
    }

    /// Returns the action that was waiting for the PIN, once it is allowed.
    fn show_pin_prompt(&mut self, ctx: &Context, services: &Services) -> Option<PlayerAction> {
        let mut prompt = self.pin_prompt.take()?;
        match prompt.show(ctx, &services.pin) {
            DialogOutcome::Chose(()) => return Some(prompt.into_action()),
            DialogOutcome::Waiting => self.pin_prompt = Some(prompt),
            DialogOutcome::Cancelled => {}
        }
        None
    }

    fn defer_closing_while_installing(&mut self, ctx: &Context) {
        if self.installer.is_busy() && ctx.input(|input| input.viewport().close_requested()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.deferred_exit = Some(PlayerAction::CloseWindow);
        }
    }

    fn take_due_exit(&mut self) -> Option<PlayerAction> {
        if self.installer.is_busy() { None } else { self.deferred_exit.take() }
    }

    fn perform(&mut self, ctx: &Context, action: PlayerAction, services: &mut Services) -> Option<TeacherRoute> {
        if action.is_teacher_tool() && services.is_player_only {
            notices::toast(ctx, t!("stick-only-plays"));
            return None;
        }
        if action.leaves_player() && self.installer.is_busy() {
            self.deferred_exit = Some(action);
            return None;
        }
        match action {
            PlayerAction::SignIn(user) => self.sign_in(ctx, user, services),
            PlayerAction::OpenPack(id) => self.open_pack(ctx, &id, services),
            PlayerAction::ContinuePack(id) => {
                self.pack_to_continue = Some(id.clone());
                self.open_pack(ctx, &id, services);
            }
            PlayerAction::ShowPack(opened) => self.go_to_pack(opened),
            PlayerAction::ChooseVisiblePacks => self.dialog = Some(Dialog::VisiblePacks),
            PlayerAction::ShowBackup => self.dialog = Some(Dialog::Backup(BackupDialog::default())),
            PlayerAction::Play(activity) => self.play(ctx, activity, services),
            PlayerAction::StartReview => {
                let student = self.student(services);
                let round = ReviewRound::start(ctx, self.review_offer.parts(), student, &mut self.standings, services);
                self.screen = Screen::Review(Box::new(round));
            }
            PlayerAction::Back if self.user.is_some() && matches!(self.screen, Screen::Pack(_) | Screen::Review(_)) => {
                self.screen = Screen::Library
            }
            PlayerAction::Back => self.sign_out(),
            PlayerAction::ToggleMute => services.toggle_mute(ctx),
            PlayerAction::CloseWindow => ctx.send_viewport_cmd(ViewportCommand::Close),

            PlayerAction::NewProfile => {
                self.dialog = Some(Dialog::Profile(ProfileForm::for_new(services.store.profiles())))
            }
            PlayerAction::EditProfile(profile) => self.dialog = Some(Dialog::Profile(ProfileForm::editing(profile))),
            PlayerAction::ShowSettings => self.dialog = Some(Dialog::Settings(SettingsPage::Main)),
            PlayerAction::ShowCredits => self.dialog = Some(Dialog::Settings(SettingsPage::Credits)),
            PlayerAction::ChangePin => self.dialog = Some(Dialog::Settings(SettingsPage::Pin(PinForm::default()))),
            PlayerAction::RemovePack(opened) => self.dialog = Some(Dialog::RemovePack(opened)),
            PlayerAction::PickPacks => {
                let picker = FilePicker::open(ctx, t!("add-pack"), PickerMode::Files, open::EXTENSIONS);
                self.dialog = Some(Dialog::PackPicker(picker));
            }
            PlayerAction::SetUpTeams(opened) => {
                let setup = TeamSetup::new(opened, self.last_lineup.clone());
                self.dialog = Some(Dialog::TeamSetup(Box::new(setup)));
            }
            PlayerAction::HandIn { pack } => {
                let submission = Submission { profile: self.student(services)?.id, pack };
                self.dialog = Some(Dialog::HandIn(HandIn::begin(ctx, services, submission)));
            }

            PlayerAction::AddFiles(paths) if paths.iter().all(|path| gather::is_result_file(path)) => {
                return self.perform(ctx, PlayerAction::OpenClassroom { result_files: paths }, services);
            }
            PlayerAction::AddFiles(paths) => self.install_files(paths),
            PlayerAction::OpenEditor(to_edit) => return Some(TeacherRoute::Editor(to_edit)),
            PlayerAction::OpenClassroom { result_files } => {
                // The teacher may merge, replace or delete whoever is signed in.
                self.sign_out();
                services.speaker.stop();
                return Some(TeacherRoute::Classroom { result_files });
            }
        }
        None
    }

    fn sign_in(&mut self, ctx: &Context, user: User, services: &Services) {
        if let User::Student(id) = &user {
            self.loading_standings = Some(services.store.load_standings(id, &waker(ctx)));
        }
        self.user = Some(user);
        self.screen = Screen::Library;
    }

    fn sign_out(&mut self) {
        self.screen = Screen::default();
        self.library_screen = LibraryScreen::default();
        self.user = None;
        self.standings = Standings::default();
        self.review_offer = ReviewOffer::default();
        self.loading_standings = None;
        self.opening_pack = None;
    }

    fn open_pack(&mut self, ctx: &Context, id: &Id, services: &Services) {
        let Some(entry) = services.library.find(id).cloned() else { return };
        if let Some(built_in) = entry.built_in_pack() {
            self.go_to_pack(Arc::clone(built_in));
            return;
        }
        let title = entry.title();
        let job = Job::spawn(&waker(ctx), move |_| entry.open().map_err(|problem| problem.message));
        self.opening_pack = Some(OpeningPack { job, title });
    }

    fn go_to_pack(&mut self, opened: Arc<OpenedPack>) {
        let is_to_continue = self.pack_to_continue.take().is_some_and(|id| id == opened.pack().id);
        let next = assignment::next_activity(&opened, &self.standings).filter(|_| is_to_continue);
        self.pending_activity = next.map(|index| PackActivity { opened: Arc::clone(&opened), index });
        self.screen = Screen::Pack(opened);
    }

    fn play(&mut self, ctx: &Context, activity: PackActivity, services: &Services) {
        self.pending_activity = Some(activity);
        match &self.user {
            // Another window may have saved a game since the student signed in here.
            Some(User::Student(id)) => self.loading_standings = Some(services.store.load_standings(id, &waker(ctx))),
            Some(User::Guest) => {}
            // A pack that was opened from a file is shown before anybody has signed in.
            None => self.screen = Screen::default(),
        }
    }

    fn install_files(&mut self, paths: Vec<PathBuf>) {
        let paths = files::without_mac_metadata(paths);
        self.installer.add(paths.into_iter().map(InstallSource::File));
    }
}
