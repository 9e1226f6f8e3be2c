//! The text of a Word paragraph (`p`), which is made of runs (`r`) that each have one formatting.

use roxmltree::Node;

use crate::import::html::{SUBSCRIPT, SUPERSCRIPT};
use crate::import::xml::NodeExt;

/// Leaves out any text box inside the paragraph, which has paragraphs of its own.
pub fn text_of(paragraph: Node<'_, '_>) -> String {
    let runs = paragraph.descendants_named("r").filter(|run| nearest_paragraph(*run) == Some(paragraph));
    runs.map(run_text).collect()
}

/// Whether all of its text is bold, underlined or highlighted.
pub fn is_emphasized(paragraph: Node<'_, '_>) -> bool {
    let mut visible_runs = paragraph.descendants_named("r").filter(|run| !run.child_text("t").is_empty());
    visible_runs.all(|run| ["b", "u", "highlight"].into_iter().any(|name| run_property(run, name).is_some()))
}

/// Whether it is in the second copy of a text box, which Word writes for its old versions.
pub fn is_fallback_copy(paragraph: Node<'_, '_>) -> bool {
    paragraph.ancestors().any(|ancestor| ancestor.local_name() == "Fallback")
}

fn nearest_paragraph<'a, 'input>(run: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    run.ancestors().find(|ancestor| ancestor.local_name() == "p")
}

fn run_text(run: Node<'_, '_>) -> String {
    let mut text = String::new();
    for child in run.children() {
        match child.local_name() {
            "t" => text += &child.inner_text(),
            "tab" => text.push('\t'),
            "br" | "cr" => text.push('\n'),
            "noBreakHyphen" => text.push('-'),
            _ => {}
        }
    }
    let alignment = run_property(run, "vertAlign");
    // An equation keeps its exponents, subscripts and denominators in elements of their own.
    let equation_part = run.parent().map_or("", NodeExt::local_name);
    if alignment == Some("superscript") || equation_part == "sup" {
        SUPERSCRIPT.apply(&text)
    } else if alignment == Some("subscript") || equation_part == "sub" {
        SUBSCRIPT.apply(&text)
    } else if equation_part == "den" && is_first_run(run) {
        format!("/{text}")
    } else {
        text
    }
}

fn is_first_run(run: Node<'_, '_>) -> bool {
    // `prev_siblings` starts with the node itself.
    run.prev_siblings().skip(1).all(|sibling| sibling.local_name() != "r")
}

/// The value of a formatting property, unless it is missing or turned off.
fn run_property<'a>(run: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    match run.child("rPr")?.child(name)?.attr("val") {
        "0" | "false" | "none" => None,
        value => Some(value),
    }
}
