//! The table, the clipboard and the other ways of editing much at once.

use egui::{Event, Key, Modifiers, OutputCommand};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::driver::Driver;
use super::fixtures::{pack_json, quiz_pack, write_file};

fn editing(pack: &str) -> (Driver, TempDir) {
    let folder = tempdir().unwrap();
    let app = Driver::editor(&folder.path().join("data"), Some(&write_file(folder.path(), "pack.json", pack)));
    (app, folder)
}

fn activities(activities: Value) -> String {
    json!({"titulo": "T", "actividades": activities}).to_string()
}

fn quiz(title: &str, questions: &[&str]) -> Value {
    let question = |text| json!({"pregunta": text, "opciones": [{"texto": "bien", "correcta": true}, "mal"]});
    json!({"tipo": "trivia_simple", "titulo": title, "preguntas": questions.iter().map(question).collect::<Vec<_>>()})
}

/// The value of `key` in each item of an activity's `list`, as the draft on disk has it.
fn column(app: &mut Driver, activity: usize, list: &str, key: &str) -> Vec<String> {
    let pack = pack_json(&app.draft());
    let items = pack["actividades"][activity][list].as_array().unwrap();
    items.iter().map(|item| item[key].as_str().unwrap_or_default().to_owned()).collect()
}

fn questions(app: &mut Driver, activity: usize) -> String {
    column(app, activity, "preguntas", "pregunta").join(" ")
}

fn click_with(app: &mut Driver, modifiers: Modifiers, pattern: &str) {
    let pos = app.place(pattern).center();
    app.harness.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        let event = Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers };
        app.harness.event_modifiers(event, modifiers);
    }
    app.pass(0.3);
}

/// Sends a cut or a copy, and returns what the system's clipboard is given.
fn copy(app: &mut Driver, event: Event) -> String {
    app.harness.event(event);
    let mut copied = None;
    app.until("the copy", |app| {
        for command in &app.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                copied = Some(text.clone());
            }
        }
        copied.is_some()
    });
    copied.unwrap()
}

fn paste(app: &mut Driver, text: &str) {
    app.pass(0.2);
    app.harness.event(Event::Paste(text.into()));
    app.pass(0.3);
}

