//! The one way in which the editor's forms change a pack.

use super::{FieldInput, Nested, Record, RecordList};
use crate::base::{FieldPath, Id, PathStep};

/// One change to a record, and the place where it happens.
///
/// A form only reads the pack while it is drawn. It returns edits, which the editor applies afterwards, so undo and
/// autosave see every change. This one gives a new text to the third question of a trivia:
///
/// ```text
/// // The steps are the field `preguntas`, its item 2, and that item's field `pregunta`.
/// let path = vec![questions_field.as_step(), questions.step(2), text_field.as_step()];
/// Edit::set(path, FieldInput::Text("¿Cuántas patas tiene una araña?".into())).apply(&mut trivia);
/// ```
///
/// Every record on the path is then told through [`RecordHooks::after_edit`](super::RecordHooks::after_edit), the innermost
/// first, so that it can keep its other fields in step.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// Leads to a field for [`Change::Set`], and to an item of a list for the other changes.
    pub path: FieldPath,
    pub change: Change,
}

/// What an [`Edit`] does at the end of its path.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Gives the field a new value.
    Set(FieldInput),
    /// Inserts a default item with a new id. The index may be the list's length, to add one at the end.
    Insert,
    /// Puts a copy with a new id after the item.
    Duplicate,
    Delete,
    /// Moves the item so that it ends up at this index.
    MoveTo(usize),
}

impl Change {
    /// The index of the new item, if this change at `path` inserted one in the list whose JSON key is `list_key`.
    pub fn inserted_index(&self, path: &[PathStep], list_key: &str) -> Option<usize> {
        match (self, path) {
            (Self::Insert, [list, item]) if list.key() == Some(list_key) => item.index(),
            _ => None,
        }
    }
}

impl Edit {
    pub fn set(path: FieldPath, input: FieldInput) -> Self {
        Self { path, change: Change::Set(input) }
    }

    /// Makes the change inside `root`, where the path starts. Nothing changes when the path leads nowhere.
    pub fn apply(&self, root: &mut dyn Record) {
        // An edit may have been made for an item that has since been deleted, which is no error.
        apply_to_record(root, &self.path, &self.change).ok();
    }
}

/// The path of an edit does not lead to anything that its change applies to.
struct InvalidPath;

fn apply_to_record(record: &mut dyn Record, path: &[PathStep], change: &Change) -> Result<(), InvalidPath> {
    let [PathStep::Field { key, .. }, rest @ ..] = path else { return Err(InvalidPath) };
    let field_index = record.field_index(key).ok_or(InvalidPath)?;
    if let ([], Change::Set(input)) = (rest, change) {
        record.before_set(key, input);
    }
    let field_value = record.field_value_mut(field_index);
    match field_value.nested_mut() {
        Nested::Leaf => {
            let ([], Change::Set(input)) = (rest, change) else { return Err(InvalidPath) };
            field_value.set(input.clone());
            // If the file had an unreadable value for this field, it has now been corrected.
            record.extra_mut().shift_remove(*key);
        }
        Nested::Record(inner) => apply_to_record(inner, rest, change)?,
        Nested::List(list) => apply_to_list(list, rest, change)?,
    }
    record.after_edit(path, change);
    Ok(())
}

fn apply_to_list(list: &mut dyn RecordList, path: &[PathStep], change: &Change) -> Result<(), InvalidPath> {
    let [PathStep::Item { index, .. }, rest @ ..] = path else { return Err(InvalidPath) };
    if rest.is_empty() {
        return rearrange(list, *index, change);
    }
    if *index >= list.count() {
        return Err(InvalidPath);
    }
    apply_to_record(list.item_mut(*index), rest, change)
}

/// Inserts, duplicates, deletes or moves the item at `index`.
fn rearrange(list: &mut dyn RecordList, index: usize, change: &Change) -> Result<(), InvalidPath> {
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
        Change::MoveTo(to) if index < count && to < count => list.move_item(index, to),
        _ => return Err(InvalidPath),
    }
    Ok(())
}
