//! `contentv3.xml`, which is Python's objects written out. One that is used twice is a `<reference>` the second time.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::project::{self, Block, ChoiceOption, Exercise, Page, Project};
use crate::import::xml::NodeExt;

/// The elements that references name, by their key.
type References<'a, 'input> = HashMap<&'a str, Node<'a, 'input>>;

/// A value of the file, which is empty when it is missing.
#[derive(Clone, Copy)]
struct Object<'a, 'input> {
    element: Option<Node<'a, 'input>>,
    references: &'a References<'a, 'input>,
}

impl<'a, 'input> Object<'a, 'input> {
    fn at(self, element: Option<Node<'a, 'input>>) -> Self {
        let resolve = |element: Node<'a, 'input>| match element.local_name() {
            "reference" => self.references.get(element.attr("key")).copied(),
            _ => Some(element),
        };
        Self { element: element.and_then(resolve), ..self }
    }

    /// An object's dictionary has its keys and their values in turn.
    fn fields(self) -> Vec<(&'a str, Self)> {
        let dictionary = self.element.and_then(|element| element.child("dictionary"));
        let entries: Vec<_> = dictionary.iter().flat_map(Node::children).filter(Node::is_element).collect();
        entries.chunks_exact(2).map(|entry| (entry[0].attr("value"), self.at(Some(entry[1])))).collect()
    }

    fn get(self, name: &str) -> Self {
        let found = self.fields().into_iter().find(|(key, _)| *key == name);
        found.map_or(self.at(None), |(_, value)| value)
    }

    fn items(self) -> Vec<Self> {
        let list = self.element.filter(|element| element.local_name() == "list");
        list.iter().flat_map(Node::children).filter(Node::is_element).map(|item| self.at(Some(item))).collect()
    }

    fn text(self) -> String {
        self.element.map_or("", |element| element.attr("value")).to_owned()
    }

    fn is_true(self) -> bool {
        self.text() == "1"
    }

    fn class_name(self) -> &'a str {
        self.element.and_then(|element| element.attr("class").rsplit('.').next()).unwrap_or_default()
    }

    /// What a field shows.
    fn html(self) -> String {
        let forms = ["content_w_resourcePaths", "content", "_encodedContent"].map(|name| self.get(name).text());
        forms.into_iter().find(|html| !html.is_empty()).unwrap_or_default()
    }
}

pub fn read(root: Node<'_, '_>) -> Project {
    let named = root.descendants().filter(|element| !element.attr("reference").is_empty());
    let references = named.map(|element| (element.attr("reference"), element)).collect();
    let package = Object { element: Some(root), references: &references };
    let mut pages = Vec::new();
    let mut seen = HashSet::new();
    let mut pending = vec![package.get("root")];
    while let Some(page) = pending.pop() {
        // References could lead in a circle.
        let mut is_new = |object: &Object<'_, '_>| object.element.is_some_and(|element| seen.insert(element.id()));
        if is_new(&page) {
            let blocks = page.get("idevices").items().into_iter().filter(is_new).map(read_block).collect();
            pages.push(Page { title: page.get("_title").text(), blocks });
            pending.extend(page.get("children").items().into_iter().rev());
        }
    }
    Project {
        title: package.get("_title").text(),
        author: package.get("_author").text(),
        license: package.get("license").text(),
        language: package.get("_lang").text(),
        pages,
    }
}

fn read_block(idevice: Object<'_, '_>) -> Block {
    let folder = idevice.get("_iDeviceDir").text();
    let type_name = folder.rsplit(['/', '\\']).find(|name| !name.is_empty()).unwrap_or(idevice.class_name());
    let mut exercises: Vec<_> = idevice.get("questions").items().into_iter().map(read_question).collect();
    let mut html = String::new();
    for field in idevice.fields().into_iter().map(|(_, value)| value).chain(idevice.get("fields").items()) {
        match field.class_name() {
            "ClozeField" | "ClozelangField" => exercises
                .push(Exercise::TypedGaps { text: field.html(), distinguishes_case: field.get("checkCaps").is_true() }),
            "ListaField" => exercises.push(Exercise::PickedGaps {
                text: field.html(),
                wrong_words: project::split_words(&field.get("otras").text()),
            }),
            class if class.ends_with("Field") => html += &format!("<div>{}</div>", field.html()),
            _ => {}
        }
    }
    for image in idevice.get("images").get(".listitems").items() {
        html += &picture_html(image.get("_imageResource"));
        html += &image.get("_caption").html();
    }
    html += &picture_html(idevice.get("imageMagnifier").get("imageResource"));
    Block { type_name: type_name.to_owned(), title: idevice.get("_title").text(), html, exercises, is_hidden: false }
}

/// Galleries and magnifiers keep their pictures as resources, outside any HTML.
fn picture_html(resource: Object<'_, '_>) -> String {
    let name = resource.get("_storageName").text();
    if name.is_empty() {
        return String::new();
    }
    format!(r#"<img src="{}">"#, html_escape::encode_double_quoted_attribute(&name))
}

fn read_question(question: Object<'_, '_>) -> Exercise {
    let wording = question.get("questionTextArea").html();
    let explanation = question.get("feedbackTextArea").html();
    let has_hint = !question.get("hintTextArea").html().trim().is_empty();
    if question.class_name() == "TrueFalseQuestion" {
        return Exercise::TrueFalse { wording, is_true: question.get("isCorrect").is_true(), explanation, has_hint };
    }
    let option_of = |option: Object<'_, '_>| ChoiceOption {
        html: option.get("answerTextArea").html(),
        is_right: option.get("isCorrect").is_true(),
        feedback: option.get("feedbackTextArea").html(),
    };
    let options = question.get("options").items().into_iter().map(option_of).collect();
    Exercise::Choice { wording, options, explanation, has_hint }
}
