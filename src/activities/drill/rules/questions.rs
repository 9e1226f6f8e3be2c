//! Puts an exercise as a question, to be typed or to be chosen among options.

use std::cmp::Ordering;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::exercise::{Answer, Exercise};
use super::mistakes;
use super::numbers::{Decimal, Fraction};
use crate::base::{SeededRng, t};
use crate::model::Question;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::rules::arithmetic::Mistake;
use crate::rules::arithmetic::options::generate_options;
use crate::rules::asked_question::KnownMistake;

const WRONG_OPTION_COUNT: usize = 3;
/// How far from the right answer a near miss may be, in its last digit or in one of its terms.
const MAX_DISTANCE: i64 = 4;

pub struct GeneratedQuestion {
    pub question: Question,
    pub known_mistakes: Vec<KnownMistake>,
}

/// A sign and a remainder are always chosen, since no keypad types them.
pub fn generate(exercise: Exercise, style: AnswerStyle, decimal_mark: char, rng: &mut SeededRng) -> GeneratedQuestion {
    let right = exercise.answer();
    let mistaken = mistakes::wrong_answers(exercise);
    let mut question = Question { id: exercise.id(), text: exercise.prompt("?", decimal_mark), ..Question::default() };
    if style == AnswerStyle::Typed && right.value().is_some() {
        question.style = AnswerStyle::Typed;
        question.answers = vec![right.typed(decimal_mark)];
    } else {
        for answer in options(exercise, &mistaken, rng) {
            let mistake = mistaken.iter().find(|(wrong, _)| *wrong == answer);
            let comment = mistake.map(|(_, mistake)| t!(mistake.key())).unwrap_or_default();
            let text = answer.shown(decimal_mark);
            question.options.push(Arc::new(QuestionOption {
                text,
                right: answer == right,
                comment,
                ..QuestionOption::default()
            }));
        }
        question.has_fixed_order = true;
    }
    let known = |(answer, mistake): &(Answer, Mistake)| KnownMistake {
        answer: answer.typed(decimal_mark),
        name: mistake.key(),
    };
    GeneratedQuestion { question, known_mistakes: mistaken.iter().map(known).collect() }
}

/// The options in the order in which they are shown.
fn options(exercise: Exercise, mistaken: &[(Answer, Mistake)], rng: &mut SeededRng) -> Vec<Answer> {
    let right = exercise.answer();
    match (exercise, right) {
        (Exercise::Sum(sum), _) => generate_options(sum, rng).map(|option| Answer::of_sum(option.answer)).into(),
        (_, Answer::Sign(_)) => [Ordering::Less, Ordering::Equal, Ordering::Greater].map(Answer::Sign).into(),
        _ => {
            let mut options = wrong_options(right, mistaken, rng);
            options.push(right);
            options.shuffle(rng);
            options
        }
    }
}

/// Known mistakes come before near misses. How many are smaller than `right` is drawn first, so that its size tells nothing.
fn wrong_options(right: Answer, mistaken: &[(Answer, Mistake)], rng: &mut SeededRng) -> Vec<Answer> {
    let mut near = near_misses(right);
    near.shuffle(rng);
    let mut candidates: Vec<Answer> = mistaken.iter().map(|(answer, _)| *answer).collect();
    for answer in near {
        if answer.value() != right.value() && candidates.iter().all(|other| other.value() != answer.value()) {
            candidates.push(answer);
        }
    }
    let (mut smaller, mut larger): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|answer| answer.value() < right.value());
    smaller.truncate(rng.random_range(0..=WRONG_OPTION_COUNT));
    larger.truncate(WRONG_OPTION_COUNT - smaller.len());
    [smaller, larger].concat()
}

fn near_misses(right: Answer) -> Vec<Answer> {
    let distances = (-MAX_DISTANCE..=MAX_DISTANCE).filter(|distance| *distance != 0);
    match right {
        Answer::Number(Decimal { digits, places }) => {
            // Beside a round answer, only other round numbers tempt.
            let step = if digits >= 20 && digits % 5 == 0 { 5 } else { 1 };
            let numbers = distances.map(|distance| Decimal::new(digits + step * distance, places));
            numbers
                .filter(|number| number.digits > 0)
                .filter_map(|number| Decimal::of(number.value()))
                .map(Answer::Number)
                .collect()
        }
        Answer::Fraction(Fraction { numerator, denominator }) => {
            let both_ways = |distance| {
                [Fraction::new(numerator + distance, denominator), Fraction::new(numerator, denominator + distance)]
            };
            let fractions = distances.flat_map(both_ways).filter(|other| other.numerator > 0 && other.denominator > 0);
            fractions.map(|other| Answer::Fraction(other.simplest())).collect()
        }
        Answer::Division(_) | Answer::Sign(_) => Vec::new(),
    }
}
