//! Builds and follows the paths that lead from a pack to its parts.

use crate::base::{FieldPath, Step};
use crate::model::{Record, Value, walk};
use crate::pack::Pack;

/// The path of the pack's list of activities.
pub const ACTIVITIES_PATH: &[Step] = &[Step::Field { key: "actividades", label: "field-actividades" }];

/// How many steps lead from a pack to an activity's content: the list of activities, the activity, and its content.
pub const CONTENT_DEPTH: usize = 3;

/// `path` with one more step.
pub fn join(path: &[Step], step: Step) -> FieldPath {
    [path, &[step]].concat()
}

pub fn activity_path(index: usize) -> FieldPath {
    join(ACTIVITIES_PATH, Step::Item { index, noun: "noun-activity" })
}

/// The path of an activity's content, whose key is empty because its fields are stored among the activity's.
pub fn content_path(activity: usize) -> FieldPath {
    join(&activity_path(activity), Step::Field { key: "", label: "field-" })
}

/// The index of the activity that `path` leads into.
pub fn activity_index(path: &[Step]) -> Option<usize> {
    path.get(ACTIVITIES_PATH.len())?.index()
}

/// The record at `path`, if the value there is one.
pub fn record_at<'a>(pack: &'a Pack, path: &[Step]) -> Option<&'a dyn Record> {
    match walk::resolve(pack, path)? {
        (_, Value::Record(record)) => Some(record),
        _ => None,
    }
}
