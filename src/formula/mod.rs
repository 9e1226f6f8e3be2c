//! Formulas inside a text, which are LaTeX between `\(` and `\)`.
//!
//! LaTeX, what people type and other programs' equations are all read into an [`Equation`], which can be written as
//! LaTeX, on one line or in words. `media::formula` draws them.

mod chemistry;
mod from_latex;
pub mod from_typed;
mod latex;
mod mixed_numbers;
mod names;
mod to_latex;
mod to_line;
mod to_words;
mod tree;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::base::{Lang, Message, text};
pub use latex::{Density, Formula};
pub use tree::{Equation, Mark};

const OPENING: &str = r"\(";
const CLOSING: &str = r"\)";
/// What Moodle and H5P also put around a formula.
const FOREIGN_DELIMITERS: [(&str, &str); 2] = [(r"\[", r"\]"), ("$$", "$$")];

/// A stretch of a text, as it is drawn.
pub enum Piece<'a> {
    Words(&'a str),
    Formula(Arc<Formula>),
}

/// The text that holds `latex` as a formula.
pub fn delimit(latex: &str) -> String {
    format!("{OPENING}{latex}{CLOSING}")
}

/// Where each formula is in `text`, with its delimiters, whether or not it can be read.
pub fn ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    ranges_between(text, OPENING, CLOSING)
}

fn ranges_between(text: &str, opening: &str, closing: &str) -> impl Iterator<Item = Range<usize>> {
    let mut searched_to = 0;
    std::iter::from_fn(move || {
        let start = searched_to + text[searched_to..].find(opening)?;
        let inside = start + opening.len();
        // In a matrix, `\\` ends a row, and a bracket after it is only a bracket.
        let is_delimiter = |offset: &usize| {
            let before = &text[inside..inside + offset];
            (before.len() - before.trim_end_matches('\\').len()).is_multiple_of(2)
        };
        let length = text[inside..].match_indices(closing).map(|(offset, _)| offset).find(is_delimiter)?;
        searched_to = inside + length + closing.len();
        Some(start..searched_to)
    })
}

/// The LaTeX of the formula at one of the [`ranges`] of `text`.
pub fn latex_at(text: &str, range: Range<usize>) -> &str {
    &text[range.start + OPENING.len()..range.end - CLOSING.len()]
}

pub fn has_formula(text: &str) -> bool {
    ranges(text).next().is_some()
}

/// Whether `text` is one formula and nothing else.
pub fn is_lone_formula(text: &str) -> bool {
    let text = text.trim();
    ranges(text).next() == Some(0..text.len())
}

/// Whether drawing `text` takes more than its font: it has a formula, a mixed number, or an exponent such as ¹².
pub fn needs_typesetting(text: &str) -> bool {
    let has_small_digit = !text.is_ascii() && text.contains(is_small_digit);
    has_formula(text) || has_small_digit || mixed_numbers::ranges(text).next().is_some()
}

fn is_small_digit(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '₀'..='₉')
}

/// Why the first unreadable formula of `text` cannot be read.
pub fn first_problem(text: &str) -> Option<Message> {
    ranges(text).find_map(|range| Formula::read(latex_at(text, range)).err())
}

/// The words and the formulas of `text`. A formula that cannot be read stays among the words, as it was typed.
fn split(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut words_start = 0;
    for range in ranges(text) {
        if let Ok(formula) = Formula::read(latex_at(text, range.clone())) {
            pieces.push(Piece::Words(&text[words_start..range.start]));
            pieces.push(Piece::Formula(formula));
            words_start = range.end;
        }
    }
    pieces.push(Piece::Words(&text[words_start..]));
    pieces
}

/// What to draw for `text`. Small digits and mixed numbers become formulas too, or 2¹² and 1 1/2 would look like 212
/// and 11/2.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for piece in split(text) {
        match piece {
            Piece::Words(words) => split_at_mixed_numbers(words, &mut pieces),
            formula => pieces.push(formula),
        }
    }
    pieces.retain(|piece| !matches!(piece, Piece::Words("")));
    pieces
}

fn split_at_mixed_numbers<'a>(words: &'a str, pieces: &mut Vec<Piece<'a>>) {
    let mut words_start = 0;
    for range in mixed_numbers::ranges(words) {
        if let Ok(formula) = Formula::read(&from_typed::to_latex(&words[range.clone()])) {
            split_at_small_scripts(&words[words_start..range.start], pieces);
            pieces.push(Piece::Formula(formula));
            words_start = range.end;
        }
    }
    split_at_small_scripts(&words[words_start..], pieces);
}

