//! Writes a pack to a file, and never one that the player would refuse.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::archive::MANIFEST;
use super::{Bundle, Pack, over_limit, write};
use crate::base::{ErrorKind, Message, Progress, files, id, limits, msg};
use crate::media::{Blob, Format, PackFiles};
use crate::model::{MediaKind, MediaRef, walk};

/// The media that is worth compressing. Other formats already are, and a video must be stored as it is to be seekable.
const COMPRESSIBLE_EXTENSIONS: [&str; 3] = [".svg", ".wav", ".bmp"];
/// A longer ending of a file's name is not taken for an extension.
const MAX_EXTENSION_LENGTH: usize = 4;

/// How a pack and its media are arranged on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PackLayout {
    /// A zip that holds `pack.json` and a `media/` folder.
    Ludo,
    /// One file, with the media inside as `data:` URIs.
    Json,
    /// A `.json` with a `media/` folder beside it.
    JsonAndFolder,
}

impl PackLayout {
    /// The single-file layout that the extension of `path` stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        [Self::Ludo, Self::Json].into_iter().find(|layout| layout.extension() == extension)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ludo => "ludo",
            Self::Json | Self::JsonAndFolder => "json",
        }
    }
}

/// A media file, with what writing it needs to know.
#[derive(Clone)]
struct ExportedFile {
    blob: Blob,
    size: u64,
    mime: &'static str,
}

/// A pack whose media is named by content, each file once, ready to be written.
#[derive(Clone)]
pub struct ExportablePack {
    pub pack: Pack,
    files: BTreeMap<MediaRef, ExportedFile>,
}

impl ExportablePack {
    /// Reads and hashes all the media. Media that is missing keeps its name, so the pack still says what it lacks.
    pub fn new(bundle: &Bundle, progress: &Progress) -> Result<Self, Message> {
        let used_files = bundle.used_files();
        let mut files = BTreeMap::new();
        let mut hashed_names = HashMap::new();
        let mut bytes_left = limits::UNPACKED_BYTES;
        for (index, (name, (blob, kinds))) in used_files.iter().enumerate() {
            progress.report(index, used_files.len())?;
            let (hashed_name, file) = name_by_content(name, blob, kinds, bytes_left)
                .map_err(|error| msg!("file-problem", name = name.as_str(), cause = Message::from(error)))?;
            // Files with the same content are written, and counted, only once.
            if !files.contains_key(&hashed_name) {
                bytes_left -= file.size;
                files.insert(hashed_name.clone(), file);
            }
            hashed_names.insert(name, hashed_name);
        }
        let mut pack = bundle.pack.clone();
        walk::rename_media(&mut pack, &mut |name, _| hashed_names.get(name).cloned());
        Ok(Self { pack, files })
    }

    /// Its files, under the names that [`Self::pack`] has for them.
    pub fn media(&self) -> PackFiles {
        let media = PackFiles::default();
        for (name, file) in &self.files {
            media.insert(name.clone(), file.blob.clone());
        }
        media
    }

    /// A hash that changes whenever the content does, whatever the revision says.
    pub fn fingerprint(&self) -> String {
        let without_revision = Pack { revision: 0, ..self.pack.clone() };
        id::hash(&write::to_json(&without_revision))
    }

    /// Writes the pack at `path`. A failure leaves any file that was there as it was.
    pub fn save(&self, path: &Path, layout: PackLayout, progress: &Progress) -> Result<(), Message> {
        files::remove_abandoned_temporaries_beside(path);
        match layout {
            PackLayout::Ludo => {
                let manifest = write::to_json_within_limits(&self.pack)?;
                self.check_zip_limits(&manifest)?;
                files::write_atomic(path, |output| self.write_zip(output, &manifest, progress))?;
            }
            PackLayout::Json => {
                let json = self.standalone_json()?;
                files::write_bytes(path, &json)?;
            }
            PackLayout::JsonAndFolder => {
                let json = write::to_json_within_limits(&self.pack)?;
                let folder = path.parent().unwrap_or(path);
                self.copy_media(folder, progress)?;
                files::write_bytes(path, &json)?;
            }
        }
        Ok(())
    }

    /// Writes the media under `folder`. Names are hashes, so no other content is ever replaced.
    pub fn copy_media(&self, folder: &Path, progress: &Progress) -> io::Result<()> {
        for (index, (name, file)) in self.files.iter().enumerate() {
            progress.report(index, self.files.len())?;
            let target = folder.join(name.as_str());
            let is_already_there = target.metadata().is_ok_and(|metadata| metadata.len() == file.size);
            if !is_already_there {
                fs::create_dir_all(target.parent().unwrap_or(folder))?;
                files::write_atomic(&target, |output| file.copy_to(output))?;
            }
        }
        Ok(())
    }

    /// The pack as one JSON file. Fails with [`ErrorKind::TooLargeForJson`] past the limit.
    pub fn standalone_json(&self) -> Result<Vec<u8>, Message> {
        let too_large = || {
            msg!("export-json-too-large", limit = limits::JSON_BYTES / limits::MIB)
                .with_kind(ErrorKind::TooLargeForJson)
        };
        // The estimate refuses a large pack before its media is read into memory.
        if self.estimate_inline_media_size() > limits::JSON_BYTES {
            return Err(too_large());
        }
        let pack = self.with_inline_media()?;
        write::check_counts(&pack)?;
        let json = write::to_json(&pack);
        if json.len() as u64 > limits::JSON_BYTES {
            return Err(too_large());
        }
        Ok(json)
    }

