//! The two JSON files in a draft's folder: the pack, and what is known about it.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::file_link::FileLink;
use crate::base::{Id, files};
use crate::pack::{Pack, write};

pub const PACK_FILE: &str = "pack.json";
const STATE_FILE: &str = "state.json";

/// What is kept about a draft besides the pack, and enough of the pack to list it without reading it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DraftState {
    pub title: String,
    #[serde(rename = "pack")]
    pub pack_id: Option<Id>,
    pub subject: String,
    pub course: String,
    #[serde(rename = "assignment")]
    pub is_assignment: bool,
    /// The name of the cover's file inside the pack.
    pub cover: Option<String>,
    #[serde(rename = "activities")]
    pub activity_count: usize,
    /// This is set while a window edits the draft, so it is still set after a crash.
    #[serde(rename = "open")]
    pub is_open: bool,
    /// The file that the draft was opened from or last saved to.
    pub link: Option<FileLink>,
    /// The fingerprint of the last version that others may have.
    #[serde(rename = "shared")]
    pub shared_fingerprint: Option<String>,
    /// Whether the pack has been edited since that version.
    #[serde(rename = "changed")]
    pub has_unshared_changes: bool,
    /// Whether this computer's library has the pack, in which case saving updates it there too.
    #[serde(rename = "library")]
    pub is_in_library: bool,
    /// Whether the draft has only just been made.
    #[serde(skip)]
    pub is_fresh: bool,
}

/// A state that is missing or damaged reads as the default one, so that the pack can still be opened.
pub fn read(folder: &Path) -> DraftState {
    let Ok(bytes) = fs::read(folder.join(STATE_FILE)) else { return DraftState::default() };
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// Writes both files, with what the state says about the pack taken from it.
pub fn write_with_pack(folder: &Path, pack: &Pack, state: DraftState) -> io::Result<()> {
    let cover = pack.cover.as_ref().map(|cover| cover.file.as_str().to_owned());
    let state = DraftState {
        title: pack.title.clone(),
        pack_id: Some(pack.id.clone()),
        subject: pack.subject.trim().to_owned(),
        course: pack.course.trim().to_owned(),
        is_assignment: pack.is_assignment(),
        cover,
        activity_count: pack.activities.len(),
        ..state
    };
    // A pack that is past the limits could not be opened again, so it must not replace one that can.
    let pack_json = write::to_json_within_limits(pack).map_err(io::Error::other)?;
    files::write_bytes(&folder.join(PACK_FILE), &pack_json)?;
    write(folder, &state)
}

pub fn write(folder: &Path, state: &DraftState) -> io::Result<()> {
    let state_json = serde_json::to_vec_pretty(state)?;
    files::write_bytes(&folder.join(STATE_FILE), &state_json)
}
