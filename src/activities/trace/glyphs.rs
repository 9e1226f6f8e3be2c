//! The strokes of a letter, a digit, a shape or a teacher's own guide.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};
use unicode_normalization::UnicodeNormalization;

const TABLE: &str = include_str!("../../../assets/strokes.txt");
/// The distance between the points of a stroke. A capital is 100 tall.
const STEP: f64 = 2.0;
const MOST_STROKES: usize = 24;
/// Of one stroke of a teacher's guide, which bounds the work of comparing a trace with it.
const LONGEST: f64 = 1200.0;

/// Evenly spaced points, at least two.
pub type Stroke = Vec<Point>;

#[derive(Clone, Debug)]
pub struct Glyph {
    pub strokes: Vec<Stroke>,
    pub width: f64,
    /// Whether it stands on the lines of a copybook.
    pub is_writing: bool,
}

impl Glyph {
    /// An accented letter is its letter and then its mark.
    pub fn of(character: char) -> Option<Self> {
        let mut parts = character.nfd();
        let letter = parts.next()?;
        let (width, mut strokes) = lookup(letter)?;
        for mark in parts {
            strokes.truncate(if letter == 'i' { 1 } else { usize::MAX });
            let offset = Vec2::new(width / 2.0, if letter.is_lowercase() { 26.0 } else { -12.0 });
            strokes.extend(lookup(mark)?.1.iter().map(|stroke| stroke.iter().map(|point| *point + offset).collect()));
        }
        Some(Self { strokes, width, is_writing: letter.is_ascii() })
    }

    /// An SVG path of any size, made as large as a letter.
    pub fn of_path(text: &str) -> Option<Self> {
        let path = BezPath::from_svg(text.trim())
            .ok()
            .filter(|path| path.is_finite() && matches!(path.elements().first(), Some(PathEl::MoveTo(_))))?;
        let bounds = path.bounding_box();
        let scale = Some((100.0 / bounds.height()).min(160.0 / bounds.width())).filter(|scale| scale.is_normal())?;
        let top = Vec2::new(0.0, 50.0 - bounds.height() * scale / 2.0);
        let lines = polylines(
            &(Affine::translate(top) * Affine::scale(scale) * Affine::translate(-bounds.origin().to_vec2()) * path),
        );
        let is_traceable =
            (1..=MOST_STROKES).contains(&lines.len()) && lines.iter().all(|line| length(line) <= LONGEST);
        is_traceable.then(|| Self {
            strokes: lines.iter().map(|line| resample(line)).collect(),
            width: bounds.width() * scale,
            is_writing: false,
        })
    }

    /// The room that it is shown in, the same height for all writing.
    pub fn frame(&self) -> Rect {
        let (top, bottom) = if self.is_writing { (-42.0, 146.0) } else { (-18.0, 118.0) };
        Rect::new(-22.0, top, self.width + 22.0, bottom)
    }
}

fn lookup(character: char) -> Option<(f64, Vec<Stroke>)> {
    let rest = TABLE
        .lines()
        .filter(|line| !line.starts_with('#'))
        .find_map(|line| line.strip_prefix(character)?.strip_prefix(' '))?;
    let (width, path) = rest.split_once(' ')?;
    Some((width.parse().ok()?, polylines(&BezPath::from_svg(path).ok()?).iter().map(|line| resample(line)).collect()))
}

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

pub fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// `points` must not be empty.
pub fn resample(points: &[Point]) -> Stroke {
    let (mut even, mut owed) = (vec![points[0]], STEP);
    for pair in points.windows(2) {
        let span = pair[0].distance(pair[1]);
        while owed < span {
            even.push(pair[0].lerp(pair[1], owed / span));
            owed += STEP;
        }
        owed -= span;
    }
    even.extend(points.last());
    even
}
