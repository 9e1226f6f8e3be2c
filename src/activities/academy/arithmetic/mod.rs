//! Arithmetic problems: making them, the wrong answers that go with them, and how they are worked.

pub mod mistakes;
pub mod options;
pub mod recipe;
pub mod working;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::t;
pub use crate::rules::Operation;
pub use mistakes::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub left: u32,
    pub operation: Operation,
    pub right: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    pub value: u32,
    pub remainder: u32,
}

/// A kind of problem, as fine as it is useful to practise apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// With no carry, one, or more.
    Addition(u8),
    Subtraction(u8),
    AcrossZero,
    TimesTable(u32),
    DivisionBy(u32),
    Remainder,
}

impl Sum {
    /// What still fits in columns on a phone.
    pub const LARGEST: u32 = 999_999;
    pub const LARGEST_FACTOR: u32 = 999;

    /// Reads "45 + 28" or "1.000 - 567 = ?", if its answer is a whole number from 0 up.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.split('=').next()?;
        let (at, operation) = text.char_indices().find_map(|(at, sign)| Some((at, Operation::of_sign(sign)?)))?;
        let mut rest = text[at..].chars();
        rest.next();
        let sum = Self { left: whole(&text[..at])?, operation, right: whole(rest.as_str())? };
        sum.is_valid().then_some(sum)
    }

    pub fn is_valid(self) -> bool {
        self.left.max(self.right) <= Self::LARGEST
            && match self.operation {
                Operation::Add => true,
                Operation::Subtract => self.left >= self.right,
                Operation::Multiply => self.left.min(self.right) <= Self::LARGEST_FACTOR,
                Operation::Divide => (1..=Self::LARGEST_FACTOR).contains(&self.right),
            }
    }

    pub fn answer(self) -> Answer {
        match self.operation {
            Operation::Add => Answer::whole(self.left + self.right),
            Operation::Subtract => Answer::whole(self.left - self.right),
            Operation::Multiply => Answer::whole(self.left * self.right),
            Operation::Divide => Answer { value: self.left / self.right, remainder: self.left % self.right },
        }
    }

    /// The powers of ten that an addition carries into, or that a subtraction borrows from.
    pub fn carries(self) -> impl Iterator<Item = u32> {
        powers(self.left.max(self.right)).map(|power| power * 10).filter(move |power| match self.operation {
            Operation::Add => self.left % power + self.right % power >= *power,
            Operation::Subtract => self.left % power < self.right % power,
            Operation::Multiply | Operation::Divide => false,
        })
    }

    /// The first power of ten that is borrowed from while its digit is 0.
    fn borrowed_zero(self) -> Option<u32> {
        self.carries().find(|power| self.operation == Operation::Subtract && digit(self.left, *power) == 0)
    }

    pub fn pattern(self) -> Pattern {
        let carries = self.carries().count().min(2) as u8;
        match self.operation {
            Operation::Add => Pattern::Addition(carries),
            Operation::Subtract if self.borrowed_zero().is_some() => Pattern::AcrossZero,
            Operation::Subtract => Pattern::Subtraction(carries),
            Operation::Multiply => Pattern::TimesTable(self.right),
            Operation::Divide if self.answer().remainder > 0 => Pattern::Remainder,
            Operation::Divide => Pattern::DivisionBy(self.right),
        }
    }

    /// A product as it is written in columns: the shorter number is the multiplier.
    fn factors(self) -> (u32, u32) {
        if length(self.left) < length(self.right) { (self.right, self.left) } else { (self.left, self.right) }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.operation.sign(), self.right)
    }
}

impl Answer {
    pub fn whole(value: u32) -> Self {
        Self { value, remainder: 0 }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.remainder {
            0 => self.value.fmt(f),
            remainder => f.write_str(&t!("with-remainder", value = self.value, remainder = remainder)),
        }
    }
}

/// Digits, perhaps in groups of three. "2,5" is not 25.
fn whole(text: &str) -> Option<u32> {
    let groups: Vec<&str> = text.trim().split(['.', ',', ' ', '\u{a0}']).collect();
    let digits = groups.concat();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && !groups[0].is_empty();
    (is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}

fn length(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// 1, 10, 100, and so on: one for each digit of `number`.
fn powers(number: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..length(number)).map(|place| 10_u32.pow(place))
}

fn digit(number: u32, power: u32) -> u32 {
    number / power % 10
}

#[cfg(test)]
mod tests;
