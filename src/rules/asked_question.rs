//! A question on the screen: its options in the order shown, and the judging of its answer.

use std::sync::Arc;

use super::Clock;
use super::typed::{self, Leniency};
use crate::base::{SeededRng, t};
// Sheets printed with `--seed` show the options in this order, and saved games name options by their place in it.
use crate::base::random::FrozenDraws;
use crate::model::option_references::OptionLabels;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{Attempt, Face, Question, TypedAnswerSettings, Verdict};

const MAX_OPTIONS: usize = 6;

/// What a student can do with the question on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum QuestionAction {
    /// Picks the option at this position on the screen, or toggles it when all the right ones must be picked.
    Pick(usize),
    /// Answers with the options that are toggled on.
    Confirm,
    /// Answers with this text.
    Type(String),
    Skip,
    /// Goes on from the feedback.
    Next,
}

/// A wrong answer that a known mistake leads to.
#[derive(Clone, Debug)]
pub struct KnownMistake {
    /// Any way of writing the same value counts as this answer.
    pub answer: String,
    /// The mistake's stored name, which is also the translation key of its advice.
    pub name: &'static str,
}

/// A question that is being put to a student, from when it appears until its feedback is dismissed.
#[derive(Debug)]
pub struct AskedQuestion {
    pub question: Arc<Question>,
    /// The options in the order shown.
    pub options: Vec<Arc<QuestionOption>>,
    /// What some option calls the others, and so what all of them must show.
    pub labels: Option<OptionLabels>,
    /// Whether each of `options` is picked.
    pub picked: Vec<bool>,
    /// The positions of the wrong options that can no longer be picked.
    pub removed: Vec<usize>,
    pub known_mistakes: Vec<KnownMistake>,
    pub clock: Clock,
    /// Set once the question is answered and the student is being told how it went.
    pub result: Option<Attempt>,
}

impl AskedQuestion {
    /// `time_limit` is in seconds; 0 is none.
    pub fn new(question: Arc<Question>, time_limit: i32, rng: &mut SeededRng) -> Self {
        let filled_options = question.options.iter().filter(|option| !option.is_blank());
        let mut options: Vec<_> = filled_options.take(MAX_OPTIONS).cloned().collect();
        let labels = question.option_labels();
        if !question.keeps_order() {
            // The shuffle is drawn even when it goes unused, because later questions' orders depend on the stream.
            let mut shuffled = options.clone();
            rng.shuffle(&mut shuffled);
            if labels.is_none() {
                options = shuffled;
            }
        }
        let picked = vec![false; options.len()];
        Self {
            question,
            options,
            labels,
            picked,
            removed: Vec::new(),
            known_mistakes: Vec::new(),
            clock: Clock::new(time_limit),
            result: None,
        }
    }

    pub fn is_answered(&self) -> bool {
        self.result.is_some()
    }

    /// Takes away those of the options at `positions` that are wrong.
    pub fn remove_wrong_options(&mut self, positions: &[usize]) {
        for &position in positions {
            if self.options.get(position).is_some_and(|option| !option.right) {
                self.removed.push(position);
            }
        }
    }

    /// The comments of the picked options, followed by the question's explanation.
    pub fn remarks(&self) -> String {
        let mut remarks: Vec<&str> = self.picked_options().map(|option| option.comment.trim()).collect();
        remarks.push(self.question.explanation.trim());
        remarks.retain(|remark| !remark.is_empty());
        remarks.join(" ")
    }

    /// Whether the round will go on without the student asking: the answer was right and there is nothing to read.
    pub fn advances_automatically(&self) -> bool {
        let was_right = self.result.as_ref().is_some_and(|result| result.verdict == Verdict::Right);
        was_right && self.remarks().is_empty()
    }

    /// Applies the action, and returns the attempt if that answers the question.
    pub fn respond(&mut self, action: &QuestionAction, typed_answers: TypedAnswerSettings) -> Option<Attempt> {
        if self.is_answered() {
            return None;
        }
        self.result = match action {
            QuestionAction::Pick(position) => self.pick(*position),
            QuestionAction::Confirm => self.judge_picked_options(),
            QuestionAction::Type(text) => self.judge_typed(text, typed_answers),
            QuestionAction::Skip | QuestionAction::Next => None,
        };
        self.result.clone()
    }

    /// Closes the question with no answer.
    pub fn give_up(&mut self) -> Attempt {
        self.picked.fill(false);
        let attempt = self.attempt(Vec::new(), false);
        self.result = Some(attempt.clone());
        attempt
    }

    /// The attempt of answering this question with `given`.
    pub fn attempt(&self, given: Vec<Face>, is_right: bool) -> Attempt {
        let question = &self.question;
        let mut expected: Vec<Face> = question.right_options().map(|option| option.face()).collect();
        if let Some(typed_key) = question.answers.iter().find(|key| !key.trim().is_empty()) {
            expected.push(Face::of_text(typed_key));
        }
        let mistake = given.first().filter(|_| !is_right).and_then(|answer| self.mistake_behind(&answer.text));
        Attempt {
            item: question.id.clone(),
            part: None,
            prompt: question.prompt(),
            expected,
            given,
            explanation: mistake.map_or_else(|| self.remarks(), |name| t!(name)),
            mistake,
            verdict: if is_right { Verdict::Right } else { Verdict::Wrong },
            duration: self.clock.elapsed(),
        }
    }

    fn mistake_behind(&self, answer: &str) -> Option<&'static str> {
        let settings = TypedAnswerSettings { accepts_equivalents: true, ..TypedAnswerSettings::default() };
        let leniency = Leniency { settings, tolerance: 0.0 };
        self.known_mistakes.iter().find(|known| typed::accepts(&known.answer, answer, leniency)).map(|known| known.name)
    }

    /// Toggles an option, which is the whole answer unless all the right ones must be picked.
    fn pick(&mut self, position: usize) -> Option<Attempt> {
        if position >= self.options.len() || self.removed.contains(&position) {
            return None;
        }
        self.picked[position] = !self.picked[position];
        if self.question.needs_all_right_options() {
            return None;
        }
        // An option that looks like a right one is right too, since nobody could tell them apart.
        let face = self.options[position].face();
        let is_right = self.question.right_options().any(|option| option.face().looks_like(&face));
        Some(self.attempt(vec![face], is_right))
    }

    fn judge_picked_options(&self) -> Option<Attempt> {
        if !self.picked.contains(&true) {
            return None;
        }
        let is_right = self.options.iter().zip(&self.picked).all(|(option, is_picked)| option.right == *is_picked);
        let given = self.picked_options().map(|option| option.face()).collect();
        Some(self.attempt(given, is_right))
    }

    fn judge_typed(&self, text: &str, settings: TypedAnswerSettings) -> Option<Attempt> {
        if self.question.style != AnswerStyle::Typed || text.trim().is_empty() {
            return None;
        }
        let leniency = Leniency { settings, tolerance: self.question.tolerance.unwrap_or(0.0) };
        let is_right = self.question.answers.iter().any(|key| typed::accepts(key, text, leniency));
        Some(self.attempt(vec![Face::of_text(text.trim())], is_right))
    }

    fn picked_options(&self) -> impl Iterator<Item = &Arc<QuestionOption>> {
        self.options.iter().zip(&self.picked).filter(|(_, is_picked)| **is_picked).map(|(option, _)| option)
    }
}
