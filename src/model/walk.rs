//! Walks over a record and everything inside it.

use std::sync::Arc;

use super::{Control, Face, Field, Inner, Input, Items, MediaKind, MediaRef, Picture, Record, Sound, Value};
use crate::base::{Id, Step};

impl Value<'_> {
    /// The file that this value points at.
    pub fn media(&self) -> Option<(&MediaRef, MediaKind)> {
        match *self {
            Value::Picture(Some(picture)) | Value::Face(Face { picture: Some(picture), .. }) => {
                Some((&picture.file, MediaKind::Picture))
            }
            Value::Sound(Some(sound)) => Some((&sound.0, MediaKind::Sound)),
            Value::File(Some(file), MediaKind::Video) if file.is_on_the_web() => None,
            Value::File(Some(file), kind) => Some((file, kind)),
            _ => None,
        }
    }

    /// The input that sets a field to this value.
    pub fn to_input(self) -> Option<Input> {
        Some(match self {
            Value::Text(text) => Input::Text(text.to_owned()),
            Value::Texts(texts) => Input::Texts(texts.to_vec()),
            Value::Number { value, .. } => Input::Number(value),
            Value::Flag(flag) => Input::Flag(flag),
            Value::Choice { index, .. } => Input::Choice(index),
            Value::Picture(picture) => Input::Picture(picture.cloned()),
            Value::Sound(sound) => Input::Sound(sound.cloned()),
            Value::File(file, _) => Input::File(file.cloned()),
            Value::Face(face) => Input::Face(face.clone()),
            Value::Id(_) | Value::Record(_) | Value::List(_) => return None,
        })
    }

    pub fn is_missing_file(&self) -> bool {
        matches!(self, Value::Picture(None) | Value::Sound(None) | Value::File(None, _))
    }

    /// Whether there is nothing here that someone wrote or chose a file for.
    pub fn is_blank(&self) -> bool {
        match self {
            Value::Text(text) => text.trim().is_empty(),
            Value::Texts(texts) => texts.iter().all(|text| text.trim().is_empty()),
            Value::Number { value, optional, .. } => value.is_none() || !optional,
            Value::Picture(_) | Value::Sound(_) | Value::File(..) => self.is_missing_file(),
            Value::Face(face) => face.is_blank(),
            Value::Record(record) => is_blank(*record),
            Value::List(list) => list.items().all(is_blank),
            Value::Id(_) | Value::Flag(_) | Value::Choice { .. } => true,
        }
    }
}

/// Whether the record is still as the editor made it.
pub fn is_blank(record: &dyn Record) -> bool {
    let prefilled = |field: &Field| field.control == Control::Reference;
    record.values().all(|(field, value)| prefilled(field) || value.is_blank())
        && record.extra().is_empty()
        && !record.has_substance()
}

/// Removes the blank items, at any depth, that typing in the editor leaves behind.
pub fn prune(record: &mut dyn Record) {
    for index in 0..record.fields().len() {
        let datum = record.datum_mut(index);
        if let Value::Texts(texts) = datum.get() {
            let filled = texts.iter().filter(|text| !text.trim().is_empty()).cloned().collect();
            datum.set(Input::Texts(filled));
        }
        match datum.inner() {
            Inner::Leaf => {}
            Inner::Record(inner) => prune(inner),
            Inner::List(list) => {
                list.keep(&|item| !is_blank(item));
                (0..list.count()).for_each(|item| prune(list.item_mut(item)));
            }
        }
    }
}

/// The field that `path` ends in, or whose item it ends in, with the value found there.
pub fn resolve<'a>(root: &'a dyn Record, path: &[Step]) -> Option<(&'static Field, Value<'a>)> {
    let mut found = None;
    let mut value = Value::Record(root);
    for step in path {
        value = match (value, *step) {
            (Value::Record(record), Step::Field { key, .. }) => {
                let index = record.position(key)?;
                found = Some(&record.fields()[index]);
                record.datum(index).get()
            }
            (Value::List(list), Step::Item { index, .. }) if index < list.count() => Value::Record(list.item(index)),
            _ => return None,
        };
    }
    Some((found?, value))
}

