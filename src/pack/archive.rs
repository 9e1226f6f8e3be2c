//! Reads a zip within the limits, also after it has been unzipped and zipped again.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::container::{MediaContainer, comparable_name, safe_path_parts};
use super::over_limit;
use crate::base::encoding::Encoding;
use crate::base::{Message, files, limits, msg, text};
use crate::media::{Blob, SeekableReader};

/// The name of a pack's JSON inside a `.ludo` file or a folder.
pub const MANIFEST: &str = "pack.json";
/// How much of an entry's name is quoted in an error.
const QUOTED_NAME_CHARS: usize = 80;

/// An open zip: a `.ludo` pack, or another program's file that is being imported. Nothing is unpacked to disk by name.
pub struct Archive {
    zip: SharedZip,
    /// The files whose names stay inside the zip.
    files: Vec<ZipEntry>,
    /// The index of each of `files` by its exact name, and by its comparable name where no file has exactly that one.
    index_by_name: HashMap<String, usize>,
    /// The entries whose names lead out of the zip. JClic names some by their path on the author's computer.
    outside_entries: Vec<ZipEntry>,
    /// The folder of the manifest, with its final slash. Media names are relative to it.
    base_folder: String,
}

struct ZipEntry {
    /// The whole path, with forward slashes.
    name: String,
    /// The position in the zip's directory.
    index: usize,
    /// The size that the zip declares for it once unpacked.
    size: u64,
}

impl Archive {
    /// Opens a zip, and refuses it if the name of any entry leads out of it.
    pub fn open(file: File) -> Result<Self, Message> {
        Self::open_allowing_outside_names(file)?.refuse_outside_names()
    }

    /// Refuses the zip if the name of any entry leads out of it.
    pub fn refuse_outside_names(self) -> Result<Self, Message> {
        match self.outside_entries.first() {
            Some(entry) => Err(leads_outside(&entry.name)),
            None => Ok(self),
        }
    }

    /// Opens a zip, and accepts entries whose names lead out of it. Links are refused all the same.
    pub fn open_allowing_outside_names(file: File) -> Result<Self, Message> {
        let zip = ZipArchive::new(BufReader::new(file)).map_err(describe)?;
        if zip.len() > limits::ZIP_ENTRIES {
            return Err(over_limit::zip_entries());
        }

        let mut files = Vec::new();
        let mut outside_entries = Vec::new();
        let mut unpacked_size = 0_u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(describe)?;
            let size = entry.size();
            unpacked_size = unpacked_size.saturating_add(size);
            // Many zip programs write UTF-8 names without saying so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.to_owned(),
                // Windows writes the others in its DOS code page, whose Spanish form has Á, Í, Ó and Ú.
                Err(_) => Encoding::Dos.decode(entry.name_raw()).into_owned(),
            };
            if entry.is_symlink() {
                return Err(leads_outside(&name));
            }
            let Some(parts) = safe_path_parts(&name) else {
                outside_entries.push(ZipEntry { name: name.replace('\\', "/"), index, size });
                continue;
            };
            let is_folder = name.ends_with(['/', '\\']);
            if !is_folder && !is_mac_metadata(&parts) {
                files.push(ZipEntry { name: parts.join("/"), index, size });
            }
        }
        if unpacked_size > limits::UNPACKED_BYTES {
            return Err(over_limit::unpacked_size());
        }

        Ok(Self {
            zip: SharedZip(Arc::new(Mutex::new(zip))),
            index_by_name: index_by_name(&files),
            files,
            outside_entries,
            base_folder: String::new(),
        })
    }

    /// Each file's name and size.
    pub fn names_and_sizes(&self) -> impl Iterator<Item = (&str, u64)> {
        self.files.iter().map(|file| (file.name.as_str(), file.size))
    }

    /// The names that end in `suffix`, in any letter case, those nearest the top first.
    ///
    /// `suffix` must be in lower case. With a slash in front, it matches a whole file name in any folder.
    pub fn names_ending_in(&self, suffix: &str) -> Vec<String> {
        let mut names = Vec::new();
        for file in &self.files {
            let rooted_name = format!("/{}", file.name.to_lowercase());
            if rooted_name.ends_with(suffix) {
                names.push(file.name.clone());
            }
        }
        names.sort_by_key(|name| name.matches('/').count());
        names
    }

    /// Reads the text file `name` as the zip's manifest: from now on, media names are relative to its folder.
    pub fn read_manifest(&mut self, name: &str) -> Result<Vec<u8>, Message> {
        let folder_length = name.rfind('/').map_or(0, |slash| slash + 1);
        self.base_folder = name[..folder_length].to_owned();
        self.read_text_file(name)
    }

    /// The bytes of a text file, such as JSON or XML, by its exact and whole name.
    pub fn read_text_file(&self, name: &str) -> Result<Vec<u8>, Message> {
        let file = self.files.iter().find(|file| file.name == name).ok_or_else(|| msg!("zip-damaged"))?;
        if file.size > limits::JSON_BYTES {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        Ok(self.zip.blob(file.index).bytes()?)
    }

    /// The name of the `pack.json` nearest the top or, failing that, of the only `.json` in the zip.
    pub fn find_pack_json(&self) -> Option<String> {
        if let Some(nearest) = self.names_ending_in(&format!("/{MANIFEST}")).first() {
            return Some(nearest.clone());
        }
        match self.names_ending_in(".json").as_slice() {
            [only] => Some(only.clone()),
            _ => None,
        }
    }
}

