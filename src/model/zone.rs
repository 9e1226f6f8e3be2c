//! A labelled place on a picture. Every coordinate is a fraction of the picture, from its top left corner.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use super::{Checker, Control, FieldInput, Record, RecordHooks, Sound, record};
use crate::base::{Id, msg};

/// More labels than this would hide the picture.
pub const MAX_ZONES: usize = 60;
pub const WHOLE_PICTURE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
/// How far past the picture's edge a zone may reach, as rounded figures do.
const EDGE_TOLERANCE: f64 = 0.02;

record! {
    pub struct Zone {
        id: Id => "id".hidden();
        label: String => "etiqueta".required().control(Control::ListEntry).max_chars(60).hint("hint-zone-label");
        x: Option<f64> => "x".hidden();
        y: Option<f64> => "y".hidden();
        width: Option<f64> => "ancho".hidden();
        height: Option<f64> => "alto".hidden();
        corners: Vec<Point> => "puntos".hidden();
        explanation: String => "explicacion".max_chars(300).hint("hint-zone-explanation");
        sound: Option<Sound> => "audio";
        /// What may be typed instead of the label.
        other_answers: Vec<String> => "respuestas".label("field-other-answers").on_request();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ZoneShape {
    Point(Point),
    Box(Rect),
    /// At least three corners.
    Outline(Vec<Point>),
}

impl ZoneShape {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Point(point) => Rect::from_points(*point, *point),
            Self::Box(rect) => *rect,
            Self::Outline(corners) => polygon(corners).bounding_box(),
        }
    }

    /// Whether `point` is inside. Nothing is inside a point.
    pub fn contains(&self, point: Point) -> bool {
        match self {
            Self::Point(_) => false,
            Self::Box(rect) => rect.contains(point),
            Self::Outline(corners) => polygon(corners).contains(point),
        }
    }

    /// The place that its label points at. The middle of a curved outline may lie outside it.
    pub fn anchor(&self) -> Point {
        const STEPS: u32 = 12;
        let bounds = self.bounds();
        let Self::Outline(corners) = self else { return bounds.center() };
        let outline = polygon(corners);
        if outline.contains(bounds.center()) {
            return bounds.center();
        }
        let along_middle =
            |step| Point::new(bounds.x0 + bounds.width() * f64::from(step) / f64::from(STEPS), bounds.center().y);
        let inside: Vec<Point> = (1..STEPS).map(along_middle).filter(|point| outline.contains(*point)).collect();
        inside.get(inside.len() / 3).copied().unwrap_or(corners[0])
    }

    /// `transform` must keep the sides of a box upright.
    pub fn transformed(&self, transform: Affine) -> Self {
        match self {
            Self::Point(point) => Self::Point(transform * *point),
            Self::Box(rect) => Self::Box(transform.transform_rect_bbox(*rect)),
            Self::Outline(corners) => Self::Outline(corners.iter().map(|corner| transform * *corner).collect()),
        }
    }

    /// The shape moved by `offset`, or as far as it goes without leaving the picture.
    pub fn moved(&self, offset: Vec2) -> Self {
        let bounds = self.bounds();
        let x = offset.x.min(1.0 - bounds.x1).max(-bounds.x0);
        let y = offset.y.min(1.0 - bounds.y1).max(-bounds.y0);
        self.transformed(Affine::translate((x, y)))
    }

    /// The shape without what lies outside the picture.
    pub fn clipped(&self) -> Self {
        let inside = |point: &Point| Point::new(point.x.clamp(0.0, 1.0), point.y.clamp(0.0, 1.0));
        match self {
            Self::Point(point) => Self::Point(inside(point)),
            Self::Box(rect) => Self::Box(rect.intersect(WHOLE_PICTURE)),
            Self::Outline(corners) => Self::Outline(corners.iter().map(inside).collect()),
        }
    }

