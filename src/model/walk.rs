//! Walks over a record and everything inside it, whatever its type.
//!
//! A pack is a tree: a field of a record holds a plain value, another record, or a list of records. The functions here
//! follow the field tables down that tree, so they work for a new kind of activity without any change.
//!
//! A walk that only reads goes through `record.values()` and matches on each [`ValueRef`], as [`count_items`] does:
//!
//! ```text
//! for (field, value) in record.values() {
//!     match value {
//!         ValueRef::Record(inner) => // Walk `inner`.
//!         ValueRef::List(list) => // Walk each of `list.items()`.
//!         _ => // Look at a plain value.
//!     }
//! }
//! ```
//!
//! A walk that changes things takes each [`Record::field_value_mut`] in turn and matches on its [`Nested`], as [`remove_blank_items`]
//! does. It copies every item that is shared with an undo snapshot.

use std::sync::Arc;

use super::{
    Control, Face, Field, FieldInput, Items, JsonObject, MediaKind, MediaRef, Nested, Picture, Record, RecordList,
    Sound, ValueRef,
};
use crate::base::{Id, PathStep};

/// How many items of each list [`first_picture`] looks at.
const ITEMS_SEARCHED_FOR_PICTURE: usize = 5;

/// Whether the record is still as the editor made it, with nothing filled in.
pub fn is_blank(record: &dyn Record) -> bool {
    // The editor fills in references and times by itself, so they do not show that anyone has worked on the record.
    let is_untouched = |field: &Field, value: ValueRef<'_>| {
        matches!(field.control, Control::Reference | Control::VideoTime) || value.is_blank()
    };
    record.values().all(|(field, value)| is_untouched(field, value))
        && record.extra().is_empty()
        && !record.is_filled_in()
}

/// Removes the blank items and the blank texts of lists, at any depth, that typing in the editor leaves behind.
pub fn remove_blank_items(record: &mut dyn Record) {
    for field_index in 0..record.fields().len() {
        let field_value = record.field_value_mut(field_index);
        if let ValueRef::Texts(texts) = field_value.get() {
            let filled_in = texts.iter().filter(|text| !text.trim().is_empty()).cloned().collect();
            field_value.set(FieldInput::Texts(filled_in));
        }
        match field_value.nested_mut() {
            Nested::Leaf => {}
            Nested::Record(inner) => remove_blank_items(inner),
            Nested::List(list) => {
                list.retain_items(&|item| !is_blank(item));
                for item_index in 0..list.count() {
                    remove_blank_items(list.item_mut(item_index));
                }
            }
        }
    }
}

/// The value that `path` leads to, and the last field on the way. For an item of a list, that field is the list's.
pub fn resolve<'a>(root: &'a dyn Record, path: &[PathStep]) -> Option<(&'static Field, ValueRef<'a>)> {
    let mut last_field = None;
    let mut value = ValueRef::Record(root);
    for step in path {
        match (value, *step) {
            (ValueRef::Record(record), PathStep::Field { key, .. }) => {
                let index = record.field_index(key)?;
                last_field = Some(&record.fields()[index]);
                value = record.field_value(index).get();
            }
            (ValueRef::List(list), PathStep::Item { index, .. }) if index < list.count() => {
                value = ValueRef::Record(list.item(index));
            }
            _ => return None,
        }
    }
    Some((last_field?, value))
}

/// The steps from a list, where `item` is at `index`, down to that item's field `key`.
pub fn steps_to_item_field(item: &dyn Record, index: usize, key: &str) -> Vec<PathStep> {
    let mut steps = vec![PathStep::Item { index, noun: item.noun() }];
    steps.extend(item.fields().iter().find(|field| field.key == key).map(Field::as_step));
    steps
}

/// Adds every picture in the record, at any depth, to `pictures`.
pub fn collect_pictures<'a>(record: &'a dyn Record, pictures: &mut Vec<&'a Picture>) {
    for (_, value) in record.values() {
        match value {
            ValueRef::Picture(picture) => pictures.extend(picture),
            ValueRef::Face(face) => pictures.extend(&face.picture),
            ValueRef::Record(inner) => collect_pictures(inner, pictures),
            ValueRef::List(list) => {
                for item in list.items() {
                    collect_pictures(item, pictures);
                }
            }
            _ => {}
        }
    }
}

/// The record that `path` leads to, in order to change it. An empty path leads to `record` itself.
pub fn record_mut<'a>(record: &'a mut dyn Record, path: &[PathStep]) -> Option<&'a mut dyn Record> {
    let Some((field_step, rest)) = path.split_first() else { return Some(record) };
    let field_index = record.field_index(field_step.key()?)?;
    match record.field_value_mut(field_index).nested_mut() {
        Nested::Leaf => None,
        Nested::Record(inner) => record_mut(inner, rest),
        Nested::List(list) => {
            let (item_step, rest) = rest.split_first()?;
            let item_index = item_step.index()?;
            if item_index >= list.count() {
                return None;
            }
            record_mut(list.item_mut(item_index), rest)
        }
    }
}

/// The list that `path` leads to, in order to change it.
pub fn list_mut<'a>(root: &'a mut dyn Record, path: &[PathStep]) -> Option<&'a mut dyn RecordList> {
    let (field_step, owner_path) = path.split_last()?;
    let owner = record_mut(root, owner_path)?;
    let field_index = owner.field_index(field_step.key()?)?;
    match owner.field_value_mut(field_index).nested_mut() {
        Nested::List(list) => Some(list),
        Nested::Leaf | Nested::Record(_) => None,
    }
}

