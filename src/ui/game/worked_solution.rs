//! Draws a worked solution: the columns on squared paper, and its steps.

use egui::{Align2, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

use crate::base::{Message, t};
use crate::rules::arithmetic::Sum;
use crate::rules::arithmetic::worked_solution::{FilledSquare, SquareStyle, WorkedSolution};
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, layout};

/// The side of a square is a multiple of this, so that the font atlas has few sizes of digit to hold.
const SQUARE_SIDE_STEP: f32 = 4.0;
const MAX_STEPS_WIDTH: f32 = 760.0;

pub fn show(ui: &mut Ui, rect: Rect, sum: Sum, paper: Tone) {
    let solution = WorkedSolution::of(sum);
    let is_narrow = layout::is_narrow(rect);
    tile::framed(ui, rect, paper);
    let padding = if is_narrow { 10.0 } else { GAP };
    let mut content = rect.shrink(padding);
    let grid_rect = if is_narrow {
        content.cut_top(content.height() * 0.52, SMALL_GAP)
    } else {
        content.cut_left(content.width() * 0.42, GAP)
    };

    paint_grid(ui, grid_rect, &solution);
    let description = t!("worked", sum = format!("{sum} = {}", sum.answer()));
    describe::picture(ui, grid_rect, "worked", &description);

    show_step_list(ui, content, &solution.steps);
}

/// Shows a solution that has no columns: the exercise with its answer, over its steps.
pub fn show_steps(ui: &mut Ui, rect: Rect, solved: &str, steps: &[Message], paper: Tone) {
    tile::framed(ui, rect, paper);
    let padding = if layout::is_narrow(rect) { 10.0 } else { GAP };
    let mut content = rect.shrink(padding).at_most(MAX_STEPS_WIDTH, f32::MAX);
    let solved_rect = content.cut_top(content.height() * 0.3, 4.0);
    FittedText::new(solved, Font::Bold, theme::DISPLAY).color(theme::SUCCESS).label(ui, solved_rect);
    show_step_list(ui, content, steps);
}

fn show_step_list(ui: &mut Ui, rect: Rect, steps: &[Message]) {
    let steps: Vec<String> = steps.iter().map(|step| keep_equations_whole(format!("• {step}"))).collect();
    FittedText::new(&steps.join("\n"), Font::Text, 24.0).align_left().label(ui, rect);
}

/// Puts no-break spaces around signs, so that an equation stays on one line.
fn keep_equations_whole(mut text: String) -> String {
    for sign in ['+', '−', '×', '÷', '='] {
        text = text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    }
    text
}

/// Maps the columns and rows of a solution to the screen.
struct SquareGrid {
    rect: Rect,
    /// The column and row that are at the centre of `rect`.
    middle: Pos2,
    side: f32,
}

impl SquareGrid {
    /// The grid with the largest squares that fit all of `solution` in `rect`.
    fn fitting(solution: &WorkedSolution, rect: Rect) -> Self {
        let mut extent = Rect::NOTHING;
        for square in &solution.squares {
            let corner = pos2(square.column as f32, square.row as f32);
            extent = extent.union(Rect::from_min_size(corner, Vec2::splat(1.0)));
        }
        let with_margin = extent.size() + vec2(0.4, 0.4);
        let largest_side = (rect.size() / with_margin).min_elem();
        let side = ((largest_side / SQUARE_SIDE_STEP).floor() * SQUARE_SIDE_STEP).clamp(8.0, 64.0);
        Self { rect, middle: extent.center(), side }
    }

    fn position(&self, column: f32, row: f32) -> Pos2 {
        self.rect.center() + (pos2(column, row) - self.middle) * self.side
    }
}

fn paint_grid(ui: &Ui, rect: Rect, solution: &WorkedSolution) {
    let grid = SquareGrid::fitting(solution, rect);
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    paint_squared_paper(&painter, &grid);
    for line in &solution.lines {
        let ends = line.map(|corner| grid.position(corner.column as f32, corner.row as f32));
        painter.line_segment(ends, (2.5, theme::INK));
    }
    for square in &solution.squares {
        paint_square(&painter, &grid, square);
    }
}

fn paint_squared_paper(painter: &Painter, grid: &SquareGrid) {
    painter.rect_filled(grid.rect, theme::SMALL_RADIUS, theme::WHITE);
    let origin = grid.position(0.0, 0.0);
    let stroke = (1.0, Tone::PASTELS[0].fill);
    // The origin is off centre, so there are lines to spare on both sides, and the painter clips them.
    let lines_each_way = (grid.rect.size().max_elem() / grid.side) as i32 + 8;
    for line in -lines_each_way..lines_each_way {
        let offset = line as f32 * grid.side;
        painter.hline(grid.rect.x_range(), origin.y + offset, stroke);
        painter.vline(origin.x + offset, grid.rect.y_range(), stroke);
    }
}

fn paint_square(painter: &Painter, grid: &SquareGrid, square: &FilledSquare) {
    let color = match square.style {
        SquareStyle::Plain => theme::INK,
        SquareStyle::Carry => theme::ERROR,
        SquareStyle::CrossedOut => theme::SOFT_INK,
        SquareStyle::Result => theme::SUCCESS,
    };
    // A carry is smaller, and sits low in its square to be near the digit under it.
    let is_carry = square.style == SquareStyle::Carry;
    let text_scale = if is_carry { 0.625 } else { 0.875 };
    let depth_in_square = if is_carry { 0.62 } else { 0.5 };
    let center = grid.position(square.column as f32 + 0.5, square.row as f32 + depth_in_square);
    painter.text(center, Align2::CENTER_CENTER, &square.text, Font::Numbers.sized(grid.side * text_scale), color);
    if square.style == SquareStyle::CrossedOut {
        let half_slash = vec2(0.3, -0.34) * grid.side;
        painter.line_segment([center - half_slash, center + half_slash], (2.0, theme::ERROR));
    }
}
