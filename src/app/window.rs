//! Opens the window with a renderer that works, or says why there is none.

use std::panic::{AssertUnwindSafe, catch_unwind};

use eframe::{NativeOptions, Renderer};

use super::guard::{self, Guarded};
use super::{App, Launch, NAME, native};
use crate::base::t;
use crate::media::{Speaker, library, picture};
use crate::ui::waker;

/// Set to `software` on Windows, it skips OpenGL.
#[cfg(windows)]
const RENDERER: &str = "LUDOTECA_RENDERER";

/// On failure, gives what the user has been told.
pub fn run(launch: Launch) -> Result<(), String> {
    guard::record_panics();
    let (log, mut has_started) = (launch.data.log(), false);
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        has_started = true;
        let ctx = &creation.egui_ctx;
        Ok(Box::new(Guarded::new(App::new(ctx, launch, Speaker::start(waker(ctx))))) as Box<dyn eframe::App>)
    });
    let outcome = catch_unwind(AssertUnwindSafe(|| eframe::run_native(NAME, options(), create)));
    let message = match outcome {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if has_started => t!("crash-closed", log = guard::write_log(&log, &*panic)),
        Err(panic) => t!("no-window", cause = guard::cause(&*panic)),
        Ok(Err(error)) => t!("no-window", cause = error.to_string()),
    };
    // A process gets one event loop, and a failed start may have left it in any state.
    #[cfg(windows)]
    if !has_started && renderer() == Renderer::Glow {
        let again = std::env::current_exe().and_then(|program| {
            std::process::Command::new(program).args(std::env::args_os().skip(1)).env(RENDERER, "software").status()
        });
        if let Ok(status) = again {
            std::process::exit(status.code().unwrap_or(1));
        }
    }
    native::tell(&message);
    Err(message)
}

fn renderer() -> Renderer {
    #[cfg(windows)]
    if std::env::var(RENDERER).is_ok_and(|name| name == "software") {
        return Renderer::Wgpu;
    }
    Renderer::Glow
}

pub(super) fn options() -> NativeOptions {
    let icon = library::svg("🪁").and_then(|svg| picture::render(&svg, 128).ok());
    let icon = icon.map(|icon| egui::IconData { width: icon.width(), height: icon.height(), rgba: icon.into_raw() });
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ludoteca")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([360.0, 480.0])
        .with_drag_and_drop(true)
        .with_icon(icon.unwrap_or_default());
    // Dithering is costly without a GPU, and nothing here has a gradient that needs it.
    NativeOptions { viewport, centered: true, dithering: false, renderer: renderer(), ..Default::default() }
}
