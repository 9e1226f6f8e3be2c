//! A sheet that is used like a page: each question in a row, and its lettered options in the rows under it.

use super::header;
use super::sheet::{Sheet, SheetRow};
use crate::import::emphasis::Emphasis;
use crate::import::prose::{self, LineBuilder, ProseLine};

/// The sheet as lines of typed questions, if it has no header and most of its rows read as such.
pub fn as_lines(sheet: &Sheet) -> Option<Vec<ProseLine>> {
    // A text has been tried as typed questions already.
    if sheet.separator.is_some() || header::has_header(sheet) {
        return None;
    }
    let mut lines = Vec::new();
    let mut previous_number = 0;
    for row in &sheet.rows {
        if row.number > previous_number + 1 {
            lines.push(LineBuilder::new(row.number - 1).finish());
        }
        lines.extend(lines_of(row));
        previous_number = row.number;
    }
    let questions = prose::count_questions(&lines);
    // A question with its options takes up to this many rows. Fewer questions than that allows came by chance.
    const MAX_ROWS_PER_QUESTION: usize = 10;
    let is_outline = questions.total > 0 && questions.total * MAX_ROWS_PER_QUESTION >= sheet.rows.len();
    is_outline.then_some(lines)
}

fn lines_of(row: &SheetRow) -> Vec<ProseLine> {
    let mut lines = Vec::new();
    let mut builder = LineBuilder::new(row.number);
    for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        builder.push_text("\t", Emphasis::default());
        for (index, text) in cell.split('\n').enumerate() {
            if index > 0 {
                lines.push(builder.finish());
                builder = LineBuilder::new(row.number);
            }
            builder.push_text(text, row.emphasis(column));
        }
    }
    lines.push(builder.finish());
    lines
}
