//! The thread that owns the database's connection. It writes in order, and keeps trying what fails.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::database_error;
use super::storage::{QueuedWrite, Storage};
use super::writes::DatabaseWrite;
use crate::base::Message;
use crate::base::calendar::now_millis;

/// How often a write that failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

enum Command {
    Write(QueuedWrite),
    Run(Box<dyn FnOnce(&mut Storage) + Send>),
    Stop,
}

/// What the user must be told about the database.
#[derive(Debug)]
pub enum StoreEvent {
    /// It could not be opened, or writes have started to fail. It is not sent again for each retry.
    Failed(Message),
    /// Everything that had failed has now been written.
    CaughtUp,
    /// A saved game was not stored, because another window has stored a later one.
    SaveSuperseded,
}

/// Sends work to the database's thread from any other.
#[derive(Clone)]
pub struct DatabaseHandle {
    commands: Sender<Command>,
}

impl DatabaseHandle {
    pub(super) fn queue_write(&self, write: DatabaseWrite) {
        let queued = QueuedWrite { write, happened_at: now_millis() };
        self.commands.send(Command::Write(queued)).ok();
    }

    /// Has `work` run after the writes that have been queued so far, without waiting for it.
    pub(super) fn queue_work(&self, work: impl FnOnce(&mut Storage) + Send + 'static) {
        self.commands.send(Command::Run(Box::new(work))).ok();
    }

    /// Like [`Self::run_on_storage`], for work that needs only what has been written.
    pub(super) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Message> {
        self.run_on_storage(|storage| work(storage.connection()))
    }

    /// Like [`Self::queue_work`], but waits for the result. The window's thread must not call it.
    pub(super) fn run_on_storage<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Storage) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Message> {
        let (sender, receiver) = mpsc::channel();
        self.queue_work(move |storage| {
            let outcome = work(storage);
            sender.send(outcome).ok();
        });
        // No answer comes if the window closed, and stopped the thread, before the work had its turn.
        let Ok(outcome) = receiver.recv() else { return Err(Message::cancelled()) };
        outcome.map_err(database_error::describe)
    }
}

/// The running thread. Dropping it waits for what is still to be written.
pub struct DatabaseWorker {
    handle: DatabaseHandle,
    has_unsaved_progress: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl DatabaseWorker {
    pub fn start(storage: Storage, on_event: impl Fn(StoreEvent) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let has_unsaved_progress = Arc::new(AtomicBool::new(false));
        let shared_flag = Arc::clone(&has_unsaved_progress);
        let thread = thread::spawn(move || serve(storage, &receiver, &shared_flag, on_event));
        Self { handle: DatabaseHandle { commands: sender }, has_unsaved_progress, thread: Some(thread) }
    }

    /// Whether something that a student has done could not be written.
    pub fn has_unsaved_progress(&self) -> bool {
        self.has_unsaved_progress.load(Ordering::Relaxed)
    }

    pub fn handle(&self) -> &DatabaseHandle {
        &self.handle
    }
}

impl Drop for DatabaseWorker {
    fn drop(&mut self) {
        self.handle.commands.send(Command::Stop).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn serve(
    mut storage: Storage,
    commands: &Receiver<Command>,
    has_unsaved_progress: &AtomicBool,
    on_event: impl Fn(StoreEvent),
) {
    let mut is_stopping = false;
    while !is_stopping {
        let was_failing = storage.is_behind();
        let timeout = if was_failing { RETRY_INTERVAL } else { Duration::MAX };
        match commands.recv_timeout(timeout) {
            Ok(Command::Write(queued)) => storage.queue(queued),
            Ok(Command::Run(work)) => work(&mut storage),
            Ok(Command::Stop) | Err(RecvTimeoutError::Disconnected) => is_stopping = true,
            Err(RecvTimeoutError::Timeout) => {}
        }
        let outcome = storage.catch_up();
        has_unsaved_progress.store(storage.has_unsaved_progress(), Ordering::Relaxed);
        match outcome {
            Err(cause) if !was_failing => on_event(StoreEvent::Failed(cause)),
            Ok(()) if was_failing => on_event(StoreEvent::CaughtUp),
            Ok(()) | Err(_) => {}
        }
        if mem::take(&mut storage.superseded_saves) > 0 {
            on_event(StoreEvent::SaveSuperseded);
        }
    }
}
