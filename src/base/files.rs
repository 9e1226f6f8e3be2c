//! Writing files so that a failure loses nothing, and saying why one failed.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};

use super::limits::MIB;
use super::{ErrorKind, Message, msg};

const UNFINISHED: &str = ".ludoteca-";

/// Replaces `path` with what `write` produces, or leaves it exactly as it was.
pub fn write_atomic(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> io::Result<()> {
    // Saving through a link must update the file, not replace the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let old = fs::metadata(&path).ok().filter(fs::Metadata::is_file).map(|old| old.permissions());
    if old.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // `File::create_new` gives the usual permissions, where tempfile's own are private.
    let mut builder = tempfile::Builder::new();
    let temporary = builder.prefix(UNFINISHED).suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    let mut writer = BufWriter::new(temporary.as_file());
    write(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    if let Some(permissions) = old {
        // A USB stick's file system may have no permissions to set.
        temporary.as_file().set_permissions(permissions).ok();
    }
    temporary.persist(&path)?;
    // Makes the rename durable where folders can be synced; Windows has no such call.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Deletes what writes that were cut short, over an hour ago, have left in `folder`.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age().is_some_and(|age| age.as_secs() > 3600)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomic(path, |file| io::Write::write_all(file, bytes))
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

pub fn too_large(limit: u64) -> Message {
    msg!("limit-file-size", limit = limit / MIB).with_kind(ErrorKind::OverLimit)
}

/// The last part of a path, which is all that a teacher is shown.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// `title` without the characters that some system forbids in a file's name.
pub fn safe_name(title: &str) -> String {
    let allowed = title.replace(|c: char| c.is_control() || "/\\:*?¿\"<>|".contains(c), " ");
    let name: String = allowed.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(60).collect();
    Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("ludoteca").to_owned()
}

/// `path`, with the first of `extensions` added unless it already ends in one of them.
pub fn with_extension(mut path: PathBuf, extensions: &[&str]) -> PathBuf {
    let has_one = path.extension().is_some_and(|found| extensions.iter().any(|end| found.eq_ignore_ascii_case(end)));
    if let Some(first) = extensions.first().filter(|_| !has_one) {
        path.add_extension(first);
    }
    path
}

/// Where to save what was asked for as `picked`. The system's dialog asks before replacing that very name, so a name
/// that had to be given its ending gets a number too, if it is taken.
pub fn destination(picked: &Path, extensions: &[&str]) -> PathBuf {
    let whole = with_extension(picked.to_owned(), extensions);
    if whole == picked {
        return whole;
    }
    let numbered = (2..)
        .map(|number| with_extension(picked.with_file_name(format!("{} ({number})", name_of(picked))), extensions));
    std::iter::once(whole).chain(numbered).find(|path| !path.exists()).expect("the numbers do not end")
}

/// The cause in plain words. A [`Message`] wrapped with `io::Error::other` comes back as it was.
impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return message.clone();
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
    use std::io::Write;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.ludo");
        write_bytes(&path, b"old").unwrap();
        let result = write_atomic(&path, |file| {
            file.write_all(&[1; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(Message::from(result.unwrap_err()).key, "io-full");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_name_that_is_given_its_ending_replaces_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &str| {
            let path = destination(&folder.path().join(name), &["pdf"]);
            write_bytes(&path, b"").unwrap();
            name_of(&path)
        };
        assert_eq!(["3.A", "3.A", "3.A", "3.A.pdf"].map(save), ["3.A.pdf", "3.A (2).pdf", "3.A (3).pdf", "3.A.pdf"]);
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.ludo");
        write_bytes(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(Message::from(write_bytes(&path, b"new").unwrap_err()).key, "io-denied");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
