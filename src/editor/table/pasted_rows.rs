//! Adds the rows that were copied from a spreadsheet to a list, cell by cell from the left.
//!
//! Questions do not come this way. Their rows go through the importer, which works out which answer is right.

use super::cell::{Cell, CellInput};
use super::columns::{self, Column, MAX_ENTRY_COLUMNS};
use crate::base::{Message, limits, msg, text};
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::{self, record_at};
use crate::editor::document::{Rows, Selection};
use crate::model::{Change, Edit, walk};
use crate::pack::Pack;

const MAX_ROWS: usize = 10_000;

pub struct PastedRows {
    pub pack: Pack,
    pub rows: Rows,
    /// The texts of the cells that no column could take.
    pub left_out: Vec<String>,
}

/// Whether a paste is more than the text of one cell.
pub fn has_several_cells(pasted: &str) -> bool {
    pasted.trim().contains(['\t', '\n'])
}

/// The rows go after the open item, or in its place if it is blank.
pub fn add(pack: &Pack, selection: Selection, pasted: &str) -> Result<PastedRows, Message> {
    let items = selection.item_list(pack).ok_or(msg!("paste-unsuitable"))?;
    let content = paths::activity_index(&items.path).map(|index| pack.activities[index].content.record());
    let all_columns = columns::of_list(items.list, content, MAX_ENTRY_COLUMNS);
    let rows = without_headings(split_cells(pasted)?, &items, &all_columns);

    let mut pack = pack.clone();
    let mut start = selection.item.map_or(items.list.count(), |item| item + 1);
    let mut count = items.list.count() + rows.len();
    if start > 0 && walk::is_blank(items.list.item(start - 1)) && !rows.is_empty() {
        start -= 1;
        count -= 1;
        Edit { path: items.item_path(start), change: Change::Delete }.apply(&mut pack);
    }
    if count > items.field.max_items() {
        return Err(msg!("paste-no-room", max = items.field.max_items()));
    }

    let mut left_out = Vec::new();
    for (index, texts) in (start..).zip(&rows) {
        let item_path = items.item_path(index);
        Edit { path: item_path.clone(), change: Change::Insert }.apply(&mut pack);
        let mut columns = all_columns.iter();
        for text in texts {
            let Some(item) = record_at(&pack, &item_path) else { break };
            let cell =
                columns.find_map(|column| Cell::of(item, *column).filter(|cell| cell.input() == CellInput::Typing));
            if text.is_empty() {
                continue;
            }
            let edits = cell.map(|cell| cell.edits_for_text(&item_path, text)).unwrap_or_default();
            if edits.is_empty() {
                left_out.push(text.clone());
            }
            for edit in edits {
                edit.apply(&mut pack);
            }
        }
    }
    Ok(PastedRows { pack, rows: Rows::new(&items.path, start..start + rows.len()), left_out })
}

fn split_cells(pasted: &str) -> Result<Vec<Vec<String>>, Message> {
    // Plain lines may begin with a quote that never closes, which would swallow the lines after it.
    let has_quoted_cells = pasted.contains('\t') && pasted.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(b'\t').has_headers(false).flexible(true).quoting(has_quoted_cells).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in builder.from_reader(pasted.as_bytes()).records() {
        let cells: Vec<String> = record.map_err(std::io::Error::from)?.iter().map(str::to_owned).collect();
        if rows.len() >= MAX_ROWS || cells.iter().any(|cell| limits::is_text_too_long(cell)) {
            return Err(msg!("paste-too-large", rows = MAX_ROWS, chars = limits::TEXT_CHARS));
        }
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(cells);
        }
    }
    Ok(rows)
}

fn without_headings(mut rows: Vec<Vec<String>>, items: &ItemList<'_>, columns: &[Column]) -> Vec<Vec<String>> {
    let item = items.list.default_item();
    let headings: Vec<_> = columns.iter().map(|column| text::fold(&column.heading(item.as_ref()))).collect();
    let is_heading = |cell: &String| headings.contains(&text::fold(cell));
    if rows.first().is_some_and(|first| first.len() > 1 && first.iter().all(is_heading)) {
        rows.remove(0);
    }
    rows
}
