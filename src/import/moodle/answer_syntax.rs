//! Answers as both of Moodle's formats write them: with weights, numeric ranges and wildcards, or embedded in a text.

use super::escapes::{split_unescaped, unescaped_chars};
use super::text_format::MoodleMarkup;
use crate::base::{msg, text};
use crate::import::answers::{AnswerSet, CreditedAnswer, FULL_CREDIT};
use crate::import::blanks::BLANK_MARK;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::Rejection;
use crate::model::question::PickMode;
use crate::model::{Face, TypedAnswerSettings};

/// One answer as it is written after its `=` or `~`, such as `%50%Lima#Almost`.
#[derive(Clone, Copy)]
pub struct WrittenAnswer<'a> {
    /// Whether it came after `=`. A weight overrules this.
    pub is_right: bool,
    pub text: &'a str,
}

impl WrittenAnswer<'_> {
    pub fn read(self, markup: MoodleMarkup, builder: &mut ImportBuilder<'_>) -> CreditedAnswer {
        let unweighted_credit = if self.is_right { FULL_CREDIT } else { 0.0 };
        let (credit, rest) = strip_weight(self.text).unwrap_or((unweighted_credit, self.text));
        let (text, feedback) = split_feedback(rest);
        let face = builder.load_question_face(&markup.parse_escaped(text), &|_| None);
        let feedback = builder.keep_only_text(markup.parse_escaped(feedback));
        CreditedAnswer { face, credit, feedback, tolerance: 0.0 }
    }
}

/// Splits an answer from its feedback at the first `#` that is neither escaped nor part of an entity such as `&#39;`.
fn split_feedback(answer: &str) -> (&str, &str) {
    let starts_entity = |at: usize| {
        let after_code = answer[at + 1..].trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == 'x');
        answer[..at].ends_with('&') && after_code.starts_with(';')
    };
    match unescaped_chars(answer).find(|&(at, c)| c == '#' && !starts_entity(at)) {
        Some((at, _)) => (&answer[..at], &answer[at + 1..]),
        None => (answer, ""),
    }
}

/// The credit in a prefix such as `%50%`, and the text after it.
pub fn strip_weight(answer: &str) -> Option<(f64, &str)> {
    let (weight, rest) = answer.strip_prefix('%')?.split_once('%')?;
    let credit = weight.replace(',', ".").parse().ok()?;
    Some((credit, rest))
}

/// Reads a finite number with a decimal point or comma.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    if number.is_finite() { Some(number) } else { None }
}

/// A number to type, and how far from it is still right.
struct NumericAnswer {
    text: String,
    tolerance: f64,
}

/// The answers of a numerical question, each written like `3.14`, `3.14:0.01` or `3.1..3.2`.
pub fn numeric_answers(mut answers: Vec<CreditedAnswer>) -> Result<AnswerSet, Rejection> {
    for answer in &mut answers {
        match parse_numeric(&answer.face.text, answer.tolerance) {
            Some(numeric) => {
                answer.face = Face::of_text(&numeric.text);
                answer.tolerance = (numeric.tolerance * 1e12).round() / 1e12;
            }
            // A wrong answer is not kept, so it may be anything, such as the `*` that catches all other numbers.
            None if answer.credit <= 0.0 => {}
            None => {
                let value = text::excerpt(&answer.face.text, 30);
                return Err(Rejection::LeftOut(msg!("left-not-a-number", value = value)));
            }
        }
    }
    Ok(AnswerSet::Typed(answers, TypedAnswerSettings::default()))
}

fn parse_numeric(text: &str, default_tolerance: f64) -> Option<NumericAnswer> {
    if let Some((low, high)) = text.split_once("..") {
        let low = parse_decimal(low)?;
        let high = parse_decimal(high)?;
        let middle = without_float_noise(low.midpoint(high));
        let half_width = without_float_noise(high / 2.0 - low / 2.0);
        return Some(NumericAnswer { text: middle.to_string(), tolerance: half_width.abs() });
    }
    let (written, tolerance) = match text.split_once(':') {
        Some((written, tolerance)) => (written, parse_decimal(tolerance)?),
        None => (text, default_tolerance),
    };
    let number = parse_decimal(written)?;
    // The number stays as the teacher wrote it, unless it has an exponent, which a student would not type.
    let text = if written.contains(['e', 'E']) { number.to_string() } else { written.trim().to_owned() };
    Some(NumericAnswer { text, tolerance: tolerance.abs() })
}

/// Rounds to 13 significant digits, so that 3.1500000000000004 is 3.15.
pub fn without_float_noise(number: f64) -> f64 {
    format!("{number:.12e}").parse().unwrap_or(number)
}

