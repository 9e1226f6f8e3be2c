//! The part of Markdown that a reading uses: headings, lists, bold, italics and links.
//!
//! Anything else, HTML included, stays as the text that was typed.

pub mod editing;
mod emphasis;
mod line_marks;
mod parser;

use std::ops::Range;

pub use parser::{inline_pictures, parse};

/// What a [`Line`] is in the structure of its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineKind {
    #[default]
    Paragraph,
    Title,
    Subtitle,
    /// An item of a list.
    Item {
        /// This is 1 for a list that is inside no other.
        depth: usize,
        /// The item's number, or `None` for a bullet.
        number: Option<u64>,
    },
}

/// A run of text in one style.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    /// The address that the text links to.
    pub link: Option<String>,
    /// Where it is in the Markdown, in bytes.
    pub source: Range<usize>,
}

/// One heading, paragraph or item of a list, before it is wrapped to any width.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkupLine {
    pub kind: LineKind,
    pub spans: Vec<Span>,
    /// Which heading, paragraph or whole list it belongs to, from 1.
    pub block: usize,
}

/// A picture that the Markdown itself names, as `![description](file)`.
pub struct InlinePicture {
    pub file: String,
    pub description: String,
    /// Where it is in the Markdown, in bytes.
    pub source: Range<usize>,
}

impl MarkupLine {
    /// The text of all its spans, without their styles.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// The paragraphs of a text that is not Markdown. Empty lines set them apart.
pub fn plain_paragraphs(text: &str) -> Vec<MarkupLine> {
    let text = text.replace("\r\n", "\n");
    let paragraphs = text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
    let mut lines = Vec::new();
    for (index, paragraph) in paragraphs.enumerate() {
        let span = Span { text: paragraph.to_owned(), ..Span::default() };
        lines.push(MarkupLine { kind: LineKind::Paragraph, spans: vec![span], block: index + 1 });
    }
    lines
}
