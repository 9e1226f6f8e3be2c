//! The middle of the editor: the pack's details, or one activity.

use egui::{Rect, Ui, vec2};

use super::item_list::Items;
use super::reorder::Rows;
use crate::base::{Step, t, text};
use crate::editor::command::Command;
use crate::editor::document::selection::{self, Selection, Trail, activity_path};
use crate::editor::form::{Form, badge, page_label};
use crate::model::{Record, Value, walk};
use crate::pack::Pack;
use crate::ui::theme::{self, CONTROL, Font, GAP, SMALL_GAP};
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, layout};

pub fn show(ui: &mut Ui, rect: Rect, pack: &Pack, selection: Selection, items: &mut Items, form: &mut Form<'_>) {
    let mut area = rect.shrink2(vec2(if rect.width() < 500.0 { 10.0 } else { GAP }, 10.0)).at_most(900.0, f32::MAX);
    let Some(index) = selection.activity else {
        return scrolling(ui, "details", area, |ui| {
            ui.label(Font::Bold.text(theme::LARGE, t!("pack-details")));
            form.record(ui, pack, &[]);
            if pack.activities.is_empty()
                && Button::new(t!("add-first-activity")).glyph(Glyph::Plus).primary().clicked(ui)
            {
                form.commands.push(Command::Gallery);
            }
        });
    };
    let (activity, path) = (&pack.activities[index], activity_path(index));
    let (kind, content) = (activity.content.info(), activity.content.record());
    let mut row = area.cut_top(CONTROL, 2.0);
    let mut buttons = Vec::new();
    if kind.takes_questions_or_pairs() {
        buttons.push((Button::new(t!("use-as")).emoji("🔀").compact(row.width() < 444.0).small(), Command::UseAs));
    }
    buttons.extend(Rows { path: &path[..1], list: &pack.activities }.buttons(index));
    form.commands.extend(ButtonRow::new(ui, &mut row, buttons).show(ui));
    Art::Emoji(kind.emoji).paint(ui, row.cut_left(CONTROL, 6.0));
    FittedText::new(&t!(kind.name), Font::Bold, theme::LARGE).left().label(ui, row);
    let mut heading = layout::column(ui, "heading", area);
    form.side_by_side(&mut heading, &**activity, &path);
    area.cut_top(heading.min_rect().height(), 12.0);
    let beside = match selection.parent(pack) {
        Some(parent) => crumbs(ui, area.cut_top(CONTROL, SMALL_GAP), pack, selection, parent, form),
        None => tab_rows(ui, &mut area, content, selection, form),
    };
    match (selection.form(pack).zip(selection.page_path()), selection.items(pack)) {
        (Some((record, path)), _) => {
            scrolling(ui, &format!("{:?}", selection.page), area, |ui| form.record(ui, record, &path));
        }
        (None, Some(list)) => items.show(ui, area, beside, &list, selection, form),
        (None, None) => {}
    }
}

/// Takes as many rows of `area` as the tabs need, and returns what is left of the last.
fn tab_rows(ui: &mut Ui, area: &mut Rect, content: &dyn Record, selection: Selection, form: &mut Form<'_>) -> Rect {
    let (mut row, tabs) = (area.cut_top(CONTROL, SMALL_GAP), selection::tabs(content));
    let lists = tabs.iter().filter(|(_, value)| matches!(value, Value::List(_))).count();
    let own = selection::has_own_page(content).then(|| (Trail::default(), t!("tab-content")));
    for (page, label) in own
        .into_iter()
        .chain(tabs.into_iter().map(|(field, value)| (Trail::new(&[field.as_step()]), page_label(field, value))))
    {
        let button = Button::new(label).small().selected(selection.page == page);
        if button.size(ui).x > row.width() {
            row = area.cut_top(CONTROL, SMALL_GAP);
        }
        let response = button.left_of(ui, &mut row);
        if response.clicked() {
            let item = if lists == 1 { selection.item } else { Some(0) };
            form.commands.push(Command::Select(Selection { page, item, ..selection }));
        }
        let path = Selection { page, ..selection }.page_path().unwrap_or_default();
        let problem = form.problems.worst_under(&path).filter(|_| selection.page != page);
        badge(ui, &mut Rect::from_center_size(response.rect.right_top() + vec2(-3.0, 3.0), vec2(20.0, 20.0)), problem);
    }
    row
}

/// The way back from a page inside an item, and where that page is. Returns what is left of `row`.
fn crumbs(
    ui: &mut Ui,
    mut row: Rect,
    pack: &Pack,
    selection: Selection,
    parent: Selection,
    form: &mut Form<'_>,
) -> Rect {
    if Button::new(t!("go-back")).glyph(Glyph::Back).small().left_of(ui, &mut row).clicked() {
        form.commands.push(Command::Select(parent));
    }
    let path = selection.page_path().unwrap_or_default();
    let name = |end: usize| match (path[end - 1], walk::resolve(pack, &path[..end])?) {
        (Step::Item { index, noun }, (_, Value::Record(item))) => {
            let words =
                item.values().find_map(|(_, value)| if let Value::Text(text) = value { Some(text) } else { None });
            Some(
                words
                    .filter(|text| !text.trim().is_empty())
                    .map_or_else(|| format!("{} {}", t!(noun), index + 1), |text| text::excerpt(text, 24)),
            )
        }
        (_, (field, value)) => Some(page_label(field, value)),
    };
    let names: Vec<_> = (path.len() + 2 - selection.page.steps().len()..=path.len()).filter_map(name).collect();
    let place = row.cut_left((row.width() - 150.0).max(300.0), SMALL_GAP);
    FittedText::new(&names.join(" › "), Font::Bold, theme::BODY).left().label(ui, place);
    row
}

fn scrolling(ui: &mut Ui, salt: &str, area: Rect, content: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut layout::column(ui, salt, area.expand2(vec2(4.0, 0.0))),
        |ui| {
            egui::Frame::new().inner_margin(4).show(ui, content);
        },
    );
}
