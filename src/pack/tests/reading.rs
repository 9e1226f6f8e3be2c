//! What is accepted as a pack, and what is written back.

use std::fs;

use serde_json::{Value as JsonValue, json};

use super::{NamedFile, OpenedFiles, SAMPLE, open_files, open_json, png, zip_of};
use crate::base::{Id, Progress};
use crate::model::walk;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::{Pack, open, write};

/// The JSON that the program writes for a pack that it has opened.
fn written_json(opened: &OpenedFiles) -> JsonValue {
    serde_json::from_slice(&write::to_json(&opened.exportable.pack)).unwrap()
}

/// The JSON that the program writes for the activity in a file that holds only that.
fn written_activity(bare_activity: &JsonValue) -> JsonValue {
    let mut pack = written_json(&open_json(bare_activity));
    pack["actividades"][0].take()
}

fn open_sample() -> OpenedFiles {
    open_files(&[("a.json", SAMPLE.as_bytes()), ("media/árbol.png", &png())]).unwrap()
}

fn assert_reads_as_sample(files: &[NamedFile<'_>]) {
    let opened = open_files(files).unwrap();
    assert_eq!(written_json(&opened), written_json(&open_sample()));
}

#[test]
fn the_way_that_a_pack_was_typed_and_saved_changes_nothing() {
    let utf8_with_bom = format!("\u{feff}{SAMPLE}");
    let utf16: Vec<u8> = utf8_with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows_1252, ..) = encoding_rs::WINDOWS_1252.encode(SAMPLE);
    let with_comments = format!("// mi paquete\r\n{}", SAMPLE.replace("}]}]}", "},],},], /* fin */ }"));
    let in_code_fence = format!("```json\n{SAMPLE}\n```\n");
    let with_separate_accents = SAMPLE.replace('ñ', "n\u{303}").replace('é', "e\u{301}");
    let with_other_spellings =
        SAMPLE.replace("\"pregunta\"", "\"Pregunta\"").replace("\"correcta\": true", "\"correcta\": \"Sí\"");
    let versions: [&[u8]; 7] = [
        utf8_with_bom.as_bytes(),
        &utf16,
        &windows_1252,
        with_comments.as_bytes(),
        in_code_fence.as_bytes(),
        with_separate_accents.as_bytes(),
        with_other_spellings.as_bytes(),
    ];
    for json in versions {
        assert_reads_as_sample(&[("a.json", json), ("Media/ÁRBOL.PNG", &png())]);
    }
}

#[test]
fn unzipping_a_pack_and_zipping_it_again_changes_nothing() {
    let rezipped = zip_of(&[
        ("__MACOSX/x/._pack.json", b"?"),
        ("x\\pack.json", SAMPLE.as_bytes()),
        ("x\\media\\a\u{301}rbol.png", &png()),
    ]);
    assert_reads_as_sample(&[("a.zip", &rezipped)]);
}

#[test]
fn unknown_keys_and_kinds_are_kept() {
    let opened = open_sample();
    let problem_keys: Vec<_> = opened.problems.iter().map(|problem| problem.message.key()).collect();
    assert_eq!(problem_keys, ["problem-unknown-kind"]);

    let pack = written_json(&opened);
    let trivia = &pack["actividades"][0];
    let question = &trivia["preguntas"][0];
    let unknown_activity = &pack["actividades"][1];
    assert_eq!(pack["futuro"], json!({"a": [1]}));
    assert_eq!(trivia["configuracion"]["nuevo"], true);
    assert_eq!(question["pista"], "verde");
    assert_eq!(question["opciones"][0]["peso"], 2);
    assert_eq!(unknown_activity["escenas"][0]["fondo"], question["imagen"]);
}

