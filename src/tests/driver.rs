//! Uses the app as a person would: by the names that a screen reader gives, the pointer and the keys.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Rect, Vec2, ViewportCommand, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};

use crate::app::guard::Guarded;
use crate::app::{App, Launch};
use crate::desktop::file_picker;
use crate::media::Speaker;
use crate::media::sound::speaker::Cue;
use crate::pack::{Pack, open};
use crate::player::Services;
use crate::store::{DataDir, draft};

/// How long other threads are waited for. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const FRAME: f32 = 0.1;
/// Dropping a file of this name panics inside the app's frame.
pub const POISON: &str = "poison";

pub struct Driver {
    pub harness: Harness<'static, Guarded>,
    pub cues: Receiver<Cue>,
    data: DataDir,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        assert!(self.0 != Path::new(POISON), "poison was dropped");
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn name(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value().filter(|_| node.role() == egui::Role::Label))
}

/// `pattern` is a whole name, or its beginning followed by `*`.
fn fits(name: &str, pattern: &str) -> bool {
    pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
}

/// The app outlives a panic, and a test must not.
impl Drop for Driver {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || !self.data.log().exists(), "the app panicked");
    }
}

impl Driver {
    pub fn player(data: &Path, files: &[&Path]) -> Self {
        Self::launch(data, false, files, vec2(1366.0, 768.0))
    }

    /// The editor with `file` open or, without one, at its start screen.
    pub fn editor(data: &Path, file: Option<&Path>) -> Self {
        let mut driver = Self::launch(data, true, file.as_slice(), vec2(1366.0, 768.0));
        driver.wait(if file.is_some() { "Exportar" } else { "Paquete nuevo" });
        driver
    }

