//! The middle of the editor: the pack's details, or one activity.

use egui::{Rect, Ui, vec2};

use super::command::Command;
use super::form::{Form, badge};
use super::items::Items;
use super::reorder::Rows;
use super::selection::{ItemList, Selection, activity_path, content_path, join};
use crate::base::t;
use crate::model::{Control, Value};
use crate::pack::Pack;
use crate::ui::theme::{self, CONTROL, Font, GAP, SMALL_GAP};
use crate::ui::{Art, Button, Cut, Fit, Glyph, layout};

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
    Rows { path: &path[..1], list: &pack.activities }.buttons(ui, &mut row, index, form.commands);
    Art::Emoji(kind.emoji).paint(ui, row.cut_left(CONTROL, 6.0));
    Fit::new(&t!(kind.name), Font::Bold, theme::LARGE).left().label(ui, row);
    let mut heading = layout::column(ui, "heading", area);
    form.side_by_side(&mut heading, &**activity, &path);
    area.cut_top(heading.min_rect().height(), 12.0);
    let Some(list) = ItemList::of(pack, index) else { return };
    let settings = content.values().find_map(|(field, value)| match value {
        Value::Record(settings) if field.control == Control::Settings => {
            Some((join(&content_path(index), field.as_step()), settings))
        }
        _ => None,
    });
    let mut tabs = area.cut_top(CONTROL, SMALL_GAP);
    let labels =
        [(false, format!("{} ({})", t!(list.field.label), list.list.count())), (true, t!("field-configuracion"))];
    for (is_settings, label) in labels {
        if Button::new(label).small().selected(selection.settings == is_settings).left_of(ui, &mut tabs).clicked() {
            form.commands.push(Command::Select(Selection { settings: is_settings, ..selection }));
        }
    }
    let problem = settings.as_ref().and_then(|(path, _)| form.problems.worst_under(path));
    badge(ui, &mut tabs.cut_left(if problem.is_some() { 22.0 } else { 0.0 }, 0.0), problem);
    match settings.filter(|_| selection.settings) {
        Some((path, settings)) => scrolling(ui, "settings", area, |ui| form.record(ui, settings, &path)),
        None => items.show(ui, area, tabs, &list, selection, form),
    }
}

fn scrolling(ui: &mut Ui, salt: &str, area: Rect, content: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut layout::column(ui, salt, area.expand2(vec2(4.0, 0.0))),
        |ui| {
            egui::Frame::new().inner_margin(4).show(ui, content);
        },
    );
}
