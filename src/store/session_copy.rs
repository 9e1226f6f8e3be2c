//! A second copy, in memory, of everything about the students who have signed in at this window.
//!
//! It is what lets a hand-in be whole while the data folder is full or unplugged, and what brings the file up to date
//! when an older copy of it comes back.

use std::collections::HashSet;

use rusqlite::{Connection, Result};

use super::{database, local_results, profiles};
use crate::base::Id;

/// A database in memory, which is not made until somebody signs in.
#[derive(Default)]
pub struct SessionCopy {
    connection: Option<Connection>,
    /// The students whose stored rounds have been copied, so that the copy has all of theirs.
    whole_students: HashSet<Id>,
}

impl SessionCopy {
    pub fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    pub fn connection_or_new(&mut self) -> &Connection {
        self.connection.get_or_insert_with(database::open_in_memory)
    }

    pub fn has_all_of(&self, student: &Id) -> bool {
        self.whole_students.contains(student)
    }

    /// Takes in whatever `stored` has of this student that is more recent.
    pub fn copy_student(&mut self, stored: &Connection, student: &Id) -> Result<()> {
        if let Some(results) = local_results::read_whole_student(stored, student)? {
            let transaction = self.connection_or_new().unchecked_transaction()?;
            local_results::add_transferred_student(&transaction, &results)?;
            transaction.commit()?;
        }
        self.whole_students.insert(student.clone());
        Ok(())
    }

    /// Adds to `stored` whatever it lacks, except of students who have been deleted there.
    pub fn restore_into(&self, stored: &Connection) -> Result<()> {
        let Some(copy) = &self.connection else { return Ok(()) };
        let transaction = stored.unchecked_transaction()?;
        let deleted_ids = profiles::read_deleted_ids(stored)?;
        for profile in profiles::read_all(copy)? {
            if !deleted_ids.contains(&profile.id)
                && let Some(results) = local_results::read_whole_student(copy, &profile.id)?
            {
                local_results::add_transferred_student(stored, &results)?;
            }
        }
        transaction.commit()
    }
}
