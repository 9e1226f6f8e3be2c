//! Writes questions and pairs in Moodle's GIFT.

use crate::import::{PINNED_TAG, parse_number};
use crate::model::question::QuestionOption;
use crate::model::{Bank, Face, ItemType, Question};

/// Says that the text after it has no markup.
const PLAIN_PREFIX: &str = "[plain]";
/// The characters that need a backslash before them.
const SYNTAX_CHARS: &str = "~=#{}:\\";

/// A GIFT file with every question, and a matching question for the pairs of each bank.
pub fn to_gift(banks: &[Bank]) -> Vec<u8> {
    let mut file = String::new();
    let mut current_category = "";
    for bank in banks {
        for question in bank.questions() {
            let category = question.category.trim();
            if category != current_category {
                file += &category_command(category);
                current_category = category;
            }
            file += &question_block(question);
        }
        if bank.has_any(&[ItemType::Pair]) {
            file += &matching_block(bank);
        }
    }
    file.into_bytes()
}

fn category_command(category: &str) -> String {
    // A single slash would start a subcategory.
    let name = category.replace('/', "//").replace(['\n', '\r'], " ");
    let path = if name.is_empty() { "top" } else { &name };
    format!("$CATEGORY: {path}\n\n")
}

fn question_block(question: &Question) -> String {
    let mut block = String::new();
    if question.has_fixed_order {
        block += &format!("// {PINNED_TAG}\n");
    }
    block += &plain_text(&question.text);
    block += " {";
    block += &answer_lines(question);
    if !question.explanation.is_empty() {
        block += &format!("\t####{}\n", inner_text(&question.explanation));
    }
    block += "}\n\n";
    block
}

fn matching_block(bank: &Bank) -> String {
    let title = escape_without_prefix(&bank.title);
    let instructions = if bank.instructions.is_empty() { &bank.title } else { &bank.instructions };
    let mut block = format!("::{title}::{} {{\n", plain_text(instructions));
    for pair in bank.pairs() {
        let [left, right] = &pair.faces;
        block += &format!("\t={} -> {}\n", matching_side(left), matching_side(right));
    }
    block += "}\n\n";
    block
}

fn matching_side(face: &Face) -> String {
    // Without the prefix, a side that starts like a weight would be read as one.
    if face.text.trim().starts_with('%') { plain_text(&face.text) } else { inner_text(&face.text) }
}

/// What follows a question's opening brace, with a line for each answer.
fn answer_lines(question: &Question) -> String {
    if let Some(tolerance) = question.tolerance
        && question.answers.iter().all(|answer| parse_number(answer.trim()).is_some())
    {
        let mut lines = String::from("#\n");
        for answer in &question.answers {
            lines += &right_line(&format!("{}:{tolerance}", answer.trim()));
        }
        return lines;
    }

    let mut lines = String::from("\n");
    for answer in &question.answers {
        // In Moodle a bare star is a wildcard.
        lines += &right_line(&inner_text(&answer.replace('*', "\\*")));
    }
    for option in &question.options {
        lines += &option_line(option, question);
    }
    lines
}

fn option_line(option: &QuestionOption, question: &Question) -> String {
    let mut text = inner_text(&option.text);
    if !option.comment.is_empty() {
        text += &format!(" #{}", inner_text(&option.comment));
    }
    let right_count = question.right_options().count();
    if question.needs_all_right_options() {
        let weight = if option.right { equal_share(right_count) } else { "-100".to_owned() };
        weighted_line(&weight, &text)
    } else if !option.right {
        wrong_line(&text)
    } else if right_count == question.options.len() {
        // With `=` before every option, the question would be read as a typed one.
        weighted_line("100", &text)
    } else {
        right_line(&text)
    }
}

/// Each one's percentage when `count` options share the credit, with the five decimals that Moodle expects at most.
fn equal_share(count: usize) -> String {
    let share = format!("{:.5}", 100.0 / count as f64);
    share.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The weight goes without saying, unless the text itself starts like one.
fn right_line(text: &str) -> String {
    let weight = if text.starts_with('%') { "%100%" } else { "" };
    format!("\t={weight}{text}\n")
}

fn wrong_line(text: &str) -> String {
    let weight = if text.starts_with('%') { "%0%" } else { "" };
    format!("\t~{weight}{text}\n")
}

fn weighted_line(percentage: &str, text: &str) -> String {
    format!("\t~%{percentage}%{text}\n")
}

/// `text`, escaped and always declared plain. The texts inside a question inherit that from it.
fn plain_text(text: &str) -> String {
    format!("{PLAIN_PREFIX}{}", escape_without_prefix(text))
}

/// An answer or a feedback, escaped. It is declared plain only if its start could be read as the name of a markup.
fn inner_text(text: &str) -> String {
    let prefix = if text.trim_start().starts_with('[') { PLAIN_PREFIX } else { "" };
    format!("{prefix}{}", escape(text))
}

fn escape_without_prefix(text: &str) -> String {
    escape(text).trim_start_matches(PLAIN_PREFIX).to_owned()
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.trim().chars() {
        let ends_matching_arrow = c == '>' && escaped.ends_with('-');
        match c {
            '\r' => {}
            '\n' => escaped += "\\n",
            _ if ends_matching_arrow || SYNTAX_CHARS.contains(c) => {
                escaped.push('\\');
                escaped.push(c);
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
