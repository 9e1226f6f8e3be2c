//! A grid of letters on the screen, as in a crossword or a word search.

use egui::{Align2, Color32, CursorIcon, Event, EventFilter, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2};
use egui::{WidgetInfo, vec2};

use crate::rules::grid::{Cell, Step};
use crate::ui::Stage;
use crate::ui::interaction::keys;
use crate::ui::theme::Font;
use crate::ui::widgets::input;

/// Where the cells are in one frame.
#[derive(Clone, Copy)]
pub struct LetterGrid {
    pub rect: Rect,
    pub side: f32,
}

impl LetterGrid {
    /// `rect` must have the shape of the grid.
    pub fn new(rect: Rect, columns: i32) -> Self {
        Self { rect, side: rect.width() / columns.max(1) as f32 }
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.rect.min + vec2(cell.column as f32, cell.row as f32) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    /// The cell at `position`, which may be outside the grid.
    pub fn cell_at(&self, position: Pos2) -> Cell {
        let offset = ((position - self.rect.min) / self.side).floor();
        Cell { row: offset.y as i32, column: offset.x as i32 }
    }

    pub fn paint_letter(&self, ui: &Ui, cell: Cell, letter: char, color: Color32) {
        // Even sizes keep the font atlas small while the window is resized.
        let size = ((self.side * 0.32).round() * 2.0).max(6.0);
        ui.painter().text(self.cell_rect(cell).center(), Align2::CENTER_CENTER, letter, Font::Bold.sized(size), color);
    }
}

/// Makes `rect` one widget for all the cells, which are too many for Tab. `name` should say where its cursor is.
pub fn interact(ui: &Ui, rect: Rect, name: &str, takes_keys: bool, stage: &Stage<'_>) -> Response {
    let response = ui.interact(rect, ui.make_persistent_id("letter grid"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    if !takes_keys {
        // Enter has to reach whatever comes after the game.
        response.surrender_focus();
    } else if stage.is_live && keys::is_screen_uncovered(ui) {
        input::focus_by_default(ui, &response);
    }
    if response.has_focus() {
        // The arrows would otherwise move the focus to the next widget.
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// The arrows that were pressed in this frame while `grid` had the keyboard.
pub fn pressed_arrows(ui: &Ui, grid: &Response) -> Vec<Step> {
    let step_of = |event: &Event| match event {
        Event::Key { key: Key::ArrowRight, pressed: true, .. } => Some(Step::RIGHT),
        Event::Key { key: Key::ArrowLeft, pressed: true, .. } => Some(Step::RIGHT.reversed()),
        Event::Key { key: Key::ArrowDown, pressed: true, .. } => Some(Step::DOWN),
        Event::Key { key: Key::ArrowUp, pressed: true, .. } => Some(Step::DOWN.reversed()),
        _ => None,
    };
    if grid.has_focus() { ui.input(|input| input.events.iter().filter_map(step_of).collect()) } else { Vec::new() }
}
