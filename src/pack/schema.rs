//! The format's JSON Schema, generated from the field tables.
//!
//! It describes what Ludoteca writes. Recommended ranges only give warnings, so they appear in
//! descriptions rather than as constraints.

use serde_json::{Value as Raw, json};

use super::{FORMAT, Pack};
use crate::activities::{Activity, KINDS};
use crate::base::{limits, t};
use crate::model::field::Written;
use crate::model::{Face, Field, Json, Record, Value};

pub fn schema() -> Raw {
    let mut schema = Json::new();
    schema.insert("$schema".into(), "https://json-schema.org/draft/2020-12/schema".into());
    schema.insert("title".into(), t!("schema-title").into());
    schema.extend(object(&Pack::default()));
    let mut activity = object(&Activity::default());
    let mut definitions = Json::new();
    let mut by_kind = Vec::new();
    for kind in KINDS {
        definitions.insert(kind.key.into(), object((kind.empty)().record()).into());
        by_kind.push(json!({
            "if": { "properties": { "tipo": { "const": kind.key } }, "required": ["tipo"] },
            "then": { "$ref": format!("#/$defs/{}", kind.key) },
        }));
    }
    activity.insert("required".into(), json!(["tipo"]));
    activity.insert("allOf".into(), by_kind.into());
    activity["properties"]["tipo"] =
        json!({ "type": "string", "examples": KINDS.iter().map(|kind| kind.key).collect::<Vec<_>>() });
    schema["properties"]["formato"]["const"] = FORMAT.into();
    schema["properties"]["actividades"]["items"] = activity.into();
    schema["properties"]["actividades"]["maxItems"] = limits::ACTIVITIES.into();
    schema.insert("$defs".into(), definitions.into());
    schema.into()
}

fn object(defaults: &dyn Record) -> Json {
    let mut properties = Json::new();
    let mut required = Vec::new();
    for (field, value) in
        defaults.values().filter(|(field, _)| field.written != Written::Never && !field.key.is_empty())
    {
        properties.insert(field.key.into(), property(field, value));
        if matches!(value, Value::Picture(_)) {
            properties.insert(field.description_key(), json!({ "type": "string", "title": t!("picture-description") }));
        }
        required.extend(field.required.then_some(field.key));
    }
    Json::from_iter([
        ("type".into(), "object".into()),
        ("required".into(), required.into()),
        ("properties".into(), properties.into()),
    ])
}

fn property(field: &Field, default: Value<'_>) -> Raw {
    let mut schema = match default {
        Value::Id(_) | Value::Text(_) => json!({ "type": "string" }),
        Value::Texts(_) if field.numeric => json!({ "type": "array", "items": { "type": "integer" } }),
        Value::Texts(_) => json!({ "type": "array", "items": { "type": "string" } }),
        Value::Number { whole, .. } => json!({ "type": if whole { "integer" } else { "number" } }),
        Value::Flag(_) => json!({ "type": "boolean" }),
        Value::Choice { variants, .. } => {
            json!({ "enum": variants.iter().map(|variant| variant.key).collect::<Vec<_>>() })
        }
        Value::Picture(_) | Value::Sound(_) | Value::File(..) => {
            json!({ "type": "string", "description": t!("schema-media") })
        }
        Value::Face(_) => json!({
            "type": "object",
            "required": ["valor"],
            "properties": {
                "tipo": { "enum": ["texto", "imagen"] },
                "valor": { "type": "string" },
                "imagen": { "type": "string" },
                "descripcion": { "type": "string" },
                "cantidad": { "type": "integer", "minimum": 0, "maximum": Face::MAX_QUANTITY },
            },
        }),
        Value::Record(record) => object(record).into(),
        Value::List(list) => json!({ "type": "array", "items": object(&*list.sample()) }),
    };
    schema["title"] = t!(field.label).into();
    if matches!(default, Value::Number { value: Some(_), .. } | Value::Flag(_) | Value::Choice { .. }) {
        schema["default"] = json!(default);
    }
    match (field.range, default) {
        (Some((min, max)), _) if field.strict => {
            schema["minItems"] = (min as u64).into();
            schema["maxItems"] = (max as u64).into();
        }
        (Some((min, max)), Value::Number { .. }) => {
            schema["description"] = t!("schema-range", min = min, max = max).into()
        }
        _ => {}
    }
    schema
}
