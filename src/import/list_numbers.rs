//! The letters and Roman numerals with which documents and web pages count their lists.

const ROMAN_DIGITS: [(usize, &str); 9] =
    [(100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")];
/// Past this, a list is counted in digits.
const MAX_ROMAN: usize = 399;

/// `number` in a list that writes its first item as `first`: "a", "A", "i", "I" or else "1".
pub fn counted_like(first: &str, number: usize) -> String {
    match first {
        "a" => letter(number),
        "A" => letter(number).to_uppercase(),
        "i" => roman(number),
        "I" => roman(number).to_uppercase(),
        _ => number.to_string(),
    }
}

/// "a" for 1. After z the alphabet starts again.
pub fn letter(number: usize) -> String {
    ('a'..='z').nth(number.saturating_sub(1) % 26).map(String::from).unwrap_or_default()
}

/// "iv" for 4.
pub fn roman(number: usize) -> String {
    if number > MAX_ROMAN {
        return number.to_string();
    }
    let mut numeral = String::new();
    let mut rest = number;
    for (value, digits) in ROMAN_DIGITS {
        numeral += &digits.repeat(rest / value);
        rest %= value;
    }
    numeral
}
