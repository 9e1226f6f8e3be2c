//! One sound with its controls.

use std::time::Duration;

use egui::{Context, Rect, Ui};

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
        let blob_to_measure = blob.clone();
        let job = Job::spawn(&waker(ctx), move |_| {
            let blob = blob_to_measure.ok_or(Message::media_missing())?;
            sound::length(blob.bytes()?)
        });
        Self { blob, autoplay, state: SoundState::Measuring(job) }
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
