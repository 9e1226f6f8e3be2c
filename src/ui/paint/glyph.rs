//! Small line drawings for controls, in the colour of their text.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::ui::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Back,
    Forward,
    Up,
    Down,
    Check,
    Cross,
    Plus,
    Minus,
    Play,
    Pause,
    Undo,
    Redo,
    Copy,
    Trash,
    Picture,
    Sound,
    Muted,
    Microphone,
    Pencil,
    Export,
    Save,
    Settings,
    Alert,
    Expand,
    Shrink,
    Captions,
    Bullets,
    Print,
    Chart,
}

/// Points on a square of 24 by 24.
type Line = &'static [(i8, i8)];

impl Glyph {
    fn lines(self) -> &'static [Line] {
        const TRAY: Line = &[(4, 14), (4, 20), (20, 20), (20, 14)];
        const HORN: Line = &[(3, 9), (7, 9), (12, 5), (12, 19), (7, 15), (3, 15), (3, 9)];
        match self {
            Self::Back => &[&[(15, 5), (8, 12), (15, 19)]],
            Self::Forward => &[&[(9, 5), (16, 12), (9, 19)]],
            Self::Up => &[&[(6, 15), (12, 9), (18, 15)]],
            Self::Down => &[&[(6, 9), (12, 15), (18, 9)]],
            Self::Check => &[&[(5, 13), (10, 18), (19, 7)]],
            Self::Cross => &[&[(6, 6), (18, 18)], &[(18, 6), (6, 18)]],
            Self::Plus => &[&[(12, 5), (12, 19)], &[(5, 12), (19, 12)]],
            Self::Minus => &[&[(5, 12), (19, 12)]],
            Self::Play => &[&[(8, 5), (19, 12), (8, 19), (8, 5)]],
            Self::Pause => &[&[(8, 6), (8, 18)], &[(16, 6), (16, 18)]],
            Self::Undo => {
                &[&[(9, 4), (4, 9), (9, 14)], &[(4, 9), (15, 9), (19, 11), (20, 14), (19, 17), (15, 19), (11, 19)]]
            }
            Self::Redo => {
                &[&[(15, 4), (20, 9), (15, 14)], &[(20, 9), (9, 9), (5, 11), (4, 14), (5, 17), (9, 19), (13, 19)]]
            }
            Self::Copy => &[&[(9, 9), (20, 9), (20, 20), (9, 20), (9, 9)], &[(4, 15), (4, 4), (15, 4)]],
            Self::Trash => &[&[(4, 7), (20, 7)], &[(6, 7), (7, 20), (17, 20), (18, 7)], &[(10, 3), (14, 3)]],
            Self::Picture => {
                &[&[(3, 4), (21, 4), (21, 20), (3, 20), (3, 4)], &[(3, 18), (9, 12), (17, 20)], &[(16, 9)]]
            }
            Self::Sound => &[HORN, &[(16, 10), (17, 12), (16, 14)], &[(19, 6), (21, 10), (21, 14), (19, 18)]],
            Self::Muted => &[HORN, &[(16, 9), (22, 15)], &[(22, 9), (16, 15)]],
            Self::Microphone => &[
                &[(10, 4), (12, 3), (14, 4), (14, 12), (12, 13), (10, 12), (10, 4)],
                &[(6, 11), (7, 15), (12, 17), (17, 15), (18, 11)],
                &[(12, 17), (12, 21)],
            ],
            Self::Pencil => &[&[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]],
            Self::Save => &[&[(12, 3), (12, 14)], &[(7, 10), (12, 15), (17, 10)], TRAY],
            Self::Export => &[&[(12, 15), (12, 4)], &[(7, 8), (12, 3), (17, 8)], TRAY],
            Self::Settings => &[&[(4, 7), (20, 7)], &[(9, 4), (9, 10)], &[(4, 17), (20, 17)], &[(15, 14), (15, 20)]],
            Self::Expand => &[
                &[(4, 9), (4, 4), (9, 4)],
                &[(15, 4), (20, 4), (20, 9)],
                &[(20, 15), (20, 20), (15, 20)],
                &[(9, 20), (4, 20), (4, 15)],
            ],
            Self::Shrink => &[
                &[(4, 9), (9, 9), (9, 4)],
                &[(15, 4), (15, 9), (20, 9)],
                &[(20, 15), (15, 15), (15, 20)],
                &[(9, 20), (9, 15), (4, 15)],
            ],
            Self::Captions => &[
                &[(2, 4), (22, 4), (22, 20), (2, 20), (2, 4)],
                &[(6, 12), (9, 12)],
                &[(13, 12), (18, 12)],
                &[(6, 16), (18, 16)],
            ],
            Self::Bullets => {
                &[&[(4, 6)], &[(9, 6), (21, 6)], &[(4, 12)], &[(9, 12), (21, 12)], &[(4, 18)], &[(9, 18), (21, 18)]]
            }
            Self::Print => &[
                &[(7, 9), (7, 3), (17, 3), (17, 9)],
                &[(7, 17), (3, 17), (3, 9), (21, 9), (21, 17), (17, 17)],
                &[(7, 14), (17, 14), (17, 21), (7, 21), (7, 14)],
            ],
            Self::Chart => {
                &[&[(3, 4), (3, 20), (21, 20)], &[(8, 16), (8, 12)], &[(13, 16), (13, 6)], &[(18, 16), (18, 9)]]
            }
            Self::Alert => &[&[(12, 5), (12, 13)], &[(12, 19)]],
        }
    }

    pub fn paint(self, painter: &Painter, center: Pos2, side: f32, color: Color32) {
        let stroke = Stroke::new(side / 9.5, color);
        for line in self.lines() {
            let at = |(x, y): &(i8, i8)| center + vec2(f32::from(x - 12), f32::from(y - 12)) * side / 24.0;
            let points: Vec<Pos2> = line.iter().map(at).collect();
            let dot = stroke.width * if points.len() == 1 { 0.8 } else { 0.5 };
            painter.extend(points.iter().map(|point| Shape::circle_filled(*point, dot, color)));
            painter.extend(points.windows(2).map(|ends| Shape::line(ends.to_vec(), stroke)));
            if self == Self::Play {
                painter.add(Shape::convex_polygon(points[..3].to_vec(), color, Stroke::NONE));
            }
        }
    }

    /// The glyph on a disc.
    pub fn badge(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        painter.circle(center, radius, color, Stroke::new(radius / 8.0, theme::WHITE));
        self.paint(painter, center, radius * 1.35, theme::WHITE);
    }
}

