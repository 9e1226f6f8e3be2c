//! What surrounds every game: its clock, its bar, pausing, leaving and the summary.

pub mod bar;
mod placeholders;
mod play_clock;
mod podium;
mod scoreboard;
mod summary;
pub mod teams;

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Rect, Ui, UiBuilder};

use crate::activities::{Activity, Game};
use crate::base::t;
use crate::media::{PackFiles, SoundEffect, Speaker};
use crate::pack::Bundle;
use crate::rules::{Round, Summary};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::picture_viewer;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Chrome, GameEvent, GameStatus, Stage, Student, layout};
use bar::{BarButton, Toggles};
use play_clock::PlayClock;
use summary::{STARS_TO_CELEBRATE, SummaryScreen};
use teams::Teams;

/// What a game is being shown for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HostMode {
    /// Students are playing it.
    Play,
    /// The teacher is trying it at full size in the editor. Nothing is at stake, so leaving does not ask.
    Trial,
    /// It is in the editor's side pane, where it has no buttons and no clock, and takes no keys.
    Preview,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    Paused,
    ConfirmingLeave,
    Finished { since_end: Duration },
}

/// Runs one game of one activity. What happens in it comes out as [`GameEvent`]s, and it stores nothing itself.
pub struct Host {
    pub student: Student,
    /// The teams, when they play instead of one student.
    pub teams: Option<Teams>,
    activity: Arc<Activity>,
    media: PackFiles,
    /// The pack's language, which its words are read aloud in.
    language: String,
    mode: HostMode,
    /// This is `None` for a kind of activity that this version does not know.
    game: Option<Box<dyn Game>>,
    summary: Summary,
    phase: Phase,
    is_reading_aloud: bool,
    clock: PlayClock,
    /// The number of the egui pass that first showed the game. It salts the widgets' ids, so that a game does not open
    /// where the previous one was scrolled to.
    first_pass: Option<u64>,
}

impl Host {
    pub fn new(activity: &Arc<Activity>, bundle: &Bundle, round: Round<'_>, mode: HostMode) -> Self {
        Self {
            student: Student::guest(),
            teams: None,
            game: activity.content.kind().start(Round { language: &bundle.pack.language, ..round }),
            activity: Arc::clone(activity),
            media: bundle.media.clone(),
            language: bundle.pack.language.clone(),
            mode,
            summary: Summary::default(),
            phase: Phase::Playing,
            is_reading_aloud: false,
            clock: PlayClock::default(),
            first_pass: None,
        }
    }

    pub fn activity(&self) -> &Arc<Activity> {
        &self.activity
    }

    /// How the round went, once it has ended.
    pub fn finished_summary(&self) -> Option<&Summary> {
        matches!(self.phase, Phase::Finished { .. }).then_some(&self.summary)
    }

    /// Draws one frame in `rect`, and returns what happened in it.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, speaker: &Speaker) -> Vec<GameEvent> {
        let ui = &mut self.child_ui(ui, rect);
        let mut area = rect.shrink(if layout::is_narrow(rect) { 12.0 } else { GAP });
        let status = self.status();
        let is_under_dialog = self.is_live() && ui.memory(|memory| memory.top_modal_layer().is_some());
        let is_board_shown = self.phase == Phase::Playing && !is_under_dialog;
        self.paint_backdrop(ui, rect, status, is_board_shown);

        let elapsed = self.advance_clock(ui, status, is_under_dialog);
        if let Phase::Finished { since_end } = self.phase {
            let since_end = since_end + elapsed;
            self.phase = Phase::Finished { since_end };
            return Vec::from_iter(self.show_ending(ui, area, status, since_end));
        }

        let mut bar_row = bar::cut_row(&mut area);
        let mut pressed = self.show_bar_buttons(ui, &mut bar_row, status, speaker);
        self.show_round_status(ui, bar_row, &mut area, status);

        if !is_board_shown && let Some(game) = &mut self.game {
            game.interrupt();
        }
        let mut events = Vec::new();
        if is_board_shown {
            events = self.show_board(ui, area, bar_row, elapsed, speaker);
        } else if !is_under_dialog && placeholders::show_paused(ui, area).is_closed() {
            self.phase = Phase::Playing;
        }

