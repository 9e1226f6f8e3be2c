//! Presses, drags, types and resizes at random on every screen. Nothing may panic, spoil what is stored, or leave no
//! way out. `LUDOTECA_MONKEY` gives the number of actions for a long run.

use std::path::Path;

use egui::{Event, Key, Modifiers, pos2, vec2};
use tempfile::tempdir;

use super::driver::{Driver, file};
use crate::base::random::FrozenDraws;
use crate::base::{Lang, SeededRng};
use crate::pack::bundled;
use crate::report::simulation;

const SIZES: [(f32, f32); 6] =
    [(1366.0, 768.0), (375.0, 667.0), (1024.0, 600.0), (1920.0, 1080.0), (700.0, 480.0), (200.0, 160.0)];
const KEYS: [Key; 10] = [
    Key::Enter,
    Key::Tab,
    Key::Space,
    Key::Num1,
    Key::Num2,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::Backspace,
    Key::Delete,
    Key::F5,
];
/// Buttons that leave the screen under test, or reach the microphone or the browser.
const AVOIDED: [&str; 12] = [
    "Grabar",
    "Abrir en el navegador",
    "Mis paquetes",
    "Ir a jugar",
    "Editar una copia",
    "Crear un repaso",
    "Poner un PIN",
    "English",
    "Pantalla completa",
    "Listo",
    "Salir",
    "Volver",
];

/// This test's share of the actions, in hundredths.
fn actions(share: usize) -> usize {
    std::env::var("LUDOTECA_MONKEY").map_or(3000, |all| all.parse().unwrap()) * share / 100
}

fn wander(app: &mut Driver, rng: &mut SeededRng, steps: usize) {
    for _ in 0..steps {
        // The keyboard and the pointer can still reach what is avoided.
        Lang::Es.make_current();
        let mut buttons = app.buttons();
        let is_risky =
            ["Nombre del archivo", "PIN de docente", "Abrir en el navegador"].iter().any(|name| app.sees(name));
        buttons.retain(|(name, _)| !AVOIDED.iter().any(|avoided| name.starts_with(avoided)));
        let (choice, size) = (rng.below(20), app.harness.ctx.content_rect().size());
        let mut point = || pos2(rng.unit() * size.x, 70.0 + rng.unit() * (size.y - 70.0));
        match choice {
            _ if is_risky || buttons.is_empty() => app.harness.key_press(Key::Escape),
            0..=2 => app.stroke(&[point(), point(), point()]),
            3 => _ = app.harness.set_size(SIZES[rng.below(SIZES.len())].into()),
            4 => app
                .harness
                .key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Y, Key::Enter, Key::Num2][rng.below(4)]),
            5..=7 => app.harness.key_press(KEYS[rng.below(KEYS.len())]),
            8 => app.harness.event(Event::Text(["7", "ñ 🦊", "-", "una frase bastante larga"][rng.below(4)].into())),
            _ => app.activate(&buttons[rng.below(buttons.len())].0),
        }
        app.pass(0.2);
    }
}

/// Gets back to the first screen with Esc and the buttons that say that they leave.
fn go_home(app: &mut Driver) {
    Lang::Es.make_current();
    app.harness.set_size(vec2(1366.0, 768.0));
    for attempt in 0..60 {
        // Work on another thread may have to end first.
        std::thread::sleep(std::time::Duration::from_millis(if attempt < 10 { 0 } else { 200 }));
        app.harness.key_press(Key::Escape);
        app.pass(0.6);
        if app.sees("Jugar sin perfil") && !["Cancelar", "Cerrar", "Entendido"].iter().any(|name| app.sees(name)) {
            return;
        }
        let buttons = app.buttons();
        if let Some(exit) = ["Salir", "Mis paquetes"].iter().find(|exit| buttons.iter().any(|(name, _)| name == *exit))
        {
            app.activate(exit);
            app.pass(0.3);
        }
    }
    panic!("no way out of {:?}", app.names("*"));
}

fn open_pack(app: &mut Driver, title: &str) {
    app.sign_in("Estudiante 1");
    app.fill("Buscar un paquete", title);
    app.click(&format!("{title}: *"));
    app.wait("Biblioteca");
}

fn assert_sound(data: &Path) {
    let store = crate::store::Store::open(&crate::store::DataDir::locate(Some(data.into()), None), &Default::default());
    assert!(store.trouble().is_none() && crate::store::class::load(&store.handle()).is_ok());
    for draft in std::fs::read_dir(data.join("drafts")).into_iter().flatten() {
        crate::pack::open::open(&draft.unwrap().path()).unwrap();
    }
}

#[test]
fn every_activity_survives_the_monkey() {
    let (data, mut rng, packs) = (tempdir().unwrap(), SeededRng::new(1), bundled::all());
    let all: Vec<_> =
        packs.iter().flat_map(|own| own.pack.activities.iter().map(move |activity| (own, activity))).collect();
    for kind in crate::activities::KINDS {
        let own: Vec<_> = all.iter().filter(|(_, activity)| activity.kind == kind.key).collect();
        let steps = actions(50).div_ceil(crate::activities::KINDS.len());
        for done in (0..steps).step_by(120) {
            let (bundle, activity) = own[rng.below(own.len())];
            let mut app = Driver::player(data.path(), &[]);
            open_pack(&mut app, &bundle.pack.title);
            if activity.content.kind().turns() > 1 && rng.below(3) == 0 {
                app.click("Por equipos");
                app.click("Empezar");
            } else {
                app.click(&format!("{}*", activity.title));
            }
            wander(&mut app, &mut rng, (steps - done).min(120));
            go_home(&mut app);
        }
    }
    assert_sound(data.path());
}

#[test]
fn the_editor_survives_the_monkey() {
    let (data, mut rng, packs) = (tempdir().unwrap(), SeededRng::new(2), bundled::all());
    let (mut app, steps) = (Driver::player(data.path(), &[]), actions(40).div_ceil(packs.len()));
    for bundle in &packs {
        for done in (0..steps).step_by(250) {
            app.click("Crear");
            app.click(&format!("Partir de «{}»", bundle.pack.title));
            app.wait("Exportar");
            wander(&mut app, &mut rng, (steps - done).min(250));
            go_home(&mut app);
        }
    }
    drop(app);
    assert_sound(data.path());
}

#[test]
fn the_class_view_and_the_first_screens_survive_the_monkey() {
    let (data, mut rng) = (tempdir().unwrap(), SeededRng::new(3));
    let results =
        |number| file(data.path(), &format!("{number}.ludores"), simulation::student(number, 3).to_bytes().unwrap());
    let (mut app, files) = (Driver::player(data.path(), &[]), [3, 6, 9, 14].map(results));
    for _ in 0..actions(10).div_ceil(150) {
        app.drop_files(&files.each_ref().map(|path| path.as_path()));
        app.wait("Preparar la clase");
        for steps in [110, 40] {
            wander(&mut app, &mut rng, steps);
            go_home(&mut app);
        }
    }
    drop(app);
    assert_sound(data.path());
}
