//! Accepts a file that holds only an activity, or a list of them, without a pack around it.

use serde_json::Value as JsonValue;

use super::{ACTIVITIES_KEY, Pack, convert, keys};
use crate::activities::{Activity, KINDS, KindInfo};
use crate::base::{Message, msg, text};
use crate::model::{JsonObject, Record};

/// The JSON object of the pack, which is made up when `root` holds only activities.
///
/// Such a pack takes the title of its only activity, or else `fallback_title`.
pub fn into_pack_object(root: JsonValue, fallback_title: &str) -> Result<JsonObject, Message> {
    let bare_activities = match root {
        JsonValue::Object(mut json) if is_pack(&json) => {
            keys::normalize(&mut json, Pack::default().fields());
            return Ok(json);
        }
        JsonValue::Object(json) => vec![json.into()],
        JsonValue::Array(entries) if !entries.is_empty() => entries,
        _ => return Err(msg!("file-not-a-pack")),
    };
    let mut activities = Vec::new();
    for raw in bare_activities {
        let activity = with_kind(raw).ok_or_else(|| msg!("file-not-a-pack"))?;
        activities.push(activity);
    }
    let title = title_of_only_activity(&activities).unwrap_or_else(|| fallback_title.to_owned());

    let mut pack = JsonObject::new();
    pack.insert("titulo".into(), title.into());
    pack.insert(ACTIVITIES_KEY.into(), activities.into());
    Ok(pack)
}

fn is_pack(json: &JsonObject) -> bool {
    json.keys().any(|key| matches!(text::fold(key).as_str(), ACTIVITIES_KEY | "formato"))
}

/// Slides without a title of their own go by that of the first slide.
fn title_of_only_activity(activities: &[JsonObject]) -> Option<String> {
    let [activity] = activities else { return None };
    let first_slide_title = || activity.get("slides")?.get(0)?.get("titulo");
    let raw_title = activity.get("titulo").or_else(first_slide_title)?;
    convert::as_text(raw_title).filter(|title| !title.trim().is_empty())
}

/// The activity with its `tipo`, which is worked out if it is missing. Returns `None` for what is not an activity.
fn with_kind(raw: JsonValue) -> Option<JsonObject> {
    let JsonValue::Object(mut json) = raw else { return None };
    keys::normalize(&mut json, Activity::default().fields());
    if json.contains_key("tipo") {
        return Some(json);
    }
    if let Some(unwrapped) = unwrap_from_kind_key(&json) {
        return Some(unwrapped);
    }
    let kind = KINDS.iter().find(|kind| has_keys_of(kind, &json))?;
    json.insert("tipo".into(), kind.key.into());
    Some(json)
}

/// Turns `{"memoria": {...}}`, whose only key is a kind, into `{..., "tipo": "memoria"}`.
fn unwrap_from_kind_key(json: &JsonObject) -> Option<JsonObject> {
    if json.len() != 1 {
        return None;
    }
    let kind = KINDS.iter().find(|kind| json.contains_key(kind.key))?;
    let mut activity = json.get(kind.key)?.as_object()?.clone();
    activity.insert("tipo".into(), kind.key.into());
    Some(activity)
}

fn has_keys_of(kind: &KindInfo, json: &JsonObject) -> bool {
    let empty_content = (kind.empty)();
    let mut normalized = json.clone();
    keys::normalize(&mut normalized, empty_content.record().fields());
    (kind.recognizes)(&normalized)
}
