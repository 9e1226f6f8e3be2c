//! Finds and checks a picture or a sound that an imported file names.

use crate::base::{ErrorKind, Message, jobs, msg, text};
use crate::desktop::media_import::{self, PreparedMedia};
use crate::media::Blob;
use crate::model::MediaKind;
use crate::pack::container::{self, MediaContainer};

/// Loads `source`, which is a `data:` URI or a path inside `files`, and makes it ready for a pack.
pub fn load(
    source: &str,
    kind: MediaKind,
    files: &mut Option<Box<dyn MediaContainer>>,
) -> Result<PreparedMedia, Message> {
    let blob = find(source, files)?;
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
