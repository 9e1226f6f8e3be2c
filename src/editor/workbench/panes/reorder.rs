//! Marking, moving, copying and deleting the rows of a list, with buttons, a context menu or by dragging.

use egui::style::ScrollAnimation;
use egui::{CursorIcon, DragAndDrop, Response, Ui, vec2};

use crate::base::{PathStep, t};
use crate::editor::bulk::menu;
use crate::editor::command::Command;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::{ACTIVITIES_PATH, join};
use crate::editor::document::{MarkMode, Rows, Selection};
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

    /// Follows what is done to the row at `index`: a click, with or without Ctrl or Shift, a drag or its context menu.
    ///
    /// `selection` is what a plain click selects.
    pub fn follow_row(
        &self,
        response: &Response,
        index: usize,
        selection: Selection,
        marked: Option<&Rows>,
        commands: &mut Vec<Command>,
    ) {
        if response.clicked() {
            let mode = mode_of_modifiers(&response.ctx);
            if mode.is_none() {
                commands.push(Command::Select(selection));
            }
            commands.push(Command::Mark(self.path.to_vec(), index, mode.unwrap_or(MarkMode::Only)));
        }
        if response.drag_started_by(egui::PointerButton::Primary) {
            DragAndDrop::set_payload(&response.ctx, self.rows_with(index, marked));
        }
        self.offer_menu(response, index, selection, marked, commands);
    }

    pub fn offer_menu(
        &self,
        response: &Response,
        index: usize,
        selection: Selection,
        marked: Option<&Rows>,
        commands: &mut Vec<Command>,
    ) {
        let is_marked = marked.is_some_and(|rows| rows.contains(self.path, index));
        if response.secondary_clicked() && !is_marked {
            commands.push(Command::Select(selection));
            commands.push(Command::Mark(self.path.to_vec(), index, MarkMode::Only));
        }
        response.context_menu(|ui| menu::show_row_entries(ui, Some(&self.rows_with(index, marked)), commands));
    }

    /// The marked rows if the one at `index` is among them, and otherwise that one alone.
    fn rows_with(&self, index: usize, marked: Option<&Rows>) -> Rows {
        let marked = marked.filter(|rows| rows.contains(self.path, index));
        marked.cloned().unwrap_or_else(|| Rows::new(self.path, [index]))
    }

    /// While rows of this list are dragged over it, marks where they would land. When they are dropped, moves them.
    ///
    /// `row_top` gives the top of each row and, for the index after the last, the end of the list.
    pub fn follow_drag(&self, ui: &Ui, row_top: impl Fn(usize) -> f32, commands: &mut Vec<Command>) {
        let Some(rows) = DragAndDrop::payload::<Rows>(ui.ctx()).filter(|rows| rows.list == self.path) else { return };
        let Some(pointer) = ui.ctx().pointer_latest_pos() else { return };
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        if !ui.max_rect().x_range().contains(pointer.x) {
            return;
        }

        let count = self.list.count();
        let row_middle = |row: usize| (row_top(row) + row_top(row + 1)) / 2.0;
        let lands_before = (0..count).find(|row| pointer.y < row_middle(*row)).unwrap_or(count);
        let are_together = rows.index_after_last() - rows.first_index() == rows.count();
        let would_stay = are_together && (rows.first_index()..=rows.index_after_last()).contains(&lands_before);
        if !would_stay && rows.index_after_last() <= count {
            ui.painter().hline(ui.max_rect().x_range(), row_top(lands_before) - 3.0, (3.0, theme::FOCUS));
            if ui.input(|input| input.pointer.any_released()) {
                commands.push(Command::MoveRows(Rows::clone(&rows), lands_before));
            }
        }
        scroll_near_edges(ui, pointer.y);
    }

    fn command(&self, index: usize, change: Change) -> Command {
        Command::Edit(Edit { path: join(self.path, self.list.step(index)), change })
    }
}

/// What a click does to the marks because Ctrl or Shift is down.
pub fn mode_of_modifiers(ctx: &egui::Context) -> Option<MarkMode> {
    match ctx.input(|input| input.modifiers) {
        modifiers if modifiers.shift => Some(MarkMode::Extend),
        modifiers if modifiers.command => Some(MarkMode::Toggle),
        _ => None,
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
