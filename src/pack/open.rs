//! Opens a pack file of either kind, told apart by content.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::archive::{Archive, MANIFEST};
use super::container::{self, Container, Folder};
use super::{Bundle, json, read};
use crate::base::{Message, Problem, files, limits, msg};
use crate::media::Blob;
use crate::model::MediaRef;

/// The endings that a file dialog offers.
pub const EXTENSIONS: &[&str] = &["ludo", "json", "zip"];

/// Reads the pack's JSON; its media is only located. A folder opens as the `pack.json` in it.
pub fn open(path: &Path) -> Result<Bundle, Problem> {
    let (bytes, mut container) = manifest(path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    from_json(&bytes, &stem, &mut *container)
}

/// One of a pack's files, for which the pack is opened only when it is read.
pub fn file_inside(path: PathBuf, name: MediaRef) -> Blob {
    Blob::new(move |consume| {
        let zipped = || container::locate(&name, &mut Archive::open(File::open(&path).ok()?).ok()?).ok();
        let blob = zipped().map(|(_, blob)| blob).or_else(|| open(&path).ok()?.media.get(&name));
        blob.ok_or(io::ErrorKind::NotFound)?.read(&mut *consume)
    })
}

pub(super) fn from_json(bytes: &[u8], fallback_title: &str, container: &mut dyn Container) -> Result<Bundle, Problem> {
    Ok(container::attach(read::read_pack(json::parse(bytes)?, fallback_title)?, container))
}

fn manifest(path: &Path) -> Result<(Vec<u8>, Box<dyn Container>), Message> {
    let inside = path.join(MANIFEST);
    let path = if inside.is_file() { &inside } else { path };
    if path.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    let mut file = File::open(path)?;
    let mut head = Vec::new();
    file.by_ref().take(2).read_to_end(&mut head)?;
    if head == b"PK" {
        file.rewind()?;
        let mut archive = Archive::open(file)?;
        let bytes = archive.enter(&archive.manifest().ok_or(msg!("zip-no-manifest"))?)?;
        return Ok((bytes, Box::new(archive)));
    }
    if file.metadata()?.len() > limits::JSON_BYTES {
        return Err(files::too_large(limits::JSON_BYTES));
    }
    let bytes = files::read_limited(&mut head.chain(file), limits::JSON_BYTES)?;
    Ok((bytes, Box::new(Folder::around(path)?)))
}
