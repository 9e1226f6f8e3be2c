//! Rows of cells as text, and the limits on how many there may be.

use std::slice;

use unicode_normalization::UnicodeNormalization;

use crate::base::{ErrorKind, Message, files, limits, msg};
use crate::import::emphasis::Emphasis;

/// Rows past the limit of items that titles and headers may take.
const SPARE_ROWS: usize = 100;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// A row that has something, without the empty cells at its end.
#[derive(Clone, Default)]
pub struct SheetRow {
    /// As the spreadsheet or the text editor numbers it.
    pub number: usize,
    pub cells: Vec<String>,
    /// How each cell stands out. It is empty when none does.
    pub emphases: Vec<Emphasis>,
    /// How many cells it was written with, counting the empty ones at its end.
    pub written_width: usize,
    /// Whether a space came after one of its separators, as it does after a comma in a sentence.
    pub has_spaced_separator: bool,
}

/// A sheet of a workbook, a table of a document, or a text divided into cells. It holds no empty row.
#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<SheetRow>,
    pub is_hidden: bool,
    /// What divided the cells, when they came from a text.
    pub separator: Option<String>,
    /// What the teacher must be told if the sheet is imported.
    pub notes: Vec<Message>,
    cell_count: usize,
    byte_count: u64,
}

impl SheetRow {
    /// The cell's text, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn emphasis(&self, column: usize) -> Emphasis {
        self.emphases.get(column).copied().unwrap_or_default()
    }

    pub fn set_cell(&mut self, column: usize, text: String) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text;
        self.written_width = self.written_width.max(self.cells.len());
    }

    /// Whether more than one cell is filled. A row with only one is usually a title or a note.
    pub fn has_several_values(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
    }
}

impl Sheet {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn separated_by(separator: &str) -> Self {
        Self { separator: Some(separator.to_owned()), ..Self::default() }
    }

    pub fn note(&mut self, message: Message) {
        if !self.notes.contains(&message) {
            self.notes.push(message);
        }
    }

    /// How many columns its widest row has.
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Tidies the cells and adds them, unless they are all empty. Fails once the sheet is past a limit.
    pub fn add_row(&mut self, number: usize, cells: Vec<String>) -> Result<(), Message> {
        self.add_emphasized_row(number, cells, Vec::new())
    }

    /// Like [`Self::add_row`], for a format whose cells can stand out.
    pub fn add_emphasized_row(
        &mut self,
        number: usize,
        mut cells: Vec<String>,
        mut emphases: Vec<Emphasis>,
    ) -> Result<(), Message> {
        let written_width = cells.len();
        let has_spaced_separator = cells.iter().skip(1).any(|cell| cell.starts_with(' '));
        if emphases.iter().all(|emphasis| *emphasis == Emphasis::default()) {
            emphases = Vec::new();
        }
        for cell in &mut cells {
            tidy_cell(cell);
        }
        let width = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        cells.truncate(width);
        if width > limits::TABLE_COLUMNS {
            return Err(too_many_columns());
        }
        self.cell_count += width;
        self.byte_count += cells.iter().map(|cell| cell.len() as u64).sum::<u64>();
        if width > 0 {
            self.rows.push(SheetRow { number, cells, emphases, written_width, has_spaced_separator });
        }
        check_limits(slice::from_ref(self))
    }
}

fn tidy_cell(cell: &mut String) {
    // Most cells need nothing, and skipping them saves several copies of each.
    let is_tidy = cell.is_ascii() && !cell.contains(['\r', '\t']) && cell.trim().len() == cell.len();
    if is_tidy {
        return;
    }
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == ZERO_WIDTH_SPACE);
    *cell = trimmed.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ").nfc().collect();
}

pub fn too_many_columns() -> Message {
    msg!("limit-columns", limit = limits::TABLE_COLUMNS).with_kind(ErrorKind::OverLimit)
}

pub fn too_many_cells() -> Message {
    msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit)
}

/// The limits hold for all of a workbook's sheets together.
pub fn check_limits(sheets: &[Sheet]) -> Result<(), Message> {
    if sheets.len() > limits::ACTIVITIES {
        return Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit));
    }
    let row_count: usize = sheets.iter().map(|sheet| sheet.rows.len()).sum();
    if row_count > limits::ITEMS + SPARE_ROWS {
        return Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit));
    }
    let cell_count: usize = sheets.iter().map(|sheet| sheet.cell_count).sum();
    if cell_count > limits::JSON_VALUES {
        return Err(too_many_cells());
    }
    let byte_count: u64 = sheets.iter().map(|sheet| sheet.byte_count).sum();
    if byte_count > limits::JSON_BYTES {
        return Err(files::too_large(limits::JSON_BYTES));
    }
    Ok(())
}

/// Stands in for a spreadsheet library's error, whose details would not help a teacher.
pub fn workbook_damaged<E>(_error: E) -> Message {
    msg!("workbook-damaged")
}
