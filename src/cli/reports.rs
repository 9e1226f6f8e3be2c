//! The `report` command.

use std::path::PathBuf;

use super::arguments::ReportOutput;
use super::output::{self, CommandResult, Failed};
use crate::base::Progress;
use crate::print::PaperSize;
use crate::report::class::Aliases;
use crate::report::{Class, ResultFile, export, gather};

/// Writes a class report from the result files that can be read. It still fails if there is one that cannot.
pub fn write(files_and_folders: &[PathBuf], target: &ReportOutput, paper: PaperSize) -> CommandResult {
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

    let class = Class::new(all_results, &Aliases::new());
    let report = export::write(&class, None, target.format, paper, &Progress::default());
    let (bytes, notes) = report.map_err(|cause| output::fail(&target.path, cause))?;
    output::report_warnings(&target.path, notes);
    output::write_file(&target.path, &bytes)?;
    if were_all_read { Ok(()) } else { Err(Failed) }
}
