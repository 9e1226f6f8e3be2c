//! The review of an import: what was found, what was left out, and the ways to correct it.
//!
//! Two jobs feed it. One reads the source with the current options, and the other builds activities from what was read.

use std::sync::Arc;

use egui::{Context, Ui, vec2};

use super::{doubts, review_rows, table_options};
use crate::activities::KindInfo;
use crate::base::{ErrorKind, Job, Message, Problem, files, t, text};
use crate::editor::new_activity::use_as;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::model::Losses;
use crate::model::check::BlankItems;
use crate::pack::Bundle;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;
use crate::ui::{Button, waker};

const DIALOG_WIDTH: f32 = 1000.0;
/// How much of the window's height goes to the dialog's margins, title and buttons.
const FRAME_HEIGHT: f32 = 190.0;
const MIN_BODY_HEIGHT: f32 = 120.0;
const MIN_LIST_HEIGHT: f32 = 200.0;
const MAX_SHOWN_UNPLAYABLE: usize = 3;
/// The kinds to offer are worked out in every frame, so only from the first activities.
const MAX_BANKS_TRIED: usize = 20;
const MAX_FILE_NAME_CHARS: usize = 50;

/// The dialog in which the teacher checks one source before it is added to the pack.
pub struct ReviewDialog {
    source: ImportSource,
    options: ImportOptions,
    read_job: Option<Job<Imported>>,
    /// The result of the last reading. It stays in view while the source is read again.
    imported: Option<Result<Arc<Imported>, Message>>,
    /// The kind that all the questions and pairs become. With `None`, each activity keeps the kind that it was read as.
    chosen_kind: Option<&'static KindInfo>,
    build_job: Option<Job<BuiltActivities>>,
    built: Option<BuiltActivities>,
    /// The index of the sheet whose columns are shown.
    open_sheet: usize,
    tab: ReviewTab,
}

/// The activities that the import would add, and what the chosen kind cannot hold.
struct BuiltActivities {
    bundle: Bundle,
    losses: Losses,
    /// What the checker finds that cannot be played fairly. The editor marks it again beside each field.
    unplayable: Vec<Problem>,
}

/// What the list at the bottom of the dialog shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ReviewTab {
    Items,
    Notes,
}

impl ReviewDialog {
    pub fn new(ctx: &Context, source: ImportSource) -> Self {
        let mut review = Self {
            source,
            options: ImportOptions::default(),
            read_job: None,
            imported: None,
            chosen_kind: None,
            build_job: None,
            built: None,
            open_sheet: 0,
            tab: ReviewTab::Items,
        };
        review.start_reading(ctx);
        review
    }

    /// The outcome is the activities to add, with their media.
    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<Bundle> {
        self.poll_jobs(ctx);
        if let Some(Ok(imported)) = &self.imported {
            let imported = Arc::clone(imported);
            return self.show_review(ctx, &imported);
        }
        if let Some(job) = &self.read_job {
            dialog::show_progress(ctx, &self.title(), job.progress());
            return DialogOutcome::Waiting;
        }
        if let Some(Err(cause)) = &self.imported {
            notices::report_failure(ctx, self.title(), cause);
        }
        self.retry_with_default_options(ctx)
    }

    fn title(&self) -> String {
        match &self.source {
            ImportSource::File(path) => {
                t!("import-named", name = text::excerpt(&files::name_of(path), MAX_FILE_NAME_CHARS))
            }
            ImportSource::Pasted(_) => t!("import-pasted"),
        }
    }

    fn start_reading(&mut self, ctx: &Context) {
        let source = self.source.clone();
        let options = self.options.clone();
        self.read_job = Some(Job::spawn(&waker(ctx), move |progress| import::read(&source, &options, progress)));
    }

    fn start_building(&mut self, ctx: &Context) {
        let Some(Ok(imported)) = self.imported.clone() else {
            self.build_job = None;
            return;
        };
        let kind = self.chosen_kind;
        let job = Job::spawn(&waker(ctx), move |_| {
            let mut losses = Losses::default();
            let bundle = imported.to_bundle(kind, &mut losses);
            let mut unplayable = bundle.check(BlankItems::Ignore);
            unplayable.retain(|problem| problem.message.is(ErrorKind::Unplayable));
            Ok(BuiltActivities { bundle, losses, unplayable })
        });
        self.build_job = Some(job);
    }

