//! The files of one pack, by the names that its content uses.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use crate::base::{Message, Severity, msg, text};
use crate::media::Blob;
use crate::model::{MediaKind, MediaRef};

/// How many characters of a file's name a problem quotes.
const MAX_NAME_SHOWN: usize = 80;

/// The media files of a pack. Clones share them, and none is ever removed, so every undo step still finds its files.
#[derive(Clone, Default)]
pub struct PackFiles(Arc<RwLock<HashMap<MediaRef, PackFile>>>);

#[derive(Clone, Default)]
struct PackFile {
    /// `None` when the pack names the file but does not hold it.
    blob: Option<Blob>,
    problems: Vec<FileProblem>,
}

/// Why a file cannot be used as one kind of media.
#[derive(Clone)]
struct FileProblem {
    used_as: MediaKind,
    severity: Severity,
    cause: Message,
}

impl PackFiles {
    /// Adds or replaces a file, and forgets the problems recorded under its name.
    pub fn insert(&self, name: MediaRef, blob: Blob) {
        self.update(name, |file| *file = PackFile { blob: Some(blob), problems: Vec::new() });
    }

    /// Records why `name` cannot be used as this kind of media.
    pub fn record_problem(&self, name: MediaRef, used_as: MediaKind, severity: Severity, cause: Message) {
        self.update(name, |file| file.problems.push(FileProblem { used_as, severity, cause }));
    }

    pub fn get(&self, name: &MediaRef) -> Option<Blob> {
        self.file(name).blob
    }

    /// What the checker says about a field that uses `name` as this kind of media.
    pub fn problem(&self, name: &MediaRef, used_as: MediaKind) -> Option<(Severity, Message)> {
        let file = self.file(name);
        let recorded = file.problems.into_iter().find(|problem| problem.used_as == used_as);
        let problem = match recorded {
            Some(problem) => problem,
            None if file.blob.is_some() => return None,
            None => FileProblem { used_as, severity: Severity::Error, cause: Message::media_missing() },
        };
        let shown_name = text::excerpt(name.as_str(), MAX_NAME_SHOWN);
        Some((problem.severity, msg!("file-problem", name = shown_name, cause = problem.cause)))
    }

    fn file(&self, name: &MediaRef) -> PackFile {
        let files = self.0.read().unwrap_or_else(PoisonError::into_inner);
        files.get(name).cloned().unwrap_or_default()
    }

    fn update(&self, name: MediaRef, change: impl FnOnce(&mut PackFile)) {
        let mut files = self.0.write().unwrap_or_else(PoisonError::into_inner);
        change(files.entry(name).or_default());
    }
}
