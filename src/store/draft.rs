//! A pack being edited: a folder with its JSON and its media, locked by one window at a time.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::draft_file::Link;
use super::{DataDir, entries};
use crate::base::{Id, Message, Problem, Progress, Waker, files, id, msg};
use crate::desktop::media_import::Prepared;
use crate::desktop::video_import;
use crate::media::{Blob, Format, PackFiles};
use crate::model::MediaRef;
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack, open, write};

/// Changes are gathered for this long before they are written.
const GATHER: Duration = Duration::from_millis(400);
const RETRY: Duration = Duration::from_secs(1);
const STATE: &str = "state.json";
const PACK: &str = "pack.json";

/// What is kept about a draft besides the pack, and enough of the pack to list it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub title: String,
    pub cover: Option<String>,
    pub activities: usize,
    /// Still set after a crash.
    pub open: bool,
    /// The file that it was opened from or last saved to.
    pub link: Option<Link>,
    /// The fingerprint of the content that others may have.
    pub shared: Option<String>,
    /// Whether it has been edited since then.
    pub changed: bool,
    /// Whether the draft has only just been made.
    #[serde(skip)]
    pub is_fresh: bool,
}

pub struct Listed {
    pub folder: PathBuf,
    pub state: State,
    pub cover: Option<Blob>,
    /// Whether another window has it open.
    pub in_use: bool,
    modified: Option<SystemTime>,
}

/// How far the disk is behind the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saving {
    pub waiting: usize,
    pub failure: Option<Message>,
}

pub struct Draft {
    folder: PathBuf,
    changes: Option<Sender<(Pack, State)>>,
    saving: Arc<Mutex<Saving>>,
    thread: Option<JoinHandle<()>>,
    lock: Option<File>,
}

/// A draft with what it holds.
pub struct Opened {
    pub draft: Draft,
    pub bundle: Bundle,
    pub state: State,
}

/// The drafts, most recently changed first.
pub fn list(data: &DataDir) -> Vec<Listed> {
    let listed = |folder: PathBuf| {
        let modified = folder.join(PACK).metadata().ok()?.modified().ok();
        let state = read_state(&folder);
        let cover =
            state.cover.as_ref().map(|name| Blob::of_file(folder.join("media").join(files::name_of(Path::new(name)))));
        Some(Listed { in_use: lock(&folder).is_err(), folder, state, cover, modified })
    };
    let mut drafts: Vec<_> = entries(&data.drafts()).filter_map(listed).collect();
    drafts.sort_by_key(|draft| std::cmp::Reverse(draft.modified));
    drafts
}

pub fn delete(folder: &Path) -> Result<(), Message> {
    drop(lock(folder)?);
    Ok(fs::remove_dir_all(folder)?)
}

/// Copies a file into the draft at `folder`, so that the original may go.
pub fn add_media(folder: &Path, media: &PackFiles, prepared: &Prepared) -> io::Result<MediaRef> {
    let name = prepared.name();
    let path = folder.join(name.as_str());
    fs::create_dir_all(folder.join("media"))?;
    files::write_bytes(&path, &prepared.bytes)?;
    media.insert(name.clone(), Blob::of_file(path));
    Ok(name)
}

/// The same for a video, which is too large to hold in memory.
pub fn add_video(folder: &Path, media: &PackFiles, video: &Path, progress: &Progress) -> Result<MediaRef, Message> {
    fs::create_dir_all(folder.join("media"))?;
    let copy = video_import::prepare(video, &folder.join("media"), progress)?;
    let name = MediaRef::hashed(&id::hash_stream(&mut fs::File::open(copy.path())?)?, Format::MP4.extension);
    let path = folder.join(name.as_str());
    copy.persist(&path).map_err(io::Error::from)?;
    media.insert(name.clone(), Blob::of_file(path));
    Ok(name)
}

