//! Gamutonor through its screens.

use std::path::Path;

use egui::Key;
use tempfile::tempdir;

use super::driver::Driver;
use super::fixtures::{query_texts, write_file};

fn open_menu(data: &Path, student: &str) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in(student);
    app.click("Gamutonor: *");
    app.click("Gamutonor*");
    app
}

fn start_mode(data: &Path, student: &str, mode: &str) -> Driver {
    let mut app = open_menu(data, student);
    app.click(mode);
    app.click("Saltar la lección");
    app
}

/// Picks the target, unless it has picked itself, and then the two tiles.
fn make_target(app: &mut Driver, target: u32, tiles: [&str; 2]) {
    if app.names("Objetivo *").len() > 1 {
        app.click(&format!("Objetivo {target}"));
    }
    for tile in tiles {
        let wanted = format!("Ficha {tile}");
        let mut equal_tiles = app.buttons();
        equal_tiles.retain(|(name, _)| name.split(',').next() == Some(&wanted));
        // Pressing the same tile again would put it back, so a repeated number takes the other one.
        let is_repeated = app.sees(&format!("Cuenta: {tile} _ _*"));
        let (_, place) = equal_tiles[if is_repeated { 1 } else { 0 }];
        app.click_at(place);
    }
}

fn sorted(mut numbers: Vec<u32>) -> Vec<u32> {
    numbers.sort_unstable();
    numbers
}

/// The numbers in the names that are `prefix` and a number.
fn numbers_after(app: &Driver, prefix: &str) -> Vec<u32> {
    let names = app.names(&format!("{prefix}*"));
    names.iter().filter_map(|name| name[prefix.len()..].parse().ok()).collect()
}

/// Solves a board of four sums and products as a person would: each sum has its product among the targets.
pub fn solve(app: &mut Driver) {
    let targets = sorted(numbers_after(app, "Objetivo "));
    let shown_tiles = numbers_after(app, "Ficha ");
    let hidden_tile = app.names("Ficha oculta*").into_iter().next();
    let hidden_place = hidden_tile.map(|name| name.rsplit(' ').next().unwrap().parse::<usize>().unwrap() - 1);
    let explains_board = |pairs: &[[u32; 2]; 2]| {
        let mut strip = sorted(pairs.concat());
        if let Some(place) = hidden_place {
            strip.remove(place);
        }
        let made = pairs.iter().flat_map(|[small, large]| [small + large, small * large]).collect();
        strip == shown_tiles && sorted(made) == targets
    };
    let every_pair = || (1..=9).flat_map(|large| (1..=large).map(move |small| [small, large]));
    let mut candidates = every_pair().flat_map(|first| every_pair().map(move |second| [first, second]));
    let pairs = candidates.find(explains_board).unwrap();
    if let Some(place) = hidden_place {
        app.click("Ficha oculta*");
        app.click(&format!("Cifra {}", sorted(pairs.concat())[place]));
    }
    for [small, large] in pairs {
        for target in [small + large, small * large] {
            make_target(app, target, [&small.to_string(), &large.to_string()]);
        }
    }
}

#[test]
fn the_lesson_is_played_once_and_leads_to_the_mode_that_was_asked_for() {
    let data = tempdir().unwrap();
    let mut app = open_menu(data.path(), "Estudiante");
    app.wait("Hardcore: Supera el nivel 10*");
    app.assert_fits_small_windows();
    app.click("Campaña: *");
    app.click("Objetivo 6");
    app.click("Ficha 2");
    app.wait("Cuenta: 2 _ _ = 6");
    app.click("Ficha 4");
    app.wait("Cada pareja da dos números*");
    make_target(&mut app, 8, ["4", "2"]);
    app.key(Key::Num6);
    app.wait("No es 6.");
    app.click("Ficha oculta*");

    app.click("Cifra 0");
    app.click("Cifra 7");
    app.wait("Ficha 7, descubierta");
    make_target(&mut app, 35, ["5", "7"]);
    app.wait("Cuenta: 5 × 7 = 35");
    make_target(&mut app, 12, ["5", "7"]);
    app.click("¡A jugar!");
    app.assert_fits_small_windows();
    app.click("Jugar el nivel 1");
    app.wait("Nivel 1 · Fácil");
    drop(app);
    let mut app = open_menu(data.path(), "Estudiante");
    app.click("Libre: *");
    app.wait("Pista");
}

#[test]
fn a_campaign_level_is_won_and_the_next_is_resumed_and_lost() {
    let data = tempdir().unwrap();
    let mut app = start_mode(data.path(), "Estudiante", "Campaña: *");
    app.click("Jugar el nivel 1");
    app.click("Ver solución");
    solve(&mut app);
    app.wait("¡Nivel 1 superado!");
    app.click("Siguiente nivel");
    app.pass(20.0);
    let board = app.names("Objetivo *");
    drop(app);
    assert_eq!(query_texts(data.path(), "SELECT CAST(max(stars) AS TEXT) FROM rounds"), ["1"]);
    let mut app = open_menu(data.path(), "Estudiante");
    app.click("Campaña: Sigue en el nivel 2");
    app.click("Nivel 2: estás aquí");
    assert_eq!(app.names("Objetivo *"), board);
    app.pass(41.0);
    assert!(app.sees("Se acabó el tiempo"));
    assert!(app.sees("Derrota · *"));
    app.click("Ver solución");
    assert!(!app.sees("Objetivo *"));
    app.activate("Compartir");
    app.harness.step();
    let copied = |command: &egui::OutputCommand| matches!(command, egui::OutputCommand::CopyText(text) if text.starts_with("Estudiante · Mi récord"));
    assert!(app.harness.output().platform_output.commands.iter().any(copied));
    app.click("Nuevo juego");
    assert!(app.sees("Nivel 1 · Fácil"));
    assert!(app.sees("0 puntos"));
}

#[test]
fn free_play_has_hints_undo_a_hidden_stopwatch_and_a_code_that_works_elsewhere() {
    let here = tempdir().unwrap();
    let there = tempdir().unwrap();
    let mut app = start_mode(here.path(), "Estudiante", "Libre: *");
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
    let tiles = [words[7], words[9]];
    for tile in tiles {
        assert!(app.sees(&format!("Ficha {tile}")), "{hint}");
    }
    make_target(&mut app, words[3].parse().unwrap(), tiles);
    app.wait("Restantes: 15");
    app.click("Deshacer");
    assert_eq!([app.names("Objetivo *"), app.names("Ficha *")], board);
    let code = app.names("Código *")[0][7..].to_lowercase();
    let mut other = start_mode(there.path(), "Otra", "Libre: *");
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
    let mut app = Driver::editor(&folder.path().join("data"), Some(&write_file(folder.path(), "pack.json", pack)));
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

#[test]
fn a_board_under_way_is_never_thrown_away_unasked() {
    let data = tempdir().unwrap();
    let mut app = start_mode(data.path(), "Estudiante", "Libre: *");
    app.click("Pista");
    let hint = app.names("Con estas fichas*").remove(0);
    let words: Vec<&str> = hint.trim_end_matches('.').split(' ').collect();
    make_target(&mut app, words[3].parse().unwrap(), [words[7], words[9]]);
    for button in ["Nuevo juego", "8 números", "Modo puzzle", "Ver solución"] {
        app.click(button);
        app.click("Seguir con este");
        assert!(app.sees("Restantes: 3"), "{button}");
    }
    app.click("8 números");
    app.click("Sí, empezar");
    app.wait("Restantes: 8");
}
