//! Draws a board's pieces: its targets, and the tiles of its strip.

use egui::{Align2, Pos2, Rect, Response, StrokeKind, Ui, vec2};

use crate::activities::gamutonor::rules::board::{NumberBoard, Visibility};
use crate::activities::gamutonor::rules::equation::Equation;
use crate::base::t;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Glyph, Tile, layout, motion};

const MAX_ROWS: usize = 4;
/// How far a picked tile rises from the strip.
const PICKED_LIFT: f32 = 5.0;

/// A target and some tiles: those that the student has picked, or those that a hint points at.
#[derive(Clone, Default, PartialEq)]
pub struct PieceSelection {
    pub target: Option<usize>,
    pub tiles: Vec<usize>,
}

impl PieceSelection {
    pub fn is_empty(&self) -> bool {
        self.target.is_none() && self.tiles.is_empty()
    }
}

/// A guess at a hidden tile, of which only the first digit has been typed.
#[derive(Clone, Copy)]
pub struct PartialGuess {
    pub tile: usize,
    pub first_digit: u32,
}

/// All that is needed to draw the pieces for one frame.
pub struct BoardPieces<'a> {
    pub board: &'a NumberBoard,
    pub picked: &'a PieceSelection,
    pub highlighted: &'a PieceSelection,
    /// False once the board has ended.
    pub is_playable: bool,
    pub partial_guess: Option<PartialGuess>,
}

impl BoardPieces<'_> {
    /// Returns the target that was clicked.
    pub fn show_targets(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let cells = piece_cells(rect, self.board.targets.len(), (0.95, 1.5), 150.0);
        let mut clicked = None;
        for (index, cell) in cells.into_iter().enumerate() {
            if self.show_target(ui, index, cell).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }

    fn show_target(&self, ui: &mut Ui, index: usize, cell: Rect) -> Response {
        let target = self.board.targets[index];
        let equation = self.board.equation_of(index);
        let is_picked = self.picked.target == Some(index);
        let spoken_name = match equation {
            Some(equation) => format!("{equation} = {}", target.number),
            None => t!("target-number", number = target.number),
        };
        let tone = match target.solved_by {
            Some(solved_by) => Tone::pastel(solved_by.pair),
            None if is_picked => Tone::AMBER,
            None => Tone::PURPLE,
        };
        let id = ui.make_persistent_id(("target", index));
        let widget = Tile::new(id, &spoken_name, tone).selected(is_picked).active(self.is_playable && target.is_open());
        let (response, face) = widget.show(ui, cell);

        let mut number_rect = face.shrink2(vec2(4.0, 2.0));
        if let Some(equation) = equation {
            let equation_rect = number_rect.cut_bottom(number_rect.height() * 0.38, 0.0);
            paint_solved_marks(ui, face, equation_rect, equation);
        }
        let font_size = (face.width() * 0.42).min(56.0);
        FittedText::new(&target.number.to_string(), Font::Numbers, font_size).color(tone.ink).paint(ui, number_rect);
        if self.highlighted.target == Some(index) && !is_picked {
            paint_highlight(ui, cell);
        }
        response
    }

    /// Returns the tile that was clicked.
    pub fn show_strip(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let cells = piece_cells(rect, self.board.tiles.len(), (0.9, 1.2), 92.0);
        let bounds = cells.iter().fold(Rect::NOTHING, |bounds, cell| bounds.union(*cell));
        ui.painter().rect_filled(bounds.expand(6.0), theme::RADIUS, theme::DIALOG_BACKDROP.gamma_multiply(0.6));
        let mut clicked = None;
        for (index, cell) in cells.into_iter().enumerate() {
            let response = self.show_tile(ui, index, cell);
            if response.is_some_and(|response| response.clicked()) {
                clicked = Some(index);
            }
        }
        clicked
    }

    /// Returns `None` for a used-up tile that has shrunk away.
    fn show_tile(&self, ui: &mut Ui, index: usize, cell: Rect) -> Option<Response> {
        let id = ui.make_persistent_id(("tile", index));
        let is_picked = self.picked.tiles.contains(&index);
        let is_used_up = self.board.is_used_up(index);
        let label = self.tile_label(index);

        // Once the board has ended, the whole strip comes back to be looked at.
        let should_vanish = is_used_up && self.is_playable;
        let vanished = motion::animate_to(ui.ctx(), id.with("gone"), f32::from(should_vanish));
        ui.painter().rect_filled(cell, tile::radius(cell), theme::WHITE.gamma_multiply(0.1));
        if vanished >= 1.0 {
            // Its number stays, faintly, because it still bounds its hidden neighbours.
            let faint = theme::WHITE.gamma_multiply(0.6);
            FittedText::new(&label, Font::Numbers, theme::LARGE).color(faint).paint(ui, cell);
            return None;
        }

        let tone = if is_picked { Tone::AMBER } else { self.tile_tone(index) };
        let spoken_name = self.spoken_tile_name(index);
        let lift = motion::animate_to(ui.ctx(), id.with("lift"), f32::from(is_picked)) * PICKED_LIFT;
        let rect = cell.shrink2(cell.size() * 0.45 * vanished).translate(vec2(0.0, -lift));
        let widget = Tile::new(id, &spoken_name, tone).selected(is_picked).active(self.is_playable && !is_used_up);
        let (response, face) = widget.show(ui, rect);

        let font_size = (face.width() * 0.56).min(48.0);
        FittedText::new(&label, Font::Numbers, font_size).color(tone.ink).paint(ui, face.shrink(2.0));
        if self.highlighted.tiles.contains(&index) && !is_picked {
            paint_highlight(ui, cell);
        }
        if !is_used_up && let Some(pair) = self.board.pair_of(index) {
            paint_pair_letter(ui, face, pair);
        }
        Some(response)
    }

    fn tile_label(&self, index: usize) -> String {
        let tile = self.board.tiles[index];
        match self.partial_guess {
            Some(guess) if guess.tile == index && tile.is_hidden() => format!("{}_", guess.first_digit),
            _ => tile.label(),
        }
    }

    fn tile_tone(&self, index: usize) -> Tone {
        match self.board.tiles[index].visibility {
            Visibility::Found => Tone::GREEN,
            Visibility::Hidden => Tone::NIGHT,
            Visibility::Shown => self.board.pair_of(index).map_or(Tone::PAPER, Tone::pastel),
        }
    }

    fn spoken_tile_name(&self, index: usize) -> String {
        let tile = self.board.tiles[index];
        match tile.visibility {
            Visibility::Hidden => t!("tile-hidden", place = index + 1),
            Visibility::Found => t!("tile-found", number = tile.number),
            Visibility::Shown => t!("tile-number", number = tile.number),
        }
    }
}

