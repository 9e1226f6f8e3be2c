//! Reads Markdown into lines of styled text.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::{InlinePicture, LineKind, MarkupLine, Span};
use crate::formula;

/// The headings, paragraphs and list items of a Markdown text, in order.
pub fn parse(markdown: &str) -> Vec<MarkupLine> {
    let mut builder = LineBuilder::default();
    let masked = mask_formulas(markdown);
    for (event, range) in Parser::new(&masked).into_offset_iter() {
        match event {
            // In 3*4*5 the stars are multiplication signs, so they stay in the text.
            Event::Start(Tag::Emphasis) if is_between_digits(markdown, &range) => {
                builder.push_text("*".to_owned(), range.start..range.start + 1);
            }
            Event::End(TagEnd::Emphasis) if is_between_digits(markdown, &range) => {
                builder.push_text("*".to_owned(), range.end - 1..range.end);
            }
            Event::Start(tag) => builder.start_tag(tag, range.start),
            Event::End(tag) => builder.end_tag(tag),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                let unmasked = match masked[range.clone()].find(&*text) {
                    Some(offset) => &markdown[range.start + offset..][..text.len()],
                    None => &text,
                };
                builder.push_text(unmasked.to_owned(), range);
            }
            Event::SoftBreak | Event::HardBreak => builder.push_text("\n".to_owned(), range),
            _ => {}
        }
    }
    builder.lines
}

/// Markdown would take a formula's backslashes, stars and underscores for marks, so it sees as many letters instead.
fn mask_formulas(markdown: &str) -> String {
    let mut masked = markdown.to_owned();
    for range in formula::ranges(markdown) {
        masked.replace_range(range.clone(), &"x".repeat(range.len()));
    }
    masked
}

fn is_between_digits(markdown: &str, range: &Range<usize>) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    markdown[..range.start].ends_with(is_digit) && markdown[range.end..].starts_with(is_digit)
}

/// The lines that have been read so far, and the tags that are open.
#[derive(Default)]
struct LineBuilder {
    lines: Vec<MarkupLine>,
    /// For each open list, outermost first, the number of its next item. A list of bullets has none.
    open_lists: Vec<Option<u64>>,
    /// How many bold tags are open. They can nest, as italic ones can.
    bold_depth: i32,
    italic_depth: i32,
    link: Option<String>,
    /// The number of the current [block](Line::block).
    block: usize,
}

impl LineBuilder {
    /// `offset` is where the tag starts in the Markdown.
    fn start_tag(&mut self, tag: Tag<'_>, offset: usize) {
        match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } => self.start_line(LineKind::Title),
            Tag::Heading { .. } => self.start_line(LineKind::Subtitle),
            Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock => self.start_paragraph(offset),
            Tag::List(first_number) => {
                self.start_block_unless_in_list();
                self.open_lists.push(first_number);
            }
            Tag::Item => self.start_list_item(),
            Tag::Strong => self.bold_depth += 1,
            Tag::Emphasis => self.italic_depth += 1,
            Tag::Link { dest_url, .. } => self.link = Some(dest_url.into_string()),
            _ => {}
        }
    }

    fn end_tag(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::List(_) => {
                self.open_lists.pop();
            }
            TagEnd::Strong => self.bold_depth -= 1,
            TagEnd::Emphasis => self.italic_depth -= 1,
            TagEnd::Link => self.link = None,
            _ => {}
        }
    }

    /// A whole list is one block, with everything inside it.
    fn start_block_unless_in_list(&mut self) {
        if self.open_lists.is_empty() {
            self.block += 1;
        }
    }

    fn start_line(&mut self, shape: LineKind) {
        self.start_block_unless_in_list();
        self.lines.push(MarkupLine { kind: shape, spans: Vec::new(), block: self.block });
    }

    fn start_paragraph(&mut self, offset: usize) {
        if self.open_lists.is_empty() {
            self.start_line(LineKind::Paragraph);
            return;
        }
        // A further paragraph of a list item stays in that item, after a line break.
        if let Some(item) = self.lines.last_mut()
            && !item.spans.is_empty()
        {
            item.spans.push(Span { text: "\n".to_owned(), source: offset..offset, ..Span::default() });
        }
    }

    fn start_list_item(&mut self) {
        let number = self.open_lists.last().copied().flatten();
        self.start_line(LineKind::Item { depth: self.open_lists.len(), number });
        if let Some(Some(next_number)) = self.open_lists.last_mut() {
            *next_number += 1;
        }
    }

    /// Adds text to the current line, in the style of the open tags.
    fn push_text(&mut self, text: String, source: Range<usize>) {
        let Some(line) = self.lines.last_mut() else { return };
        let bold = self.bold_depth > 0;
        let italic = self.italic_depth > 0;
        line.spans.push(Span { text, bold, italic, link: self.link.clone(), source });
    }
}

/// The pictures that a Markdown text names. One inside another's description is only part of that description.
pub fn inline_pictures(markdown: &str) -> Vec<InlinePicture> {
    let mut pictures: Vec<InlinePicture> = Vec::new();
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let enclosing_picture = pictures.last_mut().filter(|picture| picture.source.contains(&range.start));
        match (event, enclosing_picture) {
            (Event::Start(Tag::Image { dest_url, .. }), None) => {
                pictures.push(InlinePicture {
                    file: dest_url.into_string(),
                    description: String::new(),
                    source: range,
                });
            }
            (Event::Text(text), Some(picture)) => picture.description += &text,
            _ => {}
        }
    }
    pictures
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "# Uno\nEs **muy** *fácil*:\n3*4*5 <b>y</b> [esto](https://example.org)\n\n2. dos\n3. tres\n   - a\n\n## Fin";

    #[test]
    fn headings_and_lists_are_read_and_the_rest_stays_text() {
        let expected = [
            (1, LineKind::Title, "Uno"),
            (2, LineKind::Paragraph, "Es muy fácil:\n3*4*5 <b>y</b> esto"),
            (3, LineKind::Item { depth: 1, number: Some(2) }, "dos"),
            (3, LineKind::Item { depth: 1, number: Some(3) }, "tres"),
            (3, LineKind::Item { depth: 2, number: None }, "a"),
            (4, LineKind::Subtitle, "Fin"),
        ];
        let lines = parse(SAMPLE);
        assert_eq!(lines.len(), expected.len());
        for (line, (block, shape, text)) in lines.iter().zip(expected) {
            assert_eq!(line.text(), text);
            assert_eq!(line.block, block, "{text}");
            assert_eq!(line.kind, shape, "{text}");
        }
    }

    #[test]
    fn a_formula_is_not_read_as_markdown() {
        let formula = r"\(a_1 * b_2 * \{c\} \\ é\)";
        let line = &parse(&format!("- Mira **{formula}** y {formula}."))[0];
        assert_eq!(line.text(), format!("Mira {formula} y {formula}."));
        assert!(line.spans.iter().any(|span| span.bold && span.text == formula));
    }

    #[test]
    fn bold_italics_and_links_are_read() {
        let paragraph = &parse(SAMPLE)[1];
        let text_where = |has_style: fn(&Span) -> bool| -> String {
            paragraph.spans.iter().filter(|span| has_style(span)).map(|span| span.text.as_str()).collect()
        };
        assert_eq!(text_where(|span| span.bold), "muy");
        assert_eq!(text_where(|span| span.italic), "fácil");
        assert_eq!(text_where(|span| span.link.is_some()), "esto");
    }
}
