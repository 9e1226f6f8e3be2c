//! Spreadsheet files, whose cells must read as the spreadsheet shows them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::support::{import_file, item_lines, note_keys, refusal_of, zip_of};

const SHOWN_PAIRS: [&str; 5] = ["entero ↔ 3", "suma ↔ 0.3", "parte ↔ 25%", "fecha ↔ 12/10/1992", "precio ↔ 2.50"];

/// The ids of Excel's built-in formats, and the first one that a workbook can define.
const GENERAL_FORMAT: u8 = 0;
const PERCENT_FORMAT: u8 = 9;
const DATE_FORMAT: u8 = 14;
const FIRST_CUSTOM_FORMAT: u8 = 164;

#[test]
fn a_workbook_offers_every_sheet_and_its_cells_read_as_shown() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Cifras").unwrap();
    sheet.write_column(2, 1, ["entero", "suma", "parte", "fecha", "precio"]).unwrap();
    sheet.write_column(2, 2, [3.0, 0.1 + 0.2]).unwrap();
    sheet.write_with_format(4, 2, 0.25, &Format::new().set_num_format_index(PERCENT_FORMAT)).unwrap();
    let date = ExcelDateTime::from_ymd(1992, 10, 12).unwrap();
    sheet.write_with_format(5, 2, date, &Format::new().set_num_format_index(DATE_FORMAT)).unwrap();
    sheet.write_with_format(6, 2, 2.5, &Format::new().set_num_format("0.00")).unwrap();
    workbook.add_worksheet().write(0, 0, "Instrucciones").unwrap();
    workbook.add_worksheet().write_row(0, 0, ["sol", "sun"]).unwrap();

    let imported = import_file(workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(item_lines(&imported), [&SHOWN_PAIRS[..], &["sol ↔ sun"]].concat());
    assert_eq!(imported.sheets.len(), 3);
    assert_eq!(imported.activities[0].bank.title, "Cifras");
    assert_eq!(note_keys(&imported), ["changed-sheet-skipped"]);
}

/// The types of record in an Excel 97 workbook.
#[derive(Clone, Copy)]
enum XlsRecord {
    Begin = 0x809,
    End = 0x0A,
    Format = 0x41E,
    Style = 0xE0,
    Sheet = 0x85,
    Text = 0x204,
    Number = 0x203,
}

impl XlsRecord {
    /// The whole record, with these parts as its data.
    fn with(self, parts: &[&[u8]]) -> Vec<u8> {
        let data = parts.concat();
        [&(self as u16).to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
    }
}

/// The formats of the workbook's styles, in order.
const XLS_STYLES: [u8; 4] = [GENERAL_FORMAT, PERCENT_FORMAT, DATE_FORMAT, FIRST_CUSTOM_FORMAT];

/// The records before the only sheet, whose own start at `sheet_offset`.
fn xls_globals(sheet_offset: u32) -> Vec<u8> {
    const GLOBALS_PART: u8 = 5;
    let mut stream = XlsRecord::Begin.with(&[&[0, 6, GLOBALS_PART], &[0; 13]]);
    stream.extend(XlsRecord::Format.with(&[&[FIRST_CUSTOM_FORMAT, 0, 4, 0, 0], b"0.00"]));
    for format in XLS_STYLES {
        stream.extend(XlsRecord::Style.with(&[&[0, 0, format], &[0; 17]]));
    }
    stream.extend(XlsRecord::Sheet.with(&[&sheet_offset.to_le_bytes(), &[0, 0, 1, 0], b"A"]));
    stream.extend(XlsRecord::End.with(&[]));
    stream
}

/// A row with a name in its first column and a number in its second.
fn xls_row(row: u8, name: &str, number: f64, format: u8) -> Vec<u8> {
    let style = XLS_STYLES.iter().position(|style_format| *style_format == format).unwrap() as u8;
    let name_cell = XlsRecord::Text.with(&[&[row, 0, 0, 0, 0, 0, name.len() as u8, 0, 0], name.as_bytes()]);
    let number_cell = XlsRecord::Number.with(&[&[row, 0, 1, 0, style, 0], &number.to_le_bytes()]);
    [name_cell, number_cell].concat()
}

#[test]
fn an_old_excel_file_reads_as_shown() {
    const SHEET_PART: u8 = 16;
    let sheet_offset = xls_globals(0).len() as u32;
    let records = [
        xls_globals(sheet_offset),
        XlsRecord::Begin.with(&[&[0, 6, SHEET_PART], &[0; 13]]),
        xls_row(0, "entero", 3.0, GENERAL_FORMAT),
        xls_row(1, "suma", 0.1 + 0.2, GENERAL_FORMAT),
        xls_row(2, "parte", 0.25, PERCENT_FORMAT),
        xls_row(3, "fecha", 33_889.0, DATE_FORMAT),
        xls_row(4, "precio", 2.5, FIRST_CUSTOM_FORMAT),
        XlsRecord::End.with(&[]),
    ];
    let mut stream = records.concat();
    // The container stores a stream of under 4096 bytes in another way, which Excel's never are.
    stream.resize(5000, 0);
    let mut container = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    container.create_stream("/Workbook").unwrap().write_all(&stream).unwrap();

    let imported = import_file(container.into_inner().into_inner()).unwrap();
    assert_eq!(item_lines(&imported), SHOWN_PAIRS);
}

/// An OpenDocument sheet with one row that is there `repeats` times, and a million empty ones.
fn ods_file(repeats: u32) -> Vec<u8> {
    let content = format!(
        r#"<d xmlns="o"><spreadsheet><table name="A"><table-row number-rows-repeated="{repeats}"><table-cell><p>un<s/>cuarto</p><annotation><p>nota</p></annotation></table-cell>
            <table-cell value="0.25"><p>25 %</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
            <table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="16000"/></table-row></table></spreadsheet></d>"#
    );
    zip_of(&[("content.xml", content.as_bytes())])
}

#[test]
fn an_open_document_sheet_reads_as_shown_and_its_repeats_are_bounded() {
    assert_eq!(item_lines(&import_file(ods_file(2)).unwrap()), ["un cuarto ↔ 25 %"; 2]);
    assert_eq!(refusal_of(ods_file(u32::MAX)), "limit-items");
}
