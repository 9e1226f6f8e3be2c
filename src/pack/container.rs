//! Finds a pack's media by the names in its JSON, never outside the pack.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use unicode_normalization::UnicodeNormalization;

use super::{Bundle, Pack};
use crate::base::{Message, Severity, id, msg};
use crate::media::{Blob, Format, PackFiles};
use crate::model::{MediaRef, walk};

/// Where the files that a pack names are kept.
pub trait Container {
    /// `parts` is a relative path that does not climb.
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message>;

    /// What it holds itself under a name that, as a path, would leave it.
    fn stray(&self, _name: &str) -> Option<Blob> {
        None
    }
}

/// The parts of a relative path with either kind of slash, or `None` if it could leave the pack.
pub fn safe_parts(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    // A colon starts a drive letter, a URL or a Windows stream.
    let leaves = name.starts_with(['/', '\\']) || name.contains([':', '\0']) || parts.contains(&"..");
    (!leaves).then_some(parts)
}

/// A name as it compares across systems that differ in case and in how they store accents.
pub fn comparable(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

/// Looks up every file that `pack` names. `data:` URIs are decoded and given hashed names.
pub fn attach(mut pack: Pack, container: &mut dyn Container) -> Bundle {
    let media = PackFiles::default();
    walk::rename_media(&mut pack, &mut |name, kind| {
        let is_inline = name.as_str().get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"));
        if media.get(name).is_some() || kind.is_none() && !is_inline && !has_media_extension(name.as_str()) {
            return None;
        }
        let found = if is_inline { decode_inline(name.as_str()) } else { locate(name, container) };
        match (found, kind) {
            // Content that this version cannot name with certainty stays inline, as it came.
            (Ok((_, blob)), None)
                if is_inline && !blob.format().is_ok_and(|found| found.is_some_and(Format::is_certain)) => {}
            (Ok((name, blob)), _) => {
                media.insert(name.clone(), blob);
                return Some(name);
            }
            (Err(cause), Some(kind)) => media.flag(name.clone(), kind, Severity::Error, cause),
            (Err(_), None) => {}
        }
        None
    });
    Bundle { pack, media }
}

/// Under an unknown key only names like these are taken for files, so that text stays text.
fn has_media_extension(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    Format::kind_of_extension(extension).is_some()
}

pub fn locate(name: &MediaRef, container: &mut dyn Container) -> Result<(MediaRef, Blob), Message> {
    if let Some(blob) = container.stray(name.as_str()) {
        return Ok((name.clone(), blob));
    }
    let parts = safe_parts(name.as_str())
        .ok_or_else(|| if name.is_on_the_web() { msg!("media-on-the-web") } else { msg!("media-outside") })?;
    let blob = match container.find(&parts)? {
        None => container.find(&[&["media"], &parts[..]].concat())?,
        found => found,
    };
    Ok((name.clone(), blob.ok_or_else(Message::media_missing)?))
}

pub fn decode_inline(uri: &str) -> Result<(MediaRef, Blob), Message> {
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let (header, body) = uri.split_once(',').ok_or_else(|| msg!("media-bad-inline"))?;
    let mut bytes: Vec<u8> = percent_encoding::percent_decode_str(body).collect();
    if header.to_ascii_lowercase().ends_with(";base64") {
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        bytes = BASE64.decode(bytes).map_err(|_| msg!("media-bad-inline"))?;
    }
    let extension = Format::sniff(&bytes).map_or("bin", |format| format.extension);
    Ok((MediaRef::hashed(&id::hash(&bytes), extension), Blob::of_bytes(bytes)))
}

/// The folder that holds a `.json` pack.
pub struct Folder {
    root: PathBuf,
    /// The entries of each folder looked into, by comparable name.
    listings: HashMap<PathBuf, HashMap<String, PathBuf>>,
}

impl Folder {
    pub fn around(file: &Path) -> std::io::Result<Self> {
        let file = std::path::absolute(file)?;
        Ok(Self { root: fs::canonicalize(file.parent().unwrap_or(&file))?, listings: HashMap::new() })
    }

    fn child(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let exact = folder.join(name);
        if exact.symlink_metadata().is_ok() {
            return Some(exact);
        }
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.map(|entry| (comparable(&entry.file_name().to_string_lossy()), entry.path())).collect()
        });
        listing.get(&comparable(name)).cloned()
    }
}

impl Container for Folder {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let found = parts.iter().try_fold(self.root.clone(), |folder, part| self.child(&folder, part));
        match found.and_then(|path| fs::canonicalize(path).ok()) {
            Some(path) if !path.starts_with(&self.root) => Err(msg!("media-outside")),
            found => Ok(found.filter(|path| path.is_file()).map(Blob::of_file)),
        }
    }
}
