//! A drawing: the marks that were made, which are what is saved, and the paint that they leave.

use std::mem;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::outline::{Outline, Rgb};

pub const PAPER_COLOR: Rgb = [255; 3];
/// A brush of size 1 is this fraction of the picture's longer side.
const BRUSH_UNIT: f32 = 1.0 / 220.0;
/// The coordinate of the right edge of a picture, and of its bottom edge.
const MAX_COORDINATE: u16 = 10_000;

/// A place across and down, from 0 to [`MAX_COORDINATE`], so that it holds for a picture of any size.
pub type DrawingPoint = [u16; 2];

/// One thing that a student did to a drawing. Saved drawings hold these names, so they never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PaintMark {
    Fill { at: DrawingPoint, color: Rgb },
    Stroke { points: Vec<DrawingPoint>, color: Rgb, size: u16 },
    Clear,
}

/// An outline with what has been painted under it.
pub struct Drawing {
    outline: Outline,
    marks: Vec<PaintMark>,
    /// The colour of each pixel, without the lines.
    paint: Vec<Rgb>,
    changed_rows: Range<usize>,
}

/// The point at these fractions of a picture's width and height.
pub fn point_at(across: f32, down: f32) -> DrawingPoint {
    [across, down].map(|fraction| (fraction.clamp(0.0, 1.0) * f32::from(MAX_COORDINATE)) as u16)
}

impl Drawing {
    pub fn new(outline: Outline, marks: Vec<PaintMark>) -> Self {
        let paint = vec![PAPER_COLOR; outline.ink.len()];
        let mut drawing = Self { outline, marks, paint, changed_rows: 0..0 };
        drawing.repaint();
        drawing
    }

    pub fn width(&self) -> usize {
        self.outline.width
    }

    pub fn height(&self) -> usize {
        self.outline.height
    }

    pub fn marks(&self) -> &[PaintMark] {
        &self.marks
    }

    pub fn add(&mut self, mark: PaintMark) {
        self.apply(&mark);
        self.marks.push(mark);
    }

    /// Takes the last mark on to `to`, if it is a stroke.
    pub fn extend_stroke(&mut self, to: DrawingPoint) {
        let Some(PaintMark::Stroke { points, color, size }) = self.marks.last_mut() else { return };
        let from = points.last().copied().unwrap_or(to);
        points.push(to);
        let color = *color;
        let size = *size;
        self.paint_segment(from, to, color, size);
    }

    /// Wipes the paint in a way that can be undone. A drawing that is clear already is left alone.
    pub fn clear(&mut self) {
        if self.marks.last().is_some_and(|mark| *mark != PaintMark::Clear) {
            self.add(PaintMark::Clear);
        }
    }

    pub fn undo(&mut self) {
        self.marks.pop();
        self.repaint();
    }

    /// The rows that have changed since this was last called.
    pub fn take_changed_rows(&mut self) -> Range<usize> {
        mem::take(&mut self.changed_rows)
    }

    /// The RGB bytes of these rows as they look, with the lines on top of the paint.
    pub fn render_rows(&self, rows: Range<usize>) -> Vec<u8> {
        let indices = rows.start * self.width()..rows.end * self.width();
        let mut pixels = self.paint[indices.clone()].to_vec();
        for (pixel, &ink) in pixels.iter_mut().zip(&self.outline.ink[indices]) {
            if ink > 0 {
                let light_let_through = u16::from(255 - ink);
                *pixel = pixel.map(|channel| (u16::from(channel) * light_let_through / 255) as u8);
            }
        }
        pixels.into_flattened()
    }

    /// Paints everything anew from the marks. Those from before the last clearing leave no trace, and are skipped.
    fn repaint(&mut self) {
        let marks = mem::take(&mut self.marks);
        let last_clearing = marks.iter().rposition(|mark| *mark == PaintMark::Clear);
        let first_visible = last_clearing.map_or(0, |index| index + 1);
        self.apply(&PaintMark::Clear);
        for mark in &marks[first_visible..] {
            self.apply(mark);
        }
        self.marks = marks;
    }

    fn apply(&mut self, mark: &PaintMark) {
        match mark {
            PaintMark::Clear => {
                self.paint.fill(PAPER_COLOR);
                self.note_changed(0..self.height());
            }
            PaintMark::Fill { at, color } => {
                let [x, y] = self.to_pixels(*at);
                let index = y as usize * self.width() + x as usize;
                let rows = self.outline.fill(&mut self.paint, index, *color);
                self.note_changed(rows);
            }
            PaintMark::Stroke { points, color, size } => {
                // The first segment starts and ends at the first point, which makes a dot.
                for (index, to) in points.iter().enumerate() {
                    let from = points[index.saturating_sub(1)];
                    self.paint_segment(from, *to, *color, *size);
                }
            }
        }
    }

    fn to_pixels(&self, [across, down]: DrawingPoint) -> [f32; 2] {
        let scale = |coordinate: u16, side: usize| {
            let fraction = f32::from(coordinate.min(MAX_COORDINATE)) / f32::from(MAX_COORDINATE);
            fraction * (side - 1) as f32
        };
        [scale(across, self.width()), scale(down, self.height())]
    }

    /// Paints every pixel that is within the brush's radius of the line between two points.
    fn paint_segment(&mut self, from: DrawingPoint, to: DrawingPoint, color: Rgb, brush_size: u16) {
        let width = self.width();
        let longer_side = width.max(self.height()) as f32;
        let radius = (f32::from(brush_size) * BRUSH_UNIT * longer_side / 2.0).max(1.0);
        let [from_x, from_y] = self.to_pixels(from);
        let [to_x, to_y] = self.to_pixels(to);
        let segment = [to_x - from_x, to_y - from_y];
        let rows = covered_range(from_y, to_y, radius, self.height());
        let columns = covered_range(from_x, to_x, radius, width);
        for y in rows.clone() {
            for x in columns.clone() {
                let pixel = [x as f32 - from_x, y as f32 - from_y];
                if squared_distance_to_segment(pixel, segment) <= radius * radius {
                    self.paint[y * width + x] = color;
                }
            }
        }
        self.note_changed(rows);
    }

    fn note_changed(&mut self, rows: Range<usize>) {
        if self.changed_rows.is_empty() {
            self.changed_rows = rows;
        } else {
            self.changed_rows.start = self.changed_rows.start.min(rows.start);
            self.changed_rows.end = self.changed_rows.end.max(rows.end);
        }
    }
}

/// The pixels, along one axis of `side` of them, that a brush reaches as it goes between two coordinates.
fn covered_range(from: f32, to: f32, radius: f32, side: usize) -> Range<usize> {
    let start = (from.min(to) - radius) as usize;
    let end = (from.max(to) + radius) as usize + 1;
    start..end.min(side)
}

/// The square of the distance from a point to the segment that goes from the origin to an end.
fn squared_distance_to_segment([x, y]: [f32; 2], [end_x, end_y]: [f32; 2]) -> f32 {
    let squared_length = (end_x * end_x + end_y * end_y).max(1e-6);
    let nearest_fraction = ((x * end_x + y * end_y) / squared_length).clamp(0.0, 1.0);
    (x - nearest_fraction * end_x).powi(2) + (y - nearest_fraction * end_y).powi(2)
}

#[cfg(test)]
mod tests;
