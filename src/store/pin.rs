//! The teacher's PIN. It keeps curious children out and no one else: deleting its file resets it.

use std::path::PathBuf;
use std::{fs, io};

use super::data_dir::DataDir;
use crate::base::{Id, files, id};

/// The PIN of one data folder, which may not have been set.
pub struct Pin {
    path: PathBuf,
    /// The file's content: a salt and a hash, separated by a space.
    stored: Option<String>,
}

impl Pin {
    const MIN_DIGITS: usize = 4;
    pub const MAX_DIGITS: usize = 8;

    pub fn load(data_dir: &DataDir) -> Self {
        let path = data_dir.pin();
        let stored = fs::read(&path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { path, stored }
    }

    /// Whether this text could be chosen as a PIN.
    pub fn is_valid(digits: &str) -> bool {
        let has_valid_length = (Self::MIN_DIGITS..=Self::MAX_DIGITS).contains(&digits.len());
        has_valid_length && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is_set(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether these digits are the PIN. Nothing is accepted when there is none, or its file is damaged.
    pub fn accepts(&self, digits: &str) -> bool {
        let Some(stored) = &self.stored else { return false };
        let Some((salt, hash)) = stored.trim().split_once(' ') else { return false };
        hash == salted_hash(salt, digits)
    }

    pub fn set(&mut self, digits: &str) -> io::Result<()> {
        let salt = Id::short();
        let line = format!("{salt} {}\n", salted_hash(salt.as_str(), digits));
        files::write_bytes(&self.path, line.as_bytes())?;
        self.stored = Some(line);
        Ok(())
    }

    pub fn clear(&mut self) -> io::Result<()> {
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        self.stored = None;
        Ok(())
    }
}

fn salted_hash(salt: &str, digits: &str) -> String {
    id::hash(format!("{salt}{digits}").as_bytes())
}
