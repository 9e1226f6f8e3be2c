//! Measures play time from frame to frame, and asks for the frames that a game's clock needs.

use std::time::Duration;

use egui::Ui;

use crate::ui::GameStatus;

/// A running clock asks for a frame each second, so a longer gap than this means that the computer slept.
const SLEEP_GAP: Duration = Duration::from_secs(3);
/// A frame is asked for slightly late, so that the shown second has surely changed by then.
const REPAINT_MARGIN: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct PlayClock {
    /// The time of the previous frame, unless play was stopped then.
    previous_frame: Option<f64>,
}

impl PlayClock {
    /// Notes that play is stopped in this frame. No time counts until the frame after it goes on.
    pub fn stop(&mut self) {
        self.previous_frame = None;
    }

    /// Returns the time since the previous frame.
    pub fn advance(&mut self, ui: &Ui) -> Duration {
        let now = ui.input(|input| input.time);
        let elapsed = match self.previous_frame {
            Some(previous) => Duration::from_secs_f64((now - previous).max(0.0)),
            None => Duration::ZERO,
        };
        self.previous_frame = Some(now);
        elapsed
    }

    /// Like [`Self::advance`], for a game whose clock is running. It also asks for a frame at the clock's next second.
    pub fn advance_running(&mut self, ui: &Ui, status: GameStatus) -> Duration {
        let elapsed = self.advance(ui);
        ui.ctx().request_repaint_after(time_to_next_second(status) + REPAINT_MARGIN);
        if elapsed > SLEEP_GAP { Duration::ZERO } else { elapsed }
    }
}

fn time_to_next_second(status: GameStatus) -> Duration {
    let fraction = Duration::from_nanos(status.clock.unwrap_or_default().subsec_nanos().into());
    let counts_down = status.is_timed;
    if counts_down && !fraction.is_zero() { fraction } else { Duration::from_secs(1) - fraction }
}
