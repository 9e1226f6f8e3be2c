//! Text in a box: it wraps, then shrinks to a floor, then scrolls.

use std::sync::Arc;

use egui::scroll_area::ScrollSource;
use egui::text::LayoutJob;
use egui::{Align, Color32, Galley, Rect, Ui, pos2};

use crate::ui::interaction::{describe, keys};
use crate::ui::layout;
use crate::ui::theme::{self, Font};

/// Few sizes, so that the font atlas stays small. The last is the floor.
const SIZES: [f32; 14] = [128.0, 96.0, 72.0, 56.0, 48.0, 40.0, 34.0, 28.0, 24.0, 20.0, 18.0, 16.0, 14.0, 12.0];

const SCROLL_BAR: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct FittedText<'a> {
    text: &'a str,
    font: Font,
    largest: f32,
    floor: f32,
    color: Color32,
    align: Align,
    /// Past this many rows the text ends in an ellipsis instead of scrolling.
    rows: Option<usize>,
}

impl<'a> FittedText<'a> {
    pub fn new(text: &'a str, font: Font, largest: f32) -> Self {
        Self {
            text: text.trim(),
            font,
            largest,
            floor: SIZES[SIZES.len() - 1],
            color: theme::INK,
            align: Align::Center,
            rows: None,
        }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// A long text that is read at length scrolls rather than shrinking below `floor`.
    pub fn at_least(self, floor: f32) -> Self {
        Self { floor, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    /// Keeps the size, and cuts the text short after this many rows.
    pub fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Paints the text and tells screen readers about it.
    pub fn label(self, ui: &mut Ui, rect: Rect) {
        if !self.text.is_empty() {
            describe::text_in_place(ui, rect, self.text);
            self.draw(ui, rect, ScrollSource::ALL);
        }
    }

    /// Paints the text of a widget that already has a name.
    pub fn paint(self, ui: &mut Ui, rect: Rect) {
        // Dragging is left to the widget under the text.
        self.draw(ui, rect, ScrollSource::MOUSE_WHEEL | ScrollSource::SCROLL_BAR);
    }

    fn draw(self, ui: &mut Ui, rect: Rect, source: ScrollSource) {
        if self.text.is_empty() || !rect.is_positive() || !ui.is_rect_visible(rect) {
            return;
        }
        let galley = self.galley(ui, rect);
        let x = |rect: Rect| if self.align == Align::Min { rect.left() } else { rect.center().x };
        if galley.size().y <= rect.height() + 4.0 || galley.rows.len() == 1 || self.rows.is_some() {
            ui.painter().galley(pos2(x(rect), rect.center().y - galley.size().y / 2.0), galley, self.color);
            return;
        }
        let mut ui = layout::column(ui, &format!("overflow {} {}", rect.min.x as i32, rect.min.y as i32), rect);
        ui.spacing_mut().scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 1.0,
            // The box may be lower than `theme::LEAST_SCROLLED`.
            handle_min_length: 0.0,
            floating_width: SCROLL_BAR - 2.0,
            ..egui::style::ScrollStyle::thin()
        };

        egui::ScrollArea::vertical().scroll_source(source).min_scrolled_height(0.0).show(&mut ui, |ui| {
            keys::scroll(ui);
            let (_, inner) = ui.allocate_space(egui::vec2(rect.width(), galley.size().y));
            ui.painter().galley(pos2(x(inner), inner.top()), galley, self.color);
        });
    }

    /// The text at the largest size that fits `rect` without breaking a word.
    pub fn galley(self, ui: &Ui, rect: Rect) -> Arc<Galley> {
        let lay = |text: &str, size: f32, width: f32| {
            let mut job = LayoutJob::simple(text.to_owned(), self.font.sized(size), self.color, width);
            job.halign = self.align;
            job.wrap.max_rows = self.rows.unwrap_or(usize::MAX);
            job.wrap.break_anywhere = self.rows == Some(1);
            ui.painter().layout_job(job)
        };
        if self.rows.is_some() {
            return lay(self.text, self.largest, rect.width());
        }
        let longest = self.text.split_whitespace().max_by_key(|word| word.chars().count()).unwrap_or_default();
        let word_width = lay(longest, theme::BODY, f32::INFINITY).size().x / theme::BODY;
        // No letter is narrower than a quarter of its size, which rules out sizes without trying them.
        let by_area = (rect.area() * 4.0 / self.text.chars().count().max(1) as f32).sqrt();
        let most = self.largest.min(rect.width() / (word_width * 1.03)).min(rect.height() / 1.2).min(by_area);
        let mut galleys = SIZES
            .into_iter()
            .filter(|size| (self.floor..=most).contains(size))
            .map(|size| lay(self.text, size, rect.width()));
        let fitting = galleys.find(|galley| galley.rows.len() == 1 || galley.size().y <= rect.height());
        fitting.unwrap_or_else(|| lay(self.text, self.floor, rect.width() - SCROLL_BAR))
    }
}

pub fn width(ui: &Ui, text: &str, font: Font, size: f32) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font.sized(size), theme::INK).size().x
}

/// The width of `text` in the font for numbers. Digits are measured as zeros, so a counter keeps its width as it runs.
pub fn counter_width(ui: &Ui, text: &str, size: f32) -> f32 {
    let zeros = text.replace(|character: char| character.is_ascii_digit(), "0");
    width(ui, &zeros, Font::Numbers, size)
}

/// Minutes and seconds.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A change with its sign and one decimal, as the language writes it.
pub fn signed(change: f64) -> String {
    let text = format!("{change:+.1}").replace('-', "−");
    if crate::base::Lang::current() == crate::base::Lang::Es { text.replace('.', ",") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scroll_bar_of_a_very_low_box_can_be_pressed() {
        let rect = Rect::from_min_size(pos2(20.0, 20.0), egui::vec2(60.0, 9.0));
        let builder = egui_kittest::Harness::builder().with_context_setup(theme::install);
        let mut harness =
            builder.build_ui(|ui| FittedText::new("uno dos tres cuatro cinco seis", Font::Text, 20.0).paint(ui, rect));
        for step in 0..16 {
            let at = rect.right_top() + egui::vec2(-2.0, step as f32 - 2.0);
            harness.hover_at(at);
            harness.drag_at(at);
            harness.drop_at(at);
            harness.run_steps(2);
        }
        let shown =
            harness.output().shapes.iter().find(|clipped| matches!(clipped.shape, egui::Shape::Text(_))).unwrap();
        assert!(shown.shape.visual_bounding_rect().top() < rect.top());
    }
}
