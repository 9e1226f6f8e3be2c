//! A list as the text that a spreadsheet takes from the clipboard: a line for each item, with tabs between its cells.

use super::cell::Cell;
use super::columns::{self, Column};
use crate::base::text;
use crate::model::RecordList;

/// A right option is marked with a star, as the importer reads it.
pub fn of_list(list: &dyn RecordList) -> String {
    let entry_count = list.items().map(|item| columns::entry_columns_needed(item) - 1).max().unwrap_or(0);
    let mut columns: Vec<Column> = columns::of_list(list, None, entry_count);
    columns.retain(|column| !column.holds_only_pictures(list.default_item().as_ref()));

    let cell_text = |cell: Cell<'_>| match cell.tick {
        Some(true) => format!("*{}", cell.text),
        _ => cell.text.into_owned(),
    };
    let lines = list
        .items()
        .map(|item| line(columns.iter().map(|column| Cell::of(item, *column).map(cell_text).unwrap_or_default())));
    lines.collect()
}

pub fn line(cells: impl IntoIterator<Item = String>) -> String {
    let on_one_line = |cell: String| text::escape_spreadsheet_formula(cell.replace(['\t', '\r', '\n'], " "));
    // A spreadsheet would take a quote at the start of a cell for the beginning of a quoted one.
    let quoted = |cell: String| if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
    let cells: Vec<_> = cells.into_iter().map(on_one_line).map(quoted).collect();
    format!("{}\n", cells.join("\t").trim_end_matches('\t'))
}
