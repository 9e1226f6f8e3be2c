//! Imports a folder or several files in one step, each to a draft of its own, and lists what needs a look.

use std::path::PathBuf;

use egui::Context;

pub use super::batch_report::BatchChoice;
use super::batch_report::{self, BatchReport};
use crate::base::{Job, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::import;
use crate::store::DataDir;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::waker;

/// The step that an import of many files is at.
pub enum BatchImport {
    AskingWhat,
    Picking(FilePicker),
    Working(Job<BatchReport>),
    Finished(BatchReport),
}

impl BatchImport {
    pub fn start(ctx: &Context, data_dir: &DataDir, paths: Vec<PathBuf>) -> Self {
        let data_dir = data_dir.clone();
        let draft_waker = waker(ctx);
        Self::Working(Job::spawn(&waker(ctx), move |progress| {
            batch_report::import_all(&paths, &data_dir, &draft_waker, progress)
        }))
    }

    pub fn show(&mut self, ctx: &Context, data_dir: &DataDir) -> DialogOutcome<BatchChoice> {
        let next_step = match self {
            Self::AskingWhat => {
                let options = vec![
                    (t!("batch-folder"), t!("batch-folder-about"), PickerMode::Folder),
                    (t!("batch-files"), t!("batch-files-about"), PickerMode::Files),
                ];
                let open_picker =
                    |mode| Self::Picking(FilePicker::open(ctx, t!("batch-title"), mode, import::EXTENSIONS));
                dialog::menu(ctx, &t!("batch-title"), options).map(open_picker)
            }
            Self::Picking(picker) => picker.show(ctx).map(|paths| Self::start(ctx, data_dir, paths)),
            Self::Working(job) => match job.poll() {
                None => {
                    dialog::show_progress(ctx, &t!("batch-working"), job.progress());
                    DialogOutcome::Waiting
                }
                Some(Ok(report)) => DialogOutcome::Chose(Self::Finished(report)),
                Some(Err(cause)) => {
                    notices::report_failure(ctx, t!("import-failed"), &cause);
                    DialogOutcome::Cancelled
                }
            },
            Self::Finished(report) => return report.show(ctx, data_dir),
        };
        match next_step {
            DialogOutcome::Cancelled => return DialogOutcome::Cancelled,
            DialogOutcome::Chose(step) => {
                *self = step;
                ctx.request_repaint();
            }
            DialogOutcome::Waiting => {}
        }
        DialogOutcome::Waiting
    }
}
