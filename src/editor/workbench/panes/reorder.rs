//! Moving, copying and deleting the rows of a list.

use egui::{Response, Ui};

use crate::base::{Step, t};
use crate::editor::command::Command;
use crate::editor::document::selection::join;
use crate::model::{Change, Edit, List};
use crate::ui::{Button, Glyph, theme};

pub struct Rows<'a> {
    pub path: &'a [Step],
    pub list: &'a dyn List,
}

impl Rows<'_> {
    fn command(&self, index: usize, change: Change) -> Command {
        Command::Edit(Edit { path: join(self.path, self.list.step(index)), change })
    }

    /// The buttons that act on the row at `index`.
    pub fn buttons(&self, index: usize) -> [(Button<'static>, Command); 4] {
        let name = format!("{} {}", t!(self.list.noun()), index + 1);
        let changes = [
            (Glyph::Up, "move-up", index > 0, Change::MoveTo(index.saturating_sub(1))),
            (Glyph::Down, "move-down", index + 1 < self.list.count(), Change::MoveTo(index + 1)),
            (Glyph::Copy, "duplicate", true, Change::Duplicate),
            (Glyph::Trash, "delete", true, Change::Delete),
        ];
        changes.map(|(glyph, label, enabled, change)| {
            let button = Button::icon(glyph, t!(label)).named(format!("{}: {name}", t!(label)));
            (button.quiet().enabled(enabled), self.command(index, change))
        })
    }

    /// Follows the dragging of the row at `index`. `top` gives where each row begins, and the list ends.
    pub fn drag(
        &self,
        ui: &Ui,
        response: &Response,
        index: usize,
        top: impl Fn(usize) -> f32,
        commands: &mut Vec<Command>,
    ) {
        let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())
        else {
            return;
        };
        let count = self.list.count();
        let gap = (0..count).find(|row| pointer.y < (top(*row) + top(row + 1)) / 2.0).unwrap_or(count);
        let to = gap - usize::from(gap > index);
        ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
        if to != index {
            ui.painter().hline(ui.max_rect().x_range(), top(gap) - 3.0, (3.0, theme::FOCUS));
            commands.extend(response.drag_stopped().then(|| self.command(index, Change::MoveTo(to))));
        }
        let still = ui.clip_rect().y_range().shrink(24.0);
        let beyond = pointer.y - pointer.y.max(still.min).min(still.max);
        if beyond != 0.0 {
            ui.scroll_with_delta_animation(egui::vec2(0.0, -beyond * 0.4), egui::style::ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}
