//! Moving, copying and deleting the rows of a list, with buttons or by dragging.

use egui::style::ScrollAnimation;
use egui::{CursorIcon, Response, Ui, vec2};

use crate::base::{PathStep, t};
use crate::editor::command::Command;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::{ACTIVITIES_PATH, join};
use crate::model::{Change, Edit, RecordList};
use crate::pack::Pack;
use crate::ui::{Button, Glyph, theme};

/// A drag scrolls the list when the pointer is this near to its top or bottom.
const AUTOSCROLL_MARGIN: f32 = 24.0;
/// How far the list scrolls in a frame, for each point that the pointer is into the margin.
const AUTOSCROLL_SPEED: f32 = 0.4;

/// The pack's activities or an activity's items, as a list whose rows can be rearranged.
pub struct ReorderableList<'a> {
    path: &'a [PathStep],
    list: &'a dyn RecordList,
}

impl<'a> ReorderableList<'a> {
    pub fn of_activities(pack: &'a Pack) -> Self {
        Self { path: ACTIVITIES_PATH, list: &pack.activities }
    }

    pub fn of_items(items: &'a ItemList<'_>) -> Self {
        Self { path: &items.path, list: items.list }
    }

    /// The buttons that act on the row at `index`, each with its command.
    pub fn buttons(&self, index: usize) -> [(Button<'static>, Command); 4] {
        let row_name = format!("{} {}", t!(self.list.noun()), index + 1);
        let button = |glyph: Glyph, label: String| {
            let accessible_name = format!("{label}: {row_name}");
            Button::icon(glyph, label).accessible_name(accessible_name).flat()
        };
        let move_up = button(Glyph::Up, t!("move-up")).enabled(index > 0);
        let move_down = button(Glyph::Down, t!("move-down")).enabled(index + 1 < self.list.count());
        let duplicate = button(Glyph::Copy, t!("duplicate"));
        let delete = button(Glyph::Trash, t!("delete"));
        [
            (move_up, self.command(index, Change::MoveTo(index.saturating_sub(1)))),
            (move_down, self.command(index, Change::MoveTo(index + 1))),
            (duplicate, self.command(index, Change::Duplicate)),
            (delete, self.command(index, Change::Delete)),
        ]
    }

    /// While the row at `index` is dragged, marks where it would land. When it is dropped, moves it there.
    ///
    /// `row_top` gives the top of each row and, for the index after the last, the end of the list.
    pub fn follow_drag(
        &self,
        ui: &Ui,
        response: &Response,
        index: usize,
        row_top: impl Fn(usize) -> f32,
        commands: &mut Vec<Command>,
    ) {
        if !response.dragged() && !response.drag_stopped() {
            return;
        }
        let Some(pointer) = response.interact_pointer_pos() else { return };
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);

        let count = self.list.count();
        let row_middle = |row: usize| (row_top(row) + row_top(row + 1)) / 2.0;
        let lands_before = (0..count).find(|row| pointer.y < row_middle(*row)).unwrap_or(count);
        // The rows after the dragged one move up when it leaves its place.
        let new_index = if lands_before > index { lands_before - 1 } else { lands_before };
        if new_index != index {
            ui.painter().hline(ui.max_rect().x_range(), row_top(lands_before) - 3.0, (3.0, theme::FOCUS));
            if response.drag_stopped() {
                commands.push(self.command(index, Change::MoveTo(new_index)));
            }
        }
        scroll_near_edges(ui, pointer.y);
    }

    fn command(&self, index: usize, change: Change) -> Command {
        Command::Edit(Edit { path: join(self.path, self.list.step(index)), change })
    }
}

fn scroll_near_edges(ui: &Ui, pointer_y: f32) {
    let still_zone = ui.clip_rect().y_range().shrink(AUTOSCROLL_MARGIN);
    // `clamp` would panic in a view so low that the two margins overlap.
    let nearest_still_y = pointer_y.max(still_zone.min).min(still_zone.max);
    let overshoot = pointer_y - nearest_still_y;
    if overshoot != 0.0 {
        ui.scroll_with_delta_animation(vec2(0.0, -overshoot * AUTOSCROLL_SPEED), ScrollAnimation::none());
        ui.ctx().request_repaint();
    }
}
