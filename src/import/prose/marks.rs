//! Signs and words at either end of an option or a statement, which may say that it is right or true.

use crate::base::text;
use crate::import::answers::{parse_truth, parse_truth_initial};

// Every list is in lower case and without accents.
const RIGHT_WORDS: [&str; 12] = [
    "correcta",
    "correcto",
    "correct",
    "respuesta correcta",
    "correct answer",
    "respuesta",
    "verificado",
    "verificada",
    "right",
    "solucion",
    "ok",
    "*",
];
const WRONG_WORDS: [&str; 9] = ["incorrecta", "incorrecto", "incorrect", "wrong", "mal", "no", "falso", "false", "f"];
const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '☒'];
/// What options end or start with for reasons of their own.
const PUNCTUATION: &str = ".,;:!?¡¿…\"'“”‘’«»()[]{}%€$£°º_\u{fffc}\u{fe0f}";
const MAX_BRACKETED_BYTES: usize = 24;

/// How far a mark can be believed by itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A tick or a word such as "(correcta)", which can mean nothing else.
    Certain,
    /// A star or an "(x)". It is the usual mark, and also how "SELECT *" ends.
    Star,
    /// Anything else, such as "+++". It counts only if nearly every question has it once.
    Other(String),
}

/// A mark, and the option's text without it.
pub struct MarkedText<'a> {
    pub mark: Mark,
    pub text: &'a str,
}

/// What could be a mark at the end of `option`, and at its start. A mark with nothing beside it is the text itself.
pub fn find(option: &str) -> Vec<MarkedText<'_>> {
    let found = [trailing_word(option), trailing_signs(option), leading_bracket(option), leading_signs(option)];
    let mut found: Vec<_> = found.into_iter().flatten().collect();
    found.retain(|marked| !marked.text.is_empty());
    found
}

/// Splits "Lima (correcta)" into "Lima" and "correcta". The bracket must follow a space or a stop, unlike that of f(x).
fn split_trailing_bracket(text: &str) -> Option<(&str, &str)> {
    let unclosed = text.trim_end_matches('.').strip_suffix([')', ']'])?;
    let (before, inside) = unclosed.rsplit_once(['(', '['])?;
    let is_apart = before.ends_with([' ', '.', '?', '!']);
    (is_apart && inside.len() <= MAX_BRACKETED_BYTES).then(|| (before.trim_end(), inside.trim()))
}

fn split_leading_bracket(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.strip_prefix(['(', '['])?.split_once([')', ']'])?;
    (after.starts_with(' ') && inside.len() <= MAX_BRACKETED_BYTES).then(|| (after.trim_start(), inside.trim()))
}

fn word_mark(word: &str) -> Option<Mark> {
    let folded = text::fold(word);
    if RIGHT_WORDS.contains(&folded.as_str()) || word.starts_with(TICKS) {
        Some(Mark::Certain)
    } else if folded == "x" {
        Some(Mark::Star)
    } else if folded.is_empty() || WRONG_WORDS.contains(&folded.as_str()) {
        None
    } else {
        Some(Mark::Other(format!("({word})")))
    }
}

fn leading_bracket(option: &str) -> Option<MarkedText<'_>> {
    let (text, word) = split_leading_bracket(option)?;
    Some(MarkedText { mark: word_mark(word)?, text })
}

/// Reads "Lima (correcta)", "Lima ← correcta" and "Lima X".
fn trailing_word(option: &str) -> Option<MarkedText<'_>> {
    if let Some((text, word)) = split_trailing_bracket(option) {
        return Some(MarkedText { mark: word_mark(word)?, text });
    }
    if let Some((before, word)) = option.rsplit_once(['←', '→', '-', '–', '—'])
        && before.ends_with([' ', '<', '-'])
        && text::fold(word.trim_start_matches('>')).contains("correct")
        && word_mark(word.trim_start_matches('>').trim()) == Some(Mark::Certain)
    {
        return Some(MarkedText { mark: Mark::Certain, text: before.trim_end_matches([' ', '<', '-']) });
    }
    let (text, word) = option.rsplit_once(' ')?;
    matches!(word, "X" | "CORRECTA" | "OK")
        .then(|| MarkedText { mark: Mark::Other(word.to_owned()), text: text.trim_end() })
}

