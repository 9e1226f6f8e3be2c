//! Paints the zones of a picture, and finds room for their labels.

use egui::{Color32, Painter, Pos2, Rect, Shape, StrokeKind, Vec2};
use kurbo::Point;

use crate::model::{ZoneShape, zone};
use crate::ui::theme;

const PIN_RADIUS: f32 = 7.0;
/// The gaps that are tried between a zone and its label, as multiples of the one that is wanted.
const LABEL_DISTANCES: [f32; 4] = [1.0, 0.4, 1.8, 3.0];
/// The wanted gap as a share of the picture's shorter side. A nearer label would cover what it names.
const LABEL_DISTANCE_SHARE: f32 = 0.11;
const MIN_LABEL_DISTANCE: f32 = 20.0;
const MAX_LABEL_DISTANCE: f32 = 70.0;
const LABEL_DIRECTIONS: u32 = 8;
/// A box no taller than this share of the picture is a line to write on, as on a worksheet, and so holds its own label.
const MAX_WRITING_BOX_HEIGHT: f64 = 0.1;

/// Where a picture is on the screen, which turns its fractions into positions and back.
#[derive(Clone, Copy)]
pub struct PictureFrame(pub Rect);

impl PictureFrame {
    pub fn position(self, point: Point) -> Pos2 {
        self.0.lerp_inside([point.x as f32, point.y as f32])
    }

    pub fn rect(self, rect: kurbo::Rect) -> Rect {
        Rect::from_two_pos(self.position(rect.origin()), self.position(Point::new(rect.x1, rect.y1)))
    }

    pub fn fraction(self, position: Pos2) -> Point {
        let fraction = (position - self.0.min) / self.0.size();
        Point::new(fraction.x.into(), fraction.y.into())
    }

    /// The zone at `position`, where a point counts from `reach` away.
    pub fn zone_at(self, shapes: &[Option<ZoneShape>], position: Pos2, reach: f32) -> Option<usize> {
        let reach = Vec2::splat(reach) / self.0.size();
        zone::shape_at(shapes, self.fraction(position), kurbo::Vec2::new(reach.x.into(), reach.y.into()))
    }

    /// Paints a pin or an outline, on a white line that shows it against any picture.
    pub fn paint_shape(self, painter: &Painter, shape: &ZoneShape, color: Color32) {
        for (width, color) in [(5.0, theme::WHITE), (2.5, color)] {
            match shape {
                ZoneShape::Point(point) => {
                    painter.circle_filled(self.position(*point), PIN_RADIUS + width - 3.0, color)
                }
                ZoneShape::Box(rect) => painter.rect_stroke(self.rect(*rect), 3.0, (width, color), StrokeKind::Middle),
                ZoneShape::Outline(corners) => {
                    let points = corners.iter().map(|corner| self.position(*corner)).collect();
                    painter.add(Shape::closed_line(points, (width, color)))
                }
            };
        }
    }

    /// Joins a zone to its label, unless that lies over it.
    pub fn paint_leader(self, painter: &Painter, shape: &ZoneShape, label: Rect, color: Color32) {
        let anchor = self.position(shape.anchor());
        if !label.contains(anchor) {
            painter.line_segment([anchor, label.clamp(anchor)], (4.5, theme::WHITE));
            painter.line_segment([anchor, label.clamp(anchor)], (2.0, color));
            painter.circle(anchor, 4.0, color, (1.5, theme::WHITE));
        }
    }

