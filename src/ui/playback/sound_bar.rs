//! One sound with its controls.

use std::time::Duration;

use egui::{Context, Rect, Ui};

use super::transport::Transport;
use crate::base::{Job, Message, t};
use crate::media::{Blob, sound};
use crate::ui::paint::text;
use crate::ui::theme::{self, Font};
use crate::ui::{Cut, FittedText, Stage, waker};

pub struct SoundBar {
    blob: Option<Blob>,
    autoplay: bool,
    measuring: Option<Job<Duration>>,
    transport: Option<Result<Transport, Message>>,
}

impl SoundBar {
    pub fn new(ctx: &Context, blob: Option<Blob>, autoplay: bool) -> Self {
        let same = blob.clone();
        let measuring = Job::spawn(&waker(ctx), move |_| sound::length(same.ok_or(Message::media_missing())?.bytes()?));
        Self { blob, autoplay, measuring: Some(measuring), transport: None }
    }

    pub fn transport(&mut self) -> Option<&mut Transport> {
        self.transport.as_mut()?.as_mut().ok()
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        if let Some(measured) = Job::finished(&mut self.measuring) {
            self.transport = Some(measured.map(|length| Transport::new(length, self.autoplay)));
        }
        match (&mut self.transport, &self.blob) {
            (Some(Ok(transport)), Some(blob)) => {
                transport.pass(stage.elapsed);
                transport.bar(ui, rect, "listen", theme::INK, stage.speaker);
                transport.keep_playing(stage.speaker, |start| stage.speaker.clip_from(blob.clone(), start));
                if transport.playing {
                    ui.ctx().request_repaint_after(Duration::from_millis(200));
                }
            }
            (Some(Err(cause)), _) => {
                FittedText::new(&cause.to_string(), Font::Bold, theme::BODY).color(theme::ERROR).label(ui, rect)
            }
            _ => {}
        }
    }
}

/// Tells the author, under `area`, when something lasts longer than the seconds that they allow.
pub fn warn_if_long(ui: &mut Ui, area: &mut Rect, transport: Option<&mut Transport>, limit: i32) {
    let length = transport.map_or(0, |transport| transport.length.as_secs());
    if let Some(limit) = u64::try_from(limit).ok().filter(|limit| (1..length).contains(limit)) {
        let words = t!("audio-too-long", limit = text::clock(limit));
        FittedText::new(&words, Font::Bold, theme::SMALL).color(theme::WARNING).label(ui, area.cut_bottom(40.0, 0.0));
    }
}
