//! Reads another program's file for `import`, where there is no editor in which to ask or to mend.

use std::path::Path;

use super::output::{self, CommandResult};
use crate::base::{Progress, msg, t};
use crate::import::doubt::Doubt;
use crate::import::{self, ImportNote, ImportOptions, ImportSource, Imported, NoteKind};
use crate::model::Losses;
use crate::pack::Bundle;

/// Makes a pack of another program's file, and reports what did not carry over.
pub fn convert(path: &Path, options: &ImportOptions) -> CommandResult<Bundle> {
    let source = ImportSource::File(path.into());
    let mut imported =
        import::read(&source, options, &Progress::default()).map_err(|cause| output::fail(path, cause))?;
    require_no_doubts(path, &imported)?;
    report_unused_assumptions(path, &imported, options);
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

/// Names every doubt that the options leave open, each with the flags that would settle it, and fails if there is one.
fn require_no_doubts(path: &Path, imported: &Imported) -> CommandResult {
    let mut result = Ok(());
    if let Some(ambiguous_key) = &imported.ambiguous_key {
        result = Err(output::fail(path, msg!("import-doubt", doubt = ambiguous_key.to_string())));
    }
    for doubt in imported.open_doubts() {
        result = Err(output::fail(path, msg!("import-assume", doubt = doubt.wording(), flags = list_flags(doubt))));
    }
    result
}

fn list_flags(doubt: &Doubt) -> String {
    let flags = doubt.readings.iter().map(|reading| {
        t!("import-assume-flag", topic = doubt.topic, name = reading.name, label = reading.label.clone())
    });
    flags.reduce(|first, second| t!("import-assume-or", first = first, second = second)).unwrap_or_default()
}

/// One command may serve many files, so a flag that this file does not need is no error. It may be misspelt, though.
fn report_unused_assumptions(path: &Path, imported: &Imported, options: &ImportOptions) {
    let is_unused = |topic: &&String| !imported.doubts.iter().any(|doubt| doubt.topic == *topic);
    let unused = options.assumptions.keys().filter(is_unused);
    output::report_warnings(path, unused.map(|topic| msg!("import-assume-unused", topic = topic)).collect());
}
