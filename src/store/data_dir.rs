//! Where the data folder is, and where each thing is kept in it.

use std::fs;
use std::path::{self, Path, PathBuf};

use directories::ProjectDirs;

use crate::base::{ErrorKind, Message, msg};

/// The name of a data folder that travels beside the program.
const PORTABLE_FOLDER: &str = "ludoteca-data";

/// The folder that holds the database, the library, the drafts and the PIN. It may not exist yet.
#[derive(Clone, Debug)]
pub struct DataDir {
    root: PathBuf,
}

impl DataDir {
    /// The folder that was requested; else a portable one beside `program`; else the platform's.
    pub fn locate(requested: Option<PathBuf>, program: Option<&Path>) -> Self {
        let folder = requested
            .or_else(|| portable_folder_beside(program?))
            .or_else(platform_folder)
            .unwrap_or_else(|| PORTABLE_FOLDER.into());
        Self { root: path::absolute(&folder).unwrap_or(folder) }
    }

    /// The data folder that a copy of the program would use if it were in `program_folder`.
    pub(super) fn portable_in(program_folder: &Path) -> Self {
        Self { root: program_folder.join(PORTABLE_FOLDER) }
    }

    /// Whether the folder was exported to be played, which hides the editor, the class view and the built-in packs.
    pub fn is_player_only(&self) -> bool {
        self.player_only_marker().exists()
    }

    pub fn crash_log(&self) -> PathBuf {
        self.root.join("crash.log")
    }

    /// Adds this folder's path to a full disk, a refused write or its own absence, which would otherwise seem to be about the file that
    /// the user chose.
    pub(super) fn locate_failure(&self, cause: Message) -> Message {
        if !matches!(cause.kind, Some(ErrorKind::DiskFull | ErrorKind::PermissionDenied)) && self.root.exists() {
            return cause;
        }
        msg!("in-data-folder", cause = cause, path = self.root.display().to_string())
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn player_only_marker(&self) -> PathBuf {
        self.root.join("solo-jugar.txt")
    }

    pub(super) fn database(&self) -> PathBuf {
        self.root.join("ludoteca.sqlite")
    }

    pub fn packs(&self) -> PathBuf {
        self.root.join("packs")
    }

    pub fn clipboard(&self) -> PathBuf {
        self.root.join("clipboard")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub(super) fn pin(&self) -> PathBuf {
        self.root.join("pin.txt")
    }
}

fn portable_folder_beside(program: &Path) -> Option<PathBuf> {
    let folder = program.with_file_name(PORTABLE_FOLDER);
    if folder.is_dir() { Some(folder) } else { None }
}

fn platform_folder() -> Option<PathBuf> {
    let folders = ProjectDirs::from("", "", "Ludoteca")?;
    Some(folders.data_dir().to_owned())
}

/// The paths of what is in a folder. One that does not exist, or cannot be read, has none.
pub(super) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_beside_the_program_is_used_when_it_exists_and_no_other_is_asked_for() {
        let drive = tempfile::tempdir().unwrap();
        let program = drive.path().join("ludoteca.exe");
        let portable = drive.path().join("ludoteca-data");
        assert!(!DataDir::locate(None, Some(&program)).root.starts_with(drive.path()));

        fs::create_dir(&portable).unwrap();
        assert_eq!(DataDir::locate(None, Some(&program)).root, portable);
        assert_eq!(DataDir::locate(Some(drive.path().into()), Some(&program)).root, drive.path());
    }
}
