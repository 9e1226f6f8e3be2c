//! Opens a pack file of either kind, told apart by content.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::archive::{Archive, MANIFEST};
use super::container::{self, MediaContainer, MediaFolder};
use super::{Bundle, json, read};
use crate::base::{Message, Problem, files, limits, msg};
use crate::media::Blob;
use crate::model::MediaRef;

/// The extensions that a file dialog offers.
pub const EXTENSIONS: &[&str] = &["ludo", "json", "zip"];
/// The bytes that every zip starts with.
const ZIP_SIGNATURE: &[u8] = b"PK";

/// Reads the pack's JSON; its media is only located. A folder opens as the `pack.json` in it.
pub fn open(path: &Path) -> Result<Bundle, Problem> {
    let mut source = PackSource::open(path)?;
    let fallback_title = path.file_stem().unwrap_or_default().to_string_lossy();
    from_json(&source.json, &fallback_title, source.container.as_mut())
}

/// One of the files of the pack at `path`. The pack is opened only when that file is read.
pub fn file_inside(path: PathBuf, name: MediaRef) -> Blob {
    Blob::new(move |consume| {
        // Looking in the zip first saves parsing the pack's JSON.
        let blob = find_in_zip(&path, &name).or_else(|| find_in_opened_pack(&path, &name));
        let blob = blob.ok_or(io::ErrorKind::NotFound)?;
        blob.read(&mut *consume)
    })
}

fn find_in_zip(path: &Path, name: &MediaRef) -> Option<Blob> {
    let file = File::open(path).ok()?;
    let mut archive = Archive::open(file).ok()?;
    let (_, blob) = container::locate(name, &mut archive).ok()?;
    Some(blob)
}

fn find_in_opened_pack(path: &Path, name: &MediaRef) -> Option<Blob> {
    let bundle = open(path).ok()?;
    bundle.media.get(name)
}

/// Reads a pack from the bytes of its JSON, and looks for its media in `container`.
pub fn from_json(bytes: &[u8], fallback_title: &str, container: &mut dyn MediaContainer) -> Result<Bundle, Problem> {
    let root = json::parse(bytes)?;
    let pack = read::read_pack(root, fallback_title)?;
    Ok(container::attach_media(pack, container))
}

/// A pack's JSON, not yet parsed, and the place that holds its media.
struct PackSource {
    json: Vec<u8>,
    container: Box<dyn MediaContainer>,
}

impl PackSource {
    fn open(path: &Path) -> Result<Self, Message> {
        let manifest_in_folder = path.join(MANIFEST);
        let path = if manifest_in_folder.is_file() { &manifest_in_folder } else { path };
        if path.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        let mut file = File::open(path)?;
        let mut first_bytes = Vec::new();
        file.by_ref().take(ZIP_SIGNATURE.len() as u64).read_to_end(&mut first_bytes)?;
        if first_bytes == ZIP_SIGNATURE {
            file.rewind()?;
            return Self::from_zip(file);
        }

        if file.metadata()?.len() > limits::JSON_BYTES {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        // The first bytes are put back in front instead of rewinding, which a pipe could not do.
        let mut whole_file = first_bytes.chain(file);
        let json = files::read_limited(&mut whole_file, limits::JSON_BYTES)?;
        Ok(Self { json, container: Box::new(MediaFolder::containing(path)?) })
    }

    fn from_zip(file: File) -> Result<Self, Message> {
        let mut archive = Archive::open(file)?;
        let manifest = archive.find_pack_json().ok_or_else(|| msg!("zip-no-manifest"))?;
        let json = archive.read_manifest(&manifest)?;
        Ok(Self { json, container: Box::new(archive) })
    }
}
