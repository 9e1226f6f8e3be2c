//! Finds the files to import among those of a folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::EXTENSIONS;
use crate::base::{ErrorKind, Message, files, msg, text};

const MAX_FILES: usize = 2_000;
/// How many entries of folders are looked at, so that choosing a whole disk ends soon.
const MAX_ENTRIES: usize = 200_000;

/// `paths`, with each folder replaced by the files in it and in its subfolders that have a known ending.
pub fn files_to_import(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let (mut folders, mut found): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| path.is_dir());
    let mut entry_count = 0;
    while let Some(folder) = folders.pop() {
        let listing = fs::read_dir(&folder)
            .map_err(|error| msg!("file-problem", name = files::name_of(&folder), cause = Message::from(error)))?;
        let mut entries: Vec<_> = listing.flatten().take(MAX_ENTRIES).collect();
        entry_count += entries.len();
        entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '~']));
        // Links to folders are not followed, since they could lead in a circle.
        folders.extend(
            entries.iter().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())).map(fs::DirEntry::path),
        );
        let mut own: Vec<_> = entries.iter().map(fs::DirEntry::path).filter(|path| path.is_file()).collect();
        // The other texts beside an unzipped JClic project are its own parts.
        let has_project = own.iter().any(|path| has_extension(path, &["jclic"]));
        own.retain(|path| has_extension(path, EXTENSIONS) && !(has_project && has_extension(path, &["xml", "txt"])));
        found.extend(own);
        if found.len() > MAX_FILES || entry_count >= MAX_ENTRIES {
            return Err(msg!("limit-files", limit = MAX_FILES).with_kind(ErrorKind::OverLimit));
        }
    }
    found.sort_by_cached_key(|path| text::natural_sort_key(&path.to_string_lossy()));
    if found.is_empty() { Err(msg!("import-no-files")) } else { Ok(found) }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
