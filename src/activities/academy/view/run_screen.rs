//! A run on the screen: its questions, in a realm, in its room or in the tower.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::hud::Hud;
use super::overlay::RunOverlay;
use super::place_style::PlaceStyle;
use super::question::{Pace, QuestionOutcome, QuestionView};
use super::room::{self, HelpChoice, LessonState};
use super::{ability_bar, ribbon};
use crate::activities::academy::content::Realm;
use crate::activities::academy::rules::{
    Ability, AcademyEvent, AcademyGame, AcademyItem, Place, RecordedAnswer, Run, RunPhase,
};
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::Verdict;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::theme::{GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::{Button, Cut, GameStatus, Stage, layout};

/// Long enough ago for any animation to have ended.
const LONG_AGO: Duration = Duration::from_millis(3500);
const MAX_QUESTION_WIDTH: f32 = 880.0;
const GUARDIAN_STRIP_HEIGHT: f32 = 68.0;
/// In an area wider than this, the guardian or the room's lesson is beside the question.
const SIDE_BY_SIDE_WIDTH: f32 = 900.0;

/// Plays one run, until it is won or lost.
pub struct RunScreen {
    hud: Hud,
    /// The question in view. Once answered it stays for a while, though the game has already moved on.
    question: Option<QuestionView>,
    /// Set when the question in view is one of the room's.
    room_progress: Option<RoomProgress>,
    /// Whether the lesson covers the room's question, in a window too narrow for both.
    is_rereading: bool,
    time_since_change: Duration,
    time_since_answer: Duration,
    overlay: RunOverlay,
}

/// Which of a visit's questions is in view.
#[derive(Clone, Copy)]
struct RoomProgress {
    /// Counted from 1.
    number: usize,
    total: usize,
}

/// Whether a frame has changed the game in a way that is worth saving.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameChange {
    Changed,
    Unchanged,
}

impl RunScreen {
    pub fn new(game: &AcademyGame, run: &Run) -> Self {
        let hud = Hud {
            style: PlaceStyle::of(&game.academy, &run.place),
            run: run.clone(),
            resources: game.resources(),
            time_since_life_lost: LONG_AGO,
        };
        Self {
            hud,
            question: None,
            room_progress: None,
            is_rereading: false,
            time_since_change: Duration::ZERO,
            time_since_answer: LONG_AGO,
            overlay: RunOverlay::default(),
        }
    }

    /// Whether the run is won or lost, and its last answer has been seen.
    pub fn is_over(&self, game: &AcademyGame) -> bool {
        let is_showing_result = self.question.as_ref().is_some_and(|question| !question.is_open());
        let has_ended = game.run().is_none_or(|run| run.phase == RunPhase::Lost);
        has_ended && !is_showing_result
    }

    pub fn status(&self) -> GameStatus {
        GameStatus {
            clock: self.hud.run.time_left,
            is_timed: self.is_clock_running(),
            ..GameStatus::long_game(self.hud.style.scene)
        }
    }

    /// Takes away a question that is against the clock, so that another comes when play goes on.
    pub fn interrupt(&mut self) {
        if self.is_clock_running() {
            self.question = None;
        }
    }

    fn has_open_question(&self) -> bool {
        self.question.as_ref().is_some_and(QuestionView::is_open)
    }

    fn is_clock_running(&self) -> bool {
        self.hud.run.time_left.is_some() && self.has_open_question()
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, game: &mut AcademyGame, stage: &mut Stage<'_>) -> GameChange {
        let seconds_before = self.hud.run.seconds_left();
        self.advance_time(game, stage.elapsed);
        if let Some(run) = game.run() {
            self.hud.run.clone_from(run);
            self.hud.resources = game.resources();
        }
        let is_new_question = self.question.is_none();
        if is_new_question {
            self.announce_help_result(game, stage);
            self.start_next_question(ui, game, stage);
        }

        self.hud.show_heading(ui, &mut area, &self.title(), stage);
        let change = self.show_phase(ui, area, game, stage);
        if change == GameChange::Changed {
            self.time_since_change = Duration::ZERO;
            ui.ctx().request_repaint();
        }

        // The tower is saved every second, so that closing the window wins no time.
        let clock_ticked = seconds_before != self.hud.run.seconds_left();
        if clock_ticked || (is_new_question && self.is_clock_running()) { GameChange::Changed } else { change }
    }

    fn advance_time(&mut self, game: &mut AcademyGame, elapsed: Duration) {
        self.time_since_change += elapsed;
        self.time_since_answer += elapsed;
        self.hud.time_since_life_lost += elapsed;
        self.overlay.advance(elapsed);
        if self.is_clock_running() {
            game.tick(elapsed);
        }
    }

