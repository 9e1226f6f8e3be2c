//! Writes a pack as JSON, by its records' field tables. The same pack gives the same bytes.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Pack, over_limit};
use crate::base::{Message, files, limits};
use crate::model::field::WritePolicy;
use crate::model::{Control, Face, Field, MediaRef, Record, ValueRef, walk};

/// The pack's JSON, however large it is.
pub fn to_json(pack: &Pack) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(&ValueRef::Record(pack)).expect("a pack's keys are strings");
    bytes.push(b'\n');
    bytes
}

/// The pack's JSON, if it is within the limits that reading enforces.
pub fn to_json_within_limits(pack: &Pack) -> Result<Vec<u8>, Message> {
    check_counts(pack)?;
    let bytes = to_json(pack);
    if bytes.len() as u64 > limits::JSON_BYTES {
        return Err(files::too_large(limits::JSON_BYTES));
    }
    Ok(bytes)
}

/// Fails if the pack has more activities or items than reading accepts.
pub(super) fn check_counts(pack: &Pack) -> Result<(), Message> {
    if pack.activities.len() > limits::ACTIVITIES {
        return Err(over_limit::activities());
    }
    let item_count: usize = pack.activities.iter().map(|activity| walk::count_items(activity.as_ref())).sum();
    if item_count > limits::ITEMS {
        return Err(over_limit::items());
    }
    Ok(())
}

/// Serializes a record as a JSON object.
struct RecordWriter<'a> {
    record: &'a dyn Record,
    /// Whether the fields that have their default value are written too.
    writes_defaults: bool,
}

impl<'a> RecordWriter<'a> {
    fn without_defaults(record: &'a dyn Record) -> Self {
        Self { record, writes_defaults: false }
    }

    fn write_entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        for (index, (field, value)) in self.record.values().enumerate() {
            if let ValueRef::Record(inner) = value
                && field.key.is_empty()
            {
                // A record without a key has its entries written into this same object.
                RecordWriter::without_defaults(inner).write_entries(map)?;
            } else if let ValueRef::Face(face) = value
                && field.key.is_empty()
            {
                self.write_inline_face(map, face)?;
            } else if self.should_write(index, field, value) {
                write_field(map, field, value)?;
            }
        }
        for (key, raw) in self.record.extra() {
            let is_unreadable_face = key.is_empty() && self.has_inline_face();
            if !is_unreadable_face && !self.is_picture_description(key) {
                map.serialize_entry(key, raw)?;
            }
        }
        Ok(())
    }

    fn has_inline_face(&self) -> bool {
        self.record.values().any(|(field, value)| field.key.is_empty() && matches!(value, ValueRef::Face(_)))
    }

    /// Writes the entries of a face without a key or, if it could not be read, those that the file had.
    fn write_inline_face<M: SerializeMap>(&self, map: &mut M, face: &Face) -> Result<(), M::Error> {
        match self.record.extra().get("").and_then(|raw| raw.as_object()) {
            Some(unreadable) => unreadable.iter().try_for_each(|(key, raw)| map.serialize_entry(key, raw)),
            None => write_face_entries(map, face),
        }
    }

    fn should_write(&self, index: usize, field: &Field, value: ValueRef<'_>) -> bool {
        let is_wanted = match field.written {
            WritePolicy::Always => true,
            WritePolicy::UnlessDefault => self.writes_defaults || !self.record.is_default(index),
            WritePolicy::Never => false,
        };
        let is_absent = value.is_missing_file() || matches!(value, ValueRef::Number { value: None, .. });
        // A value that could not be read is among the extra keys, and is written with them as it came.
        is_wanted && !is_absent && !self.record.extra().contains_key(field.key)
    }

    /// Whether `key` is where one of the record's pictures keeps its description. An extra key must not repeat it.
    fn is_picture_description(&self, key: &str) -> bool {
        let mut pictures = self.record.values().filter(|(_, value)| matches!(value, ValueRef::Picture(Some(_))));
        pictures.any(|(field, _)| field.description_key() == key)
    }
}

impl Serialize for RecordWriter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.write_entries(&mut map)?;
        map.end()
    }
}

fn write_field<M: SerializeMap>(map: &mut M, field: &Field, value: ValueRef<'_>) -> Result<(), M::Error> {
    match value {
        ValueRef::Record(record) => {
            let writes_defaults = field.control == Control::Settings;
            map.serialize_entry(field.key, &RecordWriter { record, writes_defaults })
        }
        ValueRef::Texts(texts) if field.numeric => {
            let numbers: Vec<_> = texts.iter().map(|text| number_or_text(text)).collect();
            map.serialize_entry(field.key, &numbers)
        }
        ValueRef::Picture(Some(picture)) if !picture.description.is_empty() => {
            map.serialize_entry(field.key, &value)?;
            map.serialize_entry(&field.description_key(), &picture.description)
        }
        _ => map.serialize_entry(field.key, &value),
    }
}

/// A text that is not a whole number stays a string, so that nothing that was typed is lost.
fn number_or_text(text: &str) -> serde_json::Value {
    match text.trim().parse::<i64>() {
        Ok(number) => number.into(),
        Err(_) => text.into(),
    }
}

impl Serialize for ValueRef<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            ValueRef::Id(id) => serializer.serialize_str(id.as_str()),
            ValueRef::Text(text) => serializer.serialize_str(text),
            ValueRef::Texts(texts) => texts.serialize(serializer),
            ValueRef::Points(points) => serializer.collect_seq(points.iter().map(|point| [point.x, point.y])),
            ValueRef::Number { value, whole: true, .. } => value.map(|number| number as i64).serialize(serializer),
            ValueRef::Number { value, .. } => value.serialize(serializer),
            ValueRef::Flag(flag) => serializer.serialize_bool(flag),
            ValueRef::Choice { index, variants } => serializer.serialize_str(variants[index].key),
            ValueRef::Picture(_) | ValueRef::Sound(_) => {
                self.media().map(|(file, _)| file.as_str()).serialize(serializer)
            }
            ValueRef::File(file, _) => file.map(MediaRef::as_str).serialize(serializer),
            ValueRef::Face(face) => serialize_face(face, serializer),
            ValueRef::Record(record) => RecordWriter::without_defaults(record).serialize(serializer),
            ValueRef::List(list) => serializer.collect_seq(list.items().map(ValueRef::Record)),
        }
    }
}

/// Writes `{ "tipo": .., "valor": .. }`. A face with both a text and a picture is a text that also has an `imagen`.
fn serialize_face<S: Serializer>(face: &Face, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    write_face_entries(&mut map, face)?;
    map.end()
}

fn write_face_entries<M: SerializeMap>(map: &mut M, face: &Face) -> Result<(), M::Error> {
    let mut kind = "texto";
    let mut value = face.text.as_str();
    let mut other_entries = face.extra.clone();
    if let Some(picture) = &face.picture {
        if let Some(quantity) = face.quantity {
            other_entries.insert("cantidad".into(), quantity.into());
        }
        if !picture.description.is_empty() {
            other_entries.insert("descripcion".into(), picture.description.as_str().into());
        }
        if face.text.trim().is_empty() {
            kind = "imagen";
            value = picture.file.as_str();
        } else {
            other_entries.insert("imagen".into(), picture.file.as_str().into());
        }
    }

    map.serialize_entry("tipo", kind)?;
    map.serialize_entry("valor", value)?;
    for (key, raw) in &other_entries {
        map.serialize_entry(key, raw)?;
    }
    Ok(())
}