impl MediaContainer for Archive {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let name = format!("{}{}", self.base_folder, parts.join("/"));
        let index = self.index_by_name.get(&name).or_else(|| self.index_by_name.get(&comparable_name(&name)));
        Ok(index.map(|index| self.zip.blob(*index)))
    }

    fn find_by_outside_name(&self, name: &str) -> Option<Blob> {
        let name = name.replace('\\', "/");
        let entry = self.outside_entries.iter().find(|entry| entry.name == name)?;
        Some(self.zip.blob(entry.index))
    }
}

/// Whether this is one of the hidden files that a Mac adds to the zips that it makes.
fn is_mac_metadata(path_parts: &[&str]) -> bool {
    path_parts.iter().any(|part| *part == "__MACOSX" || part.starts_with("._"))
}

fn index_by_name(files: &[ZipEntry]) -> HashMap<String, usize> {
    let mut indices = HashMap::new();
    for file in files {
        indices.insert(comparable_name(&file.name), file.index);
    }
    // The exact names go in last, so that they replace any comparable name that is the same.
    for file in files {
        indices.insert(file.name.clone(), file.index);
    }
    indices
}

/// The zip's reader, which the blobs of all its entries share and keep open.
#[derive(Clone)]
struct SharedZip(Arc<Mutex<ZipArchive<BufReader<File>>>>);

impl SharedZip {
    fn lock(&self) -> MutexGuard<'_, ZipArchive<BufReader<File>>> {
        // A decoder may panic while it reads an entry. That does no harm to the zip, since each read seeks first.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The entry at `index`, which is unpacked only when it is read.
    fn blob(&self, index: usize) -> Blob {
        let streaming_zip = self.clone();
        let blob = Blob::new(move |consume| {
            let mut zip = streaming_zip.lock();
            let entry = zip.by_index(index).map_err(to_io_error)?;
            consume(&mut SizeCheckedReader { bytes_left: entry.size(), entry })
        });
        let seeking_zip = self.clone();
        blob.with_seekable_reader(move || seeking_zip.seekable_reader(index))
    }

    /// Returns `None` for a compressed entry, since only one that is stored as it is can be read from the middle.
    fn seekable_reader(&self, index: usize) -> io::Result<Option<SeekableReader>> {
        let length = match self.lock().by_index_seek(index) {
            Ok(mut entry) => entry.seek(SeekFrom::End(0))?,
            Err(_) => return Ok(None),
        };
        let zip = self.clone();
        let reader = SeekableReader::new(length, move |offset, buffer| zip.read_at(index, offset, buffer));
        Ok(Some(reader))
    }

    fn read_at(&self, index: usize, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let mut zip = self.lock();
        let mut entry = zip.by_index_seek(index).map_err(to_io_error)?;
        entry.seek(SeekFrom::Start(offset))?;
        entry.read_exact(buffer)
    }
}

/// Fails when an entry holds more than it declared, so the declared sizes bound what is unpacked.
struct SizeCheckedReader<R> {
    entry: R,
    bytes_left: u64,
}

impl<R: Read> Read for SizeCheckedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes_read = self.entry.read(buffer).map_err(|error| to_io_error(error.into()))?;
        if bytes_read as u64 > self.bytes_left {
            return Err(io::Error::other(msg!("zip-damaged")));
        }
        self.bytes_left -= bytes_read as u64;
        Ok(bytes_read)
    }
}

fn leads_outside(name: &str) -> Message {
    msg!("zip-outside", name = text::excerpt(name, QUOTED_NAME_CHARS))
}

/// The cause of a failure in plain words.
fn describe(error: ZipError) -> Message {
    match error {
        ZipError::Io(error) if is_system_failure(&error) => error.into(),
        ZipError::UnsupportedArchive(_) | ZipError::InvalidPassword | ZipError::CompressionMethodNotSupported(_) => {
            msg!("zip-unsupported")
        }
        _ => msg!("zip-damaged"),
    }
}

/// Whether the disk is at fault rather than the zip. A damaged zip can ask for a seek that the system calls invalid.
fn is_system_failure(error: &io::Error) -> bool {
    error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput
}

fn to_io_error(error: ZipError) -> io::Error {
    io::Error::other(describe(error))
}
