//! Superscripts and subscripts inside the cells of an Excel workbook, which calamine reads as ordinary text.

use std::fs::File;
use std::io::{BufReader, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::sheet::workbook_damaged;
use crate::base::Message;
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::import::xml::{self, NodeExt};
use crate::pack::archive::Archive;

/// A copy of the workbook at `path` with Unicode's small characters for its scripts. `None` when it has none.
pub fn rewrite(path: &Path, archive: &Archive) -> Result<Option<Vec<u8>>, Message> {
    let mut rewritten_parts = Vec::new();
    for (name, _) in archive.names_and_sizes() {
        let has_cell_text =
            name == "xl/sharedStrings.xml" || (name.starts_with("xl/worksheets/") && name.ends_with(".xml"));
        // A part too large to be read as one text is left to calamine, which reads it bit by bit.
        if has_cell_text
            && let Ok(bytes) = archive.read_text_file(name)
            && let Ok(source) = str::from_utf8(&bytes)
            && (source.contains("\"superscript\"") || source.contains("\"subscript\""))
        {
            rewritten_parts.push((name, rewrite_part(source)?));
        }
    }
    if rewritten_parts.is_empty() {
        return Ok(None);
    }

    let mut original = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(workbook_damaged)?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..original.len() {
        let entry = original.by_index_raw(index).map_err(workbook_damaged)?;
        let is_rewritten = rewritten_parts.iter().any(|(name, _)| name.as_bytes() == entry.name_raw());
        if !is_rewritten && !entry.name_raw().starts_with(b"xl/media/") {
            copy.raw_copy_file(entry).map_err(workbook_damaged)?;
        }
    }
    for (name, source) in rewritten_parts {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(name, options).map_err(workbook_damaged)?;
        copy.write_all(source.as_bytes())?;
    }
    Ok(Some(copy.finish().map_err(workbook_damaged)?.into_inner()))
}

fn rewrite_part(source: &str) -> Result<String, Message> {
    let source = source.trim_start_matches('\u{feff}').trim_start();
    let document = xml::parse(source)?;
    let mut rewritten = String::new();
    let mut copied_to = 0;
    for run in document.root().descendants_named("r") {
        let alignment = run.child("rPr").and_then(|properties| properties.child("vertAlign"));
        let script = match alignment.map(|alignment| alignment.attr("val")) {
            Some("superscript") => SUPERSCRIPT,
            Some("subscript") => SUBSCRIPT,
            _ => continue,
        };
        let Some(text) = run.child("t").and_then(|element| element.first_child()) else { continue };
        let Some(before) = source.get(copied_to..text.range().start) else { continue };
        rewritten += before;
        rewritten += &html_escape::encode_text(&script.apply(text.text().unwrap_or_default()));
        copied_to = text.range().end;
    }
    Ok(rewritten + &source[copied_to..])
}
