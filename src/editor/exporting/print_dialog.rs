//! The dialog that puts a pack on paper.

use egui::Context;

use crate::base::{t, text};
use crate::desktop::file_saver::{FileSaver, Made};
use crate::editor::document::Document;
use crate::player::Services;
use crate::print::{self, Options, Paper};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::widgets::input;
use crate::ui::{Button, theme};

pub fn defaults(services: &mut Services) -> Options {
    Options {
        paper: services.store.settings().paper,
        two_versions: true,
        key: true,
        only: None,
        seed: services.rng.next_seed(),
    }
}

pub fn show(
    ctx: &Context,
    options: &mut Options,
    document: &Document,
    services: &mut Services,
) -> DialogOutcome<FileSaver> {
    let (pack, mut prints, mut cancelled) = (document.pack(), false, false);
    let open = dialog::show(ctx, &t!("print-title"), 520.0, |ui| {
        dialog::scrolling(ui, |ui| {
            ui.label(theme::note(t!("print-about")));
            ui.horizontal_wrapped(|ui| {
                let own = document.selection.activity.map(|index| {
                    (Some(index), t!("print-only", title = text::excerpt(&pack.activities[index].shown_title(), 24)))
                });
                for (only, label) in std::iter::once((None, t!("print-whole"))).chain(own) {
                    if Button::new(label).small().selected(options.only == only).clicked(ui) {
                        options.only = only;
                    }
                }
            });
            ui.horizontal(|ui| {
                for (paper, label) in [(Paper::A4, "paper-a4"), (Paper::Letter, "paper-letter")] {
                    if Button::new(t!(label)).small().selected(options.paper == paper).clicked(ui) {
                        options.paper = paper;
                    }
                }
            });
            input::switch(ui, &mut options.two_versions, &t!("print-two-versions"));
            input::switch(ui, &mut options.key, &t!("print-with-key"));
        });
        dialog::buttons(ui, |ui| {
            let button = Button::new(t!("print-save")).primary().show(ui);
            input::keep_focus(ui, &button);
            (prints, cancelled) = (button.clicked(), Button::new(t!("cancel")).clicked(ui));
        });
    })
    .is_open();
    if !prints {
        return if open && !cancelled { DialogOutcome::Waiting } else { DialogOutcome::Cancelled };
    }
    let (bundle, options) = (document.bundle().clone(), *options);
    let title = options.only.map_or_else(|| pack.shown_title(), |index| pack.activities[index].shown_title());
    services.change_settings(ctx, |settings| settings.paper = options.paper);
    DialogOutcome::Chose(FileSaver::making(ctx, move |progress| {
        let printed = print::worksheets(&bundle, options, progress)?;
        Ok(Made { title, ending: &["pdf"], bytes: printed.pdf, notes: printed.notes })
    }))
}
