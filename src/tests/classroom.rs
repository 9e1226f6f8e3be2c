//! Handing results in, reading them as a class, playing in teams and printing, through the window.

use std::path::Path;

use egui::{Event, Key};
use tempfile::tempdir;

use super::driver::Driver;
use super::fixtures::{quiz_pack, write_file};
use crate::print::tests::pdf_page_texts;
use crate::report::simulation;

fn pack(folder: &Path) -> std::path::PathBuf {
    write_file(
        folder,
        "mar.json",
        quiz_pack("El mar", 1, r#""tiempoLimite": 0"#, &["¿Uno?", "¿Dos?", "¿Tres?", "¿Cuatro?"]),
    )
}

fn answer(app: &mut Driver, answers: &[&str]) {
    for answer in answers {
        app.click(answer);
        app.click("Siguiente");
    }
}

fn play(app: &mut Driver, answers: &[&str]) {
    app.click("El mar: *");
    app.click("Repaso*");
    answer(app, answers);
    app.click("Listo");
}

#[test]
fn a_hand_in_reaches_the_class_view_and_becomes_a_review_on_paper() {
    let folder = tempdir().unwrap();
    let pack = pack(folder.path());
    let stick = folder.path().join("stick");
    let mut app = Driver::player(&folder.path().join("student"), &[&pack]);
    app.click("Biblioteca");
    app.new_student("Estudiante 1");
    play(&mut app, &["bien", "mal", "bien", "bien"]);
    write_file(&stick, "roto.ludores", r#"{"formatoResultados": 1,"#);
    app.click("Entregar");
    app.pick(&stick.join("entrega"));
    app.wait("Se guardó «entrega.ludores».");

    let mut app = Driver::player(&folder.path().join("teacher"), &[&pack]);
    app.click("Biblioteca");
    app.click("La clase");
    app.wait("Todavía no hay resultados");
    app.drop_files(&[&stick, &stick.join("entrega.ludores")]);
    app.wait("roto.ludores: Está dañado en la línea 1*");
    app.click("Entendido");
    assert_eq!(app.names("Estudiante 1*"), ["Estudiante 1", "Estudiante 1, Repaso: primera partida 75%, mejor 75%"]);
    app.wait("¿Dos? 1/1 fallaron. ✗ «mal» (1)");
    app.click("Crear un repaso");
    app.click("Imprimir");
    app.click("Guardar el PDF");
    app.pick(&stick.join("repaso.pdf"));
    app.wait("Se guardó «repaso.pdf».");
    let pages = pdf_page_texts(&std::fs::read(stick.join("repaso.pdf")).unwrap());
    assert!(pages.len() == 3, "{pages:?}");
    assert!(pages[0].contains("1. ¿Dos?"), "{pages:?}");
    assert!(!pages[0].contains("¿Uno?"), "{pages:?}");
}

#[test]
fn a_pasted_list_makes_profiles_whose_results_reach_the_folder_by_themselves() {
    let folder = tempdir().unwrap();
    let stick = folder.path().join("stick");
    std::fs::create_dir(&stick).unwrap();
    let mut app = Driver::player(&folder.path().join("data"), &[&pack(folder.path())]);
    app.click("Biblioteca");
    app.click("La clase");
    app.click("Pegar la lista de la clase");
    app.harness.event(Event::Paste("Nombre\n1. Estudiante 1\n2. Estudiante 2".into()));
    app.click("Crear los perfiles");
    app.wait("Estudiante 2");
    app.click_each(&["Preparar la clase", "Carpeta de resultados", "Elegir la carpeta"]);
    app.pick(&stick);

    app.click("Cerrar");
    app.click("Ir a jugar");
    app.click("Estudiante 2");
    play(&mut app, &["mal"; 4]);
    let is_there =
        |entry: std::fs::DirEntry| entry.file_name().to_string_lossy().starts_with("Estudiante 2 - El mar - ");
    app.until("the file", |_| std::fs::read_dir(&stick).unwrap().flatten().any(is_there));
    app.click("Entregar");
    app.wait("¡Entregado!*");
    std::fs::remove_dir_all(&stick).unwrap();
    app.click("Entregar");
    app.wait("La carpeta de resultados no responde");
}

#[test]
fn namesakes_are_merged_separated_and_deleted() {
    let folder = tempdir().unwrap();
    let files = [3, 9].map(|number| {
        let mut results = simulation::student(number, 1);
        results.student.name = "Igual".into();
        write_file(folder.path(), &format!("{number}.ludores"), results.to_bytes().unwrap())
    });
    let mut app = Driver::player(&folder.path().join("data"), &[&files[0], &files[1]]);
    app.click("Errores típicos (*");
    app.wait("2 estudiantes olvidan sumar lo que llevan*");
    app.click_each(&["Igual (1)", "Sus datos", "Unir con otro perfil", "Igual (2) · 2 partidas"]);
    app.until("four rounds", |app| app.names("Tema 0").len() == 4);
    app.click_each(&["Sus datos", "Separar sus perfiles"]);
    app.until("two rounds", |app| app.names("Tema 0").len() == 2);
    app.click_each(&["Sus datos", "Eliminar para siempre", "Eliminar"]);
    app.wait("Igual, Tema 0: primera partida 10%, mejor 50%");
    assert_eq!(app.names("Igual*").len(), 2);

    app.drop_files(&[&files[0], &files[1]]);
    app.wait("No se añadieron las de: Igual*");
    assert_eq!(app.names("Igual*").len(), 2);
    app.click("Añadirlas de nuevo");
    app.wait("Igual (2)");
}

#[test]
fn teams_take_equal_turns_and_end_on_a_podium() {
    let folder = tempdir().unwrap();
    let mut app = Driver::player(&folder.path().join("data"), &[&pack(folder.path())]);
    app.click("Por equipos");
    app.click("3 equipos");
    app.fill("Nombre del equipo Pandas", "Azules");
    app.click("Empezar");
    app.wait("Turno de Zorros. Puntos: 0");
    answer(&mut app, &["mal"]);
    app.assert_fits_small_windows();
    app.click("bien");
    app.wait("Turno de Azules. Puntos: 1");
    app.wait("Turno de Pulpos. Puntos: 0");
    answer(&mut app, &["mal"]);
    app.wait("¡Victoria de Azules!");
    assert_eq!(app.names("Puesto 2*"), ["Puesto 2: Zorros. Puntos: 0", "Puesto 2: Pulpos. Puntos: 0"]);
    app.assert_fits_small_windows();
    app.key(Key::Escape);
    app.wait("Por equipos");
}
