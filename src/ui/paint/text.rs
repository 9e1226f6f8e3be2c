//! Text in a box: it wraps, then shrinks to a floor, then scrolls.

use std::sync::Arc;

use egui::scroll_area::ScrollSource;
use egui::style::ScrollStyle;
use egui::text::LayoutJob;
use egui::{Align, Color32, Galley, Pos2, Rect, ScrollArea, TextFormat, Ui, Vec2, pos2, vec2};

use super::flow::{Flow, FlowLayout, FlowOptions};
use crate::base::{Lang, limits};
use crate::formula::{self, Density};
use crate::ui::interaction::{describe, keys};
use crate::ui::layout;
use crate::ui::theme::{self, Font};

/// The sizes that text shrinks through. There are few, so that the font atlas stays small.
const FONT_SIZES: [f32; 14] = [128.0, 96.0, 72.0, 56.0, 48.0, 40.0, 34.0, 28.0, 24.0, 20.0, 18.0, 16.0, 14.0, 12.0];
const SMALLEST_FONT_SIZE: f32 = FONT_SIZES[FONT_SIZES.len() - 1];

/// Text may be this much taller than its box before it scrolls.
const OVERFLOW_TOLERANCE: f32 = 4.0;
const SCROLL_BAR_WIDTH: f32 = 6.0;
/// A row is at least this many times as tall as the font's size.
const MIN_ROW_HEIGHT: f32 = 1.2;
/// A word's width is only roughly proportional to the font's size, so an estimate of it is raised by this factor.
const WORD_WIDTH_MARGIN: f32 = 1.03;
/// No letter is narrower than a quarter of the font's size, so at most this many fit in a square of that size.
const MAX_LETTERS_PER_EM: f32 = 4.0;

/// In a box lower than this, fractions are drawn compact rather than make the whole text small.
const MIN_HEIGHT_FOR_FULL_FRACTIONS: f32 = 46.0;

/// A text at one size and width.
enum LaidOutText {
    Plain(Arc<Galley>),
    WithFormulas(FlowLayout),
}

impl LaidOutText {
    fn size(&self) -> Vec2 {
        match self {
            Self::Plain(galley) => galley.size(),
            Self::WithFormulas(flow) => flow.size,
        }
    }

    fn row_count(&self) -> usize {
        match self {
            Self::Plain(galley) => galley.rows.len(),
            Self::WithFormulas(flow) => flow.row_count,
        }
    }

    fn fits(&self, rect: Rect) -> bool {
        match self {
            Self::Plain(galley) => galley.rows.len() == 1 || galley.size().y <= rect.height(),
            Self::WithFormulas(flow) => !flow.is_squeezed && flow.size.y <= rect.height(),
        }
    }
}

/// Text that takes the largest size at which it fits a rectangle. It is centred unless told otherwise.
#[derive(Clone, Copy)]
pub struct FittedText<'a> {
    text: &'a str,
    font: Font,
    max_size: f32,
    min_size: f32,
    color: Color32,
    align: Align,
    /// When this is set, the text neither shrinks nor scrolls, and ends in an ellipsis after this many rows.
    max_rows: Option<usize>,
}

