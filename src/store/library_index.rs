//! Lists the library's folder, with an index of summaries that spares reading the packs that have not changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::data_dir::paths_in;
use super::library_entry::{LibraryEntry, PackSummary};
use crate::base::{Problem, files};
use crate::pack::export::PackLayout;

/// The index can always be made again from the packs, so failing to read or write it is not reported.
const INDEX_FILE: &str = "index.cache";

/// The summary of each pack, by the name of its file.
type Index = BTreeMap<String, (FileStamp, PackSummary)>;

/// An indexed summary is trusted while its file's stamp stays the same. The index stores it as a JSON array.
#[derive(PartialEq, Serialize, Deserialize)]
struct FileStamp(
    /// The version of the program that read the file.
    String,
    /// The file's size.
    u64,
    /// When the file was last modified.
    Option<SystemTime>,
);

impl FileStamp {
    fn of(path: &Path) -> Self {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        match path.metadata() {
            Ok(file) => Self(version, file.len(), file.modified().ok()),
            Err(_) => Self(version, 0, None),
        }
    }

    fn modified(&self) -> Option<SystemTime> {
        self.2
    }
}

struct PackFile {
    path: PathBuf,
    name: String,
    stamp: FileStamp,
}

struct IndexedPack {
    file_name: String,
    stamp: FileStamp,
    entry: LibraryEntry,
}

/// A file in the library's folder that cannot be read. It is left in place.
pub struct UnreadablePack {
    pub file_name: String,
    pub problem: Problem,
}

/// What the library's folder holds.
pub struct FolderScan {
    /// The most recently modified pack comes first.
    pub entries: Vec<LibraryEntry>,
    pub unreadable: Vec<UnreadablePack>,
}

/// Lists the packs in `folder`, and brings its index up to date.
pub fn scan_folder(folder: &Path) -> FolderScan {
    files::remove_abandoned_temporaries(folder);
    let pack_files = pack_files_newest_first(folder);
    let mut index = read_index(folder);
    let mut packs = Vec::new();
    let mut unreadable = Vec::new();
    let mut has_new_summaries = false;
    for PackFile { path, name, stamp } in pack_files {
        let entry = match index.remove(&name) {
            Some((indexed_stamp, summary)) if indexed_stamp == stamp => Ok(LibraryEntry::from_summary(summary, path)),
            _ => {
                let entry = LibraryEntry::read(path);
                has_new_summaries |= entry.is_ok();
                entry
            }
        };
        match entry {
            Ok(entry) => packs.push(IndexedPack { file_name: name, stamp, entry }),
            Err(problem) => unreadable.push(UnreadablePack { file_name: name, problem }),
        }
    }
    let lists_deleted_files = !index.is_empty();
    if has_new_summaries || lists_deleted_files {
        write_index(folder, &packs);
    }
    FolderScan { entries: packs.into_iter().map(|pack| pack.entry).collect(), unreadable }
}

/// The packs in `folder`, in order of name.
pub fn pack_paths(folder: &Path) -> Vec<PathBuf> {
    let mut paths = paths_in(folder);
    paths.retain(|path| PackLayout::of_path(path).is_some() && !files::is_mac_metadata(path));
    paths.sort();
    paths
}

fn pack_files_newest_first(folder: &Path) -> Vec<PackFile> {
    let mut pack_files = Vec::new();
    for path in pack_paths(folder) {
        pack_files.push(PackFile { name: files::name_of(&path), stamp: FileStamp::of(&path), path });
    }
    pack_files.sort_by_key(|file| Reverse(file.stamp.modified()));
    pack_files
}

fn read_index(folder: &Path) -> Index {
    let bytes = fs::read(folder.join(INDEX_FILE)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

fn write_index(folder: &Path, packs: &[IndexedPack]) {
    let index: BTreeMap<_, _> =
        packs.iter().map(|pack| (&pack.file_name, (&pack.stamp, &pack.entry.summary))).collect();
    if let Ok(bytes) = serde_json::to_vec(&index) {
        files::write_bytes(&folder.join(INDEX_FILE), &bytes).ok();
    }
}
