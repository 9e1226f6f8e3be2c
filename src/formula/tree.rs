//! The structure of a formula, whatever it was written in.

use super::{delimit, names};

/// An equation, or a part of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Equation {
    /// Numbers, signs, and letters that stand for numbers.
    Text(String),
    /// Ordinary words, or a unit.
    Words(String),
    /// The name of a function, such as `sen`.
    Function(String),
    Row(Vec<Self>),
    Fraction {
        numerator: Box<Self>,
        denominator: Box<Self>,
    },
    /// A square root has an empty degree.
    Root {
        degree: Box<Self>,
        radicand: Box<Self>,
    },
    /// Either script may be empty.
    Scripts {
        base: Box<Self>,
        below: Box<Self>,
        above: Box<Self>,
    },
    /// Brackets that are as tall as their content. Either may be missing, as the closing one of a system is.
    Bracketed {
        opening: Option<char>,
        content: Box<Self>,
        closing: Option<char>,
    },
    /// The rows of a matrix or of a system.
    Table(Vec<Vec<Self>>),
    Marked {
        mark: Mark,
        base: Box<Self>,
    },
}

/// Something drawn over a part of an equation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A segment, a mean, or the digits of a decimal that repeat.
    Bar,
    /// An angle.
    Hat,
    /// A vector.
    Arrow,
    /// An arc, or the digits of a decimal that repeat.
    Arc,
    Dot,
    Tilde,
}

impl Mark {
    /// The mark that Word and MathML write as this character.
    pub fn of_character(character: char) -> Option<Self> {
        match character {
            '¯' | '‾' | '_' | '―' | '\u{304}' | '\u{305}' => Some(Self::Bar),
            '^' | 'ˆ' | '\u{302}' => Some(Self::Hat),
            '→' | '⇀' | '\u{20d7}' | '\u{20d1}' => Some(Self::Arrow),
            '⌢' | '⌒' | '⏜' | '\u{311}' => Some(Self::Arc),
            '˙' | '\u{307}' => Some(Self::Dot),
            '~' | '˜' | '\u{303}' => Some(Self::Tilde),
            _ => None,
        }
    }
}

impl Equation {
    pub const EMPTY: Self = Self::Row(Vec::new());

    pub fn fraction(numerator: Self, denominator: Self) -> Self {
        Self::Fraction { numerator: numerator.into(), denominator: denominator.into() }
    }

    pub fn root(degree: Self, radicand: Self) -> Self {
        Self::Root { degree: degree.into(), radicand: radicand.into() }
    }

    pub fn scripts(base: Self, below: Self, above: Self) -> Self {
        Self::Scripts { base: base.into(), below: below.into(), above: above.into() }
    }

    pub fn bracketed(opening: Option<char>, content: Self, closing: Option<char>) -> Self {
        Self::Bracketed { opening, content: content.into(), closing }
    }

    pub fn marked(mark: Mark, base: Self) -> Self {
        Self::Marked { mark, base: base.into() }
    }

    /// `parts` one after another, with `separator` between them.
    pub fn list(parts: Vec<Self>, separator: &str) -> Self {
        let mut row = Vec::new();
        for part in parts {
            if !row.is_empty() {
                row.push(Self::Text(separator.to_owned()));
            }
            row.push(part);
        }
        Self::Row(row)
    }

    /// Characters with no layout, among which the names of functions and ordinary words are told from variables.
    pub fn of_characters(text: &str) -> Self {
        let characters: Vec<char> = text.chars().collect();
        let runs = characters.chunk_by(|first, second| first.is_alphabetic() == second.is_alphabetic());
        Self::Row(runs.map(|run| Self::of_run(run.iter().collect())).collect())
    }

    pub(super) fn of_run(run: String) -> Self {
        if names::is_function(&run) {
            Self::Function(run)
        } else if names::is_ordinary_word(&run) {
            Self::Words(run)
        } else {
            Self::Text(run)
        }
    }

    pub fn is_empty(&self) -> bool {
        self.flattened().is_empty()
    }

    /// The equation as part of a text. One that is only digits and signs needs no formula.
    pub fn to_text(&self) -> String {
        let is_plain = |part: &&Self| matches!(part, Self::Text(text) if !text.contains(char::is_alphabetic));
        if self.flattened().iter().all(is_plain) { self.to_line() } else { delimit(&self.to_latex()) }
    }

    /// The parts of a row, with those of the rows inside it.
    pub(super) fn flattened(&self) -> Vec<&Self> {
        match self {
            Self::Row(parts) => parts.iter().flat_map(Self::flattened).collect(),
            Self::Text(text) if text.is_empty() => Vec::new(),
            other => vec![other],
        }
    }

    /// Its rows, if it is only a table.
    pub(super) fn as_table(&self) -> Option<&[Vec<Self>]> {
        match self.flattened()[..] {
            [Self::Table(rows)] => Some(rows),
            _ => None,
        }
    }

    /// Its value, if it is only digits.
    pub(super) fn as_whole_number(&self) -> Option<u64> {
        let line = self.to_line();
        line.trim().parse().ok().filter(|_| !line.contains('+'))
    }
}

/// Whether `line` ends in the decimal part of a number, which may still have no digits.
pub(super) fn ends_in_decimals(line: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    line.trim_end_matches(is_digit).strip_suffix([',', '.']).is_some_and(|whole| whole.ends_with(is_digit))
}
