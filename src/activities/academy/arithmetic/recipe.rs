//! The rungs of a ladder of problems: each says what a problem must be like, and makes one.

use std::ops::RangeInclusive;

use super::{Operation, Pattern, Sum, length};
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::model::choice;

/// The rarest rung that can be met is met by about one try in thirty.
const TRIES: usize = 1000;

choice! {
    pub enum Carrying { Gradual = "poco_a_poco", Never = "nunca", Always = "siempre" }
}

choice! {
    pub enum Remainders { Never = "nunca", Late = "al_final", Always = "siempre" }
}

#[derive(Clone, Debug)]
pub struct Recipe {
    operation: Operation,
    left: RangeInclusive<u32>,
    right: Operand,
    carries: RangeInclusive<usize>,
    /// Whether it must, or must not, borrow from a zero.
    across_zero: Option<bool>,
    remainder: bool,
}

#[derive(Clone, Debug)]
enum Operand {
    Within(RangeInclusive<u32>),
    Among(Vec<u32>),
}

/// What a teacher asks of generated problems.
pub struct Plan {
    pub operation: Operation,
    /// Of the first number, at the first problem and at the last.
    pub digits: (u32, u32),
    pub carrying: Carrying,
    /// Multipliers or divisors. None means 2 to 9.
    pub tables: Vec<u32>,
    pub remainders: Remainders,
}

impl Remainders {
    /// `height` is how far up the ladder a rung is, from 0 up to but not 1.
    fn at(self, height: f32) -> bool {
        self == Self::Always || self == Self::Late && height >= 0.69
    }
}

impl Plan {
    pub fn rung(&self, height: f32) -> Recipe {
        let (first, last) = (self.digits.0 as f32, self.digits.1 as f32);
        let digits = (first + (last - first).signum() * (((last - first).abs() + 1.0) * height).floor()) as u32;
        let left = with_digits(digits);
        let right = match self.operation {
            Operation::Add | Operation::Subtract => Operand::Within(left.clone()),
            _ if self.tables.is_empty() => Operand::Within(2..=9),
            _ => Operand::Among(self.tables.clone()),
        };
        let carries = match self.carrying {
            _ if matches!(self.operation, Operation::Multiply | Operation::Divide) => 0..=0,
            Carrying::Never => 0..=0,
            Carrying::Gradual if height < 0.19 => 0..=0,
            Carrying::Gradual if height < 0.59 => 1..=1,
            Carrying::Gradual | Carrying::Always => 1..=usize::MAX,
        };
        let remainder = self.remainders.at(height);
        let recipe = Recipe { operation: self.operation, left, right, carries, across_zero: None, remainder };
        match (self.operation, digits) {
            // One digit cannot borrow, so it is taken from a number up to 18.
            (Operation::Subtract, 1) if *recipe.carries.start() > 0 => Recipe { left: 10..=18, ..recipe },
            (Operation::Multiply, 1) => Recipe { left: 2..=10, ..recipe },
            _ => recipe,
        }
    }
}

impl Recipe {
    /// Problems of about the size of `model`, with its carries and its zeros to borrow across.
    pub fn like(model: Sum, remainders: Remainders, height: f32) -> Self {
        let near = |number: u32| {
            let same = with_digits(length(number));
            let reach = (number / 3).max(3);
            number.saturating_sub(reach).max(*same.start()).min(number)..=(number + reach).min(*same.end())
        };
        let carries = model.carries().count();
        Self {
            operation: model.operation,
            left: near(model.left),
            right: Operand::Within(near(model.right)),
            carries: carries..=carries,
            across_zero: Some(model.pattern() == Pattern::AcrossZero),
            remainder: model.answer().remainder > 0 || remainders.at(height),
        }
    }

    /// A problem that is not in `taken`, unless the rung has too few.
    pub fn make(&self, taken: &[Sum], rng: &mut SeededRng) -> Sum {
        let mut best = (usize::MAX, Sum { left: 1, operation: self.operation, right: 1 });
        for _ in 0..TRIES {
            let sum = self.candidate(rng);
            if !sum.is_valid() {
                continue;
            }
            let is_dull = sum.operation == Operation::Subtract && sum.left - sum.right <= sum.left / 10;
            let fits = self.carries.contains(&sum.carries().count())
                && self.across_zero.is_none_or(|wanted| wanted == (sum.pattern() == Pattern::AcrossZero));
            let faults = 4 * usize::from(!fits) + 2 * usize::from(taken.contains(&sum)) + usize::from(is_dull);
            if faults < best.0 {
                best = (faults, sum);
            }
            if faults == 0 {
                break;
            }
        }
        best.1
    }

    fn candidate(&self, rng: &mut SeededRng) -> Sum {
        let right = match &self.right {
            Operand::Within(range) => rng.within(range.clone()),
            Operand::Among(numbers) => numbers[rng.below(numbers.len())],
        };
        let mut left = rng.within(self.left.clone());
        if self.operation == Operation::Divide && right > 0 {
            let remainder = if self.remainder && right > 1 { rng.within(1..=(right - 1).min(9)) } else { 0 };
            let (low, high) = (self.left.start().div_ceil(right), self.left.end().saturating_sub(remainder) / right);
            // A dividend too short for its divisor gives way to the divisor's table.
            left = right * rng.within(if high < low.max(2) { 2..=10 } else { low.max(2)..=high }) + remainder;
        }
        Sum { left, operation: self.operation, right }
    }
}

fn with_digits(digits: u32) -> RangeInclusive<u32> {
    10_u32.pow(digits - 1).max(2)..=10_u32.pow(digits) - 1
}

/// One problem for each rung. Some give way to another rung's problem of a kind that is `weak`.
pub fn climb(rungs: &[Recipe], weak: &[(Pattern, u32)], rng: &mut SeededRng) -> Vec<Sum> {
    let mut sums: Vec<Sum> = Vec::new();
    for rung in rungs {
        sums.push(rung.make(&sums, rng));
    }
    // The first rung is left as a warm-up, and at least half of the ladder stays as it is.
    let mut places: Vec<usize> = rng.permutation(rungs.len()).into_iter().filter(|place| *place > 0).collect();
    places.truncate(rungs.len() / 2);
    let mut wanted: Vec<Pattern> =
        weak.iter().flat_map(|(pattern, weight)| std::iter::repeat_n(*pattern, *weight as usize + 1)).collect();
    rng.shuffle(&mut wanted);
    for pattern in wanted {
        let is_here = |sum: &Sum| sum.pattern() == pattern;
        let Some(slot) = places.iter().position(|place| !is_here(&sums[*place])) else { continue };
        let found = (0..4 * rungs.len()).map(|_| rungs[rng.below(rungs.len())].make(&sums, rng)).find(is_here);
        if let Some(sum) = found.filter(|sum| !sums.contains(sum)) {
            sums[places.swap_remove(slot)] = sum;
        }
    }
    sums
}
