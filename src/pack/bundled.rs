//! The packs in `content/`, built into the program.

use include_dir::{Dir, include_dir};

use super::container::Container;
use super::{Bundle, open};
use crate::base::Message;
use crate::media::Blob;

static CONTENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

struct BuiltIn;

impl Container for BuiltIn {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        Ok(CONTENT.get_file(parts.join("/")).map(|file| Blob::of_bytes(file.contents())))
    }
}

pub fn all() -> Vec<Bundle> {
    let files = CONTENT.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "json"));
    files.map(|file| open::from_json(file.contents(), "", &mut BuiltIn).expect("built-in packs are valid")).collect()
}
