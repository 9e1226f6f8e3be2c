//! The middle pane, which shows the pack's details or the selected page of an activity.

use egui::{Rect, Ui, vec2};

use super::reorder::ReorderableList;
use super::{ItemListView, page_navigation};
use crate::activities::Activity;
use crate::base::t;
use crate::editor::command::Command;
use crate::editor::document::Selection;
use crate::editor::document::paths::activity_path;
use crate::editor::form::Form;
use crate::pack::Pack;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, GAP, SMALL_GAP};
use crate::ui::{Art, Button, ButtonRow, Cut, FittedText, Glyph, layout};

/// A form is never wider than this, though a table may be.
pub const MAX_WIDTH: f32 = 932.0;
const MIN_WIDTH_FOR_WIDE_MARGIN: f32 = 500.0;
const MIN_WIDTH_FOR_USE_AS_LABEL: f32 = 444.0;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    pack: &Pack,
    selection: Selection,
    item_list: &mut ItemListView,
    form: &mut Form<'_>,
) {
    let side_margin = if rect.width() < MIN_WIDTH_FOR_WIDE_MARGIN { 10.0 } else { GAP };
    let mut area = rect.shrink2(vec2(side_margin, 10.0));
    let Some(index) = selection.activity else {
        scroll_area(ui, "details", area, |ui| show_pack_details(ui, pack, form));
        return;
    };
    let activity = &pack.activities[index];

    let kind_row = area.cut_top(CONTROL_HEIGHT, 2.0);
    show_kind_row(ui, kind_row, pack, index, form.commands);
    show_heading(ui, &mut area, activity, index, form);

    let search_room = match selection.parent(pack) {
        Some(parent) => {
            let row = area.cut_top(CONTROL_HEIGHT, SMALL_GAP);
            page_navigation::show_breadcrumbs(ui, row, pack, selection, parent, form.commands)
        }
        None => page_navigation::show_tabs(ui, &mut area, activity.content.record(), selection, form),
    };

    if let Some(page) = selection.form_page(pack) {
        // Each page has its own id, and so keeps its own scroll position.
        let id_salt = format!("{:?}", selection.page);
        scroll_area(ui, &id_salt, area, |ui| form.show_record(ui, page.record, &page.path));
    } else if let Some(items) = selection.item_list(pack) {
        item_list.show(ui, area, search_room, &items, selection, form);
    }
}

fn show_pack_details(ui: &mut Ui, pack: &Pack, form: &mut Form<'_>) {
    ui.label(Font::Bold.text(theme::LARGE, t!("pack-details")));
    form.show_record(ui, pack, &[]);
    if pack.activities.is_empty() {
        let add = Button::new(t!("add-first-activity")).glyph(Glyph::Plus).primary();
        if add.clicked(ui) {
            form.commands.push(Command::OpenKindGallery);
        }
    }
}

/// Shows the kind of the activity at `index`, and the buttons that act on the activity as a whole.
fn show_kind_row(ui: &mut Ui, mut row: Rect, pack: &Pack, index: usize, commands: &mut Vec<Command>) {
    let kind = pack.activities[index].content.info();
    let mut buttons = Vec::new();
    if kind.takes_questions_or_pairs() {
        let use_as = Button::new(t!("use-as")).emoji("🔀").compact(row.width() < MIN_WIDTH_FOR_USE_AS_LABEL).small();
        buttons.push((use_as, Command::UseAs));
    }
    buttons.extend(ReorderableList::of_activities(pack).buttons(index));
    if let Some(command) = ButtonRow::new(ui, &mut row, buttons).show(ui) {
        commands.push(command);
    }

    let emoji_rect = row.cut_left(CONTROL_HEIGHT, 6.0);
    Art::Emoji(kind.emoji).paint(ui, emoji_rect);
    FittedText::new(&t!(kind.name_key), Font::Bold, theme::LARGE).align_left().label(ui, row);
}

/// Shows the activity's title and instructions, and takes the room that they needed from the top of `area`.
fn show_heading(ui: &mut Ui, area: &mut Rect, activity: &Activity, index: usize, form: &mut Form<'_>) {
    let mut column = layout::column(ui, "heading", *area);
    form.show_record_in_columns(&mut column, activity, &activity_path(index));
    area.cut_top(column.min_rect().height(), 12.0);
}

fn scroll_area(ui: &mut Ui, id_salt: &str, area: Rect, add_contents: impl FnOnce(&mut Ui)) {
    let mut column = layout::column(ui, id_salt, area.expand2(vec2(4.0, 0.0)));
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut column, |ui| {
        egui::Frame::new().inner_margin(4).show(ui, add_contents);
    });
}
