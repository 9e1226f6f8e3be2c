//! Opens the window with a renderer that works, or says why there is none.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{self, Command, ExitStatus};

use eframe::{AppCreator, CreationContext, NativeOptions, Renderer};
use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};
#[cfg(target_os = "macos")]
use winit::platform::macos::EventLoopBuilderExtMacOS;
#[cfg(target_os = "linux")]
use winit::platform::x11::EventLoopBuilderExtX11;

use super::guard::GuardedApp;
use super::launch::{APP_NAME, LaunchOptions};
use super::root::App;
use super::{crash_log, software_drawing, system_alert};
use crate::base::t;
use crate::desktop::system_voice;
use crate::media::Speaker;
use crate::media::picture::{self, openmoji};
use crate::player::{self, Services};
use crate::ui::waker;

/// On Windows, setting this environment variable to [`SOFTWARE_RENDERER`] skips OpenGL.
const RENDERER_VARIABLE: &str = "LUDOTECA_RENDERER";
const SOFTWARE_RENDERER: &str = "software";

const INITIAL_SIZE: Vec2 = vec2(1280.0, 720.0);
const MIN_SIZE: Vec2 = vec2(360.0, 480.0);
/// A centred window needs this much more height than its own, for its title bar and for a taskbar at either edge.
const HEIGHT_FOR_SYSTEM_BARS: f32 = 160.0;
const ICON_PIXELS: u32 = 128;

/// Runs the app until its window closes. The error is a message that the user has already been shown.
pub fn run(launch: LaunchOptions) -> Result<(), String> {
    crash_log::install_panic_hook();
    // The renderer keeps only one core busy while it starts, so what needs no window begins first.
    let ctx = Context::default();
    player::prepare_first_screen(&ctx, INITIAL_SIZE);
    let startup_jobs = Services::start_loading(&ctx, &launch.data_dir);

    let log_path = launch.data_dir.crash_log();
    let mut has_window = false;
    let create_app: AppCreator<'_> = Box::new(|creation| {
        has_window = true;
        software_drawing::install_if_needed(creation);
        maximize_on_small_screen(creation);
        let ctx = &creation.egui_ctx;
        let speaker = Speaker::start(waker(ctx), system_voice::speak);
        let app = App::new(ctx, launch, startup_jobs, speaker);
        Ok(Box::new(GuardedApp::new(app)))
    });
    let outcome =
        catch_unwind(AssertUnwindSafe(|| eframe::run_native_ext(APP_NAME, native_options(), Some(ctx), create_app)));

    let message = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => t!("no-window", cause = error.to_string()),
        Err(payload) if has_window => {
            let log = crash_log::write(&log_path, &*payload);
            t!("crash-closed", log = log)
        }
        Err(payload) => t!("no-window", cause = crash_log::panic_message(&*payload)),
    };
    if !has_window && let Some(status) = rerun_with_fallback() {
        process::exit(status.code().unwrap_or(1));
    }
    system_alert::show(&message);
    Err(message)
}

/// Only the window manager knows where the taskbar is, and it keeps a maximized window clear of it.
fn maximize_on_small_screen(creation: &CreationContext<'_>) {
    let Some(window) = creation.winit_window() else { return };
    let Some(monitor) = window.current_monitor() else { return };
    let screen = monitor.size().to_logical::<f32>(monitor.scale_factor());
    if screen.height < INITIAL_SIZE.y + HEIGHT_FOR_SYSTEM_BARS {
        // The window is hidden until its first frame, which is when egui passes this on.
        creation.egui_ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

/// Runs the program again on the system's other renderer or display, if there is one, and waits for it.
///
/// It takes a new process because each gets only one event loop, which a failed start may have left in any state.
fn rerun_with_fallback() -> Option<ExitStatus> {
    let mut command = Command::new(env::current_exe().ok()?);
    command.args(env::args_os().skip(1));
    if cfg!(windows) && renderer() == Renderer::Glow {
        command.env(RENDERER_VARIABLE, SOFTWARE_RENDERER);
    } else if prefers_x11() {
        command.env_remove("DISPLAY");
    } else {
        return None;
    }
    command.status().ok()
}

/// Files cannot be dropped on a winit window under Wayland, but they can through Xwayland.
fn prefers_x11() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
}

fn renderer() -> Renderer {
    #[cfg(windows)]
    if env::var(RENDERER_VARIABLE).is_ok_and(|name| name == SOFTWARE_RENDERER) {
        return Renderer::Wgpu;
    }
    Renderer::Glow
}

fn window_icon() -> Option<IconData> {
    let svg = openmoji::svg("🪁")?;
    let image = picture::render(&svg, ICON_PIXELS).ok()?;
    Some(IconData { width: image.width(), height: image.height(), rgba: image.into_raw() })
}

pub(super) fn native_options() -> NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_app_id("ludoteca")
        .with_inner_size(INITIAL_SIZE)
        .with_min_inner_size(MIN_SIZE)
        .with_drag_and_drop(true)
        .with_icon(window_icon().unwrap_or_default());
    NativeOptions {
        viewport,
        centered: true,
        // Dithering is costly without a GPU, and nothing here has a gradient that needs it.
        dithering: false,
        renderer: renderer(),
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            if prefers_x11() {
                builder.with_x11();
            }
        })),
        // The default menu's Quit ends the process at once. Without it, Cmd+Q reaches egui, which asks to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            builder.with_default_menu(false);
        })),
        ..Default::default()
    }
}
