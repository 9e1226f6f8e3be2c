//! A pack's cover.

use egui::{Rect, Ui};

use crate::media::Blob;
use crate::ui::{Art, Tone, theme};

/// The pictures for packs that have none.
const DEFAULT_EMOJI: [&str; 5] = ["📚", "🎒", "🎨", "🧩", "🪁"];

/// Paints a cover. The title picks its colour and its default picture, so that a pack always looks the same.
pub fn paint(ui: &Ui, rect: Rect, picture: Option<&Blob>, title: &str) {
    let title_hash: usize = title.bytes().map(usize::from).sum();
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS + 2.0, Tone::pastel(title_hash).fill);
    let art = match picture {
        Some(blob) => Art::Blob(blob),
        None => Art::Emoji(DEFAULT_EMOJI[title_hash % DEFAULT_EMOJI.len()]),
    };
    art.paint(ui, rect.shrink(4.0));
}
