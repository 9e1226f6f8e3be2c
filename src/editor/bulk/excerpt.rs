//! Activities or items that have been taken from a pack, to be put somewhere else.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::activities::{Activity, TRIVIA};
use crate::editor::document::Rows;
use crate::editor::document::pages::{self, ItemList};
use crate::editor::document::paths::{self, CONTENT_DEPTH};
use crate::model::{RecordList, ValueRef, walk};
use crate::pack::{Bundle, Pack};

/// A small pack with what was taken. Items travel inside an activity, so that they can be saved like any pack.
#[derive(Clone)]
pub struct Excerpt {
    pub bundle: Bundle,
    pub contents: Contents,
}

/// What of an [`Excerpt`]'s activities is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    Activities,
    /// The items of each activity's first list.
    Items,
    /// The items of the list that these JSON keys lead to, through the first item of each list on the way.
    ItemsAt(Vec<String>),
}

impl Excerpt {
    /// Returns `None` when the pack has no such list.
    pub fn of(source: &Bundle, rows: &Rows) -> Option<Self> {
        let (activities, contents) = if rows.are_activities() {
            let activities = rows.indices.iter().filter_map(|index| source.pack.activities.get(*index));
            (activities.cloned().collect(), Contents::Activities)
        } else {
            let (carrier, contents) = activity_with_only(&source.pack, rows)?;
            (vec![Arc::new(carrier)], contents)
        };
        let pack = Pack { activities, language: source.pack.language.clone(), ..Pack::default() };
        Some(Self { bundle: Bundle { pack, media: source.media.clone() }, contents })
    }

    /// The items that are meant in `activity`, which is one of the excerpt's.
    pub fn items_in<'a>(&self, activity: &'a Activity) -> Option<&'a dyn RecordList> {
        let content = activity.content.record();
        let mut value = ValueRef::Record(content);
        match &self.contents {
            Contents::Activities | Contents::Items => value = pages::tabs(content).first()?.1,
            Contents::ItemsAt(keys) => {
                for key in keys {
                    let record = match value {
                        ValueRef::Record(record) => record,
                        ValueRef::List(list) => list.items().next()?,
                        _ => return None,
                    };
                    value = record.field_value(record.field_index(key)?).get();
                }
            }
        }
        let ValueRef::List(list) = value else { return None };
        Some(list)
    }
}

/// An activity that has `rows` and no other items in their list.
fn activity_with_only(source: &Pack, rows: &Rows) -> Option<(Activity, Contents)> {
    let activity_index = paths::activity_index(&rows.list)?;
    let mut pack = source.clone();
    walk::list_mut(&mut pack, &rows.list)?.retain_indices(&|index| rows.indices.contains(&index));

    // The questions of a video or of an adventure travel in a plain quiz, which leaves the rest behind.
    let items = ItemList::at(&pack, rows.list.clone())?;
    let content = source.activities[activity_index].content.record();
    let is_part_of_more =
        rows.list.len() > CONTENT_DEPTH + 1 || content.values().any(|(_, value)| value.media().is_some());
    if is_part_of_more && let Some(quiz) = quiz_of(items.list) {
        let title = source.activities[activity_index].title.clone();
        return Some((Activity { title, ..quiz }, Contents::Items));
    }

    for (depth, step) in rows.list.iter().enumerate().skip(CONTENT_DEPTH).rev() {
        if let Some(kept) = step.index() {
            walk::list_mut(&mut pack, &rows.list[..depth])?.retain_indices(&|index| index == kept);
        }
    }
    let keys = rows.list[CONTENT_DEPTH..].iter().filter_map(|step| step.key()).map(str::to_owned).collect();
    Some((Activity::clone(&pack.activities[activity_index]), Contents::ItemsAt(keys)))
}

/// A quiz with the items of `list`, if they are questions.
fn quiz_of(list: &dyn RecordList) -> Option<Activity> {
    let mut pack = Pack { activities: vec![Arc::new(Activity::starter(TRIVIA))], ..Pack::default() };
    let path = ItemList::first_of(&pack, 0)?.path;
    let questions = walk::list_mut(&mut pack, &path)?;
    if !questions.holds_same_type_as(list) {
        return None;
    }
    questions.retain_indices(&|_| false);
    questions.insert_copies(0, list);
    pack.activities.pop().map(Arc::unwrap_or_clone)
}
