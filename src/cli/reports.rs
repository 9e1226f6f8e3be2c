//! The `report` command.

use std::path::{Path, PathBuf};

use super::output::{self, CommandResult, Failed};
use crate::base::Progress;
use crate::pack::open;
use crate::report::class::Aliases;
use crate::report::export::ReportRequest;
use crate::report::outline::PackOutline;
use crate::report::{Class, ResultFile, export, gather};

/// Writes a class report from the result files that can be read. It still fails if there is one that cannot.
pub fn write(
    files_and_folders: &[PathBuf],
    packs: &[PathBuf],
    target: &Path,
    request: &ReportRequest,
) -> CommandResult {
    let mut outlines = Vec::new();
    for path in packs {
        let bundle = open::open(path).map_err(|problem| output::fail(path, problem))?;
        outlines.push(PackOutline::of(&bundle.pack));
    }
    let (paths, mut unreadable) = gather::find_result_files(files_and_folders);
    let mut all_results = Vec::new();
    for path in paths {
        match ResultFile::read(&path) {
            Ok(results) => all_results.push(results),
            Err(cause) => unreadable.push((path, cause)),
        }
    }
    let were_all_read = unreadable.is_empty();
    for (path, cause) in unreadable {
        output::report_problem(&path, &cause.into());
    }
    if all_results.is_empty() {
        return Err(Failed);
    }

    let class = Class { outlines, ..Class::new(all_results, &Aliases::new()) };
    let report = export::write(&class, request, &Progress::default());
    let (bytes, notes) = report.map_err(|cause| output::fail(target, cause))?;
    output::report_warnings(target, notes);
    output::write_file(target, &bytes)?;
    if were_all_read { Ok(()) } else { Err(Failed) }
}
