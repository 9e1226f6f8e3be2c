//! Where pieces and targets lie.

use egui::Rect;

use crate::activities::drag::content::Arrangement;
use crate::activities::drag::rules::{DragGame, PIECE_SIDE};
use crate::ui::theme::{GAP, SMALL_GAP};
use crate::ui::{Cut, layout};

/// The share of the board that the pieces start in, when they are kept apart from the targets.
const HOMES_SHARE: f32 = 0.36;
/// A text of up to this many characters, such as a number, fits on a square piece.
const SHORT_TEXT_LENGTH: usize = 3;

/// The rectangles of one frame's pieces and targets.
pub struct DragLayout {
    /// Where each piece lies when it is not on a target.
    pub homes: Vec<Rect>,
    pub targets: Vec<Rect>,
}

/// The two parts of a target.
pub struct TargetParts {
    /// The hollow that takes a piece.
    pub socket: Rect,
    /// Where the target shows its own face.
    pub face: Rect,
}

/// The ranges of width over height that cells may take.
struct AspectRatios {
    piece: (f32, f32),
    target: (f32, f32),
}

impl AspectRatios {
    /// Words need wide pieces, while pictures and numbers look best on square ones.
    fn for_game(game: &DragGame) -> Self {
        let text_length = |piece| game.pair_of_piece(piece).faces[PIECE_SIDE].text.trim().chars().count();
        let has_words = (0..game.placing().piece_count()).any(|piece| text_length(piece) > SHORT_TEXT_LENGTH);
        if has_words {
            Self { piece: (1.6, 3.0), target: (2.0, 4.5) }
        } else {
            Self { piece: (0.95, 1.3), target: (2.0, 3.0) }
        }
    }
}

impl DragLayout {
    pub fn new(game: &DragGame, area: Rect) -> Self {
        let area = area.at_most(1240.0, 720.0);
        let ratios = AspectRatios::for_game(game);
        match game.settings.arrangement {
            Arrangement::Columns => Self::apart(area, game.placing().piece_count(), &ratios),
            Arrangement::Mixed => Self::mixed(area, game.mixed_cells(), &ratios),
        }
    }

    /// Puts the pieces to the left of the targets or, in an upright area, above them.
    fn apart(mut area: Rect, pair_count: usize, ratios: &AspectRatios) -> Self {
        let gap = if layout::is_narrow(area) { GAP } else { 3.0 * GAP };
        let homes_area = if area.aspect_ratio() > 1.0 {
            area.cut_left((area.width() - gap) * HOMES_SHARE, gap)
        } else {
            area.cut_top((area.height() - gap) * HOMES_SHARE, gap)
        };
        Self {
            homes: layout::grid(homes_area, pair_count, ratios.piece, 150.0),
            targets: layout::grid(area, pair_count, ratios.target, 160.0),
        }
    }

    /// Scatters pieces and targets over one grid.
    fn mixed(area: Rect, mixed_cells: &[usize], ratios: &AspectRatios) -> Self {
        let grid = layout::grid(area, mixed_cells.len(), (1.7, 2.8), 150.0);
        let (piece_cells, target_cells) = mixed_cells.split_at(mixed_cells.len() / 2);
        let (_, widest_piece) = ratios.piece;
        let home_in = |cell: Rect| cell.at_most(cell.height() * widest_piece, f32::MAX);
        Self {
            homes: piece_cells.iter().map(|cell| home_in(grid[*cell])).collect(),
            targets: target_cells.iter().map(|cell| grid[*cell]).collect(),
        }
    }

    /// Splits a target so that its socket has the shape of a piece, which is the same for them all.
    pub fn target_parts(&self, target: usize) -> TargetParts {
        let rect = self.targets[target];
        let margin = (rect.height() * 0.06).min(SMALL_GAP);
        let mut inner = rect.shrink(margin);
        let socket_width = (inner.height() * self.homes[0].aspect_ratio()).min(inner.width() * 0.5);
        let socket = inner.cut_left(socket_width, 0.0);
        TargetParts { socket, face: inner }
    }
}
