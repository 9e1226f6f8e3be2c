//! Makes up an exercise for a topic and a level. `docs/activities.md` says what each level asks.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::exercise::{Exercise, Operand, PercentageQuestion};
use super::level::Level;
use super::numbers::{Decimal, Fraction};
use crate::activities::drill::content::{DrillSettings, FractionTask, Topic};
use crate::base::SeededRng;
use crate::rules::Operation;
use crate::rules::arithmetic::Sum;
use crate::rules::arithmetic::generator::{Carrying, GeneratorSettings, Remainders};

/// How many exercises are drawn in search of one that has not been asked, before the level is given up.
const TRIES_AT_LEVEL: usize = 40;
/// How many more are then drawn at any level, before one is repeated.
const TRIES_AT_ANY_LEVEL: usize = 80;

/// An exercise that is not among those already `asked`, unless the settings allow too few.
pub fn next(settings: &DrillSettings, level: Level, asked: &[Exercise], rng: &mut SeededRng) -> Exercise {
    let mut tries = 0;
    loop {
        tries += 1;
        let level = if tries <= TRIES_AT_LEVEL { level } else { one_of(&Level::ALL, rng).min(settings.top_level()) };
        let exercise = draw(settings, level, rng);
        let avoided = if tries <= TRIES_AT_LEVEL + TRIES_AT_ANY_LEVEL { asked } else { &[] };
        if exercise.try_answer().is_some() && !avoided.contains(&exercise) {
            return exercise;
        }
    }
}

fn one_of<T: Copy>(choices: &[T], rng: &mut SeededRng) -> T {
    *choices.choose(rng).expect("there is always something to choose from")
}

/// A candidate, which now and then has no answer, as when two equal fractions are subtracted.
fn draw(settings: &DrillSettings, level: Level, rng: &mut SeededRng) -> Exercise {
    let operation = one_of(&settings.operations(), rng);
    match settings.topic {
        Topic::Operations => Exercise::Sum(draw_sum(operation, level, settings.tables(), settings.has_remainders, rng)),
        Topic::Tables => Exercise::Sum(draw_table_fact(level, &settings.tables(), rng)),
        Topic::MissingNumber => {
            // A number of four digits, or a long division, is no longer found in the head.
            let sum =
                draw_sum(operation, level.pick([1, 2, 2, 3, 4].map(Level::nearest)), settings.tables(), false, rng);
            let missing =
                if level.number() <= 2 { Operand::Right } else { one_of(&[Operand::Left, Operand::Right], rng) };
            Exercise::MissingNumber { sum, missing }
        }
        Topic::Decimals => draw_decimals(operation, level, rng),
        Topic::Fractions => draw_fractions(one_of(&settings.fraction_tasks(), rng), level, rng),
        Topic::Percentages => draw_percentage(level, rng),
    }
}

fn draw_sum(operation: Operation, level: Level, tables: Vec<u32>, has_remainder: bool, rng: &mut SeededRng) -> Sum {
    let usual_tables: RangeInclusive<u32> = level.pick([2..=5, 2..=9, 2..=9, 2..=9, 11..=49]);
    let tables = if tables.is_empty() { usual_tables.collect() } else { tables };
    if operation == Operation::Divide && level.number() <= 2 {
        let divisor = one_of(&tables, rng);
        let remainder = if has_remainder && divisor > 1 { rng.random_range(1..divisor) } else { 0 };
        return Sum { left: divisor * rng.random_range(2..=10) + remainder, operation, right: divisor };
    }
    let digits = match operation {
        Operation::Add | Operation::Subtract => level.pick([1, 2, 2, 3, 4]),
        Operation::Multiply => level.pick([1, 1, 2, 3, 3]),
        Operation::Divide => level.pick([1, 1, 2, 3, 4]),
    };
    let carrying =
        level.pick([Carrying::Gradual, Carrying::Never, Carrying::Always, Carrying::Gradual, Carrying::Always]);
    let remainders = if has_remainder { Remainders::Always } else { Remainders::Never };
    let generator =
        GeneratorSettings { operation, first_digits: digits, last_digits: digits, carrying, tables, remainders };
    generator.recipe_at(rng.random_range(0.0..0.6)).generate(&[], rng)
}

fn draw_table_fact(level: Level, tables: &[u32], rng: &mut SeededRng) -> Sum {
    let table = if tables.is_empty() {
        rng.random_range(level.pick([2..=5, 2..=9, 2..=9, 4..=9, 6..=9]))
    } else {
        one_of(tables, rng)
    };
    let times = rng.random_range(level.pick([1..=5, 1..=10, 2..=10, 4..=10, 6..=9]));
    let is_turned_round = level.number() >= 3 && rng.random_bool(0.5);
    let (left, right) = if is_turned_round { (times, table) } else { (table, times) };
    Sum { left, operation: Operation::Multiply, right }
}

/// A number below `limit` with exactly this many decimal places.
fn draw_decimal(limit: i64, places: u32, rng: &mut SeededRng) -> Decimal {
    let leading_digits = rng.random_range(0..limit * 10_i64.pow(places - 1));
    Decimal::new(leading_digits * 10 + rng.random_range(1..=9), places)
}

