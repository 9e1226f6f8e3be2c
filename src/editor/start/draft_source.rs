//! What a draft is made from, and making it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::{Lang, Problem, Progress, Waker, files, t};
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack, open};
use crate::store::draft::{self, Listed, Opened, State};
use crate::store::library::OpenedPack;
use crate::store::{DataDir, draft_file};

pub enum Origin {
    Blank,
    /// A blank pack that asks for something to import.
    Import,
    File(PathBuf),
    /// A pack that is in no file yet.
    Made(Box<Bundle>),
    /// A built-in pack is copied; a teacher's own is corrected.
    OpenedPack(Arc<OpenedPack>),
    Draft(PathBuf, String),
    CopyOfDraft(PathBuf, String),
}

impl Origin {
    pub fn name(&self) -> String {
        match self {
            Self::Blank | Self::Import => t!("new-pack"),
            Self::File(path) => files::name_of(path),
            Self::OpenedPack(shelved) => shelved.pack().shown_title(),
            Self::Made(bundle) => bundle.pack.shown_title(),
            Self::Draft(_, title) | Self::CopyOfDraft(_, title) => title.clone(),
        }
    }

    pub fn is_disposable(&self) -> bool {
        matches!(self, Self::Blank | Self::Import | Self::OpenedPack(_))
    }

    pub fn open(self, data: &DataDir, waker: &Waker, progress: &Progress) -> Result<Opened, Problem> {
        let (language, copy_title) = (Lang::current().code().to_owned(), t!("copy-of", title = self.name()));

        let copy = |bundle: Bundle| Bundle { pack: Pack { title: copy_title, ..bundle.pack.into_copy() }, ..bundle };
        let mut state = State::default();
        let bundle = match self {
            Self::File(path) => return draft_file::open(data, &path, waker, progress),
            Self::Draft(folder, _) => return Opened::resume(folder, waker, progress),
            Self::Blank | Self::Import => {
                Bundle { pack: Pack { language, ..Pack::default() }.into_copy(), ..Bundle::default() }
            }
            Self::Made(bundle) => *bundle,
            Self::CopyOfDraft(folder, _) => copy(open::open(&folder)?),
            Self::OpenedPack(shelved) if shelved.file.is_none() => copy(shelved.bundle.clone()),
            Self::OpenedPack(shelved) => {
                state.shared = Some(draft_file::release(&shelved.bundle, None, progress)?.fingerprint());
                let continues = |draft: &Listed| !draft.in_use && draft.state.shared == state.shared;
                if let Some(draft) = draft::list(data).into_iter().find(continues) {
                    return Opened::resume(draft.folder, waker, progress);
                }
                shelved.bundle.clone()
            }
        };
        Opened::create(data, &ExportablePack::new(&bundle, progress)?, state, waker, progress)
    }
}
