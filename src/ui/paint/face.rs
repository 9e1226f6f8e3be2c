//! Paints what a card, a piece or an option shows.

use egui::{Color32, Rect, Ui, Vec2, vec2};

use super::pictures;
use crate::media::PackFiles;
use crate::model::{Face, Picture};
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font};
use crate::ui::{Art, Cut, FittedText};

pub fn picture(ui: &Ui, rect: Rect, picture: &Picture, media: &PackFiles) {
    media.get(&picture.file).as_ref().map_or(pictures::BROKEN, Art::Blob).paint(ui, rect);
}

/// A picture that stands alone, so that a screen reader says its description.
pub fn described_picture(ui: &Ui, rect: Rect, shown: &Picture, media: &PackFiles) {
    describe::picture(ui, rect, ("picture", &shown.file), &Face::of_picture(shown).words());
    picture(ui, rect, shown, media);
}

/// Starts decoding the picture of a face that is about to be seen in `rect`.
pub fn prepare(ui: &Ui, rect: Rect, face: &Face, media: &PackFiles) {
    if let Some(blob) = face.picture.as_ref().and_then(|picture| media.get(&picture.file)) {
        Art::Blob(&blob).prepare(ui.ctx(), inside(rect).size());
    }
}

/// Paints `face` on the surface `rect`, leaving a margin.
pub fn paint(ui: &mut Ui, rect: Rect, face: &Face, ink: Color32, media: &PackFiles) {
    let mut rect = inside(rect);
    let text = face.text.trim();
    let Some(shown) = &face.picture else {
        // A number or a single letter is the picture of its card.
        let (font, size) = match text.chars().count() {
            0..=9 if is_arithmetic(text) => (Font::Numbers, 72.0),
            0..=2 => (Font::Bold, 72.0),
            _ => (Font::Bold, theme::HEADING),
        };
        return FittedText::new(text, font, size).color(ink).paint(ui, rect);
    };
    if !text.is_empty() {
        let caption = if rect.aspect_ratio() > 2.0 {
            rect.cut_right(rect.width() - rect.height() * 1.1, 4.0)
        } else {
            rect.cut_bottom(rect.height() * 0.28, 0.0)
        };
        FittedText::new(text, Font::Bold, 24.0).color(ink).paint(ui, caption);
    }
    for cell in heap(rect, face.copies() as usize) {
        picture(ui, cell, shown, media);
    }
}

/// Whether `text` is a number or a sum, with no words.
pub fn is_arithmetic(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

fn inside(rect: Rect) -> Rect {
    rect.shrink((rect.size().min_elem() * 0.07).clamp(3.0, 12.0))
}

/// Places for `count` copies, in rows that are easy to count.
pub fn heap(rect: Rect, count: usize) -> Vec<Rect> {
    if count <= 1 {
        return vec![rect; count];
    }
    let side = |columns: usize| (rect.width() / columns as f32).min(rect.height() / count.div_ceil(columns) as f32);
    let columns = (1..=count).rev().max_by(|a, b| side(*a).total_cmp(&side(*b))).unwrap_or(1);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let extent = vec2(columns.min(count - row * columns) as f32, count.div_ceil(columns) as f32);
        let offset = vec2(column as f32, row as f32) + Vec2::splat(0.5) - extent / 2.0;
        Rect::from_center_size(rect.center() + offset * side(columns), Vec2::splat(side(columns)))
    };
    (0..count).map(place).collect()
}
