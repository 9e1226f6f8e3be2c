//! Rewrites a text so that two ways of typing the same thing become one.

use std::iter;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::model::TypedAnswerSettings;

/// Every mark that a keyboard or a word processor may put for an apostrophe or a quote.
const QUOTES: [char; 17] = ['\'', '‘', '’', '‚', '´', '`', 'ʼ', '′', '‹', '›', '"', '“', '”', '„', '«', '»', '″'];
/// The zero-width space, the byte order mark and the soft hyphen, which come along with pasted text.
const INVISIBLE: [char; 3] = ['\u{200B}', '\u{FEFF}', '\u{AD}'];

/// The text with single spaces, and with what a keyboard has in place of what it lacks.
pub fn normalize(text: &str, settings: TypedAnswerSettings) -> String {
    let composed: String = text.nfc().collect();
    let mut plain = String::new();
    for character in write_out_scripts(&composed).chars() {
        if settings.distinguishes_case {
            push_plain_form(&mut plain, character, settings);
        } else {
            for lowercase in character.to_lowercase() {
                push_plain_form(&mut plain, lowercase, settings);
            }
        }
    }
    let words: Vec<&str> = plain.split_whitespace().collect();
    words.join(" ")
}

/// Keeps only the spaces that stand between two letters or digits, so `x = 2` is `x=2` but `1 1/2` is not `11/2`.
pub fn without_optional_spaces(normalized: &str) -> String {
    let mut joined = String::new();
    for word in normalized.split(' ') {
        if joined.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            joined.push(' ');
        }
        joined += word;
    }
    joined
}

fn push_plain_form(plain: &mut String, character: char, settings: TypedAnswerSettings) {
    match character {
        _ if QUOTES.contains(&character) => plain.push('\''),
        _ if INVISIBLE.contains(&character) => {}
        '‐'..='―' | '−' => plain.push('-'),
        '×' | '·' | '⋅' | '∗' => plain.push('*'),
        '÷' | '⁄' | '∕' => plain.push('/'),
        '≤' => plain.push_str("<="),
        '≥' => plain.push_str(">="),
        '¼'..='¾' | '⅐'..='⅞' => {
            // The space keeps 1½ from becoming 11/2.
            plain.push(' ');
            plain.extend(iter::once(character).nfkd().map(|part| if part == '⁄' { '/' } else { part }));
        }
        // Ñ is a letter in its own right, not an N with an accent.
        'ñ' | 'Ñ' => plain.push(character),
        // Only letters lose their marks, because ≠ is also an = with a mark.
        _ if settings.ignores_accents && (character.is_alphabetic() || is_combining_mark(character)) => {
            plain.extend(iter::once(character).nfd().filter(|part| !is_combining_mark(*part)));
        }
        _ => plain.push(character),
    }
}

/// Writes every exponent as `^(…)`, and every subscript as plain characters.
fn write_out_scripts(text: &str) -> String {
    let mut written = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if let Some((exponent, after)) = SUPERSCRIPT.split_small(rest).or_else(|| split_typed_script(rest, '^')) {
            written.truncate(written.trim_end().len());
            written += &format!("^({exponent})");
            rest = after;
        } else if let Some((subscript, after)) = SUBSCRIPT.split_small(rest).or_else(|| split_typed_subscript(rest)) {
            // The base of 101₂ must not join its digits.
            if written.ends_with(|c: char| c.is_ascii_digit()) {
                written.push('_');
            }
            written += &subscript;
            rest = after;
        } else {
            written.push(first);
            rest = &rest[first.len_utf8()..];
        }
    }
    written
}

/// An underscore before a letter is part of a name, as in `mi_variable`.
fn split_typed_subscript(text: &str) -> Option<(String, &str)> {
    let starts_subscript = text.strip_prefix('_')?.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    if starts_subscript { split_typed_script(text, '_') } else { None }
}

/// Reads `^3`, `^-1`, `^n`, `^2+` or `^(n+1)` at the start of `text`, and returns the script and what follows it.
fn split_typed_script(text: &str, sign: char) -> Option<(String, &str)> {
    let script = text.strip_prefix(sign)?.trim_start();
    if let Some((inside, after)) = script.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        return Some((inside.to_owned(), after));
    }
    let unsigned = script.strip_prefix(['-', '−', '+']).unwrap_or(script);
    let mut after = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    if after.len() == unsigned.len() {
        after = unsigned.strip_prefix(char::is_alphabetic).unwrap_or(unsigned);
    }
    // A sign at the very end is the charge of an ion.
    if matches!(after, "+" | "-") {
        after = "";
    }
    let length = script.len() - after.len();
    if length == 0 { None } else { Some((script[..length].to_owned(), after)) }
}
