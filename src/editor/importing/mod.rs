//! Importing another program's questions: choosing or pasting them, reviewing what was read, and adding it.

pub mod batch;
mod batch_report;
mod batch_sharing;
mod doubts;
mod merge;
mod review;
mod review_rows;
mod table_options;

use std::collections::VecDeque;
use std::mem;

use egui::{Context, Event, Ui};

use super::document::{Document, Selection};
use crate::base::{Job, Message, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::desktop::file_saver::FileSaver;
use crate::editor::form::pasted_lines;
use crate::export;
use crate::import::{self, ImportSource};
use crate::pack::{Bundle, Pack};
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph, theme};
use review::{ReviewDialog, Reviewed};

const SOURCE_DIALOG_WIDTH: f32 = 640.0;
const PASTE_BOX_ROWS: usize = 7;

/// Takes files and pasted lists through the steps of an import, one source at a time.
#[derive(Default)]
pub struct Importer {
    step: ImportStep,
    /// The sources that wait for their review.
    queue: VecDeque<ImportSource>,
    /// Saves the spreadsheet that teachers can fill in and import.
    template_saver: FileSaver,
}

#[derive(Default)]
enum ImportStep {
    #[default]
    Idle,
    /// Offers to pick files or to type a list, and holds what has been typed.
    AskingForSource(String),
    PickingFiles(FilePicker),
    Reviewing(Box<ReviewDialog>),
    /// The job copies the media into the draft, and gives the whole pack with the new activities.
    Merging(Job<Pack>),
}

/// What showing the importer did to the pack in one frame.
pub enum ImportOutcome {
    Unchanged,
    ActivitiesAdded,
    /// Nothing yet: the items of these activities are to join the selected list.
    ItemsChosen(Box<Bundle>),
}

/// Whether the review offers to add the items to the selected list, rather than as new activities.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListOffer {
    None,
    Possible,
    Preferred,
}

impl Importer {
    /// Opens the dialog that asks what to import.
    pub fn ask_for_source(&mut self) {
        self.step = ImportStep::AskingForSource(String::new());
    }

    pub fn enqueue(&mut self, source: ImportSource) {
        self.queue.push_back(source);
    }

    /// A pack of the one activity that the teacher has just asked to play before importing it.
    pub fn take_activity_to_try(&mut self) -> Option<Bundle> {
        match &mut self.step {
            ImportStep::Reviewing(review) => review.activity_to_try.take(),
            _ => None,
        }
    }

    /// Takes a pasted list out of this frame's input, before a text box can, and queues it.
    pub fn take_pasted_list(&mut self, ui: &Ui) {
        let is_asking = matches!(self.step, ImportStep::AskingForSource(_));
        let is_behind_dialog = !is_asking && !keys::is_screen_uncovered(ui);
        if is_behind_dialog || pasted_lines::is_list_entry_focused(ui) {
            return;
        }
        // Several lines pasted in a field may be meant for it. There, only a spreadsheet's cells count as a list.
        let is_typing_in_field = !is_asking && ui.ctx().text_edit_focused();
        let is_list = |event: &mut Event| match event {
            Event::Paste(text) => has_several_lines(text) && (!is_typing_in_field || has_cells_on_every_line(text)),
            _ => false,
        };
        let mut pasted_lists: Vec<_> = ui.input_mut(|input| input.events.extract_if(.., is_list).collect());
        if let Some(Event::Paste(text)) = pasted_lists.pop() {
            self.enqueue(ImportSource::Pasted(text.into()));
        }
    }

    pub fn show(&mut self, ctx: &Context, document: &mut Document, list_offer: ListOffer) -> ImportOutcome {
        let step_before = mem::discriminant(&self.step);
        let mut outcome = ImportOutcome::Unchanged;
        self.step = match mem::take(&mut self.step) {
            ImportStep::Idle | ImportStep::AskingForSource(_) if !self.queue.is_empty() => self.review_next(ctx),
            ImportStep::Idle => ImportStep::Idle,
            ImportStep::AskingForSource(typed) => self.show_source_dialog(ctx, typed),
            ImportStep::PickingFiles(picker) => self.show_file_picker(ctx, picker),
            ImportStep::Reviewing(mut review) => match review.show(ctx, list_offer) {
                DialogOutcome::Waiting => ImportStep::Reviewing(review),
                DialogOutcome::Cancelled => ImportStep::Idle,
                DialogOutcome::Chose(Reviewed::Activities(imported)) => {
                    ImportStep::Merging(merge::start(ctx, document, imported))
                }
                DialogOutcome::Chose(Reviewed::Items(imported)) => {
                    outcome = ImportOutcome::ItemsChosen(Box::new(imported));
                    ImportStep::Idle
                }
            },
            ImportStep::Merging(job) => match job.poll() {
                None => {
                    dialog::show_progress(ctx, &t!("copying-media"), job.progress());
                    ImportStep::Merging(job)
                }
                Some(result) => {
                    outcome = finish_merge(ctx, document, result);
                    ImportStep::Idle
                }
            },
        };
        self.template_saver.show(ctx);
        if mem::discriminant(&self.step) != step_before {
            ctx.request_repaint();
        }
        outcome
    }

