//! Builds a pack from parsed JSON, by its records' field tables.
//!
//! A value that cannot be read stays in its record's extra keys, where the checker finds it and a
//! teacher can correct it. Only a file without the shape of a pack is refused.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::Value as Raw;

use super::{FORMAT, Pack, tidy};
use crate::activities::{Activity, KINDS, KindInfo};
use crate::base::{ErrorKind, FieldPath, Id, Message, Problem, Step, limits, msg, text};
use crate::model::{Control, Field, Group, Inner, Input, Json, List, Picture, Record, Value};

const ACTIVITIES: &str = "actividades";

/// `fallback_title` names a bare activity that has no title of its own.
pub fn read_pack(root: Raw, fallback_title: &str) -> Result<Pack, Problem> {
    let mut pack = Pack::default();
    let mut json = envelope(root, fallback_title)?;
    match json.get("formato").filter(|raw| !raw.is_null()).map(tidy::as_number) {
        Some(Some(found)) if found > f64::from(FORMAT) => {
            return Err(msg!("file-newer-format", found = found, known = FORMAT).into());
        }
        Some(found) if found != Some(f64::from(FORMAT)) => return Err(msg!("file-bad-format", known = FORMAT).into()),
        _ => {}
    }
    let activities = json.shift_remove(ACTIVITIES);
    let mut reader = Reader { path: FieldPath::new(), items: 0 };
    reader.record(&mut pack, json)?;
    reader.path.extend(tidy::find_field(pack.fields(), ACTIVITIES).map(Field::as_step));
    let activities = reader.array(activities.unwrap_or_default())?;
    if activities.len() > limits::ACTIVITIES {
        return Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit).into());
    }
    let mut ids = Ids::default();
    for (index, raw) in activities.into_iter().enumerate() {
        reader.path.push(Step::Item { index, noun: "noun-activity" });
        let mut activity = reader.activity(raw)?;
        ids.assign(&mut activity);
        pack.activities.push(Arc::new(activity));
        reader.path.pop();
    }
    if pack.id.is_empty() {
        pack.id = pack.derived_id();
    }
    Ok(pack)
}

/// The pack's own object, made up when the file holds only an activity or a list of them.
fn envelope(root: Raw, fallback_title: &str) -> Result<Json, Problem> {
    let fields = Pack::default().fields();
    let bare = match root {
        Raw::Object(mut json) => {
            let is_pack_key = |key: &String| [ACTIVITIES, "formato"].contains(&text::fold(key).as_str());
            if json.keys().any(is_pack_key) {
                tidy::canonical_keys(&mut json, fields);
                return Ok(json);
            }
            vec![json.into()]
        }
        Raw::Array(list) => list,
        _ => Vec::new(),
    };
    let activities: Option<Vec<Json>> = bare.into_iter().map(bare_activity).collect();
    let activities = activities.filter(|list| !list.is_empty()).ok_or_else(|| msg!("file-not-a-pack"))?;
    let title = match &activities[..] {
        [only] => only.get("titulo").or_else(|| only.get("slides")?.get(0)?.get("titulo")).and_then(tidy::as_text),
        _ => None,
    };
    let title = title.filter(|title| !title.trim().is_empty()).unwrap_or_else(|| fallback_title.to_owned());
    Ok(Json::from_iter([("titulo".into(), title.into()), (ACTIVITIES.into(), activities.into())]))
}

/// Gives an activity with no envelope its `tipo`, from its only key or from its items.
fn bare_activity(raw: Raw) -> Option<Json> {
    let Raw::Object(mut json) = raw else { return None };
    tidy::canonical_keys(&mut json, Activity::default().fields());
    if json.contains_key("tipo") {
        return Some(json);
    }
    let wrapping = KINDS.iter().find(|kind| json.len() == 1 && json.get(kind.key).is_some_and(Raw::is_object));
    let kind = match wrapping {
        Some(kind) => {
            json = json.get(kind.key)?.as_object()?.clone();
            kind
        }
        None => KINDS.iter().find(|kind| {
            let mut own = json.clone();
            tidy::canonical_keys(&mut own, (kind.empty)().record().fields());
            (kind.recognizes)(&own)
        })?,
    };
    json.insert("tipo".into(), kind.key.into());
    Some(json)
}

struct Reader {
    path: FieldPath,
    items: usize,
}

impl Reader {
    fn activity(&mut self, raw: Raw) -> Result<Activity, Problem> {
        let Raw::Object(mut json) = raw else { return Err(self.refuse(msg!("shape-object"))) };
        let mut activity = Activity::default();
        tidy::canonical_keys(&mut json, activity.fields());
        if let Some(kind) = json.get("tipo").and_then(tidy::as_text).and_then(|key| KindInfo::find(&key)) {
            activity.content = (kind.empty)();
            json.insert("tipo".into(), kind.key.into());
        }
        self.record(&mut activity, json)?;
        Ok(activity)
    }