    pub fn launch(data: &Path, edit: bool, files: &[&Path], size: Vec2) -> Self {
        let folder = data.to_owned();
        let data = DataDir::locate(Some(folder.clone()), None);
        let files = files.iter().map(|file| file.to_path_buf()).collect();
        let launch = Launch { data: data.clone(), lang: None, seed: 7, edit, files };
        let (speaker, cues) = Speaker::unplugged();
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME).with_max_steps(60);
        let harness = builder.with_context_setup(crate::ui::theme::install).build_eframe(|creation| {
            file_picker::confine(&creation.egui_ctx, folder);
            let startup_jobs = Services::start_loading(&creation.egui_ctx, &data);
            Guarded::new(App::new(&creation.egui_ctx, launch, startup_jobs, speaker))
        });
        let mut driver = Self { harness, cues, data };
        // Nothing has a name until the database has been opened on its own thread.
        if !driver.sees("*") {
            driver.wait("*");
        }
        driver
    }

    fn nodes(&self, pattern: &str) -> Vec<Node<'_>> {
        let all = self.harness.root().children_recursive();
        all.filter(|node| name(node).is_some_and(|name| fits(&name, pattern))).collect()
    }

    pub fn names(&self, pattern: &str) -> Vec<String> {
        self.nodes(pattern).iter().filter_map(name).collect()
    }

    pub fn sees(&self, pattern: &str) -> bool {
        !self.nodes(pattern).is_empty()
    }

    /// Where each thing that can be pressed is.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.nodes("*").into_iter().filter(|node| node.accesskit_node().role() == egui::Role::Button);
        buttons.filter_map(|node| Some((name(&node)?, node.rect()))).collect()
    }

    /// Every button is inside the window, large enough for a finger, and clear of the others.
    pub fn assert_fits(&self) {
        // A slide's dots are a shortcut beside its two large buttons.
        let buttons: Vec<_> =
            self.buttons().into_iter().filter(|(name, _)| !name.starts_with("Diapositiva ")).collect();
        let window = self.harness.ctx.content_rect();
        for (index, (name, rect)) in buttons.iter().enumerate() {
            let is_clear = buttons[..index].iter().all(|(_, other)| !other.intersects(*rect));
            let is_large = rect.size().min_elem() >= crate::ui::theme::TARGET - 0.1;
            assert!(
                window.contains_rect(*rect) && is_large && is_clear,
                "{name} at {rect} in {window} among {buttons:?}"
            );
        }
    }

    /// The same as [`Self::assert_fits`], on a phone and on a netbook.
    pub fn assert_fits_small_windows(&mut self) {
        for size in [vec2(375.0, 667.0), vec2(1024.0, 600.0), vec2(1366.0, 768.0)] {
            self.harness.set_size(size);
            self.pass(0.2);
            self.assert_fits();
        }
    }

    /// The last control with this name, which is the one in front when a dialog is open.
    fn control(&self, pattern: &str) -> Option<Node<'_>> {
        let is_control =
            |node: &Node<'_>| ![egui::Role::Label, egui::Role::Image].contains(&node.accesskit_node().role());
        self.nodes(pattern).into_iter().rfind(is_control)
    }

    pub fn value(&self, pattern: &str) -> String {
        self.control(pattern).and_then(|node| node.value()).unwrap_or_default()
    }

    fn step_until(&mut self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what} among {:?}", self.names("*"));
            std::thread::sleep(Duration::from_millis(3));
            self.harness.step();
        }
    }

    pub fn until(&mut self, what: &str, done: impl FnMut(&Self) -> bool) {
        self.step_until(what, done);
        // This also fails on a control without a name.
        self.harness.run_ok();
    }

    /// Stops at the first frame that shows this.
    pub fn glimpse(&mut self, pattern: &str) {
        self.step_until(pattern, |driver| driver.sees(pattern));
    }

    pub fn wait(&mut self, pattern: &str) {
        self.until(pattern, |driver| driver.sees(pattern));
    }

    /// Lets this much time pass for the app.
    pub fn pass(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).round() as usize);
    }

    /// Quick work blocks the screen with a dialog that shows nothing.
    fn is_blocked(&self) -> bool {
        let dialog = self.harness.ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
        dialog.is_some_and(|rect| !rect.is_positive())
    }

    /// Presses a control with the pointer, scrolling to it first.
    pub fn click(&mut self, pattern: &str) {
        self.until(pattern, |driver| driver.control(pattern).is_some() && !driver.is_blocked());
        self.control(pattern).unwrap_or_else(|| panic!("{pattern} went, leaving {:?}", self.names("*"))).scroll_to_me();
        self.pass(0.5);
        self.control(pattern).unwrap().click();
        self.pass(0.3);
    }

    /// Presses one of several controls that have the same name.
    pub fn click_at(&mut self, place: Rect) {
        self.pass(0.2);
        self.harness.hover_at(place.center());
        self.harness.drag_at(place.center());
        self.harness.drop_at(place.center());
        self.pass(0.3);
    }

    /// Presses a control as a screen reader does, wherever it is.
    pub fn activate(&self, pattern: &str) {
        self.control(pattern).unwrap().click_accesskit();
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|pattern| self.control(pattern).unwrap().rect().center());
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to + vec2(0.0, 4.0));
        self.harness.drop_at(to + vec2(0.0, 4.0));
        self.pass(0.5);
    }

    /// Where a control is or, failing that, a text.
    pub fn place(&self, pattern: &str) -> Rect {
        self.control(pattern).or_else(|| self.nodes(pattern).pop()).unwrap().rect()
    }

    /// Presses at the first point and lifts at the last.
    pub fn stroke(&mut self, points: &[egui::Pos2]) {
        self.harness.hover_at(points[0]);
        self.harness.drag_at(points[0]);
        points.iter().for_each(|point| self.harness.hover_at(*point));
        self.harness.drop_at(points[points.len() - 1]);
        self.pass(0.3);
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.pass(0.5);
    }

    /// Tab comes to every button that can be pressed, among those added after the one named `after`.
    pub fn assert_tab_reaches_all(&mut self, after: Option<&str>) {
        let is_live = |node: &Node<'_>| {
            node.accesskit_node().role() == egui::Role::Button && !node.accesskit_node().is_disabled()
        };
        let start = self.nodes("*").iter().rposition(|node| name(node).as_deref() == after).unwrap_or(0);
        let mut unreached: Vec<_> =
            self.nodes("*")[start..].iter().filter(|node| is_live(node)).filter_map(name).collect();
        // The arrows turn slides, so their dots are left to the pointer.
        unreached.retain(|name| !name.starts_with("Diapositiva "));
        assert!(!unreached.is_empty());
        for _ in 0..150 {
            self.harness.key_press(Key::Tab);
            self.harness.run_steps(2);
            let focused = self.nodes("*").iter().filter(|node| node.is_focused()).find_map(name);
            unreached.retain(|name| Some(name) != focused.as_ref());
            if unreached.is_empty() {
                return;
            }
        }
        panic!("Tab never reaches {unreached:?}");
    }

    /// The buttons at the top of the window come from left to right, which is the order of Tab and of a screen reader.
    pub fn assert_top_bar_is_in_order(&self) {
        let mut bar = self.buttons();
        bar.retain(|(_, rect)| (0.0..30.0).contains(&rect.top()) && rect.bottom() < 90.0);
        assert!(bar.len() > 1 && bar.is_sorted_by_key(|(_, rect)| rect.left()), "{bar:?}");
    }

    pub fn tab_to(&mut self, pattern: &str) {
        for _ in 0..40 {
            if self.control(pattern).is_some_and(|node| node.is_focused()) {
                return;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {pattern}");
    }

    /// Types wherever the keyboard is. A line break is Enter.
    pub fn write(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.key(Key::Enter);
            }
            if !line.is_empty() {
                self.harness.event(Event::Text(line.into()));
                self.pass(0.1);
            }
        }
    }

    /// Replaces what a text box holds.
    pub fn fill(&mut self, pattern: &str, text: &str) {
        self.click(pattern);
        self.chord(Modifiers::COMMAND, Key::A);
        self.write(text);
    }

    /// Answers the file picker.
    pub fn pick(&mut self, path: &Path) {
        // The dialog grows, and its box moves, once the folder has been read.
        self.wait("Subir una carpeta");
        self.fill("Nombre del archivo", &format!("{}\n", path.display()));
    }

    pub fn drop_files(&mut self, paths: &[&Path]) {
        self.drop_without_waiting(paths);
        self.pass(0.2);
    }

    pub fn drop_without_waiting(&mut self, paths: &[&Path]) {
        self.harness.input_mut().dropped_files =
            paths.iter().map(|path| Arc::new(Dropped(path.to_path_buf())) as _).collect();
    }

    /// Asks to close the window, which the app must put off and then do by itself.
    pub fn close_window(mut self) {
        let has_sent = |driver: &Self, command| {
            driver.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
        };
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.harness.step();
        assert!(has_sent(&self, ViewportCommand::CancelClose));
        self.step_until("the window close", |driver| has_sent(driver, ViewportCommand::Close));
    }

    pub fn new_student(&mut self, name: &str) {
        self.click("Nuevo perfil");
        self.write(&format!("{name}\n"));
    }

    /// Picks this student's profile, making it if the data folder is new.
    pub fn sign_in(&mut self, name: &str) {
        self.wait("Nuevo perfil");
        if self.sees(name) { self.click(name) } else { self.new_student(name) }
    }

    /// The latest draft, read from the disk once the editor says that it is there.
    pub fn draft(&mut self) -> Pack {
        self.pass(0.2);
        self.wait("Borrador guardado");
        open::open(&draft::list(&self.data)[0].folder).unwrap().pack
    }

    /// Solves a memory game by remembering the cards that it turns.
    pub fn solve_memory(&mut self, partner: impl Fn(&str) -> String) {
        self.wait("Carta 1");
        let mut faces = Vec::new();
        let mut matched = Vec::new();
        for number in 1..=self.names("Carta *").len() {
            self.click(&format!("Carta {number}"));
            faces.push(self.names(&format!("Carta {number}: *"))[0].split_once(": ").unwrap().1.to_owned());
            if number % 2 == 0 && partner(&faces[number - 2]) == faces[number - 1] {
                matched.extend([number - 2, number - 1]);
            }
        }
        self.pass(2.5);
        while let Some(first) = (0..faces.len()).find(|card| !matched.contains(card)) {
            let second =
                (first + 1..faces.len()).find(|card| faces[*card] == partner(&faces[first]) && !matched.contains(card));
            for card in [first, second.unwrap()] {
                self.click(&format!("Carta {}", card + 1));
                matched.push(card);
            }
        }
    }
}

/// Writes a file and returns its path.
pub fn file(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    path
}

/// The texts that a query finds in the database of a closed app.
pub fn column(data: &Path, query: &str) -> Vec<String> {
    let database = rusqlite::Connection::open(data.join("ludoteca.sqlite")).unwrap();
    database.prepare(query).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// A pack with one trivia, whose right answer is always "bien".
pub fn quiz(title: &str, revision: i32, settings: &str, questions: &[&str]) -> String {
    let question = |(index, text)| {
        format!(
            r#"{{"id": "p{index}", "pregunta": "{text}", "opciones": [{{"texto": "bien", "correcta": true}}, "mal"]}}"#
        )
    };
    let questions: Vec<_> = questions.iter().enumerate().map(question).collect();
    format!(
        r#"{{"id": "paquete", "revision": {revision}, "titulo": "{title}", "actividades": [{{"id": "a",
            "tipo": "trivia_simple", "titulo": "Repaso", "configuracion": {{"orden": "secuencial", {settings}}},
            "preguntas": [{}]}}]}}"#,
        questions.join(",")
    )
}
