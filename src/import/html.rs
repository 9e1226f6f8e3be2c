//! Turns HTML into text that keeps its meaning.

use super::equation::{self, mathml};
use super::list_numbers;
use super::rich_text::{self, LinkedPicture, RichText, UNDERLINE_MARK};
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT, SmallScript};

/// The tags that start a new line, and the other tags that are well known.
const BLOCK_TAGS: [&str; 17] =
    ["p", "div", "br", "li", "ul", "ol", "tr", "table", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr"];
const INLINE_TAGS: [&str; 34] = [
    "math",
    "del",
    "a",
    "b",
    "i",
    "u",
    "s",
    "em",
    "strong",
    "span",
    "font",
    "sub",
    "sup",
    "img",
    "td",
    "th",
    "tbody",
    "thead",
    "code",
    "small",
    "big",
    "mark",
    "strike",
    "center",
    "audio",
    "video",
    "source",
    "iframe",
    "object",
    "embed",
    "script",
    "style",
    "figure",
    "figcaption",
];
/// A tag's end is looked for this far, except in `img`, which may hold a whole picture.
const MAX_TAG_CHARS: usize = 4096;
/// A name this long is taken for a tag even when what follows it has no `=`.
const UNMISTAKABLE_NAME_BYTES: usize = 5;

/// Goes on both sides of a gap's answer. It is a character for private use.
pub const GAP_EDGE: char = '\u{e000}';
const MATH_END_TAG: &str = "</math>";

/// How strictly a text is taken to be HTML.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HtmlDialect {
    Full,
    /// Typed text, whose line breaks count and in which only well-known tags are tags.
    Loose,
}

/// Takes the text and the media out of `html`.
pub fn parse(html: &str, dialect: HtmlDialect) -> RichText {
    write_all(html, dialect, TextWriter::new(dialect, rich_text::speaks_of_bold_or_italics(html)))
}

/// Like [`parse`], with a [`GAP_EDGE`] on each side of what is underlined or struck through.
pub fn parse_with_gaps(html: &str) -> RichText {
    write_all(html, HtmlDialect::Full, TextWriter { marks_gaps: true, ..TextWriter::new(HtmlDialect::Full, false) })
}

/// The text alone.
pub fn plain_text(html: &str) -> String {
    parse(html, HtmlDialect::Full).text
}

/// Divides `html` after each of its pictures.
pub fn split_after_pictures(html: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in html.match_indices("<img") {
        if let Some(tag) = Tag::at_start(&html[at..], HtmlDialect::Full) {
            let end = at + tag.source.len();
            parts.push(&html[start..end]);
            start = end;
        }
    }
    parts.push(&html[start..]);
    parts
}

/// An `<a>` element.
pub struct Link {
    pub class: String,
    pub address: String,
    pub text: String,
}

pub fn links(html: &str) -> Vec<Link> {
    let link_at = |(at, _): (usize, &str)| {
        let tag = Tag::at_start(&html[at..], HtmlDialect::Full)?;
        let text = html[at + tag.source.len()..].split('<').next()?;
        Some(Link { class: tag.attribute("class"), address: tag.attribute("href"), text: text.trim().to_owned() })
    };
    html.match_indices("<a ").filter_map(link_at).collect()
}

fn write_all(html: &str, dialect: HtmlDialect, mut writer: TextWriter) -> RichText {
    let mut rest = html;
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some(tag) = Tag::at_start(rest, dialect) {
            if tag.name == "math" && !tag.is_closing {
                let end = rest.find(MATH_END_TAG).map_or(rest.len(), |at| at + MATH_END_TAG.len());
                writer.write_equation(&rest[..end]);
                rest = &rest[end..];
                continue;
            }
            rest = &rest[tag.source.len()..];
            if tag.opens_code() {
                rest = rest.find("</").map_or("", |end| &rest[end..]);
            } else {
                writer.write_tag(&tag);
            }
        } else {
            // The first character is text even when it is a `<`, since it starts no tag.
            let second = rest.ceil_char_boundary(1);
            let end = rest[second..].find('<').map_or(rest.len(), |at| second + at);
            writer.write_text(&rest[..end]);
            rest = &rest[end..];
        }
    }
    writer.finish().with_formulas_checked()
}

