//! Excel workbooks since 2007.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::mem;
use std::path::Path;

use calamine::{Color, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::NumberFormat;

use super::cell_format::{self, CellFormatter};
use super::sheet::{self, Sheet, workbook_damaged};
use super::{layout, xlsx_scripts};
use crate::base::{Message, files, jobs, limits, msg};
use crate::import::emphasis::{self, Emphasis};
use crate::pack::archive::Archive;
use crate::pack::container::MediaContainer;

/// `archive` is the file at `path`, already open.
pub fn read_sheets(path: &Path, archive: &mut Archive) -> Result<Vec<Sheet>, Message> {
    check_unpacked_size(archive)?;
    let mut sheets = match xlsx_scripts::rewrite(path, archive)? {
        Some(copy) => jobs::catch_panic(|| read_workbook(Cursor::new(copy)))?,
        None => jobs::catch_panic(|| read_workbook(BufReader::new(File::open(path)?)))?,
    };
    if archive.names_and_sizes().any(|(name, _)| name.starts_with("xl/media/")) {
        // The templates of quiz programs carry their logos.
        for sheet in sheets.iter_mut().filter(|sheet| !layout::is_template(sheet)) {
            sheet.note(msg!("changed-cell-pictures"));
        }
    }
    Ok(sheets)
}

fn read_workbook(file: impl Read + Seek) -> Result<Vec<Sheet>, Message> {
    let mut workbook = Xlsx::new(file).map_err(workbook_damaged)?;
    let formatter = CellFormatter::new(workbook.has_1904_epoch());
    let mut listed_sheets = workbook.sheets_metadata().to_vec();
    listed_sheets.retain(|listed| listed.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    for listed in listed_sheets {
        let mut sheet = read_sheet(&mut workbook, &listed.name, &formatter)?;
        sheet.is_hidden = listed.visible != SheetVisible::Visible;
        sheets.push(sheet);
        sheet::check_limits(&sheets)?;
    }
    Ok(sheets)
}

/// calamine unpacks the zip by itself and without limits, so each part is first held to the size that it declares.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), Message> {
    let mut part_names = Vec::new();
    let mut declared_bytes = 0;
    for (name, size) in archive.names_and_sizes() {
        // Pictures are never unpacked.
        if !name.starts_with("xl/media/") {
            part_names.push(name.to_owned());
            declared_bytes += size;
        }
    }
    if declared_bytes > limits::IMPORTED_BYTES {
        return Err(files::too_large(limits::IMPORTED_BYTES));
    }
    for name in part_names {
        if let Some(part) = archive.find(&[&name])? {
            part.read(|reader| io::copy(reader, &mut io::sink()))?;
        }
    }
    Ok(())
}

/// Reads cell by cell, so that a few cells far apart take no more memory than they hold.
fn read_sheet(workbook: &mut Xlsx<impl Read + Seek>, name: &str, formatter: &CellFormatter) -> Result<Sheet, Message> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(workbook_damaged)?;
    let formats: Vec<_> = reader.styles().iter().map(format_of).collect();
    let style_emphases: Vec<_> = reader.styles().iter().map(emphasis_of).collect();
    let mut sheet = Sheet::named(name);
    let mut current_row = 0;
    let mut cells = Vec::new();
    let mut emphases = Vec::new();
    while let Some((cell, style_id)) = reader.next_cell_with_style_id().map_err(workbook_damaged)? {
        let (row, column) = cell.get_position();
        if row != current_row {
            sheet.add_emphasized_row(current_row as usize + 1, mem::take(&mut cells), mem::take(&mut emphases))?;
            current_row = row;
        }
        let format = formats.get(style_id).and_then(Option::as_ref);
        let text = formatter.text_of(cell.get_value().clone().into(), format);
        if !text.is_empty() {
            set_cell(&mut cells, column as usize, text);
            set_cell(&mut emphases, column as usize, style_emphases.get(style_id).copied().unwrap_or_default());
        }
    }
    sheet.add_emphasized_row(current_row as usize + 1, cells, emphases)?;
    Ok(sheet)
}

fn format_of(style: &Style) -> Option<NumberFormat> {
    let format = style.number_format.as_ref()?;
    cell_format::number_format(format.format_id, Some(&format.format_code))
}

fn emphasis_of(style: &Style) -> Emphasis {
    let rgb = |color: Color| [color.red, color.green, color.blue];
    let font = style.font.clone().unwrap_or_default();
    let fill = style.fill.as_ref().filter(|fill| fill.is_visible());
    Emphasis {
        is_bold: font.is_bold(),
        is_italic: font.is_italic(),
        is_underlined: font.has_underline(),
        color: font.color.map(rgb).and_then(emphasis::as_ink),
        background: fill.and_then(|fill| fill.get_color()).map(rgb).and_then(emphasis::as_background),
    }
}

fn set_cell<T: Clone + Default>(cells: &mut Vec<T>, column: usize, value: T) {
    // One column past the limit is enough for the sheet to refuse the row.
    let column = column.min(limits::TABLE_COLUMNS);
    if cells.len() <= column {
        cells.resize(column + 1, T::default());
    }
    cells[column] = value;
}
