//! Rewrites sheets of other shapes into the usual one: a question to a row, with its options in columns.

use super::header::{self, SheetHeader};
use super::sheet::{Sheet, SheetRow};
use crate::base::{limits, msg, t, text};
use crate::import::answer_key::parse_number;
use crate::import::column_role::ColumnRole;
use crate::import::prose;

/// What a cell says to mark its row or its column as right, in lower case and without accents.
const TICKS: [&str; 5] = ["x", "✓", "✔", "✅", "*"];
const YES_WORDS: [&str; 7] = ["si", "yes", "1", "true", "verdadero", "correcta", "correct"];
const NO_WORDS: [&str; 7] = ["no", "0", "false", "falso", "incorrecta", "incorrect", "-"];
/// More rows than this under one question are not its options.
const MAX_OPTION_ROWS: usize = 26;

/// Changes nothing in a sheet that has the usual shape already.
pub fn to_usual_shape(sheet: &mut Sheet) {
    if sheet.width() + MAX_OPTION_ROWS >= limits::TABLE_COLUMNS {
        return;
    }
    read_ticked_columns(sheet);
    let Some(header) = header::find_header(sheet) else { return };
    let roles: Vec<_> = sheet.rows[header.row_index].cells.iter().map(|heading| header::role_of(heading)).collect();
    let header = SheetHeader { roles, ..header };
    match OptionRows::find(sheet, &header) {
        Some(option_rows) => option_rows.gather(sheet, header.row_index),
        None => split_question_cells(sheet, &header),
    }
}

fn is_tick(cell: &str) -> bool {
    cell.len() <= 4 && TICKS.contains(&text::fold(cell).as_str())
}

fn columns_with(roles: &[ColumnRole], wanted: &[ColumnRole]) -> Vec<usize> {
    (0..roles.len()).filter(|&column| wanted.contains(&roles[column])).collect()
}

fn option_heading(number: usize) -> String {
    format!("{} {number}", t!("noun-option"))
}

/// Rewrites columns such as "Verdadero" and "Falso", in which an X marks the right one, as options and a key.
fn read_ticked_columns(sheet: &mut Sheet) {
    let key_column = sheet.width();
    let Some(header_index) = sheet.rows.iter().position(SheetRow::has_several_values) else { return };
    let (above, content) = sheet.rows.split_at_mut(header_index + 1);
    let header = &mut above[header_index];
    let has_only_ticks =
        |column: usize| content.iter().all(|row| row.cell(column).is_empty() || is_tick(row.cell(column)));
    let is_answer_heading = |heading: &str| {
        let is_free = matches!(header::role_of(heading), ColumnRole::Unused | ColumnRole::Option);
        !heading.is_empty() && !is_tick(heading) && (is_free || text::fold(heading).ends_with("correcto"))
    };
    let (ticked, others): (Vec<_>, Vec<_>) =
        (0..header.cells.len()).partition(|&column| is_answer_heading(header.cell(column)) && has_only_ticks(column));
    let has_tick = |row: &&SheetRow| ticked.iter().any(|&column| is_tick(row.cell(column)));
    let has_other_answers = others.iter().any(|&column| {
        matches!(header::role_of(header.cell(column)), ColumnRole::Key | ColumnRole::Option | ColumnRole::Wrong)
    });
    if ticked.len() < 2 || has_other_answers || content.iter().filter(has_tick).count() * 2 <= content.len() {
        return;
    }

    let has_words = |column: &usize| content.iter().any(|row| row.cell(*column).contains(char::is_alphabetic));
    let is_question = |column: &usize| header::role_of(header.cell(*column)) == ColumnRole::Question;
    let titled = others.iter().copied().find(is_question);
    let Some(question_column) = titled.or_else(|| others.iter().copied().find(has_words)) else { return };
    let options: Vec<_> = ticked.iter().map(|&column| spell_out(header.cell(column), ticked.len())).collect();
    for row in content {
        let right: Vec<_> = (1..)
            .zip(&ticked)
            .filter(|(_, column)| is_tick(row.cell(**column)))
            .map(|(number, _)| number.to_string())
            .collect();
        row.set_cell(key_column, right.join(", "));
        for (&column, option) in ticked.iter().zip(&options) {
            row.set_cell(column, option.clone());
        }
    }
    for (number, &column) in (1..).zip(&ticked) {
        header.set_cell(column, option_heading(number));
    }
    header.set_cell(question_column, t!("noun-question"));
    header.set_cell(key_column, t!("column-key"));
}

/// Of two columns, V and F stand for true and false.
fn spell_out(heading: &str, column_count: usize) -> String {
    match heading {
        "V" | "T" if column_count == 2 => t!("answer-true"),
        "F" if column_count == 2 => t!("answer-false"),
        _ => heading.to_owned(),
    }
}

/// The columns of a sheet that has each option in a row of its own.
struct OptionRows {
    question: usize,
    /// It is the question's column when each question has a row to itself.
    option: usize,
    /// Says of each option whether it is right.
    mark: usize,
}

