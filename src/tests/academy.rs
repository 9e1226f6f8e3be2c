//! The Academy through its screens: played, lost, resumed and authored.

use std::path::Path;

use egui::Key;
use tempfile::tempdir;

use super::driver::{Answering, Driver};
use super::fixtures::{EMPTY_PACK, open_database, pack_json, query_texts, write_file};

const TITLE: &str = "La Academia de los Cuatro Reinos";

fn open_academy(data: &Path, student: &str) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in(student);
    app.click(&format!("{TITLE}: *"));
    app.click(&format!("{TITLE}*"));
    app
}

/// The sum that is being asked, if one is on the screen.
fn shown_sum(app: &Driver) -> Option<String> {
    app.names("*").into_iter().find(|name| name.ends_with(" = ?"))
}

/// Does the sum on the screen, or picks another number, and waits to see how it went.
fn answer(app: &mut Driver, answering: Answering) {
    app.until("a sum", |app| shown_sum(app).is_some());
    let text = shown_sum(app).unwrap();
    let words: Vec<&str> = text.split(' ').collect();
    let first: u32 = words[0].parse().unwrap();
    let second: u32 = words[2].parse().unwrap();
    let result = match words[1] {
        "+" => first + second,
        "−" => first - second,
        "×" => first * second,
        _ => first / second,
    };
    let wants_right = answering == Answering::Right;
    let mut options = app.buttons().into_iter().map(|(name, _)| name).filter(|name| name.parse::<u32>().is_ok());
    app.click(&options.find(|name| (*name == result.to_string()) == wants_right).unwrap());
    app.pass(0.9);
}

fn visit_room(app: &mut Driver) {
    app.click("Ir a las preguntas");
    for number in 1..=2 {
        app.wait(&format!("Pregunta {number} de 2"));
        app.pass(0.5);
        app.key(Key::Num1);
        app.click("Siguiente");
    }
}

#[test]
fn a_student_goes_from_the_welcome_to_the_victory() {
    let data = tempdir().unwrap();
    let mut app = open_academy(data.path(), "Estudiante");
    app.fill("¿Cómo se llama tu personaje?", "Aprendiz");
    app.click("🧙");
    app.click_each(&["¡Comenzar aventura!", "¡En marcha!"]);
    app.assert_fits_small_windows();
    app.click("Torre del Tiempo: cerrado");
    app.wait("Tu camino sigue en: Reino de la Energía");
    for realm in ["Energía", "Defensa", "Construcción", "Distribución"] {
        app.click(&format!("Reino de la {realm}: abierto"));
        app.click("¡Acepto el reto!");
        for _ in 0..10 {
            answer(&mut app, Answering::Right);
        }
        visit_room(&mut app);
        app.click("Seguir el camino");
        app.wait(&format!("Reino de la {realm}: superado*"));
    }
    app.wait("5400 puntos");
    app.click("Torre del Tiempo: abierto");
    app.wait("Si haces una pausa, la pregunta cambia.");
    assert!(!app.sees("Tiempo: *"));
    app.assert_fits_small_windows();
    app.click("Subir a la torre");
    app.click("Tiempo Extra*");
    app.wait("TIEMPO CONGELADO");
    app.assert_fits_small_windows();
    answer(&mut app, Answering::Wrong);
    assert!(!app.sees("Cuenta resuelta*"));
    for _ in 1..20 {
        answer(&mut app, Answering::Right);
    }
    app.wait("¡Victoria!");
    assert!(app.sees("+1000"));
    assert!(app.sees("+400"));
    assert!(app.sees("25 + 17 = ?"));
    app.assert_fits_small_windows();
    app.click("Practicar lo que fallé");
    answer(&mut app, Answering::Wrong);
    app.wait("Cuenta resuelta: 25 + 17 = 42");
    drop(app);
    assert_eq!(query_texts(data.path(), "SELECT name FROM profiles WHERE avatar != '🧙'"), ["Estudiante"]);
    assert_eq!(query_texts(data.path(), "SELECT kind FROM rounds WHERE stars >= 2 AND score > 9500"), ["academia"]);
    let mut app = open_academy(data.path(), "Estudiante");
    app.wait("Tu récord*");
    assert_eq!(app.value("¿Cómo se llama tu personaje?"), "Aprendiz");
    app.wait("¡Comenzar aventura!");
}

