//! A list as a table, with a row for each item that is edited in place.

use egui::{
    EventFilter, Key, KeyboardShortcut, Margin, Modifiers, Rect, Role, ScrollArea, StrokeKind, Ui, WidgetInfo, vec2,
};
use egui_extras::{TableBuilder, TableRow};

use super::item_list::ShownItems;
use super::reorder::ReorderableList;
use super::table_cell::{self, CellPress};
use super::table_cursor::{TableCursor, focus_id};
use super::table_keys::KeyQueue;
use crate::base::{FieldPath, t};
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::form::{Form, text_limit};
use crate::editor::table::cell::Cell;
use crate::editor::table::columns::{self, Column};
use crate::model::{Control, FieldGroup, Record, ValueRef};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font};
use crate::ui::widgets::input;
use crate::ui::{Button, FittedText, Glyph, layout};

const ROW_HEIGHT: f32 = 44.0;
/// A row and the line under it.
const ROW_PITCH: f32 = ROW_HEIGHT + 1.0;
const HEADER_HEIGHT: f32 = 30.0;
const NUMBER_WIDTH: f32 = 52.0;
const PICTURE_WIDTH: f32 = 58.0;
const MIN_BOX_WIDTH: f32 = 280.0;
/// The width of the vertical scroll bar, with its margins.
const SCROLL_BAR_ROOM: f32 = 18.0;
/// The table takes the keys that would otherwise move the focus out of it.
const TABLE_KEYS: EventFilter = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };

#[derive(Default)]
pub struct TableView {
    pub cursor: TableCursor,
    pub wants_focus: bool,
    pub is_typing_paragraph: bool,
    keys: KeyQueue,
    /// The list, and its length, that `entry_count` was worked out for.
    measured: (FieldPath, usize),
    entry_count: usize,
}

/// What drawing the rows finds out in one frame.
#[derive(Default)]
struct Drawn {
    cursor_rect: Option<Rect>,
    /// The item and the column that were pressed.
    press: Option<(usize, usize, CellPress)>,
}

impl TableView {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, shown: &ShownItems<'_>, form: &mut Form<'_>) {
        let columns = self.columns(shown, form);
        if columns.is_empty() {
            FittedText::new(&t!("table-no-columns"), Font::Text, theme::BODY).label(ui, area);
            return;
        }
        self.cursor.column = self.cursor.column.min(columns.len() - 1);
        let has_focus = ui.memory(|memory| memory.has_focus(focus_id()));
        self.cursor.typing.take_if(|typing| !has_focus || Some(typing.item) != shown.selection.item);
        let cursor_cell = self.cursor.cell(shown, &columns);
        let is_paragraph = cursor_cell.as_ref().is_some_and(|(_, cell)| cell.is_paragraph());
        let is_typing = self.cursor.typing.is_some();
        self.is_typing_paragraph = is_typing && is_paragraph;
        let key = if has_focus { self.keys.take(ui, is_typing, is_paragraph) } else { None };

        let mut drawn = Drawn::default();
        let mut column = layout::clipped(ui, "table", area);
        ScrollArea::horizontal().id_salt(&shown.items.path).auto_shrink(false).show(&mut column, |ui| {
            self.show_table(ui, area.width(), shown, &columns, form, &mut drawn);
            if let Some(rect) = drawn.cursor_rect.filter(|_| self.cursor.needs_revealing) {
                ui.scroll_to_rect(rect, None);
                self.cursor.needs_revealing = false;
            }
        });
        if self.cursor.needs_revealing && shown.open_row().is_some() {
            ui.ctx().request_repaint();
        }

