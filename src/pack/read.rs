//! Builds a pack from parsed JSON, by its records' field tables.
//!
//! A value that cannot be read stays in its record's extra keys, where the checker finds it and a
//! teacher can correct it. Only a file without the shape of a pack is refused.

use std::mem;
use std::sync::Arc;

use serde_json::Value as JsonValue;

use super::ids::IdAssigner;
use super::{ACTIVITIES_KEY, FORMAT, Pack, bare, convert, keys, over_limit};
use crate::activities::{Activity, KindInfo};
use crate::base::{FieldPath, Message, PathStep, Problem, limits, msg};
use crate::model::{Control, Field, FieldInput, FieldValue, JsonObject, Nested, Record, RecordList, ValueRef};

/// `fallback_title` names the pack when the file holds only activities, and no title can be taken from them.
pub fn read_pack(root: JsonValue, fallback_title: &str) -> Result<Pack, Problem> {
    let mut json = bare::into_pack_object(root, fallback_title)?;
    check_format_version(&json)?;

    // The activities are read apart from the other fields, since the type of each depends on its `tipo`.
    let activities = json.shift_remove(ACTIVITIES_KEY).unwrap_or_default();
    let mut pack = Pack::default();
    let mut reader = Reader::default();
    reader.read_record(&mut pack, json)?;
    reader.read_activities(&mut pack, activities)?;

    if pack.id.is_empty() {
        pack.id = pack.derived_id();
    }
    Ok(pack)
}

/// A pack that states no version is taken to have the current one.
fn check_format_version(json: &JsonObject) -> Result<(), Message> {
    let Some(raw) = json.get("formato").filter(|raw| !raw.is_null()) else { return Ok(()) };
    let current = f64::from(FORMAT);
    match convert::as_number(raw) {
        Some(found) if found == current => Ok(()),
        Some(found) if found > current => Err(msg!("file-newer-format", found = found, known = FORMAT)),
        _ => Err(msg!("file-bad-format", known = FORMAT)),
    }
}

/// Fills records in from JSON, and keeps track of where in the pack it is.
#[derive(Default)]
struct Reader {
    /// The path of the value that is being read, which is the place of an error.
    path: FieldPath,
    /// How many items all the lists so far have had.
    item_count: usize,
}

impl Reader {
    fn read_activities(&mut self, pack: &mut Pack, raw: JsonValue) -> Result<(), Problem> {
        let field = keys::find_field(pack.fields(), ACTIVITIES_KEY).expect("a pack has a field for its activities");
        self.path.push(field.as_step());
        let raw_activities = self.expect_array(raw)?;
        if raw_activities.len() > limits::ACTIVITIES {
            return Err(over_limit::activities().into());
        }
        let mut ids = IdAssigner::default();
        for (index, raw_activity) in raw_activities.into_iter().enumerate() {
            self.path.push(PathStep::Item { index, noun: "noun-activity" });
            let mut activity = self.read_activity(raw_activity)?;
            ids.assign(&mut activity);
            pack.activities.push(Arc::new(activity));
            self.path.pop();
        }
        self.path.pop();
        Ok(())
    }

    fn read_activity(&mut self, raw: JsonValue) -> Result<Activity, Problem> {
        let mut json = self.expect_object(raw)?;
        let mut activity = Activity::default();
        keys::normalize(&mut json, activity.fields());
        // An activity of an unknown kind keeps the default content, which holds all its keys as they came.
        if let Some(kind_key) = json.get("tipo").and_then(convert::as_text)
            && let Some(kind) = KindInfo::find(&kind_key)
        {
            activity.content = (kind.empty)();
            json.insert("tipo".into(), kind.key.into());
        }
        self.read_record(&mut activity, json)?;
        Ok(activity)
    }

    fn read_record(&mut self, record: &mut dyn Record, mut json: JsonObject) -> Result<(), Problem> {
        keys::normalize(&mut json, record.fields());
        gather_settings(record, &mut json);
        record.normalize_json(&mut json);

        let mut unreadable = JsonObject::new();
        // A field without a key takes all the keys that are left, so it is read last.
        let fields = record.fields().iter().enumerate();
        let keyed_fields = fields.clone().filter(|(_, field)| !field.key.is_empty());
        for (index, field) in keyed_fields.chain(fields.filter(|(_, field)| field.key.is_empty())) {
            let field_value = record.field_value_mut(index);
            let Some(raw) = take_raw_value(&mut json, field) else { continue };
            if convert::is_unset(&raw, field_value.get()) {
                continue;
            }
            self.path.push(field.as_step());
            match field_value.nested_mut() {
                Nested::Record(inner) => {
                    let object = self.expect_object(raw)?;
                    self.read_record(inner, object)?;
                }
                Nested::List(list) => self.read_list(list, field, raw)?,
                Nested::Leaf => match convert::to_input(&raw, field_value.get()) {
                    Some(input) => set_leaf(field_value, field, input, &mut json),
                    // No form shows an id, so a teacher could not correct it.
                    None if matches!(field_value.get(), ValueRef::Id(_)) => return Err(self.error(msg!("shape-id"))),
                    None => {
                        unreadable.insert(field.key.into(), raw);
                    }
                },
            }
            self.path.pop();
        }

        // Every known key has been taken out of `json`, so what is left is unknown.
        record.extra_mut().extend(unreadable);
        record.extra_mut().extend(json);
        Ok(())
    }

