//! Asks the teacher how to read what a file does not settle.

use egui::Ui;

use crate::base::t;
use crate::import::doubt::Doubt;
use crate::import::{ImportOptions, Imported, KeyStyle};
use crate::ui::Button;
use crate::ui::theme::{self, Tone};

/// Whether some question has yet to be answered. Nothing may be imported until then.
pub fn any_is_open(imported: &Imported) -> bool {
    imported.ambiguous_key.is_some() || imported.open_doubts().next().is_some()
}

/// Shows each question with a button for each answer. Those already answered stay, so that they can be changed.
pub fn show(ui: &mut Ui, imported: &Imported, options: &mut ImportOptions) {
    if let Some(ambiguous_key) = &imported.ambiguous_key {
        show_highlighted(ui, |ui| {
            ui.label(format!("{ambiguous_key} {}", t!("import-doubt-ask")));
            show_key_style_buttons(ui, options);
        });
    } else if options.key_style.is_some() {
        show_key_style_buttons(ui, options);
    }
    for doubt in &imported.doubts {
        ui.push_id(doubt.topic, |ui| {
            if doubt.chosen.is_some() {
                ui.label(theme::note(doubt.wording()));
                show_reading_buttons(ui, doubt, options);
            } else {
                show_highlighted(ui, |ui| {
                    ui.label(doubt.wording());
                    show_reading_buttons(ui, doubt, options);
                });
            }
        });
    }
}

fn show_highlighted(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    theme::sheet().fill(Tone::SELECTED.fill).inner_margin(10).show(ui, content);
}

fn show_key_style_buttons(ui: &mut Ui, options: &mut ImportOptions) {
    let styles = [(KeyStyle::Position, t!("import-keys-position")), (KeyStyle::Text, t!("import-keys-text"))];
    ui.horizontal_wrapped(|ui| {
        for (style, label) in styles {
            if Button::new(label).small().selected(options.key_style == Some(style)).clicked(ui) {
                options.key_style = Some(style);
            }
        }
    });
}

fn show_reading_buttons(ui: &mut Ui, doubt: &Doubt, options: &mut ImportOptions) {
    ui.horizontal_wrapped(|ui| {
        for reading in &doubt.readings {
            let button = Button::new(reading.label.to_string()).small().selected(doubt.chosen == Some(reading.name));
            if button.clicked(ui) {
                options.assumptions.insert(doubt.topic.to_owned(), reading.name.to_owned());
            }
        }
    });
}