    fn announce_help_result(&mut self, game: &mut AcademyGame, stage: &Stage<'_>) {
        let is_help_result = |event: &mut AcademyEvent| matches!(event, AcademyEvent::HelpEnded { .. });
        for event in game.events.extract_if(.., is_help_result) {
            if event == (AcademyEvent::HelpEnded { life_regained: true }) {
                stage.speaker.play_effect(SoundEffect::Magic);
                self.overlay.set_note(t!("help-earned"));
            } else {
                self.overlay.set_note(t!("help-missed"));
            }
        }
    }

    fn start_next_question(&mut self, ui: &Ui, game: &mut AcademyGame, stage: &Stage<'_>) {
        self.room_progress = None;
        game.reveal_open_item();
        let Some(asked_item) = game.ask_open_item() else { return };
        let pace = if self.hud.run.place == Place::Tower { Pace::Fast } else { Pace::Relaxed };
        self.question = Some(QuestionView::new(asked_item, pace, game.academy.settings.typed_answers(), stage));
        if let RunPhase::Room(visit) = &self.hud.run.phase {
            self.room_progress = Some(RoomProgress { number: visit.answered_count + 1, total: visit.items.len() });
        }
        ui.ctx().request_repaint();
    }

    fn title(&self) -> String {
        let is_in_room = match self.question {
            Some(_) => self.room_progress.is_some(),
            None => self.hud.run.phase != RunPhase::Asking,
        };
        if is_in_room { t!("knowledge-room") } else { self.hud.style.name.clone() }
    }

    /// A question in view comes before the run's phase, which may have moved past it.
    fn show_phase(&mut self, ui: &mut Ui, area: Rect, game: &mut AcademyGame, stage: &mut Stage<'_>) -> GameChange {
        if let Some(progress) = self.room_progress {
            return self.show_room_question(ui, area, progress, game, stage);
        }
        if self.question.is_some() {
            return self.show_run_question(ui, area, game, stage);
        }
        match &self.hud.run.phase {
            RunPhase::OfferingHelp => self.show_help_offer(ui, area, game, stage),
            RunPhase::Room(visit) => {
                let button_label = if visit.items.is_empty() { t!("next") } else { t!("room-to-questions") };
                self.show_lesson(ui, area, button_label, game, stage)
            }
            RunPhase::Asking | RunPhase::Lost => GameChange::Unchanged,
        }
    }

    /// Presses are ignored just after a change, so that a double click does not act twice.
    fn takes_input(&self) -> bool {
        self.time_since_change >= DOUBLE_CLICK_GUARD
    }

    fn show_help_offer(&self, ui: &mut Ui, area: Rect, game: &mut AcademyGame, stage: &Stage<'_>) -> GameChange {
        let choice = room::show_help_offer(ui, area, stage);
        if !self.takes_input() {
            return GameChange::Unchanged;
        }
        match choice {
            Some(HelpChoice::Accept) => game.accept_help(),
            Some(HelpChoice::Decline) => game.decline_help(),
            None => return GameChange::Unchanged,
        }
        GameChange::Changed
    }

    fn show_lesson(
        &self,
        ui: &mut Ui,
        area: Rect,
        button_label: String,
        game: &mut AcademyGame,
        stage: &Stage<'_>,
    ) -> GameChange {
        let Some(realm) = game.current_realm() else { return GameChange::Unchanged };
        let state = room::show_lesson_page(ui, area, realm, button_label, stage);
        if state == LessonState::Reading || !self.takes_input() {
            return GameChange::Unchanged;
        }
        game.finish_reading();
        GameChange::Changed
    }

    /// Shows one of the realm's or the tower's own questions, between the progress bar and the abilities.
    fn show_run_question(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        game: &mut AcademyGame,
        stage: &mut Stage<'_>,
    ) -> GameChange {
        let has_guardian_beside = area.width() > SIDE_BY_SIDE_WIDTH;
        if has_guardian_beside {
            area = area.at_most(MAX_QUESTION_WIDTH + 340.0, 660.0);
            let column = area.cut_left(area.width() * 0.26, GAP);
            self.hud.style.guardian.show_column(ui, column, &self.hud.run, self.time_since_answer);
        }
        if self.question.as_ref().is_some_and(QuestionView::is_explaining) {
            return self.show_question(ui, area, game, stage);
        }
        let was_open = self.has_open_question();
        if has_guardian_beside {
            self.hud.show_progress(ui, &mut area, &stage.student.avatar);
        } else {
            let mut row = area.cut_top(GUARDIAN_STRIP_HEIGHT, SMALL_GAP);
            self.hud.show_clock(ui, &mut row, 36.0);
            self.hud.style.guardian.show_strip(ui, row, &self.hud.run, self.time_since_answer);
        }
        let abilities_rect = area.cut_bottom(ability_bar::HEIGHT, GAP);
        let mut change = self.show_question(ui, area, game, stage);

        let is_still_open = was_open && change == GameChange::Unchanged;
        let pressed = ability_bar::show(ui, abilities_rect, self.hud.resources, game);
        if is_still_open && let Some(ability) = pressed {
            self.on_ability_pressed(ability, game, stage);
            change = GameChange::Changed;
        }

        let overlay_rect = Rect::from_center_size(area.center_top() + vec2(0.0, 4.0), vec2(area.width() - GAP, 40.0));
        self.overlay.show(ui, overlay_rect, &self.hud);
        change
    }

