//! Whether a typed answer is the expected one.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::{Severity, msg};
use crate::model::{Checker, Question};

#[derive(Clone, Copy, Debug, Default)]
pub struct Leniency {
    pub ignore_accents: bool,
    /// How far a number may be from the key.
    pub tolerance: f64,
}

pub fn accepts(key: &str, given: &str, leniency: Leniency) -> bool {
    let [key, given] = [key, given].map(|text| normalize(text, leniency.ignore_accents));
    let close = |a: f64, b: f64| {
        // Decimal fractions are inexact in binary: 1.1 - 1.0 is slightly more than 0.1.
        let slack = a.abs().max(b.abs()) * 2.0 * f64::EPSILON;
        (a - b).abs() <= leniency.tolerance.abs() + slack
    };
    let numbers = readings(&given);
    !given.is_empty() && (key == given || readings(&key).into_iter().any(|key| numbers.iter().any(|n| close(key, *n))))
}

/// Warns of answers under `preguntas` that would accept two different numbers.
pub fn inspect_keys(questions: &[Arc<Question>], report: &mut Checker<'_>) {
    for (index, question) in questions.iter().enumerate() {
        if let Some(key) = question.answers.iter().find(|key| is_ambiguous(key)) {
            let message = msg!("problem-ambiguous-number", value = key.trim());
            report.add(Severity::Warning, "preguntas", &question.place(index, "respuestas"), message);
        }
    }
}

/// Whether `key` is a number such as `1.500`, which is 1500 in one country and 1.5 in another.
fn is_ambiguous(key: &str) -> bool {
    readings(&normalize(key, false)).len() > 1
}

fn normalize(text: &str, ignore_accents: bool) -> String {
    let plain = text.nfc().flat_map(char::to_lowercase).filter_map(|c| match c {
        '\'' | '‘' | '’' | '‚' | '´' | '`' | 'ʼ' | '′' | '‹' | '›' | '"' | '“' | '”' | '„' | '«' | '»' | '″' => {
            Some('\'')
        }
        '‐'..='―' | '−' => Some('-'),
        '\u{200B}' | '\u{FEFF}' | '\u{AD}' => None,
        'ñ' => Some(c),
        _ if ignore_accents => c.nfd().find(|part| !is_combining_mark(*part)),
        _ => Some(c),
    });
    plain.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The values that `text` has with a decimal point and with a decimal comma.
fn readings(text: &str) -> Vec<f64> {
    let mut values: Vec<f64> =
        [('.', ','), (',', '.')].into_iter().filter_map(|(point, group)| reading(text, point, group)).collect();
    values.dedup();
    values
}

fn reading(text: &str, point: char, group: char) -> Option<f64> {
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => ("-", digits.trim_start()),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split([group, ' ']).collect();
    let well_grouped = match groups[..] {
        [_] => true,
        [first, ref rest @ ..] => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|g| g.len() == 3)
        }
        [] => false,
    };
    let whole = groups.concat();
    // Past 15 digits a float cannot tell neighbours apart, so those are compared as text.
    let is_number = whole.len() <= 15 && whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
    (well_grouped && is_number).then(|| format!("{sign}{whole}.{fraction}").parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRICT: Leniency = Leniency { ignore_accents: false, tolerance: 0.0 };

    #[test]
    fn case_spaces_quotes_dashes_and_composition_do_not_count() {
        for (key, given) in [
            ("Río Ebro", "  río\u{a0} EBRO "),
            ("canción", "cancio\u{301}n"),
            ("l'eau", "l’eau"),
            ("«hola»", "\"hola\""),
            ("físico-químico", "físico–químico"),
            ("AÑO", "an\u{303}o"),
        ] {
            assert!(accepts(key, given, STRICT), "{key} {given}");
        }
    }

    #[test]
    fn accents_count_unless_ignored_and_enye_is_never_n() {
        let loose = Leniency { ignore_accents: true, ..STRICT };
        assert!(!accepts("árbol", "arbol", STRICT));
        assert!(accepts("árbol", "ARBOL", loose));
        assert!(accepts("pingüino", "pinguino", loose));
        assert!(!accepts("año", "ano", loose));
        assert!(!accepts("ano", "an\u{303}o", loose));
    }

    #[test]
    fn numbers_are_read_in_either_convention() {
        for (key, given) in [
            ("3.5", "3,5"),
            ("3,5", "3.50"),
            ("1000", "1.000"),
            ("1000", "1,000"),
            ("1000", "1 000"),
            ("1234567.5", "1.234.567,5"),
            ("-4", "−4"),
            ("0.5", ",5"),
        ] {
            assert!(accepts(key, given, STRICT), "{key} {given}");
        }
        for (key, given) in [
            ("35", "3,5"),
            ("125", "0.125"),
            ("1000", "10.00"),
            ("1000", "1e3"),
            ("0", "."),
            ("", ""),
            ("12345678901234567890", "12345678901234567891"),
        ] {
            assert!(!accepts(key, given, STRICT), "{key} {given}");
        }
    }

    #[test]
    fn the_tolerance_includes_its_ends() {
        let near = Leniency { tolerance: 0.1, ..STRICT };
        assert!(accepts("1", "1,1", near) && accepts("1", "0.9", near));
        assert!(!accepts("1", "1.11", near));
    }

    #[test]
    fn only_three_digits_after_one_separator_are_ambiguous() {
        assert!(is_ambiguous("1.500") && is_ambiguous("12,345"));
        assert!(!["1500", "1.5", "0.125", "1.000.000", "uno"].into_iter().any(is_ambiguous));
    }
}
