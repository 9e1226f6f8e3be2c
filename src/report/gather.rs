//! Finds the result files among what a teacher has dropped or named.

use std::fs;
use std::path::{Path, PathBuf};

use super::results::EXTENSIONS;
use crate::base::{Message, files, msg};

/// How many folders down the search goes, which also ends a loop of links.
const MAX_DEPTH: usize = 4;

/// A file or a folder, and why nothing was read from it.
pub type RefusedPath = (PathBuf, Message);

/// Whether `path` has the extension of a result file.
pub fn is_result_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSIONS[0]))
}

/// Returns the files to read, and the folders that turned out to hold none.
///
/// A file in `paths` is taken whatever its extension. In a folder, only result files are.
pub fn find_result_files(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<RefusedPath>) {
    let mut found = Vec::new();
    let mut refused = Vec::new();
    for path in &files::without_mac_metadata(paths.to_vec()) {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let found_in_folder = search_folder(path, MAX_DEPTH);
        if found_in_folder.is_empty() {
            refused.push((path.clone(), msg!("results-none-in-folder")));
        }
        found.extend(found_in_folder);
    }
    (found, refused)
}

fn search_folder(folder: &Path, depth_left: usize) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in visible_entries(folder) {
        if path.is_file() && is_result_file(&path) {
            found.push(path);
        } else if depth_left > 0 && path.is_dir() {
            found.extend(search_folder(&path, depth_left - 1));
        }
    }
    found
}

/// The folder's entries in order of name, without the hidden ones.
fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    // On a USB stick, a Mac leaves a hidden file with the same extension beside each file.
    let visible = entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
