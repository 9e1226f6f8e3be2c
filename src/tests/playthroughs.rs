//! Plays a small activity of every kind to its end, once right and once wrong, and reads what was stored.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::{Key, vec2};
use image::ImageFormat;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::driver::{Answering, Driver};
use super::fixtures::{pack_json, query_texts, write_file};
use super::{gamutonor, legend};
use crate::activities::{Activity, KINDS, KindInfo};
use crate::base::Id;
use crate::media::tests::{mp3, picture_file};
use crate::media::video::tests::make_clip;
use crate::model::{AttemptKey, walk};
use crate::pack::{bundled, open};

/// How one kind is tried.
struct Script {
    /// The activity's JSON, without its `tipo` and its title.
    content: Value,
    /// Plays from the first screen to the last. It is also given the round that practises what was missed.
    play: fn(&mut Driver, Answering),
    marking: Marking,
    items: ItemIds,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marking {
    RightOrWrong,
    /// There is nothing to get wrong, so every attempt is only seen.
    Seen,
}

/// What the ids of a kind's attempts name.
enum ItemIds {
    /// Items of the activity.
    Authored,
    /// The whole activity, under this one id.
    Whole(&'static str),
    /// Items that the game makes up, and makes again from their ids to practise them.
    Generated,
}

impl Script {
    fn marked(content: Value, play: fn(&mut Driver, Answering)) -> Self {
        Self { content, play, marking: Marking::RightOrWrong, items: ItemIds::Authored }
    }

    fn seen(content: Value, play: fn(&mut Driver, Answering)) -> Self {
        Self { content, play, marking: Marking::Seen, items: ItemIds::Authored }
    }

