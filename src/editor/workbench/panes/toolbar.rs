//! The editor's top row.

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, layout};

/// Takes its room from the top of `area`, and more when the draft cannot be saved.
pub fn show(ui: &mut Ui, area: &mut Rect, document: &Document, commands: &mut Vec<Command>) {
    let bar = area.cut_top(54.0, 0.0);
    ui.painter().rect_filled(bar, 0.0, theme::WHITE);
    ui.painter().hline(bar.x_range(), bar.bottom(), (1.0, theme::LINE));
    let (mut row, narrow) = (bar.shrink2(vec2(12.0, 0.0)), layout::is_narrow(bar));
    if Button::new(t!("my-packs")).glyph(Glyph::Back).compact(narrow).small().left_of(ui, &mut row).clicked() {
        commands.push(Command::Close);
    }
    let (history, playable) = (document.history(), document.selection.activity.is_some());
    let buttons = [
        (Button::icon(Glyph::Undo, t!("undo")).enabled(history.can_undo()), Command::Undo),
        (Button::icon(Glyph::Redo, t!("redo")).enabled(history.can_redo()), Command::Redo),
        (Button::new(t!("try")).glyph(Glyph::Play).compact(narrow).enabled(playable), Command::Try),
        (Button::new(t!("print")).glyph(Glyph::Print).compact(bar.width() < 900.0), Command::Print),
        (Button::new(t!("export")).glyph(Glyph::Export).primary(), Command::Export),
    ];
    commands.extend(ButtonRow::new(ui, &mut row, buttons.map(|(button, command)| (button.small(), command))).show(ui));
    let saving = document.draft().saving();
    if !narrow {
        if saving.failure.is_none() {
            let state = t!(if saving.waiting > 0 { "draft-saving" } else { "draft-saved" });
            FittedText::new(&state, Font::Text, theme::SMALL)
                .color(theme::SOFT_INK)
                .rows(1)
                .label(ui, row.cut_right(150.0, SMALL_GAP));
        }
        FittedText::new(&document.pack().shown_title(), Font::Bold, theme::LARGE)
            .left()
            .rows(1)
            .label(ui, row.shrink2(vec2(SMALL_GAP, 0.0)));
    }
    if let Some(cause) = saving.failure {
        let banner = area.cut_top(if narrow { 84.0 } else { 44.0 }, 0.0);
        ui.painter().rect_filled(banner, 0.0, Tone::RED.fill);
        FittedText::new(&t!("draft-failed", cause = cause), Font::Bold, theme::BODY)
            .color(Tone::RED.ink)
            .label(ui, banner.shrink(4.0));
    }
}
