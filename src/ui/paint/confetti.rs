//! Confetti for a win.

use std::time::Duration;

use egui::{Rect, Shape, Stroke, Ui, Vec2, pos2};

use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::ui::{motion, theme};

const SECONDS: f32 = 2.6;
const PIECES: usize = 110;

/// Paints the confetti as it is `age` after it was thrown over `area`.
pub fn paint(ui: &Ui, area: Rect, age: Duration) {
    let time = motion::progress(ui.ctx(), age, SECONDS);
    if time >= 1.0 {
        return;
    }
    let painter = ui.painter().with_clip_rect(area);
    let mut rng = SeededRng::new(0);
    for index in 0..PIECES {
        let [across, speed, phase, size] = [(); 4].map(|()| rng.unit());
        let sway = (time * 9.0 + phase * 20.0).sin();
        let down = time * (1.6 + speed) - phase * 0.55;
        let center = pos2(area.left() + across * area.width() + sway * 22.0, area.top() + down * area.height());
        let long = Vec2::angled(time * 14.0 * (speed - 0.5) + phase * 6.0) * (5.0 + size * 4.0);
        let short = long.rot90() * (0.15 + 0.45 * sway.abs());
        let corners = vec![center + long + short, center - long + short, center - long - short, center + long - short];
        painter.add(Shape::convex_polygon(corners, theme::FESTIVE[index % theme::FESTIVE.len()], Stroke::NONE));
    }
}