    /// A place inside `bounds` for the label of each zone, of the size given with it, that covers as little as it can.
    pub fn place_labels(self, zones: &[(&ZoneShape, Vec2)], bounds: Rect) -> Vec<Rect> {
        let anchors: Vec<Pos2> = zones.iter().map(|(shape, _)| self.position(shape.anchor())).collect();
        let mut taken: Vec<Rect> = zones.iter().filter_map(|(shape, _)| self.writing_box(shape)).collect();
        taken.extend(anchors.iter().map(|anchor| Rect::from_center_size(*anchor, Vec2::splat(3.0 * PIN_RADIUS))));
        // Labels go beside a column of zones, and over and under a row of them.
        let spread = Rect::from_points(&anchors).size();
        let axis = if spread.x > 2.0 * spread.y { Vec2::Y } else { Vec2::X };
        let mut labels = Vec::new();
        for ((shape, size), anchor) in zones.iter().zip(anchors) {
            let label = self.writing_box(shape).unwrap_or_else(|| self.best_place(anchor, *size, axis, &taken, bounds));
            taken.push(label.expand(3.0));
            taken.push(Rect::from_two_pos(anchor, label.clamp(anchor)).expand(2.0));
            labels.push(label);
        }
        labels
    }

    /// Whether the picture is shaped like a sheet of paper, which is too small to read until it is magnified.
    pub fn is_page(aspect: f32) -> bool {
        (0.65..0.8).contains(&aspect)
    }

    /// The box on the screen, if it is one that holds its own label.
    pub fn writing_box(self, shape: &ZoneShape) -> Option<Rect> {
        let ZoneShape::Box(rect) = shape else { return None };
        Some(self.rect(*rect))
            .filter(|on_screen| rect.height() <= MAX_WRITING_BOX_HEIGHT && on_screen.aspect_ratio() > 0.8)
    }

    /// Of the places that are free, it prefers one along `axis`, and away from the picture's middle.
    fn best_place(self, anchor: Pos2, size: Vec2, axis: Vec2, taken: &[Rect], bounds: Rect) -> Rect {
        let centers = bounds.shrink2((size / 2.0).min(bounds.size() / 2.0));
        let outwards = (anchor - self.0.center()).normalized();
        let wanted_distance =
            (self.0.size().min_elem() * LABEL_DISTANCE_SHARE).clamp(MIN_LABEL_DISTANCE, MAX_LABEL_DISTANCE);
        let mut best = (f32::MAX, Rect::NOTHING);
        for distance in LABEL_DISTANCES.map(|multiple| multiple * wanted_distance) {
            for turn in 0..LABEL_DIRECTIONS {
                let direction = Vec2::angled(turn as f32 * std::f32::consts::TAU / LABEL_DIRECTIONS as f32);
                let center = anchor + direction * (size / 2.0 + Vec2::splat(distance));
                let rect = Rect::from_center_size(center.max(centers.min).min(centers.max), size);
                let leader = Rect::from_two_pos(anchor.lerp(rect.clamp(anchor), 0.5), rect.clamp(anchor)).expand(1.0);
                let overlaps = taken
                    .iter()
                    .flat_map(|other| [other.intersect(rect), other.intersect(leader)])
                    .filter(Rect::is_positive);
                let covered: f32 = overlaps.map(|overlap| overlap.area()).sum();
                let detour = (rect.distance_to_pos(anchor) - wanted_distance).abs();
                let cost = covered + detour - 12.0 * direction.dot(outwards) - 40.0 * direction.dot(axis).abs();
                if cost < best.0 {
                    best = (cost, rect);
                }
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn the_labels_of_crowded_points_stay_apart_and_inside_a_phone() {
        let bounds = Rect::from_min_size(Pos2::ZERO, vec2(351.0, 330.0));
        let shapes: Vec<_> = (0..8).map(|n| ZoneShape::Point(Point::new(0.5, 0.3 + 0.05 * f64::from(n)))).collect();
        let zones: Vec<_> = shapes.iter().map(|shape| (shape, vec2(100.0, 32.0))).collect();
        let labels = PictureFrame(bounds).place_labels(&zones, bounds);
        for (index, label) in labels.iter().enumerate() {
            assert!(bounds.contains_rect(*label));
            assert!(labels[..index].iter().all(|other| !other.intersects(*label)), "{labels:?}");
        }
    }
}
