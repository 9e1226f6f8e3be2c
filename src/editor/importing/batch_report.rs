//! Imports many files to drafts, and shows the list of what came of each.

use std::path::{Path, PathBuf};

use egui::{Context, Rect, Ui, vec2};

use super::batch_sharing::Sharing;
use super::{doubts, review_rows};
use crate::base::{Message, Progress, Waker, files, jobs, msg, t};
use crate::import::{self, ImportNote, ImportOptions, ImportSource, NoteKind};
use crate::model::Losses;
use crate::pack::export::ExportablePack;
use crate::store::DataDir;
use crate::store::draft::{DraftState, OpenedDraft};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Button, Cut};

const DIALOG_WIDTH: f32 = 1000.0;
/// How much of the window's height goes to all of the dialog but its list.
const FRAME_HEIGHT: f32 = 260.0;

/// What the teacher wants to open from the list.
pub enum BatchChoice {
    Draft {
        folder: PathBuf,
        title: String,
    },
    /// A file that has to be imported by itself, since it raises a question.
    File(PathBuf),
}

pub struct BatchReport {
    /// Those that need a look come first.
    files: Vec<FileReport>,
    /// How many were not reached, because the teacher cancelled.
    skipped_count: usize,
    /// The index of the file whose notes are shown.
    open_file: Option<usize>,
    sharing: Sharing,
}

struct FileReport {
    path: PathBuf,
    outcome: FileOutcome,
    notes: Vec<ImportNote>,
}

#[derive(Clone, Copy)]
enum ReportRow {
    File(usize),
    Note { file: usize, note: usize },
}

enum FileOutcome {
    Failed(Message),
    HasDoubts,
    Imported { folder: PathBuf, title: String, activity_count: usize },
}

/// After a cancellation, the drafts that were made stay and are listed.
pub fn import_all(
    paths: &[PathBuf],
    data_dir: &DataDir,
    waker: &Waker,
    progress: &Progress,
) -> Result<BatchReport, Message> {
    let paths = import::files_to_import(paths)?;
    let mut files = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        if progress.report(index, paths.len()).is_err() {
            break;
        }
        let mut notes = Vec::new();
        let outcome =
            jobs::catch_panic(|| import_one(path, data_dir, waker, &mut notes)).unwrap_or_else(FileOutcome::Failed);
        notes.sort_by_key(|note| note.kind);
        files.push(FileReport { path: path.clone(), outcome, notes });
    }
    files.sort_by_key(|file| {
        (matches!(file.outcome, FileOutcome::Imported { .. }), file.missing_count() == 0, file.notes.is_empty())
    });
    Ok(BatchReport { skipped_count: paths.len() - files.len(), files, open_file: None, sharing: Sharing::default() })
}

fn import_one(
    path: &Path,
    data_dir: &DataDir,
    waker: &Waker,
    notes: &mut Vec<ImportNote>,
) -> Result<FileOutcome, Message> {
    // The dialog's bar counts files, so the work inside one is not reported.
    let progress = Progress::default();
    let imported = import::read(&ImportSource::File(path.into()), &ImportOptions::default(), &progress)?;
    if doubts::any_is_open(&imported) {
        return Ok(FileOutcome::HasDoubts);
    }
    notes.clone_from(&imported.notes);
    let bundle = imported.to_bundle(None, &mut Losses::default());
    if bundle.pack.activities.is_empty() {
        return Err(msg!("import-nothing"));
    }
    let exportable = ExportablePack::new(&bundle, &progress)?;
    let opened = OpenedDraft::create(data_dir, &exportable, DraftState::default(), waker, &progress)
        .map_err(|problem| problem.message)?;
    let folder = opened.draft.folder().to_owned();
    Ok(FileOutcome::Imported { folder, title: bundle.pack.shown_title(), activity_count: bundle.pack.activities.len() })
}

impl FileReport {
    /// How many of its items were left out, or lack their right answer.
    fn missing_count(&self) -> usize {
        self.notes.iter().filter(|note| note.kind != NoteKind::Changed).count()
    }

