//! Word's automatic numbering, which is not part of a paragraph's text.

use std::collections::HashMap;

use roxmltree::Node;

use crate::import::xml::NodeExt;

const OUTERMOST_LEVEL: &str = "0";

/// What a list puts before a paragraph. Bullets and inner levels stand for letters, since they hold options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListLabel {
    Number,
    Letter,
}

/// The lists that a document defines.
pub struct ListDefinitions<'a, 'input> {
    /// The `abstractNum` element that describes each list's levels, by the list's id.
    by_list_id: HashMap<&'a str, Node<'a, 'input>>,
    /// The `numPr` element of each style that puts its paragraphs in a list, by the style's id.
    by_style_id: HashMap<&'a str, Node<'a, 'input>>,
}

impl<'a, 'input> ListDefinitions<'a, 'input> {
    /// Takes the roots of `numbering.xml` and `styles.xml`.
    pub fn new(numbering: Node<'a, 'input>, styles: Node<'a, 'input>) -> Self {
        let mut definitions = HashMap::new();
        for definition in numbering.descendants_named("abstractNum") {
            definitions.insert(definition.attr("abstractNumId"), definition);
        }
        let mut by_list_id = HashMap::new();
        for list in numbering.descendants_named("num") {
            if let Some(reference) = list.child("abstractNumId")
                && let Some(definition) = definitions.get(reference.attr("val"))
            {
                by_list_id.insert(list.attr("numId"), *definition);
            }
        }
        let mut by_style_id = HashMap::new();
        for style in styles.descendants_named("style") {
            if let Some(membership) = style.descendants_named("numPr").next() {
                by_style_id.insert(style.attr("styleId"), membership);
            }
        }
        Self { by_list_id, by_style_id }
    }

    /// `None` when the paragraph is in no list.
    pub fn label_of(&self, paragraph: Node<'a, 'input>) -> Option<ListLabel> {
        let properties = paragraph.child("pPr")?;
        let membership = match properties.child("numPr") {
            Some(membership) => membership,
            None => *self.by_style_id.get(properties.child("pStyle")?.attr("val"))?,
        };
        let depth = membership.child("ilvl").map_or(OUTERMOST_LEVEL, |level| level.attr("val"));
        let definition = self.by_list_id.get(membership.child("numId")?.attr("val"))?;
        let level = definition.children_named("lvl").find(|level| level.attr("ilvl") == depth)?;
        let is_numbered = depth == OUTERMOST_LEVEL && level.child("numFmt")?.attr("val").starts_with("decimal");
        Some(if is_numbered { ListLabel::Number } else { ListLabel::Letter })
    }
}

/// Writes out the numbers and letters of lists, as someone would have typed them.
pub struct ListCounter {
    next_number: usize,
    next_letter: u8,
}

impl ListCounter {
    pub fn new() -> Self {
        Self { next_number: 1, next_letter: b'a' }
    }

    /// The prefix of the next paragraph of a list, such as "3. " or "b) ".
    pub fn next_prefix(&mut self, label: ListLabel) -> String {
        match label {
            ListLabel::Number => {
                let number = self.next_number;
                self.next_number += 1;
                format!("{number}. ")
            }
            ListLabel::Letter => {
                let letter = self.next_letter;
                self.next_letter = b'z'.min(letter + 1);
                format!("{}) ", char::from(letter))
            }
        }
    }

    pub fn restart_letters(&mut self) {
        self.next_letter = b'a';
    }
}
