//! The `settings` table: what is chosen once for the whole computer.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Result};

use crate::base::Lang;
use crate::print::PaperSize;

const LANGUAGE_KEY: &str = "language";
const MUTED_KEY: &str = "muted";
const REDUCED_MOTION_KEY: &str = "reduced_motion";
const LETTER_PAPER_KEY: &str = "letter";

const ON: &str = "1";
const OFF: &str = "0";

/// The preferences that every user of this data folder shares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    pub muted: bool,
    pub reduced_motion: bool,
    pub paper: PaperSize,
}

/// One setting as the table keeps it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SettingRow {
    key: &'static str,
    value: &'static str,
}

impl SettingRow {
    fn flag(key: &'static str, is_on: bool) -> Self {
        Self { key, value: if is_on { ON } else { OFF } }
    }
}

impl Settings {
    pub(super) fn rows(self) -> [SettingRow; 4] {
        [
            SettingRow { key: LANGUAGE_KEY, value: self.lang.code() },
            SettingRow::flag(MUTED_KEY, self.muted),
            SettingRow::flag(REDUCED_MOTION_KEY, self.reduced_motion),
            SettingRow::flag(LETTER_PAPER_KEY, self.paper == PaperSize::Letter),
        ]
    }
}

pub fn read(connection: &Connection) -> Result<Settings> {
    let language = read_value(connection, LANGUAGE_KEY)?;
    Ok(Settings {
        lang: Lang::ALL.into_iter().find(|lang| lang.code() == language).unwrap_or_default(),
        muted: read_flag(connection, MUTED_KEY)?,
        reduced_motion: read_flag(connection, REDUCED_MOTION_KEY)?,
        paper: if read_flag(connection, LETTER_PAPER_KEY)? { PaperSize::Letter } else { PaperSize::A4 },
    })
}

/// A setting that was never changed is empty.
fn read_value(connection: &Connection, key: &str) -> Result<String> {
    let mut statement = connection.prepare_cached("SELECT value FROM settings WHERE key = ?1")?;
    let value = statement.query_row([key], |row| row.get(0)).optional()?;
    Ok(value.unwrap_or_default())
}

fn read_flag(connection: &Connection, key: &str) -> Result<bool> {
    Ok(read_value(connection, key)? == ON)
}

pub fn write(connection: &Connection, setting: SettingRow) -> Result<()> {
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?1, ?2)", [setting.key, setting.value])?;
    Ok(())
}

pub fn read_results_folder(connection: &Connection) -> Result<Option<PathBuf>> {
    let sql = "SELECT value FROM settings WHERE key = 'results_folder' AND value != ''";
    let folder: Option<String> = connection.query_row(sql, [], |row| row.get(0)).optional()?;
    Ok(folder.map(PathBuf::from))
}

/// Also forgets what was delivered to the previous folder, so that the new one gets everything.
pub fn write_results_folder(connection: &Connection, folder: Option<&Path>) -> Result<()> {
    let stored = folder.map(|folder| folder.to_string_lossy()).unwrap_or_default();
    connection.execute("DELETE FROM deliveries", [])?;
    connection.execute("INSERT OR REPLACE INTO settings VALUES ('results_folder', ?1)", [&*stored])?;
    Ok(())
}
