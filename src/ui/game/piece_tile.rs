//! Paints a [`Piece`] as a tile, in the colour of how it stands.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::placing::PieceLook;
use crate::media::PackFiles;
use crate::model::Piece;
use crate::rules::placing::PieceStatus;
use crate::ui::paint::{face, glyph, text};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{FittedText, Glyph};

const BADGE_RADIUS: f32 = 10.0;
/// A lower tile has no room for a caption or a badge.
const SMALL_TILE_HEIGHT: f32 = 46.0;

/// What the tiles of one board have in common.
pub struct PieceTiles<'a> {
    /// The colour of a piece that has yet to be judged.
    pub tone: Tone,
    pub media: &'a PackFiles,
}

impl PieceTiles<'_> {
    pub fn paint(&self, ui: &mut Ui, piece: &Piece, status: PieceStatus, look: PieceLook, text_size: f32) {
        let tone = match status {
            _ if look.is_marked_wrong => Tone::WRONG,
            PieceStatus::Right => Tone::RIGHT,
            PieceStatus::Revealed => Tone::DISABLED,
            PieceStatus::Unsettled if look.is_selected => Tone::AMBER,
            PieceStatus::Unsettled => self.tone,
        };
        if look.is_dragged {
            // The sheet is there for its shadow, which lifts the piece off the board.
            tile::sheet(ui, look.rect, tone.edge);
        }
        let surface = tile::paint(ui, look.rect, tone, false);
        let is_small = look.rect.height() < SMALL_TILE_HEIGHT;
        if let Some(picture) = piece.face.picture.as_ref().filter(|_| is_small) {
            face::picture(ui, surface.shrink(1.0), picture, self.media);
        } else if piece.face.picture.is_some() {
            face::paint(ui, surface, &piece.face, tone.ink, self.media);
        } else {
            text_of(piece, text_size).color(tone.ink).paint(ui, text_room(surface));
        }

        if is_small && !look.is_marked_wrong {
            return;
        }
        let badge_center = look.rect.right_top() + vec2(-6.0, 6.0);
        if look.is_marked_wrong || status == PieceStatus::Right {
            glyph::verdict(ui.painter(), badge_center, BADGE_RADIUS, !look.is_marked_wrong);
        } else if piece.sound.is_some() {
            Glyph::Sound.badge(ui.painter(), badge_center, BADGE_RADIUS, Tone::BLUE.fill);
        }
    }
}

/// The size of type for pieces on tiles like `cells`. They share it, or a short word would tower over its neighbours.
pub fn shared_text_size<'a>(
    ui: &Ui,
    pieces: impl IntoIterator<Item = &'a Arc<Piece>>,
    cells: &[Rect],
    most: f32,
) -> f32 {
    let on_cells = pieces.into_iter().zip(cells).filter(|(piece, _)| piece.face.picture.is_none());
    let texts = on_cells.map(|(piece, cell)| (text_of(piece, most), text_room(tile::surface(*cell))));
    text::shared_size(ui, theme::SMALL, texts).min(most)
}

fn text_of(piece: &Piece, max_size: f32) -> FittedText<'_> {
    FittedText::new(&piece.face.text, Font::Bold, max_size)
}

fn text_room(surface: Rect) -> Rect {
    surface.shrink2(vec2(6.0, 2.0))
}
