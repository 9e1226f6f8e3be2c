//! The value of a typed number, in whichever country's way it is written.

/// Past this many digits a float cannot tell neighbouring numbers apart, so longer ones are compared as text.
const MAX_WHOLE_DIGITS: usize = 15;
/// With parts no longer than this, two different fractions never round to the same float.
const MAX_FRACTION_DIGITS: usize = 7;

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

/// The different values that `text` has when read with a decimal point and with a decimal comma.
pub fn decimal_values(text: &str) -> Vec<f64> {
    let mut values: Vec<f64> = NUMBER_FORMATS.into_iter().filter_map(|format| parse_decimal(text, format)).collect();
    values.dedup();
    values
}

/// Like [`decimal_values`], but a fraction, a mixed number and a percentage have a value too.
pub fn values_in_any_form(text: &str) -> Vec<f64> {
    if let Some(percentage) = text.strip_suffix('%') {
        return decimal_values(percentage.trim_end()).into_iter().map(|value| value / 100.0).collect();
    }
    match parse_fraction(text) {
        Some(value) => vec![value],
        None => decimal_values(text),
    }
}

/// Returns 1 or -1, and the text after the sign.
fn split_sign(text: &str) -> (f64, &str) {
    match text.strip_prefix('-') {
        Some(unsigned) => (-1.0, unsigned.trim_start()),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Reads `3/4` or `1 1/2`, with or without a sign.
fn parse_fraction(text: &str) -> Option<f64> {
    let (sign, unsigned) = split_sign(text);
    let (before_bar, denominator) = unsigned.split_once('/')?;
    let before_bar = before_bar.trim_end();
    let (whole, numerator) = before_bar.split_once(' ').unwrap_or(("0", before_bar));
    let whole = parse_digits(whole)?;
    let numerator = parse_digits(numerator)?;
    let denominator = parse_digits(denominator.trim_start())?;
    if denominator == 0.0 {
        return None;
    }
    Some(sign * (whole * denominator + numerator) / denominator)
}

fn parse_digits(text: &str) -> Option<f64> {
    let is_short_number = text.len() <= MAX_FRACTION_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_short_number { text.parse().ok() } else { None }
}

fn parse_decimal(text: &str, format: NumberFormat) -> Option<f64> {
    let (sign, unsigned) = split_sign(text);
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
    let magnitude: f64 = format!("{whole}.{fraction}").parse().ok()?;
    Some(sign * magnitude)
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
