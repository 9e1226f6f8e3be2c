//! Saves all the drafts of an import of many files as packs, in the library or in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use crate::base::{Job, Message, Problem, Progress, files, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::model::check::BlankItems;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::pack::open;
use crate::store::DataDir;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::{Button, waker};

#[derive(Default)]
pub struct Sharing {
    picker: Option<FilePicker>,
    /// It gives the number of packs that were saved.
    job: Option<Job<usize>>,
    is_for_library: bool,
    is_in_library: bool,
    /// What came of the last saving.
    pub result: Option<String>,
}

impl Sharing {
    pub fn show_buttons(&mut self, ui: &mut Ui, data_dir: &DataDir, drafts: &[PathBuf]) {
        if Button::new(t!("batch-save")).enabled(!drafts.is_empty()).clicked(ui) {
            self.is_for_library = false;
            self.picker = Some(FilePicker::open(ui.ctx(), t!("batch-save"), PickerMode::Folder, &[]));
        }
        if Button::new(t!("batch-to-library")).enabled(!drafts.is_empty() && !self.is_in_library).clicked(ui) {
            self.is_for_library = true;
            self.start(ui.ctx(), drafts, data_dir.packs());
        }
    }

    /// Shows the choice of a folder or the progress, while there is either.
    pub fn show_work(&mut self, ctx: &Context, drafts: &[PathBuf]) -> DialogState {
        match self.picker.as_mut().map(|picker| picker.show_for_one(ctx)) {
            Some(DialogOutcome::Waiting) => return DialogState::Open,
            Some(DialogOutcome::Chose(folder)) => self.start(ctx, drafts, folder),
            Some(DialogOutcome::Cancelled) | None => self.picker = None,
        }
        match Job::take_finished(&mut self.job) {
            Some(Ok(count)) => {
                self.is_in_library |= self.is_for_library;
                let saved = if self.is_for_library {
                    t!("batch-in-library", count = count)
                } else {
                    t!("batch-saved", count = count)
                };
                let faulty_count = drafts.len() - count;
                self.result = Some(if faulty_count == 0 {
                    saved
                } else {
                    format!("{saved} {}", t!("batch-faulty", count = faulty_count))
                });
            }
            Some(Err(cause)) => notices::report_failure(ctx, t!("batch-save-failed"), &cause),
            None => {}
        }
        let Some(job) = &self.job else { return DialogState::Closed };
        dialog::show_progress(ctx, &t!("batch-saving"), job.progress());
        DialogState::Open
    }

    fn start(&mut self, ctx: &Context, drafts: &[PathBuf], folder: PathBuf) {
        let drafts = drafts.to_vec();
        self.picker = None;
        self.job = Some(Job::spawn(&waker(ctx), move |progress| save_all(&drafts, &folder, progress)));
    }
}

/// A draft that has errors, such as a question with no right answer, is passed over.
fn save_all(drafts: &[PathBuf], folder: &Path, progress: &Progress) -> Result<usize, Message> {
    fs::create_dir_all(folder)?;
    let mut saved_count = 0;
    for (index, draft) in drafts.iter().enumerate() {
        progress.report(index, drafts.len())?;
        let bundle = open::open(draft).map_err(|problem| problem.message)?;
        if bundle.check(BlankItems::Report).iter().any(Problem::is_error) {
            continue;
        }
        let path =
            files::unused_path(folder, &files::safe_name(&bundle.pack.shown_title()), PackLayout::Ludo.extension());
        ExportablePack::new(&bundle, &Progress::default())?.save(&path, PackLayout::Ludo, &Progress::default())?;
        saved_count += 1;
    }
    Ok(saved_count)
}
