//! Asks which activity of this pack some rows move to, or which other pack they are copied to.

use egui::{Context, Ui};

use crate::base::{Job, t};
use crate::editor::document::pages::ItemList;
use crate::editor::document::{Document, Rows, paths};
use crate::editor::start::{DraftRef, DraftSource};
use crate::store::DataDir;
use crate::store::draft::{self, DraftSummary};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font};
use crate::ui::{Button, Glyph, waker};

const DIALOG_WIDTH: f32 = 560.0;

pub enum Recipient {
    Activity(usize),
    Pack(DraftSource),
}

pub struct SendDialog {
    pub rows: Rows,
    listing_job: Option<Job<Vec<DraftSummary>>>,
    drafts: Vec<DraftSummary>,
}

impl SendDialog {
    pub fn new(ctx: &Context, data_dir: &DataDir, rows: Rows) -> Self {
        let data_dir = data_dir.clone();
        let listing_job = Job::spawn(&waker(ctx), move |_| Ok(draft::list(&data_dir)));
        Self { rows, listing_job: Some(listing_job), drafts: Vec::new() }
    }

    pub fn show(&mut self, ctx: &Context, document: &Document) -> DialogOutcome<Recipient> {
        if let Some(Ok(drafts)) = Job::take_finished(&mut self.listing_job) {
            // This pack's own draft is locked too, and so is left out with those of other windows.
            self.drafts = drafts.into_iter().filter(|draft| !draft.is_open_elsewhere).collect();
        }
        let mut recipient = None;
        let mut is_cancelled = false;
        let state = dialog::show(ctx, &t!("send-title", count = self.rows.count()), DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| {
                let activity = self.show_activities(ui, document);
                recipient = self.show_packs(ui).or(activity);
            });
            dialog::buttons(ui, |ui| is_cancelled = Button::new(t!("cancel")).clicked(ui));
        });
        match recipient {
            Some(recipient) => DialogOutcome::Chose(recipient),
            None if is_cancelled || state.is_closed() => DialogOutcome::Cancelled,
            None => DialogOutcome::Waiting,
        }
    }

    fn show_activities(&self, ui: &mut Ui, document: &Document) -> Option<Recipient> {
        let pack = document.pack();
        let source = paths::activity_index(&self.rows.list)?;
        let can_take_items = |index: &usize| *index != source && ItemList::first_of(pack, *index).is_some();
        let others: Vec<_> = (0..pack.activities.len()).filter(can_take_items).collect();
        if !others.is_empty() {
            ui.label(Font::Bold.text(theme::BODY, t!("send-to-activity")));
        }
        let mut recipient = None;
        for index in others {
            let activity = &pack.activities[index];
            let name = format!("{}. {}", index + 1, activity.shown_title());
            let button = Button::new(&name).accessible_name(t!("send-to-named", name = &name));
            if button.emoji(activity.content.info().emoji).small().show_wide(ui).clicked() {
                recipient = Some(Recipient::Activity(index));
            }
        }
        recipient
    }

    fn show_packs(&self, ui: &mut Ui) -> Option<Recipient> {
        ui.label(Font::Bold.text(theme::BODY, t!("send-to-pack")));
        let mut source = None;
        if Button::new(t!("new-pack")).glyph(Glyph::Plus).small().show_wide(ui).clicked() {
            source = Some(DraftSource::Blank);
        }
        for draft in self.drafts.iter().map(DraftRef::of) {
            if Button::new(&draft.title).emoji("📦").small().show_wide(ui).clicked() {
                source = Some(DraftSource::Draft(draft));
            }
        }
        source.map(Recipient::Pack)
    }
}
