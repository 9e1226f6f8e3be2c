//! Shows a quiz's question and turns input into its actions.

use std::time::Duration;

use egui::{Rect, Ui};

use super::question_panel::{self, QuestionPanel};
use crate::media::Effect;
use crate::model::{Attempt, Verdict};
use crate::rules::Feedback;
use crate::rules::quiz::Quiz;
use crate::ui::theme::{GAP, Tone};
use crate::ui::{Cut, RoundStatus, Stage, Status, motion};

#[derive(Default)]
pub struct QuestionView {
    /// The quiz's count of questions asked, as of the last frame.
    asked: usize,
    board: QuestionPanel,
}

pub fn status(quiz: &Quiz) -> Status {
    let round = RoundStatus {
        progress: Some(quiz.progress()),
        score: quiz.score().0, // A score that moves would tell whether the answer was right.
        shows_score: quiz.rules.feedback == Feedback::Immediate,
        over: quiz.is_over(),
        shows_feedback: quiz.showing().is_some_and(|showing| showing.result.is_some()),
        ..RoundStatus::default()
    };
    Status {
        clock: quiz.showing().and_then(|showing| showing.clock.left()),
        timed: quiz.showing().is_some_and(|showing| showing.result.is_none() && showing.clock.left().is_some()),
        ..Status::hosted(round)
    }
}

impl QuestionView {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, quiz: &mut Quiz, stage: &mut Stage<'_>) {
        self.board.age += stage.elapsed;
        if self.asked == quiz.asked() {
            let timed_out = quiz.tick(stage.elapsed);
            self.report(timed_out, quiz, stage);
        }
        let Some(showing) = quiz.showing() else { return ui.ctx().request_repaint() };
        if self.asked != quiz.asked() {
            *self = Self { asked: quiz.asked(), ..Self::default() };
            stage.announce(showing.question.sound.as_ref());
        }
        if showing.goes_on_alone() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let mut area = area.at_most(1040.0, 720.0);
        let footer = area.cut_bottom(question_panel::footer_height(area, showing), GAP);
        let action = ui.push_id(self.asked, |ui| {
            if showing.result.is_none() && stage.live {
                ui.multiply_opacity(motion::arrive(ui.ctx(), self.board.age));
            }
            let answer = self.board.show(ui, area, showing, Tone::PARCHMENT, stage);
            answer.or(question_panel::footer(ui, footer, showing, quiz.rules.may_skip, stage))
        });
        if let Some(action) = action.inner {
            let attempt = quiz.act(action);
            self.report(attempt, quiz, stage);
            ui.ctx().request_repaint();
        }
    }

    fn report(&mut self, attempt: Option<Attempt>, quiz: &Quiz, stage: &mut Stage<'_>) {
        let Some(attempt) = attempt else { return };
        stage.speaker.effect(match (quiz.rules.feedback, attempt.verdict) {
            (Feedback::AtEnd, _) => Effect::Flip,
            (_, Verdict::Right) => Effect::Right,
            _ => Effect::Wrong,
        });
        self.board.age = Duration::ZERO;
        stage.report([attempt]);
    }
}
