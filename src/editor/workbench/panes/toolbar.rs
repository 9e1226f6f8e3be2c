//! The row at the top of the workbench.

use egui::{Id, Popup, Rect, Ui, vec2};

use crate::base::{Message, t};
use crate::editor::bulk::menu;
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::store::draft::SaveStatus;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, layout};

const HEIGHT: f32 = 54.0;
const MIN_WIDTH_FOR_PRINT_LABEL: f32 = 900.0;
const SAVE_STATUS_WIDTH: f32 = 150.0;

/// Shows the toolbar and, when the draft cannot be saved, a banner under it. Both take their room from `area`.
pub fn show(ui: &mut Ui, area: &mut Rect, document: &Document, commands: &mut Vec<Command>) {
    let bar = area.cut_top(HEIGHT, 0.0);
    ui.painter().rect_filled(bar, 0.0, theme::WHITE);
    ui.painter().hline(bar.x_range(), bar.bottom(), (1.0, theme::LINE));
    let is_narrow = layout::is_narrow(bar);
    let mut row = bar.shrink2(vec2(12.0, 0.0));

    let back = Button::new(t!("my-packs")).glyph(Glyph::Back).compact(is_narrow).small();
    let back_rect = row.cut_left(back.size(ui).x, SMALL_GAP).at_most(f32::MAX, theme::CONTROL_HEIGHT);
    if back.show_with_id(ui, first_button_id(), back_rect).clicked() {
        commands.push(Command::ClosePack);
    }
    let buttons = ButtonRow::new(ui, &mut row, action_buttons(document, bar));
    let edit = Button::new(t!("edit-menu")).glyph(Glyph::Menu).compact(bar.width() < MIN_WIDTH_FOR_PRINT_LABEL).small();
    Popup::menu(&edit.show_at_right(ui, &mut row)).show(|ui| menu::show_edit_menu(ui, document, commands));
    commands.extend(buttons.show(ui));

    let saving = document.draft().save_status();
    if !is_narrow {
        show_save_status(ui, &mut row, &saving);
        let title_rect = row.shrink2(vec2(SMALL_GAP, 0.0));
        FittedText::new(&document.pack().shown_title(), Font::Bold, theme::LARGE)
            .align_left()
            .max_rows(1)
            .label(ui, title_rect);
    }
    if let Some(cause) = saving.failure {
        let banner_height = if is_narrow { 84.0 } else { 44.0 };
        let banner = area.cut_top(banner_height, 0.0);
        show_save_failure(ui, banner, cause);
    }
}

pub fn first_button_id() -> Id {
    Id::unique("close pack")
}

/// The buttons at the right end of `bar`, each with its command.
fn action_buttons(document: &Document, bar: Rect) -> [(Button<'static>, Command); 5] {
    let history = document.history();
    let has_activity = document.selection.activity.is_some();

    let undo = Button::icon(Glyph::Undo, t!("undo")).enabled(history.can_undo());
    let redo = Button::icon(Glyph::Redo, t!("redo")).enabled(history.can_redo());
    let trial = Button::new(t!("try")).glyph(Glyph::Play).compact(layout::is_narrow(bar)).enabled(has_activity);
    let print = Button::new(t!("print")).glyph(Glyph::Print).compact(bar.width() < MIN_WIDTH_FOR_PRINT_LABEL);
    let export = Button::new(t!("export")).glyph(Glyph::Export).primary().compact(layout::is_narrow(bar));
    [
        (undo.small(), Command::Undo),
        (redo.small(), Command::Redo),
        (trial.small(), Command::StartTrial),
        (print.small(), Command::Print),
        (export.small(), Command::Export),
    ]
}

/// Says whether the draft is on disk, at the right end of `row`. A failure has the banner instead.
fn show_save_status(ui: &mut Ui, row: &mut Rect, saving: &SaveStatus) {
    if saving.failure.is_some() {
        return;
    }
    let status = if saving.unsaved_changes > 0 { t!("draft-saving") } else { t!("draft-saved") };
    let rect = row.cut_right(SAVE_STATUS_WIDTH, SMALL_GAP);
    FittedText::new(&status, Font::Text, theme::SMALL).color(theme::SOFT_INK).max_rows(1).label(ui, rect);
}

fn show_save_failure(ui: &mut Ui, banner: Rect, cause: Message) {
    ui.painter().rect_filled(banner, 0.0, Tone::RED.fill);
    let text = t!("draft-failed", cause = cause);
    FittedText::new(&text, Font::Bold, theme::BODY).color(Tone::RED.ink).label(ui, banner.shrink(4.0));
}
