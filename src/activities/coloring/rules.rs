//! A drawing: the marks that were made, which are what is saved, and the paint that they leave.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::outline::Outline;

pub const PAPER: [u8; 3] = [255; 3];
/// A brush of size 1 is this fraction of the picture's longer side.
const BRUSH_UNIT: f32 = 1.0 / 220.0;

/// From 0 to 10,000 across and down, so that it holds for a picture of any size.
pub type Spot = [u16; 2];

/// Stored drawings must stay readable: add, never rename.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Fill { at: Spot, color: [u8; 3] },
    Stroke { points: Vec<Spot>, color: [u8; 3], size: u16 },
    Clear,
}

pub struct Drawing {
    pub outline: Outline,
    pub marks: Vec<Mark>,
    pub paint: Vec<[u8; 3]>,
    /// The rows that have changed since the screen last took them.
    pub dirty: Range<usize>,
}

pub fn spot(across: f32, down: f32) -> Spot {
    [across, down].map(|fraction| (fraction.clamp(0.0, 1.0) * 10_000.0) as u16)
}

impl Drawing {
    pub fn new(outline: Outline, marks: Vec<Mark>) -> Self {
        let mut drawing = Self { paint: vec![PAPER; outline.ink.len()], outline, marks, dirty: 0..0 };
        drawing.replay();
        drawing
    }

    fn replay(&mut self) {
        let marks = std::mem::take(&mut self.marks);
        self.apply(&Mark::Clear);
        marks.rsplit(|mark| *mark == Mark::Clear).next().into_iter().flatten().for_each(|mark| self.apply(mark));
        self.marks = marks;
    }

    pub fn add(&mut self, mark: Mark) {
        self.apply(&mark);
        self.marks.push(mark);
    }

    /// Takes the last stroke on to `to`.
    pub fn extend(&mut self, to: Spot) {
        let Some(Mark::Stroke { points, color, size }) = self.marks.last_mut() else { return };
        let (from, color, size) = (*points.last().unwrap_or(&to), *color, *size);
        points.push(to);
        self.segment(from, to, color, size);
    }

    pub fn undo(&mut self) {
        self.marks.pop();
        self.replay();
    }

    fn apply(&mut self, mark: &Mark) {
        match mark {
            Mark::Clear => {
                self.paint.fill(PAPER);
                self.touch(0..self.outline.height);
            }
            Mark::Fill { at, color } => {
                let [x, y] = self.pixel(*at).map(|along| along as usize);
                let rows = self.outline.fill(&mut self.paint, y * self.outline.width + x, *color);
                self.touch(rows);
            }
            Mark::Stroke { points, color, size } => {
                points
                    .iter()
                    .enumerate()
                    .for_each(|(index, to)| self.segment(points[index.saturating_sub(1)], *to, *color, *size));
            }
        }
    }

    fn pixel(&self, spot: Spot) -> [f32; 2] {
        [0, 1].map(|axis| {
            f32::from(spot[axis].min(10_000)) / 10_000.0 * ([self.outline.width, self.outline.height][axis] - 1) as f32
        })
    }

    fn segment(&mut self, from: Spot, to: Spot, color: [u8; 3], size: u16) {
        let (width, height) = (self.outline.width, self.outline.height);
        let (radius, [ax, ay], [bx, by]) = (
            (f32::from(size) * BRUSH_UNIT * width.max(height) as f32 / 2.0).max(1.0),
            self.pixel(from),
            self.pixel(to),
        );
        let span =
            |a: f32, b: f32, most: usize| (a.min(b) - radius) as usize..most.min((a.max(b) + radius) as usize + 1);
        let (dx, dy) = (bx - ax, by - ay);
        for y in span(ay, by, height) {
            for x in span(ax, bx, width) {
                let (px, py) = (x as f32 - ax, y as f32 - ay);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
                if (px - along * dx).powi(2) + (py - along * dy).powi(2) <= radius * radius {
                    self.paint[y * width + x] = color;
                }
            }
        }
        self.touch(span(ay, by, height));
    }

    fn touch(&mut self, rows: Range<usize>) {
        self.dirty =
            if self.dirty.is_empty() { rows } else { self.dirty.start.min(rows.start)..self.dirty.end.max(rows.end) };
    }

