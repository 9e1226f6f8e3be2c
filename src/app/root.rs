//! One frame of the whole window, from before the database is open.

use std::mem;
use std::path::PathBuf;

use egui::{Context, Key, Ui, ViewportCommand};

use super::launch::LaunchOptions;
use super::screens::Screens;
use crate::base::files;
use crate::media::Speaker;
use crate::player::{self, StartupJobs};
use crate::store::Store;
use crate::ui::theme;

/// Everything in the window.
///
/// Until the database is open it paints only the first screen's backdrop. Any text might be in the wrong language, and
/// the profiles would seem to be missing.
pub struct App {
    /// Exactly one of `startup` and `screens` is there.
    startup: Option<Startup>,
    screens: Option<Screens>,
    /// Files that were dropped on the window, and that no screen has been given yet.
    dropped_files: Vec<PathBuf>,
}

/// What is kept for the screens until the database is open.
struct Startup {
    launch: LaunchOptions,
    jobs: StartupJobs,
    speaker: Speaker,
}

impl App {
    pub fn new(ctx: &Context, launch: LaunchOptions, jobs: StartupJobs, speaker: Speaker) -> Self {
        theme::install(ctx);
        Self { startup: Some(Startup { launch, jobs, speaker }), screens: None, dropped_files: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        theme::zoom_to_window(ui.ctx());
        toggle_fullscreen_on_f11(ui);
        self.collect_dropped_files(ui);
        match &mut self.screens {
            Some(screens) => {
                let dropped_files = files::without_mac_metadata(mem::take(&mut self.dropped_files));
                screens.show(ui, dropped_files);
            }
            None => self.show_while_starting(ui),
        }
    }

    /// The screens, once the database is open.
    pub(super) fn screens_mut(&mut self) -> Option<&mut Screens> {
        self.screens.as_mut()
    }

    fn collect_dropped_files(&mut self, ui: &Ui) {
        let dropped = ui.input_mut(|input| mem::take(&mut input.raw.dropped_files));
        for file in dropped {
            self.dropped_files.push(file.path().to_owned());
        }
    }

    fn show_while_starting(&mut self, ui: &mut Ui) {
        let Some(store) = self.take_opened_store() else {
            // The job wakes the window when it is done, so no frame is asked for here.
            player::paint_first_backdrop(ui);
            return;
        };
        let Startup { launch, jobs, speaker } = self.startup.take().expect("the store came from it");
        let screens = self.screens.insert(Screens::new(ui.ctx(), launch, store, jobs.library, speaker));
        // This frame acts on the command line. Dropped files would take its place, so they wait for the next one.
        screens.show(ui, Vec::new());
        if !self.dropped_files.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn take_opened_store(&self) -> Option<Store> {
        let startup = self.startup.as_ref()?;
        let outcome = startup.jobs.store.poll()?;
        Some(outcome.expect("a database that cannot be used is replaced by one in memory"))
    }
}

fn toggle_fullscreen_on_f11(ui: &Ui) {
    if ui.input(|input| input.key_pressed(Key::F11)) {
        let is_fullscreen = ui.input(|input| input.viewport().fullscreen == Some(true));
        ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_fullscreen));
    }
}
