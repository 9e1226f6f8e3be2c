//! Opens the SQLite file, brings it up to date, and never writes over one that it cannot read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::{Connection, TransactionBehavior};

use super::database_error::DatabaseError;
use super::{profiles, settings, standings};
use crate::base::{Id, Message, files, msg};

/// These are applied in order, and `user_version` counts those that are done. A released one is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/001.sql"),
    include_str!("migrations/002.sql"),
    include_str!("migrations/003.sql"),
    include_str!("migrations/004.sql"),
];

/// The size of SQLite's smallest page, and so of the smallest sound file that is not empty.
const SMALLEST_FILE_BYTES: u64 = 512;

/// A database that works, if only in memory.
pub struct OpenedDatabase {
    pub connection: Connection,
    /// Whether nothing that is written to it will outlast the window.
    pub is_in_memory: bool,
    /// What the user must be told, when this is not the file that they had.
    pub warning: Option<Message>,
}

/// Opens the file at `path`. A damaged one is set aside for a new one, and any other failure gives a database in memory.
pub fn open(path: &Path) -> OpenedDatabase {
    let opened = match connect(path) {
        Ok(connection) => Ok(OpenedDatabase { connection, is_in_memory: false, warning: None }),
        Err(DatabaseError::Damaged) => replace_damaged(path),
        Err(error) => Err(error),
    };
    opened.unwrap_or_else(fall_back_to_memory)
}

fn replace_damaged(path: &Path) -> Result<OpenedDatabase, DatabaseError> {
    let damaged_copy = set_aside(path)?;
    let connection = connect(path)?;
    let warning = msg!("database-set-aside", name = files::name_of(&damaged_copy));
    Ok(OpenedDatabase { connection, is_in_memory: false, warning: Some(warning) })
}

fn fall_back_to_memory(error: DatabaseError) -> OpenedDatabase {
    let warning = msg!("database-unavailable", cause = error.into_message());
    OpenedDatabase { connection: open_in_memory(), is_in_memory: true, warning: Some(warning) }
}

/// An empty database with this program's tables.
pub fn open_in_memory() -> Connection {
    let connect = || prepare(Connection::open_in_memory()?);
    connect().expect("an empty database in memory opens")
}

/// Opens the file anew, as is needed after its drive was unplugged. A connection keeps to the file that it first opened.
///
/// It never makes or replaces a file, because one that is missing or cut short may be on its way back.
pub fn reopen(path: &Path) -> Result<Connection, DatabaseError> {
    if path.metadata()?.len() < SMALLEST_FILE_BYTES {
        return Err(DatabaseError::Damaged);
    }
    prepare(Connection::open(path)?)
}

fn connect(path: &Path) -> Result<Connection, DatabaseError> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // SQLite would take a file cut down to one byte for a new database.
    let is_truncated = path.metadata().is_ok_and(|file| (1..SMALLEST_FILE_BYTES).contains(&file.len()));
    if is_truncated {
        return Err(DatabaseError::Damaged);
    }
    prepare(Connection::open(path)?)
}

/// Checks the database, migrates it and sets the connection's options.
fn prepare(mut connection: Connection) -> Result<Connection, DatabaseError> {
    let integrity: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    if integrity != "ok" {
        return Err(DatabaseError::Damaged);
    }
    let version = schema_version(&connection)?;
    if version > MIGRATIONS.len() {
        return Err(DatabaseError::NewerVersion);
    }
    if version < MIGRATIONS.len() {
        migrate(&mut connection)?;
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    // What is deleted of a student must not linger in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    check_tables(&connection)?;
    Ok(connection)
}

fn schema_version(connection: &Connection) -> rusqlite::Result<usize> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version as usize)
}

fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another window may be migrating too, so the version is read again under the lock.
    let already_applied = schema_version(&transaction)?;
    for (version, migration) in (1..).zip(MIGRATIONS).skip(already_applied) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()
}

/// A file can pass SQLite's own check and still lack a table, so the queries that playing needs are tried once.
fn check_tables(connection: &Connection) -> rusqlite::Result<()> {
    settings::read(connection)?;
    profiles::read_all(connection)?;
    standings::read(connection, &Id::default())?;
    Ok(())
}

/// Renames the file, with its journal, to a name that is not taken, and returns its new path.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut candidates = (1..).map(|number| path.with_extension(format!("damaged-{number}.sqlite")));
    let new_path = candidates.find(|candidate| !candidate.exists()).unwrap_or_default();
    fs::rename(path, &new_path)?;
    fs::rename(path.with_extension("sqlite-journal"), new_path.with_extension("sqlite-journal")).ok();
    Ok(new_path)
}
