//! A class report as CSV, XLSX or PDF.

use std::path::Path;

use chrono::Datelike;
use rust_xlsxwriter::{ExcelDateTime, Format as Look, Workbook, XlsxError};

use super::tables::{Table, Tables, Value};
use super::{Class, Figures};
use crate::base::{Id, Lang, Message, Progress, msg, t, text};
use crate::print::{self, Paper, Printed};

/// Under the rows that a sheet can have.
const SHEET_ROWS: usize = 1_000_000;
const PRINTED_QUESTIONS: usize = 40;
const PRINTED_ACTIVITIES: usize = 8;
/// A result under this percentage is marked on paper.
const WEAK: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Xlsx,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Xlsx, Self::Pdf, Self::Csv];

    pub fn ending(self) -> &'static [&'static str] {
        match self {
            Self::Csv => &["csv"],
            Self::Xlsx => &["xlsx"],
            Self::Pdf => &["pdf"],
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|format| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(format.ending()[0])))
    }
}

/// The file, and what it could not hold.
pub fn write(
    class: &Class,
    pack: Option<&Id>,
    format: Format,
    paper: Paper,
    progress: &Progress,
) -> Result<(Vec<u8>, Vec<Message>), Message> {
    let tables = Tables { class, figures: &Figures::new(class, pack, None), pack };
    Ok(match format {
        Format::Csv => (csv(tables.results())?, Vec::new()),
        Format::Xlsx => (xlsx(tables).map_err(|_| msg!("workbook-unwritable"))?, Vec::new()),
        Format::Pdf => pdf(tables, paper, progress).map(|printed| (printed.pdf, printed.notes))?,
    })
}

impl Value {
    fn words(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Day(time) => super::day(*time),
            Self::Empty => String::new(),
        }
    }
}

/// Excel takes a file for UTF-8 only after a BOM, and splits it at its own language's separator.
fn csv(table: Table<'_>) -> Result<Vec<u8>, Message> {
    let cell = |value: Value| match value {
        Value::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
        other => other.words(),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if Lang::current() == Lang::Es { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        // A program that also splits at the other separator must not find a formula inside a name.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let headings = table.columns.into_iter().map(|(heading, _)| Value::Text(heading)).collect();
    for row in std::iter::once(headings).chain(table.rows) {
        writer.write_record(row.into_iter().map(cell)).map_err(std::io::Error::from)?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

fn xlsx(tables: Tables<'_>) -> Result<Vec<u8>, XlsxError> {
    let heading = Look::new().set_bold().set_text_wrap().set_background_color(0xFE_F3_C7);
    let [words, date] = ["@", if Lang::current() == Lang::Es { "dd/mm/yyyy" } else { "yyyy-mm-dd" }]
        .map(|code| Look::new().set_num_format(code));
    let heat = |percent: u32| {
        let [red, green, blue, _] = crate::ui::theme::heat(percent).to_array();
        Look::new().set_num_format("0%").set_background_color(u32::from_be_bytes([0, red, green, blue]))
    };
    let (mut book, heats) = (Workbook::new(), (0..=100).map(heat).collect::<Vec<_>>());
    for table in [tables.map(), tables.results(), tables.questions(), tables.mistakes(), tables.answers()] {
        let mut rows = table.rows.peekable();
        for part in 1.. {
            let name = if part == 1 { table.name.clone() } else { format!("{} {part}", table.name) };
            let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
            for (column, (title, width)) in (0..=u16::MAX).zip(&table.columns) {
                sheet.set_column_width(column, *width)?.write_string_with_format(0, column, title, &heading)?;
            }
            for (row, values) in (1..).zip(rows.by_ref().take(SHEET_ROWS)) {
                for (column, value) in (0..=u16::MAX).zip(values) {
                    match value {
                        Value::Text(own) if own.is_empty() => continue,
                        Value::Text(own) => {
                            sheet.write_string_with_format(row, column, text::excerpt(&own, 16_000), &words)?
                        }
                        Value::Count(count) => sheet.write_number(row, column, count as f64)?,
                        Value::Percent(percent) => sheet.write_number_with_format(
                            row,
                            column,
                            f64::from(percent) / 100.0,
                            &heats[percent as usize],
                        )?,
                        Value::Day(time) => {
                            let day = super::local(time);
                            let day = ExcelDateTime::from_ymd(day.year() as u16, day.month() as u8, day.day() as u8)?;
                            sheet.write_datetime_with_format(row, column, day, &date)?
                        }
                        Value::Empty => continue,
                    };
                }
            }
            if rows.peek().is_none() {
                break;
            }
        }
    }
    book.save_to_buffer()
}

fn pdf(tables: Tables<'_>, paper: Paper, progress: &Progress) -> Result<Printed, Message> {
    let Tables { class, figures, .. } = tables;
    let pair = |results: Option<[u32; 2]>| results.map(|[first, best]| (format!("{first}% → {best}%"), best < WEAK));
    let mut printed = Vec::new();
    let places: Vec<_> = (0..figures.columns.len()).collect();
    let by_pack = places.chunk_by(|a, b| figures.columns[*a].pack == figures.columns[*b].pack);
    for own in by_pack.flat_map(|pack| pack.chunks(PRINTED_ACTIVITIES)) {
        let rows = class.students.iter().zip(&figures.cells).map(|(student, cells)| {
            let cell = |column: &usize| {
                let other = |finished| (t!(if finished > 0 { "class-done" } else { "class-unfinished" }), false);
                cells
                    .get(column)
                    .map(|cell| pair(cell.results).unwrap_or_else(|| other(cell.finished)))
                    .unwrap_or_default()
            };
            std::iter::once((student.label.clone(), false)).chain(own.iter().map(cell)).collect()
        });
        let means = own.iter().map(|column| pair(figures.means[*column]).unwrap_or_default());
        let headings = own.iter().map(|column| (text::excerpt(&figures.columns[*column].title, 100), 1.0));
        printed.push(print::table::Table {
            title: text::excerpt(&figures.columns[own[0]].pack_title, 100),
            note: t!("class-map-printed", limit = WEAK),
            columns: std::iter::once((t!("column-student"), 1.8)).chain(headings).collect(),
            rows: rows.chain([std::iter::once((t!("class-mean"), false)).chain(means).collect()]).collect(),
        });
    }
    let shown = figures.items.len().min(PRINTED_QUESTIONS);
    let questions = t!("class-hardest-printed", shown = shown, total = figures.items.len());
    let mut others = vec![(tables.questions(), questions, shown), (tables.mistakes(), String::new(), usize::MAX)];
    others.extend(printed.is_empty().then(|| (tables.results(), String::new(), usize::MAX)));
    for (table, note, most) in others {
        let cells = |row: Vec<Value>| row.iter().map(|value| (text::excerpt(&value.words(), 1000), false)).collect();
        let rows: Vec<_> = table.rows.take(most).map(cells).collect();
        let columns = table.columns.into_iter().map(|(heading, width)| (heading, width.into())).collect();
        printed.extend((!rows.is_empty()).then_some(print::table::Table { title: table.name, note, columns, rows }));
    }
    print::table::pdf(&t!("class-report"), &printed, paper, progress)
}
