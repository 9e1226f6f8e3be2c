//! Paints glyphs and traces: the word in the heading, and the large letter with its guide and its demonstration.

use std::cmp::Ordering;
use std::time::Duration;

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use kurbo::Point;

use crate::activities::trace::glyphs::{SIDE_MARGIN, TraceGlyph};
use crate::ui::interaction::pen;
use crate::ui::theme::{self, Font, GAP, Tone};
use crate::ui::{Art, motion};

/// How many points of a stroke a demonstration draws each second.
const DEMO_POINTS_PER_SECOND: f32 = 45.0;

// These widths are in glyph units.
const PEN_WIDTH: f32 = 9.0;
const GUIDE_WIDTH: f32 = 17.0;
const WORD_PEN_WIDTH: f32 = 12.0;

/// Where glyph units lie on the screen, which is all that it takes to paint in them.
#[derive(Clone, Copy)]
pub struct Paper {
    origin: Pos2,
    scale: f32,
}

impl Paper {
    /// The paper on which `frame`, in glyph units, is as large as fits in the middle of `rect`.
    pub fn fit(rect: Rect, frame: kurbo::Rect) -> Self {
        let frame_size = vec2(frame.width() as f32, frame.height() as f32);
        let frame_center = vec2(frame.center().x as f32, frame.center().y as f32);
        let scale = (rect.size() / frame_size).min_elem().max(0.01);
        Self { origin: rect.center() - frame_center * scale, scale }
    }

    /// The point under a position on the screen. One that is far off is brought nearer, to bound a trace's length.
    pub fn point_at(self, position: Pos2) -> Point {
        let units = (position - self.origin) / self.scale;
        Point::new(units.x.clamp(-300.0, 400.0).into(), units.y.clamp(-300.0, 400.0).into())
    }

    /// Paints the lines at the top of a capital, at the top of a small letter, and under both.
    pub fn paint_ruled_lines(self, ui: &Ui, rect: Rect) {
        let tone = Tone::PASTELS[0];
        for (height, color) in [(0.0, tone.fill), (40.0, tone.fill), (100.0, tone.edge)] {
            let y = self.to_screen(Point::new(0.0, height)).y;
            ui.painter().hline(rect.shrink(GAP).x_range(), y, (2.0, color));
        }
    }

    pub fn paint_guides(self, ui: &Ui, glyph: &TraceGlyph) {
        for stroke in &glyph.strokes {
            self.paint_line(ui, stroke, GUIDE_WIDTH, theme::SAND);
        }
    }

    pub fn paint_trace(self, ui: &Ui, trace: &[Point], color: Color32) {
        self.paint_line(ui, trace, PEN_WIDTH, color);
    }

    /// Paints arrowheads at intervals along a stroke, to show its direction.
    pub fn paint_arrows(self, ui: &Ui, stroke: &[Point]) {
        for stretch in stroke.windows(3).skip(6).step_by(11) {
            let tip = self.to_screen(stretch[2]);
            let forward = (tip - self.to_screen(stretch[0])).normalized() * 3.6 * self.scale;
            let base = tip - forward;
            let arrowhead = [base + forward.rot90(), tip, base - forward.rot90()];
            pen::paint_stroke(ui.painter(), &arrowhead, 1.4 * self.scale, theme::SOFT_INK);
        }
    }

    /// Paints the dot that a stroke starts from, with the stroke's number in it.
    pub fn paint_start_dot(self, ui: &Ui, start: Point, stroke_number: usize) {
        let center = self.to_screen(start);
        ui.painter().circle(center, 6.5 * self.scale, theme::SUCCESS, (2.0, theme::WHITE));
        // The size goes in steps of 4, so that resizing the window does not make a font of every size.
        let font_size = (2.0 * self.scale).round().max(1.0) * 4.0;
        ui.painter().text(center, Align2::CENTER_CENTER, stroke_number, Font::Numbers.sized(font_size), theme::WHITE);
    }

    /// Paints a finger that has drawn a stroke up to this `progress`, from 0 to 1.
    pub fn paint_demonstration(self, ui: &Ui, stroke: &[Point], progress: f32) {
        // The finger gets to the end a little early, and rests there.
        let drawn_share = (progress * 1.15).min(1.0);
        let last_drawn = (drawn_share * (stroke.len() - 1) as f32) as usize;
        self.paint_line(ui, &stroke[..=last_drawn], PEN_WIDTH * 0.6, Tone::AMBER.fill);
        let finger_center = self.to_screen(stroke[last_drawn]) + vec2(2.0, 11.0) * self.scale;
        Art::Emoji("👆").paint(ui, Rect::from_center_size(finger_center, Vec2::splat(32.0 * self.scale)));
    }

    /// Writes a whole letter for the student, as far as it has got after `age`.
    pub fn paint_solution(self, ui: &Ui, glyph: &TraceGlyph, age: Duration) {
        let mut points_left = if motion::is_reduced(ui.ctx()) {
            usize::MAX
        } else {
            (age.as_secs_f32() * DEMO_POINTS_PER_SECOND * 1.5) as usize
        };
        for stroke in &glyph.strokes {
            self.paint_trace(ui, &stroke[..points_left.min(stroke.len())], theme::AMBER);
            points_left = points_left.saturating_sub(stroke.len());
        }
    }

    fn to_screen(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.scale
    }

    fn paint_line(self, ui: &Ui, points: &[Point], width: f32, color: Color32) {
        let positions: Vec<Pos2> = points.iter().map(|point| self.to_screen(*point)).collect();
        pen::paint_stroke(ui.painter(), &positions, width * self.scale, color);
    }
}

/// How many seconds it takes to demonstrate so many points of a stroke.
pub fn demonstration_seconds(point_count: usize) -> f32 {
    point_count as f32 / DEMO_POINTS_PER_SECOND
}

/// Paints a word's letters across `rect`, in colours that tell those done from the current one and those to come.
pub fn paint_word(ui: &Ui, rect: Rect, glyphs: &[TraceGlyph], current_letter: usize) {
    let word_width: f64 = glyphs.iter().map(|glyph| glyph.width + SIDE_MARGIN).sum();
    let left = -SIDE_MARGIN / 2.0;
    let mut paper = Paper::fit(rect, kurbo::Rect::new(left, -36.0, left + word_width, 136.0));
    for (index, glyph) in glyphs.iter().enumerate() {
        let color = match index.cmp(&current_letter) {
            Ordering::Less => theme::SUCCESS,
            Ordering::Equal => theme::FOCUS,
            Ordering::Greater => theme::LINE,
        };
        for stroke in &glyph.strokes {
            paper.paint_line(ui, stroke, WORD_PEN_WIDTH, color);
        }
        paper.origin.x += (glyph.width + SIDE_MARGIN) as f32 * paper.scale;
    }
}
