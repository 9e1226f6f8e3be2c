//! Shuffled pieces, each with a box for its number, or with a line on which to write them in order.

use egui::{Pos2, pos2, vec2};

use super::{Worksheet, grid_offset};
use crate::model::Face;
use crate::model::block::PaperSequence;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

const INDENT: f32 = 26.0;
const CLUE_SIDE: f32 = 50.0;
const NUMBER_BOX_SIDE: f32 = 17.0;
const PICTURE_COLUMNS: usize = 6;
const PICTURE_HEIGHT: f32 = 66.0;
const TILE_STYLE: TextStyle = TextStyle::plain(13.0);
const TILE_PADDING: f32 = 7.0;

impl Worksheet<'_> {
    pub(super) fn add_sequences(&mut self, sequences: &[PaperSequence]) {
        for sequence in self.in_version_order(sequences) {
            let order = self.unsolved_order(&sequence.solution);
            let pieces: Vec<&Face> = order.iter().map(|index| &sequence.solution[*index]).collect();
            let number = self.next_exercise_number();
            let strip = self.sequence_strip(&number, sequence, &pieces);
            self.strips.push(strip);

            let numbers = || order.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(", ");
            self.answers.push(format!("{number} {}", sequence.written_answer.clone().unwrap_or_else(numbers)));
        }
    }

    /// A shuffle that does not read like the solution, as one that only swaps equal pieces would.
    fn unsolved_order(&mut self, solution: &[Face]) -> Vec<usize> {
        let mut order = self.shuffled_indices(solution.len());
        if order.iter().zip(solution).all(|(index, face)| solution[*index].looks_like(face)) {
            order.rotate_left(1);
        }
        order
    }

    fn sequence_strip(&self, number: &str, sequence: &PaperSequence, pieces: &[&Face]) -> Strip {
        let mut strip = Strip::default();
        let mut width = self.width - INDENT;
        if let Some(picture) = &sequence.prompt.picture {
            strip.draw_picture(rect_at(self.width - CLUE_SIDE, 0.0, CLUE_SIDE, CLUE_SIDE), picture, self.media);
            strip.height = CLUE_SIDE;
            width -= CLUE_SIDE + 10.0;
        }
        let prompt = sequence.prompt.text.trim();
        strip.draw_text(
            pos2(0.0, text::first_baseline_drop(prompt, TextStyle::STRONG, width)),
            number,
            TextStyle::STRONG,
        );
        let mut corner = pos2(INDENT, 0.0);
        if !prompt.is_empty() {
            corner.y += strip.draw_wrapped_text(corner, width, prompt, TextStyle::STRONG) + 5.0;
        }

        let bottom = if sequence.written_answer.is_some() {
            let line_y = draw_tiles(&mut strip, corner, width, pieces) + 26.0;
            strip.draw_horizontal_line(INDENT, INDENT + width, line_y, Pen::THIN);
            line_y
        } else if pieces.iter().any(|face| face.picture.is_some()) {
            self.draw_pictures_to_number(&mut strip, corner, width, pieces)
        } else {
            draw_texts_to_number(&mut strip, corner, width, pieces)
        };
        strip.height = strip.height.max(bottom) + 14.0;
        strip
    }

    /// Draws the pieces in rows, with a box under each, and returns the y coordinate under them.
    fn draw_pictures_to_number(&self, strip: &mut Strip, corner: Pos2, width: f32, pieces: &[&Face]) -> f32 {
        let step = vec2(width / PICTURE_COLUMNS as f32, PICTURE_HEIGHT + NUMBER_BOX_SIDE + 10.0);
        for (index, face) in pieces.iter().enumerate() {
            let cell_corner = corner + grid_offset(index, PICTURE_COLUMNS, step);
            let cell = rect_at(cell_corner.x, cell_corner.y, step.x - 6.0, PICTURE_HEIGHT);
            strip.draw_face(cell, face, 10.0, self.media);
            let box_left = cell.center().x - NUMBER_BOX_SIDE / 2.0;
            strip.draw_rect(rect_at(box_left, cell.bottom() + 3.0, NUMBER_BOX_SIDE, NUMBER_BOX_SIDE), Pen::THIN);
        }
        corner.y + pieces.len().div_ceil(PICTURE_COLUMNS) as f32 * step.y
    }
}

/// Draws the pieces one under another, with a box before each, and returns the y coordinate under them.
fn draw_texts_to_number(strip: &mut Strip, mut corner: Pos2, width: f32, pieces: &[&Face]) -> f32 {
    let text_offset = NUMBER_BOX_SIDE + 8.0;
    for face in pieces {
        let drop = text::first_baseline_drop(&face.text, TextStyle::BODY, width - text_offset);
        strip.draw_rect(rect_at(corner.x, corner.y + drop, NUMBER_BOX_SIDE, NUMBER_BOX_SIDE), Pen::THIN);
        let height =
            strip.draw_wrapped_text(corner + vec2(text_offset, 0.0), width - text_offset, &face.text, TextStyle::BODY);
        corner.y += height.max(NUMBER_BOX_SIDE) + 5.0;
    }
    corner.y
}

/// Draws the pieces as boxes that flow like words, and returns the y coordinate under them.
fn draw_tiles(strip: &mut Strip, corner: Pos2, width: f32, pieces: &[&Face]) -> f32 {
    let text_height = pieces.iter().map(|face| text::height(&face.text, TILE_STYLE, width)).fold(0.0, f32::max);
    let height = text_height + 6.0;
    let mut next = corner;
    for face in pieces {
        let tile_width = (text::width(&face.text, TILE_STYLE) + 2.0 * TILE_PADDING).clamp(24.0, width);
        if next.x + tile_width > corner.x + width {
            next = pos2(corner.x, next.y + height + 5.0);
        }
        let tile = rect_at(next.x, next.y, tile_width, height);
        strip.draw_rect(tile, Pen::THIN);
        strip.draw_centered_text(tile, &face.text, TILE_STYLE);
        next.x += tile_width + 5.0;
    }
    next.y + height
}
