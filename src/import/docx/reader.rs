//! Turns a Word document into lines or sheets, for the readers of those.

use roxmltree::Node;

use super::numbering::Lists;
use super::paragraph::{LinkTargets, ParagraphReader};
use super::styles::Styles;
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::options::ImportOptions;
use crate::import::prose::{self, LineBuilder, LineLoss, ProseLine};
use crate::import::table::{self, Sheet};
use crate::import::xml::{self, NodeExt};
use crate::pack::archive::Archive;

/// The lines of each cell of each row.
type TableLines = Vec<Vec<Vec<ProseLine>>>;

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

    let mut sheets = Vec::new();
    for (index, table) in body.tables.iter().enumerate() {
        sheets.push(to_sheet(table, &format!("{} {}", builder.imported.title, index + 1))?);
    }
    let questions = prose::count_questions(&lines);
    let has_headed_table = sheets.iter().any(table::has_header);
    if sheets.is_empty() || questions.complete > 0 || (questions.total > 0 && !has_headed_table) {
        return prose::read(&lines, options.key_style, builder);
    }
    builder.note_on_file(msg!("changed-tables-only"));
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

    /// A row whose cells each have one line becomes one line, with tabs. Any other gives its cells one after another.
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

        let mut lines = Vec::new();
        for cells in &rows {
            let cell_lines = cells.iter().flatten().cloned();
            if cells.iter().any(|cell| cell.len() > 1) {
                lines.extend(cell_lines);
                continue;
            }
            let mut joined =
                LineBuilder::new(cells.iter().flatten().next().map_or(self.paragraph_count, |line| line.number));
            for line in cell_lines {
                joined.push_cell(line);
            }
            lines.push(joined.finish());
        }
        self.tables.push(rows);
        lines
    }
}

fn to_sheet(table: &TableLines, name: &str) -> Result<Sheet, Message> {
    let mut sheet = Sheet::named(name);
    for (number, row) in (1..).zip(table) {
        let mut cells = Vec::new();
        let mut emphases = Vec::new();
        for lines in row {
            let content = prose::join_lines(lines);
            if !content.pictures.is_empty() {
                sheet.note(msg!("changed-cell-pictures"));
            }
            for loss in &content.losses {
                sheet.note(loss_in_table(*loss));
            }
            if content.has_marked_words {
                sheet.note(msg!("changed-underline"));
            }
            cells.push(content.text);
            emphases.push(content.emphasis);
        }
        sheet.add_emphasized_row(number, cells, emphases)?;
    }
    Ok(sheet)
}

fn loss_in_table(loss: LineLoss) -> Message {
    match loss {
        LineLoss::UnreadEquation => msg!("changed-equation-lost"),
        LineLoss::Drawing => msg!("changed-cell-pictures"),
        LineLoss::UnknownSymbol => msg!("changed-symbol"),
        LineLoss::StruckText => msg!("changed-struck"),
    }
}
