//! An activity's list of items. One is open as a form, and of the others only those in view are drawn.

use std::ops::Range;

use egui::epaint::RectShape;
use egui::{Rect, Response, Sense, Shape, StrokeKind, Ui, vec2};

use super::item_summary;
use super::reorder::ReorderableList;
use crate::base::{t, text};
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::pages::ItemList;
use crate::editor::form::{Form, problem_marks};
use crate::model::{Control, RecordList, walk};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Tile, layout};

const ROW_HEIGHT: f32 = 42.0;
/// The distance from the top of one closed row to the top of the next.
const ROW_PITCH: f32 = ROW_HEIGHT + 6.0;
/// The room left around the rows, so that the scroll area does not clip their edges.
const ROW_MARGIN: f32 = 4.0;
const MAX_ITEMS_WITHOUT_SEARCH: usize = 8;
const MIN_SEARCH_WIDTH: f32 = 70.0;
const SEARCH_WIDTH: f32 = 220.0;
/// The room that the footer needs to spare for a button's label, or for the hint about keys.
const MIN_WIDTH_FOR_FOOTER_TEXT: f32 = 200.0;
/// How many frames the open item's height takes to settle.
const REVEAL_FRAMES: u8 = 3;

/// The search and the scrolling of the list of items.
///
/// A row is a position on the screen, and an index is a position in the list. They differ only during a search.
#[derive(Default)]
pub struct ItemListView {
    query: String,
    /// The indices of the items that match the query, in order, when there is a query.
    matches: Option<Vec<usize>>,
    /// How much taller than a closed row the open item was in the last frame.
    open_extra_height: f32,
    /// For how many more frames the open item is kept in view.
    reveal_frames_left: u8,
    scroll_offset: f32,
    dragged_row: Option<usize>,
}

impl ItemListView {
    /// Scrolls the open item into view.
    pub fn reveal_open_item(&mut self) {
        self.reveal_frames_left = REVEAL_FRAMES;
    }

    /// Scrolls the open item into view and ends the search, whose matches no longer hold once the list has changed.
    pub fn reveal_after_change(&mut self) {
        self.reveal_open_item();
        self.query = String::new();
        self.matches = None;
    }

