//! H5P packages.

use std::fs;

use serde_json::{Value, json};

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};
use crate::media::tests::mp3;
use crate::model::Losses;
use crate::pack;

fn content(type_name: &str, params: Value) -> Value {
    json!({"library": format!("H5P.{type_name} 1.2"), "params": params})
}

fn column_entry(type_name: &str, params: Value) -> Value {
    json!({"content": content(type_name, params)})
}

/// The `content.json` of a book with one chapter, which has content of many types, some of it damaged.
pub fn book_content() -> String {
    let blanks = content("Blanks", json!({"questions": ["<p>El *sol/Sol:astro* sale. 2 * 3</p>"]}));
    let slide = json!({"elements": [{"action": blanks}]});
    let column = json!({"content": [
        column_entry("AdvancedText", json!({"text": "<h2>Cielo</h2>"})),
        column_entry("SingleChoiceSet", json!({"choices": [{"question": "<p>¿Cuál?</p>", "answers": ["<p>Luna</p>", "Marte"]}]})),
        column_entry("TrueFalse", json!({"question": "Gira", "correct": "false", "l10n": {"trueText": "Cierto"}, "media": []})),
        column_entry("CoursePresentation", json!({"presentation": {"slides": [slide]}})),
        column_entry("MultiChoice", json!({"question": 3})),
        column_entry("Timeline", json!({})),
        column_entry("ImagePair", json!({"cards": [{"image": {"path": "a.png"}, "match": {"path": "B.png#tmp"}}, {"image": {"path": "../h5p.json"}}]})),
        column_entry("Dialogcards", json!({"dialogs": [{"text": "sol", "answer": "sun", "image": {"path": "a.png"}, "audio": [{"path": "a.mp3"}]}]})),
        column_entry("Flashcards", json!({"description": "¿Qué es?", "cards": [{"answer": "1\\/2/medio", "image": {"path": "a.png"}}]})),
    ]});
    json!({"chapters": [{"library": "H5P.Column 1.0", "metadata": {"title": "Uno"}, "params": column}]}).to_string()
}

/// A package with this `content.json`, two pictures and a sound.
pub fn h5p_file(content: &str) -> Vec<u8> {
    let manifest =
        br#"{"title": "Libro", "mainLibrary": "H5P.InteractiveBook", "license": "CC BY", "licenseVersion": "4.0"}"#;
    zip_of(&[
        ("h5p.json", manifest),
        ("content/content.json", content.as_bytes()),
        ("content/a.png", &gray_png(1)),
        ("content/b.png", &gray_png(2)),
        ("content/a.mp3", &mp3()),
    ])
}

#[test]
fn h5p_content_is_found_inside_a_book_a_column_and_a_presentation() {
    let imported = import_file(h5p_file(&book_content())).unwrap();
    let expected = [
        "¶ Cielo",
        "¿Cuál? | *Luna | Marte",
        "Gira | Cierto | *Falso",
        "Type: El [sol|Sol] sale. 2 * 3",
        "🖼 ↔ 🖼",
        "🖼sol ↔ sun",
        "🖼¿Qué es? = 1/2 = medio",
    ];
    assert_eq!(item_lines(&imported), expected);
    assert_eq!(
        note_keys(&imported),
        ["changed-hint", "left-damaged", "left-kind", "changed-no-file", "left-half-pair"]
    );
    let bundle = imported.to_bundle(None, &mut Losses::default());
    assert_eq!(bundle.pack.license, "CC BY 4.0");
    assert_eq!(bundle.pack.activities[1].title, "Uno");
    assert_eq!(bundle.used_files().len(), 3);

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack.json"), pack::write::to_json(&bundle.pack)).unwrap();
    assert_eq!(pack::open::open(folder.path()).unwrap().pack, bundle.pack);
}

#[test]
fn the_task_of_a_text_with_blanks_becomes_its_instructions_and_capitals_count_as_it_says() {
    let blanks =
        json!({"text": "<p>Usa el pasado.</p>", "questions": ["Yo *comí*."], "behaviour": {"caseSensitive": false}});
    let column = json!({"content": [column_entry("Blanks", blanks), column_entry("Blanks", json!({"questions": ["En *Lima*."]}))]});
    let imported = import_file(h5p_file(&column.to_string())).unwrap();
    let banks = imported.activities.iter().map(|activity| &activity.bank);
    let settings: Vec<_> =
        banks.map(|bank| (bank.instructions.as_str(), bank.typed_answers.distinguishes_case)).collect();
    assert_eq!(settings, [("Usa el pasado.", false), ("", true)]);
}