    /// These rows as they look, in RGB: the lines are always on top.
    pub fn rows(&self, rows: Range<usize>) -> Vec<u8> {
        let pixels = rows.start * self.outline.width..rows.end * self.outline.width;
        let mut seen = self.paint[pixels.clone()].to_vec();
        for (pixel, ink) in seen.iter_mut().zip(&self.outline.ink[pixels]).filter(|(_, ink)| **ink > 0) {
            *pixel = pixel.map(|channel| (u16::from(channel) * u16::from(255 - ink) / 255) as u8);
        }
        seen.into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::SeededRng;
    use crate::base::random::FrozenDraws;
    use crate::media::picture::{self, openmoji};

    const RED: [u8; 3] = [255, 0, 0];

    /// A ring of radius 100 on grey, noisy paper, with a hair's gap in it, saved as a poor JPEG.
    fn scan() -> Drawing {
        let mut rng = SeededRng::new(0);
        let sheet = image::RgbImage::from_fn(300, 300, |x, y| {
            let off = ((x as f32 - 150.0).hypot(y as f32 - 150.0) - 100.0).abs();
            let dark = if y == 150 && x > 200 { 0.0 } else { (2.5 - off).clamp(0.0, 1.0) };
            image::Rgb([(205.0 - x as f32 / 15.0 - 150.0 * dark + 14.0 * rng.unit()) as u8; 3])
        });
        let mut jpeg = Vec::new();
        sheet.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 40)).unwrap();
        Drawing::new(Outline::new(&picture::render(&jpeg, 300).unwrap(), 300, false), Vec::new())
    }

    #[test]
    fn the_bucket_stays_inside_a_scanned_line_and_leaves_no_white_beside_it() {
        let mut drawing = scan();
        drawing.add(Mark::Fill { at: spot(0.5, 0.5), color: RED });
        for (at, pixel) in drawing.rows(0..300).chunks(3).enumerate() {
            let radius = ((at % 300) as f32 - 150.0).hypot((at / 300) as f32 - 150.0);
            assert!(radius > 98.5 || pixel[1] == 0, "white inside at {at}");
            assert!(radius < 104.0 || pixel == PAPER, "not white outside at {at}");
        }
    }

    #[test]
    fn lines_stay_on_top_and_undo_and_reopening_give_the_same_pixels() {
        let mut drawing = scan();
        let blank = drawing.rows(0..300);
        drawing.add(Mark::Stroke { points: vec![spot(0.5, 0.0)], color: RED, size: 10 });
        drawing.extend(spot(0.5, 1.0));
        let painted = drawing.rows(0..300);
        assert!(painted[3 * (150 * 300 + 150)..][..3] == RED && painted[3 * (50 * 300 + 150)] < 60);
        drawing.add(Mark::Clear);
        assert!(drawing.rows(0..300) == blank);
        drawing.undo();
        let saved = serde_json::to_string(&drawing.marks).unwrap();
        assert_eq!(saved, r#"[{"Stroke":{"points":[[5000,0],[5000,10000]],"color":[255,0,0],"size":10}}]"#);
        assert!(
            drawing.rows(0..300) == painted
                && Drawing::new(scan().outline, serde_json::from_str(&saved).unwrap()).rows(0..300) == painted
        );
    }

    #[test]
    fn a_library_picture_loses_its_colours_and_keeps_its_inside_apart() {
        for emoji in ["🍎", "🐱", "🐟", "🐢", "🐻"] {
            let pixels = picture::render(&openmoji::svg(emoji).unwrap(), 400).unwrap();
            let mut drawing = Drawing::new(Outline::new(&pixels, 400, true), Vec::new());
            assert!(drawing.outline.ink.iter().filter(|ink| (1..200).contains(*ink)).count() < 2000, "{emoji} is grey");
            drawing.add(Mark::Fill { at: spot(0.0, 0.0), color: RED });
            let inside = || {
                pixels
                    .pixels()
                    .zip(drawing.rows(0..400).chunks(3).map(|seen| seen == RED).collect::<Vec<_>>())
                    .filter(|(own, _)| own[3] == 255)
            };
            assert!(inside().filter(|(_, is_red)| *is_red).count() * 100 < inside().count(), "{emoji}");
        }
    }
}
