//! Generates sums that get harder through a realm.
//!
//! Each position in the realm has a [`SumRecipe`], which says what the sum there must be like. A position is given as
//! a `progress`, which runs from 0 up to but not including 1.

use std::iter;
use std::ops::RangeInclusive;

use super::{Operation, Sum, SumPattern, WeakPattern, digit_count};
use crate::base::SeededRng;
// Saved games and sheets printed with `--seed` depend on these draws and on their order.
use crate::base::random::FrozenDraws;
use crate::model::choice;

/// Ample, since the strictest recipe that can be met is met by about one try in thirty.
const MAX_TRIES: usize = 1000;
/// How many sums to generate, for each one in the realm, in search of one with a weak pattern.
const WEAK_PATTERN_TRIES_PER_SUM: usize = 4;

// Each of these is just under a tenth, so that rounding cannot leave out the sum at that very progress.
const ONE_CARRY_FROM_PROGRESS: f32 = 0.19;
const ANY_CARRIES_FROM_PROGRESS: f32 = 0.59;
const LATE_REMAINDERS_FROM_PROGRESS: f32 = 0.69;

// Each of these outweighs all those after it together.
const PENALTY_WRONG_CARRIES: usize = 4;
const PENALTY_REPEATED: usize = 2;
const PENALTY_TRIVIAL: usize = 1;

/// The times tables that the editor offers. A number needs no translated label, so the labels are empty.
pub const TABLE_TAGS: &[(&str, &str)] = &[
    ("1", ""),
    ("2", ""),
    ("3", ""),
    ("4", ""),
    ("5", ""),
    ("6", ""),
    ("7", ""),
    ("8", ""),
    ("9", ""),
    ("10", ""),
    ("11", ""),
    ("12", ""),
];

choice! {
    /// When additions carry and subtractions borrow.
    pub enum Carrying { Gradual = "poco_a_poco", Never = "nunca", Always = "siempre" }
}

choice! {
    /// When divisions leave a remainder.
    pub enum Remainders { Never = "nunca", Late = "al_final", Always = "siempre" }
}

/// What a teacher asks of generated sums.
pub struct GeneratorSettings {
    pub operation: Operation,
    /// How many digits the left number has in the first sum.
    pub first_digits: u32,
    /// How many digits the left number has in the last sum.
    pub last_digits: u32,
    pub carrying: Carrying,
    /// The multipliers or divisors. An empty list means 2 to 9.
    pub tables: Vec<u32>,
    pub remainders: Remainders,
}

/// What one generated sum must be like.
#[derive(Clone, Debug)]
pub struct SumRecipe {
    operation: Operation,
    left: RangeInclusive<u32>,
    right: RightOperand,
    carry_count: RangeInclusive<usize>,
    /// Whether it must, or must not, borrow from a zero. `None` allows both.
    across_zero: Option<bool>,
    has_remainder: bool,
}

#[derive(Clone, Debug)]
enum RightOperand {
    Within(RangeInclusive<u32>),
    Among(Vec<u32>),
}

impl Remainders {
    fn wanted_at(self, progress: f32) -> bool {
        match self {
            Self::Never => false,
            Self::Late => progress >= LATE_REMAINDERS_FROM_PROGRESS,
            Self::Always => true,
        }
    }
}

impl GeneratorSettings {
    /// The recipes for a realm of `count` sums, in order.
    pub fn recipes(&self, count: usize) -> Vec<SumRecipe> {
        (0..count).map(|index| self.recipe_at(index as f32 / count as f32)).collect()
    }

