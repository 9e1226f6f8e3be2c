//! Breaks a line of words and other boxes into rows. The screen and the page both use it.

use std::ops::Range;

/// How a box stands to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// They stay in one row, like a word and its comma, unless no row is wide enough for both.
    Glued,
    MayBreak,
    NewRow,
}

/// A word, a formula or anything else that sits on the baseline.
#[derive(Clone, Copy, Debug)]
pub struct FlowBox {
    pub joint: Joint,
    pub width: f32,
    /// The space after it, which takes no room at the end of a row.
    pub space_after: f32,
    /// How far it reaches above the baseline.
    pub ascent: f32,
    pub descent: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FlowRow {
    /// The indices of its boxes.
    pub boxes: Range<usize>,
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
}

impl FlowRow {
    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    fn of(all: &[FlowBox], boxes: Range<usize>) -> Self {
        let in_row = &all[boxes.clone()];
        let ascent = in_row.iter().map(|flow_box| flow_box.ascent).fold(0.0, f32::max);
        let descent = in_row.iter().map(|flow_box| flow_box.descent).fold(0.0, f32::max);
        let with_spaces: f32 = in_row.iter().map(|flow_box| flow_box.width + flow_box.space_after).sum();
        let width = with_spaces - in_row.last().map_or(0.0, |last| last.space_after);
        Self { boxes, width, ascent, descent }
    }
}

/// Fills each row with as many boxes as fit in `max_width`. Only a row of one box can be wider.
pub fn break_into_rows(boxes: &[FlowBox], max_width: f32) -> Vec<FlowRow> {
    let mut rows = Vec::new();
    let mut start = 0;
    while start < boxes.len() {
        let end = start + first_row_length(&boxes[start..], max_width);
        rows.push(FlowRow::of(boxes, start..end));
        start = end;
    }
    rows
}

fn first_row_length(boxes: &[FlowBox], max_width: f32) -> usize {
    let mut used_width = boxes[0].width + boxes[0].space_after;
    let mut last_break = None;
    for (index, flow_box) in boxes.iter().enumerate().skip(1) {
        match flow_box.joint {
            Joint::NewRow => return index,
            Joint::MayBreak => last_break = Some(index),
            Joint::Glued => {}
        }
        if used_width + flow_box.width > max_width {
            return last_break.unwrap_or(index);
        }
        used_width += flow_box.width + flow_box.space_after;
    }
    boxes.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(joint: Joint, width: f32) -> FlowBox {
        FlowBox { joint, width, space_after: 1.0, ascent: 8.0, descent: 2.0 }
    }

    fn rows_of(boxes: &[FlowBox], max_width: f32) -> Vec<Range<usize>> {
        break_into_rows(boxes, max_width).into_iter().map(|row| row.boxes).collect()
    }

    #[test]
    fn glued_boxes_move_down_together_and_part_only_when_no_row_holds_them() {
        let boxes = [word(Joint::MayBreak, 4.0), word(Joint::MayBreak, 4.0), word(Joint::Glued, 4.0)];
        assert_eq!(rows_of(&boxes, 10.0), [0..1, 1..3]);
        assert_eq!(rows_of(&boxes, 3.0), [0..1, 1..2, 2..3]);
    }

    #[test]
    fn a_row_is_as_tall_as_its_boxes_and_does_not_count_its_last_space() {
        let fraction = FlowBox { ascent: 15.0, descent: 9.0, ..word(Joint::MayBreak, 5.0) };
        let rows = break_into_rows(&[word(Joint::MayBreak, 4.0), fraction, word(Joint::NewRow, 1.0)], 10.0);
        assert_eq!(rows[0], FlowRow { boxes: 0..2, width: 10.0, ascent: 15.0, descent: 9.0 });
        assert_eq!(rows[1].height(), 10.0);
    }
}
