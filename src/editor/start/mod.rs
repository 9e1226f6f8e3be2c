//! The editor's first screen: a new pack, a model to start from, or a recent one.

pub mod draft_source;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, Ui, vec2};

use super::Origin;
use crate::base::{Job, Message, Progress, files, t};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::pack::{open, title_or_placeholder};
use crate::player::Services;
use crate::store::draft::{self, Listed};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, Tile, layout, waker};

const ROW: f32 = 72.0;

pub enum Choice {
    Open(Origin),
    Leave,
}

#[derive(Default)]
pub struct Start {
    drafts: Option<Vec<Listed>>,
    listing: Option<Job<Vec<Listed>>>,
    picker: Option<FilePicker>,
    /// The folder and the title of the draft that may be deleted.
    deleting: Option<(PathBuf, String)>,
}

impl Start {
    pub fn new(ctx: &Context, services: &Services) -> Self {
        let data = services.data.clone();
        Self { listing: Some(Job::spawn(&waker(ctx), move |_| Ok(draft::list(&data)))), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) -> Option<Choice> {
        let ctx = &ui.ctx().clone();
        match Job::finished(&mut self.listing) {
            Some(Ok(drafts)) => self.drafts = Some(drafts),
            Some(Err(cause)) => notices::failure(ctx, t!("delete-draft-failed"), &cause),
            None => {}
        }
        ui.painter().rect_filled(ui.max_rect(), 0.0, theme::SAND);
        let mut area = ui.max_rect().shrink(12.0).at_most(1040.0, f32::MAX);
        let mut row = area.cut_top(TARGET + 8.0, SMALL_GAP);
        let back = Button::new(t!("to-player")).glyph(Glyph::Back).compact(layout::is_narrow(area));
        let leaves = back.left_of(ui, &mut row).clicked() || keys::back(ui);
        FittedText::new(&t!("editor-title"), Font::Title, theme::HEADING)
            .left()
            .label(ui, row.shrink2(vec2(SMALL_GAP, 0.0)));
        let mut origin = None;
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut layout::column(ui, "start", area), |ui| {
            egui::Frame::new().inner_margin(5).show(ui, |ui| origin = self.sections(ui, services));
        });
        let picked =
            FilePicker::finished(ctx, &mut self.picker).and_then(|paths| paths.into_iter().next()).map(Origin::File);
        self.confirm_deletion(ctx, services);
        origin.or(picked).map(Choice::Open).or(leaves.then_some(Choice::Leave))
    }

    fn sections(&mut self, ui: &mut Ui, services: &Services) -> Option<Origin> {
        let mut origin = None;
        for draft in self.drafts.iter().flatten().filter(|draft| draft.state.open && !draft.in_use) {
            let title = title_or_placeholder(&draft.state.title);
            theme::sheet().fill(Tone::RIGHT.fill).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(Font::Bold.text(theme::BODY, t!("recovered", title = &title)));
                if Button::new(t!("recovered-continue")).tone(Tone::GREEN).clicked(ui) {
                    origin = Some(Origin::Draft(draft.folder.clone(), title));
                }
            });
        }
        let cells = cells(ui, 3, 96.0);
        if big_button(ui, cells[0], "📝", &t!("new-pack"), &t!("new-pack-about"), Tone::AMBER) {
            origin = Some(Origin::Blank);
        }
        if big_button(ui, cells[1], "📥", &t!("import"), &t!("import-short"), Tone::PAPER) {
            origin = Some(Origin::Import);
        }
        if big_button(ui, cells[2], "📂", &t!("open-file"), &t!("open-file-about"), Tone::PAPER) {
            self.picker = Some(FilePicker::open(ui.ctx(), t!("open-file"), Want::File, open::EXTENSIONS));
        }
        // The models wait for the list above them, so that they do not move from under the pointer.
        if self.drafts.is_none() && self.listing.is_some() {
            return origin;
        }
        origin.or(self.recent(ui)).or(models(ui, services))
    }

    fn recent(&mut self, ui: &mut Ui) -> Option<Origin> {
        enum Press {
            Open,
            Copy,
            Delete,
        }
        let drafts = self.drafts.as_ref().filter(|drafts| !drafts.is_empty())?;
        let mut origin = None;
        heading(ui, "recent-packs");
        for draft in drafts {
            let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), ROW));
            let (folder, title) = (draft.folder.clone(), title_or_placeholder(&draft.state.title));
            ui.push_id(&draft.folder, |ui| {
                let delete = Button::icon(Glyph::Trash, t!("delete")).named(t!("delete-named", name = &title)).quiet();
                let copy =
                    Button::icon(Glyph::Copy, t!("copy-pack")).named(t!("duplicate-named", name = &title)).quiet();
                let buttons = ButtonRow::new(ui, &mut row, [(copy, Press::Copy), (delete, Press::Delete)]);
                row.cut_right(4.0, 0.0);
                let name = t!("open-named", name = &title);
                let opens = pack_row(ui, row, &name, &draft.state.title, &describe(draft), draft.cover.as_ref());
                match buttons.show(ui).or(opens.then_some(Press::Open)) {
                    Some(Press::Open) => origin = Some(Origin::Draft(folder, title)),
                    Some(Press::Copy) => origin = Some(Origin::CopyOfDraft(folder, title)),
                    Some(Press::Delete) => self.deleting = Some((folder, title)),
                    None => {}
                }
            });
            ui.add_space(-SMALL_GAP);
        }
        origin
    }

    fn confirm_deletion(&mut self, ctx: &Context, services: &Services) {
        let Some((folder, title)) = self.deleting.take() else { return };
        match dialog::ask(
            ctx,
            &t!("delete-draft-title", title = &title),
            &t!("delete-draft-detail"),
            &[((), t!("delete"), Tone::RED)],
        ) {
            DialogOutcome::Waiting => self.deleting = Some((folder, title)),
            DialogOutcome::Cancelled => {}
            DialogOutcome::Chose(()) => {
                let data = services.data.clone();
                let delete =
                    move |_: &Progress| -> Result<_, Message> { draft::delete(&folder).map(|()| draft::list(&data)) };
                self.listing = Some(Job::spawn(&waker(ctx), delete));
            }
        }
    }
}

