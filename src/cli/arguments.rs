//! The commands and their options. The doc comments on them are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};

use crate::base::Lang;
use crate::export::OtherFormat;
use crate::export::web::WebFormat;
use crate::import::KeyStyle;
use crate::pack::export::PackLayout;
use crate::print::PaperSize;
use crate::report::export::ReportFormat;
use crate::report::marking::{CountedRound, MarkScale};

/// Learning games that teachers make and students play, without internet or accounts.
#[derive(Parser)]
#[command(name = "ludoteca", version, subcommand_precedence_over_arg = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Packs to add to the library and show
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Where progress, the library and drafts are kept
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language for this run
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
    /// Makes shuffles repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Opens the editor
    Edit { file: Option<PathBuf> },
    /// Prints each pack's problems
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Reads a pack, or another program's questions, and writes a pack
    Import {
        file: PathBuf,
        /// More files or folders to import, each file to a pack of its own
        #[arg(value_name = "MORE", requires = "output_dir")]
        more: Vec<PathBuf>,
        /// Writes a .ludo in this folder for each file, also of those inside a folder
        #[arg(long, value_name = "DIR", conflicts_with = "output")]
        output_dir: Option<PathBuf>,
        /// A .ludo or a .json; without it, the JSON is printed
        #[arg(short, long, value_name = "OUT", value_parser = parse_pack_output)]
        output: Option<PackOutput>,
        /// Puts the media of a .json in a media folder beside it
        #[arg(long, requires = "output")]
        media_folder: bool,
        /// What a right answer such as "2" means, when its column does not settle it
        #[arg(long, value_name = "STYLE")]
        key: Option<KeyStyle>,
        /// Settles another doubt about the file; the message that raises it gives the choices
        #[arg(long, value_name = "TOPIC=READING", value_parser = parse_assumption)]
        assume: Vec<(String, String)>,
    },
    /// Writes a pack as a page that plays it, or its questions and pairs for another program
    Export {
        file: PathBuf,
        /// A .html, a .zip for an LMS or a web server, a .gift for Moodle's question bank, or a .xlsx
        #[arg(short, long, value_name = "OUT", value_parser = parse_export_output)]
        output: ExportOutput,
        /// Shrinks the pictures of a .html or a .zip to the size of a phone
        #[arg(long)]
        small_pictures: bool,
    },
    /// Prints the JSON Schema of the pack format
    Schema,
    /// Writes a pack's worksheets and answer key as a PDF
    Print {
        file: PathBuf,
        #[arg(short, long, value_name = "OUT.pdf", value_parser = parse_pdf_output)]
        output: PathBuf,
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: PaperSize,
        /// Prints only the activities with these numbers, from 1, as in 2 or 1,3,4
        #[arg(long, value_name = "N", value_delimiter = ',')]
        activity: Vec<NonZeroUsize>,
        /// Leaves out version B
        #[arg(long)]
        one_version: bool,
        /// Leaves out the answer key
        #[arg(long)]
        no_key: bool,
        /// Has activities follow one another, with short questions in two columns
        #[arg(long)]
        compact: bool,
        /// Prints all of version A and then all of B, as --compact does
        #[arg(long)]
        by_version: bool,
        /// Prints everything larger
        #[arg(long)]
        large_type: bool,
        /// Prints pictures in shades of grey
        #[arg(long)]
        grey: bool,
        /// The school's name, for the top of each sheet
        #[arg(long, value_name = "TEXT")]
        heading: Option<String>,
    },
    /// Writes a class report from result files, or from folders of them
    Report {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// A .csv, a .xlsx or a .pdf
        #[arg(short, long, value_name = "OUT", value_parser = parse_report_output)]
        output: ReportOutput,
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: PaperSize,
        /// Writes a row for each student, with a mark on this scale for each pack, as in 0-10
        #[arg(long, value_name = "LOW-HIGH")]
        marks: Option<MarkScale>,
        /// The finished round of each activity that a mark comes from
        #[arg(long, default_value = "first", ignore_case = true)]
        round: CountedRound,
        /// A pack that was played, for its order, its categories and its due date
        #[arg(long, value_name = "PACK")]
        pack: Vec<PathBuf>,
        /// Writes a .pdf with a page for each student
        #[arg(long)]
        per_student: bool,
    },
}

/// Where a pack is written, and in which layout.
#[derive(Clone)]
pub struct PackOutput {
    pub path: PathBuf,
    pub layout: PackLayout,
}

/// Where an export is written, and in which format.
#[derive(Clone)]
pub struct ExportOutput {
    pub path: PathBuf,
    pub format: ExportFormat,
}

#[derive(Clone, Copy)]
pub enum ExportFormat {
    Web(WebFormat),
    Other(OtherFormat),
}

/// Where a report is written, and in which format.
#[derive(Clone)]
pub struct ReportOutput {
    pub path: PathBuf,
    pub format: ReportFormat,
}

fn parse_pack_output(path: &str) -> Result<PackOutput, &'static str> {
    let layout = PackLayout::of_path(Path::new(path)).ok_or("it must end in .ludo or .json")?;
    Ok(PackOutput { path: path.into(), layout })
}

fn parse_export_output(path: &str) -> Result<ExportOutput, &'static str> {
    let web = WebFormat::of_path(Path::new(path)).map(ExportFormat::Web);
    let other = OtherFormat::of_path(Path::new(path)).map(ExportFormat::Other);
    let format = web.or(other).ok_or("it must end in .html, .zip, .gift or .xlsx")?;
    Ok(ExportOutput { path: path.into(), format })
}

fn parse_assumption(text: &str) -> Result<(String, String), &'static str> {
    let (topic, reading) = text.split_once('=').ok_or("it must be TOPIC=READING")?;
    Ok((topic.trim().to_lowercase(), reading.trim().to_lowercase()))
}

fn parse_report_output(path: &str) -> Result<ReportOutput, &'static str> {
    let format = ReportFormat::of_path(Path::new(path)).ok_or("it must end in .csv, .xlsx or .pdf")?;
    Ok(ReportOutput { path: path.into(), format })
}

fn parse_pdf_output(path: &str) -> Result<PathBuf, &'static str> {
    match ReportFormat::of_path(Path::new(path)) {
        Some(ReportFormat::Pdf) => Ok(path.into()),
        _ => Err("it must end in .pdf"),
    }
}
