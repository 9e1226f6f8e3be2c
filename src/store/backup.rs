//! One file with everything in the data folder, and taking such a file into another data folder.
//!
//! It is a zip with the database, the library's packs and the drafts, under the names that they have in the folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::data_dir::{DataDir, paths_in};
use super::draft_state::{self, DraftState, PACK_FILE};
use super::library::Library;
use super::school::{self, School};
use super::worker::DatabaseHandle;
use super::{class, database, library_index};
use crate::base::{Id, Message, Progress, files, limits, msg};
use crate::model::Profile;
use crate::pack::open;

pub const EXTENSIONS: &[&str] = &["ludobak"];
/// The entry that tells a backup from any other zip. It holds the number of the format.
const FORMAT_ENTRY: &str = "ludoteca-backup.txt";
const FORMAT: u32 = 1;
const DATABASE_ENTRY: &str = "ludoteca.sqlite";

/// What a restore added to this computer.
pub struct Restored {
    pub pack_count: usize,
    pub draft_count: usize,
    pub student_count: usize,
    /// The name of each pack or draft of the backup that could not be read.
    pub unreadable: Vec<String>,
    pub school: School,
    /// All of this computer's, those that came in included.
    pub profiles: Vec<Profile>,
}

pub fn write(data_dir: &DataDir, database: &DatabaseHandle, target: &Path, progress: &Progress) -> Result<(), Message> {
    let scratch = tempfile::tempdir()?;
    let snapshot = scratch.path().join(DATABASE_ENTRY);
    let snapshot_name = snapshot.to_string_lossy().into_owned();
    database.run(move |connection| connection.execute("VACUUM INTO ?1", [&snapshot_name]))?;

    let mut entries = vec![(DATABASE_ENTRY.to_owned(), snapshot)];
    for path in library_index::pack_paths(&data_dir.packs()) {
        entries.push((format!("packs/{}", files::name_of(&path)), path));
    }
    list_files(&data_dir.drafts(), "drafts", &mut entries);
    let size = entries.iter().filter_map(|(_, path)| path.metadata().ok()).map(|file| file.len()).sum();
    require_within_limits(entries.len() + 1, size)?;

    files::remove_abandoned_temporaries_beside(target);
    files::write_atomic(target, |output| {
        let mut zip = ZipWriter::new(output);
        zip.start_file(FORMAT_ENTRY, SimpleFileOptions::default())?;
        write!(zip, "{FORMAT}")?;
        for (index, (name, path)) in entries.iter().enumerate() {
            progress.report(index, entries.len())?;
            let is_compressible = name == DATABASE_ENTRY || name.ends_with(".json");
            let method = if is_compressible { CompressionMethod::Deflated } else { CompressionMethod::Stored };
            zip.start_file(name.as_str(), SimpleFileOptions::default().compression_method(method).large_file(true))?;
            io::copy(&mut File::open(path)?, &mut zip)?;
        }
        zip.finish()?.flush()
    })?;
    Ok(())
}

/// A draft's lock, and what a write under way has not renamed yet, are no part of it.
fn list_files(folder: &Path, entry_name: &str, entries: &mut Vec<(String, PathBuf)>) {
    for path in paths_in(folder) {
        let name = files::name_of(&path);
        if name.starts_with('.') || name == super::draft::LOCK_FILE || path.is_symlink() {
            continue;
        }
        let inner_name = format!("{entry_name}/{name}");
        if path.is_dir() {
            list_files(&path, &inner_name, entries);
        } else {
            entries.push((inner_name, path));
        }
    }
}

fn require_within_limits(file_count: usize, size: u64) -> Result<(), Message> {
    if file_count > limits::BACKUP_FILES || size > limits::BACKUP_BYTES {
        return Err(msg!(
            "backup-too-large",
            files = limits::BACKUP_FILES,
            size = limits::BACKUP_BYTES / limits::MIB / 1024
        ));
    }
    Ok(())
}

