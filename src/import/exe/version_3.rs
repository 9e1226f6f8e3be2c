//! `content.xml`, in which a block has its HTML, and its questions as JSON.

use std::collections::HashMap;

use roxmltree::Node;
use serde::Deserialize;

use super::game_data::Scalar;
use super::project::{self, Block, ChoiceOption, Exercise, Page, Project};
use crate::import::xml::NodeExt;

/// The part of `jsonProperties` that is read.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Properties {
    text_textarea: Scalar,
    text_feedback_textarea: Scalar,
    #[serde(rename = "eXeFormInstructions", alias = "eXeGameInstructions")]
    instructions: Scalar,
    questions_data: Vec<FormQuestion>,
    questions_game: Vec<Statement>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct FormQuestion {
    activity_type: Scalar,
    base_text: Scalar,
    answer: Scalar,
    /// Whether each option is right, and its text.
    answers: Vec<(Scalar, Scalar)>,
    wrong_answers_value: Scalar,
    capitalization: Scalar,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Statement {
    question: Scalar,
    solution: Scalar,
    feedback: Scalar,
    suggestion: Scalar,
}

pub fn read(root: Node<'_, '_>) -> Project {
    let mut children: HashMap<String, Vec<Node<'_, '_>>> = HashMap::new();
    let ids: Vec<_> = root.descendants_named("odeNavStructure").map(|page| page.child_text("odePageId")).collect();
    for page in in_order(root, "odeNavStructure", "odeNavStructureOrder") {
        let parent = Some(page.child_text("odeParentPageId")).filter(|parent| ids.contains(parent));
        children.entry(parent.unwrap_or_default()).or_default().insert(0, page);
    }
    let mut pages = Vec::new();
    let mut pending = children.remove("").unwrap_or_default();
    while let Some(page) = pending.pop() {
        let mut blocks = Vec::new();
        for group in in_order(page, "odePagStructure", "odePagStructureOrder") {
            blocks.extend(
                in_order(group, "odeComponent", "odeComponentsOrder").into_iter().map(|block| read_block(block, group)),
            );
        }
        pages.push(Page { title: page.child_text("pageName"), blocks });
        pending.extend(children.remove(&page.child_text("odePageId")).unwrap_or_default());
    }
    let property = |keys: &[&str]| root.child("odeProperties").map(|list| property_in(list, keys)).unwrap_or_default();
    Project {
        title: property(&["pp_title"]),
        author: property(&["pp_author"]),
        license: property(&["pp_license", "license"]),
        language: property(&["pp_lang"]),
        pages,
    }
}

fn in_order<'a, 'input>(parent: Node<'a, 'input>, name: &'static str, order: &'static str) -> Vec<Node<'a, 'input>> {
    let mut elements: Vec<_> = parent.descendants_named(name).collect();
    elements.sort_by_cached_key(|element| element.child_text(order).parse::<i64>().ok());
    elements
}

fn property_in(list: Node<'_, '_>, keys: &[&str]) -> String {
    let property = list.children().find(|property| keys.contains(&property.child_text("key").as_str()));
    property.map(|property| property.child_text("value")).unwrap_or_default()
}

fn read_block(component: Node<'_, '_>, group: Node<'_, '_>) -> Block {
    let properties: Properties = serde_json::from_str(&component.child_text("jsonProperties")).unwrap_or_default();
    let mut exercises: Vec<_> = properties.questions_data.into_iter().map(read_question).collect();
    exercises.extend(properties.questions_game.into_iter().map(|statement| Exercise::TrueFalse {
        is_true: statement.solution.is_true(),
        wording: statement.question.0,
        explanation: statement.feedback.0,
        has_hint: !statement.suggestion.0.is_empty(),
    }));
    let html = if !exercises.is_empty() {
        properties.instructions.0
    } else if properties.text_textarea.0.is_empty() {
        component.child_text("htmlView")
    } else {
        format!("<div>{}</div>{}", properties.text_textarea.0, properties.text_feedback_textarea.0)
    };
    let lists = [group.child("odePagStructureProperties"), component.child("odeComponentsProperties")];
    let hides = |list| property_in(list, &["visibility"]) == "false" || property_in(list, &["teacherOnly"]) == "true";
    let is_hidden = lists.into_iter().flatten().any(hides);
    Block {
        type_name: component.child_text("odeIdeviceTypeName"),
        title: group.child_text("blockName"),
        html,
        exercises,
        is_hidden,
    }
}

fn read_question(question: FormQuestion) -> Exercise {
    let text = question.base_text.0;
    match question.activity_type.0.as_str() {
        "fill" => Exercise::TypedGaps { text, distinguishes_case: question.capitalization.is_true() },
        "dropdown" => Exercise::PickedGaps { text, wrong_words: project::split_words(&question.wrong_answers_value.0) },
        "true-false" => Exercise::TrueFalse {
            wording: text,
            is_true: question.answer.is_true(),
            explanation: String::new(),
            has_hint: false,
        },
        _ => {
            let option_of = |(is_right, html): (Scalar, Scalar)| ChoiceOption {
                html: html.0,
                is_right: is_right.is_true(),
                feedback: String::new(),
            };
            let options = question.answers.into_iter().map(option_of).collect();
            Exercise::Choice { wording: text, options, explanation: String::new(), has_hint: false }
        }
    }
}