/// A tick or a cross, so that right and wrong differ in more than colour.
pub fn verdict(painter: &Painter, center: Pos2, radius: f32, right: bool) {
    let (glyph, color) = if right { (Glyph::Check, theme::SUCCESS) } else { (Glyph::Cross, theme::ERROR) };
    glyph.badge(painter, center, radius, color);
}

pub fn star(painter: &Painter, center: Pos2, radius: f32, earned: bool) {
    let tone = if earned { theme::Tone::AMBER } else { theme::Tone::SPENT };
    let corner = |index: usize| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.52 };
        center + Vec2::angled(TAU * (index as f32 / 10.0 - 0.25)) * reach
    };
    let mut mesh = egui::Mesh::default();
    (0..10).map(corner).chain([center]).for_each(|point| mesh.colored_vertex(point, tone.fill));
    (0..10).for_each(|index| mesh.add_triangle(10, index, (index + 1) % 10));
    painter.add(mesh);
    painter.add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new((radius / 11.0).max(1.2), tone.edge)));
}

/// Three stars in a row in the middle of `rect`, the first `earned` of them lit.
pub fn stars(painter: &Painter, rect: Rect, earned: u8) {
    let radius = (rect.height() / 2.0).min(rect.width() / 6.6);
    for index in 0..3 {
        star(painter, rect.center() + vec2((f32::from(index) - 1.0) * radius * 2.2, 0.0), radius, index < earned);
    }
}

pub fn progress_bar(painter: &Painter, rect: Rect, fraction: f32) {
    let radius = rect.height() / 2.0;
    painter.rect_filled(rect, radius, theme::Tone::SPENT.edge);
    if fraction > 0.0 {
        let width = (rect.width() * fraction.min(1.0)).max(rect.height());
        painter.rect_filled(rect.with_max_x(rect.left() + width), radius, theme::Tone::RIGHT.edge);
    }
}
