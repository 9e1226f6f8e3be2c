//! Excel 97-2003 workbooks.

use std::io::Cursor;

use calamine::{Reader, SheetVisible, Xls};

use super::cell_format::CellFormatter;
use super::sheet::{self, Sheet, workbook_damaged};
use super::xls_formats::{CellAddress, XlsFormats};
use crate::base::{Message, jobs, msg};

pub fn read_sheets(file: &[u8]) -> Result<Vec<Sheet>, Message> {
    jobs::catch_panic(|| read_workbook(file))
}

fn read_workbook(file: &[u8]) -> Result<Vec<Sheet>, Message> {
    // This comes first, because it refuses what calamine would run out of memory on.
    let formats = XlsFormats::read(file)?;
    let mut workbook = Xls::new(Cursor::new(file)).map_err(workbook_damaged)?;
    let formatter = CellFormatter::new(workbook.has_1904_epoch());
    let listed_sheets = workbook.sheets_metadata().to_vec();
    let mut sheets = Vec::new();
    for (sheet_index, listed) in listed_sheets.iter().enumerate() {
        let mut sheet = Sheet::named(&listed.name);
        sheet.is_hidden = listed.visible != SheetVisible::Visible;
        if formats.has_scripts {
            sheet.note(msg!("changed-xls-scripts"));
        }
        let used_range = workbook.worksheet_range(&listed.name).map_err(workbook_damaged)?;
        let (first_row, first_column) = used_range.start().unwrap_or_default();
        for (row, values) in (first_row as usize..).zip(used_range.rows()) {
            let mut cells = vec![String::new(); first_column as usize];
            for (column, value) in (first_column as usize..).zip(values) {
                let format = formats.of_cell(CellAddress { sheet: sheet_index, row, column });
                cells.push(formatter.text_of(value.clone(), format));
            }
            sheet.add_row(row + 1, cells)?;
        }
        sheets.push(sheet);
        sheet::check_limits(&sheets)?;
    }
    Ok(sheets)
}
