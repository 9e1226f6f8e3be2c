//! The left pane, which lists the pack's details and its activities.

use egui::{Rect, Response, Sense, StrokeKind, Ui, vec2};

use super::reorder::ReorderableList;
use crate::base::{Severity, t};
use crate::editor::command::Command;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::{self, ACTIVITIES_PATH, activity_path};
use crate::editor::document::{Document, Rows, Selection};
use crate::editor::form::problem_marks;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, layout};

const ROW_HEIGHT: f32 = 56.0;
/// The distance from the top of one row to the top of the next.
const ROW_PITCH: f32 = ROW_HEIGHT + 6.0;
/// The room left around the rows, so that the scroll area does not clip their edges.
const ROW_MARGIN: f32 = 4.0;
/// The height kept for the two buttons under the list.
const BUTTONS_HEIGHT: f32 = 88.0;
/// A row that is narrower than this has its title in small type.
const MIN_WIDTH_FOR_BODY_TYPE: f32 = 230.0;

pub fn show(ui: &mut Ui, rect: Rect, document: &Document, scrolls_to_selected: bool, commands: &mut Vec<Command>) {
    ui.painter().rect_filled(rect, 0.0, theme::SAND);
    let mut area = rect.shrink(12.0);

    let details_rect = area.cut_top(ROW_HEIGHT, SMALL_GAP);
    if ActivityRow::of_pack_details(document).show(ui, details_rect).clicked() {
        commands.push(Command::Select(Selection::PACK_DETAILS));
    }

    let heading = t!("field-actividades");
    let heading_rect = area.cut_top(24.0, 0.0);
    FittedText::new(&heading, Font::Bold, theme::SMALL).color(theme::SOFT_INK).align_left().label(ui, heading_rect);

    let list_height = height_of_rows(document).min(area.height() - BUTTONS_HEIGHT);
    let list_rect = area.cut_top(list_height, 4.0);
    let mut column = layout::column(ui, "sidebar", list_rect.expand2(vec2(ROW_MARGIN, 0.0)));
    egui::ScrollArea::vertical()
        .min_scrolled_height(theme::MIN_SCROLL_HEIGHT)
        .show(&mut column, |ui| show_rows(ui, document, scrolls_to_selected, commands));

    show_buttons(ui, area, commands);
}

fn height_of_rows(document: &Document) -> f32 {
    document.pack().activities.len() as f32 * ROW_PITCH + ROW_MARGIN
}

fn show_rows(ui: &mut Ui, document: &Document, scrolls_to_selected: bool, commands: &mut Vec<Command>) {
    let (_, all_rows) = ui.allocate_space(vec2(ui.available_width(), height_of_rows(document)));
    let row_top = |index: usize| all_rows.top() + ROW_MARGIN + index as f32 * ROW_PITCH;
    let reorderable = ReorderableList::of_activities(document.pack());

    for index in 0..document.pack().activities.len() {
        let top = row_top(index);
        let rect = Rect::from_x_y_ranges(all_rows.x_range().shrink(ROW_MARGIN), top..=top + ROW_HEIGHT);
        if scrolls_to_selected && document.selection.activity == Some(index) {
            ui.scroll_to_rect(rect, None);
        }

        // One row is drawn beyond each edge, so that the arrows can move onto it.
        if !ui.is_rect_visible(rect.expand(ROW_PITCH)) && document.selection.activity != Some(index) {
            continue;
        }
        let response = ActivityRow::of_activity(document, index).show(ui, rect);
        reorderable.follow_row(&response, index, Selection::of_activity(index), document.marked(), commands);
        take_dropped_items(ui, &response, document, index, commands);
    }
    reorderable.follow_drag(ui, row_top, commands);
}

/// Rings the row of the activity at `index` while another's items are dragged over it, and moves them there on a drop.
fn take_dropped_items(ui: &Ui, response: &Response, document: &Document, index: usize, commands: &mut Vec<Command>) {
    let Some(rows) = response.dnd_hover_payload::<Rows>() else { return };
    let is_from_another = paths::activity_index(&rows.list).is_some_and(|source| source != index);
    if !is_from_another || ItemList::first_of(document.pack(), index).is_none() {
        return;
    }
    ui.painter().rect_stroke(response.rect, theme::RADIUS, (3.0, theme::FOCUS), StrokeKind::Inside);
    if ui.input(|input| input.pointer.any_released()) {
        commands.push(Command::MoveToActivity(Rows::clone(&rows), index));
    }
}

