//! A strip across the page that is never split, and what can be drawn on it.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::shaping::UnshapedRun;
use super::text::{self, RowPart, TextRow, TextStyle};
use crate::formula;
use crate::media::formula::FormulaDrawing;
use crate::media::{Blob, PackFiles};
use crate::model::{Face, Picture};
use crate::ui::Cut;
use crate::ui::paint::face;

/// A dot is drawn as a polygon with this many corners.
const DOT_CORNERS: usize = 20;
/// Text is not made smaller than this only to keep a word whole.
const MIN_SIZE_FOR_WHOLE_WORDS: f32 = 8.0;
const MIN_TEXT_SIZE: f32 = 2.0;
/// A text up to this long is a number or a letter, and is drawn larger.
pub const MAX_SYMBOL_CHARS: usize = 3;
const MAX_CAPTION_SIZE: f32 = 13.0;

/// How a path is drawn. Lines are black and fills are pale, since a photocopier loses every grey between.
#[derive(Clone, Copy, Debug)]
pub enum Pen {
    /// A line of this width.
    Solid(f32),
    /// A white line of this width, which shows a black one over it against a dark picture.
    White(f32),
    Dashed,
    /// Round dots of this size.
    Dotted(f32),
    /// No line, and this lightness inside, from 0 for black.
    Fill(u8),
}

impl Pen {
    pub const THIN: Self = Self::Solid(0.6);
    pub const THICK: Self = Self::Solid(1.2);
}

/// One thing that is drawn, in its strip's coordinates.
#[derive(Clone)]
pub enum Graphic {
    /// Text whose baseline starts at this point.
    Text(Pos2, UnshapedRun),
    /// A formula whose baseline starts at this point, and the size of its text.
    Formula(Pos2, Arc<FormulaDrawing>, f32),
    Path(Vec<Pos2>, Pen),
    /// A picture, as large as fits in the rectangle.
    Picture(Rect, Blob),
    /// Grey pixels, row by row, as large as fit in `rect`.
    Bitmap {
        rect: Rect,
        width: usize,
        darkness: Vec<u8>,
    },
}

#[derive(Clone)]
pub struct PlacedGraphic {
    /// How far down it has moved because its strip was appended to another.
    pub y_offset: f32,
    /// How far to the right it has moved because its strip was placed beside another.
    pub x_offset: f32,
    pub graphic: Graphic,
}

/// The unit of page layout. It is as wide as the page's content, and its origin is its top left corner.
///
/// Drawing on it does not change its height, which the caller sets.
#[derive(Clone, Default)]
pub struct Strip {
    pub height: f32,
    pub graphics: Vec<PlacedGraphic>,
    /// Whether it stays on the page of the next strip, as a heading does.
    pub keep_with_next: bool,
}

pub fn rect_at(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(width, height))
}

/// The closed path around `rect`.
pub fn outline_of(rect: Rect) -> Vec<Pos2> {
    vec![rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()]
}

