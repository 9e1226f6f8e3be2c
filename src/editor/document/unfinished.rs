//! Keeps quiet about what is missing from a pack, an activity or an item that the teacher has only just begun.

use super::Selection;
use super::paths::{activity_path, record_at};
use crate::base::{FieldPath, PathStep, Problem};
use crate::model::{ValueRef, walk};
use crate::pack::Pack;

/// What was blank when it was selected, and has stayed selected since.
#[derive(Clone, Default, PartialEq)]
pub struct Unfinished {
    has_pack_details: bool,
    activity: Option<FieldPath>,
    item: Option<FieldPath>,
}

impl Unfinished {
    /// What is unfinished once the teacher has gone to `selection`.
    pub fn after_selecting(&self, pack: &Pack, selection: Selection) -> Self {
        let Some(index) = selection.activity else {
            return Self { has_pack_details: self.has_pack_details || pack.title.is_empty(), ..Self::default() };
        };
        let is_blank_activity = walk::is_blank(pack.activities[index].content.record());
        let activity =
            Some(activity_path(index)).filter(|path| is_blank_activity || self.activity.as_ref() == Some(path));
        let item = selection
            .item_path(pack)
            .filter(|path| self.item.as_ref() == Some(path) || record_at(pack, path).is_some_and(walk::is_blank));
        Self { has_pack_details: false, activity, item }
    }

    /// Whether `problem` only says that the teacher has not got to a field yet.
    pub fn excuses(&self, pack: &Pack, problem: &Problem) -> bool {
        let path = &problem.place.path;
        let is_in_details = self.has_pack_details && path.len() == 1;
        let is_in_item = self.item.as_ref().is_some_and(|item| path.starts_with(item));
        // The activity's other items have been visited and left, so their problems do show.
        let steps_in_activity = self.activity.as_ref().and_then(|activity| path.strip_prefix(activity.as_slice()));
        let is_in_activity = steps_in_activity.is_some_and(|steps| steps.iter().all(|step| step.index().is_none()));
        (is_in_details || is_in_item || is_in_activity) && is_still_to_fill_in(pack, path)
    }
}

fn is_still_to_fill_in(pack: &Pack, path: &[PathStep]) -> bool {
    match walk::resolve(pack, path) {
        Some((field, ValueRef::List(list))) => {
            let least = field.range.map_or(1, |(min, _)| min as usize).max(1);
            list.items().filter(|item| !walk::is_blank(*item)).count() < least
        }
        // These always have a value, so a problem with one is about what was typed.
        Some((_, ValueRef::Number { .. } | ValueRef::Choice { .. } | ValueRef::Flag(_))) | None => false,
        Some((_, value)) => value.is_blank(),
    }
}
