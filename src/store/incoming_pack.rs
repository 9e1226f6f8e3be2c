//! A pack that is being added to the library, and how it compares with the one that it may replace.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::data_dir::DataDir;
use super::library::{Library, LibraryEntry, OpenedPack};
use crate::base::{Id, Message, Problem, Progress, text};
use crate::model::check::BlankItems;
use crate::model::walk;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::{self, Bundle, Pack, open};

/// A pack that has been read and checked, and may be added.
pub struct IncomingPack {
    pub exportable: ExportablePack,
    pub errors: Vec<Problem>,
    /// Whether any activity is free of errors.
    pub is_usable: bool,
}

/// How an incoming pack relates to the one in the library that has its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackRelation {
    Same,
    /// It is an edited version, whose revision is not lower.
    Correction,
    /// It has a lower revision.
    Older,
    /// It was made from the other, but has another title or none of its items.
    Different,
}

impl PackRelation {
    /// How `incoming` relates to `existing`, supposing that they differ. This reads none of their media.
    fn of_changed(incoming: &Pack, existing: &Pack) -> Self {
        let existing_items = item_ids(existing);
        // A pack's only question gets a new id when it is reworded, and that is still a correction.
        let is_rewritten = existing_items.len() > 1 && existing_items.is_disjoint(&item_ids(incoming));
        let is_retitled = text::fold(&incoming.title) != text::fold(&existing.title);
        if is_retitled || is_rewritten {
            Self::Different
        } else if incoming.revision < existing.revision {
            Self::Older
        } else {
            Self::Correction
        }
    }
}

fn item_ids(pack: &Pack) -> HashSet<Id> {
    pack.activities.iter().flat_map(|activity| walk::item_ids(&**activity)).collect()
}

/// Opens the pack at `path` to be played from there while it is added.
///
/// Returns `None` if nothing in it can be played, or if adding it will need a question whose answer may change its id.
pub fn open_in_place(path: &Path, library: &Library) -> Option<OpenedPack> {
    let bundle = open::open(path).ok()?;
    let incoming = OpenedPack::new(bundle, None);
    let existing = library.find(&incoming.pack().id).and_then(|entry| entry.open().ok());
    let keeps_its_id = existing
        .is_none_or(|existing| PackRelation::of_changed(incoming.pack(), existing.pack()) == PackRelation::Correction);
    let is_playable = incoming.playable_activities().next().is_some();
    if keeps_its_id && is_playable { Some(incoming) } else { None }
}

impl IncomingPack {
    pub fn new(bundle: &Bundle, progress: &Progress) -> Result<Self, Message> {
        bundle.probe_media(progress)?;
        let errors: Vec<_> = bundle.check(BlankItems::Report).into_iter().filter(Problem::is_error).collect();
        let broken_activities: HashSet<usize> = errors.iter().filter_map(pack::activity_index_of).collect();
        let is_usable = broken_activities.len() < bundle.pack.activities.len();
        let exportable = ExportablePack::new(bundle, progress)?;
        Ok(Self { exportable, errors, is_usable })
    }

    pub fn pack(&self) -> &Pack {
        &self.exportable.pack
    }

    pub fn relation_to(&self, existing: &OpenedPack, progress: &Progress) -> PackRelation {
        let is_same = ExportablePack::new(&existing.bundle, progress)
            .is_ok_and(|existing| existing.fingerprint() == self.exportable.fingerprint());
        if is_same { PackRelation::Same } else { PackRelation::of_changed(self.pack(), existing.pack()) }
    }

    /// Lets the pack be kept beside the one that has its id. The new id comes from its content, so adding the same file
    /// again makes no third copy.
    pub fn assign_separate_id(&mut self) {
        self.exportable.pack.id = Id::derived(&self.exportable.fingerprint());
    }

    /// Copies the pack into the data folder, and only then deletes the file that it replaces.
    pub fn install(
        &self,
        data_dir: &DataDir,
        replaced_file: Option<&Path>,
        progress: &Progress,
    ) -> Result<LibraryEntry, Message> {
        fs::create_dir_all(data_dir.packs()).map_err(|error| data_dir.locate_failure(error.into()))?;
        // The copy always gets a new name, because Windows cannot replace a file that is being played.
        let path = data_dir.packs().join(format!("{}.ludo", Id::short()));
        self.exportable.save(&path, PackLayout::Ludo, progress).map_err(|cause| data_dir.locate_failure(cause))?;
        let entry = LibraryEntry::read(path).map_err(|problem| problem.message)?;
        if let Some(replaced_file) = replaced_file {
            fs::remove_file(replaced_file).ok();
        }
        Ok(entry)
    }
}
