//! Writes an equation as one would type it, with brackets wherever the layout did the grouping.

use super::names::Construct;
use super::tree::ends_in_decimals;
use super::{Equation, Mark};
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};

impl Equation {
    pub fn to_line(&self) -> String {
        match self {
            Self::Text(text) | Self::Words(text) | Self::Function(text) => text.clone(),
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
            Self::Bracketed { opening, content, closing } => match (opening, content.as_table()) {
                (Some('{'), Some(rows)) => system_to_line(rows),
                (Some('(' | '['), Some(_)) => content.to_line(),
                _ => opening.iter().copied().chain(content.to_line().chars()).chain(*closing).collect(),
            },
            Self::Table(rows) if rows.iter().all(|row| row.len() == 1) && self.has_relation() => system_to_line(rows),
            Self::Table(rows) => {
                let rows: Vec<String> = rows.iter().map(|row| join_cells(row, "; ")).collect();
                format!("{}({})", Construct::Matrix.name(), rows.join(" | "))
            }
            Self::Marked { mark, base } => format!("{}({})", Construct::Marked(*mark).name(), base.to_line()),
        }
    }

    fn has_relation(&self) -> bool {
        let Self::Table(rows) = self else { return false };
        rows.iter().flatten().any(|cell| cell.to_line().contains(['=', '<', '>', '≤', '≥']))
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

    /// The digits under its bar or arc, if it comes after `line` as the part of a decimal that repeats.
    pub(super) fn repeating_digits(&self, line: &str) -> Option<String> {
        let Self::Marked { mark: Mark::Bar | Mark::Arc | Mark::Hat, base } = self else { return None };
        (ends_in_decimals(line) && base.as_whole_number().is_some()).then(|| base.to_line())
    }
}

fn join_cells(row: &[Equation], separator: &str) -> String {
    let cells: Vec<String> = row.iter().map(|cell| cell.to_line().trim().to_owned()).collect();
    cells.join(separator)
}

fn system_to_line(rows: &[Vec<Equation>]) -> String {
    let rows: Vec<String> = rows.iter().map(|row| join_cells(row, " ")).collect();
    format!("{}({})", Construct::System.name(), rows.join("; "))
}

fn row_to_line(parts: &[&Equation]) -> String {
    let texts: Vec<_> = parts.iter().map(|part| part.to_line()).collect();
    let mut line = String::new();
    for (index, (part, text)) in parts.iter().zip(&texts).enumerate() {
        let next = texts.get(index + 1).map_or("", String::as_str);
        let is_word_next = matches!(parts.get(index + 1), Some(Equation::Words(_)));
        let touches_next = next.starts_with(|c: char| c.is_alphanumeric() || "(√∛".contains(c)) && !is_word_next;
        let is_plain_fraction = text.chars().all(|c| c.is_ascii_digit() || c == '/');
        if let Some(digits) = part.repeating_digits(&line) {
            line += &format!("({digits})");
            continue;
        }
        match part {
            // A whole number before a fraction of numbers makes a mixed number.
            Equation::Fraction { .. }
                if line.ends_with(|c: char| c.is_ascii_digit()) && is_plain_fraction && !touches_next =>
            {
                line += &format!(" {text}");
            }
            Equation::Fraction { .. } => {
                let is_divided =
                    line.trim_end().ends_with(['÷', ':', '/']) || next.trim_start().starts_with(['÷', ':', '/']);
                let touches_previous = line.ends_with(|c: char| c.is_alphanumeric() || c == ')');
                line +=
                    &if is_divided || touches_previous || touches_next { format!("({text})") } else { text.clone() };
            }
            Equation::Root { .. } if touches_next => line += &format!("({text})"),
            Equation::Function(_) if touches_next && !next.starts_with('(') => line += &format!("{text} "),
            Equation::Words(_) if line.ends_with(|c: char| c.is_ascii_digit()) && !text.starts_with(' ') => {
                line += &format!(" {text}");
            }
            _ => line += text,
        }
    }
    line
}
