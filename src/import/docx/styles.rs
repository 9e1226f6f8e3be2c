//! Formatting, which a run or a paragraph may have by itself or take from a chain of styles.

use std::collections::HashMap;
use std::iter;

use roxmltree::Node;

use crate::import::emphasis::{self, Emphasis, Rgb};
use crate::import::xml::NodeExt;
use crate::model::check::parse_color;

/// A longer chain of styles that are based on one another is a circle.
const MAX_STYLE_DEPTH: usize = 12;

/// The styles that a document defines, by their ids.
pub struct Styles<'a, 'input>(HashMap<&'a str, Node<'a, 'input>>);

impl<'a, 'input> Styles<'a, 'input> {
    /// Takes the root of `styles.xml`.
    pub fn new(root: Node<'a, 'input>) -> Self {
        Self(root.descendants_named("style").map(|style| (style.attr("styleId"), style)).collect())
    }

    /// The style that `reference` names, and then each one that it is based on.
    fn chain(&self, reference: Option<Node<'a, 'input>>) -> impl Iterator<Item = Node<'a, 'input>> {
        let find = |reference: Node<'a, 'input>| self.0.get(reference.attr("val")).copied();
        iter::successors(reference.and_then(find), move |style| find(style.child("basedOn")?)).take(MAX_STYLE_DEPTH)
    }

    /// The paragraph's styles, the nearest first.
    pub fn of_paragraph(&self, paragraph: Node<'a, 'input>) -> impl Iterator<Item = Node<'a, 'input>> {
        self.chain(paragraph.child("pPr").and_then(|properties| properties.child("pStyle")))
    }

    /// The element with this name among the paragraph's properties, or else among those of its styles.
    pub fn paragraph_property(&self, paragraph: Node<'a, 'input>, name: &'static str) -> Option<Node<'a, 'input>> {
        iter::once(paragraph).chain(self.of_paragraph(paragraph)).find_map(|owner| owner.child("pPr")?.child(name))
    }

    pub fn is_heading(&self, paragraph: Node<'a, 'input>) -> bool {
        const BODY_LEVEL: &str = "9";
        self.paragraph_property(paragraph, "outlineLvl").is_some_and(|level| level.attr("val") != BODY_LEVEL)
    }

    pub fn format_of(&self, run: Node<'a, 'input>, paragraph: Node<'a, 'input>) -> RunFormat<'a, 'input> {
        let run_styles = self.chain(run.child("rPr").and_then(|properties| properties.child("rStyle")));
        let owners = iter::once(run).chain(run_styles).chain(self.of_paragraph(paragraph));
        let cell = paragraph.parent().and_then(|parent| parent.child("tcPr"));
        let shaded_boxes = paragraph.child("pPr").into_iter().chain(cell);
        RunFormat {
            layers: owners.flat_map(|owner| owner.children_named("rPr")).collect(),
            box_color: shaded_boxes.filter_map(|properties| properties.child("shd")).find_map(shading_color),
        }
    }
}

/// How one run of text looks.
pub struct RunFormat<'a, 'input> {
    /// The `rPr` elements that apply to it, the one that wins first.
    layers: Vec<Node<'a, 'input>>,
    /// The colour of its paragraph or of its cell.
    box_color: Option<Rgb>,
}

impl<'a, 'input> RunFormat<'a, 'input> {
    fn element(&self, name: &'static str) -> Option<Node<'a, 'input>> {
        self.layers.iter().find_map(|layer| layer.child(name))
    }

    /// The value of a property, unless it is missing or turned off.
    pub fn value(&self, name: &'static str) -> Option<&'a str> {
        match self.element(name)?.attr("val") {
            "0" | "false" | "off" | "none" | "auto" => None,
            value => Some(value),
        }
    }

    pub fn font(&self) -> &'a str {
        self.element("rFonts").map_or("", |fonts| fonts.attr("ascii"))
    }

    pub fn emphasis(&self) -> Emphasis {
        let highlight = self.value("highlight").and_then(highlight_color);
        let shading = self.element("shd").and_then(shading_color);
        Emphasis {
            is_bold: self.value("b").is_some(),
            is_italic: self.value("i").is_some(),
            is_underlined: self.value("u").is_some(),
            color: self.value("color").and_then(parse_color).and_then(emphasis::as_ink),
            background: highlight.or(shading).or(self.box_color),
        }
    }
}

fn shading_color(shading: Node<'_, '_>) -> Option<Rgb> {
    emphasis::as_background(parse_color(shading.attr("fill"))?)
}

/// Only which highlights are the same matters, so the rarer ones share a colour.
fn highlight_color(name: &str) -> Option<Rgb> {
    match name {
        "white" => None,
        "yellow" => Some([255, 255, 0]),
        "green" => Some([0, 255, 0]),
        "cyan" => Some([0, 255, 255]),
        "magenta" => Some([255, 0, 255]),
        "red" => Some([255, 0, 0]),
        "blue" => Some([0, 0, 255]),
        _ => Some([128, 128, 128]),
    }
}
