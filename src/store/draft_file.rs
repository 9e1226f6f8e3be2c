//! Opens a pack file as a draft, and saves a draft to one without overwriting other work.

use std::path::Path;

use super::data_dir::DataDir;
use super::draft::{self, Listed, Opened};
use super::draft_state::State;
pub use super::file_link::{Expect, Link, Target};
use crate::base::{ErrorKind, Message, Problem, Progress, Waker, msg};
use crate::model::walk;
use crate::pack::export::{ExportablePack, Layout};
use crate::pack::{Bundle, open};

/// Resumes the file's draft if the file has not changed since. Otherwise it starts a new draft.
pub fn open(data_dir: &DataDir, path: &Path, waker: &Waker, progress: &Progress) -> Result<Opened, Problem> {
    let link = Link::to_file(path, Layout::of_path(path));
    if let Some(link) = &link
        && let Some(existing) = free_draft_linked_to(data_dir, link)
        && let Ok(opened) = Opened::resume(existing.folder, waker, progress)
    {
        return Ok(opened);
    }
    let bundle = open::open(path)?;
    let fingerprint = release(&bundle, None, progress)?.fingerprint();
    let state = State { link, shared: Some(fingerprint), ..State::default() };
    let exportable = ExportablePack::new(&bundle, progress)?;
    Opened::create(data_dir, &exportable, state, waker, progress)
}

/// The latest draft of this version of a file that no other window has open.
fn free_draft_linked_to(data_dir: &DataDir, link: &Link) -> Option<Listed> {
    draft::list(data_dir).into_iter().find(|draft| {
        let is_linked = draft.state.link.as_ref().is_some_and(|other| link.is_same_version(other));
        is_linked && !draft.in_use
    })
}

/// The pack as others get it: without blank items, and with a new revision if it differs from what was last shared.
pub fn release(
    bundle: &Bundle,
    shared_fingerprint: Option<&str>,
    progress: &Progress,
) -> Result<ExportablePack, Message> {
    let mut bundle = bundle.clone();
    walk::prune(&mut bundle.pack);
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
pub fn save(exportable: &ExportablePack, target: &Target, progress: &Progress) -> Result<Option<Link>, Message> {
    if target.has_conflict()? {
        return Err(msg!("export-conflict").with_kind(ErrorKind::SaveConflict));
    }
    exportable.save(&target.path, target.layout, progress)?;
    Ok(Link::to_file(&target.path, Some(target.layout)))
}
