//! Recognises the parts of a typed question within one line: its number, its options and its labels.

use crate::base::text;

/// What comes before a question's right answer, in lowercase and without accents.
const ANSWER_LABELS: [&str; 19] = [
    "respuesta",
    "respuestas",
    "respuesta correcta",
    "respuestas correctas",
    "correcta",
    "opcion correcta",
    "solucion",
    "clave",
    "r",
    "rta",
    "resp",
    "answer",
    "answers",
    "correct answer",
    "right answer",
    "correct",
    "ans",
    "solution",
    "key",
];
/// What comes before a list of the right answers of all the questions.
const KEY_LIST_LABELS: [&str; 8] = [
    "respuestas",
    "respuestas correctas",
    "soluciones",
    "solucionario",
    "clave",
    "clave de respuestas",
    "answers",
    "answer key",
];
const EXPLANATION_LABELS: [&str; 5] = ["explicacion", "retroalimentacion", "justificacion", "explanation", "feedback"];
/// Anything this long is a sentence and not a label.
const LABEL_BYTES_LIMIT: usize = 30;
/// What marks an option as right, before or after it.
const RIGHT_MARKS: [&str; 8] = ["*", "✓", "✔", "[x]", "[X]", "(x)", "(correcta)", "(correct)"];
/// Markdown's bold, which marks an option too.
const BOLD: &str = "**";
/// What ends a question's number or an option's letter, longest first.
const STOPS: [&str; 6] = [".-", ".)", ")", ".", "-", ":"];
const QUESTION_NUMBER_LIMIT: usize = 1_000_000;
/// How many words of a line are tried as the start of an option.
const MAX_SEARCHED_WORDS: usize = 400;

/// A line that starts a question with its number.
pub struct NumberedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// An option's text, without the mark that says that it is right.
pub struct OptionText<'a> {
    pub is_marked: bool,
    pub text: &'a str,
}

/// One entry in a list of right answers.
pub struct ListedKey {
    pub question_number: usize,
    /// The letters of the right options, with spaces between and around them.
    pub letters: String,
}

/// What follows the `.`, `)` or `.-` at the start of `text`, which comes after a number or a letter.
fn strip_stop(text: &str) -> Option<&str> {
    let stop = STOPS.into_iter().find(|stop| text.starts_with(stop))?;
    let after = &text[stop.len()..];
    // "3.5" and "a.m." are not numbered, but "1.¿Qué" and "a)Sol" are.
    let could_be_inside_word = matches!(stop, "." | "-" | ":");
    let continues_word = after.starts_with(|c: char| !c.is_whitespace() && !c.is_uppercase() && !"¿¡".contains(c));
    if could_be_inside_word && continues_word { None } else { Some(after.trim_start()) }
}

/// The digits at the start of `text`, which may be none, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    text.split_at(end)
}

/// Reads "3. Text" or "Pregunta 3 Text".
pub fn parse_numbered(line: &str) -> Option<NumberedLine<'_>> {
    let after_label = match line.split_once(' ') {
        Some((word, rest)) if matches!(text::fold(word).as_str(), "pregunta" | "question") => Some(rest),
        _ => None,
    };
    let (digits, rest) = split_digits(after_label.unwrap_or(line));
    let number = digits.parse().ok().filter(|number| *number < QUESTION_NUMBER_LIMIT)?;
    let rest = rest.trim_start();
    match strip_stop(rest) {
        Some(text) => Some(NumberedLine { number, text }),
        None if after_label.is_some() => Some(NumberedLine { number, text: rest }),
        None => None,
    }
}

/// Takes a mark off either end of `text`. A mark with nothing beside it is the text itself.
pub fn strip_mark(text: &str) -> OptionText<'_> {
    let text = text.trim();
    let inside_bold = text.strip_prefix(BOLD).and_then(|rest| rest.strip_suffix(BOLD));
    let beside_mark = || RIGHT_MARKS.iter().find_map(|mark| text.strip_prefix(mark).or(text.strip_suffix(mark)));
    match inside_bold.or_else(beside_mark).map(str::trim) {
        Some(plain) if !plain.is_empty() => OptionText { is_marked: true, text: plain },
        _ => OptionText { is_marked: false, text },
    }
}

