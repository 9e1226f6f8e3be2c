//! Fields that hold a list of records.

use std::any::Any;
use std::sync::Arc;

use super::{FieldValue, Nested, Record, ValueRef};
use crate::base::PathStep;

/// The type of a field that holds a list of records.
///
/// Items are shared between undo snapshots, so an edit copies only the one that it changes.
pub type Items<T> = Vec<Arc<T>>;

/// An [`Items`] list, for code that does not know the type of its items. An index out of range panics.
pub trait RecordList {
    fn count(&self) -> usize;

    fn item(&self, index: usize) -> &dyn Record;

    /// Copies the item first, if an undo snapshot shares it.
    fn item_mut(&mut self, index: usize) -> &mut dyn Record;

    /// An item with default values, which is not in the list. It tells what fields the items have.
    fn default_item(&self) -> Box<dyn Record>;

    fn insert_default(&mut self, index: usize);

    /// Puts a copy of the item right after it. The copy has the same id.
    fn duplicate(&mut self, index: usize);

    fn delete(&mut self, index: usize);

    /// Moves an item so that it ends up at the index `to`.
    fn move_item(&mut self, from: usize, to: usize);

    /// Removes the items that are not wanted.
    fn retain_items(&mut self, is_wanted: &dyn Fn(&dyn Record) -> bool);

    /// Removes the items whose indices are not wanted.
    fn retain_indices(&mut self, is_wanted: &dyn Fn(usize) -> bool);

    /// Inserts all the items of `source` at `index`, with their ids, if it [holds the same type](Self::holds_same_type_as).
    fn insert_copies(&mut self, index: usize, source: &dyn RecordList);

    fn holds_same_type_as(&self, other: &dyn RecordList) -> bool;

    fn as_any(&self) -> &dyn Any;
}

impl dyn RecordList + '_ {
    pub fn items(&self) -> impl Iterator<Item = &dyn Record> {
        (0..self.count()).map(|index| self.item(index))
    }

    /// The translation key of what one of its items is called.
    pub fn noun(&self) -> &'static str {
        if self.count() == 0 { self.default_item().noun() } else { self.item(0).noun() }
    }

    /// The step of a path that leads from this list to its item at `index`.
    pub fn step(&self, index: usize) -> PathStep {
        PathStep::Item { index, noun: self.noun() }
    }
}

impl<T: Record + Clone + Default + 'static> RecordList for Items<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn item(&self, index: usize) -> &dyn Record {
        &*self[index]
    }

    fn item_mut(&mut self, index: usize) -> &mut dyn Record {
        Arc::<T>::make_mut(&mut self[index])
    }

    fn default_item(&self) -> Box<dyn Record> {
        Box::<T>::default()
    }

    fn insert_default(&mut self, index: usize) {
        self.insert(index, Arc::default());
    }

    fn duplicate(&mut self, index: usize) {
        self.insert(index + 1, Arc::clone(&self[index]));
    }

    fn delete(&mut self, index: usize) {
        self.remove(index);
    }

    fn move_item(&mut self, from: usize, to: usize) {
        let item = self.remove(from);
        self.insert(to, item);
    }

    fn retain_items(&mut self, is_wanted: &dyn Fn(&dyn Record) -> bool) {
        self.retain(|item| is_wanted(&**item));
    }

    fn retain_indices(&mut self, is_wanted: &dyn Fn(usize) -> bool) {
        let items = std::mem::take(self).into_iter().enumerate();
        *self = items.filter(|(index, _)| is_wanted(*index)).map(|(_, item)| item).collect();
    }

    fn insert_copies(&mut self, index: usize, source: &dyn RecordList) {
        if let Some(items) = source.as_any().downcast_ref::<Self>() {
            self.splice(index..index, items.iter().cloned());
        }
    }

    fn holds_same_type_as(&self, other: &dyn RecordList) -> bool {
        other.as_any().is::<Self>()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

impl<T: Record + Clone + Default + 'static> FieldValue for Items<T> {
    fn get(&self) -> ValueRef<'_> {
        ValueRef::List(self)
    }

    fn nested_mut(&mut self) -> Nested<'_> {
        Nested::List(self)
    }
}

impl dyn RecordList + '_ {
    /// Whether each of its items is a picture and nothing else.
    pub fn holds_only_pictures(&self) -> bool {
        self.default_item().values().all(|(_, value)| matches!(value, ValueRef::Picture(_)))
    }

    /// Whether each of its items is a face, as a [`Piece`](super::Piece) is.
    pub fn holds_faces(&self) -> bool {
        let item = self.default_item();
        item.values().any(|(field, value)| field.key.is_empty() && matches!(value, super::ValueRef::Face(_)))
    }
}