impl<'a> FittedText<'a> {
    pub fn new(text: &'a str, font: Font, max_size: f32) -> Self {
        Self {
            text: limits::text_within_limit(text.trim()),
            font,
            max_size,
            min_size: SMALLEST_FONT_SIZE,
            color: theme::INK,
            align: Align::Center,
            max_rows: None,
        }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// Scrolls rather than shrinking below `min_size`, which suits a long text that has to be read through.
    pub fn min_size(self, min_size: f32) -> Self {
        Self { min_size, ..self }
    }

    pub fn at_most(self, size: f32) -> Self {
        Self { max_size: self.max_size.min(size), ..self }
    }

    pub fn align_left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    /// Keeps the size, and cuts the text short after this many rows.
    pub fn max_rows(self, max_rows: usize) -> Self {
        Self { max_rows: Some(max_rows), ..self }
    }

    /// Paints the text and tells screen readers about it.
    pub fn label(self, ui: &mut Ui, rect: Rect) {
        if !self.text.is_empty() {
            describe::text_in_place(ui, rect, self.text);
            self.show(ui, rect, ScrollSource::ALL);
        }
    }

    /// Paints the text of a widget that already has a name.
    pub fn paint(self, ui: &mut Ui, rect: Rect) {
        // Dragging is left to the widget under the text.
        self.show(ui, rect, ScrollSource::MOUSE_WHEEL | ScrollSource::SCROLL_BAR);
    }

    /// The room that the text takes in `rect`.
    pub fn size(self, ui: &Ui, rect: Rect) -> Vec2 {
        self.fit(ui, rect).size()
    }

    /// The size of type that the text takes in `rect`.
    pub fn fitted_size(self, ui: &Ui, rect: Rect) -> f32 {
        self.largest_fit(ui, rect).map_or(self.min_size, |(size, _)| size)
    }

    fn largest_fit(self, ui: &Ui, rect: Rect) -> Option<(f32, LaidOutText)> {
        let sizes_worth_trying = self.min_size..=self.size_upper_bound(ui, rect);
        let sizes = FONT_SIZES.into_iter().filter(|size| sizes_worth_trying.contains(size));
        sizes.map(|size| (size, self.lay_out(ui, size, rect.size()))).find(|(_, text)| text.fits(rect))
    }

    /// The text at the largest size that fits `rect` without breaking a word.
    fn fit(self, ui: &Ui, rect: Rect) -> LaidOutText {
        if self.max_rows.is_some() {
            return self.lay_out(ui, self.max_size, rect.size());
        }
        if let Some((_, text)) = self.largest_fit(ui, rect) {
            return text;
        }
        self.lay_out(ui, self.min_size, rect.size() - vec2(SCROLL_BAR_WIDTH, 0.0))
    }

    /// A size above which the text cannot fit. It saves laying the whole text out at each of those.
    fn size_upper_bound(self, ui: &Ui, rect: Rect) -> f32 {
        let letter_count = formula::shown_length(self.text).max(1);
        let by_height = rect.height() / MIN_ROW_HEIGHT;
        let by_area = (rect.area() * MAX_LETTERS_PER_EM / letter_count as f32).sqrt();
        let bound = self.max_size.min(by_height).min(by_area);
        if formula::needs_typesetting(self.text) {
            return bound;
        }
        let longest_word = self.text.split_whitespace().max_by_key(|word| word.chars().count()).unwrap_or_default();
        let word_width_in_ems = width(ui, longest_word, self.font, theme::BODY) / theme::BODY;
        bound.min(rect.width() / (word_width_in_ems * WORD_WIDTH_MARGIN))
    }

    fn lay_out(self, ui: &Ui, size: f32, room: Vec2) -> LaidOutText {
        let max_rows = self.max_rows.unwrap_or(usize::MAX);
        if formula::needs_typesetting(self.text) {
            let is_low = room.y / (self.max_rows.unwrap_or(1) as f32) < MIN_HEIGHT_FOR_FULL_FRACTIONS;
            let density = if is_low { Density::Compact } else { Density::Full };
            let max_size = room + vec2(0.0, if is_low { 2.0 * OVERFLOW_TOLERANCE } else { 0.0 });
            let mut flow = Flow::new(ui, FlowOptions { max_size, align: self.align, density, max_rows });
            flow.add_text(self.text, TextFormat::simple(self.font.sized(size), self.color));
            return LaidOutText::WithFormulas(flow.lay_out());
        }
        let mut job = LayoutJob::simple(self.text.to_owned(), self.font.sized(size), self.color, room.x);
        job.halign = self.align;
        job.wrap.max_rows = max_rows;
        job.wrap.break_anywhere = self.max_rows == Some(1);
        LaidOutText::Plain(ui.painter().layout_job(job))
    }

    fn show(self, ui: &mut Ui, rect: Rect, scroll_source: ScrollSource) {
        if self.text.is_empty() || !rect.is_positive() || !ui.is_rect_visible(rect) {
            return;
        }
        let text = self.fit(ui, rect);
        let fits = text.size().y <= rect.height() + OVERFLOW_TOLERANCE;
        let can_scroll = self.max_rows.is_none() && text.row_count() != 1;
        if fits || !can_scroll {
            let top = rect.center().y - text.size().y / 2.0;
            self.paint_at(ui, pos2(self.anchor_x(rect), top), text);
        } else {
            self.show_scrolling(ui, rect, text, scroll_source);
        }
    }

    fn show_scrolling(self, ui: &mut Ui, rect: Rect, text: LaidOutText, scroll_source: ScrollSource) {
        let id_salt = format!("overflow {} {}", rect.min.x as i32, rect.min.y as i32);
        let mut ui = layout::column(ui, &id_salt, rect);
        ui.spacing_mut().scroll = ScrollStyle {
            dormant_handle_opacity: 1.0,
            // egui panics on a press of a scroll bar that is shorter than its handle, and the box may be very low.
            handle_min_length: 0.0,
            floating_width: SCROLL_BAR_WIDTH - 2.0,
            ..ScrollStyle::thin()
        };
        ScrollArea::vertical().scroll_source(scroll_source).min_scrolled_height(0.0).show(&mut ui, |ui| {
            keys::scroll(ui);
            let (_, content) = ui.allocate_space(vec2(rect.width(), text.size().y));
            self.paint_at(ui, pos2(self.anchor_x(content), content.top()), text);
        });
    }

    fn paint_at(self, ui: &Ui, anchor: Pos2, text: LaidOutText) {
        match text {
            LaidOutText::Plain(galley) => ui.painter().galley(anchor, galley, self.color),
            LaidOutText::WithFormulas(flow) => flow.paint(ui, anchor - vec2(flow.size.x * self.align.to_factor(), 0.0)),
        }
    }

    /// Where a galley's origin goes: egui lays centred text out on both sides of it.
    fn anchor_x(self, rect: Rect) -> f32 {
        if self.align == Align::Min { rect.left() } else { rect.center().x }
    }
}

/// The largest size of type at which each of `texts` fits its rectangle, so that siblings can share it.
///
/// It is never below `least`: one very long text shrinks alone, rather than make all the others hard to read.
pub fn shared_size<'a>(ui: &Ui, least: f32, texts: impl IntoIterator<Item = (FittedText<'a>, Rect)>) -> f32 {
    let texts = texts.into_iter().filter(|(text, _)| !text.text.is_empty());
    let sizes = texts.map(|(text, rect)| text.fitted_size(ui, rect));
    sizes.fold(f32::MAX, f32::min).max(least)
}

