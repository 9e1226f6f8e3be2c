//! Follows a finger, a mouse or the arrow keys across a drawing surface, point by point.

use egui::{Color32, CursorIcon, Event, EventFilter, Id, Key, LayerId, Order, Painter, PointerButton, Pos2, Rect};
use egui::{Response, Role, Sense, Shape, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::base::t;
use crate::ui::dialogs::notices;
use crate::ui::theme;

const ARROW_DIRECTIONS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];
/// How many points the pen moves for each press of an arrow, and for each time that it repeats.
const ARROW_STEP: f32 = 8.0;
const CURSOR_RADIUS: f32 = 9.0;

/// One thing that the pen did. It is reported as moving only while it is down.
#[derive(Clone, Copy, PartialEq)]
pub enum PenEvent {
    Down(Pos2),
    Moved(Pos2),
    Up,
}

/// Makes `rect` a drawing surface, and returns everything that the pen did on it in this frame.
///
/// A slow frame holds many points, and a curve needs them all. `name` is what a screen reader calls the surface.
pub fn drawing_surface(ui: &Ui, rect: Rect, id: Id, name: &str) -> Vec<PenEvent> {
    let response = ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Crosshair);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    let mut events = pointer_touches(ui, &response);
    events.extend(keyboard_touches(ui, &response));
    events
}

fn pointer_touches(ui: &Ui, surface: &Response) -> Vec<PenEvent> {
    let mut is_down = ui.data(|data| data.get_temp(surface.id)).unwrap_or(false);
    let mut events = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if is_on_surface(ui, surface, pos) =>
            {
                is_down = true;
                events.push(PenEvent::Down(pos));
            }
            Event::PointerMoved(pos) if is_down => events.push(PenEvent::Moved(pos)),
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } if is_down => {
                is_down = false;
                events.push(PenEvent::Up);
            }
            _ => {}
        }
    }
    // The button may have been released while a dialog was in front.
    if is_down && !ui.input(|input| input.pointer.primary_down()) {
        is_down = false;
        events.push(PenEvent::Up);
    }
    ui.data_mut(|data| data.insert_temp(surface.id, is_down));
    events
}

fn is_on_surface(ui: &Ui, surface: &Response, position: Pos2) -> bool {
    let is_covered = ui.ctx().layer_id_at(position).is_some_and(|layer| layer != ui.layer_id());
    surface.interact_rect.contains(position) && !is_covered
}

fn keyboard_touches(ui: &Ui, surface: &Response) -> Vec<PenEvent> {
    let mut pen: KeyboardPen = ui.data(|data| data.get_temp(surface.id)).unwrap_or_default();
    let mut events = Vec::new();
    if surface.gained_focus() {
        notices::toast(ui.ctx(), t!("pen-keys"));
    }
    if surface.has_focus() && surface.rect.is_positive() {
        // The arrows would otherwise move the focus to the next widget.
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(surface.id, filter));
        for event in ui.input(|input| input.events.clone()) {
            if let Some(touch) = pen.handle_event(ui, surface.rect, &event) {
                events.push(touch);
            }
        }
        pen.paint(ui, surface);
    } else if pen.is_down {
        pen.is_down = false;
        events.push(PenEvent::Up);
    }
    ui.data_mut(|data| data.insert_temp(surface.id, pen));
    events
}

/// A pen that the arrows move, and that is down while Space is held.
#[derive(Clone, Copy, Default)]
struct KeyboardPen {
    /// From the middle of the surface.
    offset: Vec2,
    is_down: bool,
}

impl KeyboardPen {
    fn handle_event(&mut self, ui: &Ui, surface: Rect, event: &Event) -> Option<PenEvent> {
        let &Event::Key { key, pressed, .. } = event else { return None };
        if key == Key::Space && pressed != self.is_down {
            self.is_down = pressed;
            let touch = if pressed { PenEvent::Down(surface.clamp(self.position(surface))) } else { PenEvent::Up };
            return Some(touch);
        }
        let is_arrow = ARROW_DIRECTIONS.iter().any(|(arrow, _)| *arrow == key);
        if is_arrow && pressed {
            self.step(ui, surface, key);
            if self.is_down {
                return Some(PenEvent::Moved(self.position(surface)));
            }
        }
        None
    }

    fn step(&mut self, ui: &Ui, surface: Rect, pressed_arrow: Key) {
        let mut position = self.position(surface);
        // Only the last key pressed repeats, so a diagonal also takes the others that are held.
        for (arrow, direction) in ARROW_DIRECTIONS {
            if arrow == pressed_arrow || ui.input(|input| input.key_down(arrow)) {
                position += direction * ARROW_STEP;
            }
        }
        self.offset = surface.clamp(position) - surface.center();
    }

    fn position(&self, surface: Rect) -> Pos2 {
        surface.center() + self.offset
    }

    /// Paints the focus ring and the cursor on a higher layer, because the surface itself is painted later.
    fn paint(&self, ui: &Ui, surface: &Response) {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, surface.id));
        painter.rect_stroke(surface.rect, theme::RADIUS, (2.5, theme::FOCUS), StrokeKind::Outside);
        let position = self.position(surface.rect);
        painter.circle_stroke(position, CURSOR_RADIUS, (5.0, theme::WHITE));
        painter.circle_stroke(position, CURSOR_RADIUS, (2.5, theme::FOCUS));
    }
}

/// Paints a line with round ends and corners.
pub fn paint_stroke(painter: &Painter, points: &[Pos2], width: f32, color: Color32) {
    let segments = points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], (width, color)));
    let joints = points.iter().map(|point| Shape::circle_filled(*point, width / 2.0, color));
    painter.extend(segments);
    painter.extend(joints);
}
