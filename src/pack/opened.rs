//! A pack that is ready to be played.

use std::path::PathBuf;

use super::{Bundle, Pack, activity_index_of};
use crate::base::{Id, Problem};
use crate::model::check::BlankItems;

/// A pack that has been read and checked.
pub struct OpenedPack {
    pub bundle: Bundle,
    /// The library's copy. A built-in pack has none, and neither has one that is still being added.
    pub file: Option<PathBuf>,
    /// For each activity, the first error that keeps it from being played.
    pub activity_errors: Vec<Option<Problem>>,
}

impl OpenedPack {
    pub fn new(bundle: Bundle, file: Option<PathBuf>) -> Self {
        let mut activity_errors = vec![None; bundle.pack.activities.len()];
        for problem in bundle.check(BlankItems::Report).into_iter().filter(Problem::is_error) {
            if let Some(index) = activity_index_of(&problem) {
                activity_errors[index].get_or_insert(problem);
            }
        }
        Self { bundle, file, activity_errors }
    }

    pub fn pack(&self) -> &Pack {
        &self.bundle.pack
    }

    /// Whether the activity at this index is free of errors, and of a kind that this version knows.
    pub fn is_playable(&self, index: usize) -> bool {
        self.activity_errors[index].is_none() && self.pack().activities[index].content.is_known()
    }

    /// The ids of the activities that can be played.
    pub fn playable_activities(&self) -> impl Iterator<Item = &Id> {
        let activities = self.pack().activities.iter().enumerate();
        activities.filter(|(index, _)| self.is_playable(*index)).map(|(_, activity)| &activity.id)
    }
}
