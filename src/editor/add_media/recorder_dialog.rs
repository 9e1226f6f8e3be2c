//! The dialog in which a teacher records a sound, listens to it, trims it and keeps it.

use std::mem;
use std::time::Duration;

use egui::{Context, Ui, vec2};

use super::trimmer::Trimmer;
use crate::base::{Message, t};
use crate::desktop::recorder::{self, Recorder};
use crate::media::Speaker;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Glyph, waker};

const DIALOG_WIDTH: f32 = 560.0;
const LEVEL_REFRESH: Duration = Duration::from_millis(50);

/// The stage that the recording is at.
pub enum RecorderDialog {
    Ready,
    Recording(Recorder),
    Failed(Message),
    /// The message is about a failure of the microphone during the recording.
    Trimming(Trimmer, Option<Message>),
}

/// What was pressed in one frame.
#[derive(Default)]
struct RecorderPresses {
    /// The button that goes on to the next stage: record, retry, stop or keep.
    main: bool,
    record_again: bool,
    cancel: bool,
}

impl RecorderDialog {
    /// The outcome is the samples of the part that the teacher keeps.
    pub fn show(&mut self, ctx: &Context, speaker: &Speaker) -> DialogOutcome<Vec<i16>> {
        let mut presses = RecorderPresses::default();
        let state = dialog::show(ctx, &t!("record"), DIALOG_WIDTH, |ui| {
            self.show_body(ui);
            dialog::buttons(ui, |ui| presses = self.show_buttons(ui, speaker));
        });
        let is_cancelled = presses.cancel || state.is_closed();
        if presses.main || presses.record_again || is_cancelled {
            speaker.stop();
            ctx.request_repaint();
        }

        let stage = mem::replace(self, Self::Ready);
        *self = match stage {
            _ if presses.record_again => Self::Ready,
            Self::Ready | Self::Failed(_) if presses.main => Self::Recording(Recorder::start(&waker(ctx))),
            Self::Recording(recorder) => match recorder.poll_end() {
                Some(Err(cause)) => Self::Failed(cause),
                None if !presses.main => Self::Recording(recorder),
                // The teacher has stopped it, or it has reached the longest length.
                None | Some(Ok(())) => {
                    let warning = recorder.warning();
                    Self::Trimming(Trimmer::new(recorder.finish()), warning)
                }
            },
            Self::Trimming(trimmer, _) if presses.main => return DialogOutcome::Chose(trimmer.kept_samples()),
            unchanged => unchanged,
        };
        if is_cancelled { DialogOutcome::Cancelled } else { DialogOutcome::Waiting }
    }

    fn show_body(&mut self, ui: &mut Ui) {
        match self {
            Self::Ready => {
                ui.label(t!("record-about", minutes = recorder::MAX_SECONDS / 60));
            }
            Self::Failed(cause) => {
                ui.label(Font::Text.text(theme::BODY, cause.to_string()).color(theme::ERROR));
            }
            Self::Recording(recorder) => show_time_and_level(ui, recorder),
            Self::Trimming(trimmer, warning) => {
                if let Some(warning) = warning {
                    ui.label(Font::Text.text(theme::BODY, warning.to_string()).color(theme::WARNING));
                }
                trimmer.show(ui);
            }
        }
    }

    fn show_buttons(&self, ui: &mut Ui, speaker: &Speaker) -> RecorderPresses {
        let main = self.main_button().show(ui);
        input::focus_by_default(ui, &main);

        let mut record_again = false;
        if let Self::Trimming(trimmer, _) = self {
            if Button::new(t!("listen")).glyph(Glyph::Play).clicked(ui) {
                trimmer.play_kept_part(ui.ctx(), speaker);
            }
            record_again = Button::new(t!("record-again")).clicked(ui);
        }
        let cancel = Button::new(t!("cancel")).clicked(ui);
        RecorderPresses { main: main.clicked(), record_again, cancel }
    }

    fn main_button(&self) -> Button<'static> {
        match self {
            Self::Ready => Button::new(t!("record-start")).glyph(Glyph::Microphone).tone(Tone::RED),
            Self::Failed(_) => Button::new(t!("retry")),
            Self::Recording(_) => Button::new(t!("sound-stop")).glyph(Glyph::Pause).tone(Tone::RED),
            Self::Trimming(..) => Button::new(t!("record-keep")).glyph(Glyph::Check).primary(),
        }
    }
}

fn show_time_and_level(ui: &mut Ui, recorder: &Recorder) {
    let seconds = recorder.seconds_recorded();
    let level = recorder.level();
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 56.0));
    let clock_rect = row.cut_left(80.0, 8.0);
    FittedText::new(&text::format_clock(seconds as u64), Font::Numbers, theme::HEADING).label(ui, clock_rect);
    // The square root lets a quiet voice move the bar too.
    glyph::progress_bar(ui.painter(), row.at_most(f32::MAX, 20.0), level.sqrt());
    ui.ctx().request_repaint_after(LEVEL_REFRESH);
}
