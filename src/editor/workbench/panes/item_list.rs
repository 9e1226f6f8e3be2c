//! An activity's items: one is open as a form, and of the others only those in view are drawn.

use egui::{Rect, Sense, Ui, vec2};

use super::reorder::Rows;
use crate::base::{t, text};
use crate::editor::command::Command;
use crate::editor::document::selection::{ItemList, Selection};
use crate::editor::form::{Form, badge, ink};
use crate::model::{Control, Group, Picture, Record, Value, walk};
use crate::ui::paint::face;
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Tile, layout};

const ROW: f32 = 42.0;
const STEP: f32 = ROW + 6.0;
/// With more items than this there is a search box.
const MANY: usize = 8;

#[derive(Default)]
pub struct Items {
    query: String,
    /// The items that match the query, when there is one.
    matches: Option<Vec<usize>>,
    /// How much taller than a row the open item was in the last frame.
    extra: f32,
    /// For how many more frames the open item is kept in view, while its height settles.
    revealing: u8,
    offset: f32,
    dragged: Option<usize>,
}

impl Items {
    /// Scrolls to the open item. After the list has changed, a search no longer holds.
    pub fn reveal(&mut self, list_changed: bool) {
        self.revealing = 3;
        if list_changed {
            (self.query, self.matches) = Default::default();
        }
    }

    /// `beside_tabs` is room for the search box.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        mut beside_tabs: Rect,
        items: &ItemList<'_>,
        selection: Selection,
        form: &mut Form<'_>,
    ) {
        let list = items.list;
        if list.count() > MANY && beside_tabs.width() > 70.0 {
            let place = beside_tabs.cut_right(220.0, 0.0);
            if input::search(ui, place, &mut self.query, &t!("search-item")).changed() {
                let has_query = |index: &usize| text::matches_query(&all_words(list.item(*index)), &self.query);
                self.matches = (!self.query.trim().is_empty()).then(|| (0..list.count()).filter(has_query).collect());
            }
        }
        footer(ui, area.cut_bottom(40.0, SMALL_GAP), items, form);
        // Under the list, where coming and going moves nothing. A blank form speaks for itself.
        let is_untouched = list.count() == 1 && walk::is_blank(list.item(0));
        for problem in form.problems.at(&items.path).filter(|_| !is_untouched) {
            let mut line = area.cut_bottom(32.0, 0.0);
            badge(ui, &mut line.cut_left(20.0, 4.0), Some(problem.severity));
            FittedText::new(&problem.message.to_string(), Font::Text, theme::SMALL)
                .color(ink(problem.severity))
                .left()
                .label(ui, line);
        }
        if self.matches.as_ref().is_some_and(Vec::is_empty) {
            FittedText::new(&t!("no-item-found"), Font::Text, theme::BODY).label(ui, area);
        }
        let mut scroll = egui::ScrollArea::vertical()
            .id_salt(&items.path)
            .auto_shrink(false)
            .min_scrolled_height(theme::LEAST_SCROLLED);
        if let Some(row) = self.open_row(selection).filter(|_| self.revealing > 0) {
            // As little scrolling as shows all of it or, if it is too tall, its beginning.
            let top = row as f32 * STEP;
            scroll =
                scroll.vertical_scroll_offset(self.offset.max(top + STEP + self.extra + 4.0 - area.height()).min(top));
            ui.ctx().request_repaint();
        }
        self.revealing = self.revealing.saturating_sub(1);
        let mut list = layout::column(ui, "items", area.expand2(vec2(4.0, 0.0)));
        self.offset = scroll
            .show_viewport(&mut list, |ui, view| self.rows(ui, view, items, selection, form))
            .state
            .clamped_offset()
            .y;
    }

    fn open_row(&self, selection: Selection) -> Option<usize> {
        let item = selection.item?;
        self.matches.as_ref().map_or(Some(item), |matches| matches.binary_search(&item).ok())
    }

    fn rows(&mut self, ui: &mut Ui, view: Rect, items: &ItemList<'_>, selection: Selection, form: &mut Form<'_>) {
        let count = self.matches.as_ref().map_or(items.list.count(), Vec::len);
        let open = self.open_row(selection);
        let extra = open.map_or(0.0, |_| self.extra);
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), count as f32 * STEP + extra + 4.0));
        let top = |row: usize| {
            all.top() + 4.0 + row as f32 * STEP + if open.is_some_and(|open| row > open) { extra } else { 0.0 }
        };
        let row_at = |y: f32| {
            let plain = (y / STEP) as usize;
            open.filter(|open| plain > *open).map_or(plain, |open| open.max(((y - extra) / STEP) as usize))
        };
        // The open item is always drawn, or it would lose the keyboard when scrolled away.
        let visible = row_at(view.min.y).saturating_sub(1)..count.min(row_at(view.max.y) + 2);
        let mut rows: Vec<usize> = visible.chain(open).chain(self.dragged.take().filter(|row| *row < count)).collect();
        rows.sort_unstable();
        rows.dedup();
        let actions = Rows { path: &items.path, list: items.list };
        for row in rows {
            let index = self.matches.as_ref().map_or(row, |matches| matches[row]);
            let place = Rect::from_x_y_ranges(all.x_range().shrink(4.0), top(row)..=top(row) + ROW);
            let response = match open == Some(row) {
                _ if index >= items.list.count() => continue,
                true => self.open_item(ui, place, items, index, form),
                false => closed_item(ui, place, items, index, form),
            };
            if response.clicked() {
                form.commands
                    .push(Command::Select(Selection { item: Some(index).filter(|_| open != Some(row)), ..selection }));
            }
            if self.matches.is_none() {
                self.dragged = self.dragged.or(response.dragged().then_some(row));
                actions.drag(ui, &response, index, top, form.commands);
            }
        }
    }

    fn open_item(
        &mut self,
        ui: &mut Ui,
        head: Rect,
        items: &ItemList<'_>,
        index: usize,
        form: &mut Form<'_>,
    ) -> egui::Response {
        let background = ui.painter().add(egui::Shape::Noop);
        let mut bar = head.shrink2(vec2(SMALL_GAP, 0.0));
        let buttons = ButtonRow::new(ui, &mut bar, Rows { path: &items.path, list: items.list }.buttons(index));
        let name = format!("{} {}", t!(items.list.noun()), index + 1);
        let header =
            Tile::new(ui.make_persistent_id(("item", index)), &name, Tone::PAPER).sense(Sense::click_and_drag());
        let response = header.selected(true).interact(ui, bar);
        tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
        FittedText::new(&name, Font::Bold, 18.0).left().rows(1).paint(ui, bar.shrink2(vec2(4.0, 0.0)));
        form.commands.extend(buttons.show(ui));
        let room = Rect::from_min_size(head.left_bottom() + vec2(12.0, 0.0), vec2(head.width() - 24.0, 0.0));
        let mut body = layout::column(ui, "open", room);
        form.record(&mut body, items.list.item(index), &items.item_path(index));
        let card = head.with_max_y(body.min_rect().bottom() + SMALL_GAP);
        let frame =
            egui::epaint::RectShape::new(card, 12.0, theme::WHITE, (2.0, theme::AMBER), egui::StrokeKind::Inside);
        ui.painter().set(background, frame);
        if (std::mem::replace(&mut self.extra, card.height() - ROW) - self.extra).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
        response
    }
}

