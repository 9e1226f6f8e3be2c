//! A round of questions: asking, timing and scoring them.

use std::sync::Arc;
use std::time::Duration;

use super::asked_question::{AskedQuestion, KnownMistake, QuestionAction};
use super::round::DrawOptions;
use super::{Feedback, Score};
use crate::base::{Id, SeededRng};
use crate::model::{Attempt, Question, TypedAnswerSettings, Verdict};

/// Input this soon after the screen changed is the second half of a double click.
pub const DOUBLE_CLICK_GUARD: Duration = Duration::from_millis(450);
/// How long a right answer with nothing to read stays before the round goes on.
const AUTO_ADVANCE_DELAY: Duration = Duration::from_millis(1300);
/// How many questions a round has at most, unless its author asks for more.
const USUAL_MAX_QUESTIONS: usize = 50;

/// How a round's questions are drawn, given how many its author has `requested`.
pub fn draw_options(requested: Option<i32>, shuffled: bool) -> DrawOptions {
    let requested_count = requested.and_then(|count| usize::try_from(count).ok()).unwrap_or(0);
    DrawOptions { requested, max_items: requested_count.max(USUAL_MAX_QUESTIONS), min_practice_items: 1, shuffled }
}

/// How a quiz is timed, judged and scored.
#[derive(Clone, Copy, Debug, Default)]
pub struct QuizRules {
    /// Seconds for each question; 0 is no limit.
    pub time_limit: i32,
    pub points_right: i32,
    /// What a wrong answer adds to the score, so a penalty is negative.
    pub points_wrong: i32,
    pub feedback: Feedback,
    pub may_skip: bool,
    pub typed_answers: TypedAnswerSettings,
}

/// A round of questions. The game that owns it chooses which one comes next, with [`Self::ask`].
#[derive(Debug)]
pub struct Quiz {
    pub rules: QuizRules,
    /// The questions that are still to be asked.
    pending: Vec<Arc<Question>>,
    /// The questions that have been skipped once.
    skipped: Vec<Id>,
    current: Option<AskedQuestion>,
    /// Time since the current question appeared, or since it was answered.
    age: Duration,
    rng: SeededRng,
    score: Score,
    question_count: usize,
    answered_count: usize,
    asked_count: usize,
}

impl Quiz {
    pub fn new(questions: Vec<Arc<Question>>, rules: QuizRules, rng: SeededRng) -> Self {
        Self {
            rules,
            question_count: questions.len(),
            pending: questions,
            skipped: Vec::new(),
            current: None,
            age: Duration::ZERO,
            rng,
            score: Score::default(),
            answered_count: 0,
            asked_count: 0,
        }
    }

    /// A round of `question_count` questions that are made up one at a time, and given to [`Self::ask_generated`].
    pub fn of_generated(question_count: usize, rules: QuizRules, rng: SeededRng) -> Self {
        Self { question_count, ..Self::new(Vec::new(), rules, rng) }
    }

    pub fn pending(&self) -> &[Arc<Question>] {
        &self.pending
    }

    /// The question that is on the screen.
    pub fn current(&self) -> Option<&AskedQuestion> {
        self.current.as_ref()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// How many questions are answered, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.answered_count, self.question_count)
    }

    /// How many times a question has been put on the screen. One that is skipped and comes back counts twice.
    pub fn asked_count(&self) -> usize {
        self.asked_count
    }

    pub fn is_over(&self) -> bool {
        self.answered_count >= self.question_count && self.current.is_none()
    }

    /// Puts the pending question at `index` on the screen, unless one is there already.
    pub fn ask(&mut self, index: usize) {
        if self.current.is_some() || index >= self.pending.len() {
            return;
        }
        let question = self.pending.remove(index);
        self.ask_generated(question, Vec::new());
    }

    /// Puts `question` on the screen, where there must be none.
    pub fn ask_generated(&mut self, question: Arc<Question>, known_mistakes: Vec<KnownMistake>) {
        let asked = AskedQuestion::new(question, self.rules.time_limit, &mut self.rng);
        self.current = Some(AskedQuestion { known_mistakes, ..asked });
        self.asked_count += 1;
        self.age = Duration::ZERO;
    }

    /// Lets time pass, and returns the attempt if the question's time runs out.
    pub fn tick(&mut self, time: Duration) -> Option<Attempt> {
        let current = self.current.as_mut()?;
        self.age += time;
        if current.is_answered() {
            if self.age >= AUTO_ADVANCE_DELAY && current.advances_automatically() {
                self.current = None;
            }
            return None;
        }
        current.clock.advance(time);
        if !current.clock.is_out() {
            return None;
        }
        let attempt = current.give_up();
        self.count_answer(&attempt);
        Some(attempt)
    }

    /// Applies the action, and returns the attempt if that answers the question.
    pub fn act(&mut self, action: QuestionAction) -> Option<Attempt> {
        if self.age < DOUBLE_CLICK_GUARD {
            return None;
        }
        let current = self.current.as_mut()?;
        if current.is_answered() {
            if action == QuestionAction::Next {
                self.current = None;
            }
            return None;
        }
        let attempt = if action == QuestionAction::Skip && self.rules.may_skip {
            self.skip()?
        } else {
            current.respond(&action, self.rules.typed_answers)?
        };
        self.count_answer(&attempt);
        Some(attempt)
    }

    /// Sends the current question to the end of the round. If it is the last, or was skipped before, it is given up.
    fn skip(&mut self) -> Option<Attempt> {
        let current = self.current.as_mut()?;
        if self.pending.is_empty() || self.skipped.contains(&current.question.id) {
            return Some(current.give_up());
        }
        self.skipped.push(current.question.id.clone());
        self.pending.push(Arc::clone(&current.question));
        self.current = None;
        None
    }

    fn count_answer(&mut self, attempt: &Attempt) {
        // Giving no answer costs nothing: only a wrong one loses points.
        if !attempt.given.is_empty() {
            let is_right = attempt.verdict == Verdict::Right;
            let points = if is_right { self.rules.points_right } else { self.rules.points_wrong };
            self.score.add(points);
        }
        self.answered_count += 1;
        self.age = Duration::ZERO;
        if self.rules.feedback == Feedback::AtEnd {
            self.current = None;
        }
    }
}

#[cfg(test)]
mod tests;