fn is_sign(c: char) -> bool {
    !c.is_alphanumeric() && !c.is_whitespace() && !PUNCTUATION.contains(c)
}

fn trailing_signs(option: &str) -> Option<MarkedText<'_>> {
    let option = option.trim_end_matches('\u{fe0f}');
    let before = option.trim_end_matches(is_sign);
    let signs = &option[before.len()..];
    // In "C++*" only the star is a mark.
    let after_own_signs = signs.trim_start_matches(|c| c != '*' && !TICKS.contains(&c));
    let signs = if after_own_signs.is_empty() { signs } else { after_own_signs };
    let text = &option[..option.len() - signs.len()];
    Some(MarkedText { mark: sign_mark(signs, text.ends_with(' '))?, text: text.trim_end() })
}

fn leading_signs(option: &str) -> Option<MarkedText<'_>> {
    let after = option.trim_start_matches(|c| c == '*' || TICKS.contains(&c));
    let after = if after.len() < option.len() { after } else { option.trim_start_matches(is_sign) };
    let signs = &option[..option.len() - after.len()];
    let text = after.trim_start_matches('\u{fe0f}');
    // "*.txt" is a pattern of file names.
    if text.starts_with('.') {
        return None;
    }
    Some(MarkedText { mark: sign_mark(signs, text.starts_with(' '))?, text: text.trim_start() })
}

fn sign_mark(signs: &str, is_apart: bool) -> Option<Mark> {
    if signs.is_empty() {
        None
    } else if signs.contains(TICKS) {
        Some(Mark::Certain)
    } else if signs.chars().all(|c| c == '*') {
        Some(Mark::Star)
    } else {
        // A sign that touches the text is part of it, as in "+3" and "Na+".
        is_apart.then(|| Mark::Other(signs.to_owned()))
    }
}

/// A statement that says whether it is true.
pub struct Verdict<'a> {
    pub is_true: bool,
    /// Whether it says so with a whole word. A "(V)" may also be volts.
    pub is_spelled_out: bool,
    pub statement: &'a str,
}

/// Reads "El sol es una estrella. (V)", "( F ) La luna…", "__V__ El agua…" and "El sol es frío. Falso".
pub fn find_verdict(text: &str) -> Option<Verdict<'_>> {
    let places =
        [split_trailing_bracket(text), split_leading_bracket(text), split_filled_blank(text), split_last_word(text)];
    places.into_iter().flatten().find_map(|(statement, word)| {
        let is_spelled_out = parse_truth(word).is_some();
        let is_true = parse_truth(word).or_else(|| parse_truth_initial(word))?;
        // In "Es verdadero o falso: V" the rest is a statement, but in "Marca V / F" it is not.
        let is_statement = statement.contains(char::is_alphanumeric) && !statement.ends_with(['/', ')']);
        (is_statement || !text.ends_with(word)).then_some(Verdict { is_true, is_spelled_out, statement })
    })
}

/// Splits off a word that is written on a line of underscores, at either end.
fn split_filled_blank(text: &str) -> Option<(&str, &str)> {
    if text.starts_with('_') {
        let (word, statement) = text.trim_start_matches(['_', ' ']).split_once('_')?;
        return Some((statement.trim_start_matches(['_', ' ']), word.trim()));
    }
    let (statement, word) = text.strip_suffix('_')?.trim_end_matches(['_', ' ']).rsplit_once('_')?;
    Some((statement.trim_end_matches(['_', ' ']), word.trim()))
}

/// Splits off the last word, if the sentence has ended before it.
fn split_last_word(text: &str) -> Option<(&str, &str)> {
    let (before, word) = text.rsplit_once([' ', '\t'])?;
    let is_apart =
        text[before.len()..].starts_with('\t') || before.ends_with([' ', '.', '?', '!', ':', '-', '–', '→', '_']);
    // "Verdadero   Falso" at the end of a line offers both, and chooses neither.
    let previous_word = before.split_whitespace().next_back()?;
    let offers_both =
        parse_truth(previous_word).or_else(|| parse_truth_initial(previous_word.trim_matches('_'))).is_some();
    (is_apart && !offers_both).then(|| (before.trim_end_matches([' ', '\t', ':', '-', '–', '→', '_']), word))
}
