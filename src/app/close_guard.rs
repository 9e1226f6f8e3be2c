//! Keeps the window from closing unawares while what students have played is not on any disk.

use egui::{Context, ViewportCommand};

use crate::base::{Job, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::store::{Store, results_sync};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};

/// The step that a request to close the window has reached.
#[derive(Default)]
pub enum CloseGuard {
    #[default]
    Idle,
    Asking,
    PickingFolder(FilePicker),
    /// Result files are being written to the folder that was picked.
    Rescuing(Job<usize>),
    /// This many result files were written.
    Rescued(usize),
    /// The next request to close is let through.
    Confirmed,
}

#[derive(Clone, Copy)]
enum CloseChoice {
    SaveElsewhere,
    CloseAnyway,
}

impl CloseGuard {
    pub fn show(&mut self, ctx: &Context, store: &Store) {
        let is_close_requested = ctx.input(|input| input.viewport().close_requested());
        if is_close_requested && store.has_unsaved_progress() && !matches!(self, Self::Confirmed) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            *self = Self::Asking;
        }
        let next_step = match self {
            Self::Idle => None,
            // Something else has kept the window open, so the next request is asked about again.
            Self::Confirmed => is_close_requested.then_some(Self::Idle),
            // The drive was plugged in again while the question was on the screen.
            Self::Asking if !store.has_unsaved_progress() => Some(close(ctx)),
            Self::Asking => ask(ctx),
            Self::PickingFolder(picker) => pick_folder(ctx, picker, store),
            Self::Rescuing(job) => wait_for_rescue(ctx, job),
            Self::Rescued(count) => announce_rescue(ctx, *count),
        };
        if let Some(next_step) = next_step {
            *self = next_step;
            ctx.request_repaint();
        }
    }
}

fn close(ctx: &Context) -> CloseGuard {
    ctx.send_viewport_cmd(ViewportCommand::Close);
    CloseGuard::Confirmed
}

fn ask(ctx: &Context) -> Option<CloseGuard> {
    let choices = [
        (CloseChoice::SaveElsewhere, t!("hand-in-elsewhere"), Tone::AMBER),
        (CloseChoice::CloseAnyway, t!("unsaved-progress-close"), Tone::RED),
    ];
    match dialog::ask(ctx, &t!("unsaved-progress"), &t!("unsaved-progress-detail"), &choices) {
        DialogOutcome::Waiting => None,
        DialogOutcome::Cancelled => Some(CloseGuard::Idle),
        DialogOutcome::Chose(CloseChoice::CloseAnyway) => Some(close(ctx)),
        DialogOutcome::Chose(CloseChoice::SaveElsewhere) => {
            Some(CloseGuard::PickingFolder(FilePicker::open(ctx, t!("hand-in-elsewhere"), PickerMode::Folder, &[])))
        }
    }
}

fn pick_folder(ctx: &Context, picker: &mut FilePicker, store: &Store) -> Option<CloseGuard> {
    match picker.show_for_one(ctx) {
        DialogOutcome::Waiting => None,
        DialogOutcome::Cancelled => Some(CloseGuard::Asking),
        DialogOutcome::Chose(folder) => {
            let database = store.handle();
            Some(CloseGuard::Rescuing(Job::spawn(&waker(ctx), move |_| {
                results_sync::rescue_unsaved(&database, &folder)
            })))
        }
    }
}

fn wait_for_rescue(ctx: &Context, job: &Job<usize>) -> Option<CloseGuard> {
    match job.poll() {
        None => {
            dialog::show_progress(ctx, &t!("draft-saving"), job.progress());
            None
        }
        Some(Ok(count)) => Some(CloseGuard::Rescued(count)),
        Some(Err(cause)) => {
            notices::report_failure(ctx, t!("save-failed"), &cause);
            Some(CloseGuard::Asking)
        }
    }
}

fn announce_rescue(ctx: &Context, count: usize) -> Option<CloseGuard> {
    let detail = t!("unsaved-progress-rescued-detail", count = count);
    match dialog::ask(ctx, &t!("unsaved-progress-rescued"), &detail, &[((), t!("close"), Tone::AMBER)]) {
        DialogOutcome::Waiting => None,
        DialogOutcome::Cancelled => Some(CloseGuard::Idle),
        DialogOutcome::Chose(()) => Some(close(ctx)),
    }
}