impl OptionRows {
    fn find(sheet: &Sheet, header: &SheetHeader) -> Option<Self> {
        let content = &sheet.rows[header.row_index + 1..];
        let question = *columns_with(&header.roles, &[ColumnRole::Question]).first()?;
        let mut answer_columns = columns_with(&header.roles, &[ColumnRole::Key, ColumnRole::Option, ColumnRole::Wrong]);
        let is_mark = |cell: &str| cell.is_empty() || says_right(cell) || NO_WORDS.contains(&text::fold(cell).as_str());
        let is_mark_column = |column: &usize| {
            header.roles[*column] == ColumnRole::Key && content.iter().all(|row| is_mark(row.cell(*column)))
        };
        let mark = answer_columns.iter().copied().rfind(is_mark_column)?;
        answer_columns.retain(|&column| column != mark);
        let option = match answer_columns[..] {
            [] if content.iter().all(|row| row.cell(mark).is_empty() || is_tick(row.cell(mark))) => question,
            [option] => option,
            _ => return None,
        };
        let columns = Self { question, option, mark };
        let groups = columns.group(content);
        let has_options = |group: &&&[SheetRow]| (2..=MAX_OPTION_ROWS).contains(&columns.option_rows(group).count());
        let is_borne_out = groups.iter().filter(has_options).count() * 2 > groups.len();
        (is_borne_out && groups.iter().all(|group| group.len() <= MAX_OPTION_ROWS)).then_some(columns)
    }

    /// The rows of each question.
    fn group<'a>(&self, rows: &'a [SheetRow]) -> Vec<&'a [SheetRow]> {
        let is_numbered = |row: &SheetRow| (0..self.question).any(|column| parse_number(row.cell(column)).is_some());
        let numbered_count = rows.iter().filter(|row| is_numbered(row)).count();
        let numbers_tell = numbered_count > 0 && numbered_count * 2 < rows.len();
        let starts_question = |above: &SheetRow, row: &SheetRow| {
            let wording = row.cell(self.question);
            if self.option != self.question {
                !wording.is_empty() && wording != above.cell(self.question)
            } else if numbers_tell {
                is_numbered(row)
            } else {
                wording.ends_with(['?', ':'])
            }
        };
        rows.chunk_by(|above, row| !starts_question(above, row)).collect()
    }

    fn option_rows<'a>(&self, group: &'a [SheetRow]) -> impl Iterator<Item = &'a SheetRow> {
        let question_rows = usize::from(self.option == self.question);
        group.iter().skip(question_rows).filter(|row| !row.cell(self.option).is_empty())
    }

    fn gather(&self, sheet: &mut Sheet, header_index: usize) {
        let first_option_column = sheet.width();
        let content = sheet.rows.split_off(header_index + 1);
        let mut option_count = 0;
        for group in self.group(&content) {
            let mut row = SheetRow { number: group[0].number, ..SheetRow::default() };
            // Whatever else the rows hold goes along, so that it is used or its column is noted.
            for column in (0..first_option_column).filter(|&column| column == self.question || column != self.option) {
                let first_value = group.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
                row.set_cell(column, first_value.unwrap_or_default().to_owned());
            }
            let mut right = Vec::new();
            for (index, option_row) in self.option_rows(group).enumerate() {
                row.set_cell(first_option_column + index, option_row.cell(self.option).to_owned());
                if says_right(option_row.cell(self.mark)) {
                    right.push((index + 1).to_string());
                }
                option_count = option_count.max(index + 1);
            }
            row.set_cell(self.mark, right.join(", "));
            sheet.rows.push(row);
        }
        let header = &mut sheet.rows[header_index];
        if self.option != self.question {
            header.set_cell(self.option, String::new());
        }
        header.set_cell(self.mark, t!("column-key"));
        add_option_headings(header, first_option_column, option_count);
        sheet.note(msg!("changed-option-rows"));
    }
}

fn says_right(cell: &str) -> bool {
    is_tick(cell) || YES_WORDS.contains(&text::fold(cell).as_str())
}

fn add_option_headings(header: &mut SheetRow, first_column: usize, count: usize) {
    for index in 0..count {
        header.set_cell(first_column + index, option_heading(index + 1));
    }
}

/// Moves options that were typed inside the question's cell to columns of their own, if most questions have them there.
fn split_question_cells(sheet: &mut Sheet, header: &SheetHeader) {
    let Some(&question_column) = columns_with(&header.roles, &[ColumnRole::Question]).first() else { return };
    if !columns_with(&header.roles, &[ColumnRole::Option, ColumnRole::Wrong]).is_empty() {
        return;
    }
    let first_option_column = sheet.width();
    let (above, content) = sheet.rows.split_at_mut(header.row_index + 1);
    let splits: Vec<_> = content.iter().map(|row| prose::split_options(row.cell(question_column))).collect();
    let option_count = splits.iter().flatten().map(|split| split.options.len()).max().unwrap_or(0);
    if option_count == 0 || splits.iter().flatten().count() * 3 < content.len() {
        return;
    }
    for (row, split) in content.iter_mut().zip(splits) {
        let Some(split) = split else { continue };
        row.set_cell(question_column, split.wording);
        for (index, option) in split.options.into_iter().enumerate() {
            row.set_cell(first_option_column + index, option);
        }
    }
    add_option_headings(&mut above[header.row_index], first_option_column, option_count);
}
