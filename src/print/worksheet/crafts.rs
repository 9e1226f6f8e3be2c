//! Cards to cut out, and pages to colour in.

use egui::Rect;

use super::Worksheet;
use crate::model::Pair;
use crate::print::strip::{Graphic, Pen, Strip, rect_at};

const PAIRS_PER_ROW: usize = 2;
const CARDS_PER_ROW: usize = 2 * PAIRS_PER_ROW;

impl Worksheet<'_> {
    pub(super) fn add_cards(&mut self, pairs: &[Pair]) {
        let side = self.width / CARDS_PER_ROW as f32;
        for row in pairs.chunks(PAIRS_PER_ROW) {
            let mut strip = Strip::of_height(side);
            let faces = row.iter().flat_map(|pair| &pair.faces);
            for (column, face) in faces.enumerate() {
                let card = rect_at(column as f32 * side, 0.0, side, side);
                draw_cutting_lines(&mut strip, card);
                strip.draw_face(card.shrink(10.0), face, 20.0, self.media);
            }
            self.strips.push(strip);
        }
        for pair in pairs {
            let [first, second] = &pair.faces;
            // Two cards that look the same need no answer.
            if !first.looks_like(second) {
                self.answers.push(format!("{} – {}", first.words(), second.words()));
            }
        }
    }

    /// Fills the rest of the first page with an outline, which is given as rows of `pixel_width` pixels.
    pub(super) fn add_coloring_page(&mut self, pixel_width: usize, darkness: &[u8]) {
        let mut strip = Strip::of_height(self.height_under_header - 1.0);
        let rect = rect_at(0.0, 0.0, self.width, strip.height);
        strip.draw(Graphic::Bitmap { rect, width: pixel_width, darkness: darkness.to_vec() });
        self.strips.push(strip);
    }
}

/// Every side is drawn rightwards or downwards, so that the dashes of a side that two cards share fall together.
fn draw_cutting_lines(strip: &mut Strip, card: Rect) {
    for corner in [card.right_top(), card.left_bottom()] {
        strip.draw(Graphic::Path(vec![card.min, corner], Pen::Dashed));
        strip.draw(Graphic::Path(vec![corner, card.max], Pen::Dashed));
    }
}