        // The key is read after the game has been shown, so that the game has the first use of it.
        if pressed.is_none() && self.is_live() && keys::consume_escape(ui) {
            pressed = Some(BarButton::Leave);
        }
        let has_just_finished = matches!(self.phase, Phase::Finished { .. });
        if let Some(button) = pressed
            && !has_just_finished
        {
            self.press(ui.ctx(), button, speaker, &mut events);
        }
        picture_viewer::show(ui.ctx(), &self.media);
        if self.phase == Phase::ConfirmingLeave {
            self.confirm_leave(ui.ctx(), status, &mut events);
        }
        events
    }

    /// Whether somebody is playing, as opposed to looking at the editor's preview.
    fn is_live(&self) -> bool {
        self.mode != HostMode::Preview
    }

    fn child_ui(&mut self, ui: &mut Ui, rect: Rect) -> Ui {
        // The preview is made anew at each edit and must stay where it was scrolled to, so its ids get no salt.
        if self.is_live() && self.first_pass.is_none() {
            self.first_pass = Some(ui.ctx().cumulative_pass_nr());
        }
        let mut child = ui.new_child(UiBuilder::new().id_salt(("host", self.first_pass)).max_rect(rect));
        child.shrink_clip_rect(rect);
        child
    }

    pub fn status(&self) -> GameStatus {
        let mut status = self.game.as_ref().map(|game| game.status()).unwrap_or_default();
        if !self.is_live() {
            // A running clock would keep the editor drawing frames.
            status.clock = None;
        }
        status
    }

    fn paint_backdrop(&self, ui: &mut Ui, rect: Rect, status: GameStatus, is_board_shown: bool) {
        let scene = match status.chrome {
            Chrome::Hosted(round) => round.scene.unwrap_or(self.activity.content.info().scene),
            Chrome::LongGame(scene) => scene,
        };
        let corner_radius = if self.is_live() { 0.0 } else { theme::RADIUS };
        let paint_scene = |ui: &Ui| scene.paint(ui, rect, corner_radius);
        match status.round().and_then(|round| round.hidden_by_video) {
            Some(video) if is_board_shown => tile::paint_around_hole(ui, video, paint_scene),
            _ => paint_scene(ui),
        }
    }

    /// Returns the play time since the previous frame.
    fn advance_clock(&mut self, ui: &Ui, status: GameStatus, is_under_dialog: bool) -> Duration {
        let is_minimized = ui.input(|input| input.viewport().minimized == Some(true));
        if is_minimized || is_under_dialog || matches!(self.phase, Phase::Paused | Phase::ConfirmingLeave) {
            self.clock.stop();
            return Duration::ZERO;
        }
        let has_clock = status.is_timed || status.clock.is_some();
        if has_clock && self.phase == Phase::Playing {
            self.clock.advance_running(ui, status)
        } else {
            self.clock.advance(ui)
        }
    }

    fn show_ending(&self, ui: &mut Ui, area: Rect, status: GameStatus, since_end: Duration) -> Option<GameEvent> {
        if let Some(teams) = &self.teams {
            return podium::show(ui, area, teams, since_end);
        }
        let screen = SummaryScreen {
            summary: &self.summary,
            score: status.round().map_or(0, |round| round.score),
            since_end,
            media: &self.media,
            can_leave: self.is_live(),
        };
        screen.show(ui, area)
    }

    fn show_bar_buttons(
        &self,
        ui: &mut Ui,
        row: &mut Rect,
        status: GameStatus,
        speaker: &Speaker,
    ) -> Option<BarButton> {
        if !self.is_live() {
            return None;
        }
        let has_words_to_read = status.round().is_some_and(|round| round.narrates);
        let toggles = Toggles {
            is_muted: speaker.is_muted(),
            can_read_aloud: has_words_to_read && speaker.may_have_voice(),
            is_reading_aloud: self.is_reading_aloud,
        };
        bar::show_buttons(ui, row, status, toggles)
    }

    /// Shows the heading and the teams' scoreboard, unless this is a long game, which draws its own.
    fn show_round_status(&self, ui: &mut Ui, bar_row: Rect, area: &mut Rect, status: GameStatus) {
        let Some(mut round) = status.round() else { return };
        if let Some(teams) = &self.teams {
            round.shows_score = false;
            let playing_team = teams.contest.current_team(round.shows_feedback);
            scoreboard::show(ui, area, teams, playing_team);
        }
        bar::show_heading(ui, bar_row, area, &self.activity, status, round);
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        heading: Rect,
        elapsed: Duration,
        speaker: &Speaker,
    ) -> Vec<GameEvent> {
        // These are copies because the stage borrows them while the host changes.
        let media = self.media.clone();
        let language = self.language.clone();
        let title = self.activity.shown_title();
        let instructions = self.activity.shown_instructions();
        let mut stage = Stage {
            media: &media,
            speaker,
            elapsed,
            is_live: self.is_live(),
            heading_rect: heading,
            title: &title,
            instructions: &instructions,
            language: &language,
            narrating: self.is_reading_aloud,
            student: self.student.clone(),
            events: Vec::new(),
        };
        self.run_game(ui, area, &mut stage);
        stage.events
    }

    fn run_game(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(game) = &mut self.game else {
            placeholders::show_unknown_kind(ui, area);
            return;
        };
        let before = game.status();
        game.show(ui, area, stage);
        let after = game.status();
        // The bar was drawn before the game moved, so it needs another frame to catch up.
        if bar_would_differ(before, after) {
            ui.ctx().request_repaint();
        }
        for event in &stage.events {
            self.note_event(event, after);
        }
        if let Some(round) = after.round()
            && round.is_over
        {
            self.summary.seen_percent = round.seen_percent;
            self.finish_round(stage, round.score);
            ui.ctx().request_repaint();
        }
    }

    fn note_event(&mut self, event: &GameEvent, status: GameStatus) {
        if let (GameEvent::TurnPassed, Some(teams)) = (event, &mut self.teams) {
            teams.contest.pass_turn();
        }
        // A long game has no summary to add its attempts to.
        if let GameEvent::Attempted(attempt) = event
            && status.round().is_some()
        {
            self.summary.record(attempt);
            if let Some(teams) = &mut self.teams {
                teams.contest.record_answer(attempt.verdict);
            }
        }
    }

    fn finish_round(&mut self, stage: &mut Stage<'_>, score: u32) {
        let stars = self.summary.stars();
        let is_celebrated = stars >= STARS_TO_CELEBRATE || self.teams.is_some();
        stage.announce(None);
        stage.play_effect_if(stage.is_live, if is_celebrated { SoundEffect::Win } else { SoundEffect::Finish });
        stage.events.push(GameEvent::Finished { score, stars });
        self.phase = Phase::Finished { since_end: Duration::ZERO };
    }

    fn press(&mut self, ctx: &Context, button: BarButton, speaker: &Speaker, events: &mut Vec<GameEvent>) {
        match button {
            BarButton::Mute => events.push(GameEvent::ToggleMute),
            BarButton::ReadAloud => self.toggle_reading_aloud(speaker),
            BarButton::Pause if self.phase == Phase::Paused => self.phase = Phase::Playing,
            BarButton::Pause => {
                self.phase = Phase::Paused;
                speaker.stop();
            }
            BarButton::Leave => self.go_back(ctx, speaker, events),
        }
    }

    fn toggle_reading_aloud(&mut self, speaker: &Speaker) {
        self.is_reading_aloud = !self.is_reading_aloud;
        if self.is_reading_aloud {
            speaker.say(&self.activity.shown_instructions(), &self.language);
        } else {
            speaker.stop();
        }
    }

    /// Goes to the game's previous screen if it has one, and otherwise starts to leave the game.
    fn go_back(&mut self, ctx: &Context, speaker: &Speaker, events: &mut Vec<GameEvent>) {
        let went_back_inside_game = self.game.as_mut().is_some_and(|game| game.back());
        if went_back_inside_game {
            self.phase = Phase::Playing;
            speaker.stop();
            ctx.request_repaint();
        } else if self.mode == HostMode::Play {
            self.phase = Phase::ConfirmingLeave;
            speaker.stop();
        } else {
            events.push(GameEvent::Leave);
        }
    }

    fn confirm_leave(&mut self, ctx: &Context, status: GameStatus, events: &mut Vec<GameEvent>) {
        let can_resume = status.round().is_none_or(|round| round.resumes);
        let consequence = if self.teams.is_some() {
            t!("team-leave-detail")
        } else if !can_resume {
            t!("leave-detail")
        } else if self.student.stored {
            t!("leave-saved")
        } else {
            t!("leave-unsaved")
        };
        match dialog::ask(ctx, &t!("leave-title"), &consequence, &[((), t!("leave"), Tone::AMBER)]) {
            DialogOutcome::Chose(()) => events.push(GameEvent::Leave),
            DialogOutcome::Cancelled => self.phase = Phase::Playing,
            DialogOutcome::Waiting => {}
        }
    }
}

fn bar_would_differ(before: GameStatus, after: GameStatus) -> bool {
    after.chrome != before.chrome
        || after.is_timed != before.is_timed
        || after.shown_seconds() != before.shown_seconds()
}
