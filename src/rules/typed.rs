//! Whether a typed answer is the expected one, which is called its key.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{Severity, msg};
use crate::model::{Checker, Question};

/// Past this many digits a float cannot tell neighbouring numbers apart, so longer ones are compared as text.
const MAX_WHOLE_DIGITS: usize = 15;

/// Every mark that a keyboard or a word processor may put for an apostrophe or a quote.
const QUOTES: [char; 17] = ['\'', '‘', '’', '‚', '´', '`', 'ʼ', '′', '‹', '›', '"', '“', '”', '„', '«', '»', '″'];
/// The zero-width space, the byte order mark and the soft hyphen, which come along with pasted text.
const INVISIBLE: [char; 3] = ['\u{200B}', '\u{FEFF}', '\u{AD}'];

/// How much a typed answer may differ from its key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leniency {
    pub ignore_accents: bool,
    /// How far a number may be from the key.
    pub tolerance: f64,
}

/// One way of writing numbers.
#[derive(Clone, Copy)]
struct NumberFormat {
    decimal_mark: char,
    thousands_separator: char,
}

const NUMBER_FORMATS: [NumberFormat; 2] = [
    NumberFormat { decimal_mark: '.', thousands_separator: ',' },
    NumberFormat { decimal_mark: ',', thousands_separator: '.' },
];

/// Whether `given` is the same text as `key`, or the same number.
pub fn accepts(key: &str, given: &str, leniency: Leniency) -> bool {
    let key = normalize(key, leniency);
    let given = normalize(given, leniency);
    if given.is_empty() {
        return false;
    }
    if key == given {
        return true;
    }
    let given_values = numeric_values(&given);
    let was_given = |key_value: f64| given_values.iter().any(|value| is_within(key_value, *value, leniency.tolerance));
    numeric_values(&key).into_iter().any(was_given)
}

/// Warns of answers under `preguntas` that would accept two different numbers.
pub fn warn_of_ambiguous_numbers(questions: &[Arc<Question>], checker: &mut Checker<'_>) {
    for (index, question) in questions.iter().enumerate() {
        if let Some(key) = question.answers.iter().find(|key| is_ambiguous(key)) {
            let message = msg!("problem-ambiguous-number", value = key.trim());
            checker.add(Severity::Warning, "preguntas", &question.path_to_field(index, "respuestas"), message);
        }
    }
}

/// Whether `key` is a number such as `1.500`, which is 1500 in one country and 1.5 in another.
fn is_ambiguous(key: &str) -> bool {
    let key = normalize(key, Leniency::default());
    numeric_values(&key).len() > 1
}

fn is_within(expected: f64, given: f64, tolerance: f64) -> bool {
    // Decimal fractions are inexact in binary: 1.1 - 1.0 is slightly more than 0.1.
    let rounding_error = expected.abs().max(given.abs()) * 2.0 * f64::EPSILON;
    (expected - given).abs() <= tolerance.abs() + rounding_error
}

/// The form in which texts are compared: lower case, with single spaces and one kind of quote and of dash.
fn normalize(text: &str, leniency: Leniency) -> String {
    let lowercase = text.nfc().flat_map(char::to_lowercase);
    let plain: String = lowercase.filter_map(|character| normalize_character(character, leniency)).collect();
    let words: Vec<&str> = plain.split_whitespace().collect();
    words.join(" ")
}

/// What `character` is compared as, unless it is left out.
fn normalize_character(character: char, leniency: Leniency) -> Option<char> {
    if QUOTES.contains(&character) {
        return Some('\'');
    }
    if matches!(character, '‐'..='―' | '−') {
        return Some('-');
    }
    if INVISIBLE.contains(&character) {
        return None;
    }
    // Ñ is a letter in its own right, not an N with an accent.
    if leniency.ignore_accents && character != 'ñ' {
        return character.nfd().find(|part| !is_combining_mark(*part));
    }
    Some(character)
}

/// The different values that `text` has when read with a decimal point and with a decimal comma.
fn numeric_values(text: &str) -> Vec<f64> {
    let mut values: Vec<f64> = NUMBER_FORMATS.into_iter().filter_map(|format| parse_number(text, format)).collect();
    values.dedup();
    values
}

fn parse_number(text: &str, format: NumberFormat) -> Option<f64> {
    let (sign, unsigned) = match text.strip_prefix('-') {
        Some(unsigned) => ("-", unsigned.trim_start()),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (grouped_whole, fraction) = unsigned.split_once(format.decimal_mark).unwrap_or((unsigned, ""));
    let groups: Vec<&str> = grouped_whole.split([format.thousands_separator, ' ']).collect();
    if !is_well_grouped(&groups) {
        return None;
    }
    let whole = groups.concat();
    let has_only_digits = whole.chars().chain(fraction.chars()).all(|character| character.is_ascii_digit());
    if !has_only_digits || whole.len() > MAX_WHOLE_DIGITS {
        return None;
    }
    format!("{sign}{whole}.{fraction}").parse().ok()
}

/// Whether the whole part of a number is either not split at all, or split into thousands.
fn is_well_grouped(groups: &[&str]) -> bool {
    match groups {
        [] => false,
        [_] => true,
        [first, rest @ ..] => {
            let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
            starts_well && rest.iter().all(|group| group.len() == 3)
        }
    }
}

#[cfg(test)]
mod tests;
