//! Adds imported activities, with their media, to the open pack.

use std::sync::Arc;

use egui::Context;

use crate::base::{Id, Job};
use crate::editor::bulk;
use crate::editor::document::Document;
use crate::pack::{Bundle, Pack, write};
use crate::store::draft;
use crate::ui::waker;

/// Starts a job that gives the open pack with the activities of `imported` at its end.
pub fn start(ctx: &Context, document: &Document, imported: Bundle) -> Job<Pack> {
    let draft_folder = document.draft().folder().to_owned();
    let Bundle { mut pack, media } = document.bundle().clone();
    Job::spawn(&waker(ctx), move |progress| {
        let imported = draft::add_media_of(&draft_folder, &media, &imported, progress)?;
        append(&mut pack, imported);
        write::to_json_within_limits(&pack)?;
        Ok(pack)
    })
}

/// Adds the imported activities to `pack`, and takes their details where it has none of its own.
fn append(pack: &mut Pack, imported: Pack) {
    if pack.activities.is_empty() {
        pack.language = imported.language;
    }
    fill_if_empty(&mut pack.title, imported.title);
    fill_if_empty(&mut pack.author, imported.author);
    fill_if_empty(&mut pack.license, imported.license);
    for mut activity in imported.activities {
        // The same file may be imported twice, and ids have to be unique within the pack.
        Arc::make_mut(&mut activity).id = Id::short();
        if activity.title.trim().is_empty() {
            Arc::make_mut(&mut activity).title = bulk::unused_title(pack, &activity);
        }
        pack.activities.push(activity);
    }
}

fn fill_if_empty(detail: &mut String, imported: String) {
    if detail.is_empty() {
        *detail = imported;
    }
}
