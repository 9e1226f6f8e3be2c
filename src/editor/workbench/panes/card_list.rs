//! A list as cards. One item is open as a form, and of the others only those in view are drawn.

use std::ops::Range;

use egui::epaint::RectShape;
use egui::{Rect, Response, Sense, Shape, StrokeKind, Ui, vec2};

use super::item_list::ShownItems;
use super::item_summary;
use super::reorder::ReorderableList;
use crate::base::t;
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::pages::ItemList;
use crate::editor::form::Form;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{ButtonRow, FittedText, Tile, layout};

const ROW_HEIGHT: f32 = 42.0;
/// The distance from the top of one closed row to the top of the next.
const ROW_PITCH: f32 = ROW_HEIGHT + 6.0;
/// The room left around the rows, so that the scroll area does not clip their edges.
const ROW_MARGIN: f32 = 4.0;
/// How many frames the open item's height takes to settle.
const REVEAL_FRAMES: u8 = 3;

#[derive(Default)]
pub struct CardList {
    /// How much taller than a closed row the open item was in the last frame.
    open_extra_height: f32,
    /// For how many more frames the open item is kept in view.
    reveal_frames_left: u8,
    scroll_offset: f32,
}

impl CardList {
    pub fn reveal_open_item(&mut self) {
        self.reveal_frames_left = REVEAL_FRAMES;
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, shown: &ShownItems<'_>, form: &mut Form<'_>) {
        let mut scroll_area = egui::ScrollArea::vertical()
            .id_salt(&shown.items.path)
            .auto_shrink(false)
            .min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        if self.reveal_frames_left > 0
            && let Some(row) = shown.open_row()
        {
            scroll_area = scroll_area.vertical_scroll_offset(self.offset_that_reveals(row, area.height()));
            ui.ctx().request_repaint();
        }
        self.reveal_frames_left = self.reveal_frames_left.saturating_sub(1);

        let mut column = layout::column(ui, "items", area.expand2(vec2(ROW_MARGIN, 0.0)));
        let output = scroll_area.show_viewport(&mut column, |ui, viewport| self.show_rows(ui, viewport, shown, form));
        self.scroll_offset = output.state.clamped_offset().y;
    }

    /// The nearest scroll offset that shows all of the open item or, if it is too tall for that, its beginning.
    fn offset_that_reveals(&self, open_row: usize, view_height: f32) -> f32 {
        let top = open_row as f32 * ROW_PITCH;
        let bottom = top + ROW_PITCH + self.open_extra_height + ROW_MARGIN;
        self.scroll_offset.max(bottom - view_height).min(top)
    }

    fn show_rows(&mut self, ui: &mut Ui, viewport: Rect, shown: &ShownItems<'_>, form: &mut Form<'_>) {
        let open_row = shown.open_row();
        let rows = RowLayout::allocate(ui, shown.row_count(), open_row, self.open_extra_height);
        let reorderable = ReorderableList::of_items(shown.items);
        for (position, row) in rows.rows_to_draw(viewport).into_iter().enumerate() {
            let index = shown.index_of(row);
            let is_open = open_row == Some(row);
            let response = if is_open {
                self.show_open_item(ui, rows.rect(row), shown.items, index, form)
            } else {
                let is_tab_stop = open_row.is_none() && position == 0;
                item_summary::show_closed_item(ui, rows.rect(row), shown.items, index, is_tab_stop, form)
            };
            let closes = is_open && response.clicked();
            let selection = Selection { item: if closes { None } else { Some(index) }, ..shown.selection };
            reorderable.follow_row(&response, index, selection, form.marked, form.commands);
        }
        // Rows cannot be reordered during a search, which hides the places between them.
        if shown.matches.is_none() {
            reorderable.follow_drag(ui, |row| rows.top(row), form.commands);
        }
    }

