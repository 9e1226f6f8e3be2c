//! The files of one pack, by the names that its content uses.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use crate::base::{Message, Severity, msg, text};
use crate::media::Blob;
use crate::model::{MediaKind, MediaRef};

#[derive(Clone, Default)]
struct Entry {
    blob: Option<Blob>,
    flaws: Vec<(MediaKind, Severity, Message)>,
}

/// Clones share their files. Nothing is ever removed, so every undo step still finds its own.
#[derive(Clone, Default)]
pub struct PackFiles(Arc<RwLock<HashMap<MediaRef, Entry>>>);

impl PackFiles {
    pub fn insert(&self, name: MediaRef, blob: Blob) {
        self.update(name, |entry| *entry = Entry { blob: Some(blob), flaws: Vec::new() });
    }

    /// Records why `name` cannot be used as a picture or as a sound.
    pub fn flag(&self, name: MediaRef, kind: MediaKind, severity: Severity, message: Message) {
        self.update(name, |entry| entry.flaws.push((kind, severity, message)));
    }

    pub fn get(&self, name: &MediaRef) -> Option<Blob> {
        self.entry(name).blob
    }

    /// What the checker says about a field that uses `name` as this kind of media.
    pub fn problem(&self, name: &MediaRef, kind: MediaKind) -> Option<(Severity, Message)> {
        let entry = self.entry(name);
        let (severity, cause) = match entry.flaws.into_iter().find(|flaw| flaw.0 == kind) {
            Some((_, severity, cause)) => (severity, cause),
            None if entry.blob.is_none() => (Severity::Error, Message::media_missing()),
            None => return None,
        };
        Some((severity, msg!("file-problem", name = text::excerpt(name.as_str(), 80), cause = cause)))
    }

    fn entry(&self, name: &MediaRef) -> Entry {
        self.0.read().unwrap_or_else(PoisonError::into_inner).get(name).cloned().unwrap_or_default()
    }

    fn update(&self, name: MediaRef, change: impl FnOnce(&mut Entry)) {
        change(self.0.write().unwrap_or_else(PoisonError::into_inner).entry(name).or_default());
    }
}
