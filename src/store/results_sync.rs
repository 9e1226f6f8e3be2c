//! Keeps the teacher's results folder up to date, on a thread that a slow network cannot hold anything else up with.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use rusqlite::params;

use super::records::{self, id_at};
use super::{Handle, local_results, now};
use crate::base::{Id, Message, files, msg};
use crate::report::Results;
use crate::report::results::{self, ENDING, Round};

/// How often a folder that is away is tried.
const RETRY: Duration = Duration::from_secs(10);
/// How long closing the window waits for a last delivery.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct ResultsSync {
    nudges: Option<Sender<()>>,
    /// Closes when the thread ends.
    running: Receiver<()>,
}

impl ResultsSync {
    pub fn start(handle: Handle) -> Self {
        let ((nudges, queue), (alive, running)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            let _alive: Sender<()> = alive;
            loop {
                let wait = if deliver_all(&handle).is_ok() { Duration::MAX } else { RETRY };
                if queue.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                    return;
                }
            }
        });
        Self { nudges: Some(nudges), running }
    }

    pub fn nudge(&self) {
        self.nudges.as_ref().map(|nudges| nudges.send(()));
    }
}

impl Drop for ResultsSync {
    fn drop(&mut self) {
        self.nudge();
        self.nudges = None;
        self.running.recv_timeout(PATIENCE).ok();
    }
}

/// Each student and pack of which the folder does not have the latest.
pub fn waiting(handle: &Handle) -> Result<Vec<(Id, Id)>, Message> {
    handle.run(|connection| {
        let mut statement = connection.prepare(&format!(
            "SELECT profile, pack FROM rounds GROUP BY profile, pack HAVING sum({}) IS NOT
             (SELECT weight FROM deliveries WHERE profile = rounds.profile AND pack = rounds.pack)",
            local_results::WEIGHT
        ))?;
        statement.query_map([], |row| Ok((id_at(row, 0)?, id_at(row, 1)?)))?.collect()
    })
}

fn deliver_all(handle: &Handle) -> Result<(), Message> {
    let Some(folder) = handle.run(records::results_folder)? else { return Ok(()) };
    let outcomes: Vec<_> =
        waiting(handle)?.iter().map(|(profile, pack)| deliver(handle, &folder, profile, pack)).collect();
    outcomes.into_iter().collect()
}

/// What a student has done in a pack on this computer.
pub fn parcel(handle: &Handle, profile: &Id, pack: &Id) -> Result<Results, Message> {
    let (profile, pack) = (profile.clone(), pack.clone());
    let (student, rounds) = handle.run(move |connection| {
        let student = records::profiles(connection)?.into_iter().find(|own| own.id == profile);
        Ok((student, local_results::rounds(connection, &profile, Some(&pack))?))
    })?;
    student
        .filter(|_| !rounds.is_empty())
        .map(|student| Results::new(student, rounds, now()))
        .ok_or(msg!("hand-in-nothing"))
}

/// The folder is never created: one that is missing is a stick that is not in.
pub fn deliver(handle: &Handle, folder: &Path, profile: &Id, pack: &Id) -> Result<(), Message> {
    let mut results = parcel(handle, profile, pack)?;
    let weight: usize = results.rounds.iter().map(Round::weight).sum();
    let name = format!("{}.{}", results.stem(), ENDING[0]);
    // A computer with a copy of this one's data gives the same name, and its rounds must stay.
    if let Ok(there) = Results::read(&folder.join(&name)) {
        results.rounds = results::distinct(results.rounds, there.rounds);
    }
    files::write_bytes(&folder.join(&name), &results.to_bytes()?)?;
    let (profile, pack) = (profile.clone(), pack.clone());
    let sql = "INSERT OR REPLACE INTO deliveries SELECT id, ?2, ?3 FROM profiles WHERE id = ?1";
    handle.run(move |connection| connection.execute(sql, params![profile.as_str(), pack.as_str(), weight as i64]))?;
    Ok(())
}