fn models(ui: &mut Ui, services: &Services) -> Option<Origin> {
    let mut origin = None;
    heading(ui, "from-model");
    let models: Vec<_> = services.library.packs().iter().filter_map(|entry| entry.resident()).collect();
    for (shelved, cell) in models.iter().zip(cells(ui, models.len(), ROW + 12.0)) {
        let pack = shelved.pack();
        let name = t!("start-from", title = pack.shown_title());
        let detail = t!("activity-count", count = pack.activities.len());
        if pack_row(ui, cell, &name, &pack.title, &detail, shelved.bundle.cover().as_ref()) {
            origin = Some(Origin::OpenedPack(Arc::clone(shelved)));
        }
    }
    origin
}

fn describe(draft: &Listed) -> String {
    let state = &draft.state;
    let standing = match &state.link {
        _ if draft.in_use => t!("draft-elsewhere"),
        Some(link) if state.changed => t!("draft-changed", name = files::name_of(&link.path)),
        Some(link) => files::name_of(&link.path),
        None => t!("draft-unexported"),
    };
    format!("{} · {standing}", t!("activity-count", count = state.activities))
}

fn heading(ui: &mut Ui, key: &'static str) {
    ui.add_space(SMALL_GAP);
    ui.label(Font::Bold.text(theme::LARGE, t!(key)));
}

/// Room for `count` things, side by side as far as they fit.
fn cells(ui: &mut Ui, count: usize, height: f32) -> Vec<Rect> {
    let columns = ((ui.available_width() / 240.0) as usize).clamp(1, count.max(1));
    let rows = count.div_ceil(columns) as f32;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), (rows * (height + GAP) - GAP).max(0.0)));
    layout::grid_of(area, count, columns, (1.0, f32::MAX), height)
}

fn big_button(ui: &mut Ui, rect: Rect, emoji: &str, title: &str, detail: &str, tone: Tone) -> bool {
    let (response, top) = Tile::new(ui.make_persistent_id(emoji), title, tone).show(ui, rect);
    let mut inner = top.shrink(12.0);
    Art::Emoji(emoji).paint(ui, inner.cut_left(inner.height(), 12.0));
    FittedText::new(title, Font::Bold, 24.0).left().paint(ui, inner.cut_top(inner.height() * 0.5, 0.0));
    FittedText::new(detail, Font::Text, theme::BODY).left().paint(ui, inner);
    response.clicked()
}

fn pack_row(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    title: &str,
    detail: &str,
    picture: Option<&crate::media::Blob>,
) -> bool {
    let (response, top) = Tile::new(ui.make_persistent_id(name), name, Tone::PAPER).show(ui, rect);
    let mut inner = top.shrink(SMALL_GAP);
    cover::paint(ui, inner.cut_left(inner.height() * 1.3, 12.0), picture, title);
    FittedText::new(detail, Font::Text, theme::SMALL)
        .color(theme::SOFT_INK)
        .left()
        .rows(1)
        .paint(ui, inner.cut_bottom(22.0, 0.0));
    FittedText::new(&title_or_placeholder(title), Font::Bold, theme::BODY).left().paint(ui, inner);
    response.clicked()
}
