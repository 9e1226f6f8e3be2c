//! The page's screens: the pack's overview with who is playing, and the game in play.

use std::mem;
use std::sync::Arc;

use egui::{Context, OpenUrl, Rect, Ui, Visuals};

use super::journal::Journal;
use super::lms::Lms;
use super::services::PageServices;
use super::students;
use crate::base::{page, t, text};
use crate::classwork::pack_overview::{OverviewChoice, PackOverview};
use crate::classwork::profile_form::{ProfileChange, ProfileForm};
use crate::classwork::session::{PackActivity, Session, Surroundings};
use crate::classwork::standings::Standings;
use crate::classwork::{assignment, results};
use crate::host::bar::mute_button;
use crate::model::Profile;
use crate::pack::OpenedPack;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::{link, notices};
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Scene};

const MAX_SHOWN_NAME_CHARS: usize = 20;

enum PageDialog {
    WhoPlays,
    Profile(ProfileForm),
    HandIn,
}

enum WhoPlaysChoice {
    Student(Profile),
    Edit(Profile),
    New,
}

pub struct PagePlayer {
    opened: Arc<OpenedPack>,
    services: PageServices,
    student: Option<Profile>,
    standings: Standings,
    lms: Option<Lms>,
    session: Option<Session>,
    dialog: Option<PageDialog>,
    /// The activity that starts once it is known who plays.
    pending_activity: Option<usize>,
    is_storage_refused: bool,
    has_lms_failed: bool,
    has_drawn: bool,
}

impl PagePlayer {
    pub fn new(ctx: &Context, opened: OpenedPack) -> Self {
        let (lms, lms_student) = Lms::connect().unzip();
        let mut player = Self {
            opened: Arc::new(opened),
            services: PageServices::new(),
            student: None,
            standings: Standings::new(),
            lms,
            session: None,
            dialog: None,
            pending_activity: None,
            is_storage_refused: !page::write_stored("ludoteca/test", ""),
            has_lms_failed: false,
            has_drawn: false,
        };
        if let Some(student) = lms_student.or_else(|| students::load().into_iter().next()) {
            player.sign_in(ctx, student);
        }
        player
    }

    fn sign_in(&mut self, ctx: &Context, student: Profile) {
        // With storage refused, the journal in memory is all that there is of a student who changes their name.
        let is_same_student = self.student.as_ref().is_some_and(|current| current.id == student.id);
        if !is_same_student {
            let journal = Journal::load(&self.opened.pack().id, &student.id);
            if journal.was_unreadable {
                notices::alert(ctx, t!("page-unreadable"), &[t!("page-unreadable-detail")]);
            }
            self.standings = journal.standings();
            self.services.journal = Some(journal);
        }
        match &self.lms {
            Some(lms) => lms.restore_stars(&self.opened, &mut self.standings),
            None => students::save(&student),
        }
        self.student = Some(student);
    }

    fn show_overview(&mut self, ui: &mut Ui) {
        Scene::Meadow.paint(ui, ui.max_rect(), 0.0);
        let mut body = ui.max_rect().shrink(12.0);
        let header = body.cut_top(TOUCH_TARGET, SMALL_GAP);
        self.show_header(ui, header);
        if self.is_storage_refused {
            let rect = body.cut_top(TOUCH_TARGET, SMALL_GAP).at_most(720.0, TOUCH_TARGET);
            let warning = if self.lms.is_some() { t!("page-no-storage-in-lms") } else { t!("page-no-storage") };
            tile::framed(ui, rect, Tone::SELECTED);
            FittedText::new(&warning, Font::Bold, theme::BODY).label(ui, rect.shrink(5.0));
        }
        let overview = PackOverview {
            opened: &self.opened,
            standings: &self.standings,
            can_hand_in: self.services.journal.as_ref().is_some_and(|journal| !journal.rounds.is_empty()),
            has_user: true,
            offers_teams: false,
        };
        match overview.show(ui, body) {
            Some(OverviewChoice::Play(index)) => {
                self.pending_activity = Some(index);
                if self.student.is_none() {
                    self.dialog = Some(PageDialog::Profile(ProfileForm::for_new(&[])));
                }
            }
            Some(OverviewChoice::HandIn) => self.dialog = Some(PageDialog::HandIn),
            Some(OverviewChoice::Teams) | None => {}
        }
    }

    fn show_header(&mut self, ui: &mut Ui, mut row: Rect) {
        let who = match &self.student {
            Some(student) => {
                let button = Button::new(text::excerpt(&student.name, MAX_SHOWN_NAME_CHARS)).emoji(&student.avatar);
                button.accessible_name(t!("change-student", name = &student.name))
            }
            None => Button::new(t!("page-your-name")).emoji("🙂"),
        };
        if who.show_at_left(ui, &mut row).clicked() {
            match self.student {
                _ if self.lms.is_some() => notices::toast(ui.ctx(), t!("page-name-from-lms")),
                Some(_) => self.dialog = Some(PageDialog::WhoPlays),
                None => self.dialog = Some(PageDialog::Profile(ProfileForm::for_new(&[]))),
            }
        }
        if mute_button(self.services.speaker.is_muted()).show_at_right(ui, &mut row).clicked() {
            self.services.toggle_mute(ui.ctx());
        }
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let Some(mut shown) = self.dialog.take() else { return };
        let outcome = match &mut shown {
            PageDialog::WhoPlays => self.ask_who_plays(ctx).map(|choice| self.follow_choice(ctx, choice)),
            PageDialog::Profile(form) => {
                form.show(ctx, &students::load()).map(|change| self.change_profile(ctx, change))
            }
            PageDialog::HandIn => {
                let answers = [((), t!("hand-in"), Tone::AMBER)];
                dialog::ask(ctx, &t!("page-hand-in"), &t!("page-hand-in-detail"), &answers).map(|()| self.hand_in(ctx))
            }
        };
        match outcome {
            DialogOutcome::Waiting => return self.dialog = Some(shown),
            DialogOutcome::Cancelled => self.pending_activity = None,
            DialogOutcome::Chose(()) => {}
        }
        ctx.request_repaint();
    }