#[test]
fn a_table_is_typed_with_a_spreadsheets_keys() {
    let (mut app, _folder) = editing(&quiz_pack("T", 1, "", &["a", "b"]));
    app.click("Tabla");
    app.key(Key::ArrowDown);
    app.write("c\n");
    // A fast typist's keys may all arrive in one frame.
    let tab =
        Event::Key { key: Key::Tab, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    let typed = [Event::Text("d".into()), tab.clone(), Event::Text("sí".into()), tab, Event::Text("no".into())];
    app.harness.input_mut().events.extend(typed);
    app.pass(1.0);
    app.chord(Modifiers::COMMAND, Key::Num2);
    app.key(Key::ArrowUp);
    app.write("perdido");
    app.key(Key::Escape);
    assert_eq!(questions(&mut app, 0), "a c d");
    let pack = pack_json(&app.draft());
    assert_eq!(pack["actividades"][0]["preguntas"][1]["opciones"][1], json!({"texto": "mal"}));
    let options = pack["actividades"][0]["preguntas"][2]["opciones"].as_array().unwrap();
    assert_eq!(options[..2], [json!({"texto": "sí"}), json!({"texto": "no", "correcta": true})]);
}

#[test]
fn pasted_rows_join_the_list_in_one_undo_step() {
    let words = json!({"tipo": "crucigrama", "palabras": [{"palabra": "sol", "pista": "Astro"}]});
    let (mut app, _folder) = editing(&activities(json!([words, quiz("Dos", &["a"])])));
    app.click("Tabla");
    paste(&mut app, "Palabra\tPista\nluna\tSatélite\n\nmar\t\"Agua\nsalada\"\tDe más\tSobra\n");
    app.wait("Sobra");
    app.click("Entendido");
    assert_eq!(column(&mut app, 0, "palabras", "pista"), ["Astro", "Satélite", "Agua\nsalada"]);
    app.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(column(&mut app, 0, "palabras", "palabra"), ["sol"]);

    app.click("2. Dos");
    paste(&mut app, "Pregunta\tCorrecta\tIncorrecta\nb\tuno\tdos\nc\ttres\tcuatro\n");
    app.click("Añadir a esta lista");
    app.wait("2 seleccionados");
    assert_eq!(questions(&mut app, 1), "a b c");
}

#[test]
fn several_questions_are_cut_pasted_dragged_and_deleted_in_a_step_each() {
    let (mut app, _folder) = editing(&activities(json!([quiz("Uno", &["a", "b", "c", "d"]), quiz("Dos", &["x"])])));
    app.click("Tabla");
    app.click("Pregunta 1");
    click_with(&mut app, Modifiers::COMMAND, "Pregunta 3");
    let text = copy(&mut app, Event::Cut);
    assert_eq!(text, "a\t*bien\tmal\nc\t*bien\tmal\n");
    app.click("2. Dos");
    paste(&mut app, &text);
    app.wait("2 seleccionados");
    assert_eq!([questions(&mut app, 0), questions(&mut app, 1)], ["b d", "x a c"]);

    app.drag("Pregunta 2", "1. Uno");
    app.wait("Pregunta, 4: c");
    assert_eq!([questions(&mut app, 0), questions(&mut app, 1)], ["b d a c", "x"]);
    click_with(&mut app, Modifiers::SHIFT, "Pregunta 2");
    app.chord(Modifiers::COMMAND, Key::D);
    assert_eq!(questions(&mut app, 0), "b d a d a c");
    app.key(Key::Delete);
    for expected in ["b d a c", "b d a d a c", "b d a c", "b d", "b d", "a b c d"] {
        assert_eq!(questions(&mut app, 0), expected);
        app.chord(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn words_get_their_pictures_in_one_step_and_take_them_to_another_pack() {
    let words =
        json!({"tipo": "sopa_de_letras", "titulo": "Sopa", "palabras": ["gato", "manzanas", "justicia social"]});
    let (mut app, _folder) = editing(&activities(json!([words])));
    app.click("Sugerir imágenes");
    app.click("Poner 2 imágenes");
    app.wait("Cambiar*");
    let pictures = column(&mut app, 0, "palabras", "imagen");
    assert_eq!(pictures.iter().map(|name| name.ends_with(".svg")).collect::<Vec<_>>(), [true, true, false]);

    app.click("1. Sopa");
    app.click("Edición");
    app.click("Llevar a…");
    app.click("Paquete nuevo");
    app.wait("Paquete sin título");
    app.wait("1. Sopa");
    assert_eq!(column(&mut app, 0, "palabras", "imagen"), pictures);
    let drafts = crate::store::draft::list(&app.data);
    assert!(drafts.len() == 2 && drafts.iter().all(|draft| draft.folder.join(&pictures[0]).is_file()));
}

#[test]
fn a_text_is_replaced_in_every_activity_in_one_undo_step() {
    let (mut app, _folder) = editing(&activities(json!([quiz("Uno", &["Río", "ríos"]), quiz("Dos", &["un río"])])));
    app.wait("Edición");
    app.chord(Modifiers::COMMAND, Key::H);
    app.fill("Texto que se busca", "río");
    app.fill("Reemplazar por", "lago");
    app.click("Palabras completas");
    app.wait("Aparece 2 veces.");
    app.click("Reemplazar todo");
    assert_eq!([questions(&mut app, 0), questions(&mut app, 1)], ["Lago ríos", "un lago"]);
    app.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!([questions(&mut app, 0), questions(&mut app, 1)], ["Río ríos", "un río"]);
}

#[test]
fn what_a_new_question_lacks_is_not_an_error_until_it_is_left() {
    let (mut app, _folder) = editing(&quiz_pack("T", 1, "", &["a"]));
    app.click("Añadir pregunta");
    app.write("b");
    app.draft();
    std::thread::sleep(std::time::Duration::from_millis(200));
    app.pass(0.5);
    assert!(!app.sees("Debe tener*"));
    app.click("Pregunta 1: a");
    app.click("Pregunta 2: b");
    app.wait("Debe tener de 2 a 6 opciones, y tiene 0.");
}

#[test]
fn no_control_of_a_long_pack_is_thirty_tabs_from_a_stop_of_f6() {
    let texts: Vec<_> = (0..30).map(|number| number.to_string()).collect();
    let long_quiz = quiz("Larga", &texts.iter().map(String::as_str).collect::<Vec<_>>());
    let (mut app, _folder) = editing(&activities(json!(vec![long_quiz; 30])));
    app.wait("Edición");
    for (presses_of_f6, control) in [(1, "Exportar"), (2, "Tabla"), (2, "Pregunta 1"), (3, "Añadir pregunta")] {
        app.key(Key::Escape);
        for _ in 0..presses_of_f6 {
            app.key(Key::F6);
        }
        let reached = (0..29).any(|_| {
            app.key(Key::Tab);
            app.focused().as_deref() == Some(control)
        });
        assert!(reached, "{control}");
    }
    app.key(Key::Escape);
    for key in [Key::F6, Key::F6, Key::ArrowDown, Key::ArrowDown] {
        app.key(key);
    }
    assert_eq!(app.focused().as_deref(), Some("3. Larga"));
}
