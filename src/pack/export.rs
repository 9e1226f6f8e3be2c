//! Writes a pack to a file, and never one that the player would refuse.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Seek, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::archive::{MANIFEST, too_much};
use super::{Bundle, Pack, write};
use crate::base::{ErrorKind, Message, Progress, files, id, limits, msg};
use crate::media::{Blob, Format};
use crate::model::{MediaKind, MediaRef, walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    Ludo,
    /// One file, with the media inside as `data:` URIs.
    Json,
    /// A `.json` with a `media/` folder beside it.
    JsonAndFolder,
}

impl Layout {
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        [Self::Ludo, Self::Json].into_iter().find(|layout| layout.extension() == extension)
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Ludo { "ludo" } else { "json" }
    }
}

#[derive(Clone)]
struct File {
    blob: Blob,
    size: u64,
    mime: &'static str,
}

/// A pack whose media is named by content, each file once, ready to be written.
#[derive(Clone)]
pub struct ExportablePack {
    pub pack: Pack,
    files: BTreeMap<MediaRef, File>,
}

impl ExportablePack {
    /// Media that is missing keeps its name, so the pack still says what it lacks.
    pub fn new(bundle: &Bundle, progress: &Progress) -> Result<Self, Message> {
        let used = bundle.files();
        let (mut renamed, mut files) = (HashMap::new(), BTreeMap::new());
        let mut total = 0;
        for (index, (name, (blob, kinds))) in used.iter().enumerate() {
            progress.report(index, used.len())?;
            let unreadable = |error| msg!("file-problem", name = name.as_str(), cause = Message::from(error));
            let format = blob.format().map_err(unreadable)?.filter(|format| format.is_certain() || !kinds.is_empty());
            let format = if kinds.contains(&MediaKind::Video) { Some(Format::MP4) } else { format };
            let (hash, size) = measure(blob, limits::UNPACKED_BYTES - total).map_err(unreadable)?;
            let own_extension = name.as_str().rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase());
            let own_extension =
                own_extension.filter(|end| end.len() <= 4 && end.bytes().all(|byte| byte.is_ascii_alphanumeric()));
            let extension = format.map(|format| format.extension).or(own_extension.as_deref()).unwrap_or("bin");
            let hashed = MediaRef::hashed(&hash, extension);
            files.entry(hashed.clone()).or_insert_with(|| {
                total += size;
                let mime = format.map_or("application/octet-stream", |format: Format| format.mime);
                File { blob: blob.clone(), size, mime }
            });
            renamed.insert(name, hashed);
        }
        let mut pack = bundle.pack.clone();
        walk::rename_media(&mut pack, &mut |name, _| renamed.get(name).cloned());
        Ok(Self { pack, files })
    }

    /// Changes whenever the content does, whatever the revision says.
    pub fn fingerprint(&self) -> String {
        id::hash(&write::to_json(&Pack { revision: 0, ..self.pack.clone() }))
    }

    pub fn save(&self, path: &Path, layout: Layout, progress: &Progress) -> Result<(), Message> {
        match layout {
            Layout::Ludo => {
                let manifest = write::within_limits(&self.pack)?;
                if self.files.len() >= limits::ZIP_ENTRIES {
                    return Err(msg!("limit-entries", limit = limits::ZIP_ENTRIES).with_kind(ErrorKind::OverLimit));
                }
                if self.files.values().map(|file| file.size).sum::<u64>() + manifest.len() as u64
                    > limits::UNPACKED_BYTES
                {
                    return Err(too_much());
                }
                files::write_atomic(path, |file| self.write_zip(file, &manifest, progress))?;
            }
            Layout::Json => files::write_bytes(path, &self.standalone_json()?)?,
            Layout::JsonAndFolder => {
                let manifest = write::within_limits(&self.pack)?;
                self.copy_media(path.parent().unwrap_or(path), progress)?;
                files::write_bytes(path, &manifest)?;
            }
        }
        Ok(())
    }

    /// Writes the media under `folder`. Names are hashes, so no other content is ever replaced.
    pub fn copy_media(&self, folder: &Path, progress: &Progress) -> io::Result<()> {
        for (index, (name, file)) in self.files.iter().enumerate() {
            progress.report(index, self.files.len())?;
            let target = folder.join(name.as_str());
            if !target.metadata().is_ok_and(|found| found.len() == file.size) {
                std::fs::create_dir_all(target.parent().unwrap_or(folder))?;
                files::write_atomic(&target, |out| file.blob.read(|reader| io::copy(reader, out).map(drop)))?;
            }
        }
        Ok(())
    }

    /// The pack as one JSON file. Fails with [`Self::TOO_LARGE_FOR_JSON`] past the limit.
    pub fn standalone_json(&self) -> Result<Vec<u8>, Message> {
        let too_large = || msg!(Self::TOO_LARGE_FOR_JSON, limit = limits::JSON_BYTES / limits::MIB);
        let mut pack = self.pack.clone();
        let mut size = 0;
        walk::rename_media(&mut pack, &mut |name, _| {
            size += self.files.get(name)?.size / 3 * 4;
            None
        });
        if size > limits::JSON_BYTES {
            return Err(too_large());
        }
        let mut uris = HashMap::new();
        for (name, file) in &self.files {
            let uri = format!("data:{};base64,{}", file.mime, BASE64_STANDARD.encode(file.blob.bytes()?));
            uris.insert(name, MediaRef::from(uri.as_str()));
        }
        walk::rename_media(&mut pack, &mut |name, _| uris.get(name).cloned());
        write::within_limits(&pack).map_err(|cause| if cause.key == "limit-file-size" { too_large() } else { cause })
    }

    pub const TOO_LARGE_FOR_JSON: &str = "export-json-too-large";

    fn write_zip(&self, out: impl Write + Seek, manifest: &[u8], progress: &Progress) -> io::Result<()> {
        // A fixed date and system make the same pack give the same bytes everywhere.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(zip::System::Unix);
        let mut zip = ZipWriter::new(out);
        zip.start_file(MANIFEST, options)?;
        zip.write_all(manifest)?;
        for (index, (name, file)) in self.files.iter().enumerate() {
            progress.report(index, self.files.len())?;
            let compresses = [".svg", ".wav", ".bmp"].iter().any(|end| name.as_str().ends_with(end));
            let method = if compresses { CompressionMethod::Deflated } else { CompressionMethod::Stored };
            zip.start_file(name.as_str(), options.compression_method(method))?;
            file.blob.read(|reader| io::copy(reader, &mut zip))?;
        }
        zip.finish()?.flush()
    }
}

/// The hash and the size of `blob`, which may be at most `room` bytes.
fn measure(blob: &Blob, room: u64) -> io::Result<(String, u64)> {
    blob.read(|reader| {
        let mut limited = io::Read::take(reader, room + 1);
        let hash = id::hash_stream(&mut limited)?;
        match limited.limit() {
            0 => Err(io::Error::other(too_much())),
            left => Ok((hash, room + 1 - left)),
        }
    })
}
