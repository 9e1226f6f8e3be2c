//! The thread that owns the database's connection. It writes in order, and keeps trying what fails.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::Connection;

use super::clock::now_millis;
use super::database_error;
use super::writes::DatabaseWrite;
use crate::base::Message;

/// How often a write that failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

enum Command {
    Write(QueuedWrite),
    Run(Box<dyn FnOnce(&Connection) + Send>),
    Stop,
}

struct QueuedWrite {
    write: DatabaseWrite,
    /// The time is taken when the write is queued, because a failure may delay it.
    happened_at: i64,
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
    pub(super) fn queue_work(&self, work: impl FnOnce(&Connection) + Send + 'static) {
        self.commands.send(Command::Run(Box::new(work))).ok();
    }

    /// Like [`Self::queue_work`], but waits for the result. The window's thread must not call it.
    pub(super) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Message> {
        let (sender, receiver) = mpsc::channel();
        self.queue_work(move |connection| {
            let outcome = work(connection);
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
    thread: Option<JoinHandle<()>>,
}

impl DatabaseWorker {
    /// `on_write_failure` is called when writes start to fail, and not again for each retry.
    pub fn start(connection: Connection, on_write_failure: impl Fn(Message) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::spawn(move || serve(&connection, &receiver, on_write_failure));
        Self { handle: DatabaseHandle { commands: sender }, thread: Some(thread) }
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

fn serve(connection: &Connection, commands: &Receiver<Command>, on_write_failure: impl Fn(Message)) {
    let mut unwritten = VecDeque::new();
    let mut is_stopping = false;
    while !is_stopping {
        let was_failing = !unwritten.is_empty();
        let timeout = if was_failing { RETRY_INTERVAL } else { Duration::MAX };
        match commands.recv_timeout(timeout) {
            Ok(Command::Write(queued)) => unwritten.push_back(queued),
            Ok(Command::Run(work)) => work(connection),
            Ok(Command::Stop) | Err(RecvTimeoutError::Disconnected) => is_stopping = true,
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(error) = apply_in_order(connection, &mut unwritten)
            && !was_failing
        {
            on_write_failure(database_error::describe(error));
        }
    }
}

/// Stops at the first write that fails, which stays at the front of the queue.
fn apply_in_order(connection: &Connection, unwritten: &mut VecDeque<QueuedWrite>) -> rusqlite::Result<()> {
    while let Some(queued) = unwritten.front() {
        queued.write.apply(connection, queued.happened_at)?;
        unwritten.pop_front();
    }
    Ok(())
}
