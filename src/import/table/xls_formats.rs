//! The number formats of an Excel 97-2003 workbook, which calamine does not give.
//!
//! The workbook is a stream of records. Each has a 16-bit type, a 16-bit length and that many bytes of data.

use std::collections::HashMap;
use std::io::Cursor;

use ssfmt::NumberFormat;

use super::cell_format;
use super::sheet::{too_many_cells, workbook_damaged};
use crate::base::{Message, files, limits, msg};
use crate::import::unread_formats::UnreadFormat;

const RECORD_HEADER_BYTES: usize = 4;
const FONT_RECORD: u16 = 0x0031;
/// Where a font says whether it is raised or lowered.
const FONT_SCRIPT_OFFSET: usize = 8;
const FORMAT_RECORD: u16 = 0x041E;
const STYLE_RECORD: u16 = 0x00E0;
const SHEET_RECORD: u16 = 0x0085;
/// Several numbers side by side in one row.
const NUMBER_RUN_RECORD: u16 = 0x00BD;
const DIMENSIONS_RECORD: u16 = 0x0200;
/// Formula, number, packed number, shared text, text and flag: each starts with a row, a column and a style.
const CELL_RECORDS: [u16; 6] = [0x0006, 0x0203, 0x027E, 0x00FD, 0x0204, 0x0205];

/// Where a cell is, with every index from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellAddress {
    pub sheet: usize,
    pub row: usize,
    pub column: usize,
}

/// The number format of every cell of a workbook.
#[derive(Default)]
pub struct XlsFormats {
    format_by_style: Vec<Option<NumberFormat>>,
    style_by_cell: HashMap<CellAddress, usize>,
    /// Whether some font is a superscript or a subscript, which calamine reads as ordinary text.
    pub has_scripts: bool,
}

impl XlsFormats {
    /// Also refuses sheets so sparse that laying them out would take too much memory.
    pub fn read(file: &[u8]) -> Result<Self, Message> {
        let stream = workbook_stream(file)?;
        let mut scanner = RecordScanner::default();
        let mut offset = 0;
        while let Some(data) = record_data(&stream, offset) {
            scanner.read_record(offset, read_u16(&stream, offset), data)?;
            offset += RECORD_HEADER_BYTES + data.len();
        }
        let spanned_cells: usize = scanner.extents.values().map(|extent| extent.rows * extent.columns).sum();
        if spanned_cells > limits::JSON_VALUES {
            return Err(too_many_cells());
        }
        Ok(scanner.formats)
    }

    pub fn of_cell(&self, cell: CellAddress) -> Option<&NumberFormat> {
        let style = *self.style_by_cell.get(&cell)?;
        self.format_by_style.get(style)?.as_ref()
    }
}

/// How far a sheet's cells reach from its corner.
#[derive(Default)]
struct SheetExtent {
    rows: usize,
    columns: usize,
}

#[derive(Default)]
struct RecordScanner {
    formats: XlsFormats,
    /// The workbook's own format codes, by their id.
    format_codes: HashMap<u16, String>,
    /// The index of each sheet, by where its records start in the stream.
    sheet_by_offset: HashMap<usize, usize>,
    current_sheet: usize,
    /// By the sheet's index.
    extents: HashMap<usize, SheetExtent>,
}

impl RecordScanner {
    fn read_record(&mut self, offset: usize, record_type: u16, data: &[u8]) -> Result<(), Message> {
        if let Some(&sheet) = self.sheet_by_offset.get(&offset) {
            self.current_sheet = sheet;
        }
        match record_type {
            SHEET_RECORD => {
                let sheet_offset = read_index(data, 0) | (read_index(data, 2) << 16);
                let sheet = self.sheet_by_offset.len();
                self.sheet_by_offset.insert(sheet_offset, sheet);
            }
            FONT_RECORD => self.formats.has_scripts |= read_u16(data, FONT_SCRIPT_OFFSET) != 0,
            FORMAT_RECORD => {
                self.format_codes.insert(read_u16(data, 0), format_code(data));
            }
            STYLE_RECORD => {
                let format_id = read_u16(data, 2);
                let code = self.format_codes.get(&format_id).map(String::as_str);
                self.formats.format_by_style.push(cell_format::number_format(Some(format_id.into()), code));
            }
            DIMENSIONS_RECORD if declares_impossible_rows(data) => return Err(msg!("workbook-damaged")),
            NUMBER_RUN_RECORD => self.read_number_run(data),
            _ if CELL_RECORDS.contains(&record_type) => {
                let cell = self.address_in(data);
                self.formats.style_by_cell.insert(cell, read_index(data, 4));
                self.extend_sheet_to(cell);
            }
            _ => {}
        }
        Ok(())
    }

