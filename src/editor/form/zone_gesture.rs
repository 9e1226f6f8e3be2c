//! What a stroke of the pen does to the zones of a picture: it marks a new one, or moves or reshapes one.

use egui::Pos2;
use kurbo::{Point, Rect};

use crate::model::ZoneShape;
use crate::ui::paint::zones::PictureFrame;

/// How near the pen has to be to take hold of a point or a corner.
const GRAB_DISTANCE: f32 = 11.0;
/// A shorter stroke is a click.
const MIN_DRAG_DISTANCE: f32 = 6.0;
/// How far apart the corners of a drawn outline are.
const CORNER_SPACING: f32 = 14.0;
const MAX_CORNERS: usize = 300;

/// A stroke that is under way.
#[derive(Clone)]
pub struct ZoneGesture {
    /// The zone that it changes. Without one, it marks a new zone.
    pub zone: Option<usize>,
    /// The zone as the stroke has left it so far.
    pub shape: ZoneShape,
    /// Whether the pen has gone far enough for the stroke not to be a click.
    pub is_drag: bool,
    start: Point,
    action: GestureAction,
}

#[derive(Clone)]
enum GestureAction {
    /// Makes a box between the pen and this corner.
    SpanBox(Point),
    DrawOutline(Vec<Point>),
    Move(ZoneShape),
    MoveCorner(usize),
}

/// The corners by which a shape can be changed.
pub fn handles(shape: &ZoneShape) -> Vec<Point> {
    match shape {
        ZoneShape::Point(_) => Vec::new(),
        ZoneShape::Box(rect) => {
            [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Point::from).to_vec()
        }
        ZoneShape::Outline(corners) => corners.clone(),
    }
}

impl ZoneGesture {
    /// Returns `None` when the pen is neither on the picture nor on a zone.
    pub fn begin(
        pen: Pos2,
        frame: PictureFrame,
        shapes: &[Option<ZoneShape>],
        selected: Option<usize>,
        draws_outlines: bool,
    ) -> Option<Self> {
        let start = frame.fraction(pen);
        let gesture =
            |zone, shape: &ZoneShape, action| Self { zone, shape: shape.clone(), is_drag: false, start, action };
        if let Some(shape) = selected.and_then(|index| shapes.get(index)?.as_ref()) {
            let corners = handles(shape);
            let distance = |corner: &usize| frame.position(corners[*corner]).distance(pen);
            let nearest = (0..corners.len()).min_by(|first, second| distance(first).total_cmp(&distance(second)));
            if let Some(corner) = nearest.filter(|corner| distance(corner) <= GRAB_DISTANCE) {
                let action = match shape {
                    ZoneShape::Box(_) => GestureAction::SpanBox(corners[(corner + 2) % 4]),
                    _ => GestureAction::MoveCorner(corner),
                };
                return Some(gesture(selected, shape, action));
            }
        }
        // An outline may start inside another zone, as that of a nucleus does inside a cell.
        if let Some(index) = frame.zone_at(shapes, pen, GRAB_DISTANCE).filter(|_| !draws_outlines)
            && let Some(shape) = &shapes[index]
        {
            return Some(gesture(Some(index), shape, GestureAction::Move(shape.clone())));
        }
        let action =
            if draws_outlines { GestureAction::DrawOutline(vec![start]) } else { GestureAction::SpanBox(start) };
        frame.0.contains(pen).then(|| gesture(None, &ZoneShape::Point(start), action))
    }

    pub fn follow(&mut self, pen: Pos2, frame: PictureFrame) {
        self.is_drag |= frame.position(self.start).distance(pen) >= MIN_DRAG_DISTANCE;
        if !self.is_drag {
            return;
        }
        let point = frame.fraction(frame.0.clamp(pen));
        match (&mut self.action, &mut self.shape) {
            (GestureAction::SpanBox(corner), shape) => {
                let rect = Rect::from_points(*corner, point);
                if frame.rect(rect).size().min_elem() >= MIN_DRAG_DISTANCE {
                    *shape = ZoneShape::Box(rect);
                }
            }
            (GestureAction::DrawOutline(corners), shape) => {
                let is_far = frame.position(corners[corners.len() - 1]).distance(pen) >= CORNER_SPACING;
                if is_far && corners.len() < MAX_CORNERS {
                    corners.push(point);
                }
                if corners.len() >= 3 {
                    *shape = ZoneShape::Outline(corners.clone());
                }
            }
            (GestureAction::Move(original), shape) => *shape = original.moved(point - self.start),
            (GestureAction::MoveCorner(corner), ZoneShape::Outline(corners)) => corners[*corner] = point,
            (GestureAction::MoveCorner(_), _) => {}
        }
    }
}
