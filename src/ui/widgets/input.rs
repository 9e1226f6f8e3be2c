//! Text boxes and switches.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, ComboBox, Context, Id, Key, Margin, Modifiers, Rect, Response, RichText, Role, Sense, TextEdit, Ui,
};
use egui::{WidgetInfo, pos2, vec2};

use super::tile;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font};
use crate::ui::{Button, Cut, FittedText, layout, motion};

const SWITCH_WIDTH: f32 = 44.0;
const SWITCH_HEIGHT: f32 = 24.0;
const SWITCH_KNOB_RADIUS: f32 = 9.0;

/// A box for one line, as wide as there is room for.
pub fn single_line<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    styled(TextEdit::singleline(text), id, hint)
}

/// A box that starts with two lines and grows with its text.
pub fn multiline<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    styled(TextEdit::multiline(text).desired_rows(2), id, hint)
}

/// A box for one line, large enough for a student.
pub fn large_single_line<'a>(text: &'a mut String, id: Id, hint: &str) -> TextEdit<'a> {
    single_line(text, id, hint).font(Font::Bold.sized(theme::LARGE)).margin(Margin::symmetric(14, 10))
}

fn styled<'a>(edit: TextEdit<'a>, id: Id, hint: &str) -> TextEdit<'a> {
    edit.id(id).hint_text(RichText::new(hint).italics()).desired_width(f32::INFINITY).margin(Margin::symmetric(10, 6))
}

/// Whether Enter has just ended the typing in this box. The key is consumed, so that nothing else acts on it.
pub fn submitted(ui: &Ui, response: &Response) -> bool {
    response.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Gives a widget the keyboard's focus whenever nothing else has it.
pub fn focus_by_default(ui: &Ui, response: &Response) {
    if !keys::is_any_widget_focused(ui) && !ui.is_sizing_pass() {
        response.request_focus();
    }
}

/// Gives a box the keyboard's focus with its text selected, so that typing replaces it.
pub fn focus_and_select(ctx: &Context, id: Id, text: &str) {
    select(ctx, id, text, 0..text.len());
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// Puts a box's cursor after its `text`, as after something has been added there without the keyboard.
pub fn move_cursor_to_end(ctx: &Context, id: Id, text: &str) {
    select(ctx, id, text, text.len()..text.len());
}

/// The bytes of `text` that are selected in the box `id`. Without a selection or a cursor, it is the end of the text.
pub fn selection(ctx: &Context, id: Id, text: &str) -> Range<usize> {
    let char_range = TextEdit::load_state(ctx, id).and_then(|state| state.cursor.char_range());
    let Some(char_range) = char_range else { return text.len()..text.len() };
    let byte_offset =
        |cursor: CCursor| text.char_indices().nth(cursor.index.0).map_or(text.len(), |(offset, _)| offset);
    let [start, end] = char_range.sorted_cursors();
    byte_offset(start)..byte_offset(end)
}

/// Selects these bytes of the `text` in the box `id`.
pub fn select(ctx: &Context, id: Id, text: &str, bytes: Range<usize>) {
    let cursor_at = |offset: usize| CCursor::new(text[..offset].chars().count());
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(cursor_at(bytes.start), cursor_at(bytes.end))));
    state.store(ctx, id);
}

/// Shows a search box that fills `rect`. `name` is its hint, and what a screen reader calls it.
pub fn search(ui: &mut Ui, rect: Rect, query: &mut String, name: &str) -> Response {
    let hint = format!("🔍 {name}");
    let edit = single_line(query, ui.make_persistent_id(name), &hint).min_size(rect.size()).align(Align2::LEFT_CENTER);
    ui.place(rect, edit).accessible_name(name)
}

/// Shows a row of small buttons, each a value with its label, of which the one equal to `chosen` is selected.
pub fn choice<T: PartialEq>(ui: &mut Ui, chosen: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = theme::SMALL_GAP;
        for (value, label) in options {
            if Button::new(label).small().selected(*chosen == value).clicked(ui) {
                *chosen = value;
            }
        }
    });
}

/// Shows, in `rect`, a list that drops down to choose one of `options` or, by `none_label`, none of them.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    chosen: &mut Option<T>,
    none_label: &str,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options: Vec<_> = options.into_iter().collect();
    let label = options.iter().find(|(value, _)| chosen.as_ref() == Some(value)).map_or(none_label, |(_, label)| label);
    let combo_box = ComboBox::from_id_salt(name).width(rect.width()).height(420.0).truncate().selected_text(label);
    let shown = combo_box.show_ui(&mut layout::column(ui, name, rect), |ui| {
        ui.selectable_value(chosen, None, none_label);
        for (value, label) in options {
            ui.selectable_value(chosen, Some(value), label);
        }
    });
    shown.response.accessible_name(name);
}

/// Shows a labelled on/off switch across the available width.
pub fn switch(ui: &mut Ui, is_on: &mut bool, label: &str) -> Response {
    let (mut rect, mut response) =
        ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT), Sense::click());
    if response.clicked() {
        *is_on = !*is_on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), *is_on, label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }

    let track = rect.cut_left(SWITCH_WIDTH, 10.0).at_most(SWITCH_WIDTH, SWITCH_HEIGHT);
    let target = if *is_on { 1.0 } else { 0.0 };
    let how_on = motion::animate_to(ui.ctx(), response.id, target);
    paint_switch(ui, track, how_on);
    FittedText::new(label, Font::Text, theme::BODY).align_left().paint(ui, rect);
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    response
}

/// `how_on` goes from 0, with the knob at the left, to 1.
fn paint_switch(ui: &Ui, track: Rect, how_on: f32) {
    let radius = SWITCH_HEIGHT / 2.0;
    ui.painter().rect_filled(track, radius, theme::LINE.lerp_to_gamma(theme::SUCCESS, how_on));
    let knob_x = egui::lerp(track.left() + radius..=track.right() - radius, how_on);
    ui.painter().circle_filled(pos2(knob_x, track.center().y), SWITCH_KNOB_RADIUS, theme::WHITE);
}
