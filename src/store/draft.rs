//! A pack being edited: a folder with its JSON and its media, locked by one window at a time.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::data_dir::{DataDir, paths_in};
use super::draft_autosave::Autosave;
pub use super::draft_autosave::SaveStatus;
use super::draft_media_backup::backed_up_blob;
pub use super::draft_state::DraftState;
use super::draft_state::{self, PACK_FILE};
use super::file_link::hash_of_file;
use crate::base::{Id, Message, Problem, Progress, Waker, files, msg};
use crate::desktop::media_import::PreparedMedia;
use crate::desktop::video_import;
use crate::media::{Blob, Format, PackFiles};
use crate::model::{MediaKind, MediaRef};
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack, open};

const MEDIA_FOLDER: &str = "media";
pub(super) const LOCK_FILE: &str = "lock";

/// What the editor's start screen shows of a draft.
pub struct DraftSummary {
    pub folder: PathBuf,
    pub state: DraftState,
    pub cover: Option<Blob>,
    /// Whether another window has it open.
    pub is_open_elsewhere: bool,
    /// Why it cannot be opened. This is looked into only for a draft that a crash left open.
    pub damage: Option<Problem>,
    pub modified: Option<SystemTime>,
}

/// A draft's folder, which this window has locked and saves to.
pub struct Draft {
    folder: PathBuf,
    // Fields are dropped in this order, so what is queued is written before the lock is released.
    autosave: Autosave,
    lock: Option<File>,
}

/// A draft that has just been opened, with what it holds.
pub struct OpenedDraft {
    pub draft: Draft,
    pub bundle: Bundle,
    pub state: DraftState,
}

/// The drafts, most recently changed first.
pub fn list(data_dir: &DataDir) -> Vec<DraftSummary> {
    let mut drafts: Vec<_> = paths_in(&data_dir.drafts()).into_iter().filter_map(DraftSummary::read).collect();
    drafts.sort_by_key(|draft| Reverse(draft.modified));
    drafts
}

/// Deletes a draft, unless a window has it open.
pub fn delete(folder: &Path) -> Result<(), Message> {
    let lock = lock_folder(folder)?;
    // Windows cannot delete a file that is open.
    drop(lock);
    fs::remove_dir_all(folder)?;
    Ok(())
}

/// Copies a picture or a sound into the draft at `folder`, so that the original may be moved or deleted.
pub fn add_media(folder: &Path, media: &PackFiles, prepared: &PreparedMedia) -> io::Result<MediaRef> {
    let name = prepared.name();
    let path = folder.join(name.as_str());
    fs::create_dir_all(folder.join(MEDIA_FOLDER))?;
    files::write_bytes(&path, &prepared.bytes)?;
    media.insert(name.clone(), backed_up_blob(path));
    Ok(name)
}

/// Copies all the files that `source` uses into the draft at `folder`. Returns its pack, with their names there.
pub fn add_media_of(folder: &Path, media: &PackFiles, source: &Bundle, progress: &Progress) -> Result<Pack, Message> {
    let exportable = ExportablePack::new(source, progress)?;
    exportable.copy_media(folder, progress)?;
    let copied = Bundle { media: exportable.media(), pack: exportable.pack };
    for (name, (_, kinds)) in copied.used_files() {
        let path = folder.join(name.as_str());
        let is_video = kinds.contains(&MediaKind::Video);
        media.insert(name, if is_video { Blob::of_file(path) } else { backed_up_blob(path) });
    }
    Ok(copied.pack)
}

/// Like [`add_media`], for a video, which is too large to hold in memory.
pub fn add_video(folder: &Path, media: &PackFiles, video: &Path, progress: &Progress) -> Result<MediaRef, Message> {
    let media_folder = folder.join(MEDIA_FOLDER);
    fs::create_dir_all(&media_folder)?;
    let temporary = video_import::prepare(video, &media_folder, progress)?;
    let hash = hash_of_file(temporary.path())?;
    let name = MediaRef::hashed(&hash, Format::MP4.extension);
    let path = folder.join(name.as_str());
    temporary.persist(&path).map_err(io::Error::from)?;
    media.insert(name.clone(), Blob::of_file(path));
    Ok(name)
}

