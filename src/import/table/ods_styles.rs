//! What the styles of an OpenDocument spreadsheet say of its cells and of the runs of text inside them.

use std::collections::HashMap;

use roxmltree::Node;

use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT, SmallScript};
use crate::import::emphasis::{self, Emphasis};
use crate::import::xml::NodeExt;
use crate::model::check::parse_color;

/// The styles that the document's content defines, by their names.
pub struct OdsStyles<'a, 'input>(HashMap<&'a str, Node<'a, 'input>>);

impl<'a, 'input> OdsStyles<'a, 'input> {
    pub fn of(root: Node<'a, 'input>) -> Self {
        let lists = root.descendants_named("automatic-styles");
        Self(lists.flat_map(|list| list.children_named("style")).map(|style| (style.attr("name"), style)).collect())
    }

    /// The attribute `name` of the element `group` in the style of `element`, or an empty text.
    fn property(&self, element: Node<'_, '_>, group: &'static str, name: &str) -> &'a str {
        let properties = self.0.get(element.attr("style-name")).and_then(|style| style.child(group));
        properties.map_or("", |properties| properties.attr(name))
    }

    pub fn emphasis_of(&self, cell: Node<'_, '_>) -> Emphasis {
        let of_text = |name| self.property(cell, "text-properties", name);
        let background = self.property(cell, "table-cell-properties", "background-color");
        Emphasis {
            is_bold: of_text("font-weight") == "bold",
            is_italic: of_text("font-style") == "italic",
            is_underlined: !matches!(of_text("text-underline-style"), "" | "none"),
            color: parse_color(of_text("color")).and_then(emphasis::as_ink),
            background: parse_color(background).and_then(emphasis::as_background),
        }
    }

    /// A position is "super", "sub" or a percentage of the line's height, followed by a size.
    pub fn script_of(&self, span: Node<'_, '_>) -> Option<SmallScript> {
        let position = self.property(span, "text-properties", "text-position").split(' ').next()?;
        match position {
            "" | "0" | "0%" => None,
            _ if position == "sub" || position.starts_with('-') => Some(SUBSCRIPT),
            _ => Some(SUPERSCRIPT),
        }
    }
}
