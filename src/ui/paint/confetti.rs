//! Confetti for a win.

use std::time::Duration;

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, pos2};
use rand::RngExt;

use crate::base::SeededRng;
use crate::ui::{motion, theme};

const SECONDS: f32 = 2.6;
const PIECE_COUNT: usize = 110;
/// How far a piece swings to each side as it falls.
const SWAY_DISTANCE: f32 = 22.0;

/// Paints the confetti as it is `age` after it was thrown over `area`.
pub fn paint(ui: &Ui, area: Rect, age: Duration) {
    let progress = motion::progress(ui.ctx(), age, SECONDS);
    if progress >= 1.0 {
        return;
    }
    let painter = ui.painter().with_clip_rect(area);
    // The same seed gives the same pieces in every frame, so that nothing has to be remembered.
    let mut rng = SeededRng::new(0);
    for color in theme::CONFETTI.into_iter().cycle().take(PIECE_COUNT) {
        let piece = ConfettiPiece::random(&mut rng);
        painter.add(piece.shape(area, progress, color));
    }
}

/// What sets one piece apart from the others. Each field goes from 0 to 1.
struct ConfettiPiece {
    /// Where it falls, from the left of the area to the right.
    across: f32,
    speed: f32,
    /// How far above the area it starts, and where in its swing and its spin.
    phase: f32,
    size: f32,
}

impl ConfettiPiece {
    fn random(rng: &mut SeededRng) -> Self {
        Self { across: rng.random(), speed: rng.random(), phase: rng.random(), size: rng.random() }
    }

    fn shape(&self, area: Rect, progress: f32, color: Color32) -> Shape {
        let sway = (progress * 9.0 + self.phase * 20.0).sin();
        let fallen = progress * (1.6 + self.speed) - self.phase * 0.55;
        let x = area.left() + self.across * area.width() + sway * SWAY_DISTANCE;
        let center = pos2(x, area.top() + fallen * area.height());

        let angle = progress * 14.0 * (self.speed - 0.5) + self.phase * 6.0;
        let half_length = Vec2::angled(angle) * (5.0 + self.size * 4.0);
        // The width changes with the sway, which looks like a piece of paper turning over.
        let half_width = half_length.rot90() * (0.15 + 0.45 * sway.abs());
        let corners = vec![
            center + half_length + half_width,
            center - half_length + half_width,
            center - half_length - half_width,
            center + half_length - half_width,
        ];
        Shape::convex_polygon(corners, color, Stroke::NONE)
    }
}
