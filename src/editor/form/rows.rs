//! Short lists whose items fit on one line each, such as a question's options.

use egui::{Id, Rect, Ui, vec2};

use super::controls::TextBox;
use super::{Form, Slot, slots};
use crate::base::{FieldPath, t};
use crate::editor::command::Command;
use crate::editor::document::selection::join;
use crate::model::{Change, Control, Edit, Face, Group, Input, List, Record, Value};
use crate::ui::theme::{self, CONTROL, Tone};
use crate::ui::{Button, Cut, Glyph, Tile};

/// A file may hold far more rows than are allowed. The rest appear as these are deleted.
const MOST_SHOWN: usize = 20;

impl Form<'_> {
    pub(super) fn rows(&mut self, ui: &mut Ui, slot: &Slot<'_>, list: &dyn List, unfolded: bool) {
        let path = |index: usize| join(&slot.path, list.step(index));
        let noun = t!(list.noun());
        let may_delete = slot.field.range.is_none_or(|(min, _)| list.count() as f64 > min);
        for (index, row) in list.items().enumerate().take(MOST_SHOWN) {
            let name = format!("{noun} {}", index + 1);
            let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
            let delete = line.cut_right(CONTROL, 2.0);
            let below = self.line(ui, line, row, &path(index), &name);
            let button = Button::icon(Glyph::Trash, t!("delete")).named(format!("{}: {name}", t!("delete"))).quiet();
            if button.enabled(may_delete).at(ui, delete).clicked() {
                self.commands.push(Command::Edit(Edit { path: path(index), change: Change::Delete }));
            }
            self.problems_at(ui, &path(index), None);
            for slot in &below {
                self.under_line(ui, slot, unfolded);
                self.notes(ui, row, slot, false);
            }
            ui.add_space(-3.0);
        }
        let add = Button::new(t!("add-item", noun = noun.to_lowercase())).glyph(Glyph::Plus).quiet();
        if list.count() < slot.field.capacity() && add.clicked(ui) {
            self.commands.push(Command::Edit(Edit { path: path(list.count()), change: Change::Insert }));
        }
    }

    /// Draws the row's main fields, and gives back all of its slots.
    fn line<'a>(
        &mut self,
        ui: &mut Ui,
        mut line: Rect,
        row: &'a dyn Record,
        path: &FieldPath,
        name: &str,
    ) -> Vec<Slot<'a>> {
        let all: Vec<_> =
            slots(row, path).map(|(slot, _)| Slot { name: format!("{name}: {}", slot.name), ..slot }).collect();
        let main = || all.iter().filter(|slot| slot.field.group == Group::Main);
        let is_text = |slot: &&Slot<'_>| matches!((slot.value, slot.field.control), (Value::Text(_), Control::Plain));
        let mut trailing = Vec::new();
        for slot in main().filter(|slot| !is_text(slot)) {
            match slot.value {
                Value::Flag(on) => self.mark(ui, line.cut_left(CONTROL, 6.0), slot, on),
                _ => trailing.push((
                    slot,
                    line.cut_right(if slot.field.control == Control::Icon { 64.0 } else { CONTROL + 6.0 }, 6.0),
                )),
            }
        }
        if let Some(slot) = main().find(is_text)
            && let Value::Text(text) = slot.value
            && let Some(text) = self.text_box(
                ui,
                TextBox { path: &slot.path, name, hint: name, paragraph: false, place: Some(line) },
                text,
            )
        {
            self.typed(slot, Input::Text(text));
        }
        for (slot, rect) in trailing.into_iter().rev() {
            match slot.value {
                Value::Picture(Some(picture)) => self.thumbnail(ui, rect, slot, &Face::of_picture(picture)),
                Value::Text(_) => self.swatch(ui, rect, slot),
                _ if Button::icon(Glyph::Picture, t!("choose-picture"))
                    .named(slot.name.clone())
                    .quiet()
                    .at(ui, rect)
                    .clicked() =>
                {
                    self.choose(slot)
                }
                _ => {}
            }
        }
        all
    }

    /// What does not fit on the line: a picture's description, and the rare texts.
    fn under_line(&mut self, ui: &mut Ui, slot: &Slot<'_>, unfolded: bool) {
        let indent = CONTROL + 6.0;
        match slot.value {
            Value::Text(text) if slot.field.group == Group::Rare && (unfolded || !text.is_empty()) => {
                let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
                line.cut_left(indent, 0.0);
                let look = TextBox {
                    path: &slot.path,
                    name: &slot.name,
                    hint: &t!(slot.field.label),
                    paragraph: false,
                    place: Some(line),
                };
                if let Some(text) = self.text_box(ui, look, text) {
                    self.typed(slot, Input::Text(text));
                }
            }
            Value::Picture(Some(picture)) => {
                let (_, mut line) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
                line.cut_left(indent, 0.0);
                let change = self.description(ui, line, slot, picture);
                self.change_picture(slot, change);
            }
            _ => {}
        }
    }

    fn mark(&mut self, ui: &mut Ui, rect: Rect, slot: &Slot<'_>, on: bool) {
        let (response, top) = Tile::new(Id::unique(&slot.path), &slot.name, if on { Tone::GREEN } else { Tone::PAPER })
            .selected(on)
            .show(ui, rect);
        Glyph::Check.paint(ui.painter(), top.center(), 18.0, if on { theme::WHITE } else { theme::LINE });
        if response.on_hover_text(t!(slot.field.label)).clicked() {
            self.set(slot, Input::Flag(!on));
        }
    }
}
