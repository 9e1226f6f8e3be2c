//! What the teacher is looking at, and the paths that lead there.

use crate::base::{FieldPath, Step};
use crate::model::{Control, Field, List, Record, Value, walk};
use crate::pack::Pack;

/// How many steps lead from a pack to an activity's content.
pub const CONTENT_DEPTH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// `None` is the pack's own details.
    pub activity: Option<usize>,
    pub page: Trail,
    /// The item whose form is open.
    pub item: Option<usize>,
}

/// The steps from an activity's content to one of its pages: a list of items or a form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trail([Option<Step>; 4]);

/// A list of items.
pub struct ItemList<'a> {
    pub path: FieldPath,
    pub field: &'static Field,
    pub list: &'a dyn List,
}

pub fn join(path: &[Step], step: Step) -> FieldPath {
    [path, &[step]].concat()
}

pub fn activity_path(index: usize) -> FieldPath {
    vec![Step::Field { key: "actividades", label: "field-actividades" }, Step::Item { index, noun: "noun-activity" }]
}

pub fn content_path(activity: usize) -> FieldPath {
    join(&activity_path(activity), Step::Field { key: "", label: "field-" })
}

/// The record at `path`.
pub fn record_at<'a>(pack: &'a Pack, path: &[Step]) -> Option<&'a dyn Record> {
    match walk::resolve(pack, path)? {
        (_, Value::Record(record)) => Some(record),
        _ => None,
    }
}

/// Whether a field is too large for a form, and so has a page of its own.
pub fn is_page(field: &Field, value: Value<'_>) -> bool {
    matches!(value, Value::List(_) | Value::Record(_)) && field.control != Control::Rows
}

/// Whether an activity has fields outside its lists and forms, which then make its first page.
pub fn has_own_page(content: &dyn Record) -> bool {
    content.values().any(|(field, value)| !is_page(field, value))
}

/// An activity's other tabs: its lists, then its forms.
pub fn tabs(content: &dyn Record) -> Vec<(&'static Field, Value<'_>)> {
    let mut tabs: Vec<_> = content.active_values().filter(|(field, value)| is_page(field, *value)).collect();
    tabs.sort_by_key(|(_, value)| matches!(value, Value::Record(_)));
    tabs
}

impl Trail {
    pub fn new(steps: &[Step]) -> Self {
        Self(std::array::from_fn(|index| steps.get(index).copied()))
    }

    pub fn steps(self) -> FieldPath {
        self.0.into_iter().flatten().collect()
    }
}

impl<'a> ItemList<'a> {
    /// The activity's first list, if it has any.
    pub fn of(pack: &'a Pack, activity: usize) -> Option<Self> {
        let (field, _) = *tabs(pack.activities.get(activity)?.content.record()).first()?;
        Self::at(pack, join(&content_path(activity), field.as_step()))
    }

    fn at(pack: &'a Pack, path: FieldPath) -> Option<Self> {
        let (field, Value::List(list)) = walk::resolve(pack, &path)? else { return None };
        Some(Self { path, field, list })
    }

    pub fn item_path(&self, index: usize) -> FieldPath {
        join(&self.path, self.list.step(index))
    }

    /// Whether pictures can become its items.
    pub fn takes_pictures(&self) -> bool {
        self.list.sample().values().any(|(_, value)| matches!(value, Value::Picture(_) | Value::Face(_)))
    }
}

impl Selection {
    pub fn of_activity(index: usize) -> Self {
        Self { activity: Some(index), page: Trail::default(), item: Some(0) }
    }

    /// The page at `path`, which is known to be one.
    pub fn of_page(path: &[Step]) -> Self {
        let page = Trail::new(path.get(CONTENT_DEPTH..).unwrap_or_default());
        Self { activity: path.get(1).and_then(|step| step.index()), page, item: Some(0) }
    }

    /// The selection that shows the value at `path`.
    pub fn showing(pack: &Pack, path: &[Step]) -> Self {
        let is_a_page = |end: &usize| {
            path[end - 1].key().is_some()
                && walk::resolve(pack, &path[..*end]).is_some_and(|(field, value)| is_page(field, value))
        };
        let end = (CONTENT_DEPTH + 1..=path.len()).rfind(is_a_page).unwrap_or(path.len().min(CONTENT_DEPTH));
        Self { item: path.get(end).and_then(|step| step.index()).or(Some(0)), ..Self::of_page(&path[..end]) }
    }

    /// The page that this one was opened from, if it is not a tab.
    pub fn parent(self, pack: &Pack) -> Option<Self> {
        let path = self.page_path()?;
        (path.len() > CONTENT_DEPTH + 1).then(|| Self::showing(pack, &path[..path.len() - 1]))
    }

    /// The nearest selection that exists in `pack`.
    pub fn within(mut self, pack: &Pack) -> Self {
        let nearest = |index: Option<usize>, count: usize| Some(index?.min(count.checked_sub(1)?));
        self.activity = nearest(self.activity, pack.activities.len());
        if self.page == Trail::default() || self.page_path().is_none_or(|path| walk::resolve(pack, &path).is_none()) {
            let first = self.activity.and_then(|index| tabs(pack.activities[index].content.record()).first().copied());
            let is_own = self.activity.is_some_and(|index| has_own_page(pack.activities[index].content.record()));
            self.page = Trail::new(first.filter(|_| !is_own).map(|(field, _)| field.as_step()).as_slice());
        }
        Self { item: nearest(self.item, self.items(pack).map_or(0, |items| items.list.count())), ..self }
    }

    pub fn page_path(self) -> Option<FieldPath> {
        Some([content_path(self.activity?), self.page.steps()].concat())
    }

    /// The page's record, when it is a form.
    pub fn form(self, pack: &Pack) -> Option<&dyn Record> {
        record_at(pack, &self.page_path()?).filter(|record| self.page != Trail::default() || has_own_page(*record))
    }

    /// The page's list. A form has the activity's first list behind it.
    pub fn items(self, pack: &Pack) -> Option<ItemList<'_>> {
        ItemList::at(pack, self.page_path()?).or_else(|| ItemList::of(pack, self.activity?))
    }

    /// The same list, in view and with this item open.
    pub fn at_item(self, pack: &Pack, item: usize) -> Self {
        Self { item: Some(item), ..self.items(pack).map_or(self, |items| Self::of_page(&items.path)) }
    }

    pub fn item_path(self, pack: &Pack) -> Option<FieldPath> {
        Some(self.items(pack)?.item_path(self.item?))
    }
}
