//! The packs that students can play. Each is a copy in the data folder, or is built in.
//!
//! The shelves show what an index keeps of each, so a pack is read only when it is opened.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{DataDir, entries};
use crate::base::{Id, Problem, files, text};
use crate::media::Blob;
use crate::model::check::Blanks;
use crate::pack::export::Layout;
use crate::pack::{self, Bundle, Pack, bundled, open};

/// It can always be made again from the packs.
const INDEX: &str = "index.cache";

/// A pack that has been opened.
pub struct OpenedPack {
    pub bundle: Bundle,
    /// The library's copy, which a built-in pack lacks, and one that is still being added.
    pub file: Option<PathBuf>,
    /// For each activity, the first error that keeps it from being played.
    pub errors: Vec<Option<Problem>>,
}

/// What the shelves show of a pack.
#[derive(Clone, Serialize, Deserialize)]
pub struct PackSummary {
    pub id: Id,
    pub title: String,
    /// What a search looks in.
    pub words: String,
    pub levels: Vec<String>,
    /// The ids of the activities that can be played.
    pub playable: Vec<Id>,
    cover: Option<String>,
}

pub struct LibraryEntry {
    pub spine: PackSummary,
    pub cover: Option<Blob>,
    home: Home,
}

enum Home {
    File(PathBuf),
    BuiltIn(Arc<OpenedPack>),
}

/// A spine holds while the program's version, and its file's size and time, stay the same.
type Stamp = (String, u64, Option<SystemTime>);

#[derive(Clone, Default)]
pub struct Library {
    packs: Vec<Arc<LibraryEntry>>,
}

/// The name of a file in the library that cannot be read, and why. It is left in place.
pub type Unreadable = (String, Problem);

impl OpenedPack {
    pub(super) fn new(bundle: Bundle, file: Option<PathBuf>) -> Self {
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

    pub fn playable(&self) -> impl Iterator<Item = &Id> {
        let activities = self.pack().activities.iter().enumerate();
        activities.filter(|(index, _)| self.is_playable(*index)).map(|(_, activity)| &activity.id)
    }

    fn spine(&self) -> PackSummary {
        let pack = self.pack();
        let titles = pack.activities.iter().map(|activity| activity.title.as_str());
        PackSummary {
            id: pack.id.clone(),
            title: pack.title.clone(),
            words: [&*pack.title, &pack.author, &pack.description]
                .into_iter()
                .chain(titles)
                .collect::<Vec<_>>()
                .join(" "),
            levels: pack.levels.iter().map(|level| text::fold(level)).collect(),
            playable: self.playable().cloned().collect(),
            cover: pack.cover.as_ref().map(|cover| cover.file.as_str().to_owned()),
        }
    }

    pub fn is_playable(&self, activity: usize) -> bool {
        self.errors[activity].is_none() && self.pack().activities[activity].content.is_known()
    }
}

impl LibraryEntry {
    pub(super) fn read(path: PathBuf) -> Result<Self, Problem> {
        Ok(Self::of_file(OpenedPack::new(open::open(&path)?, None).spine(), path))
    }

    fn of_file(spine: PackSummary, path: PathBuf) -> Self {
        let cover = spine.cover.as_deref().map(|name| open::file_inside(path.clone(), name.into()));
        Self { spine, cover, home: Home::File(path) }
    }

    fn built_in(bundle: Bundle) -> Self {
        let shelved = OpenedPack::new(bundle, None);
        Self { spine: shelved.spine(), cover: shelved.bundle.cover(), home: Home::BuiltIn(Arc::new(shelved)) }
    }

    pub fn title(&self) -> String {
        pack::title_or_placeholder(&self.spine.title)
    }

    /// `None` for a built-in pack.
    pub fn file(&self) -> Option<&PathBuf> {
        if let Home::File(path) = &self.home { Some(path) } else { None }
    }

    /// The pack, when it needs no reading.
    pub fn resident(&self) -> Option<&Arc<OpenedPack>> {
        if let Home::BuiltIn(shelved) = &self.home { Some(shelved) } else { None }
    }

    pub fn open(&self) -> Result<Arc<OpenedPack>, Problem> {
        match &self.home {
            Home::File(path) => Ok(Arc::new(OpenedPack::new(open::open(path)?, Some(path.clone())))),
            Home::BuiltIn(shelved) => Ok(Arc::clone(shelved)),
        }
    }
}

impl Library {
    pub fn scan(data: &DataDir) -> (Self, Vec<Unreadable>) {
        let stamp = |path: &PathBuf| -> Stamp {
            let file = path.metadata().ok();
            (
                env!("CARGO_PKG_VERSION").into(),
                file.as_ref().map_or(0, fs::Metadata::len),
                file.and_then(|file| file.modified().ok()),
            )
        };
        files::sweep(&data.packs());
        let paths = entries(&data.packs()).filter(|path| Layout::of_path(path).is_some());
        let mut paths: Vec<_> = paths.map(|path| (stamp(&path), path)).collect();
        // A replacement that was cut short leaves two files with one id. The later one counts.
        paths.sort_by_key(|((.., modified), _)| Reverse(*modified));
        let stored = fs::read(data.packs().join(INDEX)).unwrap_or_default();
        let mut known: BTreeMap<String, (Stamp, PackSummary)> = serde_json::from_slice(&stored).unwrap_or_default();
        let (mut packs, mut unreadable, mut is_stale) = (Vec::new(), Vec::new(), false);
        for (stamp, path) in paths {
            let name = files::name_of(&path);
            let entry = match known.remove(&name).filter(|(own, _)| *own == stamp) {
                Some((_, spine)) => Ok(LibraryEntry::of_file(spine, path)),
                None => LibraryEntry::read(path).inspect(|_| is_stale = true),
            };
            match entry {
                Ok(entry) => packs.push((name, stamp, entry)),
                Err(problem) => unreadable.push((name, problem)),
            }
        }
        if is_stale || !known.is_empty() {
            let index: BTreeMap<_, _> =
                packs.iter().map(|(name, stamp, entry)| (name, (stamp, &entry.spine))).collect();
            serde_json::to_vec(&index).map(|bytes| files::write_bytes(&data.packs().join(INDEX), &bytes)).ok();
        }
        let built_in = if data.is_player_only() { Vec::new() } else { bundled::all() };
        let (all, mut ids) = (
            packs.into_iter().map(|(.., entry)| entry).chain(built_in.into_iter().map(LibraryEntry::built_in)),
            HashSet::new(),
        );
        let mut library =
            Self { packs: all.filter(|entry| ids.insert(entry.spine.id.clone())).map(Arc::new).collect() };
        library.sort();
        (library, unreadable)
    }

    /// The teacher's own packs by title, then the built-in ones.
    pub fn packs(&self) -> &[Arc<LibraryEntry>] {
        &self.packs
    }

    pub fn find(&self, id: &Id) -> Option<&Arc<LibraryEntry>> {
        self.packs.iter().find(|entry| entry.spine.id == *id)
    }

    pub fn insert(&mut self, entry: LibraryEntry) {
        self.packs.retain(|other| other.spine.id != entry.spine.id);
        self.packs.push(Arc::new(entry));
        self.sort();
    }

    fn sort(&mut self) {
        self.packs.sort_by_cached_key(|entry| (entry.file().is_none(), text::natural_key(&entry.spine.title)));
    }
}
