//! Readings, videos, sounds, colouring and tracing, through the window.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers, vec2};
use tempfile::tempdir;

use super::driver::Driver;
use super::fixtures::{EMPTY_PACK, pack_json, query_texts, write_file};
use crate::media::sound::speaker::SpeakerCommand;
use crate::media::tests::{mp3, picture_file};
use crate::media::video::tests::make_clip;
use crate::model::check::BlankItems;
use crate::pack::open;

/// Starts an activity of a built-in pack, as a student with a profile.
fn play_built_in(data: &Path, pack: &str, activity: &str) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in("Estudiante 1");
    app.open_pack(pack);
    app.click(&format!("{activity}*"));
    app
}

fn empty_editor(folder: &Path) -> Driver {
    Driver::editor(&folder.join("data"), Some(&write_file(folder, "pack.json", EMPTY_PACK)))
}

fn first_activity(app: &mut Driver) -> serde_json::Value {
    pack_json(&app.draft())["actividades"][0].take()
}

#[test]
fn a_reading_is_formatted_from_the_toolbar_and_its_link_asks_first() {
    let folder = tempdir().unwrap();
    let mut app = empty_editor(folder.path());
    app.click("Añadir actividad");
    app.click("Lectura");
    app.write("Agua\n\nEstados");
    app.click("Subtítulo");
    app.write("\nEs ");
    app.chord(Modifiers::COMMAND, Key::B);
    app.write("vital");
    app.chord(Modifiers::COMMAND, Key::B);
    app.write("\n");
    app.click("Lista numerada");
    app.write("hielo\nvapor\n\n");
    app.write("Mapa");
    app.chord(Modifiers::SHIFT, Key::Home);
    app.click("Enlace");
    app.write("example.org/agua\n");
    let media = [
        write_file(folder.path(), "a.mp3", mp3()),
        write_file(folder.path(), "b.png", picture_file(image::ImageFormat::Png, [9; 3])),
    ];
    app.drop_files(&[&media[0], &media[1], &make_clip(folder.path(), "c.mp4", "64x48", "")]);
    app.wait("Multimedia (3)");
    let text = "## Estados\nEs **vital**\n1. hielo\n2. vapor\n\n[Mapa](https://example.org/agua)";
    assert_eq!(first_activity(&mut app)["contenido"], text);
    app.click("Probar");
    app.wait("Es vital");
    app.wait("Reproducir");
    app.click("Mapa");
    app.wait("¿Abrir example.org?");
    app.click("Cancelar");
    app.click("Escuchar");
    app.click("Reproducir");
    assert!(app.sees("Escuchar"));
    assert!(app.names("Detener").len() == 1);
}

#[test]
fn a_hand_written_reading_reaches_nothing_outside_its_pack() {
    let folder = tempdir().unwrap();
    write_file(folder.path(), "secret.png", picture_file(image::ImageFormat::Png, [9; 3]));
    write_file(folder.path(), "pack/a b.png", picture_file(image::ImageFormat::Png, [1; 3]));
    let json = r#"{"titulo": "T", "contenido": "Uno ![Sol](a%20b.png)\n\n![](../secret.png) [aquí](file:///x)", "multimedia": ["a b.png"]}"#;
    let bundle = open::open(&write_file(folder.path(), "pack/pack.json", json)).unwrap();
    let problems: Vec<_> = bundle.check(BlankItems::Report).iter().map(ToString::to_string).collect();
    assert_eq!(bundle.used_files().len(), 1);
    assert!(problems.len() == 2, "{problems:?}");
    assert!(problems[0].contains("Solo se abren"), "{problems:?}");
    assert!(problems[1].contains("fuera del paquete"), "{problems:?}");
}