        match cursor_cell {
            Some((index, cell)) if is_typing => self.show_box(ui, area, drawn.cursor_rect, shown, (index, &cell), form),
            cell => hold_keyboard(ui, area, cell.map(|(_, cell)| cell.text.into_owned())),
        }
        if let Some(key) = key {
            self.cursor.follow_key(ui.ctx(), key, shown, &columns, form);
        }
        if let Some((index, column, press)) = drawn.press {
            self.follow_press(ui, shown, &columns, (index, column), press, form);
        }
        if self.wants_focus && keys::is_screen_uncovered(ui) {
            self.wants_focus = false;
            ui.memory_mut(|memory| memory.request_focus(focus_id()));
        }
        if self.wants_focus || has_focus != ui.memory(|memory| memory.has_focus(focus_id())) {
            ui.ctx().request_repaint_after(super::FOCUS_RETRY_DELAY);
        }
    }

    /// The whole list is measured only when several items come or go. In between, only the open item can grow.
    fn columns(&mut self, shown: &ShownItems<'_>, form: &Form<'_>) -> Vec<Column> {
        let list = shown.items.list;
        if self.measured.0 != shown.items.path {
            self.cursor = TableCursor::default();
            self.cursor.needs_revealing = true;
            self.entry_count = 0;
        }
        if self.measured.0 != shown.items.path || self.measured.1.abs_diff(list.count()) > 1 {
            self.entry_count = list.items().map(columns::entry_columns_needed).max().unwrap_or(0);
        }
        self.measured = (shown.items.path.clone(), list.count());
        if let Some(index) = shown.selection.item {
            self.entry_count = self.entry_count.max(columns::entry_columns_needed(list.item(index)));
        }
        columns::of_list(list, form.activity_content, self.entry_count.max(4))
    }

    fn show_table(
        &mut self,
        ui: &mut Ui,
        width: f32,
        shown: &ShownItems<'_>,
        columns: &[Column],
        form: &mut Form<'_>,
        drawn: &mut Drawn,
    ) {
        let sample = shown.items.list.default_item();
        let headings: Vec<_> = columns.iter().map(|column| column.heading(sample.as_ref())).collect();
        let max_height = (ui.available_height() - HEADER_HEIGHT).max(theme::MIN_SCROLL_HEIGHT);
        let mut builder = TableBuilder::new(ui)
            .id_salt(&shown.items.path)
            .cell_margin(Margin::ZERO)
            .animate_scrolling(false)
            .min_scrolled_height(theme::MIN_SCROLL_HEIGHT)
            .max_scroll_height(max_height)
            .column(egui_extras::Column::exact(NUMBER_WIDTH));
        for width in column_widths(columns, sample.as_ref(), width) {
            builder = builder.column(egui_extras::Column::exact(width));
        }
        builder = builder.column(egui_extras::Column::exact(CONTROL_HEIGHT));
        if let Some(row) = shown.open_row().filter(|_| self.cursor.needs_revealing) {
            builder = builder.scroll_to_row(row, None);
        }

        let table = builder.header(HEADER_HEIGHT, |mut header| {
            header.col(|_| {});
            for heading in &headings {
                header.col(|ui| {
                    let rect = ui.max_rect().shrink2(vec2(5.0, 0.0));
                    FittedText::new(heading, Font::Bold, theme::SMALL).align_left().max_rows(1).paint(ui, rect);
                });
            }
            header.col(|_| {});
        });
        table.body(|mut body| {
            let rows_rect = body.ui_mut().max_rect();
            let overlay = layout::column(body.ui_mut(), "dragging", rows_rect);
            body.rows(ROW_HEIGHT, shown.row_count(), |row| self.show_row(row, shown, columns, &headings, form, drawn));
            if shown.matches.is_none() {
                let row_top = |row: usize| rows_rect.top() + row as f32 * ROW_PITCH + 3.0;
                ReorderableList::of_items(shown.items).follow_drag(&overlay, row_top, form.commands);
            }
        });
    }

    fn show_row(
        &mut self,
        mut row: TableRow<'_, '_>,
        shown: &ShownItems<'_>,
        columns: &[Column],
        headings: &[String],
        form: &mut Form<'_>,
        drawn: &mut Drawn,
    ) {
        let index = shown.index_of(row.index());
        let item = shown.items.list.item(index);
        let item_path = shown.items.item_path(index);
        let reorderable = ReorderableList::of_items(shown.items);
        let is_marked = form.marked.is_some_and(|rows| rows.contains(&shown.items.path, index));
        let is_open = shown.selection.item == Some(index);
        let selection = Selection { item: Some(index), ..shown.selection };

        row.col(|ui| {
            let response = table_cell::show_number(ui, shown.items, index, is_marked, form);
            reorderable.follow_row(&response, index, selection, form.marked, form.commands);
            self.wants_focus |= response.clicked();
        });
        for (position, column) in columns.iter().enumerate() {
            row.col(|ui| {
                let cell = Cell::of(item, *column);
                let name = || format!("{}, {}", headings[position], index + 1);
                let (response, press) = table_cell::show(ui, cell.as_ref(), &item_path, name, is_marked, form);
                reorderable.offer_menu(&response, index, selection, form.marked, form.commands);
                if let Some(press) = press {
                    drawn.press = Some((index, position, press));
                }
                if is_open && position == self.cursor.column {
                    drawn.cursor_rect = Some(response.rect);
                    let color =
                        if ui.memory(|memory| memory.has_focus(focus_id())) { theme::FOCUS } else { theme::AMBER };
                    ui.painter().rect_stroke(response.rect, 0.0, (2.0, color), StrokeKind::Inside);
                }
            });
        }
        row.col(|ui| {
            let name = format!("{}: {}", t!("open-card"), index + 1);
            let button = Button::icon(Glyph::Pencil, t!("open-card")).accessible_name(name).flat().tab_stop(false);
            if button.show_at(ui, ui.max_rect()).clicked() {
                form.commands.push(Command::OpenCard(index));
            }
        });
    }

    fn follow_press(
        &mut self,
        ui: &Ui,
        shown: &ShownItems<'_>,
        columns: &[Column],
        (index, column): (usize, usize),
        press: CellPress,
        form: &mut Form<'_>,
    ) {
        self.wants_focus = true;
        if let Some(mode) = super::reorder::mode_of_modifiers(ui.ctx()) {
            form.commands.push(Command::Mark(shown.items.path.clone(), index, mode));
            return;
        }
        let was_current = shown.selection.item == Some(index) && self.cursor.column == column;
        self.cursor.go_to(shown, index, column, form);
        match press {
            CellPress::Tick => {
                let cell = Cell::of(shown.items.list.item(index), columns[column]);
                let edit = cell.and_then(|cell| cell.edit_for_toggling_tick(&shown.items.item_path(index)));
                form.commands.push(Command::Edits(edit.into_iter().collect()));
            }
            CellPress::Body if was_current => self.cursor.begin_editing(ui.ctx(), shown, columns, form),
            CellPress::Body => {}
        }
    }

    /// Shows the box that a cell is typed in. It lies over its neighbours, so that a long text can be seen whole.
    fn show_box(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        cell_rect: Option<Rect>,
        shown: &ShownItems<'_>,
        (index, cell): (usize, &Cell<'_>),
        form: &mut Form<'_>,
    ) {
        let Some(typing) = &mut self.cursor.typing else { return };
        let cell_rect = cell_rect.unwrap_or(Rect::from_min_size(area.min, vec2(MIN_BOX_WIDTH, ROW_HEIGHT)));
        let width = cell_rect.width().max(MIN_BOX_WIDTH).min(area.width());
        let left = cell_rect.left().min(area.right() - width).max(area.left());
        let top = cell_rect.top().min(area.bottom() - ROW_HEIGHT).max(area.top());
        let rect = Rect::from_min_size(egui::pos2(left, top), vec2(width, ROW_HEIGHT));

        text_limit::refuse_long_paste(ui, focus_id(), &typing.text);
        let new_line_key = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
        let widget = input::multiline(&mut typing.text, focus_id(), "").desired_rows(1).min_size(rect.size());
        let widget = widget.return_key(new_line_key).event_filter(TABLE_KEYS);
        if layout::column(ui, "cell box", rect).add(widget).accessible_name(t!("table-cell-box")).changed() {
            form.commands.push(Command::TypeInCell(cell.edits_for_text(&shown.items.item_path(index), &typing.text)));
        }
    }
}

