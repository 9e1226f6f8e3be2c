//! The lines of a Word paragraph (`p`), which is made of runs (`r`) that each have one formatting.

use std::collections::HashMap;
use std::mem;

use roxmltree::Node;

use super::styles::{RunFormat, Styles};
use super::symbols;
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::import::document::ListLabel;
use crate::import::emphasis::Emphasis;
use crate::import::equation::{self, omml};
use crate::import::prose::{LineBuilder, LineLoss, ProseLine};
use crate::import::xml::NodeExt;

/// What an underlined stretch of spaces becomes, since it is room for the student to write in.
const BLANK: &str = "_____";

/// The path of each file that the document refers to, by the id that it uses for it.
pub type LinkTargets<'a> = HashMap<&'a str, &'a str>;

/// Writes out one paragraph.
pub struct ParagraphReader<'r, 'a, 'input> {
    paragraph: Node<'a, 'input>,
    styles: &'r Styles<'a, 'input>,
    links: &'r LinkTargets<'r>,
    current: LineBuilder,
    lines: Vec<ProseLine>,
    /// The text boxes that are anchored in it, which have paragraphs of their own.
    text_boxes: Vec<Node<'a, 'input>>,
}

/// What a paragraph holds.
pub struct ParagraphContent<'a, 'input> {
    /// There is at least one, which may be empty.
    pub lines: Vec<ProseLine>,
    pub text_boxes: Vec<Node<'a, 'input>>,
}

impl<'r, 'a, 'input> ParagraphReader<'r, 'a, 'input> {
    pub fn new(
        paragraph: Node<'a, 'input>,
        number: usize,
        styles: &'r Styles<'a, 'input>,
        links: &'r LinkTargets<'r>,
    ) -> Self {
        Self { paragraph, styles, links, current: LineBuilder::new(number), lines: Vec::new(), text_boxes: Vec::new() }
    }

    pub fn read(mut self, list_label: Option<ListLabel>) -> ParagraphContent<'a, 'input> {
        self.current.line.is_heading = self.styles.is_heading(self.paragraph);
        if let Some(ListLabel { written, label }) = list_label {
            self.current.push_text(&written, Emphasis::default());
            self.current.line.declared_label = Some(label);
        }
        self.read_children(self.paragraph);
        self.lines.push(self.current.finish());
        ParagraphContent { lines: self.lines, text_boxes: self.text_boxes }
    }

    fn read_children(&mut self, parent: Node<'a, 'input>) {
        for child in parent.children().filter(Node::is_element) {
            match child.local_name() {
                "r" => self.read_run(child),
                "oMath" => self.read_equation(child),
                // Text that was deleted or moved away while changes were tracked, and the copies for old versions.
                "pPr" | "del" | "moveFrom" | "Fallback" | "sdtPr" => {}
                _ => self.read_children(child),
            }
        }
    }

    fn read_run(&mut self, run: Node<'a, 'input>) {
        let format = self.styles.format_of(run, self.paragraph);
        let emphasis = format.emphasis();
        for child in run.children().filter(Node::is_element) {
            match child.local_name() {
                "t" => self.push_text(&child.inner_text(), &format),
                "tab" if emphasis.is_underlined => self.current.push_text(BLANK, Emphasis::default()),
                "tab" | "ptab" => self.current.push_text("\t", emphasis),
                "br" | "cr" => self.break_line(),
                "noBreakHyphen" => self.current.push_text("-", emphasis),
                "sym" => {
                    let code = u32::from_str_radix(child.attr("char"), 16).unwrap_or(0);
                    let symbol = self.translate_symbol(child.attr("font"), code);
                    self.current.push_text(&symbol.to_string(), emphasis);
                }
                "fldChar" => self.read_check_box(child),
                // The old equation editor and MathType embed objects, which show only in their own programs.
                "object" => self.current.add_loss(LineLoss::UnreadEquation),
                "drawing" | "pict" => self.read_drawing(child),
                "AlternateContent" => {
                    if let Some(choice) = child.child("Choice") {
                        self.read_drawing(choice);
                    }
                }
                _ => {}
            }
        }
    }

