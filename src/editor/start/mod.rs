//! The editor's first screen, which offers a new pack, a recent draft, or a built-in pack to start from.

mod draft_filter;
mod draft_source;
mod opener;
mod tiles;

use std::sync::Arc;

use chrono::{DateTime, Local};
use egui::{Context, Rect, Ui, vec2};

use crate::base::{Job, calendar, files, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::editor::importing::batch::{BatchChoice, BatchImport};
use crate::pack::{open, title_or_placeholder};
use crate::player::Services;
use crate::player::backup_dialog::BackupDialog;
use crate::store::draft::{self, DraftSummary};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, layout, waker};
use draft_filter::DraftFilter;
pub use draft_source::{DraftRef, DraftSource};
pub use opener::DraftOpener;
use tiles::{ActionTile, PackTile};

const MAX_WIDTH: f32 = 1040.0;
const ACTION_TILE_HEIGHT: f32 = 96.0;
const DRAFT_ROW_HEIGHT: f32 = 72.0;
const TEMPLATE_TILE_HEIGHT: f32 = DRAFT_ROW_HEIGHT + 12.0;

/// What the teacher chose on the start screen.
pub enum StartAction {
    Open(DraftSource),
    BackToPlayer,
}

/// What was pressed in the row of a recent draft.
enum DraftAction {
    Open,
    Copy,
    Delete,
}

/// The state of the start screen. The default one lists no drafts; [`StartScreen::new`] looks for them.
#[derive(Default)]
pub struct StartScreen {
    /// `None` until the drafts have been listed.
    drafts: Option<Vec<DraftSummary>>,
    listing_job: Option<Job<Vec<DraftSummary>>>,
    file_picker: Option<FilePicker>,
    /// The draft whose deletion waits for a confirmation.
    draft_to_delete: Option<DraftRef>,
    filter: DraftFilter,
    backup: Option<BackupDialog>,
    pub batch: Option<BatchImport>,
}