/// The answers of a short-answer question, without the stars that stand for anything in Moodle.
pub fn short_answers(
    mut answers: Vec<CreditedAnswer>,
    distinguishes_case: bool,
    builder: &mut ImportBuilder<'_>,
) -> AnswerSet {
    for answer in &mut answers {
        let pieces: Vec<_> = answer.face.text.split("\\*").map(without_wildcards).collect();
        let text = pieces.join("*").trim().to_owned();
        if text != answer.face.text.replace("\\*", "*").trim() && answer.credit > 0.0 {
            builder.note_change(msg!("changed-wildcard", answer = text::excerpt(&text, 40)));
        }
        answer.face.text = text;
    }
    AnswerSet::Typed(answers, TypedAnswerSettings { distinguishes_case, ..TypedAnswerSettings::default() })
}

/// A star between words becomes a space. Beside a digit or a bracket it was meant as "times", and stays.
fn without_wildcards(text: &str) -> String {
    let parts: Vec<_> = text.trim_matches('*').split('*').collect();
    let mut plain = parts[0].to_owned();
    for pair in parts.windows(2) {
        let is_word = |part: &str| part.trim().chars().filter(|c| c.is_alphabetic()).count() > 1;
        if is_word(pair[0]) && is_word(pair[1]) {
            plain = format!("{} {}", plain.trim_end(), pair[1].trim_start());
        } else {
            plain = format!("{plain}*{}", pair[1]);
        }
    }
    plain
}

/// What follows the points and the colon that start an embedded answer.
fn strip_points(text: &str) -> Option<&str> {
    text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(':')
}

/// Reads an embedded answer such as `1:MULTICHOICE:=yes~no`. `None` when the text is not one.
pub fn embedded_answers(text: &str, markup: MoodleMarkup, builder: &mut ImportBuilder<'_>) -> Option<AnswerSet> {
    let (question_type, list) = strip_points(text)?.split_once(':')?;
    let mut answers = Vec::new();
    for written in split_embedded_list(list) {
        answers.push(written.read(markup, builder));
    }

    // Each type has several names and abbreviations: SHORTANSWER is also SA and MW, and MULTICHOICE also MC and MCV.
    let question_type = question_type.to_ascii_uppercase();
    if question_type == "NUMERICAL" || question_type == "NM" {
        numeric_answers(answers).ok()
    } else if question_type.starts_with('S') || question_type.starts_with("MW") {
        // Those in which capitals count are SHORTANSWER_C, SAC and MWC.
        Some(short_answers(answers, question_type.ends_with('C'), builder))
    } else if question_type.starts_with("MR") || question_type.starts_with("MULTIR") {
        Some(AnswerSet::Options(answers, PickMode::All))
    } else if question_type.starts_with('M') {
        Some(AnswerSet::Options(answers, PickMode::Any))
    } else {
        None
    }
}

/// In an embedded answer `~` divides the answers, and `=` marks the right ones.
fn split_embedded_list(list: &str) -> Vec<WrittenAnswer<'_>> {
    let mut answers = Vec::new();
    let mut rest = list;
    while let Some((answer, after)) = split_unescaped(rest, "~") {
        answers.push(embedded_list_item(answer));
        rest = after;
    }
    answers.push(embedded_list_item(rest));
    answers
}

fn embedded_list_item(item: &str) -> WrittenAnswer<'_> {
    let item = item.trim();
    match item.strip_prefix('=') {
        Some(text) => WrittenAnswer { is_right: true, text },
        None => WrittenAnswer { is_right: false, text: item },
    }
}

/// Returns `source` with a [`BLANK_MARK`] in place of each embedded answer, and those answers.
pub fn extract_embedded_answers(
    source: &str,
    markup: MoodleMarkup,
    builder: &mut ImportBuilder<'_>,
) -> (String, Vec<AnswerSet>) {
    let mut marked_text = String::new();
    let mut blanks = Vec::new();
    let mut rest = source;
    while let Some((before, after_brace)) = rest.split_once('{') {
        if strip_points(after_brace).is_some() {
            let Some((inside, after_blank)) = split_unescaped(after_brace, "}") else { break };
            if let Some(answers) = embedded_answers(inside, markup, builder) {
                marked_text += before;
                marked_text.push(BLANK_MARK);
                blanks.push(answers);
                rest = after_blank;
                continue;
            }
        }
        marked_text += before;
        marked_text.push('{');
        rest = after_brace;
    }
    marked_text += rest;
    (marked_text, blanks)
}
