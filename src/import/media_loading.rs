//! Finds and checks a picture, a sound or a video that an imported file names.

use crate::base::{ErrorKind, Message, jobs, msg, text};
use crate::base::{Progress, files, limits};
use crate::desktop::media_import::{self, PreparedMedia};
use crate::desktop::video_import;
use crate::media::Blob;
use crate::media::Format;
use crate::model::MediaKind;
use crate::pack::container::{self, MediaContainer};
use std::fs;

/// Loads `source`, which is a `data:` URI or a path inside `files`, and makes it ready for a pack.
pub fn load(
    source: &str,
    kind: MediaKind,
    files: &mut Option<Box<dyn MediaContainer>>,
    progress: &Progress,
) -> Result<PreparedMedia, Message> {
    let blob = find(source, files)?;
    if kind == MediaKind::Video {
        return prepare_video(&blob, progress);
    }
    let prepared = jobs::catch_panic(|| media_import::prepare(blob.bytes()?))?;
    if prepared.format.kind == kind {
        Ok(prepared)
    } else if kind == MediaKind::Sound {
        Err(msg!("media-bad-sound"))
    } else {
        Err(msg!("media-bad-picture"))
    }
}

fn find(source: &str, files: &mut Option<Box<dyn MediaContainer>>) -> Result<Blob, Message> {
    if source.starts_with("data:") {
        let (_, blob) = container::decode_data_uri(source)?;
        return Ok(blob);
    }
    if text::is_web_address(&source.replace(' ', "%20")) {
        return Err(msg!("media-on-the-web"));
    }
    let Some(files) = files else {
        return Err(msg!("import-file-missing"));
    };
    match container::locate(&source.into(), files.as_mut()) {
        Ok((_, blob)) => Ok(blob),
        Err(cause) if cause.is(ErrorKind::MediaMissing) => Err(msg!("import-file-missing")),
        Err(cause) => Err(cause),
    }
}

/// A video may have to be converted, which takes a file of its own.
fn prepare_video(blob: &Blob, progress: &Progress) -> Result<PreparedMedia, Message> {
    let folder = tempfile::tempdir()?;
    let original = folder.path().join("video");
    fs::write(&original, blob.read(|reader| files::read_limited(reader, limits::IMPORTED_BYTES))?)?;
    let playable = video_import::prepare(&original, folder.path(), progress)?;
    Ok(PreparedMedia { bytes: files::read_file(playable.path(), limits::IMPORTED_BYTES)?, format: Format::MP4 })
}
