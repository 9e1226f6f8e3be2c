//! Exports the open pack, and others from the library, to a folder together with the program.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::{env, iter};

use egui::{Context, Ui};

use crate::base::{Id, Job, Message, Progress, files, msg, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::editor::document::Document;
use crate::pack::export::ExportablePack;
use crate::store::library::{Library, LibraryEntry};
use crate::store::{draft_file, portable_export};
use crate::ui::dialogs::dialog::DialogOutcome;
use crate::ui::dialogs::{dialog, notices};
use crate::ui::widgets::input;
use crate::ui::{Button, theme, waker};

const DIALOG_WIDTH: f32 = 560.0;
/// The height of everything in the dialog but the list of packs.
const CONTROLS_HEIGHT: f32 = 190.0;

/// The step that a portable export has reached.
pub enum PortableExport {
    /// Asks which other packs go too, and holds the ids of those that are switched on.
    ChoosingPacks(BTreeSet<Id>),
    /// Asks where the folder goes, and holds the other packs.
    PickingFolder(FilePicker, Vec<Arc<LibraryEntry>>),
    Writing(Job<WrittenFolder>),
}

/// The result of the job that writes the folder.
pub struct WrittenFolder {
    folder_name: String,
    /// The open pack as it was written.
    exported: ExportablePack,
    fingerprint: String,
}

impl PortableExport {
    pub fn begin() -> Self {
        Self::ChoosingPacks(BTreeSet::new())
    }

    /// Returns the step to show in the next frame, or `None` when the export has ended.
    pub fn show(self, ctx: &Context, document: &mut Document, library: &Library) -> Option<Self> {
        match self {
            Self::ChoosingPacks(chosen_ids) => Self::choose_packs(ctx, document, library, chosen_ids),
            Self::PickingFolder(mut picker, other_packs) => match picker.show_for_one(ctx) {
                DialogOutcome::Waiting => Some(Self::PickingFolder(picker, other_packs)),
                DialogOutcome::Cancelled => None,
                DialogOutcome::Chose(parent) => Some(Self::start_writing(ctx, document, &parent, other_packs)),
            },
            Self::Writing(job) => Self::wait_for_write(ctx, document, job),
        }
    }

    fn choose_packs(
        ctx: &Context,
        document: &Document,
        library: &Library,
        mut chosen_ids: BTreeSet<Id>,
    ) -> Option<Self> {
        // The list is made anew in each frame, because the library may still be loading when the dialog opens.
        let other_packs: Vec<_> =
            library.packs().iter().filter(|entry| entry.summary.id != document.pack().id).collect();
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("stick"), DIALOG_WIDTH, |ui| {
            ui.label(t!("stick-detail", title = document.pack().shown_title()));
            show_pack_switches(ui, &other_packs, &mut chosen_ids);
            dialog::buttons(ui, |ui| {
                accepted = Button::new(t!("stick-where")).primary().clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });

        if accepted {
            let chosen = other_packs.into_iter().filter(|entry| chosen_ids.contains(&entry.summary.id));
            let picker = FilePicker::open(ctx, t!("stick-where"), PickerMode::Folder, &[]);
            Some(Self::PickingFolder(picker, chosen.cloned().collect()))
        } else if cancelled || state.is_closed() {
            None
        } else {
            Some(Self::ChoosingPacks(chosen_ids))
        }
    }

    /// Starts writing a folder inside `parent`, named after the open pack.
    fn start_writing(ctx: &Context, document: &Document, parent: &Path, other_packs: Vec<Arc<LibraryEntry>>) -> Self {
        let folder_name = files::safe_name(&format!("Ludoteca - {}", document.pack().shown_title()));
        let folder = parent.join(&folder_name);
        let bundle = document.bundle().clone();
        let last_fingerprint = document.state().shared_fingerprint.clone();
        let job = Job::spawn(&waker(ctx), move |progress| {
            let exported = draft_file::prepare_for_sharing(&bundle, last_fingerprint.as_deref(), progress)?;
            let program = env::current_exe()?;
            // Each of the other packs is opened only when its turn comes, so that they are not all in memory at once.
            let others = other_packs.iter().map(|entry| open_for_export(entry, progress));
            let all_packs = iter::once(Ok(exported.clone())).chain(others);
            portable_export::write(&folder, &program, all_packs, progress)?;

            let fingerprint = exported.fingerprint();
            Ok(WrittenFolder { folder_name, exported, fingerprint })
        });
        Self::Writing(job)
    }

    fn wait_for_write(ctx: &Context, document: &mut Document, job: Job<WrittenFolder>) -> Option<Self> {
        let Some(result) = job.poll() else {
            dialog::show_progress(ctx, &t!("exporting"), job.progress());
            return Some(Self::Writing(job));
        };
        match result {
            Ok(written) => {
                document.mark_shared(&written.exported, written.fingerprint, None);
                notices::toast(ctx, t!("exported", name = written.folder_name));
            }
            Err(cause) => notices::report_failure(ctx, t!("export-failed"), &cause),
        }
        None
    }
}

fn show_pack_switches(ui: &mut Ui, packs: &[&Arc<LibraryEntry>], chosen_ids: &mut BTreeSet<Id>) {
    let scroll_area = egui::ScrollArea::vertical().max_height(dialog::list_height(ui.ctx(), CONTROLS_HEIGHT));
    scroll_area.show_rows(ui, theme::CONTROL_HEIGHT, packs.len(), |ui, visible_rows| {
        for entry in &packs[visible_rows] {
            let id = &entry.summary.id;
            let mut is_chosen = chosen_ids.contains(id);
            if !input::switch(ui, &mut is_chosen, &entry.title()).changed() {
                continue;
            }
            if is_chosen {
                chosen_ids.insert(id.clone());
            } else {
                chosen_ids.remove(id);
            }
        }
    });
}

fn open_for_export(entry: &LibraryEntry, progress: &Progress) -> Result<ExportablePack, Message> {
    let opened = entry.open().map_err(|problem| msg!("file-problem", name = entry.title(), cause = problem.message))?;
    ExportablePack::new(&opened.bundle, progress)
}
