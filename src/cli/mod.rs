//! The command line. `docs/format.md` is its contract.

mod packs;
mod reports;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::{self, Launch};
use crate::base::Lang;
use crate::import::table::KeyStyle;
use crate::pack::export::Layout;
use crate::pack::schema;
use crate::print::{Options, Paper};
use crate::report::export::Format;
use crate::store::DataDir;

/// Learning games that teachers make and students play, without internet or accounts.
#[derive(Parser)]
#[command(name = "ludoteca", version, subcommand_precedence_over_arg = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Packs to add to the library and show
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where progress, the library and drafts are kept
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language for this run
    #[arg(long, global = true)]
    lang: Option<Lang>,
    /// Makes shuffles repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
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
        /// A .ludo or a .json; without it, the JSON is printed
        #[arg(short, long, value_name = "OUT", value_parser = output)]
        output: Option<(PathBuf, Layout)>,
        /// Puts the media of a .json in a media folder beside it
        #[arg(long, requires = "output")]
        media_folder: bool,
        /// What a right answer such as "2" means, when its column does not settle it
        #[arg(long, value_name = "STYLE")]
        key: Option<KeyStyle>,
    },
    /// Prints the JSON Schema of the pack format
    Schema,
    /// Writes a pack's worksheets and answer key as a PDF
    Print {
        file: PathBuf,
        #[arg(short, long, value_name = "OUT.pdf", value_parser = pdf)]
        output: PathBuf,
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: Paper,
        /// Prints only the activity with this number, from 1
        #[arg(long, value_name = "N")]
        activity: Option<std::num::NonZeroUsize>,
        /// Leaves out version B
        #[arg(long)]
        one_version: bool,
        /// Leaves out the answer key
        #[arg(long)]
        no_key: bool,
    },
    /// Writes a class report from result files, or from folders of them
    Report {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// A .csv, a .xlsx or a .pdf
        #[arg(short, long, value_name = "OUT", value_parser = report)]
        output: (PathBuf, Format),
        #[arg(long, default_value = "a4", ignore_case = true)]
        paper: Paper,
    },
}

fn pdf(text: &str) -> Result<PathBuf, &'static str> {
    (Format::of_path(text.as_ref()) == Some(Format::Pdf)).then(|| text.into()).ok_or("it must end in .pdf")
}

fn report(text: &str) -> Result<(PathBuf, Format), &'static str> {
    Format::of_path(text.as_ref()).map(|format| (text.into(), format)).ok_or("it must end in .csv, .xlsx or .pdf")
}

fn output(text: &str) -> Result<(PathBuf, Layout), &'static str> {
    Layout::of_path(text.as_ref()).map(|layout| (text.into(), layout)).ok_or("it must end in .ludo or .json")
}

pub fn run() -> ExitCode {
    // The program has no console of its own, so that none opens behind its window. It uses its terminal's, if any.
    #[cfg(windows)]
    // SAFETY: the call takes no pointer, and failing leaves the process as it was.
    unsafe {
        windows_sys::Win32::System::Console::AttachConsole(windows_sys::Win32::System::Console::ATTACH_PARENT_PROCESS);
    }
    let arguments = Arguments::parse();
    arguments.lang.unwrap_or_default().make_current();
    let seed = arguments.seed.unwrap_or_else(rand::random);
    let window = |edit: bool, files: Vec<PathBuf>| {
        let data = DataDir::locate(arguments.data_dir.clone(), std::env::current_exe().ok().as_deref());
        let launch = Launch { data, lang: arguments.lang, seed, edit, files };
        app::window::run(launch).map_err(|message| complain(&message)).is_ok()
    };
    let done = match arguments.command {
        None => window(false, arguments.files),
        Some(_) if !arguments.files.is_empty() => {
            let mut command = <Arguments as clap::CommandFactory>::command();
            command.error(clap::error::ErrorKind::ArgumentConflict, "files go after the command").exit()
        }
        Some(Command::Edit { file }) => window(true, file.into_iter().collect()),
        Some(Command::Check { files }) => files.iter().filter(|file| !packs::check(file)).count() == 0,
        Some(Command::Import { file, output, media_folder, key }) => {
            let beside = |(path, layout)| {
                (path, if media_folder && layout == Layout::Json { Layout::JsonAndFolder } else { layout })
            };
            packs::import(&file, output.map(beside), key)
        }
        Some(Command::Print { file, output, paper, activity, one_version, no_key }) => {
            let only = activity.map(|number| number.get() - 1);
            packs::worksheets(&file, &output, Options { paper, two_versions: !one_version, key: !no_key, only, seed })
        }
        Some(Command::Report { files, output: (output, format), paper }) => {
            reports::write(&files, &output, format, paper)
        }
        Some(Command::Schema) => print(format!("{:#}\n", schema::schema()).as_bytes()),
    };
    if done { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether it was written. A reader that has had enough, like `head`, is no failure.
fn print(bytes: &[u8]) -> bool {
    let mut out = std::io::stdout().lock();
    let failure = out
        .write_all(bytes)
        .and_then(|()| out.flush())
        .err()
        .filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe);
    failure.map(|error| complain(&crate::base::Message::from(error).to_string())).is_none()
}

fn complain(line: &str) {
    writeln!(std::io::stderr(), "{line}").ok();
}
