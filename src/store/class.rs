//! The class that a teacher has gathered: imported result files, and this computer's students.
//!
//! Every function here waits for the database, so it belongs in a job.

use std::mem;
use std::path::PathBuf;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::columns::{id_at, to_json};
use super::imported_results::{EncodedResults, ResultsWriter};
use super::worker::DatabaseHandle;
use super::{local_results, profiles};
use crate::base::calendar::now_millis;
use crate::base::{Id, Message, Progress};
use crate::model::Profile;
use crate::report::class::{Aliases, Student};
use crate::report::gather::{self, RefusedPath};
use crate::report::results::RoundRecord;
use crate::report::{Class, ResultFile};

/// How many answers an import holds in memory before it writes them.
const ANSWERS_PER_BATCH: usize = 40_000;

/// What came of importing result files.
#[derive(Default)]
pub struct ImportReport {
    pub files_read: usize,
    /// The files that could not be read, each with the reason.
    pub refused: Vec<RefusedPath>,
    /// The files of students who had been deleted, which were not imported.
    pub of_deleted: Vec<DeletedStudentFile>,
}

/// A result file that would bring a deleted student back.
pub struct DeletedStudentFile {
    pub path: PathBuf,
    pub student_name: String,
}

/// What an import does with the files of students who have been deleted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeletedStudents {
    HoldBack,
    BringBack,
}

/// Everything that the database has about the class.
struct StoredClass {
    profiles: Vec<Profile>,
    local: Vec<ResultFile>,
    aliases: Aliases,
    imported: EncodedResults,
}

/// Reads the class. It also returns this computer's profiles, which an import may have added to.
pub fn load(database: &DatabaseHandle) -> Result<(Class, Vec<Profile>), Message> {
    let stored = database.run(read_stored_class)?;
    let imported = stored.imported.decode().ok_or_else(Message::damaged)?;
    let mut all_results = stored.local;
    all_results.extend(imported);
    Ok((Class::new(all_results, &stored.aliases), stored.profiles))
}

fn read_stored_class(connection: &Connection) -> rusqlite::Result<StoredClass> {
    let profiles = profiles::read_all(connection)?;
    let mut local = Vec::new();
    for profile in &profiles {
        let rounds = local_results::read_rounds(connection, &profile.id, None)?;
        // The latest possible date makes a name given on this computer win over the name in any file.
        let mut results = ResultFile::new(profile.clone(), rounds, i64::MAX);
        results.student.untimed = profile.untimed;
        local.push(results);
    }
    let aliases = read_aliases(connection)?;
    let imported = EncodedResults::read(connection)?;
    Ok(StoredClass { profiles, local, aliases, imported })
}

fn read_aliases(connection: &Connection) -> rusqlite::Result<Aliases> {
    let mut statement = connection.prepare("SELECT id, same_as FROM aliases")?;
    statement.query_map([], |row| Ok((id_at(row, 0)?, id_at(row, 1)?)))?.collect()
}

/// Imports result files, and the ones inside folders. A file that cannot be read is reported, and the rest go on.
pub fn import(
    database: &DatabaseHandle,
    paths: &[PathBuf],
    deleted: DeletedStudents,
    progress: &Progress,
) -> Result<ImportReport, Message> {
    let (files, refused) = gather::find_result_files(paths);
    let mut report = ImportReport { refused, ..ImportReport::default() };
    let deleted_ids = database.run(profiles::read_deleted_ids)?;
    let mut batch = Vec::new();
    let mut answers_in_batch = 0;
    for (index, file) in files.iter().enumerate() {
        progress.report(index, files.len())?;
        match ResultFile::read(file) {
            Ok(results) if deleted == DeletedStudents::HoldBack && deleted_ids.contains(&results.student.id) => {
                report.of_deleted.push(DeletedStudentFile { path: file.clone(), student_name: results.student.name });
            }
            Ok(results) => {
                answers_in_batch += results.rounds.iter().map(RoundRecord::completeness).sum::<usize>();
                batch.push(results);
                report.files_read += 1;
            }
            Err(cause) => report.refused.push((file.clone(), cause)),
        }
        let is_last_file = index + 1 == files.len();
        if answers_in_batch >= ANSWERS_PER_BATCH || is_last_file {
            let full_batch = mem::take(&mut batch);
            answers_in_batch = 0;
            database.run(|connection| write_batch(connection, full_batch))?;
        }
    }
    Ok(report)
}

