//! The command line. `docs/format.md` is its contract.

mod arguments;
mod foreign_files;
mod output;
mod packs;
mod reports;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::app::{self, LaunchOptions};
use crate::import::ImportOptions;
use crate::pack::export::PackLayout;
use crate::pack::schema;
use crate::print::PrintOptions;
use crate::report::export::{ReportContent, ReportFormat, ReportRequest};
use crate::report::marking::Marking;
use crate::store::DataDir;
use arguments::{Arguments, Command};
use output::{CommandResult, Failed};

pub fn run() -> ExitCode {
    #[cfg(windows)]
    attach_to_terminal();
    let arguments = Arguments::parse();
    arguments.lang.unwrap_or_default().make_current();
    if arguments.command.is_some() && !arguments.files.is_empty() {
        Arguments::command().error(ErrorKind::ArgumentConflict, "files go after the command").exit();
    }
    match run_command(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failed) => ExitCode::FAILURE,
    }
}

/// The program has no console of its own, so that none opens behind its window. It uses its terminal's, if any.
#[cfg(windows)]
fn attach_to_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    // SAFETY: the call takes no pointer, and failing leaves the process as it was.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

fn run_command(arguments: Arguments) -> CommandResult {
    let Arguments { command, files, data_dir, lang, seed } = arguments;
    let seed = seed.unwrap_or_else(rand::random);
    let Some(command) = command else {
        return open_window(LaunchOptions {
            data_dir: locate_data_dir(data_dir),
            lang,
            seed,
            opens_editor: false,
            files,
        });
    };
    match command {
        Command::Edit { file } => {
            let files = Vec::from_iter(file);
            open_window(LaunchOptions { data_dir: locate_data_dir(data_dir), lang, seed, opens_editor: true, files })
        }
        Command::Check { files } => packs::check_all(&files),
        Command::Import { file, more, output_dir, mut output, media_folder, key, assume } => {
            if media_folder
                && let Some(output) = &mut output
                && output.layout == PackLayout::Json
            {
                output.layout = PackLayout::JsonAndFolder;
            }
            let options =
                ImportOptions { key_style: key, assumptions: assume.into_iter().collect(), ..ImportOptions::default() };
            match output_dir {
                Some(folder) => packs::import_all(&[vec![file], more].concat(), &folder, &options),
                None => packs::import(&file, output.as_ref(), &options),
            }
        }
        Command::Export { file, output, small_pictures } => packs::export(&file, &output, small_pictures),
        Command::Print {
            file,
            output,
            paper,
            activity,
            one_version,
            no_key,
            compact,
            by_version,
            large_type,
            grey,
            heading,
        } => {
            let options = PrintOptions {
                paper,
                two_versions: !one_version,
                groups_versions: by_version,
                with_answer_key: !no_key,
                is_compact: compact,
                has_large_type: large_type,
                has_grey_pictures: grey,
                heading: heading.unwrap_or_default(),
                activities: (!activity.is_empty()).then(|| activity.iter().map(|number| number.get() - 1).collect()),
                seed,
            };
            packs::print_worksheets(&file, &output, &options)
        }
        Command::Report { files, output, paper, marks, round, pack, per_student } => {
            if per_student && output.format != ReportFormat::Pdf {
                Arguments::command().error(ErrorKind::ArgumentConflict, "--per-student writes a .pdf").exit();
            }
            let content = match marks {
                _ if per_student => ReportContent::StudentPages(None),
                Some(_) => ReportContent::Marks(output.format),
                None => ReportContent::Everything(output.format),
            };
            let marking = Marking { scale: marks.unwrap_or_default(), counted_round: round, ..Marking::default() };
            reports::write(&files, &pack, &output.path, &ReportRequest { marking, paper, ..ReportRequest::of(content) })
        }
        Command::Schema => output::write_stdout(format!("{:#}\n", schema::schema()).as_bytes()),
    }
}

fn locate_data_dir(chosen: Option<PathBuf>) -> DataDir {
    let program = env::current_exe().ok();
    DataDir::locate(chosen, program.as_deref())
}

/// Returns when the window is closed.
fn open_window(launch: LaunchOptions) -> CommandResult {
    if let Err(cause) = app::window::run(launch) {
        output::write_stderr(&cause);
        return Err(Failed);
    }
    Ok(())
}
