//! Finds mixed numbers, such as `1 1/2`, in text that has no formula around them.

use std::ops::Range;

/// A longer denominator is more likely a year, as in the number of a law.
const MAX_DENOMINATOR_DIGITS: usize = 3;

/// Where each mixed number is in `text`, in bytes.
pub fn ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices('/').filter_map(|(bar, _)| around_bar(text, bar))
}

fn around_bar(text: &str, bar: usize) -> Option<Range<usize>> {
    let (before_numerator, numerator) = split_last_digits(&text[..bar]);
    let (before, whole) = split_last_digits(before_numerator.strip_suffix(' ')?);
    let after_bar = &text[bar + 1..];
    let after = after_bar.trim_start_matches(is_digit);
    let denominator = &after_bar[..after_bar.len() - after.len()];

    let is_proper = numerator.parse::<u32>().ok()? < denominator.parse().ok()?;
    let is_mixed_number = !whole.is_empty() && is_proper && denominator.len() <= MAX_DENOMINATOR_DIGITS;
    let stands_alone = !continues_number(before.chars().rev()) && !continues_number(after.chars());
    (is_mixed_number && stands_alone).then_some(before.len()..text.len() - after.len())
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn split_last_digits(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(is_digit).len())
}

/// Whether the characters beside a number, nearest first, make it part of a word, a date or a longer number.
fn continues_number(mut beside: impl Iterator<Item = char>) -> bool {
    match beside.next() {
        Some(',' | '.' | ':') => beside.next().is_some_and(is_digit),
        Some(nearest) => nearest.is_alphanumeric() || matches!(nearest, '/' | '^'),
        None => false,
    }
}
