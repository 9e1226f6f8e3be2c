//! Paints what a card, a piece or an option shows.

use egui::{Color32, Pos2, Rect, Ui, Vec2};

use super::{pictures, text};
use crate::formula;
use crate::media::PackFiles;
use crate::model::{Face, Picture};
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font};
use crate::ui::{Art, Cut, FittedText, layout};

/// The size of a text so short that it is the picture of its card, such as a number or a single letter.
const SHORT_TEXT_SIZE: f32 = 72.0;
const LONE_FORMULA_SIZE: f32 = 48.0;
const MAX_SHORT_LETTERS: usize = 2;
const MAX_SHORT_ARITHMETIC: usize = 9;

const CAPTION_SIZE: f32 = 24.0;
/// On a face that is more than this many times as wide as tall, the caption goes beside the picture.
const SIDE_CAPTION_ASPECT: f32 = 2.0;
/// The share of the height that a caption under the picture takes.
const CAPTION_HEIGHT_FRACTION: f32 = 0.28;

/// Paints a picture of the pack, or a placeholder when its file is missing.
pub fn picture(ui: &Ui, rect: Rect, picture: &Picture, media: &PackFiles) {
    match media.get(&picture.file) {
        Some(blob) => Art::Blob(&blob).paint(ui, rect),
        None => pictures::BROKEN_PICTURE.paint(ui, rect),
    }
}

/// The picture's width over its height, once it has been decoded.
pub fn aspect(ui: &Ui, picture: &Picture, media: &PackFiles) -> Option<f32> {
    Art::Blob(&media.get(&picture.file)?).aspect(ui.ctx())
}

/// The part of `rect` that the picture is painted on, once it has been decoded.
pub fn fitted_rect(ui: &Ui, rect: Rect, picture: &Picture, media: &PackFiles) -> Option<Rect> {
    let aspect = aspect(ui, picture, media)?;
    Some(rect.at_most(rect.height() * aspect, rect.width() / aspect))
}

/// Paints a picture that is not part of a widget, and gives screen readers its description.
pub fn described_picture(ui: &Ui, rect: Rect, shown: &Picture, media: &PackFiles) {
    let description = Face::of_picture(shown).words();
    describe::picture(ui, rect, ("picture", &shown.file), &description);
    picture(ui, rect, shown, media);
}

/// Starts decoding the picture of a face that is about to be seen in `rect`.
pub fn preload(ui: &Ui, rect: Rect, face: &Face, media: &PackFiles) {
    if let Some(picture) = &face.picture
        && let Some(blob) = media.get(&picture.file)
    {
        Art::Blob(&blob).preload(ui.ctx(), inside_margin(rect).size());
    }
}

/// Paints `face` on the surface `rect`, leaving a margin.
pub fn paint(ui: &mut Ui, rect: Rect, face: &Face, ink: Color32, media: &PackFiles) {
    paint_at_most(ui, rect, face, ink, f32::MAX, media);
}

/// The largest size of type at which each of `faces` fits a surface of this size, so that siblings can share it.
pub fn shared_text_size<'a>(ui: &Ui, surface: Vec2, faces: impl IntoIterator<Item = &'a Face>) -> f32 {
    let content = inside_margin(Rect::from_min_size(Pos2::ZERO, surface));
    let without_pictures = faces.into_iter().filter(|face| face.picture.is_none());
    text::shared_size(ui, theme::BODY, without_pictures.map(|face| (text_without_picture(face.text.trim()), content)))
}

/// The same as [`paint`], with a text that stands alone no larger than `max_size`.
pub fn paint_at_most(ui: &mut Ui, rect: Rect, face: &Face, ink: Color32, max_size: f32, media: &PackFiles) {
    let mut content = inside_margin(rect);
    let text = face.text.trim();
    let Some(face_picture) = &face.picture else {
        text_without_picture(text).at_most(max_size).color(ink).paint(ui, content);
        return;
    };
    if !text.is_empty() {
        let caption_rect = cut_caption(&mut content);
        let caption = FittedText::new(text, Font::Bold, CAPTION_SIZE).color(ink);
        // Where a second line would be hidden, the first ends in an ellipsis that shows there is more.
        let has_one_line = caption_rect.height() < CAPTION_SIZE;
        let one_line = || caption.at_most(caption.fitted_size(ui, caption_rect)).max_rows(1);
        if has_one_line { one_line() } else { caption }.paint(ui, caption_rect);
    }
    for cell in copy_cells(content, face.copies() as usize) {
        picture(ui, cell, face_picture, media);
    }
}

fn text_without_picture(text: &str) -> FittedText<'_> {
    let length = text.chars().count();
    if formula::is_lone_formula(text) {
        FittedText::new(text, Font::Bold, LONE_FORMULA_SIZE)
    } else if length <= MAX_SHORT_ARITHMETIC && is_arithmetic(text) {
        FittedText::new(text, Font::Numbers, SHORT_TEXT_SIZE)
    } else if length <= MAX_SHORT_LETTERS {
        FittedText::new(text, Font::Bold, SHORT_TEXT_SIZE)
    } else {
        FittedText::new(text, Font::Bold, theme::HEADING)
    }
}

/// Takes the caption's room from `content`, and leaves the picture's.
fn cut_caption(content: &mut Rect) -> Rect {
    if content.aspect_ratio() > SIDE_CAPTION_ASPECT {
        let picture_width = content.height() * 1.1;
        content.cut_right(content.width() - picture_width, 4.0)
    } else {
        content.cut_bottom(content.height() * CAPTION_HEIGHT_FRACTION, 0.0)
    }
}

/// Whether `text` is a number or a sum, with no words.
pub fn is_arithmetic(text: &str) -> bool {
    let has_digit = text.contains(|character: char| character.is_ascii_digit());
    has_digit && !text.contains(char::is_alphabetic) && !formula::needs_typesetting(text)
}

fn inside_margin(rect: Rect) -> Rect {
    let margin = (rect.size().min_elem() * 0.07).clamp(3.0, 12.0);
    rect.shrink(margin)
}

/// The largest squares for `count` copies of a picture, in rows that are easy to count.
pub fn copy_cells(rect: Rect, count: usize) -> Vec<Rect> {
    if count <= 1 {
        return vec![rect; count];
    }
    let side_with = |columns: usize| {
        let rows = count.div_ceil(columns);
        (rect.width() / columns as f32).min(rect.height() / rows as f32)
    };
    // `max_by` keeps the last of equals, so counting down prefers the fewest columns.
    let candidates = (1..=count).rev();
    let columns = candidates.max_by(|first, second| side_with(*first).total_cmp(&side_with(*second))).unwrap_or(1);
    let side = side_with(columns);

    let mut cells = Vec::with_capacity(count);
    for index in 0..count {
        let center = rect.center() + layout::cell_offset(index, count, columns) * side;
        cells.push(Rect::from_center_size(center, Vec2::splat(side)));
    }
    cells
}
