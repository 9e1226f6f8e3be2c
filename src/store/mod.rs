//! Everything kept in the data folder: progress, the library, drafts and the teacher's PIN.

pub mod class;
mod database;
pub mod draft;
pub mod draft_file;
pub mod incoming_pack;
pub mod library;
mod local_results;
pub mod pin;
pub mod portable_export;
pub mod records;
pub mod results_sync;
mod worker;

use std::path::{Path, PathBuf};

use crate::base::{ErrorKind, Message, msg};
pub use crate::model::Profile;
pub use records::Settings;
pub use worker::{Handle, Store};

const PORTABLE: &str = "ludoteca-data";
/// A data folder with this file has no editor and no class view.
const PLAYER_ONLY: &str = "solo-jugar.txt";

#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The folder that was asked for; else a portable one beside `program`; else the platform's.
    pub fn locate(asked: Option<PathBuf>, program: Option<&Path>) -> Self {
        let portable = || Some(program?.with_file_name(PORTABLE)).filter(|folder| folder.is_dir());
        let platform = || directories::ProjectDirs::from("", "", "Ludoteca").map(|dirs| dirs.data_dir().to_owned());
        let folder = asked.or_else(portable).or_else(platform).unwrap_or_else(|| PORTABLE.into());
        Self(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub fn is_player_only(&self) -> bool {
        self.0.join(PLAYER_ONLY).exists()
    }

    pub fn log(&self) -> PathBuf {
        self.0.join("crash.log")
    }

    /// Names this folder after a cause that lies in it, which would otherwise seem to be about the user's file.
    fn blame(&self, cause: Message) -> Message {
        if !matches!(cause.kind, Some(ErrorKind::DiskFull | ErrorKind::PermissionDenied)) {
            return cause;
        }
        msg!("in-data-folder", cause = cause, path = self.0.display().to_string())
    }

    fn database(&self) -> PathBuf {
        self.0.join("ludoteca.sqlite")
    }

    fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }

    fn pin(&self) -> PathBuf {
        self.0.join("pin.txt")
    }
}

/// Milliseconds since 1970, UTC.
fn now() -> i64 {
    std::time::SystemTime::now().duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// The entries of a folder, which may not exist yet.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod class_tests;
#[cfg(test)]
mod tests;
