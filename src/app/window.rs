//! Opens the window with a renderer that works, or says why there is none.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitStatus};

use eframe::{NativeOptions, Renderer};

use super::guard::{self, Guarded};
use super::{App, Launch, NAME, native};
use crate::base::t;
use crate::desktop::system_voice;
use crate::media::Speaker;
use crate::media::picture::{self, openmoji};
use crate::player::{Services, prepare_first_screen};
use crate::ui::waker;

/// Set to `software` on Windows, it skips OpenGL.
const RENDERER: &str = "LUDOTECA_RENDERER";
const SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);

/// On failure, gives what the user has been told.
pub fn run(launch: Launch) -> Result<(), String> {
    guard::record_panics();
    // The renderer keeps only one core busy while it starts, so what needs no window begins first.
    let ctx = egui::Context::default();
    prepare_first_screen(&ctx, SIZE);
    let scan = Services::scan(&ctx, launch.data.clone());
    let (log, mut has_started) = (launch.data.log(), false);
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        has_started = true;
        let ctx = &creation.egui_ctx;
        Ok(Box::new(Guarded::new(App::new(ctx, launch, scan, Speaker::start(waker(ctx), system_voice::speak))))
            as Box<dyn eframe::App>)
    });
    let outcome = catch_unwind(AssertUnwindSafe(|| eframe::run_native_ext(NAME, options(), Some(ctx), create)));
    let message = match outcome {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if has_started => t!("crash-closed", log = guard::write_log(&log, &*panic)),
        Err(panic) => t!("no-window", cause = guard::cause(&*panic)),
        Ok(Err(error)) => t!("no-window", cause = error.to_string()),
    };
    // A process gets one event loop, and a failed start may have left it in any state.
    if !has_started && let Some(status) = start_another_way() {
        std::process::exit(status.code().unwrap_or(1));
    }
    native::tell(&message);
    Err(message)
}

/// Runs the program again on the system's other renderer or display, if there is one.
fn start_another_way() -> Option<ExitStatus> {
    let mut again = Command::new(std::env::current_exe().ok()?);
    again.args(std::env::args_os().skip(1));
    if cfg!(windows) && renderer() == Renderer::Glow {
        again.env(RENDERER, "software").status().ok()
    } else if prefers_x11() {
        again.env_remove("DISPLAY").status().ok()
    } else {
        None
    }
}

/// Files cannot be dropped on a window of winit's under Wayland, but they can through Xwayland.
fn prefers_x11() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
}

fn renderer() -> Renderer {
    #[cfg(windows)]
    if std::env::var(RENDERER).is_ok_and(|name| name == "software") {
        return Renderer::Wgpu;
    }
    Renderer::Glow
}

pub(super) fn options() -> NativeOptions {
    let icon = openmoji::svg("🪁").and_then(|svg| picture::render(&svg, 128).ok());
    let icon = icon.map(|icon| egui::IconData { width: icon.width(), height: icon.height(), rgba: icon.into_raw() });
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ludoteca")
        .with_inner_size(SIZE)
        .with_min_inner_size([360.0, 480.0])
        .with_drag_and_drop(true)
        .with_icon(icon.unwrap_or_default());
    NativeOptions {
        viewport,
        centered: true,
        // Dithering is costly without a GPU, and nothing here has a gradient that needs it.
        dithering: false,
        renderer: renderer(),
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            if prefers_x11() {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            }
        })),
        ..Default::default()
    }
}
