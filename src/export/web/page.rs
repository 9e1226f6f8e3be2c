//! Writes the page: its frame, the player, and the files that the player reads.

use std::collections::BTreeSet;

use serde_json::Value as JsonValue;
use unicode_segmentation::UnicodeSegmentation;

use super::WebFormat;
use super::blocks::{Files, block, pack_together};
use super::player::WebPlayer;
use crate::activities::Content;
use crate::base::{Lang, Message, page_files, t};
use crate::formula;
use crate::media::Format;
use crate::media::picture::{fonts, openmoji};
use crate::model::MediaKind;
use crate::pack::{Pack, write};

const TEMPLATE: &str = include_str!("../../../web/page/index.html");
const START_SCRIPTS: [&str; 2] =
    [include_str!("../../../web/page/unpack.js"), include_str!("../../../web/page/start.js")];
const SCRIPTS: [&str; 8] = [
    include_str!("../../../web/page/window.js"),
    include_str!("../../../web/page/files.js"),
    include_str!("../../../web/page/pictures.js"),
    include_str!("../../../web/page/sound.js"),
    include_str!("../../../web/page/video.js"),
    include_str!("../../../web/page/mirror.js"),
    include_str!("../../../web/page/storage.js"),
    include_str!("../../../web/page/lms.js"),
];
const SITE_LINKS: &str = r#"<link rel="manifest" href="manifest.webmanifest"><link rel="icon" href="icon.png"><link rel="apple-touch-icon" href="icon.png">"#;
/// Without an icon, a browser asks the server for one.
const PAGE_LINKS: &str = r#"<link rel="icon" href="data:,">"#;
const FORMULA_FONTS: [&str; 19] = [
    "AMS-Regular",
    "Caligraphic-Regular",
    "Fraktur-Bold",
    "Fraktur-Regular",
    "Main-Bold",
    "Main-BoldItalic",
    "Main-Italic",
    "Main-Regular",
    "Math-BoldItalic",
    "Math-Italic",
    "SansSerif-Bold",
    "SansSerif-Italic",
    "SansSerif-Regular",
    "Script-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
    "Typewriter-Regular",
];

pub fn write(pack: &Pack, media: Files, player: &WebPlayer, format: WebFormat) -> Result<String, Message> {
    // What compresses well goes in one block. Any other file has its own, and is decoded only when it is used.
    let (mut packed, separate): (Files, Files) = media.into_iter().partition(|(_, bytes)| is_text(bytes));
    packed.extend(player_files(pack, player)?);
    let mut blocks = block("unpacker", &player.file("unpacker.wasm.gz")?);
    blocks += &block("player", &player.file("player.wasm.lzma")?);
    blocks += &block("files", &pack_together(&packed)?);
    for (name, bytes) in &separate {
        blocks += &block(name, bytes);
    }

    let lang = Lang::for_pack(&pack.language);
    let escape = |text: String| html_escape::encode_quoted_attribute(&text).into_owned();
    let value_of = |name: &str| match name {
        "language" => lang.code().to_owned(),
        "title" => escape(pack.shown_title()),
        "links" => (if format == WebFormat::Site { SITE_LINKS } else { PAGE_LINKS }).to_owned(),
        "loading" => escape(t!("page-loading")),
        "cannot_start" => escape(t!("page-cannot-start")),
        "how_to_open" => escape(t!("page-how-to-open")),
        "stopped" => escape(t!("page-stopped")),
        "blocks" => std::mem::take(&mut blocks),
        "start" => START_SCRIPTS.concat(),
        _ => unreachable!("the template has no {name}"),
    };
    Ok(lang.translate(|| fill(TEMPLATE, value_of)))
}

/// Puts a value in place of each `{{name}}`. It makes one pass, so that a pack's text is never taken for a name.
pub fn fill(template: &str, mut value_of: impl FnMut(&str) -> String) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once("{{") {
        let (name, after_name) = after.split_once("}}").expect("every name in a template is closed");
        filled += before;
        filled += &value_of(name);
        rest = after_name;
    }
    filled + rest
}

fn is_text(bytes: &[u8]) -> bool {
    Format::sniff(bytes).is_some_and(|format| format == Format::SVG || format.kind == MediaKind::Subtitles)
}

/// The scripts, the texts, the pack, and the drawings and fonts that this pack needs.
fn player_files(pack: &Pack, player: &WebPlayer) -> Result<Files, Message> {
    let json = write::to_json_within_limits(pack)?;
    let mut files = emoji_files(pack, &json, player)?;
    let generates_formulas = pack.activities.iter().any(|activity| activity.content.kind().generates_formulas());
    if generates_formulas || serde_json::from_slice(&json).is_ok_and(|value| has_formula(&value)) {
        files.extend(formula_fonts());
    }

    let script = [&player.file("bindings.js")?[..], SCRIPTS.concat().as_bytes()].concat();
    let texts: Vec<_> = Lang::for_pack(&pack.language).fluent_sources().collect();
    files.insert("scripts.js".into(), script);
    files.insert(page_files::TEXTS.into(), texts.join("\n").into_bytes());
    files.insert(page_files::PACK.into(), json);
    Ok(files)
}

/// The drawings of the emoji in the pack's `json`, and of those that the games of its kinds show.
fn emoji_files(pack: &Pack, json: &[u8], player: &WebPlayer) -> Result<Files, Message> {
    let contents = pack.activities.iter().map(|activity| &activity.content).filter(|content| content.is_known());
    let mut modules: BTreeSet<&str> = contents.map(Content::module_name).collect();
    modules.insert("common");
    let mut text = String::from_utf8_lossy(json).into_owned();
    for module in modules {
        text += &String::from_utf8_lossy(&player.file(&format!("symbols/{module}"))?);
    }
    // No emoji takes fewer than three bytes.
    let symbols: BTreeSet<&str> = text.graphemes(true).filter(|symbol| symbol.len() > 2).collect();
    Ok(symbols.into_iter().filter_map(|symbol| Some((page_files::emoji(symbol), openmoji::svg(symbol)?))).collect())
}

fn formula_fonts() -> Files {
    let katex_names = FORMULA_FONTS.map(|font| format!("KaTeX_{font}.ttf"));
    let names = katex_names.into_iter().chain([fonts::SYMBOLS_FILE.to_owned()]);
    names.filter_map(|name| fonts::for_formulas(&name).map(|font| (name, font.into_owned()))).collect()
}

/// Whether any text of a pack, under whichever key, has something to typeset.
fn has_formula(json: &JsonValue) -> bool {
    match json {
        JsonValue::String(text) => formula::needs_typesetting(text),
        JsonValue::Array(values) => values.iter().any(has_formula),
        JsonValue::Object(fields) => fields.values().any(has_formula),
        _ => false,
    }
}
