//! Both formats of eXeLearning's projects.

use html_escape::encode_double_quoted_attribute as escaped;
use serde_json::json;

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};

fn object(class: &str, fields: &[(&str, String)]) -> String {
    let entries: String =
        fields.iter().map(|(key, value)| format!(r#"<string role="key" value="{key}"/>{value}"#)).collect();
    format!(r#"<instance class="exe.engine.{class}"><dictionary>{entries}</dictionary></instance>"#)
}

fn text(value: &str) -> String {
    format!(r#"<unicode value="{}"/>"#, escaped(value))
}

fn list(items: &[String]) -> String {
    format!("<list>{}</list>", items.concat())
}

fn field(class: &str, html: &str) -> String {
    object(class, &[("content_w_resourcePaths", text(html)), ("otras", text("mil"))])
}

fn script_block(name: &str, html: &str) -> String {
    object("JsIdevice", &[("_iDeviceDir", text(name)), ("fields", list(&[field("TextAreaField", html)]))])
}

fn hidden_game(json: &serde_json::Value) -> String {
    let hidden: String = json.to_string().encode_utf16().map(|unit| format!("%u{:04X}", unit ^ 146)).collect();
    script_block("game-activity", &format!(r#"<div class="x-DataGame js-hidden">{hidden}</div>"#))
}

/// A page with a child page, which is first written out as a link's target and then listed by reference.
pub fn old_project() -> String {
    let option = |html, flag| {
        object("QuizOptionField", &[("answerTextArea", field("TextAreaField", html)), ("isCorrect", text(flag))])
    };
    let question = object(
        "QuizQuestionField",
        &[
            ("questionTextArea", field("TextAreaField", "¿Cuál?")),
            ("options", list(&[option("a", "0"), option("b", "1")])),
        ],
    );
    let words = json!([{"letter": "A", "word": "avión", "definition": "Vuela"}, {"letter": "B", "word": ""}, {"letter": "C", "word": "casa", "definition": "Hogar"}]);
    let select = json!({"quextion": "¿Pares?", "options": ["2", "3", "4", ""], "numberOptions": "3", "solution": "AC"});
    let games = [
        hidden_game(&json!({"typeGame": "Rosco", "wordsGame": words})),
        hidden_game(&json!({"typeGame": "Selecciona", "selectsGame": [select]})),
        script_block("candado-activity", "<p>x</p>"),
    ];
    let child = object("Node", &[("_title", text("Juegos")), ("idevices", list(&games))]).replacen(
        "<instance",
        r#"<instance reference="7""#,
        1,
    );
    let blocks = [
        script_block("text", r#"<p>Mira</p><img src="resources/a.png"><p>y lee</p>"#),
        object("MultichoiceIdevice", &[("questions", list(&[question]))]),
        object("ClozeIdevice", &[("_content", field("ClozeField", "<p>El <u>sol|Sol</u> sale</p>"))]),
        object("ListaIdevice", &[("_content", field("ListaField", "<u>uno</u> y <u>dos</u>"))]),
    ];
    let root = object(
        "Node",
        &[("link", child), ("idevices", list(&blocks)), ("children", list(&[r#"<reference key="7"/>"#.into()]))],
    );
    object("Package", &[("_title", text("Unidad")), ("root", root)])
}

pub fn old_package(project: &str) -> Vec<u8> {
    zip_of(&[("contentv3.xml", project.as_bytes()), ("a.png", &gray_png(1)), ("imsmanifest.xml", b"")])
}

#[test]
fn an_old_project_gives_its_pages_questions_and_games_in_order() {
    let imported = import_file(old_package(&old_project())).unwrap();
    let expected = [
        "¶ 🖼Mira",
        "¶ y lee",
        "¿Cuál? | a | *b",
        "Type: El [sol|Sol] sale",
        "Pick: [uno|~dos|~mil] y [dos|~mil|~uno]",
        "avión: Vuela",
        "casa: Hogar",
        "¿Pares? | +2 | 3 | +4",
    ];
    assert_eq!(item_lines(&imported), expected);
    assert_eq!(note_keys(&imported), ["left-kind"]);
    assert_eq!((imported.title.as_str(), imported.kept_count), ("Unidad", 6));
}

#[test]
fn a_gallery_is_its_pictures_with_their_captions() {
    let resource = object("Resource", &[("_storageName", text("a.png"))]);
    let image = object("GalleryImage", &[("_imageResource", resource), ("_caption", field("TextField", "Sol"))]);
    let gallery = object("GalleryIdevice", &[("images", object("GalleryImages", &[(".listitems", list(&[image]))]))]);
    let project = object("Package", &[("root", object("Node", &[("idevices", list(&[gallery]))]))]);
    assert_eq!(item_lines(&import_file(old_package(&project)).unwrap()), ["¶ 🖼", "¶ Sol"]);
}

pub fn new_project() -> String {
    let page = |id: &str, parent: &str, kind: &str, properties: serde_json::Value, hidden: bool| {
        format!(
            "<odeNavStructure><odePageId>{id}</odePageId><odeParentPageId>{parent}</odeParentPageId><odePagStructure>
            <odePagStructureProperties><p><key>teacherOnly</key><value>{hidden}</value></p></odePagStructureProperties>
            <odeComponent><odeIdeviceTypeName>{kind}</odeIdeviceTypeName><jsonProperties><![CDATA[{properties}]]></jsonProperties>
            </odeComponent></odePagStructure></odeNavStructure>"
        )
    };
    let form = json!({"questionsData": [
        {"activityType": "true-false", "baseText": "Gira", "answer": "0"},
        {"activityType": "selection", "baseText": "¿Cuál?", "answers": [[false, "a"], [true, "b"]]},
    ]});
    let pages = [
        page("b", "a", "form", form, false),
        page("a", "", "text", json!({"textTextarea": r#"Mira <img src="{{context_path}}/1/a.png">"#}), false),
        page("c", "", "text", json!({"textTextarea": "Soluciones"}), true),
    ];
    format!(r#"<?xml version="1.0"?><!DOCTYPE ode SYSTEM "content.dtd"><ode>{}</ode>"#, pages.concat())
}

pub fn new_package(project: &str) -> Vec<u8> {
    zip_of(&[("content.xml", project.as_bytes()), ("content/resources/1/a.png", &gray_png(1))])
}

#[test]
fn a_new_project_follows_its_tree_and_keeps_the_teachers_blocks_from_students() {
    let imported = import_file(new_package(&new_project())).unwrap();
    assert_eq!(item_lines(&imported), ["¶ 🖼Mira", "Gira | Verdadero | *Falso", "¿Cuál? | a | *b"]);
    assert_eq!(note_keys(&imported), ["left-hidden"]);
}