impl Strip {
    pub fn of_height(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    /// Text that stays with what follows it.
    pub fn heading(text: &str, style: TextStyle, width: f32, space_above: f32) -> Self {
        let mut strip = Self { keep_with_next: true, ..Self::default() };
        let text_height = strip.draw_wrapped_text(pos2(0.0, space_above), width, text, style);
        strip.height = text_height + space_above + 4.0;
        strip
    }

    /// The school's name over a rule. It takes no room when there is none.
    pub fn school_heading(school: &str, width: f32) -> Self {
        if school.trim().is_empty() {
            return Self::default();
        }
        let mut strip = Self::heading(school, TextStyle::bold(11.0), width, 0.0);
        strip.draw_horizontal_line(0.0, width, strip.height, Pen::THICK);
        strip.height += 12.0;
        strip
    }

    /// Draws `other` over this strip, this far to the right.
    pub fn place_beside(&mut self, other: Self, x_offset: f32) {
        self.height = self.height.max(other.height);
        self.graphics.extend(other.graphics.into_iter().map(|placed| PlacedGraphic { x_offset, ..placed }));
    }

    /// Joins `below` to the bottom of this strip.
    pub fn append(&mut self, below: Self) {
        for mut placed in below.graphics {
            placed.y_offset += self.height;
            self.graphics.push(placed);
        }
        self.height += below.height;
        self.keep_with_next = below.keep_with_next;
    }

    pub fn draw(&mut self, graphic: Graphic) {
        self.graphics.push(PlacedGraphic { y_offset: 0.0, x_offset: 0.0, graphic });
    }

    pub fn draw_text_row(&mut self, top_left: Pos2, row: TextRow) {
        let mut baseline = top_left + vec2(0.0, row.ascent);
        for part in row.parts {
            let part_width = part.width();
            match part {
                RowPart::Text(run) => self.draw(Graphic::Text(baseline, run.without_glyphs())),
                RowPart::Formula(drawing, size) => self.draw(Graphic::Formula(baseline, drawing, size)),
                RowPart::Space(_) => {}
            }
            baseline.x += part_width;
        }
    }

    /// Draws text without wrapping it.
    pub fn draw_text(&mut self, top_left: Pos2, text: &str, style: TextStyle) {
        self.draw_wrapped_text(top_left, f32::MAX, text, style);
    }

    pub fn draw_right_aligned_text(&mut self, top_right: Pos2, text: &str, style: TextStyle) {
        let top_left = top_right - vec2(text::width(text, style), 0.0);
        self.draw_text(top_left, text, style);
    }

    /// Returns the height that the text takes.
    pub fn draw_wrapped_text(&mut self, top_left: Pos2, width: f32, text: &str, style: TextStyle) -> f32 {
        let mut height = 0.0;
        for row in text::wrap(text, style, width) {
            let row_corner = top_left + vec2(0.0, height);
            height += row.height();
            self.draw_text_row(row_corner, row);
        }
        height
    }

    /// Draws text in the middle of `rect`, made smaller until it fits.
    pub fn draw_centered_text(&mut self, rect: Rect, text: &str, largest_style: TextStyle) {
        let style = shrink_to_fit(rect, text, largest_style);
        let rows = text::wrap(text, style, rect.width());
        let mut top = rect.center().y - rows.iter().map(TextRow::height).sum::<f32>() / 2.0;
        for row in rows {
            let row_corner = pos2(rect.center().x - row.width / 2.0, top);
            top += row.height();
            self.draw_text_row(row_corner, row);
        }
    }

    pub fn draw_horizontal_line(&mut self, left: f32, right: f32, y: f32, pen: Pen) {
        self.draw(Graphic::Path(vec![pos2(left, y), pos2(right, y)], pen));
    }

    pub fn draw_rect(&mut self, rect: Rect, pen: Pen) {
        self.draw(Graphic::Path(outline_of(rect), pen));
    }

    pub fn draw_dot(&mut self, center: Pos2, radius: f32) {
        let angles = (0..DOT_CORNERS).map(|corner| corner as f32 * TAU / DOT_CORNERS as f32);
        let corners = angles.map(|angle| center + Vec2::angled(angle) * radius);
        self.draw(Graphic::Path(corners.collect(), Pen::Fill(0)));
    }

    /// Draws nothing if the pack lacks the picture's file.
    pub fn draw_picture(&mut self, rect: Rect, picture: &Picture, media: &PackFiles) {
        if let Some(blob) = media.get(&picture.file) {
            self.draw(Graphic::Picture(rect, blob));
        }
    }

    /// Draws the text and the picture of a card or of an option.
    pub fn draw_face(&mut self, mut rect: Rect, face: &Face, text_size: f32, media: &PackFiles) {
        let text = face.text.trim();
        let Some(picture) = &face.picture else {
            let size = if formula::shown_length(text) <= MAX_SYMBOL_CHARS { text_size * 2.0 } else { text_size };
            self.draw_centered_text(rect, text, TextStyle::bold(size));
            return;
        };
        if !text.is_empty() {
            let is_wide = rect.aspect_ratio() > 2.0;
            let caption_rect = if is_wide {
                rect.cut_right(rect.width() - rect.height() * 1.2, 4.0)
            } else {
                rect.cut_bottom(rect.height() * 0.28, 0.0)
            };
            self.draw_centered_text(caption_rect, text, TextStyle::bold(text_size.min(MAX_CAPTION_SIZE)));
        }
        for cell in face::copy_cells(rect, face.copies() as usize) {
            self.draw_picture(cell, picture, media);
        }
    }
}

/// Makes `style` small enough for the widest word to fit across `rect`, and then for all the rows to fit down it.
fn shrink_to_fit(rect: Rect, text: &str, mut style: TextStyle) -> TextStyle {
    let plain_text = formula::plain_text(text);
    let widest_word = plain_text.split_whitespace().map(|word| text::width(word, style)).fold(1.0, f32::max);
    let size_for_whole_words = style.size * rect.width() / (widest_word * 1.02);
    style.size = style.size.min(size_for_whole_words.max(MIN_SIZE_FOR_WHOLE_WORDS));
    while style.size > MIN_TEXT_SIZE && text::height(text, style, rect.width()) > rect.height() + 1.0 {
        style.size *= 0.9;
    }
    style
}
