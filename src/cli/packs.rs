//! The `check`, `import` and `print` commands.

use std::path::{Path, PathBuf};

use super::arguments::PackOutput;
use super::output::{self, CommandResult, Failed};
use crate::base::{ErrorKind, Message, Problem, Progress, msg, t};
use crate::import::{self, ImportNote, ImportOptions, ImportSource, Imported, KeyStyle, NoteKind};
use crate::model::Losses;
use crate::model::check::BlankItems;
use crate::pack::export::ExportablePack;
use crate::pack::{self, Bundle, open};
use crate::print::{self, PrintOptions};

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
pub fn import(path: &Path, target: Option<&PackOutput>, key_style: Option<KeyStyle>) -> CommandResult {
    let is_foreign = import::is_foreign(path);
    let bundle = if is_foreign {
        convert(path, key_style)?
    } else {
        open_pack(path).map_err(|problem| output::fail(path, problem))?
    };
    let mut problems = bundle.check(BlankItems::Report);
    if is_foreign {
        // Warnings are our recommendations, which the author of another program's file was never held to.
        problems.retain(Problem::is_error);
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

/// Reports why a pack was not written, and what to do instead when it is too large for one JSON file.
fn fail_to_export(path: &Path, cause: Message) -> Failed {
    let too_large = cause.is(ErrorKind::TooLargeForJson);
    output::report_problem(path, &cause.into());
    if too_large {
        output::write_stderr(&t!("import-too-large"));
    }
    Failed
}

/// Makes a pack of another program's file, and reports what did not carry over.
fn convert(path: &Path, key_style: Option<KeyStyle>) -> CommandResult<Bundle> {
    let source = ImportSource::File(path.into());
    let options = ImportOptions { key_style, ..ImportOptions::default() };
    let mut imported =
        import::read(&source, &options, &Progress::default()).map_err(|cause| output::fail(path, cause))?;
    if let Some(ambiguous_key) = &imported.ambiguous_key {
        return Err(output::fail(path, msg!("import-doubt", doubt = ambiguous_key.to_string())));
    }
    // There is no editor here in which to mark them.
    imported.drop_unmarked();
    report_notes(path, &imported);
    if imported.activities.is_empty() {
        let had_unmarked = imported.count_notes(NoteKind::Unmarked) > 0;
        let cause = if had_unmarked { msg!("import-nothing-marked") } else { msg!("import-nothing") };
        return Err(output::fail(path, cause));
    }
    Ok(imported.to_bundle(None, &mut Losses::default()))
}

/// Writes a line for each note, and one that counts what was kept and left out.
fn report_notes(path: &Path, imported: &Imported) {
    let mut lines: Vec<_> = imported.notes.iter().map(|note| note_line(path, note)).collect();
    let left_out = imported.count_notes(NoteKind::Unmarked) + imported.count_notes(NoteKind::LeftOut);
    let summary = t!("import-summary", format = t!(imported.format_key), kept = imported.kept_count, left = left_out);
    lines.push(output::line_about(path, &summary));
    output::write_stderr(&lines.join("\n"));
}

fn note_line(path: &Path, note: &ImportNote) -> String {
    let severity = match note.kind {
        NoteKind::Changed => t!("severity-warning"),
        NoteKind::Unmarked | NoteKind::LeftOut => t!("severity-left-out"),
    };
    output::line_about(path, &format!("{severity}: {note}"))
}

/// Writes the pack's worksheets as a PDF, unless there are errors in what is to be printed.
pub fn print_worksheets(path: &Path, target: &Path, options: PrintOptions) -> CommandResult {
    let bundle = open_pack(path).map_err(|problem| output::fail(path, problem))?;
    let mut problems = bundle.check(BlankItems::Report);
    problems.retain(|problem| problem.is_error() && affects_printout(problem, options.only_activity));
    report_and_require_no_errors(path, &problems)?;

    let activity_count = bundle.pack.activities.len();
    if options.only_activity.is_some_and(|index| index >= activity_count) {
        return Err(output::fail(path, msg!("print-no-activity", count = activity_count)));
    }
    let printed =
        print::worksheets(&bundle, options, &Progress::default()).map_err(|cause| output::fail(path, cause))?;
    output::report_warnings(path, printed.notes);
    output::write_file(target, &printed.bytes)
}

/// When only one activity is printed, the problems of the others do not matter.
fn affects_printout(problem: &Problem, only_activity: Option<usize>) -> bool {
    match (only_activity, pack::activity_index_of(problem)) {
        (Some(printed), Some(faulty)) => printed == faulty,
        _ => true,
    }
}
