//! Opens a draft in the background, and sets up the workbench for it.

use std::path::PathBuf;

use egui::Context;

use super::DraftSource;
use crate::base::{ErrorKind, Job, Problem, Progress, Waker, t};
use crate::editor::document::IfUntouched;
use crate::editor::workbench::Workbench;
use crate::import::{self, ImportSource};
use crate::player::Services;
use crate::store::DataDir;
use crate::store::draft::OpenedDraft;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::waker;

/// A draft that is being opened, behind a progress dialog.
pub struct DraftOpener {
    /// A job fails with a bare message. The inner result is for a [`Problem`], which also says where in the file it is.
    job: Job<Result<OpenedSource, Problem>>,
    source_name: String,
    if_untouched: IfUntouched,
    opens_import_dialog: bool,
    pastes: bool,
}

struct OpenedSource {
    draft: OpenedDraft,
    /// The source, when it is another program's file. The draft is then a blank one to import it into.
    file_to_import: Option<PathBuf>,
}

impl DraftOpener {
    pub fn start(ctx: &Context, services: &Services, source: DraftSource) -> Self {
        let source_name = source.name();
        let if_untouched = source.if_untouched();
        let opens_import_dialog = matches!(source, DraftSource::BlankForImport);

        let data_dir = services.data_dir.clone();
        let draft_waker = waker(ctx);
        let job = Job::spawn(&waker(ctx), move |progress| Ok(open_source(source, &data_dir, &draft_waker, progress)));
        Self { job, source_name, if_untouched, opens_import_dialog, pastes: false }
    }

    /// Has the workbench begin by pasting what was last copied.
    pub fn then_paste(self) -> Self {
        Self { pastes: true, ..self }
    }

    /// Shows the progress until the workbench is ready. A failure is reported here, and then counts as cancelled.
    pub fn show(&self, ctx: &Context, services: &Services) -> DialogOutcome<Box<Workbench>> {
        let Some(job_result) = self.job.poll() else {
            dialog::show_progress(ctx, &t!("opening", name = &self.source_name), self.job.progress());
            return DialogOutcome::Waiting;
        };
        let problem = match job_result {
            Ok(Ok(opened)) => return DialogOutcome::Chose(self.workbench_for(ctx, services, opened)),
            Ok(Err(problem)) => problem,
            Err(cause) => Problem::from(cause),
        };
        if !problem.message.is(ErrorKind::Cancelled) {
            notices::alert(ctx, t!("open-failed", name = &self.source_name), &[problem]);
        }
        DialogOutcome::Cancelled
    }

    fn workbench_for(&self, ctx: &Context, services: &Services, opened: OpenedSource) -> Box<Workbench> {
        let if_untouched = if opened.file_to_import.is_some() { IfUntouched::Discard } else { self.if_untouched };
        let mut workbench = Workbench::new(opened.draft, if_untouched);
        if let Some(file) = opened.file_to_import {
            workbench.importer.enqueue(ImportSource::File(file));
        }
        if self.opens_import_dialog {
            workbench.importer.ask_for_source();
        }
        if self.pastes {
            workbench.paste_at_end(ctx, services);
        }
        Box::new(workbench)
    }
}

fn open_source(
    source: DraftSource,
    data_dir: &DataDir,
    waker: &Waker,
    progress: &Progress,
) -> Result<OpenedSource, Problem> {
    match source {
        DraftSource::File(path) if import::is_foreign(&path) => {
            let draft = DraftSource::Blank.open(data_dir, waker, progress)?;
            Ok(OpenedSource { draft, file_to_import: Some(path) })
        }
        source => {
            let draft = source.open(data_dir, waker, progress)?;
            Ok(OpenedSource { draft, file_to_import: None })
        }
    }
}
