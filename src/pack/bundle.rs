//! A pack together with its media files.

use std::collections::BTreeMap;

use super::Pack;
use crate::base::{Problem, text};

use crate::media::{Blob, PackFiles};
use crate::model::check::{self, BlankItems};
use crate::model::{MediaKind, MediaRef, walk};

/// How much of an activity's title is quoted in the place of a problem.
const QUOTED_TITLE_CHARS: usize = 40;

/// A pack with the files that it uses. This is what opening a pack gives, and what is played, edited and exported.
#[derive(Clone, Default)]
pub struct Bundle {
    pub pack: Pack,
    pub media: PackFiles,
}

impl Bundle {
    /// The pack's problems. Damaged media is among them only after [`Self::probe`].
    pub fn check(&self, blanks: BlankItems) -> Vec<Problem> {
        let mut problems = check::check(&self.pack, &|file, kind| self.media.problem(file, kind), blanks);
        for problem in &mut problems {
            if let Some(index) = activity_index_of(problem) {
                let title = &self.pack.activities[index].title;
                problem.place.activity_title = text::excerpt(title, QUOTED_TITLE_CHARS);
            }
        }
        problems
    }

    /// The file of the pack's cover picture.
    pub fn cover(&self) -> Option<Blob> {
        let picture = self.pack.cover.as_ref()?;
        self.media.get(&picture.file)
    }

    /// Each file that the pack names and has, with what it is used as. A file named only by unknown keys has no kinds.
    pub fn used_files(&self) -> BTreeMap<MediaRef, (Blob, Vec<MediaKind>)> {
        let mut files: BTreeMap<MediaRef, (Blob, Vec<MediaKind>)> = BTreeMap::new();
        // Nothing is renamed. The walk serves only to visit every name.
        let mut pack = self.pack.clone();
        walk::rename_media(&mut pack, &mut |name, kind| {
            let blob = self.media.get(name)?;
            let (_, kinds) = files.entry(name.clone()).or_insert((blob, Vec::new()));
            if let Some(kind) = kind
                && !kinds.contains(&kind)
            {
                kinds.push(kind);
            }
            None
        });
        files
    }
}

/// The index of the activity that a problem is in, if it is in one.
pub fn activity_index_of(problem: &Problem) -> Option<usize> {
    // The first step is the pack's list of activities, and the second is an item of it.
    problem.place.path.get(1)?.index()
}
