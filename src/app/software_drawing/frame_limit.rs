//! Limits the frame rate.
//!
//! A software renderer has no screen to wait for, so a quarter of a second of animation would take every core.

use std::thread;
use std::time::{Duration, Instant};

use egui::{Plugin, Ui};

use super::is_animation_frame;

/// This leaves a little room over 30 frames a second, which is also the rate of most videos.
const MIN_FRAME_TIME: Duration = Duration::from_millis(31);

pub struct FrameLimit {
    last_frame: Instant,
}

impl FrameLimit {
    pub fn new() -> Self {
        Self { last_frame: Instant::now() }
    }
}

impl Plugin for FrameLimit {
    fn debug_name(&self) -> &'static str {
        "FrameLimit"
    }

    /// Input is answered at once. Only the frames that an animation asks for wait.
    fn on_begin_pass(&mut self, ui: &mut Ui) {
        if is_animation_frame(ui.ctx()) && ui.ctx().current_pass_index() == 0 {
            thread::sleep(MIN_FRAME_TIME.saturating_sub(self.last_frame.elapsed()));
        }
        self.last_frame = Instant::now();
    }
}
