//! An activity's list of items, as cards or as a table, with its search box and the buttons that add to it.

use egui::{Rect, Ui};

use super::card_list::CardList;
use super::item_summary;
use super::table_view::TableView;
use crate::base::{t, text};
use crate::editor::add_media::suggestions;
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::pages::ItemList;
use crate::editor::form::{Form, problem_marks};
use crate::model::{Control, RecordList};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP};
use crate::ui::widgets::input;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph};

const MAX_ITEMS_WITHOUT_SEARCH: usize = 8;
const MIN_SEARCH_WIDTH: f32 = 70.0;
const SEARCH_WIDTH: f32 = 220.0;
/// The room that a row needs to spare for a button's label, or for the hint about keys.
const MIN_WIDTH_FOR_TEXT: f32 = 200.0;

#[derive(Default)]
pub struct ItemListView {
    pub is_table: bool,
    query: String,
    /// The indices of the items that match the query, in order, when there is a query.
    matches: Option<Vec<usize>>,
    cards: CardList,
    table: TableView,
}

/// The items that are on the screen.
///
/// A row is a position on the screen, and an index is a position in the list. They differ only during a search.
pub struct ShownItems<'a> {
    pub items: &'a ItemList<'a>,
    pub selection: Selection,
    pub matches: Option<&'a [usize]>,
}

impl ShownItems<'_> {
    pub fn row_count(&self) -> usize {
        self.matches.map_or(self.items.list.count(), <[usize]>::len)
    }

    pub fn index_of(&self, row: usize) -> usize {
        self.matches.map_or(row, |matches| matches[row])
    }

    pub fn row_of(&self, index: usize) -> Option<usize> {
        self.matches.map_or(Some(index), |matches| matches.binary_search(&index).ok())
    }

    /// The row of the open item, unless the search hides it.
    pub fn open_row(&self) -> Option<usize> {
        self.row_of(self.selection.item?)
    }
}

impl ItemListView {
    /// Scrolls the open item into view.
    pub fn reveal_open_item(&mut self) {
        self.cards.reveal_open_item();
        self.table.cursor.needs_revealing = true;
    }

    /// Scrolls the open item into view and ends the search, whose matches no longer hold once the list has changed.
    pub fn reveal_after_change(&mut self) {
        self.reveal_open_item();
        self.query = String::new();
        self.matches = None;
        self.table.cursor.typing = None;
    }

    /// Whether the item at `index` is not hidden by a search.
    pub fn shows(&self, index: usize) -> bool {
        self.matches.as_ref().is_none_or(|matches| matches.binary_search(&index).is_ok())
    }

    /// Gives the keyboard to the table, if that is how lists are shown.
    pub fn refocus_table(&mut self) {
        self.table.wants_focus = self.is_table;
    }

    pub fn is_typing_paragraph(&self) -> bool {
        self.table.is_typing_paragraph
    }

    /// Shows the list in `area`, and in `top_room` the switch between its two views and, if it is long, a search box.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        mut top_room: Rect,
        items: &ItemList<'_>,
        selection: Selection,
        form: &mut Form<'_>,
    ) {
        let switch = self.view_switch(ui, &mut top_room);
        self.show_search_box(ui, top_room, items.list);
        form.commands.extend(switch.show(ui));
        let footer = area.cut_bottom(40.0, SMALL_GAP);
        show_list_problems(ui, &mut area, items, form);
        if let Some(matches) = &mut self.matches {
            matches.retain(|index| *index < items.list.count());
        }

        let shown = ShownItems { items, selection, matches: self.matches.as_deref() };
        if shown.matches.is_some_and(<[usize]>::is_empty) {
            FittedText::new(&t!("no-item-found"), Font::Text, theme::BODY).label(ui, area);
        } else if self.is_table {
            self.table.show(ui, area, &shown, form);
        } else {
            self.cards.show(ui, area, &shown, form);
        }
        self.show_footer(ui, footer, items, form.commands);
    }

    /// Where there is no room for it, the Edit menu still has it.
    fn view_switch(&self, ui: &Ui, room: &mut Rect) -> ButtonRow<'static, Command> {
        let mut buttons = Vec::new();
        if room.width() >= CONTROL_HEIGHT {
            let button = Button::new(t!("table")).glyph(Glyph::Table).small().selected(self.is_table);
            buttons.push((button.compact(room.width() < MIN_WIDTH_FOR_TEXT), Command::ToggleTable));
        }
        ButtonRow::new(ui, room, buttons)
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

    /// Shows the buttons that add items and, if there is room, a hint about the keyboard.
    fn show_footer(&self, ui: &mut Ui, mut row: Rect, items: &ItemList<'_>, commands: &mut Vec<Command>) {
        let noun = t!(items.list.noun()).to_lowercase();
        let add_item = Button::new(t!("add-item", noun = noun)).glyph(Glyph::Plus).small().primary();
        if add_item.enabled(items.has_room()).show_at_left(ui, &mut row).clicked() {
            commands.push(Command::AddItem);
        }

        let mut buttons = Vec::new();
        if items.takes_pictures() {
            buttons.push((Button::new(t!("add-pictures")).glyph(Glyph::Picture), Command::AddPictureItems));
        }
        if suggestions::suits(items) {
            buttons.push((Button::new(t!("suggest-pictures")).emoji("✨"), Command::SuggestPictures));
        }
        let is_compact = row.width() < MIN_WIDTH_FOR_TEXT * buttons.len() as f32;
        for (button, command) in buttons {
            if button.compact(is_compact).small().show_at_left(ui, &mut row).clicked() {
                commands.push(command);
            }
        }

        if row.width() > MIN_WIDTH_FOR_TEXT {
            let has_rows = items.list.default_item().fields().iter().any(|field| field.control == Control::Rows);
            let hint = match has_rows && !items.has_lists_of_faces() {
                _ if self.is_table => t!("keys-table"),
                true => t!("keys-question"),
                false => t!("keys-item"),
            };
            FittedText::new(&hint, Font::Text, theme::SMALL).color(theme::SOFT_INK).label(ui, row);
        }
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

/// Shows the problems of the list as a whole. They go at the bottom of `area`, where they move no item as they come
/// and go.
fn show_list_problems(ui: &mut Ui, area: &mut Rect, items: &ItemList<'_>, form: &Form<'_>) {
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
