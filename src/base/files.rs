//! Writing files so that a failure loses nothing, and saying why one failed.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::limits::MIB;
use super::{ErrorKind, Message, msg};

/// How the name of a file starts while [`write_atomic`] is writing it.
const TEMPORARY_PREFIX: &str = ".ludoteca-";
const TEMPORARY_SUFFIX: &str = ".tmp";
const RENAME_RETRIES: usize = 30;
const RENAME_RETRY_INTERVAL: Duration = Duration::from_millis(100);
/// A temporary file that is older than this cannot belong to a write that is still running.
const ABANDONED_AFTER_SECONDS: u64 = 3600;
const MAX_NAME_CHARS: usize = 60;

/// Replaces `path` with what `write` produces, or leaves it exactly as it was.
///
/// The bytes go to a temporary file in the same folder, which is then renamed over `path`.
pub fn write_atomic(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> io::Result<()> {
    // Saving through a link must update the file, not replace the link.
    let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    if cfg!(windows) && is_reserved_on_windows(&name_of(&path)) {
        return Err(io::Error::other(msg!("io-reserved-name", name = name_of(&path))));
    }
    let old_metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
    let old_permissions = old_metadata.map(|metadata| metadata.permissions());
    if old_permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }

    // `File::create_new` gives the usual permissions, whereas tempfile's default would make the file private.
    let mut builder = tempfile::Builder::new();
    let temporary =
        builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).make_in(folder, |path| File::create_new(path))?;
    // The lock ends with the process, which is how a later sweep tells a file that was abandoned.
    temporary.as_file().try_lock().ok();
    let mut writer = BufWriter::new(temporary.as_file());
    write(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    if let Some(permissions) = old_permissions {
        // A USB stick's file system may have no permissions to set.
        temporary.as_file().set_permissions(permissions).ok();
    }

    rename_when_free(temporary, &path)?;
    // Syncing the folder makes the rename durable. Windows has no such call, so a failure is ignored.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Replaces `path` with `bytes`, as [`write_atomic`] does.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomic(path, |file| file.write_all(bytes))
}

/// On Windows an antivirus or an indexer opens each new file for a moment, and nothing can be renamed meanwhile.
fn rename_when_free(mut temporary: NamedTempFile, path: &Path) -> io::Result<()> {
    for _ in 0..RENAME_RETRIES {
        match temporary.persist(path) {
            Ok(_) => return Ok(()),
            Err(failure) if is_held_open(&failure.error) => temporary = failure.file,
            Err(failure) => return Err(failure.error),
        }
        thread::sleep(RENAME_RETRY_INTERVAL);
    }
    Err(io::Error::other(msg!("io-in-use")))
}

/// Windows reports a rename over an open file as access denied, a sharing violation or a lock violation.
fn is_held_open(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Deletes the temporary files that interrupted writes left in `folder`.
pub fn remove_abandoned_temporaries(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) && is_abandoned(&entry) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Does [`remove_abandoned_temporaries`] in the folder that `path` is to be written to.
pub fn remove_abandoned_temporaries_beside(path: &Path) {
    if let Ok(path) = path::absolute(path)
        && let Some(folder) = path.parent()
    {
        remove_abandoned_temporaries(folder);
    }
}

/// A writer locks its file before the first byte. Where there are no bytes or no locks, only age can tell.
fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let has_bytes = entry.metadata().is_ok_and(|file| file.len() > 0);
    let lock = File::open(entry.path()).map(|file| file.try_lock_shared());
    match lock {
        Ok(Ok(())) if has_bytes => true,
        Ok(Err(TryLockError::WouldBlock)) => false,
        _ => time_since_modified(entry).is_some_and(|age| age.as_secs() > ABANDONED_AFTER_SECONDS),
    }
}

fn time_since_modified(entry: &fs::DirEntry) -> Option<Duration> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    modified.elapsed().ok()
}

/// Reads everything, refusing as soon as more than `limit` bytes have come.
pub fn read_limited(reader: &mut dyn Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(too_large(limit)));
    }
    Ok(bytes)
}

/// Reads a whole file. One that is known to be past `limit` bytes is refused unread.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large(limit));
    }
    Ok(read_limited(&mut file, limit)?)
}

/// The error for a file of more than `limit` bytes.
pub fn too_large(limit: u64) -> Message {
    msg!("limit-file-size", limit = limit / MIB).with_kind(ErrorKind::OverLimit)
}

/// The last part of a path, which is all that a teacher is shown.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// `title` without the characters that some system forbids in a file's name.
pub fn safe_name(title: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || "/\\:*?¿\"<>|".contains(c);
    let allowed = title.replace(is_forbidden, " ");
    let words: Vec<&str> = allowed.split_whitespace().collect();
    let shortened: String = words.join(" ").chars().take(MAX_NAME_CHARS).collect();
    let name = shortened.trim_matches(['.', ' ']);
    if name.is_empty() {
        "ludoteca".to_owned()
    } else if is_reserved_on_windows(name) {
        format!("_{name}")
    } else {
        name.to_owned()
    }
}

/// Windows keeps a few names for devices, whatever their case and their extension.
fn is_reserved_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port_number = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    let is_port = port_number.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric));
    is_port || matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL")
}

/// A path in `folder` with this name or, if that is taken, with a number after it.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem} ({number}).{extension}"));
    }
    path
}

