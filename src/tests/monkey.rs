//! Presses things at random, in windows of any size. Nothing may panic or spoil the draft.

use egui::{Key, Modifiers, vec2};
use tempfile::tempdir;

use super::driver::Driver;
use crate::base::{Lang, Rng};

const SIZES: [(f32, f32); 5] = [(1366.0, 768.0), (375.0, 667.0), (1024.0, 600.0), (700.0, 480.0), (200.0, 160.0)];
const KEYS: [Key; 8] =
    [Key::Enter, Key::Tab, Key::Space, Key::Num1, Key::Num2, Key::ArrowDown, Key::Backspace, Key::F5];

/// Buttons that would leave, or reach files outside the test's folder.
const AVOIDED: &[&str] = &[
    "Grabar",
    "Guardar",
    "Traer de",
    "Abrir en el navegador",
    "Mis paquetes",
    "Crear",
    "Editar una copia",
    "Añadir paquete",
    "De mis archivos",
    "Sonido",
    "Archivo .",
    "Memoria desde",
    "Diapositivas desde",
    "Poner un PIN",
    "English",
    "Pantalla completa",
];

fn wander(app: &mut Driver, seed: u64, steps: usize, also_avoided: &[&str]) {
    let mut rng = Rng::new(seed);
    for _ in 0..steps {
        // The keyboard can still reach those.
        if app.sees("Paquete nuevo") || Lang::current() != Lang::Es {
            return;
        }
        let mut buttons = app.buttons();
        buttons.retain(|(name, _)| !AVOIDED.iter().chain(also_avoided).any(|avoided| name.starts_with(avoided)));
        match rng.below(20) {
            _ if app.sees("Nombre del archivo") => app.harness.key_press(Key::Escape),
            0 => _ = app.harness.set_size(SIZES[rng.below(SIZES.len())].into()),
            1 => app
                .harness
                .key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Y, Key::Enter, Key::Num2][rng.below(4)]),
            2..=4 => app.harness.key_press(KEYS[rng.below(KEYS.len())]),
            5 => app
                .harness
                .event(egui::Event::Text(["7", "ñ 🦊", "-", "una frase bastante larga"][rng.below(4)].into())),
            _ if buttons.is_empty() => app.harness.key_press(Key::Escape),
            _ => app.activate(&buttons[rng.below(buttons.len())].0),
        }
        app.pass(0.3);
    }
}

#[test]
fn wandering_in_the_editor_leaves_a_draft_that_opens() {
    for seed in 0..2 {
        let data = tempdir().unwrap();
        let mut app = Driver::editor(data.path(), None);
        app.click("Partir de «Los animales»");
        app.fill("Título", "Cambiado");
        wander(&mut app, seed, 250, &[]);
        drop(app);
        let mut app = Driver::editor(data.path(), None);
        app.click("Abrir «*");
        assert!(!app.draft().activities.is_empty());
    }
}

#[test]
fn wandering_in_the_player_leaves_a_sound_database() {
    for seed in 0..2 {
        let data = tempdir().unwrap();
        let mut app = Driver::launch(data.path(), false, &[], vec2(1024.0, 600.0));
        app.new_student("Estudiante 1");
        wander(&mut app, seed, 400, &[]);
        drop(app);
        assert!(!Driver::player(data.path(), &[]).sees("Hay un problema*"));
    }
}

#[test]
fn wandering_in_each_game_and_in_its_editor_breaks_nothing() {
    for (seed, title) in (10..).zip([
        "La Academia de los Cuatro Reinos",
        "La Isla de las Palabras",
        "Gamutonor",
        "Una vida en la ciencia",
    ]) {
        let data = tempdir().unwrap();
        let mut app = Driver::player(data.path(), &[]);
        app.new_student("Estudiante 1");
        app.fill("Buscar un paquete", title);
        app.click(&format!("{title}: *"));
        app.click(title);
        wander(&mut app, seed, 300, &["Volver", "Listo"]);
        drop(app);
        let mut app = Driver::editor(data.path(), None);
        app.click(&format!("Partir de «{title}»"));
        app.fill("Título", "Cambiado");
        wander(&mut app, seed, 150, &["Eliminar: Actividad", "Datos del paquete"]);
        drop(app);
        let mut app = Driver::editor(data.path(), None);
        app.click("Abrir «*");
        assert!(!app.draft().activities.is_empty());
    }
}
