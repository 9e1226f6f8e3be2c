//! Authoring texts with gaps, word lists, labelled pictures and the questions of a video, and working with pictures.

use egui::{Event, Key, Modifiers, vec2};
use image::ImageFormat;
use serde_json::json;
use tempfile::tempdir;

use super::driver::Driver;
use super::fixtures::write_file;
use super::pieces::{saved_activity, with_new};
use crate::activities::KINDS;
use crate::base::t;
use crate::media::tests::picture_file;
use crate::media::video::tests::make_clip;

#[test]
fn gaps_are_made_by_a_click_a_shortcut_and_a_pattern_and_each_is_one_undo_step() {
    let (mut app, _folder) = with_new("Completar");
    app.write("Hipopótamos beben agua");
    app.chord(Modifiers::COMMAND, Key::G);
    let words = app.place("Elegir los huecos*");
    app.click_at(words.with_max_x(words.left() + 60.0));
    app.click("b/v");
    assert_eq!(saved_activity(&mut app)["textos"][0]["texto"], "[Hipopótamos] [b|~v]e[b|~v]en [agua]");
    app.chord(Modifiers::COMMAND, Key::Z);
    app.click_at(words.with_max_x(words.left() + 60.0));
    assert_eq!(saved_activity(&mut app)["textos"][0]["texto"], "Hipopótamos beben [agua]");
}

fn offered_kinds(app: &mut Driver) -> Vec<&'static str> {
    app.click("Usar como…");
    let buttons = app.buttons();
    let offered = KINDS.iter().filter(|kind| buttons.iter().any(|(name, _)| *name == t!(kind.name_key)));
    offered.map(|kind| kind.key).collect()
}

#[test]
fn a_pasted_vocabulary_list_gives_twelve_other_games_and_bare_words_only_those_that_need_no_clue() {
    let (mut app, _folder) = with_new("Crucigrama");
    app.harness
        .event(Event::Paste("piña\tFruta con corona\r\nlimón\tCítrico amarillo\r\npera\tComo una bombilla\r\n".into()));
    app.wait("Palabra 3: pera  ·  Como una bombilla");
    let offered = offered_kinds(&mut app).join(" ");
    assert_eq!(
        offered,
        "trivia_simple trivia_ruleta memoria drag_and_drop slider academia ordenar sopa_de_letras crucigrama rosco adivina arcade"
    );

    let (mut app, _folder) = with_new("Sopa de letras");
    app.harness.event(Event::Paste("piña, limón, pera.".into()));
    app.wait("Palabra 3: pera");
    assert_eq!(offered_kinds(&mut app), ["ordenar", "sopa_de_letras", "adivina"]);
}

#[test]
fn zones_are_marked_moved_and_kept_in_place_when_the_picture_turns() {
    let (mut app, folder) = with_new("Etiquetar una imagen");
    app.drop_files(&[&write_file(folder.path(), "a.png", picture_file(ImageFormat::Png, [200; 3]))]);
    app.wait("Imagen en la que marcar zonas");
    let canvas = app.place("Imagen en la que marcar zonas").shrink(8.0);
    let picture = egui::Rect::from_center_size(canvas.center(), vec2(canvas.height() * 4.0 / 3.0, canvas.height()));
    let at = |x: f32, y: f32| picture.lerp_inside([x, y]);
    app.stroke(&[at(0.1, 0.1)]);
    app.write("punto");
    app.stroke(&[at(0.5, 0.5), at(0.7, 0.8)]);
    app.write("caja");
    app.stroke(&[at(0.7, 0.8), at(0.9, 0.75)]);
    app.stroke(&[at(0.1, 0.1), at(0.2, 0.25)]);
    let figures = |app: &mut Driver| {
        let zones = saved_activity(app)["zonas"].take();
        let percent = |zone: usize, key: &str| (zones[zone][key].as_f64().unwrap() * 100.0).round();
        assert_eq!([&zones[0]["etiqueta"], &zones[1]["etiqueta"]], ["punto", "caja"]);
        [percent(0, "x"), percent(0, "y"), percent(1, "x"), percent(1, "y"), percent(1, "ancho"), percent(1, "alto")]
    };
    assert_eq!(figures(&mut app), [20.0, 25.0, 50.0, 50.0, 40.0, 25.0]);

    app.click_each(&["Recortar o girar: Imagen", "Girar", "Aplicar"]);
    app.click("Contorno");
    assert_eq!(figures(&mut app), [75.0, 20.0, 25.0, 50.0, 25.0, 40.0]);
}

#[test]
fn a_question_takes_a_second_picture_from_the_pack_and_a_student_enlarges_both() {
    let (mut app, folder) = with_new("Trivia");
    app.write("¿Iguales?\nSí\nNo");
    app.drop_files(&[&write_file(folder.path(), "gato.png", picture_file(ImageFormat::Png, [9; 3]))]);
    app.click_each(&["Otra imagen", "De este paquete", "Gato"]);
    app.wait("Cambiar imagen: Imagen 2");
    let question = saved_activity(&mut app)["preguntas"][0].take();
    assert_eq!(question["masImagenes"], json!([{"imagen": question["imagen"], "imagenDescripcion": "Gato"}]));

    app.click_each(&["Probar", "Ampliar la imagen 2", "Acercar", "Imagen siguiente"]);
    assert!(app.place("Gato").width() > 1000.0);
    app.key(Key::Escape);
    app.click("Sí");
    app.wait("1 de 1*");
}

#[test]
fn a_question_is_added_where_the_preview_is_and_stops_the_video_there() {
    let folder = tempdir().unwrap();
    make_clip(folder.path(), "a.mp4", "64x48", "");
    let pack = write_file(folder.path(), "pack.json", r#"{"tipo": "video", "videoUrl": "a.mp4"}"#);
    let mut app = Driver::editor(&folder.path().join("data"), Some(&pack));
    app.click("Reproducir");
    app.wait_for_first_frame("Preguntar en 0:01");
    app.activate("Preguntar en 0:01");
    app.pass(0.5);
    app.write("¿Qué pasó?\nAlgo\nNada");
    assert_eq!(saved_activity(&mut app)["preguntas"][0]["segundo"], 1.0);

    app.click_each(&["Probar", "Terminar", "Algo"]);
    app.wait("Has visto el 0 %.");
    assert!(app.sees(&t!("stars", count = 0)));

    app.click_each(&["Otra vez", "Reproducir", "Volver a verlo"]);
    app.click("Algo");
    app.wait("0:02 / 0:02");
    app.click("Terminar");
    app.wait(&t!("stars", count = 3));
}
