//! Writes questions and pairs as an Excel workbook, with the headings that importing knows.

use std::collections::HashSet;
use std::sync::Arc;

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use crate::base::{Message, msg, t, text};
use crate::formula;
use crate::model::question::{AnswerStyle, PickMode, QuestionOption};
use crate::model::{Bank, ItemType, Question};

/// There are always this many columns of options, so that a teacher can add some.
const MIN_OPTION_COLUMNS: usize = 4;
/// In characters.
const FIRST_COLUMN_WIDTH: u8 = 50;
const COLUMN_WIDTH: u8 = 22;
const HEADER_COLOR: u32 = 0xFE_F3_C7;
/// Excel allows 31 characters in a sheet's name. This leaves room for a number that tells two sheets apart.
const SHEET_NAME_CHARS: usize = 24;
const FORBIDDEN_IN_SHEET_NAMES: [char; 8] = ['[', ']', ':', '*', '?', '/', '\\', '\''];
/// Excel keeps this name for its list of changes.
const RESERVED_SHEET_NAME: &str = "history";

/// A workbook with a sheet for each bank. Every cell is text, so none is ever a formula.
pub fn to_xlsx(banks: &[Bank]) -> Result<Vec<u8>, Message> {
    write_workbook(banks).map_err(|_| msg!("workbook-unwritable"))
}

/// A workbook for a teacher to fill in, with an example of each type of question.
pub fn xlsx_template() -> Result<Vec<u8>, Message> {
    let mut bank = Bank { title: t!("field-preguntas"), ..Bank::default() };
    bank.push(Arc::new(example_with_options(&t!("template-one"), &[1])));
    bank.push(Arc::new(example_with_options(&t!("template-several"), &[0, 2])));
    bank.push(Arc::new(typed_example(&t!("template-typed"))));
    to_xlsx(&[bank])
}

/// The question and the answers of an example, which is written "question / answer / answer".
fn split_example(example: &str) -> (String, Vec<String>) {
    let mut parts = example.split(" / ").map(str::to_owned);
    let question = parts.next().unwrap_or_default();
    (question, parts.collect())
}

fn example_with_options(example: &str, right_indices: &[usize]) -> Question {
    let (text, answers) = split_example(example);
    let mut question = Question { text, mode: PickMode::All, ..Question::default() };
    for (index, text) in answers.into_iter().enumerate() {
        let option = QuestionOption { text, right: right_indices.contains(&index), ..QuestionOption::default() };
        question.options.push(Arc::new(option));
    }
    question
}

fn typed_example(example: &str) -> Question {
    let (text, answers) = split_example(example);
    Question { text, style: AnswerStyle::Typed, answers, ..Question::default() }
}

fn write_workbook(banks: &[Bank]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let mut taken_names = HashSet::new();
    for (index, bank) in banks.iter().enumerate() {
        let name = unique_sheet_name(&bank.title, index + 1, &mut taken_names);
        let sheet = workbook.add_worksheet().set_name(name)?;
        let rows = if bank.has_any(&[ItemType::Question]) { question_rows(bank) } else { pair_rows(bank) };
        write_rows(sheet, rows)?;
    }
    workbook.save_to_buffer()
}

/// `title` as Excel allows it, followed by the sheet's number if it cannot stand alone.
fn unique_sheet_name(title: &str, number: usize, taken_names: &mut HashSet<String>) -> String {
    let name = text::excerpt(&title.replace(FORBIDDEN_IN_SHEET_NAMES, " "), SHEET_NAME_CHARS);
    let lowercase = name.to_lowercase();
    if name.is_empty() || name.eq_ignore_ascii_case(RESERVED_SHEET_NAME) || taken_names.contains(&lowercase) {
        return format!("{name} ({number})");
    }
    taken_names.insert(lowercase);
    name
}

/// The first of `rows` is the header.
fn write_rows(sheet: &mut Worksheet, rows: Vec<Vec<String>>) -> Result<(), XlsxError> {
    let text_format = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
    let header_format = text_format.clone().set_bold().set_background_color(HEADER_COLOR);
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            if row == 0 {
                let width = if column == 0 { FIRST_COLUMN_WIDTH } else { COLUMN_WIDTH };
                sheet.set_column_width(column, width)?;
                sheet.set_column_format(column, &text_format)?;
                sheet.write_string_with_format(row, column, cell, &header_format)?;
            } else {
                sheet.write_string_with_format(row, column, formula::plain_text(&cell), &text_format)?;
            }
        }
    }
    sheet.set_freeze_panes(1, 0)?;
    Ok(())
}

fn pair_rows(bank: &Bank) -> Vec<Vec<String>> {
    let mut rows = vec![vec![t!("role-front"), t!("role-back")]];
    for pair in bank.pairs() {
        rows.push(pair.faces.iter().map(|face| face.text.clone()).collect());
    }
    rows
}

fn question_rows(bank: &Bank) -> Vec<Vec<String>> {
    let mut option_columns = MIN_OPTION_COLUMNS;
    let mut comment_columns = 0;
    for question in bank.questions() {
        option_columns = option_columns.max(question.options.len()).max(question.answers.len());
        if let Some(last_commented) = question.options.iter().rposition(|option| !option.comment.is_empty()) {
            comment_columns = comment_columns.max(last_commented + 1);
        }
    }
    let mut rows = vec![question_header(option_columns, comment_columns)];
    for question in bank.questions() {
        rows.push(question_row(question, option_columns, bank.time_limit));
    }
    rows
}

/// The headings, in the order in which [`question_row`] writes the cells.
fn question_header(option_columns: usize, comment_columns: usize) -> Vec<String> {
    let mut header = vec![t!("noun-question")];
    header.extend((1..=option_columns).map(|number| format!("{} {number}", t!("noun-option"))));
    header.extend([
        t!("column-key"),
        t!("role-kind"),
        t!("role-explanation"),
        t!("role-category"),
        t!("role-time"),
        t!("role-tolerance"),
        t!("role-pinned"),
    ]);
    header.extend((1..=comment_columns).map(|number| format!("{} {number}", t!("role-comment"))));
    header
}

fn question_row(question: &Question, option_columns: usize, time_limit: Option<i32>) -> Vec<String> {
    // The columns of options also hold the answers of a typed question.
    let mut options: Vec<_> = question.options.iter().map(|option| option.text.clone()).collect();
    options.extend_from_slice(&question.answers);
    options.resize(option_columns, String::new());

    let mut row = vec![question.text.clone()];
    row.extend(options);
    row.extend([
        key_cell(question),
        type_cell(question),
        question.explanation.clone(),
        question.category.clone(),
        time_limit.map(|seconds| seconds.to_string()).unwrap_or_default(),
        question.tolerance.map(|tolerance| tolerance.to_string()).unwrap_or_default(),
        if question.has_fixed_order { t!("answer-yes") } else { String::new() },
    ]);
    row.extend(question.options.iter().map(|option| option.comment.clone()));
    row
}

/// The numbers of the right options, such as "1, 3".
fn key_cell(question: &Question) -> String {
    let right_options = question.options.iter().enumerate().filter(|(_, option)| option.right);
    let numbers: Vec<_> = right_options.map(|(index, _)| (index + 1).to_string()).collect();
    numbers.join(", ")
}

/// Empty for the usual question, in which one option is picked.
fn type_cell(question: &Question) -> String {
    let mut cell = String::new();
    if question.style == AnswerStyle::Typed {
        cell += &t!("column-typed");
    }
    if question.needs_all_right_options() {
        cell += &t!("column-all");
    }
    cell
}
