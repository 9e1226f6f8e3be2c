//! Several items of one list, or several activities, that the teacher acts on together.

use std::collections::BTreeSet;

use super::paths::ACTIVITIES_PATH;
use crate::base::{FieldPath, PathStep};

/// Some of the items of one list. The pack's activities are such a list too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    pub list: FieldPath,
    pub indices: BTreeSet<usize>,
}

/// What a click on a row does to the rows that are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkMode {
    Only,
    /// Adds the row or takes it out, as with Ctrl.
    Toggle,
    /// Marks all those between it and the open one, as with Shift.
    Extend,
}

impl Rows {
    pub fn new(list: &[PathStep], indices: impl IntoIterator<Item = usize>) -> Self {
        Self { list: list.to_vec(), indices: indices.into_iter().collect() }
    }

    pub fn are_activities(&self) -> bool {
        self.list == ACTIVITIES_PATH
    }

    pub fn count(&self) -> usize {
        self.indices.len()
    }

    pub fn contains(&self, list: &[PathStep], index: usize) -> bool {
        self.indices.contains(&index) && self.list == list
    }

    pub fn first_index(&self) -> usize {
        self.indices.first().copied().unwrap_or(0)
    }

    pub fn index_after_last(&self) -> usize {
        self.indices.last().map_or(0, |last| last + 1)
    }
}
