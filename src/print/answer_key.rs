//! The answers to every worksheet, for the teacher.

use egui::pos2;

use super::strip::Strip;
use super::text::{self, TextStyle};
use crate::base::t;

const MAX_COLUMNS: usize = 3;
const COLUMN_GAP: f32 = 16.0;

/// The answer key as it is laid out, one worksheet after another.
pub struct AnswerKey {
    width: f32,
    /// Everything under the key's title.
    strips: Vec<Strip>,
}

impl AnswerKey {
    pub fn new(width: f32) -> Self {
        Self { width, strips: Vec::new() }
    }

    /// Adds a worksheet's answers, if it has any, in as many columns as the longest one leaves room for.
    pub fn add(&mut self, worksheet_name: &str, drawings: Vec<Strip>, answers: &[String]) {
        if answers.is_empty() && drawings.is_empty() {
            return;
        }
        self.strips.push(Strip::heading(worksheet_name, TextStyle::bold(13.0), self.width, 12.0));

        self.strips.extend(drawings);
        let longest = answers.iter().map(|answer| text::width(answer, TextStyle::NOTE)).fold(0.0, f32::max);
        let columns = ((self.width / (longest + COLUMN_GAP)) as usize).clamp(1, MAX_COLUMNS);
        let column_width = self.width / columns as f32;
        for row in answers.chunks(columns) {
            let drop_of = |answer: &String| text::first_baseline_drop(answer, TextStyle::NOTE, column_width);
            let row_drop = row.iter().map(drop_of).fold(0.0, f32::max);
            let gap_below = if row_drop > 0.0 { text::GAP_UNDER_FORMULAS } else { 2.0 };
            let mut strip = Strip::default();
            for (column, answer) in row.iter().enumerate() {
                let corner = pos2(column as f32 * column_width, row_drop - drop_of(answer));
                let text_height = strip.draw_wrapped_text(corner, column_width, answer, TextStyle::NOTE);
                strip.height = strip.height.max(corner.y + text_height + gap_below);
            }
            self.strips.push(strip);
        }
    }

    pub fn has_answers(&self) -> bool {
        !self.strips.is_empty()
    }

    pub fn take_strips(&mut self) -> Vec<Strip> {
        let title = Strip::heading(&t!("print-key"), TextStyle::bold(18.0), self.width, 0.0);
        self.strips.insert(0, title);
        std::mem::take(&mut self.strips)
    }
}
