//! Paints the pieces of a picture, and lays them out on the board and in the tray.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, TextureId, Ui, Vec2, pos2, vec2};

use crate::activities::jigsaw::cut::PictureCut;
use crate::base::t;
use crate::rules::placing::Placing;
use crate::ui::game::placing::{PieceLook, PlacingBoard, TargetLook};
use crate::ui::theme::{self, Tone};

/// How much larger than a piece's rectangle its place in the tray is, to leave room for its knobs.
const KNOB_ROOM: f32 = 1.5;

/// A cut picture, ready to be painted.
#[derive(Clone, Copy)]
pub struct PiecePainter<'a> {
    pub cut: &'a PictureCut,
    /// The result of [`PictureCut::triangles`].
    pub triangles: &'a [Vec<u32>],
    pub texture: TextureId,
    /// Where the whole picture goes.
    pub board: Rect,
}

/// What shows through a drawing's empty parts. It changes across the picture, so that no two empty pieces look alike.
fn backdrop([x, y]: [f32; 2]) -> Color32 {
    let shade = |index: usize| Tone::pastel(index).fill.lerp_to_gamma(Tone::pastel(index).edge, 0.25);
    shade(0).lerp_to_gamma(shade(5), x).lerp_to_gamma(shade(3).lerp_to_gamma(shade(1), x), y)
}

impl PiecePainter<'_> {
    pub fn cell_size(&self) -> Vec2 {
        self.board.size() / vec2(self.cut.columns as f32, self.cut.rows as f32)
    }

    pub fn cell(&self, place: usize) -> Rect {
        Rect::from_min_size(self.board.lerp_inside(self.cut.outlines[place][0]), self.cell_size())
    }

    /// The piece's outline when its rectangle, without its knobs, is `rect`.
    pub fn outline(&self, piece: usize, rect: Rect) -> Vec<Pos2> {
        let outline = &self.cut.outlines[piece];
        let scale = rect.size() * vec2(self.cut.columns as f32, self.cut.rows as f32);
        outline.iter().map(|point| rect.min + (Pos2::from(*point) - Pos2::from(outline[0])) * scale).collect()
    }

    pub fn paint(&self, ui: &Ui, piece: usize, rect: Rect, edge: impl Into<Stroke>) {
        let points = self.outline(piece, rect);
        let mut under = Mesh { indices: self.triangles[piece].clone(), ..Mesh::default() };
        let mut picture = Mesh { indices: self.triangles[piece].clone(), ..Mesh::with_texture(self.texture) };
        for (position, fraction) in points.iter().zip(&self.cut.outlines[piece]) {
            under.colored_vertex(*position, backdrop(*fraction));
            picture.vertices.push(Vertex { pos: *position, uv: pos2(fraction[0], fraction[1]), color: Color32::WHITE });
        }
        ui.painter().extend([Shape::mesh(under), Shape::mesh(picture), Shape::closed_line(points, edge.into())]);
    }

    pub fn place_name(&self, place: usize) -> String {
        t!("jigsaw-place", row = place / self.cut.columns + 1, column = place % self.cut.columns + 1)
    }
}

/// A puzzle whose pieces are placed, as it is laid out in one frame.
pub struct PiecesBoard<'a> {
    pub painter: PiecePainter<'a>,
    pub placing: &'a Placing,
    /// Each place in the tray that has a piece. Tiles that are swapped have no tray.
    pub tray: Option<Vec<(usize, Rect)>>,
}

impl PiecesBoard<'_> {
    fn tray_slot(&self, piece: usize) -> Option<Rect> {
        self.tray.as_ref()?.iter().find(|(own, _)| *own == piece).map(|(_, slot)| *slot)
    }
}

impl PlacingBoard for PiecesBoard<'_> {
    fn piece_rect(&self, piece: usize, target: Option<usize>) -> Rect {
        let (None, Some(slot)) = (target, self.tray_slot(piece)) else {
            return self.painter.cell(target.unwrap_or(piece));
        };
        let size = self.painter.cell_size();
        Rect::from_center_size(slot.center(), size * (slot.size() / size / KNOB_ROOM).min_elem().min(1.0))
    }

    fn target_rect(&self, target: usize) -> Rect {
        self.painter.cell(target)
    }

    /// A student who cannot see the picture is given the piece's number, and works its place out from that.
    fn piece_name(&self, piece: usize) -> String {
        match self.placing.target_of(piece) {
            Some(place) => t!("jigsaw-piece-at", number = piece + 1, place = self.painter.place_name(place)),
            None => t!("jigsaw-piece", number = piece + 1),
        }
    }

    fn target_name(&self, target: usize) -> String {
        self.painter.place_name(target)
    }

    fn paint_piece(&self, ui: &mut Ui, piece: usize, look: PieceLook) {
        // A piece is carried at its real size and by its middle, which is what has to be over its place.
        let pointer = ui.input(|input| input.pointer.latest_pos()).filter(|_| look.is_dragged);
        let rect = pointer.map_or(look.rect, |pointer| Rect::from_center_size(pointer, self.painter.cell_size()));
        let edge = match () {
            _ if look.is_marked_wrong => (3.0, theme::ERROR),
            _ if look.is_selected || look.is_dragged => (4.0, theme::AMBER),
            _ if self.placing.is_settled(piece) => (1.0, theme::INK.gamma_multiply(0.2)),
            _ if self.tray.is_some() => (1.5, theme::SOFT_INK),
            _ => (3.0, theme::WHITE),
        };
        self.painter.paint(ui, piece, rect, edge);
    }

    fn paint_target(&self, ui: &mut Ui, target: usize, look: TargetLook) {
        if self.tray.is_some() && self.placing.can_receive(target) {
            let edge = if look.is_aimed_at { (3.0, theme::AMBER) } else { (1.0, theme::SOFT_INK.gamma_multiply(0.55)) };
            ui.painter().add(Shape::closed_line(self.painter.outline(target, look.rect), edge));
        }
    }

    fn is_piece_shown(&self, piece: usize) -> bool {
        self.placing.target_of(piece).is_some() || self.tray_slot(piece).is_some()
    }

    fn bounces(&self) -> bool {
        false
    }

    fn are_targets_covered(&self) -> bool {
        self.tray.is_none()
    }
}
