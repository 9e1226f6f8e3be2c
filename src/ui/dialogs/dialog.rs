//! Dialogs over the screen.

use std::time::Duration;

use egui::{Align, Color32, Context, Frame, Id, Key, Layout, Modal, Modifiers, Response, ScrollArea, Ui, Vec2, vec2};

use crate::base::{Job, Progress, t};
use crate::ui::interaction::keys;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Tile};

/// The width of an ordinary dialog.
pub const WIDTH: f32 = 460.0;
/// How much wider a question gets for each answer after the first.
const WIDTH_PER_EXTRA_ANSWER: f32 = 60.0;
const MENU_WIDTH: f32 = 560.0;
const PROGRESS_WIDTH: f32 = 360.0;

const BUTTON_ROW_HEIGHT: f32 = 70.0;
const MIN_LIST_HEIGHT: f32 = 80.0;
const MAX_LIST_HEIGHT: f32 = 520.0;
/// A narrower option leaves room for one more line of detail.
const NARROW_OPTION_WIDTH: f32 = 480.0;

/// A job that takes less than this gets no visible dialog.
const QUICK_JOB_SECONDS: f64 = 0.3;
const PROGRESS_REPAINT_INTERVAL: Duration = Duration::from_millis(100);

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

/// What has become, in this frame, of a dialog that asks for a value.
pub enum DialogOutcome<T> {
    /// It is still open.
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

/// Shows a titled dialog at most `width` wide, which Esc closes.
pub fn show(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> DialogState {
    let max_size = ctx.content_rect().size() - Vec2::splat(3.5 * theme::GAP);
    let id = Id::unique(("dialog", title));
    let rect_before = ctx.memory(|memory| memory.area_rect(id));
    let modal = Modal::new(id).frame(theme::sheet()).backdrop_color(theme::DIALOG_BACKDROP).show(ctx, |ui| {
        ui.set_width(width.min(max_size.x));
        ui.set_max_height(max_size.y);
        ui.label(Font::Bold.text(theme::LARGE, title));
        content(ui);
    });

    // egui centres a dialog by the size that it had a frame ago, so one that has changed needs another frame.
    let rect_after = ctx.memory(|memory| memory.area_rect(id));
    if rect_after != rect_before {
        ctx.request_repaint();
    }

    // A stray click outside must not throw away what was typed, so only Esc closes.
    let is_topmost = modal.is_top_modal && !modal.any_popup_open;
    let pressed_escape = is_topmost && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    DialogState::Open.or_closed_if(pressed_escape)
}

/// The height left for a list in a dialog whose other parts are `other_height` tall.
pub fn list_height(ctx: &Context, other_height: f32) -> f32 {
    let title_and_margins = 7.0 * theme::GAP;
    (ctx.content_rect().height() - other_height - title_and_margins).clamp(MIN_LIST_HEIGHT, MAX_LIST_HEIGHT)
}

/// Shows content that scrolls when the window is too low for it and for a row of buttons.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let height = list_height(ui.ctx(), BUTTON_ROW_HEIGHT);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        keys::scroll(ui);
        // The margin keeps focus rings from being clipped.
        Frame::new().inner_margin(4).show(ui, content);
    });
}

/// Shows a row of buttons, which are added from the right.
pub fn buttons(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.add_space(theme::SMALL_GAP);
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), theme::TOUCH_TARGET), layout, content);
}

