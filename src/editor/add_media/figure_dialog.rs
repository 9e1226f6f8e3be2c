//! The dialog in which a teacher has a fraction, a clock or a number line drawn from its numbers.

use std::ops::RangeInclusive;

use egui::{Context, Id, Key, Modifiers, Ui, vec2};

use crate::base::t;
use crate::editor::form::text_box::{remember_typed_text, text_being_typed};
use crate::media::Blob;
use crate::media::picture::figure::{self, Figure, NumberLine, ShadedParts};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::interaction::describe;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, Cut, FittedText, Glyph};

const DIALOG_WIDTH: f32 = 560.0;
const PREVIEW_HEIGHT: f32 = 150.0;
const NUMBER_WIDTH: f32 = 84.0;
const MAX_LINE_NUMBER: i32 = 100_000;

const FIRST_FRACTION: ShadedParts = ShadedParts { shaded: 3, parts: 4 };
const FIRST_LINE: NumberLine = NumberLine { start: 0, step: 1, step_count: 2, subdivisions: 4, arrow: Some(3) };

pub struct FigureDialog {
    figure: Figure,
    /// The picture of `figure`.
    preview: Blob,
}

impl FigureDialog {
    /// Starts from the figure that was drawn last, since a quiz usually has several alike.
    pub fn new(ctx: &Context) -> Self {
        let figure = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Figure::Circles(FIRST_FRACTION));
        Self { figure, preview: Blob::of_bytes(figure.to_svg().into_bytes()) }
    }

    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<Figure> {
        let mut figure = self.figure;
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("figure-draw"), DIALOG_WIDTH, |ui| {
            show_kinds(ui, &mut figure);
            let (_, sheet) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
            ui.painter().rect_filled(sheet, theme::SMALL_RADIUS, theme::WHITE);
            Art::Blob(&self.preview).paint(ui, sheet.shrink(SMALL_GAP));
            describe::picture(ui, sheet, "figure", &self.figure.description());
            // Enter in a number's box accepts. On a button it presses that button.
            accepted = ctx.text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            show_numbers(ui, &mut figure);
            dialog::buttons(ui, |ui| {
                accepted |= Button::new(t!("figure-use")).primary().clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });
        if figure != self.figure {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, figure));
            *self = Self::new(ctx);
            ctx.request_repaint();
        }
        if accepted {
            DialogOutcome::Chose(figure)
        } else if cancelled || state.is_closed() {
            DialogOutcome::Cancelled
        } else {
            DialogOutcome::Waiting
        }
    }
}

fn show_kinds(ui: &mut Ui, figure: &mut Figure) {
    let fraction = match *figure {
        Figure::Circles(fraction) | Figure::Bars(fraction) => fraction,
        Figure::Clock { .. } | Figure::NumberLine(_) => FIRST_FRACTION,
    };
    let kinds = [
        (t!("figure-circle"), Figure::Circles(fraction)),
        (t!("figure-bar"), Figure::Bars(fraction)),
        (t!("figure-clock"), Figure::Clock { hour: 3, minute: 0 }),
        (t!("figure-line"), Figure::NumberLine(FIRST_LINE)),
    ];
    ui.horizontal_wrapped(|ui| {
        for (name, kind) in kinds {
            let is_chosen = std::mem::discriminant(figure) == std::mem::discriminant(&kind);
            if Button::new(name).small().selected(is_chosen).clicked(ui) && !is_chosen {
                *figure = kind;
            }
        }
    });
}

fn show_numbers(ui: &mut Ui, figure: &mut Figure) {
    match figure {
        Figure::Circles(fraction) | Figure::Bars(fraction) => {
            show_number(ui, &t!("figure-parts"), &mut fraction.parts, 1..=figure::MAX_PARTS);
            show_number(ui, &t!("figure-shaded"), &mut fraction.shaded, 0..=figure::MAX_WHOLES * fraction.parts);
        }
        Figure::Clock { hour, minute } => {
            show_number(ui, &t!("figure-hour"), hour, 0..=24);
            show_number(ui, &t!("figure-minute"), minute, 0..=59);
        }
        Figure::NumberLine(line) => {
            show_number(ui, &t!("figure-start"), &mut line.start, -MAX_LINE_NUMBER..=MAX_LINE_NUMBER);
            show_number(ui, &t!("figure-step"), &mut line.step, 1..=MAX_LINE_NUMBER);
            show_number(ui, &t!("figure-step-count"), &mut line.step_count, 1..=figure::MAX_LINE_STEPS);
            show_number(ui, &t!("figure-subdivisions"), &mut line.subdivisions, 1..=figure::MAX_SUBDIVISIONS);
            let mut mark = line.arrow.unwrap_or(-1);
            show_number(ui, &t!("figure-arrow"), &mut mark, -1..=line.step_count * line.subdivisions);
            line.arrow = (mark >= 0).then_some(mark);
        }
    }
}

/// Shows a labelled number that is typed or stepped, and keeps it within `range`.
fn show_number(ui: &mut Ui, name: &str, number: &mut i32, range: RangeInclusive<i32>) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let more_rect = row.cut_right(CONTROL_HEIGHT, 4.0);
    let box_rect = row.cut_right(NUMBER_WIDTH, 4.0);
    let less_rect = row.cut_right(CONTROL_HEIGHT, SMALL_GAP);
    FittedText::new(name, Font::Bold, theme::SMALL).color(theme::SOFT_INK).align_left().paint(ui, row);

    let id = Id::unique(("figure number", name));
    let mut typed = text_being_typed(ui, id).unwrap_or_else(|| number.to_string());
    let step_button = |glyph, action: String| Button::icon(glyph, format!("{action}: {name}")).small();
    let is_less = step_button(Glyph::Minus, t!("less")).show_at(ui, less_rect).clicked();
    let response = ui.place(box_rect, input::single_line(&mut typed, id, "").char_limit(7)).accessible_name(name);
    let is_more = step_button(Glyph::Plus, t!("more")).show_at(ui, more_rect).clicked();
    input::focus_by_default(ui, &response);
    if response.gained_focus() {
        input::focus_and_select(ui.ctx(), id, &typed);
    }

    let wanted = if response.changed() { typed.trim().parse().unwrap_or(*number) } else { *number };
    let stepped = wanted + i32::from(is_more) - i32::from(is_less);
    *number = stepped.clamp(*range.start(), *range.end());
    let keeps_typed = response.has_focus() && !is_more && !is_less;
    remember_typed_text(ui, id, if keeps_typed { typed } else { number.to_string() });
}
