//! Writing the groups of a sorting activity and the sequences of an ordering one, and reading them from files.

use egui::{Event, Key};
use image::ImageFormat;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::driver::Driver;
use super::fixtures::{EMPTY_PACK, pack_json, write_file};
use crate::media::tests::picture_file;
use crate::model::check::BlankItems;
use crate::model::walk;
use crate::pack::open;

/// An editor whose keyboard is in the first item of a new activity.
pub fn with_new(kind: &str) -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", EMPTY_PACK);
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    app.click_each(&["Añadir actividad", kind]);
    app.write("Título\n\n");
    (app, folder)
}

/// The last activity as it would be exported.
pub fn saved_activity(app: &mut Driver) -> Value {
    let mut pack = app.draft();
    walk::remove_blank_items(&mut pack);
    pack_json(&pack)["actividades"].as_array().unwrap().last().unwrap().clone()
}

/// The text or, without one, the description of each piece of an item.
fn words_in(item: &Value) -> Vec<&str> {
    let pieces = item["elementos"].as_array().unwrap().iter();
    pieces.map(|piece| piece.get("descripcion").unwrap_or(&piece["valor"]).as_str().unwrap()).collect()
}

#[test]
fn groups_are_typed_pasted_and_given_pictures_and_become_a_quiz() {
    let (mut app, folder) = with_new("Clasificar");
    app.write("Aves\nloro\npato\n\nPeces\n");
    app.harness.event(Event::Paste("atún\r\n\r\nmero\r\n".into()));
    app.wait("Elemento 3");
    app.drop_files(&[&write_file(folder.path(), "sardina.png", picture_file(ImageFormat::Png, [9; 3]))]);
    let groups = saved_activity(&mut app)["grupos"].take();
    assert_eq!([&groups[0]["nombre"], &groups[1]["nombre"]], ["Aves", "Peces"]);
    assert_eq!(words_in(&groups[0]), ["loro", "pato"]);
    assert_eq!(words_in(&groups[1]), ["atún", "mero", "Sardina"]);

    app.click_each(&["Usar como…", "Trivia"]);
    app.wait("Pasan todas*");
    app.click("Crear la actividad");
    let question = saved_activity(&mut app)["preguntas"][0].take();
    assert_eq!(question["pregunta"], "loro");
    assert_eq!(question["opciones"], json!([{"texto": "Aves", "correcta": true}, {"texto": "Peces"}]));
}

#[test]
fn a_new_sequence_is_of_the_sort_of_the_last_and_a_change_of_sort_keeps_the_text() {
    let (mut app, _folder) = with_new("Ordenar");
    app.write("\nEl\nsol\nbrilla");
    app.click_each(&["Una frase", "Frase"]);
    app.key(Key::Enter);
    app.write("\nLa luna sale");
    let sequences = saved_activity(&mut app)["secuencias"].take();
    assert_eq!([&sequences[0]["frase"], &sequences[1]["frase"]], ["El sol brilla", "La luna sale"]);
    assert_eq!(sequences[0].get("elementos"), None);

    app.click("Una lista");
    assert_eq!(words_in(&saved_activity(&mut app)["secuencias"][1]), ["La", "luna", "sale"]);
}

#[test]
fn a_piece_is_read_in_every_form_of_a_face_and_one_that_cannot_be_is_kept_and_reported() {
    let folder = tempdir().unwrap();
    write_file(folder.path(), "a.png", picture_file(ImageFormat::Png, [0; 3]));
    let unreadable = json!({"tipo": "holograma", "valor": "x"});
    let pieces =
        json!(["uno", 2, "a.png", {"texto": "tres", "explicacion": "Así"}, {"valor": "4", "futuro": 1}, unreadable]);
    let activity = json!({"tipo": "ordenar", "secuencias": [{"elementos": pieces}]});
    let bundle = open::open(&write_file(folder.path(), "pack.json", activity.to_string())).unwrap();

    let mut written = pack_json(&bundle.pack)["actividades"][0]["secuencias"][0]["elementos"].take();
    for piece in written.as_array_mut().unwrap() {
        assert!(piece.as_object_mut().unwrap().shift_remove("id").is_some());
    }
    let expected = json!([
        {"tipo": "texto", "valor": "uno"},
        {"tipo": "texto", "valor": "2"},
        {"tipo": "imagen", "valor": "a.png"},
        {"tipo": "texto", "valor": "tres", "explicacion": "Así"},
        {"tipo": "texto", "valor": "4", "futuro": 1},
        unreadable,
    ]);
    assert_eq!(written, expected);
    let problems = bundle.check(BlankItems::Report);
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert!(problems[0].to_string().contains("Elemento 6"), "{}", problems[0]);
}
