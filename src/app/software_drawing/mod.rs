//! What keeps the window light where the processor does the drawing, as on many old computers.

mod changed_regions;
mod frame_limit;
mod kept_frame;
mod partial_redraw;

use eframe::CreationContext;
use eframe::glow::{self, HasContext};

use frame_limit::FrameLimit;
use partial_redraw::PartialRedraw;

const SOFTWARE_RENDERERS: [&str; 5] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"];
/// Nothing is animated while the first screen is put together, which must not be held up.
const STARTUP_SECONDS: f64 = 1.0;

/// It is to be called before the theme is installed, whose plugin cuts up the shapes that are compared here.
pub fn install_if_needed(creation: &CreationContext<'_>) {
    let gl = creation.gl.as_deref();
    // The only renderer that is not OpenGL is the software one of Windows.
    if !gl.is_none_or(is_software) {
        return;
    }
    creation.egui_ctx.add_plugin(FrameLimit::new());
    if gl.is_some_and(kept_frame::is_supported) {
        creation.egui_ctx.add_plugin(PartialRedraw::default());
    }
}

fn is_software(gl: &glow::Context) -> bool {
    // SAFETY: eframe has made this context current, and `RENDERER` is a string in every version of OpenGL.
    let name = unsafe { gl.get_parameter_string(glow::RENDERER) }.to_lowercase();
    SOFTWARE_RENDERERS.iter().any(|known| name.contains(known))
}

/// Whether this frame comes from an animation, and neither from input nor from starting up.
fn is_animation_frame(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.events.is_empty() && input.time > STARTUP_SECONDS)
}