    fn ask_who_plays(&self, ctx: &Context) -> DialogOutcome<WhoPlaysChoice> {
        let mut options = Vec::new();
        if let Some(student) = &self.student {
            let title = format!("{} {}", student.avatar, student.name);
            options.push((title, t!("page-edit-student"), WhoPlaysChoice::Edit(student.clone())));
        }
        let is_current = |other: &Profile| self.student.as_ref().is_some_and(|student| student.id == other.id);
        for other in students::load().into_iter().filter(|other| !is_current(other)) {
            let title = format!("{} {}", other.avatar, other.name);
            options.push((title, t!("page-switch-student"), WhoPlaysChoice::Student(other)));
        }
        options.push((t!("new-student"), t!("page-new-student"), WhoPlaysChoice::New));
        dialog::menu(ctx, &t!("page-who-plays"), options)
    }

    fn follow_choice(&mut self, ctx: &Context, choice: WhoPlaysChoice) {
        match choice {
            WhoPlaysChoice::Student(student) => self.sign_in(ctx, student),
            WhoPlaysChoice::Edit(student) => self.dialog = Some(PageDialog::Profile(ProfileForm::editing(student))),
            WhoPlaysChoice::New => self.dialog = Some(PageDialog::Profile(ProfileForm::for_new(&students::load()))),
        }
    }

    fn change_profile(&mut self, ctx: &Context, change: ProfileChange) {
        match change {
            ProfileChange::Saved(student) => self.sign_in(ctx, student),
            ProfileChange::Deleted(student) => {
                students::delete(&student);
                Journal::forget(&self.opened.pack().id, &student);
                self.student = None;
                self.services.journal = None;
                self.standings.clear();
            }
        }
    }

    fn hand_in(&self, ctx: &Context) {
        let Some((student, journal)) = self.student.as_ref().zip(self.services.journal.as_ref()) else { return };
        let file = journal.to_hand_in(student);
        let name = format!("{}.{}", file.file_stem(), results::EXTENSIONS[0]);
        match file.to_bytes() {
            Ok(bytes) => page::offer_file(&name, "application/octet-stream", &bytes, false),
            Err(cause) => notices::report_failure(ctx, t!("save-failed"), &cause),
        }
    }

    fn start_pending_activity(&mut self, ctx: &Context) {
        let Some(index) = self.pending_activity.take_if(|_| self.student.is_some()) else { return };
        if assignment::blocking_activity(&self.opened, &self.standings, index).is_none() {
            let activity = PackActivity { opened: Arc::clone(&self.opened), index };
            let student = self.student.clone();
            self.session = Some(Session::start(ctx, activity, student, &[], &mut self.standings, &mut self.services));
            ctx.request_repaint();
        }
    }

    /// Stores and reports at once, since a phone may close a page without warning.
    fn keep_progress(&mut self, ctx: &Context) {
        let Some((student, journal)) = self.student.as_ref().zip(self.services.journal.as_mut()) else { return };
        if mem::take(&mut self.services.is_journal_changed) {
            let was_refused = mem::replace(&mut self.is_storage_refused, !journal.store(student));
            if self.is_storage_refused && !was_refused {
                notices::toast(ctx, t!("page-no-storage"));
            }
        }
        if let Some(lms) = self.lms.as_mut().filter(|_| mem::take(&mut self.services.has_new_result)) {
            let item_count = self.session.as_ref().and_then(Session::item_count);
            let is_taken = lms.report(&self.opened, &journal.rounds, item_count);
            if !mem::replace(&mut self.has_lms_failed, !is_taken) && !is_taken {
                notices::toast(ctx, t!("page-lms-failed"));
            }
        }
    }
}

impl eframe::App for PagePlayer {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        theme::zoom_to_window(ctx);
        // The browser prepares its drawing in the first frame, which is slow enough without the texts and buttons.
        if !mem::replace(&mut self.has_drawn, true) {
            Scene::Meadow.paint(ui, ui.max_rect(), 0.0);
            return ctx.request_repaint();
        }
        match &mut self.session {
            None => self.show_overview(ui),
            Some(session) => {
                if session.show(ui, &mut self.standings, &mut self.services).is_closed() {
                    self.session = None;
                    ctx.request_repaint();
                }
            }
        }
        self.show_dialog(ctx);
        self.start_pending_activity(ctx);
        self.keep_progress(ctx);
        if let Some(address) = link::confirm(ctx) {
            ctx.open_url(OpenUrl::new_tab(address));
        }
        self.services.sound_output.flush();
        if let Some(problem) = self.services.speaker.take_problem() {
            notices::toast(ctx, problem.to_string());
        }
        notices::show(ctx);
        page::set_can_go_back(self.session.is_some() || self.dialog.is_some());
        page::show_player();
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        theme::SAND.to_normalized_gamma_f32()
    }
}