/// No answer has three decimal places, since 1,125 would also be read as 1125.
fn draw_decimals(operation: Operation, level: Level, rng: &mut SeededRng) -> Exercise {
    let (left, right) = match operation {
        Operation::Add | Operation::Subtract => {
            let limit = level.pick([5, 20, 10, 20, 100]);
            let first = draw_decimal(limit, level.pick([1, 1, 2, 2, 2]), rng);
            let second = draw_decimal(limit, level.pick([1, 1, 2, 1, 1]), rng);
            let is_swapped =
                if operation == Operation::Add { rng.random_bool(0.5) } else { first.value() < second.value() };
            if is_swapped { (second, first) } else { (first, second) }
        }
        Operation::Multiply | Operation::Divide => {
            let factor = draw_decimal(level.pick([10, 10, 10, 10, 20]), level.pick([2, 1, 2, 1, 1]), rng);
            let other = match level.number() {
                1 => Decimal::whole(one_of(&[10, 100], rng)),
                2 | 3 => Decimal::whole(rng.random_range(2..=9)),
                _ => draw_decimal(level.pick([1, 1, 1, 1, 5]), 1, rng),
            };
            let product = Decimal::of(factor.value() * other.value()).unwrap_or(factor);
            (if operation == Operation::Multiply { factor } else { product }, other)
        }
    };
    Exercise::Decimals { left, operation, right }
}

fn draw_proper(denominator: i64, rng: &mut SeededRng) -> Fraction {
    Fraction::new(rng.random_range(1..denominator), denominator)
}

/// Two proper fractions whose denominators are equal at first, then one a multiple of the other, and then any.
fn draw_pair(level: Level, rng: &mut SeededRng) -> (Fraction, Fraction) {
    let first = rng.random_range(level.pick([3..=6, 5..=12, 2..=5, 2..=6, 3..=10]));
    let second = match level.number() {
        1 | 2 => first,
        3 => first * rng.random_range(2..=3),
        _ => one_of(&[2, 3, 4, 5, 6, 8].into_iter().filter(|other| *other != first).collect::<Vec<_>>(), rng),
    };
    let pair = (draw_proper(first, rng), draw_proper(second, rng));
    if rng.random_bool(0.5) { pair } else { (pair.1, pair.0) }
}

fn draw_fractions(task: FractionTask, level: Level, rng: &mut SeededRng) -> Exercise {
    let largest_denominator = level.pick([4, 6, 8, 10, 12]);
    let simplest = draw_proper(rng.random_range(2..=largest_denominator), rng).simplest();
    let (mut left, mut right) = draw_pair(level, rng);
    match task {
        FractionTask::Compare if level.number() == 2 => {
            Exercise::Compare(left, Fraction::new(left.numerator, left.denominator + rng.random_range(1..=4)))
                .in_either_order(rng)
        }
        FractionTask::Compare => {
            // Comparing a fraction with itself teaches nothing.
            if left == right {
                right.numerator = right.numerator % right.denominator + 1;
            }
            Exercise::Compare(left, right)
        }
        FractionTask::Simplify => {
            let factors: &[i64] = level.pick([&[2, 3], &[2, 3, 5], &[2, 3, 4, 5], &[4, 6, 7], &[6, 8, 9, 12]]);
            Exercise::Simplify(simplest.over(simplest.denominator * one_of(factors, rng)))
        }
        FractionTask::Add => {
            // The first sums stay within one whole.
            if level.number() == 1 {
                right.numerator = right.numerator.min(left.denominator - left.numerator);
            }
            Exercise::Fractions { left, operation: Operation::Add, right }
        }
        FractionTask::Subtract => {
            if left.value() < right.value() {
                std::mem::swap(&mut left, &mut right);
            }
            Exercise::Fractions { left, operation: Operation::Subtract, right }
        }
        FractionTask::OfQuantity => {
            let fraction = if level.number() == 1 { Fraction::new(1, simplest.denominator) } else { simplest };
            let one_part = rng.random_range(level.pick([2..=6, 2..=6, 2..=10, 5..=15, 10..=40]));
            Exercise::FractionOf { fraction, quantity: one_part * fraction.denominator }
        }
    }
}

impl Exercise {
    fn in_either_order(self, rng: &mut SeededRng) -> Self {
        match self {
            Self::Compare(left, right) if rng.random_bool(0.5) => Self::Compare(right, left),
            other => other,
        }
    }
}

fn draw_percentage(level: Level, rng: &mut SeededRng) -> Exercise {
    use PercentageQuestion::{Part, Percent, Remainder};
    let easy: &[i64] = &[10, 20, 25, 50, 75];
    let any: &[i64] = &[5, 15, 20, 25, 30, 35, 40, 60, 75, 80];
    let percent = one_of(level.pick([&[10, 50], easy, any, easy, any]), rng);
    let asked = one_of::<PercentageQuestion>(
        level.pick([&[Part], &[Part], &[Part], &[Part, Percent], &[Percent, Remainder]]),
        rng,
    );
    let smallest_quantity = Fraction::new(percent, 100).simplest().denominator;
    let quantity = smallest_quantity * rng.random_range(level.pick([2..=15, 2..=15, 2..=15, 2..=20, 3..=25]));
    Exercise::Percentage { asked, percent, quantity }
}