fn split_at_small_scripts<'a>(words: &'a str, pieces: &mut Vec<Piece<'a>>) {
    let mut words_start = 0;
    for (offset, _) in words.char_indices().filter(|(_, character)| !character.is_ascii()) {
        if offset < words_start {
            continue;
        }
        let raised = SUPERSCRIPT.split_small(&words[offset..]).map(|(script, after)| ('^', script, after));
        let lowered = || SUBSCRIPT.split_small(&words[offset..]).map(|(script, after)| ('_', script, after));
        if let Some((sign, script, after)) = raised.or_else(lowered)
            && script.contains(|character: char| character.is_ascii_digit())
            && let Ok(formula) = Formula::read(&format!("{{}}{sign}{{{script}}}"))
        {
            pieces.push(Piece::Words(&words[words_start..offset]));
            pieces.push(Piece::Formula(formula));
            words_start = words.len() - after.len();
        }
    }
    pieces.push(Piece::Words(&words[words_start..]));
}

fn replace_formulas(text: &str, write: impl Fn(&Equation) -> String) -> Cow<'_, str> {
    if !has_formula(text) {
        return text.into();
    }
    let mut replaced = String::new();
    for piece in split(text) {
        let addition = match piece {
            Piece::Words(words) => words.to_owned(),
            Piece::Formula(formula) => write(&formula.equation),
        };
        // The 1 of a mixed number must not run into the fraction after it.
        let is_digit = |character: char| character.is_ascii_digit();
        if replaced.ends_with(is_digit) && addition.starts_with(char::is_alphanumeric) {
            replaced.push(' ');
        }
        replaced += &addition;
    }
    replaced.into()
}

/// The text with each formula on one line that has the same value, as a spreadsheet needs it.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    replace_formulas(text, |equation| equation.to_line().trim().to_owned())
}

/// The text with each formula in words of the interface's language, for a screen reader.
pub fn spoken_text(text: &str) -> Cow<'_, str> {
    replace_formulas(text, Equation::to_words)
}

/// The text for a voice that speaks `language`. In one that the program does not know, the voice names the signs.
pub fn spoken_text_in<'a>(text: &'a str, language: &str) -> Cow<'a, str> {
    let language = language.trim().to_lowercase();
    let known = Lang::ALL.into_iter().find(|known| language.is_empty() || language.starts_with(known.code()));
    match known {
        Some(known) => known.translate(|| spoken_text(text)),
        None => plain_text(text),
    }
}

/// About how many characters wide `text` is once it is drawn.
pub fn shown_length(text: &str) -> usize {
    plain_text(text).chars().count()
}

/// Like [`text::excerpt`], but a formula is never cut, and counts as long as it is shown.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    let mut kept_chars = max_chars;
    for range in ranges(text) {
        if text[..range.start].chars().count() >= kept_chars {
            break;
        }
        let written = text[range.clone()].chars().count();
        kept_chars += written.saturating_sub(shown_length(&text[range.clone()]));
        kept_chars = kept_chars.max(text[..range.end].chars().count());
    }
    text::excerpt(text, kept_chars)
}

/// The text with `\[…\]` and `$$…$$` written as our own formulas.
pub fn with_own_delimiters(text: &str) -> String {
    let mut text = text.to_owned();
    for (opening, closing) in FOREIGN_DELIMITERS {
        let own_ranges: Vec<_> = ranges(&text).collect();
        let mut rewritten = String::new();
        let mut copied_to = 0;
        for range in ranges_between(&text, opening, closing) {
            let next_own = own_ranges.get(own_ranges.partition_point(|own| own.end <= range.start));
            if next_own.is_none_or(|own| own.start >= range.end) {
                rewritten += &text[copied_to..range.start];
                // These formulas stood on a line of their own, so their authors left no space beside them.
                if rewritten.ends_with(char::is_alphanumeric) {
                    rewritten.push(' ');
                }
                rewritten += &delimit(text[range.start + opening.len()..range.end - closing.len()].trim());
                if text[range.end..].starts_with(char::is_alphanumeric) {
                    rewritten.push(' ');
                }
                copied_to = range.end;
            }
        }
        text = rewritten + &text[copied_to..];
    }
    text
}

/// Whether `text` is a number as a keypad types it: with a sign, a comma, a fraction's bar or an exponent, and no letter.
pub fn is_typed_number(text: &str) -> bool {
    let is_part =
        |character: char| character.is_ascii_digit() || is_small_digit(character) || " ,./^-−⁻".contains(character);
    text.contains(|character: char| character.is_ascii_digit()) && text.chars().all(is_part)
}

/// A typed fraction or power as a formula. Any other text stays as it is.
pub fn typeset_if_number(typed: &str) -> Cow<'_, str> {
    // A date has two bars.
    let has_layout = typed.matches('/').count() == 1 || typed.contains('^');
    if has_layout && is_typed_number(typed) { delimit(&from_typed::to_latex(typed)).into() } else { typed.into() }
}

#[cfg(test)]
mod tests;
