//! A class report as CSV, XLSX or PDF.

mod csv;
mod pdf;
mod tables;
mod xlsx;

use std::path::Path;

use super::{Class, Figures};
use crate::base::{Id, Message, Progress, msg};
use crate::print::PaperSize;
use tables::ReportTables;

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

/// The report on one pack, or on all. Returns the bytes of the file, and notes about what it could not hold.
pub fn write(
    class: &Class,
    only_pack: Option<&Id>,
    format: ReportFormat,
    paper: PaperSize,
    progress: &Progress,
) -> Result<(Vec<u8>, Vec<Message>), Message> {
    let figures = Figures::new(class, only_pack, None);
    let tables = ReportTables { class, figures: &figures, only_pack };
    match format {
        ReportFormat::Csv => {
            let bytes = csv::write(tables.results())?;
            Ok((bytes, Vec::new()))
        }
        ReportFormat::Xlsx => {
            let bytes = xlsx::write(tables).map_err(|_| msg!("workbook-unwritable"))?;
            Ok((bytes, Vec::new()))
        }
        ReportFormat::Pdf => {
            let printed = pdf::write(tables, paper, progress)?;
            Ok((printed.bytes, printed.notes))
        }
    }
}
