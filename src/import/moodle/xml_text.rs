//! The texts of Moodle's XML, with their markup and the files that they carry.

use roxmltree::Node;

use super::text_format::MoodleMarkup;
use crate::import::builder::ImportBuilder;
use crate::import::rich_text::RichText;
use crate::import::xml::NodeExt;
use crate::model::Face;

/// A text that names no markup has that of its question.
pub fn markup_of(element: Node<'_, '_>) -> MoodleMarkup {
    let named_by = |element: Node<'_, '_>| MoodleMarkup::named(element.attr("format"));
    let inherited = || named_by(element.document().root_element().child("questiontext")?);
    named_by(element).or_else(inherited).unwrap_or(MoodleMarkup::Auto)
}

/// What the element's `<text>` holds, with its markup.
pub fn source_text(element: Node<'_, '_>) -> String {
    match element.child("text") {
        // Some programs write their HTML unescaped, so it has been parsed as part of the XML.
        Some(text) if text.children().any(|child| child.is_element()) => inner_xml(text).unwrap_or_default().to_owned(),
        _ => element.child_text("text"),
    }
}

/// The source between the element's opening and closing tags.
fn inner_xml<'input>(element: Node<'_, 'input>) -> Option<&'input str> {
    let outer = &element.document().input_text()[element.range()];
    let (_, after_opening_tag) = outer.split_once('>')?;
    let (inner, _) = after_opening_tag.rsplit_once("</")?;
    Some(inner)
}

pub fn rich_text(element: Node<'_, '_>) -> RichText {
    markup_of(element).parse(&source_text(element))
}

pub fn child_rich_text(element: Node<'_, '_>, name: &'static str) -> RichText {
    element.child(name).map(rich_text).unwrap_or_default()
}

pub fn load_face(element: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> Face {
    builder.load_face_with_embedded(&rich_text(element), &|path| embedded_file(element, path))
}

/// The content of the file at `path`, if `element` carries it.
pub fn embedded_file(element: Node<'_, '_>, path: &str) -> Option<String> {
    let name = path.rsplit('/').next()?;
    let file = element.children_named("file").find(|file| file.attr("name") == name)?;
    Some(data_uri(&file.inner_text()))
}

pub fn data_uri(base64: &str) -> String {
    format!("data:;base64,{base64}")
}
