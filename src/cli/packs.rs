//! The `check`, `import`, `export` and `print` commands.

use std::path::{Path, PathBuf};

use super::arguments::{ExportFormat, ExportOutput, PackOutput};
use super::foreign_files;
use super::output::{self, CommandResult, Failed};
use crate::base::{ErrorKind, Message, Problem, Progress, files, msg, t};
use crate::export::PreparedExport;
use crate::export::web::{self, PictureSize};
use crate::import::{self, ImportOptions};
use crate::model::check::BlankItems;
use crate::pack::export::ExportablePack;
use crate::pack::export::PackLayout;
use crate::pack::{self, Bundle, open};
use crate::print::{self, PrintOptions};
use std::fs;

/// Opens a pack and probes its media, so that checking it also finds damaged files.
fn open_pack(path: &Path) -> Result<Bundle, Problem> {
    let bundle = open::open(path)?;
    bundle.probe_media(&Progress::default()).map_err(Message::from)?;
    Ok(bundle)
}

/// Reports each of `problems`, and fails if any is an error.
fn report_and_require_no_errors(path: &Path, problems: &[Problem]) -> CommandResult {
    for problem in problems {
        output::report_problem(path, problem);
    }
    if problems.iter().any(Problem::is_error) { Err(Failed) } else { Ok(()) }
}

/// Checks every pack, even after one fails.
pub fn check_all(paths: &[PathBuf]) -> CommandResult {
    let mut result = Ok(());
    for path in paths {
        if let Err(failed) = check(path) {
            result = Err(failed);
        }
    }
    result
}

/// Prints the pack's problems on stdout, and fails if any is an error.
fn check(path: &Path) -> CommandResult {
    let opened = open_pack(path);
    let problems = match &opened {
        Ok(bundle) => bundle.check(BlankItems::Report),
        Err(problem) => vec![problem.clone()],
    };
    let is_valid = !problems.iter().any(Problem::is_error);
    let mut lines: Vec<_> = problems.iter().map(|problem| output::problem_line(path, problem)).collect();
    if is_valid && let Ok(bundle) = &opened {
        let passed = t!("check-passed", count = bundle.pack.activities.len());
        lines.push(format!("{}: {passed}", path.display()));
    }
    let report = lines.join("\n") + "\n";
    output::write_stdout(report.as_bytes())?;
    if is_valid { Ok(()) } else { Err(Failed) }
}

/// Writes a pack, or another program's file as one, to `target` or else to stdout. One with errors is not written.
pub fn import(path: &Path, target: Option<&PackOutput>, options: &ImportOptions) -> CommandResult {
    let is_foreign = import::is_foreign(path);
    let bundle = if is_foreign {
        foreign_files::convert(path, options)?
    } else {
        open_pack(path).map_err(|problem| output::fail(path, problem))?
    };
    let mut problems = bundle.check(BlankItems::Report);
    if is_foreign {
        // Warnings are our recommendations, which the author of another program's file was never held to.
        // An item that cannot be played is another matter, whoever made it.
        problems.retain(Problem::spoils_play);
    }
    report_and_require_no_errors(path, &problems)?;

    let progress = Progress::default();
    let blamed_path = target.map_or(path, |target| &target.path);
    let fail = |cause| fail_to_export(blamed_path, cause);
    let exportable = ExportablePack::new(&bundle, &progress).map_err(fail)?;
    match target {
        Some(target) => exportable.save(&target.path, target.layout, &progress).map_err(fail),
        None => output::write_stdout(&exportable.standalone_json().map_err(fail)?),
    }
}

/// Writes a pack in `folder` for each file, even after one fails. No file that is already there is replaced.
pub fn import_all(paths: &[PathBuf], folder: &Path, options: &ImportOptions) -> CommandResult {
    let sources = import::files_to_import(paths).map_err(|cause| output::fail(&paths[0], cause))?;
    fs::create_dir_all(folder).map_err(|error| output::fail(folder, Message::from(error)))?;
    let mut failed_count = 0;
    for source in &sources {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        let path = files::unused_path(folder, stem.trim_end_matches(".jclic"), PackLayout::Ludo.extension());
        if import(source, Some(&PackOutput { path, layout: PackLayout::Ludo }), options).is_err() {
            failed_count += 1;
        }
    }
    output::write_stderr(&t!("batch-summary", count = sources.len() - failed_count, total = sources.len()));
    if failed_count == 0 { Ok(()) } else { Err(Failed) }
}

/// Reports why a pack was not written, and what to do instead when it is too large for one JSON file.
fn fail_to_export(path: &Path, cause: Message) -> Failed {
    let too_large = cause.is(ErrorKind::TooLargeForJson);
    output::report_problem(path, &cause.into());
    if too_large {
        output::write_stderr(&t!("import-too-large"));
    }
    Failed
}

/// Writes the pack as a page, or its questions and pairs for another program, and reports what stays behind.
pub fn export(path: &Path, target: &ExportOutput, small_pictures: bool) -> CommandResult {
    let bundle = open_pack(path).map_err(|problem| output::fail(path, problem))?;
    let mut problems = bundle.check(BlankItems::Report);
    problems.retain(Problem::spoils_play);
    report_and_require_no_errors(path, &problems)?;

    let format = match target.format {
        ExportFormat::Other(format) => format,
        ExportFormat::Web(format) => {
            let pictures = if small_pictures { PictureSize::Small } else { PictureSize::Original };
            let progress = Progress::default();
            let bytes = ExportablePack::new(&bundle, &progress)
                .and_then(|pack| web::to_web(&pack, format, pictures, &progress));
            return output::write_file(&target.path, &bytes.map_err(|cause| output::fail(path, cause))?);
        }
    };
    let export = PreparedExport::new(&bundle.pack, format);
    if export.is_empty() {
        return Err(output::fail(path, msg!("export-nothing")));
    }
    output::report_warnings(path, export.losses.messages().collect());
    let bytes = export.to_bytes().map_err(|cause| output::fail(&target.path, cause))?;
    output::write_file(&target.path, &bytes)
}

/// Writes the pack's worksheets as a PDF, unless there are errors in what is to be printed.
pub fn print_worksheets(path: &Path, target: &Path, options: &PrintOptions) -> CommandResult {
    let bundle = open_pack(path).map_err(|problem| output::fail(path, problem))?;
    let mut problems = bundle.check(BlankItems::Report);
    let is_printed = |problem: &Problem| pack::activity_index_of(problem).is_none_or(|index| options.includes(index));
    problems.retain(|problem| problem.is_error() && is_printed(problem));
    report_and_require_no_errors(path, &problems)?;

    let activity_count = bundle.pack.activities.len();
    if options.activities.iter().flatten().any(|index| *index >= activity_count) {
        return Err(output::fail(path, msg!("print-no-activity", count = activity_count)));
    }
    let printed =
        print::worksheets(&bundle, options, &Progress::default()).map_err(|cause| output::fail(path, cause))?;
    output::report_warnings(path, printed.notes);
    output::write_file(target, &printed.bytes)
}
