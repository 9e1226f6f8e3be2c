//! A Gamutonor board: its targets, and under them the numbers that make them.

use egui::{Pos2, pos2, vec2};

use super::{Worksheet, grid_offset};
use crate::base::t;
use crate::model::block::PaperBoard;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::TextStyle;
use crate::ui::Cut;

const TARGET_ROW_HEIGHT: f32 = 66.0;
const TARGET_GAP: f32 = 8.0;
const MAX_NUMBER_WIDTH: f32 = 42.0;

impl Worksheet<'_> {
    pub(super) fn add_board(&mut self, board: &PaperBoard) {
        let number = self.next_exercise_number();
        let mut strip = Strip::default();
        strip.draw_text(Pos2::ZERO, &number, TextStyle::STRONG);
        let code = t!("print-board-code", code = &board.code);
        strip.draw_right_aligned_text(pos2(self.width, 2.0), &code, TextStyle::NOTE);
        let numbers_top = draw_targets(&mut strip, board, self.width);
        draw_numbers(&mut strip, board, numbers_top, self.width);
        strip.height = numbers_top + 56.0;
        self.strips.push(strip);
        self.answers.push(format!("{number} {}", answer_text(board)));
    }
}

/// Draws each target with a line for its operation, and returns the y coordinate under them.
fn draw_targets(strip: &mut Strip, board: &PaperBoard, width: f32) -> f32 {
    let count = board.targets.len();
    let columns = if count == 6 { 3 } else { 4 };
    let step = vec2((width + TARGET_GAP) / columns as f32, TARGET_ROW_HEIGHT);
    for (index, (target, _operation)) in board.targets.iter().enumerate() {
        let offset = grid_offset(index, columns, step);
        let mut cell = rect_at(offset.x, offset.y + 20.0, step.x - TARGET_GAP, step.y - TARGET_GAP);
        strip.draw_rect(cell, Pen::THICK);
        strip.draw_horizontal_line(cell.left() + 12.0, cell.right() - 12.0, cell.bottom() - 8.0, Pen::THIN);
        let target_rect = cell.cut_top(30.0, 0.0);
        strip.draw_centered_text(target_rect, &target.to_string(), TextStyle::bold(20.0));
    }
    22.0 + count.div_ceil(columns) as f32 * step.y
}

/// Draws the row of numbers, with an empty box for each hidden one. There are as many as there are targets.
fn draw_numbers(strip: &mut Strip, board: &PaperBoard, top: f32, width: f32) {
    let count = board.targets.len() as f32;
    let cell_width = (width / count).min(MAX_NUMBER_WIDTH);
    let left = (width - cell_width * count) / 2.0;
    for (index, (number, is_hidden)) in board.strip.iter().enumerate() {
        let cell = rect_at(left + cell_width * index as f32, top, cell_width, 34.0);
        strip.draw_rect(cell, Pen::THICK);
        if !is_hidden {
            strip.draw_centered_text(cell, &number.to_string(), TextStyle::bold(16.0));
        }
    }
}

fn answer_text(board: &PaperBoard) -> String {
    let numbers: Vec<_> = board.strip.iter().map(|(number, _)| number.to_string()).collect();
    let mut equations = Vec::new();
    for (target, operation) in &board.targets {
        // No-break spaces keep each equation on one line.
        equations.push(format!("{target} = {operation}").replace(' ', "\u{a0}"));
    }
    format!("[{}] {}", numbers.join(", "), equations.join(";  "))
}
