//! Pairs in two columns, to be joined with lines.

use egui::{Rect, pos2, vec2};

use super::{Worksheet, option_letter};
use crate::model::{Face, Pair};
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

/// More lines than this cross into a tangle, so longer lists are split into groups of about equal size.
const MAX_PAIRS_PER_GROUP: usize = 8;
const ROW_GAP: f32 = 8.0;
/// The width of a box, as a share of the page's.
const BOX_WIDTH_SHARE: f32 = 0.32;

impl Worksheet<'_> {
    pub(super) fn add_matching(&mut self, pairs: &[Pair]) {
        let pairs = self.in_version_order(pairs);
        let group_count = pairs.len().div_ceil(MAX_PAIRS_PER_GROUP).max(1);
        let group_size = pairs.len().div_ceil(group_count).max(1);
        for group in pairs.chunks(group_size) {
            self.add_matching_group(group);
        }
    }

    fn add_matching_group(&mut self, pairs: &[&Pair]) {
        let box_width = self.width * BOX_WIDTH_SHARE;
        let faces = pairs.iter().flat_map(|pair| &pair.faces);
        let scale_of = |face: &Face| if face.text.trim().is_empty() { self.picture_scale() } else { 1.0 };
        let box_height = faces.map(|face| needed_box_height(face, box_width) * scale_of(face)).fold(0.0, f32::max);
        let row_step = box_height + ROW_GAP;
        let order = self.shuffled_indices(pairs.len());
        let right_faces: Vec<&Face> = order.into_iter().map(|index| &pairs[index].faces[1]).collect();

        let mut strip = Strip::of_height(pairs.len() as f32 * row_step + 24.0);
        for (row, pair) in pairs.iter().enumerate() {
            let number = self.next_exercise_number();
            let top = row as f32 * row_step;
            let left_box = rect_at(30.0, top, box_width, box_height);
            let right_box = rect_at(self.width - box_width - 24.0, top, box_width, box_height);
            let label_top = left_box.center().y - TextStyle::STRONG.row_height() / 2.0;

            strip.draw_right_aligned_text(pos2(24.0, label_top), &number, TextStyle::STRONG);
            strip.draw_text(pos2(right_box.right() + 6.0, label_top), &option_letter(row), TextStyle::STRONG);
            self.draw_boxed_face(&mut strip, left_box, &pair.faces[0]);
            self.draw_boxed_face(&mut strip, right_box, right_faces[row]);
            strip.draw_dot(left_box.right_center() + vec2(9.0, 0.0), 3.0);
            strip.draw_dot(right_box.left_center() - vec2(9.0, 0.0), 3.0);

            let letters = matching_letters(&pair.faces[0], &right_faces, pairs);
            self.answers.push(format!("{number} {letters} {}", pair.faces[1].words()));
        }
        self.strips.push(strip);
    }

    fn draw_boxed_face(&self, strip: &mut Strip, rect: Rect, face: &Face) {
        strip.draw_rect(rect, Pen::THIN);
        strip.draw_face(rect.shrink2(vec2(8.0, 4.0)), face, 12.0, self.media);
    }
}

fn needed_box_height(face: &Face, box_width: f32) -> f32 {
    if face.picture.is_some() {
        return 72.0;
    }
    let text_height = text::height(&face.text, TextStyle::STRONG, box_width - 16.0);
    (text_height + 12.0).max(38.0)
}

/// The letters of the faces that go with `left_face`. There are several when pairs repeat a face.
fn matching_letters(left_face: &Face, right_faces: &[&Face], pairs: &[&Pair]) -> String {
    let mut letters = Vec::new();
    for (position, right_face) in right_faces.iter().enumerate() {
        if pairs.iter().any(|pair| pair.joins(left_face, right_face)) {
            letters.push(option_letter(position));
        }
    }
    letters.join(" / ")
}