/// Makes the table the holder of the keyboard's focus while no cell is typed in.
fn hold_keyboard(ui: &Ui, area: Rect, cell_text: Option<String>) {
    // egui takes any id that has a text box's state for a text box.
    ui.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(focus_id()));
    let response = ui.interact(area, focus_id(), egui::Sense::focusable_noninteractive());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Grid, true, format!("{} {}", t!("table"), cell_text.as_deref().unwrap_or_default()))
    });
    ui.memory_mut(|memory| memory.set_focus_lock_filter(focus_id(), TABLE_KEYS));
}

/// Each column gets its least width, and those for text share what is left of `table_width`.
fn column_widths(columns: &[Column], item: &dyn Record, table_width: f32) -> Vec<f32> {
    let least_width = |(position, column): (usize, &Column)| match *column {
        _ if column.holds_only_pictures(item) => PICTURE_WIDTH,
        Column::Field(index) if matches!(item.field_value(index).get(), ValueRef::Number { .. }) => 80.0,
        Column::Field(index) if item.fields()[index].group == FieldGroup::Rare => 86.0,
        Column::Field(index) if item.fields()[index].control == Control::Reference => 90.0,
        Column::Field(index) if item.fields()[index].control == Control::Paragraph => 220.0,
        Column::Field(_) if position == 0 => 190.0,
        Column::Field(_) => 130.0,
        Column::Entry(_) => 104.0,
    };
    let widths: Vec<f32> = columns.iter().enumerate().map(least_width).collect();
    let lines = columns.len() as f32 + 3.0;
    let spare = table_width - NUMBER_WIDTH - CONTROL_HEIGHT - SCROLL_BAR_ROOM - lines - widths.iter().sum::<f32>();
    let text_width: f32 = widths.iter().filter(|width| **width > PICTURE_WIDTH).sum();
    // A table that nearly fits is squeezed, since scrolling sideways for one column is worse.
    let stretch = (1.0 + spare / text_width.max(1.0)).max(0.88);
    widths.into_iter().map(|width| if width > PICTURE_WIDTH { (width * stretch).floor() } else { width }).collect()
}
