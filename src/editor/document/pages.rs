//! How an activity's content is divided into pages.
//!
//! A page is what the middle pane shows at one time: a list of items, or a form. Each list or record directly in the
//! content is a tab. One that is inside an item is opened with a button in that item's form.

use super::paths::{content_path, join};
use crate::base::{FieldPath, PathStep};
use crate::model::{Control, Field, Record, RecordList, ValueRef, walk};
use crate::pack::Pack;

/// The most steps that lie between an activity's content and one of its pages.
const MAX_PAGE_DEPTH: usize = 4;

/// The steps from an activity's content to one of its pages. It is an array so that a selection can be `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageRoute([Option<PathStep>; MAX_PAGE_DEPTH]);

impl PageRoute {
    /// The route with no steps, to the form of the content's own fields.
    pub const CONTENT: Self = Self([None; MAX_PAGE_DEPTH]);

    pub fn new(steps: &[PathStep]) -> Self {
        Self(std::array::from_fn(|index| steps.get(index).copied()))
    }

    /// The route to the tab of one of the content's fields.
    pub fn of_tab(field: &Field) -> Self {
        Self::new(&[field.as_step()])
    }

    /// The page that an activity opens at.
    pub fn first_of(content: &dyn Record) -> Self {
        if has_content_page(content) {
            return Self::CONTENT;
        }
        match tabs(content).first() {
            Some((field, _)) => Self::of_tab(field),
            None => Self::CONTENT,
        }
    }

    pub fn steps(self) -> FieldPath {
        self.0.into_iter().flatten().collect()
    }
}

/// Whether a field is too large for a form, and so has a page of its own.
pub fn is_page(field: &Field, value: ValueRef<'_>) -> bool {
    matches!(value, ValueRef::List(_) | ValueRef::Record(_)) && !matches!(field.control, Control::Rows | Control::Zones)
}

/// Whether the content has fields that are not pages themselves. They then make the activity's first page.
pub fn has_content_page(content: &dyn Record) -> bool {
    content.values().any(|(field, value)| !is_page(field, value))
}

/// The fields of the content that have a tab each: its lists, and then its records.
pub fn tabs(content: &dyn Record) -> Vec<(&'static Field, ValueRef<'_>)> {
    let mut tabs: Vec<_> = content.active_values().filter(|(field, value)| is_page(field, *value)).collect();
    tabs.sort_by_key(|(_, value)| matches!(value, ValueRef::Record(_)));
    tabs
}

/// A page that is the form of one record.
pub struct FormPage<'a> {
    pub path: FieldPath,
    pub record: &'a dyn Record,
}

/// A page that is a list of items, such as a quiz's questions.
pub struct ItemList<'a> {
    pub path: FieldPath,
    pub field: &'static Field,
    pub list: &'a dyn RecordList,
}

impl<'a> ItemList<'a> {
    /// The activity's first list, if it has any.
    pub fn first_of(pack: &'a Pack, activity: usize) -> Option<Self> {
        let content = pack.activities.get(activity)?.content.record();
        let (field, _) = *tabs(content).first()?;
        Self::at(pack, join(&content_path(activity), field.as_step()))
    }

    /// The list at `path`, if the value there is one.
    pub fn at(pack: &'a Pack, path: FieldPath) -> Option<Self> {
        let (field, ValueRef::List(list)) = walk::resolve(pack, &path)? else { return None };
        Some(Self { path, field, list })
    }

    pub fn item_path(&self, index: usize) -> FieldPath {
        join(&self.path, self.list.step(index))
    }

    /// Whether another item may be added.
    pub fn has_room(&self) -> bool {
        self.list.count() < self.field.max_items()
    }

    /// Whether pictures can become its items.
    pub fn takes_pictures(&self) -> bool {
        self.list.default_item().values().any(|(_, value)| matches!(value, ValueRef::Picture(_) | ValueRef::Face(_)))
    }

    /// Whether each of its items holds a list of faces, to which pictures are added in place of becoming items.
    pub fn has_lists_of_faces(&self) -> bool {
        self.list.default_item().values().any(|(_, value)| matches!(value, ValueRef::List(rows) if rows.holds_faces()))
    }

    /// Whether its items hold a file, such as a video.
    pub fn takes_files(&self) -> bool {
        self.list.default_item().values().any(|(_, value)| matches!(value, ValueRef::File(..)))
    }
}