/// What follows the option's letter, if `line` starts with the letter at this index of the alphabet.
///
/// Only a mark before the letter is looked for, as in "*b) Lima", because more options may follow on the line.
pub fn strip_option_letter(line: &str, index: usize) -> Option<OptionText<'_>> {
    let letter = ('a'..='z').nth(index)?;
    let line = line.trim_start_matches(['-', '•', ' ']);
    let after_bold = line.strip_prefix(BOLD);
    let after_mark = after_bold.or_else(|| RIGHT_MARKS.iter().find_map(|mark| line.strip_prefix(mark)));
    let from_letter = after_mark.unwrap_or(line).trim_start().trim_start_matches('(');
    let after_letter = from_letter.strip_prefix([letter, letter.to_ascii_uppercase()])?;
    let mut text = strip_stop(after_letter)?;
    if after_bold.is_some() {
        text = text.trim_end_matches('*');
    }
    Some(OptionText { is_marked: after_mark.is_some(), text })
}

/// Where, after a space, the option with this index starts in the middle of a line.
pub fn find_inline_option(line: &str, index: usize) -> Option<usize> {
    let mut word_starts = line.match_indices([' ', '\t']).take(MAX_SEARCHED_WORDS).map(|(at, _)| at + 1);
    word_starts.find(|&at| starts_inline_option(&line[..at], &line[at..], index))
}

fn starts_inline_option(before: &str, rest: &str, index: usize) -> bool {
    // A "b." may just end a sentence, so an option needs a bracket after its letter or a wide gap before it.
    let has_bracket = rest.chars().take(4).any(|c| c == ')');
    let follows_wide_gap = before.ends_with('\t') || before.ends_with("  ");
    let belongs_to_previous_option = rest.starts_with("* ") || rest.starts_with([' ', '-']);
    (has_bracket || follows_wide_gap)
        && !belongs_to_previous_option
        && strip_option_letter(rest, index).is_some_and(|option| !option.text.is_empty())
}

/// What follows "Respuesta:" or the like.
pub fn strip_answer_label(line: &str) -> Option<&str> {
    strip_label(line, &ANSWER_LABELS)
}

/// What follows "Explicación:" or the like.
pub fn strip_explanation_label(line: &str) -> Option<&str> {
    strip_label(line, &EXPLANATION_LABELS)
}

/// What follows "Soluciones:" or the like. Alone on its line, this label needs no colon.
pub fn strip_key_list_label(line: &str) -> Option<&str> {
    let is_label_alone = line.len() < LABEL_BYTES_LIMIT && KEY_LIST_LABELS.contains(&text::fold(line).as_str());
    if is_label_alone { Some("") } else { strip_label(line, &KEY_LIST_LABELS) }
}

fn strip_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, rest) = line.split_once([':', '='])?;
    let is_known =
        label.len() < LABEL_BYTES_LIMIT && labels.contains(&text::fold(label).trim_matches(['*', '.', '/', ' ']));
    if is_known { Some(rest.trim_start_matches(['*', ' ']).trim()) } else { None }
}

/// Reads "1. b 2. c". `None` when the line has anything else.
pub fn parse_key_list(line: &str) -> Option<Vec<ListedKey>> {
    let mut keys = Vec::new();
    for word in line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let (digits, letter) = split_digits(word);
        if letter.len() > 1 {
            return None;
        }
        if let Ok(question_number) = digits.parse() {
            keys.push(ListedKey { question_number, letters: String::new() });
        }
        let key = keys.last_mut()?;
        key.letters += letter;
        key.letters.push(' ');
    }
    let all_have_letters = keys.iter().all(|key| !key.letters.trim().is_empty());
    if all_have_letters { Some(keys) } else { None }
}
