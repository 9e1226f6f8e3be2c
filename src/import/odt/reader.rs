//! Turns an OpenDocument text into lines, with its automatic numbering written out.

use std::collections::HashMap;
use std::mem;

use roxmltree::{Document, Node};

use super::styles::Styles;
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::document::{self, ListLabel, TableLines};
use crate::import::emphasis::Emphasis;
use crate::import::equation::{self, mathml};
use crate::import::options::ImportOptions;
use crate::import::prose::{LabelStyle, LineBuilder, LineLoss, ProseLine};
use crate::import::xml::{self, NodeExt};
use crate::pack::archive::Archive;

/// `content` is the document's `content.xml`, or all of a document that is one XML file and has no `archive`.
pub fn read(
    content: &Document<'_>,
    archive: Option<Archive>,
    options: &ImportOptions,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let styles_xml = archive.as_ref().and_then(|archive| part(archive, "styles.xml")).unwrap_or("<none/>".into());
    let styles = xml::parse(&styles_xml)?;
    let Some(body) = content.root().descendants_named("body").next() else { return Err(msg!("import-unknown")) };
    if body.descendants().any(|node| matches!(node.local_name(), "note" | "annotation")) {
        builder.note_on_file(msg!("changed-margin-notes"));
    }
    let mut reader = BodyReader {
        styles: Styles::of([styles.root(), content.root()]),
        archive: archive.as_ref(),
        paragraph_count: 0,
        tables: Vec::new(),
        counts: HashMap::new(),
        pending_label: None,
    };
    let lines = reader.read_blocks(body);
    let tables = reader.tables;
    if let Some(archive) = archive {
        builder.media_files = Some(Box::new(archive));
    }
    document::read(&lines, &tables, options, builder)
}

fn part(archive: &Archive, name: &str) -> Option<String> {
    Some(text::decode(&archive.read_text_file(name).ok()?).into_owned())
}

struct BodyReader<'a, 'input> {
    styles: Styles<'a, 'input>,
    archive: Option<&'a Archive>,
    paragraph_count: usize,
    tables: Vec<TableLines>,
    /// The last number of each list style at each level.
    counts: HashMap<(&'a str, usize), usize>,
    /// The label of the list item whose first paragraph comes next.
    pending_label: Option<ListLabel>,
}

impl<'a, 'input> BodyReader<'a, 'input> {
    fn read_blocks(&mut self, parent: Node<'a, 'input>) -> Vec<ProseLine> {
        let mut lines = Vec::new();
        for child in parent.children().filter(Node::is_element) {
            match child.local_name() {
                "p" | "h" => lines.extend(self.read_paragraph(child)),
                "list" => lines.extend(self.read_list(child)),
                "table" => lines.extend(self.read_table(child)),
                "tracked-changes" => {}
                _ => lines.extend(self.read_blocks(child)),
            }
        }
        lines
    }

    fn read_list(&mut self, list: Node<'a, 'input>) -> Vec<ProseLine> {
        let lists: Vec<_> = list.ancestors().filter(|node| node.local_name() == "list").collect();
        let level = lists.len();
        let own_style = lists.iter().map(|list| list.attr("style-name")).find(|name| !name.is_empty());
        let style = own_style
            .or_else(|| Some(self.styles.list_style_of(list.descendants_named("p").next()?)))
            .unwrap_or_default();
        let continues =
            |list: &Node<'_, '_>| list.attr("continue-numbering") == "true" || !list.attr("continue-list").is_empty();
        if !lists.iter().any(continues) {
            self.counts.remove(&(style, level));
        }
        let format = self.styles.list_level(style, level);
        let mut lines = Vec::new();
        for item in list.children().filter(Node::is_element) {
            // An item that only holds a deeper list has no label of its own.
            let has_label = item.local_name() == "list-item"
                && item.first_element_child().is_some_and(|first| first.local_name() != "list");
            if has_label {
                let start = |node: Node<'_, '_>| node.attr("start-value").parse::<u16>().ok().map(usize::from);
                let next = self.counts.get(&(style, level)).map(|last| last + 1);
                let value = start(item).or(next).or(format.and_then(start)).unwrap_or(1);
                self.counts.retain(|(other_style, other_level), _| *other_style != style || *other_level < level);
                self.counts.insert((style, level), value);
                let counter = format.map_or("", |format| format.attr("num-format"));
                let list = format.map_or(0, |format| format.id().get_usize());
                self.pending_label =
                    Some(ListLabel::new(counter, value, LabelStyle::Declared { list, level: level - 1 }));
            }
            lines.extend(self.read_blocks(item));
        }
        lines
    }