    fn push_text(&mut self, stored: &str, format: &RunFormat<'_, '_>) {
        let emphasis = format.emphasis();
        if emphasis.is_underlined && stored.len() > 2 && stored.trim().is_empty() {
            self.current.push_text(BLANK, Emphasis::default());
            return;
        }
        let font = format.font();
        let mut text = String::new();
        for character in stored.chars() {
            text.push(if symbols::is_symbolic(font, character) {
                self.translate_symbol(font, character.into())
            } else {
                character
            });
        }
        let is_struck = format.value("strike").or(format.value("dstrike")).is_some();
        if is_struck && !text.trim().is_empty() {
            self.current.add_loss(LineLoss::StruckText);
        }
        match format.value("vertAlign") {
            Some("superscript") => text = SUPERSCRIPT.apply(&text),
            Some("subscript") => text = SUBSCRIPT.apply(&text),
            _ => {}
        }
        self.current.push_text(&text, emphasis);
    }

    fn translate_symbol(&mut self, font: &str, code: u32) -> char {
        symbols::translate(font, code).unwrap_or_else(|| {
            self.current.add_loss(LineLoss::UnknownSymbol);
            char::REPLACEMENT_CHARACTER
        })
    }

    fn break_line(&mut self) {
        let next = LineBuilder::new(self.current.line.number);
        self.lines.push(mem::replace(&mut self.current, next).finish());
    }

    fn read_equation(&mut self, element: Node<'a, 'input>) {
        let Ok(text) = omml::read(element).and_then(|read| equation::to_text(&read)) else {
            self.current.add_loss(LineLoss::UnreadEquation);
            return;
        };
        let first_run = element.descendants_named("r").next();
        let mut emphasis =
            first_run.map(|run| self.styles.format_of(run, self.paragraph).emphasis()).unwrap_or_default();
        // An equation has its own bold, and its letters are always in italics.
        emphasis.is_bold |= element.descendants_named("sty").any(|style| style.attr("val").starts_with('b'));
        emphasis.is_italic = false;
        self.current.push_text(&text, emphasis);
    }

    /// A check box of Word's old forms has no text.
    fn read_check_box(&mut self, field: Node<'_, '_>) {
        let Some(check_box) = field.descendants_named("checkBox").next() else { return };
        let state = check_box.child("checked").or(check_box.child("default"));
        let is_checked = state.is_some_and(|state| !matches!(state.attr("val"), "0" | "false"));
        self.current.push_text(if is_checked { "☒ " } else { "☐ " }, Emphasis::default());
    }

    fn read_drawing(&mut self, drawing: Node<'a, 'input>) {
        let mut has_content = false;
        let is_inside_text_box = |node: &Node<'_, '_>| {
            node.ancestors()
                .skip(1)
                .take_while(|above| *above != drawing)
                .any(|above| above.local_name() == "txbxContent")
        };
        for node in drawing.descendants().filter(|node| node.is_element() && !is_inside_text_box(node)) {
            let link = match node.local_name() {
                "txbxContent" => {
                    self.text_boxes.push(node);
                    has_content = true;
                    continue;
                }
                "blip" if node.attr("embed").is_empty() => node.attr("link"),
                "blip" => node.attr("embed"),
                "imagedata" => node.attr("id"),
                _ => continue,
            };
            if let Some(target) = self.links.get(link) {
                self.current.push_picture(target.trim_start_matches("/word/").to_owned());
                has_content = true;
            }
        }
        let is_horizontal_rule = drawing.descendants().any(|node| node.attr("hr") == "t");
        if !has_content && !is_horizontal_rule {
            self.current.add_loss(LineLoss::Drawing);
        }
    }
}
