//! Writes a report as an Excel workbook, with a sheet for each table.

use chrono::Datelike;
use rust_xlsxwriter::{ColNum, ExcelDateTime, Format, RowNum, Workbook, Worksheet, XlsxError};

use super::tables::{CellValue, ReportTable, TableColumn};
use crate::base::{Lang, text};
use crate::formula;
use crate::report::dates;
use crate::ui::theme;

/// This is a little under the 1,048,576 rows that a sheet can have.
const MAX_ROWS_PER_SHEET: usize = 1_000_000;
/// A cell holds 32,767 UTF-16 units, and one character may take two of them.
const MAX_CELL_CHARS: usize = 16_000;
const HEADING_BACKGROUND: u32 = 0xFE_F3_C7;

pub fn write(tables: Vec<ReportTable<'_>>) -> Result<Vec<u8>, XlsxError> {
    let formats = CellFormats::new();
    let mut workbook = Workbook::new();
    for table in tables {
        add_table(&mut workbook, table, &formats)?;
    }
    workbook.save_to_buffer()
}

struct CellFormats {
    heading: Format,
    text: Format,
    date: Format,
    /// A format for each percentage from 0 to 100, with the colour that it has in the class view.
    percentages: Vec<Format>,
}

impl CellFormats {
    fn new() -> Self {
        let date_pattern = match Lang::current() {
            Lang::Es => "dd/mm/yyyy",
            Lang::En => "yyyy-mm-dd",
        };
        Self {
            heading: Format::new().set_bold().set_text_wrap().set_background_color(HEADING_BACKGROUND),
            // "@" makes Excel keep the cell as text, even if it is edited and looks like a formula.
            text: Format::new().set_num_format("@"),
            date: Format::new().set_num_format(date_pattern),
            percentages: (0..=100).map(percentage_format).collect(),
        }
    }
}

fn percentage_format(percent: u32) -> Format {
    let [red, green, blue, _alpha] = theme::score_color(percent).to_array();
    let background = u32::from_be_bytes([0, red, green, blue]);
    Format::new().set_num_format("0%").set_background_color(background)
}

/// Adds a sheet for the table, and further numbered ones if its rows do not fit in one.
fn add_table(workbook: &mut Workbook, table: ReportTable<'_>, formats: &CellFormats) -> Result<(), XlsxError> {
    let mut rows = table.rows.peekable();
    for sheet_number in 1.. {
        let name = if sheet_number == 1 { table.name.clone() } else { format!("{} {sheet_number}", table.name) };
        let sheet = workbook.add_worksheet().set_name(name)?;
        write_headings(sheet, &table.columns, formats)?;
        let rows_of_sheet = rows.by_ref().take(MAX_ROWS_PER_SHEET);
        for (row, values) in (1..).zip(rows_of_sheet) {
            for (column, value) in (0..=ColNum::MAX).zip(values) {
                write_cell(sheet, row, column, value, formats)?;
            }
        }
        if rows.peek().is_none() {
            break;
        }
    }
    Ok(())
}

fn write_headings(sheet: &mut Worksheet, columns: &[TableColumn], formats: &CellFormats) -> Result<(), XlsxError> {
    // The headings and the first column stay in view while the rest scrolls.
    sheet.set_freeze_panes(1, 1)?;
    for (index, column) in (0..=ColNum::MAX).zip(columns) {
        sheet.set_column_width(index, column.width)?;
        sheet.write_string_with_format(0, index, &column.heading, &formats.heading)?;
    }
    Ok(())
}

fn write_cell(
    sheet: &mut Worksheet,
    row: RowNum,
    column: ColNum,
    value: CellValue,
    formats: &CellFormats,
) -> Result<(), XlsxError> {
    match value {
        CellValue::Empty => {}
        CellValue::Text(text) if text.is_empty() => {}
        CellValue::Text(text) => {
            let text = formula::plain_text(&text);
            sheet.write_string_with_format(row, column, text::excerpt(&text, MAX_CELL_CHARS), &formats.text)?;
        }
        CellValue::Count(count) => {
            sheet.write_number(row, column, count as f64)?;
        }
        CellValue::Mark(mark, marking) => {
            let pattern = if marking.scale.decimals() == 0 { "0" } else { "0.0" };
            sheet.write_number_with_format(row, column, mark, &Format::new().set_num_format(pattern))?;
        }
        CellValue::Percent(percent) => {
            let fraction = f64::from(percent) / 100.0;
            sheet.write_number_with_format(row, column, fraction, &formats.percentages[percent as usize])?;
        }
        CellValue::Date(millis) => {
            let time = dates::local_time(millis);
            let date = ExcelDateTime::from_ymd(time.year() as u16, time.month() as u8, time.day() as u8)?;
            sheet.write_datetime_with_format(row, column, date, &formats.date)?;
        }
    }
    Ok(())
}
