//! Spreadsheets, with each cell as the spreadsheet shows it.

use std::fs::File;
use std::io::{self, BufReader, Cursor};
use std::path::Path;

use calamine::{Data, Reader, SheetVisible, Xls, Xlsx};
use roxmltree::Node;
use ssfmt::{DateSystem, FormatOptions, Locale, NumberFormat};

use super::{Sheet, within_limits, xls};
use crate::base::{Lang, Message, files, jobs, limits, msg, t};
use crate::import::xml::{self, Find};
use crate::pack::archive::Archive;
use crate::pack::container::Container;

/// A number format's code, unless it is General. Excel leaves these two to the computer's region.
pub fn code(id: Option<u32>, own: Option<&str>) -> Option<NumberFormat> {
    let code = match id {
        Some(14) => "dd/mm/yyyy",
        Some(22) => "dd/mm/yyyy h:mm",
        _ => own.filter(|code| !code.is_empty()).or_else(|| ssfmt::format_code_from_id(id?))?,
    };
    NumberFormat::parse(code)
        .ok()
        .filter(|_| !["general", "@"].contains(&code.to_ascii_lowercase().as_str()) && code.len() < 256)
}

fn options(is_1904: bool) -> FormatOptions {
    let spanish = Locale {
        month_names_full: [
            "enero",
            "febrero",
            "marzo",
            "abril",
            "mayo",
            "junio",
            "julio",
            "agosto",
            "septiembre",
            "octubre",
            "noviembre",
            "diciembre",
        ],
        month_names_short: ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"],
        day_names_full: ["domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"],
        day_names_short: ["dom", "lun", "mar", "mié", "jue", "vie", "sáb"],
        ..Locale::en_us()
    };
    let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    FormatOptions { date_system, locale: if Lang::current() == Lang::Es { spanish } else { Locale::en_us() } }
}

fn shown(data: Data, format: Option<&NumberFormat>, options: &FormatOptions) -> String {
    let number = match data {
        Data::Int(number) => number as f64,
        Data::Float(number) => number,
        Data::DateTime(time) => time.as_f64(),
        Data::Bool(truth) => return t!(if truth { "answer-true" } else { "answer-false" }),
        Data::String(text) => return text,
        other => return other.to_string(),
    };
    // A spreadsheet keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
    let general = || format!("{number:.14e}").parse().unwrap_or(number).to_string();
    format.and_then(|format| format.try_format(number, options).ok()).unwrap_or_else(general)
}

fn damaged<T>(_: T) -> Message {
    msg!("workbook-damaged")
}

pub fn xlsx(path: &Path, archive: &mut Archive) -> Result<Vec<Sheet>, Message> {
    let parts: Vec<_> = archive
        .names()
        .filter(|(name, _)| !name.starts_with("xl/media/"))
        .map(|(name, size)| (name.to_owned(), size))
        .collect();
    if parts.iter().map(|(_, size)| size).sum::<u64>() > limits::IMPORTED_BYTES {
        return Err(files::too_large(limits::IMPORTED_BYTES));
    }
    // calamine unpacks by itself, so each part is first held to the size that it declares.
    for (name, _) in parts {
        archive.find(&[&name])?.map(|part| part.read(|reader| io::copy(reader, &mut io::sink()))).transpose()?;
    }
    jobs::contain(|| {
        let mut book = Xlsx::new(BufReader::new(File::open(path)?)).map_err(damaged)?;
        let (options, mut sheets) = (options(book.has_1904_epoch()), Vec::new());
        for listed in
            book.sheets_metadata().to_vec().into_iter().filter(|own| own.typ == calamine::SheetType::WorkSheet)
        {
            let mut sheet = Sheet { is_hidden: listed.visible != SheetVisible::Visible, ..Sheet::named(&listed.name) };
            let mut reader = book.worksheet_cells_reader(&listed.name).map_err(damaged)?;
            let format = |style: &calamine::Style| {
                style.number_format.as_ref().and_then(|own| code(own.format_id, Some(&own.format_code)))
            };
            let (formats, mut row): (Vec<_>, (u32, Vec<String>)) =
                (reader.styles().iter().map(format).collect(), Default::default());
            while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
                let (number, column) = (cell.get_position().0, cell.get_position().1 as usize);
                let text =
                    shown(cell.get_value().clone().into(), formats.get(style).and_then(Option::as_ref), &options);
                if number != row.0 {
                    let (done, cells) = std::mem::replace(&mut row, (number, Vec::new()));
                    sheet.add_row(done as usize + 1, cells)?;
                }
                if !text.is_empty() {
                    row.1.resize(row.1.len().max(column.min(limits::COLUMNS) + 1), String::new());
                    row.1[column.min(limits::COLUMNS)] = text;
                }
            }
            sheet.add_row(row.0 as usize + 1, row.1)?;
            sheets.push(sheet);
            within_limits(&sheets)?;
        }
        Ok(sheets)
    })
}

