//! Rewrites the other ways in which a reading's JSON may give its attachments, before it is read.

use std::mem;

use percent_encoding::percent_decode_str;
use serde_json::{Value as JsonValue, json};

use super::content::MAX_ATTACHMENTS;
use crate::base::text;
use crate::media::Format;
use crate::model::{JsonObject, MediaKind, markup};

/// Makes `multimedia` a list of attachment objects.
///
/// Pictures written into the Markdown join that list, so that they are checked and carried like any other.
pub fn gather_attachments(json: &mut JsonObject) {
    let mut attachments = match json.get_mut("multimedia") {
        Some(JsonValue::Array(list)) => mem::take(list),
        Some(file_name @ JsonValue::String(_)) => vec![file_name.take()],
        None | Some(JsonValue::Null) => Vec::new(),
        // Anything else is left for the reader to report.
        Some(_) => return,
    };
    for attachment in &mut attachments {
        if let Some(file) = bare_file_name(attachment) {
            *attachment = attachment_for_file(file);
        }
    }
    if is_markdown(json)
        && let Some(JsonValue::String(markdown)) = json.get_mut("contenido")
    {
        *markdown = extract_pictures(markdown, &mut attachments);
    }
    json.insert("multimedia".into(), attachments.into());
}

fn is_markdown(json: &JsonObject) -> bool {
    let setting = json.get("configuracion").and_then(|settings| settings.get("editorRico"));
    setting != Some(&JsonValue::Bool(false))
}

/// The file of an attachment that is written as only its name, or as a face with `tipo` and `valor`.
fn bare_file_name(attachment: &JsonValue) -> Option<&str> {
    match attachment {
        JsonValue::String(file) => Some(file),
        JsonValue::Object(face) if face.keys().all(|key| key == "tipo" || key == "valor") => {
            face.get("valor")?.as_str()
        }
        _ => None,
    }
}

fn attachment_for_file(file: &str) -> JsonValue {
    let key = media_key(file);
    json!({ key: file })
}

/// The key of an attachment that `file` belongs under, going by its name.
fn media_key(file: &str) -> &'static str {
    if file.starts_with("data:audio/") {
        return "audio";
    }
    if file.starts_with("data:video/") {
        return "video";
    }
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension.trim());
    match Format::kind_of_extension(extension) {
        Some(MediaKind::Sound) => "audio",
        Some(MediaKind::Video) => "video",
        None if text::is_web_address(file) => "video",
        _ => "imagen",
    }
}

/// Moves as many pictures as there is room for from `markdown` to `attachments`, and returns the text that is left.
fn extract_pictures(markdown: &str, attachments: &mut Vec<JsonValue>) -> String {
    let room = MAX_ATTACHMENTS.saturating_sub(attachments.len());
    let mut kept_text = String::new();
    let mut copied_up_to = 0;
    for picture in markup::inline_pictures(markdown).into_iter().take(room) {
        kept_text += &markdown[copied_up_to..picture.source.start];
        copied_up_to = picture.source.end;
        let after_block = markup::parse(&kept_text).last().map_or(0, |line| line.block);
        let file = decode_file_name(&picture.file);
        attachments
            .push(json!({ "imagen": file, "imagenDescripcion": picture.description, "trasParrafo": after_block }));
    }
    kept_text + &markdown[copied_up_to..]
}

/// Markdown writes a file's name as an address, with `%20` for a space. Embedded data is kept as it is.
fn decode_file_name(address: &str) -> String {
    if address.starts_with("data:") {
        return address.to_owned();
    }
    percent_decode_str(address).decode_utf8_lossy().into_owned()
}
