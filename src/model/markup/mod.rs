//! The part of Markdown that a reading uses: headings, lists, bold, italics and links.
//!
//! Anything else, HTML included, stays as the text that was typed.

pub mod editing;

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Paragraph,
    Title,
    Subtitle,
    /// `depth` is 1 for a list that is inside no other.
    Item {
        depth: usize,
        number: Option<u64>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub link: Option<String>,
    /// Where it is in the Markdown, in bytes.
    pub source: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub shape: Shape,
    pub spans: Vec<Span>,
    /// Which heading, paragraph or whole list it belongs to, from 1.
    pub block: usize,
}

/// A picture that the Markdown itself names.
pub struct Inset {
    pub file: String,
    pub description: String,
    pub source: Range<usize>,
}

impl Line {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// Text without marks, whose paragraphs are set apart by empty lines.
pub fn plain(text: &str) -> Vec<Line> {
    let line = |(block, text): (usize, &str)| Line {
        spans: vec![Span { text: text.into(), ..Span::default() }],
        block,
        ..Line::default()
    };
    (1..)
        .zip(text.replace("\r\n", "\n").split("\n\n").map(str::trim).filter(|text| !text.is_empty()))
        .map(line)
        .collect()
}

pub fn parse(source: &str) -> Vec<Line> {
    let (mut lines, mut lists) = (Vec::<Line>::new(), Vec::<Option<u64>>::new());
    let (mut bold, mut italic, mut link, mut block) = (0, 0, None, 0);
    for (event, range) in Parser::new(source).into_offset_iter() {
        // In 3*4*5 the stars multiply.
        let multiplies = || {
            source[..range.start].ends_with(|c: char| c.is_ascii_digit())
                && source[range.end..].starts_with(|c: char| c.is_ascii_digit())
        };
        let mut open = |shape| {
            block += usize::from(lists.is_empty());
            lines.push(Line { shape, spans: Vec::new(), block });
        };
        let (text, range) = match event {
            Event::Start(Tag::Emphasis) if multiplies() => ("*".into(), range.start..range.start + 1),
            Event::End(TagEnd::Emphasis) if multiplies() => ("*".into(), range.end - 1..range.end),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => (text, range),
            Event::SoftBreak | Event::HardBreak => ("\n".into(), range),
            other => {
                match other {
                    Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => open(Shape::Title),
                    Event::Start(Tag::Heading { .. }) => open(Shape::Subtitle),
                    Event::Start(Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                        if lists.is_empty() {
                            open(Shape::Paragraph);
                        } else if let Some(line) = lines.last_mut().filter(|line| !line.spans.is_empty()) {
                            line.spans.push(Span {
                                text: "\n".into(),
                                source: range.start..range.start,
                                ..Span::default()
                            });
                        }
                    }
                    Event::Start(Tag::Item) => {
                        open(Shape::Item { depth: lists.len(), number: lists.last().copied().flatten() });
                        lists.last_mut().into_iter().flatten().for_each(|number| *number += 1);
                    }
                    Event::Start(Tag::List(first)) => {
                        block += usize::from(lists.is_empty());
                        lists.push(first);
                    }
                    Event::End(TagEnd::List(_)) => drop(lists.pop()),
                    Event::Start(Tag::Strong) => bold += 1,
                    Event::End(TagEnd::Strong) => bold -= 1,
                    Event::Start(Tag::Emphasis) => italic += 1,
                    Event::End(TagEnd::Emphasis) => italic -= 1,
                    Event::Start(Tag::Link { dest_url, .. }) => link = Some(dest_url.into_string()),
                    Event::End(TagEnd::Link) => link = None,
                    _ => {}
                }
                continue;
            }
        };
        let span =
            Span { text: text.into_string(), bold: bold > 0, italic: italic > 0, link: link.clone(), source: range };
        lines.last_mut().into_iter().for_each(|line| line.spans.push(span.clone()));
    }
    lines
}

pub fn insets(source: &str) -> Vec<Inset> {
    let mut found = Vec::<Inset>::new();
    for (event, range) in Parser::new(source).into_offset_iter() {
        match (event, found.last_mut().filter(|last| last.source.contains(&range.start))) {
            (Event::Start(Tag::Image { dest_url, .. }), None) => {
                found.push(Inset { file: dest_url.into_string(), description: String::new(), source: range });
            }
            (Event::Text(text), Some(inset)) => inset.description += &text,
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_lists_and_emphasis_are_read_and_the_rest_stays_text() {
        let lines = parse(
            "# Uno\nEs **muy** *fácil*:\n3*4*5 <b>y</b> [esto](https://example.org)\n\n2. dos\n3. tres\n   - a\n\n## Fin",
        );
        let item = |depth, number| Shape::Item { depth, number };
        let read: Vec<_> = lines.iter().map(|line| (line.block, line.shape, line.text())).collect();
        let expected = [
            (1, Shape::Title, "Uno"),
            (2, Shape::Paragraph, "Es muy fácil:\n3*4*5 <b>y</b> esto"),
            (3, item(1, Some(2)), "dos"),
            (3, item(1, Some(3)), "tres"),
            (3, item(2, None), "a"),
            (4, Shape::Subtitle, "Fin"),
        ];
        assert_eq!(read, expected.map(|(block, shape, text)| (block, shape, text.to_owned())));
        let having = |has: fn(&Span) -> bool| {
            lines[1].spans.iter().filter(|span| has(span)).map(|span| &*span.text).collect::<String>()
        };
        assert_eq!(
            [having(|span| span.bold), having(|span| span.italic), having(|span| span.link.is_some())],
            ["muy", "fácil", "esto"]
        );
    }
}
