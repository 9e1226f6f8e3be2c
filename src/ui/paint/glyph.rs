//! Small line drawings for controls, in the colour of their text.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::ui::theme::{self, Tone};

/// Glyphs are drawn on a square grid with this many units to a side.
const GRID_SIDE: f32 = 24.0;
/// A glyph's side over the width of its lines.
const SIDE_PER_STROKE: f32 = 9.5;

/// A star has five tips, and a notch between each two.
const STAR_CORNERS: u32 = 10;
/// How far the notches are from a star's centre, as a fraction of its radius.
const STAR_NOTCH_RADIUS: f32 = 0.52;
/// From the centre of one star in a row to the next, in radii.
const STAR_SPACING: f32 = 2.2;
/// The width of a row of three stars, in radii.
const STAR_ROW_WIDTH: f32 = 6.6;

/// An icon made of lines, which stays sharp at any size.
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
    ZoomIn,
    ZoomOut,
    Keyboard,
    Space,
    Crop,
    Scissors,
    Table,
    Menu,
}

/// Points of the grid that are joined in order. A single point is a dot.
type Polyline = &'static [(i8, i8)];

impl Glyph {
    fn polylines(self) -> &'static [Polyline] {
        const TRAY: Polyline = &[(4, 14), (4, 20), (20, 20), (20, 14)];
        const LOUDSPEAKER: Polyline = &[(3, 9), (7, 9), (12, 5), (12, 19), (7, 15), (3, 15), (3, 9)];
        const LENS: Polyline = &[(10, 3), (15, 5), (17, 10), (15, 15), (10, 17), (5, 15), (3, 10), (5, 5), (10, 3)];
        const LENS_HANDLE: Polyline = &[(15, 15), (21, 21)];
        match self {
            Self::ZoomIn => &[LENS, LENS_HANDLE, &[(7, 10), (13, 10)], &[(10, 7), (10, 13)]],
            Self::ZoomOut => &[LENS, LENS_HANDLE, &[(7, 10), (13, 10)]],
            Self::Keyboard => &[
                &[(1, 5), (23, 5), (23, 20), (1, 20), (1, 5)],
                &[(6, 10)],
                &[(12, 10)],
                &[(18, 10)],
                &[(8, 15), (16, 15)],
            ],
            Self::Space => &[&[(4, 12), (4, 17), (20, 17), (20, 12)]],
            Self::Crop => &[&[(7, 2), (7, 17), (22, 17)], &[(2, 7), (17, 7), (17, 22)]],
            Self::Scissors => &[
                &[(6, 3), (15, 16), (19, 16), (20, 19), (17, 21), (14, 19), (15, 16)],
                &[(18, 3), (9, 16), (5, 16), (4, 19), (7, 21), (10, 19), (9, 16)],
            ],
            Self::Table => &[&[(3, 4), (21, 4), (21, 20), (3, 20), (3, 4)], &[(3, 10), (21, 10)], &[(10, 4), (10, 20)]],
            Self::Menu => &[&[(4, 6), (20, 6)], &[(4, 12), (20, 12)], &[(4, 18), (20, 18)]],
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
            Self::Sound => &[LOUDSPEAKER, &[(16, 10), (17, 12), (16, 14)], &[(19, 6), (21, 10), (21, 14), (19, 18)]],
            Self::Muted => &[LOUDSPEAKER, &[(16, 9), (22, 15)], &[(22, 9), (16, 15)]],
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
        let stroke = Stroke::new(side / SIDE_PER_STROKE, color);
        let to_screen = |&(x, y): &(i8, i8)| {
            let from_center = vec2(f32::from(x), f32::from(y)) - Vec2::splat(GRID_SIDE / 2.0);
            center + from_center * side / GRID_SIDE
        };
        for polyline in self.polylines() {
            let points: Vec<Pos2> = polyline.iter().map(to_screen).collect();
            // A disc at each point rounds the ends and the corners. A dot that stands alone is made bolder.
            let is_dot = points.len() == 1;
            let disc_radius = if is_dot { stroke.width * 0.8 } else { stroke.width * 0.5 };
            painter.extend(points.iter().map(|point| Shape::circle_filled(*point, disc_radius, color)));
            painter.extend(points.windows(2).map(|ends| Shape::line(ends.to_vec(), stroke)));
            if self == Self::Play {
                let triangle = points[..3].to_vec();
                painter.add(Shape::convex_polygon(triangle, color, Stroke::NONE));
            }
        }
    }

    /// Paints the glyph in white on a disc of `color`.
    pub fn badge(self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        painter.circle(center, radius, color, Stroke::new(radius / 8.0, theme::WHITE));
        self.paint(painter, center, radius * 1.35, theme::WHITE);
    }
}

/// Paints a tick or a cross, so that right and wrong differ in more than colour.
pub fn verdict(painter: &Painter, center: Pos2, radius: f32, is_right: bool) {
    if is_right {
        Glyph::Check.badge(painter, center, radius, theme::SUCCESS);
    } else {
        Glyph::Cross.badge(painter, center, radius, theme::ERROR);
    }
}

/// Paints a star, in gold when it has been earned and in grey when not.
pub fn star(painter: &Painter, center: Pos2, radius: f32, is_earned: bool) {
    let tone = if is_earned { Tone::AMBER } else { Tone::DISABLED };
    let corners: Vec<Pos2> = (0..STAR_CORNERS).map(|index| star_corner(center, radius, index)).collect();

    // egui fills only convex shapes, so the star is a fan of triangles around its centre.
    let mut mesh = Mesh::default();
    for corner in &corners {
        mesh.colored_vertex(*corner, tone.fill);
    }
    let center_index = STAR_CORNERS;
    mesh.colored_vertex(center, tone.fill);
    for index in 0..STAR_CORNERS {
        mesh.add_triangle(center_index, index, (index + 1) % STAR_CORNERS);
    }
    painter.add(mesh);

    let outline = Stroke::new((radius / 11.0).max(1.2), tone.edge);
    painter.add(Shape::closed_line(corners, outline));
}

/// The corners go clockwise from the top, and are tips and notches in turn.
fn star_corner(center: Pos2, radius: f32, index: u32) -> Pos2 {
    let is_tip = index.is_multiple_of(2);
    let distance = if is_tip { radius } else { radius * STAR_NOTCH_RADIUS };
    let turns = index as f32 / STAR_CORNERS as f32 - 0.25;
    center + Vec2::angled(TAU * turns) * distance
}

/// Paints three stars in a row in the middle of `rect`, the first `earned` of them in gold.
pub fn stars(painter: &Painter, rect: Rect, earned: u8) {
    let radius = (rect.height() / 2.0).min(rect.width() / STAR_ROW_WIDTH);
    for index in 0..3 {
        let offset = (f32::from(index) - 1.0) * radius * STAR_SPACING;
        star(painter, rect.center() + vec2(offset, 0.0), radius, index < earned);
    }
}

/// Paints a bar with round ends that is filled from the left. `fraction` goes from 0 to 1.
pub fn progress_bar(painter: &Painter, rect: Rect, fraction: f32) {
    let radius = rect.height() / 2.0;
    painter.rect_filled(rect, radius, Tone::DISABLED.edge);
    if fraction > 0.0 {
        // Anything narrower than the bar's height would lose its round ends.
        let filled_width = (rect.width() * fraction.min(1.0)).max(rect.height());
        painter.rect_filled(rect.with_max_x(rect.left() + filled_width), radius, Tone::RIGHT.edge);
    }
}
