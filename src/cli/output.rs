//! What the commands write: to stdout, to stderr and to files.

use std::io::{self, Write};
use std::path::Path;

use crate::base::{Message, Problem, Severity, files, t};

/// A command failed. It has already told the user why.
pub struct Failed;

pub type CommandResult<T = ()> = Result<T, Failed>;

/// A reader that stops early, as `head` does, is no failure.
pub fn write_stdout(bytes: &[u8]) -> CommandResult {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    match written {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => {
            write_stderr(&Message::from(error).to_string());
            Err(Failed)
        }
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn write_stderr(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

/// `text` after the file's path. Control characters become spaces, so that it is always one line.
pub fn line_about(path: &Path, text: &str) -> String {
    format!("{}: {text}", path.display()).replace(char::is_control, " ")
}

/// One line: the file, the severity, the place and the cause, then the place as a JSON path.
pub fn problem_line(path: &Path, problem: &Problem) -> String {
    let severity = if problem.is_error() { t!("severity-error") } else { t!("severity-warning") };
    let mut text = format!("{severity}: {problem}");
    let json_path = problem.place.json_path();
    if !json_path.is_empty() {
        text += &format!(" [{json_path}]");
    }
    line_about(path, &text)
}

pub fn report_problem(path: &Path, problem: &Problem) {
    write_stderr(&problem_line(path, problem));
}

/// Reports an error about the file at `path`, and returns the failure for the caller to pass on.
pub fn fail(path: &Path, cause: impl Into<Problem>) -> Failed {
    report_problem(path, &cause.into());
    Failed
}

/// Reports each of `notes` as a warning about the file at `path`.
pub fn report_warnings(path: &Path, notes: Vec<Message>) {
    for note in notes {
        report_problem(path, &Problem { severity: Severity::Warning, ..note.into() });
    }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> CommandResult {
    files::remove_abandoned_temporaries_beside(path);
    files::write_bytes(path, bytes).map_err(|error| fail(path, Message::from(error)))
}