fn show_buttons(ui: &mut Ui, mut area: Rect, commands: &mut Vec<Command>) {
    let add_rect = area.cut_top(42.0, 4.0);
    let add = Button::new(t!("add-activity")).glyph(Glyph::Plus).small().primary();
    if add.show_at(ui, add_rect).clicked() {
        commands.push(Command::OpenKindGallery);
    }

    let import_rect = area.cut_top(36.0, 0.0);
    if Button::new(t!("import")).emoji("📥").small().show_at(ui, import_rect).clicked() {
        commands.push(Command::Import);
    }
}

/// `None` is the row of the pack's details.
pub fn row_id(activity: Option<usize>) -> egui::Id {
    egui::Id::unique(("activity row", activity))
}

/// What one row of the pane shows.
struct ActivityRow {
    /// `None` is the row of the pack's details.
    activity: Option<usize>,
    emoji: &'static str,
    title: String,
    detail: String,
    worst_problem: Option<Severity>,
    is_selected: bool,
    /// Whether it is one of several that are marked.
    is_marked: bool,
    is_tab_stop: bool,
}

impl ActivityRow {
    fn of_pack_details(document: &Document) -> Self {
        Self {
            activity: None,
            emoji: "📦",
            title: t!("pack-details"),
            detail: t!("pack-details-about"),
            worst_problem: None,
            is_selected: document.selection.activity.is_none(),
            is_marked: false,
            is_tab_stop: true,
        }
    }

    fn of_activity(document: &Document, index: usize) -> Self {
        let activity = &document.pack().activities[index];
        let kind = activity.content.info();
        let item_count = ItemList::first_of(document.pack(), index).map_or(0, |items| items.list.count());
        let detail = if item_count > 0 { format!("{} · {item_count}", t!(kind.name_key)) } else { t!(kind.name_key) };
        Self {
            activity: Some(index),
            emoji: kind.emoji,
            title: activity.shown_title(),
            detail,
            worst_problem: document.problems().worst_under(&activity_path(index)),
            is_selected: document.selection.activity == Some(index),
            is_marked: document.marked().is_some_and(|rows| rows.count() > 1 && rows.contains(ACTIVITIES_PATH, index)),
            is_tab_stop: document.selection.activity.unwrap_or(0) == index,
        }
    }

    fn show(&self, ui: &mut Ui, rect: Rect) -> Response {
        let accessible_name = match self.activity {
            Some(index) => format!("{}. {}", index + 1, self.title),
            None => self.title.clone(),
        };
        let tone = if self.is_marked {
            Tone::MARKED
        } else if self.is_selected {
            Tone::SELECTED
        } else {
            Tone::PAPER
        };
        let tile = Tile::new(row_id(self.activity), &accessible_name, tone).tab_stop(self.is_tab_stop);
        let (response, surface) = tile.sense(Sense::click_and_drag()).selected(self.is_selected).show(ui, rect);

        let mut inner = surface.shrink(6.0);
        let emoji_rect = inner.cut_left(38.0, 6.0);
        Art::Emoji(self.emoji).paint(ui, emoji_rect);
        if let Some(severity) = self.worst_problem {
            problem_marks::paint_badge_at_right(ui, &mut inner, severity);
        }

        let title_size = if rect.width() < MIN_WIDTH_FOR_BODY_TYPE { theme::SMALL } else { theme::BODY };
        let title_rect = inner.cut_top(22.0, 0.0);
        FittedText::new(&self.title, Font::Bold, title_size).align_left().max_rows(1).paint(ui, title_rect);
        FittedText::new(&self.detail, Font::Text, theme::SMALL)
            .color(theme::SOFT_INK)
            .align_left()
            .max_rows(1)
            .paint(ui, inner);
        response
    }
}