fn closed_item(ui: &mut Ui, rect: Rect, items: &ItemList<'_>, index: usize, form: &Form<'_>) -> egui::Response {
    let (words, picture) = outline(items.list.item(index));
    let name = format!("{} {}: {words}", t!(items.list.noun()), index + 1);
    let body = Tile::new(ui.make_persistent_id(("item", index)), &name, Tone::PAPER).sense(Sense::click_and_drag());
    let (response, top) = body.show(ui, rect);
    let mut inner = top.shrink2(vec2(SMALL_GAP, 3.0));
    let number = (index + 1).to_string();
    FittedText::new(&number, Font::Numbers, theme::SMALL)
        .color(theme::SOFT_INK)
        .paint(ui, inner.cut_left(10.0 + 9.0 * number.len().max(2) as f32, 4.0));
    if let Some(picture) = picture {
        face::picture(ui, inner.cut_left(CONTROL, SMALL_GAP), picture, form.media);
    }
    badge(ui, &mut inner, form.problems.worst_under(&items.item_path(index)));
    let (words, color) =
        if words.is_empty() && picture.is_none() { (t!("item-blank"), theme::SOFT_INK) } else { (words, theme::INK) };
    FittedText::new(&words, Font::Text, theme::BODY).color(color).left().rows(1).paint(ui, inner);
    response
}

fn footer(ui: &mut Ui, mut bar: Rect, items: &ItemList<'_>, form: &mut Form<'_>) {
    let add =
        Button::new(t!("add-item", noun = t!(items.list.noun()).to_lowercase())).glyph(Glyph::Plus).small().primary();
    if add.enabled(items.list.count() < items.field.capacity()).left_of(ui, &mut bar).clicked() {
        form.commands.push(Command::AddItem);
    }
    if items.takes_pictures()
        && Button::new(t!("add-pictures"))
            .glyph(Glyph::Picture)
            .compact(bar.width() < 200.0)
            .small()
            .left_of(ui, &mut bar)
            .clicked()
    {
        form.commands.push(Command::ChoosePicture(None));
    }
    if bar.width() > 200.0 {
        let has_rows = items.list.sample().fields().iter().any(|field| field.control == Control::Rows);
        FittedText::new(&t!(if has_rows { "keys-question" } else { "keys-item" }), Font::Text, theme::SMALL)
            .color(theme::SOFT_INK)
            .label(ui, bar);
    }
}

/// An item in a line of words and its first picture.
fn outline(item: &dyn Record) -> (String, Option<&Picture>) {
    let (mut words, mut first) = (Vec::new(), None);
    for (field, value) in item.active_values().filter(|(field, value)| field.group == Group::Main && !value.is_blank())
    {
        match value {
            Value::Sound(_) | Value::File(..) if words.is_empty() && first.is_none() => words.push(t!(field.label)),
            Value::Text(text) if field.control == Control::Icon => words.insert(0, text::excerpt(text, 8)),
            Value::Text(text) if !matches!(field.control, Control::Reference | Control::Color) => {
                words.push(text::excerpt(text, 120))
            }
            Value::Picture(picture) => first = first.or(picture),
            Value::Face(face) => {
                words.push(text::excerpt(&face.words(), 120));
                first = first.or(face.picture.as_ref());
            }
            _ => {}
        }
    }
    (words.join("  ·  "), first)
}

fn all_words(item: &dyn Record) -> String {
    let words = |(_, value)| match value {
        Value::Text(text) => text.to_owned(),
        Value::Texts(texts) => texts.join(" "),
        Value::Face(face) => face.words(),
        Value::List(rows) => rows.items().map(all_words).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    };
    item.values().map(words).collect::<Vec<_>>().join(" ")
}
