//! Fractions and decimals as they are written, which is more than their value.

use std::fmt;

use num_rational::Ratio;

use crate::formula;

pub type Exact = Ratio<i64>;

/// A fraction that need not be in its simplest form. Its denominator is above 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Self { numerator, denominator }
    }

    /// The simplest fraction with this value.
    pub fn of(value: Exact) -> Self {
        Self::new(*value.numer(), *value.denom())
    }

    pub fn value(self) -> Exact {
        Exact::new(self.numerator, self.denominator)
    }

    pub fn simplest(self) -> Self {
        Self::of(self.value())
    }

    /// The largest number that divides both of its terms.
    pub fn common_divisor(self) -> i64 {
        self.denominator / self.simplest().denominator
    }

    /// The smallest denominator that both fractions can be written over.
    pub fn common_denominator(self, other: Self) -> i64 {
        self.denominator * Self::new(self.denominator, other.denominator).simplest().denominator
    }

    /// The same value over `denominator`, which is a multiple of its own.
    pub fn over(self, denominator: i64) -> Self {
        Self::new(self.numerator * denominator / self.denominator, denominator)
    }

    pub fn latex(self) -> String {
        if self.denominator == 1 {
            self.numerator.to_string()
        } else {
            format!(r"\frac{{{}}}{{{}}}", self.numerator, self.denominator)
        }
    }

    /// As a formula in a text.
    pub fn typeset(self) -> String {
        formula::delimit(&self.latex())
    }
}

/// As it is typed.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.denominator == 1 {
            write!(f, "{}", self.numerator)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}

/// A number that is not negative, with a set count of decimal places: 2.50 has the digits 250 and two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub digits: i64,
    pub places: u32,
}

impl Decimal {
    pub const MAX_PLACES: u32 = 4;

    pub fn new(digits: i64, places: u32) -> Self {
        Self { digits, places }
    }

    pub fn whole(number: i64) -> Self {
        Self::new(number, 0)
    }

    /// The shortest way to write `value`, unless it is negative or takes too many places.
    pub fn of(value: Exact) -> Option<Self> {
        let places = (0..=Self::MAX_PLACES).find(|places| 10_i64.pow(*places) % value.denom() == 0)?;
        let digits = value.numer().checked_mul(10_i64.pow(places) / value.denom())?;
        (digits >= 0).then_some(Self::new(digits, places))
    }

    /// Reads digits with or without a decimal point.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let digits: u32 = format!("{whole}{decimals}").parse().ok()?;
        (decimals.len() <= Self::MAX_PLACES as usize).then(|| Self::new(digits.into(), decimals.len() as u32))
    }

    pub fn value(self) -> Exact {
        Exact::new(self.digits, self.unit())
    }

    /// How many of its last place make one.
    pub fn unit(self) -> i64 {
        10_i64.pow(self.places)
    }

    /// The same value with zeros added up to `places`, which are no fewer than its own.
    pub fn padded(self, places: u32) -> Self {
        Self::new(self.digits * 10_i64.pow(places - self.places), places)
    }

    pub fn written(self, decimal_mark: char) -> String {
        let whole = self.digits / self.unit();
        let width = self.places as usize;
        if width == 0 {
            whole.to_string()
        } else {
            format!("{whole}{decimal_mark}{:0width$}", self.digits % self.unit())
        }
    }
}