    pub fn recipe_at(&self, progress: f32) -> SumRecipe {
        let digits = self.digits_at(progress);
        let carry_count = self.carry_count_at(progress);
        let left = match self.operation {
            // One digit cannot borrow, so it is taken from a number up to 18.
            Operation::Subtract if digits == 1 && *carry_count.start() > 0 => 10..=18,
            Operation::Multiply if digits == 1 => 2..=10,
            _ => numbers_with_digits(digits),
        };
        let right = match self.operation {
            Operation::Add | Operation::Subtract => RightOperand::Within(numbers_with_digits(digits)),
            _ if self.tables.is_empty() => RightOperand::Within(2..=9),
            _ => RightOperand::Among(self.tables.clone()),
        };
        let has_remainder = self.remainders.wanted_at(progress);
        SumRecipe { operation: self.operation, left, right, carry_count, across_zero: None, has_remainder }
    }

    /// Each number of digits from the first to the last gets an equal share of the realm.
    fn digits_at(&self, progress: f32) -> u32 {
        let first = self.first_digits as f32;
        let change = self.last_digits as f32 - first;
        let steps_taken = ((change.abs() + 1.0) * progress).floor();
        (first + change.signum() * steps_taken) as u32
    }

    fn carry_count_at(&self, progress: f32) -> RangeInclusive<usize> {
        if matches!(self.operation, Operation::Multiply | Operation::Divide) {
            return 0..=0;
        }
        match self.carrying {
            Carrying::Never => 0..=0,
            Carrying::Gradual if progress < ONE_CARRY_FROM_PROGRESS => 0..=0,
            Carrying::Gradual if progress < ANY_CARRIES_FROM_PROGRESS => 1..=1,
            Carrying::Gradual | Carrying::Always => 1..=usize::MAX,
        }
    }
}

impl SumRecipe {
    /// A recipe for sums of about the size of `model`, with as many carries and the same need to borrow across a zero.
    pub fn similar_to(model: Sum, remainders: Remainders, progress: f32) -> Self {
        let carry_count = model.carries().count();
        Self {
            operation: model.operation,
            left: numbers_near(model.left),
            right: RightOperand::Within(numbers_near(model.right)),
            carry_count: carry_count..=carry_count,
            across_zero: Some(model.pattern() == SumPattern::AcrossZero),
            has_remainder: model.answer().remainder > 0 || remainders.wanted_at(progress),
        }
    }

    /// A sum that is not in `taken`, unless the recipe allows too few.
    pub fn generate(&self, taken: &[Sum], rng: &mut SeededRng) -> Sum {
        let mut best = Sum { left: 1, operation: self.operation, right: 1 };
        let mut best_penalty = usize::MAX;
        for _ in 0..MAX_TRIES {
            let sum = self.draw_candidate(rng);
            if !sum.is_valid() {
                continue;
            }
            let penalty = self.penalty(sum, taken);
            if penalty == 0 {
                return sum;
            }
            if penalty < best_penalty {
                best = sum;
                best_penalty = penalty;
            }
        }
        best
    }

    /// How far `sum` is from what is wanted, which is 0 when it is just right.
    fn penalty(&self, sum: Sum, taken: &[Sum]) -> usize {
        let mut penalty = 0;
        if !self.allows_carries_of(sum) {
            penalty += PENALTY_WRONG_CARRIES;
        }
        if taken.contains(&sum) {
            penalty += PENALTY_REPEATED;
        }
        let leaves_almost_nothing = sum.operation == Operation::Subtract && sum.left - sum.right <= sum.left / 10;
        if leaves_almost_nothing {
            penalty += PENALTY_TRIVIAL;
        }
        penalty
    }

    fn allows_carries_of(&self, sum: Sum) -> bool {
        if !self.carry_count.contains(&sum.carries().count()) {
            return false;
        }
        self.across_zero.is_none_or(|wanted| wanted == (sum.pattern() == SumPattern::AcrossZero))
    }

    /// A sum whose numbers are of the right size. It may be invalid, or have the wrong carries.
    fn draw_candidate(&self, rng: &mut SeededRng) -> Sum {
        let right = match &self.right {
            RightOperand::Within(range) => rng.within(range.clone()),
            RightOperand::Among(numbers) => numbers[rng.below(numbers.len())],
        };
        // A division discards this number, but must still draw it to keep the order of draws.
        let mut left = rng.within(self.left.clone());
        if self.operation == Operation::Divide && right > 0 {
            left = self.draw_dividend(right, rng);
        }
        Sum { left, operation: self.operation, right }
    }

