//! Formulas and figures in the editor, and answers that are numbers in the player.

use egui::{Key, Modifiers};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::driver::Driver;
use super::fixtures::{EMPTY_PACK, pack_json, write_file};

/// An editor whose keyboard is in the first question of a new trivia.
fn with_new_trivia() -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", EMPTY_PACK);
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    app.click_each(&["Añadir actividad", "Trivia"]);
    app.write("Fracciones\n\n");
    (app, folder)
}

fn saved_question(app: &mut Driver) -> Value {
    pack_json(&app.draft())["actividades"][0]["preguntas"][0].clone()
}

fn playing(activity: Value) -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    let pack = json!({"titulo": "Mates", "actividades": [activity]});
    let path = write_file(folder.path(), "pack.json", pack.to_string());
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    app.click_each(&["1. *", "Probar"]);
    (app, folder)
}

#[test]
fn formulas_are_written_and_changed_from_the_keyboard_without_a_backslash() {
    let (mut app, _folder) = with_new_trivia();
    app.write("Quita 3/4");
    app.chord(Modifiers::COMMAND, Key::M);
    app.wait("Se lee: tres cuartos");
    app.write("\n a ");
    app.chord(Modifiers::COMMAND, Key::M);
    app.tab_to("Raíz");
    app.key(Key::Enter);
    app.write("25\n");
    assert_eq!(saved_question(&mut app)["pregunta"], r"Quita \(\frac{3}{4}\) a \(\sqrt{25}\)");

    app.chord(Modifiers::COMMAND, Key::M);
    assert_eq!(app.value("Escribe la fórmula"), "√25");
    app.write("+1\n\nH2O");
    app.chord(Modifiers::COMMAND, Key::M);
    app.write("\n");
    let question = saved_question(&mut app);
    assert_eq!(question["pregunta"], r"Quita \(\frac{3}{4}\) a \(\sqrt{25}+1\)");
    assert_eq!(question["opciones"][0]["texto"], r"\(\ce{H2O}\)");
}

#[test]
fn a_cancelled_formula_leaves_the_text_and_an_unreadable_one_is_not_inserted() {
    let (mut app, _folder) = with_new_trivia();
    app.write("Mide 3/4");
    app.chord(Modifiers::COMMAND, Key::M);
    app.fill("Escribe la fórmula", r"\fracc{1}{2}");
    app.key(Key::Enter);
    app.wait("En la fórmula*");
    app.key(Key::Escape);
    app.write(" de metro");
    assert_eq!(saved_question(&mut app)["pregunta"], "Mide 3/4 de metro");
}

#[test]
fn a_figure_is_drawn_from_its_numbers_and_described() {
    let (mut app, _folder) = with_new_trivia();
    app.write("¿Qué hora es?");
    app.click_each(&["Imagen", "Fracción, reloj o recta…", "Reloj"]);
    app.fill("Hora", "7");
    app.fill("Minutos", "45");
    app.click("Usar el dibujo");
    let description = "Reloj con la aguja corta desde el 7 y la larga en el minuto 45";
    app.wait(description);
    let question = saved_question(&mut app);
    assert_eq!(question["imagenDescripcion"], description);
    assert!(question["imagen"].as_str().unwrap().ends_with(".svg"));
}

#[test]
fn a_mixed_number_is_entered_on_the_keypad_and_named_in_words() {
    let question = json!({"pregunta": r"¿Cuánto es \(\frac{3}{4}\) por 2?", "respuestas": ["3/2"]});
    let settings = json!({"aceptarEquivalentes": true, "tiempoLimite": 0});
    let (mut app, _folder) =
        playing(json!({"tipo": "trivia_simple", "configuracion": settings, "preguntas": [question]}));
    app.wait("¿Cuánto es tres cuartos por 2?");
    app.click_each(&[
        "Tecla 1",
        "Número mixto*",
        "Tecla 1",
        "Raya de fracción",
        "Tecla 3",
        "Borrar lo último",
        "Tecla 2",
    ]);
    assert_eq!(app.value("Escribe tu respuesta"), "1 1/2");
    app.wait("1 y un medio");
    app.click("Responder");
    app.wait("¡Muy bien!*");
}
