//! Equations of other programs, read into one tree and written on one line with the same meaning.

pub mod mathml;
pub mod omml;

use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};

/// An equation, or a part of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Equation {
    /// Numbers, letters and signs.
    Text(String),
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
}

/// The equation has something that one line cannot show, such as a matrix.
pub struct Unreadable;

impl Equation {
    pub const EMPTY: Self = Self::Row(Vec::new());

    fn fraction(numerator: Self, denominator: Self) -> Self {
        Self::Fraction { numerator: numerator.into(), denominator: denominator.into() }
    }

    fn root(degree: Self, radicand: Self) -> Self {
        Self::Root { degree: degree.into(), radicand: radicand.into() }
    }

    fn scripts(base: Self, below: Self, above: Self) -> Self {
        Self::Scripts { base: base.into(), below: below.into(), above: above.into() }
    }

    fn bracketed(opening: &str, parts: Vec<Self>, separator: &str, closing: &str) -> Self {
        let mut row = vec![Self::Text(opening.to_owned())];
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                row.push(Self::Text(separator.to_owned()));
            }
            row.push(part);
        }
        row.push(Self::Text(closing.to_owned()));
        Self::Row(row)
    }

    /// The equation as one would type it, with brackets wherever the layout did the grouping.
    pub fn to_line(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Row(_) => row_to_line(&self.flattened()),
            Self::Fraction { numerator, denominator } => {
                format!("{}/{}", numerator.to_operand(), denominator.to_operand())
            }
            Self::Root { degree, radicand } => {
                let sign = match degree.to_line().trim() {
                    "" | "2" => "√".to_owned(),
                    "3" => "∛".to_owned(),
                    degree => format!("{}√", SUPERSCRIPT.apply(degree)),
                };
                sign + &radicand.to_operand()
            }
            Self::Scripts { base, below, above } => {
                let base = if base.is_compound() { base.to_operand() } else { base.to_line() };
                base + &SUBSCRIPT.apply(below.to_line().trim()) + &SUPERSCRIPT.apply(above.to_line().trim())
            }
        }
    }

    /// The parts of a row, with those of the rows inside it.
    fn flattened(&self) -> Vec<&Self> {
        match self {
            Self::Row(parts) => parts.iter().flat_map(Self::flattened).collect(),
            Self::Text(text) if text.is_empty() => Vec::new(),
            other => vec![other],
        }
    }

    /// Whether it is a fraction or a root, which an exponent must apply to as a whole.
    fn is_compound(&self) -> bool {
        matches!(self.flattened()[..], [Self::Fraction { .. } | Self::Root { .. }])
    }

    /// The line, in brackets unless it is one number, one letter or already in brackets.
    fn to_operand(&self) -> String {
        let line = self.to_line().trim().to_owned();
        let is_number = line.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
        let inside = line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let is_bracketed = inside.is_some_and(|inside| !inside.contains(['(', ')']));
        if is_number || is_bracketed || line.chars().count() == 1 { line } else { format!("({line})") }
    }
}

fn row_to_line(parts: &[&Equation]) -> String {
    let texts: Vec<_> = parts.iter().map(|part| part.to_line()).collect();
    let mut line = String::new();
    for (index, (part, text)) in parts.iter().zip(&texts).enumerate() {
        let next = texts.get(index + 1).map_or("", |next| next.trim_start());
        let touches_next =
            next.starts_with(|c: char| c.is_alphanumeric() || "(√∛".contains(c)) && !texts[index + 1].starts_with(' ');
        let is_plain_fraction = text.chars().all(|c| c.is_ascii_digit() || c == '/');
        match part {
            // A whole number before a fraction of numbers makes a mixed number.
            Equation::Fraction { .. }
                if line.ends_with(|c: char| c.is_ascii_digit()) && is_plain_fraction && !touches_next =>
            {
                line += &format!(" {text}");
            }
            Equation::Fraction { .. } => {
                let is_divided = line.trim_end().ends_with(['÷', ':', '/']) || next.starts_with(['÷', ':', '/']);
                let touches_previous = line.ends_with(|c: char| c.is_alphanumeric() || c == ')');
                line +=
                    &if is_divided || touches_previous || touches_next { format!("({text})") } else { text.clone() };
            }
            Equation::Root { .. } if touches_next => line += &format!("({text})"),
            _ => line += text,
        }
    }
    line
}
