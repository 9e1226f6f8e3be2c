//! The markups that a Moodle text can be written in.

use super::escapes::unescape;
use crate::formula;
use crate::import::html::{self, HtmlDialect};
use crate::import::rich_text::{LinkedPicture, RichText};
use crate::model::markup;

/// How a Moodle text is marked up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoodleMarkup {
    /// The default: typed text that may have some HTML.
    Auto,
    Html,
    Plain,
    Markdown,
}

impl MoodleMarkup {
    /// The markup that GIFT or XML calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "moodle" | "moodle_auto_format" => Some(Self::Auto),
            "html" => Some(Self::Html),
            "plain" | "plain_text" => Some(Self::Plain),
            "markdown" => Some(Self::Markdown),
            _ => None,
        }
    }

    /// The markup that a prefix such as `[html]` names, and the text after it.
    pub fn strip_prefix(text: &str) -> Option<(Self, &str)> {
        let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(']')?;
        Some((Self::named(name)?, rest))
    }

    pub fn parse(self, text: &str) -> RichText {
        match self {
            Self::Auto => html::parse(text, HtmlDialect::Loose),
            Self::Html => html::parse(text, HtmlDialect::Full),
            Self::Plain => RichText { text: text.trim().to_owned(), ..RichText::default() }.with_formulas_checked(),
            Self::Markdown => parse_markdown(&formula::with_own_delimiters(text)).with_formulas_checked(),
        }
    }

    /// Parses an answer or a feedback, which still has its escapes and may name another markup in a prefix.
    pub fn parse_escaped(self, escaped: &str) -> RichText {
        let (markup, text) = Self::strip_prefix(escaped).unwrap_or((self, escaped));
        markup.parse(&unescape(text))
    }
}

fn parse_markdown(source: &str) -> RichText {
    let mut without_pictures = String::new();
    let mut pictures = Vec::new();
    let mut copied_to = 0;
    for inset in markup::inline_pictures(source) {
        without_pictures += &source[copied_to..inset.source.start];
        copied_to = inset.source.end;
        pictures.push(LinkedPicture { source: inset.file, description: inset.description });
    }
    without_pictures += &source[copied_to..];

    let lines: Vec<_> = markup::parse(without_pictures.trim()).iter().map(plain_line).collect();
    RichText { text: lines.join("\n").trim().to_owned(), pictures, ..RichText::default() }
}

/// The line's text, after its number or bullet if it is an item of a list.
fn plain_line(line: &markup::MarkupLine) -> String {
    match line.kind {
        markup::LineKind::Item { number: Some(number), .. } => format!("{number}. {}", line.text()),
        markup::LineKind::Item { number: None, .. } => format!("• {}", line.text()),
        _ => line.text(),
    }
}