fn write_batch(connection: &Connection, batch: Vec<ResultFile>) -> rusqlite::Result<()> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let mut writer = ResultsWriter::new(connection)?;
    for results in batch {
        profiles::forget_deletion(connection, &results.student.id)?;
        // Only the file of a student who is moving to this computer has a list of saved games.
        if results.saved_games.is_some() {
            local_results::add_transferred_student(connection, &results)?;
        } else {
            writer.write(results)?;
        }
    }
    transaction.commit()
}

/// Takes in every student of another database. Returns how many are new here, and all of this computer's profiles.
pub(super) fn take_in_database(
    database: &DatabaseHandle,
    theirs: &Connection,
) -> Result<(usize, Vec<Profile>), Message> {
    let stored = read_stored_class(theirs).map_err(|_| Message::damaged())?;
    let mut files = stored.imported.decode().ok_or_else(Message::damaged)?;
    for profile in &stored.profiles {
        files.extend(local_results::read_whole_student(theirs, &profile.id).map_err(|_| Message::damaged())?);
    }
    let aliases = stored.aliases;
    database.run(move |connection| {
let count_students = || connection.query_row("SELECT count(*) FROM (SELECT id FROM profiles UNION SELECT id FROM classmates)", [], |row| row.get::<_, u32>(0));
let count_before = count_students()?;
write_batch(connection, files)?;
// A merge that was made here stays, and no profile that is kept may be merged into another.
let add_alias = "INSERT OR IGNORE INTO aliases SELECT ?1, ?2 WHERE ?2 NOT IN (SELECT id FROM aliases) AND ?1 NOT IN (SELECT same_as FROM aliases)";
for (id, same_as) in aliases { connection.execute(add_alias, [id.as_str(), same_as.as_str()])?; }
Ok((count_students()?.saturating_sub(count_before) as usize, profiles::read_all(connection)?))
})
}

/// From now on, the profiles with these ids count as the student `into`.
pub fn merge_students(database: &DatabaseHandle, ids: Vec<Id>, into: Id) -> Result<(), Message> {
    let sql = "INSERT OR REPLACE INTO aliases SELECT value, ?2 FROM json_each(?1)";
    database.run(move |connection| connection.execute(sql, [&to_json(&ids), into.as_str()]))?;
    Ok(())
}

/// Undoes every merge into this student.
pub fn separate_student(database: &DatabaseHandle, id: Id) -> Result<(), Message> {
    database.run(move |connection| connection.execute("DELETE FROM aliases WHERE same_as = ?1", [id.as_str()]))?;
    Ok(())
}

/// Everything about a student, as a result file that gives them a profile on another computer.
pub fn results_for_transfer(database: &DatabaseHandle, student: &Student) -> Result<ResultFile, Message> {
    let mut results = ResultFile::new(student.profile.clone(), student.rounds.clone(), now_millis());
    let ids = student.ids();
    let saved_games = database.run(move |connection| {
        let mut saved_games = Vec::new();
        for id in &ids {
            saved_games.extend(local_results::read_saved_games(connection, id)?);
        }
        Ok(saved_games)
    })?;
    results.student.untimed = student.profile.untimed;
    results.saved_games = Some(saved_games);
    Ok(results)
}

/// Deletes everything about these students.
pub fn delete_students(database: &DatabaseHandle, ids: Vec<Id>) -> Result<(), Message> {
    database.run_on_storage(move |storage| storage.delete_students(&ids))
}

/// Deletes what came in result files. This computer's own students stay.
pub fn delete_imported_results(database: &DatabaseHandle) -> Result<(), Message> {
    database.run(|connection| {
        let transaction = connection.unchecked_transaction()?;
        transaction.execute_batch(
            "DELETE FROM classmates; DELETE FROM wordings;
             DELETE FROM aliases WHERE id NOT IN (SELECT id FROM profiles) OR same_as NOT IN (SELECT id FROM profiles)",
        )?;
        transaction.commit()
    })
}