/// The width of `text` on one line.
pub fn width(ui: &Ui, text: &str, font: Font, size: f32) -> f32 {
    if formula::needs_typesetting(text) {
        return FittedText::new(text, font, size).lay_out(ui, size, Vec2::INFINITY).size().x;
    }
    ui.painter().layout_no_wrap(text.to_owned(), font.sized(size), theme::INK).size().x
}

/// The width of `text` in the font for numbers. Digits are measured as zeros, so a counter keeps its width as it runs.
pub fn counter_width(ui: &Ui, text: &str, size: f32) -> f32 {
    let zeros = text.replace(|character: char| character.is_ascii_digit(), "0");
    width(ui, &zeros, Font::Numbers, size)
}

/// Writes a time as minutes and seconds, such as `2:05`.
pub fn format_clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes a change with its sign and one decimal, as the language writes it.
pub fn format_signed(change: f64) -> String {
    let text = format!("{change:+.1}").replace('-', "−");
    if Lang::current() == Lang::Es { text.replace('.', ",") } else { text }
}

#[cfg(test)]
mod tests {
    use egui::Shape;
    use egui_kittest::Harness;

    use super::*;

    #[test]
    fn the_scroll_bar_of_a_very_low_box_can_be_pressed() {
        let rect = Rect::from_min_size(pos2(20.0, 20.0), vec2(60.0, 9.0));
        let text = FittedText::new("uno dos tres cuatro cinco seis", Font::Text, 20.0);
        let mut harness = Harness::builder().with_context_setup(theme::install).build_ui(|ui| text.paint(ui, rect));
        for step in 0..16 {
            let on_scroll_bar = rect.right_top() + vec2(-2.0, step as f32 - 2.0);
            harness.hover_at(on_scroll_bar);
            harness.drag_at(on_scroll_bar);
            harness.drop_at(on_scroll_bar);
            harness.run_steps(2);
        }
        let shapes = &harness.output().shapes;
        let painted_text = shapes.iter().find(|clipped| matches!(clipped.shape, Shape::Text(_))).unwrap();
        assert!(painted_text.shape.visual_bounding_rect().top() < rect.top(), "the text has not scrolled");
    }
}