    fn record(&mut self, record: &mut dyn Record, mut json: Json) -> Result<(), Problem> {
        tidy::canonical_keys(&mut json, record.fields());
        gather_settings(record, &mut json);
        record.tidy(&mut json);
        let mut misread = Json::new();
        for (index, field) in record.fields().iter().enumerate() {
            let datum = record.datum_mut(index);
            let raw = if field.key.is_empty() {
                Some(std::mem::take(&mut json).into())
            } else {
                json.shift_remove(field.key)
            };
            let Some(raw) = raw.filter(|raw| !tidy::is_unset(raw, datum.get())) else { continue };
            self.path.push(field.as_step());
            match (datum.inner(), raw) {
                (Inner::Record(inner), Raw::Object(json)) => self.record(inner, json)?,
                (Inner::Record(_), _) => return Err(self.refuse(msg!("shape-object"))),
                (Inner::List(list), raw) => self.list(list, field, raw)?,
                (Inner::Leaf, raw) => match tidy::convert(&raw, datum.get()) {
                    Some(Input::Picture(Some(picture))) => {
                        let description = json.shift_remove(&field.description_key());
                        let description = description.as_ref().and_then(tidy::as_text).unwrap_or_default();
                        datum.set(Input::Picture(Some(Picture { description, ..picture })));
                    }
                    Some(input) => datum.set(input),
                    None if matches!(datum.get(), Value::Id(_)) => return Err(self.refuse(msg!("shape-id"))),
                    None => drop(misread.insert(field.key.into(), raw)),
                },
            }
            self.path.pop();
        }
        record.extra_mut().extend(misread.into_iter().chain(json));
        Ok(())
    }

    fn list(&mut self, list: &mut dyn List, field: &Field, raw: Raw) -> Result<(), Problem> {
        let items = self.array(raw)?;
        if field.control != Control::Rows {
            self.items += items.len();
        }
        if self.items.max(items.len()) > limits::ITEMS {
            return Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit).into());
        }
        list.keep(&|_| false);
        let mut ids = Ids::default();
        for (index, raw) in items.into_iter().enumerate() {
            list.insert_default(index);
            self.path.push(list.step(index));
            let item = list.item_mut(index);
            let json = match raw {
                Raw::Object(json) => json,
                // A row may be given as its text alone.
                Raw::String(_) | Raw::Number(_) if field.control == Control::Rows => {
                    let first_text = item.values().find(|(_, value)| matches!(value, Value::Text(_)));
                    first_text.map(|(field, _)| (field.key.to_owned(), raw)).into_iter().collect()
                }
                _ => return Err(self.refuse(msg!("shape-object"))),
            };
            self.record(item, json)?;
            ids.assign(item);
            self.path.pop();
        }
        Ok(())
    }

    fn array(&self, raw: Raw) -> Result<Vec<Raw>, Problem> {
        match raw {
            Raw::Array(items) => Ok(items),
            Raw::Null => Ok(Vec::new()),
            _ => Err(self.refuse(msg!("shape-list"))),
        }
    }

    fn refuse(&self, message: Message) -> Problem {
        Problem::error(self.path.clone(), message)
    }
}

/// Moves settings written beside the items into the record of settings.
fn gather_settings(record: &dyn Record, json: &mut Json) {
    for (field, value) in record.values().filter(|(field, _)| field.control == Control::Settings) {
        let Value::Record(settings) = value else { continue };
        let mut inner = match json.get_mut(field.key) {
            None | Some(Raw::Null) => Json::new(),
            Some(Raw::Object(inner)) => std::mem::take(inner),
            Some(_) => continue,
        };
        tidy::canonical_keys(&mut inner, settings.fields());
        json.retain(|key, raw| match tidy::find_field(settings.fields(), key) {
            // A video has both a switch and a file called `subtitulos`.
            Some(setting) if record.position(setting.key).is_some() && !raw.is_boolean() => true,
            Some(setting) if !inner.contains_key(setting.key) => {
                inner.insert(setting.key.into(), raw.take());
                false
            }
            _ => true,
        });
        json.insert(field.key.into(), inner.into());
    }
}

/// Gives every item that lacks an id, at any depth, the one that reading it would.
pub fn assign_ids(record: &mut dyn Record) {
    for index in 0..record.fields().len() {
        match record.datum_mut(index).inner() {
            Inner::Leaf => {}
            Inner::Record(inner) => assign_ids(inner),
            Inner::List(list) => {
                let mut ids = Ids::default();
                for item in 0..list.count() {
                    assign_ids(list.item_mut(item));
                    ids.assign(list.item_mut(item));
                }
            }
        }
    }
}

/// The ids in one list.
#[derive(Default)]
struct Ids {
    taken: HashSet<Id>,
    /// How many ids each wording has given, so that identical items get different ones.
    derived: HashMap<String, usize>,
}

impl Ids {
    /// Replaces a missing or repeated id with one made from the item's first words or picture.
    /// It stays the same when the file is reordered, or the rest of the item is corrected.
    fn assign(&mut self, item: &mut dyn Record) {
        while item.id().is_some_and(|id| id.is_empty() || !self.taken.insert(id.clone())) {
            let wording = item.values().find_map(|(field, value)| match value {
                _ if field.group == Group::Hidden => None,
                Value::Text(text) if !text.is_empty() => Some(text.to_owned()),
                Value::Face(face) if !face.text.is_empty() => Some(face.text.clone()),
                _ => value.media().map(|(file, _)| file.as_str().to_owned()),
            });
            let wording = wording.unwrap_or_default();
            let count = self.derived.entry(wording.clone()).or_default();
            *count += 1;
            item.set_id(&Id::derived_short(&format!("{count} {wording}")));
        }
    }
}
