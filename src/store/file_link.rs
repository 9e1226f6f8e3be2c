//! What a draft remembers of the file that it came from, and what it expects to find when it is saved.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::base::id;
use crate::pack::export::PackLayout;

/// A pack file, as it was when a draft last read or wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileLink {
    pub path: PathBuf,
    /// The hash of the file's bytes, which tells whether something else has changed it since.
    pub hash: String,
    /// This is `None` for a file that is not saved over, such as a `.zip`.
    pub layout: Option<PackLayout>,
}

/// The file that saving a pack may replace. Saving where there is no file is always allowed.
#[derive(Clone, Debug, PartialEq)]
pub enum MayReplace {
    Nothing,
    /// Only a file whose bytes have this hash.
    Hash(String),
    Anything,
}

/// Where and how a pack is to be saved.
#[derive(Clone, Debug)]
pub struct SaveTarget {
    pub path: PathBuf,
    pub layout: PackLayout,
    pub may_replace: MayReplace,
}

impl FileLink {
    /// A link to the file as it is now, unless it cannot be read.
    pub(super) fn to_file(path: &Path, layout: Option<PackLayout>) -> Option<Self> {
        let canonical = path.canonicalize().ok()?;
        // The link is stored as JSON, which cannot hold a path that is not Unicode.
        let path = PathBuf::from(canonical.to_str()?);
        let hash = hash_of_file(&path).ok()?;
        Some(Self { path, hash, layout })
    }

    /// Whether both are links to the same file with the same bytes.
    pub(super) fn is_same_version(&self, other: &Self) -> bool {
        self.path == other.path && self.hash == other.hash
    }

    /// The target that saves back to the linked file, unless its format is one that is not saved over.
    pub fn save_target(&self) -> Option<SaveTarget> {
        let layout = self.layout?;
        Some(SaveTarget { path: self.path.clone(), layout, may_replace: MayReplace::Hash(self.hash.clone()) })
    }
}

impl SaveTarget {
    /// Whether saving would replace a file that was not expected to be there.
    pub(super) fn has_conflict(&self) -> io::Result<bool> {
        if !self.path.is_file() {
            return Ok(false);
        }
        Ok(match &self.may_replace {
            MayReplace::Nothing => true,
            MayReplace::Hash(expected) => hash_of_file(&self.path)? != *expected,
            MayReplace::Anything => false,
        })
    }
}

pub(super) fn hash_of_file(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?;
    id::hash_stream(&mut file)
}
