//! Text boxes and switches.

use egui::{Id, Key, Margin, Rect, Response, Role, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use super::tile;
use crate::ui::theme::{self, Font};
use crate::ui::{Cut, FittedText, motion};

/// A box for one line, as wide as there is room for.
pub fn line<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    styled(TextEdit::singleline(text), id, hint)
}

pub fn paragraph<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    styled(TextEdit::multiline(text).desired_rows(2), id, hint)
}

/// A line large enough for a student.
pub fn large<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    line(text, id, hint).font(Font::Bold.sized(theme::LARGE)).margin(Margin::symmetric(14, 10))
}

fn styled<'a>(edit: TextEdit<'a>, id: Id, hint: &str) -> TextEdit<'a> {
    edit.id(id)
        .hint_text(egui::RichText::new(hint).italics())
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(10, 6))
}

/// Whether Enter has just ended the typing in this box.
pub fn entered(ui: &Ui, response: &Response) -> bool {
    response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

/// Gives a box the keyboard whenever nothing else has it.
pub fn keep_focus(ui: &Ui, response: &Response) {
    if ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass() {
        response.request_focus();
    }
}

/// Gives a box the keyboard with its text selected, so that typing replaces it.
pub fn focus_and_select(ctx: &egui::Context, id: Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ctx, id);
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// A search box that fills `rect`.
pub fn search(ui: &mut Ui, rect: Rect, query: &mut String, name: &str) -> Response {
    let edit = line(query, ui.make_persistent_id(name), &format!("🔍 {name}"));
    ui.place(rect, edit.min_size(rect.size()).align(egui::Align2::LEFT_CENTER)).accessible_name(name)
}

/// A labelled on/off switch across the available width.
pub fn switch(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let (mut rect, mut response) = ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), *on, label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let track = rect.cut_left(44.0, 10.0).at_most(44.0, 24.0);
    let position = motion::follow(ui.ctx(), response.id, f32::from(*on));
    ui.painter().rect_filled(track, 12.0, theme::LINE.lerp_to_gamma(theme::SUCCESS, position));
    let knob = pos2(egui::lerp(track.left() + 12.0..=track.right() - 12.0, position), track.center().y);
    ui.painter().circle_filled(knob, 9.0, theme::WHITE);
    FittedText::new(label, Font::Text, theme::BODY).left().paint(ui, rect);
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    response
}
