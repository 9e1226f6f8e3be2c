//! The thread that writes a draft as it is edited, and keeps trying when it cannot.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::draft_state::{self, DraftState};
use crate::base::{Message, Waker};
use crate::pack::Pack;

/// Changes are gathered for this long, and only the last of them is written.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// How far the disk is behind the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveStatus {
    /// How many changes have not been written yet.
    pub unsaved_changes: usize,
    /// Why the last try at writing them failed.
    pub failure: Option<Message>,
}

#[derive(Clone, Default)]
struct SharedStatus(Arc<Mutex<SaveStatus>>);

impl SharedStatus {
    fn lock(&self) -> MutexGuard<'_, SaveStatus> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The whole draft, as it was after one change.
struct Snapshot {
    pack: Pack,
    state: DraftState,
}

/// The window's side of the thread. Dropping it stops the thread.
pub struct Autosave {
    /// The thread ends when this is dropped.
    snapshots: Option<Sender<Snapshot>>,
    status: SharedStatus,
    thread: Option<JoinHandle<()>>,
}

impl Autosave {
    pub fn start(folder: PathBuf, waker: &Waker) -> Self {
        let (sender, receiver) = mpsc::channel();
        let status = SharedStatus::default();
        let writer = SnapshotWriter { folder, snapshots: receiver, status: status.clone(), waker: waker.clone() };
        let thread = thread::spawn(move || writer.run());
        Self { snapshots: Some(sender), status, thread: Some(thread) }
    }

    pub fn queue(&self, pack: &Pack, state: &DraftState) {
        self.status.lock().unsaved_changes += 1;
        if let Some(snapshots) = &self.snapshots {
            snapshots.send(Snapshot { pack: pack.clone(), state: state.clone() }).ok();
        }
    }

    pub fn status(&self) -> SaveStatus {
        self.status.lock().clone()
    }

    /// Waits for one last try at writing what is queued. Nothing is written afterwards.
    pub fn stop(&mut self) {
        self.snapshots = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.stop();
    }
}

struct SnapshotWriter {
    folder: PathBuf,
    snapshots: Receiver<Snapshot>,
    status: SharedStatus,
    waker: Waker,
}

impl SnapshotWriter {
    fn run(&self) {
        while let Ok(snapshot) = self.snapshots.recv() {
            self.save_after_delay(snapshot);
        }
    }

    /// Returns once this snapshot or a newer one is on the disk, or the draft has been closed.
    fn save_after_delay(&self, mut latest: Snapshot) {
        let mut change_count = 1;
        let mut deadline = Instant::now() + SAVE_DELAY;
        loop {
            let time_left = deadline.saturating_duration_since(Instant::now());
            match self.snapshots.recv_timeout(time_left) {
                Ok(newer) => {
                    latest = newer;
                    change_count += 1;
                }
                Err(reason) => {
                    let is_saved = self.try_to_save(&latest, change_count);
                    if is_saved || reason == RecvTimeoutError::Disconnected {
                        return;
                    }
                    deadline = Instant::now() + RETRY_INTERVAL;
                }
            }
        }
    }

    /// Writes a snapshot that stands for `change_count` changes, tells the window, and returns whether it worked.
    fn try_to_save(&self, snapshot: &Snapshot, change_count: usize) -> bool {
        let outcome = draft_state::write_with_pack(&self.folder, &snapshot.pack, snapshot.state.clone());
        let is_saved = outcome.is_ok();
        let mut status = self.status.lock();
        if is_saved {
            status.unsaved_changes -= change_count;
        }
        status.failure = outcome.err().map(Message::from);
        drop(status);
        self.waker.wake();
        is_saved
    }
}
