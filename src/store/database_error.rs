//! Why the database could not be opened, read or written.

use std::io;

use rusqlite::ErrorCode;

use crate::base::{Message, msg};

/// A failure of the database. It becomes a [`Message`] only once nothing more depends on its kind.
#[derive(Debug)]
pub enum DatabaseError {
    /// The file is not a sound database with this program's tables.
    Damaged,
    /// A newer version of the program has migrated the file.
    NewerVersion,
    /// Another connection held its lock for longer than SQLite waits.
    Busy,
    DiskFull,
    PermissionDenied,
    /// Any other failure of SQLite.
    Sqlite {
        extended_code: i32,
    },
    /// The data folder could not be made, or a damaged file could not be renamed.
    Io(io::Error),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        // An error without a code means that a stored value does not have the type that was expected.
        let Some(code) = error.sqlite_error_code() else { return Self::Damaged };
        match code {
            ErrorCode::DiskFull => Self::DiskFull,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen => Self::PermissionDenied,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Busy,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => Self::Damaged,
            _ => Self::Sqlite { extended_code: error.sqlite_error().map_or(0, |error| error.extended_code.get()) },
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl DatabaseError {
    pub fn into_message(self) -> Message {
        match self {
            Self::Damaged => Message::damaged(),
            Self::NewerVersion => msg!("database-newer"),
            Self::Busy => msg!("database-busy"),
            Self::DiskFull => Message::disk_full(),
            Self::PermissionDenied => Message::permission_denied(),
            Self::Sqlite { extended_code } => msg!("io-other", code = extended_code),
            Self::Io(error) => error.into(),
        }
    }
}

/// What the user is told about a statement that failed.
pub fn describe(error: rusqlite::Error) -> Message {
    DatabaseError::from(error).into_message()
}
