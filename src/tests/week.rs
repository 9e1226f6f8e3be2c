//! A teacher's week through the window: finding a pack, setting it as work, marking it, and backing everything up.

use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::tempdir;

use super::driver::Driver;
use super::driver::{LAPTOP, PHONE};
use super::fixtures::{open_database, query_texts, write_file};

fn unit(folder: &Path, title: &str, subject: &str, word: &str) -> PathBuf {
    let quiz = |id: &str| {
        let question = |number| json!({"pregunta": format!("{word} {number}"), "opciones": [{"texto": "bien", "correcta": true}, "mal"]});
        json!({"id": id, "tipo": "trivia_simple", "titulo": id, "configuracion": {"tiempoLimite": 0}, "preguntas": [question(1), question(2)]})
    };
    let pack = json!({"titulo": title, "materia": subject, "recorrido": "en_orden", "fechaEntrega": "2099-01-15",
        "actividades": [quiz("Primera"), quiz("Segunda")]});
    write_file(folder, &format!("{title}.json"), pack.to_string())
}

fn answer(app: &mut Driver, answers: [&str; 2]) {
    for answer in answers {
        app.click(answer);
        app.click("Siguiente");
    }
    app.click("Listo");
}

#[test]
fn a_path_is_done_in_order_marked_and_restored_on_another_computer() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut app = Driver::player(&data, &[&unit(folder.path(), "Ríos", "Sociales", "Ebro")]);
    app.click("Biblioteca");
    app.new_student("Estudiante 1");
    app.wait("Tu tarea: Ríos*");
    app.click("Ríos: *");
    app.wait("2. Segunda, todavía cerrada*");
    app.click("1. Primera");
    answer(&mut app, ["bien", "mal"]);
    app.click("Sigue con «Segunda»");
    answer(&mut app, ["bien", "bien"]);
    app.click("Biblioteca");
    assert!(!app.sees("Tu tarea*"));
    app.click("La clase");
    app.click("Notas");
    app.wait("Estudiante 1, Ríos: 7,5");
    drop(app);

    let backup = folder.path().join("copia.ludobak");
    let mut app = Driver::editor(&data, None);
    app.click("Copia de seguridad");
    app.click("Guardar una copia de todo");
    app.pick(&backup);
    app.wait("Se guardó «copia.ludobak».");

    let other_data = folder.path().join("other");
    let mut app = Driver::editor(&other_data, None);
    for expected in [
        "Nuevos en esta computadora: paquetes tuyos, 0; de la biblioteca, 1; estudiantes, 1.*",
        "Nuevos en esta computadora: paquetes tuyos, 0; de la biblioteca, 0; estudiantes, 0.*",
    ] {
        app.click("Copia de seguridad");
        app.click("Recuperar una copia");
        app.pick(&backup);
        app.wait(expected);
        app.click("Entendido");
    }
    drop(app);
    let answers = "SELECT prompt FROM answers ORDER BY prompt";
    assert_eq!(query_texts(&other_data, answers).len(), 4);
    assert_eq!(query_texts(&other_data, answers), query_texts(&data, answers));
}

#[test]
fn the_teachers_packs_are_found_by_what_they_ask_and_by_subject() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    for (title, subject, word) in
        [("Ríos", "Sociales", "Ebro"), ("Aves", "Ciencias", "Cigüeña"), ("Peces", "ciencias", "Atún")]
    {
        Driver::editor(&data, Some(&unit(folder.path(), title, subject, word))).draft();
    }
    let mut app = Driver::editor(&data, None);
    app.fill("Buscar por título o contenido", "ciguena");
    app.until("the search", |app| app.names("Abrir «*") == ["Abrir «Aves»"]);
    app.fill("Buscar por título o contenido", " ");
    app.click("Materia");
    app.click("Sociales");
    assert_eq!(app.names("Abrir «*"), ["Abrir «Ríos»"]);
}

#[test]
fn what_was_missed_in_two_packs_comes_back_the_next_day_as_one_round_of_practice() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    for (title, word) in [("Ríos", "Ebro"), ("Aves", "Cigüeña")] {
        let mut app = Driver::player(&data, &[&unit(folder.path(), title, "Sociales", word)]);
        app.click("1. Primera");
        app.sign_in("Estudiante");
        answer(&mut app, ["mal", "bien"]);
        app.click("Biblioteca");
        app.pass(0.5);
        assert!(!app.sees("Repaso de hoy"));
    }
    let a_day_earlier = "UPDATE answers SET answered_at = answered_at - 25 * 3600 * 1000";
    open_database(&data).execute(a_day_earlier, []).unwrap();

    let mut app = Driver::player(&data, &[]);
    app.sign_in("Estudiante");
    app.wait("2 cosas que se te escaparon");
    app.harness.set_size(PHONE);
    app.pass(0.3);
    assert!(app.harness.ctx.content_rect().contains_rect(app.place("Repasar")));
    app.harness.set_size(LAPTOP);
    app.pass(0.3);
    app.click_each(&["Repasar", "bien", "Siguiente", "mal", "Siguiente"]);
    app.wait("1 de 2 a la primera");
    app.click("Listo");
    app.wait("Tu tarea*");
    drop(app);
    assert_eq!(query_texts(&data, "SELECT pack_title FROM rounds WHERE practice ORDER BY 1"), ["Aves", "Ríos"]);
    let mut app = Driver::player(&data, &[]);
    app.sign_in("Estudiante");
    app.wait("Tu tarea*");
    app.pass(0.5);
    assert!(!app.sees("Repaso de hoy"));
}
