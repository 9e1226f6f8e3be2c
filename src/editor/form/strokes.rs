//! The control for a tracing guide, which is an SVG path: drawn on a pad, typed, or read from a file.

use egui::{Id, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};
use kurbo::{Affine, BezPath, PathEl, Shape};

use super::text_box::TextBox;
use super::{Form, FormField};
use crate::base::t;
use crate::editor::command::Command;
use crate::model::FieldInput;
use crate::ui::interaction::pen::{self, PenEvent};
use crate::ui::theme::{self, Tone};
use crate::ui::{Button, Glyph};

/// A drawn path's units are the pad's points.
const PAD_SIZE: Vec2 = vec2(260.0, 180.0);
/// Points nearer to each other than this would only record the shaking of the hand.
const MIN_POINT_SPACING: f32 = 5.0;
/// A path from elsewhere that is smaller than this is enlarged.
const MIN_PATH_SIZE: f64 = 40.0;
/// The longer side of a path that has been fitted to the pad, and its distance from the pad's corner.
const FITTED_SIZE: f64 = 160.0;
const FITTED_MARGIN: f64 = 10.0;
/// Keeps the scale finite for a path with no size.
const MAX_SCALE: f64 = 1e6;
const MAX_ELEMENTS_PAINTED: usize = 5000;
/// How far, in points, a painted curve may stray from the true one.
const CURVE_TOLERANCE: f64 = 0.5;

impl Form<'_> {
    pub(super) fn show_strokes(&mut self, ui: &mut Ui, field: &FormField<'_>, svg_path: &str) {
        self.show_drawing_pad(ui, field, svg_path);
        ui.horizontal_wrapped(|ui| {
            if Button::new(t!("guide-import")).emoji("📂").small().clicked(ui) {
                self.commands.push(Command::ImportStrokes(field.path.clone()));
            }
            if Button::new(t!("guide-clear")).glyph(Glyph::Trash).small().enabled(!svg_path.is_empty()).clicked(ui) {
                self.set(field, FieldInput::Text(String::new()));
            }
        });
        let hint = t!("guide-hint");
        self.edit_text(ui, field, TextBox::line(&field.path, &field.name, &hint).without_formulas(), svg_path);
    }

    /// Shows the guide on a pad. Each stroke that is drawn there is added to it when the pen is lifted.
    fn show_drawing_pad(&mut self, ui: &mut Ui, field: &FormField<'_>, svg_path: &str) {
        let (_, pad) = ui.allocate_space(PAD_SIZE);
        ui.painter().rect(pad, theme::SMALL_RADIUS, theme::PARCHMENT, (1.0, theme::LINE), StrokeKind::Inside);
        let guide = parse_onto_pad(svg_path);

        let pad_id = Id::unique(("pad", &field.path));
        let stroke_id = pad_id.with("ink");
        let mut current_stroke: Vec<Pos2> = ui.data(|data| data.get_temp(stroke_id)).unwrap_or_default();
        for touch in pen::drawing_surface(ui, pad, pad_id, &t!("guide-pad")) {
            match touch {
                PenEvent::Down(point) => current_stroke = vec![point],
                PenEvent::Moved(point) => {
                    if current_stroke.last().is_some_and(|last| last.distance(point) >= MIN_POINT_SPACING) {
                        current_stroke.push(point.max(pad.min).min(pad.max));
                    }
                }
                PenEvent::Up if current_stroke.is_empty() => {}
                PenEvent::Up => {
                    let extended_path = guide.to_svg() + &stroke_to_svg(&current_stroke, pad);
                    self.set(field, FieldInput::Text(extended_path));
                    current_stroke.clear();
                }
            }
        }

        paint_stroke(ui, &current_stroke);
        ui.data_mut(|data| data.insert_temp(stroke_id, current_stroke));
        for stroke in flatten(&guide, pad) {
            paint_stroke(ui, &stroke);
        }
    }
}

/// Reads an SVG path, and scales it to the pad unless it was drawn there. One that cannot be read is empty.
fn parse_onto_pad(svg_path: &str) -> BezPath {
    let mut path = BezPath::from_svg(svg_path).ok().filter(BezPath::is_finite).unwrap_or_default();
    let bounds = path.bounding_box();
    let longer_side = bounds.size().max_side();

    let pad = kurbo::Rect::new(0.0, 0.0, PAD_SIZE.x.into(), PAD_SIZE.y.into());
    // The pad writes whole numbers, so a decimal point tells a tiny path from elsewhere from a short stroke.
    let is_tiny_import = longer_side < MIN_PATH_SIZE && svg_path.contains('.');
    if !pad.contains_rect(bounds) || is_tiny_import {
        let to_origin = Affine::translate(-bounds.origin().to_vec2());
        let scale = Affine::scale((FITTED_SIZE / longer_side).min(MAX_SCALE));
        let to_margin = Affine::translate((FITTED_MARGIN, FITTED_MARGIN));
        path.apply_affine(to_margin * scale * to_origin);
    }
    path
}

/// A stroke on the screen as an SVG subpath, measured from the corner of `pad`.
fn stroke_to_svg(stroke: &[Pos2], pad: Rect) -> String {
    let coordinates = |point: &Pos2| format!("{:.0} {:.0}", point.x - pad.left(), point.y - pad.top());
    let points: Vec<_> = stroke.iter().map(coordinates).collect();
    match points.as_slice() {
        // A lone point draws nothing, so a dot becomes a very short line.
        [dot] => format!("M{dot}v2"),
        _ => format!("M{}", points.join("L")),
    }
}

/// The path's strokes as straight segments on the screen.
fn flatten(path: &BezPath, pad: Rect) -> Vec<Vec<Pos2>> {
    let on_screen = |point: kurbo::Point| pad.min + vec2(point.x as f32, point.y as f32);
    let mut strokes: Vec<Vec<Pos2>> = Vec::new();
    let elements = path.iter().take(MAX_ELEMENTS_PAINTED);
    kurbo::flatten(elements, CURVE_TOLERANCE, |element| match (element, strokes.last_mut()) {
        (PathEl::MoveTo(point), _) => strokes.push(vec![on_screen(point)]),
        (PathEl::LineTo(point), Some(stroke)) => stroke.push(on_screen(point)),
        (PathEl::ClosePath, Some(stroke)) => stroke.push(stroke[0]),
        _ => {}
    });
    strokes
}

/// Paints a stroke, with a dot where the student is to begin it.
fn paint_stroke(ui: &Ui, stroke: &[Pos2]) {
    let Some(start) = stroke.first() else { return };
    pen::paint_stroke(ui.painter(), stroke, 5.0, Tone::BLUE.fill);
    ui.painter().circle_filled(*start, 6.0, theme::SUCCESS);
}
