//! Ties a draft to the file that it came from, so that saving never overwrites other work.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::DataDir;
use super::draft::{self, Opened, State};
use crate::base::{Message, Problem, Progress, Waker, id, msg};
use crate::model::walk;
use crate::pack::export::{ExportablePack, Layout};
use crate::pack::{Bundle, open};

/// The key of the message that says that the file is not the one expected.
pub const CONFLICT: &str = "export-conflict";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub path: PathBuf,
    /// Of the file's bytes when they were last read or written.
    pub hash: String,
    /// `None` for a file that is not saved over, such as a `.zip`.
    pub layout: Option<Layout>,
}

/// What may be at the place where a pack is saved, besides nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Expect {
    Nothing,
    Hash(String),
    Anything,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub path: PathBuf,
    pub layout: Layout,
    pub expect: Expect,
}

impl Link {
    fn of(path: &Path, layout: Option<Layout>) -> Option<Self> {
        // The draft's state is JSON, which cannot hold every name that a disk can.
        let path = path.canonicalize().ok().filter(|path| path.to_str().is_some())?;
        Some(Self { hash: hash_of(&path).ok()?, path, layout })
    }

    pub fn target(&self) -> Option<Target> {
        Some(Target { path: self.path.clone(), layout: self.layout?, expect: Expect::Hash(self.hash.clone()) })
    }
}

fn hash_of(path: &Path) -> io::Result<String> {
    id::hash_stream(&mut File::open(path)?)
}

/// Goes on with the file's draft if the file has not changed since; otherwise starts a new one.
pub fn open(data: &DataDir, path: &Path, waker: &Waker, progress: &Progress) -> Result<Opened, Problem> {
    let link = Link::of(path, Layout::of_path(path));
    let is_same =
        |other: &Link| link.as_ref().is_some_and(|link| (&link.path, &link.hash) == (&other.path, &other.hash));
    let known =
        draft::list(data).into_iter().find(|draft| !draft.in_use && draft.state.link.as_ref().is_some_and(is_same));
    if let Some(Ok(opened)) = known.map(|draft| Opened::resume(draft.folder, waker, progress)) {
        return Ok(opened);
    }
    let bundle = open::open(path)?;
    let shared = Some(release(&bundle, None, progress)?.fingerprint());
    Opened::create(
        data,
        &ExportablePack::new(&bundle, progress)?,
        State { link, shared, ..State::default() },
        waker,
        progress,
    )
}

/// The pack as others get it: without blank items, and with a new revision if it differs from `shared`.
pub fn release(bundle: &Bundle, shared: Option<&str>, progress: &Progress) -> Result<ExportablePack, Message> {
    let mut bundle = bundle.clone();
    walk::prune(&mut bundle.pack);
    let mut sealed = ExportablePack::new(&bundle, progress)?;
    if shared.is_some_and(|shared| shared != sealed.fingerprint()) {
        sealed.pack.revision = sealed.pack.revision.saturating_add(1);
    }
    Ok(sealed)
}

/// Fails with [`CONFLICT`], having written nothing, if something unexpected is at the target.
pub fn save(sealed: &ExportablePack, target: &Target, progress: &Progress) -> Result<Option<Link>, Message> {
    let is_expected = match &target.expect {
        _ if !target.path.is_file() => true,
        Expect::Nothing => false,
        Expect::Hash(hash) => hash_of(&target.path)? == *hash,
        Expect::Anything => true,
    };
    if !is_expected {
        return Err(msg!(CONFLICT));
    }
    sealed.save(&target.path, target.layout, progress)?;
    Ok(Link::of(&target.path, Some(target.layout)))
}
