//! Opens what is to be imported, and hands it to the reader of its format.

use std::fs::File;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::builder::ImportBuilder;
use super::detect::{self, TextFormat, ZipFormat};
use super::imported::Imported;
use super::moodle::{gift, glossary, quiz_xml};
use super::options::{ImportOptions, ImportSource};
use super::table::{self, ods, separated, xls, xlsx};
use super::unread_formats::UnreadFormat;
use super::xml::{self, NodeExt};
use super::{docx, exe, h5p, hot_potatoes, jclic, odt, own_pack, pdf, prose, typed_gaps};
use crate::base::encoding::Encoding;
use crate::base::{Message, Progress, files, jobs, limits, msg, text};
use crate::pack::archive::Archive;
use crate::pack::container::MediaFolder;
use crate::pack::export::PackLayout;
use crate::pack::{self, open};

/// Reads another program's file, or pasted text. It fails only when nothing can be read or a limit is passed.
pub fn read(source: &ImportSource, options: &ImportOptions, progress: &Progress) -> Result<Imported, Message> {
    let mut builder = ImportBuilder::new(&options.assumptions, progress);
    match source {
        ImportSource::Pasted(text) if text.len() as u64 > limits::JSON_BYTES => {
            return Err(files::too_large(limits::JSON_BYTES));
        }
        ImportSource::Pasted(text) => read_text(text, options, &mut builder)?,
        ImportSource::File(path) => read_file(path, options, &mut builder)?,
    }
    builder.finish()
}

fn read_file(path: &Path, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    if !detect::is_foreign(path) {
        match open::open(path) {
            Ok(bundle) => return own_pack::read(&bundle, builder),
            Err(problem) if PackLayout::of_path(path).is_some() => return Err(problem.message),
            // Nothing says that it was meant to be a pack, so the other readers say what is wrong with it.
            Err(_) => {}
        }
    }
    builder.imported.title = title_from_file_name(path);
    builder.media_files = Some(Box::new(MediaFolder::containing(path)?));
    if detect::is_zip(path)? {
        return read_zip(path, options, builder);
    }

    let bytes = files::read_file(path, limits::JSON_BYTES)?;
    if let Some(format) = UnreadFormat::of_bytes(&bytes) {
        return Err(format.refusal());
    }
    if detect::is_pdf(&bytes) {
        return jobs::catch_panic(|| pdf::read(bytes, options, builder));
    }
    if detect::is_old_office(&bytes) {
        return table::read(xls::read_sheets(&bytes)?, options, builder);
    }

    let encoding = options.encoding.unwrap_or_else(|| Encoding::guess(&bytes));
    builder.imported.encoding = Some(encoding);
    let text = encoding.decode(&bytes);
    // An encoding that the teacher chose is always previewed, however wrong it looks.
    if options.encoding.is_none() && !detect::is_plain_text(&text) {
        return Err(msg!("import-unknown"));
    }
    read_text(&text, options, builder)
}

/// "Los ríos" for `los_ríos.csv` or `los_ríos.jclic.zip`.
fn title_from_file_name(path: &Path) -> String {
    let name = files::name_of(path);
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _extension)| stem);
    let words = stem.trim_end_matches(".jclic").replace('_', " ");
    pack::title_or_placeholder(&text::capitalize(words.trim()))
}

fn read_zip(path: &Path, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let mut archive = Archive::open_allowing_outside_names(File::open(path)?)?;
    let format = detect::zip_format(&archive).ok_or(msg!("import-unknown"))?;
    // Only JClic names entries by their path on the author's computer. Any other zip that does so is refused.
    if !matches!(format, ZipFormat::Jclic { .. }) {
        archive = archive.refuse_outside_names()?;
    }
    match format {
        ZipFormat::Xlsx => table::read(xlsx::read_sheets(path, &mut archive)?, options, builder),
        ZipFormat::OpenDocument => {
            let content = archive.read_text_file("content.xml")?;
            read_open_document(&text::decode(&content), Some(archive), options, builder)
        }
        ZipFormat::Exe { manifest } => exe::read(archive, &manifest, builder),
        ZipFormat::Unread(format) => Err(format.refusal()),
        ZipFormat::Docx => docx::read(archive, options, builder),
        ZipFormat::H5p { manifest } => h5p::read(archive, &manifest, builder),
        ZipFormat::Jclic { project } => {
            let content = archive.read_manifest(&project)?;
            builder.media_files = Some(Box::new(archive));
            jclic::read(&text::decode(&content), builder)
        }
    }
}

fn read_open_document(
    content: &str,
    archive: Option<Archive>,
    options: &ImportOptions,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let document = xml::parse(content)?;
    if document.root_element().child("body").is_some_and(|body| body.child("text").is_some()) {
        return odt::read(&document, archive, options, builder);
    }
    table::read(ods::read_sheets(&document)?, options, builder)
}

fn read_text(text: &str, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let text = normalize(text);
    let format = detect::text_format(&text, options.separator.as_deref())?;
    match format {
        TextFormat::MoodleXml => quiz_xml::read(&text, builder),
        TextFormat::Jclic => jclic::read(&text, builder),
        TextFormat::FlatOpenDocument => read_open_document(&text, None, options, builder),
        TextFormat::MoodleGlossary => glossary::read(&text, builder),
        TextFormat::HotPotatoes => hot_potatoes::read(&text, builder),
        TextFormat::Gaps => typed_gaps::read(&text, builder),
        TextFormat::Table { separator } => {
            let sheet = separated::read_sheet(&text, &separator)?;
            builder.imported.separator = Some(separator);
            table::read(vec![sheet], options, builder)
        }
        TextFormat::Gift => gift::read(&text, builder),
        TextFormat::Prose => prose::read(&prose::split_lines(&text), options.key_style, builder),
    }
}

/// Gives a text the same line breaks and accents whichever system saved it.
fn normalize(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const DOS_END_OF_FILE: char = '\u{1a}';
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace([BYTE_ORDER_MARK, DOS_END_OF_FILE, '\0'], "");
    if unicode_normalization::is_nfc(&text) { text } else { text.nfc().collect() }
}
