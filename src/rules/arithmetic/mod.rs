//! Arithmetic problems: making them, the wrong answers that go with them, and how they are worked.

pub mod generator;
pub mod mistakes;
pub mod options;
pub mod worked_solution;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::t;
use crate::model::block::PaperSum;
pub use crate::rules::Operation;
pub use mistakes::Mistake;

/// An arithmetic problem with two numbers and any of the four operations.
///
/// Saved games store it, so the names of its fields must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub left: u32,
    pub operation: Operation,
    pub right: u32,
}

/// A right or wrong answer to a [`Sum`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SumAnswer {
    pub value: u32,
    /// Always 0 except in a division.
    pub remainder: u32,
}

/// A kind of sum that is worth practising apart from the others.
///
/// Saved games store it, so the names of its variants must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SumPattern {
    /// An addition with this many carries, where 2 stands for two or more.
    Addition(u8),
    /// A subtraction with this many borrows, where 2 stands for two or more.
    Subtraction(u8),
    /// A subtraction that borrows from a column whose digit is 0.
    AcrossZero,
    TimesTable(u32),
    /// An exact division by this number.
    DivisionBy(u32),
    /// A division that leaves a remainder.
    Remainder,
}

/// A kind of sum that the student has missed. Saved games store it as the pair `[pattern, weight]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(SumPattern, u32)", into = "(SumPattern, u32)")]
pub struct WeakPattern {
    pub pattern: SumPattern,
    /// The higher it is, the more sums of this kind are asked.
    pub weight: u32,
}

impl Sum {
    /// The largest number that still fits in columns on a phone.
    pub const MAX_NUMBER: u32 = 999_999;
    /// The limit on a divisor, and on the smaller of two factors.
    pub const MAX_FACTOR: u32 = 999;

    /// Reads "45 + 28" or "1.000 - 567 = ?", if its answer is a whole number from 0 up.
    pub fn parse(text: &str) -> Option<Self> {
        let expression = text.split('=').next()?;
        let sign = expression.chars().find(|character| Operation::of_sign(*character).is_some())?;
        let (left, right) = expression.split_once(sign)?;
        let sum = Self {
            left: parse_whole_number(left)?,
            operation: Operation::of_sign(sign)?,
            right: parse_whole_number(right)?,
        };
        sum.is_valid().then_some(sum)
    }

    /// Whether its numbers are within the limits and its answer is not negative.
    pub fn is_valid(self) -> bool {
        if self.larger() > Self::MAX_NUMBER {
            return false;
        }
        match self.operation {
            Operation::Add => true,
            Operation::Subtract => self.left >= self.right,
            Operation::Multiply => self.smaller() <= Self::MAX_FACTOR,
            Operation::Divide => (1..=Self::MAX_FACTOR).contains(&self.right),
        }
    }

    pub fn answer(self) -> SumAnswer {
        match self.operation {
            Operation::Add => SumAnswer::whole(self.left + self.right),
            Operation::Subtract => SumAnswer::whole(self.left - self.right),
            Operation::Multiply => SumAnswer::whole(self.left * self.right),
            Operation::Divide => SumAnswer { value: self.left / self.right, remainder: self.left % self.right },
        }
    }

    pub fn on_paper(self) -> PaperSum {
        PaperSum {
            numbers: [self.left, self.right],
            sign: self.operation.sign(),
            in_columns: self.operation != Operation::Divide,
            answer: self.answer().to_string(),
        }
    }

    /// The place values that an addition carries into, or that a subtraction borrows from.
    pub fn carries(self) -> impl Iterator<Item = u32> {
        let places_from_tens = place_values(self.larger()).map(|place| place * 10);
        places_from_tens.filter(move |place| self.carries_at(*place))
    }

    fn carries_at(self, place: u32) -> bool {
        let left_below = self.left % place;
        let right_below = self.right % place;
        match self.operation {
            Operation::Add => left_below + right_below >= place,
            Operation::Subtract => left_below < right_below,
            Operation::Multiply | Operation::Divide => false,
        }
    }

    /// The first place value that a subtraction borrows from while its digit is 0.
    fn borrowed_zero(self) -> Option<u32> {
        if self.operation != Operation::Subtract {
            return None;
        }
        self.carries().find(|place| digit_at(self.left, *place) == 0)
    }

    pub fn pattern(self) -> SumPattern {
        let carry_count = self.carries().count().min(2) as u8;
        match self.operation {
            Operation::Add => SumPattern::Addition(carry_count),
            Operation::Subtract if self.borrowed_zero().is_some() => SumPattern::AcrossZero,
            Operation::Subtract => SumPattern::Subtraction(carry_count),
            Operation::Multiply => SumPattern::TimesTable(self.right),
            Operation::Divide if self.answer().remainder > 0 => SumPattern::Remainder,
            Operation::Divide => SumPattern::DivisionBy(self.right),
        }
    }

    /// The multiplicand and the multiplier as they are written in columns, with the shorter number second.
    fn factors(self) -> (u32, u32) {
        if digit_count(self.left) < digit_count(self.right) { (self.right, self.left) } else { (self.left, self.right) }
    }

    fn larger(self) -> u32 {
        self.left.max(self.right)
    }

    fn smaller(self) -> u32 {
        self.left.min(self.right)
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.operation.sign(), self.right)
    }
}

impl SumAnswer {
    /// An answer with no remainder.
    pub fn whole(value: u32) -> Self {
        Self { value, remainder: 0 }
    }
}

impl fmt::Display for SumAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.remainder {
            0 => self.value.fmt(f),
            remainder => f.write_str(&t!("with-remainder", value = self.value, remainder = remainder)),
        }
    }
}

impl From<(SumPattern, u32)> for WeakPattern {
    fn from((pattern, weight): (SumPattern, u32)) -> Self {
        Self { pattern, weight }
    }
}

impl From<WeakPattern> for (SumPattern, u32) {
    fn from(weak: WeakPattern) -> Self {
        (weak.pattern, weak.weight)
    }
}

/// Reads digits that may be in groups of three. Any other grouping is refused, so that "2,5" is not taken for 25.
fn parse_whole_number(text: &str) -> Option<u32> {
    let groups: Vec<&str> = text.trim().split(['.', ',', ' ', '\u{a0}']).collect();
    let (first_group, later_groups) = groups.split_first()?;
    if first_group.is_empty() || later_groups.iter().any(|group| group.len() != 3) {
        return None;
    }
    let digits = groups.concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

pub fn digit_count(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// 1, 10, 100 and so on: one place value for each digit of `number`.
fn place_values(number: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..digit_count(number)).map(|exponent| 10_u32.pow(exponent))
}

/// The digit of `number` at the place value `place`.
fn digit_at(number: u32, place: u32) -> u32 {
    number / place % 10
}
