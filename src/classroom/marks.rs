//! The pane with each student's mark in each pack, and the dialog that sets how marks are worked out.

use egui::{Context, Id, Rect, ScrollArea, Ui, vec2};
use egui_extras::{Column, TableBuilder};

use super::actions::{ClassAction, Dialog};
use super::view::ClassView;
use crate::base::{calendar, t};
use crate::report::figures::{PackColumns, PackWork};
use crate::report::marking::{CountedRound, MarkScale, Marking};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::interaction::{describe, keys};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Glyph, layout};

const ROW_HEIGHT: f32 = 32.0;
const HEADER_HEIGHT: f32 = 54.0;

pub fn show(ui: &mut Ui, mut rect: Rect, view: &ClassView, marking: Marking) -> Option<ClassAction> {
    let is_narrow = layout::is_narrow(rect);
    let action = show_buttons(ui, rect.cut_top(CONTROL_HEIGHT, 4.0), marking);
    let method_rect = rect.cut_top(if is_narrow { 72.0 } else { 40.0 }, 4.0);
    FittedText::new(&marking.method(), Font::Text, theme::SMALL)
        .color(theme::SOFT_INK)
        .align_left()
        .label(ui, method_rect);
    let scroll_area = ScrollArea::horizontal().auto_shrink(false);
    scroll_area.show(&mut layout::clipped(ui, "marks", rect), |ui| show_table(ui, rect, view, marking));
    action
}

fn show_buttons(ui: &mut Ui, mut row: Rect, marking: Marking) -> Option<ClassAction> {
    let is_compact = row.width() < 480.0;
    let scale = Button::new(t!("marks-scale-is", scale = marking.scale.to_string())).glyph(Glyph::Settings);
    let buttons = [
        (scale, ClassAction::OpenDialog(Dialog::Marking { marking, typed_scale: marking.scale.to_string() })),
        (Button::new(t!("marks-copy")).glyph(Glyph::Copy).compact(is_compact), ClassAction::CopyMarks),
        (
            Button::new(t!("marks-save")).glyph(Glyph::Export).compact(is_compact),
            ClassAction::OpenDialog(Dialog::MarksExportMenu),
        ),
    ];
    let mut pressed = None;
    for (button, action) in buttons {
        if button.small().show_at_left(ui, &mut row).clicked() {
            pressed = Some(action);
        }
    }
    pressed
}

fn show_table(ui: &mut Ui, rect: Rect, view: &ClassView, marking: Marking) {
    let packs = &view.figures.packs;
    let names_width = (rect.width() * 0.39).min(210.0);
    let mark_width = ((rect.width() - names_width - 20.0) / packs.len().max(1) as f32 - 4.0).clamp(150.0, 260.0);
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    let table =
        TableBuilder::new(ui).column(Column::exact(names_width)).columns(Column::exact(mark_width), packs.len());
    let table =
        table.auto_shrink(false).min_scrolled_height(theme::MIN_SCROLL_HEIGHT).header(HEADER_HEIGHT, |mut row| {
            row.col(|_| {});
            for pack in packs {
                row.col(|ui| show_heading(ui, pack));
            }
        });
    table.body(|mut body| {
        keys::scroll(body.ui_mut());
        body.rows(ROW_HEIGHT, view.class.students.len(), |mut row| {
            let student = row.index();
            let name = &view.class.students[student].label;
            row.col(|ui| {
                FittedText::new(name, Font::Text, theme::SMALL).align_left().max_rows(1).paint(ui, ui.max_rect())
            });
            for pack in packs {
                row.col(|ui| {
                    show_mark(
                        ui,
                        &format!("{name}, {}", pack.title),
                        &pack.work_in(&view.figures.cells[student]),
                        marking,
                    )
                });
            }
        });
    });
}

fn show_heading(ui: &mut Ui, pack: &PackColumns) {
    let mut rect = ui.max_rect();
    if let Some(day) = pack.due_day {
        FittedText::new(&calendar::day_in_words(day), Font::Text, 12.0)
            .color(theme::SOFT_INK)
            .max_rows(1)
            .paint(ui, rect.cut_bottom(16.0, 0.0));
    }
    FittedText::new(&pack.title, Font::Bold, 13.0).max_rows(2).paint(ui, rect);
}

fn show_mark(ui: &mut Ui, subject: &str, work: &PackWork, marking: Marking) {
    let cell = ui.max_rect();
    let mut rect = cell;
    ui.painter().rect_filled(rect, 6.0, Tone::DISABLED.fill);
    let mark = work.mark(marking).map(|mark| marking.format(mark));
    if let Some((mark, percent)) = mark.as_ref().zip(work.percent(marking)) {
        let mark_rect = rect.cut_left(52.0, 0.0);
        ui.painter().rect_filled(mark_rect, 6.0, theme::score_color(percent as u32));
        FittedText::new(mark, Font::Bold, theme::BODY).max_rows(1).paint(ui, mark_rect);
    }
    let remarks = work.remarks();
    let color = if work.is_late { theme::WARNING } else { theme::SOFT_INK };
    FittedText::new(&remarks, Font::Text, 12.0)
        .color(color)
        .align_left()
        .max_rows(2)
        .paint(ui, rect.shrink2(vec2(SMALL_GAP, 0.0)));
    let said: Vec<_> = mark.into_iter().chain(Some(remarks).filter(|remarks| !remarks.is_empty())).collect();
    describe::text(ui, cell, subject, &format!("{subject}: {}", said.join(", ")));
}

pub fn show_dialog(ctx: &Context, marking: &mut Marking, typed_scale: &mut String) -> DialogOutcome<ClassAction> {
    let mut outcome = DialogOutcome::Waiting;
    let state = dialog::show(ctx, &t!("marks-how"), 560.0, |ui| {
        dialog::scrolling(ui, |ui| show_marking_form(ui, marking, typed_scale));
        dialog::buttons(ui, |ui| {
            if Button::new(t!("save")).primary().enabled(typed_scale.parse::<MarkScale>().is_ok()).clicked(ui) {
                outcome = DialogOutcome::Chose(ClassAction::SetMarking(*marking));
            }
            if Button::new(t!("cancel")).clicked(ui) {
                outcome = DialogOutcome::Cancelled;
            }
        });
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
}

fn show_marking_form(ui: &mut Ui, marking: &mut Marking, typed_scale: &mut String) {
    let label = |ui: &mut Ui, text: String| ui.label(Font::Bold.text(theme::SMALL, text).color(theme::SOFT_INK));
    label(ui, t!("marks-scale"));
    input::choice(ui, typed_scale, MarkScale::USUAL.map(|scale| (scale.to_string(), scale.to_string())));
    label(ui, t!("marks-other-scale"));
    ui.add(input::single_line(typed_scale, Id::unique("scale"), "1-5").char_limit(20))
        .accessible_name(t!("marks-other-scale"));
    label(ui, t!("marks-counts"));
    input::choice(
        ui,
        &mut marking.counted_round,
        [(CountedRound::First, t!("column-first")), (CountedRound::Best, t!("column-best"))],
    );
    input::switch(ui, &mut marking.uses_decimal_point, &t!("marks-decimal-point"));
    match typed_scale.parse() {
        Ok(scale) => {
            marking.scale = scale;
            ui.label(theme::note(marking.method()));
        }
        Err(_) => {
            ui.label(theme::note(t!("marks-bad-scale")).color(theme::ERROR));
        }
    }
}
