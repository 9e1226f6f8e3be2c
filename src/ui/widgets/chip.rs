//! A picture and a figure on a small sheet: points, a clock, a count.

use egui::{Rect, Ui, vec2};

use super::tile;
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, Tone};
use crate::ui::{Art, Cut, FittedText, layout, motion};

pub struct Chip {
    emoji: &'static str,
    text: String,
    /// What a screen reader says.
    name: String,
    tone: Tone,
}

impl Chip {
    pub fn new(emoji: &'static str, text: String, name: String) -> Self {
        Self { emoji, text, name, tone: Tone::PARCHMENT }
    }

    /// Points that count up to `score`.
    pub fn score(ui: &Ui, score: u32) -> Self {
        let counting = motion::follow(ui.ctx(), ui.make_persistent_id("score"), score as f32);
        Self::new("🏅", format!("{counting:.0}"), t!("points", count = score))
    }

    pub fn clock(seconds: u64) -> Self {
        Self::new("⏰", text::clock(seconds), t!("status-time", time = text::clock(seconds)))
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Digits are measured as zeros, so that a counter keeps its width as it runs.
    fn width(&self, ui: &Ui, height: f32) -> f32 {
        height * 1.45
            + text::width(ui, &self.text.replace(|c: char| c.is_ascii_digit(), "0"), Font::Numbers, size(height))
    }

    /// The room that [`Self::row`] takes at this height.
    pub fn row_width(ui: &Ui, chips: &[Self], height: f32) -> f32 {
        (chips.iter().map(|chip| chip.width(ui, height) + SMALL_GAP).sum::<f32>() - SMALL_GAP).max(0.0)
    }

    /// Shows `chips` at the right end of a heading's `row` or, when `area` is narrow, at its top.
    pub fn beside(ui: &mut Ui, row: &mut Rect, area: &mut Rect, chips: &[Self]) {
        let place = match layout::is_narrow(*area) {
            _ if chips.is_empty() => return,
            true => area.cut_top(32.0, SMALL_GAP),
            false => row.cut_right(Self::row_width(ui, chips, TARGET), SMALL_GAP).at_most(f32::MAX, TARGET),
        };
        Self::row(ui, place, chips);
    }

    /// Shows `chips` side by side in the middle of `rect`, as tall as it is.
    pub fn row(ui: &mut Ui, rect: Rect, chips: &[Self]) {
        let height = rect.height();
        let mut strip = rect.at_most(Self::row_width(ui, chips, height), height);
        for chip in chips {
            let place = strip.cut_left(chip.width(ui, height), SMALL_GAP);
            tile::sheet(ui, place, chip.tone.fill);
            describe::text(ui, place, chip.emoji, &chip.name).on_hover_text(&chip.name);
            let mut inner = place.shrink2(vec2(height * 0.14, 0.0));
            Art::Emoji(chip.emoji).paint(ui, inner.cut_left(height * 0.85, 0.0));
            FittedText::new(&chip.text, Font::Numbers, size(height)).color(chip.tone.ink).rows(1).paint(ui, inner);
        }
    }
}

fn size(height: f32) -> f32 {
    match height {
        ..TARGET => theme::BODY,
        TARGET..60.0 => 24.0,
        _ => theme::DISPLAY,
    }
}
