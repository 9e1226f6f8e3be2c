//! The text box with a toolbar, which writes Markdown for a teacher who knows none.
//!
//! Every range and position in the text is in bytes, except where it is handed to egui, which counts characters.

use std::ops::Range;

use egui::{Context, Id, Key, Modifiers, Response, TextBuffer, Ui, vec2};

use super::{Form, FormField, formula_button, text_limit};
use crate::base::{limits, t, text};
use crate::editor::command::Command;
use crate::model::markup::editing::{self, Mark};
use crate::model::{FieldInput, InputMethod, MediaKind};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::paint::formatted_text;
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph, theme};

impl Form<'_> {
    pub(super) fn show_rich_text(&mut self, ui: &mut Ui, field: &FormField<'_>, stored_text: &str) {
        if limits::is_text_too_long(stored_text) {
            if let Some(shortened) = text_limit::show_in_place_of_box(ui, None, stored_text) {
                self.set_typed(field, FieldInput::Text(shortened));
            }
            return;
        }
        let id = Id::unique(&field.path);
        text_limit::refuse_long_paste(ui, id, stored_text);
        let has_formatting = self.offers(InputMethod::Formatting);
        let mut text = stored_text.to_owned();
        if self.take_pending_focus(&field.path) {
            let cursor = formula_button::take_cursor(ui, id).filter(|cursor| text.is_char_boundary(*cursor));
            focus_and_select(ui.ctx(), id, &text, cursor.map_or(end_of(&text), |cursor| cursor..cursor));
        }

        let mut newly_marked = None;
        let takes_pictures = self.offers(InputMethod::File(MediaKind::Picture));
        let pressed = show_toolbar(ui, id, has_formatting, takes_pictures);
        let selected = remembered_selection(ui, id, &text);
        if pressed == Some(Tool::Picture) {
            self.commands.push(Command::ChoosePictureForText(field.path.clone(), selected.end));
        }
        if has_formatting {
            if let Some(Tool::Mark(mark)) = pressed {
                let marked = editing::toggle(&mut text, selected.clone(), mark);
                focus_and_select(ui.ctx(), id, &text, marked.clone());
                newly_marked = Some(marked);
            }
            if let Some(address) = show_link_dialog_if_open(ui.ctx(), id) {
                let link_end = editing::link(&mut text, selected, &address);
                focus_and_select(ui.ctx(), id, &text, link_end..link_end);
                // The dialog still has the keyboard in this frame, so the box asks for it again.
                self.commands.push(Command::ShowField(field.path.clone()));
            }
        }

        let selected = remembered_selection(ui, id, &text);
        if formula_button::edit(ui, id, &mut text, selected, pressed == Some(Tool::Formula)) {
            self.commands.push(Command::ShowField(field.path.clone()));
        }

        let response = show_text_area(ui, id, field, &mut text, has_formatting);
        if response.changed() {
            if has_formatting && ui.input(|input| input.key_pressed(Key::Enter)) {
                continue_list(ui.ctx(), id, &mut text);
            }
        } else if let Some(marked) = newly_marked {
            // The click on the toolbar has just taken the keyboard from the box.
            focus_and_select(ui.ctx(), id, &text, marked);
        }

        if response.has_focus() {
            remember_selection(ui, id, &text);
        }
        if text != stored_text {
            self.set_typed(field, FieldInput::Text(text));
        }
    }
}

/// Shows the box itself, as tall as the rest of the view. It scrolls by itself, so that the toolbar stays in view.
fn show_text_area(ui: &mut Ui, id: Id, field: &FormField<'_>, text: &mut String, has_formatting: bool) -> Response {
    let mut lay_out_markdown = |ui: &Ui, text: &dyn TextBuffer, wrap_width: f32| {
        let mut job = formatted_text::highlight_markdown(text.as_str(), theme::BODY);
        job.wrap.max_width = wrap_width;
        ui.painter().layout_job(job)
    };
    let height_left = ui.clip_rect().bottom() - ui.cursor().top();
    let min_box_height = (height_left - 70.0).max(120.0);
    let max_scroll_height = (height_left - 64.0).max(126.0);

    let mut widget = input::multiline(text, id, &field.hint()).min_size(vec2(0.0, min_box_height));
    if has_formatting {
        widget = widget.layouter(&mut lay_out_markdown);
    }
    let scroll_area = egui::ScrollArea::vertical().id_salt("text").max_height(max_scroll_height);
    scroll_area.show(ui, |ui| ui.add(widget)).inner.accessible_name(&field.name)
}

/// After Enter in a bulleted or numbered list, starts the next entry.
fn continue_list(ctx: &Context, id: Id, text: &mut String) {
    let cursor = input::selection(ctx, id, text).end;
    let new_cursor = editing::continue_list(text, cursor);
    focus_and_select(ctx, id, text, new_cursor..new_cursor);
}

