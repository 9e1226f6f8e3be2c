//! Drawn characters. A body is a picture, and the face is painted over it, so that it can change with every answer.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::media::Blob;
use crate::ui::theme::{self, Tone};
use crate::ui::{Art, Cut};

/// The side of the square that every body is drawn in.
const DRAWING_SIDE: f32 = 200.0;
const ARC_SEGMENTS: usize = 14;

/// Declares [`Character`] from one list of its drawings, each with where its eyes are and how far under them its mouth is.
macro_rules! characters {
    ($($character:ident = $file:literal, eyes $eyes:literal, mouth $mouth:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Character {
            $($character),*
        }

        const FACE_HEIGHTS: &[(f32, f32)] = &[$(($eyes, $mouth)),*];

        static BODIES: LazyLock<Vec<Blob>> = LazyLock::new(|| {
            vec![$(Blob::of_bytes(include_str!(concat!("../../../assets/characters/", $file, ".svg")))),*]
        });
    };
}

characters! {
    Dragon = "dragon", eyes 64.0, mouth 34.0;
    Golem = "golem", eyes 71.0, mouth 23.0;
    Tree = "tree", eyes 109.0, mouth 25.0;
    Cloud = "cloud", eyes 92.0, mouth 25.0;
    Sphinx = "sphinx", eyes 76.0, mouth 25.0;
    Yeti = "yeti", eyes 70.0, mouth 20.0;
    Octopus = "octopus", eyes 87.0, mouth 25.0;
    Bee = "bee", eyes 73.0, mouth 24.0;
    Clock = "clock", eyes 86.0, mouth 23.0;
    Mole = "mole", eyes 84.0, mouth 46.0;
    Frog = "frog", eyes 58.0, mouth 34.0;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Frowning and sure of winning.
    Defiant,
    /// Has just been hit.
    Hurt,
    Laughing,
    /// Has little strength left.
    Tired,
    Friendly,
}

impl Character {
    /// Paints it as large as fits in `rect`, with every colour of its body multiplied by `tint`.
    pub fn paint(self, ui: &Ui, rect: Rect, mood: Mood, tint: Color32) {
        let side = rect.size().min_elem();
        self.paint_decoded_at(ui, rect.at_most(side, side), side, mood, tint);
    }

    /// The same, in a square that changes size. The body is decoded once, for the largest side that it will have.
    pub fn paint_decoded_at(self, ui: &Ui, square: Rect, largest_side: f32, mood: Mood, tint: Color32) {
        let Some(texture) = Art::Blob(&BODIES[self as usize]).texture(ui.ctx(), largest_side) else { return };
        ui.painter().image(texture, square, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)), tint);
        let (eyes_y, mouth_drop) = FACE_HEIGHTS[self as usize];
        let scale = square.width() / DRAWING_SIDE;
        let face =
            FacePainter { painter: ui.painter(), origin: square.center_top() + vec2(0.0, eyes_y * scale), scale };
        for side in [-1.0, 1.0] {
            face.paint_eye(side, mood);
        }
        face.paint_mouth(mouth_drop, mood);
    }
}

/// Paints in the drawing's units, from the point between the eyes.
struct FacePainter<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: f32,
}

