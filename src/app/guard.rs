//! What happens when the app panics: the draft is saved, a log is written, and the user is told where.

use std::any::Any;
use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use egui::{Context, RawInput, Ui};

use super::{App, typing};
use crate::base::t;
use crate::player::Player;
use crate::ui::dialogs::notices;
use crate::ui::theme;

thread_local! {
    /// The place and the backtrace of this thread's last panic.
    static DETAILS: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn record_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        DETAILS.try_with(|details| details.replace(format!("{info}\n{}", Backtrace::force_capture()))).ok();
        usual(info);
    }));
}

pub fn cause(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or_default()
}

/// Adds to the log at `path` or, failing that, to one in the temporary folder. Returns where it went.
pub fn write_log(path: &Path, panic: &(dyn Any + Send)) -> String {
    let (version, system, now) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS, chrono::Utc::now());
    let entry = format!("{now:?} Ludoteca {version} {system}\n{}\n{}\n", cause(panic), DETAILS.take());
    let append =
        |path: &Path| std::fs::File::options().create(true).append(true).open(path)?.write_all(entry.as_bytes());
    let spare = || {
        let (mut file, path) = tempfile::Builder::new().prefix("ludoteca-").suffix(".log").tempfile()?.keep()?;
        file.write_all(entry.as_bytes()).map(|()| path)
    };
    append(path)
        .map(|()| path.to_owned())
        .or_else(|_| spare())
        .map_or_else(|_| "—".into(), |path| path.display().to_string())
}

/// The app, which goes back to its first screen after a panic.
pub struct Guarded {
    app: App,
    typing: typing::Queue,
    /// Whether the last frame panicked. Two in a row end the program.
    has_failed: bool,
}

impl Guarded {
    pub fn new(app: App) -> Self {
        Self { app, typing: typing::Queue::default(), has_failed: false }
    }
}

impl eframe::App for Guarded {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.app.show(ui)));
        let failed_before = std::mem::replace(&mut self.has_failed, outcome.is_err());
        let Err(panic) = outcome else { return };
        // Closing the editor writes its draft.
        (self.app.editor, self.app.classroom, self.app.player) = (None, None, Player::default());
        if failed_before {
            panic::resume_unwind(panic);
        }
        self.app.services.speaker.hush();
        let log = write_log(&self.app.services.data.log(), &*panic);
        notices::alert(ui.ctx(), t!("crash-title"), &[t!("crash-detail", log = log)]);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.typing.pace(&mut input.events) {
            ctx.request_repaint();
        }
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        theme::SAND.to_normalized_gamma_f32()
    }
}
