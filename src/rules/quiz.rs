//! A round of questions: asking, timing, judging and scoring them.

use std::sync::Arc;
use std::time::Duration;

use super::typed::{self, Leniency};
use super::{Clock, Feedback, Score};
use crate::base::{Id, Rng};
use crate::model::question::{Choice, Style};
use crate::model::{Attempt, Face, Question, Verdict};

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

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Picks the option at this position on the screen, or toggles it when all must be picked.
    Pick(usize),
    Confirm,
    Type(String),
    Skip,
    Next,
}

/// The question on the screen.
#[derive(Debug)]
pub struct Showing {
    pub question: Arc<Question>,
    /// In the order shown.
    pub options: Vec<Arc<Choice>>,
    pub picked: Vec<bool>,
    pub clock: Clock,
    /// Set once the question is answered and the student is being told how it went.
    pub result: Option<Attempt>,
    /// Time since the question appeared, or since it was answered.
    age: Duration,
}

#[derive(Debug)]
pub struct Quiz {
    pub rules: Rules,
    pending: Vec<Arc<Question>>,
    skipped: Vec<Id>,
    showing: Option<Showing>,
    rng: Rng,
    score: Score,
    answered: usize,
    total: usize,
    asked: usize,
}

impl Showing {
    /// What the picked options say about themselves, then the question's explanation.
    pub fn remarks(&self) -> String {
        let comments = self.picked_options().map(|option| option.comment.trim());
        let remarks = comments.chain([self.question.explanation.trim()]).filter(|text| !text.is_empty());
        remarks.collect::<Vec<_>>().join(" ")
    }

    fn picked_options(&self) -> impl Iterator<Item = &Arc<Choice>> {
        self.options.iter().zip(&self.picked).filter(|(_, picked)| **picked).map(|(option, _)| option)
    }

    /// Whether the round will go on without the student asking.
    pub fn goes_on_alone(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.verdict == Verdict::Right) && self.remarks().is_empty()
    }
}

impl Quiz {
    pub fn new(questions: Vec<Arc<Question>>, rules: Rules, rng: Rng) -> Self {
        Self {
            rules,
            total: questions.len(),
            pending: questions,
            skipped: Vec::new(),
            showing: None,
            rng,
            score: Score::default(),
            answered: 0,
            asked: 0,
        }
    }

    pub fn pending(&self) -> &[Arc<Question>] {
        &self.pending
    }

    pub fn showing(&self) -> Option<&Showing> {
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
        let question = self.pending.remove(index);
        let mut options: Vec<_> = question.options.iter().filter(|o| !o.is_blank()).take(6).cloned().collect();
        if !question.keeps_order() {
            self.rng.shuffle(&mut options);
        }
        self.asked += 1;
        self.showing = Some(Showing {
            picked: vec![false; options.len()],
            clock: Clock::new(self.rules.time_limit),
            result: None,
            age: Duration::ZERO,
            question,
            options,
        });
    }

    /// Lets time pass. Returns the attempt when that makes the question run out.
    pub fn tick(&mut self, time: Duration) -> Option<Attempt> {
        let showing = self.showing.as_mut()?;
        showing.age += time;
        if showing.result.is_none() {
            showing.clock.advance(time);
            if showing.clock.is_out() {
                showing.picked.fill(false);
                return self.judge(Vec::new(), false);
            }
        } else if showing.age >= LINGER && showing.goes_on_alone() {
            self.showing = None;
        }
        None
    }

    /// Returns the attempt when the action answers the question.
    pub fn act(&mut self, action: Action) -> Option<Attempt> {
        let showing = self.showing.as_mut().filter(|showing| showing.age >= SETTLE)?;
        let question = Arc::clone(&showing.question);
        match action {
            Action::Next if showing.result.is_some() => self.showing = None,
            _ if showing.result.is_some() => {}
            Action::Pick(position) => {
                *showing.picked.get_mut(position)? ^= true;
                if !question.needs_all() {
                    let option = Arc::clone(&showing.options[position]);
                    let face = option.face();
                    let right = question.right_options().any(|right| right.face().looks_like(&face));
                    return self.judge(vec![face], right);
                }
            }
            Action::Confirm if showing.picked.contains(&true) => {
                let right = showing.options.iter().map(|option| option.right).eq(showing.picked.iter().copied());
                let given = showing.picked_options().map(|option| option.face()).collect();
                return self.judge(given, right);
            }
            Action::Type(text) if question.style == Style::Typed && !text.trim().is_empty() => {
                let tolerance = question.tolerance.unwrap_or(0.0);
                let leniency = Leniency { ignore_accents: self.rules.ignore_accents, tolerance };
                let right = question.answers.iter().any(|key| typed::accepts(key, &text, leniency));
                return self.judge(vec![Face::of_text(text.trim())], right);
            }
            Action::Skip if self.rules.may_skip => {
                // A question comes back once; skipping it again gives it up.
                if self.pending.is_empty() || self.skipped.contains(&question.id) {
                    showing.picked.fill(false);
                    return self.judge(Vec::new(), false);
                }
                self.skipped.push(question.id.clone());
                self.pending.push(question);
                self.showing = None;
            }
            _ => {}
        }
        None
    }

    fn judge(&mut self, given: Vec<Face>, right: bool) -> Option<Attempt> {
        let showing = self.showing.as_mut()?;
        let question = &showing.question;
        let typed_key = question.answers.iter().find(|key| !key.trim().is_empty()).map(|key| Face::of_text(key));
        // Giving no answer costs nothing: only a wrong one loses points.
        if !given.is_empty() {
            self.score.add(if right { self.rules.points_right } else { self.rules.points_wrong });
        }
        let attempt = Attempt {
            item: question.id.clone(),
            prompt: question.prompt(),
            expected: question.right_options().map(|option| option.face()).chain(typed_key).collect(),
            given,
            explanation: showing.remarks(),
            verdict: if right { Verdict::Right } else { Verdict::Wrong },
            took: showing.clock.elapsed(),
        };
        self.answered += 1;
        showing.age = Duration::ZERO;
        showing.result = Some(attempt.clone());
        if self.rules.feedback == Feedback::AtEnd {
            self.showing = None;
        }
        Some(attempt)
    }
}

#[cfg(test)]
mod tests;
