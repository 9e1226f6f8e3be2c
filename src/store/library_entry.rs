//! One pack of the library: its summary, which is always at hand, and its content once it is opened.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Id, Problem, text};
use crate::media::Blob;

use crate::pack::{self, Bundle, OpenedPack, open};

/// What the library's screen shows of a pack. The index keeps it, so that the pack need not be read.
#[derive(Clone, Serialize, Deserialize)]
pub struct PackSummary {
    pub id: Id,
    pub title: String,
    /// The pack's title, author, description, subject and course, and the titles of its activities.
    #[serde(rename = "words")]
    pub search_text: String,
    pub levels: Vec<String>,
    pub is_assignment: bool,
    /// The due day, as the pack writes it.
    pub due: String,
    pub stars_needed: u8,
    #[serde(rename = "playable")]
    pub playable_activities: Vec<Id>,
    /// The name of the cover's file inside the pack.
    cover: Option<String>,
}

/// A pack in the library, which may not have been read yet.
pub struct LibraryEntry {
    pub summary: PackSummary,
    pub cover: Option<Blob>,
    location: PackLocation,
}

enum PackLocation {
    File(PathBuf),
    BuiltIn(Arc<OpenedPack>),
}

impl PackSummary {
    fn of(opened: &OpenedPack) -> Self {
        let pack = opened.pack();
        let mut searchable = vec![pack.title.as_str(), &pack.author, &pack.description, &pack.subject, &pack.course];
        searchable.extend(pack.activities.iter().map(|activity| activity.title.as_str()));
        Self {
            id: pack.id.clone(),
            title: pack.title.clone(),
            search_text: searchable.join(" "),
            is_assignment: pack.is_assignment(),
            due: pack.due.clone(),
            stars_needed: pack.stars_needed(),
            levels: pack.levels.iter().map(|level| text::fold(level)).collect(),
            playable_activities: opened.playable_activities().cloned().collect(),
            cover: pack.cover.as_ref().map(|cover| cover.file.as_str().to_owned()),
        }
    }
}

impl LibraryEntry {
    /// Reads the whole pack at `path` to make its summary.
    pub(super) fn read(path: PathBuf) -> Result<Self, Problem> {
        let bundle = open::open(&path)?;
        let summary = PackSummary::of(&OpenedPack::new(bundle, None));
        Ok(Self::from_summary(summary, path))
    }

    pub(super) fn from_summary(summary: PackSummary, path: PathBuf) -> Self {
        let cover = summary.cover.as_deref().map(|name| open::file_inside(path.clone(), name.into()));
        Self { summary, cover, location: PackLocation::File(path) }
    }

    pub(super) fn from_built_in(bundle: Bundle) -> Self {
        let opened = OpenedPack::new(bundle, None);
        Self {
            summary: PackSummary::of(&opened),
            cover: opened.bundle.cover(),
            location: PackLocation::BuiltIn(Arc::new(opened)),
        }
    }

    /// The title to show, which is never empty.
    pub fn title(&self) -> String {
        pack::title_or_placeholder(&self.summary.title)
    }

    /// The library's copy of the pack, unless it is built in.
    pub fn file(&self) -> Option<&PathBuf> {
        match &self.location {
            PackLocation::File(path) => Some(path),
            PackLocation::BuiltIn(_) => None,
        }
    }

    /// The pack itself if it is built in, and so needs no reading.
    pub fn built_in_pack(&self) -> Option<&Arc<OpenedPack>> {
        match &self.location {
            PackLocation::File(_) => None,
            PackLocation::BuiltIn(opened) => Some(opened),
        }
    }

    /// Reads and checks the pack, which takes long enough to belong in a job.
    pub fn open(&self) -> Result<Arc<OpenedPack>, Problem> {
        match &self.location {
            PackLocation::File(path) => {
                let bundle = open::open(path)?;
                Ok(Arc::new(OpenedPack::new(bundle, Some(path.clone()))))
            }
            PackLocation::BuiltIn(opened) => Ok(Arc::clone(opened)),
        }
    }
}
