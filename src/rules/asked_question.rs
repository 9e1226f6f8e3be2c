//! A question on the screen: its options in the order shown, and the judging of its answer.

use std::sync::Arc;

use super::Clock;
use super::typed::{self, Leniency};
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{Attempt, Face, Question, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Picks the option at this position on the screen, or toggles it when all must be picked.
    Pick(usize),
    Confirm,
    Type(String),
    Skip,
    Next,
}

#[derive(Debug)]
pub struct AskedQuestion {
    pub question: Arc<Question>,
    /// In the order shown.
    pub options: Vec<Arc<QuestionOption>>,
    pub picked: Vec<bool>,
    /// The wrong options that can no longer be picked.
    pub removed: Vec<usize>,
    pub clock: Clock,
    /// Set once the question is answered and the student is being told how it went.
    pub result: Option<Attempt>,
}

impl AskedQuestion {
    /// `time_limit` is in seconds; 0 is none.
    pub fn new(question: Arc<Question>, time_limit: i32, rng: &mut SeededRng) -> Self {
        let mut options: Vec<_> = question.options.iter().filter(|o| !o.is_blank()).take(6).cloned().collect();
        if !question.keeps_order() {
            rng.shuffle(&mut options);
        }
        let (picked, clock) = (vec![false; options.len()], Clock::new(time_limit));
        Self { question, options, picked, removed: Vec::new(), clock, result: None }
    }

    /// Takes away those of the options at `positions` that are wrong.
    pub fn remove(&mut self, positions: &[usize]) {
        self.removed.extend(positions.iter().filter(|at| self.options.get(**at).is_some_and(|option| !option.right)));
    }

    /// What the picked options say about themselves, then the question's explanation.
    pub fn remarks(&self) -> String {
        let comments = self.picked_options().map(|option| option.comment.trim());
        let remarks = comments.chain([self.question.explanation.trim()]).filter(|text| !text.is_empty());
        remarks.collect::<Vec<_>>().join(" ")
    }

    fn picked_options(&self) -> impl Iterator<Item = &Arc<QuestionOption>> {
        self.options.iter().zip(&self.picked).filter(|(_, picked)| **picked).map(|(option, _)| option)
    }

    /// Whether the round will go on without the student asking.
    pub fn goes_on_alone(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.verdict == Verdict::Right) && self.remarks().is_empty()
    }

    /// Returns the attempt when the action answers the question.
    pub fn respond(&mut self, action: &Action, ignore_accents: bool) -> Option<Attempt> {
        let question = &self.question;
        let (given, right) = match action {
            _ if self.result.is_some() => return None,
            Action::Pick(position) if !self.removed.contains(position) => {
                *self.picked.get_mut(*position)? ^= true;
                let face = self.options.get(*position).filter(|_| !question.needs_all())?.face();
                let right = question.right_options().any(|right| right.face().looks_like(&face));
                (vec![face], right)
            }
            Action::Confirm if self.picked.contains(&true) => {
                let right = self.options.iter().map(|option| option.right).eq(self.picked.iter().copied());
                (self.picked_options().map(|option| option.face()).collect(), right)
            }
            Action::Type(text) if question.style == AnswerStyle::Typed && !text.trim().is_empty() => {
                let leniency = Leniency { ignore_accents, tolerance: question.tolerance.unwrap_or(0.0) };
                (
                    vec![Face::of_text(text.trim())],
                    question.answers.iter().any(|key| typed::accepts(key, text, leniency)),
                )
            }
            _ => return None,
        };
        self.result = Some(self.attempt(given, right));
        self.result.clone()
    }

    /// Closes the question with no answer.
    pub fn give_up(&mut self) -> Attempt {
        self.picked.fill(false);
        self.result.insert(self.attempt(Vec::new(), false)).clone()
    }

    pub fn attempt(&self, given: Vec<Face>, right: bool) -> Attempt {
        let question = &self.question;
        let typed_key = question.answers.iter().find(|key| !key.trim().is_empty()).map(|key| Face::of_text(key));
        Attempt {
            item: question.id.clone(),
            part: None,
            prompt: question.prompt(),
            expected: question.right_options().map(|option| option.face()).chain(typed_key).collect(),
            given,
            explanation: self.remarks(),
            mistake: None,
            verdict: if right { Verdict::Right } else { Verdict::Wrong },
            took: self.clock.elapsed(),
        }
    }
}
