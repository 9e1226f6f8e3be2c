//! The names of the files that the export puts in a page, and that the player in it reads.

pub const PACK: &str = "pack.json";
/// The Fluent texts of the page's one language.
pub const TEXTS: &str = "texts.ftl";

/// The drawing of an emoji. The selector that asks for a picture is left out, since texts differ in having it.
pub fn emoji(emoji: &str) -> String {
    format!("emoji/{}", emoji.replace('\u{FE0F}', ""))
}
