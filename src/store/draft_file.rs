//! Opens a pack file as a draft, and saves a draft to one without overwriting other work.

use std::path::Path;

use super::data_dir::DataDir;
use super::draft::{self, DraftSummary, OpenedDraft};
use super::draft_state::DraftState;
pub use super::file_link::{FileLink, MayReplace, SaveTarget};
use crate::base::{ErrorKind, Message, Problem, Progress, Waker, msg};
use crate::model::walk;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::{Bundle, open};

/// Resumes the file's draft if the file has not changed since. Otherwise it starts a new draft.
pub fn open(data_dir: &DataDir, path: &Path, waker: &Waker, progress: &Progress) -> Result<OpenedDraft, Problem> {
    let link = FileLink::to_file(path, PackLayout::of_path(path));
    if let Some(link) = &link
        && let Some(existing) = free_draft_linked_to(data_dir, link)
        && let Ok(opened) = OpenedDraft::resume(existing.folder, waker, progress)
    {
        return Ok(opened);
    }
    let bundle = open::open(path)?;
    let fingerprint = prepare_for_sharing(&bundle, None, progress)?.fingerprint();
    let state = DraftState { link, shared_fingerprint: Some(fingerprint), ..DraftState::default() };
    let exportable = ExportablePack::new(&bundle, progress)?;
    OpenedDraft::create(data_dir, &exportable, state, waker, progress)
}

/// The latest draft of this version of a file that no other window has open.
fn free_draft_linked_to(data_dir: &DataDir, link: &FileLink) -> Option<DraftSummary> {
    draft::list(data_dir).into_iter().find(|draft| {
        let is_linked = draft.state.link.as_ref().is_some_and(|other| link.is_same_version(other));
        is_linked && !draft.is_open_elsewhere
    })
}

/// The pack as others get it: without blank items, and with a new revision if it differs from what was last shared.
pub fn prepare_for_sharing(
    bundle: &Bundle,
    shared_fingerprint: Option<&str>,
    progress: &Progress,
) -> Result<ExportablePack, Message> {
    let mut bundle = bundle.clone();
    walk::remove_blank_items(&mut bundle.pack);
    let mut exportable = ExportablePack::new(&bundle, progress)?;
    let has_changed = shared_fingerprint.is_some_and(|shared| shared != exportable.fingerprint());
    if has_changed {
        exportable.pack.revision = exportable.pack.revision.saturating_add(1);
    }
    Ok(exportable)
}

/// Saves the pack and returns a link to the new file.
///
/// It fails with [`ErrorKind::SaveConflict`], having written nothing, if something unexpected is at the target.
pub fn save(
    exportable: &ExportablePack,
    target: &SaveTarget,
    progress: &Progress,
) -> Result<Option<FileLink>, Message> {
    if target.has_conflict()? {
        return Err(msg!("export-conflict").with_kind(ErrorKind::SaveConflict));
    }
    exportable.save(&target.path, target.layout, progress)?;
    Ok(FileLink::to_file(&target.path, Some(target.layout)))
}
