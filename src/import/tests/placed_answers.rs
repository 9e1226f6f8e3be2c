//! Gaps, orders and labels, as Moodle, H5P, Anki and a typed text have them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::support::{assert_imports, gray_png, import_file, item_lines, note_keys, zip_of};
use crate::base::{Problem, Progress};
use crate::media::tests::opus_tone;
use crate::model::check::BlankItems;
use crate::model::{Losses, MediaKind};
use crate::pack::{Bundle, bundled};

fn question(kind: &str, text: &str, rest: &str) -> String {
    format!(r#"<question type="{kind}"><questiontext><text>{text}</text></questiontext>{rest}</question>"#)
}

pub fn moodle_quiz() -> String {
    let choices = |name: &str| {
        [("vuela", 1), ("nada", 1), ("ladra", 1)]
            .map(|(word, group)| format!("<{name}><text>{word}</text><group>{group}</group></{name}>"))
            .concat()
    };
    let picture = format!(r#"<file name="a.png">{}</file>"#, BASE64_STANDARD.encode(gray_png(1)));
    let drags = "<drag><no>1</no><text>ojo</text></drag><drag><no>2</no><text>pie</text></drag>";
    let drop = "<drop><choice>2</choice><shape>rectangle</shape><coords>0,0;16,12</coords></drop>";
    let questions = [
        question("ddwtos", "El loro [[1]] y el pez [[2]].", &choices("dragbox")),
        question("gapselect", "El perro [[3]].", &choices("selectoption")),
        question("cloze", "Es {1:SA:=Lima} y no {1:SA:=Quito}.", ""),
        question("cloze", "Mide {1:NM:=3:0.5} m.", ""),
        question("ordering", "Ordena", "<answer><text>uno</text></answer><answer><text>dos</text></answer>"),
        question("ddmarker", "Marca", &format!("{picture}{drags}{drop}")),
    ];
    format!("<quiz>{}</quiz>", questions.concat())
}

#[test]
fn moodle_gaps_orders_and_markers_are_read() {
    let expected = [
        "Drag: El loro [vuela] y el pez [nada]. ~ladra",
        "Pick: El perro [ladra|~vuela|~nada].",
        "Type: Es [Lima] y no [Quito].",
        "Mide _____ m. = 3 ±0.5",
        "uno → dos",
        "Drag: pie@0.25,0.25 ~ojo",
    ];
    assert_imports(&moodle_quiz(), &expected, &[]);
}

#[test]
fn a_glossary_is_words_with_clues() {
    let entry = |word, clue| {
        format!("<ENTRY><CONCEPT>{word}</CONCEPT><DEFINITION>&lt;p&gt;{clue}&lt;/p&gt;</DEFINITION></ENTRY>")
    };
    let glossary = format!(
        "<GLOSSARY><INFO><ENTRIES>{}{}</ENTRIES></INFO></GLOSSARY>",
        entry("río", "Fluye"),
        entry("mar", "Salado")
    );
    assert_imports(&glossary, &["río: Fluye", "mar: Salado"], &[]);
}

#[test]
fn a_typed_text_has_its_gaps_between_brackets_but_a_tick_box_is_none() {
    assert_imports(
        "El [Sol] sale.\nLa [Luna|luna], no.\n\nY [va|~ba] bien.",
        &["Type: El [Sol] sale.\nLa [Luna|luna], no.", "Pick: Y [va|~ba] bien."],
        &[],
    );
    assert_imports("1. ¿Cuál? [2 puntos]\n[x] a\n[ ] b", &["¿Cuál? [2 puntos] | *a | b"], &[]);
}

pub fn h5p_column() -> String {
    let picture = json!({"path": "a.png"});
    let text = |words: &str| json!({"library": "H5P.AdvancedText", "params": {"text": words}});
    let hotspot = |x, correct| json!({"userSettings": {"correct": correct}, "computedSettings": {"x": x, "y": 0, "width": 25, "height": 50}});
    let true_false = json!({"library": "H5P.TrueFalse", "params": {"question": "Gira"}});
    let parts = [
        ("DragText", json!({"textField": "Es *azul\\+Bien* y *alto*.", "distractors": "*rojo*"})),
        ("MarkTheWords", json!({"textField": "<p>Ana *come* 2 * 3</p>"})),
        ("SortParagraphs", json!({"paragraphs": ["<p>uno</p>", "dos"]})),
        ("Summary", json!({"intro": "Elige", "summaries": [{"summary": ["sí", "no"]}, {"tip": ""}]})),
        ("FindTheWords", json!({"wordList": "sol, mar"})),
        ("Crossword", json!({"words": [{"answer": "sol", "clue": "Astro"}, {"answer": "ola", "clue": "Onda"}]})),
        ("ImageHotspots", json!({"image": picture, "hotspots": [{"position": {"x": 10, "y": 20}, "header": "Ojo"}]})),
        (
            "ImageHotspotQuestion",
            json!({"imageHotspotQuestion": {"backgroundImageSettings": picture,
            "hotspotSettings": {"taskDescription": "¿Cuál?", "hotspot": [hotspot(0, false), hotspot(50, true)]}}}),
        ),
        (
            "DragQuestion",
            json!({"question": {"settings": {"background": picture, "size": {"width": 320, "height": 160}}, "task": {
            "elements": [{"type": text("pie"), "dropZones": ["0"]}, {"type": text("ojo"), "dropZones": ["0"]}],
            "dropZones": [{"x": 50, "y": 0, "width": 10, "height": 5, "correctElements": ["1"]}]}}}),
        ),
        (
            "InteractiveVideo",
            json!({"interactiveVideo": {"video": {"files": [{"path": "https://example.org/v"}]},
            "assets": {"interactions": [{"duration": {"from": 7}, "action": true_false}]}}}),
        ),
        ("Dictation", json!({"sentences": [{"text": "Hola", "sample": [{"path": "falta.mp3"}]}]})),
    ];
    json!({"content": parts.map(|(name, params)| json!({"library": format!("H5P.{name} 1.0"), "params": params}))})
        .to_string()
}

pub fn h5p_package(content: &str) -> Vec<u8> {
    zip_of(&[
        ("h5p.json", br#"{"mainLibrary": "H5P.Column"}"#),
        ("content/content.json", content.as_bytes()),
        ("content/a.png", &gray_png(1)),
    ])
}

#[test]
fn each_type_of_h5p_task_becomes_its_own_kind() {
    let imported = import_file(h5p_package(&h5p_column())).unwrap();
    let expected = [
        "Drag: Es [azul] y [alto]. ~rojo",
        "Mark: Ana [come] 2 * 3",
        "uno → dos",
        "Elige | *sí | no",
        "sol: ",
        "mar: ",
        "sol: Astro",
        "ola: Onda",
        "Explore: Ojo@0.10,0.20",
        "🖼¿Cuál? | 🖼 | *🖼",
        "Drag: ojo@0.75,0.25 ~pie",
        "Some(7.0) Gira | *Verdadero | Falso",
    ];
    assert_eq!(item_lines(&imported), expected);
    assert_eq!(
        note_keys(&imported),
        ["changed-feedback", "changed-web-video", "changed-no-file", "changed-dictation", "left-no-sound"]
    );
}

#[test]
fn a_video_and_a_dictation_bring_their_own_files() {
    let uses_video =
        |bundle: &Bundle| bundle.used_files().into_values().find(|(_, kinds)| kinds.contains(&MediaKind::Video));
    let (video, _) = bundled::all().iter().find_map(uses_video).unwrap();
    let blanks = json!({"library": "H5P.Blanks", "params": {"questions": ["Sube el *vapor*"]}});
    let content = json!({"content": [
        {"library": "H5P.InteractiveVideo", "params": {"interactiveVideo": {"video": {"files": [{"path": "v.mp4#tmp"}]},
            "assets": {"interactions": [{"duration": {"from": 3}, "action": blanks}]}}}},
        {"library": "H5P.Dictation", "params": {"sentences": [{"text": "Es 2|dos", "sample": [{"path": "s.opus"}]}]}},
    ]});
    let package = zip_of(&[
        ("h5p.json", br#"{"mainLibrary": "H5P.Column"}"#),
        ("content/content.json", content.to_string().as_bytes()),
        ("content/v.mp4", &video.bytes().unwrap()),
        ("content/s.opus", &opus_tone()),
    ]);
    let imported = import_file(package).unwrap();
    assert_eq!(item_lines(&imported), ["Some(3.0) Sube el _____ = vapor", "Escribe lo que oyes. = Es 2 = Es dos"]);
    let bundle = imported.to_bundle(None, &mut Losses::default());
    bundle.probe_media(&Progress::default()).unwrap();
    assert!(uses_video(&bundle).is_some() && !bundle.check(BlankItems::Report).iter().any(Problem::is_error));
}

#[test]
fn an_ordering_question_in_gift_is_no_short_answer() {
    assert_imports("::A::Ordena.{>3 RANDOM VERT\nuno\ndos\ntres\n#### Así es.\n}", &["uno → dos → tres"], &[]);
}

#[test]
fn a_label_of_two_lines_is_offered_once_and_has_a_box_from_its_corner() {
    let picture = format!(r#"<file name="a.png">{}</file>"#, BASE64_STANDARD.encode(gray_png(1)));
    let drags = "<drag><no>1</no><text>un&lt;br/>ojo</text></drag><drag><no>2</no><text>pie</text></drag>";
    let drop = "<drop><choice>1</choice><xleft>16</xleft><ytop>12</ytop></drop>";
    let quiz = format!("<quiz>{}</quiz>", question("ddimageortext", "Marca", &format!("{picture}{drags}{drop}")));
    assert_imports(&quiz, &["Drag: un ojo@0.75,0.75 ~pie"], &[]);
}
