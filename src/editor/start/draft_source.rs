//! What a draft can be made from, and how each source is opened.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::{Lang, Problem, Progress, Waker, files, t};
use crate::editor::document::IfUntouched;
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack, open, title_or_placeholder};
use crate::store::draft::{self, DraftState, DraftSummary, OpenedDraft};
use crate::store::library::OpenedPack;
use crate::store::{DataDir, draft_file};

/// What the teacher asked to edit.
pub enum DraftSource {
    Blank,
    /// A blank pack, over which the import dialog opens.
    BlankForImport,
    File(PathBuf),
    /// A pack that the app made and that is in no file yet, such as a class's review pack.
    Unsaved(Box<Bundle>),
    /// A built-in pack is edited as a copy. One that the teacher added is edited as itself, to be corrected.
    LibraryPack(Arc<OpenedPack>),
    Draft(DraftRef),
    CopyOfDraft(DraftRef),
}

/// An existing draft: where it is, and what to call it in messages.
pub struct DraftRef {
    pub folder: PathBuf,
    pub title: String,
}

impl DraftRef {
    pub fn of(draft: &DraftSummary) -> Self {
        Self { folder: draft.folder.clone(), title: title_or_placeholder(&draft.state.title) }
    }
}

impl DraftSource {
    /// What to call the source in messages.
    pub fn name(&self) -> String {
        match self {
            Self::Blank | Self::BlankForImport => t!("new-pack"),
            Self::File(path) => files::name_of(path),
            Self::LibraryPack(library_pack) => library_pack.pack().shown_title(),
            Self::Unsaved(bundle) => bundle.pack.shown_title(),
            Self::Draft(draft) | Self::CopyOfDraft(draft) => draft.title.clone(),
        }
    }

    /// A draft that is blank, or the same as a pack in the library, is not worth keeping until it is edited.
    pub fn if_untouched(&self) -> IfUntouched {
        match self {
            Self::Blank | Self::BlankForImport | Self::LibraryPack(_) => IfUntouched::Discard,
            Self::File(_) | Self::Unsaved(_) | Self::Draft(_) | Self::CopyOfDraft(_) => IfUntouched::Keep,
        }
    }

    /// Resumes the source's draft, or creates one. This reads and writes files, so it belongs in a job.
    pub fn open(self, data_dir: &DataDir, waker: &Waker, progress: &Progress) -> Result<OpenedDraft, Problem> {
        let name = self.name();
        let title_of_copy = || {
            let taken: Vec<_> = draft::list(data_dir).into_iter().map(|draft| draft.state.title).collect();
            unused_title_of_copy(&name, &taken)
        };
        let mut state = DraftState::default();
        let bundle = match self {
            Self::File(path) => return draft_file::open(data_dir, &path, waker, progress),
            Self::Draft(draft) => return OpenedDraft::resume(draft.folder, waker, progress),
            Self::Blank | Self::BlankForImport => blank_bundle(),
            Self::Unsaved(bundle) => *bundle,
            Self::CopyOfDraft(draft) => copy_of(open::open(&draft.folder)?, title_of_copy()),
            Self::LibraryPack(built_in) if built_in.file.is_none() => copy_of(built_in.bundle.clone(), title_of_copy()),
            Self::LibraryPack(added) => {
                let fingerprint = draft_file::prepare_for_sharing(&added.bundle, None, progress)?.fingerprint();
                if let Some(draft) = find_draft_that_shared(data_dir, &fingerprint) {
                    let mut opened = OpenedDraft::resume(draft.folder, waker, progress)?;
                    opened.state.is_in_library = true;
                    return Ok(opened);
                }
                state.is_in_library = true;
                state.shared_fingerprint = Some(fingerprint);
                added.bundle.clone()
            }
        };
        let exportable = ExportablePack::new(&bundle, progress)?;
        OpenedDraft::create(data_dir, &exportable, state, waker, progress)
    }
}

/// "Ríos (copia)", then "Ríos (copia 2)", also when it is a copy that is copied.
fn unused_title_of_copy(title: &str, taken: &[String]) -> String {
    let word = t!("copy-suffix");
    let mut original = title;
    while let Some((before, suffix)) = original.strip_suffix(')').and_then(|open| open.rsplit_once(" ("))
        && suffix.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end() == word
    {
        original = before;
    }
    let mut candidate = format!("{original} ({word})");
    let mut number = 1;
    while taken.contains(&candidate) {
        number += 1;
        candidate = format!("{original} ({word} {number})");
    }
    candidate
}

fn blank_bundle() -> Bundle {
    let language = Lang::current().code().to_owned();
    let pack = Pack { language, ..Pack::default() }.into_copy();
    Bundle { pack, ..Bundle::default() }
}

fn copy_of(bundle: Bundle, title: String) -> Bundle {
    let pack = Pack { title, ..bundle.pack.into_copy() };
    Bundle { pack, ..bundle }
}

/// The draft whose last export had this fingerprint, unless another window has it open.
fn find_draft_that_shared(data_dir: &DataDir, fingerprint: &str) -> Option<DraftSummary> {
    let drafts = draft::list(data_dir);
    drafts
        .into_iter()
        .find(|draft| !draft.is_open_elsewhere && draft.state.shared_fingerprint.as_deref() == Some(fingerprint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_a_copy_is_numbered() {
        let taken = ["Ríos (copia)", "Ríos (copia 2)"].map(String::from);
        for title in ["Ríos", "Ríos (copia)", "Ríos (copia 2)", "Ríos (copia) (copia)"] {
            assert_eq!(unused_title_of_copy(title, &taken), "Ríos (copia 3)");
        }
        assert_eq!(unused_title_of_copy("Ríos (4.º)", &taken), "Ríos (4.º) (copia)");
    }
}
