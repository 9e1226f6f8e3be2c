//! Limits the frame rate where the processor does the drawing.
//!
//! A software renderer has no screen to wait for, so a quarter of a second of animation would take every core.

use std::thread;
use std::time::{Duration, Instant};

use eframe::CreationContext;
use eframe::glow::{self, HasContext};
use egui::{Plugin, Ui};

/// This leaves a little room over 30 frames a second, which is also the rate of most videos.
const MIN_FRAME_TIME: Duration = Duration::from_millis(31);
const SOFTWARE_RENDERERS: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];

struct FrameLimit {
    last_frame: Instant,
}

pub fn install_if_drawn_by_processor(creation: &CreationContext<'_>) {
    // The only renderer that is not OpenGL is the software one of Windows.
    if creation.gl.as_deref().is_none_or(is_software) {
        creation.egui_ctx.add_plugin(FrameLimit { last_frame: Instant::now() });
    }
}

fn is_software(gl: &glow::Context) -> bool {
    // SAFETY: eframe has made this context current, and `RENDERER` is a string in every version of OpenGL.
    let name = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
    SOFTWARE_RENDERERS.iter().any(|known| name.contains(known))
}

impl Plugin for FrameLimit {
    fn debug_name(&self) -> &'static str {
        "FrameLimit"
    }

    /// Input is answered at once. Only the frames that an animation asks for wait.
    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let is_animation = ui.input(|input| input.events.is_empty()) && ui.ctx().current_pass_index() == 0;
        // Nothing is animated while the first screen is put together, which must not be held up.
        let has_started = ui.input(|input| input.time) > 1.0;
        if is_animation && has_started {
            thread::sleep(MIN_FRAME_TIME.saturating_sub(self.last_frame.elapsed()));
        }
        self.last_frame = Instant::now();
    }
}
