//! The dialog that makes printable worksheets of a pack, as a PDF.

use egui::{Context, Ui};

use crate::base::{t, text};
use crate::desktop::file_saver::{FileSaver, FileToSave};
use crate::editor::document::Document;
use crate::player::Services;
use crate::print::{self, PaperSize, PrintOptions};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

const DIALOG_WIDTH: f32 = 520.0;
const MAX_TITLE_CHARS: usize = 24;

/// Asks what to print and on which paper.
pub struct PrintDialog {
    options: PrintOptions,
}

impl PrintDialog {
    pub fn new(services: &mut Services) -> Self {
        let paper = services.store.settings().paper;
        let seed = services.rng.next_seed();
        Self { options: PrintOptions { paper, two_versions: true, with_answer_key: true, only_activity: None, seed } }
    }

    /// The outcome is a saver that is already making the PDF.
    pub fn show(&mut self, ctx: &Context, document: &Document, services: &mut Services) -> DialogOutcome<FileSaver> {
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("print-title"), DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| self.show_options(ui, document));
            dialog::buttons(ui, |ui| {
                let save = Button::new(t!("print-save")).primary().show(ui);
                input::focus_by_default(ui, &save);
                accepted = save.clicked();
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });

        if accepted {
            services.change_settings(ctx, |settings| settings.paper = self.options.paper);
            DialogOutcome::Chose(self.start_making_pdf(ctx, document))
        } else if cancelled || state.is_closed() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }

    fn show_options(&mut self, ui: &mut Ui, document: &Document) {
        ui.label(theme::note(t!("print-about")));
        ui.horizontal_wrapped(|ui| self.show_scope_buttons(ui, document));
        ui.horizontal(|ui| self.show_paper_buttons(ui));
        input::switch(ui, &mut self.options.two_versions, &t!("print-two-versions"));
        input::switch(ui, &mut self.options.with_answer_key, &t!("print-with-key"));
    }

    /// Offers the whole pack and, if one is selected, that activity alone.
    fn show_scope_buttons(&mut self, ui: &mut Ui, document: &Document) {
        if Button::new(t!("print-whole")).small().selected(self.options.only_activity.is_none()).clicked(ui) {
            self.options.only_activity = None;
        }
        let Some(index) = document.selection.activity else { return };
        let title = text::excerpt(&document.pack().activities[index].shown_title(), MAX_TITLE_CHARS);
        let is_chosen = self.options.only_activity == Some(index);
        if Button::new(t!("print-only", title = title)).small().selected(is_chosen).clicked(ui) {
            self.options.only_activity = Some(index);
        }
    }

    fn show_paper_buttons(&mut self, ui: &mut Ui) {
        for (paper, label) in [(PaperSize::A4, t!("paper-a4")), (PaperSize::Letter, t!("paper-letter"))] {
            if Button::new(label).small().selected(self.options.paper == paper).clicked(ui) {
                self.options.paper = paper;
            }
        }
    }

    fn start_making_pdf(&self, ctx: &Context, document: &Document) -> FileSaver {
        let bundle = document.bundle().clone();
        let options = self.options;
        let title = match options.only_activity {
            Some(index) => bundle.pack.activities[index].shown_title(),
            None => bundle.pack.shown_title(),
        };
        FileSaver::save_file(ctx, move |progress| {
            let printed = print::worksheets(&bundle, options, progress)?;
            Ok(FileToSave { title, extension: &["pdf"], bytes: printed.bytes, notes: printed.notes })
        })
    }
}
