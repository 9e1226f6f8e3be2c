//! Text whose cells are divided by a sign, or by several: CSV, TSV, pasted cells and lists of flashcards.
//!
//! A CSV parser would not do: flashcard programs divide by any text, and leave quotes unescaped.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::sheet::{self, Sheet, SheetRow};
use super::{anki, header};
use crate::base::{Message, limits};

/// The separators that a teacher can pick from, likeliest first.
pub const COMMON_SEPARATORS: [&str; 4] = ["\t", ";", ",", "|"];
/// The other separators that are tried, likeliest first.
const UNCOMMON: [&str; 9] = [" - ", " – ", " — ", " -> ", " → ", "=", ":", "—", "  "];
/// How many characters a separator that someone made up may have.
const CUSTOM_SEPARATOR_CHARS: RangeInclusive<usize> = 2..=16;
/// The share of rows that must have the same number of cells for a table to be regular.
const REGULAR_SHARE: f64 = 0.9;
/// The share of rows that a separator must divide for the text to be a list.
const MIN_DIVIDED_SHARE: f64 = 0.6;
/// What a separator's score loses for each likelier one, and for giving a single row.
const RANK_PENALTY: f64 = 0.02;
const SINGLE_ROW_PENALTY: f64 = 0.1;
/// The score of a separator that divides the text past a limit, which still beats dividing nothing.
const OVER_LIMIT_SCORE: f64 = 1.0;

pub fn read_sheet(text: &str, separator: &str) -> Result<Sheet, Message> {
    let text = if has_all_cards_on_one_line(text, separator) { &text.replace(';', "\n") } else { text };
    let mut scanner = CellScanner { rest: text, separator, line: 1 };
    let mut sheet = Sheet::separated_by(separator);
    while !scanner.rest.is_empty() {
        let number = scanner.line;
        let cells = scanner.next_row()?;
        let is_excel_hint = sheet.rows.is_empty() && is_separator_hint(&cells[0]);
        if !is_excel_hint {
            sheet.add_row(number, cells)?;
        }
    }
    Ok(sheet)
}

/// Quizlet can export its cards with semicolons between them instead of line breaks.
fn has_all_cards_on_one_line(text: &str, separator: &str) -> bool {
    let text = text.trim();
    separator != ";"
        && !text.contains('\n')
        && text.trim_end_matches(';').split(';').all(|card| card.contains(separator))
}

/// Whether the cell is the `sep=;` with which a file tells Excel its separator.
fn is_separator_hint(cell: &str) -> bool {
    cell.len() <= "sep=;".len() && cell.to_ascii_lowercase().starts_with("sep=")
}

/// Takes rows and cells off the start of a text.
struct CellScanner<'a> {
    rest: &'a str,
    separator: &'a str,
    /// The number of the line that `rest` starts on.
    line: usize,
}

impl<'a> CellScanner<'a> {
    /// The next row, which has at least one cell.
    fn next_row(&mut self) -> Result<Vec<String>, Message> {
        let mut cells = Vec::new();
        loop {
            let (cell, after) = self.quoted_cell().unwrap_or_else(|| self.plain_cell());
            self.line += cell.matches('\n').count();
            if cells.len() < limits::TABLE_COLUMNS {
                cells.push(cell);
            } else if !cell.trim().is_empty() {
                return Err(sheet::too_many_columns());
            }
            match after.strip_prefix(self.separator) {
                Some(next_cell) if !self.separator.is_empty() => self.rest = next_cell,
                _ => {
                    self.rest = after.strip_prefix('\n').unwrap_or(after);
                    self.line += 1;
                    return Ok(cells);
                }
            }
        }
    }

    /// The next cell and what follows it, if it is in quotes. A quote counts only if another ends the cell.
    fn quoted_cell(&self) -> Option<(String, &'a str)> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let closing = find_closing_quote(inside)?;
        let mut after = &inside[closing + 1..];
        if !self.is_cell_end(after) {
            after = after.trim_start_matches(' ');
        }
        if self.is_cell_end(after) { Some((inside[..closing].replace("\"\"", "\""), after)) } else { None }
    }

    /// The text up to the next separator or line break, and what follows it.
    fn plain_cell(&self) -> (String, &'a str) {
        let text = self.rest;
        let separator_start = self.separator.chars().next().unwrap_or('\n');
        let mut possible_ends = text.match_indices(['\n', separator_start]).map(|(at, _)| at);
        let end = possible_ends.find(|&at| self.is_cell_end(&text[at..])).unwrap_or(text.len());
        (text[..end].to_owned(), &text[end..])
    }

    fn is_cell_end(&self, following: &str) -> bool {
        following.is_empty() || following.starts_with('\n') || following.starts_with(self.separator)
    }
}

/// The first `"` that is not doubled. Two together stand for one inside the cell.
fn find_closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

/// A separator, and how much like a table it makes a text look.
pub struct SeparatorGuess {
    pub separator: String,
    pub has_header: bool,
    /// Whether nearly all rows have the same number of cells.
    pub is_regular: bool,
    /// Whether the text could be a list at all, rather than sentences or program text that happen to have the sign.
    pub is_plausible: bool,
    score: f64,
}

