//! The `check` and `import` commands.

use std::path::{Path, PathBuf};

use super::{complain, print};
use crate::base::{Message, Problem, t};
use crate::media::Progress;
use crate::model::check::Blanks;
use crate::pack::export::{Layout, Sealed};
use crate::pack::{Bundle, open};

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
fn describe(path: &Path, problem: &Problem) -> String {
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

/// Returns whether the pack was written. One with errors is not.
pub fn import(path: &Path, output: Option<(PathBuf, Layout)>) -> bool {
    let (bundle, problems) = examine(path);
    problems.iter().for_each(|problem| complain(&describe(path, problem)));
    let Some(bundle) = bundle.filter(|_| !problems.iter().any(Problem::is_error)) else { return false };
    let progress = Progress::default();
    let written = Sealed::new(&bundle, &progress).and_then(|sealed| match &output {
        Some((target, layout)) => sealed.save(target, *layout, &progress).map(|()| true),
        None => Ok(print(&sealed.standalone_json()?)),
    });
    written.unwrap_or_else(|cause| {
        let too_large = cause.key == Sealed::TOO_LARGE_FOR_JSON;
        complain(&describe(output.as_ref().map_or(path, |(target, _)| target), &cause.into()));
        if too_large {
            complain(&t!("import-too-large"));
        }
        false
    })
}
