//! What is done with scissors, a pencil or crayons.

use egui::{Pos2, pos2, vec2};

use super::Sheet;
use super::piece::{Mark, Pen, Piece, THIN, area};
use super::text::Style;
use crate::model::block::Letter;
use crate::model::{Face, Pair};

/// In a letter's own units: between two letters, and between two copies of the model.
const TRACKING: f32 = 22.0;
const APART: f32 = 60.0;
/// Points to a letter's unit: a capital is 14 mm tall, or 10 mm in a long word.
const LARGE: f32 = 0.4;
const SMALL: f32 = 0.28;

fn extent(letters: &[Letter]) -> f32 {
    letters.iter().map(|letter| letter.width + TRACKING).sum::<f32>() - TRACKING
}

impl Sheet<'_> {
    pub(super) fn cards(&mut self, pairs: &[Pair]) {
        let side = self.room.x / 4.0;
        for row in pairs.chunks(2) {
            let mut piece = Piece::of_height(side);
            for (column, face) in row.iter().flat_map(|pair| &pair.faces).enumerate() {
                let card = area(column as f32 * side, 0.0, side, side);
                // Shared sides are drawn in the same direction, so that their dashes fall together.
                for corner in [card.right_top(), card.left_bottom()] {
                    piece.mark(Mark::Path(vec![card.min, corner], Pen::Dashed));
                    piece.mark(Mark::Path(vec![corner, card.max], Pen::Dashed));
                }
                piece.face(card.shrink(10.0), face, 20.0, self.media);
            }
            self.pieces.push(piece);
        }
        let unlike = pairs.iter().map(|pair| &pair.faces).filter(|[first, second]| !first.looks_like(second));
        self.key.extend(unlike.map(|[first, second]| format!("{} – {}", first.words(), second.words())));
    }

    pub(super) fn outline(&mut self, width: usize, ink: &[u8]) {
        let mut piece = Piece::of_height(self.room.y - 1.0);
        piece.mark(Mark::Ink(area(0.0, 0.0, self.room.x, piece.height), width, ink.to_vec()));
        self.pieces.push(piece);
    }

    /// The model with its starting points, dotted copies of it, and lines to write it alone.
    pub(super) fn tracing(&mut self, face: &Face, letters: &[Letter]) {
        let mut piece = Piece::default();
        let left = if face.picture.is_some() { 76.0 } else { 0.0 };
        if let Some(picture) = &face.picture {
            piece.picture(area(0.0, 6.0, 68.0, 68.0), picture, self.media);
        }
        let room = self.room.x - left - 20.0;
        let is_writing = letters.iter().any(|letter| letter.is_writing);
        let scale = (room / extent(letters)).clamp(SMALL, if is_writing { LARGE } else { 0.6 });
        let mut rest = letters;
        while !rest.is_empty() {
            let fitting =
                (1..=rest.len()).take_while(|count| extent(&rest[..*count]) * scale <= room + 0.5).count().max(1);
            let space =
                rest[..fitting].iter().rposition(|letter| letter.strokes.is_empty()).filter(|_| fitting < rest.len());
            let (line, after) = rest.split_at(space.map_or(fitting, |space| space + 1));
            let step = (extent(line) + APART) * scale;
            let copies = (((room + APART * scale) / step) as usize).max(1);
            for row in 0..if is_writing { 3 } else { 2 } {
                let top = piece.height + 32.0 * scale;
                let guides = [(0.0, THIN), (40.0, Pen::Dashed), (100.0, Pen::Solid(1.0))];
                for (down, pen) in guides.into_iter().filter(|_| is_writing) {
                    piece.rule(left, self.room.x, top + down * scale, pen);
                }
                let shown = if row < 2 { copies } else { usize::from(copies > 1) };
                for copy in 0..shown {
                    write(&mut piece, pos2(left + 12.0 + copy as f32 * step, top), line, scale, row + copy == 0);
                }
                piece.height += if is_writing { 172.0 } else { 130.0 } * scale;
            }
            rest = after;
        }
        piece.height += 14.0;
        self.pieces.push(piece);
    }
}

fn write(piece: &mut Piece, mut corner: Pos2, letters: &[Letter], scale: f32, is_model: bool) {
    for letter in letters {
        let mut starts: Vec<Pos2> = Vec::new();
        for (index, stroke) in letter.strokes.iter().enumerate() {
            let points: Vec<_> = stroke.iter().map(|[x, y]| corner + vec2(*x, *y) * scale).collect();
            piece.dot(points[0], if is_model { 2.8 } else { 1.9 });
            if is_model && letter.strokes.len() > 1 {
                let sharing = starts.iter().filter(|start| start.distance(points[0]) < 6.0).count() as f32;
                let place = points[0] + vec2(-8.0 + 12.0 * sharing, -10.0);
                piece.text(place, f32::MAX, &(index + 1).to_string(), Style::bold(7.0));
            }
            starts.push(points[0]);
            piece.mark(Mark::Path(points, if is_model { Pen::Solid(2.0) } else { Pen::Dotted(1.7) }));
        }
        corner.x += (letter.width + TRACKING) * scale;
    }
}
