//! Gamutonor through its screens.

use std::path::Path;

use egui::Key;
use tempfile::tempdir;

use super::driver::{Driver, file};

fn open(data: &Path, student: &str) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in(student);
    app.click("Gamutonor: *");
    app.click("Gamutonor*");
    app
}

fn start(data: &Path, student: &str, mode: &str) -> Driver {
    let mut app = open(data, student);
    app.click(mode);
    app.click("Saltar la lección");
    app
}

/// Picks the target, unless it has picked itself, and then the two tiles.
fn play(app: &mut Driver, target: u32, tiles: [&str; 2]) {
    if app.names("Objetivo *").len() > 1 {
        app.click(&format!("Objetivo {target}"));
    }
    for tile in tiles {
        let tiles =
            app.buttons().into_iter().filter(|(name, _)| name.split(',').next() == Some(&format!("Ficha {tile}")));
        let places: Vec<_> = tiles.map(|(_, place)| place).collect();
        app.click_at(places[usize::from(app.sees(&format!("Cuenta: {tile} _ _*")))]);
    }
}

/// Solves a board of sums and products as a person would: each sum has its product among the targets.
fn solve(app: &mut Driver) {
    let targets: Vec<u32> = app.names("Objetivo *").iter().map(|name| name[9..].parse().unwrap()).collect();
    let shown: Vec<u32> = app.names("Ficha *").iter().filter_map(|name| name[6..].parse().ok()).collect();
    let all = || (1..=9).flat_map(|large| (1..=large).map(move |small| [small, large]));
    let sorted = |mut numbers: Vec<u32>| {
        numbers.sort_unstable();
        numbers
    };
    let place =
        app.names("Ficha oculta*").first().map(|name| name.rsplit(' ').next().unwrap().parse::<usize>().unwrap() - 1);
    let fits = |pairs: &[[u32; 2]; 2]| {
        let mut strip = sorted(pairs.concat());
        place.map(|place| strip.remove(place));
        strip == shown && sorted(pairs.iter().flat_map(|[a, b]| [a + b, a * b]).collect()) == sorted(targets.clone())
    };
    let pairs = all().flat_map(|first| all().map(move |second| [first, second])).find(fits).unwrap();
    if let Some(place) = place {
        app.click("Ficha oculta*");
        app.click(&format!("Cifra {}", sorted(pairs.concat())[place]));
    }
    for [a, b] in pairs {
        [a + b, a * b].into_iter().for_each(|target| play(app, target, [&a.to_string(), &b.to_string()]));
    }
}

#[test]
fn the_lesson_is_played_once_and_leads_to_the_mode_that_was_asked_for() {
    let data = tempdir().unwrap();
    let mut app = open(data.path(), "Estudiante");
    app.wait("Hardcore: Supera el nivel 10*");
    app.assert_fits_small_windows();
    app.click("Campaña: *");
    app.click("Objetivo 6");
    app.click("Ficha 2");
    app.wait("Cuenta: 2 _ _ = 6");
    app.click("Ficha 4");
    app.wait("Cada pareja da dos números*");
    play(&mut app, 8, ["4", "2"]);
    app.key(Key::Num6);
    app.key(Key::Enter);
    app.wait("No es 6.");
    app.click("Ficha oculta*");
    app.click("2 cifras");
    app.click("Cifra 0");
    app.click("Cifra 7");
    app.wait("Ficha 7, descubierta");
    play(&mut app, 35, ["5", "7"]);
    app.wait("Cuenta: 5 × 7 = 35");
    play(&mut app, 12, ["5", "7"]);
    app.click("¡A jugar!");
    app.wait("Campaña · Nivel 1");
    drop(app);
    let mut app = open(data.path(), "Estudiante");
    app.click("Libre: *");
    app.wait("Pista");
}

#[test]
fn a_campaign_level_is_won_and_the_next_is_resumed_and_lost() {
    let data = tempdir().unwrap();
    let mut app = start(data.path(), "Estudiante", "Campaña: *");
    app.click("Ver solución");
    solve(&mut app);
    app.wait("¡Nivel 1 superado!");
    app.click("Siguiente nivel");
    app.pass(20.0);
    let board = app.names("Objetivo *");
    drop(app);
    let mut app = open(data.path(), "Estudiante");
    app.click("Campaña: Sigue en el nivel 2");
    assert_eq!(app.names("Objetivo *"), board);
    app.pass(41.0);
    assert!(app.sees("Se acabó el tiempo") && app.sees("Derrota · *"));
    app.click("Ver solución");
    assert!(!app.sees("Objetivo *"));
    app.activate("Compartir");
    app.harness.step();
    let copied = |command: &egui::OutputCommand| matches!(command, egui::OutputCommand::CopyText(text) if text.starts_with("Estudiante · Mi récord"));
    assert!(app.harness.output().platform_output.commands.iter().any(copied));
    app.click("Nuevo juego");
    assert!(app.sees("Campaña · Nivel 1") && app.sees("0 puntos"));
}

#[test]
fn free_play_has_hints_undo_a_hidden_stopwatch_and_a_code_that_works_elsewhere() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let mut app = start(here.path(), "Estudiante", "Libre: *");
    assert!(!app.sees("Tiempo: *"));
    app.click("Reloj");
    app.wait("Tiempo: *");
    solve(&mut app);
    assert!(app.names("Tardaste *")[0].ends_with("¡Nuevo récord!"));
    app.click("16 números");
    app.click("Modo puzzle");
    app.assert_fits_small_windows();
    app.click("Ficha oculta*");
    app.assert_fits_small_windows();
    app.click("Cerrar el teclado");
    let board = [app.names("Objetivo *"), app.names("Ficha *")];
    app.click("Pista");
    let hint = app.names("Con estas fichas*").remove(0);
    let words: Vec<&str> = hint.trim_end_matches('.').split(' ').collect();
    let tiles =
        [words[7], words[9]].map(|tile| if app.sees(&format!("Ficha {tile}")) { tile } else { panic!("{hint}") });
    play(&mut app, words[3].parse().unwrap(), tiles);
    app.wait("Restantes: 15");
    app.click("Deshacer");
    assert_eq!([app.names("Objetivo *"), app.names("Ficha *")], board);
    let code = app.names("Código *")[0][7..].to_lowercase();
    let mut other = start(there.path(), "Otra", "Libre: *");
    other.key(Key::Escape);
    other.fill("Código del tablero", "ABC\n");
    other.wait("Ese código no es de ningún tablero*");
    other.fill("Código del tablero", &format!("{code}\n"));
    assert_eq!([other.names("Objetivo *"), other.names("Ficha *")], board);
}

#[test]
fn a_teacher_is_told_of_impossible_settings_and_their_boards_end_in_a_summary() {
    let folder = tempdir().unwrap();
    let pack = r#"{"titulo": "T", "actividades": [{"tipo": "gamutonor", "tableros": 2, "tiempoLimite": 30}]}"#;
    let mut app = Driver::editor(&folder.path().join("data"), Some(&file(folder.path(), "pack.json", pack)));
    app.click("Suma");
    app.wait("Cada pareja da dos resultados distintos*");
    app.click("Suma");
    app.click("Probar");
    solve(&mut app);
    app.click("Siguiente");
    let board = app.names("Objetivo *");
    app.pass(31.0);
    app.click("Terminar");
    app.wait("4 de 8 a la primera*");
    app.click("Practicar lo que fallé");
    assert_eq!(app.names("Objetivo *"), board);
}