#[test]
fn a_dropped_video_travels_in_the_pack_and_plays_with_its_subtitles() {
    let folder = tempdir().unwrap();
    let mut app = empty_editor(folder.path());
    let video = make_clip(folder.path(), "el_rio.mp4", "160x96", "");
    app.drop_files(&[&write_file(folder.path(), "cut.mp4", &fs::read(&video).unwrap()[..9000])]);
    app.until("the cause", |app| app.names("*").iter().any(|name| name.contains("le falta el final")));
    app.key(Key::Escape);
    app.drop_files(&[
        &write_file(folder.path(), "a.srt", b"1\r\n00:00:00,000 --> 00:00:01,000\r\nEl r\xedo\r\n"),
        &video,
    ]);
    app.wait("Cambiar archivo: Subtítulos*");
    app.click("Exportar");
    app.click("Archivo .ludo");
    app.pick(&folder.path().join("rio.ludo"));
    app.wait("Se guardó «rio.ludo».");
    drop(app);
    let data = folder.path().join("student");
    let mut app = Driver::player(&data, &[&folder.path().join("rio.ludo")]);
    app.click("El rio");
    app.new_student("Estudiante 1");
    app.wait("El río");
    app.assert_fits_small_windows();
    app.tab_to("Volumen");
    app.key(Key::Tab);
    app.key(Key::Enter);
    assert!(app.sees("Mostrar subtítulos"));
    assert!(!app.sees("El río"));
    app.key(Key::Enter);
    assert!(app.sees("Ocultar subtítulos"));
    assert!(app.sees("El río"));
    app.click("Pantalla completa");
    app.key(Key::Escape);
    assert!(app.sees("Pantalla completa"));
    assert!(!app.sees("Salir"));
    app.activate("Reproducir");
    app.until("the end", |app| app.sees("0:02 / 0:02") && app.sees("Reproducir"));
    assert!(app.cues.try_iter().any(|cue| matches!(cue, SpeakerCommand::Soundtrack(_, start, _) if start.is_zero())));
    app.click("Terminar");
    drop(app);
    assert_eq!(query_texts(&data, "SELECT prompt FROM answers"), ["El rio"]);
}

#[test]
fn a_video_on_the_web_is_marked_and_asks_before_opening() {
    let folder = tempdir().unwrap();
    let mut app = empty_editor(folder.path());
    app.click("Añadir actividad");
    app.click("Video");
    app.fill("Dirección de internet", "sitio.example@example.org/v");
    app.wait("Necesita internet*");
    assert_eq!(first_activity(&mut app)["videoUrl"], "https://sitio.example@example.org/v");
    app.click("Abrir en el navegador");
    app.wait("¿Abrir example.org?");
}

#[test]
fn a_drawing_is_there_next_time_and_is_saved_as_a_picture() {
    let data = tempdir().unwrap();
    let saved = |app: &mut Driver, name: &str| {
        app.click("Guardar imagen");
        app.pick(&data.path().join(name));
        app.wait(&format!("Se guardó «{name}»."));
        image::open(data.path().join(name)).unwrap().into_rgb8()
    };
    let mut app = play_built_in(data.path(), "Trazos y colores", "Colorea la tortuga");
    app.wait("Dibujo");
    app.click("Color 7");
    let canvas = app.place("Dibujo");
    app.stroke(&[canvas.lerp_inside(vec2(0.03, 0.03))]);
    app.click("Color 1");
    app.stroke(&[canvas.lerp_inside(vec2(0.03, 0.03))]);
    app.click("Deshacer*");
    drop(app);
    let mut app = play_built_in(data.path(), "Trazos y colores", "Colorea la tortuga");
    app.wait("Dibujo");
    let picture = saved(&mut app, "a.png");
    assert_eq!(picture.get_pixel(5, picture.height() / 2).0, [0x25, 0x63, 0xEB]);
    assert!(picture.pixels().step_by(7).filter(|pixel| pixel.0 == [255; 3]).count() > 10_000);
}

