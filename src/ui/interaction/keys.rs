//! Keys that belong to a screen rather than to a widget.

use egui::{Event, Key, Ui};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Whether no dialog or menu is over the screen.
pub fn is_on_top(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none()) && !egui::Popup::is_any_open(ui.ctx())
}

/// Takes a fresh press of `key`. A held key would run through a whole game.
pub fn take(ui: &Ui, key: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: found, pressed: true, repeat: false, modifiers, .. }
            if *found == key && !modifiers.command && !modifiers.alt)
    };
    is_on_top(ui) && ui.input_mut(|input| input.events.extract_if(.., |event| is_press(event)).count() > 0)
}

pub fn back(ui: &Ui) -> bool {
    take(ui, Key::Escape)
}

/// Enter or Space, unless a widget has the focus and so will act on them.
pub fn go_on(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && (take(ui, Key::Enter) || take(ui, Key::Space))
}

/// The position, from 0, of the key from 1 to 9 that was pressed.
pub fn digit(ui: &Ui) -> Option<usize> {
    if ui.ctx().text_edit_focused() { None } else { DIGITS.iter().position(|key| take(ui, *key)) }
}

/// The same as [`digit`], for a dialog that has no text box.
pub fn digit_in_dialog(ui: &Ui) -> Option<usize> {
    DIGITS.iter().position(|key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, *key)))
}

/// The position of the digit that was pressed with Ctrl.
pub fn command_digit(ui: &Ui) -> Option<usize> {
    DIGITS.iter().position(|key| ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, *key)))
}

/// Scrolls the area that `ui` is the content of, which may hold nothing for Tab to reach.
pub fn scroll(ui: &Ui) {
    const LINE: f32 = 60.0;
    if ui.ctx().text_edit_focused() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return;
    }
    // The arrows move the focus, when there is one.
    let line = if ui.memory(|memory| memory.focused().is_none()) { LINE } else { 0.0 };
    let page = ui.clip_rect().height() * 0.9;
    let steps = [(Key::ArrowDown, -line), (Key::ArrowUp, line), (Key::PageDown, -page), (Key::PageUp, page)];
    let distance: f32 = ui.input(|input| steps.iter().map(|(key, step)| input.num_presses(*key) as f32 * step).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(egui::vec2(0.0, distance));
    }
}
