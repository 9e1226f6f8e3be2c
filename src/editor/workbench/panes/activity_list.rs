//! The pack's list of activities.

use egui::{Rect, Sense, Ui, vec2};

use super::reorder::Rows;
use crate::base::{Severity, t};
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::editor::document::selection::{ItemList, Selection, activity_path};
use crate::editor::form::badge;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, layout};

const ROW: f32 = 56.0;
const STEP: f32 = ROW + 6.0;

pub fn show(ui: &mut Ui, rect: Rect, document: &Document, reveal: bool, commands: &mut Vec<Command>) {
    ui.painter().rect_filled(rect, 0.0, theme::SAND);
    let (pack, selected, mut area) = (document.pack(), document.selection.activity, rect.shrink(12.0));
    let details = Row { emoji: "📦", title: t!("pack-details"), detail: t!("pack-details-about"), problem: None };
    if details.show(ui, area.cut_top(ROW, SMALL_GAP), None, selected.is_none()).clicked() {
        commands.push(Command::Select(Selection::default()));
    }
    FittedText::new(&t!("field-actividades"), Font::Bold, theme::SMALL)
        .color(theme::SOFT_INK)
        .left()
        .label(ui, area.cut_top(24.0, 0.0));
    let count = pack.activities.len();
    let list = area.cut_top((count as f32 * STEP + 4.0).min(area.height() - 88.0), 4.0);
    let rows = Rows { path: &activity_path(0)[..1], list: &pack.activities };
    egui::ScrollArea::vertical().min_scrolled_height(theme::LEAST_SCROLLED).show(
        &mut layout::column(ui, "sidebar", list.expand2(vec2(4.0, 0.0))),
        |ui| {
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), count as f32 * STEP + 4.0));
            let top = |index: usize| all.top() + 4.0 + index as f32 * STEP;
            for (index, activity) in pack.activities.iter().enumerate() {
                let place = Rect::from_x_y_ranges(all.x_range().shrink(4.0), top(index)..=top(index) + ROW);
                if reveal && selected == Some(index) {
                    ui.scroll_to_rect(place, None);
                }
                if !ui.is_rect_visible(place.expand(STEP))
                    && !ui.ctx().is_being_dragged(ui.make_persistent_id(Some(index)))
                {
                    continue;
                }
                let kind = activity.content.info();
                let count = ItemList::of(pack, index)
                    .map(|items| items.list.count())
                    .filter(|count| *count > 0)
                    .map(|count| format!(" · {count}"));
                let problem = document.problems().worst_under(&activity_path(index));
                let row = Row {
                    emoji: kind.emoji,
                    title: activity.shown_title(),
                    detail: t!(kind.name) + &count.unwrap_or_default(),
                    problem,
                };
                let response = row.show(ui, place, Some(index), selected == Some(index));
                if response.clicked() {
                    commands.push(Command::Select(Selection::of_activity(index)));
                }
                rows.drag(ui, &response, index, top, commands);
            }
        },
    );
    if Button::new(t!("add-activity")).glyph(Glyph::Plus).small().primary().at(ui, area.cut_top(42.0, 0.0)).clicked() {
        commands.push(Command::Gallery);
    }
    area.cut_top(0.0, 4.0);
    if Button::new(t!("import")).emoji("📥").small().at(ui, area.cut_top(36.0, 0.0)).clicked() {
        commands.push(Command::Import);
    }
}

struct Row {
    emoji: &'static str,
    title: String,
    detail: String,
    problem: Option<Severity>,
}

impl Row {
    fn show(&self, ui: &mut Ui, rect: Rect, index: Option<usize>, selected: bool) -> egui::Response {
        let name = index.map_or_else(|| self.title.clone(), |index| format!("{}. {}", index + 1, self.title));
        let body = Tile::new(ui.make_persistent_id(index), &name, if selected { Tone::CHOSEN } else { Tone::PAPER });
        let (response, top) = body.sense(Sense::click_and_drag()).selected(selected).show(ui, rect);
        let mut inner = top.shrink(6.0);
        Art::Emoji(self.emoji).paint(ui, inner.cut_left(38.0, 6.0));
        badge(ui, &mut inner, self.problem);
        let size = if rect.width() < 230.0 { theme::SMALL } else { theme::BODY };
        FittedText::new(&self.title, Font::Bold, size).left().rows(1).paint(ui, inner.cut_top(22.0, 0.0));
        FittedText::new(&self.detail, Font::Text, theme::SMALL).color(theme::SOFT_INK).left().rows(1).paint(ui, inner);
        response
    }
}
