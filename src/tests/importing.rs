//! Bringing questions in, turning them into other games and taking them out, through the window.

use egui::{Event, Key};
use tempfile::tempdir;

use super::driver::Driver;
use super::fixtures::write_file;
use crate::model::Losses;

/// The kind of each activity in the draft, with how many questions or pairs it has.
fn sizes(app: &mut Driver) -> Vec<(String, usize)> {
    app.draft()
        .activities
        .iter()
        .map(|activity| (activity.kind.clone(), activity.to_bank(&mut Losses::default()).items.len()))
        .collect()
}

#[test]
fn a_dropped_table_is_previewed_asked_about_imported_and_switched() {
    let folder = tempdir().unwrap();
    let table = write_file(
        folder.path(),
        "las_sumas.csv",
        b"pregunta;a;b;correcta;tema\n1+1;2;3;2;Sumas\n3-2;2;1;1;Restas\n;x;y;;\n",
    );
    let mut app = Driver::editor(&folder.path().join("data"), None);
    app.drop_files(&[&table]);
    app.wait("Línea 2: La respuesta correcta «2» puede ser*");
    app.click("El texto de la opción");
    app.wait("✓ 2");
    app.click("Avisos (1)");
    app.wait("No se importó. Línea 4: Falta la pregunta.");
    app.click("Importar");
    app.wait("1. Las sumas");
    app.click("Usar como…");
    app.click("Memoria");
    app.wait("• Preguntas que pierden sus opciones incorrectas: 2.");
    app.click("Ruleta");
    app.wait("Pasan todas*");
    app.click("Crear la actividad");
    assert_eq!(sizes(&mut app), [("trivia_simple".into(), 2), ("trivia_ruleta".into(), 2)]);
    app.click("Probar");
    app.wait("¡Girar!");
    app.key(Key::Escape);
    for (way, name) in [("Hoja de cálculo .xlsx", "a.xlsx"), ("GIFT para Moodle", "a.gift")] {
        app.click("Exportar");
        app.click(way);
        app.pick(&folder.path().join(name));
        app.wait(&format!("Se guardó «{name}»."));
    }
    app.drop_files(&[&folder.path().join("a.xlsx")]);
    app.wait("Lo que entra (4)");
}

#[test]
fn pasted_cells_become_the_chosen_game_and_one_undo_takes_them_back() {
    let folder = tempdir().unwrap();
    let mut app = Driver::editor(folder.path(), None);
    app.click("Paquete nuevo");
    app.wait("Exportar");
    app.harness.event(Event::Paste("sol\tsun\nmar\tsea\npan\tbread\n".into()));
    app.wait("✓ sea");
    app.click("Columna 1");
    app.click("Reverso");
    app.click("Columna 2");
    app.click("Anverso");
    app.wait("✓ mar");
    app.click("Memoria");
    app.pass(0.3);
    app.click("Importar");
    app.wait("1. Parejas");
    assert_eq!(sizes(&mut app), [("memoria".into(), 3)]);
    app.click("Deshacer*");
    assert!(sizes(&mut app).is_empty());
    assert!(app.draft().title.is_empty());
}

#[test]
fn questions_with_nothing_marked_come_in_to_be_marked() {
    let folder = tempdir().unwrap();
    let mut app =
        Driver::editor(&folder.path().join("data"), Some(&write_file(folder.path(), "a.gift", "Perú {~Quito ~Lima}")));
    app.wait("Preguntas sin respuesta correcta: 1.*");
    app.click("Importar");
    app.wait("Ninguna opción es correcta*");
    app.chord(egui::Modifiers::COMMAND, Key::Num2);
    app.click("Exportar");
    app.wait("Archivo .ludo");
}

#[test]
fn chosen_activities_of_another_pack_are_tried_and_taken() {
    let folder = tempdir().unwrap();
    let pack = r#"{"titulo": "Otro", "actividades": [
    {"tipo": "completar", "titulo": "Huecos", "textos": ["El [sol] y la [luna]"]},
    {"tipo": "calculo", "titulo": "Cuentas"}]}"#;
    let file = write_file(folder.path(), "otro.json", pack.as_bytes());
    let mut app = Driver::editor(&folder.path().join("data"), None);
    app.click("Importar");
    app.click("Elegir archivo");
    app.pick(&file);
    app.click("Probar «1. Huecos»");
    app.wait("Pieza: sol");
    app.key(Key::Escape);
    app.click("Incluir «1. Huecos»");
    app.wait("Actividades (1)");
    app.pass(0.3);
    app.click("Importar");
    app.wait("1. Cuentas");
    assert_eq!(sizes(&mut app), [("calculo".into(), 0)]);
}

#[test]
fn a_dropped_folder_makes_a_draft_of_each_file_and_lists_what_needs_a_look() {
    let folder = tempdir().unwrap();
    let library = folder.path().join("biblioteca");
    std::fs::create_dir_all(library.join("lengua")).unwrap();
    write_file(&library.join("lengua"), "huecos.txt", b"El [sol] sale.");
    write_file(&library, "roto.pdf", b"%PDF-1.4");
    write_file(&library, "sumas.csv", b"pregunta;a;b;correcta\n1+1;2;3;2\n3-2;2;1;1\n");
    write_file(&library, "foto.jpg", b"");
    let mut app = Driver::editor(&folder.path().join("data"), None);
    app.drop_files(&[&library]);
    app.wait("Paquetes creados: 1 de 3.");
    assert!(app.sees("Es un PDF dañado o incompleto.") && app.sees("Revisar: sumas.csv"));
    app.click("Abrir: huecos.txt");
    app.wait("1. Huecos");
    app.click("Mis paquetes");
    app.click("Guardar todos como .ludo");
    app.pick(&library);
    app.wait("Paquetes guardados: 1.");
    assert!(library.join("Huecos.ludo").is_file());
    app.click("Añadir todos a la biblioteca");
    app.wait("Paquetes añadidos a la biblioteca: 1.");
    app.click("Cerrar");
    app.wait("Tus paquetes");
    app.click("Ir a jugar");
    app.click("Jugar sin perfil");
    app.open_pack("Huecos");
}