/// An opening or closing tag.
struct Tag<'a> {
    /// In lowercase.
    name: String,
    is_closing: bool,
    /// All of it, from `<` to `>`.
    source: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with, if it does.
    fn at_start(text: &'a str, dialect: HtmlDialect) -> Option<Self> {
        let is_closing = text.strip_prefix('<')?.starts_with('/');
        let name_start = if is_closing { "</".len() } else { "<".len() };
        let name_end = name_start + text[name_start..].find(|c: char| !c.is_ascii_alphanumeric() && c != ':')?;
        let name = text[name_start..name_end].to_ascii_lowercase();
        let max_chars = if name == "img" { usize::MAX } else { MAX_TAG_CHARS };
        let end = find_tag_end(text, max_chars)?;

        let is_known = BLOCK_TAGS.contains(&name.as_str()) || INLINE_TAGS.contains(&name.as_str());
        let has_valid_name =
            name.starts_with(|c: char| c.is_ascii_alphabetic()) && (is_known || dialect == HtmlDialect::Full);
        if !has_valid_name || !could_be_attributes(&text[name_end..end], &name) {
            return None;
        }
        Some(Self { name, is_closing, source: &text[..=end] })
    }

    /// Whether what follows is a script or a style sheet, and so is not shown.
    fn opens_code(&self) -> bool {
        !self.is_closing && matches!(self.name.as_str(), "script" | "style")
    }

    /// The attribute's value, which is empty when the tag does not have it.
    fn attribute(&self, name: &str) -> String {
        let lowercase = self.source.to_ascii_lowercase();
        for (at, _) in lowercase.match_indices(name) {
            let starts_word = lowercase[..at].ends_with(char::is_whitespace);
            if starts_word && let Some(value) = attribute_value(&self.source[at + name.len()..]) {
                return html_escape::decode_html_entities(value).into_owned();
            }
        }
        String::new()
    }
}

/// Where the `>` that ends the tag at the start of `text` is. One inside a quoted value does not count.
fn find_tag_end(text: &str, max_chars: usize) -> Option<usize> {
    let mut open_quote = None;
    for (at, c) in text.char_indices().skip(1).take(max_chars) {
        match (c, open_quote) {
            ('<', _) => return None,
            ('>', None) => return Some(at),
            ('"' | '\'', None) if text[..at].ends_with('=') => open_quote = Some(c),
            (_, Some(quote)) if c == quote => open_quote = None,
            _ => {}
        }
    }
    None
}

/// Tells a tag from a comparison such as "a<b y c>d", by what is between its name and its `>`.
fn could_be_attributes(after_name: &str, name: &str) -> bool {
    let attributes = after_name.trim_end_matches(['/', ' ']);
    if attributes.is_empty() {
        return true;
    }
    attributes.starts_with(char::is_whitespace) && (attributes.contains('=') || name.len() >= UNMISTAKABLE_NAME_BYTES)
}

/// Reads `="value"`, `='value'` or `=value`.
fn attribute_value(after_name: &str) -> Option<&str> {
    let value = after_name.trim_start().strip_prefix('=')?.trim_start();
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.trim_end_matches('>').split_whitespace().next(),
    }
}

/// Builds a [`RichText`] from tags and the text between them.
struct TextWriter {
    output: RichText,
    dialect: HtmlDialect,
    /// Where in the output the open superscript or subscript starts.
    small_script_start: Option<usize>,
    /// Inside `<pre>`, spaces and line breaks are kept as they are.
    is_preformatted: bool,
    /// The text inside `<audio>` is only for browsers that cannot play it.
    is_in_audio: bool,
    /// Whether words in bold or in italics are marked, as underlined ones always are.
    marks_other_type: bool,
    /// Whether underlined words are the answers of gaps.
    marks_gaps: bool,
    /// The name of the open tag whose words will be marked, and where in the output they start.
    open_emphasis: Option<(String, usize)>,
    /// The lists that are open, the innermost last. One with bullets is `None`.
    lists: Vec<Option<OrderedList>>,
    /// Where the output ended just after the latest item's bullet or number.
    item_start: Option<usize>,
}

/// An `<ol>`.
struct OrderedList {
    next_number: usize,
    /// Its `type`: "a", "A", "i", "I", or anything else for digits.
    numbering: String,
}

impl OrderedList {
    fn of(tag: &Tag<'_>) -> Self {
        let style = tag.attribute("style");
        let styled = [("lower-alpha", "a"), ("upper-alpha", "A"), ("lower-roman", "i"), ("upper-roman", "I")];
        let numbering = match styled.into_iter().find(|(name, _)| style.contains(name)) {
            Some((_, numbering)) => numbering.to_owned(),
            None => tag.attribute("type"),
        };
        Self { next_number: tag.attribute("start").parse::<u16>().map_or(1, usize::from), numbering }
    }

    fn next_label(&mut self) -> String {
        let number = self.next_number;
        self.next_number += 1;
        list_numbers::counted_like(&self.numbering, number)
    }
}

impl TextWriter {
    fn new(dialect: HtmlDialect, marks_other_type: bool) -> Self {
        Self {
            output: RichText::default(),
            dialect,
            small_script_start: None,
            is_preformatted: false,
            is_in_audio: false,
            marks_other_type,
            marks_gaps: false,
            open_emphasis: None,
            lists: Vec::new(),
            item_start: None,
        }
    }