/// Cells in as few rows as keep the pieces large, filled from the left so that the strip reads in order.
fn piece_cells(rect: Rect, count: usize, aspect: (f32, f32), tallest: f32) -> Vec<Rect> {
    let grid_with = |rows: usize| layout::grid_with_columns(rect, count, count.div_ceil(rows), aspect, tallest);
    let shorter_side = |cells: &[Rect]| cells[0].size().min_elem();
    // Of equally good grids `max_by` takes the last, so the one with the fewest rows goes last.
    let grids = (1..=MAX_ROWS).rev().map(grid_with);
    grids.max_by(|first, second| shorter_side(first).total_cmp(&shorter_side(second))).unwrap_or_default()
}

fn badge_center(face: Rect) -> Pos2 {
    face.right_top() + vec2(-5.0, 5.0)
}

/// Paints the equation that solved a target, and a tick in the target's corner.
fn paint_solved_marks(ui: &mut Ui, face: Rect, equation_rect: Rect, equation: Equation) {
    let space = if face.width() < 90.0 { "" } else { "\u{a0}" };
    let text = equation.to_string().replace(' ', space);
    FittedText::new(&text, Font::Numbers, 24.0).paint(ui, equation_rect);
    let radius = (face.height() * 0.13).max(8.0);
    Glyph::Check.badge(ui.painter(), badge_center(face), radius, theme::SUCCESS);
}

/// Marks the two tiles of a pair with the same letter, so that colour is not the only sign.
fn paint_pair_letter(ui: &Ui, face: Rect, pair: usize) {
    let center = badge_center(face);
    let tone = Tone::pastel(pair);
    let letter = char::from(b'A' + pair as u8);
    ui.painter().circle(center, 10.0, tone.fill, (2.0, tone.edge));
    ui.painter().text(center, Align2::CENTER_CENTER, letter, Font::Bold.sized(12.0), theme::INK);
}

fn paint_highlight(ui: &Ui, cell: Rect) {
    let radius = tile::radius(cell) + 2.0;
    ui.painter().rect_stroke(cell.expand(2.0), radius, (4.0, Tone::AMBER.fill), StrokeKind::Outside);
}
