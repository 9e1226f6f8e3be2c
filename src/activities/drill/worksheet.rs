//! A drill on paper, which climbs from its first level to its highest.

use super::content::{DrillSettings, Topic};
use super::rules::exercise::Exercise;
use super::rules::generator;
use super::rules::level::Level;
use crate::base::{SeededRng, t};
use crate::model::Block;
use crate::model::block::PaperExercise;

/// A sheet has a multiple of this, which fills rows of two, three and four.
const EXERCISES_MULTIPLE: usize = 12;
/// Fewer would leave most of the page blank.
const MIN_EXERCISES: usize = 24;
const BLANK: &str = "______";

pub fn block(settings: &DrillSettings, rng: &mut SeededRng) -> Block {
    let count = settings.question_count().next_multiple_of(EXERCISES_MULTIPLE).max(MIN_EXERCISES);
    let first = settings.starting_level().number() as usize;
    let level_count = settings.top_level().number() as usize - first + 1;
    let mut exercises = Vec::new();
    for index in 0..count {
        let level = Level::nearest((first + index * level_count / count) as i32);
        exercises.push(generator::next(settings, level, &exercises, rng));
    }

    if settings.topic == Topic::Operations {
        return Block::Sums(exercises.iter().filter_map(Exercise::as_sum).map(|sum| sum.on_paper()).collect());
    }
    let mark = settings.decimal_mark();
    let on_paper = |exercise: Exercise| {
        let mut prompt = exercise.prompt(BLANK, mark);
        // On the screen the three signs are the options, and on paper nothing else would say what the blank is for.
        if matches!(exercise, Exercise::Compare(..)) {
            prompt = t!("drill-compare-on-paper", fractions = prompt);
        }
        PaperExercise { prompt, solved: exercise.solved(mark) }
    };
    Block::Exercises(exercises.into_iter().map(on_paper).collect())
}
