//! Where pieces and targets lie.

use egui::{Rect, vec2};

use super::content::Arrangement;
use super::rules::Board;
use crate::ui::theme::{GAP, SMALL_GAP};
use crate::ui::{Cut, layout};

/// One rectangle for each slot: the pieces' homes, then the targets.
pub fn cells(board: &Board, area: Rect) -> Vec<Rect> {
    let (count, mut area) = (board.pieces().len(), area.at_most(1240.0, 720.0));
    // Words need wide pieces; pictures and numbers, square ones.
    let wordy = (0..count).any(|piece| board.table().face(piece).text.trim().chars().count() > 3);
    let widest = if wordy { 3.0 } else { 1.3 };
    if board.settings.arrangement == Arrangement::Mixed {
        let cells = layout::grid(area, 2 * count, (1.7, 2.8), 150.0);
        let place = |(slot, cell): (usize, &usize)| {
            let cell: Rect = cells[*cell];
            if slot < count { cell.at_most(cell.height() * widest, f32::MAX) } else { cell }
        };
        return board.scatter().iter().enumerate().map(place).collect();
    }
    let gap = if layout::is_narrow(area) { GAP } else { 3.0 * GAP };
    let homes = if area.aspect_ratio() > 1.0 {
        area.cut_left((area.width() - gap) * 0.36, gap)
    } else {
        area.cut_top((area.height() - gap) * 0.36, gap)
    };
    let mut cells = layout::grid(homes, count, (if wordy { 1.6 } else { 0.95 }, widest), 150.0);
    cells.extend(layout::grid(area, count, (2.0, if wordy { 4.5 } else { 3.0 }), 160.0));
    cells
}

/// The part of a target that takes a piece like `home`, and the part that shows its own face.
pub fn halves(target: Rect, home: Rect) -> (Rect, Rect) {
    let mut rest = target.shrink2(vec2(1.0, 1.0) * (target.height() * 0.06).min(SMALL_GAP));
    let socket = rest.cut_left((rest.height() * home.aspect_ratio()).min(rest.width() * 0.5), 0.0);
    (socket, rest)
}
