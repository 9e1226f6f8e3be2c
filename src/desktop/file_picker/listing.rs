//! Reads folders for the built-in picker.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::base::{Message, files, msg, text};

pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

pub struct Listing {
    pub folder: PathBuf,
    /// Folders first.
    pub entries: Vec<Entry>,
    /// The usual folders and the drives, each with its name.
    pub places: Vec<(Message, PathBuf)>,
}

pub fn home() -> PathBuf {
    UserDirs::new().map_or_else(|| PathBuf::from("."), |user| user.home_dir().to_owned())
}

pub fn read(folder: PathBuf, extensions: &[&str]) -> Result<Listing, Message> {
    let is_wanted = |path: &Path| {
        path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
    };
    let paths = fs::read_dir(&folder)?.flatten().map(|entry| entry.path());
    let mut entries: Vec<Entry> = paths
        .filter(|path| is_wanted(path) || path.is_dir())
        .map(|path| Entry { name: files::name_of(&path), is_folder: path.is_dir() })
        .filter(|entry| !entry.name.starts_with('.'))
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, text::natural_key(&entry.name)));
    Ok(Listing { folder, entries, places: places() })
}

fn places() -> Vec<(Message, PathBuf)> {
    let mut places = vec![(msg!("place-home"), home())];
    if let Some(user) = UserDirs::new() {
        let usual = [
            (msg!("place-desktop"), user.desktop_dir()),
            (msg!("place-documents"), user.document_dir()),
            (msg!("place-downloads"), user.download_dir()),
            (msg!("place-pictures"), user.picture_dir()),
        ];
        places.extend(usual.into_iter().filter_map(|(name, path)| Some((name, path?.to_owned()))));
    }
    let user = files::name_of(&home());
    let mounts = [format!("/media/{user}"), format!("/run/media/{user}"), "/Volumes".to_owned()];
    let mounted = mounts.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let letters = ('C'..='Z').filter(|_| cfg!(windows)).map(|letter| PathBuf::from(format!("{letter}:\\")));
    places.extend(mounted.chain(letters).map(|path| (msg!("place-drive", name = files::name_of(&path)), path)));
    places.retain(|(_, path)| path.is_dir());
    places
}