impl StartScreen {
    pub fn new(ctx: &Context, services: &Services) -> Self {
        let data_dir = services.data_dir.clone();
        let listing_job = Job::spawn(&waker(ctx), move |_| Ok(draft::list(&data_dir)));
        Self { listing_job: Some(listing_job), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<StartAction> {
        let ctx = &ui.ctx().clone();
        self.poll_listing(ctx);

        ui.painter().rect_filled(ui.max_rect(), 0.0, theme::SAND);
        let mut area = ui.max_rect().shrink(12.0).at_most(MAX_WIDTH, f32::MAX);
        let header_action = show_header(ui, &mut area, &mut self.backup);

        let mut pressed_source = None;
        let mut column = layout::column(ui, "start", area);
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut column, |ui| {
            egui::Frame::new().inner_margin(5).show(ui, |ui| pressed_source = self.show_sections(ui, services));
        });
        let picked_source = self.show_file_picker(ctx).or_else(|| self.show_batch(ctx, services));
        self.confirm_deletion(ctx, services);
        if self.backup.as_mut().is_some_and(|backup| backup.show(ctx, services).is_closed()) {
            // A restored backup brings drafts with it.
            *self = Self { drafts: self.drafts.take(), ..Self::new(ctx, services) };
        }

        match pressed_source.or(picked_source) {
            Some(source) => Some(StartAction::Open(source)),
            None => header_action,
        }
    }

    fn show_batch(&mut self, ctx: &Context, services: &Services) -> Option<DraftSource> {
        match self.batch.as_mut()?.show(ctx, &services.data_dir) {
            DialogOutcome::Waiting => None,
            DialogOutcome::Chose(BatchChoice::Draft { folder, title }) => {
                Some(DraftSource::Draft(DraftRef { folder, title }))
            }
            DialogOutcome::Chose(BatchChoice::File(path)) => Some(DraftSource::File(path)),
            DialogOutcome::Cancelled => {
                *self = Self::new(ctx, services);
                None
            }
        }
    }

    fn poll_listing(&mut self, ctx: &Context) {
        match Job::take_finished(&mut self.listing_job) {
            Some(Ok(drafts)) => self.drafts = Some(drafts),
            // Listing cannot fail, so an error comes from the deletion that the same job does first.
            Some(Err(cause)) => notices::report_failure(ctx, t!("delete-draft-failed"), &cause),
            None => {}
        }
    }

    fn show_sections(&mut self, ui: &mut Ui, services: &Services) -> Option<DraftSource> {
        let recovered = self.show_recovered_drafts(ui);
        let new_pack = self.show_action_tiles(ui);
        let source = new_pack.or(recovered);

        // The templates wait for the drafts above them, so that they do not move from under the pointer.
        let is_first_listing = self.drafts.is_none() && self.listing_job.is_some();
        if is_first_listing {
            return source;
        }
        let recent = self.show_recent_drafts(ui);
        let template = show_templates(ui, services);
        source.or(recent).or(template)
    }

    /// Offers to go on with each draft that a crash left open, or says that it did not come through.
    fn show_recovered_drafts(&self, ui: &mut Ui) -> Option<DraftSource> {
        let drafts = self.drafts.as_ref()?;
        let mut source = None;
        for draft in drafts.iter().filter(|draft| draft.state.is_open && !draft.is_open_elsewhere) {
            let recovered = DraftRef::of(draft);
            if let Some(damage) = &draft.damage {
                theme::sheet().fill(Tone::WRONG.fill).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.label(Font::Bold.text(theme::BODY, t!("recovered-damaged", title = &recovered.title)));
                    ui.label(t!(
                        "recovered-damaged-detail",
                        cause = damage.to_string(),
                        path = draft.folder.display().to_string()
                    ));
                });
                continue;
            }
            theme::sheet().fill(Tone::RIGHT.fill).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(Font::Bold.text(theme::BODY, t!("recovered", title = &recovered.title)));
                if Button::new(t!("recovered-continue")).tone(Tone::GREEN).clicked(ui) {
                    source = Some(DraftSource::Draft(recovered));
                }
            });
        }
        source
    }

    /// Shows the tiles for a new pack, the two ways to import, and opening a file.
    fn show_action_tiles(&mut self, ui: &mut Ui) -> Option<DraftSource> {
        let cells = tiles::allocate_grid(ui, 4, ACTION_TILE_HEIGHT);
        let mut source = None;

        let new_pack =
            ActionTile { emoji: "📝", title: t!("new-pack"), detail: t!("new-pack-about"), tone: Tone::AMBER };
        if new_pack.show(ui, cells[0]).clicked() {
            source = Some(DraftSource::Blank);
        }

        let import = ActionTile { emoji: "📥", title: t!("import"), detail: t!("import-short"), tone: Tone::PAPER };
        if import.show(ui, cells[1]).clicked() {
            source = Some(DraftSource::BlankForImport);
        }

        let batch =
            ActionTile { emoji: "📚", title: t!("batch-title"), detail: t!("batch-short"), tone: Tone::PAPER };
        if batch.show(ui, cells[2]).clicked() {
            self.batch = Some(BatchImport::AskingWhat);
        }

        let open_file =
            ActionTile { emoji: "📂", title: t!("open-file"), detail: t!("open-file-about"), tone: Tone::PAPER };
        if open_file.show(ui, cells[3]).clicked() {
            self.file_picker = Some(FilePicker::open(ui.ctx(), t!("open-file"), PickerMode::File, open::EXTENSIONS));
        }
        source
    }

    fn show_recent_drafts(&mut self, ui: &mut Ui) -> Option<DraftSource> {
        let drafts = self.drafts.as_ref()?;
        if drafts.is_empty() {
            return None;
        }
        show_heading(ui, t!("recent-packs"));
        if drafts.len() > 1 {
            self.filter.show(ui, drafts);
        } else {
            self.filter = DraftFilter::default();
        }
        let shown = self.filter.apply(drafts);
        if shown.is_empty() && !self.filter.is_searching() {
            ui.label(theme::note(t!("no-pack-of-mine-found")));
        }
        let mut source = None;
        for (position, draft) in shown.into_iter().enumerate() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), DRAFT_ROW_HEIGHT));
            let action = ui.push_id(&draft.folder, |ui| show_draft_row(ui, row, draft, position == 0)).inner;
            match action {
                Some(DraftAction::Open) => source = Some(DraftSource::Draft(DraftRef::of(draft))),
                Some(DraftAction::Copy) => source = Some(DraftSource::CopyOfDraft(DraftRef::of(draft))),
                Some(DraftAction::Delete) => self.draft_to_delete = Some(DraftRef::of(draft)),
                None => {}
            }
            ui.add_space(-SMALL_GAP);
        }
        source
    }

    fn show_file_picker(&mut self, ctx: &Context) -> Option<DraftSource> {
        let source = match self.file_picker.as_mut()?.show_for_one(ctx) {
            DialogOutcome::Waiting => return None,
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(path) => Some(DraftSource::File(path)),
        };
        self.file_picker = None;
        source
    }

    fn confirm_deletion(&mut self, ctx: &Context, services: &Services) {
        let Some(to_delete) = self.draft_to_delete.take() else { return };
        let title = t!("delete-draft-title", title = &to_delete.title);
        let choices = [((), t!("delete"), Tone::RED)];
        match dialog::ask(ctx, &title, &t!("delete-draft-detail"), &choices) {
            DialogOutcome::Waiting => self.draft_to_delete = Some(to_delete),
            DialogOutcome::Cancelled => {}
            DialogOutcome::Chose(()) => {
                let data_dir = services.data_dir.clone();
                let job = Job::spawn(&waker(ctx), move |_| {
                    draft::delete(&to_delete.folder)?;
                    Ok(draft::list(&data_dir))
                });
                self.listing_job = Some(job);
            }
        }
    }
}

