//! What appears over a run's question for a moment: a note, and the points just won.

use std::time::Duration;

use egui::{Align2, Rect, Ui, vec2};

use super::hud::Hud;
use super::ribbon;
use crate::base::t;
use crate::ui::motion;
use crate::ui::theme::{self, Font, GAP, Tone};

const NOTE_TIME: Duration = Duration::from_millis(3500);
const POINTS_RISE_SECONDS: f32 = 0.9;

#[derive(Default)]
pub struct RunOverlay {
    note: Option<Note>,
    points: Option<RisingPoints>,
}

struct Note {
    text: String,
    age: Duration,
}

struct RisingPoints {
    amount: u32,
    age: Duration,
}

impl RunOverlay {
    pub fn set_note(&mut self, text: String) {
        self.note = Some(Note { text, age: Duration::ZERO });
    }

    pub fn set_points(&mut self, amount: u32) {
        self.points = Some(RisingPoints { amount, age: Duration::ZERO });
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some(note) = &mut self.note {
            note.age += elapsed;
        }
        if let Some(points) = &mut self.points {
            points.age += elapsed;
        }
    }

    /// While the clock is frozen, it says so in place of any note.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, hud: &Hud) {
        let has_expired = self.note.as_ref().is_some_and(|note| note.age >= NOTE_TIME);
        if has_expired || hud.run.is_clock_frozen() {
            self.note = None;
        }
        if hud.run.is_clock_frozen() {
            ui.ctx().request_repaint_after(hud.run.freeze_left);
            ribbon::show(ui, rect, &t!("time-frozen"), Tone::ICE);
        } else if let Some(note) = &self.note {
            ui.ctx().request_repaint_after(NOTE_TIME - note.age);
            ribbon::show(ui, rect, &note.text, Tone::SELECTED);
        }
        if let Some(points) = &self.points {
            points.paint(ui, rect, hud);
        }
    }
}

impl RisingPoints {
    fn paint(&self, ui: &Ui, rect: Rect, hud: &Hud) {
        let progress = motion::progress(ui.ctx(), self.age, POINTS_RISE_SECONDS);
        let position = rect.right_bottom() + vec2(-GAP, 40.0 * (1.0 - progress));
        let color = if hud.style.is_tower { Tone::AMBER.fill } else { theme::SUCCESS };
        let faded_color = color.gamma_multiply(1.0 - progress.powi(4));
        let text = format!("+{}", self.amount);
        ui.painter().text(position, Align2::RIGHT_CENTER, text, Font::Numbers.sized(34.0), faded_color);
    }
}
