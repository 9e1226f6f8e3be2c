//! What happens when the app panics: the draft is saved, a log is written, and the user is told where.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use egui::{Context, RawInput, Ui, Visuals};

use super::crash_log;
use super::root::App;
use super::typing::TypingQueue;
use crate::base::t;
use crate::ui::dialogs::notices;
use crate::ui::theme;

/// The app as eframe runs it, which goes back to its first screen after a panic.
pub struct GuardedApp {
    app: App,
    typing: TypingQueue,
    /// Two panics in a row end the program, because going back did not help.
    last_frame_panicked: bool,
}

impl GuardedApp {
    pub fn new(app: App) -> Self {
        Self { app, typing: TypingQueue::default(), last_frame_panicked: false }
    }

    fn recover(&mut self, ctx: &Context, payload: Box<dyn Any + Send>) {
        // A panic while starting leaves no screen to go back to.
        let Some(screens) = self.app.screens_mut() else { panic::resume_unwind(payload) };
        // This comes first so that the draft is written even if the program then ends.
        screens.reset();
        if self.last_frame_panicked {
            panic::resume_unwind(payload);
        }
        self.last_frame_panicked = true;
        let services = screens.services();
        services.speaker.stop();
        let log = crash_log::write(&services.data_dir.crash_log(), &*payload);
        notices::alert(ctx, t!("crash-title"), &[t!("crash-detail", log = log)]);
    }
}

impl eframe::App for GuardedApp {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        match panic::catch_unwind(AssertUnwindSafe(|| self.app.show(ui))) {
            Ok(()) => self.last_frame_panicked = false,
            Err(payload) => self.recover(ui.ctx(), payload),
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.typing.pace(&mut input.events);
        if self.typing.needs_another_frame() {
            ctx.request_repaint();
        }
    }

    fn clear_color(&self, _visuals: &Visuals) -> [f32; 4] {
        theme::SAND.to_normalized_gamma_f32()
    }
}
