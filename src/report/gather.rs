//! Finds the result files among what a teacher has dropped or named.

use std::path::{Path, PathBuf};

use super::results::ENDING;
use crate::base::{Message, msg};

/// How many folders down the search goes, which also ends a loop of links.
const DEPTH: usize = 4;

/// A file or a folder, and why nothing was read from it.
pub type Refused = (PathBuf, Message);

pub fn is_results(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING[0]))
}

/// Each named file whatever its ending, and the result files in each named folder.
pub fn files(named: &[PathBuf]) -> (Vec<PathBuf>, Vec<Refused>) {
    let (mut found, mut refused) = (Vec::new(), Vec::new());
    for path in named {
        let before = found.len();
        if path.is_dir() {
            search(path, DEPTH, &mut found)
        } else {
            found.push(path.clone())
        }
        refused.extend((found.len() == before).then(|| (path.clone(), msg!("results-none-in-folder"))));
    }
    (found, refused)
}

fn search(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    // A Mac leaves a hidden twin beside each file on a stick.
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        if path.is_file() && is_results(&path) {
            found.push(path);
        } else if depth > 0 && path.is_dir() {
            search(&path, depth - 1, found);
        }
    }
}
