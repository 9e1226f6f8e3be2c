//! Opens the SQLite file, brings it up to date, and never writes over one that it cannot read.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::records;
use crate::base::{ErrorKind, Message, files, msg};

/// Applied in order; `user_version` counts those done. A released one is never edited.
const MIGRATIONS: &[&str] =
    &[include_str!("migrations/001.sql"), include_str!("migrations/002.sql"), include_str!("migrations/003.sql")];

enum Trouble {
    Damaged,
    Other(Message),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        match cause(&error) {
            cause if cause.is(ErrorKind::Damaged) => Self::Damaged,
            cause => Self::Other(cause),
        }
    }
}

pub fn cause(error: &rusqlite::Error) -> Message {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Message::disk_full(),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => Message::permission_denied(),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => msg!("database-busy"),
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => Message::damaged(),
        Some(_) => msg!("io-other", code = error.sqlite_error().map_or(0, |error| error.extended_code.get())),
    }
}

/// A database that works, if only in memory, and what the user must be told about it.
pub fn open(path: &Path) -> (Connection, Option<Message>) {
    let cause = match connect(path) {
        Ok(connection) => return (connection, None),
        Err(Trouble::Other(cause)) => cause,
        Err(Trouble::Damaged) => match set_aside(path).map(|kept| (kept, connect(path))) {
            Ok((kept, Ok(connection))) => {
                return (connection, Some(msg!("database-set-aside", name = files::name_of(&kept))));
            }
            Ok((_, Err(Trouble::Other(cause)))) => cause,
            Ok((_, Err(Trouble::Damaged))) => Message::damaged(),
            Err(error) => error.into(),
        },
    };
    let in_memory = Connection::open_in_memory().map_err(Trouble::from).and_then(prepare);
    (in_memory.ok().expect("an empty database in memory opens"), Some(msg!("database-unavailable", cause = cause)))
}

fn connect(path: &Path) -> Result<Connection, Trouble> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|error| Trouble::Other(error.into()))?;
    // SQLite would take a file cut down to one byte for a new database.
    if path.metadata().is_ok_and(|file| (1..512).contains(&file.len())) {
        return Err(Trouble::Damaged);
    }
    prepare(Connection::open(path)?)
}

fn prepare(mut connection: Connection) -> Result<Connection, Trouble> {
    let version =
        |connection: &Connection| connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    if connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
        return Err(Trouble::Damaged);
    }
    if version(&connection)? as usize > MIGRATIONS.len() {
        return Err(Trouble::Other(msg!("database-newer")));
    }
    if (version(&connection)? as usize) < MIGRATIONS.len() {
        // Another window may be migrating too, so the version is read again under the lock.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (done, migration) in (1..).zip(MIGRATIONS).skip(version(&transaction)? as usize) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", done)?;
        }
        transaction.commit()?;
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    // What is deleted of a student must not linger in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    records::settings(&connection)?;
    records::profiles(&connection)?;
    records::progress(&connection, &Default::default())?;
    Ok(connection)
}

/// Renames the file, with its journal, to a name that is not taken.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.sqlite")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &kept)?;
    fs::rename(path.with_extension("sqlite-journal"), kept.with_extension("sqlite-journal")).ok();
    Ok(kept)
}
