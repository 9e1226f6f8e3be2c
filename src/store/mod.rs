//! Everything kept in the data folder: progress, the library, drafts and the teacher's PIN.

mod database;
pub mod draft;
pub mod draft_file;
pub mod library;
pub mod pin;
pub mod records;
mod worker;

use std::path::{Path, PathBuf};

pub use records::{Profile, Settings};
pub use worker::Store;

const PORTABLE: &str = "ludoteca-data";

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

/// The entries of a folder, which may not exist yet.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests;
