//! The `report` command.

use std::path::{Path, PathBuf};

use super::complain;
use super::packs::{describe, save};
use crate::base::Progress;
use crate::print::Paper;
use crate::report::class::Aliases;
use crate::report::export::{self, Format};
use crate::report::{Class, Results, gather};

/// Returns whether every file was read and the report written. It is written from those that could be.
pub fn write(named: &[PathBuf], output: &Path, format: Format, paper: Paper) -> bool {
    let ((paths, mut refused), mut sources) = (gather::files(named), Vec::new());
    for path in paths {
        match Results::read(&path) {
            Ok(results) => sources.push(results),
            Err(cause) => refused.push((path, cause)),
        }
    }
    refused.iter().for_each(|(path, cause)| complain(&describe(path, &cause.clone().into())));
    if sources.is_empty() {
        return false;
    }
    let class = Class::new(sources, &Aliases::new());
    save(output, output, export::write(&class, None, format, paper, &Progress::default())) && refused.is_empty()
}