    /// An activity that is one item, done by pressing "Terminar".
    fn whole(content: Value, id: &'static str) -> Self {
        Self { items: ItemIds::Whole(id), ..Self::seen(content, finish) }
    }
}

fn script(kind: &KindInfo) -> Script {
    let question = json!({"pregunta": "¿Sí?", "opciones": [{"texto": "bien", "correcta": true}, "mal"]});
    match kind.key {
        "trivia_simple" => Script::marked(json!({"preguntas": [question]}), play_question),
        "arcade" => Script::marked(json!({"configuracion": {"juego": "topos"}, "preguntas": [question]}), play_arcade),
        "trivia_ruleta" => Script::marked(json!({"preguntas": [question]}), play_wheel),
        "memoria" => {
            Script::marked(json!({"tiempoLimite": 60, "pares": [{"carta1": "a"}, {"carta1": "b"}]}), play_memory)
        }
        "drag_and_drop" => {
            let pairs = json!([{"izquierda": "a", "derecha": "A"}, {"izquierda": "b", "derecha": "B"}]);
            Script::marked(json!({"pares": pairs}), play_drag)
        }
        "clasificar" => {
            let groups = json!([{"nombre": "A", "elementos": ["a"]}, {"nombre": "B", "elementos": ["b"]}]);
            Script::marked(json!({"grupos": groups}), play_sorting)
        }
        "ordenar" => Script::marked(json!({"secuencias": [{"elementos": ["a", "b"]}]}), play_ordering),
        "completar" => Script::marked(json!({"intentosPermitidos": 1, "textos": ["[a] y [b]"]}), play_gaps),
        "etiquetar" => {
            let zones = json!([{"etiqueta": "a", "x": 0.2, "y": 0.5}, {"etiqueta": "b", "x": 0.8, "y": 0.5}]);
            Script::marked(json!({"intentosPermitidos": 1, "imagen": "a.png", "zonas": zones}), play_labels)
        }
        "rompecabezas" => Script::marked(json!({"cantidadPiezas": 4, "imagenes": ["a.png"]}), play_jigsaw),
        "sopa_de_letras" => {
            Script::marked(json!({"direcciones": ["horizontal"], "palabras": ["abcdefg"]}), play_word_search)
        }
        "crucigrama" => Script::marked(json!({"palabras": [{"palabra": "ñu", "pista": "Antílope"}]}), play_crossword),
        "rosco" => Script::marked(json!({"palabras": [{"palabra": "ñu", "pista": "Antílope"}]}), play_rosco),
        "adivina" => Script::marked(json!({"intentosPermitidos": 1, "palabras": ["ñu"]}), play_guessing),
        "trazar" => {
            let line = json!({"elemento": "Raya", "trazadoGuia": "M0 0V100"});
            Script::marked(json!({"intentosPermitidos": 1, "elementos": [line]}), play_trace)
        }
        "academia" => {
            let realm = json!({"nombre": "Reino", "preguntas": [question]});
            Script::marked(json!({"preguntasTorre": 1, "reinos": [realm]}), play_academy)
        }
        "gamutonor" => {
            let boards = json!({"tableros": 1, "tiempoLimite": 30});
            Script { items: ItemIds::Generated, ..Script::marked(boards, play_board) }
        }
        "calculo" => {
            let one_fact = json!({"tema": "tablas", "tablas": [1], "cantidadPreguntas": 1});
            Script { items: ItemIds::Generated, ..Script::marked(one_fact, play_drill) }
        }
        "slider" => Script::seen(json!({"slides": [{"titulo": "Uno"}, {"titulo": "Dos"}]}), play_slides),
        "leyenda" => Script::seen(built_in_career(), play_career),
        "colorear" => Script::whole(json!({"imagenOutline": "a.png"}), "dibujo"),
        "informativo" => Script::whole(json!({"contenido": "Hola"}), "lectura"),
        "video" => Script::whole(json!({"videoUrl": "a.mp4"}), "video"),
        "audio" => Script::whole(json!({"audioFile": "a.mp3"}), "audio"),
        other => panic!("{other} needs a script here"),
    }
}

/// A career takes too many teams and events to write here.
fn built_in_career() -> Value {
    let bundle = bundled::all().into_iter().find(|bundle| bundle.pack.title == legend::TITLE).unwrap();
    pack_json(&bundle.pack)["actividades"][0].take()
}

fn play_question(app: &mut Driver, answering: Answering) {
    match answering {
        Answering::Right => app.click("bien"),
        Answering::Wrong => app.click_each(&["mal", "Siguiente"]),
    }
}

fn play_arcade(app: &mut Driver, answering: Answering) {
    app.until("the menu or a question", |app| app.sees("Modo tranquilo") || app.sees("¿Sí?"));
    if app.sees("Modo tranquilo") {
        app.click_each(&["Modo tranquilo", "Topos*"]);
    }
    play_question(app, answering);
}

/// The exercise is in the table of 1, so its answer is its second number.
fn play_drill(app: &mut Driver, answering: Answering) {
    app.wait("1 × *");
    let times = app.names("1 × *")[0].split(' ').nth(2).unwrap().to_owned();
    match answering {
        Answering::Right => app.click_each(&[&format!("Tecla {times}"), "Responder"]),
        Answering::Wrong => app.click_each(&["Tecla 9", "Responder", "Siguiente"]),
    }
}

fn play_wheel(app: &mut Driver, answering: Answering) {
    app.click("¡Girar!");
    play_question(app, answering);
}

fn play_memory(app: &mut Driver, answering: Answering) {
    app.wait("Carta 1");
    match answering {
        Answering::Right => app.solve_memory_of_twins(),
        Answering::Wrong => {
            app.pass(61.0);
            app.click("Siguiente");
        }
    }
}

fn play_drag(app: &mut Driver, answering: Answering) {
    if answering == Answering::Wrong {
        app.click_each(&["Pieza: a", "Lugar: B"]);
    }
    app.click_each(&["Pieza: a", "Lugar: A", "Pieza: b", "Lugar: B"]);
}

fn play_sorting(app: &mut Driver, answering: Answering) {
    if answering == Answering::Wrong {
        app.click_each(&["Pieza: a", "Grupo: B"]);
        app.wait("«a» no va en «B».");
    }
    app.drag("Pieza: a", "Grupo: A");
    app.click_each(&["Pieza: b", "Grupo: B"]);
}

/// Two pieces are always dealt the wrong way round.
fn play_ordering(app: &mut Driver, answering: Answering) {
    if answering == Answering::Wrong {
        app.click("Comprobar");
    }
    app.pass(1.0);
    assert_eq!(app.names("Pieza: *"), ["Pieza: b, en el lugar 1", "Pieza: a, en el lugar 2"]);
    app.click_each(&["Pieza: a, en el lugar 2", "Pieza: b, en el lugar 1", "Comprobar"]);
}

/// Fills two blanks with "a" and "b", one by dragging and one by tapping.
fn fill_two_blanks(app: &mut Driver, answering: Answering, blanks: [&str; 2]) {
    let [first, second] =
        if answering == Answering::Right { ["Pieza: a", "Pieza: b"] } else { ["Pieza: b", "Pieza: a"] };
    app.wait(blanks[0]);
    app.drag(first, blanks[0]);
    app.click_each(&[second, blanks[1], "Comprobar"]);
    if answering == Answering::Wrong {
        app.click("Siguiente");
    }
}

fn play_gaps(app: &mut Driver, answering: Answering) {
    fill_two_blanks(app, answering, ["Hueco 1", "Hueco 2"]);
}

fn play_labels(app: &mut Driver, answering: Answering) {
    fill_two_blanks(app, answering, ["Zona 1, a la izquierda", "Zona 2, a la derecha"]);
}

fn play_jigsaw(app: &mut Driver, answering: Answering) {
    match answering {
        Answering::Right => {
            for piece in 0..4 {
                app.drag(
                    &format!("Pieza número {}", piece + 1),
                    &format!("Fila {}, columna {}", piece / 2 + 1, piece % 2 + 1),
                );
            }
        }
        Answering::Wrong => app.click_each(&["Me rindo", "¿Seguro?"]),
    }
    app.click("Siguiente");
}

/// The word is as long as the square is wide, so it is one of its rows.
fn play_word_search(app: &mut Driver, answering: Answering) {
    app.wait("Sopa de letras: *");
    if answering == Answering::Wrong {
        return app.click_each(&["Pista", "Mostrarla"]);
    }
    let square = app.place("Sopa de letras: *");
    for row in 0..7 {
        if app.sees("Por buscar: abcdefg") {
            app.stroke(&[0.05, 0.5, 0.95].map(|across| square.lerp_inside(vec2(across, (row as f32 + 0.5) / 7.0))));
        }
    }
}

fn play_crossword(app: &mut Driver, answering: Answering) {
    app.wait("Una letra");
    if answering == Answering::Wrong {
        app.write("nu");
        app.wait("No es esa. Antílope");
        app.pass(1.0);
    }
    app.write("ñ");
    app.write("ú");
}

fn play_rosco(app: &mut Driver, answering: Answering) {
    app.wait("Empieza por Ñ");
    match answering {
        Answering::Right => app.click_each(&["Paso", "Teclado en pantalla", "Tecla ñ", "Tecla u", "Responder"]),
        Answering::Wrong => {
            app.write("oso\n");
            app.click("Siguiente");
        }
    }
}

fn play_guessing(app: &mut Driver, answering: Answering) {
    match answering {
        Answering::Right => app.click_each(&["Tecla Ñ", "Tecla U"]),
        Answering::Wrong => app.click_each(&["Tecla N", "Siguiente"]),
    }
}

fn play_trace(app: &mut Driver, answering: Answering) {
    app.wait("Hoja para trazar");
    let paper = app.place("Hoja para trazar");
    let mut line = [0.15, 0.5, 0.85].map(|down| paper.lerp_inside(vec2(0.5, down)));
    if answering == Answering::Wrong {
        line.reverse();
    }
    app.stroke(&line);
    if answering == Answering::Wrong {
        app.click("Siguiente");
    }
}

fn play_academy(app: &mut Driver, answering: Answering) {
    app.until("the welcome or a question", |app| app.sees("¡Comenzar aventura!") || app.sees("¿Sí?"));
    // Practice is the question alone, with no adventure around it.
    if app.sees("¿Sí?") {
        return play_question(app, answering);
    }
    app.click_each(&["¡Comenzar aventura!", "¡En marcha!", "Reino: abierto", "¡Acepto el reto!"]);
    play_question(app, answering);
    app.click_each(&["Seguir el camino", "Torre del Tiempo: abierto", "Subir a la torre", "bien"]);
}

fn play_board(app: &mut Driver, answering: Answering) {
    app.wait("Objetivo *");
    if app.sees("Saltar la lección") {
        app.click("Saltar la lección");
    }
    match answering {
        Answering::Right => gamutonor::solve(app),
        Answering::Wrong => app.pass(31.0),
    }
    app.click("Terminar");
}

fn play_slides(app: &mut Driver, _: Answering) {
    app.click_each(&["Siguiente", "Terminar"]);
}

fn finish(app: &mut Driver, _: Answering) {
    app.click("Terminar");
}

fn play_career(app: &mut Driver, _: Answering) {
    app.click_each(&["Convertite en leyenda", "Siguiente"]);
    legend::play_to_the_end(app);
    app.key(Key::Escape);
}

/// One student at one activity, in a folder of their own.
struct Sitting {
    app: Driver,
    folder: TempDir,
    pack: PathBuf,
}

impl Sitting {
    fn begin(kind: &KindInfo, script: &Script) -> Self {
        let folder = tempdir().unwrap();
        write_media(folder.path(), &script.content);
        let mut activity = script.content.clone();
        activity["tipo"] = kind.key.into();
        activity["titulo"] = "Prueba".into();
        let pack =
            write_file(folder.path(), "pack.json", json!({"titulo": "T", "actividades": [activity]}).to_string());
        let mut app = Driver::player(&folder.path().join("data"), &[&pack]);
        app.click("Prueba");
        app.new_student("Estudiante 1");
        Self { app, folder, pack }
    }

