//! The styles of an OpenDocument text: how its words stand out, and how its lists are counted.

use std::collections::HashMap;
use std::iter;

use roxmltree::Node;

use crate::import::emphasis::{self, Emphasis, Rgb};
use crate::import::xml::NodeExt;

/// Styles that inherit from each other in a circle are followed this far.
const MAX_INHERITANCE: usize = 12;

pub struct Styles<'a, 'input> {
    text_styles: HashMap<&'a str, Node<'a, 'input>>,
    list_styles: HashMap<&'a str, Node<'a, 'input>>,
}

impl<'a, 'input> Styles<'a, 'input> {
    /// Of two styles with one name, that of the later root counts.
    pub fn of(roots: [Node<'a, 'input>; 2]) -> Self {
        let by_name = |element| {
            roots
                .into_iter()
                .flat_map(|root| root.descendants_named(element))
                .map(|style| (style.attr("name"), style))
                .collect()
        };
        Self { text_styles: by_name("style"), list_styles: by_name("list-style") }
    }

    /// The value that the nearest span or paragraph around `node` gives a property of text, or an empty one.
    pub fn property(&self, node: Node<'a, 'input>, name: &str) -> &'a str {
        let owners = node.ancestors().filter(|owner| matches!(owner.local_name(), "span" | "a" | "p" | "h"));
        let with_parents = |owner: Node<'a, 'input>| {
            let own = self.text_styles.get(owner.attr("style-name"));
            iter::successors(own, |style| self.text_styles.get(style.attr("parent-style-name"))).take(MAX_INHERITANCE)
        };
        let values = owners.flat_map(with_parents).filter_map(|style| style.child("text-properties"));
        values.map(|properties| properties.attr(name)).find(|value| !value.is_empty()).unwrap_or_default()
    }

    pub fn is_on(&self, node: Node<'a, 'input>, name: &str) -> bool {
        !matches!(self.property(node, name), "" | "none" | "normal")
    }

    pub fn emphasis_at(&self, node: Node<'a, 'input>) -> Emphasis {
        Emphasis {
            is_bold: self.is_on(node, "font-weight"),
            is_italic: self.is_on(node, "font-style"),
            is_underlined: self.is_on(node, "text-underline-style"),
            color: parse_color(self.property(node, "color")).and_then(emphasis::as_ink),
            background: parse_color(self.property(node, "background-color")).and_then(emphasis::as_background),
        }
    }

    /// The element that says how a list is labelled at `level`, which counts from 1.
    pub fn list_level(&self, list_style: &str, level: usize) -> Option<Node<'a, 'input>> {
        self.list_styles.get(list_style)?.children().find(|format| format.attr("level").parse() == Ok(level))
    }

    /// The list style that a paragraph's own style names.
    pub fn list_style_of(&self, paragraph: Node<'a, 'input>) -> &'a str {
        self.text_styles.get(paragraph.attr("style-name")).map_or("", |style| style.attr("list-style-name"))
    }
}

fn parse_color(hex: &str) -> Option<Rgb> {
    let [_, red, green, blue] = u32::from_str_radix(hex.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
