//! Finds the media files of a pack that are damaged.

use std::io;

use super::Bundle;
use crate::base::{Message, Progress, Severity, jobs};
use crate::media::video::{self, subtitles};
use crate::media::{Blob, picture, sound};
use crate::model::MediaKind;

impl Bundle {
    /// Reads every file, so that [`Self::check`] reports the damaged ones. It fails only when it is cancelled.
    pub fn probe_media(&self, progress: &Progress) -> io::Result<()> {
        let files = self.used_files();
        for (index, (name, (blob, kinds))) in files.iter().enumerate() {
            progress.report(index, files.len())?;
            for &kind in kinds {
                if let Err((severity, cause)) = probe_file(blob, kind) {
                    self.media.record_problem(name.clone(), kind, severity, cause);
                }
            }
        }
        Ok(())
    }
}

/// Checks that the file can be used as `kind`. A failure says how serious that is, and why.
fn probe_file(blob: &Blob, kind: MediaKind) -> Result<(), (Severity, Message)> {
    let as_error = |cause| (Severity::Error, cause);
    // A game can go on without a sound or subtitles that do not decode, but not without its pictures or its video.
    let as_warning = |cause| (Severity::Warning, cause);
    let read_bytes = || jobs::catch_panic(|| Ok(blob.bytes()?)).map_err(as_error);
    match kind {
        MediaKind::Picture => {
            let bytes = read_bytes()?;
            jobs::catch_panic(|| picture::probe(&bytes)).map_err(as_error)
        }
        MediaKind::Video => jobs::catch_panic(|| video::probe(blob)).map_err(as_error),
        MediaKind::Sound => {
            let bytes = read_bytes()?;
            jobs::catch_panic(|| sound::probe(bytes)).map_err(as_warning)
        }
        MediaKind::Subtitles => {
            let bytes = read_bytes()?;
            jobs::catch_panic(|| subtitles::parse(&bytes)).map_err(as_warning)?;
            Ok(())
        }
    }
}
