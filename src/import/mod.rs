//! Reads other programs' questions and pairs, and writes ours for them. `docs/import.md` describes it.
//!
//! A file is told by its content. Each reader puts what it finds in a [`Imported`], with a note for
//! whatever it leaves out or has to guess.

mod builder;
mod docx;
pub mod gift;
mod h5p;
mod html;
mod jclic;
mod moodle;
mod prose;
mod quiz;
pub mod table;
mod xml;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::base::encoding::Encoding;
use crate::base::{Message, Progress, files, limits, msg, text};
use crate::pack;
use crate::pack::archive::Archive;
use crate::pack::container::Folder;
use builder::ImportBuilder;
pub use builder::{Imported, Note, NoteKind};
use table::{KeyStyle, SheetChoices, separated, workbook};

/// The endings that a file dialog offers.
pub const EXTENSIONS: &[&str] =
    &["xlsx", "xls", "ods", "csv", "tsv", "txt", "docx", "gift", "xml", "h5p", "jclic", "zip"];
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Clone)]
pub enum ImportSource {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// What the teacher has said, in place of what would be guessed.
#[derive(Clone, Default, PartialEq)]
pub struct ImportOptions {
    pub encoding: Option<Encoding>,
    pub separator: Option<String>,
    pub keys: Option<KeyStyle>,
    /// By the sheet's position.
    pub sheets: BTreeMap<usize, SheetChoices>,
}

enum Zipped {
    Xlsx,
    Ods,
    Docx,
    H5p(String),
    Jclic(String),
}

impl Zipped {
    fn of(archive: &Archive) -> Option<Self> {
        let (has, first) =
            (|name: &str| archive.names().any(|(own, _)| own == name), |end| archive.ending(end).into_iter().next());
        match () {
            () if first("/pack.json").is_some() => None,
            () if has("xl/workbook.xml") => Some(Self::Xlsx),
            () if has("content.xml") => Some(Self::Ods),
            () if has("word/document.xml") => Some(Self::Docx),
            () => first("/h5p.json").map(Self::H5p).or_else(|| first(".jclic").map(Self::Jclic)),
        }
    }
}

fn head(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path)?.take(1 << 16).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether the file is something other than a pack. One that cannot be read is left for the pack reader to explain.
pub fn is_foreign(path: &Path) -> bool {
    let Ok(head) = head(path) else { return false };
    if head.starts_with(b"PK\x03\x04") {
        let archive = File::open(path).ok().and_then(|file| Archive::with_strays(file).ok());
        return archive.is_some_and(|archive| Zipped::of(&archive).is_some());
    }
    let text = text::decode(&head);
    let lines =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.starts_with("//") && !line.starts_with("```"));
    let start: String = lines.flat_map(str::split_whitespace).flat_map(str::chars).take(2).collect();
    let is_json = ["{\"", "{'", "{}", "{/", "[{", "[]", "[[", "/*"].contains(&start.as_str())
        || ["", "{", "["].contains(&start.as_str());
    !(is_json || start.starts_with('{') && gift::count(&text) == 0)
}

pub fn read(source: &ImportSource, choices: &ImportOptions, progress: &Progress) -> Result<Imported, Message> {
    let mut harvest = Imported::default();
    let mut reaper = ImportBuilder::new(&mut harvest, progress);
    match source {
        ImportSource::Pasted(text) if text.len() as u64 > limits::JSON_BYTES => {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        ImportSource::Pasted(text) => read_text(text, choices, &mut reaper)?,
        ImportSource::File(path) => read_file(path, choices, &mut reaper)?,
    }
    reaper.finish()?;
    Ok(harvest)
}

fn read_file(path: &Path, choices: &ImportOptions, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let name = files::name_of(path);
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).trim_end_matches(".jclic");
    reaper.harvest.title = pack::title_or_placeholder(&text::capitalize(stem.replace('_', " ").trim()));
    reaper.files = Some(Box::new(Folder::around(path)?));
    if head(path)?.starts_with(b"PK\x03\x04") {
        let archive = Archive::with_strays(File::open(path)?)?;
        let zipped = Zipped::of(&archive).ok_or(msg!("import-unknown"))?;
        let mut archive = if matches!(zipped, Zipped::Jclic(_)) { archive } else { archive.without_strays()? };
        return match zipped {
            Zipped::Xlsx => table::read(workbook::xlsx(path, &mut archive)?, choices, reaper),
            Zipped::Ods => table::read(workbook::ods(&text::decode(&archive.text("content.xml")?))?, choices, reaper),
            Zipped::Docx => docx::read(archive, choices, reaper),
            Zipped::H5p(name) => h5p::read(archive, &name, reaper),
            Zipped::Jclic(name) => {
                let bytes = archive.enter(&name)?;
                reaper.files = Some(Box::new(archive));
                jclic::read(&text::decode(&bytes), reaper)
            }
        };
    }

    let bytes = files::read_file(path, limits::JSON_BYTES)?;
    if bytes.starts_with(OLD_OFFICE) {
        return table::read(workbook::xls(&bytes)?, choices, reaper);
    }
    let encoding = *reaper.harvest.encoding.insert(choices.encoding.unwrap_or_else(|| Encoding::guess(&bytes)));
    let text = encoding.decode(&bytes);
    let is_binary = text.chars().take(4096).filter(|c| c.is_control() && !c.is_whitespace()).count() > 8;
    if choices.encoding.is_none() && (is_binary || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start))) {
        return Err(msg!("import-unknown"));
    }
    read_text(&text, choices, reaper)
}

fn read_text(text: &str, choices: &ImportOptions, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{1a}', '\0'], "");
    let text = if unicode_normalization::is_nfc(&text) { text } else { text.nfc().collect() };
    match xml::root_name(&text) {
        Some("quiz") => return moodle::read(&text, reaper),
        Some("JClicProject") => return jclic::read(&text, reaper),
        Some("office:document") => return table::read(workbook::ods(&text)?, choices, reaper),
        Some(_) => return Err(msg!("import-unknown")),
        None => {}
    }
    let guess = separated::guess(&text);
    let sample = &text[..text.floor_char_boundary(1 << 16)];
    let (gift, prose) = (gift::count(sample), prose::count(sample));
    // A long list may happen to have one line that looks like a question.
    let is_table =
        guess.has_header || gift.max(prose) == 0 || guess.is_regular && gift.max(prose) * 25 < sample.lines().count();
    if is_table || choices.separator.is_some() {
        let separator = reaper.harvest.separator.insert(choices.separator.clone().unwrap_or(guess.separator)).clone();
        return table::read(vec![separated::read(&text, &separator)?], choices, reaper);
    }
    if gift > prose { gift::read(&text, reaper) } else { prose::read(&prose::lines(&text), choices.keys, reaper) }
}

#[cfg(test)]
mod tests;
