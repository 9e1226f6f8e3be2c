//! Presses, drags, types and resizes at random on every screen. Nothing may panic, spoil what is stored, or leave no
//! way out. `LUDOTECA_MONKEY` gives the number of actions for a long run.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Key, Modifiers, pos2};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::tempdir;

use super::driver::{Driver, LAPTOP};
use super::fixtures::write_file;

use crate::activities::KINDS;
use crate::base::{Lang, SeededRng};
use crate::pack::{bundled, open};
use crate::report::simulation;
use crate::store::{DataDir, Store, class};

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
const SHORTCUTS: [Key; 4] = [Key::Z, Key::Y, Key::Enter, Key::Num2];
const TEXTS: [&str; 4] = ["7", "ñ 🦊", "-", "una frase bastante larga"];
/// The pointer stays below this, since the top bar has the buttons that leave the screen.
const TOP_BAR: f32 = 70.0;
/// What shows that a dialog is open which could write outside the test's folder, lock the app or open a browser.
const RISKY_DIALOGS: [&str; 3] = ["Nombre del archivo", "PIN de docente", "Abrir en el navegador"];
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

/// Does `steps` things at random.
fn act_at_random(app: &mut Driver, rng: &mut SeededRng, steps: usize) {
    for _ in 0..steps {
        // The keyboard and the pointer can still reach what is avoided, such as the other language.
        Lang::Es.make_current();
        let mut buttons = app.buttons();
        buttons.retain(|(name, _)| !AVOIDED.iter().any(|avoided| name.starts_with(avoided)));
        let is_risky = RISKY_DIALOGS.iter().any(|name| app.sees(name));
        if is_risky || buttons.is_empty() {
            app.harness.key_press(Key::Escape);
        } else {
            let (button, _) = buttons.choose(rng).unwrap();
            act_once(app, rng, button);
        }
        // A button is known by its label, and two labels may be the same in only one language.
        for lang in [Lang::En, Lang::Es] {
            lang.make_current();
            app.pass(0.1);
            app.assert_no_id_is_shared();
        }
    }
}

/// Presses `button` about half of the time, and otherwise drags, resizes or types.
fn act_once(app: &mut Driver, rng: &mut SeededRng, button: &str) {
    match rng.random_range(0..20) {
        0..=2 => {
            let size = app.harness.ctx.content_rect().size();
            let points = [(); 3].map(|()| pos2(rng.random_range(0.0..size.x), rng.random_range(TOP_BAR..size.y)));
            app.stroke(&points);
        }
        3 => {
            app.harness.set_size((*SIZES.choose(rng).unwrap()).into());
        }
        4 => app.harness.key_press_modifiers(Modifiers::COMMAND, *SHORTCUTS.choose(rng).unwrap()),
        5..=7 => app.harness.key_press(*KEYS.choose(rng).unwrap()),
        8 => app.harness.event(Event::Text((*TEXTS.choose(rng).unwrap()).into())),
        _ => app.activate(button),
    }
}

/// Gets back to the first screen with Esc and the buttons that say that they leave.
fn go_home(app: &mut Driver) {
    Lang::Es.make_current();
    app.harness.set_size(LAPTOP);
    for attempt in 0..60 {
        // Work on another thread may have to end first.
        if attempt >= 10 {
            std::thread::sleep(Duration::from_millis(200));
        }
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
    app.open_pack(title);
    app.wait("Biblioteca");
}

fn assert_data_is_whole(data: &Path) {
    let store = Store::open(&DataDir::locate(Some(data.into()), None), &Default::default());
    assert!(store.take_event().is_none());
    assert!(class::load(&store.handle()).is_ok());
    for draft in std::fs::read_dir(data.join("drafts")).into_iter().flatten() {
        open::open(&draft.unwrap().path()).unwrap();
    }
}

#[test]
fn every_activity_survives_the_monkey() {
    let data = tempdir().unwrap();
    let mut rng = SeededRng::new(1);
    let packs = bundled::all();
    let all: Vec<_> =
        packs.iter().flat_map(|bundle| bundle.pack.activities.iter().map(move |activity| (bundle, activity))).collect();
    for kind in KINDS {
        let of_this_kind: Vec<_> = all.iter().filter(|(_, activity)| activity.kind == kind.key).collect();
        let steps = actions(50).div_ceil(KINDS.len());
        for done in (0..steps).step_by(120) {
            let (bundle, activity) = of_this_kind.choose(&mut rng).unwrap();
            let mut app = Driver::player(data.path(), &[]);
            open_pack(&mut app, &bundle.pack.title);
            if activity.content.kind().team_question_count() > 1 && rng.random_ratio(1, 3) {
                app.click("Por equipos");
                app.click("Empezar");
            } else {
                app.click(&format!("{}*", activity.title));
            }
            act_at_random(&mut app, &mut rng, (steps - done).min(120));
            go_home(&mut app);
        }
    }
    assert_data_is_whole(data.path());
}

#[test]
fn the_editor_survives_the_monkey() {
    let data = tempdir().unwrap();
    let mut rng = SeededRng::new(2);
    let packs = bundled::all();
    let mut app = Driver::player(data.path(), &[]);
    let steps = actions(40).div_ceil(packs.len());
    for bundle in &packs {
        for done in (0..steps).step_by(250) {
            app.click("Crear");
            app.click(&format!("Partir de «{}»", bundle.pack.title));
            app.wait("Exportar");
            act_at_random(&mut app, &mut rng, (steps - done).min(250));
            go_home(&mut app);
        }
    }
    drop(app);
    assert_data_is_whole(data.path());
}

#[test]
fn the_class_view_and_the_first_screens_survive_the_monkey() {
    let data = tempdir().unwrap();
    let mut rng = SeededRng::new(3);
    let results = |number| {
        write_file(data.path(), &format!("{number}.ludores"), simulation::student(number, 3).to_bytes().unwrap())
    };
    let mut app = Driver::player(data.path(), &[]);
    let files = [3, 6, 9, 14].map(results);
    for _ in 0..actions(10).div_ceil(150) {
        app.drop_files(&files.each_ref().map(|path| path.as_path()));
        app.wait("Preparar la clase");
        for steps in [110, 40] {
            act_at_random(&mut app, &mut rng, steps);
            go_home(&mut app);
        }
    }
    drop(app);
    assert_data_is_whole(data.path());
}
