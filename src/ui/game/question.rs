//! Shows a quiz's question and turns input into its actions.

use std::time::Duration;

use egui::{Rect, Ui};

use super::question_footer::{footer_height, show_footer};
use super::question_panel::QuestionPanel;
use crate::media::SoundEffect;
use crate::model::{Attempt, Verdict};
use crate::rules::Feedback;
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::rules::quiz::{Quiz, QuizRules};
use crate::ui::theme::{GAP, Tone};
use crate::ui::{Cut, GameStatus, RoundStatus, Stage};

const GIVEN_ANSWER_HEIGHT: f32 = 68.0;

/// Shows, in a rectangle, how the current question is solved.
pub type ShowSolution<'a> = &'a dyn Fn(&mut Ui, Rect);

/// Runs a [`Quiz`] on the screen: it passes time and input to it, and reports its attempts.
#[derive(Default)]
pub struct QuizView {
    /// The quiz's count of questions asked as of the last frame, which tells when a new one has come up.
    asked_count: usize,
    panel: QuestionPanel,
}

/// What a game that is a quiz tells its host.
pub fn quiz_status(quiz: &Quiz) -> GameStatus {
    let shows_feedback = quiz.current().is_some_and(AskedQuestion::is_answered);
    let time_left = quiz.current().and_then(|asked| asked.clock.left());
    let round = RoundStatus {
        progress: Some(quiz.progress()),
        score: quiz.score().points(),
        // A score that moves would tell whether the answer was right.
        shows_score: quiz.rules.feedback == Feedback::Immediate,
        is_over: quiz.is_over(),
        shows_feedback,
        ..RoundStatus::default()
    };
    GameStatus { clock: time_left, is_timed: time_left.is_some() && !shows_feedback, ..GameStatus::hosted(round) }
}

impl QuizView {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, quiz: &mut Quiz, stage: &mut Stage<'_>) {
        self.show_with_solution(ui, area, quiz, None, stage);
    }

    /// The same as [`Self::show`], but after a wrong answer `solution` is shown in place of the prompt.
    pub fn show_with_solution(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        quiz: &mut Quiz,
        solution: Option<ShowSolution<'_>>,
        stage: &mut Stage<'_>,
    ) {
        self.panel.age += stage.elapsed;
        // The time since the last frame passed before a new question was seen, so it is not taken from its clock.
        let is_new_question = self.asked_count != quiz.asked_count();
        if !is_new_question && let Some(timed_out) = quiz.tick(stage.elapsed) {
            self.report(timed_out, quiz.rules.feedback, stage);
        }
        let Some(asked) = quiz.current() else {
            ui.ctx().request_repaint();
            return;
        };
        if is_new_question {
            self.asked_count = quiz.asked_count();
            self.panel = QuestionPanel::default();
            stage.announce(asked.question.sound.as_ref());
        }
        if asked.advances_automatically() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }

        let shown =
            ui.push_id(self.asked_count, |ui| self.show_question(ui, area, asked, &quiz.rules, solution, stage));
        let Some(action) = shown.inner else { return };
        if let Some(attempt) = quiz.act(action) {
            self.report(attempt, quiz.rules.feedback, stage);
        }
        ui.ctx().request_repaint();
    }

    fn show_question(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        asked: &AskedQuestion,
        rules: &QuizRules,
        solution: Option<ShowSolution<'_>>,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        let mut area = area.at_most(1040.0, 720.0);
        let footer_rect = area.cut_bottom(footer_height(area, asked), GAP);
        let was_missed = asked.result.as_ref().is_some_and(|result| result.verdict == Verdict::Wrong);
        let panel_action = match solution.filter(|_| was_missed) {
            Some(show_solution) => {
                let answer_row = area.cut_bottom(GIVEN_ANSWER_HEIGHT, GAP);
                show_solution(ui, area);
                self.panel.show_given_answer(ui, answer_row, asked, stage);
                None
            }
            None => self.panel.show(ui, area, asked, Tone::PARCHMENT, stage),
        };
        let footer_action = show_footer(ui, footer_rect, asked, rules.may_skip, stage);
        panel_action.or(footer_action)
    }

    fn report(&mut self, attempt: Attempt, feedback: Feedback, stage: &mut Stage<'_>) {
        let effect = match feedback {
            Feedback::AtEnd => SoundEffect::Flip,
            Feedback::Immediate if attempt.verdict == Verdict::Right => SoundEffect::Right,
            Feedback::Immediate => SoundEffect::Wrong,
        };
        stage.speaker.play_effect(effect);
        self.panel.age = Duration::ZERO;
        stage.report([attempt]);
    }
}
