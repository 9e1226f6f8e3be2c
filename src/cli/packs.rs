//! The `check`, `import` and `print` commands.

use std::path::{Path, PathBuf};

use super::{complain, print};
use crate::base::{Message, Problem, Progress, Severity, files, msg, t};
use crate::import::table::KeyStyle;
use crate::import::{self, ImportOptions, ImportSource, Note, NoteKind};
use crate::model::Losses;
use crate::model::check::Blanks;
use crate::pack::export::{ExportablePack, Layout};
use crate::pack::{Bundle, open};
use crate::print::Options;

/// The pack, unless the file cannot be read as one, and its problems.
fn examine(path: &Path) -> (Option<Bundle>, Vec<Problem>) {
    let opened = open::open(path).and_then(|bundle| {
        bundle.probe(&Progress::default()).map_err(Message::from)?;
        Ok(bundle)
    });
    match opened {
        Ok(bundle) => {
            let problems = bundle.check(Blanks::Report);
            (Some(bundle), problems)
        }
        Err(problem) => (None, vec![problem]),
    }
}

/// One line: the file, the severity, the place and the cause, then the place as a JSON path.
pub fn describe(path: &Path, problem: &Problem) -> String {
    let severity = t!(if problem.is_error() { "severity-error" } else { "severity-warning" });
    let json_path = Some(problem.place.json_path()).filter(|path| !path.is_empty()).map(|path| format!(" [{path}]"));
    format!("{}: {severity}: {problem}{}", path.display(), json_path.unwrap_or_default()).replace(char::is_control, " ")
}

/// Returns whether the pack has no errors.
pub fn check(path: &Path) -> bool {
    let (bundle, problems) = examine(path);
    let mut lines: Vec<String> = problems.iter().map(|problem| describe(path, problem)).collect();
    let is_valid = !problems.iter().any(Problem::is_error);
    if let Some(bundle) = bundle.filter(|_| is_valid) {
        lines.push(format!("{}: {}", path.display(), t!("check-passed", count = bundle.pack.activities.len())));
    }
    print((lines.join("\n") + "\n").as_bytes()) && is_valid
}

/// The same as [`examine`], for another program's file. Says what did not carry over.
fn convert(path: &Path, keys: Option<KeyStyle>) -> (Option<Bundle>, Vec<Problem>) {
    let source = ImportSource::File(path.into());
    let mut harvest =
        match import::read(&source, &ImportOptions { keys, ..ImportOptions::default() }, &Progress::default()) {
            Ok(harvest) => harvest,
            Err(cause) => return (None, vec![cause.into()]),
        };
    if let Some(doubt) = &harvest.doubt {
        return (None, vec![msg!("import-doubt", doubt = doubt.to_string()).into()]);
    }
    harvest.drop_unmarked();
    let (unmarked, left_out) = (harvest.count(NoteKind::Unmarked), harvest.count(NoteKind::LeftOut));
    let line = |text: String| format!("{}: {text}", path.display()).replace(char::is_control, " ");
    let note = |note: &Note| {
        line(format!(
            "{}: {note}",
            t!(if note.fate == NoteKind::Changed { "severity-warning" } else { "severity-left-out" })
        ))
    };
    let summary = t!("import-summary", format = t!(harvest.format), kept = harvest.kept, left = unmarked + left_out);
    complain(&harvest.notes.iter().map(note).chain([line(summary)]).collect::<Vec<_>>().join("\n"));
    if harvest.lots.is_empty() {
        return (None, vec![msg!(if unmarked > 0 { "import-nothing-marked" } else { "import-nothing" }).into()]);
    }
    let bundle = harvest.bundle(None, &mut Losses::default());
    // The source's author was never held to our recommendations.
    let errors = bundle.check(Blanks::Report).into_iter().filter(Problem::is_error).collect();
    (Some(bundle), errors)
}

/// Returns whether the pack was written. One with errors is not.
pub fn import(path: &Path, output: Option<(PathBuf, Layout)>, keys: Option<KeyStyle>) -> bool {
    let (bundle, problems) = if import::is_foreign(path) { convert(path, keys) } else { examine(path) };
    problems.iter().for_each(|problem| complain(&describe(path, problem)));
    let Some(bundle) = bundle.filter(|_| !problems.iter().any(Problem::is_error)) else { return false };
    let progress = Progress::default();
    let written = ExportablePack::new(&bundle, &progress).and_then(|sealed| match &output {
        Some((target, layout)) => sealed.save(target, *layout, &progress).map(|()| true),
        None => Ok(print(&sealed.standalone_json()?)),
    });
    written.unwrap_or_else(|cause| {
        let too_large = cause.key == ExportablePack::TOO_LARGE_FOR_JSON;
        complain(&describe(output.as_ref().map_or(path, |(target, _)| target), &cause.into()));
        if too_large {
            complain(&t!("import-too-large"));
        }
        false
    })
}

/// Writes what was made, and says what it lacks. Returns whether it was written.
pub fn save(source: &Path, output: &Path, made: Result<(Vec<u8>, Vec<Message>), Message>) -> bool {
    let Ok((bytes, notes)) = made.map_err(|cause| complain(&describe(source, &cause.into()))) else { return false };
    notes
        .into_iter()
        .for_each(|note| complain(&describe(source, &Problem { severity: Severity::Warning, ..note.into() })));
    files::write_bytes(output, &bytes)
        .map_err(|error| complain(&describe(output, &Message::from(error).into())))
        .is_ok()
}

/// Returns whether the PDF was written. A pack with errors in what is asked for is not.
pub fn worksheets(path: &Path, output: &Path, options: Options) -> bool {
    let (bundle, mut problems) = examine(path);
    let is_asked_for =
        |problem: &Problem| options.only.zip(crate::pack::activity_of(problem)).is_none_or(|(only, own)| only == own);
    problems.retain(|problem| problem.is_error() && is_asked_for(problem));
    problems.iter().for_each(|problem| complain(&describe(path, problem)));
    let Some(bundle) = bundle.filter(|_| problems.is_empty()) else { return false };
    let count = bundle.pack.activities.len();
    let printed = match options.only {
        Some(only) if only >= count => Err(msg!("print-no-activity", count = count)),
        _ => crate::print::worksheets(&bundle, options, &Progress::default()),
    };
    save(path, output, printed.map(|printed| (printed.pdf, printed.notes)))
}