    fn review_next(&mut self, ctx: &Context) -> ImportStep {
        match self.queue.pop_front() {
            Some(source) => ImportStep::Reviewing(Box::new(ReviewDialog::new(ctx, source))),
            None => ImportStep::Idle,
        }
    }

    /// After Cancel this goes back to the dialog that asks for a source. Picked files take that dialog's place.
    fn show_file_picker(&mut self, ctx: &Context, mut picker: FilePicker) -> ImportStep {
        let paths = match picker.show(ctx) {
            DialogOutcome::Waiting => return ImportStep::PickingFiles(picker),
            DialogOutcome::Cancelled => Vec::new(),
            DialogOutcome::Chose(paths) => paths,
        };
        for path in paths {
            self.enqueue(ImportSource::File(path));
        }
        ImportStep::AskingForSource(String::new())
    }

    fn show_source_dialog(&mut self, ctx: &Context, mut typed: String) -> ImportStep {
        let mut next_step = None;
        let state = dialog::show(ctx, &t!("import-title"), SOURCE_DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| {
                ui.label(t!("import-about"));
                if Button::new(t!("choose-file")).emoji("📂").primary().show_wide(ui).clicked() {
                    let picker = FilePicker::open(ctx, t!("import-title"), PickerMode::Files, import::EXTENSIONS);
                    next_step = Some(ImportStep::PickingFiles(picker));
                }
                show_paste_box(ui, &mut typed);
                self.offer_template(ui);
            });
            dialog::buttons(ui, |ui| {
                if Button::new(t!("import-read")).enabled(!typed.trim().is_empty()).clicked(ui) {
                    self.enqueue(ImportSource::Pasted(typed.as_str().into()));
                    next_step = Some(ImportStep::Idle);
                }
                if Button::new(t!("cancel")).clicked(ui) {
                    next_step = Some(ImportStep::Idle);
                }
            });
        });
        match (next_step, state) {
            (Some(step), _) => step,
            (None, DialogState::Open) => ImportStep::AskingForSource(typed),
            (None, DialogState::Closed) => ImportStep::Idle,
        }
    }

    fn offer_template(&mut self, ui: &mut Ui) {
        ui.label(theme::note(t!("import-template-about")));
        if Button::new(t!("import-template")).glyph(Glyph::Save).small().clicked(ui) {
            let name = t!("import-template-name");
            self.template_saver = FileSaver::save_bytes(ui.ctx(), &name, &["xlsx"], |_| export::xlsx_template());
        }
    }
}

fn show_paste_box(ui: &mut Ui, typed: &mut String) {
    let id = egui::Id::unique("import text");
    let widget = input::multiline(typed, id, &t!("import-paste-hint")).desired_rows(PASTE_BOX_ROWS);
    let response = ui.add(widget).accessible_name(t!("import-paste"));
    input::focus_by_default(ui, &response);
}

/// Replaces the pack with the merged one, and selects the first of the new activities.
fn finish_merge(ctx: &Context, document: &mut Document, merged: Result<Pack, Message>) -> ImportOutcome {
    let first_new_activity = document.pack().activities.len();
    let outcome = match merged {
        Ok(merged) => {
            document.change(|pack| *pack = merged);
            ImportOutcome::ActivitiesAdded
        }
        Err(cause) => {
            notices::report_failure(ctx, t!("import-failed"), &cause);
            ImportOutcome::Unchanged
        }
    };
    document.select(Selection::of_activity(first_new_activity));
    outcome
}

fn non_blank_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn has_several_lines(text: &str) -> bool {
    non_blank_lines(text).count() > 1
}

/// Whether the text looks copied from a spreadsheet, which puts tabs between cells.
fn has_cells_on_every_line(text: &str) -> bool {
    non_blank_lines(text).all(|line| line.contains('\t'))
}
