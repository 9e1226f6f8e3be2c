//! The moment between a board's last move and its summary.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::rules::quiz::SETTLE;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

const LINGER: Duration = Duration::from_millis(1300);

#[derive(Default)]
pub struct Ending {
    age: Duration,
    over: bool,
}

impl Ending {
    /// With a `reason`, the board shows answers, and a bar cut from `area` waits for the student.
    pub fn show(&mut self, ui: &mut Ui, area: &mut Rect, reason: Option<String>, stage: &Stage<'_>) {
        self.age += stage.elapsed.min(SETTLE);
        let Some(reason) = reason else {
            self.over = self.age >= LINGER;
            return ui.ctx().request_repaint_after(Duration::from_millis(100));
        };
        let bar = area.cut_bottom(64.0, SMALL_GAP).at_most(720.0, 64.0);
        tile::sheet(ui, bar, theme::PARCHMENT);
        let mut inner = bar.shrink2(vec2(GAP, 4.0));
        let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(layout::is_narrow(bar)).primary();
        self.over |= (next.right_of(ui, &mut inner).clicked() || stage.go_on(ui)) && self.age >= SETTLE;
        FittedText::new(&reason, Font::Bold, theme::LARGE).left().label(ui, inner);
    }

    pub fn is_over(&self) -> bool {
        self.over
    }
}
