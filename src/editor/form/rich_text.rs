//! The text box with a toolbar, which writes Markdown for a teacher who knows none.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Key, Modifiers, TextEdit, Ui};

use super::{Form, Slot};
use crate::base::{t, text};
use crate::editor::command::Command;
use crate::model::markup::editing::{self, Mark};
use crate::model::{Input, Offer};
use crate::ui::dialogs::dialog;
use crate::ui::paint::prose;
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph, theme};

impl Form<'_> {
    pub(super) fn rich(&mut self, ui: &mut Ui, slot: &Slot<'_>, before: &str) {
        let (id, is_rich, mut text) = (Id::unique(&slot.path), self.offers(Offer::Formatting), before.to_owned());
        if self.focus.take_if(|path| *path == slot.path).is_some() {
            select(ui.ctx(), id, &text, text.len()..text.len());
        }
        let (mut marked, last) = (None, ui.data(|data| data.get_temp::<Range<usize>>(id)));
        let selected = last.filter(|last| text.get(last.clone()).is_some()).unwrap_or(text.len()..text.len());
        if is_rich {
            if let Some(mark) = toolbar(ui, id) {
                let selected = editing::toggle(&mut text, selected.clone(), mark);
                select(ui.ctx(), id, &text, selected.clone());
                marked = Some(selected);
            }
            if let Some(address) = ask_address(ui.ctx(), id) {
                let end = editing::link(&mut text, selected, &address);
                select(ui.ctx(), id, &text, end..end);
                self.commands.push(Command::Show(slot.path.clone()));
            }
        }
        let mut styled = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = prose::source(text.as_str(), theme::BODY);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let (hint, room) =
            (slot.field.hint.map(|hint| t!(hint)).unwrap_or_default(), ui.clip_rect().bottom() - ui.cursor().top());
        let edit = input::paragraph(&mut text, id, &hint).min_size(egui::vec2(0.0, (room - 70.0).max(120.0)));
        let edit = if is_rich { edit.layouter(&mut styled) } else { edit };
        // The toolbar stays in view while a long text scrolls.
        let scroll = egui::ScrollArea::vertical().id_salt("text").max_height((room - 64.0).max(126.0));
        let response = scroll.show(ui, |ui| ui.add(edit)).inner.accessible_name(&slot.name);
        // The click on the toolbar has just taken the keyboard from the box.
        if let Some(selected) = marked.filter(|_| !response.changed()) {
            select(ui.ctx(), id, &text, selected);
        } else if is_rich && response.changed() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let cursor = selection(ui.ctx(), id, &text).end;
            let cursor = editing::continue_list(&mut text, cursor);
            select(ui.ctx(), id, &text, cursor..cursor);
        }
        // egui forgets the selection of a box that loses the keyboard, as it does to the toolbar.
        if response.has_focus() {
            let selected = selection(ui.ctx(), id, &text);
            ui.data_mut(|data| data.insert_temp(id, selected));
        }
        if text != before {
            self.typed(slot, Input::Text(text));
        }
    }
}

fn toolbar(ui: &mut Ui, id: Id) -> Option<Mark> {
    let is_typing = ui.memory(|memory| memory.has_focus(id));
    let shortcut =
        |(key, _): &(Key, Mark)| is_typing && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, *key));
    let mut pressed = [(Key::B, Mark::Bold), (Key::I, Mark::Italic)].into_iter().find(shortcut).map(|(_, mark)| mark);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (mark, button) in [
            (Mark::Title, Button::new(t!("mark-title"))),
            (Mark::Subtitle, Button::new(t!("mark-subtitle"))),
            (Mark::Bold, Button::new(t!("mark-bold"))),
            (Mark::Italic, Button::new(t!("mark-italic"))),
            (Mark::Bullets, Button::icon(Glyph::Bullets, t!("mark-bullets"))),
            (Mark::Numbers, Button::new("1. 2.").named(t!("mark-numbers"))),
        ] {
            pressed = button.small().clicked(ui).then_some(mark).or(pressed);
        }
        if Button::new(t!("mark-link")).small().clicked(ui) {
            ui.data_mut(|data| data.insert_temp(id.with("address"), String::new()));
        }
    });
    pressed
}

/// Gives the address once the teacher has typed it.
fn ask_address(ctx: &Context, id: Id) -> Option<String> {
    let id = id.with("address");
    let (mut typed, mut accepted, mut cancelled) = (ctx.data_mut(|data| data.remove_temp::<String>(id))?, false, false);
    let open = dialog::show(ctx, &t!("mark-link"), dialog::WIDTH, |ui| {
        let response = ui.add(input::line(&mut typed, id, "https://")).accessible_name(t!("web-address"));
        let is_valid = text::is_web_address(&text::as_web_address(&typed));
        accepted = input::entered(ui, &response) && is_valid;
        input::keep_focus(ui, &response);
        ui.label(theme::note(t!("mark-link-detail")));
        dialog::buttons(ui, |ui| {
            accepted |= Button::new(t!("mark-link-add")).primary().enabled(is_valid).clicked(ui);
            cancelled = Button::new(t!("cancel")).clicked(ui);
        });
    })
    .is_open();
    if open && !accepted && !cancelled {
        ctx.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    accepted.then(|| text::as_web_address(&typed))
}

/// In bytes.
fn selection(ctx: &Context, id: Id, text: &str) -> Range<usize> {
    let chars = TextEdit::load_state(ctx, id).and_then(|state| state.cursor.char_range());
    let byte = |cursor: CCursor| text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at);
    chars.map(|chars| chars.sorted_cursors().map(byte)).map_or(text.len()..text.len(), |[start, end]| start..end)
}

fn select(ctx: &Context, id: Id, text: &str, bytes: Range<usize>) {
    let [start, end] = [bytes.start, bytes.end].map(|at| CCursor::new(text[..at].chars().count()));
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ctx, id);
    ctx.memory_mut(|memory| memory.request_focus(id));
}
