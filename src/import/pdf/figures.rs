//! Finds the figures of a page, which are cut from it as pictures together with their own words.

use kurbo::Rect;

use super::page_marks::PageMarks;
use super::reading_order::Stretch;

/// Anything narrower or lower, in points, is a rule, a tick box or a bullet.
const MIN_SIDE: f64 = 24.0;
/// Shapes and words this near each other are parts of one figure.
const REACH: f64 = 16.0;
/// A shape around more letters than this is a frame or a background of the text.
const MAX_LETTERS_INSIDE: usize = 40;
/// A longer stretch beside a figure is the text's, and no legend.
const MAX_LEGEND_LETTERS: usize = 24;
const MAX_FIGURES: usize = 40;

/// The box of each figure. The stretches that are a part of one are taken out of `stretches`.
pub fn take_figures(marks: &PageMarks, stretches: &mut Vec<Stretch<'_>>) -> Vec<Rect> {
    let letters_inside =
        |shape: Rect| marks.letters.iter().filter(|letter| shape.contains(letter.bounds.center())).count();
    let is_large = |shape: &Rect| shape.size().min_side() >= MIN_SIDE;
    let drawings =
        marks.drawings.iter().copied().filter(|shape| is_large(shape) && letters_inside(*shape) <= MAX_LETTERS_INSIDE);
    let bars = marks.fills.iter().map(|(fill, _)| *fill).filter(|fill| is_large(fill) && letters_inside(*fill) == 0);
    let holds_question =
        |shape: &Rect| stretches.iter().any(|stretch| stretch.has_label() && shape.contains(stretch.bounds.center()));
    let mut figures: Vec<Rect> = Vec::new();
    for mut shape in drawings.chain(bars).filter(|shape| !holds_question(shape)) {
        while let Some(index) = figures.iter().position(|figure| figure.inflate(REACH, REACH / 2.0).overlaps(shape)) {
            shape = shape.union(figures.remove(index));
        }
        figures.push(shape);
    }
    figures.truncate(MAX_FIGURES);

    let text_margin = stretches.iter().map(|stretch| stretch.bounds.x0).fold(f64::MAX, f64::min);
    for figure in &mut figures {
        let drawn = *figure;
        let is_its_own = |stretch: &mut Stretch<'_>| {
            let is_legend =
                stretch.letters.len() <= MAX_LEGEND_LETTERS && stretch.bounds.x0 > text_margin + 2.0 * REACH;
            let is_near = drawn.inflate(6.0 * REACH, 3.0 * REACH).overlaps(stretch.bounds);
            drawn.contains_rect(stretch.bounds) || (is_legend && is_near && !stretch.has_label())
        };
        for stretch in stretches.extract_if(.., is_its_own) {
            *figure = figure.union(stretch.bounds.inflate(3.0, 4.0));
        }
    }
    figures
}
