//! Parses XML within the limits, and never follows an entity.

use roxmltree::{Document, Node, ParsingOptions};

use crate::base::{ErrorKind, Message, limits, msg};

/// The roots that make a text XML even without an `<?xml` declaration.
const KNOWN_ROOTS: [&str; 5] = ["quiz", "GLOSSARY", "JClicProject", "html", "svg"];

/// The name of the first element, when the text is XML.
pub fn root_name(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let root = skip_prolog(text)?.strip_prefix('<')?;
    let name = root.split(|c: char| c.is_whitespace() || c == '/' || c == '>').next()?;
    // Starting with a tag is not enough, because a list of pairs may do so too.
    let is_xml = text.starts_with("<?xml") || KNOWN_ROOTS.contains(&name);
    if is_xml { Some(name) } else { None }
}

/// What follows the declaration, the comments and the document type. `None` if one of them never ends.
fn skip_prolog(text: &str) -> Option<&str> {
    let mut rest = text;
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let (opening, _) = rest.split_once('>')?;
        let terminator = if opening.starts_with("<!--") {
            "-->"
        } else if opening.contains('[') {
            "]>"
        } else {
            ">"
        };
        let (_, after) = rest.split_once(terminator)?;
        rest = after.trim_start();
    }
    Some(rest)
}

/// Fails if the text declares an entity, which could name another file or expand without bound.
pub fn refuse_entities(text: &str) -> Result<(), Message> {
    let root_start = root_name(text).and_then(|name| text.rfind(&format!("<{name}")));
    let prolog = &text[..root_start.unwrap_or(text.len())];
    if prolog.contains("<!ENTITY") {
        return Err(msg!("xml-entities"));
    }
    Ok(())
}

pub fn parse(text: &str) -> Result<Document<'_>, Message> {
    parse_to_depth(text, limits::JSON_DEPTH)
}

pub fn parse_to_depth(text: &str, max_depth: usize) -> Result<Document<'_>, Message> {
    refuse_entities(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: limits::JSON_VALUES as u32, ..ParsingOptions::default() };
    // The parser takes nothing before the declaration, not even spaces.
    let trimmed = text.trim_start();
    let skipped_lines = text[..text.len() - trimmed.len()].matches('\n').count();
    let document = Document::parse_with_options(trimmed, options).map_err(|error| describe(&error, skipped_lines))?;
    if document.descendants().any(|node| is_deeper_than(node, max_depth)) {
        return Err(msg!("limit-depth", limit = max_depth).with_kind(ErrorKind::OverLimit));
    }
    Ok(document)
}

fn describe(error: &roxmltree::Error, skipped_lines: usize) -> Message {
    match error {
        roxmltree::Error::NodesLimitReached => {
            msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit)
        }
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => msg!("xml-cut"),
        _ => msg!("xml-damaged", line = error.pos().row as usize + skipped_lines),
    }
}

/// Only leaves are measured, since the deepest node is one.
fn is_deeper_than(node: Node<'_, '_>, depth: usize) -> bool {
    !node.has_children() && node.ancestors().nth(depth + 1).is_some()
}

/// Finds elements and attributes by their local name, whatever their namespace.
pub trait NodeExt<'a, 'input: 'a>: Copy {
    fn local_name(self) -> &'a str;
    fn children_named(self, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>>;
    fn descendants_named(self, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>>;
    /// The attribute's value, which is empty when there is no such attribute.
    fn attr(self, name: &str) -> &'a str;
    /// All the text inside it, at any depth.
    fn inner_text(self) -> String;

    /// The first child with this name.
    fn child(self, name: &'static str) -> Option<Node<'a, 'input>> {
        self.children_named(name).next()
    }

    /// The trimmed text of the first child with this name, which is empty when there is none.
    fn child_text(self, name: &'static str) -> String {
        match self.child(name) {
            Some(child) => child.inner_text().trim().to_owned(),
            None => String::new(),
        }
    }
}

impl<'a, 'input: 'a> NodeExt<'a, 'input> for Node<'a, 'input> {
    fn local_name(self) -> &'a str {
        self.tag_name().name()
    }

    fn children_named(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.local_name() == name)
    }

    fn descendants_named(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.local_name() == name)
    }

    fn attr(self, name: &str) -> &'a str {
        let found = self.attributes().find(|attribute| attribute.name() == name);
        found.map_or("", |attribute| attribute.value())
    }

    fn inner_text(self) -> String {
        self.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }
}
