//! Turns HTML into text that keeps its meaning.

use super::builder::ImportBuilder;
use crate::base::{msg, text};
use crate::model::{Face, MediaKind, MediaRef, Picture};

const BLOCKS: [&str; 17] =
    ["p", "div", "br", "li", "ul", "ol", "tr", "table", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr"];
const INLINE: [&str; 32] = [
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
const RAISED: [&str; 2] = ["0123456789+-−=()abcdeghijklmnoprstuvwxyz ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ "];
const LOWERED: [&str; 2] = ["0123456789+-−=()aeoxn ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₙ "];
/// A tag's end is looked for this far, except in one that may hold a whole picture.
const LONGEST_TAG: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Html,
    /// Typed text, whose line breaks count and in which only well-known tags are tags.
    Loose,
}

#[derive(Debug, Default)]
pub struct Clean {
    pub text: String,
    /// Each picture's source and description.
    pub pictures: Vec<(String, String)>,
    pub sounds: Vec<String>,
    /// Whether it had a video or an embedded page.
    pub had_more: bool,
}

/// `text` as an exponent, or as a subscript.
pub fn shifted(text: &str, is_raised: bool) -> String {
    let [plain, small] = if is_raised { RAISED } else { LOWERED };
    let mapped: Option<String> =
        text.chars().map(|c| plain.chars().zip(small.chars()).find(|own| own.0 == c).map(|own| own.1)).collect();
    mapped.unwrap_or_else(|| format!("{}({text})", if is_raised { '^' } else { '_' }))
}

fn attribute(tag: &str, name: &str) -> String {
    let lower = tag.to_ascii_lowercase();
    let value =
        lower.match_indices(name).filter(|(at, _)| lower[..*at].ends_with(char::is_whitespace)).find_map(|(at, _)| {
            let value = tag[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
            let quote = value.chars().next().filter(|c| ['"', '\''].contains(c));
            quote.map_or_else(|| value.split_whitespace().next(), |quote| value[1..].split(quote).next())
        });
    html_escape::decode_html_entities(value.unwrap_or_default()).into_owned()
}

/// The name of the tag that `rest` starts with, whether it closes, and its length.
fn tag(rest: &str, dialect: Dialect) -> Option<(String, bool, usize)> {
    let inner = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let length = inner.find(|c: char| !c.is_ascii_alphanumeric() && c != ':')?;
    let name = inner[..length].to_ascii_lowercase();
    let is_known = BLOCKS.contains(&&*name) || INLINE.contains(&&*name);
    let most = if name == "img" { usize::MAX } else { LONGEST_TAG };
    let mut quote = None;
    let (end, _) = rest.char_indices().skip(1).take(most).take_while(|(_, c)| *c != '<').find(|(at, c)| {
        quote = if quote == Some(*c) {
            None
        } else {
            quote.or(Some(*c).filter(|c| "\"'".contains(*c) && rest[..*at].ends_with('=')))
        };
        *c == '>' && quote.is_none()
    })?;
    // In "a<b y c>d" there is no tag.
    let attributes = inner[length..end - (rest.len() - inner.len())].trim_end_matches(['/', ' ']);
    let is_tag = attributes.is_empty()
        || attributes.starts_with(char::is_whitespace) && (attributes.contains('=') || name.len() > 4);
    (is_tag && name.starts_with(|c: char| c.is_ascii_alphabetic()) && (is_known || dialect == Dialect::Html))
        .then_some((name, inner.len() + 1 < rest.len(), end + 1))
}

pub fn clean(mut rest: &str, dialect: Dialect) -> Clean {
    let (mut clean, mut shift, mut is_verbatim, mut in_audio) = (Clean::default(), None, false, false);
    while !rest.is_empty() {
        let text = &mut clean.text;
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
        } else if let Some((name, closes, length)) = rest.starts_with('<').then(|| tag(rest, dialect)).flatten() {
            let tag;
            (tag, rest) = rest.split_at(length);
            match (name.as_str(), closes) {
                ("script" | "style", false) => rest = rest.find("</").map_or("", |end| &rest[end..]),
                ("img", false) => clean.pictures.push((attribute(tag, "src"), attribute(tag, "alt"))),
                ("audio", _) | ("source", false) if name == "audio" || in_audio => {
                    in_audio = !closes;
                    clean.sounds.extend(Some(attribute(tag, "src")).filter(|source| !source.is_empty()));
                }
                ("video" | "iframe" | "object" | "embed", false) => clean.had_more = true,
                ("sup" | "sub", false) => shift = Some(text.len()),
                ("sup" | "sub", true) => {
                    let small =
                        shift.take().and_then(|start| Some((start, shifted(text.get(start..)?, name == "sup"))));
                    small.into_iter().for_each(|(start, small)| text.replace_range(start.., &small));
                }
                ("td" | "th", false) if !text.is_empty() && !text.ends_with('\n') => {
                    *text += if text.ends_with(' ') { "| " } else { " | " }
                }
                (name, _) if BLOCKS.contains(&name) => {
                    is_verbatim = if name == "pre" { !closes } else { is_verbatim };
                    text.truncate(text.trim_end_matches(' ').len());
                    text.extend((!text.ends_with(['\n', '•'])).then_some('\n'));
                    text.extend((name == "li" && !closes || text.ends_with('•')).then_some(if text.ends_with('•') {
                        " "
                    } else {
                        "• "
                    }));
                }
                _ => {}
            }
        } else {
            let first = rest.ceil_char_boundary(1);
            let run;
            (run, rest) = rest.split_at(rest[first..].find('<').map_or(rest.len(), |at| at + first));
            for c in html_escape::decode_html_entities(run).chars().filter(|_| !in_audio) {
                match c {
                    _ if is_verbatim || !c.is_whitespace() => text.push(c),
                    '\n' if dialect == Dialect::Loose => text.extend((!text.ends_with('\n')).then_some(c)),
                    _ => text.extend((!text.ends_with([' ', '\n'])).then_some(' ')),
                }
            }
        }
    }
    Clean { text: clean.text.trim().replace(" \n", "\n"), ..clean }
}

impl ImportBuilder<'_> {
    /// The text with its first picture. `inline` gives the content of a file that the source carries.
    pub fn face(&mut self, clean: &Clean, inline: &dyn Fn(&str) -> Option<String>) -> Face {
        if clean.pictures.len() > 1 || clean.had_more {
            self.changed(msg!("changed-more-media"));
        }
        let picture = clean.pictures.first().and_then(|(source, description)| {
            let file = self.named(source, inline, MediaKind::Picture)?;
            Some(Picture { file, description: description.trim().to_owned() })
        });
        Face { text: clean.text.clone(), picture, ..Face::default() }
    }

    pub fn named(
        &mut self,
        source: &str,
        inline: &dyn Fn(&str) -> Option<String>,
        kind: MediaKind,
    ) -> Option<MediaRef> {
        if source.starts_with("data:") || text::is_web_address(source) {
            return self.file(source, None, kind);
        }
        let path = source.trim_start_matches("@@PLUGINFILE@@/").split('?').next().unwrap_or_default();
        let name = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
        self.file(&name, inline(&name).as_deref(), kind)
    }

    /// The text alone, where there is no room for anything else.
    pub fn words(&mut self, clean: Clean) -> String {
        if !clean.pictures.is_empty() || !clean.sounds.is_empty() || clean.had_more {
            self.changed(msg!("changed-more-media"));
        }
        clean.text
    }
}