/// Whether this is the hidden `._name` in which a Mac keeps a file's attributes, on a stick or a network drive.
pub fn is_mac_metadata(path: &Path) -> bool {
    name_of(path).starts_with("._")
}

/// Leaves out a Mac's hidden files, unless they are all there is: then the user is owed a word about them.
pub fn without_mac_metadata(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    if !paths.iter().all(|path| is_mac_metadata(path)) {
        paths.retain(|path| !is_mac_metadata(path));
    }
    paths
}

/// `path`, with the first of `extensions` added unless it already ends in one of them.
pub fn with_extension(mut path: PathBuf, extensions: &[&str]) -> PathBuf {
    let current = path.extension();
    let is_accepted = current.is_some_and(|current| extensions.iter().any(|other| current.eq_ignore_ascii_case(other)));
    if !is_accepted && let Some(first) = extensions.first() {
        path.add_extension(first);
    }
    path
}

/// Where to save a file for which the user picked the path `picked`.
///
/// The system's dialog asks before replacing a file, but only for the very name that was picked. When that name lacks
/// its extension and the completed name is taken, a number is added so that nothing is replaced without asking.
pub fn save_destination(picked: &Path, extensions: &[&str]) -> PathBuf {
    let mut candidate = with_extension(picked.to_owned(), extensions);
    if candidate == picked {
        return candidate;
    }
    let mut number = 2;
    while candidate.exists() {
        let numbered_name = format!("{} ({number})", name_of(picked));
        candidate = with_extension(picked.with_file_name(numbered_name), extensions);
        number += 1;
    }
    candidate
}

/// The cause in plain words. A [`Message`] wrapped with `io::Error::other` comes back as it was.
impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return message.clone();
        }
        if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)) {
            return msg!("io-in-use");
        }
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => msg!("io-not-found"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                Message::disk_full()
            }
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Message::permission_denied(),
            io::ErrorKind::IsADirectory => msg!("io-folder"),
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput | io::ErrorKind::UnexpectedEof => {
                Message::damaged()
            }
            _ => msg!("io-other", code = error.raw_os_error().unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_temporary_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.ludo");
        write_bytes(&path, b"old").unwrap();
        let result = write_atomic(&path, |file| {
            file.write_all(&[1; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(Message::from(result.unwrap_err()).key(), "io-full");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_killed_writes_file_is_removed_and_one_still_being_written_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let abandoned = folder.path().join(format!("{TEMPORARY_PREFIX}killed{TEMPORARY_SUFFIX}"));
        fs::write(&abandoned, "half").unwrap();
        let path = folder.path().join("pack.ludo");
        let write = |file: &mut BufWriter<&File>| -> io::Result<()> {
            file.write_all(b"whole")?;
            file.flush()?;
            remove_abandoned_temporaries_beside(&path);
            Ok(())
        };
        write_atomic(&path, write).unwrap();
        assert!(!abandoned.exists());
        assert_eq!(fs::read(path).unwrap(), b"whole");
    }

    #[test]
    fn no_file_is_given_a_name_that_windows_keeps_for_a_device() {
        let names = ["CON", "nul.v2", "Com1", "Contar", "COM10"].map(safe_name);
        assert_eq!(names, ["_CON", "_nul.v2", "_Com1", "Contar", "COM10"]);
    }

    #[test]
    fn a_macs_hidden_files_are_left_out_unless_they_are_all_that_was_given() {
        let [pack, hidden] = ["usb/x.ludo", "usb/._x.ludo"].map(PathBuf::from);
        assert_eq!(without_mac_metadata(vec![hidden.clone(), pack.clone()]), [pack]);
        assert_eq!(without_mac_metadata(vec![hidden.clone()]), [hidden]);
    }

    #[test]
    fn a_name_that_is_given_its_extension_replaces_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &str| {
            let path = save_destination(&folder.path().join(name), &["pdf"]);
            write_bytes(&path, b"").unwrap();
            name_of(&path)
        };
        assert_eq!(save("3.A"), "3.A.pdf");
        assert_eq!(save("3.A"), "3.A (2).pdf");
        assert_eq!(save("3.A"), "3.A (3).pdf");
        assert_eq!(save("3.A.pdf"), "3.A.pdf");
    }

    #[test]
    fn a_sweep_takes_what_a_killed_write_left_and_spares_one_that_is_running() {
        let folder = tempfile::tempdir().unwrap();
        let left_behind = folder.path().join(".ludoteca-abc.tmp");
        fs::write(&left_behind, "half").unwrap();
        let path = folder.path().join("pack.ludo");
        write_atomic(&path, |file| {
            file.write_all(&[1; 100_000])?;
            remove_abandoned_temporaries_beside(&path);
            Ok(())
        })
        .unwrap();
        assert!(!left_behind.exists());
        assert_eq!(fs::read(&path).unwrap().len(), 100_000);
    }

    #[test]
    fn a_name_that_windows_keeps_for_a_device_is_changed() {
        for (title, name) in
            [("Con", "_Con"), ("com1.final", "_com1.final"), ("Con amigos", "Con amigos"), ("COM10", "COM10")]
        {
            assert_eq!(safe_name(title), name);
        }
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.ludo");
        write_bytes(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let error = write_bytes(&path, b"new").unwrap_err();
        assert_eq!(Message::from(error).key(), "io-denied");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
