//! What the teacher is looking at, and the paths that lead there.

use crate::base::{Path, Step};
use crate::model::{Control, Field, List, Record, Value, walk};
use crate::pack::Pack;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// `None` is the pack's own details.
    pub activity: Option<usize>,
    /// The item whose form is open.
    pub item: Option<usize>,
    pub settings: bool,
}

/// An activity's list of items.
pub struct ItemList<'a> {
    pub path: Path,
    pub field: &'static Field,
    pub list: &'a dyn List,
}

pub fn join(path: &[Step], step: Step) -> Path {
    [path, &[step]].concat()
}

pub fn activity_path(index: usize) -> Path {
    vec![Step::Field { key: "actividades", label: "field-actividades" }, Step::Item { index, noun: "noun-activity" }]
}

pub fn content_path(activity: usize) -> Path {
    join(&activity_path(activity), Step::Field { key: "", label: "field-" })
}

/// The record at `path`.
pub fn record_at<'a>(pack: &'a Pack, path: &[Step]) -> Option<&'a dyn Record> {
    match walk::resolve(pack, path)? {
        (_, Value::Record(record)) => Some(record),
        _ => None,
    }
}

impl<'a> ItemList<'a> {
    pub fn of(pack: &'a Pack, activity: usize) -> Option<Self> {
        pack.activities.get(activity)?.content.record().values().find_map(|(field, value)| match value {
            Value::List(list) if field.control != Control::Rows => {
                Some(Self { path: join(&content_path(activity), field.as_step()), field, list })
            }
            _ => None,
        })
    }

    pub fn item_path(&self, index: usize) -> Path {
        join(&self.path, self.list.step(index))
    }
}

impl Selection {
    pub fn of_activity(index: usize) -> Self {
        Self { activity: Some(index), item: Some(0), settings: false }
    }

    /// The selection that shows the value at `path`.
    pub fn showing(path: &[Step]) -> Self {
        let index = |depth: usize| path.get(depth).and_then(|step| step.index());
        let settings = path.get(3).is_some_and(|step| step.key() == Some("configuracion"));
        Self { activity: index(1), item: index(4).or(Some(0)), settings }
    }

    /// The nearest selection that exists in `pack`.
    pub fn within(self, pack: &Pack) -> Self {
        let nearest = |index: Option<usize>, count: usize| Some(index?.min(count.checked_sub(1)?));
        let activity = nearest(self.activity, pack.activities.len());
        let count = activity.and_then(|activity| ItemList::of(pack, activity)).map_or(0, |items| items.list.count());
        Self { activity, item: nearest(self.item, count), ..self }
    }

    pub fn items(self, pack: &Pack) -> Option<ItemList<'_>> {
        ItemList::of(pack, self.activity?)
    }

    pub fn item_path(self, pack: &Pack) -> Option<Path> {
        Some(self.items(pack)?.item_path(self.item?))
    }
}
