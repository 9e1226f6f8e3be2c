//! Turns the JSON values that people write into the values that fields hold.

use serde_json::Value as Raw;
use unicode_normalization::UnicodeNormalization;

use crate::base::text;
use crate::media::Format;
use crate::model::{Face, Field, Input, Json, MediaKind, Picture, Sound, Value};

/// Gives each of `fields` its own key, where `json` has it under an alias or in another case.
pub fn canonical_keys(json: &mut Json, fields: &[Field]) {
    let is_known = |key: &str| fields.iter().any(|field| field.key == key);
    let strangers: Vec<String> = json.keys().filter(|key| !is_known(key)).cloned().collect();
    for stranger in strangers {
        if let Some(field) = find_field(fields, &stranger).filter(|field| !json.contains_key(field.key))
            && let Some(raw) = json.shift_remove(&stranger)
        {
            json.insert(field.key.into(), raw);
        }
    }
}

pub fn find_field<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    let key = text::fold(key);
    let answers_to = |field: &&Field| [field.key].iter().chain(field.aliases).any(|k| k.eq_ignore_ascii_case(&key));
    fields.iter().filter(|field| !field.key.is_empty()).find(answers_to)
}

/// Whether `raw` says nothing: `null`, or the range of a number where its value should be.
pub fn is_unset(raw: &Raw, current: Value<'_>) -> bool {
    let is_range = |map: &Json| map.keys().all(|key| ["min", "max", "opciones"].contains(&key.as_str()));
    raw.is_null() || matches!(current, Value::Number { .. }) && raw.as_object().is_some_and(is_range)
}

/// `raw` as a value of the same type as `current`, or `None` if it cannot be one.
pub fn convert(raw: &Raw, current: Value<'_>) -> Option<Input> {
    Some(match current {
        Value::Id(_) | Value::Text(_) => Input::Text(as_text(raw)?),
        Value::Texts(_) => Input::Texts(match raw {
            Raw::Array(texts) => texts.iter().filter(|text| !text.is_null()).map(as_text).collect::<Option<_>>()?,
            one => vec![as_text(one)?],
        }),
        Value::Number { whole, .. } => {
            let fits = |number: &f64| !whole || f64::from(*number as i32) == *number;
            Input::Number(Some(as_number(raw).filter(fits)?))
        }
        Value::Flag(_) => Input::Flag(match text::fold(&as_text(raw)?).as_str() {
            "true" | "si" | "yes" | "verdadero" | "1" => true,
            "false" | "no" | "falso" | "0" | "" => false,
            _ => return None,
        }),
        Value::Choice { variants, .. } => {
            let plain = |text: &str| text::fold(text).replace([' ', '-'], "_");
            let wanted = plain(&as_text(raw)?);
            Input::Choice(variants.iter().position(|variant| plain(variant.key) == wanted)?)
        }
        Value::Picture(_) => Input::Picture(as_picture(raw.as_str()?)),
        Value::Sound(_) => Input::Sound(as_picture(raw.as_str()?).map(|named| Sound(named.file))),
        Value::File(..) => Input::File(as_picture(raw.as_str()?).map(|named| named.file)),
        Value::Face(_) => Input::Face(as_face(raw)?),
        Value::Record(_) | Value::List(_) => return None,
    })
}

pub fn as_text(raw: &Raw) -> Option<String> {
    match raw {
        // A Mac stores "á" as two characters, which is the same text.
        Raw::String(text) => Some(text.nfc().collect()),
        Raw::Number(_) | Raw::Bool(_) => Some(raw.to_string()),
        _ => None,
    }
}

pub fn as_number(raw: &Raw) -> Option<f64> {
    let Raw::String(text) = raw else { return raw.as_f64() };
    match text::fold(text).as_str() {
        "infinito" => Some(0.0),
        text => text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite()),
    }
}

fn as_picture(name: &str) -> Option<Picture> {
    (!name.trim().is_empty()).then(|| Picture { file: name.trim().into(), description: String::new() })
}

/// Reads `{ "tipo": "texto" | "imagen", "valor": ... }`, or a bare text or picture name.
fn as_face(raw: &Raw) -> Option<Face> {
    const KEYS: [Field; 2] = [Field::new("tipo", ""), Field::new("valor", "")];
    let Raw::Object(json) = raw else {
        let text = as_text(raw)?;
        let ending =
            text.trim().rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map(|(_, end)| end.to_lowercase());
        let is_file = ending.is_some_and(|end| Format::extensions(MediaKind::Picture).contains(&&*end));
        let picture = as_picture(&text).filter(|_| is_file || text.starts_with("data:image/"));
        return Some(picture.as_ref().map_or_else(|| Face::of_text(&text), Face::of_picture));
    };
    let mut json = json.clone();
    canonical_keys(&mut json, &KEYS);
    let mut take =
        |key| json.shift_remove(key).filter(|raw| !raw.is_null()).map_or(Some(String::new()), |raw| as_text(&raw));
    let (kind, value) = (text::fold(&take("tipo")?), take("valor")?);
    let (text, file) = match kind.as_str() {
        "" | "texto" | "numero" => (value, take("imagen")?),
        "imagen" => (String::new(), value),
        _ => return None,
    };
    let face = match as_picture(&file) {
        None => Face::of_text(&text),
        Some(picture) => {
            let description = take("descripcion")?;
            let quantity = Some(take("cantidad")?).filter(|text| !text.is_empty());
            Face {
                text,
                picture: Some(Picture { description, ..picture }),
                quantity: quantity.map(|text| text.parse()).transpose().ok()?,
                ..Face::default()
            }
        }
    };
    Some(Face { extra: json, ..face })
}
