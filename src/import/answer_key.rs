//! Which options a question's answer key means: those at its positions, or those with its text.

use super::answers::{parse_truth, parse_truth_initial};
use super::builder::ImportBuilder;
use super::options::KeyStyle;
use super::rejection::{ItemOutcome, KeyProblem, Rejection};
use crate::base::{msg, text};
use crate::rules::typed;

/// A style is taken for a whole file when it has this many times as many keys as the other.
const MAJORITY: usize = 4;
/// What may divide the texts of several right options, in the order that they are tried.
const TEXT_SEPARATORS: [&str; 6] = ["|", ";", "\n", ",", " y ", " and "];
const MAX_LISTED_TEXTS: usize = 12;
/// Words that say nothing in a key such as "la A y la C".
const FILLER_WORDS: [&str; 3] = ["y", "and", "la"];
/// Words that come before a position, with or without a space: "Opción 2", "opcionB".
const OPTION_WORDS: [&str; 10] =
    ["opcion", "option", "respuesta", "answer", "choice", "alternativa", "letra", "inciso", "op", "r"];

/// The indices of a question's right options, or why its key gave none.
pub type RightOptions = Result<Vec<usize>, KeyProblem>;

/// The number that a file gives to a question's first option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    FromZero,
    FromOne,
}

/// The indices of the options that a key could mean in each [`KeyStyle`].
pub struct KeyMatches {
    by_position: Option<Vec<usize>>,
    by_text: Option<Vec<usize>>,
    /// Whether the positions were written as letters.
    is_lettered: bool,
}

/// The options that a key names by their numbers or letters.
struct Positions {
    indices: Vec<usize>,
    is_lettered: bool,
}

impl KeyMatches {
    /// `options` has an empty text for each column that the row leaves empty.
    pub fn find(key: &str, options: &[&str], numbering: Numbering) -> Self {
        let by_text = match_text(key, options)
            .or_else(|| TEXT_SEPARATORS.iter().find_map(|separator| match_listed_texts(key, separator, options)));
        // The keys "A y B" and "C++" are the options that say so, if there are such.
        let is_plain_text = !is_option_letter(key) && match_text(key, options).is_some();
        match match_positions(key, options, numbering).filter(|found| !(found.is_lettered && is_plain_text)) {
            Some(Positions { indices, is_lettered }) => Self { by_position: Some(indices), by_text, is_lettered },
            None => Self { by_position: None, by_text, is_lettered: false },
        }
    }

    /// Takes a letter as a position only, for formats that label their options with letters.
    pub fn preferring_letters(mut self) -> Self {
        if self.is_lettered {
            self.by_text = None;
        }
        self
    }

    pub fn has_match(&self) -> bool {
        self.by_position.is_some() || self.by_text.is_some()
    }

    pub fn has_position_match(&self) -> bool {
        self.by_position.is_some()
    }

    pub fn has_text_match(&self) -> bool {
        self.by_text.is_some()
    }

    /// The key's style, when it can be read in only one.
    fn only_style(&self) -> Option<KeyStyle> {
        match (&self.by_position, &self.by_text) {
            (Some(_), None) => Some(KeyStyle::Position),
            (None, Some(_)) => Some(KeyStyle::Text),
            _ => None,
        }
    }

    /// Decides which options `key` means, given the style of the file's keys if that is known.
    pub fn resolve(&self, key: &str, style: Option<KeyStyle>, builder: &mut ImportBuilder<'_>) -> RightOptions {
        let shown_key = text::excerpt(key, 40);
        match (&self.by_position, &self.by_text) {
            (None, None) if shown_key.is_empty() => Err(KeyProblem::Missing),
            (None, None) => Err(KeyProblem::NoMatch(shown_key)),
            (None, Some(by_text)) => Ok(by_text.clone()),
            (Some(by_position), None) => {
                if style == Some(KeyStyle::Text) && !self.is_lettered {
                    builder.note_change(msg!("changed-key-position", key = shown_key));
                }
                Ok(by_position.clone())
            }
            (Some(by_position), Some(by_text)) => match style {
                Some(KeyStyle::Position) => Ok(by_position.clone()),
                Some(KeyStyle::Text) => Ok(by_text.clone()),
                None if by_position == by_text => Ok(by_text.clone()),
                None => {
                    let problem = KeyProblem::Ambiguous(shown_key);
                    builder.note_ambiguous_key(problem.message());
                    Err(problem)
                }
            },
        }
    }
}

/// The style of a file's keys, judged by those that can be read in only one.
pub fn majority_style(keys: &[KeyMatches]) -> Option<KeyStyle> {
    let count = |style| keys.iter().filter(|key| key.only_style() == Some(style)).count();
    let positions = count(KeyStyle::Position);
    let texts = count(KeyStyle::Text);
    if positions > 0 && positions >= texts * MAJORITY {
        Some(KeyStyle::Position)
    } else if texts > 0 && texts >= positions * MAJORITY {
        Some(KeyStyle::Text)
    } else {
        None
    }
}

/// Whether `key` is nothing but a letter that an option could have.
pub fn is_option_letter(key: &str) -> bool {
    matches!(key.trim_end_matches([')', '.']).to_ascii_lowercase().as_bytes(), [b'a'..=b'f'])
}

pub fn is_right_option(right: &RightOptions, index: usize) -> bool {
    right.as_ref().is_ok_and(|indices| indices.contains(&index))
}