/// Adds what the backup has to what this computer has. Nothing here is lost, and restoring twice adds nothing.
pub fn restore(
    data_dir: &DataDir,
    database: &DatabaseHandle,
    backup: &Path,
    progress: &Progress,
) -> Result<Restored, Message> {
    fs::create_dir_all(data_dir.packs())?;
    fs::create_dir_all(data_dir.drafts())?;
    // It is unpacked on the data folder's own disk, so that its files can then be moved rather than copied.
    let scratch = tempfile::tempdir_in(data_dir.root())?;
    unpack(backup, scratch.path(), progress)?;
    let unpacked = DataDir::locate(Some(scratch.path().into()), None);
    let theirs = database::reopen(&unpacked.database()).map_err(|error| error.into_message())?;
    let school = school::read(&theirs).map_err(|_| Message::damaged())?;
    let (student_count, profiles) = class::take_in_database(database, &theirs)?;
    let mut restored =
        Restored { pack_count: 0, draft_count: 0, student_count, unreadable: Vec::new(), school, profiles };
    restore_packs(&unpacked, data_dir, &mut restored)?;
    restore_drafts(&unpacked, data_dir, &mut restored)?;
    Ok(restored)
}

fn unpack(backup: &Path, folder: &Path, progress: &Progress) -> Result<(), Message> {
    let mut zip = ZipArchive::new(File::open(backup)?).map_err(|_| msg!("backup-foreign"))?;
    let format = files::read_limited(&mut zip.by_name(FORMAT_ENTRY).map_err(|_| msg!("backup-foreign"))?, 16)?;
    if String::from_utf8_lossy(&format).trim() != FORMAT.to_string() {
        return Err(msg!("results-newer"));
    }
    let count = zip.len();
    require_within_limits(count, 0)?;
    let sizes = (0..count).filter_map(|index| Some(zip.by_index_raw(index).ok()?.size()));
    require_within_limits(count, sizes.fold(0, u64::saturating_add))?;
    for index in 0..count {
        progress.report(index, count)?;
        let mut entry = zip.by_index(index).map_err(|_| Message::damaged())?;
        let path = folder.join(entry.enclosed_name().ok_or_else(Message::damaged)?);
        if entry.is_dir() {
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let declared_size = entry.size();
        let mut output = File::create(&path)?;
        // Reading on to the end is what checks the entry's checksum.
        let size = io::copy(&mut entry.by_ref().take(declared_size + 1), &mut output)?;
        if size != declared_size {
            return Err(Message::damaged());
        }
        output.sync_all()?;
    }
    Ok(())
}

/// A pack that the library has already is replaced only by a later revision.
fn restore_packs(unpacked: &DataDir, data_dir: &DataDir, restored: &mut Restored) -> Result<(), Message> {
    let (library, _unreadable) = Library::scan(data_dir);
    let id_and_revision = |path: &Path| open::open(path).ok().map(|bundle| (bundle.pack.id, bundle.pack.revision));
    for path in library_index::pack_paths(&unpacked.packs()) {
        let Some((id, revision)) = id_and_revision(&path) else {
            restored.unreadable.push(files::name_of(&path));
            continue;
        };
        let ours = library.find(&id).and_then(|entry| entry.file());
        if ours.and_then(|ours| id_and_revision(ours)).is_some_and(|(_, our_revision)| our_revision >= revision) {
            continue;
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        fs::rename(&path, files::unused_path(&data_dir.packs(), Id::short().as_str(), &extension))?;
        if let Some(replaced) = ours {
            fs::remove_file(replaced)?;
        }
        restored.pack_count += 1;
    }
    Ok(())
}

/// A draft that differs from all those here is added beside them.
fn restore_drafts(unpacked: &DataDir, data_dir: &DataDir, restored: &mut Restored) -> Result<(), Message> {
    let hash_of = |folder: &Path| super::file_link::hash_of_file(&folder.join(PACK_FILE)).ok();
    let ours: Vec<_> = paths_in(&data_dir.drafts()).iter().filter_map(|folder| hash_of(folder)).collect();
    for folder in paths_in(&unpacked.drafts()) {
        if hash_of(&folder).is_none_or(|hash| ours.contains(&hash)) {
            continue;
        }
        let state = draft_state::read(&folder);
        if open::open(&folder).is_err() {
            restored.unreadable.push(state.title);
            continue;
        }
        // The file that it was saved to is on another computer.
        draft_state::write(&folder, &DraftState { link: None, is_open: false, ..state })?;
        fs::rename(&folder, data_dir.drafts().join(Id::short().as_str()))?;
        restored.draft_count += 1;
    }
    Ok(())
}
