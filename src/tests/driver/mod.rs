//! Uses the app as a person would: by the names that a screen reader gives, the pointer and the keys.

mod assertions;
mod tasks;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Rect, Vec2, ViewportCommand, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};

use super::software_renderer::SoftwareRenderer;
use crate::app::guard::GuardedApp;
use crate::app::{App, LaunchOptions};
use crate::desktop::file_picker;
use crate::media::Speaker;
use crate::media::sound::speaker::SpeakerCommand;

use crate::player::Services;
use crate::store::DataDir;
use crate::ui::theme;

/// How long other threads are waited for. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// The seconds that pass for the app in each frame.
const FRAME: f32 = 0.1;
/// Dropping a file of this name panics inside the app's frame.
pub const POISON: &str = "poison";

pub const PHONE: Vec2 = vec2(375.0, 667.0);
pub const NETBOOK: Vec2 = vec2(1024.0, 600.0);
pub const LAPTOP: Vec2 = vec2(1366.0, 768.0);

/// Where the command line asks the app to start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstScreen {
    Player,
    Editor,
}

/// How a test answers what it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answering {
    Right,
    Wrong,
}

/// The whole app in a window that exists only in memory.
pub struct Driver {
    pub harness: Harness<'static, GuardedApp>,
    /// What the app would have played or said.
    pub cues: Receiver<SpeakerCommand>,
    pub data: DataDir,
}

/// A file dropped on the window.
#[derive(Debug)]
struct DroppedPath(PathBuf);

impl egui::DroppedFile for DroppedPath {
    fn path(&self) -> &Path {
        assert!(self.0 != Path::new(POISON), "poison was dropped");
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// What a screen reader calls the node. A label has its text as its value.
fn name_of(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    let text = if node.role() == egui::Role::Label { node.value() } else { None };
    node.label().or(text)
}

fn is_button(node: &Node<'_>) -> bool {
    node.accesskit_node().role() == egui::Role::Button
}

/// `pattern` is a whole name, or its beginning followed by `*`.
fn matches_pattern(name: &str, pattern: &str) -> bool {
    pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
}

/// The app logs a panic and goes on, so a test would not notice one without this check.
impl Drop for Driver {
    fn drop(&mut self) {
        assert!(std::thread::panicking() || !self.data.crash_log().exists(), "the app panicked");
    }
}

impl Driver {
    pub fn player(data: &Path, files: &[&Path]) -> Self {
        Self::launch(data, FirstScreen::Player, files, LAPTOP)
    }

    /// The editor with `file` open or, without one, at its start screen.
    pub fn editor(data: &Path, file: Option<&Path>) -> Self {
        let mut driver = Self::launch(data, FirstScreen::Editor, file.as_slice(), LAPTOP);
        driver.wait(if file.is_some() { "Exportar" } else { "Paquete nuevo" });
        driver
    }

    pub fn launch(data: &Path, first_screen: FirstScreen, files: &[&Path], size: Vec2) -> Self {
        let folder = data.to_owned();
        let data = DataDir::locate(Some(folder.clone()), None);
        let files = files.iter().map(|file| file.to_path_buf()).collect();
        let edit = first_screen == FirstScreen::Editor;
        let launch = LaunchOptions { data_dir: data.clone(), lang: None, seed: 7, opens_editor: edit, files };
        let (speaker, cues) = Speaker::without_device();
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME).with_max_steps(60);
        let builder = builder.renderer(SoftwareRenderer::default());
        let harness = builder.with_context_setup(theme::install).build_eframe(|creation| {
            file_picker::use_built_in_at(&creation.egui_ctx, folder);
            let startup_jobs = Services::start_loading(&creation.egui_ctx, &data);
            GuardedApp::new(App::new(&creation.egui_ctx, launch, startup_jobs, speaker))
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
        all.filter(|node| name_of(node).is_some_and(|name| matches_pattern(&name, pattern))).collect()
    }

    /// The names that match `pattern`, in the order of a screen reader.
    pub fn names(&self, pattern: &str) -> Vec<String> {
        self.nodes(pattern).iter().filter_map(name_of).collect()
    }

    pub fn sees(&self, pattern: &str) -> bool {
        !self.nodes(pattern).is_empty()
    }

    /// Where each thing that can be pressed is.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let buttons = self.nodes("*").into_iter().filter(is_button);
        buttons.filter_map(|node| Some((name_of(&node)?, node.rect()))).collect()
    }

    /// The last control with this name, which is the one in front when a dialog is open.
    fn control(&self, pattern: &str) -> Option<Node<'_>> {
        let is_control =
            |node: &Node<'_>| ![egui::Role::Label, egui::Role::Image].contains(&node.accesskit_node().role());
        self.nodes(pattern).into_iter().rfind(is_control)
    }

    /// The name of what has the keyboard.
    pub fn focused(&self) -> Option<String> {
        self.nodes("*").iter().filter(|node| node.is_focused()).find_map(name_of)
    }

    /// What a text box holds.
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

    /// Draws frames until `done`, and then until the screen is still. `what` names it if it never comes.
    pub fn until(&mut self, what: &str, done: impl FnMut(&Self) -> bool) {
        self.step_until(what, done);
        // This also fails on a control without a name.
        self.harness.run_ok();
    }

    /// Stops at the first frame that shows this.
    pub fn wait_for_first_frame(&mut self, pattern: &str) {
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

    /// Presses each of these controls in turn.
    pub fn click_each(&mut self, patterns: &[&str]) {
        for pattern in patterns {
            self.click(pattern);
        }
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
        self.wait(from);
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
        for point in points {
            self.harness.hover_at(*point);
        }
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

    pub fn drop_files(&mut self, paths: &[&Path]) {
        self.drop_without_waiting(paths);
        self.pass(0.2);
    }

    pub fn drop_without_waiting(&mut self, paths: &[&Path]) {
        self.harness.input_mut().dropped_files =
            paths.iter().map(|path| Arc::new(DroppedPath(path.to_path_buf())) as _).collect();
    }

    /// Asks to close the window, which the app must put off and then do by itself.
    pub fn close_window(mut self) {
        self.ask_to_close_and_be_refused();
        self.wait_for_window_to_close();
    }

    pub fn ask_to_close_and_be_refused(&mut self) {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.harness.step();
        assert!(self.has_sent(&ViewportCommand::CancelClose));
    }

    pub fn wait_for_window_to_close(mut self) {
        self.step_until("the window close", |driver| driver.has_sent(&ViewportCommand::Close));
    }

    fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }
}
