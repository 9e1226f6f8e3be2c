//! Writes an equation as LaTeX that other programs read too.

use super::{Equation, Mark, names};

impl Equation {
    pub fn to_latex(&self) -> String {
        match self {
            Self::Text(text) => text.chars().map(escape).collect(),
            Self::Words(words) => format!(r"\text{{{}}}", words.chars().map(escape_in_words).collect::<String>()),
            Self::Function(name) if names::has_latex_command(name) => format!(r"\{name} "),
            Self::Function(name) => format!(r"\operatorname{{{name}}}"),
            Self::Row(_) => row_to_latex(&self.flattened()),
            Self::Fraction { numerator, denominator } => {
                format!(r"\frac{{{}}}{{{}}}", numerator.to_latex(), denominator.to_latex())
            }
            Self::Root { degree, radicand } if degree.is_empty() => format!(r"\sqrt{{{}}}", radicand.to_latex()),
            Self::Root { degree, radicand } => {
                format!(r"\sqrt[{}]{{{}}}", degree.to_latex().replace(']', "{]}"), radicand.to_latex())
            }
            Self::Scripts { base, below, above } => base.to_base() + &below.to_script('_') + &above.to_script('^'),
            Self::Bracketed { opening, content, closing } => bracketed_to_latex(*opening, content, *closing),
            Self::Table(rows) => environment("matrix", rows),
            Self::Marked { mark, base } => {
                let is_wide = base.to_line().chars().count() > 1;
                format!(r"\{}{{{}}}", mark_command(*mark, is_wide), base.to_latex())
            }
        }
    }

    /// What an exponent is written after. Without brackets, that of a fraction would seem to be its numerator's.
    fn to_base(&self) -> String {
        match self.flattened()[..] {
            [Self::Fraction { .. }] => bracketed_to_latex(Some('('), self, Some(')')),
            [] | [.., Self::Scripts { .. }] => format!("{{{}}}", self.to_latex()),
            _ => self.to_latex(),
        }
    }

    fn to_script(&self, sign: char) -> String {
        if self.is_empty() { String::new() } else { format!("{sign}{{{}}}", self.to_latex()) }
    }

    /// Whether brackets of the usual height would be too short for it.
    fn is_tall(&self) -> bool {
        self.flattened().iter().any(|part| match part {
            Self::Fraction { .. } | Self::Table(_) | Self::Root { .. } => true,
            Self::Bracketed { content: inner, .. } | Self::Scripts { base: inner, .. } => inner.is_tall(),
            _ => false,
        })
    }

    /// Whether it starts with a word, which needs a space between it and what comes before.
    fn starts_with_words(&self) -> bool {
        match self {
            Self::Words(words) => !words.starts_with(' '),
            Self::Scripts { base, .. } => base.flattened().first().is_some_and(|first| first.starts_with_words()),
            _ => false,
        }
    }
}

/// LaTeX ignores spaces, so one that keeps two numbers or words apart is written as a command.
fn row_to_latex(parts: &[&Equation]) -> String {
    let mut latex = String::new();
    let mut previous: Option<&Equation> = None;
    let mut has_space = false;
    for part in parts {
        let written = part.to_latex();
        if written.trim().is_empty() {
            has_space = true;
            continue;
        }
        let is_digit = |character: char| character.is_ascii_digit();
        let ends_in_operand = latex.ends_with(|last: char| last.is_alphanumeric() || "})".contains(last));
        let follows_words = matches!(previous, Some(Equation::Words(_)));
        let starts_operand = written.starts_with(|first: char| first.is_alphanumeric() || first == '\\');
        let separates_numbers = has_space && latex.ends_with(is_digit) && written.starts_with(is_digit);
        if separates_numbers
            || (part.starts_with_words() && ends_in_operand)
            || (follows_words && has_space && starts_operand)
        {
            latex += r"\ ";
        } else if has_space && latex.ends_with(',') {
            latex.push(' ');
        }
        latex += &written;
        previous = Some(part);
        has_space = false;
    }
    latex
}

fn bracketed_to_latex(opening: Option<char>, content: &Equation, closing: Option<char>) -> String {
    match (opening, content.as_table(), closing) {
        (Some('('), Some(rows), Some(')')) => environment("pmatrix", rows),
        (Some('{'), Some(rows), None) if rows.iter().all(|row| row.len() <= 2) => environment("cases", rows),
        _ if content.is_tall() && [opening, closing].into_iter().flatten().all(can_grow) => {
            let delimiter = |bracket: Option<char>| bracket.map_or(".".to_owned(), escape);
            format!(r"\left{}{}\right{}", delimiter(opening), content.to_latex(), delimiter(closing))
        }
        _ => {
            let delimiter = |bracket: Option<char>| bracket.map(escape).unwrap_or_default();
            delimiter(opening) + &content.to_latex() + &delimiter(closing)
        }
    }
}

fn can_grow(bracket: char) -> bool {
    "()[]{}|⟨⟩⌊⌋⌈⌉".contains(bracket)
}

fn environment(name: &str, rows: &[Vec<Equation>]) -> String {
    let write_row = |row: &Vec<Equation>| row.iter().map(Equation::to_latex).collect::<Vec<_>>().join(" & ");
    // A square bracket right after the end of a row would be read as the row's height.
    let rows: Vec<String> =
        rows.iter().map(write_row).map(|row| if row.starts_with('[') { format!("{{}}{row}") } else { row }).collect();
    format!(r"\begin{{{name}}}{}\end{{{name}}}", rows.join(r" \\ "))
}

fn mark_command(mark: Mark, is_wide: bool) -> &'static str {
    match mark {
        Mark::Bar => "overline",
        Mark::Hat => "widehat",
        Mark::Arrow if is_wide => "overrightarrow",
        Mark::Arrow => "vec",
        Mark::Arc => "overgroup",
        Mark::Dot => "dot",
        Mark::Tilde => "widetilde",
    }
}

fn escape(character: char) -> String {
    match character {
        '%' | '#' | '&' | '$' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\backslash ".to_owned(),
        '^' => r"\wedge ".to_owned(),
        '~' => r"\sim ".to_owned(),
        '°' | 'º' => r"{}^{\circ}".to_owned(),
        '\'' | '′' => "{}'".to_owned(),
        '−' | '–' => "-".to_owned(),
        '·' => r"\cdot ".to_owned(),
        '*' => "×".to_owned(),
        _ if character.is_whitespace() || character.is_control() => " ".to_owned(),
        _ => character.to_string(),
    }
}

fn escape_in_words(character: char) -> String {
    match character {
        '%' | '#' | '&' | '$' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash ".to_owned(),
        '^' => r"\textasciicircum ".to_owned(),
        _ => character.to_string(),
    }
}