    /// How many bytes the media would take as `data:` URIs. A file is repeated in each place that uses it.
    fn estimate_inline_media_size(&self) -> u64 {
        let mut total = 0;
        // Nothing is renamed. The walk serves only to visit every use of a file.
        let mut pack = self.pack.clone();
        walk::rename_media(&mut pack, &mut |name, _| {
            if let Some(file) = self.files.get(name) {
                // Base64 writes four characters for every three bytes.
                total += file.size / 3 * 4;
            }
            None
        });
        total
    }

    /// The pack with a `data:` URI in place of each file's name.
    fn with_inline_media(&self) -> io::Result<Pack> {
        let mut uris = HashMap::new();
        for (name, file) in &self.files {
            let encoded = BASE64_STANDARD.encode(file.blob.bytes()?);
            let uri = format!("data:{};base64,{encoded}", file.mime);
            uris.insert(name, MediaRef::from(uri.as_str()));
        }
        let mut pack = self.pack.clone();
        walk::rename_media(&mut pack, &mut |name, _| uris.get(name).cloned());
        Ok(pack)
    }

    /// Fails if a zip of the media and `manifest` could not be opened again.
    fn check_zip_limits(&self, manifest: &[u8]) -> Result<(), Message> {
        let entry_count = self.files.len() + 1;
        if entry_count > limits::ZIP_ENTRIES {
            return Err(over_limit::zip_entries());
        }
        let media_size: u64 = self.files.values().map(|file| file.size).sum();
        if media_size + manifest.len() as u64 > limits::UNPACKED_BYTES {
            return Err(over_limit::unpacked_size());
        }
        Ok(())
    }

    fn write_zip(&self, output: impl Write + Seek, manifest: &[u8], progress: &Progress) -> io::Result<()> {
        // A fixed date and system make the same pack give the same bytes everywhere.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(zip::System::Unix);
        let mut zip = ZipWriter::new(output);
        zip.start_file(MANIFEST, options)?;
        zip.write_all(manifest)?;
        for (index, (name, file)) in self.files.iter().enumerate() {
            progress.report(index, self.files.len())?;
            let is_compressible = COMPRESSIBLE_EXTENSIONS.iter().any(|extension| name.as_str().ends_with(extension));
            let method = if is_compressible { CompressionMethod::Deflated } else { CompressionMethod::Stored };
            zip.start_file(name.as_str(), options.compression_method(method))?;
            file.copy_to(&mut zip)?;
        }
        zip.finish()?.flush()
    }
}

impl ExportedFile {
    fn copy_to(&self, output: &mut impl Write) -> io::Result<()> {
        self.blob.read(|reader| io::copy(reader, output))?;
        Ok(())
    }
}

/// Reads a file that the pack calls `name` and uses as `kinds`, and gives it a name that is made from its hash.
fn name_by_content(
    name: &MediaRef,
    blob: &Blob,
    kinds: &[MediaKind],
    max_size: u64,
) -> io::Result<(MediaRef, ExportedFile)> {
    let format = format_of(blob, kinds)?;
    let (hash, size) = hash_and_size(blob, max_size)?;
    let hashed_name = match format {
        Some(format) => MediaRef::hashed(&hash, format.extension),
        None => MediaRef::hashed(&hash, &fallback_extension(name)),
    };
    let mime = format.map_or("application/octet-stream", |format| format.mime);
    Ok((hashed_name, ExportedFile { blob: blob.clone(), size, mime }))
}

fn format_of(blob: &Blob, kinds: &[MediaKind]) -> io::Result<Option<Format>> {
    let detected = blob.format()?;
    // The first bytes of an MP4 do not tell a video from a sound, but its use does.
    if kinds.contains(&MediaKind::Video) {
        return Ok(Some(Format::MP4));
    }
    // A file that only unknown keys name could be anything, so a mere guess at its format is not used.
    let has_known_use = !kinds.is_empty();
    Ok(detected.filter(|format| has_known_use || format.is_unambiguous()))
}

/// The extension for a file of unknown format: the one that it came with, if that is a plain one.
fn fallback_extension(name: &MediaRef) -> String {
    if let Some((_, extension)) = name.as_str().rsplit_once('.')
        && extension.len() <= MAX_EXTENSION_LENGTH
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return extension.to_ascii_lowercase();
    }
    "bin".to_owned()
}

/// Fails as soon as `blob` turns out to have more than `max_size` bytes.
fn hash_and_size(blob: &Blob, max_size: u64) -> io::Result<(String, u64)> {
    let read_limit = max_size + 1;
    blob.read(|reader| {
        let mut limited = Read::take(reader, read_limit);
        let hash = id::hash_stream(&mut limited)?;
        let size = read_limit - limited.limit();
        if size > max_size {
            return Err(io::Error::other(over_limit::unpacked_size()));
        }
        Ok((hash, size))
    })
}