/// What a button of the toolbar does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Mark(Mark),
    Formula,
    Link,
    Picture,
}

/// Shows the toolbar of the box `id`, and returns the tool whose button or shortcut was pressed.
fn show_toolbar(ui: &mut Ui, id: Id, has_formatting: bool, takes_pictures: bool) -> Option<Tool> {
    let mut pressed = None;
    let mut buttons = Vec::new();
    if has_formatting {
        pressed = take_mark_shortcut(ui, id).map(Tool::Mark);
        buttons.extend([
            (Tool::Mark(Mark::Title), Button::new(t!("mark-title"))),
            (Tool::Mark(Mark::Subtitle), Button::new(t!("mark-subtitle"))),
            (Tool::Mark(Mark::Bold), Button::new(t!("mark-bold"))),
            (Tool::Mark(Mark::Italic), Button::new(t!("mark-italic"))),
            (Tool::Mark(Mark::Bullets), Button::icon(Glyph::Bullets, t!("mark-bullets"))),
            (Tool::Mark(Mark::Numbers), Button::new("1. 2.").accessible_name(t!("mark-numbers"))),
            (Tool::Formula, Button::new(t!("formula"))),
            (Tool::Link, Button::new(t!("mark-link"))),
        ]);
    }
    if takes_pictures {
        buttons.push((Tool::Picture, Button::icon(Glyph::Picture, t!("picture-at-cursor"))));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (tool, button) in buttons {
            if button.small().clicked(ui) {
                pressed = Some(tool);
            }
        }
    });
    if pressed == Some(Tool::Link) {
        ui.data_mut(|data| data.insert_temp(link_dialog_id(id), String::new()));
    }
    pressed
}

fn take_mark_shortcut(ui: &Ui, id: Id) -> Option<Mark> {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return None;
    }
    for (key, mark) in [(Key::B, Mark::Bold), (Key::I, Mark::Italic)] {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            return Some(mark);
        }
    }
    None
}

/// The link dialog of a box is open for as long as egui's memory holds, under this id, the address typed so far.
fn link_dialog_id(text_box_id: Id) -> Id {
    text_box_id.with("address")
}

/// Returns the address in the frame in which the teacher accepts it.
fn show_link_dialog_if_open(ctx: &Context, text_box_id: Id) -> Option<String> {
    let id = link_dialog_id(text_box_id);
    let mut typed = ctx.data_mut(|data| data.remove_temp::<String>(id))?;
    match show_link_dialog(ctx, id, &mut typed) {
        DialogOutcome::Chose(address) => Some(address),
        DialogOutcome::Cancelled => None,
        DialogOutcome::Waiting => {
            ctx.data_mut(|data| data.insert_temp(id, typed));
            None
        }
    }
}

fn show_link_dialog(ctx: &Context, id: Id, typed: &mut String) -> DialogOutcome<String> {
    let mut accepted = false;
    let mut cancelled = false;
    let state = dialog::show(ctx, &t!("mark-link"), dialog::WIDTH, |ui| {
        let response = ui.add(input::single_line(typed, id, "https://")).accessible_name(t!("web-address"));
        let is_valid = text::is_web_address(&text::as_web_address(typed));
        accepted = input::submitted(ui, &response) && is_valid;
        input::focus_by_default(ui, &response);
        ui.label(theme::note(t!("mark-link-detail")));
        dialog::buttons(ui, |ui| {
            accepted |= Button::new(t!("mark-link-add")).primary().enabled(is_valid).clicked(ui);
            cancelled = Button::new(t!("cancel")).clicked(ui);
        });
    });
    if accepted {
        DialogOutcome::Chose(text::as_web_address(typed))
    } else if cancelled || state.is_closed() {
        DialogOutcome::Cancelled
    } else {
        DialogOutcome::Waiting
    }
}

fn end_of(text: &str) -> Range<usize> {
    text.len()..text.len()
}

/// Keeps a copy of the selection, because egui forgets it when a toolbar button takes the keyboard from the box.
fn remember_selection(ui: &Ui, id: Id, text: &str) {
    let selected = input::selection(ui.ctx(), id, text);
    ui.data_mut(|data| data.insert_temp(id, selected));
}

/// The selection that [`remember_selection`] kept or, if the text has changed under it, the end of the text.
fn remembered_selection(ui: &Ui, id: Id, text: &str) -> Range<usize> {
    match ui.data(|data| data.get_temp::<Range<usize>>(id)) {
        Some(selected) if text.get(selected.clone()).is_some() => selected,
        _ => end_of(text),
    }
}

fn focus_and_select(ctx: &Context, id: Id, text: &str, bytes: Range<usize>) {
    input::select(ctx, id, text, bytes);
    ctx.memory_mut(|memory| memory.request_focus(id));
}