pub fn xls(bytes: &[u8]) -> Result<Vec<Sheet>, Message> {
    jobs::contain(|| {
        let formats = xls::Formats::read(bytes)?;
        let mut book = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
        let (options, mut sheets) = (options(book.has_1904_epoch()), Vec::new());
        for (index, listed) in book.sheets_metadata().to_vec().into_iter().enumerate() {
            let mut sheet = Sheet { is_hidden: listed.visible != SheetVisible::Visible, ..Sheet::named(&listed.name) };
            let range = book.worksheet_range(&listed.name).map_err(damaged)?;
            let (top, left) = range.start().map_or((0, 0), |(top, left)| (top as usize, left as usize));
            for (row, cells) in (top..).zip(range.rows()) {
                let cells = (left..)
                    .zip(cells)
                    .map(|(column, data)| shown(data.clone(), formats.at(index, row, column), &options));
                sheet.add_row(row + 1, std::iter::repeat_n(String::new(), left).chain(cells).collect())?;
            }
            sheets.push(sheet);
            within_limits(&sheets)?;
        }
        Ok(sheets)
    })
}

/// An OpenDocument cell holds the text that was shown, which calamine does not give.
pub fn ods(source: &str) -> Result<Vec<Sheet>, Message> {
    let document = xml::parse(source)?;
    let book = document.root().below("spreadsheet").next().ok_or(msg!("import-unknown"))?;
    let repeats = |node: Node<'_, '_>, name| node.value(name).parse::<usize>().unwrap_or(1);
    let mut sheets = Vec::new();
    for table in book.all("table") {
        let (mut sheet, mut number) = (Sheet::named(table.value("name")), 0_usize);
        for row in table.below("table-row") {
            let mut cells = Vec::new();
            for cell in row.children().filter(|cell| cell.tag_name().name().ends_with("table-cell")) {
                let lines: Vec<String> =
                    cell.all("p").map(|line| line.descendants().map(ods_piece).collect()).collect();
                let text = if lines.is_empty() { cell.value("value").to_owned() } else { lines.join("\n") };
                let room = (limits::COLUMNS + usize::from(!text.is_empty())).saturating_sub(cells.len());
                let count = repeats(cell, "number-columns-repeated").min(room);
                if (text.len() * count) as u64 > limits::JSON_BYTES / 64 {
                    return Err(files::too_large(limits::JSON_BYTES));
                }
                cells.extend(std::iter::repeat_n(text, count));
            }
            let count = repeats(row, "number-rows-repeated");
            for copy in
                1..=if cells.iter().all(|cell| cell.trim().is_empty()) { 0 } else { count.min(2 * limits::ITEMS) }
            {
                sheet.add_row(number.saturating_add(copy), cells.clone())?;
            }
            number = number.saturating_add(count);
        }
        sheets.push(sheet);
        within_limits(&sheets)?;
    }
    Ok(sheets)
}

fn ods_piece<'a>(node: Node<'a, '_>) -> &'a str {
    match node.tag_name().name() {
        "s" | "tab" => " ",
        "line-break" => "\n",
        _ => node.text().filter(|_| node.is_text()).unwrap_or_default(),
    }
}
