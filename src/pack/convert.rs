//! Turns the JSON values that people write into the values that fields hold.

use serde_json::Value as JsonValue;
use unicode_normalization::UnicodeNormalization;

use super::keys;
use crate::base::text;
use crate::media::Format;
use crate::model::field_value::ChoiceVariant;
use crate::model::{Face, Field, FieldInput, JsonObject, MediaKind, MediaRef, Picture, Sound, ValueRef};

/// Whether `raw` gives no value to a field that now holds `current`, so that the field keeps its default.
///
/// That is so for `null`, and for the description of a number, such as `{"min": 1, "max": 50}`, in the number's place.
pub fn is_unset(raw: &JsonValue, current: ValueRef<'_>) -> bool {
    match (raw, current) {
        (JsonValue::Null, _) => true,
        (JsonValue::Object(object), ValueRef::Number { .. }) => {
            object.keys().all(|key| matches!(key.as_str(), "min" | "max" | "opciones"))
        }
        _ => false,
    }
}

/// `raw` as a value of the same type as `current`, or `None` if it cannot be one.
pub fn to_input(raw: &JsonValue, current: ValueRef<'_>) -> Option<FieldInput> {
    let input = match current {
        ValueRef::Id(_) | ValueRef::Text(_) => FieldInput::Text(as_text(raw)?),
        ValueRef::Texts(_) => FieldInput::Texts(as_texts(raw)?),
        ValueRef::Number { whole: true, .. } => FieldInput::Number(Some(as_whole_number(raw)?)),
        ValueRef::Number { whole: false, .. } => FieldInput::Number(Some(as_number(raw)?)),
        ValueRef::Points(_) => FieldInput::Points(raw.as_array()?.iter().map(as_point).collect::<Option<_>>()?),
        ValueRef::Flag(_) => FieldInput::Flag(as_flag(raw)?),
        ValueRef::Choice { variants, .. } => FieldInput::Choice(as_variant_index(raw, variants)?),
        ValueRef::Picture(_) => FieldInput::Picture(named_picture(raw.as_str()?)),
        ValueRef::Sound(_) => FieldInput::Sound(named_file(raw.as_str()?).map(Sound)),
        ValueRef::File(..) => FieldInput::File(named_file(raw.as_str()?)),
        ValueRef::Face(_) => FieldInput::Face(as_face(raw)?),
        ValueRef::Record(_) | ValueRef::List(_) => return None,
    };
    Some(input)
}

/// A string, or a number or a boolean as it is written.
pub fn as_text(raw: &JsonValue) -> Option<String> {
    match raw {
        // A Mac stores "á" as two characters, which is the same text.
        JsonValue::String(text) => Some(text.nfc().collect()),
        JsonValue::Number(_) | JsonValue::Bool(_) => Some(raw.to_string()),
        _ => None,
    }
}

/// A list of texts, or one text by itself.
fn as_texts(raw: &JsonValue) -> Option<Vec<String>> {
    match raw {
        JsonValue::Array(entries) => entries.iter().filter(|entry| !entry.is_null()).map(as_text).collect(),
        single => Some(vec![as_text(single)?]),
    }
}

/// `[x, y]` or `{ "x": .., "y": .. }`.
fn as_point(raw: &JsonValue) -> Option<kurbo::Point> {
    let (x, y) = match raw.as_array().map(Vec::as_slice) {
        Some([x, y]) => (x, y),
        _ => (raw.get("x")?, raw.get("y")?),
    };
    Some(kurbo::Point::new(as_number(x)?, as_number(y)?))
}

/// A number, or a string that holds one, with a decimal point or a decimal comma.
pub fn as_number(raw: &JsonValue) -> Option<f64> {
    let JsonValue::String(text) = raw else { return raw.as_f64() };
    let text = text::fold(text);
    // The fields that can be unlimited use 0 for that.
    if text == "infinito" {
        return Some(0.0);
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

fn as_whole_number(raw: &JsonValue) -> Option<f64> {
    let number = as_number(raw)?;
    let fits_i32 = f64::from(number as i32) == number;
    fits_i32.then_some(number)
}

fn as_flag(raw: &JsonValue) -> Option<bool> {
    match text::fold(&as_text(raw)?).as_str() {
        "true" | "si" | "yes" | "verdadero" | "1" => Some(true),
        "false" | "no" | "falso" | "0" | "" => Some(false),
        _ => None,
    }
}

/// Case and accents do not matter, and a space or a hyphen may stand for an underscore.
fn as_variant_index(raw: &JsonValue, variants: &[ChoiceVariant]) -> Option<usize> {
    let simplify = |name: &str| text::fold(name).replace([' ', '-'], "_");
    let wanted = simplify(&as_text(raw)?);
    variants.iter().position(|variant| simplify(variant.key) == wanted)
}

/// A blank name means that there is no file.
fn named_file(name: &str) -> Option<MediaRef> {
    let name = name.trim();
    if name.is_empty() { None } else { Some(name.into()) }
}

fn named_picture(name: &str) -> Option<Picture> {
    let file = named_file(name)?;
    Some(Picture { file, description: String::new() })
}

/// Reads `{ "tipo": "texto" | "imagen", "valor": ... }`, or a bare text or picture name.
fn as_face(raw: &JsonValue) -> Option<Face> {
    if let JsonValue::Object(object) = raw {
        return face_from_object(object.clone());
    }
    let text = as_text(raw)?;
    if is_picture_name(&text) {
        return Some(Face { picture: named_picture(&text), ..Face::default() });
    }
    Some(Face::of_text(&text))
}

pub fn is_picture_name(text: &str) -> bool {
    if text.starts_with("data:image/") {
        return true;
    }
    let Some((stem, extension)) = text.trim().rsplit_once('.') else { return false };
    !stem.is_empty() && Format::extensions(MediaKind::Picture).contains(&extension.to_lowercase().as_str())
}

/// The keys that the face has no use for are kept as its extra keys.
fn face_from_object(mut json: JsonObject) -> Option<Face> {
    const MAIN_FIELDS: [Field; 2] = [Field::new("tipo", ""), Field::new("valor", "")];
    keys::normalize(&mut json, &MAIN_FIELDS);
    let kind = text::fold(&take_text(&mut json, "tipo")?);
    let value = take_text(&mut json, "valor")?;

    let mut face = Face::default();
    match kind.as_str() {
        "" | "texto" | "numero" => {
            face.text = value;
            face.picture = named_picture(&take_text(&mut json, "imagen")?);
        }
        "imagen" => face.picture = named_picture(&value),
        _ => return None,
    }
    if let Some(picture) = &mut face.picture {
        picture.description = take_text(&mut json, "descripcion")?;
        let quantity = take_text(&mut json, "cantidad")?;
        if !quantity.is_empty() {
            face.quantity = Some(quantity.parse().ok()?);
        }
    }
    face.extra = json;
    Some(face)
}

/// Removes `key` and returns its text, which is empty if the key is absent. A list or an object gives `None`.
fn take_text(json: &mut JsonObject, key: &str) -> Option<String> {
    match json.shift_remove(key) {
        None | Some(JsonValue::Null) => Some(String::new()),
        Some(raw) => as_text(&raw),
    }
}