    fn on_ability_pressed(&mut self, ability: Ability, game: &mut AcademyGame, stage: &Stage<'_>) {
        self.overlay.set_note(ability_bar::explanation(ability, game.refusal(ability)));
        let was_used = game.use_ability(ability);
        if was_used {
            stage.speaker.play_effect(SoundEffect::Magic);
        }
    }

    /// Shows one of the room's questions, with the lesson beside it or behind a button.
    fn show_room_question(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        progress: RoomProgress,
        game: &mut AcademyGame,
        stage: &mut Stage<'_>,
    ) -> GameChange {
        let lesson_realm = self.realm_with_lesson(game);
        let max_width = if lesson_realm.is_some() { 1240.0 } else { MAX_QUESTION_WIDTH };
        let mut area = area.at_most(max_width, 640.0);
        let is_side_by_side = area.width() > SIDE_BY_SIDE_WIDTH;
        if let Some(realm) = &lesson_realm {
            if is_side_by_side {
                let lesson_rect = area.cut_left(area.width() * 0.46, GAP);
                room::show_lesson(ui, lesson_rect, realm, stage);
            } else if self.is_rereading {
                let state = room::show_lesson_with_button(ui, area, realm, t!("room-to-questions"), stage);
                self.is_rereading = state == LessonState::Reading;
                return GameChange::Unchanged;
            }
        }

        let mut top_row = area.cut_top(TOUCH_TARGET, SMALL_GAP);
        self.is_rereading = false;
        if lesson_realm.is_some() && !is_side_by_side {
            let reread = Button::new(t!("room-reread")).emoji("📜").compact(layout::is_narrow(top_row));
            self.is_rereading = reread.show_at_left(ui, &mut top_row).clicked();
        }
        let caption = t!("room-question", number = progress.number, total = progress.total);
        ribbon::show(ui, top_row, &caption, self.hud.style.paper);
        self.show_question(ui, area, game, stage)
    }

    /// The realm of the room question in view, if it has a lesson.
    ///
    /// It is found from the question, since the run has already ended while the room's last answer is in view.
    fn realm_with_lesson(&self, game: &AcademyGame) -> Option<Arc<Realm>> {
        let AcademyItem::RoomQuestion { realm, .. } = &self.question.as_ref()?.asked_item.item else { return None };
        game.academy.playable_realm(realm).filter(|realm| realm.room.has_lesson()).cloned()
    }

    /// Shows the question alone. The game changes only when it is answered.
    fn show_question(&mut self, ui: &mut Ui, area: Rect, game: &mut AcademyGame, stage: &mut Stage<'_>) -> GameChange {
        let Some(question) = &mut self.question else { return GameChange::Unchanged };
        match question.show(ui, area, self.hud.style.paper, stage) {
            QuestionOutcome::Waiting => GameChange::Unchanged,
            QuestionOutcome::Answered(attempt) => {
                // A run that this answer wins is gone from the game at once, but its guardian is still to be hit.
                if self.room_progress.is_none() && !(self.hud.resources.has_shield && attempt.verdict != Verdict::Right)
                {
                    let is_right = attempt.verdict == Verdict::Right;
                    self.hud.run.answers.push(RecordedAnswer {
                        item: question.asked_item.item.clone(),
                        is_right,
                        given: Vec::new(),
                    });
                    self.time_since_answer = Duration::ZERO;
                }
                game.answer(&question.asked_item, &attempt);
                self.take_answer_events(game);
                GameChange::Changed
            }
            QuestionOutcome::Finished => {
                self.question = None;
                self.time_since_change = Duration::ZERO;
                ui.ctx().request_repaint();
                GameChange::Unchanged
            }
        }
    }

    /// Reacts to what an answer has caused at once. Other events stay in the game until the question has gone.
    fn take_answer_events(&mut self, game: &mut AcademyGame) {
        let mut later_events = Vec::new();
        for event in game.events.drain(..) {
            match event {
                AcademyEvent::Scored(points) => self.overlay.set_points(points),
                AcademyEvent::LifeLost => self.hud.time_since_life_lost = Duration::ZERO,
                AcademyEvent::ShieldSpent => {
                    // The next frame asks the same question again, without the option that was picked.
                    self.question = None;
                    self.overlay.set_note(t!("shield-saved"));
                }
                later => later_events.push(later),
            }
        }
        game.events = later_events;
    }
}
