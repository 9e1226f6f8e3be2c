//! The row that moves between an activity's pages: tabs, or breadcrumbs on a page that is inside an item.

use egui::{Rect, Ui, vec2};

use crate::base::{PathStep, t, text};
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::pages::{self, PageRoute};
use crate::editor::document::paths::CONTENT_DEPTH;
use crate::editor::form::{Form, page_label, problem_marks};
use crate::model::{Field, Record, ValueRef, walk};
use crate::pack::Pack;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP};
use crate::ui::{Button, Cut, FittedText, Glyph};

const MAX_BREADCRUMB_CHARS: usize = 24;
const MIN_BREADCRUMBS_WIDTH: f32 = 300.0;
/// What the breadcrumbs leave of their row for the search box, when they can.
const SEARCH_ROOM: f32 = 150.0;

/// Shows the tabs in as many rows as they need, taken from the top of `area`. Returns what is left of the last row.
pub fn show_tabs(
    ui: &mut Ui,
    area: &mut Rect,
    content: &dyn Record,
    selection: Selection,
    form: &mut Form<'_>,
) -> Rect {
    let tab_fields = pages::tabs(content);
    // With a single list, the open item stays open while the teacher looks at another tab.
    let list_count = tab_fields.iter().filter(|(_, value)| matches!(value, ValueRef::List(_))).count();
    let item = if list_count == 1 { selection.item } else { Some(0) };

    let mut tabs = Vec::new();
    if pages::has_content_page(content) {
        tabs.push((PageRoute::CONTENT, t!("tab-content")));
    }
    for (field, value) in tab_fields {
        tabs.push((PageRoute::of_tab(field), page_label(field, value)));
    }

    let mut row = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
    for (page, label) in tabs {
        let is_selected = selection.page == page;
        let button = Button::new(label).small().selected(is_selected);
        if button.size(ui).x > row.width() {
            row = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
        }
        let response = button.show_at_left(ui, &mut row);
        let tab_selection = Selection { page, item, ..selection };
        if response.clicked() {
            form.commands.push(Command::Select(tab_selection));
        }

        // The selected tab needs no badge, since its problems are in view.
        let page_path = tab_selection.page_path().unwrap_or_default();
        let worst = if page == PageRoute::CONTENT {
            // The other tabs lie under this one's path, and their problems are not its own.
            let own_fields = content.values().filter(|(field, value)| !pages::is_page(field, *value));
            let worst_in =
                |(field, _): (&Field, _)| form.problems.worst_under(&[&page_path[..], &[field.as_step()]].concat());
            own_fields.filter_map(worst_in).max()
        } else {
            form.problems.worst_under(&page_path)
        };
        if !is_selected && let Some(severity) = worst {
            let corner = response.rect.right_top() + vec2(-3.0, 3.0);
            problem_marks::paint_badge(ui, corner, severity);
        }
    }
    row
}

/// Shows a button back to `parent`, and the route to the selected page. Returns what is left of `row`.
pub fn show_breadcrumbs(
    ui: &mut Ui,
    mut row: Rect,
    pack: &Pack,
    selection: Selection,
    parent: Selection,
    commands: &mut Vec<Command>,
) -> Rect {
    let back = Button::new(t!("go-back")).glyph(Glyph::Back).small();
    if back.show_at_left(ui, &mut row).clicked() {
        commands.push(Command::Select(parent));
    }

    // The step after the content is a tab, which is left out. The breadcrumbs begin with the item on that tab.
    let path = selection.page_path().unwrap_or_default();
    let lengths = CONTENT_DEPTH + 2..=path.len();
    let breadcrumbs: Vec<_> = lengths.filter_map(|length| breadcrumb(pack, &path[..length])).collect();

    let width = (row.width() - SEARCH_ROOM).max(MIN_BREADCRUMBS_WIDTH);
    let rect = row.cut_left(width, SMALL_GAP);
    FittedText::new(&breadcrumbs.join(" › "), Font::Bold, theme::BODY).align_left().label(ui, rect);
    row
}

/// The name of the item or the page that `path` ends in. An item goes by its first text or, if blank, by its number.
fn breadcrumb(pack: &Pack, path: &[PathStep]) -> Option<String> {
    let (field, value) = walk::resolve(pack, path)?;
    let Some(&PathStep::Item { index, noun }) = path.last() else { return Some(page_label(field, value)) };
    let ValueRef::Record(item) = value else { return Some(page_label(field, value)) };
    match first_text(item) {
        Some(name) if !name.trim().is_empty() => Some(text::excerpt(name, MAX_BREADCRUMB_CHARS)),
        _ => Some(format!("{} {}", t!(noun), index + 1)),
    }
}

fn first_text(item: &dyn Record) -> Option<&str> {
    item.values().find_map(|(_, value)| match value {
        ValueRef::Text(text) => Some(text),
        _ => None,
    })
}
