//! One round of a drill: which exercise comes next, and how the level follows the answers.

pub mod exercise;
pub mod generator;
pub mod level;
mod mistakes;
mod numbers;
pub mod questions;
pub mod solution;

use std::sync::Arc;

use super::content::DrillSettings;
use crate::base::SeededRng;
use crate::model::Verdict;
use crate::rules::Round;
use crate::rules::quiz::{Quiz, QuizRules};
use exercise::Exercise;
use level::{Ladder, SavedLevel};

const POINTS_RIGHT: i32 = 10;

pub struct DrillRound {
    pub quiz: Quiz,
    pub ladder: Ladder,
    /// Teams, and a round that goes over what was missed, stay at one level.
    pub adapts_level: bool,
    pub decimal_mark: char,
    settings: DrillSettings,
    rng: SeededRng,
    /// The missed exercises that are to be practised. It is empty in a whole round.
    to_practise: Vec<Exercise>,
    asked: Vec<Exercise>,
    /// How many of `asked` have had their answer counted for the level.
    counted: usize,
}

impl DrillRound {
    pub fn new(settings: &DrillSettings, mut round: Round<'_>) -> Self {
        let to_practise: Vec<Exercise> = round.practice_items.iter().filter_map(Exercise::from_id).collect();
        let team_count = round.team_count.max(1);
        let question_count = match to_practise.len() {
            0 => (settings.question_count() / team_count).max(1) * team_count,
            missed_count => missed_count,
        };
        let adapts_level = settings.adapts_level && team_count == 1 && to_practise.is_empty();
        let saved: SavedLevel = round.resume();
        let level = saved.level().filter(|_| adapts_level).unwrap_or(settings.starting_level());
        let rules = QuizRules {
            time_limit: round.time_limit(settings.time_limit),
            points_right: POINTS_RIGHT,
            ..QuizRules::default()
        };
        Self {
            quiz: Quiz::of_generated(question_count, rules, SeededRng::new(round.rng.next_seed())),
            ladder: Ladder::new(level, settings.top_level()),
            adapts_level,
            decimal_mark: settings.decimal_mark(),
            settings: settings.clone(),
            rng: round.rng,
            to_practise,
            asked: Vec::new(),
            counted: 0,
        }
    }

    /// The exercise that was asked last.
    pub fn current_exercise(&self) -> Option<Exercise> {
        self.asked.last().copied()
    }

    /// Puts an exercise on the screen, unless one is there or the round is over.
    pub fn ask_next(&mut self) {
        if self.quiz.current().is_some() || self.quiz.is_over() {
            return;
        }
        let exercise = match self.to_practise.get(self.asked.len()) {
            Some(missed) => *missed,
            None => generator::next(&self.settings, self.ladder.level(), &self.asked, &mut self.rng),
        };
        self.asked.push(exercise);
        let generated = questions::generate(exercise, self.settings.answer_style, self.decimal_mark, &mut self.rng);
        self.quiz.rules.typed_answers.accepts_equivalents = exercise.accepts_equivalents();
        self.quiz.ask_generated(Arc::new(generated.question), generated.known_mistakes);
    }

    /// Counts the answer that has just been given, if there is one. Returns what to save if that changed the level.
    pub fn take_in_answer(&mut self) -> Option<SavedLevel> {
        let verdict = self.quiz.current()?.result.as_ref()?.verdict;
        if self.counted == self.asked.len() || !self.adapts_level {
            return None;
        }
        self.counted = self.asked.len();
        let level_before = self.ladder.level();
        self.ladder.count_answer(verdict == Verdict::Right);
        (self.ladder.level() != level_before).then(|| SavedLevel::of(self.ladder.level()))
    }
}

#[cfg(test)]
mod tests;
