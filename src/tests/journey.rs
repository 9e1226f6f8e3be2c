//! A teacher builds a pack and shares the file; a student plays it on another computer.

use std::fs;

use egui::{Key, Modifiers};
use image::ImageFormat;

use super::driver::Driver;
use super::fixtures::{open_database, write_file};
use crate::media::sound::speaker::SpeakerCommand;
use crate::media::tests::{mp3, phone_photo, picture_file};

#[test]
fn a_pack_goes_from_the_editor_to_a_student_whose_progress_outlives_a_restart() {
    let [originals, teacher, stick, student] = [(); 4].map(|()| tempfile::tempdir().unwrap());
    let photo = write_file(originals.path(), "volcán.jpg", phone_photo(64, 48));
    let sound = write_file(originals.path(), "trueno.mp3", mp3());
    for (name, color) in [("rojo", [255, 0, 0]), ("azul", [0, 0, 255])] {
        write_file(originals.path(), &format!("colores/{name}.png"), picture_file(ImageFormat::Png, color));
    }
    let shared = stick.path().join("tierra.ludo");

    let mut app = Driver::editor(teacher.path(), None);
    app.click("Paquete nuevo");
    app.wait("Exportar");
    app.write("La Tierra");
    app.click("Primaria");
    app.click("Añadir actividad");
    app.click("Trivia");
    app.write("Volcanes\n\n¿Qué sale de un volcán?\nLava\nAgua");
    app.click("Imagen");
    app.click("De mis archivos");
    app.pick(&photo);
    app.wait("Cambiar imagen: Imagen");
    app.click("Sonido");
    app.pick(&sound);
    app.wait("Escuchar: Sonido");
    app.chord(Modifiers::COMMAND, Key::N);
    app.click("Ruleta");
    app.write("Gira\n\n¿Cuántas lunas tiene?");
    app.click("Escribiendo");
    app.fill("Respuestas válidas 1", "1\nuna");
    app.click("Añadir actividad");
    app.click("Memoria desde una carpeta");
    app.pick(&originals.path().join("colores"));
    app.wait("3. Colores");
    app.click("Añadir actividad");
    app.click("Arrastrar y unir");
    app.write("Une\n\nSol\nEstrella\nLuna\nSatélite\n");
    app.click("Añadir actividad");
    app.click("Diapositivas");
    app.write("Capas\n\nCorteza\nLa de fuera\nNúcleo\nLa de dentro");
    app.click("Exportar");
    app.click("Archivo .ludo");
    app.pick(&shared);
    app.wait("Se guardó «tierra.ludo».");
    drop((app, originals, teacher));

    let mut app = Driver::player(student.path(), &[&shared]);
    app.wait("Volcanes");
    fs::remove_file(&shared).unwrap();
    app.click("Volcanes");
    app.new_student("Estudiante 1");
    app.wait("Volcán");
    let heard = app
        .cues
        .try_iter()
        .find_map(|cue| if let SpeakerCommand::Clip(blob, _) = cue { blob.bytes().ok() } else { None });
    assert_eq!(heard, Some(mp3()));
    app.click("Lava");
    app.click("Listo");
    app.click("Gira");
    app.click("¡Girar!");
    app.wait("¿Cuántas lunas tiene?");
    app.pass(0.5);
    app.write("dos\n");
    app.wait("No es esa. La respuesta es: 1");
    app.click("Siguiente");
    app.wait("0 de 1 a la primera · 0 puntos");
    app.click("Listo");
    app.click("Colores");
    app.solve_memory_of_twins();
    app.click("Listo");
    app.click("Une");
    app.drag("Pieza: Sol", "Lugar: Estrella");
    app.click("Pieza: Luna");
    app.click("Lugar: Satélite");
    app.click("Listo");
    app.click("Capas");
    app.click("Siguiente");
    app.wait("La de dentro");
    app.click("Terminar");
    app.click("Listo");
    drop(app);

    let mut app = Driver::player(student.path(), &[]);
    app.click("Estudiante 1");
    app.click("La Tierra: 5 de 5 actividades hechas");
    for card in
        ["Volcanes, 3 estrellas", "Gira, 0 estrellas", "Colores, 3 estrellas", "Une, 3 estrellas", "Capas, 3 estrellas"]
    {
        app.wait(card);
    }
    let database = open_database(student.path());
    let wrong = "SELECT prompt, given, expected, millis >= 500 FROM answers WHERE verdict = 'wrong'";
    let wrong: (String, String, String, bool) = database.query_row(wrong, [], |row| row.try_into()).unwrap();
    assert_eq!(wrong, ("¿Cuántas lunas tiene?".into(), "dos".into(), "1".into(), true));
}
