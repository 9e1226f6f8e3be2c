//! Where the parts of a board's screen go, and the row of buttons at its foot.

use egui::{Rect, Ui, vec2};

use crate::ui::theme::{GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::{Button, Cut, layout};

/// The parts of the screen, from top to bottom.
pub struct BoardLayout {
    pub targets: Rect,
    pub message_bar: Rect,
    pub strip: Rect,
    /// The buttons or, while a hidden tile is picked, the numpad.
    pub footer: Rect,
}

impl BoardLayout {
    pub fn new(mut area: Rect, tile_count: usize) -> Self {
        let is_narrow = layout::is_narrow(area);
        let gap = if is_narrow || area.height() < 560.0 { SMALL_GAP } else { GAP };
        let footer_height = if area.width() < 680.0 { 2.0 * TOUCH_TARGET + SMALL_GAP } else { TOUCH_TARGET };
        let footer = area.cut_bottom(footer_height, gap + 6.0);

        let bar_height = if is_narrow { 84.0 } else { 76.0 };
        let tiles_per_row = ((area.width() - 4.0) / (TOUCH_TARGET + SMALL_GAP)).floor();
        let strip_rows = (tile_count as f32 / tiles_per_row).ceil();
        let least_strip_height = strip_rows * (TOUCH_TARGET + SMALL_GAP) - SMALL_GAP;
        let strip_height = least_strip_height.max((area.height() - bar_height) * 0.28);
        let strip = area.cut_bottom(strip_height, gap + 6.0).shrink2(vec2(6.0, 0.0));

        let message_bar = area.cut_bottom(bar_height, gap);
        Self { targets: area, message_bar, strip, footer }
    }
}

/// Shows the buttons in one row or, when `rect` has room for it, in two. Enter presses the last one.
pub fn show_buttons<A>(ui: &mut Ui, rect: Rect, buttons: Vec<(A, Button<'_>)>, pressed_enter: bool) -> Option<A> {
    let count = buttons.len();
    let has_two_rows = rect.height() > 2.0 * TOUCH_TARGET && count > 2;
    let columns = if has_two_rows { count.div_ceil(2) } else { count.max(1) };
    let cells = layout::grid_with_columns(rect, count, columns, (1.0, 5.0), TOUCH_TARGET);
    let mut pressed = None;
    for (index, (action, button)) in buttons.into_iter().enumerate() {
        let response = button.shrink_to_fit(ui, cells[index]).show_at(ui, cells[index]);
        let is_last = index + 1 == count;
        if response.clicked() || (pressed_enter && is_last) {
            pressed = Some(action);
        }
    }
    pressed
}
