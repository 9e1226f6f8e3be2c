//! Says an equation in words, as a teacher would read it out.

use super::{Equation, Mark};
use crate::base::t;

/// The denominators that have a name of their own, in the order of the translated lists.
const NAMED_DENOMINATORS: [u64; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 100, 1000];

impl Equation {
    pub fn to_words(&self) -> String {
        let mut words = String::new();
        // The same so far on one line, which tells what the next part continues.
        let mut line = String::new();
        for part in self.flattened() {
            part.add_words(&line, &mut words);
            line += &part.to_line();
        }
        words.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",").trim_end_matches(',').to_owned()
    }

    fn add_words(&self, line_before: &str, words: &mut String) {
        let follows_digit = line_before.trim_end().ends_with(|last: char| last.is_ascii_digit());
        if let Some(digits) = self.repeating_digits(line_before) {
            *words += &format!(" {} ", t!("spoken-repeating", digits = digits));
            return;
        }
        let phrase = match self {
            Self::Text(text) => return add_characters(text, words),
            Self::Row(_) => self.to_words(),
            Self::Words(text) => text.clone(),
            Self::Function(name) => look_up(&t!("spoken-functions"), name).unwrap_or_else(|| name.clone()),
            Self::Fraction { numerator, denominator } => match simple_fraction(numerator, denominator) {
                Some(fraction) if follows_digit => t!("spoken-mixed", fraction = fraction),
                Some(fraction) => fraction,
                None => t!("spoken-fraction", above = numerator.to_group(), below = denominator.to_group()),
            },
            Self::Root { degree, radicand } => match degree.as_whole_number() {
                _ if degree.is_empty() => t!("spoken-square-root", of = radicand.to_group()),
                Some(3) => t!("spoken-cube-root", of = radicand.to_group()),
                _ => t!("spoken-root", degree = degree.to_words(), of = radicand.to_group()),
            },
            Self::Scripts { base, below, above } => {
                // The base may be the last digit of a number that has been started.
                for part in base.flattened() {
                    part.add_words(line_before, words);
                }
                scripts_to_words(base, below, above)
            }
            Self::Bracketed { opening, content, closing } => bracketed_to_words(*opening, content, *closing),
            Self::Table(rows) => t!("spoken-matrix", rows = rows_to_words(rows)),
            Self::Marked { mark, base } => t!(mark_key(*mark), of = base.to_words()),
        };
        *words += &format!(" {phrase} ");
    }

    /// Its words, marked off if a listener could not otherwise tell where it ends.
    fn to_group(&self) -> String {
        let line = self.to_line();
        let has_terms = line.trim().trim_start_matches('-').contains(['+', '-', '−', '±', '×', '·', '÷', '/']);
        let marks_its_own_end = matches!(self.flattened()[..], [Self::Bracketed { .. } | Self::Root { .. }]);
        if has_terms && !marks_its_own_end { t!("spoken-group", content = self.to_words()) } else { self.to_words() }
    }
}

/// Digits stay together, since every voice can read a number. Letters are set apart, so that `xy` is not a word.
fn add_characters(text: &str, words: &mut String) {
    for character in text.chars() {
        if character.is_ascii_digit() || character == ',' || character == '.' {
            words.push(character);
        } else {
            let name = look_up(&t!("spoken-signs"), &character.to_string());
            *words += &format!(" {} ", name.unwrap_or_else(|| character.to_string()));
        }
    }
}

/// Finds `written` in a translated glossary, each of whose lines is what to say and then what is written.
fn look_up(glossary: &str, written: &str) -> Option<String> {
    let mut entries = glossary.lines().filter_map(|line| line.rsplit_once(" : "));
    entries.find(|(_, forms)| forms.split(' ').any(|form| form == written)).map(|(said, _)| said.to_owned())
}

fn nth_of(list: &str, index: usize) -> Option<String> {
    list.split(", ").nth(index).map(str::to_owned)
}

/// "Three quarters", for a fraction of whole numbers whose denominator has a name.
fn simple_fraction(numerator: &Equation, denominator: &Equation) -> Option<String> {
    let count = numerator.as_whole_number()?;
    let denominator = denominator.as_whole_number()?;
    let count_name = nth_of(&t!("spoken-counts"), count as usize).unwrap_or_else(|| count.to_string());
    let Some(index) = NAMED_DENOMINATORS.iter().position(|named| *named == denominator) else {
        return Some(t!("spoken-fraction", above = count.to_string(), below = denominator.to_string()));
    };
    let parts = if count == 1 { t!("spoken-part") } else { t!("spoken-parts") };
    Some(format!("{count_name} {}", nth_of(&parts, index)?))
}

fn scripts_to_words(base: &Equation, below: &Equation, above: &Equation) -> String {
    let base_line = base.to_line();
    if base_line.ends_with(['∑', '∏', '∫']) {
        return t!("spoken-limits", from = below.to_words(), to = above.to_words());
    }
    // The typesetter gives the scripts of chemistry no base, and they are read as bare numbers: "H 2 O".
    if base.is_empty() {
        return format!("{} {}", below.to_words(), above.to_words());
    }
    let lowered = if below.is_empty() { String::new() } else { t!("spoken-subscript", script = below.to_group()) };
    let raised = match above.as_whole_number() {
        _ if above.is_empty() => String::new(),
        Some(2) => t!("spoken-squared"),
        Some(3) => t!("spoken-cubed"),
        _ => t!("spoken-power", exponent = above.to_group()),
    };
    format!("{lowered} {raised}")
}

fn bracketed_to_words(opening: Option<char>, content: &Equation, closing: Option<char>) -> String {
    match (opening, content.as_table()) {
        (Some('{'), Some(rows)) => t!("spoken-system", rows = rows_to_words(rows)),
        (Some('|'), Some(rows)) => t!("spoken-determinant", rows = rows_to_words(rows)),
        (_, Some(_)) => content.to_words(),
        (Some('|'), None) => t!("spoken-absolute", of = content.to_group()),
        _ => {
            let sign = |bracket: Option<char>| Equation::Text(bracket.map(String::from).unwrap_or_default());
            Equation::Row(vec![sign(opening), content.clone(), sign(closing)]).to_words()
        }
    }
}

fn rows_to_words(rows: &[Vec<Equation>]) -> String {
    let row_to_words = |row: &Vec<Equation>| row.iter().map(Equation::to_words).collect::<Vec<_>>().join(", ");
    rows.iter().map(row_to_words).collect::<Vec<_>>().join("; ")
}

fn mark_key(mark: Mark) -> &'static str {
    match mark {
        Mark::Bar => "spoken-bar",
        Mark::Hat => "spoken-angle",
        Mark::Arrow => "spoken-vector",
        Mark::Arc => "spoken-arc",
        Mark::Dot => "spoken-dot",
        Mark::Tilde => "spoken-tilde",
    }
}
