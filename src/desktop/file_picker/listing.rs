//! Reads folders for the built-in picker.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::base::{Message, files, msg, text};

/// What the built-in picker shows of one folder.
pub struct FolderListing {
    pub folder: PathBuf,
    /// Folders come first, and hidden entries are left out.
    pub entries: Vec<FolderEntry>,
    pub shortcuts: Vec<Shortcut>,
}

pub struct FolderEntry {
    pub name: String,
    pub is_folder: bool,
}

/// One of the user's usual folders, or a drive.
pub struct Shortcut {
    pub name: Message,
    pub path: PathBuf,
}

impl FolderListing {
    /// Lists the folders in `folder`, and the files that have one of `extensions`.
    pub fn read(folder: PathBuf, extensions: &[&str]) -> Result<Self, Message> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&folder)?.flatten() {
            let path = entry.path();
            let name = files::name_of(&path);
            let is_hidden = name.starts_with('.');
            let is_folder = path.is_dir();
            if !is_hidden && (is_folder || has_extension(&path, extensions)) {
                entries.push(FolderEntry { name, is_folder });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_folder, text::natural_sort_key(&entry.name)));
        Ok(Self { folder, entries, shortcuts: shortcuts() })
    }

    /// The path of the entry at `index`.
    pub fn path_of(&self, index: usize) -> PathBuf {
        self.folder.join(&self.entries[index].name)
    }
}

pub fn home_folder() -> PathBuf {
    match UserDirs::new() {
        Some(user) => user.home_dir().to_owned(),
        None => PathBuf::from("."),
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

fn shortcuts() -> Vec<Shortcut> {
    let mut shortcuts = vec![Shortcut { name: msg!("place-home"), path: home_folder() }];
    if let Some(user) = UserDirs::new() {
        for (name, path) in [
            (msg!("place-desktop"), user.desktop_dir()),
            (msg!("place-documents"), user.document_dir()),
            (msg!("place-downloads"), user.download_dir()),
            (msg!("place-pictures"), user.picture_dir()),
        ] {
            if let Some(path) = path {
                shortcuts.push(Shortcut { name, path: path.to_owned() });
            }
        }
    }
    for path in possible_drives() {
        shortcuts.push(Shortcut { name: msg!("place-drive", name = files::name_of(&path)), path });
    }
    shortcuts.retain(|shortcut| shortcut.path.is_dir());
    shortcuts
}

/// Whatever is where Linux and macOS mount drives and, on Windows, every drive letter.
fn possible_drives() -> Vec<PathBuf> {
    let user_name = files::name_of(&home_folder());
    let mut drives = Vec::new();
    for mount_folder in [format!("/media/{user_name}"), format!("/run/media/{user_name}"), "/Volumes".to_owned()] {
        if let Ok(entries) = fs::read_dir(mount_folder) {
            drives.extend(entries.flatten().map(|entry| entry.path()));
        }
    }
    if cfg!(windows) {
        drives.extend(('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\"))));
    }
    drives
}
