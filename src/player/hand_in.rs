//! A student hands in what they have done in a pack: to the results folder, or as a file.

use egui::Context;

use super::services::Services;
use crate::base::{Job, Message, t};
use crate::desktop::file_saver::{FileSaver, FileToSave};
use crate::report::results::EXTENSIONS;
use crate::store::results_sync::{self, Submission};
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};

/// The step that a hand-in has reached.
pub enum HandIn {
    Delivering {
        job: Job<()>,
        submission: Submission,
    },
    /// The results folder could not be written, so the student is offered a file instead.
    DeliveryFailed {
        cause: Message,
        submission: Submission,
    },
    SavingFile(Box<FileSaver>),
}

#[derive(Clone, Copy)]
enum AfterFailure {
    /// The results are delivered in the background once the folder is back.
    WaitForFolder,
    SaveFile,
}

impl HandIn {
    pub fn begin(ctx: &Context, services: &Services, submission: Submission) -> Self {
        let Some(folder) = services.store.results_folder() else {
            return Self::save_file(ctx, services, submission);
        };
        let folder = folder.to_owned();
        let database = services.store.handle();
        let to_deliver = submission.clone();
        let job = Job::spawn(&waker(ctx), move |_| results_sync::deliver(&database, &folder, &to_deliver));
        Self::Delivering { job, submission }
    }

    fn save_file(ctx: &Context, services: &Services, submission: Submission) -> Self {
        let database = services.store.handle();
        let saver = FileSaver::save_file(ctx, move |_| {
            let results = results_sync::results_of(&database, &submission)?;
            Ok(FileToSave {
                title: results.file_stem(),
                extension: EXTENSIONS,
                bytes: results.to_bytes()?,
                notes: Vec::new(),
            })
        });
        Self::SavingFile(Box::new(saver))
    }

    pub fn show(&mut self, ctx: &Context, services: &Services) -> DialogState {
        match self {
            Self::Delivering { job, submission } => match job.poll() {
                // A drive that does not answer cannot be interrupted, so the job is left to end by itself.
                None if job.progress().is_cancelled() => return DialogState::Closed,
                None => dialog::show_progress(ctx, &t!("hand-in"), job.progress()),
                Some(Ok(())) => {
                    notices::toast(ctx, t!("hand-in-done"));
                    return DialogState::Closed;
                }
                Some(Err(cause)) => {
                    *self = Self::DeliveryFailed { cause, submission: submission.clone() };
                    ctx.request_repaint();
                }
            },
            Self::DeliveryFailed { cause, submission } => match ask_after_failure(ctx, cause, services) {
                DialogOutcome::Waiting => {}
                DialogOutcome::Chose(AfterFailure::SaveFile) => {
                    *self = Self::save_file(ctx, services, submission.clone());
                }
                DialogOutcome::Chose(AfterFailure::WaitForFolder) | DialogOutcome::Cancelled => {
                    return DialogState::Closed;
                }
            },
            Self::SavingFile(saver) => {
                saver.show(ctx);
                if matches!(**saver, FileSaver::Idle) {
                    return DialogState::Closed;
                }
            }
        }
        DialogState::Open
    }
}

fn ask_after_failure(ctx: &Context, cause: &Message, services: &Services) -> DialogOutcome<AfterFailure> {
    let is_safe_here = !services.store.has_unsaved_progress();
    let detail = if is_safe_here { t!("hand-in-away-detail", cause = cause.clone()) } else { cause.to_string() };
    let choices = [
        (AfterFailure::WaitForFolder, t!("understood"), Tone::AMBER),
        (AfterFailure::SaveFile, t!("hand-in-elsewhere"), Tone::PAPER),
    ];
    dialog::ask(ctx, &t!("hand-in-away"), &detail, &choices)
}
