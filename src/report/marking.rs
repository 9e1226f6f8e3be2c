//! How percentages become marks on a school's scale.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::{Lang, t};

/// From this span on, marks are whole numbers. Smaller scales have one decimal.
const MIN_SPAN_FOR_WHOLE_MARKS: f64 = 50.0;
const HIGHEST_MARK: f64 = 10_000.0;

/// The marks for nothing right and for everything right. The second is the lower one where 1 is the best mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkScale {
    worst: f64,
    best: f64,
}

/// Which of a student's finished rounds of an activity counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum CountedRound {
    #[default]
    First,
    Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marking {
    pub scale: MarkScale,
    pub counted_round: CountedRound,
    /// Spanish writes 7,5, but a spreadsheet in Mexico or Peru takes only 7.5 for a number.
    pub uses_decimal_point: bool,
}

impl MarkScale {
    pub const USUAL: [Self; 5] =
        [Self::of(0.0, 10.0), Self::of(1.0, 10.0), Self::of(1.0, 7.0), Self::of(0.0, 20.0), Self::of(0.0, 100.0)];

    const fn of(worst: f64, best: f64) -> Self {
        Self { worst, best }
    }

    pub fn decimals(self) -> usize {
        usize::from((self.best - self.worst).abs() < MIN_SPAN_FOR_WHOLE_MARKS)
    }

    /// The mark, already rounded, so that a spreadsheet holds what the screen shows.
    pub fn mark(self, percent: f64) -> f64 {
        let steps_per_point = 10_f64.powi(self.decimals() as i32);
        // Dividing last keeps a half, such as 7.25, exactly a half.
        let steps = (self.worst * 100.0 + (self.best - self.worst) * percent) * steps_per_point / 100.0;
        steps.round() / steps_per_point
    }
}

impl Default for MarkScale {
    fn default() -> Self {
        Self::USUAL[0]
    }
}

impl fmt::Display for MarkScale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.worst, self.best)
    }
}

impl FromStr for MarkScale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| {
            part.trim().replace(',', ".").parse().ok().filter(|number| (0.0..=HIGHEST_MARK).contains(number))
        };
        let ends = text.split_once(['-', '–']).and_then(|(worst, best)| number(worst).zip(number(best)));
        match ends {
            Some((worst, best)) if f64::abs(best - worst) >= 1.0 => Ok(Self { worst, best }),
            _ => Err("it must be two numbers up to 10000 and at least 1 apart, such as 0-10"),
        }
    }
}

impl Marking {
    pub fn counted(self, [first, best]: [u32; 2]) -> u32 {
        match self.counted_round {
            CountedRound::First => first,
            CountedRound::Best => best,
        }
    }

    pub fn format(self, mark: f64) -> String {
        let written = format!("{mark:.*}", self.scale.decimals());
        if self.uses_decimal_point || Lang::current() == Lang::En { written } else { written.replace('.', ",") }
    }

    /// How a mark is worked out, for a teacher or a family to check.
    pub fn method(self) -> String {
        let round = match self.counted_round {
            CountedRound::First => t!("marks-first-round"),
            CountedRound::Best => t!("marks-best-round"),
        };
        t!("marks-method", round = round, worst = self.scale.worst, best = self.scale.best)
    }
}