    fn poll_jobs(&mut self, ctx: &Context) {
        if let Some(result) = Job::take_finished(&mut self.read_job) {
            self.imported = Some(result.map(Arc::new));
            self.built = None;
            self.start_building(ctx);
        }
        if let Some(Ok(built)) = Job::take_finished(&mut self.build_job) {
            self.built = Some(built);
        }
    }

    /// After a failed reading, takes back the options that may have caused it. With none to blame, the import ends.
    fn retry_with_default_options(&mut self, ctx: &Context) -> DialogOutcome<Bundle> {
        if self.options == ImportOptions::default() {
            return DialogOutcome::Cancelled;
        }
        self.options = ImportOptions::default();
        self.start_reading(ctx);
        DialogOutcome::Waiting
    }

    fn show_review(&mut self, ctx: &Context, imported: &Imported) -> DialogOutcome<Bundle> {
        let options_before = self.options.clone();
        let kind_before = self.chosen_kind_key();

        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &self.title(), DIALOG_WIDTH, |ui| {
            let height = (ctx.content_rect().height() - FRAME_HEIGHT).max(MIN_BODY_HEIGHT);
            let scroll_area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll_area.auto_shrink(false).show(ui, |ui| {
                egui::Frame::new().inner_margin(4).show(ui, |ui| self.show_body(ui, imported));
            });
            dialog::buttons(ui, |ui| outcome = self.show_buttons(ui, imported));
        });

