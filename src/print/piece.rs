//! A strip across the page that is never split, and what can be drawn on it. Lengths are in points.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::text::{self, Row, Run, Style};
use crate::media::{Blob, PackFiles};
use crate::model::{Face, Picture};
use crate::ui::Cut;
use crate::ui::paint::face;

/// Lines are black and fills are pale, since a photocopier loses every grey between.
#[derive(Clone, Copy, Debug)]
pub enum Pen {
    Solid(f32),
    Dashed,
    /// Round dots of this size.
    Dotted(f32),
    /// No line, and this lightness inside.
    Fill(u8),
}

pub const THIN: Pen = Pen::Solid(0.6);
pub const FIRM: Pen = Pen::Solid(1.2);

#[derive(Clone)]
pub enum Mark {
    /// From its baseline.
    Text(Pos2, Run),
    Path(Vec<Pos2>, Pen),
    /// As large as fits.
    Picture(Rect, Blob),
    /// How wide it is, and how dark each pixel.
    Ink(Rect, usize, Vec<u8>),
}

#[derive(Clone, Default)]
pub struct Piece {
    pub height: f32,
    /// Each with how far down it has been moved.
    pub marks: Vec<(f32, Mark)>,
    /// Whether it stays on the page of the next piece, as a heading does.
    pub leads: bool,
}

pub fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(width, height))
}

impl Piece {
    pub fn of_height(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    /// Text that stays with what follows it.
    pub fn heading(text: &str, style: Style, width: f32, above: f32) -> Self {
        let mut piece = Self { leads: true, ..Self::default() };
        piece.height = piece.text(pos2(0.0, above), width, text, style) + above + 4.0;
        piece
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.push((0.0, mark));
    }

    pub fn append(&mut self, below: Self) {
        self.marks.extend(below.marks.into_iter().map(|(down, mark)| (down + self.height, mark)));
        (self.height, self.leads) = (self.height + below.height, below.leads);
    }

    pub fn row(&mut self, corner: Pos2, row: Row) {
        let mut pen = corner + vec2(0.0, row.size);
        for run in row.runs {
            let next = pen + vec2(run.width, 0.0);
            self.mark(Mark::Text(pen, run));
            pen = next;
        }
    }

    /// Returns the height that it takes.
    pub fn text(&mut self, corner: Pos2, width: f32, text: &str, style: Style) -> f32 {
        let mut down = 0.0;
        for row in text::wrap(&[(text.trim(), style)], width) {
            let top = corner + vec2(0.0, down);
            down += row.height();
            self.row(top, row);
        }
        down
    }

    /// One row that ends at `corner`'s right.
    pub fn text_to(&mut self, corner: Pos2, text: &str, style: Style) {
        self.text(corner - vec2(text::width(text, style), 0.0), f32::MAX, text, style);
    }

    /// Text in the middle of `rect`, made smaller until it fits with its words whole.
    pub fn centred(&mut self, rect: Rect, text: &str, mut style: Style) {
        let widest = text.split_whitespace().map(|word| text::width(word, style)).fold(1.0, f32::max);
        style.size = style.size.min((style.size * rect.width() / (widest * 1.02)).max(8.0));
        while style.size > 2.0 && text::height(text, style, rect.width()) > rect.height() + 1.0 {
            style.size *= 0.9;
        }
        let rows = text::wrap(&[(text.trim(), style)], rect.width());
        let top = rect.center().y - rows.len() as f32 * style.row_height() / 2.0;
        for (index, row) in rows.into_iter().enumerate() {
            self.row(pos2(rect.center().x - row.width / 2.0, top + index as f32 * style.row_height()), row);
        }
    }

    pub fn rule(&mut self, left: f32, right: f32, y: f32, pen: Pen) {
        self.mark(Mark::Path(vec![pos2(left, y), pos2(right, y)], pen));
    }

    pub fn frame(&mut self, rect: Rect, pen: Pen) {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        self.mark(Mark::Path(corners.into(), pen));
    }

    pub fn dot(&mut self, center: Pos2, radius: f32) {
        let edge = (0..20).map(|step| center + Vec2::angled(step as f32 * std::f32::consts::TAU / 20.0) * radius);
        self.mark(Mark::Path(edge.collect(), Pen::Fill(0)));
    }

    pub fn picture(&mut self, rect: Rect, picture: &Picture, media: &PackFiles) {
        self.marks.extend(media.get(&picture.file).map(|blob| (0.0, Mark::Picture(rect, blob))));
    }

    /// A card's or an option's content, whose text is at most of this size.
    pub fn face(&mut self, mut rect: Rect, shown: &Face, size: f32, media: &PackFiles) {
        let words = shown.text.trim();
        let Some(picture) = &shown.picture else {
            let size = if words.chars().count() <= 3 { size * 2.0 } else { size };
            return self.centred(rect, words, Style::bold(size));
        };
        if !words.is_empty() {
            let caption = match rect.aspect_ratio() > 2.0 {
                true => rect.cut_right(rect.width() - rect.height() * 1.2, 4.0),
                false => rect.cut_bottom(rect.height() * 0.28, 0.0),
            };
            self.centred(caption, words, Style::bold(size.min(13.0)));
        }
        for cell in face::heap(rect, shown.copies() as usize) {
            self.picture(cell, picture, media);
        }
    }
}
