//! The database file with the writes that it has not taken yet, as its thread holds them.

use std::collections::VecDeque;
use std::path::PathBuf;

use rusqlite::{Connection, Result};

use super::database::{self, OpenedDatabase};
use super::database_error::{self, DatabaseError};
use super::session_copy::SessionCopy;
use super::standings::{self, Standings};
use super::writes::{DatabaseWrite, WriteOutcome};
use super::{local_results, profiles};
use crate::base::{Id, Message};
use crate::model::Profile;
use crate::report::results::{self, RoundRecord};

/// A write, with when it was asked for. A failure may delay it.
pub struct QueuedWrite {
    pub write: DatabaseWrite,
    pub happened_at: i64,
}

/// Everything that the database's thread owns.
pub struct Storage {
    path: PathBuf,
    connection: Connection,
    is_in_memory: bool,
    unwritten: VecDeque<QueuedWrite>,
    /// Whether the file has been opened anew, and may lack what was written to the one before.
    needs_restoring: bool,
    /// Whether any progress has gone into a database that is only in memory.
    has_progress_in_memory: bool,
    session_copy: SessionCopy,
    /// How many saved games were not stored because another window had moved on from them.
    pub superseded_saves: usize,
}

impl Storage {
    pub fn new(path: PathBuf, opened: OpenedDatabase) -> Self {
        Self {
            path,
            connection: opened.connection,
            is_in_memory: opened.is_in_memory,
            unwritten: VecDeque::new(),
            needs_restoring: false,
            has_progress_in_memory: false,
            session_copy: SessionCopy::default(),
            superseded_saves: 0,
        }
    }

    /// The stored database, which lacks whatever is unwritten.
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty() || self.needs_restoring
    }

    /// Whether closing the window now would lose something that a student has done.
    pub fn has_unsaved_progress(&self) -> bool {
        self.has_progress_in_memory
            || self.needs_restoring
            || self.unwritten.iter().any(|queued| queued.write.is_progress())
    }

    pub fn queue(&mut self, queued: QueuedWrite) {
        if queued.write.is_about_students() {
            // Only a lack of memory could make this fail, and the file still gets the write.
            queued.write.apply(self.session_copy.connection_or_new(), queued.happened_at).ok();
        }
        self.has_progress_in_memory |= self.is_in_memory && queued.write.is_progress();
        self.unwritten.push_back(queued);
    }

    /// Writes what is queued, in order. What fails stays queued.
    pub fn catch_up(&mut self) -> Result<(), Message> {
        let Err(error) = self.write_queued() else { return Ok(()) };
        let error = DatabaseError::from(error);
        // Neither of these is the connection's fault, and opening a large file anew takes a while.
        if self.is_in_memory || matches!(error, DatabaseError::Busy | DatabaseError::DiskFull) {
            return Err(error.into_message());
        }
        self.connection = database::reopen(&self.path).map_err(DatabaseError::into_message)?;
        self.needs_restoring = true;
        self.write_queued().map_err(database_error::describe)
    }

    fn write_queued(&mut self) -> Result<()> {
        while let Some(queued) = self.unwritten.front() {
            let outcome = queued.write.apply(&self.connection, queued.happened_at)?;
            // A file that has come back may be an older copy, which the restoring below brings up to date.
            if outcome == WriteOutcome::Superseded && !self.needs_restoring {
                self.superseded_saves += 1;
            }
            self.unwritten.pop_front();
        }
        if self.needs_restoring {
            self.session_copy.restore_into(&self.connection)?;
            self.needs_restoring = false;
        }
        Ok(())
    }

    /// A student's progress, with whatever is unwritten.
    pub fn standings(&mut self, student: &Id) -> Result<Standings> {
        if !self.is_behind() {
            let stored = standings::read(&self.connection, student);
            if stored.is_ok() || !self.session_copy.has_all_of(student) {
                return stored;
            }
        }
        self.keep_student_in_memory(student)?;
        standings::read(self.session_copy.connection_or_new(), student)
    }

    /// Copies what the file has of a student. That fails only if it has never been possible.
    pub fn keep_student_in_memory(&mut self, student: &Id) -> Result<()> {
        match self.session_copy.copy_student(&self.connection, student) {
            Err(error) if !self.session_copy.has_all_of(student) => Err(error),
            _ => Ok(()),
        }
    }

    /// A student and all their rounds of a pack, written or not. It fails rather than give only some of them.
    pub fn rounds_of(&self, student: &Id, pack: &Id) -> Result<Option<(Profile, Vec<RoundRecord>)>> {
        let read = |connection: &Connection| -> Result<_> {
            let Some(profile) = profiles::find(connection, student)? else { return Ok(None) };
            Ok(Some((profile, local_results::read_rounds(connection, student, Some(pack))?)))
        };
        let stored = match read(&self.connection) {
            Err(_) if self.session_copy.has_all_of(student) => None,
            stored => stored?,
        };
        let in_memory = self.session_copy.connection().map(read).transpose()?.flatten();
        Ok(match (stored, in_memory) {
            (Some((profile, rounds)), Some((_, more_rounds))) => {
                Some((profile, results::merge_rounds(rounds, more_rounds)))
            }
            (stored, in_memory) => stored.or(in_memory),
        })
    }

    /// Each student who has signed in here with each pack that they have played, if the file may lack some of it.
    pub fn unsaved_work(&self) -> Result<Vec<(Id, Id)>> {
        match self.session_copy.connection() {
            Some(copy) if self.has_unsaved_progress() => local_results::students_with_packs(copy),
            _ => Ok(Vec::new()),
        }
    }

    pub fn delete_students(&mut self, ids: &[Id]) -> Result<()> {
        profiles::delete_students(&self.connection, ids)?;
        self.session_copy.connection().map_or(Ok(()), |copy| profiles::delete_students(copy, ids))
    }
}