    fn read_table(&mut self, table: Node<'a, 'input>) -> Vec<ProseLine> {
        let is_own = |row: &Node<'a, 'input>| row.ancestors().find(|node| node.local_name() == "table") == Some(table);
        let mut rows = TableLines::new();
        for row in table.descendants_named("table-row").filter(is_own) {
            let mut cells: Vec<_> = row.children_named("table-cell").map(|cell| self.read_blocks(cell)).collect();
            for lines in &mut cells {
                lines.retain(|line| !line.text.is_empty() || !line.losses.is_empty());
            }
            rows.push(cells);
        }
        let lines = document::table_as_lines(&rows, self.paragraph_count);
        self.tables.push(rows);
        lines
    }

    fn read_paragraph(&mut self, paragraph: Node<'a, 'input>) -> Vec<ProseLine> {
        self.paragraph_count += 1;
        let mut current = LineBuilder::new(self.paragraph_count);
        current.line.is_heading = paragraph.local_name() == "h";
        if let Some(ListLabel { written, label }) = self.pending_label.take() {
            current.push_text(&written, Emphasis::default());
            current.line.declared_label = Some(label);
        }
        let mut content = ParagraphContent { lines: Vec::new(), current, text_boxes: Vec::new() };
        self.read_inline(paragraph, &mut content);
        let ParagraphContent { mut lines, current, text_boxes } = content;
        lines.push(current.finish());
        for text_box in text_boxes {
            lines.extend(self.read_blocks(text_box));
        }
        lines
    }

    fn read_inline(&self, parent: Node<'a, 'input>, content: &mut ParagraphContent<'a, 'input>) {
        for child in parent.children() {
            match child.local_name() {
                "" => {
                    self.push_text(parent, &child.text().unwrap_or_default().replace('\n', " "), &mut content.current)
                }
                "s" => self.push_text(
                    parent,
                    &" ".repeat(child.attr("c").parse::<u8>().map_or(1, usize::from)),
                    &mut content.current,
                ),
                "tab" => self.push_text(parent, "\t", &mut content.current),
                "line-break" => {
                    let finished = mem::replace(&mut content.current, LineBuilder::new(self.paragraph_count));
                    content.lines.push(finished.finish());
                }
                "frame" => self.read_frame(child, content),
                "custom-shape" | "g" | "line" | "rect" | "ellipse" | "polygon" | "path" => {
                    content.current.add_loss(LineLoss::Drawing)
                }
                "note" | "annotation" => {}
                _ => self.read_inline(child, content),
            }
        }
    }

    fn push_text(&self, owner: Node<'a, 'input>, words: &str, line: &mut LineBuilder) {
        if self.styles.is_on(owner, "text-line-through-style") && !words.trim().is_empty() {
            line.add_loss(LineLoss::StruckText);
        }
        let words = match self.styles.property(owner, "text-position") {
            position if position.is_empty() || position.starts_with('0') => words.to_owned(),
            position if position.starts_with("sub") || position.starts_with('-') => SUBSCRIPT.apply(words),
            _ => SUPERSCRIPT.apply(words),
        };
        line.push_text(&words, self.styles.emphasis_at(owner));
    }

    /// An equation is a document of its own inside the file, with a picture of it beside.
    fn read_frame(&self, frame: Node<'a, 'input>, content: &mut ParagraphContent<'a, 'input>) {
        if let Some(object) = frame.child("object").or(frame.child("object-ole")) {
            let folder = object.attr("href").trim_start_matches("./").trim_end_matches('/');
            let path = format!("{folder}/content.xml");
            let source = self.archive.and_then(|archive| part(archive, &path));
            match source.and_then(|source| mathml::parse(&source).and_then(|read| equation::to_text(&read)).ok()) {
                Some(written) => content.current.push_text(&written, Emphasis::default()),
                None => content.current.add_loss(LineLoss::UnreadEquation),
            }
        } else if let Some(image) = frame.child("image") {
            let inline = image.child("binary-data").map(|data| format!("data:;base64,{}", data.inner_text()));
            content.current.push_picture(inline.unwrap_or_else(|| image.attr("href").to_owned()));
        } else {
            content.text_boxes.extend(frame.child("text-box"));
        }
    }
}

struct ParagraphContent<'a, 'input> {
    /// The lines before the current one.
    lines: Vec<ProseLine>,
    current: LineBuilder,
    /// Their text follows the paragraph's.
    text_boxes: Vec<Node<'a, 'input>>,
}