/// Tries every likely separator on `sample`, which is the start of a text, and returns the best.
pub fn guess_separator(sample: &str) -> SeparatorGuess {
    let mut candidates = COMMON_SEPARATORS.to_vec();
    if let Some(custom) = most_frequent_run_of_signs(sample) {
        // Only a tab is likelier than a run of signs.
        candidates.insert(1, custom);
    }
    candidates.extend(UNCOMMON);
    let guesses =
        candidates.into_iter().enumerate().map(|(rank, separator)| SeparatorGuess::of(sample, separator, rank));
    guesses.max_by(SeparatorGuess::compare).expect("there are candidates")
}

impl SeparatorGuess {
    /// `rank` is how many separators are likelier than this one.
    fn of(sample: &str, separator: &str, rank: usize) -> Self {
        let Ok(sheet) = read_sheet(sample, separator) else {
            return Self {
                separator: separator.to_owned(),
                has_header: false,
                is_regular: false,
                is_plausible: true,
                score: OVER_LIMIT_SCORE,
            };
        };
        let rows: Vec<_> = sheet.rows.iter().filter(|row| !anki::is_directive(row)).collect();
        let mut rows_by_width = HashMap::<usize, usize>::new();
        for row in rows.iter().filter(|row| row.cells.len() > 1) {
            *rows_by_width.entry(row.cells.len()).or_default() += 1;
        }
        let share_of_rows = |count: usize| count as f64 / rows.len().max(1) as f64;
        let divided_share = share_of_rows(rows_by_width.values().sum());
        let same_width_share = share_of_rows(rows_by_width.into_values().max().unwrap_or(0));

        let mut score = 2.0 * divided_share + same_width_share;
        // A tab is hardly ever anything but a separator, and a comma often is.
        if separator == "\t" {
            score += divided_share;
        }
        score -= rank as f64 * RANK_PENALTY;
        if rows.len() <= 1 {
            score -= SINGLE_ROW_PENALTY;
        }
        let has_room_for_title = rows.len() <= 3 && divided_share > 0.0;
        let is_divided = divided_share >= MIN_DIVIDED_SHARE || has_room_for_title;
        Self {
            is_plausible: is_divided
                && !is_program_text(sample, separator)
                && !are_sentences(&rows, separator, same_width_share),
            separator: separator.to_owned(),
            has_header: header::find_header(&sheet).is_some(),
            is_regular: same_width_share >= REGULAR_SHARE,
            score,
        }
    }

    /// Finding a header counts for more than any score.
    fn compare(&self, other: &Self) -> Ordering {
        self.has_header.cmp(&other.has_header).then(self.score.total_cmp(&other.score))
    }
}

/// Whether most lines end as the statements of a program do.
fn is_program_text(sample: &str, separator: &str) -> bool {
    let lines: Vec<_> = sample.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_statement = |line: &&&str| line.ends_with(['{', '}']) || (line.ends_with(';') && line.contains(['=', '(']));
    let has_cells_ended_by_semicolons =
        separator == ";" && lines.iter().all(|line| line.trim_end_matches(';').contains(';'));
    lines.len() > 1
        && !has_cells_ended_by_semicolons
        && separator != "\t"
        && lines.iter().filter(is_statement).count() * 2 > lines.len()
}

/// Whether the commas are those of running text: they have spaces after them, and come anywhere in long lines.
fn are_sentences(rows: &[&SheetRow], separator: &str, same_width_share: f64) -> bool {
    const SENTENCE_WORDS: usize = 8;
    let is_sentence = |row: &&&SheetRow| {
        let word_count: usize = row.cells.iter().map(|cell| cell.split(' ').count()).sum();
        let is_cut_at_comma = row.cells.len() == 1 || row.has_spaced_separator;
        is_cut_at_comma
            && word_count >= SENTENCE_WORDS
            && row.cells.last().is_some_and(|cell| cell.ends_with(['.', ':']))
    };
    let is_irregular = same_width_share < REGULAR_SHARE || rows.len() == 1;
    separator == "," && is_irregular && rows.iter().filter(is_sentence).count() * 2 >= rows.len()
}

/// What may be a separator that someone made up, such as `/////`.
fn most_frequent_run_of_signs(sample: &str) -> Option<&str> {
    let is_ordinary = |c: char| c.is_alphanumeric() || c.is_whitespace() || "\"'.,()?!¿¡".contains(c);
    let mut counts = HashMap::<&str, usize>::new();
    for run in sample.split(is_ordinary) {
        // Semicolons in a row are empty cells, and underscores are blanks to fill in.
        if CUSTOM_SEPARATOR_CHARS.contains(&run.chars().count()) && !run.contains([';', '_']) {
            *counts.entry(run).or_default() += 1;
        }
    }
    // The run itself breaks ties, so that the order of the map does not.
    let (run, _) = counts.into_iter().max_by_key(|&(run, count)| (count, run))?;
    Some(run)
}
