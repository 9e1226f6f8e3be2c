//! Questions and pairs in rows and columns, wherever the cells came from.

mod columns;
pub mod keys;
mod rows;
pub mod separated;
pub mod workbook;
mod xls;

use unicode_normalization::UnicodeNormalization;

use super::ImportOptions;
use super::builder::ImportBuilder;
use crate::base::{ErrorKind, Message, files, limits, msg};
pub use columns::Role;
pub use keys::KeyStyle;

/// Rows past the limit of items that titles and headers may take.
const SPARE_ROWS: usize = 100;
/// How many rows an overview shows.
const SHOWN: usize = 4;

pub struct Row {
    /// As the spreadsheet or the text editor numbers it.
    pub number: usize,
    pub cells: Vec<String>,
}

/// It holds no empty row.
#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
    pub is_hidden: bool,
    /// What divided the cells, when they came from a text.
    pub separator: Option<String>,
    /// How many cells it has, and how many bytes.
    size: (usize, u64),
}

#[derive(Clone, Default, PartialEq)]
pub struct SheetChoices {
    pub is_wanted: Option<bool>,
    pub has_header: Option<bool>,
    pub roles: Option<Vec<Role>>,
}

/// How a sheet was read, for the teacher to correct.
pub struct Overview {
    pub name: String,
    pub is_wanted: bool,
    pub has_header: bool,
    pub roles: Vec<Role>,
    /// Its first rows, from the header on.
    pub rows: Vec<Vec<String>>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn add_row(&mut self, number: usize, mut cells: Vec<String>) -> Result<(), Message> {
        let is_padding = |c: char| c.is_whitespace() || c == '\u{200b}';
        for cell in cells
            .iter_mut()
            .filter(|cell| !cell.is_ascii() || cell.contains(['\r', '\t']) || cell.trim().len() < cell.len())
        {
            *cell = cell
                .trim_matches(is_padding)
                .replace("\r\n", "\n")
                .replace('\r', "\n")
                .replace('\t', " ")
                .nfc()
                .collect();
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        self.size = (self.size.0 + cells.len(), self.size.1 + cells.iter().map(|cell| cell.len() as u64).sum::<u64>());
        if cells.len() > limits::COLUMNS {
            return Err(msg!("limit-columns", limit = limits::COLUMNS).with_kind(ErrorKind::OverLimit));
        }
        self.rows.extend((!cells.is_empty()).then_some(Row { number, cells }));
        within_limits(std::slice::from_ref(self))
    }
}

/// The limits hold for all of a workbook's sheets together.
fn within_limits(sheets: &[Sheet]) -> Result<(), Message> {
    let total = |measure: fn(&Sheet) -> u64| sheets.iter().map(measure).sum::<u64>();
    match () {
        () if sheets.len() > limits::ACTIVITIES => {
            Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit))
        }
        () if total(|sheet| sheet.rows.len() as u64) > (limits::ITEMS + SPARE_ROWS) as u64 => {
            Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit))
        }
        () if total(|sheet| sheet.size.0 as u64) > limits::JSON_VALUES as u64 => {
            Err(msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit))
        }
        () if total(|sheet| sheet.size.1) > limits::JSON_BYTES => Err(files::too_large(limits::JSON_BYTES)),
        () => Ok(()),
    }
}

pub fn read(mut sheets: Vec<Sheet>, choices: &ImportOptions, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-table";
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let own = |index| choices.sheets.get(&index).cloned().unwrap_or_default();
    let layouts: Vec<_> =
        sheets.iter().enumerate().map(|(index, sheet)| columns::Layout::of(sheet, &own(index))).collect();
    let has_named = layouts.iter().any(|layout| layout.header.is_some());
    for (index, (sheet, layout)) in sheets.iter().zip(layouts).enumerate() {
        // Beside a sheet with a header, one of loose cells is instructions or notes.
        let is_likely = sheets.len() == 1
            || !sheet.is_hidden
                && (layout.header.is_some() || layout.roles.len() > 1 && (!has_named || sheet.rows.len() > 3));
        let is_wanted = own(index).is_wanted.unwrap_or(is_likely);
        let rows = sheet.rows[layout.header.unwrap_or(layout.start)..]
            .iter()
            .take(SHOWN)
            .map(|row| row.cells.clone())
            .collect();
        let (name, has_header, roles) = (sheet.name.clone(), layout.header.is_some(), layout.roles.clone());
        reaper.harvest.tables.push(Overview { name, is_wanted, has_header, roles, rows });
        if is_wanted {
            let name = if sheets.len() > 1 { sheet.name.as_str() } else { "" };
            reaper.begin(name, "");
            rows::read(sheet, name, &layout, choices.keys, reaper)?;
        } else {
            reaper.remark(msg!("changed-sheet-skipped", name = &sheet.name, count = sheet.rows.len()));
        }
    }
    Ok(())
}
