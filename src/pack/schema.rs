//! The format's JSON Schema, generated from the field tables.
//!
//! It describes what Ludoteca writes. Recommended ranges only give warnings, so they appear in
//! descriptions rather than as constraints.

use serde_json::{Value as JsonValue, json};

use super::{ACTIVITIES_KEY, FORMAT, Pack};
use crate::activities::{Activity, KINDS};
use crate::base::{limits, t};
use crate::model::field::WritePolicy;
use crate::model::{Face, Field, JsonObject, Record, ValueRef};

/// The schema of a whole pack.
pub fn schema() -> JsonValue {
    let mut schema = JsonObject::new();
    schema.insert("$schema".into(), "https://json-schema.org/draft/2020-12/schema".into());
    schema.insert("title".into(), t!("schema-title").into());
    schema.extend(record_schema(&Pack::default()));

    let properties = &mut schema["properties"];
    properties["formato"]["const"] = FORMAT.into();
    properties[ACTIVITIES_KEY]["items"] = activity_schema().into();
    properties[ACTIVITIES_KEY]["maxItems"] = limits::ACTIVITIES.into();

    let mut definitions = JsonObject::new();
    for kind in KINDS {
        let empty_content = (kind.empty)();
        definitions.insert(kind.key.into(), record_schema(empty_content.record()).into());
    }
    schema.insert("$defs".into(), definitions.into());
    schema.into()
}

/// The fields that all activities have, and a rule for each kind that refers to the definition of its content.
fn activity_schema() -> JsonObject {
    let mut rules = Vec::new();
    for kind in KINDS {
        rules.push(json!({
            "if": { "properties": { "tipo": { "const": kind.key } }, "required": ["tipo"] },
            "then": { "$ref": format!("#/$defs/{}", kind.key) },
        }));
    }
    let mut schema = record_schema(&Activity::default());
    schema.insert("required".into(), json!(["tipo"]));
    schema.insert("allOf".into(), rules.into());
    // The kinds are only examples, because a pack may also hold those of a later version.
    let kind_keys: Vec<_> = KINDS.iter().map(|kind| kind.key).collect();
    schema["properties"]["tipo"] = json!({ "type": "string", "examples": kind_keys });
    schema
}

/// The schema of a type of record, from one that has its default values.
fn record_schema(defaults: &dyn Record) -> JsonObject {
    let mut properties = JsonObject::new();
    let mut required_keys = Vec::new();
    for (field, default) in defaults.values() {
        if field.key.is_empty()
            && matches!(default, ValueRef::Face(_))
            && let JsonValue::Object(face_properties) = face_schema()["properties"].take()
        {
            properties.extend(face_properties);
        }
        if field.written == WritePolicy::Never || field.key.is_empty() {
            continue;
        }
        properties.insert(field.key.into(), field_schema(field, default));
        if matches!(default, ValueRef::Picture(_)) {
            properties.insert(field.description_key(), json!({ "type": "string", "title": t!("picture-description") }));
        }
        if field.required {
            required_keys.push(field.key);
        }
    }
    JsonObject::from_iter([
        ("type".into(), "object".into()),
        ("required".into(), required_keys.into()),
        ("properties".into(), properties.into()),
    ])
}

/// The schema of a field's type, with the field's label, default and range added.
fn field_schema(field: &Field, default: ValueRef<'_>) -> JsonValue {
    let mut schema = type_schema(field, default);
    schema["title"] = t!(field.label).into();
    if matches!(default, ValueRef::Number { value: Some(_), .. } | ValueRef::Flag(_) | ValueRef::Choice { .. }) {
        schema["default"] = json!(default);
    }
    if let Some((min, max)) = field.range {
        if field.is_range_strict {
            schema["minItems"] = (min as u64).into();
            schema["maxItems"] = (max as u64).into();
        } else if matches!(default, ValueRef::Number { .. }) {
            schema["description"] = t!("schema-range", min = min, max = max).into();
        }
    }
    schema
}

fn type_schema(field: &Field, default: ValueRef<'_>) -> JsonValue {
    match default {
        ValueRef::Id(_) | ValueRef::Text(_) => json!({ "type": "string" }),
        ValueRef::Texts(_) if field.numeric => json!({ "type": "array", "items": { "type": "integer" } }),
        ValueRef::Texts(_) => json!({ "type": "array", "items": { "type": "string" } }),
        ValueRef::Number { whole: true, .. } => json!({ "type": "integer" }),
        ValueRef::Number { whole: false, .. } => json!({ "type": "number" }),
        ValueRef::Points(_) => {
            let point = json!({ "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2 });
            json!({ "type": "array", "items": point })
        }
        ValueRef::Flag(_) => json!({ "type": "boolean" }),
        ValueRef::Choice { variants, .. } => {
            let keys: Vec<_> = variants.iter().map(|variant| variant.key).collect();
            json!({ "enum": keys })
        }
        ValueRef::Picture(_) | ValueRef::Sound(_) | ValueRef::File(..) => {
            json!({ "type": "string", "description": t!("schema-media") })
        }
        ValueRef::Face(_) => face_schema(),
        ValueRef::Record(record) => record_schema(record).into(),
        ValueRef::List(list) => json!({ "type": "array", "items": record_schema(list.default_item().as_ref()) }),
    }
}

fn face_schema() -> JsonValue {
    json!({
        "type": "object",
        "required": ["valor"],
        "properties": {
            "tipo": { "enum": ["texto", "imagen"] },
            "valor": { "type": "string" },
            "imagen": { "type": "string" },
            "descripcion": { "type": "string" },
            "cantidad": { "type": "integer", "minimum": 0, "maximum": Face::MAX_QUANTITY },
        },
    })
}
