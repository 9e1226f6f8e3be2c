//! Practice of what an adventure missed: the same questions and solutions, with nothing at stake.

use egui::{Rect, Ui};

use super::question::{Pace, QuestionOutcome, QuestionView};
use crate::activities::Game;
use crate::activities::academy::content::Academy;
use crate::activities::academy::rules::{AcademyItem, AskedItem};
use crate::model::TypedAnswerSettings;
use crate::model::Verdict;
use crate::rules::Round;
use crate::ui::{Cut, GameStatus, RoundStatus, Stage, Tone};

const POINTS_PER_ANSWER: u32 = 10;

/// A round of missed items, inside the host's usual bar and summary.
pub struct PracticeView {
    /// The items still to ask, with the next one last.
    pending: Vec<AskedItem>,
    question: Option<QuestionView>,
    typed_answers: TypedAnswerSettings,
    status: RoundStatus,
}

impl PracticeView {
    pub fn new(academy: &Academy, mut round: Round<'_>) -> Self {
        let mut pending = Vec::new();
        for id in round.practice_items.iter().rev() {
            let Some(item) = AcademyItem::find(academy, id) else { continue };
            let seed = round.rng.next_seed();
            if let Some(asked_item) = item.ask(academy, seed) {
                pending.push(asked_item);
            }
        }
        let status = RoundStatus { progress: Some((0, pending.len())), shows_score: true, ..RoundStatus::default() };
        Self { pending, question: None, typed_answers: academy.settings.typed_answers(), status }
    }

    fn count_answer(&mut self, verdict: Verdict) {
        if verdict == Verdict::Right {
            self.status.score += POINTS_PER_ANSWER;
        }
        if let Some((done, _total)) = &mut self.status.progress {
            *done += 1;
        }
    }
}

impl Game for PracticeView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if self.question.is_none()
            && let Some(asked_item) = self.pending.pop()
        {
            self.question = Some(QuestionView::new(asked_item, Pace::Relaxed, self.typed_answers, stage));
        }
        let Some(question) = &mut self.question else {
            self.status.is_over = true;
            return;
        };
        match question.show(ui, area.at_most(900.0, 600.0), Tone::PARCHMENT, stage) {
            QuestionOutcome::Waiting => {}
            QuestionOutcome::Answered(attempt) => self.count_answer(attempt.verdict),
            QuestionOutcome::Finished => self.question = None,
        }
    }

    fn status(&self) -> GameStatus {
        GameStatus::hosted(self.status)
    }
}