/// Asks a question, with a button for each answer and Cancel. An answer is a value, a label and a tone,
/// likeliest first.
pub fn ask<T: Copy>(ctx: &Context, title: &str, detail: &str, answers: &[(T, String, Tone)]) -> DialogOutcome<T> {
    let width = WIDTH + WIDTH_PER_EXTRA_ANSWER * (answers.len() as f32 - 1.0);
    let mut outcome = DialogOutcome::Waiting;
    let state = show(ctx, title, width, |ui| {
        ui.label(detail);
        buttons(ui, |ui| outcome = show_answers(ui, answers));
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
}

fn show_answers<T: Copy>(ui: &mut Ui, answers: &[(T, String, Tone)]) -> DialogOutcome<T> {
    let mut outcome = DialogOutcome::Waiting;
    for (value, label, tone) in answers {
        let button = Button::new(label).tone(*tone).show(ui);
        // Enter gives the primary answer. One that destroys something has another tone, and so has to be chosen.
        if *tone == Tone::AMBER {
            input::focus_by_default(ui, &button);
        }
        if button.clicked() {
            outcome = DialogOutcome::Chose(*value);
        }
    }
    if Button::new(t!("cancel")).clicked(ui) {
        outcome = DialogOutcome::Cancelled;
    }
    outcome
}

/// Offers a list of options, each a title, a detail and a value. The first is the likeliest, and Enter takes it.
pub fn menu<T>(ctx: &Context, title: &str, options: Vec<(String, String, T)>) -> DialogOutcome<T> {
    let options = options.into_iter().map(|(title, detail, value)| (title, detail, Some(value)));
    menu_with_unavailable(ctx, title, options.collect())
}

/// A [`menu`] in which an option without a value is greyed out, so that the others are always in the same place.
pub fn menu_with_unavailable<T>(
    ctx: &Context,
    title: &str,
    options: Vec<(String, String, Option<T>)>,
) -> DialogOutcome<T> {
    let mut outcome = DialogOutcome::Waiting;
    let state = show(ctx, title, MENU_WIDTH, |ui| {
        scrolling(ui, |ui| outcome = show_options(ui, options));
        buttons(ui, |ui| {
            if Button::new(t!("cancel")).clicked(ui) {
                outcome = DialogOutcome::Cancelled;
            }
        });
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
}

fn show_options<T>(ui: &mut Ui, options: Vec<(String, String, Option<T>)>) -> DialogOutcome<T> {
    let mut outcome = DialogOutcome::Waiting;
    for (index, (title, detail, value)) in options.into_iter().enumerate() {
        let Some(value) = value else {
            ui.add_enabled_ui(false, |ui| option_button(ui, &title, &detail, Tone::DISABLED));
            continue;
        };
        let is_default = index == 0;
        let tone = if is_default { Tone::AMBER } else { Tone::PAPER };
        let response = option_button(ui, &title, &detail, tone);
        if is_default {
            input::focus_by_default(ui, &response);
        }
        if response.clicked() {
            outcome = DialogOutcome::Chose(value);
        }
    }
    outcome
}

/// Shows a button as wide as the dialog, with a title and a detail under it.
pub fn option_button(ui: &mut Ui, title: &str, detail: &str, tone: Tone) -> Response {
    let width = ui.available_width();
    let title_wraps = text::width(ui, title, Font::Bold, theme::BODY) > width - 2.0 * theme::GAP;
    let title_rows = if title_wraps { 2 } else { 1 };
    let title_height = 4.0 + 22.0 * title_rows as f32;
    let detail_height = if width < NARROW_OPTION_WIDTH { 58.0 } else { 42.0 };

    let (id, rect) = ui.allocate_space(vec2(width, title_height + detail_height));
    let (response, surface) = Tile::new(id, title, tone).show(ui, rect);

    let mut content = surface.shrink2(vec2(theme::GAP, 6.0));
    let title_rect = content.cut_top(title_height, 0.0);
    FittedText::new(title, Font::Bold, theme::BODY).align_left().max_rows(title_rows).paint(ui, title_rect);
    FittedText::new(detail, Font::Text, theme::SMALL).align_left().paint(ui, content);
    response
}

/// Shows how far a job is, and lets the user cancel it.
pub fn show_progress(ctx: &Context, title: &str, progress: &Progress) {
    ctx.request_repaint_after(PROGRESS_REPAINT_INTERVAL);
    let id = Id::unique(("working", title));
    // Quick work blocks the screen all the same, but does not flash a dialog over it.
    if seconds_waited(ctx, id) < QUICK_JOB_SECONDS {
        Modal::new(id).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT).show(ctx, |_| {});
        return;
    }

    let mut pressed_cancel = false;
    let state = show(ctx, title, PROGRESS_WIDTH, |ui| {
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 14.0));
        glyph::progress_bar(ui.painter(), bar, progress.fraction());
        buttons(ui, |ui| pressed_cancel = Button::new(t!("cancel")).clicked(ui));
    });
    if pressed_cancel || state.is_closed() {
        progress.cancel();
    }
}

/// Shows a job's progress until it ends. Its result then goes to `finish`, or its failure is reported.
pub fn follow_job<T: Send + 'static>(
    ctx: &Context,
    job: &Job<T>,
    title: &str,
    failure_title: String,
    finish: impl FnOnce(T),
) -> DialogState {
    match job.poll() {
        None => {
            show_progress(ctx, title, job.progress());
            return DialogState::Open;
        }
        Some(Ok(result)) => finish(result),
        Some(Err(cause)) => super::notices::report_failure(ctx, failure_title, &cause),
    }
    ctx.request_repaint();
    DialogState::Closed
}

/// An unbroken run of egui passes in which a job was waited for.
#[derive(Clone, Copy)]
struct Wait {
    started_at: f64,
    last_pass: u64,
}

/// For how long this has been called with `id` in every pass. After a pass without a call, it is taken for a new job.
fn seconds_waited(ctx: &Context, id: Id) -> f64 {
    let now = ctx.input(|input| input.time);
    let pass = ctx.cumulative_pass_nr();
    let started_at = match ctx.data(|data| data.get_temp::<Wait>(id)) {
        Some(wait) if wait.last_pass + 1 >= pass => wait.started_at,
        _ => now,
    };
    ctx.data_mut(|data| data.insert_temp(id, Wait { started_at, last_pass: pass }));
    now - started_at
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn a_dialog_comes_back_to_the_middle_of_a_resized_window() {
        let builder = Harness::builder().with_context_setup(theme::install);
        let mut harness = builder.with_size([1024.0, 600.0]).build_ui(|ui| {
            show(ui.ctx(), "Título", 700.0, |ui| {
                Button::new("Ancho").show_wide(ui);
            });
        });
        for width in [1024.0, 375.0, 1920.0] {
            harness.set_size(vec2(width, 600.0));
            harness.run();
            let center = harness.get_by_label("Ancho").rect().center();
            assert!((center.x - width / 2.0).abs() <= 1.0, "{width}");
        }
    }
}
