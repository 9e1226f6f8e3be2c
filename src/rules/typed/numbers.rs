//! The value of a typed number, in whichever country's way it is written.

use num_rational::Ratio;

/// An exact number.
pub type Number = Ratio<i128>;

/// A longer run of digits could overflow, and is compared as text.
const MAX_DIGITS: usize = 18;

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
pub fn decimal_values(text: &str) -> Vec<Number> {
    let mut values: Vec<_> = NUMBER_FORMATS.into_iter().filter_map(|format| parse_decimal(text, format)).collect();
    values.dedup();
    values
}

/// Like [`decimal_values`], but a fraction, a mixed number, a power, a repeating decimal and a percentage have one too.
pub fn values_in_any_form(text: &str) -> Vec<Number> {
    if let Some(percentage) = text.strip_suffix('%') {
        return decimal_values(percentage.trim_end()).into_iter().filter_map(|value| divide(value, 100)).collect();
    }
    let (sign, unsigned) = split_sign(text);
    match parse_power(unsigned).or_else(|| parse_fraction(unsigned)).or_else(|| parse_repeating(unsigned)) {
        Some(value) => vec![value * sign],
        None => decimal_values(text),
    }
}

pub fn to_float(number: Number) -> f64 {
    *number.numer() as f64 / *number.denom() as f64
}

fn divide(number: Number, divisor: i128) -> Option<Number> {
    Some(Number::new(*number.numer(), number.denom().checked_mul(divisor)?))
}

/// Returns 1 or -1, and the text after the sign.
fn split_sign(text: &str) -> (i128, &str) {
    match text.strip_prefix('-') {
        Some(unsigned) => (-1, unsigned.trim_start()),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Reads `3/4` or `1 1/2`.
fn parse_fraction(text: &str) -> Option<Number> {
    let (before_bar, denominator) = text.split_once('/')?;
    let before_bar = before_bar.trim_end();
    let (whole, numerator) = before_bar.split_once(' ').unwrap_or(("0", before_bar));
    let denominator = parse_digits(denominator.trim_start()).filter(|denominator| *denominator != 0)?;
    Some(Number::new(parse_digits(whole)? * denominator + parse_digits(numerator)?, denominator))
}

/// Reads `2^(3)` or `(-1/2)^(-3)`, which is how a power is once it has been normalized.
fn parse_power(text: &str) -> Option<Number> {
    let (base, exponent) = text.strip_suffix(')')?.rsplit_once("^(")?;
    let exponent: i32 = exponent.parse().ok()?;
    let base = match base.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(split_sign) {
        Some((sign, inside)) => parse_fraction(inside).or_else(|| decimal_values(inside).pop())? * sign,
        None => decimal_values(base).pop()?,
    };
    let above = base.numer().checked_pow(exponent.unsigned_abs())?;
    let below = base.denom().checked_pow(exponent.unsigned_abs())?;
    // The most negative number cannot change its sign.
    above.checked_neg()?;
    if exponent >= 0 { Some(Number::new(above, below)) } else { (above != 0).then(|| Number::new(below, above)) }
}

/// Reads `0,1(6)`, whose digits in brackets repeat.
fn parse_repeating(text: &str) -> Option<Number> {
    let (fixed, repeating) = text.strip_suffix(')')?.split_once('(')?;
    let (whole, decimals) = fixed.split_once([',', '.'])?;
    let once = parse_digits(&format!("{whole}{decimals}{repeating}"))?;
    let never = parse_digits(&format!("{whole}{decimals}"))?;
    let nines = parse_digits(&"9".repeat(repeating.len()))?;
    Some(Number::new(once - never, nines * 10_i128.pow(decimals.len() as u32)))
}

fn parse_digits(text: &str) -> Option<i128> {
    let is_short_number = text.len() <= MAX_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_short_number { text.parse().ok() } else { None }
}

fn parse_decimal(text: &str, format: NumberFormat) -> Option<Number> {
    let (sign, unsigned) = split_sign(text);
    let (grouped_whole, decimals) = unsigned.split_once(format.decimal_mark).unwrap_or((unsigned, ""));
    let groups: Vec<&str> = grouped_whole.split([format.thousands_separator, ' ']).collect();
    let whole = groups.concat();
    if !is_well_grouped(&groups) || (whole.is_empty() && decimals.is_empty()) {
        return None;
    }
    let decimals = decimals.trim_end_matches('0');
    let parse_part = |digits: &str| if digits.is_empty() { Some(0) } else { parse_digits(digits) };
    let decimal_part = parse_part(decimals)?;
    let denominator = 10_i128.pow(decimals.len() as u32);
    Some(Number::new(sign * (parse_part(&whole)? * denominator + decimal_part), denominator))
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
