//! Matches the JSON keys that people write, in any case and with or without accents, to the keys of fields.

use crate::base::text;
use crate::model::{Field, JsonObject};

/// Renames each key of `json` that is another spelling of a field's key, unless the proper key is there too.
pub fn normalize(json: &mut JsonObject, fields: &[Field]) {
    let is_proper = |key: &str| fields.iter().any(|field| field.key == key);
    let other_keys: Vec<String> = json.keys().filter(|key| !is_proper(key)).cloned().collect();
    for key in other_keys {
        if let Some(field) = find_field(fields, &key)
            && !json.contains_key(field.key)
            && let Some(raw) = json.shift_remove(&key)
        {
            json.insert(field.key.into(), raw);
        }
    }
}

/// The field that `key` names, by its key or by one of its aliases.
pub fn find_field<'a>(fields: &'a [Field], key: &str) -> Option<&'a Field> {
    let folded_key = text::fold(key);
    let matches_key = |name: &str| name.eq_ignore_ascii_case(&folded_key);
    let mut keyed_fields = fields.iter().filter(|field| !field.key.is_empty());
    keyed_fields.find(|field| matches_key(field.key) || field.aliases.iter().any(|alias| matches_key(alias)))
}
