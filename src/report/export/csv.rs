//! Writes one table of a report as a CSV file that Excel opens correctly.

use std::io;

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::tables::{CellValue, ReportTable};
use crate::base::Lang;
use crate::base::text::escape_spreadsheet_formula;
use crate::formula;

/// Excel takes a file for UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn write(table: ReportTable<'_>) -> io::Result<Vec<u8>> {
    // Excel splits a line at the separator of its own language.
    let delimiter = match Lang::current() {
        Lang::Es => b';',
        Lang::En => b',',
    };
    let writer = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        // A program that also splits at the other separator must not find a formula inside a name.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    write_rows(writer, table)
}

/// What a spreadsheet takes from the clipboard.
pub fn write_with_tabs(table: ReportTable<'_>) -> io::Result<Vec<u8>> {
    write_rows(WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new()), table)
}

fn write_rows(mut writer: Writer<Vec<u8>>, table: ReportTable<'_>) -> io::Result<Vec<u8>> {
    writer.write_record(table.columns.into_iter().map(|column| escape_spreadsheet_formula(column.heading)))?;
    for row in table.rows {
        writer.write_record(row.into_iter().map(cell_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn cell_text(value: CellValue) -> String {
    match value {
        CellValue::Text(text) => escape_spreadsheet_formula(formula::plain_text(&text).into_owned()),
        other => other.to_text(),
    }
}
