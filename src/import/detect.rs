//! Tells a file's format by its content, whatever its extension.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::moodle::gift;
use super::table::{anki, separated};
use super::unread_formats::UnreadFormat;
use super::{prose, typed_gaps, xml};
use crate::base::{Message, msg, text};
use crate::pack::archive::Archive;

/// How much of the start of a file is looked at.
const SAMPLE_BYTES: usize = 1 << 16;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The first two visible characters of JSON, also as people write it by hand, and of a file too short to have two.
const JSON_STARTS: [&str; 11] = ["{\"", "{'", "{}", "{/", "[{", "[]", "[[", "/*", "", "{", "["];
/// A file is binary when its first characters have more control characters than this.
const MAX_CONTROL_CHARS: usize = 8;
const BINARY_SAMPLE_CHARS: usize = 4096;
/// A long table may happen to have a line that looks like a question, but less than one in this many.
const LINES_PER_CHANCE_QUESTION: usize = 25;

/// The formats that are zip files.
pub enum ZipFormat {
    Xlsx,
    /// A spreadsheet or a text.
    OpenDocument,
    Docx,
    /// `manifest` is the path of the project's XML inside the zip.
    Exe {
        manifest: String,
    },
    /// `manifest` is the path of `h5p.json` inside the zip.
    H5p {
        manifest: String,
    },
    /// `project` is the path of the `.jclic` file inside the zip.
    Jclic {
        project: String,
    },
    Unread(UnreadFormat),
}

/// The formats that are text.
pub enum TextFormat {
    MoodleXml,
    Jclic,
    /// An OpenDocument file saved as a single XML file.
    FlatOpenDocument,
    MoodleGlossary,
    HotPotatoes,
    Gaps,
    Table {
        separator: String,
    },
    Gift,
    Prose,
}

/// Whether the file is something other than a pack. One that cannot be read is left for the pack reader to explain.
pub fn is_foreign(path: &Path) -> bool {
    let Ok(sample) = read_sample(path) else { return false };
    if sample.starts_with(ZIP_SIGNATURE) {
        return is_foreign_zip(path);
    }
    UnreadFormat::of_bytes(&sample).is_some() || !looks_like_json(&text::decode(&sample))
}

fn is_foreign_zip(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let Ok(archive) = Archive::open_allowing_outside_names(file) else { return false };
    zip_format(&archive).is_some()
}

fn looks_like_json(text: &str) -> bool {
    // A pack may start with comments, or with the code fence of the chat that it was copied from.
    let lines = text.split(['\n', '\r']).map(str::trim);
    let content = lines.filter(|line| !line.starts_with("//") && !line.starts_with("```"));
    let start: String = content.flat_map(str::chars).filter(|c| !c.is_whitespace()).take(2).collect();
    if JSON_STARTS.contains(&start.as_str()) {
        return true;
    }
    // GIFT starts with a brace too, when its first question starts with a blank.
    start.starts_with('{') && gift::count_answer_sets(text) == 0
}

fn read_sample(path: &Path) -> io::Result<Vec<u8>> {
    let mut sample = Vec::new();
    File::open(path)?.take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
    Ok(sample)
}

pub fn is_zip(path: &Path) -> io::Result<bool> {
    Ok(read_sample(path)?.starts_with(ZIP_SIGNATURE))
}

/// Whether the file is in the container of Office 97-2003, as an XLS is.
pub fn is_old_office(bytes: &[u8]) -> bool {
    bytes.starts_with(OLD_OFFICE_SIGNATURE)
}

/// Whether a decoded file is text, rather than something binary.
pub fn is_plain_text(text: &str) -> bool {
    let sample = text.chars().take(BINARY_SAMPLE_CHARS);
    let control_chars = sample.filter(|c| c.is_control() && !c.is_whitespace()).count();
    control_chars <= MAX_CONTROL_CHARS
}

