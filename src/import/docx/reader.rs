//! Turns a Word document into lines or sheets, for the readers of those.

use roxmltree::Node;

use super::numbering::Lists;
use super::paragraph::{LinkTargets, ParagraphReader};
use super::styles::Styles;
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::document::{self, TableLines};
use crate::import::options::ImportOptions;
use crate::import::prose::ProseLine;
use crate::import::xml::{self, NodeExt};
use crate::pack::archive::Archive;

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

    let has_margin_text =
        |node: Node<'_, '_>| matches!(node.local_name(), "commentReference" | "footnoteReference" | "endnoteReference");
    if document.descendants().any(has_margin_text) {
        builder.note_on_file(msg!("changed-margin-notes"));
    }
    let mut body = BodyReader {
        styles: Styles::new(styles.root()),
        lists: Lists::new(numbering.root()),
        links: link_targets(links.root()),
        paragraph_count: 0,
        tables: Vec::new(),
    };
    let lines = body.read_blocks(document.root());

    document::read(&lines, &body.tables, options, builder)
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

/// Walks a document in reading order, with its automatic numbering written out.
struct BodyReader<'a, 'input> {
    styles: Styles<'a, 'input>,
    lists: Lists<'a, 'input>,
    links: LinkTargets<'a>,
    /// Lines take the number of their paragraph.
    paragraph_count: usize,
    tables: Vec<TableLines>,
}

impl<'a, 'input> BodyReader<'a, 'input> {
    fn read_blocks(&mut self, parent: Node<'a, 'input>) -> Vec<ProseLine> {
        let mut lines = Vec::new();
        for child in parent.children().filter(Node::is_element) {
            match child.local_name() {
                "p" => lines.extend(self.read_paragraph(child)),
                "tbl" => lines.extend(self.read_table(child)),
                "Fallback" => {}
                _ => lines.extend(self.read_blocks(child)),
            }
        }
        lines
    }

    fn read_paragraph(&mut self, paragraph: Node<'a, 'input>) -> Vec<ProseLine> {
        self.paragraph_count += 1;
        // While changes are tracked, a deleted paragraph is still there, and takes no number.
        let mark_properties = paragraph.child("pPr").and_then(|properties| properties.child("rPr"));
        let is_deleted = mark_properties.is_some_and(|mark| mark.child("del").or(mark.child("moveFrom")).is_some());
        let label = if is_deleted { None } else { self.lists.next_label(paragraph, &self.styles) };
        let content = ParagraphReader::new(paragraph, self.paragraph_count, &self.styles, &self.links).read(label);
        let mut lines = content.lines;
        if is_deleted {
            lines.retain(|line| !line.text.is_empty());
        }
        for text_box in content.text_boxes {
            lines.extend(self.read_blocks(text_box));
        }
        lines
    }

    fn read_table(&mut self, table: Node<'a, 'input>) -> Vec<ProseLine> {
        let mut rows = TableLines::new();
        for row in table.children_named("tr") {
            let mut cells = Vec::new();
            for cell in row.children_named("tc") {
                let mut lines = self.read_blocks(cell);
                lines.retain(|line| !line.text.is_empty() || !line.losses.is_empty());
                cells.push(lines);
            }
            rows.push(cells);
        }

        let lines = document::table_as_lines(&rows, self.paragraph_count);
        self.tables.push(rows);
        lines
    }
}
