//! A round of questions: asking, timing and scoring them.

use std::sync::Arc;
use std::time::Duration;

use super::asked_question::{Action, AskedQuestion};
use super::{Feedback, Score};
use crate::base::{Id, SeededRng};
use crate::model::{Attempt, Question, Verdict};

/// Input this soon after the screen changed is the second half of a double click.
pub const SETTLE: Duration = Duration::from_millis(450);
/// How long a right answer with nothing to read stays before the round goes on.
const LINGER: Duration = Duration::from_millis(1300);

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    /// Seconds for each question; 0 is no limit.
    pub time_limit: i32,
    pub points_right: i32,
    pub points_wrong: i32,
    pub feedback: Feedback,
    pub may_skip: bool,
    pub ignore_accents: bool,
}

#[derive(Debug)]
pub struct Quiz {
    pub rules: Rules,
    pending: Vec<Arc<Question>>,
    skipped: Vec<Id>,
    showing: Option<AskedQuestion>,
    /// Time since the question appeared, or since it was answered.
    age: Duration,
    rng: SeededRng,
    score: Score,
    answered: usize,
    total: usize,
    asked: usize,
}

impl Quiz {
    pub fn new(questions: Vec<Arc<Question>>, rules: Rules, rng: SeededRng) -> Self {
        Self {
            rules,
            total: questions.len(),
            pending: questions,
            skipped: Vec::new(),
            showing: None,
            age: Duration::ZERO,
            rng,
            score: Score::default(),
            answered: 0,
            asked: 0,
        }
    }

    pub fn pending(&self) -> &[Arc<Question>] {
        &self.pending
    }

    pub fn showing(&self) -> Option<&AskedQuestion> {
        self.showing.as_ref()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// How many questions are answered, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.answered, self.total)
    }

    /// How many times a question has been put on the screen.
    pub fn asked(&self) -> usize {
        self.asked
    }

    pub fn is_over(&self) -> bool {
        self.pending.is_empty() && self.showing.is_none()
    }

    /// Shows the pending question at `index`, unless one is showing.
    pub fn ask(&mut self, index: usize) {
        if self.showing.is_some() || index >= self.pending.len() {
            return;
        }
        self.showing = Some(AskedQuestion::new(self.pending.remove(index), self.rules.time_limit, &mut self.rng));
        (self.asked, self.age) = (self.asked + 1, Duration::ZERO);
    }

    /// Lets time pass. Returns the attempt when that makes the question run out.
    pub fn tick(&mut self, time: Duration) -> Option<Attempt> {
        let showing = self.showing.as_mut()?;
        self.age += time;
        if showing.result.is_none() {
            showing.clock.advance(time);
            if showing.clock.is_out() {
                let attempt = showing.give_up();
                return Some(self.count(attempt));
            }
        } else if self.age >= LINGER && showing.goes_on_alone() {
            self.showing = None;
        }
        None
    }

    /// Returns the attempt when the action answers the question.
    pub fn act(&mut self, action: Action) -> Option<Attempt> {
        let showing = self.showing.as_mut().filter(|_| self.age >= SETTLE)?;
        let attempt = match action {
            Action::Next => {
                self.showing.take_if(|showing| showing.result.is_some());
                return None;
            }
            Action::Skip if self.rules.may_skip && showing.result.is_none() => {
                // A question comes back once; skipping it again gives it up.
                if !self.pending.is_empty() && !self.skipped.contains(&showing.question.id) {
                    self.skipped.push(showing.question.id.clone());
                    self.pending.extend(self.showing.take().map(|showing| showing.question));
                    return None;
                }
                showing.give_up()
            }
            _ => showing.respond(&action, self.rules.ignore_accents)?,
        };
        Some(self.count(attempt))
    }

    fn count(&mut self, attempt: Attempt) -> Attempt {
        // Giving no answer costs nothing: only a wrong one loses points.
        if !attempt.given.is_empty() {
            let right = attempt.verdict == Verdict::Right;
            self.score.add(if right { self.rules.points_right } else { self.rules.points_wrong });
        }
        (self.answered, self.age) = (self.answered + 1, Duration::ZERO);
        if self.rules.feedback == Feedback::AtEnd {
            self.showing = None;
        }
        attempt
    }
}

#[cfg(test)]
mod tests;
