//! A pack's cover.

use egui::{Rect, Ui};

use crate::media::Blob;
use crate::ui::{Art, Tone, theme};

/// The pictures for packs that have none.
const DEFAULT_EMOJI: [&str; 5] = ["📚", "🎒", "🎨", "🧩", "🪁"];

/// A picture that is at least this wide is a scene, which may lose its edges, and not a figure, which may not.
const MIN_FILLING_ASPECT: f32 = 1.25;
/// About the share of its width or its height that a scene may lose to fill the cover.
const MAX_CROP: f32 = 0.36;

/// Paints a cover. The title picks its colour and its default picture, so that a pack always looks the same.
pub fn paint(ui: &Ui, rect: Rect, picture: Option<&Blob>, title: &str) {
    let title_hash: usize = title.bytes().map(usize::from).sum();
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS + 2.0, Tone::pastel(title_hash).fill);
    let art = match picture {
        Some(blob) => Art::Blob(blob),
        None => Art::Emoji(DEFAULT_EMOJI[title_hash % DEFAULT_EMOJI.len()]),
    };
    match art.aspect(ui.ctx()) {
        Some(aspect) if aspect >= MIN_FILLING_ASPECT && (aspect / rect.aspect_ratio()).ln().abs() <= MAX_CROP => {
            art.paint_cropped(ui, rect, aspect, theme::SMALL_RADIUS + 2.0, Tone::pastel(title_hash).fill);
        }
        _ => art.paint(ui, rect.shrink(4.0)),
    }
}