    fn draw_dividend(&self, divisor: u32, rng: &mut SeededRng) -> u32 {
        let remainder = if self.has_remainder && divisor > 1 { rng.within(1..=(divisor - 1).min(9)) } else { 0 };
        let lowest_quotient = self.left.start().div_ceil(divisor).max(2);
        let highest_quotient = self.left.end().saturating_sub(remainder) / divisor;
        // When the dividends are too short for this divisor, its times table is used instead.
        let quotients = if highest_quotient < lowest_quotient { 2..=10 } else { lowest_quotient..=highest_quotient };
        let quotient = rng.within(quotients);
        divisor * quotient + remainder
    }
}

/// Reads a multiplier or a divisor.
pub fn parse_table(text: &str) -> Option<u32> {
    let table = text.trim().parse().ok()?;
    (1..=Sum::MAX_FACTOR).contains(&table).then_some(table)
}

/// The numbers with this many digits, apart from 0 and 1.
fn numbers_with_digits(digits: u32) -> RangeInclusive<u32> {
    let lowest = 10_u32.pow(digits - 1).max(2);
    let highest = 10_u32.pow(digits) - 1;
    lowest..=highest
}

/// The numbers within about a third of `number` that have as many digits.
fn numbers_near(number: u32) -> RangeInclusive<u32> {
    let same_length = numbers_with_digits(digit_count(number));
    let reach = (number / 3).max(3);
    let lowest = number.saturating_sub(reach).max(*same_length.start()).min(number);
    let highest = (number + reach).min(*same_length.end());
    lowest..=highest
}

/// One sum for each recipe. Some are then replaced by sums of the kinds that the student has missed.
pub fn generate_sums(recipes: &[SumRecipe], weak_patterns: &[WeakPattern], rng: &mut SeededRng) -> Vec<Sum> {
    let mut sums = Vec::new();
    for recipe in recipes {
        let sum = recipe.generate(&sums, rng);
        sums.push(sum);
    }
    mix_in_weak_patterns(&mut sums, recipes, weak_patterns, rng);
    sums
}

fn mix_in_weak_patterns(sums: &mut [Sum], recipes: &[SumRecipe], weak_patterns: &[WeakPattern], rng: &mut SeededRng) {
    // The first sum is left as a warm-up, and at least half of the sums stay as they are.
    let mut replaceable = rng.permutation(sums.len());
    replaceable.retain(|index| *index > 0);
    replaceable.truncate(sums.len() / 2);

    let mut wanted_patterns = Vec::new();
    for weak in weak_patterns {
        wanted_patterns.extend(iter::repeat_n(weak.pattern, weak.weight as usize + 1));
    }
    rng.shuffle(&mut wanted_patterns);

    for pattern in wanted_patterns {
        let Some(slot) = replaceable.iter().position(|index| sums[*index].pattern() != pattern) else { continue };
        let Some(sum) = generate_with_pattern(pattern, recipes, sums, rng) else { continue };
        if !sums.contains(&sum) {
            let index = replaceable.swap_remove(slot);
            sums[index] = sum;
        }
    }
}

/// Tries recipes at random until one gives a sum with this pattern. None of them may be able to.
fn generate_with_pattern(
    pattern: SumPattern,
    recipes: &[SumRecipe],
    taken: &[Sum],
    rng: &mut SeededRng,
) -> Option<Sum> {
    for _ in 0..WEAK_PATTERN_TRIES_PER_SUM * recipes.len() {
        let recipe = &recipes[rng.below(recipes.len())];
        let sum = recipe.generate(taken, rng);
        if sum.pattern() == pattern {
            return Some(sum);
        }
    }
    None
}
