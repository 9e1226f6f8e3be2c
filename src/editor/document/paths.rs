//! Builds and follows the paths that lead from a pack to its parts.

use crate::base::{FieldPath, PathStep};
use crate::model::{Record, ValueRef, walk};
use crate::pack::Pack;

/// The path of the pack's list of activities.
pub const ACTIVITIES_PATH: &[PathStep] = &[PathStep::Field { key: "actividades", label: "field-actividades" }];

/// How many steps lead from a pack to an activity's content: the list of activities, the activity, and its content.
pub const CONTENT_DEPTH: usize = 3;

/// `path` with one more step.
pub fn join(path: &[PathStep], step: PathStep) -> FieldPath {
    [path, &[step]].concat()
}

pub fn activity_path(index: usize) -> FieldPath {
    join(ACTIVITIES_PATH, PathStep::Item { index, noun: "noun-activity" })
}

/// The path of an activity's content, whose key is empty because its fields are stored among the activity's.
pub fn content_path(activity: usize) -> FieldPath {
    join(&activity_path(activity), PathStep::Field { key: "", label: "field-" })
}

/// The index of the activity that `path` leads into.
pub fn activity_index(path: &[PathStep]) -> Option<usize> {
    path.get(ACTIVITIES_PATH.len())?.index()
}

/// The record at `path`, if the value there is one.
pub fn record_at<'a>(pack: &'a Pack, path: &[PathStep]) -> Option<&'a dyn Record> {
    match walk::resolve(pack, path)? {
        (_, ValueRef::Record(record)) => Some(record),
        _ => None,
    }
}
