//! The strokes of a letter, a digit, a shape or a teacher's own guide.
//!
//! Lengths are in glyph units: the top of a capital is at 0, and the line that it stands on is at 100.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};
use unicode_normalization::UnicodeNormalization;

/// Each line has a character, its width and an SVG path, with spaces between them.
const STROKE_TABLE: &str = include_str!("../../../assets/strokes.txt");
const CAPITAL_HEIGHT: f64 = 100.0;
/// The distance between the points of a stroke.
const POINT_SPACING: f64 = 2.0;
/// The empty room that goes beside a glyph.
pub const SIDE_MARGIN: f64 = 22.0;

const MAX_GUIDE_WIDTH: f64 = 160.0;
const MAX_GUIDE_STROKES: usize = 24;
/// The limit on one stroke of a teacher's guide, which bounds the work of comparing a trace with it.
const MAX_GUIDE_STROKE_LENGTH: f64 = 1200.0;

/// Evenly spaced points, at least two.
pub type Stroke = Vec<Point>;

/// Something to trace: its strokes in the order and the direction in which they are drawn.
#[derive(Clone, Debug)]
pub struct TraceGlyph {
    pub strokes: Vec<Stroke>,
    pub width: f64,
    /// Whether it is a letter or a digit, which stands on ruled lines.
    pub is_writing: bool,
}

impl TraceGlyph {
    /// The glyph for a character, if the table has one. An accented letter is its letter and then its mark.
    pub fn of_character(character: char) -> Option<Self> {
        let mut parts = character.nfd();
        let letter = parts.next()?;
        let mut glyph = Self::from_table(letter)?;
        let accent_y = if letter.is_lowercase() { 26.0 } else { -12.0 };
        let accent_offset = Vec2::new(glyph.width / 2.0, accent_y);
        for accent in parts {
            // An accent takes the place of the dot on an i.
            if letter == 'i' {
                glyph.strokes.truncate(1);
            }
            for stroke in Self::from_table(accent)?.strokes {
                glyph.strokes.push(stroke.into_iter().map(|point| point + accent_offset).collect());
            }
        }
        Some(glyph)
    }

    /// The glyph for an SVG path of any size, made as large as a letter. A path that cannot be traced has none.
    pub fn of_svg_path(svg: &str) -> Option<Self> {
        let mut path = BezPath::from_svg(svg.trim()).ok()?;
        let starts_with_move = matches!(path.elements().first(), Some(PathEl::MoveTo(_)));
        if !path.is_finite() || !starts_with_move {
            return None;
        }
        let bounds = path.bounding_box();
        let scale = (CAPITAL_HEIGHT / bounds.height()).min(MAX_GUIDE_WIDTH / bounds.width());
        if !scale.is_normal() {
            return None;
        }
        let to_origin = Affine::translate(-bounds.origin().to_vec2());
        let center_vertically = Affine::translate(Vec2::new(0.0, CAPITAL_HEIGHT / 2.0 - bounds.height() * scale / 2.0));
        path.apply_affine(center_vertically * Affine::scale(scale) * to_origin);

        let lines = polylines(&path);
        let are_short_enough = lines.iter().all(|line| length(line) <= MAX_GUIDE_STROKE_LENGTH);
        if lines.is_empty() || lines.len() > MAX_GUIDE_STROKES || !are_short_enough {
            return None;
        }
        let strokes = lines.iter().map(|line| resample(line)).collect();
        Some(Self { strokes, width: bounds.width() * scale, is_writing: false })
    }

    /// The room that it is shown in. All writing has the same height, with room for accents and tails.
    pub fn frame(&self) -> Rect {
        let right = self.width + SIDE_MARGIN;
        if self.is_writing {
            Rect::new(-SIDE_MARGIN, -42.0, right, 146.0)
        } else {
            Rect::new(-SIDE_MARGIN, -18.0, right, 118.0)
        }
    }

    fn from_table(character: char) -> Option<Self> {
        let mut entries = STROKE_TABLE.lines().filter(|line| !line.starts_with('#'));
        let entry = entries.find_map(|line| line.strip_prefix(character)?.strip_prefix(' '))?;
        let (width, svg) = entry.split_once(' ')?;
        let path = BezPath::from_svg(svg).ok()?;
        let strokes = polylines(&path).iter().map(|line| resample(line)).collect();
        Some(Self { strokes, width: width.parse().ok()?, is_writing: character.is_ascii() })
    }
}

/// Each subpath of `path` as straight segments, leaving out those that are a single point.
fn polylines(path: &BezPath) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, 0.1, |element| match (element, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push(vec![point]),
        (PathEl::LineTo(point), Some(line)) => line.push(point),
        (PathEl::ClosePath, Some(line)) => line.push(line[0]),
        _ => {}
    });
    lines.retain(|line| line.len() > 1);
    lines
}

/// The length of the line through `points`.
pub fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|segment| segment[0].distance(segment[1])).sum()
}

/// The same line with its points evenly spaced. `points` must not be empty.
pub fn resample(points: &[Point]) -> Stroke {
    let mut stroke = vec![points[0]];
    // How far along the current segment the next point is due.
    let mut next_distance = POINT_SPACING;
    for segment in points.windows(2) {
        let segment_length = segment[0].distance(segment[1]);
        while next_distance < segment_length {
            stroke.push(segment[0].lerp(segment[1], next_distance / segment_length));
            next_distance += POINT_SPACING;
        }
        next_distance -= segment_length;
    }
    stroke.push(points[points.len() - 1]);
    stroke
}
