//! Numbered things, and a box with lines for each group that they are sorted into.

use egui::{pos2, vec2};

use super::Worksheet;
use crate::model::Face;
use crate::model::block::PaperGroup;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

const NUMBER_WIDTH: f32 = 24.0;
const PICTURE_HEIGHT: f32 = 62.0;
const MAX_THING_COLUMNS: usize = 5;
const BOX_GAP: f32 = 10.0;
const HEADING_HEIGHT: f32 = 34.0;
const LINE_STEP: f32 = 22.0;
/// A box with more lines would not fit a page. The student then writes several numbers on each.
const MAX_LINES: usize = 14;

impl Worksheet<'_> {
    pub(super) fn add_groups(&mut self, groups: &[PaperGroup]) {
        let mut distinct: Vec<&Face> = Vec::new();
        for face in groups.iter().flat_map(|group| &group.members) {
            if !distinct.iter().any(|kept| kept.looks_like(face)) {
                distinct.push(face);
            }
        }
        let things: Vec<&Face> =
            self.shuffled_indices(distinct.len()).into_iter().map(|index| distinct[index]).collect();
        self.add_numbered_things(&things);
        self.add_group_boxes(groups);

        for group in groups {
            let is_member = |(_, face): &(usize, &&Face)| group.members.iter().any(|member| member.looks_like(face));
            let members = things.iter().enumerate().filter(is_member);
            let listed: Vec<_> = members.map(|(index, face)| format!("{} ({})", face.words(), index + 1)).collect();
            self.answers.push(format!("{}: {}", group.heading.words(), listed.join(", ")));
        }
    }

    fn add_numbered_things(&mut self, things: &[&Face]) {
        let widest = things.iter().map(|face| text::width(&face.text, TextStyle::BODY)).fold(0.0, f32::max);
        let columns = ((self.width / (NUMBER_WIDTH + widest + BOX_GAP)) as usize).clamp(1, MAX_THING_COLUMNS);
        let column_width = self.width / columns as f32;
        for row in things.chunks(columns) {
            let mut strip = Strip::default();
            for (column, face) in row.iter().enumerate() {
                let left = column as f32 * column_width;
                let width = column_width - NUMBER_WIDTH;
                let number_top = text::first_baseline_drop(&face.text, TextStyle::BODY, width);
                strip.draw_text(pos2(left, number_top), &self.next_exercise_number(), TextStyle::STRONG);
                let height = if face.picture.is_some() {
                    let rect = rect_at(left + NUMBER_WIDTH, 0.0, width.min(PICTURE_HEIGHT * 1.2), PICTURE_HEIGHT);
                    strip.draw_face(rect, face, 10.0, self.media);
                    PICTURE_HEIGHT
                } else {
                    strip.draw_wrapped_text(pos2(left + NUMBER_WIDTH, 0.0), width, &face.text, TextStyle::BODY)
                };
                strip.height = strip.height.max(height + text::GAP_UNDER_FORMULAS);
            }
            self.strips.push(strip);
        }
    }

    /// Every box has as many lines as the fullest, so that they do not tell how many go in each.
    fn add_group_boxes(&mut self, groups: &[PaperGroup]) {
        let line_count = groups.iter().map(|group| group.members.len()).max().unwrap_or(0).min(MAX_LINES);
        let columns = if groups.len().is_multiple_of(3) || groups.len() > 4 { 3 } else { 2 };
        let size = vec2(
            (self.width + BOX_GAP) / columns as f32 - BOX_GAP,
            HEADING_HEIGHT + line_count as f32 * LINE_STEP + 12.0,
        );
        for row in groups.chunks(columns) {
            let mut strip = Strip::of_height(BOX_GAP + size.y);
            for (column, group) in row.iter().enumerate() {
                let rect = rect_at(column as f32 * (size.x + BOX_GAP), BOX_GAP, size.x, size.y);
                let heading = rect.with_max_y(rect.top() + HEADING_HEIGHT);
                strip.draw_rect(rect, Pen::THICK);
                strip.draw_horizontal_line(rect.left(), rect.right(), heading.bottom(), Pen::THICK);
                let inner = heading.shrink2(vec2(8.0, 3.0));
                match group.heading.picture {
                    Some(_) => strip.draw_face(inner, &group.heading, 12.0, self.media),
                    None => strip.draw_centered_text(inner, &group.heading.text, TextStyle::bold(13.0)),
                }
                for line in 1..=line_count {
                    let y = heading.bottom() + line as f32 * LINE_STEP;
                    strip.draw_horizontal_line(rect.left() + 10.0, rect.right() - 10.0, y, Pen::THIN);
                }
            }
            self.strips.push(strip);
        }
    }
}