/// Is given the name of a media file and what it is used as, and returns a new name for it, or `None` to keep it.
type RenameMedia<'a> = dyn FnMut(&MediaRef, Option<MediaKind>) -> Option<MediaRef> + 'a;

/// Calls `rename` for every media name in the record, and puts each new name that it returns in place of the old one.
///
/// Every string under an unknown key is passed too, with no kind, since a newer version may keep file names there.
pub fn rename_media(record: &mut dyn Record, rename: &mut RenameMedia<'_>) {
    for field_index in 0..record.fields().len() {
        let field_value = record.field_value_mut(field_index);
        let value = field_value.get();
        if let Some((old_name, kind)) = value.media()
            && let Some(new_name) = rename(old_name, Some(kind))
            && let Some(input) = with_file(value, new_name)
        {
            field_value.set(input);
        }
        match field_value.nested_mut() {
            Nested::Leaf => {}
            Nested::Record(inner) => rename_media(inner, rename),
            Nested::List(list) => {
                for item_index in 0..list.count() {
                    rename_media(list.item_mut(item_index), rename);
                }
            }
        }
    }
    rename_strings(record.extra_mut(), rename);
}

/// The input that makes `value` name another file and keeps the rest of it, such as a picture's description.
fn with_file(value: ValueRef<'_>, file: MediaRef) -> Option<FieldInput> {
    match value {
        ValueRef::Picture(Some(picture)) => Some(FieldInput::Picture(Some(Picture { file, ..picture.clone() }))),
        ValueRef::Face(face) => {
            let picture = Picture { file, ..face.picture.clone()? };
            Some(FieldInput::Face(Face { picture: Some(picture), ..face.clone() }))
        }
        ValueRef::Sound(_) => Some(FieldInput::Sound(Some(Sound(file)))),
        ValueRef::File(..) => Some(FieldInput::File(Some(file))),
        _ => None,
    }
}

/// Passes every string in `json`, at any depth, to `rename`.
fn rename_strings(json: &mut JsonObject, rename: &mut RenameMedia<'_>) {
    let mut pending: Vec<_> = json.values_mut().collect();
    while let Some(value) = pending.pop() {
        match value {
            serde_json::Value::String(text) => {
                let old_name = MediaRef::from(text.as_str());
                if let Some(new_name) = rename(&old_name, None) {
                    *text = new_name.as_str().to_owned();
                }
            }
            serde_json::Value::Array(values) => pending.extend(values),
            serde_json::Value::Object(object) => pending.extend(object.values_mut()),
            _ => {}
        }
    }
}

/// Whether the record has, at any depth, a text that is too long to draw.
///
/// `checked` is an earlier version of it that has none. The items that the two share are passed over, so that asking
/// after each key does not walk a whole long list.
pub fn has_overlong_text(record: &dyn Record, checked: Option<&dyn Record>) -> bool {
    let mut checked_values = checked.into_iter().flat_map(|checked| checked.values());
    record.values().any(|(_, value)| match (value, checked_values.next()) {
        (ValueRef::Record(inner), Some((_, ValueRef::Record(checked)))) => has_overlong_text(inner, Some(checked)),
        (ValueRef::Record(inner), _) => has_overlong_text(inner, None),
        (ValueRef::List(list), Some((_, ValueRef::List(checked)))) => list.items().enumerate().any(|(index, item)| {
            let is_shared = index < checked.count() && std::ptr::addr_eq(item, checked.item(index));
            !is_shared && has_overlong_text(item, None)
        }),
        (ValueRef::List(list), _) => list.items().any(|item| has_overlong_text(item, None)),
        _ => value.overlong_text().is_some(),
    })
}

/// How many items the record's lists hold, at any depth. Rows, such as a question's options, are not items.
pub fn count_items(record: &dyn Record) -> usize {
    let mut count = 0;
    for (field, value) in record.values() {
        match value {
            ValueRef::Record(inner) => count += count_items(inner),
            ValueRef::List(list) if field.control != Control::Rows => {
                for item in list.items() {
                    count += 1 + count_items(item);
                }
            }
            _ => {}
        }
    }
    count
}

/// The ids of the items that [`count_items`] counts, in the order of the file.
pub fn item_ids(record: &dyn Record) -> Vec<Id> {
    let mut ids = Vec::new();
    for (field, value) in record.values() {
        match value {
            ValueRef::Record(inner) => ids.extend(item_ids(inner)),
            ValueRef::List(list) if field.control != Control::Rows => {
                for item in list.items() {
                    if let Some(id) = item.id() {
                        ids.push(id.clone());
                    }
                    ids.extend(item_ids(item));
                }
            }
            _ => {}
        }
    }
    ids
}

/// The first picture in the record or in the first few items of its lists.
pub fn first_picture(record: &dyn Record) -> Option<&Picture> {
    record.values().find_map(|(field, value)| match value {
        ValueRef::Picture(picture) => picture,
        ValueRef::Face(face) => face.picture.as_ref(),
        ValueRef::Record(inner) => first_picture(inner),
        // Rows are passed over because the picture of an option could give an answer away.
        ValueRef::List(list) if field.control != Control::Rows => {
            list.items().take(ITEMS_SEARCHED_FOR_PICTURE).find_map(first_picture)
        }
        _ => None,
    })
}

/// Removes the items that are still blank, and adds `new_items` at the end.
pub fn append_replacing_blanks<T: Record>(items: &mut Items<T>, new_items: impl Iterator<Item = T>) {
    items.retain(|item| !is_blank(item.as_ref()));
    items.extend(new_items.map(Arc::new));
}