    fn write_tag(&mut self, tag: &Tag<'_>) {
        let is_opening = !tag.is_closing;
        match tag.name.as_str() {
            "img" if is_opening => {
                let picture = LinkedPicture { source: tag.attribute("src"), description: tag.attribute("alt") };
                self.output.pictures.push(picture);
            }
            "audio" => {
                self.is_in_audio = is_opening;
                self.add_sound(tag);
            }
            "source" if is_opening && self.is_in_audio => self.add_sound(tag),
            "video" | "iframe" | "object" | "embed" if is_opening => self.output.has_other_media = true,
            "sup" | "sub" if is_opening => self.small_script_start = Some(self.output.text.len()),
            "sup" => self.end_small_script(&SUPERSCRIPT),
            "sub" => self.end_small_script(&SUBSCRIPT),
            "td" | "th" if is_opening => self.start_table_cell(),
            name if BLOCK_TAGS.contains(&name) => self.start_line(tag),
            _ if is_opening => self.start_emphasis(tag),
            _ => self.end_emphasis(tag),
        }
    }

    fn write_equation(&mut self, source: &str) {
        match mathml::parse(source).and_then(|read| equation::to_text(&read)) {
            Ok(text) => self.output.text += &text,
            Err(_) => self.output.has_unread_equation = true,
        }
    }

    fn start_emphasis(&mut self, tag: &Tag<'_>) {
        let is_underline = tag.name == "u" || (tag.name == "span" && tag.attribute("style").contains("underline"));
        let is_other_type = matches!(tag.name.as_str(), "b" | "strong" | "i" | "em" | "mark");
        let is_struck_gap = self.marks_gaps && (tag.name == "s" || tag.attribute("style").contains("line-through"));
        if self.open_emphasis.is_none() && (is_underline || is_struck_gap || (is_other_type && self.marks_other_type)) {
            self.open_emphasis = Some((tag.name.clone(), self.output.text.len()));
        }
    }

    fn end_emphasis(&mut self, tag: &Tag<'_>) {
        let Some((_, start)) = self.open_emphasis.take_if(|(name, _)| *name == tag.name) else { return };
        let Some(words) = self.output.text.get(start..) else { return };
        if self.marks_gaps && !words.trim().is_empty() {
            let marked = rich_text::mark_words(words, GAP_EDGE);
            self.output.text.replace_range(start.., &marked);
        } else if words.contains(char::is_alphanumeric) && !words.contains('\n') {
            let marked = rich_text::mark_words(words, UNDERLINE_MARK);
            self.output.text.replace_range(start.., &marked);
            self.output.has_marked_words = true;
        }
    }

    fn add_sound(&mut self, tag: &Tag<'_>) {
        let source = tag.attribute("src");
        if !source.is_empty() {
            self.output.sounds.push(source);
        }
    }

    fn end_small_script(&mut self, script: &SmallScript) {
        let Some(start) = self.small_script_start.take() else { return };
        let Some(plain) = self.output.text.get(start..) else { return };
        let small = script.apply(plain);
        self.output.text.replace_range(start.., &small);
    }

    fn start_table_cell(&mut self) {
        let text = &mut self.output.text;
        let is_first_in_row = text.is_empty() || text.ends_with('\n');
        if is_first_in_row {
            return;
        }
        if !text.ends_with(' ') {
            text.push(' ');
        }
        text.push_str("| ");
    }

    fn start_line(&mut self, tag: &Tag<'_>) {
        if tag.name == "pre" {
            self.is_preformatted = !tag.is_closing;
        }
        match (tag.name.as_str(), tag.is_closing) {
            ("ol", false) => self.lists.push(Some(OrderedList::of(tag))),
            ("ul", false) => self.lists.push(None),
            ("ol" | "ul", true) => drop(self.lists.pop()),
            _ => {}
        }
        let text = &mut self.output.text;
        // A paragraph at the start of a list item stays beside its bullet.
        if self.item_start == Some(text.len()) && tag.name != "li" {
            return;
        }
        text.truncate(text.trim_end_matches(' ').len());
        if !text.ends_with('\n') {
            text.push('\n');
        }
        if tag.name == "li" && !tag.is_closing {
            match self.lists.last_mut() {
                Some(Some(list)) => *text += &format!("{}. ", list.next_label()),
                _ => text.push_str("• "),
            }
            self.item_start = Some(text.len());
        }
    }

    fn write_text(&mut self, encoded: &str) {
        if self.is_in_audio {
            return;
        }
        let text = &mut self.output.text;
        for c in html_escape::decode_html_entities(encoded).chars() {
            if self.is_preformatted || !c.is_whitespace() {
                text.push(c);
            } else if c == '\n' && self.dialect == HtmlDialect::Loose {
                if !text.ends_with('\n') {
                    text.push('\n');
                }
            } else if !text.ends_with([' ', '\n']) {
                text.push(' ');
            }
        }
    }

    fn finish(self) -> RichText {
        let text = self.output.text.trim().replace(" \n", "\n");
        // Where all of the text stands out, none of it does.
        let inside_marks = text.strip_prefix(UNDERLINE_MARK).and_then(|rest| rest.strip_suffix(UNDERLINE_MARK));
        if self.output.has_marked_words
            && let Some(whole) = inside_marks.filter(|inside| !inside.contains(UNDERLINE_MARK))
        {
            return RichText { text: whole.to_owned(), has_marked_words: false, ..self.output };
        }
        RichText { text, ..self.output }
    }
}
