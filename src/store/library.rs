//! The packs that students can play. Each is a copy in the data folder, or is built in.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{DataDir, entries};
use crate::base::{Id, Message, Problem, files, text};
use crate::media::Progress;
use crate::model::check::Blanks;
use crate::model::walk;
use crate::pack::export::{Layout, Sealed};
use crate::pack::{self, Bundle, Pack, bundled, open};

pub struct Shelved {
    pub bundle: Bundle,
    /// `None` for a built-in pack.
    pub file: Option<PathBuf>,
    /// For each activity, the first error that keeps it from being played.
    pub errors: Vec<Option<Problem>>,
}

#[derive(Clone, Default)]
pub struct Library {
    packs: Vec<Arc<Shelved>>,
}

/// The name of a file in the library that cannot be read, and why. It is left in place.
pub type Unreadable = (String, Problem);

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

impl Shelved {
    fn new(bundle: Bundle, file: Option<PathBuf>) -> Self {
        let mut errors = vec![None; bundle.pack.activities.len()];
        for problem in bundle.check(Blanks::Report).into_iter().filter(Problem::is_error) {
            if let Some(index) = pack::activity_of(&problem) {
                errors[index].get_or_insert(problem);
            }
        }
        Self { bundle, file, errors }
    }

    pub fn pack(&self) -> &Pack {
        &self.bundle.pack
    }

    pub fn is_playable(&self, activity: usize) -> bool {
        self.errors[activity].is_none() && self.pack().activities[activity].content.is_known()
    }
}

impl Library {
    pub fn scan(data: &DataDir) -> (Self, Vec<Unreadable>) {
        let mut paths: Vec<_> = entries(&data.packs()).filter(|path| Layout::of_path(path).is_some()).collect();
        // A replacement that was cut short leaves two files with one id. The later one counts.
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        let (mut packs, mut unreadable) = (Vec::new(), Vec::new());
        for path in paths {
            match open::open(&path) {
                Ok(bundle) => packs.push(Shelved::new(bundle, Some(path))),
                Err(problem) => unreadable.push((files::name_of(&path), problem)),
            }
        }
        packs.extend(bundled::all().into_iter().map(|bundle| Shelved::new(bundle, None)));
        let mut ids = HashSet::new();
        packs.retain(|shelved| ids.insert(shelved.pack().id.clone()));
        let mut library = Self { packs: packs.into_iter().map(Arc::new).collect() };
        library.sort();
        (library, unreadable)
    }

    /// The teacher's own packs by title, then the built-in ones.
    pub fn packs(&self) -> &[Arc<Shelved>] {
        &self.packs
    }

    pub fn find(&self, id: &Id) -> Option<&Arc<Shelved>> {
        self.packs.iter().find(|shelved| shelved.pack().id == *id)
    }

    pub fn insert(&mut self, shelved: Arc<Shelved>) {
        self.packs.retain(|other| other.pack().id != shelved.pack().id);
        self.packs.push(shelved);
        self.sort();
    }

    fn sort(&mut self) {
        self.packs.sort_by_cached_key(|shelved| (shelved.file.is_none(), text::natural_key(&shelved.pack().title)));
    }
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
    pub fn shelve(&self, data: &DataDir, replaces: Option<&Path>, progress: &Progress) -> Result<Shelved, Message> {
        fs::create_dir_all(data.packs())?;
        // A name of its own, since Windows cannot replace a file that is being played.
        let path = data.packs().join(format!("{}.ludo", Id::short()));
        self.sealed.save(&path, Layout::Ludo, progress)?;
        let bundle = open::open(&path).map_err(|problem| problem.message)?;
        replaces.map(fs::remove_file);
        Ok(Shelved::new(bundle, Some(path)))
    }
}
