//! The table's current cell: where it is, what is being typed in it, and what each key does there.

use egui::{Context, Id};

use super::item_list::ShownItems;
use super::table_keys::TableKey;
use crate::base::limits;
use crate::editor::bulk::RowAction;
use crate::editor::command::Command;
use crate::editor::document::{MarkMode, Rows, Selection};
use crate::editor::form::Form;
use crate::editor::table::cell::{Cell, CellInput};
use crate::editor::table::columns::Column;
use crate::model::walk;
use crate::ui::widgets::input;

/// The id that has the keyboard, both between cells and while one is typed in, so that no key falls between the two.
pub fn focus_id() -> Id {
    Id::unique("item table")
}

/// The cursor's row is the selected item, so only its column is kept here.
#[derive(Default)]
pub struct TableCursor {
    pub column: usize,
    pub typing: Option<Typing>,
    /// The column from which Tab has been going along this row.
    first_tabbed_column: Option<usize>,
    /// Whether the cursor has moved, and so has to be brought into view.
    pub needs_revealing: bool,
}

/// Each keystroke goes to the pack at once, as in a form, so that leaving in any way loses nothing.
pub struct Typing {
    pub item: usize,
    /// What the box holds, which for half of a number is not what the pack has.
    pub text: String,
    /// What Esc goes back to.
    original: String,
}

impl TableCursor {
    pub fn cell<'a>(&self, shown: &ShownItems<'a>, columns: &[Column]) -> Option<(usize, Cell<'a>)> {
        let index = shown.selection.item?;
        Some((index, Cell::of(shown.items.list.item(index), *columns.get(self.column)?)?))
    }

    pub fn go_to(&mut self, shown: &ShownItems<'_>, index: usize, column: usize, form: &mut Form<'_>) {
        self.column = column;
        self.typing = None;
        self.first_tabbed_column = None;
        self.needs_revealing = true;
        form.commands.push(Command::Select(Selection { item: Some(index), ..shown.selection }));
    }

    pub fn begin_editing(&mut self, ctx: &Context, shown: &ShownItems<'_>, columns: &[Column], form: &mut Form<'_>) {
        let Some((index, cell)) = self.cell(shown, columns) else { return };
        match cell.input() {
            CellInput::Typing if !limits::is_text_too_long(&cell.text) => {
                input::move_cursor_to_end(ctx, focus_id(), &cell.text);
                self.typing =
                    Some(Typing { item: index, text: cell.text.to_string(), original: cell.text.into_owned() });
                self.needs_revealing = true;
            }
            CellInput::ChoosingPicture => {
                form.commands.push(Command::ChoosePicture([shown.items.item_path(index), cell.steps].concat()));
            }
            CellInput::Typing | CellInput::Form => form.commands.push(Command::OpenCard(index)),
        }
    }

    pub fn follow_key(
        &mut self,
        ctx: &Context,
        key: TableKey,
        shown: &ShownItems<'_>,
        columns: &[Column],
        form: &mut Form<'_>,
    ) {
        let Some(row) = shown.open_row() else {
            if shown.row_count() > 0 {
                self.go_to(shown, shown.index_of(0), 0, form);
            }
            return;
        };
        let index = shown.index_of(row);
        let item_path = shown.items.item_path(index);
        let cell = self.cell(shown, columns).map(|(_, cell)| cell);
        let last_row = shown.row_count() - 1;
        match key {
            TableKey::Move { rows, columns: across } => {
                let column = self.column.saturating_add_signed(across).min(columns.len() - 1);
                self.go_to(shown, shown.index_of(row.saturating_add_signed(rows).min(last_row)), column, form);
            }
            TableKey::ExtendMarks(rows) => {
                let marked = form.marked.filter(|marked| marked.list == shown.items.path);
                let far_end = marked.map(|marked| {
                    if marked.first_index() < index { marked.first_index() } else { marked.index_after_last() - 1 }
                });
                let from_row = far_end.and_then(|index| shown.row_of(index)).unwrap_or(row);
                let to = shown.index_of(from_row.saturating_add_signed(rows).min(last_row));
                form.commands.push(Command::Mark(shown.items.path.clone(), to, MarkMode::Extend));
            }
            TableKey::Tab { is_backwards } => self.tab(shown, columns, row, is_backwards, form),
            TableKey::NextRow => self.go_down(shown, row, self.first_tabbed_column.unwrap_or(self.column), form),
            TableKey::Edit => self.begin_editing(ctx, shown, columns, form),
            TableKey::Replace(text) => {
                if let Some(cell) =
                    cell.filter(|cell| cell.input() == CellInput::Typing && !limits::is_text_too_long(&text))
                {
                    form.commands.push(Command::TypeInCell(cell.edits_for_text(&item_path, &text)));
                    input::move_cursor_to_end(ctx, focus_id(), &text);
                    self.typing = Some(Typing { item: index, text, original: cell.text.into_owned() });
                    self.needs_revealing = true;
                }
            }
            TableKey::Copy | TableKey::Cut | TableKey::Clear => {
                let Some(cell) = cell else { return };
                if key != TableKey::Clear {
                    ctx.copy_text(cell.text.to_string());
                }
                if key != TableKey::Copy {
                    form.commands.push(Command::Edits(cell.edits_for_clearing(&item_path)));
                }
            }
            TableKey::MarkAll => form.commands.push(Command::MarkAll(shown.items.path.clone())),
            TableKey::DuplicateRow => {
                form.commands.push(Command::ActOnRows(RowAction::Duplicate, Rows::new(&shown.items.path, [index])));
            }
            TableKey::Escape => match (self.typing.take(), cell) {
                (Some(typing), Some(cell)) if typing.text != typing.original => {
                    form.commands.push(Command::TypeInCell(cell.edits_for_text(&item_path, &typing.original)));
                }
                (Some(_), _) => {}
                (None, _) => form.commands.push(Command::FocusNextPane),
            },
        }
    }

    /// Tab stops only where something can be typed, so that a row is typed as it is read.
    fn tab(&mut self, shown: &ShownItems<'_>, columns: &[Column], row: usize, is_backwards: bool, form: &mut Form<'_>) {
        let index = shown.index_of(row);
        let item = shown.items.list.item(index);
        let takes_text =
            |column: &usize| Cell::of(item, columns[*column]).is_some_and(|cell| cell.input() == CellInput::Typing);
        let next_column = if is_backwards {
            (0..self.column).rfind(takes_text)
        } else {
            (self.column + 1..columns.len()).find(takes_text)
        };
        match next_column {
            Some(column) => {
                let first_column = self.first_tabbed_column.unwrap_or(self.column);
                self.go_to(shown, index, column, form);
                self.first_tabbed_column = Some(first_column.min(column));
            }
            None if is_backwards && row == 0 => form.commands.push(Command::FocusNextPane),
            None if is_backwards => self.go_to(shown, shown.index_of(row - 1), columns.len() - 1, form),
            None => self.go_down(shown, row, 0, form),
        }
    }

    /// Under the last row a new one is made, unless that one is still blank.
    fn go_down(&mut self, shown: &ShownItems<'_>, row: usize, column: usize, form: &mut Form<'_>) {
        let is_last = row + 1 == shown.row_count();
        let index = shown.index_of(if is_last { row } else { row + 1 });
        let has_typed = self.typing.as_ref().is_some_and(|typing| !typing.text.trim().is_empty());
        self.go_to(shown, index, column, form);
        if is_last && shown.matches.is_none() && (has_typed || !walk::is_blank(shown.items.list.item(index))) {
            form.commands.push(Command::AddItem);
        }
    }
}
