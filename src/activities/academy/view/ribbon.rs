//! A few words in a frame that is just wide enough for them.

use egui::{Rect, Ui, vec2};

use crate::ui::paint::text;
use crate::ui::theme::{Font, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText};

const TEXT_SIZE: f32 = 18.0;

/// Shows the ribbon in the middle of `rect`.
pub fn show(ui: &mut Ui, rect: Rect, words: &str, tone: Tone) {
    let width = text::width(ui, words, Font::Bold, TEXT_SIZE) * 1.05 + 2.0 * GAP;
    let frame = rect.at_most(width, f32::MAX);
    tile::framed(ui, frame, tone);
    FittedText::new(words, Font::Bold, TEXT_SIZE).color(tone.ink).label(ui, frame.shrink2(vec2(12.0, 2.0)));
}
