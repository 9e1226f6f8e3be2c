//! Spare copies of the open drafts' pictures and sounds, outside the data folder.
//!
//! A data folder may be on a stick. If that goes, the pack's text is still in memory, and these let it be exported whole.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::limits;
use crate::media::Blob;

/// No more than this is copied while the program runs. A pack of more is mostly video, whose originals are elsewhere.
const MAX_BACKUP_BYTES: u64 = 256 * limits::MIB;

/// All the copies, end to end in one file of the system's temporary folder, which is deleted when the program ends.
struct Backup {
    file: File,
    length: u64,
    /// Where the copy of each draft's file is.
    ranges: HashMap<PathBuf, Range<u64>>,
}

static BACKUP: Mutex<Option<Backup>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<Backup>> {
    BACKUP.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The file at `path`, which can still be read after it is gone. If no copy can be made, it is only the file.
pub fn backed_up_blob(path: PathBuf) -> Blob {
    let Ok(range) = add_copy(&path) else { return Blob::of_file(path) };
    Blob::new(move |consume| match File::open(&path) {
        Ok(mut file) => consume(&mut file),
        Err(_) => consume(&mut read_copy(range.clone())?.as_slice()),
    })
}

fn add_copy(path: &Path) -> io::Result<Range<u64>> {
    let mut guard = lock();
    let backup = match guard.take() {
        Some(backup) => guard.insert(backup),
        None => guard.insert(Backup { file: tempfile::tempfile()?, length: 0, ranges: HashMap::new() }),
    };
    // A draft names its files by their content, so a path always has the same bytes.
    if let Some(range) = backup.ranges.get(path) {
        return Ok(range.clone());
    }
    let mut original = File::open(path)?;
    if backup.length + original.metadata()?.len() > MAX_BACKUP_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    backup.file.seek(SeekFrom::Start(backup.length))?;
    let range = backup.length..backup.length + io::copy(&mut original, &mut backup.file)?;
    backup.length = range.end;
    backup.ranges.insert(path.to_owned(), range.clone());
    Ok(range)
}

fn read_copy(range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut guard = lock();
    let backup = guard.as_mut().ok_or(io::ErrorKind::NotFound)?;
    let mut bytes = vec![0; (range.end - range.start) as usize];
    backup.file.seek(SeekFrom::Start(range.start))?;
    backup.file.read_exact(&mut bytes)?;
    Ok(bytes)
}
