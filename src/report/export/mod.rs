//! A class report as CSV, XLSX or PDF.

mod csv;
mod marks;
mod pdf;
mod student_pages;
mod tables;
mod xlsx;

use std::path::Path;

use super::marking::Marking;
use super::{Class, Figures};
use crate::base::{Id, Message, Progress, msg};
use crate::print::PaperSize;
pub use tables::ReportTables;
use tables::{ReportTable, Unscored};

/// A type of file that a class report can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    /// Only the table of results.
    Csv,
    /// A sheet for each table, down to every single answer.
    Xlsx,
    /// A summary to print.
    Pdf,
}

impl ReportFormat {
    /// The formats in the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Xlsx, Self::Pdf, Self::Csv];

    /// The format's one extension, as the list that a file dialog takes.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Csv => &["csv"],
            Self::Xlsx => &["xlsx"],
            Self::Pdf => &["pdf"],
        }
    }

    /// The format that the extension of `path` stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extensions()[0]))
    }
}

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportContent {
    Everything(ReportFormat),
    Marks(ReportFormat),
    /// A PDF with a page for the student at this index, or for each one.
    StudentPages(Option<usize>),
}

impl ReportContent {
    pub fn format(self) -> ReportFormat {
        match self {
            Self::Everything(format) | Self::Marks(format) => format,
            Self::StudentPages(_) => ReportFormat::Pdf,
        }
    }
}

pub struct ReportRequest {
    pub content: ReportContent,
    pub only_pack: Option<Id>,
    pub marking: Marking,
    pub paper: PaperSize,
    /// The school's name.
    pub heading: String,
}

impl ReportRequest {
    /// A report on every pack, with nothing set by the school.
    pub fn of(content: ReportContent) -> Self {
        Self {
            content,
            only_pack: None,
            marking: Marking::default(),
            paper: PaperSize::default(),
            heading: String::new(),
        }
    }
}

/// Returns the bytes of the file, and notes about what it could not hold.
pub fn write(class: &Class, request: &ReportRequest, progress: &Progress) -> Result<(Vec<u8>, Vec<Message>), Message> {
    let only_pack = request.only_pack.as_ref();
    let figures = Figures::new(class, only_pack, None);
    let tables = ReportTables { class, figures: &figures, only_pack };
    let workbook = |sheets| xlsx::write(sheets).map_err(|_| msg!("workbook-unwritable"));
    let printed = match request.content {
        ReportContent::Everything(ReportFormat::Csv) => {
            return Ok((csv::write(tables.results(Unscored::Blank))?, Vec::new()));
        }
        ReportContent::Marks(ReportFormat::Csv) => return Ok((csv::write(tables.marks(request.marking))?, Vec::new())),
        ReportContent::Everything(ReportFormat::Xlsx) => {
            return Ok((workbook(all_sheets(tables, request.marking))?, Vec::new()));
        }
        ReportContent::Marks(ReportFormat::Xlsx) => {
            return Ok((workbook(vec![tables.marks(request.marking), tables::method(request.marking)])?, Vec::new()));
        }
        ReportContent::Everything(ReportFormat::Pdf) => pdf::write(tables, request.paper, progress)?,
        ReportContent::Marks(ReportFormat::Pdf) => pdf::write_marks(tables, request, progress)?,
        ReportContent::StudentPages(only_student) => {
            student_pages::write(class, &figures, only_student, request, progress)?
        }
    };
    Ok((printed.bytes, printed.notes))
}

fn all_sheets(tables: ReportTables<'_>, marking: Marking) -> Vec<ReportTable<'_>> {
    let mut sheets = vec![
        tables.heat_map(),
        tables.results(Unscored::InWords),
        tables.missed_items(),
        tables.mistakes(),
        tables.answers(),
        tables.difficulties(),
    ];
    if !tables.figures.categories.is_empty() {
        sheets.push(tables.categories());
    }
    sheets.extend([tables.marks(marking), tables::method(marking)]);
    sheets
}
