//! What was last cut or copied. It is kept in the data folder, so that it outlasts its pack and reaches other windows.
//!
//! The system's clipboard gets the same as plain text, for other programs. A paste of exactly that text is taken to
//! mean the excerpt, with its pictures and all.

use std::fs;

use serde::{Deserialize, Serialize};

use super::excerpt::{Contents, Excerpt};
use crate::base::{Message, Progress, files, id, msg};
use crate::editor::table::plain_text;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::open;
use crate::store::DataDir;

const PACK_FILE: &str = "excerpt.ludo";
const LABEL_FILE: &str = "excerpt.json";

/// Says what the pack beside it is.
#[derive(Serialize, Deserialize)]
struct Label {
    text_hash: String,
    contents: Contents,
}

/// Returns the text for the system's clipboard.
pub fn write(data_dir: &DataDir, excerpt: &Excerpt, progress: &Progress) -> Result<String, Message> {
    let folder = data_dir.clipboard();
    fs::create_dir_all(&folder)?;
    // Should the writing stop halfway, the old label must not describe the new pack.
    files::write_bytes(&folder.join(LABEL_FILE), b"")?;
    ExportablePack::new(&excerpt.bundle, progress)?.save(&folder.join(PACK_FILE), PackLayout::Ludo, progress)?;

    let text = as_text(excerpt);
    let label = Label { text_hash: id::hash(text.as_bytes()), contents: excerpt.contents.clone() };
    let json = serde_json::to_vec(&label).map_err(std::io::Error::from)?;
    files::write_bytes(&folder.join(LABEL_FILE), &json)?;
    Ok(text)
}

/// Whether `pasted` is the text that went with the last excerpt.
pub fn is_text_of_excerpt(data_dir: &DataDir, pasted: &str) -> bool {
    read_label(data_dir).is_some_and(|label| label.text_hash == id::hash(pasted.as_bytes()))
}

pub fn read(data_dir: &DataDir) -> Result<Excerpt, Message> {
    let label = read_label(data_dir).ok_or(msg!("paste-nothing"))?;
    let bundle = open::open(&data_dir.clipboard().join(PACK_FILE)).map_err(|problem| problem.message)?;
    Ok(Excerpt { bundle, contents: label.contents })
}

fn read_label(data_dir: &DataDir) -> Option<Label> {
    let json = fs::read(data_dir.clipboard().join(LABEL_FILE)).ok()?;
    serde_json::from_slice(&json).ok()
}

/// Every line ends in a line break, so a word that is later copied from a text box is never the same text.
fn as_text(excerpt: &Excerpt) -> String {
    let mut text = String::new();
    for activity in &excerpt.bundle.pack.activities {
        if excerpt.contents == Contents::Activities {
            text += &plain_text::line([activity.shown_title()]);
        }
        if let Some(items) = excerpt.items_in(activity) {
            text += &plain_text::of_list(items);
        }
    }
    text
}
