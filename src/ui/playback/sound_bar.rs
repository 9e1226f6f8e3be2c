//! One sound with its controls.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Id, Rect, Ui};

use super::transport::Transport;
use crate::base::{Job, Message, t};
use crate::media::{Blob, sound};
use crate::ui::paint::text;
use crate::ui::theme::{self, Font};
use crate::ui::{Cut, FittedText, Stage, waker};

/// How often the seek bar and the time are redrawn while the sound plays.
const REPAINT_INTERVAL: Duration = Duration::from_millis(200);
const WARNING_HEIGHT: f32 = 40.0;

/// A play button and a seek bar for one sound of a pack.
pub struct SoundBar {
    /// `None` when the pack lacks the file.
    blob: Option<Blob>,
    autoplay: bool,
    state: SoundState,
}

enum SoundState {
    /// Finding the length may mean decoding the whole sound.
    Measuring(Job<Duration>),
    Ready(Transport),
    Failed(Message),
}

impl SoundBar {
    pub fn new(ctx: &Context, blob: Option<Blob>, autoplay: bool) -> Self {
        let state = match blob.clone() {
            Some(blob) => SoundState::Measuring(start_measuring(ctx, blob)),
            None => SoundState::Failed(Message::media_missing()),
        };
        Self { blob, autoplay, state }
    }

    /// `None` until the sound has been measured, and when it cannot be played.
    pub fn transport(&mut self) -> Option<&mut Transport> {
        match &mut self.state {
            SoundState::Ready(transport) => Some(transport),
            SoundState::Measuring(_) | SoundState::Failed(_) => None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        self.poll_measuring();
        match &mut self.state {
            SoundState::Measuring(_) => {}
            SoundState::Ready(transport) => {
                let Some(blob) = &self.blob else { return };
                transport.advance(stage.elapsed);
                transport.show(ui, rect, "listen", theme::INK, stage.speaker);
                transport.keep_playing(stage.speaker, |start| stage.speaker.play_clip_from(blob.clone(), start));
                if transport.is_playing {
                    ui.ctx().request_repaint_after(REPAINT_INTERVAL);
                }
            }
            SoundState::Failed(cause) => {
                FittedText::new(&cause.to_string(), Font::Bold, theme::BODY).color(theme::ERROR).label(ui, rect);
            }
        }
    }

    fn poll_measuring(&mut self) {
        let SoundState::Measuring(job) = &self.state else { return };
        match job.poll() {
            Some(Ok(length)) => self.state = SoundState::Ready(Transport::new(length, self.autoplay)),
            Some(Err(cause)) => self.state = SoundState::Failed(cause),
            None => {}
        }
    }
}

/// The editor's preview makes a new bar for each key pressed, so all the bars of a sound share one reading of it.
fn start_measuring(ctx: &Context, blob: Blob) -> Job<Duration> {
    let id = Id::unique(("sound length", blob.serial()));
    let known: sound::KnownLength = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(id)));
    sound::measure(&waker(ctx), blob, known)
}

/// Tells the author, at the bottom of `area`, when a sound or a video lasts longer than they allow. 0 means no limit.
pub fn warn_if_too_long(ui: &mut Ui, area: &mut Rect, transport: Option<&mut Transport>, max_seconds: i32) {
    let Some(transport) = transport else { return };
    let Ok(max_seconds) = u64::try_from(max_seconds) else { return };
    if max_seconds > 0 && transport.length.as_secs() > max_seconds {
        let warning = t!("audio-too-long", limit = text::format_clock(max_seconds));
        let rect = area.cut_bottom(WARNING_HEIGHT, 0.0);
        FittedText::new(&warning, Font::Bold, theme::SMALL).color(theme::WARNING).label(ui, rect);
    }
}
