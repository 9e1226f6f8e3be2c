//! The teacher's PIN. It keeps curious children out and no one else: deleting its file resets it.

use std::path::PathBuf;
use std::{fs, io};

use super::DataDir;
use crate::base::{Id, files, id};

pub struct Pin {
    path: PathBuf,
    /// A salt and a hash, separated by a space.
    stored: Option<String>,
}

impl Pin {
    pub fn load(data: &DataDir) -> Self {
        let path = data.pin();
        Self { stored: fs::read(&path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()), path }
    }

    pub fn is_valid(digits: &str) -> bool {
        (4..=8).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is_set(&self) -> bool {
        self.stored.is_some()
    }

    pub fn accepts(&self, digits: &str) -> bool {
        let stored = self.stored.as_deref().and_then(|stored| stored.trim().split_once(' '));
        stored.is_some_and(|(salt, hash)| hash == hashed(salt, digits))
    }

    pub fn set(&mut self, digits: &str) -> io::Result<()> {
        let salt = Id::short();
        let line = format!("{salt} {}\n", hashed(salt.as_str(), digits));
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

fn hashed(salt: &str, digits: &str) -> String {
    id::hash(format!("{salt}{digits}").as_bytes())
}
