//! A pack on its way into the library.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::DataDir;
use super::library::{Library, LibraryEntry, OpenedPack};
use crate::base::{Id, Message, Problem, Progress, text};
use crate::model::check::Blanks;
use crate::model::walk;
use crate::pack::export::{ExportablePack, Layout};
use crate::pack::{self, Bundle, Pack, open};

/// A pack that has been read and may be added.
pub struct IncomingPack {
    pub sealed: ExportablePack,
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

impl Relation {
    /// How `new` relates to `old` if they differ, which takes no reading of their media.
    pub fn of_changed(new: &Pack, old: &Pack) -> Self {
        let items = |pack: &Pack| {
            pack.activities.iter().flat_map(|activity| walk::item_ids(&**activity)).collect::<HashSet<_>>()
        };
        let (old_items, new_items) = (items(old), items(new));
        // A single question that is reworded gets a new id, and is still a correction.
        let rewritten = old_items.len() > 1 && old_items.is_disjoint(&new_items);
        if text::fold(&new.title) != text::fold(&old.title) || rewritten {
            Self::Different
        } else if new.revision < old.revision {
            Self::Older
        } else {
            Self::Correction
        }
    }
}

/// The pack at `path`, to be played from there while it is added, if adding it will need no question.
pub fn borrow(path: &Path, library: &Library) -> Option<OpenedPack> {
    let loan = OpenedPack::new(open::open(path).ok()?, None);
    let old = library.find(&loan.pack().id).and_then(|old| old.open().ok());
    let keeps_its_id = old.is_none_or(|old| Relation::of_changed(loan.pack(), old.pack()) == Relation::Correction);
    (keeps_its_id && loan.playable().next().is_some()).then_some(loan)
}

impl IncomingPack {
    pub fn new(bundle: &Bundle, progress: &Progress) -> Result<Self, Message> {
        bundle.probe(progress)?;
        let errors: Vec<_> = bundle.check(Blanks::Report).into_iter().filter(Problem::is_error).collect();
        let broken: HashSet<usize> = errors.iter().filter_map(pack::activity_of).collect();
        Ok(Self {
            usable: broken.len() < bundle.pack.activities.len(),
            sealed: ExportablePack::new(bundle, progress)?,
            errors,
        })
    }

    pub fn relation(&self, old: &OpenedPack, progress: &Progress) -> Relation {
        if ExportablePack::new(&old.bundle, progress).is_ok_and(|old| old.fingerprint() == self.sealed.fingerprint()) {
            Relation::Same
        } else {
            Relation::of_changed(&self.sealed.pack, old.pack())
        }
    }

    /// Gives it an id of its own, and the same one if it is ever set apart again.
    pub fn set_apart(&mut self) {
        self.sealed.pack.id = Id::derived(&self.sealed.fingerprint());
    }

    /// Copies the pack into the data folder, and only then deletes the file that it replaces.
    pub fn shelve(
        &self,
        data: &DataDir,
        replaces: Option<&Path>,
        progress: &Progress,
    ) -> Result<LibraryEntry, Message> {
        fs::create_dir_all(data.packs()).map_err(|error| data.blame(error.into()))?;
        // A name of its own, since Windows cannot replace a file that is being played.
        let path = data.packs().join(format!("{}.ludo", Id::short()));
        self.sealed.save(&path, Layout::Ludo, progress).map_err(|cause| data.blame(cause))?;
        let entry = LibraryEntry::read(path).map_err(|problem| problem.message)?;
        replaces.map(fs::remove_file);
        Ok(entry)
    }
}
