//! Finds a pack's media by the names in its JSON, never outside the pack.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use unicode_normalization::UnicodeNormalization;

use super::{Bundle, Pack};
use crate::base::{Message, Severity, id, msg};
use crate::media::{Blob, Format, PackFiles};
use crate::model::{MediaKind, MediaRef, walk};

/// Where the files that a pack names are kept: a zip, a folder, or the program itself.
pub trait MediaContainer {
    /// The file at a relative path, which is given as its `parts`. None of them is `..`.
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message>;

    /// The file that the container itself holds under a name that, as a path, would lead out of it.
    fn find_by_outside_name(&self, _name: &str) -> Option<Blob> {
        None
    }
}

/// The parts of a relative path with either kind of slash, or `None` if it could lead out of the pack.
pub fn safe_path_parts(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // A colon starts a drive letter, a URL or a Windows stream.
    let could_lead_out = name.starts_with(['/', '\\']) || name.contains([':', '\0']) || parts.contains(&"..");
    if could_lead_out { None } else { Some(parts) }
}

/// A name as it compares across systems that differ in case and in how they store accents.
pub fn comparable_name(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

/// Looks up every file that `pack` names. `data:` URIs are decoded and given hashed names.
pub fn attach_media(mut pack: Pack, container: &mut dyn MediaContainer) -> Bundle {
    let media = PackFiles::default();
    walk::rename_media(&mut pack, &mut |name, kind| attach_file(name, kind, container, &media));
    Bundle { pack, media }
}

/// Adds one file to `media`, and returns the name that it has there.
///
/// `kind` is `None` for a string under an unknown key.
fn attach_file(
    name: &MediaRef,
    kind: Option<MediaKind>,
    container: &mut dyn MediaContainer,
    media: &PackFiles,
) -> Option<MediaRef> {
    let is_already_attached = media.get(name).is_some();
    if is_already_attached {
        return None;
    }
    let (stored_name, blob) = match kind {
        None => find_under_unknown_key(name, container)?,
        Some(kind) => match find_or_decode(name, container) {
            Ok(found) => found,
            Err(cause) => {
                media.record_problem(name.clone(), kind, Severity::Error, cause);
                return None;
            }
        },
    };
    media.insert(stored_name.clone(), blob);
    Some(stored_name)
}

fn find_or_decode(name: &MediaRef, container: &mut dyn MediaContainer) -> Result<(MediaRef, Blob), Message> {
    if is_data_uri(name.as_str()) { decode_data_uri(name.as_str()) } else { locate(name, container) }
}

/// A string under an unknown key may be any text, so it is taken for a file only when it clearly is one.
fn find_under_unknown_key(name: &MediaRef, container: &mut dyn MediaContainer) -> Option<(MediaRef, Blob)> {
    if is_data_uri(name.as_str()) {
        let (hashed_name, blob) = decode_data_uri(name.as_str()).ok()?;
        // Content whose format this version cannot tell with certainty stays inline, as it came.
        let format = blob.format().ok()??;
        return format.is_unambiguous().then_some((hashed_name, blob));
    }
    if !has_media_extension(name.as_str()) {
        return None;
    }
    locate(name, container).ok()
}

fn is_data_uri(name: &str) -> bool {
    const SCHEME: &str = "data:";
    name.get(..SCHEME.len()).is_some_and(|start| start.eq_ignore_ascii_case(SCHEME))
}

fn has_media_extension(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    Format::kind_of_extension(extension).is_some()
}

/// Finds the file `name` in `container` or in its `media` folder, and returns it with that same name.
pub fn locate(name: &MediaRef, container: &mut dyn MediaContainer) -> Result<(MediaRef, Blob), Message> {
    if let Some(blob) = container.find_by_outside_name(name.as_str()) {
        return Ok((name.clone(), blob));
    }
    if name.is_on_the_web() {
        return Err(msg!("media-on-the-web"));
    }
    let mut parts = safe_path_parts(name.as_str()).ok_or_else(|| msg!("media-outside"))?;
    if let Some(blob) = container.find(&parts)? {
        return Ok((name.clone(), blob));
    }
    parts.insert(0, "media");
    let blob = container.find(&parts)?.ok_or_else(Message::media_missing)?;
    Ok((name.clone(), blob))
}

/// The content of a `data:` URI, with a name that is made from its hash.
pub fn decode_data_uri(uri: &str) -> Result<(MediaRef, Blob), Message> {
    const LENIENT_BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let (header, body) = uri.split_once(',').ok_or_else(|| msg!("media-bad-inline"))?;
    let mut bytes: Vec<u8> = percent_encoding::percent_decode_str(body).collect();
    if header.to_ascii_lowercase().ends_with(";base64") {
        bytes.retain(|byte| !byte.is_ascii_whitespace());
        bytes = LENIENT_BASE64.decode(bytes).map_err(|_| msg!("media-bad-inline"))?;
    }
    let extension = Format::sniff(&bytes).map_or("bin", |format| format.extension);
    let name = MediaRef::hashed(&id::hash(&bytes), extension);
    Ok((name, Blob::of_bytes(bytes)))
}

/// The folder that holds a `.json` pack, as the container of its media.
pub struct MediaFolder {
    /// The folder's path, with every link resolved.
    root: PathBuf,
    /// For each folder that has been listed, the paths of its entries by comparable name.
    listings: HashMap<PathBuf, HashMap<String, PathBuf>>,
}

impl MediaFolder {
    /// The folder that `file` is in.
    pub fn containing(file: &Path) -> io::Result<Self> {
        let file = path::absolute(file)?;
        let folder = file.parent().unwrap_or(&file);
        Ok(Self { root: fs::canonicalize(folder)?, listings: HashMap::new() })
    }

    /// The path that `parts` lead to, with every link resolved.
    fn resolve(&mut self, parts: &[&str]) -> Option<PathBuf> {
        let mut path = self.root.clone();
        for part in parts {
            path = self.find_entry(&path, part)?;
        }
        fs::canonicalize(path).ok()
    }

    /// The entry of `folder` that has exactly this name or, failing that, a comparable one.
    fn find_entry(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let exact = folder.join(name);
        if exact.symlink_metadata().is_ok() {
            return Some(exact);
        }
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| list_by_comparable_name(folder));
        listing.get(&comparable_name(name)).cloned()
    }
}

fn list_by_comparable_name(folder: &Path) -> HashMap<String, PathBuf> {
    let mut listing = HashMap::new();
    let Ok(entries) = fs::read_dir(folder) else { return listing };
    for entry in entries.flatten() {
        let name = comparable_name(&entry.file_name().to_string_lossy());
        listing.insert(name, entry.path());
    }
    listing
}

impl MediaContainer for MediaFolder {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        let Some(path) = self.resolve(parts) else { return Ok(None) };
        // A link inside the folder may point anywhere.
        if !path.starts_with(&self.root) {
            return Err(msg!("media-outside"));
        }
        if !path.is_file() {
            return Ok(None);
        }
        Ok(Some(Blob::of_file(path)))
    }
}