    /// The value that each field of a [`Zone`] takes for `shape`, by JSON key. Four decimals are finer than a pixel.
    pub fn field_inputs(shape: Option<&Self>) -> [(&'static str, FieldInput); 5] {
        let rounded = |number: f64| (number * 1e4).round() / 1e4;
        let (corner, size, corners) = match shape {
            None => (None, None, &[][..]),
            Some(Self::Point(point)) => (Some(*point), None, &[][..]),
            Some(Self::Box(rect)) => (Some(rect.origin()), Some(rect.size()), &[][..]),
            Some(Self::Outline(corners)) => (None, None, &corners[..]),
        };
        let corners = corners.iter().map(|corner| Point::new(rounded(corner.x), rounded(corner.y)));
        [
            ("x", FieldInput::Number(corner.map(|corner| rounded(corner.x)))),
            ("y", FieldInput::Number(corner.map(|corner| rounded(corner.y)))),
            ("ancho", FieldInput::Number(size.map(|size| rounded(size.width)))),
            ("alto", FieldInput::Number(size.map(|size| rounded(size.height)))),
            ("puntos", FieldInput::Points(corners.collect())),
        ]
    }
}

fn polygon(corners: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(corners[0]);
    for corner in &corners[1..] {
        path.line_to(*corner);
    }
    path.close_path();
    path
}

impl Zone {
    /// Its place, unless it has none yet or its numbers make none.
    pub fn shape(&self) -> Option<ZoneShape> {
        let shape = match (self.x, self.y, self.width, self.height) {
            _ if self.corners.len() >= 3 => ZoneShape::Outline(self.corners.clone()),
            _ if !self.corners.is_empty() => return None,
            (Some(x), Some(y), None, None) => ZoneShape::Point(Point::new(x, y)),
            (Some(x), Some(y), Some(width), Some(height)) if width > 0.0 && height > 0.0 => {
                ZoneShape::Box(Rect::new(x, y, x + width, y + height))
            }
            _ => return None,
        };
        WHOLE_PICTURE.inflate(EDGE_TOLERANCE, EDGE_TOLERANCE).contains_rect(shape.bounds()).then_some(shape)
    }

    /// Puts it at `shape`, or takes its place away.
    pub fn set_shape(&mut self, shape: Option<&ZoneShape>) {
        let record: &mut dyn Record = self;
        for (key, input) in ZoneShape::field_inputs(shape) {
            if let Some(index) = record.field_index(key) {
                record.field_value_mut(index).set(input);
            }
        }
    }

    pub fn answers(&self) -> Vec<String> {
        let all = std::iter::once(&self.label).chain(&self.other_answers);
        all.map(|answer| answer.trim().to_owned()).filter(|answer| !answer.is_empty()).collect()
    }
}

/// The index of the zone at `point`: the nearest point within `reach`, or else the smallest shape around it.
///
/// `reach` has a fraction for each direction, since a picture is seldom square.
pub fn shape_at(shapes: &[Option<ZoneShape>], point: Point, reach: Vec2) -> Option<usize> {
    let rank = |shape: &ZoneShape| match shape {
        ZoneShape::Point(own) => {
            let distance = ((own.x - point.x) / reach.x).hypot((own.y - point.y) / reach.y);
            (distance <= 1.0).then_some(distance - 1.0)
        }
        _ => shape.contains(point).then(|| shape.bounds().area()),
    };
    let ranked = shapes.iter().enumerate().filter_map(|(index, shape)| Some((index, rank(shape.as_ref()?)?)));
    ranked.min_by(|first, second| first.1.total_cmp(&second.1)).map(|(index, _)| index)
}

impl RecordHooks for Zone {
    fn noun(&self) -> &'static str {
        "noun-zone"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.shape().is_some() {
            return;
        }
        let has_numbers = self.x.or(self.y).or(self.width).or(self.height).is_some() || !self.corners.is_empty();
        let problem = if has_numbers { msg!("problem-zone-numbers") } else { msg!("problem-zone-unplaced") };
        checker.error("etiqueta", problem);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_finds_a_near_point_before_the_smallest_shape() {
        let shapes = [
            Some(ZoneShape::Box(WHOLE_PICTURE)),
            Some(ZoneShape::Box(Rect::new(0.4, 0.4, 0.6, 0.6))),
            None,
            Some(ZoneShape::Point(Point::new(0.42, 0.42))),
        ];
        let found =
            [0.1, 0.55, 0.43, 1.5].map(|place| shape_at(&shapes, Point::new(place, place), Vec2::new(0.03, 0.03)));
        assert_eq!(found, [Some(0), Some(1), Some(3), None]);
    }

    #[test]
    fn the_label_of_a_horseshoe_points_inside_it() {
        let corners = [(0.0, 0.0), (0.2, 0.0), (0.2, 0.8), (0.8, 0.8), (0.8, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let shape = ZoneShape::Outline(corners.map(Point::from).to_vec());
        assert!(shape.contains(shape.anchor()));
    }

    #[test]
    fn pixels_percentages_and_half_a_box_are_no_place() {
        let at = |x, width| Zone { x: Some(x), y: Some(0.5), width, ..Zone::default() }.shape();
        assert_eq!([at(50.0, None), at(0.5, Some(0.1))], [None, None]);
        assert_eq!(at(1.0, None), Some(ZoneShape::Point(Point::new(1.0, 0.5))));
    }
}
