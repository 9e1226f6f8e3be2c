//! The bar above a game.

use egui::{Rect, Ui, vec2};

use crate::activities::Activity;
use crate::base::t;
use crate::player::header;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::{Art, Button, Cut, Fit, Glyph, Status, layout, motion, text, tile};

/// Seconds left from which the clock is red.
const HURRY: u64 = 5;

#[derive(Clone, Copy)]
pub enum Pressed {
    Leave,
    Pause,
    Mute,
}

/// Takes its room from the top of `area`. Without `muted` it has no buttons, as in the preview.
pub fn show(ui: &mut Ui, area: &mut Rect, activity: &Activity, status: Status, muted: Option<bool>) -> Option<Pressed> {
    let narrow = layout::is_narrow(*area);
    let mut row = area.cut_top(if narrow { TARGET } else { 56.0 }, if narrow { SMALL_GAP } else { GAP });
    let mut pressed = None;
    if let Some(muted) = muted {
        pressed = Button::icon(Glyph::Back, t!("leave-game")).left_of(ui, &mut row).clicked().then_some(Pressed::Leave);
        pressed = header::mute_button(muted).right_of(ui, &mut row).clicked().then_some(Pressed::Mute).or(pressed);
        let pause = Button::icon(Glyph::Pause, t!("pause")).right_of(ui, &mut row);
        pressed = pause.clicked().then_some(Pressed::Pause).or(pressed);
    }
    let shown = counters(ui, status);
    let (height, size) = if narrow { (32.0, theme::BODY) } else { (TARGET, 24.0) };
    // Digits are measured as zeros, so that a counter keeps its width as it runs.
    let width = |counter: &Counter| {
        height * 1.45 + text::width(ui, &counter.text.replace(|c: char| c.is_ascii_digit(), "0"), Font::Numbers, size)
    };
    let widths: Vec<f32> = shown.iter().map(width).collect();
    let needed = (widths.iter().map(|width| width + SMALL_GAP).sum::<f32>() - SMALL_GAP).max(0.0);
    let mut strip = match (narrow, shown.is_empty()) {
        (_, true) => Rect::ZERO,
        (true, _) => area.cut_top(height, SMALL_GAP),
        (false, _) => row.cut_right(needed, SMALL_GAP),
    }
    .at_most(needed, height);
    for (counter, width) in shown.iter().zip(widths) {
        let place = strip.cut_left(width, SMALL_GAP);
        tile::sheet(ui, place, counter.tone.fill);
        let response = ui.interact(place, ui.make_persistent_id(counter.emoji), egui::Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &counter.name));
        response.on_hover_text(&counter.name);
        let mut inner = place.shrink2(vec2(height * 0.14, 0.0));
        Art::Emoji(counter.emoji).paint(ui, inner.cut_left(height * 0.85, 0.0));
        Fit::new(&counter.text, Font::Numbers, size).color(counter.tone.ink).rows(1).paint(ui, inner);
    }
    tile::sheet(ui, row, theme::PARCHMENT);
    let mut inner = row.shrink2(vec2(if narrow { SMALL_GAP } else { GAP }, 3.0));
    if narrow {
        Fit::new(&activity.shown_instructions(), Font::Bold, theme::BODY).label(ui, inner);
    } else {
        Fit::new(&activity.shown_title(), Font::Bold, theme::LARGE).left().rows(1).label(ui, inner.cut_top(27.0, 0.0));
        Fit::new(&activity.shown_instructions(), Font::Text, theme::BODY)
            .color(theme::SOFT_INK)
            .left()
            .label(ui, inner);
    }
    pressed
}

struct Counter {
    emoji: &'static str,
    text: String,
    name: String,
    tone: Tone,
}

fn counters(ui: &Ui, status: Status) -> Vec<Counter> {
    let counter =
        |emoji, text, name| Counter { emoji, text, name, tone: Tone { fill: theme::PARCHMENT, ..Tone::PAPER } };
    let progress = status.progress.map(|(done, total)| {
        counter("🏁", format!("{done}/{total}"), t!("status-progress", done = done, total = total))
    });
    let moves = status.moves.map(|moves| counter("👆", moves.to_string(), t!("status-moves", count = moves)));
    let clock = status.shown_seconds().map(|seconds| {
        let text = format!("{}:{:02}", seconds / 60, seconds % 60);
        let clock = counter("⏰", text.clone(), t!("status-time", time = text));
        if status.timed && seconds <= HURRY { Counter { tone: Tone::RED, ..clock } } else { clock }
    });
    let score = status.shows_score.then(|| {
        let counting = motion::follow(ui.ctx(), ui.make_persistent_id("score"), status.score as f32);
        counter("🏅", format!("{counting:.0}"), t!("points", count = status.score))
    });
    [progress, moves, clock, score].into_iter().flatten().collect()
}