/// Makes a question that was left with no right answer say what was wrong with its key.
pub fn with_key_problem(outcome: ItemOutcome, right: RightOptions) -> ItemOutcome {
    match (outcome, right) {
        (Err(Rejection::Unmarked(KeyProblem::Missing)), Err(problem)) => Err(Rejection::Unmarked(problem)),
        (outcome, _) => outcome,
    }
}

/// Reads a number with a decimal point or comma. It must start with a digit or a minus, so "inf" is a word.
pub fn parse_number(text: &str) -> Option<f64> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
        return None;
    }
    text.replace(',', ".").parse().ok()
}

/// The options whose text is `key`, by the strictest comparison that finds any.
fn match_text(key: &str, options: &[&str]) -> Option<Vec<usize>> {
    find_options(options, |option| option == key)
        .or_else(|| find_options(options, |option| option.to_lowercase() == key.to_lowercase()))
        .or_else(|| find_options(options, |option| simplified(option) == simplified(key)))
        .or_else(|| match_number(key, options))
        .or_else(|| {
            let truth = parse_truth(key).or_else(|| parse_truth_initial(key))?;
            find_options(options, |option| parse_truth(option) == Some(truth))
        })
}

/// The options with the value of `key`. A key such as 1.500 has two values, and names none if options have both.
fn match_number(key: &str, options: &[&str]) -> Option<Vec<usize>> {
    let values = likely_values(key);
    if values.is_empty() {
        return None;
    }
    find_options(options, |option| likely_values(option).iter().any(|value| values.contains(value)))
}

fn likely_values(number: &str) -> Vec<f64> {
    let mut values = typed::decimal_values(number);
    // Nobody writes three zeros after a decimal mark, so 3.000 is three thousand.
    if number.ends_with("000") && values.len() > 1 {
        values.retain(|value| value.abs() >= 1000.0);
    }
    values
}

fn find_options(options: &[&str], is_match: impl Fn(&str) -> bool) -> Option<Vec<usize>> {
    let found: Vec<_> =
        (0..options.len()).filter(|&index| !options[index].is_empty() && is_match(options[index])).collect();
    let first = options[*found.first()?];
    // When two options differ only in an accent, that is what the question is about, so a loose match names neither.
    let are_identical = found.iter().all(|&index| options[index] == first);
    if are_identical { Some(found) } else { None }
}

/// `text` without capitals, accents, a final stop or repeated spaces.
fn simplified(text: &str) -> String {
    let folded = text::fold(text);
    let words: Vec<_> = folded.trim_end_matches('.').split_whitespace().collect();
    words.join(" ")
}

/// The options in a key such as "sol|mar", if every part of it is one.
fn match_listed_texts(key: &str, separator: &str, options: &[&str]) -> Option<Vec<usize>> {
    if !key.contains(separator) {
        return None;
    }
    let mut indices = Vec::new();
    for part in key.split(separator).take(MAX_LISTED_TEXTS) {
        indices.extend(match_text(part.trim(), options)?);
    }
    indices.sort_unstable();
    Some(indices)
}

/// The options in a key such as "2", "B" or "1,3", if every word of it names one.
fn match_positions(key: &str, options: &[&str], numbering: Numbering) -> Option<Positions> {
    let folded = text::fold(key);
    if let Some(index) = match_letter_and_text(&folded, options) {
        return Some(Positions { indices: vec![index], is_lettered: true });
    }
    // A number such as -2, 1/2 or 2 % is an answer, and no list of positions.
    let is_arithmetic =
        key.starts_with('-') || (key.contains(['/', '%', '+', '*', '^', '=']) && key.contains(char::is_numeric));
    if is_arithmetic {
        return None;
    }
    let (list, first_number) = match numbering {
        Numbering::FromZero => (folded.as_str(), 0),
        Numbering::FromOne => (without_zero_decimals(&folded), 1),
    };
    let mut indices = Vec::new();
    let mut is_lettered = false;
    // Any sign divides positions, because a spreadsheet takes the list 1,3 for the decimal 1.3.
    for word in list.split(|c: char| !c.is_alphanumeric()) {
        if word.is_empty() || FILLER_WORDS.contains(&word) || OPTION_WORDS.contains(&word) {
            continue;
        }
        let label = OPTION_WORDS.iter().find_map(|prefix| word.strip_prefix(prefix)).unwrap_or(word);
        let index = match letter_index(label) {
            Some(index) => {
                is_lettered = true;
                index
            }
            None => label.parse::<usize>().ok()?.checked_sub(first_number)?,
        };
        if !has_option(options, index) {
            return None;
        }
        indices.push(index);
    }
    indices.sort_unstable();
    indices.dedup();
    if indices.is_empty() { None } else { Some(Positions { indices, is_lettered }) }
}

/// The option in a key such as "b) madrid", which gives both its letter and its text.
fn match_letter_and_text(folded_key: &str, options: &[&str]) -> Option<usize> {
    let (letter, rest) = folded_key.split_once([')', '.', '-', ':'])?;
    let index = letter_index(letter.trim()).filter(|&index| has_option(options, index))?;
    let repeats_option = text::fold(options[index]).trim_end_matches('.') == rest.trim().trim_end_matches('.');
    if repeats_option { Some(index) } else { None }
}

/// A spreadsheet may write 3 as 3.0.
fn without_zero_decimals(number: &str) -> &str {
    [".0", ",0", ".00", ",00"].iter().find_map(|zeros| number.strip_suffix(zeros)).unwrap_or(number)
}

/// 0 for "a", 1 for "b", and so on.
fn letter_index(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

fn has_option(options: &[&str], index: usize) -> bool {
    options.get(index).is_some_and(|option| !option.is_empty())
}