/// Shows the back button, the screen's title and the backup's button, in a row taken from the top of `area`.
fn show_header(ui: &mut Ui, area: &mut Rect, backup: &mut Option<BackupDialog>) -> Option<StartAction> {
    let mut row = area.cut_top(TOUCH_TARGET + 8.0, SMALL_GAP);
    let back = Button::new(t!("to-player")).glyph(Glyph::Back).compact(layout::is_narrow(*area));
    let goes_back = back.show_at_left(ui, &mut row).clicked() || keys::consume_escape(ui);

    let backup_button = Button::new(t!("backup")).glyph(Glyph::Save).compact(layout::is_narrow(*area));
    if backup_button.show_at_right(ui, &mut row).clicked() {
        *backup = Some(BackupDialog::Menu);
    }

    let title_rect = row.shrink2(vec2(SMALL_GAP, 0.0));
    FittedText::new(&t!("editor-title"), Font::Title, theme::HEADING).align_left().label(ui, title_rect);
    if goes_back { Some(StartAction::BackToPlayer) } else { None }
}

fn show_heading(ui: &mut Ui, heading: String) {
    ui.add_space(SMALL_GAP);
    ui.label(Font::Bold.text(theme::LARGE, heading));
}

fn show_draft_row(ui: &mut Ui, mut row: Rect, draft: &DraftSummary, is_tab_stop: bool) -> Option<DraftAction> {
    let title = title_or_placeholder(&draft.state.title);
    let copy = Button::icon(Glyph::Copy, t!("copy-pack")).accessible_name(t!("duplicate-named", name = &title)).flat();
    let delete = Button::icon(Glyph::Trash, t!("delete")).accessible_name(t!("delete-named", name = &title)).flat();
    let buttons = ButtonRow::new(
        ui,
        &mut row,
        [(copy.tab_stop(is_tab_stop), DraftAction::Copy), (delete.tab_stop(is_tab_stop), DraftAction::Delete)],
    );
    row.cut_right(4.0, 0.0);

    let tile = PackTile {
        accessible_name: t!("open-named", name = &title),
        title: &draft.state.title,
        detail: draft_summary(draft),
        cover: draft.cover.as_ref(),
        is_tab_stop,
    };
    let mut action = None;
    if tile.show(ui, row).clicked() {
        action = Some(DraftAction::Open);
    }
    buttons.show(ui).or(action)
}

/// What a draft is for, how many activities it has, when it last changed, and how it relates to an exported file.
fn draft_summary(draft: &DraftSummary) -> String {
    let state = &draft.state;
    let status = if draft.is_open_elsewhere {
        t!("draft-elsewhere")
    } else {
        match &state.link {
            Some(link) if state.has_unshared_changes => t!("draft-changed", name = files::name_of(&link.path)),
            Some(link) => files::name_of(&link.path),
            None => t!("draft-unexported"),
        }
    };
    let day = draft.modified.map(|time| calendar::day_with_year(DateTime::<Local>::from(time).date_naive()));
    let count = t!("activity-count", count = state.activity_count);
    let mut parts = vec![state.subject.clone(), state.course.clone(), count, day.unwrap_or_default(), status];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// Offers each built-in pack as a template for a new one.
fn show_templates(ui: &mut Ui, services: &Services) -> Option<DraftSource> {
    show_heading(ui, t!("from-model"));
    let templates: Vec<_> = services.library.packs().iter().filter_map(|entry| entry.built_in_pack()).collect();
    let cells = tiles::allocate_grid(ui, templates.len(), TEMPLATE_TILE_HEIGHT);

    let mut source = None;
    for (template, cell) in templates.into_iter().zip(cells) {
        let pack = template.pack();
        let cover = template.bundle.cover();
        let tile = PackTile {
            accessible_name: t!("start-from", title = pack.shown_title()),
            title: &pack.title,
            detail: t!("activity-count", count = pack.activities.len()),
            cover: cover.as_ref(),
            is_tab_stop: true,
        };
        if tile.show(ui, cell).clicked() {
            source = Some(DraftSource::LibraryPack(Arc::clone(template)));
        }
    }
    source
}
