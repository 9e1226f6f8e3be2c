//! Writes questions and pairs in GIFT, as Moodle's own parser reads it.

use crate::import::PINNED_TAG;
use crate::model::question::QuestionOption;
use crate::model::{Bank, BankItem, ItemType, Losses, Question};
use crate::rules::typed;

/// Says that the text after it has no markup.
const PLAIN_PREFIX: &str = "[plain]";
/// The characters that need a backslash before them.
const SYNTAX_CHARS: &str = "~=#{}:\\";

/// Divides the sides of a pair. It has no escape.
const ARROW: &str = "->";

/// Takes out of `banks` what GIFT cannot say, and counts that and whatever else Moodle would not honour.
pub fn keep_expressible(banks: &mut Vec<Bank>, losses: &mut Losses) {
    for bank in banks.iter_mut() {
        let item_count = bank.items.len();
        let is_lone_pair = bank.pairs().count() == 1;
        bank.items.retain(|item| match item {
            // Moodle takes a question with no options and an arrow among its answers for a matching one.
            BankItem::Question(question) => !question.answers.iter().any(|answer| answer.contains(ARROW)),
            BankItem::Pair(pair) => !is_lone_pair && !pair.faces[0].text.contains(ARROW),
            BankItem::Word(_) | BankItem::GapText(_) | BankItem::Page(_) => false,
        });
        losses.add("loss-not-in-gift", item_count - bank.items.len());

        let is_ordered = |question: &Question| question.has_fixed_order || question.option_labels().is_some();
        losses.add("loss-fixed-order", bank.questions().filter(|question| is_ordered(question)).count());
        let loses_tolerance = |question: &Question| question.tolerance.is_some() && numeric_answers(question).is_none();
        losses.add("loss-tolerance", bank.questions().filter(|question| loses_tolerance(question)).count());
        losses.add("loss-time", usize::from(bank.time_limit.is_some()));
    }
    banks.retain(|bank| !bank.items.is_empty());
}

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
    let title = escape(&bank.title);
    let instructions = if bank.instructions.is_empty() { &bank.title } else { &bank.instructions };
    let mut block = format!("::{title}::{} {{\n", plain_text(instructions));
    for pair in bank.pairs() {
        let [left, right] = &pair.faces;
        block += &format!("\t={} -> {}\n", inner_text(&left.text), escape(&right.text));
    }
    block += "}\n\n";
    block
}

/// The values of a typed question's answers, if Moodle has to compare them as numbers to mark them as we do.
fn numeric_answers(question: &Question) -> Option<Vec<f64>> {
    let mut values = Vec::new();
    for answer in question.answers.iter().filter(|answer| !answer.trim().is_empty()) {
        let readings = typed::decimal_values(answer);
        if readings.is_empty() {
            return None;
        }
        values.extend(readings);
    }
    let has_separator = question.answers.iter().any(|answer| answer.contains(['.', ',']));
    (!values.is_empty() && (question.tolerance.is_some() || has_separator)).then_some(values)
}

/// What follows a question's opening brace, with a line for each answer.
fn answer_lines(question: &Question) -> String {
    if let Some(values) = numeric_answers(question) {
        let tolerance = question.tolerance.unwrap_or(0.0);
        // Moodle reads only a decimal point. It takes anything else for a wildcard, which makes every number right.
        let lines: Vec<_> = values.iter().map(|value| format!("\t={value}:{tolerance}\n")).collect();
        return format!("#\n{}", lines.concat());
    }

    let mut lines = String::from("\n");
    for answer in question.answers.iter().filter(|answer| !answer.trim().is_empty()) {
        // In Moodle a bare star is a wildcard.
        lines += &format!("\t={}\n", inner_text(&answer.replace('*', "\\*")));
    }
    for (index, option) in question.options.iter().enumerate() {
        lines += &option_line(index, option, question);
    }
    lines
}

fn option_line(index: usize, option: &QuestionOption, question: &Question) -> String {
    let mut text = inner_text(&option.text);
    if !option.comment.is_empty() {
        text += &format!(" #{}", inner_text(&option.comment));
    }
    let right_count = question.right_options().count();
    if question.needs_all_right_options() {
        let weight = if option.right { equal_share(right_count) } else { "-100".to_owned() };
        weighted_line(&weight, &text)
    } else if !option.right {
        format!("\t~{text}\n")
    } else if right_count == question.options.len() && index > 0 {
        // With `=` before every option the question would be a typed one, and with none it would ask for them all.
        weighted_line("100", &text)
    } else {
        format!("\t={text}\n")
    }
}

/// Each one's percentage when `count` options share the credit, with the five decimals that Moodle expects at most.
fn equal_share(count: usize) -> String {
    let share = format!("{:.5}", 100.0 / count as f64);
    share.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn weighted_line(percentage: &str, text: &str) -> String {
    format!("\t~%{percentage}%{text}\n")
}

/// `text`, escaped and always declared plain. The texts inside a question inherit that from it.
fn plain_text(text: &str) -> String {
    format!("{PLAIN_PREFIX}{}", escape(text))
}

/// An answer or a feedback, escaped. It is declared plain only if its start could be read as a markup or a weight.
fn inner_text(text: &str) -> String {
    let prefix = if text.trim_start().starts_with(['[', '%']) { PLAIN_PREFIX } else { "" };
    format!("{prefix}{}", escape(text))
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.trim().chars() {
        match c {
            '\r' => {}
            '\n' => escaped += "\\n",
            _ if SYNTAX_CHARS.contains(c) => {
                escaped.push('\\');
                escaped.push(c);
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
