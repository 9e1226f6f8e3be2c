//! Letters and shapes to trace with a pencil.
//!
//! A [`Letter`] is measured in its own units, in which a capital is 100 tall. A scale turns those into points.

use egui::{Pos2, pos2, vec2};

use super::Worksheet;
use crate::model::Face;
use crate::model::block::TracingLetter;
use crate::print::strip::{Graphic, Pen, Strip, rect_at};
use crate::print::text::TextStyle;

// These are in a letter's units.
const LETTER_GAP: f32 = 22.0;
const COPY_GAP: f32 = 60.0;
const SPACE_ABOVE_ROW: f32 = 32.0;
const WRITING_ROW_HEIGHT: f32 = 172.0;
const SHAPE_ROW_HEIGHT: f32 = 130.0;
/// The lines of handwriting paper, by how far down each is: at the top of capitals, at the top of small letters, and
/// at the baseline.
const GUIDE_LINES: [(f32, Pen); 3] = [(0.0, Pen::THIN), (40.0, Pen::Dashed), (100.0, Pen::Solid(1.0))];

/// A capital is 14 mm tall at this scale.
const MAX_WRITING_SCALE: f32 = 0.4;
const MAX_SHAPE_SCALE: f32 = 0.6;
/// A capital is 10 mm tall at this scale. What does not fit even so is broken into lines.
const MIN_SCALE: f32 = 0.28;

/// How many rows are filled with copies. Writing gets one more, to be filled unaided.
const FULL_ROWS: usize = 2;

/// The measures that all the rows of one exercise share.
struct TracingLayout {
    left: f32,
    right: f32,
    /// The width that copies can take.
    usable_width: f32,
    scale: f32,
    /// Whether it is handwriting, which stands on guide lines, rather than a shape.
    is_writing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CopyKind {
    /// Solid, with its strokes numbered.
    Model,
    Dotted,
}

impl Worksheet<'_> {
    /// Adds the model with its starting points, dotted copies of it, and lines to write it alone.
    pub(super) fn add_tracing(&mut self, face: &Face, letters: &[TracingLetter]) {
        let mut strip = Strip::default();
        let mut left = 0.0;
        if let Some(picture) = &face.picture {
            strip.draw_picture(rect_at(0.0, 6.0, 68.0, 68.0), picture, self.media);
            left = 76.0;
        }

        let layout = TracingLayout::new(letters, left, self.width);
        let mut remaining = letters;
        while !remaining.is_empty() {
            let (line, rest) = remaining.split_at(layout.letters_in_next_line(remaining));
            layout.draw_rows(&mut strip, line);
            remaining = rest;
        }
        strip.height += 14.0;
        self.strips.push(strip);
    }
}

impl TracingLayout {
    fn new(letters: &[TracingLetter], left: f32, right: f32) -> Self {
        let usable_width = right - left - 20.0;
        let is_writing = letters.iter().any(|letter| letter.is_handwriting);
        let max_scale = if is_writing { MAX_WRITING_SCALE } else { MAX_SHAPE_SCALE };
        let scale = (usable_width / width_of(letters)).clamp(MIN_SCALE, max_scale);
        Self { left, right, usable_width, scale, is_writing }
    }

    /// As many letters as fit, and at least one. A line that has to be broken ends after a space if it has one.
    fn letters_in_next_line(&self, letters: &[TracingLetter]) -> usize {
        let fits = |count: &usize| width_of(&letters[..*count]) * self.scale <= self.usable_width + 0.5;
        let fitting_count = (1..=letters.len()).take_while(fits).count().max(1);
        if fitting_count == letters.len() {
            return fitting_count;
        }
        let last_space = letters[..fitting_count].iter().rposition(|letter| letter.strokes.is_empty());
        last_space.map_or(fitting_count, |index| index + 1)
    }

    /// Draws the rows for one line of letters at the bottom of `strip`, which grows to hold them.
    fn draw_rows(&self, strip: &mut Strip, line: &[TracingLetter]) {
        let copy_step = (width_of(line) + COPY_GAP) * self.scale;
        let copies_that_fit = (((self.usable_width + COPY_GAP * self.scale) / copy_step) as usize).max(1);
        let row_count = if self.is_writing { FULL_ROWS + 1 } else { FULL_ROWS };
        let row_height = if self.is_writing { WRITING_ROW_HEIGHT } else { SHAPE_ROW_HEIGHT };

        for row in 0..row_count {
            let top = strip.height + SPACE_ABOVE_ROW * self.scale;
            if self.is_writing {
                for (depth, pen) in GUIDE_LINES {
                    strip.draw_horizontal_line(self.left, self.right, top + depth * self.scale, pen);
                }
            }
            // The last row starts with one copy, unless that would leave no room to write.
            let copy_count = if row < FULL_ROWS {
                copies_that_fit
            } else if copies_that_fit > 1 {
                1
            } else {
                0
            };
            for copy in 0..copy_count {
                let corner = pos2(self.left + 12.0 + copy as f32 * copy_step, top);
                let kind = if row == 0 && copy == 0 { CopyKind::Model } else { CopyKind::Dotted };
                self.draw_copy(strip, corner, line, kind);
            }
            strip.height += row_height * self.scale;
        }
    }

    fn draw_copy(&self, strip: &mut Strip, mut corner: Pos2, letters: &[TracingLetter], kind: CopyKind) {
        for letter in letters {
            self.draw_letter(strip, corner, letter, kind);
            corner.x += (letter.width + LETTER_GAP) * self.scale;
        }
    }

    /// Draws each stroke with a dot where it starts.
    fn draw_letter(&self, strip: &mut Strip, corner: Pos2, letter: &TracingLetter, kind: CopyKind) {
        let is_model = kind == CopyKind::Model;
        let dot_radius = if is_model { 2.8 } else { 1.9 };
        let pen = if is_model { Pen::Solid(2.0) } else { Pen::Dotted(1.7) };
        let mut earlier_starts = Vec::new();
        for stroke in &letter.strokes {
            let points: Vec<_> = stroke.iter().map(|[x, y]| corner + vec2(*x, *y) * self.scale).collect();
            let start = points[0];
            strip.draw_dot(start, dot_radius);
            if is_model && letter.strokes.len() > 1 {
                draw_stroke_number(strip, start, &earlier_starts);
            }
            earlier_starts.push(start);
            strip.draw(Graphic::Path(points, pen));
        }
    }
}

/// The numbers of strokes that start at the same point are set side by side.
fn draw_stroke_number(strip: &mut Strip, start: Pos2, earlier_starts: &[Pos2]) {
    let number = earlier_starts.len() + 1;
    let numbers_already_here = earlier_starts.iter().filter(|earlier| earlier.distance(start) < 6.0).count();
    let corner = start + vec2(-8.0 + 12.0 * numbers_already_here as f32, -10.0);
    strip.draw_text(corner, &number.to_string(), TextStyle::bold(7.0));
}

/// The width of letters side by side, in their own units.
fn width_of(letters: &[TracingLetter]) -> f32 {
    letters.iter().map(|letter| letter.width + LETTER_GAP).sum::<f32>() - LETTER_GAP
}
