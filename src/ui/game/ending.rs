//! The moment between a board's last move and its summary.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

/// How long a board that the student solved stays on the screen.
const SOLVED_BOARD_TIME: Duration = Duration::from_millis(1300);
const BAR_HEIGHT: f32 = 64.0;

/// Keeps a finished board on the screen until the student has seen it.
#[derive(Default)]
pub struct BoardEnding {
    /// Time since the board was finished.
    age: Duration,
    is_over: bool,
}

impl BoardEnding {
    /// Call this in every frame once the board is finished.
    ///
    /// A `notice` says why the board shows answers that the student did not give. It goes in a bar cut from `area`,
    /// which waits for the student to go on. Without a notice, the ending passes by itself.
    pub fn show(&mut self, ui: &mut Ui, area: &mut Rect, notice: Option<String>, stage: &Stage<'_>) {
        // The first frame may bring a long wait from before the end, which must not use up the whole ending.
        self.age += stage.elapsed.min(DOUBLE_CLICK_GUARD);
        match notice {
            Some(notice) => self.show_notice(ui, area, &notice, stage),
            None => {
                self.is_over = self.age >= SOLVED_BOARD_TIME;
                ui.ctx().request_repaint_after(Duration::from_millis(100));
            }
        }
    }

    /// Whether the summary can take the board's place.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    fn show_notice(&mut self, ui: &mut Ui, area: &mut Rect, notice: &str, stage: &Stage<'_>) {
        let bar = area.cut_bottom(BAR_HEIGHT, SMALL_GAP).at_most(720.0, BAR_HEIGHT);
        tile::sheet(ui, bar, theme::PARCHMENT);
        let mut inner = bar.shrink2(vec2(GAP, 4.0));
        let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(layout::is_narrow(bar)).primary();
        let wants_next = next.show_at_right(ui, &mut inner).clicked() || stage.pressed_continue(ui);
        if wants_next && self.age >= DOUBLE_CLICK_GUARD {
            self.is_over = true;
        }
        FittedText::new(notice, Font::Bold, theme::LARGE).align_left().label(ui, inner);
    }
}