impl DraftSummary {
    /// Returns `None` for a folder that holds no pack.
    fn read(folder: PathBuf) -> Option<Self> {
        let pack_file = folder.join(PACK_FILE).metadata().ok()?;
        let state = draft_state::read(&folder);
        let cover = state.cover.as_ref().map(|name| {
            let file_name = files::name_of(Path::new(name));
            Blob::of_file(folder.join(MEDIA_FOLDER).join(file_name))
        });
        let in_use = lock_folder(&folder).is_err();
        let damage = if state.is_open && !in_use { open::open(&folder).err() } else { None };
        Some(Self { folder, state, cover, is_open_elsewhere: in_use, damage, modified: pack_file.modified().ok() })
    }
}

impl OpenedDraft {
    /// Makes a new draft with a copy of the pack and of its media.
    pub fn create(
        data_dir: &DataDir,
        exportable: &ExportablePack,
        state: DraftState,
        waker: &Waker,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let folder = data_dir.drafts().join(Id::short().as_str());
        if let Err(error) = write_new_folder(&folder, exportable, state, progress) {
            fs::remove_dir_all(&folder).ok();
            return Err(data_dir.locate_failure(error.into()).into());
        }
        let mut opened = Self::resume(folder, waker, progress)?;
        opened.state.is_fresh = true;
        Ok(opened)
    }

    /// Opens an existing draft, unless another window has it open.
    pub fn resume(folder: PathBuf, waker: &Waker, progress: &Progress) -> Result<Self, Problem> {
        let lock = lock_folder(&folder)?;
        files::remove_abandoned_temporaries(&folder);
        let bundle = open::open(&folder)?;
        back_up_media(&folder, &bundle);
        bundle.probe_media(progress).map_err(Message::from)?;
        // Undo does not outlive a window, so nothing can bring back a use of these files.
        delete_unused_media(&folder, &bundle);
        let autosave = Autosave::start(folder.clone(), waker);
        let state = draft_state::read(&folder);
        Ok(Self { draft: Draft { folder, autosave, lock }, bundle, state })
    }
}

impl Draft {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Queues this version to be written shortly, on another thread.
    pub fn save(&self, pack: &Pack, state: &DraftState) {
        self.autosave.queue(pack, state);
    }

    pub fn save_status(&self) -> SaveStatus {
        self.autosave.status()
    }

    /// Deletes the draft. Nothing more is saved.
    pub fn discard(&mut self) {
        self.autosave.stop();
        self.lock = None;
        fs::remove_dir_all(&self.folder).ok();
    }
}

fn write_new_folder(
    folder: &Path,
    exportable: &ExportablePack,
    state: DraftState,
    progress: &Progress,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    exportable.copy_media(folder, progress)?;
    draft_state::write_with_pack(folder, &exportable.pack, state)
}

/// This comes before the files are probed, since replacing one forgets its problems.
fn back_up_media(folder: &Path, bundle: &Bundle) {
    for (name, (_, kinds)) in bundle.used_files() {
        let path = folder.join(MEDIA_FOLDER).join(files::name_of(Path::new(name.as_str())));
        if !kinds.contains(&MediaKind::Video) && path.is_file() {
            bundle.media.insert(name, backed_up_blob(path));
        }
    }
}

fn delete_unused_media(folder: &Path, bundle: &Bundle) {
    let used_names: HashSet<String> =
        bundle.used_files().keys().map(|name| files::name_of(Path::new(name.as_str()))).collect();
    for path in paths_in(&folder.join(MEDIA_FOLDER)) {
        if !used_names.contains(&files::name_of(&path)) {
            fs::remove_file(path).ok();
        }
    }
}

/// Locks the draft for as long as the returned file is kept, and fails if another window holds the lock.
///
/// On a disk where no lock can be made there is no file, and the draft is used without one.
fn lock_folder(folder: &Path) -> Result<Option<File>, Message> {
    let Ok(file) = File::options().create(true).truncate(false).write(true).open(folder.join(LOCK_FILE)) else {
        return Ok(None);
    };
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(msg!("draft-in-use")),
        Err(TryLockError::Error(_)) => Ok(None),
    }
}
