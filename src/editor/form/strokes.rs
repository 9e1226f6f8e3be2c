//! The control for a guide: a pad to draw it on, or its SVG path, typed or from a file.

use egui::{Id, Pos2, Ui, pos2, vec2};
use kurbo::{Affine, BezPath, PathEl, Shape};

use super::controls::TextBox;
use super::{Form, Slot};
use crate::base::t;
use crate::editor::command::Command;
use crate::model::Input;
use crate::ui::interaction::pen::{self, Touch};
use crate::ui::theme::{self, Tone};
use crate::ui::{Button, Glyph};

/// A drawn path's units are the pad's points.
const PAD: egui::Vec2 = vec2(260.0, 180.0);
/// Nearer points than this only record the hand's shake.
const SPACING: f32 = 5.0;

impl Form<'_> {
    pub(super) fn strokes(&mut self, ui: &mut Ui, slot: &Slot<'_>, text: &str) {
        let ((_, pad), id) = (ui.allocate_space(PAD), Id::unique(("pad", &slot.path)));
        ui.painter().rect(pad, theme::SMALL_RADIUS, theme::PARCHMENT, (1.0, theme::LINE), egui::StrokeKind::Inside);
        let mut path = BezPath::from_svg(text).ok().filter(BezPath::is_finite).unwrap_or_default();
        let bounds = path.bounding_box();
        // A path from elsewhere is brought onto the pad.
        if !kurbo::Rect::new(0.0, 0.0, PAD.x.into(), PAD.y.into()).contains_rect(bounds)
            || bounds.size().max_side() < 40.0 && text.contains('.')
        {
            let scale = (160.0 / bounds.size().max_side()).min(1e6);
            path.apply_affine(
                Affine::translate((10.0, 10.0)) * Affine::scale(scale) * Affine::translate(-bounds.origin().to_vec2()),
            );
        }
        let mut ink: Vec<Pos2> = ui.data(|data| data.get_temp(id.with("ink"))).unwrap_or_default();
        for touch in pen::touches(ui, pad, id, &t!("guide-pad")) {
            match touch {
                Touch::Down(at) => ink = vec![at],
                Touch::Moved(at) => ink.extend(
                    ink.last().is_some_and(|last| last.distance(at) >= SPACING).then(|| at.max(pad.min).min(pad.max)),
                ),
                Touch::Up => {
                    let points = std::mem::take(&mut ink)
                        .into_iter()
                        .map(|at| format!("{:.0} {:.0}", at.x - pad.left(), at.y - pad.top()));
                    let points: Vec<_> = points.collect();
                    let line = if points.len() == 1 { format!("{}v2", points[0]) } else { points.join("L") };
                    (!points.is_empty()).then(|| self.set(slot, Input::Text(format!("{}M{line}", path.to_svg()))));
                }
            }
        }
        let mut lines = vec![ink.clone()];
        ui.data_mut(|data| data.insert_temp(id.with("ink"), ink));
        let at = |point: kurbo::Point| pad.min + pos2(point.x as f32, point.y as f32).to_vec2();
        kurbo::flatten(path.iter().take(5000), 0.5, |element| match (element, lines.last_mut()) {
            (PathEl::MoveTo(point), _) => lines.push(vec![at(point)]),
            (PathEl::LineTo(point), Some(line)) => line.push(at(point)),
            (PathEl::ClosePath, Some(line)) => line.extend(line.first().copied()),
            _ => {}
        });
        for line in lines.iter().filter(|line| !line.is_empty()) {
            pen::line(ui.painter(), line, 5.0, Tone::BLUE.fill);
            ui.painter().circle_filled(line[0], 6.0, theme::SUCCESS);
        }
        ui.horizontal_wrapped(|ui| {
            if Button::new(t!("guide-import")).emoji("📂").small().clicked(ui) {
                self.commands.push(Command::ChooseStrokes(slot.path.clone()));
            }
            if Button::new(t!("guide-clear")).glyph(Glyph::Trash).small().enabled(!text.is_empty()).clicked(ui) {
                self.set(slot, Input::Text(String::new()));
            }
        });
        let look =
            TextBox { path: &slot.path, name: &slot.name, hint: &t!("guide-hint"), paragraph: false, place: None };
        self.text_box(ui, look, text).into_iter().for_each(|text| self.typed(slot, Input::Text(text)));
    }
}
