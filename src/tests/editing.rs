//! The editor's forms, keys, undo and media.

use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Key, Modifiers};
use image::ImageFormat;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::driver::{Driver, NETBOOK};
use super::fixtures::{EMPTY_PACK, open_database, pack_json, quiz_pack, write_file};
use crate::base::limits;
use crate::media::tests::{mp3, picture_file};
use crate::pack::bundled;

fn with_pack(json: &str) -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    (Driver::editor(&folder.path().join("data"), Some(&write_file(folder.path(), "pack.json", json))), folder)
}

fn with_new(kind: &str) -> (Driver, TempDir) {
    let (mut app, folder) = with_pack(EMPTY_PACK);
    app.click("Añadir actividad");
    app.click(kind);
    (app, folder)
}

/// The last activity as it is on the disk.
fn saved_activity(app: &mut Driver) -> Value {
    let pack = pack_json(&app.draft());
    pack["actividades"].as_array().unwrap().last().unwrap().clone()
}

fn question_texts(app: &mut Driver) -> Vec<String> {
    saved_activity(app)["preguntas"]
        .as_array()
        .unwrap()
        .iter()
        .map(|question| question["pregunta"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn ten_questions_are_typed_without_the_mouse() {
    let data = tempdir().unwrap();
    let mut app = Driver::editor(data.path(), None);
    app.tab_to("Paquete nuevo");
    app.key(Key::Enter);
    app.wait("Exportar");
    app.write("Sumas\n\n\n\n\n");
    app.key(Key::Num1);
    app.write("Hasta veinte\n\n");
    for n in 1..=10 {
        app.write(&format!("{n} + {n}\n0\n{}\n", 2 * n));
        app.chord(Modifiers::COMMAND, Key::Num2);
        app.write(if n % 2 == 0 { "\n" } else { "21\n22\n" });
    }
    let activity = saved_activity(&mut app);
    for n in 1..=10 {
        let question = &activity["preguntas"][n - 1];
        assert_eq!(question["pregunta"], format!("{n} + {n}"));
        let expected = [json!({"texto": "0"}), json!({"texto": (2 * n).to_string(), "correcta": true})];
        assert_eq!(question["opciones"].as_array().unwrap()[..2], expected);
    }
}

#[test]
fn items_are_duplicated_moved_and_deleted_and_each_step_can_be_undone() {
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, "", &["a", "b", "c"]));
    app.click("Duplicar: Pregunta 1");
    app.fill("Pregunta", "d");
    app.write("e");
    app.click("Bajar: Pregunta 2");
    app.click("Pregunta 3");
    app.drag("Pregunta 1: a", "Pregunta 4: c");
    app.click("Eliminar: Pregunta 4");
    let states = ["a b c", "a a b c", "a de b c", "a b de c", "b de c a", "b de c"];
    for state in states.iter().rev() {
        assert_eq!(question_texts(&mut app).join(" "), *state);
        app.chord(Modifiers::COMMAND, Key::Z);
    }
    for state in &states[1..] {
        app.click("Rehacer*");
        assert_eq!(question_texts(&mut app).join(" "), *state);
    }
}

#[test]
fn activities_are_duplicated_moved_and_deleted() {
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    app.click("Duplicar: Actividad 1");
    app.fill("Título", "Otra");
    app.click("Subir: Actividad 2");
    let pack = app.draft();
    assert_eq!([&pack.activities[0].title, &pack.activities[1].title], ["Otra", "Repaso"]);
    assert_ne!(pack.activities[0].id, pack.activities[1].id);
    app.click("Eliminar: Actividad 1");
    assert_eq!(app.draft().activities, pack.activities[1..]);
}

#[test]
fn a_long_list_draws_only_what_is_in_view_and_can_be_searched() {
    let questions: Vec<String> = (1..=5000).map(|n| format!("número {n}")).collect();
    let (mut app, _folder) =
        with_pack(&quiz_pack("T", 1, "", &questions.iter().map(String::as_str).collect::<Vec<_>>()));
    assert!(app.names("Pregunta *").len() < 20);
    app.fill("Buscar", "numero 4321");
    app.click("Pregunta 4321: *");
    assert_eq!(app.value("Pregunta"), "número 4321");
}

#[test]
fn settings_change_by_buttons_and_by_typing() {
    let (mut app, _folder) = with_new("Trivia");
    app.click("Ajustes");
    app.click("Más: Segundos por pregunta");
    app.click("Al final");
    app.fill("Preguntas por partida", "12");
    app.click("Más opciones");
    app.fill("Puntos por error", "-");
    app.write("3");
    let settings = &saved_activity(&mut app)["configuracion"];
    let keys = ["tiempoLimite", "retroalimentacion", "cantidadPreguntas", "puntosIncorrecta"];
    assert_eq!(json!(keys.map(|key| &settings[key])), json!([5, "al_final", 12, -3]));
}

#[test]
fn a_value_that_could_not_be_read_is_shown_and_can_be_let_go() {
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, r#""tiempoLimite": "mucho""#, &["a"]));
    app.click("Ajustes");
    app.wait("No se entiende «mucho». Debe ser un número entero.");
    app.click("Descartar ese valor");
    assert_eq!(saved_activity(&mut app)["configuracion"]["tiempoLimite"], 30);
}

#[test]
fn dropped_pictures_become_items_with_their_sounds_and_a_bad_file_is_named() {
    let (mut app, folder) = with_new("Diapositivas");
    let files = [
        ("gato.png", picture_file(ImageFormat::Png, [9, 9, 9])),
        ("roto.jpg", b"nada".to_vec()),
        ("oso_polar.bmp", picture_file(ImageFormat::Bmp, [200, 0, 0])),
        ("Oso_polar.mp3", mp3()),
    ];
    let paths = files.map(|(name, bytes)| write_file(folder.path(), name, bytes));
    app.drop_files(&paths.each_ref().map(|path| path.as_path()));
    app.wait("«roto.jpg»: No es una imagen*");
    app.click("Entendido");
    let slides = saved_activity(&mut app)["slides"].clone();
    let outline: Vec<_> =
        slides.as_array().unwrap().iter().map(|slide| (slide["titulo"].as_str(), slide["audio"].is_string())).collect();
    assert_eq!(outline, [(Some("Gato"), false), (Some("Oso polar"), true)]);
}

#[test]
fn a_pasted_picture_goes_to_the_open_item_and_takes_a_description() {
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    app.harness.event(Event::PasteImage(Arc::new(ColorImage::filled([8, 8], Color32::RED))));
    app.fill("Descripción: Imagen", "Un cuadro rojo");
    let question = &saved_activity(&mut app)["preguntas"][0];
    assert!(question["imagen"].as_str().unwrap().ends_with(".png"));
    assert_eq!(question["imagenDescripcion"], "Un cuadro rojo");
}

#[test]
fn numbers_and_quantities_count_on_from_one_library_picture() {
    let (mut app, _folder) = with_new("Arrastrar y unir");
    app.click("Ajustes");
    app.click("Número y cantidad");
    app.click("Parejas (1)");
    app.fill("Pieza", "2");
    app.click("Elegir imagen: Su lugar");
    app.write("platano\n");
    app.wait("Cambiar imagen: Su lugar");
    app.click("Añadir pareja");
    let pairs = &saved_activity(&mut app)["pares"];
    let outline = [0, 1].map(|n| {
        [&pairs[n]["izquierda"]["valor"], &pairs[n]["derecha"]["cantidad"], &pairs[n]["derecha"]["descripcion"]]
    });
    assert_eq!(json!(outline), json!([["2", 2, "Plátano"], ["3", 3, "Plátano"]]));
}

#[test]
fn a_trial_records_nothing() {
    let (mut app, folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    app.click("Probar");
    app.click("bien");
    app.click("Listo");
    app.wait("Exportar");
    drop(app);
    let database = open_database(&folder.path().join("data"));
    assert_eq!(database.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_draft_left_by_a_crash_is_offered_back() {
    let (mut app, folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    app.fill("Pregunta", "a salvo");
    app.draft();
    // The files as they are now are what a crash would leave.
    let draft = std::fs::read_dir(folder.path().join("data/drafts")).unwrap().next().unwrap().unwrap().path();
    for name in ["pack.json", "state.json"] {
        write_file(folder.path(), &format!("after/drafts/one/{name}"), std::fs::read(draft.join(name)).unwrap());
    }
    let mut app = Driver::editor(&folder.path().join("after"), None);
    app.click("Seguir editando");
    app.until("the question", |app| app.value("Pregunta") == "a salvo");
}

#[test]
fn a_draft_that_a_crash_cut_short_is_not_called_safe() {
    let (mut app, folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    app.draft();
    let draft = std::fs::read_dir(folder.path().join("data/drafts")).unwrap().next().unwrap().unwrap().path();
    write_file(folder.path(), "after/drafts/one/state.json", std::fs::read(draft.join("state.json")).unwrap());
    write_file(folder.path(), "after/drafts/one/pack.json", &std::fs::read(draft.join("pack.json")).unwrap()[..60]);
    let mut app = Driver::editor(&folder.path().join("after"), None);
    app.wait("Ludoteca se cerró mientras editabas «T», y el borrador quedó dañado.");
    assert!(!app.sees("Seguir editando"));
}

#[test]
fn a_tick_moves_unless_several_right_answers_were_asked_for() {
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, "", &["a"]));
    let ticks = |app: &mut Driver| {
        let options = saved_activity(app)["preguntas"][0]["opciones"].clone();
        [0, 1].map(|index| options[index]["correcta"] == true)
    };
    app.click("Opción 2: Es correcta");
    assert_eq!(ticks(&mut app), [false, true]);
    app.click_each(&["Puede tener varias correctas", "Opción 1: Es correcta"]);
    assert_eq!(ticks(&mut app), [true, true]);
    app.wait("Todas las opciones son correctas*");
}

#[test]
fn a_text_past_the_limit_opens_whole_and_a_paste_past_it_is_refused() {
    let overlong = "palabra ".repeat(limits::TEXT_CHARS / 4);
    let (mut app, _folder) = with_pack(&quiz_pack("T", 1, "", &[&overlong, "corta"]));
    app.wait("Copiar todo el texto");
    app.wait("Tiene 200000 caracteres, y un texto admite 100000 como mucho*");
    app.click("Pregunta 2: corta");
    app.click("Pregunta");
    app.harness.event(Event::Paste(overlong.clone()));
    app.wait("No se pegó*");
    assert!(question_texts(&mut app) == [&overlong, "corta"]);
}

#[test]
fn a_model_becomes_a_pack_of_its_own_and_leaves_no_draft_if_untouched() {
    let data = tempdir().unwrap();
    let mut app = Driver::editor(data.path(), None);
    app.click("Partir de «Los animales»");
    let copy = app.draft();
    assert_eq!(copy.title, "Los animales (copia)");
    assert!(bundled::all().iter().all(|bundle| bundle.pack.id != copy.id));
    app.click("Mis paquetes");
    app.wait("Partir de un modelo");
    assert!(!app.sees("Paquetes recientes"));
}

#[test]
fn a_netbook_shows_the_recent_packs_without_scrolling_and_a_note_names_its_button() {
    let data = tempdir().unwrap();
    let mut app = Driver::editor(data.path(), None);
    app.harness.set_size(NETBOOK);
    app.click("Paquete nuevo");
    app.wait("Exportar");
    app.write("Mío");
    app.click("Añadir actividad");
    app.click("Colorear");
    app.wait("Dibujo para colorear: Falta completar esto.");
    app.click("Mis paquetes");
    app.wait("Abrir «Mío»");
    assert!(app.place("Abrir «Mío»").bottom() < 600.0);
}
