//! Follows a finger, a mouse or the arrow keys across a drawing surface, point by point.

use egui::{Event, EventFilter, Id, Key, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::base::t;
use crate::ui::dialogs::notices;
use crate::ui::theme;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];
/// Points for each press of an arrow, or for each time that it repeats.
const STEP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Down(Pos2),
    Moved(Pos2),
    Up,
}

/// Everything that the pointer did in this frame. A slow frame holds many points, and a curve needs them all.
pub fn touches(ui: &Ui, rect: Rect, id: Id, name: &str) -> Vec<Touch> {
    let response = ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(egui::CursorIcon::Crosshair);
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
    touches.extend(keyboard(ui, &response));
    touches
}

/// The arrows move a pen, which is down while Space is held.
fn keyboard(ui: &Ui, response: &Response) -> Vec<Touch> {
    let (id, rect, mut touches) = (response.id, response.rect, Vec::new());
    let (mut offset, mut is_down) = ui.data(|data| data.get_temp::<(Vec2, bool)>(id)).unwrap_or_default();
    if response.gained_focus() {
        notices::inform(ui.ctx(), t!("pen-keys"));
    }
    if response.has_focus() && rect.is_positive() {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed, .. } = event else { continue };
            if key == Key::Space && std::mem::replace(&mut is_down, pressed) != pressed {
                touches.push(if pressed { Touch::Down(rect.clamp(rect.center() + offset)) } else { Touch::Up });
            } else if pressed && ARROWS.iter().any(|(arrow, _)| *arrow == key) {
                // Only the last key pressed repeats, so a diagonal also takes the others that are held.
                let held = ARROWS.iter().filter(|(arrow, _)| *arrow == key || ui.input(|input| input.key_down(*arrow)));
                offset = rect.clamp(held.fold(rect.center() + offset, |at, (_, way)| at + *way * STEP)) - rect.center();
                touches.extend(is_down.then_some(Touch::Moved(rect.center() + offset)));
            }
        }

        // The surface is painted after this.
        let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Middle, id));
        painter.rect_stroke(rect, theme::RADIUS, (2.5, theme::FOCUS), egui::StrokeKind::Outside);
        painter.circle_stroke(rect.center() + offset, 9.0, (5.0, theme::WHITE));
        painter.circle_stroke(rect.center() + offset, 9.0, (2.5, theme::FOCUS));
    } else if std::mem::take(&mut is_down) {
        touches.push(Touch::Up);
    }
    ui.data_mut(|data| data.insert_temp(id, (offset, is_down)));
    touches
}

/// A line with round ends and corners.
pub fn line(painter: &egui::Painter, points: &[Pos2], width: f32, color: egui::Color32) {
    painter.extend(points.windows(2).map(|ends| egui::Shape::line_segment([ends[0], ends[1]], (width, color))));
    painter.extend(points.iter().map(|point| egui::Shape::circle_filled(*point, width / 2.0, color)));
}
