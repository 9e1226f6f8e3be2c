//! The packs that students can play. Each is a copy in the data folder, or is built in.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::data_dir::DataDir;
pub use super::library_entry::{LibraryEntry, PackSummary};
pub use super::library_index::UnreadablePack;
use super::library_index::{self, FolderScan};
use crate::base::{Id, text};
pub use crate::pack::OpenedPack;
use crate::pack::bundled;

/// The list of packs, with one entry for each id. It is cheap to clone for a job.
#[derive(Clone, Default)]
pub struct Library {
    packs: Vec<Arc<LibraryEntry>>,
    /// What was in the library's folder when it was scanned.
    scanned_files: Arc<[PathBuf]>,
}

impl Library {
    /// Reads the library, and also returns the files in it that could not be read.
    pub fn scan(data_dir: &DataDir) -> (Self, Vec<UnreadablePack>) {
        let scanned_files = library_index::pack_paths(&data_dir.packs()).into();
        let FolderScan { mut entries, unreadable } = library_index::scan_folder(&data_dir.packs());
        if !data_dir.is_player_only() {
            entries.extend(bundled::all().into_iter().map(LibraryEntry::from_built_in));
        }
        // The first entry with an id counts. So an added pack hides a built-in one, and of the two files that an
        // interrupted replacement leaves, the newer hides the older.
        let mut library = Self { packs: Vec::new(), scanned_files };
        let mut seen_ids = HashSet::new();
        for entry in entries {
            let is_first = seen_ids.insert(entry.summary.id.clone());
            if is_first {
                library.packs.push(Arc::new(entry));
            }
        }
        library.sort();
        (library, unreadable)
    }

    /// Whether packs have been added or removed since the scan. A folder that is out of reach has not changed.
    pub fn is_out_of_date(&self, data_dir: &DataDir) -> bool {
        data_dir.packs().is_dir() && *library_index::pack_paths(&data_dir.packs()) != *self.scanned_files
    }

    /// The added packs by title, and then the built-in ones by title.
    pub fn packs(&self) -> &[Arc<LibraryEntry>] {
        &self.packs
    }

    pub fn find(&self, id: &Id) -> Option<&Arc<LibraryEntry>> {
        self.packs.iter().find(|entry| entry.summary.id == *id)
    }

    /// Adds the entry, in place of any that has its id.
    pub fn insert(&mut self, entry: LibraryEntry) {
        self.packs.retain(|other| other.summary.id != entry.summary.id);
        self.packs.push(Arc::new(entry));
        self.sort();
    }

    fn sort(&mut self) {
        self.packs.sort_by_cached_key(|entry| {
            let is_built_in = entry.file().is_none();
            (is_built_in, text::natural_sort_key(&entry.summary.title))
        });
    }
}
