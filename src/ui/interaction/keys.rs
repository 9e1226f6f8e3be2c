//! Keys that belong to a screen rather than to a widget. A press is consumed, so only the first to ask gets it.

use egui::{Event, Key, Modifiers, Popup, Ui, vec2};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// How far an arrow key scrolls, in points.
const ARROW_SCROLL: f32 = 60.0;
/// How much of the visible height Page Up and Page Down scroll.
const PAGE_SCROLL_FRACTION: f32 = 0.9;

/// Whether no dialog or menu is over the screen.
pub fn is_screen_uncovered(ui: &Ui) -> bool {
    let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    !has_dialog && !Popup::is_any_open(ui.ctx())
}

/// Whether any widget has the keyboard's focus.
pub fn is_any_widget_focused(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some())
}

/// Consumes a fresh press of `key`, unless a dialog is open. Repeats do not count, or a held key would play a
/// whole game.
pub fn consume(ui: &Ui, key: Key) -> bool {
    if !is_screen_uncovered(ui) {
        return false;
    }
    ui.input_mut(|input| {
        let count_before = input.events.len();
        input.events.retain(|event| !is_fresh_press(event, key));
        input.events.len() < count_before
    })
}

fn is_fresh_press(event: &Event, wanted: Key) -> bool {
    let Event::Key { key, pressed: true, repeat: false, modifiers, .. } = event else { return false };
    *key == wanted && !modifiers.command && !modifiers.alt
}

/// Consumes Esc.
pub fn consume_escape(ui: &Ui) -> bool {
    consume(ui, Key::Escape)
}

/// Consumes Enter or Space, unless a widget has the focus and so will act on them.
pub fn consume_continue(ui: &Ui) -> bool {
    if is_any_widget_focused(ui) {
        return false;
    }
    consume(ui, Key::Enter) || consume(ui, Key::Space)
}

/// Consumes a key from 1 to 9, unless the user is typing, and returns its index from 0.
pub fn consume_digit(ui: &Ui) -> Option<usize> {
    if ui.ctx().text_edit_focused() {
        return None;
    }
    first_digit_consumed_by(|key| consume(ui, key))
}

/// Consumes a key from A to F, unless the user is typing, and returns its index from 0.
pub fn consume_option_letter(ui: &Ui) -> Option<usize> {
    if ui.ctx().text_edit_focused() {
        return None;
    }
    [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F].into_iter().position(|key| consume(ui, key))
}

/// The same as [`consume_digit`], for a dialog that has no text box.
pub fn consume_digit_in_dialog(ui: &Ui) -> Option<usize> {
    first_digit_consumed_by(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))
}

/// Consumes a key from 1 to 9 that was pressed with Ctrl, and returns its index from 0.
pub fn consume_command_digit(ui: &Ui) -> Option<usize> {
    first_digit_consumed_by(|key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)))
}

fn first_digit_consumed_by(consume: impl FnMut(Key) -> bool) -> Option<usize> {
    DIGITS.into_iter().position(consume)
}

/// Lets the arrows and the page keys scroll the area that `ui` is the content of, which may hold nothing for
/// Tab to reach.
pub fn scroll(ui: &Ui) {
    let is_covered = !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if is_covered || ui.ctx().text_edit_focused() {
        return;
    }
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let mut distance = 0.0;
    // While a widget has the focus, the arrows move that instead.
    if !is_any_widget_focused(ui) {
        distance += (presses(Key::ArrowUp) - presses(Key::ArrowDown)) * ARROW_SCROLL;
    }
    let page_height = ui.clip_rect().height() * PAGE_SCROLL_FRACTION;
    distance += (presses(Key::PageUp) - presses(Key::PageDown)) * page_height;
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
