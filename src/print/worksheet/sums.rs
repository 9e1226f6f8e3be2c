//! Arithmetic, with room to work each sum by hand.

use egui::pos2;

use super::Worksheet;
use crate::model::block::PaperSum;
use crate::print::strip::{Pen, Strip};
use crate::print::text::{self, TextStyle};

const DIGIT_STYLE: TextStyle = TextStyle::bold(17.0);
/// The height of a sum and the gap after it, without the lines for working it.
const SUM_HEIGHT: f32 = 72.0;
const WORKING_LINE_HEIGHT: f32 = 24.0;

impl Worksheet<'_> {
    pub(super) fn add_sums(&mut self, sums: &[PaperSum]) {
        // A sum that is written on one line is wider than one in columns.
        let sums_per_row = if sums.iter().all(|sum| sum.in_columns) { 4 } else { 3 };
        let cell_width = self.width / sums_per_row as f32;
        let sums = self.in_version_order(sums);
        for row in sums.chunks(sums_per_row) {
            let line_count = row.iter().map(|sum| working_line_count(sum)).max().unwrap_or(1);
            let mut strip = Strip::of_height(SUM_HEIGHT + WORKING_LINE_HEIGHT * line_count as f32);
            for (column, sum) in row.iter().enumerate() {
                let left = column as f32 * cell_width;
                let number = self.next_exercise_number();
                let equation = unsolved_equation(sum);
                strip.draw_text(pos2(left, 5.0), &number, TextStyle::NOTE);
                if sum.in_columns {
                    draw_in_columns(&mut strip, left + 22.0, sum);
                } else {
                    strip.draw_text(pos2(left + 20.0, 0.0), &equation, DIGIT_STYLE);
                }
                self.answers.push(format!("{number} {equation} {}", sum.answer));
            }
            self.strips.push(strip);
        }
    }
}

/// A long multiplier needs a line for each of its digits, and another for their total.
fn working_line_count(sum: &PaperSum) -> u32 {
    let multiplier = sum.numbers[1];
    if sum.sign != '×' || multiplier < 10 {
        return 1;
    }
    let digit_count = multiplier.ilog10() + 1;
    digit_count + 1
}

/// For instance "12 ÷ 4 =".
fn unsolved_equation(sum: &PaperSum) -> String {
    let [first, second] = sum.numbers;
    format!("{first} {} {second} =", sum.sign)
}

fn draw_in_columns(strip: &mut Strip, left: f32, sum: &PaperSum) {
    const SECOND_ROW_TOP: f32 = 21.0;
    let [first, second] = sum.numbers.map(|number| number.to_string());
    let numbers_width = text::width(&first, DIGIT_STYLE).max(text::width(&second, DIGIT_STYLE));
    let right = left + numbers_width + 18.0;
    strip.draw_right_aligned_text(pos2(right, 0.0), &first, DIGIT_STYLE);
    strip.draw_text(pos2(left, SECOND_ROW_TOP), &sum.sign.to_string(), DIGIT_STYLE);
    strip.draw_right_aligned_text(pos2(right, SECOND_ROW_TOP), &second, DIGIT_STYLE);
    strip.draw_horizontal_line(left - 2.0, right + 2.0, 46.0, Pen::THICK);
}
