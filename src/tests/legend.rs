//! Careers through their screens.

use std::path::Path;

use egui::{Key, vec2};
use tempfile::tempdir;

use super::driver::{Driver, LAPTOP, PHONE};
use super::fixtures::query_texts;
use crate::base::text;

pub const TITLE: &str = "1v9: Convertite en Leyenda";

fn open_career(data: &Path, title: &str) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in("Estudiante");
    app.open_pack(title);
    app.click(&format!("{title}*"));
    app
}

/// Takes the first option, or goes on.
fn step(app: &mut Driver) {
    let offers_choice = app
        .buttons()
        .iter()
        .any(|(name, _)| name.contains("Si sale bien") || name.contains('$') || name.starts_with("Confiar en lo de"));
    app.pass(0.1);
    app.key(if offers_choice { Key::Num1 } else { Key::Enter });
}

/// Plays until an event asks for a decision.
pub fn play_to_an_event(app: &mut Driver) {
    while !app.buttons().iter().any(|(name, _)| name.contains("Si sale bien")) {
        assert!(!app.sees("Resumen de la carrera"), "the career had no event");
        step(app);
    }
}

/// Returns everything that was on the screen along the way.
pub fn play_to_the_end(app: &mut Driver) -> Vec<String> {
    let mut seen = Vec::new();
    for _ in 0..120 {
        seen.extend(app.names("*"));
        if app.sees("Resumen de la carrera") {
            return seen;
        }
        step(app);
    }
    panic!("the career never ends: {:?}", app.names("*"));
}

#[test]
fn a_career_is_played_to_its_end_saved_as_a_picture_and_kept_in_the_hall() {
    let data = tempdir().unwrap();
    let mut app = open_career(data.path(), TITLE);
    app.click("Convertite en leyenda");
    app.fill("Nick", "Ñu <&> 🦊");
    app.fill("N.º de invocador", "2x3");
    app.click_each(&["Zurda", "Support", "Siguiente"]);
    assert_eq!(app.buttons().iter().filter(|(name, _)| name.contains("LTA")).count(), 3);
    assert!(play_to_the_end(&mut app).iter().any(|name| name.starts_with("Split 9: ")));
    assert!(app.sees("Ñu <&> 🦊 #23"));
    assert!(app.sees("SELECCIÓN REGIONAL"));
    assert!(app.sees("TUS ORGS"));
    let pictures = [LAPTOP, PHONE].map(|size| {
        let path = data.path().join(format!("{}.png", size.x));
        app.harness.set_size(size);
        app.click("Guardar imagen");
        app.pick(&path);
        app.wait(&format!("Se guardó «{}.png».", size.x));
        std::fs::read(path).unwrap()
    });
    assert!(pictures[0] == pictures[1]);
    let image = image::load_from_memory(&pictures[0]).unwrap().into_rgba8();
    assert_eq!(image.dimensions(), (1080, 1920));
    assert!(image.pixels().all(|pixel| pixel[3] == 255));
    let count = |rows: std::ops::Range<u32>, color: [u8; 3]| {
        image.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && pixel.0[..3] == color).count()
    };
    // The rating's badge, the nick beside it, and the teams' names at the foot.
    assert!(count(170..400, [0xd9, 0x73, 0x0a]) > 25_000);
    assert!(count(170..290, [0xf4, 0xf4, 0xf5]) > 3000);
    assert!(count(1700..1820, [0xf4, 0xf4, 0xf5]) > 300);
    drop(app);
    assert_eq!(query_texts(data.path(), "SELECT given FROM answers").len(), 10);
    let mut app = open_career(data.path(), TITLE);
    app.click("1. Ñu <&> 🦊 #23*");
    app.wait("Resumen de la carrera");
}

#[test]
fn closing_resumes_at_the_same_outcome_and_a_narrow_window_folds_the_timeline() {
    let data = tempdir().unwrap();
    let mut app = open_career(data.path(), TITLE);
    app.click("Convertite en leyenda");
    app.click("Siguiente");
    for _ in 0..5 {
        step(&mut app);
    }
    app.until("an outcome", |app| app.sees("¡Salió bien!") || app.sees("Salió mal"));
    let before = app.names("*");
    drop(app);
    let mut app = open_career(data.path(), TITLE);
    app.click("Continuar: Estudiante, Split 2");
    assert_eq!(app.names("*"), before);
    for (width, is_shown) in [(768.0, true), (767.0, false)] {
        app.harness.set_size(vec2(width, 700.0));
        app.pass(0.2);
        assert_eq!(app.sees("Split 1: *"), is_shown);
    }
    app.click("Tus orgs");
    app.wait("Split 1: *");
}

#[test]
fn no_word_of_esports_shows_through_the_scientists_career() {
    let data = tempdir().unwrap();
    let mut app = open_career(data.path(), "Una vida en la ciencia");
    let mut seen = app.names("*");
    app.click("Empezar a investigar");
    seen.extend(app.names("*"));
    app.click("Siguiente");
    app.pass(0.2);
    app.key(Key::Num3);
    seen.extend(play_to_the_end(&mut app));
    let banned_words = "elo split kills kill nick invocador farmeo penta pentakills mvp org orgs games partida partidas liga \
        division equipo fichaje suplente titular campeon rol worlds 1v9 esports jugador";
    for line in seen.iter().map(|line| text::fold(line)) {
        let found = line
            .split(|c: char| !c.is_alphanumeric())
            .find(|word| banned_words.split_whitespace().any(|banned| banned == *word));
        assert_eq!(found, None, "{line}");
    }
}

#[test]
fn a_teacher_renames_a_stat_and_edits_an_option_under_that_name() {
    let data = tempdir().unwrap();
    let mut app = Driver::editor(data.path(), None);
    app.click(&format!("Partir de «{TITLE}»"));
    app.click("Términos");
    app.fill("Primera habilidad", "Puntería");
    app.click("Eventos (26)");
    app.click("Opciones (3)");
    app.fill("Puntería", "3");
    app.until("the preview", |app| {
        app.names("Pulir lo que ya sabés. *").iter().any(|name| name.contains("Puntería\u{a0}+7,8"))
    });
    app.click("Volver");
    app.click("Regiones (6)");
    app.click("Añadir región");
    app.write("Antártida");
    app.wait("Esta región no tiene ningún equipo*");
    app.click("Equipos (68)");
    app.click("Antártida");
    app.click("Exportar");
    app.wait("Archivo .ludo");
}
