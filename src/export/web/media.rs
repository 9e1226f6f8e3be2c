//! Turns a pack's media into files that every phone's browser can use.

use std::collections::BTreeMap;

use crate::base::{ErrorKind, Message, Progress, jobs, limits, msg, text};
use crate::desktop::media_import;
use crate::media::picture::{self, svg};
use crate::media::sound::mp3;
use crate::media::{Blob, Format};
use crate::model::MediaKind;
use crate::pack::Bundle;
use crate::pack::export::ExportablePack;

/// A phone holds the whole page in memory.
const MAX_MEDIA_BYTES: u64 = 150 * limits::MIB;
const SMALL_SIDE: u32 = 800;
/// An iPhone plays none of Ogg's codecs before iOS 18.4, and no browser plays all of WAV's.
const SOUNDS_KEPT: [&str; 2] = ["mp3", "m4a"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureSize {
    Original,
    /// Enough for a phone's screen, though not for zooming in.
    Small,
}

/// Each file by its name in the pack, which stays as it is even when its format changes.
pub fn for_browsers(
    pack: &ExportablePack,
    pictures: PictureSize,
    progress: &Progress,
) -> Result<BTreeMap<String, Vec<u8>>, Message> {
    let used_files = Bundle { pack: pack.pack.clone(), media: pack.media() }.used_files();
    let mut files = BTreeMap::new();
    let mut total_bytes = 0;
    for (index, (name, (blob, kinds))) in used_files.iter().enumerate() {
        progress.report(index, used_files.len())?;
        // A file that only unknown keys name is of no use to this version's player.
        let Some(kind) = kinds.first() else { continue };
        let bytes = jobs::catch_panic(|| convert(blob, *kind, pictures))
            .map_err(|cause| if cause.is(ErrorKind::OverLimit) { too_large() } else { cause })?;
        total_bytes += bytes.len() as u64;
        if total_bytes > MAX_MEDIA_BYTES {
            return Err(too_large());
        }
        files.insert(name.as_str().to_owned(), bytes);
    }
    Ok(files)
}

fn too_large() -> Message {
    msg!("web-too-large", limit = MAX_MEDIA_BYTES / limits::MIB)
}

fn convert(blob: &Blob, kind: MediaKind, pictures: PictureSize) -> Result<Vec<u8>, Message> {
    let bytes = blob.bytes()?;
    let format = Format::sniff(&bytes);
    match kind {
        MediaKind::Video => Ok(bytes),
        MediaKind::Subtitles => Ok(text::decode(&bytes).into_owned().into_bytes()),
        MediaKind::Sound if format.is_some_and(|format| SOUNDS_KEPT.contains(&format.extension)) => Ok(bytes),
        // A sound that does not decode is only a warning of the checker, and is as silent in the page.
        MediaKind::Sound => Ok(mp3::encode(bytes).unwrap_or_default()),
        MediaKind::Picture if format == Some(Format::SVG) => svg::for_browsers(&bytes).map(String::into_bytes),
        MediaKind::Picture => convert_photo(bytes, pictures),
    }
}

fn convert_photo(bytes: Vec<u8>, pictures: PictureSize) -> Result<Vec<u8>, Message> {
    let side = if pictures == PictureSize::Small { SMALL_SIDE } else { picture::MAX_SIDE };
    let image = picture::decode(&bytes)?;
    let is_too_large = image.width().max(image.height()) > side;
    if !is_too_large && pictures == PictureSize::Original {
        return Ok(bytes);
    }
    let is_photo = pictures == PictureSize::Small || Format::sniff(&bytes) == Some(Format::JPEG);
    let encoded = media_import::encode_picture(picture::shrink(image, side), is_photo)?.bytes;
    Ok(if is_too_large || encoded.len() < bytes.len() { encoded } else { bytes })
}
