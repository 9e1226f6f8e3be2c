//! A pack on its way into the library.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::DataDir;
use super::library::{Entry, Shelved};
use crate::base::{Id, Message, Problem, text};
use crate::media::Progress;
use crate::model::check::Blanks;
use crate::model::walk;
use crate::pack::export::{Layout, Sealed};
use crate::pack::{self, Bundle, Pack};

/// A pack that has been read and may be added.
pub struct Arrival {
    pub sealed: Sealed,
    pub errors: Vec<Problem>,
    /// Whether any activity is free of errors.
    pub usable: bool,
}

/// How an arrival relates to the pack that has its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    Correction,
    Older,
    /// It was made from the other, but has another title or none of its items.
    Different,
}

impl Arrival {
    pub fn new(bundle: &Bundle, progress: &Progress) -> Result<Self, Message> {
        bundle.probe(progress)?;
        let errors: Vec<_> = bundle.check(Blanks::Report).into_iter().filter(Problem::is_error).collect();
        let broken: HashSet<usize> = errors.iter().filter_map(pack::activity_of).collect();
        Ok(Self { usable: broken.len() < bundle.pack.activities.len(), sealed: Sealed::new(bundle, progress)?, errors })
    }

    pub fn relation(&self, old: &Shelved, progress: &Progress) -> Relation {
        let (new, fingerprint) = (&self.sealed.pack, Sealed::new(&old.bundle, progress).map(|old| old.fingerprint()));
        let items = |pack: &Pack| {
            pack.activities.iter().flat_map(|activity| walk::item_ids(&**activity)).collect::<HashSet<_>>()
        };
        let (old_items, new_items) = (items(old.pack()), items(new));
        // A single question that is reworded gets a new id, and is still a correction.
        let rewritten = old_items.len() > 1 && old_items.is_disjoint(&new_items);
        if fingerprint == Ok(self.sealed.fingerprint()) {
            Relation::Same
        } else if text::fold(&new.title) != text::fold(&old.pack().title) || rewritten {
            Relation::Different
        } else if new.revision < old.pack().revision {
            Relation::Older
        } else {
            Relation::Correction
        }
    }

    /// Gives it an id of its own, and the same one if it is ever set apart again.
    pub fn set_apart(&mut self) {
        self.sealed.pack.id = Id::derived(&self.sealed.fingerprint());
    }

    /// Copies the pack into the data folder, and only then deletes the file that it replaces.
    pub fn shelve(&self, data: &DataDir, replaces: Option<&Path>, progress: &Progress) -> Result<Entry, Message> {
        fs::create_dir_all(data.packs())?;
        // A name of its own, since Windows cannot replace a file that is being played.
        let path = data.packs().join(format!("{}.ludo", Id::short()));
        self.sealed.save(&path, Layout::Ludo, progress)?;
        let entry = Entry::read(path).map_err(|problem| problem.message)?;
        replaces.map(fs::remove_file);
        Ok(entry)
    }
}