#[test]
fn a_student_is_shown_the_solution_resumes_loses_and_retries() {
    let data = tempdir().unwrap();
    let mut app = open_academy(data.path(), "Estudiante");
    app.click_each(&["¡Comenzar aventura!", "¡En marcha!"]);
    app.click_each(&["Reino de la Energía: abierto", "¡Acepto el reto!"]);
    answer(&mut app, Answering::Right);
    app.click("Escudo Místico*");
    answer(&mut app, Answering::Wrong);
    assert!(app.sees("Vidas: 3"));
    assert!(app.sees("Racha: 1"));
    assert!(app.sees("27 + 34 = ?"));
    answer(&mut app, Answering::Wrong);
    app.pass(5.0);
    app.wait("Cuenta resuelta: 27 + 34 = 61");
    app.click("Siguiente");
    app.click("Seguir sin entrar");
    app.wait("45 + 28 = ?");
    let before = app.names("*");
    drop(app);
    let mut app = open_academy(data.path(), "Estudiante");
    app.click("Continuar aventura");
    app.wait("Vidas: 2");
    assert_eq!(app.names("*"), before);
    for _ in 0..2 {
        answer(&mut app, Answering::Wrong);
        app.click("Siguiente");
    }
    app.wait("¡Has perdido!");
    app.assert_fits_small_windows();
    app.click("Reintentar");
    app.wait("15 + 23 = ?");
    assert!(
        ["Vidas: 3", "0 puntos", "Maná: 50", "Escudo Místico: 50 de maná, quedan 3"].iter().all(|name| app.sees(name))
    );
    drop(app);
    let mistakes =
        query_texts(data.path(), "SELECT mistake FROM answers WHERE mistake IS NOT NULL AND verdict = 'wrong'");
    assert!(!mistakes.is_empty());
    assert!(mistakes.iter().all(|name| name.starts_with("mistake-")));
}

#[test]
fn a_second_window_does_not_overwrite_the_game_that_went_on_in_the_first() {
    let data = tempdir().unwrap();
    let mut first = open_academy(data.path(), "Estudiante");
    first.wait("¡Comenzar aventura!");
    let mut second = open_academy(data.path(), "Estudiante");
    second.wait("¡Comenzar aventura!");
    first.click_each(&["¡Comenzar aventura!", "¡En marcha!", "Reino de la Energía: abierto", "¡Acepto el reto!"]);
    answer(&mut first, Answering::Right);
    drop(first);
    let saved_by_first = query_texts(data.path(), "SELECT state FROM games");

    second.click("¡Comenzar aventura!");
    second.wait("Esta partida siguió en otra ventana");
    assert_eq!(query_texts(data.path(), "SELECT state FROM games"), saved_by_first);
    second.click_each(&["Entendido", "Volver", "Entendido", "Volver", "Salir"]);
    second.click(&format!("{TITLE}*"));
    second.click("Continuar aventura");
    second.wait("Racha: 1");
}

#[test]
fn a_save_that_cannot_be_read_is_announced_and_kept() {
    let data = tempdir().unwrap();
    open_academy(data.path(), "Estudiante").click("¡Comenzar aventura!");
    open_database(data.path()).execute("UPDATE games SET state = '{\"adv'", []).unwrap();

    let mut app = open_academy(data.path(), "Estudiante");
    app.wait("No se pudo leer tu partida guardada");
    app.click_each(&["Entendido", "¡Comenzar aventura!"]);
    drop(app);
    assert_eq!(query_texts(data.path(), "SELECT state FROM unreadable_games"), ["{\"adv"]);
}

#[test]
fn a_teacher_writes_a_realm_and_its_room_and_is_led_to_what_is_missing() {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", EMPTY_PACK);
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    app.click("Añadir actividad");
    app.click("Aventura");
    app.click("Mis preguntas");
    app.click("Preguntas (0)");
    app.write("¿Planeta rojo?\nMarte\nVenus\n\n¿Con anillos?\nSaturno");
    app.click("Volver");
    app.click("Sala del Conocimiento");
    app.write("Planetas\nSon ocho.");
    app.wait("Son ocho.");
    app.click("Exportar");
    app.click("Actividad 1 › Reino 1 › Pregunta 2*");
    app.fill("Opción 2", "Mercurio");
    app.click("Volver");
    app.click("Añadir reino");
    app.click("Cuentas al azar");
    app.click("Multiplicación");
    app.click("7");
    let saved = pack_json(&app.draft());
    let realms = &saved["actividades"][0]["reinos"];
    assert_eq!(realms[0]["preguntas"][1]["opciones"][1]["texto"], "Mercurio");
    assert_eq!((&realms[0]["sala"]["texto"], &realms[1]["paisaje"]), (&"Son ocho.".into(), &"fortaleza".into()));
    app.click("Probar");
    app.click_each(&["¡Comenzar aventura!", "¡En marcha!"]);
    app.click_each(&["Reino 2: abierto", "¡Acepto el reto!"]);
    app.until("the table of 7", |app| shown_sum(app).is_some_and(|sum| sum.ends_with("× 7 = ?")));
}
