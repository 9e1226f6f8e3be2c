//! Turns HTML into text that keeps its meaning.

use super::rich_text::{LinkedPicture, RichText};

/// The tags that start a new line, and the other tags that are well known.
const BLOCK_TAGS: [&str; 17] =
    ["p", "div", "br", "li", "ul", "ol", "tr", "table", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr"];
const INLINE_TAGS: [&str; 32] = [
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

/// How strictly a text is taken to be HTML.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HtmlDialect {
    Full,
    /// Typed text, whose line breaks count and in which only well-known tags are tags.
    Loose,
}

/// Writes superscripts or subscripts in plain text.
pub struct SmallScript {
    /// The characters that Unicode has a small form of, and those forms in the same order.
    plain: &'static str,
    small: &'static str,
    /// What marks a text that has any other character, as in `x^(1/2)`.
    fallback_sign: char,
}

pub const SUPERSCRIPT: SmallScript = SmallScript {
    plain: "0123456789+-−=()abcdeghijklmnoprstuvwxyz ",
    small: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ ",
    fallback_sign: '^',
};
pub const SUBSCRIPT: SmallScript =
    SmallScript {
        plain: "0123456789+-−=()aeoxn ", small: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₙ ", fallback_sign: '_'
    };

impl SmallScript {
    pub fn apply(&self, text: &str) -> String {
        let small: Option<String> = text.chars().map(|c| self.small_form(c)).collect();
        small.unwrap_or_else(|| format!("{}({text})", self.fallback_sign))
    }

    fn small_form(&self, c: char) -> Option<char> {
        let index = self.plain.chars().position(|plain| plain == c)?;
        self.small.chars().nth(index)
    }
}

/// Takes the text and the media out of `html`.
pub fn parse(html: &str, dialect: HtmlDialect) -> RichText {
    let mut writer = TextWriter::new(dialect);
    let mut rest = html;
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some(tag) = Tag::at_start(rest, dialect) {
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
    writer.finish()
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
        _ => value.split_whitespace().next(),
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
}

impl TextWriter {
    fn new(dialect: HtmlDialect) -> Self {
        Self {
            output: RichText::default(),
            dialect,
            small_script_start: None,
            is_preformatted: false,
            is_in_audio: false,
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
            _ => {}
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
        let text = &mut self.output.text;
        text.truncate(text.trim_end_matches(' ').len());
        if text.ends_with('•') {
            // A paragraph at the start of a list item stays beside its bullet.
            text.push(' ');
            return;
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        if tag.name == "li" && !tag.is_closing {
            text.push_str("• ");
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
        RichText { text: self.output.text.trim().replace(" \n", "\n"), ..self.output }
    }
}