#[test]
fn a_sound_plays_from_where_it_is_sought_and_is_saved_when_allowed() {
    let data = tempdir().unwrap();
    let mut app = play_built_in(data.path(), "Trazos y colores", "La tortuga y el mar");
    app.wait("Posición");
    app.click("Posición");
    app.click("Escuchar");
    assert!(app.cues.try_iter().any(|cue| matches!(cue, SpeakerCommand::Clip(_, start) if start.as_secs() > 8)));
    app.click("Guardar audio");
    app.pick(&data.path().join("cuento"));
    app.wait("Se guardó «cuento.opus».");
}

#[test]
fn a_button_that_changes_its_name_keeps_the_focus() {
    let data = tempdir().unwrap();
    let mut app = play_built_in(data.path(), "Trazos y colores", "La tortuga y el mar");
    for name in ["Escuchar", "Silenciar"] {
        app.wait(name);
        app.tab_to(name);
        for key in [Key::Enter, Key::Space] {
            app.key(key);
            assert!(!app.sees(name), "{name}");
            app.key(key);
            assert!(app.sees(name), "{name}");
        }
    }
}

#[test]
fn cards_and_questions_are_read_aloud_when_asked() {
    let data = tempdir().unwrap();
    let said = |app: &Driver| {
        app.cues
            .try_iter()
            .filter_map(|cue| if let SpeakerCommand::Say(words, _) = cue { Some(words) } else { None })
            .last()
    };
    let pack = r#"{"titulo": "T", "actividades": [{"tipo": "memoria", "titulo": "M", "pares": [{"carta1": "sol", "carta2": "sol"}, {"carta1": "mar", "carta2": "mar"}]}]}"#;
    let mut app = Driver::player(data.path(), &[&write_file(data.path(), "pack.json", pack)]);
    app.click("M");
    app.new_student("Estudiante 1");
    app.click("Carta 1");
    assert_eq!(said(&app), None);
    app.click("Leer en voz alta");
    app.click("Carta 2");
    assert_eq!(said(&app).map(|words| format!("Carta 2: {words}")), app.names("Carta 2: *").pop());
    drop(app);
    let mut app = play_built_in(data.path(), "El viaje del agua", "¿Qué recuerdas?");
    app.click("Leer en voz alta");
    assert!(
        said(&app).is_some_and(|words| app.names("*").iter().any(|name| name.len() > 20 && words.starts_with(name)))
    );
}

#[test]
fn a_traced_line_is_judged_by_its_direction() {
    let data = tempdir().unwrap();
    let pack = write_file(data.path(), "pack.json", r#"{"titulo": "Raya", "trazadoGuia": "M0 0V100"}"#);
    let mut app = Driver::player(data.path(), &[&pack]);
    app.click("Raya");
    app.new_student("Estudiante 1");
    app.wait("Hoja para trazar");
    let paper = app.place("Hoja para trazar");
    let mut line = [0.15, 0.5, 0.85].map(|down| paper.lerp_inside(vec2(0.5, down)));
    line.reverse();
    app.stroke(&line);
    app.wait("Es al revés*");
    line.reverse();
    app.stroke(&line);
    app.pass(3.0);
    drop(app);
    assert_eq!(query_texts(data.path(), "SELECT verdict FROM answers"), ["right"]);
}

#[test]
fn an_arcade_answer_shows_its_points_in_a_window_with_no_room_for_them() {
    let data = tempdir().unwrap();
    let question = r#"{"pregunta": "¿Sí?", "opciones": [{"texto": "sí", "correcta": true}, "no"]}"#;
    let json = format!(r#"{{"tipo": "arcade", "titulo": "Globos", "preguntas": [{question}]}}"#);
    let mut app = Driver::editor(&data.path().join("data"), Some(&write_file(data.path(), "a.json", json)));
    app.click_each(&["Probar", "Modo tranquilo", "Globos. *", "sí"]);
    app.harness.set_size(vec2(200.0, 160.0));
    app.pass(0.3);
    app.harness.set_size(super::driver::LAPTOP);
    app.wait("3 estrellas");
}
