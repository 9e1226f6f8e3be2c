//! Guesses what each column holds from its cells, for a sheet with no header.

use super::sheet::SheetRow;
use crate::import::answer_key::{KeyMatches, Numbering, parse_number};
use crate::import::column_role::ColumnRole;

/// How many rows are looked at.
const SAMPLE_ROWS: usize = 200;
/// The seconds that quiz programs offer for a question.
const USUAL_TIMES: [f64; 12] = [5.0, 10.0, 15.0, 20.0, 25.0, 30.0, 45.0, 60.0, 90.0, 120.0, 240.0, 300.0];
/// A question and two options come before any column of times or of answer keys.
const LEADING_COLUMNS: usize = 3;
/// The answer key is looked for among this many columns.
const KEY_SEARCH_COLUMNS: usize = 12;

/// The first column with content, if it only numbers the rows and at least two more follow it.
pub fn find_row_number_column(rows: &[SheetRow], width: usize) -> Option<usize> {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let first = (0..width).find(|&column| sample.iter().filter(|row| !row.cell(column).is_empty()).count() > 1)?;
    if width > first + 2 && counts_up_from_one(sample, first) { Some(first) } else { None }
}

/// Whether the column has a 1, and at least three of every four rows add one to the row above.
fn counts_up_from_one(rows: &[SheetRow], column: usize) -> bool {
    let mut numbers = Vec::new();
    for row in rows {
        let number = parse_number(row.cell(column));
        let is_title = number.is_none() && row.cells.len() <= column + 1;
        if !is_title {
            numbers.push(number);
        }
    }
    if !numbers.contains(&Some(1.0)) {
        return false;
    }
    let adds_one = |pair: &[Option<f64>]| matches!(*pair, [Some(above), Some(below)] if below == above + 1.0);
    let steps = numbers.len() - 1;
    let steps_of_one = numbers.windows(2).filter(|pair| adds_one(pair)).count();
    steps_of_one * 4 >= steps * 3
}

/// The rows that a guess is made from, and the columns in which they have anything.
pub struct CellSample<'a> {
    rows: Vec<&'a SheetRow>,
    width: usize,
    used_columns: Vec<usize>,
}

impl<'a> CellSample<'a> {
    pub fn new(rows: &'a [SheetRow], width: usize, ignored_columns: &[usize]) -> Self {
        let rows: Vec<_> = rows.iter().take(SAMPLE_ROWS).filter(|row| row.has_several_values()).collect();
        let has_values = |column: usize| rows.iter().any(|row| !row.cell(column).is_empty());
        let used_columns =
            (0..width).filter(|&column| !ignored_columns.contains(&column) && has_values(column)).collect();
        Self { rows, width, used_columns }
    }

    /// The sheet holds pairs when every column after its first two is mostly empty, and otherwise questions.
    pub fn guess_roles(&self) -> Vec<ColumnRole> {
        let is_mostly_empty = |column: usize| self.values(column).count() * 2 < self.rows.len();
        let has_pairs = self.used_columns.iter().skip(2).all(|&column| is_mostly_empty(column));
        if has_pairs { self.pair_roles() } else { self.question_roles() }
    }

    /// Takes the first two columns as the sides of pairs.
    pub fn pair_roles(&self) -> Vec<ColumnRole> {
        let mut roles = vec![ColumnRole::Unused; self.width];
        if let [front, back, ..] = self.used_columns[..] {
            roles[front] = ColumnRole::Front;
            roles[back] = ColumnRole::Back;
        }
        roles
    }

    /// Takes the first column as the question, and those between it and the answer key as options.
    fn question_roles(&self) -> Vec<ColumnRole> {
        let mut roles = vec![ColumnRole::Unused; self.width];
        let mut columns = self.used_columns.clone();
        if let Some(time_column) = self.find_time_column() {
            roles[time_column] = ColumnRole::Time;
            columns.retain(|&column| column != time_column);
        }
        let mut key_candidates = LEADING_COLUMNS..columns.len().min(KEY_SEARCH_COLUMNS);
        if let Some(position) =
            key_candidates.rfind(|&position| self.is_key_column(columns[position], &columns[1..position]))
        {
            roles[columns[position]] = ColumnRole::Key;
            columns.truncate(position);
        }
        roles[columns[0]] = ColumnRole::Question;
        for &column in &columns[1..] {
            roles[column] = ColumnRole::Option;
        }
        roles
    }

    /// The cells of the column that are not empty.
    fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn find_time_column(&self) -> Option<usize> {
        let first_option_column = self.used_columns[1];
        let options_have_words = self.values(first_option_column).any(|value| parse_number(value).is_none());
        // Among options that are numbers, 10 and 20 may be options too, unless many rows all have the same.
        let is_time = |column: usize| {
            self.has_only_usual_times(column)
                && (options_have_words || (self.rows.len() > 3 && self.has_one_number(column)))
        };
        self.used_columns.iter().copied().skip(LEADING_COLUMNS).find(|&column| is_time(column))
    }

    fn has_only_usual_times(&self, column: usize) -> bool {
        self.values(column).all(|value| parse_number(value).is_some_and(|number| USUAL_TIMES.contains(&number)))
    }

    fn has_one_number(&self, column: usize) -> bool {
        let mut numbers = self.values(column).map(parse_number);
        let Some(first) = numbers.next() else { return true };
        numbers.all(|number| number == first)
    }

    /// Whether the column names one of the options in at least two of every three rows.
    fn is_key_column(&self, column: usize, option_columns: &[usize]) -> bool {
        let names_an_option = |row: &SheetRow| {
            let options: Vec<_> = option_columns.iter().map(|&option_column| row.cell(option_column)).collect();
            KeyMatches::find(row.cell(column), &options, Numbering::FromOne).has_match()
        };
        let matching_rows = self.rows.iter().filter(|row| names_an_option(row)).count();
        matching_rows * 3 >= self.rows.len() * 2
    }
}
