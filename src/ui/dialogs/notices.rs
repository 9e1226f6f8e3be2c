//! Things that the app has to say: news that fades, and failures that wait to be read.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order};

use super::dialog;
use crate::base::{ErrorKind, Message, t};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, layout};

const NEWS_SECONDS: f64 = 4.0;
/// A file may have thousands of problems; the first few say enough.
const MOST_LINES: usize = 12;

#[derive(Clone, Default)]
struct Notices {
    /// The text, and the time at which it goes.
    news: Option<(String, f64)>,
    /// Titles with their lines.
    alerts: VecDeque<(String, Vec<String>)>,
}

fn with<T>(ctx: &Context, change: impl FnOnce(&mut Notices) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn inform(ctx: &Context, text: String) {
    let until = ctx.input(|input| input.time) + NEWS_SECONDS;
    with(ctx, |notices| notices.news = Some((text, until)));
    ctx.request_repaint();
}

pub fn alert<T: ToString>(ctx: &Context, title: String, causes: &[T]) {
    let mut lines: Vec<String> = causes.iter().take(MOST_LINES).map(T::to_string).collect();
    if causes.len() > MOST_LINES {
        lines.push(t!("and-more", count = causes.len() - MOST_LINES));
    }
    let alert = (title, lines);
    with(ctx, |notices| {
        if !notices.alerts.contains(&alert) {
            notices.alerts.push_back(alert);
        }
    });
    ctx.request_repaint();
}

/// Reports why a job failed, unless the user cancelled it.
pub fn failure(ctx: &Context, title: String, cause: &Message) {
    if !cause.is(ErrorKind::Cancelled) {
        alert(ctx, title, &[cause]);
    }
}

pub fn show(ctx: &Context) {
    let (news, alert) = with(ctx, |notices| (notices.news.clone(), notices.alerts.front().cloned()));
    let now = ctx.input(|input| input.time);
    if let Some((text, until)) = news.filter(|(_, until)| *until > now) {
        ctx.request_repaint_after(Duration::from_secs_f64(until - now));
        // In a narrow window it would cover the bottom row of buttons.
        let lift = theme::GAP + if layout::is_narrow(ctx.content_rect()) { theme::TARGET + theme::GAP } else { 0.0 };
        let area = Area::new(Id::unique(("news", &text))).anchor(Align2::CENTER_BOTTOM, [0.0, -lift]);
        area.order(Order::Tooltip).interactable(false).show(ctx, |ui| {
            ui.set_max_width((ctx.content_rect().width() - 4.0 * theme::GAP).min(640.0));
            theme::sheet().fill(Tone::DARK.fill).show(ui, |ui| {
                ui.label(Font::Bold.text(theme::BODY, text).color(Tone::DARK.ink));
            });
        });
    }
    if let Some((title, lines)) = alert {
        let mut read = false;
        let open = dialog::show(ctx, &title, 560.0, |ui| {
            dialog::scrolling(ui, |ui| lines.iter().for_each(|line| drop(ui.label(line))));
            dialog::buttons(ui, |ui| {
                let button = Button::new(t!("understood")).primary().show(ui);
                input::keep_focus(ui, &button);
                read = button.clicked();
            });
        })
        .is_open();
        if read || !open {
            with(ctx, |notices| notices.alerts.pop_front());
        }
    }
}