impl Opened {
    /// A new draft with a copy of `sealed` and of its media.
    pub fn create(
        data: &DataDir,
        sealed: &ExportablePack,
        state: State,
        waker: &Waker,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let folder = data.drafts().join(Id::short().as_str());
        let written = fs::create_dir_all(&folder)
            .and_then(|()| sealed.copy_media(&folder, progress))
            .and_then(|()| save(&folder, &sealed.pack, state));
        if let Err(error) = written {
            fs::remove_dir_all(&folder).ok();
            return Err(data.blame(error.into()).into());
        }
        let mut opened = Self::resume(folder, waker, progress)?;
        opened.state.is_fresh = true;
        Ok(opened)
    }

    pub fn resume(folder: PathBuf, waker: &Waker, progress: &Progress) -> Result<Self, Problem> {
        let lock = lock(&folder)?;
        files::sweep(&folder);
        let bundle = open::open(&folder)?;
        bundle.probe(progress).map_err(Message::from)?;
        // Undo does not outlive a window, so nothing can come to need these again.
        let used: HashSet<String> =
            bundle.files().keys().map(|name| files::name_of(Path::new(name.as_str()))).collect();
        for path in entries(&folder.join("media")).filter(|path| !used.contains(&files::name_of(path))) {
            fs::remove_file(path).ok();
        }
        let (changes, queue) = mpsc::channel();
        let saving = Arc::<Mutex<Saving>>::default();
        let writer = Writer { folder: folder.clone(), saving: Arc::clone(&saving), waker: waker.clone() };
        let thread = Some(std::thread::spawn(move || writer.serve(&queue)));
        let state = read_state(&folder);
        Ok(Self { draft: Draft { folder, changes: Some(changes), saving, thread, lock }, bundle, state })
    }
}

impl Draft {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn save(&self, pack: &Pack, state: &State) {
        self.saving.lock().unwrap_or_else(PoisonError::into_inner).waiting += 1;
        if let Some(changes) = &self.changes {
            changes.send((pack.clone(), state.clone())).ok();
        }
    }

    /// Deletes the draft. Nothing more is saved.
    pub fn discard(&mut self) {
        self.close();
        fs::remove_dir_all(&self.folder).ok();
    }

    /// Writes what is waiting before it lets go of the lock.
    fn close(&mut self) {
        self.changes = None;
        self.thread.take().map(JoinHandle::join);
        self.lock = None;
    }

    pub fn saving(&self) -> Saving {
        self.saving.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.close();
    }
}

struct Writer {
    folder: PathBuf,
    saving: Arc<Mutex<Saving>>,
    waker: Waker,
}

impl Writer {
    fn serve(&self, queue: &Receiver<(Pack, State)>) {
        while let Ok(mut latest) = queue.recv() {
            let (mut gathered, mut deadline) = (1, Instant::now() + GATHER);
            loop {
                let closing = match queue.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok(newer) => {
                        (latest, gathered) = (newer, gathered + 1);
                        continue;
                    }
                    Err(end) => end == RecvTimeoutError::Disconnected,
                };
                let failure = save(&self.folder, &latest.0, latest.1.clone()).err().map(Message::from);
                let done = failure.is_none();
                let mut saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
                *saving = Saving { waiting: saving.waiting - if done { gathered } else { 0 }, failure };
                drop(saving);
                self.waker.wake();
                if done || closing {
                    break;
                }
                deadline = Instant::now() + RETRY;
            }
        }
    }
}

fn save(folder: &Path, pack: &Pack, state: State) -> io::Result<()> {
    let cover = pack.cover.as_ref().map(|cover| cover.file.as_str().to_owned());
    let state = State { title: pack.title.clone(), cover, activities: pack.activities.len(), ..state };
    // A draft that could not be opened again must not replace one that can.
    files::write_bytes(&folder.join(PACK), &write::within_limits(pack).map_err(io::Error::other)?)?;
    files::write_bytes(&folder.join(STATE), &serde_json::to_vec_pretty(&state)?)
}

fn read_state(folder: &Path) -> State {
    fs::read(folder.join(STATE)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// Fails if another window holds the lock. A disk that has no locks gives none.
fn lock(folder: &Path) -> Result<Option<File>, Message> {
    let Ok(file) = File::options().create(true).truncate(false).write(true).open(folder.join("lock")) else {
        return Ok(None);
    };
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(msg!("draft-in-use")),
        Err(TryLockError::Error(_)) => Ok(None),
    }
}