/// The record at `path`, to be changed.
pub fn record_mut<'a>(record: &'a mut dyn Record, path: &[Step]) -> Option<&'a mut dyn Record> {
    let Some((first, rest)) = path.split_first() else { return Some(record) };
    let index = record.position(first.key()?)?;
    match (record.datum_mut(index).inner(), rest) {
        (Inner::Record(inner), _) => record_mut(inner, rest),
        (Inner::List(list), [item, rest @ ..]) => {
            let index = item.index().filter(|index| *index < list.count())?;
            record_mut(list.item_mut(index), rest)
        }
        _ => None,
    }
}

/// Offers every media name to `rename`, which may give another to put in its place.
///
/// Strings under unknown keys are offered too, with no kind, since a newer version may keep file
/// names there.
pub fn rename_media(record: &mut dyn Record, rename: &mut dyn FnMut(&MediaRef, Option<MediaKind>) -> Option<MediaRef>) {
    for index in 0..record.fields().len() {
        let datum = record.datum_mut(index);
        let value = datum.get();
        if let Some(file) = value.media().and_then(|(file, kind)| rename(file, Some(kind))) {
            let moved = |picture: &Picture| Some(Picture { file: file.clone(), ..picture.clone() });
            datum.set(match value {
                Value::Picture(picture) => Input::Picture(picture.and_then(moved)),
                Value::Face(face) => {
                    Input::Face(Face { picture: face.picture.as_ref().and_then(moved), ..face.clone() })
                }
                Value::File(..) => Input::File(Some(file)),
                _ => Input::Sound(Some(Sound(file))),
            });
        }
        match datum.inner() {
            Inner::Leaf => {}
            Inner::Record(inner) => rename_media(inner, rename),
            Inner::List(list) => (0..list.count()).for_each(|item| rename_media(list.item_mut(item), rename)),
        }
    }
    let mut pending: Vec<_> = record.extra_mut().values_mut().collect();
    while let Some(json) = pending.pop() {
        match json {
            serde_json::Value::String(text) => {
                if let Some(file) = rename(&text.as_str().into(), None) {
                    *text = file.as_str().to_owned();
                }
            }
            serde_json::Value::Array(values) => pending.extend(values),
            serde_json::Value::Object(map) => pending.extend(map.values_mut()),
            _ => {}
        }
    }
}

/// How many items the record's lists hold, leaving out rows such as options.
pub fn count_items(record: &dyn Record) -> usize {
    let count = |(field, value): (&Field, Value<'_>)| match value {
        Value::Record(inner) => count_items(inner),
        Value::List(list) if field.control != Control::Rows => list.items().map(|item| 1 + count_items(item)).sum(),
        _ => 0,
    };
    record.values().map(count).sum()
}

/// The ids of the items that [`count_items`] counts.
pub fn item_ids(record: &dyn Record) -> Vec<Id> {
    let ids = |(field, value): (&Field, Value<'_>)| match value {
        Value::Record(inner) => item_ids(inner),
        Value::List(list) if field.control != Control::Rows => {
            list.items().flat_map(|item| item.id().cloned().into_iter().chain(item_ids(item))).collect()
        }
        _ => Vec::new(),
    };
    record.values().flat_map(ids).collect()
}

/// The first picture in the record or in the first few items of its lists.
pub fn first_picture(record: &dyn Record) -> Option<&Picture> {
    record.values().find_map(|(field, value)| match value {
        Value::Picture(picture) => picture,
        Value::Face(face) => face.picture.as_ref(),
        Value::Record(inner) => first_picture(inner),
        // An option's picture could be an answer.
        Value::List(list) if field.control != Control::Rows => list.items().take(5).find_map(first_picture),
        _ => None,
    })
}

/// Adds `new` to the end of `items`, in place of those that are still blank.
pub fn append_over_blanks<T: Record>(items: &mut Items<T>, new: impl Iterator<Item = T>) {
    items.retain(|item| !is_blank(&**item));
    items.extend(new.map(Arc::new));
}
