//! Keeps the teacher's results folder up to date. It has its own thread, so that a slow network holds nothing else up.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use rusqlite::params;

use super::columns::id_at;
use super::local_results::ROUND_WEIGHT_SQL;
use super::worker::DatabaseHandle;
use crate::base::calendar::now_millis;
use crate::base::{Id, Message, files, msg};
use crate::report::ResultFile;
use crate::report::results::{self, EXTENSIONS, RoundRecord};

/// How often a folder that cannot be reached is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);
/// How long closing the window waits for a last delivery.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

/// The results folder is kept here too, so that delivering goes on while the database cannot be read.
type SharedFolder = Arc<Mutex<Option<PathBuf>>>;

/// One student's work in one pack, which is one file in the results folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub profile: Id,
    pub pack: Id,
}

/// The thread that writes to the results folder. Dropping it asks for a last delivery, and waits a little for it.
pub(super) struct ResultsSync {
    folder: SharedFolder,
    /// The thread ends when this is dropped.
    requests: Option<Sender<()>>,
    /// Tells that the thread has ended. Joining it instead would have no time limit.
    finished: Receiver<()>,
}

impl ResultsSync {
    pub fn start(database: DatabaseHandle, folder: Option<PathBuf>) -> Self {
        let folder = Arc::new(Mutex::new(folder));
        let thread_folder = Arc::clone(&folder);
        let (request_sender, requests) = mpsc::channel();
        let (finished_sender, finished) = mpsc::channel();
        thread::spawn(move || {
            deliver_on_request(&database, &thread_folder, &requests);
            finished_sender.send(()).ok();
        });
        Self { folder, requests: Some(request_sender), finished }
    }

    pub fn set_folder(&self, folder: Option<PathBuf>) {
        *self.folder.lock().unwrap_or_else(PoisonError::into_inner) = folder;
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

fn deliver_on_request(database: &DatabaseHandle, folder: &SharedFolder, requests: &Receiver<()>) {
    loop {
        let timeout = match deliver_all(database, folder) {
            Ok(()) => Duration::MAX,
            Err(_) => RETRY_INTERVAL,
        };
        if requests.recv_timeout(timeout) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

/// Tries every file, even after one has failed, and returns the first failure.
fn deliver_all(database: &DatabaseHandle, folder: &SharedFolder) -> Result<(), Message> {
    let Some(folder) = folder.lock().unwrap_or_else(PoisonError::into_inner).clone() else { return Ok(()) };
    files::remove_abandoned_temporaries(&folder);
    let mut overall = Ok(());
    let mut submissions = unsaved(database)?;
    match undelivered(database) {
        Ok(stored) => submissions.extend(stored),
        Err(cause) => overall = Err(cause),
    }
    for submission in submissions {
        let outcome = deliver(database, &folder, &submission);
        overall = overall.and(outcome);
    }
    overall
}

/// The submissions that may have rounds which the database could not store.
fn unsaved(database: &DatabaseHandle) -> Result<Vec<Submission>, Message> {
    let work = database.run_on_storage(|storage| storage.unsaved_work())?;
    Ok(work.into_iter().map(|(profile, pack)| Submission { profile, pack }).collect())
}

/// Writes to `folder` a result file for everything that the database could not store, and returns how many.
pub fn rescue_unsaved(database: &DatabaseHandle, folder: &Path) -> Result<usize, Message> {
    let submissions = unsaved(database)?;
    for submission in &submissions {
        write_result_file(database, folder, submission)?;
    }
    Ok(submissions.len())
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
    let work = database.run_on_storage(move |storage| storage.rounds_of(&submission.profile, &submission.pack))?;
    match work {
        Some((student, rounds)) if !rounds.is_empty() => Ok(ResultFile::new(student, rounds, now_millis())),
        _ => Err(msg!("hand-in-nothing")),
    }
}

/// Writes one result file to the results folder.
pub fn deliver(database: &DatabaseHandle, folder: &Path, submission: &Submission) -> Result<(), Message> {
    let weight = write_result_file(database, folder, submission)?;
    // The file is there all the same. At worst it is written once more.
    mark_delivered(database, submission.clone(), weight).ok();
    Ok(())
}

/// Returns the weight of this computer's rounds in the file.
///
/// The folder is never created, because a missing one may be on a drive that is unplugged.
fn write_result_file(database: &DatabaseHandle, folder: &Path, submission: &Submission) -> Result<usize, Message> {
    let mut results = results_of(database, submission)?;
    let local_weight: usize = results.rounds.iter().map(RoundRecord::completeness).sum();
    let path = folder.join(format!("{}.{}", results.file_stem(), EXTENSIONS[0]));
    // A computer with a copy of this one's data folder writes to the same name, and its rounds must not be lost.
    if let Ok(existing) = ResultFile::read(&path) {
        results.rounds = results::merge_rounds(results.rounds, existing.rounds);
    }
    files::write_bytes(&path, &results.to_bytes()?)?;
    Ok(local_weight)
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