    /// Closes the app, and reads the first attempts that it stored.
    fn end(self) -> Stored {
        drop(self.app);
        let data = self.folder.path().join("data");
        let items = |condition: &str| {
            let query =
                format!("SELECT item FROM answers JOIN rounds ON rounds.id = round WHERE attempt = 1 AND {condition}");
            let stored = query_texts(&data, &query);
            stored.iter().map(|id| AttemptKey::from_stored(&id.as_str().into()).item).collect()
        };
        Stored {
            activity: (*open::open(&self.pack).unwrap().pack.activities[0]).clone(),
            right: items("NOT practice AND verdict = 'right'"),
            wrong: items("NOT practice AND verdict = 'wrong'"),
            seen: items("NOT practice AND verdict = 'seen'"),
            practised: items("practice"),
            stars: query_texts(&data, "SELECT '' || stars FROM rounds WHERE NOT practice AND finished_at IS NOT NULL"),
        }
    }
}

fn write_media(folder: &Path, content: &Value) {
    write_file(folder, "a.png", picture_file(ImageFormat::Png, [0; 3]));
    write_file(folder, "a.mp3", mp3());
    if content["videoUrl"].is_string() {
        make_clip(folder, "a.mp4", "64x48", "");
    }
}

/// What a sitting left in the database, as the items of its first attempts.
#[derive(Debug)]
struct Stored {
    activity: Activity,
    right: BTreeSet<Id>,
    wrong: BTreeSet<Id>,
    seen: BTreeSet<Id>,
    practised: BTreeSet<Id>,
    /// Those of each finished round that was not practice.
    stars: Vec<String>,
}

impl Stored {
    fn assert_each_attempt_leads_to_an_item(&self, items: &ItemIds) {
        let content = self.activity.content.kind();
        let authored = walk::item_ids(content);
        for id in self.right.iter().chain(&self.wrong).chain(&self.seen) {
            let is_reviewed =
                content.review_activity(std::slice::from_ref(id)).is_some_and(|(_, found)| found.contains(id));
            let leads_back = match items {
                ItemIds::Authored => authored.contains(id) || is_reviewed,
                ItemIds::Whole(whole) => id.as_str() == *whole,
                // Only playing can make such an item again, so the practice round is what shows it.
                ItemIds::Generated => self.wrong.is_empty() || self.practised.contains(id),
            };
            assert!(leads_back, "{}: {id} is no item", self.activity.kind);
        }
    }
}

fn play_right(kind: &KindInfo, script: &Script) {
    let mut sitting = Sitting::begin(kind, script);
    (script.play)(&mut sitting.app, Answering::Right);
    sitting.app.until("the end", |app| app.sees("Listo") || app.sees("Convertite en leyenda"));
    assert!(!sitting.app.sees("Practicar lo que fallé"), "{}", kind.key);
    let stored = sitting.end();
    assert!(stored.wrong.is_empty(), "{stored:?}");
    assert_eq!(stored.stars.len(), 1, "{stored:?}");
    match script.marking {
        Marking::RightOrWrong => {
            assert!(!stored.right.is_empty(), "{stored:?}");
            assert!(stored.seen.is_empty(), "{stored:?}");
            assert_eq!(stored.stars, ["3"], "{stored:?}");
        }
        Marking::Seen => {
            assert!(stored.right.is_empty(), "{stored:?}");
            assert!(!stored.seen.is_empty(), "{stored:?}");
        }
    }
    stored.assert_each_attempt_leads_to_an_item(&script.items);
}

fn play_wrong_and_practise(kind: &KindInfo, script: &Script) {
    let mut sitting = Sitting::begin(kind, script);
    (script.play)(&mut sitting.app, Answering::Wrong);
    sitting.app.click("Practicar lo que fallé");
    (script.play)(&mut sitting.app, Answering::Right);
    sitting.app.wait("Listo");
    let stored = sitting.end();
    assert!(!stored.wrong.is_empty(), "{stored:?}");
    assert_eq!(stored.stars.len(), 1, "{stored:?}");
    assert_ne!(stored.stars, ["3"], "{stored:?}");
    assert!(stored.wrong.is_subset(&stored.practised), "{stored:?}");
    stored.assert_each_attempt_leads_to_an_item(&script.items);
}

#[test]
fn every_kind_is_played_right_and_wrong_and_each_attempt_leads_back_to_an_item() {
    for kind in KINDS {
        println!("Playing {}", kind.key);
        let script = script(kind);
        play_right(kind, &script);
        if script.marking == Marking::RightOrWrong {
            play_wrong_and_practise(kind, &script);
        }
    }
}
