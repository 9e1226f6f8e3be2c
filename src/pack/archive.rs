//! Reads a zip within the limits, also after it has been unzipped and zipped again.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::container::{Container, comparable, safe_parts};
use crate::base::{ErrorKind, Message, files, limits, msg, text};
use crate::media::{Blob, SeekableReader};

pub const MANIFEST: &str = "pack.json";

pub struct Archive {
    zip: Arc<Mutex<ZipArchive<BufReader<File>>>>,
    /// Entry indices by exact name, and by comparable name where no entry has that exact one.
    entries: HashMap<String, usize>,
    /// Each with its index and its size.
    names: Vec<(String, usize, u64)>,
    /// The folder of the manifest inside the zip, with its final slash.
    prefix: String,
    /// Entries named by a path on their author's computer, as JClic writes some. None is ever unpacked by that name.
    strays: Vec<(String, usize)>,
}

impl Archive {
    pub fn open(file: File) -> Result<Self, Message> {
        Self::with_strays(file)?.without_strays()
    }

    pub fn without_strays(self) -> Result<Self, Message> {
        self.strays.first().map(|(name, _)| outside(name)).map_or(Ok(self), Err)
    }

    pub fn with_strays(file: File) -> Result<Self, Message> {
        let zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        if zip.len() > limits::ZIP_ENTRIES {
            return Err(msg!("limit-entries", limit = limits::ZIP_ENTRIES).with_kind(ErrorKind::OverLimit));
        }
        let (mut names, mut strays, mut unpacked) = (Vec::new(), Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(damaged)?;
            unpacked = unpacked.saturating_add(entry.size());
            // Many zip programs write UTF-8 names without saying so.
            let name = match std::str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => entry.name().map_err(damaged)?.into_owned(),
            };
            if entry.is_symlink() {
                return Err(outside(&name));
            }
            let Some(parts) = safe_parts(&name) else {
                strays.push((name.replace('\\', "/"), index));
                continue;
            };
            let is_litter = parts.iter().any(|part| *part == "__MACOSX" || part.starts_with("._"));
            if !is_litter && !name.ends_with(['/', '\\']) {
                names.push((parts.join("/"), index, entry.size()));
            }
        }
        if unpacked > limits::UNPACKED_BYTES {
            return Err(too_much());
        }
        let loose = names.iter().map(|(name, index, _)| (comparable(name), *index));
        let entries = loose.chain(names.iter().map(|(name, index, _)| (name.clone(), *index))).collect();
        Ok(Self { zip: Arc::new(Mutex::new(zip)), entries, names, prefix: String::new(), strays })
    }

    /// Each file's name and size.
    pub fn names(&self) -> impl Iterator<Item = (&str, u64)> {
        self.names.iter().map(|(name, _, size)| (name.as_str(), *size))
    }

    /// The names that end so, in any letter case, those nearest the top first.
    pub fn ending(&self, end: &str) -> Vec<String> {
        let names =
            self.names().map(|(name, _)| name).filter(|name| format!("/{}", name.to_lowercase()).ends_with(end));
        let mut names: Vec<_> = names.map(str::to_owned).collect();
        names.sort_by_key(|name| name.matches('/').count());
        names
    }

    /// Reads a file of text by its whole name. Other files are then found from its folder.
    pub fn enter(&mut self, name: &str) -> Result<Vec<u8>, Message> {
        self.prefix = name[..name.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
        self.text(name)
    }

    pub fn text(&self, name: &str) -> Result<Vec<u8>, Message> {
        let (_, index, size) = self.names.iter().find(|own| own.0 == name).ok_or(msg!("zip-damaged"))?;
        if *size > limits::JSON_BYTES {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        Ok(self.blob(*index).bytes()?)
    }

    /// The `pack.json` nearest the top or, failing that, the only `.json` in the zip.
    pub fn manifest(&self) -> Option<String> {
        let mut others = self.ending(".json");
        self.ending(&format!("/{MANIFEST}")).into_iter().next().or(others.pop().filter(|_| others.is_empty()))
    }

    fn blob(&self, index: usize) -> Blob {
        let (zip, same) = (Arc::clone(&self.zip), Arc::clone(&self.zip));
        let stream = Blob::new(move |consume| {
            let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
            let entry = zip.by_index(index).map_err(|error| io::Error::other(damaged(error)))?;
            consume(&mut Declared { left: entry.size(), entry })
        });
        stream.with_tape(move || {
            let zip = Arc::clone(&same);
            // Only an entry that is stored as it is can be read from the middle.
            let Ok(length) = zip
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .by_index_seek(index)
                .map(|mut entry| entry.seek(SeekFrom::End(0)))
            else {
                return Ok(None);
            };
            Ok(Some(SeekableReader::new(length?, move |at, buffer| {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let mut entry = zip.by_index_seek(index).map_err(|error| io::Error::other(damaged(error)))?;
                entry.seek(SeekFrom::Start(at))?;
                entry.read_exact(buffer)
            })))
        })
    }
}

fn outside(name: &str) -> Message {
    msg!("zip-outside", name = text::excerpt(name, 80))
}

impl Container for Archive {
    fn stray(&self, name: &str) -> Option<Blob> {
        let name = name.replace('\\', "/");
        self.strays.iter().find(|(own, _)| *own == name).map(|(_, index)| self.blob(*index))
    }

    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let name = format!("{}{}", self.prefix, parts.join("/"));
        let index = self.entries.get(&name).or_else(|| self.entries.get(&comparable(&name)));
        Ok(index.map(|index| self.blob(*index)))
    }
}

/// Fails when an entry holds more than it declared, so the declared sizes bound what is unpacked.
struct Declared<R> {
    entry: R,
    left: u64,
}

impl<R: Read> Read for Declared<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.entry.read(buffer).map_err(|error| io::Error::other(damaged(error.into())))?;
        self.left = self.left.checked_sub(read as u64).ok_or_else(|| io::Error::other(msg!("zip-damaged")))?;
        Ok(read)
    }
}

pub fn too_much() -> Message {
    msg!("limit-unpacked", limit = limits::UNPACKED_BYTES / limits::MIB / 1024).with_kind(ErrorKind::OverLimit)
}

fn damaged(error: ZipError) -> Message {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput => {
            error.into()
        }
        ZipError::UnsupportedArchive(_) | ZipError::InvalidPassword | ZipError::CompressionMethodNotSupported(_) => {
            msg!("zip-unsupported")
        }
        _ => msg!("zip-damaged"),
    }
}
