//! How the pieces and targets of a drag and drop are named and painted.

use egui::epaint::RoundedRect;
use egui::epaint::tessellator::path;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::layout::DragLayout;
use crate::activities::drag::content::Celebration;
use crate::activities::drag::rules::{DragGame, PIECE_SIDE, TARGET_SIDE};
use crate::base::t;
use crate::media::PackFiles;
use crate::rules::placing::PieceStatus;
use crate::ui::Glyph;
use crate::ui::game::placing::{PieceLook, PlacingBoard, TargetLook};
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Tone};
use crate::ui::widgets::tile;

const BADGE_RADIUS: f32 = 12.0;

/// A game as it is laid out in one frame.
pub struct DragBoard<'a> {
    pub game: &'a DragGame,
    pub layout: DragLayout,
    pub media: &'a PackFiles,
}

impl DragBoard<'_> {
    /// The size of type for one `side` of every pair, on a surface like this one.
    fn shared_text_size(&self, ui: &Ui, surface: Rect, side: usize) -> f32 {
        let faces = (0..self.layout.targets.len()).map(|target| &self.game.pair_of_target(target).faces[side]);
        face::shared_text_size(ui, surface.size(), faces)
    }

    /// The status of the piece on `target`. An empty target counts as unsettled.
    fn target_status(&self, target: usize) -> PieceStatus {
        let placing = self.game.placing();
        match placing.pieces_on(target).first() {
            Some(piece) => placing.status(*piece),
            None => PieceStatus::Unsettled,
        }
    }
}

impl PlacingBoard for DragBoard<'_> {
    fn piece_rect(&self, piece: usize, target: Option<usize>) -> Rect {
        match target {
            Some(target) => self.layout.target_parts(target).socket,
            None => self.layout.homes[piece],
        }
    }

    fn target_rect(&self, target: usize) -> Rect {
        self.layout.targets[target]
    }

    fn piece_name(&self, piece: usize) -> String {
        t!("piece", face = self.game.pair_of_piece(piece).faces[PIECE_SIDE].words())
    }

    fn target_name(&self, target: usize) -> String {
        t!("target", face = self.game.pair_of_target(target).faces[TARGET_SIDE].words())
    }

    fn paint_piece(&self, ui: &mut Ui, piece: usize, look: PieceLook) {
        let pair = self.game.pair_of_piece(piece);
        let is_settled = self.game.placing().is_settled(piece);
        let tone = if look.is_marked_wrong {
            Tone::WRONG
        } else if is_settled {
            Tone::PAPER
        } else if look.is_selected {
            Tone::AMBER
        } else {
            Tone::PASTELS[0]
        };
        if look.is_dragged {
            // The sheet is there for its shadow, which lifts the piece off the board.
            tile::sheet(ui, look.rect, tone.edge);
        }
        let surface = tile::paint(ui, look.rect, tone, false);
        let size = self.shared_text_size(ui, surface, PIECE_SIDE);
        face::paint_at_most(ui, surface, &pair.faces[PIECE_SIDE], tone.ink, size, self.media);

        if look.is_marked_wrong {
            glyph::verdict(ui.painter(), badge_center(look.rect), BADGE_RADIUS, false);
        } else if pair.sounds[PIECE_SIDE].is_some() && !is_settled {
            paint_sound_badge(ui, look.rect);
        }
    }

    fn paint_target(&self, ui: &mut Ui, target: usize, look: TargetLook) {
        let pair = self.game.pair_of_target(target);
        let status = self.target_status(target);
        let fill = match status {
            PieceStatus::Revealed => Tone::DISABLED.fill,
            PieceStatus::Right => Tone::RIGHT.fill,
            PieceStatus::Unsettled if look.is_aimed_at => Tone::AMBER.fill,
            PieceStatus::Unsettled => theme::PARCHMENT,
        };
        tile::sheet(ui, look.rect, fill);

        let parts = self.layout.target_parts(target);
        let socket_edge = if look.is_piece_in_hand { theme::AMBER } else { theme::LINE };
        paint_socket(ui, parts.socket, socket_edge);
        let size = self.shared_text_size(ui, parts.face, TARGET_SIDE);
        face::paint_at_most(ui, parts.face, &pair.faces[TARGET_SIDE], theme::INK, size, self.media);

        if status == PieceStatus::Right {
            glyph::verdict(ui.painter(), badge_center(look.rect), BADGE_RADIUS, true);
        } else if pair.sounds[TARGET_SIDE].is_some() {
            paint_sound_badge(ui, look.rect);
        }
    }

    fn bounces(&self) -> bool {
        self.game.settings.celebration == Celebration::Bounce
    }
}

/// Paints the hollow that takes a piece, with a dashed edge.
fn paint_socket(ui: &Ui, socket: Rect, edge_color: Color32) {
    let radius = tile::radius(socket);
    ui.painter().rect_filled(socket, radius, theme::SAND);

    let mut outline = Vec::new();
    path::rounded_rectangle(&mut outline, RoundedRect::new(socket.shrink(1.0), radius));
    if let Some(&start) = outline.first() {
        outline.push(start);
    }
    ui.painter().extend(Shape::dashed_line(&outline, Stroke::new(2.0, edge_color), 7.0, 5.0));
}

fn paint_sound_badge(ui: &Ui, rect: Rect) {
    Glyph::Sound.badge(ui.painter(), badge_center(rect), BADGE_RADIUS, Tone::BLUE.fill);
}

fn badge_center(rect: Rect) -> Pos2 {
    rect.right_top() + vec2(-8.0, 8.0)
}
