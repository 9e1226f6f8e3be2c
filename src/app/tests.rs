//! How the window starts while the database is still being opened.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use egui::vec2;
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use super::launch::LaunchOptions;
use super::root::App;
use crate::base::{Lang, Waker, t};
use crate::media::Speaker;
use crate::model::Profile;
use crate::player::Services;
use crate::store::{DataDir, Settings, Store};
use crate::ui::theme;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const STUDENT_NAME: &str = "Ana";
const PACK_JSON: &str = r#"{"id": "mar", "titulo": "El mar", "actividades": [{"tipo": "trivia_simple",
    "titulo": "Repaso", "preguntas": [{"pregunta": "¿Uno?", "opciones": [{"texto": "sí", "correcta": true}, "no"]}]}]}"#;

/// A window that was launched while another connection held its database locked.
struct LockedLaunch {
    harness: Harness<'static, Option<App>>,
    lock_holder: Connection,
    /// How many shapes a frame had before the app was there.
    shapes_without_app: usize,
}

/// A data folder with one student, whose settings are in English.
fn english_data_folder() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = Store::open(&data_dir(folder.path()), &Waker::default());
    store.set_settings(Settings { lang: Lang::En, ..Settings::default() });
    store.save_profile(Profile::with_least_used_avatar(&[], STUDENT_NAME.into()));
    drop(store);
    folder
}

fn data_dir(folder: &Path) -> DataDir {
    DataDir::locate(Some(folder.into()), None)
}

impl LockedLaunch {
    fn new(folder: &Path, lang: Option<Lang>, files: Vec<PathBuf>) -> Self {
        // The harness is slow to build, so it comes first: SQLite waits only five seconds for a lock.
        let builder = Harness::builder().with_size(vec2(1366.0, 768.0)).with_context_setup(theme::install);
        let show_app = |ui: &mut egui::Ui, app: &mut Option<App>| {
            if let Some(app) = app {
                app.show(ui);
            }
        };
        let mut harness = builder.build_ui_state(show_app, None);
        let shapes_without_app = harness.output().shapes.len();

        let lock_holder = Connection::open(folder.join("ludoteca.sqlite")).unwrap();
        lock_holder.execute_batch("BEGIN EXCLUSIVE").unwrap();

        let launch = LaunchOptions { data_dir: data_dir(folder), lang, seed: 0, opens_editor: false, files };
        let startup_jobs = Services::start_loading(&harness.ctx, &launch.data_dir);
        let (speaker, _cues) = Speaker::without_device();
        let app = App::new(&harness.ctx, launch, startup_jobs, speaker);
        *harness.state_mut() = Some(app);
        harness.run_steps(3);
        Self { harness, lock_holder, shapes_without_app }
    }

    fn unlock(&self) {
        self.lock_holder.execute_batch("ROLLBACK").unwrap();
    }

    /// Everything that a screen reader would find.
    fn names(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes.filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value())).collect()
    }

    fn shows(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    /// Draws a frame only when one is asked for, as a real window does.
    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < TIMEOUT, "the window stayed at {:?}", self.names());
            if self.harness.ctx.has_requested_repaint() {
                self.harness.step();
            }
            thread::sleep(Duration::from_millis(3));
        }
    }
}

#[test]
fn only_the_backdrop_is_drawn_while_the_database_is_locked_and_then_the_stored_profiles_and_language() {
    let folder = english_data_folder();
    let mut window = LockedLaunch::new(folder.path(), None, Vec::new());
    assert!(window.harness.output().shapes.len() > window.shapes_without_app);
    assert_eq!(window.names(), Vec::<String>::new());

    window.unlock();
    window.run_until(|window| !window.names().is_empty());
    assert_eq!(Lang::current(), Lang::En);
    assert!(window.shows(&t!("who-plays")));
    assert!(window.shows(STUDENT_NAME));
    assert!(!window.shows(&t!("welcome")));
    assert!(!window.shows(&t!("database-trouble")));
}

#[test]
fn the_language_and_the_file_of_the_command_line_wait_for_the_database() {
    let folder = english_data_folder();
    let pack_file = folder.path().join("mar.json");
    fs::write(&pack_file, PACK_JSON).unwrap();
    let mut window = LockedLaunch::new(folder.path(), Some(Lang::Es), vec![pack_file]);
    assert_eq!(window.names(), Vec::<String>::new());

    window.unlock();
    window.run_until(|window| window.shows("Repaso"));
    assert!(window.shows("Biblioteca"));
}
