//! Keeps the teacher's results folder up to date. It has its own thread, so that a slow network holds nothing else up.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use rusqlite::{Connection, params};

use super::clock::now_millis;
use super::columns::id_at;
use super::local_results::{self, ROUND_WEIGHT_SQL};
use super::worker::DatabaseHandle;
use super::{profiles, settings};
use crate::base::{Id, Message, files, msg};
use crate::report::ResultFile;
use crate::report::results::{self, EXTENSIONS, RoundRecord};

/// How often a folder that cannot be reached is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);
/// How long closing the window waits for a last delivery.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// One student's work in one pack, which is one file in the results folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub profile: Id,
    pub pack: Id,
}

/// The thread that writes to the results folder. Dropping it asks for a last delivery, and waits a little for it.
pub(super) struct ResultsSync {
    /// The thread ends when this is dropped.
    requests: Option<Sender<()>>,
    /// Tells that the thread has ended. Joining it instead would have no time limit.
    finished: Receiver<()>,
}

impl ResultsSync {
    pub fn start(database: DatabaseHandle) -> Self {
        let (request_sender, requests) = mpsc::channel();
        let (finished_sender, finished) = mpsc::channel();
        thread::spawn(move || {
            deliver_on_request(&database, &requests);
            finished_sender.send(()).ok();
        });
        Self { requests: Some(request_sender), finished }
    }

    pub fn request_delivery(&self) {
        if let Some(requests) = &self.requests {
            requests.send(()).ok();
        }
    }
}

impl Drop for ResultsSync {
    fn drop(&mut self) {
        self.request_delivery();
        self.requests = None;
        self.finished.recv_timeout(SHUTDOWN_TIMEOUT).ok();
    }
}

fn deliver_on_request(database: &DatabaseHandle, requests: &Receiver<()>) {
    loop {
        let timeout = match deliver_all(database) {
            Ok(()) => Duration::MAX,
            Err(_) => RETRY_INTERVAL,
        };
        if requests.recv_timeout(timeout) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

/// Tries every file, even after one has failed, and returns the first failure.
fn deliver_all(database: &DatabaseHandle) -> Result<(), Message> {
    let Some(folder) = database.run(settings::read_results_folder)? else { return Ok(()) };
    let mut overall = Ok(());
    for submission in undelivered(database)? {
        let outcome = deliver(database, &folder, &submission);
        overall = overall.and(outcome);
    }
    overall
}

/// The submissions that the results folder lacks, or has an earlier version of.
pub fn undelivered(database: &DatabaseHandle) -> Result<Vec<Submission>, Message> {
    database.run(|connection| {
        let mut statement = connection.prepare(&format!(
            "SELECT profile, pack FROM rounds GROUP BY profile, pack HAVING sum({ROUND_WEIGHT_SQL}) IS NOT
             (SELECT weight FROM deliveries WHERE profile = rounds.profile AND pack = rounds.pack)"
        ))?;
        statement.query_map([], |row| Ok(Submission { profile: id_at(row, 0)?, pack: id_at(row, 1)? }))?.collect()
    })
}

/// What a student has done in a pack on this computer. It fails if that is nothing.
pub fn results_of(database: &DatabaseHandle, submission: &Submission) -> Result<ResultFile, Message> {
    let submission = submission.clone();
    let results = database.run(move |connection| read_results(connection, &submission))?;
    results.ok_or(msg!("hand-in-nothing"))
}

fn read_results(connection: &Connection, submission: &Submission) -> rusqlite::Result<Option<ResultFile>> {
    let student = profiles::read_all(connection)?.into_iter().find(|profile| profile.id == submission.profile);
    let rounds = local_results::read_rounds(connection, &submission.profile, Some(&submission.pack))?;
    if rounds.is_empty() {
        return Ok(None);
    }
    Ok(student.map(|student| ResultFile::new(student, rounds, now_millis())))
}

/// Writes one result file. The folder is never created, because a missing one may be on a drive that is unplugged.
pub fn deliver(database: &DatabaseHandle, folder: &Path, submission: &Submission) -> Result<(), Message> {
    let mut results = results_of(database, submission)?;
    let local_weight: usize = results.rounds.iter().map(RoundRecord::completeness).sum();
    let path = folder.join(format!("{}.{}", results.file_stem(), EXTENSIONS[0]));
    // A computer with a copy of this one's data folder writes to the same name, and its rounds must not be lost.
    if let Ok(existing) = ResultFile::read(&path) {
        results.rounds = results::merge_rounds(results.rounds, existing.rounds);
    }
    files::write_bytes(&path, &results.to_bytes()?)?;
    mark_delivered(database, submission.clone(), local_weight)
}

fn mark_delivered(database: &DatabaseHandle, submission: Submission, weight: usize) -> Result<(), Message> {
    database.run(move |connection| {
        connection.execute(
            "INSERT OR REPLACE INTO deliveries SELECT id, ?2, ?3 FROM profiles WHERE id = ?1",
            params![submission.profile.as_str(), submission.pack.as_str(), weight as i64],
        )?;
        Ok(())
    })
}
