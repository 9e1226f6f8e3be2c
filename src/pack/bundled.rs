//! The packs in `content/`, built into the program.

use include_dir::{Dir, include_dir};

use super::container::MediaContainer;
use super::{Bundle, open};
use crate::base::Message;
use crate::media::Blob;

static CONTENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

/// The media of the built-in packs.
struct BuiltInFiles;

impl MediaContainer for BuiltInFiles {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let file = CONTENT.get_file(parts.join("/"));
        Ok(file.map(|file| Blob::of_bytes(file.contents())))
    }
}

/// Reads every built-in pack.
pub fn all() -> Vec<Bundle> {
    let mut bundles = Vec::new();
    for file in CONTENT.files() {
        let is_pack = file.path().extension().is_some_and(|extension| extension == "json");
        if is_pack {
            let bundle = open::from_json(file.contents(), "", &mut BuiltInFiles).expect("built-in packs are valid");
            bundles.push(bundle);
        }
    }
    bundles
}
