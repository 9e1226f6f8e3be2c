//! A picture and a figure on a small sheet: points, a clock, a count.

use egui::{Rect, Ui, vec2};

use super::tile;
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::{Art, Cut, FittedText, layout, motion};

// These widths are multiples of the chip's height.
const WIDTH_WITHOUT_TEXT: f32 = 1.45;
const SIDE_PADDING: f32 = 0.14;
const EMOJI_WIDTH: f32 = 0.85;

/// The height of the chips that get a row of their own on a narrow screen.
const NARROW_HEIGHT: f32 = 32.0;
/// From this height on, a chip has the largest text.
const TALL_HEIGHT: f32 = 60.0;

/// One figure of a game's status, which cannot be pressed.
pub struct Chip {
    emoji: &'static str,
    text: String,
    /// What a screen reader and the tooltip say.
    description: String,
    tone: Tone,
}

impl Chip {
    pub fn new(emoji: &'static str, text: String, description: String) -> Self {
        Self { emoji, text, description, tone: Tone::PARCHMENT }
    }

    /// Points that count up to `score`.
    pub fn score(ui: &Ui, score: u32) -> Self {
        let shown_score = motion::animate_to(ui.ctx(), ui.make_persistent_id("score"), score as f32);
        Self::new("🏅", format!("{shown_score:.0}"), t!("points", count = score))
    }

    pub fn clock(seconds: u64) -> Self {
        let time = text::format_clock(seconds);
        let description = t!("status-time", time = &time);
        Self::new("⏰", time, description)
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The room that [`Self::show_row`] takes at this height.
    pub fn row_width(ui: &Ui, chips: &[Self], height: f32) -> f32 {
        let width_with_gaps: f32 = chips.iter().map(|chip| chip.width(ui, height) + SMALL_GAP).sum();
        (width_with_gaps - SMALL_GAP).max(0.0)
    }

    /// Shows `chips` at the right end of `heading` or, when `body` is narrow, at its top. Their room is cut
    /// from either.
    pub fn show_in_heading(ui: &mut Ui, heading: &mut Rect, body: &mut Rect, chips: &[Self]) {
        if chips.is_empty() {
            return;
        }
        let rect = if layout::is_narrow(*body) {
            body.cut_top(NARROW_HEIGHT, SMALL_GAP)
        } else {
            let width = Self::row_width(ui, chips, TOUCH_TARGET);
            heading.cut_right(width, SMALL_GAP).at_most(f32::MAX, TOUCH_TARGET)
        };
        Self::show_row(ui, rect, chips);
    }

    /// Shows `chips` side by side in the middle of `rect`, as tall as it is.
    pub fn show_row(ui: &mut Ui, rect: Rect, chips: &[Self]) {
        let height = rect.height();
        let mut remaining = rect.at_most(Self::row_width(ui, chips, height), height);
        for chip in chips {
            let chip_rect = remaining.cut_left(chip.width(ui, height), SMALL_GAP);
            chip.show(ui, chip_rect, height);
        }
    }

    fn width(&self, ui: &Ui, height: f32) -> f32 {
        height * WIDTH_WITHOUT_TEXT + text::counter_width(ui, &self.text, font_size(height))
    }

    fn show(&self, ui: &mut Ui, rect: Rect, height: f32) {
        tile::sheet(ui, rect, self.tone.fill);
        describe::text(ui, rect, self.emoji, &self.description).on_hover_text(&self.description);
        let mut content = rect.shrink2(vec2(height * SIDE_PADDING, 0.0));
        let emoji_rect = content.cut_left(height * EMOJI_WIDTH, 0.0);
        Art::Emoji(self.emoji).paint(ui, emoji_rect);
        FittedText::new(&self.text, Font::Numbers, font_size(height))
            .color(self.tone.ink)
            .max_rows(1)
            .paint(ui, content);
    }
}

fn font_size(chip_height: f32) -> f32 {
    if chip_height < TOUCH_TARGET {
        theme::BODY
    } else if chip_height < TALL_HEIGHT {
        24.0
    } else {
        theme::DISPLAY
    }
}
