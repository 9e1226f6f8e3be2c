//! Writes a pack as JSON, by its records' field tables. The same pack gives the same bytes.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Pack;
use crate::base::{ErrorKind, Message, files, limits, msg};
use crate::model::field::Written;
use crate::model::{Control, Face, Record, Value, walk};

pub fn to_json(pack: &Pack) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(&Value::Record(pack)).expect("a pack's keys are strings");
    bytes.push(b'\n');
    bytes
}

/// The pack's JSON, if it is within the limits that reading enforces.
pub fn within_limits(pack: &Pack) -> Result<Vec<u8>, Message> {
    if pack.activities.len() > limits::ACTIVITIES {
        return Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit));
    }
    if pack.activities.iter().map(|activity| walk::count_items(&**activity)).sum::<usize>() > limits::ITEMS {
        return Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit));
    }
    let bytes = to_json(pack);
    if bytes.len() as u64 > limits::JSON_BYTES {
        return Err(files::too_large(limits::JSON_BYTES));
    }
    Ok(bytes)
}

/// A record; when `complete`, also its fields that have their default value.
struct Object<'a> {
    record: &'a dyn Record,
    complete: bool,
}

impl Object<'_> {
    fn entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let record = self.record;
        for (index, (field, value)) in record.values().enumerate() {
            let wanted = match field.written {
                Written::Always => true,
                Written::UnlessDefault => self.complete || !record.is_default(index),
                Written::Never => false,
            };
            match value {
                Value::Record(inner) if field.key.is_empty() => {
                    Object { record: inner, complete: false }.entries(map)?
                }
                // What could not be read is written below, as it came.
                _ if !wanted || record.extra().contains_key(field.key) => {}
                _ if value.is_missing_file() => {}
                Value::Number { value: None, .. } => {}
                Value::Record(inner) => {
                    map.serialize_entry(
                        field.key,
                        &Object { record: inner, complete: field.control == Control::Settings },
                    )?;
                }
                Value::Texts(texts) if field.numeric => {
                    let number =
                        |text: &String| text.trim().parse::<i64>().map_or_else(|_| text.as_str().into(), Into::into);
                    map.serialize_entry(field.key, &texts.iter().map(number).collect::<Vec<serde_json::Value>>())?;
                }
                Value::Picture(Some(picture)) if !picture.description.is_empty() => {
                    map.serialize_entry(field.key, &value)?;
                    map.serialize_entry(&field.description_key(), &picture.description)?;
                }
                _ => map.serialize_entry(field.key, &value)?,
            }
        }
        let described = |key: &str| {
            let mut values = record.values();
            values.any(|(field, value)| matches!(value, Value::Picture(Some(_))) && field.description_key() == key)
        };
        let mut extra = record.extra().iter().filter(|(key, _)| !described(key));
        extra.try_for_each(|(key, raw)| map.serialize_entry(key, raw))
    }
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.entries(&mut map)?;
        map.end()
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Value::Id(id) => serializer.serialize_str(id.as_str()),
            Value::Text(text) => serializer.serialize_str(text),
            Value::Texts(texts) => texts.serialize(serializer),
            Value::Number { value, whole: true, .. } => value.map(|number| number as i64).serialize(serializer),
            Value::Number { value, .. } => value.serialize(serializer),
            Value::Flag(flag) => serializer.serialize_bool(flag),
            Value::Choice { index, variants } => serializer.serialize_str(variants[index].key),
            Value::Picture(_) | Value::Sound(_) => self.media().map(|(file, _)| file.as_str()).serialize(serializer),
            Value::File(file, _) => file.map(|file| file.as_str()).serialize(serializer),
            Value::Face(face) => serialize_face(face, serializer),
            Value::Record(record) => Object { record, complete: false }.serialize(serializer),
            Value::List(list) => serializer.collect_seq(list.items().map(Value::Record)),
        }
    }
}

fn serialize_face<S: Serializer>(face: &Face, serializer: S) -> Result<S::Ok, S::Error> {
    let mut json = face.extra.clone();
    let (kind, value) = match &face.picture {
        None => ("texto", face.text.as_str()),
        Some(picture) => {
            json.extend(face.quantity.map(|quantity| ("cantidad".into(), quantity.into())));
            if !picture.description.is_empty() {
                json.insert("descripcion".into(), picture.description.as_str().into());
            }
            if face.text.trim().is_empty() {
                ("imagen", picture.file.as_str())
            } else {
                json.insert("imagen".into(), picture.file.as_str().into());
                ("texto", face.text.as_str())
            }
        }
    };
    let mut map = serializer.serialize_map(None)?;
    map.serialize_entry("tipo", kind)?;
    map.serialize_entry("valor", value)?;
    json.iter().try_for_each(|(key, raw)| map.serialize_entry(key, raw))?;
    map.end()
}
