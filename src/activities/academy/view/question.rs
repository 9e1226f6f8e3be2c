//! One item on the screen, from its appearing until the student has seen how it went.

use std::time::Duration;

use egui::{Rect, Ui};

use crate::activities::academy::rules::{AcademyItem, AskedItem};
use crate::media::SoundEffect;
use crate::model::{Attempt, TypedAnswerSettings, Verdict};
use crate::rules::asked_question::QuestionAction;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::question_panel::{self, QuestionPanel};
use crate::ui::game::worked_solution;
use crate::ui::theme::{GAP, Tone};
use crate::ui::{Cut, Stage, layout};

/// How long an answer that needs no explaining stays in view.
const RESULT_TIME: Duration = Duration::from_millis(900);
const FAST_RIGHT_RESULT_TIME: Duration = Duration::from_millis(500);
const RESULT_REPAINT_INTERVAL: Duration = Duration::from_millis(50);
/// The height of a sum's options while its solution is shown above them.
const OPTIONS_ROW_HEIGHT: f32 = 64.0;

/// Shows one item, takes its answer, and shows the result.
pub struct QuestionView {
    pub asked_item: AskedItem,
    panel: QuestionPanel,
    pace: Pace,
    typed_answers: TypedAnswerSettings,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// A wrong answer is explained until the student asks to go on.
    Relaxed,
    /// Nothing is explained, and the next question comes by itself.
    Fast,
}

/// What happened to a question in one frame.
pub enum QuestionOutcome {
    Waiting,
    Answered(Box<Attempt>),
    /// The student has seen the result, and the next question can come.
    Finished,
}

impl QuestionView {
    /// Also starts the question's sound, if it has one.
    pub fn new(asked_item: AskedItem, pace: Pace, typed_answers: TypedAnswerSettings, stage: &Stage<'_>) -> Self {
        stage.announce(asked_item.asked.question.sound.as_ref());
        Self { asked_item, panel: QuestionPanel::default(), pace, typed_answers }
    }

    /// Whether it still waits for an answer.
    pub fn is_open(&self) -> bool {
        self.asked_item.asked.result.is_none()
    }

    /// Whether it is explaining the result, and needs the whole area for that.
    pub fn is_explaining(&self) -> bool {
        !self.is_open() && self.pace == Pace::Relaxed && !self.asked_item.asked.advances_automatically()
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, paper: Tone, stage: &mut Stage<'_>) -> QuestionOutcome {
        self.panel.age += stage.elapsed;
        if self.is_open() {
            self.asked_item.asked.clock.advance(stage.elapsed);
        }
        let action = self.show_panel(ui, area, paper, stage);

        let goes_on_by_itself = !self.is_open() && !self.is_explaining();
        if goes_on_by_itself {
            ui.ctx().request_repaint_after(RESULT_REPAINT_INTERVAL);
            let has_been_seen = self.panel.age >= self.result_time();
            return if has_been_seen { QuestionOutcome::Finished } else { QuestionOutcome::Waiting };
        }
        match action {
            Some(action) if self.panel.age >= DOUBLE_CLICK_GUARD => {
                ui.ctx().request_repaint();
                self.apply(&action, stage)
            }
            _ => QuestionOutcome::Waiting,
        }
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        paper: Tone,
        stage: &mut Stage<'_>,
    ) -> Option<QuestionAction> {
        let is_open = self.is_open();
        let is_explaining = self.is_explaining();
        let asked = &mut self.asked_item.asked;

        let needs_confirm_button = is_open && asked.question.needs_all_right_options();
        let mut footer = None;
        if is_explaining || needs_confirm_button {
            let height = question_panel::footer_height(area, asked);
            footer = Some(area.cut_bottom(height, GAP));
        }

        let ui = &mut layout::column(ui, self.asked_item.item.id().as_str(), area);

        let panel_action = match self.asked_item.item {
            AcademyItem::Sum(sum) if is_explaining => {
                let options_row = area.cut_bottom(OPTIONS_ROW_HEIGHT, GAP);
                self.panel.show_given_answer(ui, options_row, asked, stage);
                worked_solution::show(ui, area, sum, paper);
                None
            }
            _ => self.panel.show(ui, area, asked, paper, stage),
        };
        let Some(footer) = footer else { return panel_action };
        let may_skip = false;
        let footer_action = question_panel::show_footer(ui, footer, asked, may_skip, stage);
        panel_action.or(footer_action)
    }

    fn result_time(&self) -> Duration {
        let result = self.asked_item.asked.result.as_ref();
        let was_right = result.is_some_and(|result| result.verdict == Verdict::Right);
        if self.pace == Pace::Fast && was_right { FAST_RIGHT_RESULT_TIME } else { RESULT_TIME }
    }

    fn apply(&mut self, action: &QuestionAction, stage: &mut Stage<'_>) -> QuestionOutcome {
        if *action == QuestionAction::Next {
            return QuestionOutcome::Finished;
        }
        let Some(attempt) = self.asked_item.asked.respond(action, self.typed_answers) else {
            return QuestionOutcome::Waiting;
        };
        let attempt = self.asked_item.label_attempt(attempt);
        self.panel.age = Duration::ZERO;
        let effect = if attempt.verdict == Verdict::Right { SoundEffect::Right } else { SoundEffect::Wrong };
        stage.speaker.play_effect(effect);
        stage.report([attempt.clone()]);
        QuestionOutcome::Answered(Box::new(attempt))
    }
}
