//! Turns a Word document into lines or sheets, for the readers of those.

use std::collections::HashMap;

use roxmltree::Node;

use super::numbering::{ListCounter, ListDefinitions, ListLabel};
use super::paragraph;
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::options::ImportOptions;
use crate::import::prose::{self, ProseLine};
use crate::import::table::{self, Sheet};
use crate::import::xml::{self, NodeExt};
use crate::pack::archive::Archive;

/// The path of each file that the document refers to, by the id that it uses for it.
type LinkTargets<'a> = HashMap<&'a str, &'a str>;

pub fn read(mut archive: Archive, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let numbering_xml = optional_part(&archive, "word/numbering.xml");
    let styles_xml = optional_part(&archive, "word/styles.xml");
    let links_xml = optional_part(&archive, "word/_rels/document.xml.rels");
    let numbering = xml::parse(&numbering_xml)?;
    let styles = xml::parse(&styles_xml)?;
    let links = xml::parse(&links_xml)?;
    let document_xml = text::decode(&archive.read_manifest("word/document.xml")?).into_owned();
    let document = xml::parse(&document_xml)?;
    builder.media_files = Some(Box::new(archive));

    let lists = ListDefinitions::new(numbering.root(), styles.root());
    let lines = read_lines(document.root(), &lists, &link_targets(links.root()));
    let tables: Vec<_> = document.root().descendants_named("tbl").collect();
    if tables.is_empty() || prose::count_questions(&lines) > 0 {
        return prose::read(&lines, options.key_style, builder);
    }

    builder.note_on_file(msg!("changed-tables-only"));
    let mut sheets = Vec::new();
    for (index, table) in tables.into_iter().enumerate() {
        let name = format!("{} {}", builder.imported.title, index + 1);
        sheets.push(read_sheet(table, &name)?);
    }
    table::read(sheets, options, builder)
}

/// The XML of a part that a document may lack. A missing one is an empty element.
fn optional_part(archive: &Archive, name: &str) -> String {
    match archive.read_text_file(name) {
        Ok(bytes) => text::decode(&bytes).into_owned(),
        Err(_) => "<none/>".to_owned(),
    }
}

fn link_targets<'a>(links: Node<'a, '_>) -> LinkTargets<'a> {
    links.descendants_named("Relationship").map(|link| (link.attr("Id"), link.attr("Target"))).collect()
}

/// The document's text, with its automatic numbering written out. Lines take the number of their paragraph.
fn read_lines<'a, 'input>(
    document: Node<'a, 'input>,
    lists: &ListDefinitions<'a, 'input>,
    links: &LinkTargets<'_>,
) -> Vec<ProseLine> {
    let mut lines = Vec::new();
    let mut counter = ListCounter::new();
    let paragraphs = document.descendants_named("p").filter(|element| !paragraph::is_fallback_copy(*element));
    for (number, element) in (1..).zip(paragraphs) {
        let mut text = paragraph::text_of(element);
        let has_text = !text.trim().is_empty();
        let is_emphasized = has_text && paragraph::is_emphasized(element);
        let picture = picture_path(element, links);

        let label = lists.label_of(element);
        if let Some(label) = label
            && (has_text || picture.is_some())
        {
            let prefix = counter.next_prefix(label);
            text.insert_str(0, &prefix);
        }
        if has_text && label != Some(ListLabel::Letter) {
            counter.restart_letters();
        }

        for line in text.split('\n') {
            lines.push(ProseLine { number, text: line.to_owned(), is_emphasized, picture: picture.clone() });
        }
    }
    lines
}

/// The path of the paragraph's first picture, from the document's folder.
fn picture_path(paragraph: Node<'_, '_>, links: &LinkTargets<'_>) -> Option<String> {
    let target = paragraph.descendants_named("blip").find_map(|picture| links.get(picture.attr("embed")))?;
    Some(target.trim_start_matches("/word/").to_owned())
}

fn read_sheet(table: Node<'_, '_>, name: &str) -> Result<Sheet, Message> {
    let mut sheet = Sheet::named(name);
    for (number, row) in (1..).zip(table.children_named("tr")) {
        let cells = row.children_named("tc").map(cell_text).collect();
        sheet.add_row(number, cells)?;
    }
    Ok(sheet)
}

fn cell_text(cell: Node<'_, '_>) -> String {
    let paragraphs: Vec<_> = cell.children_named("p").map(paragraph::text_of).collect();
    paragraphs.join("\n")
}