impl FacePainter<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, y) * self.scale
    }

    fn stroke(&self, width: f32) -> Stroke {
        Stroke::new(width * self.scale, theme::INK)
    }

    fn line(&self, points: &[(f32, f32)], width: f32) {
        self.painter.line(points.iter().map(|(x, y)| self.at(*x, *y)).collect(), self.stroke(width));
    }

    /// The part of an ellipse between two angles, where a positive angle is downwards.
    fn arc(&self, center: (f32, f32), radii: (f32, f32), from: f32, to: f32) -> Vec<Pos2> {
        let point = |step: usize| {
            let direction = Vec2::angled(egui::lerp(from..=to, step as f32 / ARC_SEGMENTS as f32));
            self.at(center.0 + direction.x * radii.0, center.1 + direction.y * radii.1)
        };
        (0..=ARC_SEGMENTS).map(point).collect()
    }

    fn fill(&self, outline: Vec<Pos2>, color: Color32, stroke: Stroke) {
        self.painter.add(Shape::convex_polygon(outline, color, stroke));
    }

    /// `side` is -1 for the eye on the left, and 1 for the other.
    fn paint_eye(&self, side: f32, mood: Mood) {
        let x = side * 18.0;
        match mood {
            Mood::Hurt => self.line(&[(x + side * 9.0, -8.0), (x - side * 7.0, 0.0), (x + side * 9.0, 7.0)], 4.0),
            Mood::Laughing => {
                self.painter.line(self.arc((x, 4.0), (9.0, 10.0), PI, TAU), self.stroke(4.0));
            }
            Mood::Tired => {
                self.fill(self.arc((x, -1.0), (11.0, 11.0), 0.0, PI), theme::WHITE, self.stroke(2.5));
                self.fill(self.arc((x, -1.0), (5.5, 7.0), 0.0, PI), theme::INK, Stroke::NONE);
                self.line(&[(x - side * 8.0, -14.0), (x + side * 11.0, -8.0)], 3.5);
            }
            Mood::Defiant | Mood::Friendly => {
                self.painter.circle(self.at(x, 0.0), 11.0 * self.scale, theme::WHITE, self.stroke(2.5));
                self.painter.circle_filled(self.at(x - side + 1.5, 1.0), 6.0 * self.scale, theme::INK);
                self.painter.circle_filled(self.at(x - side + 3.5, -1.5), 2.0 * self.scale, theme::WHITE);
            }
        }
        match mood {
            Mood::Defiant => self.line(&[(x - side * 11.0, -7.5), (x + side * 12.0, -16.0)], 5.5),
            Mood::Friendly | Mood::Laughing => {
                self.painter.circle_filled(
                    self.at(side * 30.0, 16.0),
                    6.0 * self.scale,
                    Tone::WRONG.edge.gamma_multiply(0.4),
                );
            }
            Mood::Tired | Mood::Hurt if side > 0.0 => self.paint_sweat(),
            Mood::Tired | Mood::Hurt => {}
        }
    }

    fn paint_sweat(&self) {
        let mut drop = self.arc((40.0, -8.0), (5.5, 5.5), -0.4, PI + 0.4);
        drop.push(self.at(40.0, -21.0));
        self.fill(drop, Tone::ICE.fill, self.stroke(1.5));
    }

    fn paint_mouth(&self, y: f32, mood: Mood) {
        match mood {
            Mood::Defiant => {
                self.fill(self.arc((0.0, y - 2.0), (16.0, 10.0), -0.15, PI - 0.15), theme::WHITE, self.stroke(3.0));
                self.line(&[(-5.0, y - 1.5), (-5.0, y + 7.0)], 1.5);
                self.line(&[(6.0, y - 2.5), (6.0, y + 7.0)], 1.5);
            }
            Mood::Hurt => self.fill(self.arc((0.0, y + 3.0), (7.0, 8.0), 0.0, TAU * 0.93), theme::INK, Stroke::NONE),
            Mood::Tired => {
                self.line(&[(-13.0, y + 5.0), (-7.0, y + 1.0), (0.0, y + 5.0), (7.0, y + 1.0), (13.0, y + 5.0)], 3.0);
            }
            Mood::Laughing | Mood::Friendly => {
                let depth = if mood == Mood::Laughing { 17.0 } else { 13.0 };
                self.fill(self.arc((0.0, y - 3.0), (15.0, depth), 0.0, PI), theme::INK, Stroke::NONE);
                self.fill(
                    self.arc((0.0, y + depth - 8.0), (7.0, 3.5), 0.0, TAU * 0.93),
                    Tone::WRONG.edge,
                    Stroke::NONE,
                );
            }
        }
    }
}
