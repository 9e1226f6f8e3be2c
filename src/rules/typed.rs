//! Whether a typed answer is the expected one, which is called its key.

mod comparable;
mod numbers;

use std::sync::Arc;

use crate::base::{Severity, msg};
use crate::formula;
use crate::model::{Checker, Question, TypedAnswerSettings};
use numbers::Number;

/// How much a typed answer may differ from its key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leniency {
    pub settings: TypedAnswerSettings,
    /// How far a number may be from the key.
    pub tolerance: f64,
}

/// Whether `given` is the same text as `key`, or the same number.
pub fn accepts(key: &str, given: &str, leniency: Leniency) -> bool {
    let key = comparable::normalize(&formula::plain_text(key), leniency.settings);
    let given = comparable::normalize(&formula::plain_text(given), leniency.settings);
    if given.is_empty() {
        return false;
    }
    if comparable::without_optional_spaces(&key) == comparable::without_optional_spaces(&given) {
        return true;
    }
    let read =
        if leniency.settings.accepts_equivalents { numbers::values_in_any_form } else { numbers::decimal_values };
    let given_values = read(&given);
    let was_given =
        |key_value: Number| given_values.iter().any(|value| is_within(key_value, *value, leniency.tolerance));
    read(&key).into_iter().any(was_given)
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
    decimal_values(key).len() > 1
}

/// The values that `text` can have as a number with a decimal point or comma. Only one like `1.500` has two.
pub fn decimal_values(text: &str) -> Vec<f64> {
    let normalized = comparable::normalize(text, TypedAnswerSettings::default());
    numbers::decimal_values(&normalized).into_iter().map(numbers::to_float).collect()
}

fn is_within(expected: Number, given: Number, tolerance: f64) -> bool {
    if tolerance == 0.0 {
        return expected == given;
    }
    let [expected, given] = [expected, given].map(numbers::to_float);
    // Decimal fractions are inexact in binary: 1.1 - 1.0 is slightly more than 0.1.
    let rounding_error = expected.abs().max(given.abs()) * 2.0 * f64::EPSILON;
    (expected - given).abs() <= tolerance.abs() + rounding_error
}

#[cfg(test)]
mod tests;
