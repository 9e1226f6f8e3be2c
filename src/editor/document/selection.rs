//! The part of the pack that the teacher is looking at.

use super::pages::{self, FormPage, ItemList, PageRoute};
use super::paths::{self, CONTENT_DEPTH, content_path, record_at};
use crate::base::{FieldPath, PathStep};
use crate::model::walk;
use crate::pack::Pack;

/// An activity, one of its pages and an item on it, all by position. [`Selection::nearest_in`] makes one valid again
/// after the pack has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// `None` selects the pack's details.
    pub activity: Option<usize>,
    pub page: PageRoute,
    /// The item whose form is open.
    pub item: Option<usize>,
}

impl Selection {
    /// The form with the pack's title, author and cover.
    pub const PACK_DETAILS: Self = Self { activity: None, page: PageRoute::CONTENT, item: None };

    pub fn of_activity(index: usize) -> Self {
        Self { activity: Some(index), page: PageRoute::CONTENT, item: Some(0) }
    }

    /// Selects the page at `path`, which the caller knows to be one, and its first item.
    pub fn of_page(path: &[PathStep]) -> Self {
        let steps_from_content = path.get(CONTENT_DEPTH..).unwrap_or_default();
        Self { activity: paths::activity_index(path), page: PageRoute::new(steps_from_content), item: Some(0) }
    }

    /// Selects the innermost page, and the item on it, that contain the value at `path`.
    pub fn containing(pack: &Pack, path: &[PathStep]) -> Self {
        let innermost_page = (CONTENT_DEPTH + 1..=path.len()).rfind(|length| leads_to_page(pack, &path[..*length]));
        let page_length = innermost_page.unwrap_or(path.len().min(CONTENT_DEPTH));
        let item = path.get(page_length).and_then(|step| step.index()).unwrap_or(0);
        Self { item: Some(item), ..Self::of_page(&path[..page_length]) }
    }

    /// The page that this one was opened from. A tab has none.
    pub fn parent(self, pack: &Pack) -> Option<Self> {
        let path = self.page_path()?;
        let is_tab = path.len() <= CONTENT_DEPTH + 1;
        if is_tab {
            return None;
        }
        Some(Self::containing(pack, &path[..path.len() - 1]))
    }

    /// The nearest selection that exists in `pack`.
    pub fn nearest_in(mut self, pack: &Pack) -> Self {
        self.activity = nearest_index(self.activity, pack.activities.len());

        // Not every activity has a page for its content's own fields, so that route is always worked out again.
        let keeps_page = self.page != PageRoute::CONTENT && self.page_exists(pack);
        if !keeps_page {
            self.page = match self.activity {
                Some(index) => PageRoute::first_of(pack.activities[index].content.record()),
                None => PageRoute::CONTENT,
            };
        }

        self.item = nearest_index(self.item, self.item_count(pack));
        self
    }

    /// The path from the pack to the selected page. The pack's details have none.
    pub fn page_path(self) -> Option<FieldPath> {
        Some([content_path(self.activity?), self.page.steps()].concat())
    }

    /// The selected page, when it is a form.
    pub fn form_page(self, pack: &Pack) -> Option<FormPage<'_>> {
        let path = self.page_path()?;
        let record = record_at(pack, &path)?;
        if self.page == PageRoute::CONTENT && !pages::has_content_page(record) {
            return None;
        }
        Some(FormPage { path, record })
    }

    /// The list that [`Selection::item`] counts in: the selected page or, if that is a form, the activity's first list.
    pub fn item_list(self, pack: &Pack) -> Option<ItemList<'_>> {
        ItemList::at(pack, self.page_path()?).or_else(|| ItemList::first_of(pack, self.activity?))
    }

    /// How many items [`Selection::item_list`] has.
    pub fn item_count(self, pack: &Pack) -> usize {
        self.item_list(pack).map_or(0, |items| items.list.count())
    }

    /// The path of the open item.
    pub fn item_path(self, pack: &Pack) -> Option<FieldPath> {
        Some(self.item_list(pack)?.item_path(self.item?))
    }

    /// Selects the page of [`Selection::item_list`], with `item` open.
    pub fn with_open_item(self, pack: &Pack, item: usize) -> Self {
        let list_page = match self.item_list(pack) {
            Some(items) => Self::of_page(&items.path),
            None => self,
        };
        Self { item: Some(item), ..list_page }
    }

    fn page_exists(self, pack: &Pack) -> bool {
        self.page_path().is_some_and(|path| walk::resolve(pack, &path).is_some())
    }
}

/// Whether `path` ends in a field that has a page of its own, rather than in one of that field's items.
fn leads_to_page(pack: &Pack, path: &[PathStep]) -> bool {
    let ends_in_field = matches!(path.last(), Some(PathStep::Field { .. }));
    ends_in_field && walk::resolve(pack, path).is_some_and(|(field, value)| pages::is_page(field, value))
}

/// The index nearest to `index` in a list of `count` things, unless the list is empty.
fn nearest_index(index: Option<usize>, count: usize) -> Option<usize> {
    let last = count.checked_sub(1)?;
    Some(index?.min(last))
}