    /// Shows the list in `area` and, if it is long, a search box in `search_room`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        search_room: Rect,
        items: &ItemList<'_>,
        selection: Selection,
        form: &mut Form<'_>,
    ) {
        self.show_search_box(ui, search_room, items.list);
        let footer = area.cut_bottom(40.0, SMALL_GAP);
        show_footer(ui, footer, items, form.commands);
        show_list_problems(ui, &mut area, items, form);
        if self.matches.as_ref().is_some_and(Vec::is_empty) {
            FittedText::new(&t!("no-item-found"), Font::Text, theme::BODY).label(ui, area);
        }

        let mut scroll_area = egui::ScrollArea::vertical()
            .id_salt(&items.path)
            .auto_shrink(false)
            .min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        if self.reveal_frames_left > 0
            && let Some(row) = self.open_row(selection)
        {
            scroll_area = scroll_area.vertical_scroll_offset(self.offset_that_reveals(row, area.height()));
            ui.ctx().request_repaint();
        }
        self.reveal_frames_left = self.reveal_frames_left.saturating_sub(1);

        let mut column = layout::column(ui, "items", area.expand2(vec2(ROW_MARGIN, 0.0)));
        let output =
            scroll_area.show_viewport(&mut column, |ui, viewport| self.show_rows(ui, viewport, items, selection, form));
        self.scroll_offset = output.state.clamped_offset().y;
    }

    fn show_search_box(&mut self, ui: &mut Ui, mut room: Rect, list: &dyn RecordList) {
        let has_search_box = list.count() > MAX_ITEMS_WITHOUT_SEARCH && room.width() > MIN_SEARCH_WIDTH;
        if !has_search_box {
            return;
        }
        let rect = room.cut_right(SEARCH_WIDTH, 0.0);
        if input::search(ui, rect, &mut self.query, &t!("search-item")).changed() {
            self.matches = search(list, &self.query);
        }
    }

    /// The row of the open item, unless the search hides it.
    fn open_row(&self, selection: Selection) -> Option<usize> {
        let index = selection.item?;
        match &self.matches {
            Some(matches) => matches.binary_search(&index).ok(),
            None => Some(index),
        }
    }

    /// The nearest scroll offset that shows all of the open item or, if it is too tall for that, its beginning.
    fn offset_that_reveals(&self, open_row: usize, view_height: f32) -> f32 {
        let top = open_row as f32 * ROW_PITCH;
        let bottom = top + ROW_PITCH + self.open_extra_height + ROW_MARGIN;
        self.scroll_offset.max(bottom - view_height).min(top)
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        viewport: Rect,
        items: &ItemList<'_>,
        selection: Selection,
        form: &mut Form<'_>,
    ) {
        let row_count = self.matches.as_ref().map_or(items.list.count(), Vec::len);
        let open_row = self.open_row(selection);
        let rows = RowLayout::allocate(ui, row_count, open_row, self.open_extra_height);
        let dragged_row = self.dragged_row.take();

        for row in rows.rows_to_draw(viewport, dragged_row) {
            let index = self.matches.as_ref().map_or(row, |matches| matches[row]);
            if index >= items.list.count() {
                continue;
            }
            let is_open = open_row == Some(row);
            let response = if is_open {
                self.show_open_item(ui, rows.rect(row), items, index, form)
            } else {
                item_summary::show_closed_item(ui, rows.rect(row), items, index, form)
            };
            if response.clicked() {
                let item = if is_open { None } else { Some(index) };
                form.commands.push(Command::Select(Selection { item, ..selection }));
            }

            // Rows cannot be reordered during a search, which hides the places between them.
            if self.matches.is_some() {
                continue;
            }
            if self.dragged_row.is_none() && response.dragged() {
                self.dragged_row = Some(row);
            }
            ReorderableList::of_items(items).follow_drag(ui, &response, index, |row| rows.top(row), form.commands);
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
        let card_shape = RectShape::new(card, 12.0, theme::WHITE, (2.0, theme::AMBER), StrokeKind::Inside);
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

    /// The rows in `viewport` and one more on each side, so that Tab can move beyond the view.
    fn rows_near(&self, viewport: Rect) -> Range<usize> {
        let start = self.row_at(viewport.min.y).saturating_sub(1);
        let end = self.row_count.min(self.row_at(viewport.max.y) + 2);
        start..end
    }

    /// The open row and the dragged row are drawn wherever they are, or they would lose the keyboard and the pointer.
    fn rows_to_draw(&self, viewport: Rect, dragged_row: Option<usize>) -> Vec<usize> {
        let mut rows: Vec<usize> = self.rows_near(viewport).collect();
        if let Some(row) = self.open_row {
            rows.push(row);
        }
        if let Some(row) = dragged_row
            && row < self.row_count
        {
            rows.push(row);
        }
        rows.sort_unstable();
        rows.dedup();
        rows
    }
}

/// The indices of the items that match `query`, or `None` when it is blank.
fn search(list: &dyn RecordList, query: &str) -> Option<Vec<usize>> {
    if query.trim().is_empty() {
        return None;
    }
    let is_match = |index: &usize| text::matches_query(&item_summary::searchable_text(list.item(*index)), query);
    Some((0..list.count()).filter(is_match).collect())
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
    let handle = Tile::new(item_summary::item_id(ui, index), &name, Tone::PAPER).sense(Sense::click_and_drag());
    let response = handle.selected(true).interact(ui, row);
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    FittedText::new(&name, Font::Bold, 18.0).align_left().max_rows(1).paint(ui, row.shrink2(vec2(4.0, 0.0)));

    if let Some(command) = buttons.show(ui) {
        commands.push(command);
    }
    response
}

/// Shows the problems of the list as a whole. They go at the bottom of `area`, where they move no item as they come
/// and go.
fn show_list_problems(ui: &mut Ui, area: &mut Rect, items: &ItemList<'_>, form: &Form<'_>) {
    // A teacher who has only just added the activity needs no telling that it is empty.
    let is_untouched = items.list.count() == 1 && walk::is_blank(items.list.item(0));
    if is_untouched {
        return;
    }
    for problem in form.problems.at(&items.path) {
        let mut line = area.cut_bottom(32.0, 0.0);
        problem_marks::paint_badge_at_left(ui, &mut line, problem.severity);
        let color = problem_marks::text_color(problem.severity);
        FittedText::new(&problem.message.to_string(), Font::Text, theme::SMALL)
            .color(color)
            .align_left()
            .label(ui, line);
    }
}

/// Shows the buttons that add items and, if there is room, a hint about the keyboard.
fn show_footer(ui: &mut Ui, mut row: Rect, items: &ItemList<'_>, commands: &mut Vec<Command>) {
    let noun = t!(items.list.noun()).to_lowercase();
    let add_item = Button::new(t!("add-item", noun = noun)).glyph(Glyph::Plus).small().primary();
    if add_item.enabled(items.has_room()).show_at_left(ui, &mut row).clicked() {
        commands.push(Command::AddItem);
    }

    if items.takes_pictures() {
        let is_compact = row.width() < MIN_WIDTH_FOR_FOOTER_TEXT;
        let add_pictures = Button::new(t!("add-pictures")).glyph(Glyph::Picture).compact(is_compact).small();
        if add_pictures.show_at_left(ui, &mut row).clicked() {
            commands.push(Command::AddPictureItems);
        }
    }

    if row.width() > MIN_WIDTH_FOR_FOOTER_TEXT {
        let has_rows = items.list.default_item().fields().iter().any(|field| field.control == Control::Rows);
        let has_options = has_rows && !items.has_lists_of_faces();
        let hint = if has_options { t!("keys-question") } else { t!("keys-item") };
        FittedText::new(&hint, Font::Text, theme::SMALL).color(theme::SOFT_INK).label(ui, row);
    }
}