    fn summary(&self) -> (String, Tone) {
        match &self.outcome {
            FileOutcome::Failed(cause) => (cause.to_string(), Tone::WRONG),
            FileOutcome::HasDoubts => (t!("batch-doubt"), Tone::WRONG),
            FileOutcome::Imported { title, activity_count, .. } => {
                let made = format!("{title} · {}", t!("activity-count", count = *activity_count));
                match self.missing_count() {
                    0 => (made, Tone::PAPER),
                    count => (format!("{made} · {}", t!("batch-missing", count = count)), Tone::SELECTED),
                }
            }
        }
    }

    fn choice(&self) -> Option<(String, BatchChoice)> {
        match &self.outcome {
            FileOutcome::Failed(_) => None,
            FileOutcome::HasDoubts => Some((t!("batch-review"), BatchChoice::File(self.path.clone()))),
            FileOutcome::Imported { folder, title, .. } => {
                Some((t!("batch-open"), BatchChoice::Draft { folder: folder.clone(), title: title.clone() }))
            }
        }
    }
}

impl BatchReport {
    fn draft_folders(&self) -> Vec<PathBuf> {
        let folder_of = |file: &FileReport| match &file.outcome {
            FileOutcome::Imported { folder, .. } => Some(folder.clone()),
            _ => None,
        };
        self.files.iter().filter_map(folder_of).collect()
    }

    /// Each file, and under the open one its notes.
    fn rows(&self) -> Vec<ReportRow> {
        let mut rows = Vec::new();
        for (file, report) in self.files.iter().enumerate() {
            rows.push(ReportRow::File(file));
            if self.open_file == Some(file) {
                rows.extend((0..report.notes.len()).map(|note| ReportRow::Note { file, note }));
            }
        }
        rows
    }

    pub fn show(&mut self, ctx: &Context, data_dir: &DataDir) -> DialogOutcome<BatchChoice> {
        let drafts = self.draft_folders();
        if self.sharing.show_work(ctx, &drafts).is_open() {
            return DialogOutcome::Waiting;
        }
        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &t!("batch-title"), DIALOG_WIDTH, |ui| {
            let total = self.files.len() + self.skipped_count;
            ui.label(Font::Bold.text(theme::BODY, t!("batch-summary", count = drafts.len(), total = total)));
            ui.label(theme::note(self.sharing.result.clone().unwrap_or_else(|| t!("batch-about"))));
            let rows = self.rows();
            let height = dialog::list_height(ctx, FRAME_HEIGHT);
            ui.scope(|ui| {
                review_rows::show_list(ui, "files", height, rows.len(), |ui, mut rect, position| match rows[position] {
                    ReportRow::Note { file, note } => {
                        rect.cut_left(2.0 * SMALL_GAP, 0.0);
                        review_rows::show_note(ui, rect, &self.files[file].notes[note]);
                    }
                    ReportRow::File(index) => {
                        if let Some(choice) = self.show_file(ui, rect, index) {
                            outcome = DialogOutcome::Chose(choice);
                        }
                    }
                })
            });
            dialog::buttons(ui, |ui| {
                if Button::new(t!("close")).primary().clicked(ui) {
                    outcome = DialogOutcome::Cancelled;
                }
                self.sharing.show_buttons(ui, data_dir, &drafts);
            });
        });
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }

    fn show_file(&mut self, ui: &mut Ui, row: Rect, index: usize) -> Option<BatchChoice> {
        let file = &self.files[index];
        let name = files::name_of(&file.path);
        let (summary, tone) = file.summary();
        ui.painter().rect_filled(row, theme::SMALL_RADIUS, tone.fill);
        let mut inner = row.shrink2(vec2(SMALL_GAP, 3.0));
        let mut is_pressed = |ui: &mut Ui, label: String, is_selected: bool| {
            let button = Button::new(&label).small().selected(is_selected).accessible_name(format!("{label}: {name}"));
            let rect = inner.cut_right(button.size(ui).x, SMALL_GAP);
            button.show_with_id(ui, ui.make_persistent_id((index, label)), rect).clicked()
        };
        let chosen = file.choice().filter(|(label, _)| is_pressed(ui, label.clone(), false));
        let is_open = self.open_file == Some(index);
        if !file.notes.is_empty() && is_pressed(ui, t!("import-notes", count = file.notes.len()), is_open) {
            self.open_file = (!is_open).then_some(index);
        }
        review_rows::show_two_lines(ui, inner, &name, &summary);
        chosen.map(|(_, choice)| choice)
    }
}
