//! Things that the app has to say: toasts, which go by themselves, and alerts, which wait to be read.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order, Rect, Vec2, vec2};

use super::dialog::{self, DialogState};
use crate::base::{ErrorKind, Message, t};
use crate::ui::Button;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::input;

const TOAST_SECONDS: f64 = 4.0;
const MAX_TOAST_WIDTH: f32 = 640.0;
const ALERT_WIDTH: f32 = 560.0;
/// A file may have thousands of problems; the first few say enough.
const MAX_ALERT_LINES: usize = 12;

/// What is waiting to be shown. It lives in egui's memory, so that any code with a `Context` can add to it.
#[derive(Clone, Default)]
struct Notices {
    toast: Option<Toast>,
    alerts: VecDeque<Alert>,
}

#[derive(Clone)]
struct Toast {
    text: String,
    /// In seconds, by egui's clock.
    expires_at: f64,
}

#[derive(Clone, PartialEq)]
struct Alert {
    title: String,
    lines: Vec<String>,
}

fn with_notices<T>(ctx: &Context, access: impl FnOnce(&mut Notices) -> T) -> T {
    ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
}

/// Shows `text` low in the window for a few seconds, in place of any earlier toast.
pub fn toast(ctx: &Context, text: String) {
    let expires_at = ctx.input(|input| input.time) + TOAST_SECONDS;
    with_notices(ctx, |notices| notices.toast = Some(Toast { text, expires_at }));
    ctx.request_repaint();
}

/// Queues a dialog with a line for each of `causes`, unless the same one is already waiting.
pub fn alert<T: ToString>(ctx: &Context, title: String, causes: &[T]) {
    let mut lines: Vec<String> = causes.iter().take(MAX_ALERT_LINES).map(T::to_string).collect();
    if causes.len() > MAX_ALERT_LINES {
        lines.push(t!("and-more", count = causes.len() - MAX_ALERT_LINES));
    }
    let alert = Alert { title, lines };
    with_notices(ctx, |notices| {
        if !notices.alerts.contains(&alert) {
            notices.alerts.push_back(alert);
        }
    });
    ctx.request_repaint();
}

/// Reports why a job failed, unless the user cancelled it.
pub fn report_failure(ctx: &Context, title: String, cause: &Message) {
    if !cause.is(ErrorKind::Cancelled) {
        alert(ctx, title, &[cause]);
    }
}

/// Shows the toast and the oldest alert. The app calls this once in every frame.
pub fn show(ctx: &Context) {
    if let Some(toast) = with_notices(ctx, |notices| notices.toast.clone()) {
        show_toast(ctx, toast);
    }
    if let Some(alert) = with_notices(ctx, |notices| notices.alerts.front().cloned()) {
        let state = show_alert(ctx, &alert);
        if state.is_closed() {
            with_notices(ctx, |notices| notices.alerts.pop_front());
        }
    }
}

fn show_toast(ctx: &Context, toast: Toast) {
    let seconds_left = toast.expires_at - ctx.input(|input| input.time);
    if seconds_left <= 0.0 {
        return;
    }
    ctx.request_repaint_after(Duration::from_secs_f64(seconds_left));

    let window = ctx.content_rect();
    let id = Id::unique(("toast", &toast.text));
    let size =
        ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(MAX_TOAST_WIDTH, TOUCH_TARGET), |rect| rect.size());
    let area = Area::new(id)
        .anchor(Align2::CENTER_BOTTOM, [0.0, -height_clear_of_buttons(ctx, size)])
        .order(Order::Tooltip)
        .interactable(false);
    area.show(ctx, |ui| {
        ui.set_max_width((window.width() - 4.0 * GAP).min(MAX_TOAST_WIDTH));
        theme::sheet().fill(Tone::DARK.fill).show(ui, |ui| {
            ui.label(Font::Bold.text(theme::BODY, toast.text).color(Tone::DARK.ink));
        });
    });
}

/// How far above the bottom of the window a toast of this size covers no button or, failing that, the least of them.
fn height_clear_of_buttons(ctx: &Context, size: Vec2) -> f32 {
    let window = ctx.content_rect();
    let mut buttons = ctx.interactive_rects_last_pass();
    // Anything taller is a card or a list, which is still easy to press around a toast.
    buttons.retain(|button| button.height() < 2.0 * TOUCH_TARGET);
    let covered_area = |height: &f32| {
        let toast = Align2::CENTER_BOTTOM.anchor_size(window.center_bottom() - vec2(0.0, *height), size);
        let overlaps = buttons.iter().map(|button| button.intersect(toast)).filter(Rect::is_positive);
        overlaps.map(|overlap| overlap.area()).sum::<f32>() as u32
    };
    let step_count = ((window.height() - size.y) / SMALL_GAP) as usize;
    (1..step_count).map(|step| step as f32 * SMALL_GAP).min_by_key(covered_area).unwrap_or(GAP)
}

fn show_alert(ctx: &Context, alert: &Alert) -> DialogState {
    let mut is_acknowledged = false;
    let state = dialog::show(ctx, &alert.title, ALERT_WIDTH, |ui| {
        dialog::scrolling(ui, |ui| {
            for line in &alert.lines {
                ui.label(line);
            }
        });
        dialog::buttons(ui, |ui| {
            let button = Button::new(t!("understood")).primary().show(ui);
            input::focus_by_default(ui, &button);
            is_acknowledged = button.clicked();
        });
    });
    state.or_closed_if(is_acknowledged)
}
