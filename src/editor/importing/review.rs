//! The review of an import: what was found, what was left out, and the ways to correct it.
//!
//! Two jobs feed it. One reads the source with the current options, and the other builds activities from what was read.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::review_rows::ActivityAction;
use super::{ListOffer, doubts, review_rows, table_options};
use crate::activities::KindInfo;
use crate::base::{ErrorKind, Job, Message, Problem, files, t, text};
use crate::editor::new_activity::use_as;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::model::Losses;
use crate::model::check::BlankItems;
use crate::pack::Bundle;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;
use crate::ui::{Button, Tone, waker};

const DIALOG_WIDTH: f32 = 1000.0;
/// How much of the window's height goes to the dialog's margins, title and buttons.
const FRAME_HEIGHT: f32 = 190.0;
const MIN_BODY_HEIGHT: f32 = 120.0;
const MIN_LIST_HEIGHT: f32 = 200.0;
const MAX_SHOWN_UNPLAYABLE: usize = 3;
const MAX_ACTIVITIES_TO_CONVERT: usize = 4;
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
    /// With `None`, the tab that suits what was read is shown.
    tab: Option<ReviewTab>,
    /// The indices of the activities that the teacher does not want.
    skipped: BTreeSet<usize>,
    pub activity_to_try: Option<Bundle>,
}

