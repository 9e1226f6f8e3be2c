//! Parses XML within the limits, and never follows an entity.

use roxmltree::{Document, Node, ParsingOptions};

use crate::base::{ErrorKind, Message, limits, msg};

/// The name of the first element, when the text is XML.
pub fn root_name(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    let is_declared = rest.starts_with("<?xml");
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") {
            "-->"
        } else if rest.split('>').next()?.contains('[') {
            "]>"
        } else {
            ">"
        };
        rest = rest.split_once(end)?.1.trim_start();
    }
    let name = rest.strip_prefix('<')?.split(|c: char| c.is_whitespace() || "/>".contains(c)).next()?;
    // A list of pairs may begin with a tag.
    (is_declared || ["quiz", "JClicProject", "html", "svg"].contains(&name)).then_some(name)
}

pub fn refuse_entities(text: &str) -> Result<(), Message> {
    let prolog = root_name(text).and_then(|name| text.rfind(&format!("<{name}"))).map_or(text, |root| &text[..root]);
    if prolog.contains("<!ENTITY") { Err(msg!("xml-entities")) } else { Ok(()) }
}

pub fn parse(text: &str) -> Result<Document<'_>, Message> {
    refuse_entities(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: limits::JSON_VALUES as u32, ..ParsingOptions::default() };
    let start = text.trim_start();
    let document = Document::parse_with_options(start, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit)
        }
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => msg!("xml-cut"),
        error => msg!(
            "xml-damaged",
            line = error.pos().row as usize + text[..text.len() - start.len()].matches('\n').count()
        ),
    })?;
    if document.descendants().any(|node| !node.has_children() && node.ancestors().nth(limits::JSON_DEPTH + 1).is_some())
    {
        return Err(msg!("limit-depth", limit = limits::JSON_DEPTH).with_kind(ErrorKind::OverLimit));
    }
    Ok(document)
}

/// Finds by local name, whatever the namespace.
pub trait Find<'a, 'input: 'a>: Copy {
    fn all(self, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>>;
    fn below(self, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>>;
    /// Empty when there is no such attribute.
    fn value(self, name: &str) -> &'a str;
    fn content(self) -> String;

    fn child(self, name: &'static str) -> Option<Node<'a, 'input>> {
        self.all(name).next()
    }

    fn content_of(self, name: &'static str) -> String {
        self.child(name).map(|child| child.content().trim().to_owned()).unwrap_or_default()
    }
}

impl<'a, 'input: 'a> Find<'a, 'input> for Node<'a, 'input> {
    fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.tag_name().name() == name)
    }

    fn below(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.tag_name().name() == name)
    }

    fn value(self, name: &str) -> &'a str {
        self.attributes().find(|own| own.name() == name).map_or("", |own| own.value())
    }

    fn content(self) -> String {
        self.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }
}
