//! The system's own file dialog, which is waited for on another thread.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::FileDialog;

use super::{PickRequest, PickerMode};
use crate::base::{Job, t};
use crate::ui::dialogs::dialog;
use crate::ui::waker;

/// With no dialog to show, the system answers "cancelled" sooner than any person could.
const QUICKEST_HUMAN_CANCEL: Duration = Duration::from_millis(600);
const WAITING_DIALOG_WIDTH: f32 = 360.0;

pub(super) enum SystemOutcome {
    Waiting,
    Cancelled,
    Chose(Vec<PathBuf>),
    /// The system has no file dialog to show.
    NoDialog,
}

pub(super) struct SystemPicker {
    job: Job<SystemOutcome>,
}

impl SystemPicker {
    pub fn open(ctx: &Context, request: PickRequest, start_folder: Option<PathBuf>) -> Self {
        let filter_name = t!("picker-filter");
        let job = Job::spawn(&waker(ctx), move |_| Ok(run_dialog(&request, &filter_name, start_folder)));
        Self { job }
    }

    /// Blocks the window with a notice while the system's dialog is open. Esc on the notice gives up waiting.
    pub fn show(&self, ctx: &Context) -> SystemOutcome {
        let notice = dialog::show(ctx, &t!("picker-waiting"), WAITING_DIALOG_WIDTH, |_| {});
        match self.job.poll() {
            None if notice.is_open() => SystemOutcome::Waiting,
            None => SystemOutcome::Cancelled,
            Some(Ok(outcome)) => outcome,
            Some(Err(_)) => SystemOutcome::NoDialog,
        }
    }
}

fn run_dialog(request: &PickRequest, filter_name: &str, start_folder: Option<PathBuf>) -> SystemOutcome {
    let mut dialog = FileDialog::new().set_title(&request.title);
    // GTK applies a filter to folders too, and then none can be chosen.
    if !request.extensions.is_empty() && request.mode != PickerMode::Folder {
        dialog = dialog.add_filter(filter_name, &in_both_cases(request.extensions));
    }
    if let Some(folder) = start_folder {
        dialog = dialog.set_directory(folder);
    }
    let opened_at = Instant::now();
    let chosen = match &request.mode {
        PickerMode::File => dialog.pick_file().map(|path| vec![path]),
        PickerMode::Files => dialog.pick_files(),
        PickerMode::Folder => dialog.pick_folder().map(|path| vec![path]),
        PickerMode::Save(name) => dialog.set_file_name(name).save_file().map(|path| vec![path]),
    };
    match chosen {
        Some(paths) => SystemOutcome::Chose(paths),
        None if opened_at.elapsed() > QUICKEST_HUMAN_CANCEL => SystemOutcome::Cancelled,
        None => SystemOutcome::NoDialog,
    }
}

/// Linux dialogs match case, and cameras write ".JPG".
fn in_both_cases(extensions: &[&str]) -> Vec<String> {
    extensions.iter().flat_map(|extension| [extension.to_string(), extension.to_uppercase()]).collect()
}