/// What the teacher accepted, with its media, and as what it comes in.
pub enum Reviewed {
    Activities(Bundle),
    Items(Bundle),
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
    Activities,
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
            tab: None,
            skipped: BTreeSet::new(),
            activity_to_try: None,
        };
        review.start_reading(ctx);
        review
    }

    pub fn show(&mut self, ctx: &Context, list_offer: ListOffer) -> DialogOutcome<Reviewed> {
        self.poll_jobs(ctx);
        if let Some(Ok(imported)) = &self.imported {
            let imported = Arc::clone(imported);
            return self.show_review(ctx, &imported, list_offer);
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
        let skipped = self.skipped.clone();
        let job = Job::spawn(&waker(ctx), move |_| {
            let mut losses = Losses::default();
            let bundle = imported.bundle_without(&skipped, kind, &mut losses);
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
            self.skipped.clear();
            self.start_building(ctx);
        }
        if let Some(Ok(built)) = Job::take_finished(&mut self.build_job) {
            self.built = Some(built);
        }
    }

    /// After a failed reading, takes back the options that may have caused it. With none to blame, the import ends.
    fn retry_with_default_options(&mut self, ctx: &Context) -> DialogOutcome<Reviewed> {
        if self.options == ImportOptions::default() {
            return DialogOutcome::Cancelled;
        }
        self.options = ImportOptions::default();
        self.start_reading(ctx);
        DialogOutcome::Waiting
    }

    fn show_review(&mut self, ctx: &Context, imported: &Imported, list_offer: ListOffer) -> DialogOutcome<Reviewed> {
        let options_before = self.options.clone();
        let kind_before = self.chosen_kind_key();
        let skipped_count_before = self.skipped.len();

        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &self.title(), DIALOG_WIDTH, |ui| {
            let height = (ctx.content_rect().height() - FRAME_HEIGHT).max(MIN_BODY_HEIGHT);
            let scroll_area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll_area.auto_shrink(false).show(ui, |ui| {
                egui::Frame::new().inner_margin(4).show(ui, |ui| self.show_body(ui, imported));
            });
            dialog::buttons(ui, |ui| outcome = self.show_buttons(ui, imported, list_offer));
        });

        if self.options != options_before {
            self.start_reading(ctx);
        } else if self.chosen_kind_key() != kind_before || self.skipped.len() != skipped_count_before {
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

    fn show_buttons(&self, ui: &mut Ui, imported: &Imported, list_offer: ListOffer) -> DialogOutcome<Reviewed> {
        let mut outcome = DialogOutcome::Waiting;
        let ready_bundle = self.ready_bundle(imported);
        let as_activities: fn(Bundle) -> Reviewed = Reviewed::Activities;
        let mut choices = vec![(t!("import"), as_activities)];
        let is_only_items = imported.activities.iter().all(|activity| !activity.bank.items.is_empty());
        if is_only_items && list_offer != ListOffer::None {
            let position = usize::from(list_offer == ListOffer::Possible);
            choices.insert(position, (t!("import-into-list"), Reviewed::Items));
        }
        for (position, (label, choose)) in choices.into_iter().enumerate() {
            let tone = if position == 0 { Tone::AMBER } else { Tone::PAPER };
            let button = Button::new(label).tone(tone).enabled(ready_bundle.is_some()).show(ui);
            let Some(bundle) = ready_bundle else { continue };
            input::focus_by_default(ui, &button);
            if button.clicked() {
                outcome = DialogOutcome::Chose(choose(bundle.clone()));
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
        // A whole unit is taken as its author made it. Each of its activities can be converted once it is in the pack.
        if imported.activities.len() > MAX_ACTIVITIES_TO_CONVERT {
            return;
        }
        let Some(first) = imported
            .activities
            .iter()
            .find(|activity| activity.kind.takes_questions_or_pairs() && !activity.bank.items.is_empty())
        else {
            return;
        };
        let is_all_one_kind = imported.activities.iter().all(|activity| activity.kind.key == first.kind.key);
        let kind_as_read = if is_all_one_kind { Some(first.kind) } else { None };
        let banks = imported.activities.iter().map(|activity| &activity.bank);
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
        let activity_count = imported.activities.len();
        let item_count: usize = imported.activities.iter().map(|activity| activity.bank.items.len()).sum();
        let note_count = imported.notes.len();
        let is_list = item_count > 0
            && (activity_count <= 2 || !imported.sheets.is_empty())
            && imported.activities.iter().all(|activity| !activity.bank.items.is_empty());
        // With nothing to import, the notes say why.
        let usual_tab = if activity_count == 0 {
            ReviewTab::Notes
        } else if is_list {
            ReviewTab::Items
        } else {
            ReviewTab::Activities
        };
        let shown_tab = self.tab.filter(|_| activity_count > 0).unwrap_or(usual_tab);

        let mut tabs = vec![(
            ReviewTab::Activities,
            Button::new(t!("import-activities", count = activity_count - self.skipped.len())),
        )];
        if is_list {
            tabs.push((ReviewTab::Items, Button::new(t!("import-items", count = item_count))));
        }
        let notes_button = Button::new(t!("import-notes", count = note_count));
        tabs.push((ReviewTab::Notes, if note_count > 0 { notes_button.emoji("⚠️") } else { notes_button }));
        ui.horizontal_wrapped(|ui| {
            for (tab, button) in tabs {
                if button.small().selected(tab == shown_tab).clicked(ui) {
                    self.tab = Some(tab);
                }
            }
            if shown_tab == ReviewTab::Activities && activity_count > 1 {
                let has_all = self.skipped.is_empty();
                if Button::new(if has_all { t!("import-none") } else { t!("import-all") }).flat().clicked(ui) {
                    self.skipped = (0..activity_count).filter(|_| has_all).collect();
                }
            }
        });

        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 8.0).max(MIN_LIST_HEIGHT);
        match shown_tab {
            ReviewTab::Activities => review_rows::show_list(ui, shown_tab, height, activity_count, |ui, row, index| {
                self.show_activity(ui, row, imported, index)
            }),
            ReviewTab::Items => review_rows::show_list(ui, shown_tab, height, item_count, |ui, row, index| {
                review_rows::show_item(ui, row, imported, index)
            }),
            ReviewTab::Notes => review_rows::show_list(ui, shown_tab, height, note_count, |ui, row, index| {
                review_rows::show_note(ui, row, &imported.notes[index])
            }),
        }
    }

    fn show_activity(&mut self, ui: &mut Ui, row: Rect, imported: &Imported, index: usize) {
        let is_wanted = !self.skipped.contains(&index);
        match review_rows::show_activity(ui, row, imported, index, is_wanted) {
            Some(ActivityAction::Toggle) if is_wanted => {
                self.skipped.insert(index);
            }
            Some(ActivityAction::Toggle) => {
                self.skipped.remove(&index);
            }
            Some(ActivityAction::Try) => {
                let others = (0..imported.activities.len()).filter(|other| *other != index).collect();
                self.activity_to_try = Some(imported.bundle_without(&others, self.chosen_kind, &mut Losses::default()));
            }
            None => {}
        }
    }
}
