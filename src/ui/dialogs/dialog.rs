//! Dialogs over the screen.

use egui::{Align, Context, Id, Layout, Modal, Response, Ui};

use crate::base::{Progress, t};
use crate::ui::interaction::keys;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Tile};

pub const WIDTH: f32 = 460.0;

/// Whether a dialog or a screen is to be shown again in the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogState {
    Open,
    Closed,
}

impl DialogState {
    pub fn is_open(self) -> bool {
        self == Self::Open
    }

    pub fn is_closed(self) -> bool {
        self == Self::Closed
    }

    /// Closes the dialog also when `is_done`, as after one of its own buttons.
    pub fn or_closed_if(self, is_done: bool) -> Self {
        if is_done { Self::Closed } else { self }
    }
}

/// Shows a titled dialog at most `width` wide, which Esc closes.
pub fn show(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> DialogState {
    let room = ctx.content_rect().size() - egui::Vec2::splat(3.5 * theme::GAP);
    let id = Id::unique(("dialog", title));
    let place = || ctx.memory(|memory| memory.area_rect(id));
    let before = place();
    let shown = Modal::new(id).frame(theme::sheet()).backdrop_color(theme::VEIL).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        ui.label(Font::Bold.text(theme::LARGE, title));
        content(ui);
    });
    // It is centred by the size that it had a frame ago.
    if place() != before {
        ctx.request_repaint();
    }
    // A stray click outside must not throw away what was typed, so only Esc closes.
    let is_topmost = shown.is_top_modal && !shown.any_popup_open;
    let pressed_escape =
        is_topmost && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    DialogState::Open.or_closed_if(pressed_escape)
}

/// The height left for a list in a dialog whose other parts take `others`.
pub fn room(ctx: &Context, others: f32) -> f32 {
    (ctx.content_rect().height() - others - 7.0 * theme::GAP).clamp(80.0, 520.0)
}

/// Content that scrolls when the window is too low for it and for a row of buttons.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let height = room(ui.ctx(), 70.0);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        keys::scroll(ui);
        egui::Frame::new().inner_margin(4).show(ui, content);
    });
}

/// A row of buttons, added from the right.
pub fn buttons(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.add_space(theme::SMALL_GAP);
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), theme::TARGET), layout, content);
}

pub enum DialogOutcome<T> {
    Waiting,
    Cancelled,
    Chose(T),
}

impl<T> DialogOutcome<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> DialogOutcome<U> {
        match self {
            Self::Waiting => DialogOutcome::Waiting,
            Self::Cancelled => DialogOutcome::Cancelled,
            Self::Chose(value) => DialogOutcome::Chose(change(value)),
        }
    }
}

/// Asks a question that has these answers, most likely first, and Cancel.
pub fn ask<T: Copy>(ctx: &Context, title: &str, detail: &str, choices: &[(T, String, Tone)]) -> DialogOutcome<T> {
    let mut answer = DialogOutcome::Waiting;
    let state = show(ctx, title, WIDTH + 60.0 * (choices.len() as f32 - 1.0), |ui| {
        ui.label(detail);
        buttons(ui, |ui| {
            for (value, label, tone) in choices {
                let button = Button::new(label).tone(*tone).show(ui);
                // Enter gives the likely answer, unless that destroys something.
                if *tone == Tone::AMBER {
                    input::keep_focus(ui, &button);
                }
                if button.clicked() {
                    answer = DialogOutcome::Chose(*value);
                }
            }
            if Button::new(t!("cancel")).clicked(ui) {
                answer = DialogOutcome::Cancelled;
            }
        });
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { answer }
}

/// Offers ways to go on, each with a title and a detail. The first is the likeliest, and Enter takes it.
pub fn menu<T>(ctx: &Context, title: &str, ways: Vec<(String, String, T)>) -> DialogOutcome<T> {
    let mut answer = DialogOutcome::Waiting;
    let open = show(ctx, title, 560.0, |ui| {
        scrolling(ui, |ui| {
            for (index, (title, detail, way)) in ways.into_iter().enumerate() {
                let response = option(ui, &title, &detail, if index == 0 { Tone::AMBER } else { Tone::PAPER });
                if index == 0 {
                    input::keep_focus(ui, &response);
                }
                if response.clicked() {
                    answer = DialogOutcome::Chose(way);
                }
            }
        });
        buttons(ui, |ui| {
            if Button::new(t!("cancel")).clicked(ui) {
                answer = DialogOutcome::Cancelled;
            }
        });
    })
    .is_open();
    if open { answer } else { DialogOutcome::Cancelled }
}

pub fn option(ui: &mut Ui, title: &str, detail: &str, tone: Tone) -> Response {
    let width = ui.available_width();
    let rows = if text::width(ui, title, Font::Bold, theme::BODY) > width - 2.0 * theme::GAP { 2 } else { 1 };
    let heading = 4.0 + 22.0 * rows as f32;
    let (id, rect) = ui.allocate_space(egui::vec2(width, heading + if width < 480.0 { 58.0 } else { 42.0 }));
    let (response, top) = Tile::new(id, title, tone).show(ui, rect);
    let mut inner = top.shrink2(egui::vec2(theme::GAP, 6.0));
    FittedText::new(title, Font::Bold, theme::BODY).left().rows(rows).paint(ui, inner.cut_top(heading, 0.0));
    FittedText::new(detail, Font::Text, theme::SMALL).left().paint(ui, inner);
    response
}

/// Shows how far a job is, and lets the user cancel it.
pub fn working(ctx: &Context, title: &str, progress: &Progress) {
    ctx.request_repaint_after(std::time::Duration::from_millis(100));
    // Quick work blocks the screen all the same, but does not flash a dialog over it.
    let (id, now, pass) = (Id::unique(("working", title)), ctx.input(|input| input.time), ctx.cumulative_pass_nr());
    let began = ctx
        .data(|data| data.get_temp::<(f64, u64)>(id))
        .filter(|(_, seen)| seen + 1 >= pass)
        .map_or(now, |(began, _)| began);
    ctx.data_mut(|data| data.insert_temp(id, (began, pass)));
    if now - began < 0.3 {
        Modal::new(id).frame(egui::Frame::NONE).backdrop_color(egui::Color32::TRANSPARENT).show(ctx, |_| {});
        return;
    }
    let open = show(ctx, title, 360.0, |ui| {
        let (_, bar) = ui.allocate_space(egui::vec2(ui.available_width(), 14.0));
        glyph::progress_bar(ui.painter(), bar, progress.fraction());
        buttons(ui, |ui| {
            if Button::new(t!("cancel")).clicked(ui) {
                progress.cancel();
            }
        });
    })
    .is_open();
    if !open {
        progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn a_dialog_comes_back_to_the_middle_of_a_resized_window() {
        let builder = egui_kittest::Harness::builder().with_context_setup(theme::install);
        let mut harness = builder.with_size([1024.0, 600.0]).build_ui(|ui| {
            show(ui.ctx(), "Título", 700.0, |ui| drop(Button::new("Ancho").wide(ui)));
        });
        for width in [1024.0, 375.0, 1920.0] {
            harness.set_size(egui::vec2(width, 600.0));
            harness.run();
            assert!((harness.get_by_label("Ancho").rect().center().x - width / 2.0).abs() <= 1.0, "{width}");
        }
    }
}