    /// The data is a row and a first column, then a style and a value for each number, then a last column.
    fn read_number_run(&mut self, data: &[u8]) {
        const POSITION_BYTES: usize = 6;
        const BYTES_PER_NUMBER: usize = 6;
        let first = self.address_in(data);
        let count = data.len().saturating_sub(POSITION_BYTES) / BYTES_PER_NUMBER;
        for index in 0..count {
            let style = read_index(data, 4 + BYTES_PER_NUMBER * index);
            self.formats.style_by_cell.insert(CellAddress { column: first.column + index, ..first }, style);
        }
        self.extend_sheet_to(CellAddress { column: first.column + count, ..first });
    }

    /// The cell whose row and column start a record's data.
    fn address_in(&self, data: &[u8]) -> CellAddress {
        CellAddress { sheet: self.current_sheet, row: read_index(data, 0), column: read_index(data, 2) }
    }

    fn extend_sheet_to(&mut self, cell: CellAddress) {
        let extent = self.extents.entry(cell.sheet).or_default();
        extent.rows = extent.rows.max(cell.row + 1);
        extent.columns = extent.columns.max(cell.column + 1);
    }
}

fn workbook_stream(file: &[u8]) -> Result<Vec<u8>, Message> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(workbook_damaged)?;
    // Word and PowerPoint use the same container, with streams of other names.
    let Some(name) = ["/Workbook", "/Book"].into_iter().find(|name| container.is_stream(name)) else {
        let format = if container.is_stream("/WordDocument") {
            UnreadFormat::OldWord
        } else if container.is_stream("/PowerPoint Document") {
            UnreadFormat::Slides
        } else if container.is_stream("/EncryptedPackage") {
            UnreadFormat::Encrypted
        } else {
            return Err(msg!("import-unknown"));
        };
        return Err(format.refusal());
    };
    let stream = files::read_limited(&mut container.open_stream(name)?, limits::JSON_BYTES)?;
    Ok(stream)
}

/// The data of the record at `offset`. `None` at the end of the stream.
fn record_data(stream: &[u8], offset: usize) -> Option<&[u8]> {
    let start = offset + RECORD_HEADER_BYTES;
    let length = read_index(stream, offset + 2);
    stream.get(start..start + length)
}

/// A sheet has at most 65,536 rows, so the upper half of its 32-bit row count is at most 1.
fn declares_impossible_rows(dimensions: &[u8]) -> bool {
    const EXCEL_97_BYTES: usize = 14;
    dimensions.len() == EXCEL_97_BYTES && read_u16(dimensions, 6) > 1
}

/// The text of a format record. It follows an id, a length and a flag that says whether it is UTF-16 or Latin-1.
fn format_code(data: &[u8]) -> String {
    let [_, _, _, _, flags, text @ ..] = data else { return String::new() };
    let is_utf16 = flags & 1 == 1;
    if is_utf16 {
        let units: Vec<_> = text.chunks(2).map(|unit| read_u16(unit, 0)).collect();
        String::from_utf16_lossy(&units)
    } else {
        text.iter().copied().map(char::from).collect()
    }
}

/// The little-endian number at `offset`, or 0 past the end.
fn read_u16(bytes: &[u8], offset: usize) -> u16 {
    match bytes.get(offset..offset + 2) {
        Some(&[low, high]) => u16::from_le_bytes([low, high]),
        _ => 0,
    }
}

fn read_index(bytes: &[u8], offset: usize) -> usize {
    read_u16(bytes, offset).into()
}
