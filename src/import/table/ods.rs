//! OpenDocument spreadsheets. Their cells hold the text that was shown, which calamine does not give.

use std::iter;

use roxmltree::{Document, Node};

use super::ods_styles::OdsStyles;
use super::sheet::{self, Sheet};
use crate::base::{Message, files, limits, msg};
use crate::import::emphasis::Emphasis;
use crate::import::unread_formats::UnreadFormat;
use crate::import::xml::NodeExt;

/// How much text one repeated cell may grow into.
const MAX_REPEATED_CELL_BYTES: u64 = limits::JSON_BYTES / 64;
/// More copies of a row than this would add nothing, since the sheet is past its limit long before.
const MAX_ROW_COPIES: usize = 2 * limits::ITEMS;

/// `content` is the XML of `content.xml`, or of a whole flat file.
pub fn read_sheets(document: &Document<'_>) -> Result<Vec<Sheet>, Message> {
    let Some(workbook) = document.root().descendants_named("spreadsheet").next() else {
        let body = document.root().descendants_named("body").next().and_then(|body| body.first_element_child());
        return Err(match body.map(NodeExt::local_name) {
            Some("presentation") => UnreadFormat::Slides.refusal(),
            _ => msg!("import-unknown"),
        });
    };
    let styles = OdsStyles::of(document.root());
    let mut sheets = Vec::new();
    for table in workbook.children_named("table") {
        sheets.push(read_sheet(table, &styles)?);
        sheet::check_limits(&sheets)?;
    }
    Ok(sheets)
}

fn read_sheet(table: Node<'_, '_>, styles: &OdsStyles<'_, '_>) -> Result<Sheet, Message> {
    let mut sheet = Sheet::named(table.attr("name"));
    if table.descendants_named("frame").next().is_some() {
        sheet.note(msg!("changed-cell-pictures"));
    }
    let mut rows_above = 0_usize;
    for row in table.descendants_named("table-row") {
        let (cells, emphases): (Vec<_>, Vec<_>) = read_cells(row, styles)?.into_iter().unzip();
        let repeats = repeat_count(row, "number-rows-repeated");
        // A sheet usually ends with one empty row that is repeated a million times.
        let is_empty = cells.iter().all(|cell| cell.trim().is_empty());
        if !is_empty {
            for copy in 1..=repeats.min(MAX_ROW_COPIES) {
                sheet.add_emphasized_row(rows_above.saturating_add(copy), cells.clone(), emphases.clone())?;
            }
        }
        rows_above = rows_above.saturating_add(repeats);
    }
    Ok(sheet)
}

fn read_cells(row: Node<'_, '_>, styles: &OdsStyles<'_, '_>) -> Result<Vec<(String, Emphasis)>, Message> {
    let mut cells = Vec::new();
    // A cell that a merged one hides is a `covered-table-cell`, and still takes its column.
    for cell in row.children().filter(|child| child.local_name().ends_with("table-cell")) {
        let text = cell_text(cell, styles);
        // Empty cells stop at the limit. One with text goes just past it, so that the sheet refuses the row.
        let max_width = if text.is_empty() { limits::TABLE_COLUMNS } else { limits::TABLE_COLUMNS + 1 };
        let room = max_width.saturating_sub(cells.len());
        let copies = repeat_count(cell, "number-columns-repeated").min(room);
        if (text.len() * copies) as u64 > MAX_REPEATED_CELL_BYTES {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        cells.extend(iter::repeat_n((text, styles.emphasis_of(cell)), copies));
    }
    Ok(cells)
}

fn repeat_count(element: Node<'_, '_>, attribute: &str) -> usize {
    element.attr(attribute).parse().unwrap_or(1)
}

/// The cell's paragraphs or, if it has none, its bare value.
fn cell_text(cell: Node<'_, '_>, styles: &OdsStyles<'_, '_>) -> String {
    let lines: Vec<_> = cell.children_named("p").map(|paragraph| paragraph_text(paragraph, styles)).collect();
    if lines.is_empty() { cell.attr("value").to_owned() } else { lines.join("\n") }
}

fn paragraph_text(paragraph: Node<'_, '_>, styles: &OdsStyles<'_, '_>) -> String {
    let mut text = String::new();
    for node in paragraph.descendants() {
        match node.local_name() {
            "s" | "tab" => text.push(' '),
            "line-break" => text.push('\n'),
            _ if node.is_text() => {
                let run = node.text().unwrap_or_default();
                match node.parent().and_then(|span| styles.script_of(span)) {
                    Some(script) => text += &script.apply(run),
                    None => text += run,
                }
            }
            _ => {}
        }
    }
    text
}