    /// Shows the open item as a card, with its form under `header`. Returns the header's response.
    fn show_open_item(
        &mut self,
        ui: &mut Ui,
        header: Rect,
        items: &ItemList<'_>,
        index: usize,
        form: &mut Form<'_>,
    ) -> Response {
        // The card goes behind the form, but its height is not known until the form has been laid out.
        let background = ui.painter().add(Shape::Noop);
        let response = show_open_item_header(ui, header, items, index, form.commands);

        let body_rect = Rect::from_min_size(header.left_bottom() + vec2(12.0, 0.0), vec2(header.width() - 24.0, 0.0));
        let mut body = layout::column(ui, "open", body_rect);
        form.show_record(&mut body, items.list.item(index), &items.item_path(index));

        let card = header.with_max_y(body.min_rect().bottom() + SMALL_GAP);
        let is_among_marked = form.marked.is_some_and(|rows| rows.count() > 1 && rows.contains(&items.path, index));
        let tone = if is_among_marked { Tone::MARKED } else { Tone { edge: theme::AMBER, ..Tone::PAPER } };
        let card_shape = RectShape::new(card, 12.0, tone.fill, (2.0, tone.edge), StrokeKind::Inside);
        ui.painter().set(background, card_shape);

        // The rows below were placed with the last frame's height, so a new height needs another frame.
        let extra_height = card.height() - ROW_HEIGHT;
        if (extra_height - self.open_extra_height).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
        self.open_extra_height = extra_height;
        response
    }
}

/// Where the rows of the list are. All have the same height, except the open one.
struct RowLayout {
    all_rows: Rect,
    row_count: usize,
    open_row: Option<usize>,
    /// How much taller the open row is than the others.
    extra_height: f32,
}

impl RowLayout {
    fn allocate(ui: &mut Ui, row_count: usize, open_row: Option<usize>, open_extra_height: f32) -> Self {
        let extra_height = if open_row.is_some() { open_extra_height } else { 0.0 };
        let height = row_count as f32 * ROW_PITCH + extra_height + ROW_MARGIN;
        let (_, all_rows) = ui.allocate_space(vec2(ui.available_width(), height));
        Self { all_rows, row_count, open_row, extra_height }
    }

    fn top(&self, row: usize) -> f32 {
        let top = self.all_rows.top() + ROW_MARGIN + row as f32 * ROW_PITCH;
        let is_below_open_row = self.open_row.is_some_and(|open_row| row > open_row);
        if is_below_open_row { top + self.extra_height } else { top }
    }

    /// The place of a closed row, or of the open row's header.
    fn rect(&self, row: usize) -> Rect {
        let top = self.top(row);
        Rect::from_x_y_ranges(self.all_rows.x_range().shrink(ROW_MARGIN), top..=top + ROW_HEIGHT)
    }

    /// The row that is at `y`, measured from the top of the list.
    fn row_at(&self, y: f32) -> usize {
        let row_if_all_closed = (y / ROW_PITCH) as usize;
        match self.open_row {
            Some(open_row) if row_if_all_closed > open_row => {
                let row = ((y - self.extra_height) / ROW_PITCH) as usize;
                row.max(open_row)
            }
            _ => row_if_all_closed,
        }
    }

    /// The rows in `viewport` and one more on each side, so that the arrows can move beyond the view.
    fn rows_near(&self, viewport: Rect) -> Range<usize> {
        let start = self.row_at(viewport.min.y).saturating_sub(1);
        let end = self.row_count.min(self.row_at(viewport.max.y) + 2);
        start..end
    }

    /// The open row is drawn wherever it is, or it would lose the keyboard.
    fn rows_to_draw(&self, viewport: Rect) -> Vec<usize> {
        let mut rows: Vec<usize> = self.rows_near(viewport).collect();
        if let Some(row) = self.open_row {
            rows.push(row);
        }
        rows.sort_unstable();
        rows.dedup();
        rows
    }
}

fn show_open_item_header(
    ui: &mut Ui,
    header: Rect,
    items: &ItemList<'_>,
    index: usize,
    commands: &mut Vec<Command>,
) -> Response {
    let mut row = header.shrink2(vec2(SMALL_GAP, 0.0));
    let buttons = ButtonRow::new(ui, &mut row, ReorderableList::of_items(items).buttons(index));

    let name = format!("{} {}", t!(items.list.noun()), index + 1);
    let handle = Tile::new(item_summary::item_id(index), &name, Tone::PAPER).sense(Sense::click_and_drag());
    let response = handle.selected(true).interact(ui, row);
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    FittedText::new(&name, Font::Bold, 18.0).align_left().max_rows(1).paint(ui, row.shrink2(vec2(4.0, 0.0)));

    if let Some(command) = buttons.show(ui) {
        commands.push(command);
    }
    response
}
