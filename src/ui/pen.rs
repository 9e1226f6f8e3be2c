//! Follows a finger or a mouse across a drawing surface, point by point.

use egui::{Event, Id, PointerButton, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Down(Pos2),
    Moved(Pos2),
    Up,
}

/// Everything that the pointer did in this frame. A slow frame holds many points, and a curve needs them all.
pub fn touches(ui: &Ui, rect: Rect, id: Id, name: &str) -> Vec<Touch> {
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(egui::CursorIcon::Crosshair);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    let mut is_down = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_ours = |at: Pos2| {
        response.interact_rect.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
    };
    let mut touches = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_ours(pos) => {
                is_down = true;
                touches.push(Touch::Down(pos));
            }
            Event::PointerMoved(at) if is_down => touches.push(Touch::Moved(at)),
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                if std::mem::take(&mut is_down) =>
            {
                touches.push(Touch::Up)
            }
            _ => {}
        }
    }
    // The lift may have come while a dialog was in front.
    if !ui.input(|input| input.pointer.primary_down()) && std::mem::take(&mut is_down) {
        touches.push(Touch::Up);
    }
    ui.data_mut(|data| data.insert_temp(id, is_down));
    touches
}

/// A line with round ends and corners.
pub fn line(painter: &egui::Painter, points: &[Pos2], width: f32, color: egui::Color32) {
    painter.extend(points.windows(2).map(|ends| egui::Shape::line_segment([ends[0], ends[1]], (width, color))));
    painter.extend(points.iter().map(|point| egui::Shape::circle_filled(*point, width / 2.0, color)));
}
