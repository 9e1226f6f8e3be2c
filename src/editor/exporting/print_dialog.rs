//! The dialog that makes printable worksheets of a pack, as a PDF.

use std::collections::BTreeSet;

use egui::{Context, Frame, Id, ScrollArea, Ui, vec2};

use super::print_preview::PrintPreview;
use crate::base::{t, text};
use crate::desktop::file_saver::{FileSaver, FileToSave};
use crate::editor::document::Document;
use crate::player::Services;
use crate::print::{self, PaperSize, PrintOptions};
use crate::store::school::MAX_HEADING_CHARS;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, layout};

const DIALOG_WIDTH: f32 = 920.0;
/// The height of the dialog's title, buttons and margins.
const FRAME_HEIGHT: f32 = 180.0;
const MAX_BODY_HEIGHT: f32 = 760.0;
const MAX_TITLE_CHARS: usize = 24;

/// Asks what to print and how, beside the pages that this gives.
pub struct PrintDialog {
    options: PrintOptions,
    preview: PrintPreview,
}

impl PrintDialog {
    pub fn new(services: &mut Services) -> Self {
        let options = PrintOptions {
            paper: services.store.settings().paper,
            two_versions: true,
            groups_versions: true,
            with_answer_key: true,
            is_compact: true,
            heading: services.store.school().heading.clone(),
            seed: services.rng.next_seed(),
            ..PrintOptions::default()
        };
        Self { options, preview: PrintPreview::default() }
    }

    /// The outcome is a saver that is already making the PDF.
    pub fn show(&mut self, ctx: &Context, document: &Document, services: &mut Services) -> DialogOutcome<FileSaver> {
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("print-title"), DIALOG_WIDTH, |ui| {
            self.show_body(ui, document);
            dialog::buttons(ui, |ui| {
                let has_activities = self.options.activities.as_ref().is_none_or(|chosen| !chosen.is_empty());
                let save = Button::new(t!("print-save")).primary().enabled(has_activities).show(ui);
                input::focus_by_default(ui, &save);
                accepted = save.clicked();
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });
        if accepted {
            services.change_settings(ctx, |settings| settings.paper = self.options.paper);
            services.store.change_school(|school| school.heading.clone_from(&self.options.heading));
            DialogOutcome::Chose(self.start_making_pdf(ctx, document))
        } else if cancelled || state.is_closed() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }

    fn show_body(&mut self, ui: &mut Ui, document: &Document) {
        let height =
            (ui.ctx().content_rect().height() - FRAME_HEIGHT).clamp(theme::MIN_SCROLL_HEIGHT * 4.0, MAX_BODY_HEIGHT);
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), height));
        let preview_rect = if layout::is_narrow(area) {
            area.cut_bottom(height * 0.55, GAP)
        } else {
            area.cut_right(area.width() * 0.52, GAP)
        };
        let scroll_area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        scroll_area.show(&mut layout::column(ui, "options", area), |ui| {
            Frame::new().inner_margin(4).show(ui, |ui| {
                self.show_options(ui);
                self.show_activities(ui, document);
            });
        });
        self.preview.show(ui, preview_rect, document.bundle(), &self.options);
    }

    fn show_options(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        input::choice(ui, &mut options.is_compact, [(true, t!("print-compact")), (false, t!("print-one-each"))]);
        input::choice(
            ui,
            &mut options.paper,
            [(PaperSize::A4, t!("paper-a4")), (PaperSize::Letter, t!("paper-letter"))],
        );
        let heading = input::single_line(&mut options.heading, Id::unique("heading"), &t!("print-heading"));
        ui.add(heading.char_limit(MAX_HEADING_CHARS)).accessible_name(t!("print-heading"));
        ui.spacing_mut().item_spacing.y = 0.0;
        input::switch(ui, &mut options.two_versions, &t!("print-two-versions"));
        input::switch(ui, &mut options.with_answer_key, &t!("print-with-key"));
        input::switch(ui, &mut options.has_large_type, &t!("print-large-type"));
        input::switch(ui, &mut options.has_grey_pictures, &t!("print-grey"));
    }

    fn show_activities(&mut self, ui: &mut Ui, document: &Document) {
        ui.add_space(theme::SMALL_GAP);
        ui.label(Font::Bold.text(theme::SMALL, t!("field-actividades")).color(theme::SOFT_INK));
        ui.add_space(4.0);
        let activities = &document.pack().activities;
        let mut shortcuts = vec![(None, t!("print-whole"))];
        if let Some(index) = document.selection.activity {
            let title = text::excerpt(&activities[index].shown_title(), MAX_TITLE_CHARS);
            shortcuts.push((Some(BTreeSet::from([index])), t!("print-only", title = title)));
        }
        input::choice(ui, &mut self.options.activities, shortcuts);
        ui.add_space(4.0);
        for (index, activity) in activities.iter().enumerate() {
            let mut is_chosen = self.options.includes(index);
            if !input::switch(ui, &mut is_chosen, &format!("{}. {}", index + 1, activity.shown_title())).changed() {
                continue;
            }
            let chosen = self.options.activities.get_or_insert_with(|| (0..activities.len()).collect());
            if is_chosen {
                chosen.insert(index);
            } else {
                chosen.remove(&index);
            }
        }
    }

    fn start_making_pdf(&self, ctx: &Context, document: &Document) -> FileSaver {
        let bundle = document.bundle().clone();
        let options = self.options.clone();
        let only_activity = options.activities.as_ref().filter(|chosen| chosen.len() == 1).and_then(BTreeSet::first);
        let title = only_activity
            .map_or_else(|| bundle.pack.shown_title(), |index| bundle.pack.activities[*index].shown_title());
        FileSaver::save_file(ctx, move |progress| {
            let printed = print::worksheets(&bundle, &options, progress)?;
            Ok(FileToSave { title, extension: &["pdf"], bytes: printed.bytes, notes: printed.notes })
        })
    }
}