#[test]
fn every_layout_reads_back_the_same_and_saves_the_same_bytes_again() {
    let opened = open_sample();
    let first_path = opened.path("first");
    let second_path = opened.path("second");
    let progress = Progress::default();
    for layout in [PackLayout::Ludo, PackLayout::Json, PackLayout::JsonAndFolder] {
        opened.exportable.save(&first_path, layout, &progress).unwrap();
        let bundle = open::open(&first_path).unwrap();
        let reopened = ExportablePack::new(&bundle, &progress).unwrap();
        reopened.save(&second_path, layout, &progress).unwrap();
        assert_eq!(reopened.pack, opened.exportable.pack, "{layout:?}");
        assert_eq!(fs::read(&first_path).unwrap(), fs::read(&second_path).unwrap());
    }
}

#[test]
fn bare_activities_are_known_by_their_items_and_take_the_formats_defaults() {
    let question = json!({"pregunta": "a", "respuesta": 1});

    let trivia = written_activity(&json!({"preguntas": [question]}));
    assert_eq!(trivia["tipo"], "trivia_simple");
    assert_eq!(trivia["configuracion"]["puntosIncorrecta"], -2);

    let wheel = written_activity(&json!({"numeroSecciones": 3, "preguntas": [question]}));
    assert_eq!(wheel["tipo"], "trivia_ruleta");
    assert_eq!(wheel["configuracion"]["tipoRuleta"], "3_caras");

    let range_for_a_number = json!({"cantidadPreguntas": {"min": 1, "max": 50}});
    let wrapped_wheel = written_activity(&json!({"trivia_ruleta": {"configuracion": range_for_a_number}}));
    assert_eq!(wrapped_wheel["tipo"], "trivia_ruleta");
    assert_eq!(wrapped_wheel["configuracion"]["cantidadPreguntas"], JsonValue::Null);

    let slider = written_activity(&json!({"cantidadSlides": "5", "slides": []}));
    assert_eq!(slider["tipo"], "slider");
    assert_eq!(slider["configuracion"]["cantidadSlides"], 5);

    let drag = written_activity(&json!({"intentosPermitidos": "infinito", "pares": [{"elementoIzquierda": "a"}]}));
    assert_eq!(drag["tipo"], "drag_and_drop");
    assert_eq!(drag["configuracion"]["intentosPermitidos"], 0);

    let memory = written_activity(&json!({"pares": [{"carta1": "a"}]}));
    assert_eq!(memory["tipo"], "memoria");
    assert_eq!(memory["configuracion"]["tiempoLimite"], 120);
}

#[test]
fn slides_follow_their_stated_order() {
    let slider = written_activity(&json!({"slides": [{"orden": 2, "texto": "b"}, {"orden": "1", "texto": "a"}]}));
    assert_eq!(slider["slides"][0]["contenido"], "a");
    assert_eq!(slider["slides"][1]["contenido"], "b");
}

#[test]
fn a_bare_face_may_name_a_picture() {
    let activity = written_activity(&json!({"pares": [{"izquierda": "x.PNG", "derecha": ".png"}]}));
    let pair = &activity["pares"][0];
    assert_eq!(pair["izquierda"]["tipo"], "imagen");
    assert_eq!(pair["derecha"]["tipo"], "texto");
}

/// A pack of two slides with these titles, read from a file that has no ids.
fn pack_of_slides(first: &str, second: &str) -> Pack {
    open_json(&json!({"titulo": "T", "slides": [{"titulo": first}, {"titulo": second}]})).exportable.pack
}

fn slide_ids(pack: &Pack) -> [Id; 2] {
    walk::item_ids(pack.activities[0].as_ref()).try_into().unwrap()
}

#[test]
fn missing_ids_do_not_depend_on_order() {
    let forward = pack_of_slides("a", "b");
    let backward = pack_of_slides("b", "a");
    assert_eq!(forward.id, backward.id);
    let [id_of_a, id_of_b] = slide_ids(&forward);
    assert_eq!(slide_ids(&backward), [id_of_b, id_of_a]);
}

#[test]
fn identical_items_get_different_ids() {
    let [first, second] = slide_ids(&pack_of_slides("a", "a"));
    assert_ne!(first, second);
}