/// `None` for a pack, and for a zip that no reader knows.
pub fn zip_format(archive: &Archive) -> Option<ZipFormat> {
    let has_file = |wanted: &str| archive.names_and_sizes().any(|(name, _)| name == wanted);
    let first_ending_in = |ending: &str| archive.names_ending_in(ending).into_iter().next();
    if first_ending_in("/pack.json").is_some() {
        None
    } else if has_file("xl/workbook.xml") {
        Some(ZipFormat::Xlsx)
    } else if let Some(manifest) = exe_manifest(archive) {
        Some(ZipFormat::Exe { manifest })
    } else if has_file("content.xml") && UnreadFormat::of_zip(archive).is_none() {
        Some(ZipFormat::OpenDocument)
    } else if has_file("word/document.xml") {
        Some(ZipFormat::Docx)
    } else if let Some(manifest) = first_ending_in("/h5p.json") {
        Some(ZipFormat::H5p { manifest })
    } else if let Some(project) = first_ending_in(".jclic") {
        Some(ZipFormat::Jclic { project })
    } else {
        UnreadFormat::of_zip(archive).map(ZipFormat::Unread)
    }
}

/// OpenDocument files have a `content.xml` too, but under another root.
fn exe_manifest(archive: &Archive) -> Option<String> {
    let is_project = |name: &String| {
        let is_open_document = archive.names_ending_in("/meta-inf/manifest.xml").len() == 1;
        !is_open_document
            && archive.read_text_file(name).is_ok_and(|bytes| xml::root_name(&text::decode(&bytes)) == Some("ode"))
    };
    let newer = archive.names_ending_in("/content.xml").into_iter().next().filter(is_project);
    newer.or_else(|| archive.names_ending_in("/contentv3.xml").into_iter().next())
}

pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
}

/// Fails for a text that no reader knows. With `chosen_separator`, any text but XML is a table.
pub fn text_format(text: &str, chosen_separator: Option<&str>) -> Result<TextFormat, Message> {
    if let Some(root) = xml::root_name(text) {
        return match root {
            "quiz" => Ok(TextFormat::MoodleXml),
            "JClicProject" => Ok(TextFormat::Jclic),
            "office:document" => Ok(TextFormat::FlatOpenDocument),
            "GLOSSARY" => Ok(TextFormat::MoodleGlossary),
            _ if root.starts_with("hotpot-") => Ok(TextFormat::HotPotatoes),
            _ => Err(UnreadFormat::of_xml_root(root).map_or_else(|| msg!("import-unknown"), UnreadFormat::refusal)),
        };
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    match chosen_separator.map(str::to_owned).or_else(|| anki::declared_separator(sample)) {
        Some(separator) => Ok(TextFormat::Table { separator }),
        None => guess_plain_format(sample),
    }
}

/// Chooses between a table, GIFT and typed questions, by how much of the text's start each would read.
fn guess_plain_format(sample: &str) -> Result<TextFormat, Message> {
    let table = separated::guess_separator(sample);
    let gift_questions = gift::count_answer_sets(sample);
    let prose = prose::count_questions(&prose::split_lines(sample));
    let line_count = sample.lines().filter(|line| !line.trim().is_empty()).count();
    let questions = gift_questions.max(prose.total);
    let are_by_chance = table.is_regular && prose.complete == 0 && questions * LINES_PER_CHANCE_QUESTION < line_count;
    let has_questions = questions > 0 && !are_by_chance;
    if questions == 0 && !table.has_header && !sample.contains('\t') && typed_gaps::has_gaps(sample) {
        Ok(TextFormat::Gaps)
    } else if table.has_header || (!has_questions && table.is_plausible && prose.open * 2 <= line_count) {
        Ok(TextFormat::Table { separator: table.separator })
    } else if gift_questions > prose.complete && gift_questions * 2 >= prose.total {
        Ok(TextFormat::Gift)
    } else if has_questions || prose.open > 0 || line_count == 0 {
        Ok(TextFormat::Prose)
    } else {
        Err(msg!("import-not-questions"))
    }
}