    fn read_list(&mut self, list: &mut dyn RecordList, field: &Field, raw: JsonValue) -> Result<(), Problem> {
        let raw_items = self.expect_array(raw)?;
        let holds_rows = field.control == Control::Rows;
        if !holds_rows {
            self.item_count += raw_items.len();
        }
        if self.item_count > limits::ITEMS || raw_items.len() > limits::ITEMS {
            return Err(over_limit::items().into());
        }

        // The file's items replace any that the list has by default.
        list.retain_items(&|_| false);
        let mut ids = IdAssigner::default();
        for (index, raw_item) in raw_items.into_iter().enumerate() {
            list.insert_default(index);
            self.path.push(list.step(index));
            let item = list.item_mut(index);
            let is_bare = raw_item.is_string() || raw_item.is_number();
            let json = match field.bare_item_key {
                Some(key) if is_bare => JsonObject::from_iter([(key.to_owned(), raw_item)]),
                None if is_bare && holds_rows => row_from_text(item, raw_item),
                _ => self.expect_object(raw_item)?,
            };
            self.read_record(item, json)?;
            ids.assign(item);
            self.path.pop();
        }
        Ok(())
    }

    fn expect_object(&self, raw: JsonValue) -> Result<JsonObject, Problem> {
        match raw {
            JsonValue::Object(json) => Ok(json),
            _ => Err(self.error(msg!("shape-object"))),
        }
    }

    fn expect_array(&self, raw: JsonValue) -> Result<Vec<JsonValue>, Problem> {
        match raw {
            JsonValue::Array(items) => Ok(items),
            JsonValue::Null => Ok(Vec::new()),
            _ => Err(self.error(msg!("shape-list"))),
        }
    }

    /// An error at the value that is being read.
    fn error(&self, message: Message) -> Problem {
        Problem::error(self.path.clone(), message)
    }
}

/// Takes the value of `field` out of its record's object. A field without a key takes all the keys that are left.
fn take_raw_value(json: &mut JsonObject, field: &Field) -> Option<JsonValue> {
    if field.key.is_empty() {
        return Some(JsonValue::Object(mem::take(json)));
    }
    json.shift_remove(field.key)
}

/// Sets a field that holds no records. A picture also takes its description from among the `sibling_keys`.
fn set_leaf(field_value: &mut dyn FieldValue, field: &Field, mut input: FieldInput, sibling_keys: &mut JsonObject) {
    if let FieldInput::Picture(Some(picture)) = &mut input
        && let Some(description) = sibling_keys.shift_remove(&field.description_key())
    {
        picture.description = convert::as_text(&description).unwrap_or_default();
    }
    field_value.set(input);
}

/// The object of a row that was given as its text alone, such as an option written `"Pino"`.
fn row_from_text(row: &dyn Record, text: JsonValue) -> JsonObject {
    let mut json = JsonObject::new();
    if row.values().any(|(_, value)| matches!(value, ValueRef::Face(_))) {
        let is_picture = text.as_str().is_some_and(convert::is_picture_name);
        json.insert(if is_picture { "imagen" } else { "valor" }.to_owned(), text);
    } else if let Some((first_text_field, _)) = row.values().find(|(_, value)| matches!(value, ValueRef::Text(_))) {
        json.insert(first_text_field.key.to_owned(), text);
    }
    json
}

/// Moves the settings that were written directly in the record's object into its object of settings.
fn gather_settings(record: &dyn Record, json: &mut JsonObject) {
    for (field, value) in record.values().filter(|(field, _)| field.control == Control::Settings) {
        let ValueRef::Record(settings) = value else { continue };
        let mut settings_json = match json.get_mut(field.key) {
            None | Some(JsonValue::Null) => JsonObject::new(),
            Some(JsonValue::Object(object)) => mem::take(object),
            // Anything else is refused when the field is read.
            Some(_) => continue,
        };
        keys::normalize(&mut settings_json, settings.fields());
        let mut remaining = JsonObject::new();
        for (key, raw) in mem::take(json) {
            match misplaced_setting(record, settings, &key, &raw) {
                Some(setting) if !settings_json.contains_key(setting.key) => {
                    settings_json.insert(setting.key.into(), raw)
                }
                _ => remaining.insert(key, raw),
            };
        }
        remaining.insert(field.key.into(), settings_json.into());
        *json = remaining;
    }
}

/// The field of `settings` that this entry of the object of `record` is meant for, if any.
fn misplaced_setting(record: &dyn Record, settings: &dyn Record, key: &str, raw: &JsonValue) -> Option<&'static Field> {
    let setting = keys::find_field(settings.fields(), key)?;
    // A video has both a switch and a file called `subtitulos`, and only the switch is a setting.
    let belongs_to_record = record.field_index(setting.key).is_some() && !raw.is_boolean();
    if belongs_to_record { None } else { Some(setting) }
}
