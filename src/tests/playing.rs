//! The host around a game: clocks, pausing, leaving and the summary.

use egui::{Event, Key, TouchDeviceId, TouchId, TouchPhase};
use tempfile::{TempDir, tempdir};

use super::driver::Driver;
use super::fixtures::{open_database, quiz_pack, write_file};

fn playing(pack: &str, untimed: bool) -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    let mut app = Driver::player(&folder.path().join("data"), &[&write_file(folder.path(), "pack.json", pack)]);
    app.click("Repaso");
    app.click("Nuevo perfil");
    if untimed {
        app.click("Jugar sin límite de tiempo");
    }
    app.fill("Tu nombre", "Estudiante 1\n");
    app.wait("Pausa");
    (app, folder)
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let (mut app, _folder) = playing(&quiz_pack("T", 1, r#""tiempoLimite": 10"#, &["a"]), false);
    app.click("Pausa");
    let clock = app.names("Tiempo: *");
    app.pass(20.0);
    assert!(!app.sees("bien"));
    assert_eq!((app.names("Tiempo: *"), clock.len()), (clock, 1));
    app.click("Seguir jugando");
    app.pass(10.0);
    assert!(app.sees("Quedó sin responder."));
}

#[test]
fn a_profile_can_turn_time_limits_off() {
    let (mut app, _folder) = playing(&quiz_pack("T", 1, r#""tiempoLimite": 10"#, &["a"]), true);
    app.pass(15.0);
    app.click("bien");
    app.wait("1 de 1 a la primera · 10 puntos");
}

#[test]
fn practice_asks_only_what_was_missed_and_earns_no_stars() {
    let (mut app, _folder) = playing(&quiz_pack("T", 1, "", &["primera", "segunda"]), false);
    app.click("bien");
    app.wait("segunda");
    app.click("mal");
    app.pass(5.0);
    app.key(Key::Enter);
    app.wait("Tu respuesta: mal.");
    app.click("Practicar lo que fallé");
    assert!(app.sees("segunda"));
    assert!(app.sees("0 de 1"));
    app.click("bien");
    app.click("Listo");
    assert!(app.sees("Repaso, 1 estrella"));
}

#[test]
fn leaving_asks_first_and_keeps_the_answers_given() {
    let (mut app, folder) = playing(&quiz_pack("T", 1, "", &["a", "b"]), false);
    app.click("mal");
    app.key(Key::Escape);
    app.click("Cancelar");
    assert!(app.sees("No es esa."));
    app.key(Key::Escape);
    app.key(Key::Enter);
    app.wait("Biblioteca");
    drop(app);
    let database = open_database(&folder.path().join("data"));
    let query = "SELECT given, finished_at FROM answers JOIN rounds ON rounds.id = round";
    assert_eq!(database.query_row(query, [], |row| row.try_into()), Ok(("mal".to_owned(), None::<i64>)));
}

#[test]
fn pieces_are_placed_by_keyboard_and_checked_at_the_end() {
    let pack = r#"{"titulo": "Repaso", "retroalimentacion": "al_final", "layout": "mezclado", "intentosPermitidos": 1,
        "pares": [{"izquierda": "a", "derecha": "A"}, {"izquierda": "b", "derecha": "B"}]}"#;
    let (mut app, _folder) = playing(pack, false);
    for name in ["Pieza: a", "Lugar: B", "Pieza: b", "Lugar: A", "Comprobar"] {
        app.tab_to(name);
        app.key(Key::Space);
    }
    app.wait("Mira dónde iba cada pieza.");
    app.click("Siguiente");
    app.wait("0 de 2 a la primera*");
}

#[test]
fn a_finger_that_rests_before_it_drags_keeps_its_piece() {
    let pack =
        r#"{"titulo": "Repaso", "pares": [{"izquierda": "a", "derecha": "A"}, {"izquierda": "b", "derecha": "B"}]}"#;
    let (mut app, _folder) = playing(pack, false);
    for (piece, target) in [("Pieza: a", "Lugar: A"), ("Pieza: b", "Lugar: B")] {
        let from = app.place(piece).center();
        let to = app.place(target).center();
        let touch = |phase, pos| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
        app.harness.event(touch(TouchPhase::Start, from));
        app.harness.hover_at(from);
        app.harness.drag_at(from);
        app.pass(2.0);
        app.harness.hover_at(from.lerp(to, 0.5));
        app.harness.hover_at(to);
        app.harness.drop_at(to);
        app.harness.event(touch(TouchPhase::End, to));
        app.pass(1.0);
    }
    app.wait("2 de 2 a la primera*");
}

#[test]
fn a_round_of_sixty_questions_asks_sixty() {
    let questions: Vec<String> = (1..=70).map(|number| format!("número {number}")).collect();
    let questions: Vec<&str> = questions.iter().map(String::as_str).collect();
    let (app, _folder) = playing(&quiz_pack("T", 1, r#""cantidadPreguntas": 60"#, &questions), false);
    assert!(app.sees("0 de 60"));
}

#[test]
fn options_that_name_others_keep_their_order_and_answer_to_their_letters() {
    let pack = r#"{"titulo": "Repaso", "tipo": "trivia_simple", "preguntas": [{"pregunta": "¿Cuál es un río?", "opciones":
        ["Ebro", "Tajo", "Teide", {"texto": "A y B son correctas", "correcta": true}]}]}"#;
    let (mut app, _folder) = playing(pack, false);
    let names: Vec<String> = app.buttons().into_iter().map(|(name, _)| name).collect();
    assert!(
        names.ends_with(&["A) Ebro", "B) Tajo", "C) Teide", "D) A y B son correctas"].map(String::from)),
        "{names:?}"
    );
    app.pass(0.5);
    app.key(Key::D);
    app.wait("1 de 1 a la primera*");
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let (mut app, _folder) = playing(&quiz_pack("T", 1, r#""tiempoLimite": 0"#, &["a"]), false);
    app.harness.remove_cursor();
    app.until("rest", |app| {
        app.harness.output().viewport_output.values().all(|output| output.repaint_delay == std::time::Duration::MAX)
    });
    assert!(app.sees("bien"));
}
