//! The one function through which a form changes a pack.

use super::{Inner, Input, List, Record};
use crate::base::{FieldPath, Id, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Leads to a field for [`Change::Set`], and to an item for the others.
    pub path: FieldPath,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Input),
    /// A new item takes this place.
    Insert,
    Duplicate,
    Delete,
    MoveTo(usize),
}

impl Change {
    /// The index of the new item, if this change at `path` inserted one in the list `key`.
    pub fn inserted(&self, path: &[Step], key: &str) -> Option<usize> {
        match (self, path) {
            (Self::Insert, [list, item]) if list.key() == Some(key) => item.index(),
            _ => None,
        }
    }
}

impl Edit {
    pub fn set(path: FieldPath, input: Input) -> Self {
        Self { path, change: Change::Set(input) }
    }

    /// Changes nothing when the path leads nowhere.
    pub fn apply(&self, root: &mut dyn Record) {
        apply(root, &self.path, &self.change);
    }
}

fn apply(record: &mut dyn Record, path: &[Step], change: &Change) -> Option<()> {
    let (first, rest) = path.split_first()?;
    let key = first.key()?;
    let datum = record.datum_mut(record.position(key)?);
    match (datum.inner(), rest, change) {
        (Inner::Leaf, [], Change::Set(input)) => {
            datum.set(input.clone());
            // The value that could not be read has now been corrected.
            record.extra_mut().shift_remove(key);
        }
        (Inner::Record(inner), _, _) => apply(inner, rest, change)?,
        (Inner::List(list), [item], _) => rearrange(list, item.index()?, change)?,
        (Inner::List(list), [item, rest @ ..], _) => {
            let index = item.index().filter(|index| *index < list.count())?;
            apply(list.item_mut(index), rest, change)?;
        }
        _ => return None,
    }
    record.edited(path, change);
    Some(())
}

fn rearrange(list: &mut dyn List, index: usize, change: &Change) -> Option<()> {
    let count = list.count();
    match *change {
        Change::Insert if index <= count => {
            list.insert_default(index);
            list.item_mut(index).set_id(&Id::short());
        }
        Change::Duplicate if index < count => {
            list.duplicate(index);
            list.item_mut(index + 1).set_id(&Id::short());
        }
        Change::Delete if index < count => list.delete(index),
        Change::MoveTo(to) if index < count && to < count => list.shift(index, to),
        _ => return None,
    }
    Some(())
}