        if self.options != options_before {
            self.start_reading(ctx);
        } else if self.chosen_kind_key() != kind_before {
            self.start_building(ctx);
        }
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }

    fn chosen_kind_key(&self) -> Option<&'static str> {
        self.chosen_kind.map(|kind| kind.key)
    }

    /// The activities to add, once they match the options in view and no question waits for the teacher.
    fn ready_bundle(&self, imported: &Imported) -> Option<&Bundle> {
        let is_working = self.read_job.is_some() || self.build_job.is_some();
        if is_working || doubts::any_is_open(imported) {
            return None;
        }
        let bundle = &self.built.as_ref()?.bundle;
        if bundle.pack.activities.is_empty() { None } else { Some(bundle) }
    }

    fn show_buttons(&self, ui: &mut Ui, imported: &Imported) -> DialogOutcome<Bundle> {
        let mut outcome = DialogOutcome::Waiting;
        let ready_bundle = self.ready_bundle(imported);
        let import_button = Button::new(t!("import")).primary().enabled(ready_bundle.is_some()).show(ui);
        if let Some(bundle) = ready_bundle {
            input::focus_by_default(ui, &import_button);
            if import_button.clicked() {
                outcome = DialogOutcome::Chose(bundle.clone());
            }
        }
        if Button::new(t!("cancel")).clicked(ui) {
            outcome = DialogOutcome::Cancelled;
        }
        if doubts::any_is_open(imported) {
            ui.label(theme::note(t!("import-doubt-blocks")));
        }
        outcome
    }

    fn show_body(&mut self, ui: &mut Ui, imported: &Imported) {
        let kept = imported.kept_count + imported.count_notes(NoteKind::Unmarked);
        let left_out = imported.count_notes(NoteKind::LeftOut);
        let summary = t!("import-summary", format = t!(imported.format_key), kept = kept, left = left_out);
        ui.label(Font::Bold.text(theme::BODY, summary));

        doubts::show(ui, imported, &mut self.options);
        if !doubts::any_is_open(imported) {
            self.show_warnings(ui, imported);
        }
        if imported.activities.is_empty() {
            ui.label(Font::Text.text(theme::BODY, t!("import-nothing")).color(theme::ERROR));
        }
        table_options::show(ui, imported, &mut self.options, &mut self.open_sheet);
        self.show_kind_choice(ui, imported);
        self.show_tabs_and_list(ui, imported);
    }

    /// Warns of questions with no right answer, and of items that the checker finds unplayable.
    fn show_warnings(&self, ui: &mut Ui, imported: &Imported) {
        let unmarked_count = imported.count_notes(NoteKind::Unmarked);
        if unmarked_count > 0 {
            ui.label(theme::note(t!("import-unmarked", count = unmarked_count)).color(theme::ERROR));
        }
        let Some(built) = self.built.as_ref().filter(|built| !built.unplayable.is_empty()) else { return };
        ui.label(theme::note(t!("import-unplayable")).color(theme::WARNING));
        for problem in built.unplayable.iter().take(MAX_SHOWN_UNPLAYABLE) {
            ui.label(theme::note(format!("• {problem}")).color(theme::WARNING));
        }
        let hidden_count = built.unplayable.len().saturating_sub(MAX_SHOWN_UNPLAYABLE);
        if hidden_count > 0 {
            ui.label(theme::note(t!("import-unplayable-more", count = hidden_count)).color(theme::WARNING));
        }
    }

    /// Offers the kinds that the imported questions and pairs can become, if there are any.
    fn show_kind_choice(&mut self, ui: &mut Ui, imported: &Imported) {
        let Some(first) = imported.activities.iter().find(|activity| activity.kind.takes_questions_or_pairs()) else {
            return;
        };
        let is_all_one_kind = imported.activities.iter().all(|activity| activity.kind.key == first.kind.key);
        let kind_as_read = if is_all_one_kind { Some(first.kind) } else { None };
        let banks = imported.activities.iter().map(|activity| &activity.bank).take(MAX_BANKS_TRIED);
        let offered = use_as::kinds_for(&banks.collect::<Vec<_>>());

        ui.horizontal_wrapped(|ui| {
            ui.label(theme::note(t!("use-as")));
            if !is_all_one_kind {
                let keep_kinds = Button::new(t!("import-as-they-are")).small().selected(self.chosen_kind.is_none());
                if keep_kinds.clicked(ui) {
                    self.chosen_kind = None;
                }
            }
            if let Some(kind) = use_as::show_kind_buttons(ui, &offered, self.chosen_kind.or(kind_as_read)) {
                self.chosen_kind = Some(kind);
            }
        });
        if let Some(built) = &self.built {
            use_as::show_losses(ui, &built.losses);
        }
    }

    fn show_tabs_and_list(&mut self, ui: &mut Ui, imported: &Imported) {
        let item_count: usize = imported.activities.iter().map(|activity| activity.bank.items.len()).sum();
        let note_count = imported.notes.len();
        // With no items, the notes say why there are none.
        let shown_tab = if item_count == 0 { ReviewTab::Notes } else { self.tab };

        let items_button = Button::new(t!("import-items", count = item_count));
        let mut notes_button = Button::new(t!("import-notes", count = note_count));
        if note_count > 0 {
            notes_button = notes_button.emoji("⚠️");
        }
        ui.horizontal(|ui| {
            for (tab, button) in [(ReviewTab::Items, items_button), (ReviewTab::Notes, notes_button)] {
                if button.small().selected(tab == shown_tab).clicked(ui) {
                    self.tab = tab;
                }
            }
        });

        let row_count = match shown_tab {
            ReviewTab::Items => item_count,
            ReviewTab::Notes => note_count,
        };
        show_list(ui, imported, shown_tab, row_count);
    }
}

/// Shows the visible rows of a tab's list, which fills the rest of the dialog.
fn show_list(ui: &mut Ui, imported: &Imported, tab: ReviewTab, row_count: usize) {
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 8.0).max(MIN_LIST_HEIGHT);
    ui.spacing_mut().item_spacing.y = 2.0;
    let scroll_area = egui::ScrollArea::vertical().id_salt(tab).max_height(height).min_scrolled_height(height);
    scroll_area.show_rows(ui, review_rows::ROW_HEIGHT, row_count, |ui, visible_rows| {
        keys::scroll(ui);
        for index in visible_rows {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), review_rows::ROW_HEIGHT));
            match tab {
                ReviewTab::Items => review_rows::show_item(ui, row, imported, index),
                ReviewTab::Notes => review_rows::show_note(ui, row, &imported.notes[index]),
            }
        }
    });
}
