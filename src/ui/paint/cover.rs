//! A pack's cover.

use egui::{Rect, Ui};

use crate::media::Blob;
use crate::ui::{Art, Tone, theme};

/// The title picks the colour behind the picture, and a picture for a pack that has none.
pub fn paint(ui: &Ui, rect: Rect, picture: Option<&Blob>, title: &str) {
    const STAND_INS: [&str; 5] = ["📚", "🎒", "🎨", "🧩", "🪁"];
    let number: usize = title.bytes().map(usize::from).sum();
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS + 2.0, Tone::pastel(number).fill);
    picture.map_or(Art::Emoji(STAND_INS[number % STAND_INS.len()]), Art::Blob).paint(ui, rect.shrink(4.0));
}
