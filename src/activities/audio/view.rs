//! The listening screen: cover, transcript, and the bar that plays.

use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Audio;
use crate::activities::Game;
use crate::base::{Message, msg, t};
use crate::media::{Job, sound};
use crate::model::{Attempt, Face};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::transport::Transport;
use crate::ui::{Art, Button, Cut, Event, Fit, Glyph, Stage, Status, face, layout, text, tile, waker};

pub struct Play {
    content: Audio,
    measuring: Option<Job<Duration>>,
    transport: Option<Result<Transport, Message>>,
    age: Duration,
    over: bool,
}

impl Play {
    pub fn new(content: &Audio) -> Self {
        Self { content: content.clone(), measuring: None, transport: None, age: Duration::ZERO, over: false }
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let (content, narrow) = (&self.content, layout::is_narrow(area));
        let blob = content.sound.as_ref().and_then(|sound| stage.media.get(&sound.0));
        if let Some(measured) = Job::finished(&mut self.measuring) {
            self.transport =
                Some(measured.map(|length| Transport::new(length, content.settings.autoplay && stage.live)));
        } else if self.transport.is_none() && self.measuring.is_none() {
            let blob = blob.clone();
            self.measuring =
                Some(Job::spawn(&waker(ui.ctx()), move |_| sound::length(blob.ok_or(msg!("media-missing"))?.bytes()?)));
        }
        let has_text = !content.transcript.trim().is_empty();
        let sheet = area.at_most(if has_text { 1040.0 } else { 620.0 }, 640.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(if narrow { 10.0 } else { GAP });
        let mut foot = inner.cut_bottom(TARGET, GAP);
        if Button::new(t!("finish")).glyph(Glyph::Check).primary().right_of(ui, &mut foot).clicked() {
            self.over = true;
            stage.report([Attempt::seen("audio".into(), Face::of_text(stage.title), self.age)]);
        }
        if content.settings.may_save
            && Button::new(t!("save-sound")).glyph(Glyph::Down).left_of(ui, &mut foot).clicked()
        {
            stage.events.extend(blob.clone().map(|blob| Event::File(stage.title.to_owned(), blob)));
        }
        let bar = inner.cut_bottom(64.0, SMALL_GAP);
        match (&mut self.transport, &blob) {
            (Some(Ok(transport)), Some(blob)) => {
                transport.show(ui, bar, blob, stage.speaker, stage.elapsed);
                let limit = u64::try_from(content.settings.longest)
                    .ok()
                    .filter(|limit| *limit > 0 && transport.length.as_secs() > *limit);
                if let Some(limit) = limit.filter(|_| !stage.live) {
                    let words = t!("audio-too-long", limit = text::clock(limit));
                    Fit::new(&words, Font::Bold, theme::SMALL)
                        .color(theme::WARNING)
                        .label(ui, inner.cut_bottom(40.0, 0.0));
                }
            }
            (Some(Err(cause)), _) => {
                Fit::new(&cause.to_string(), Font::Bold, theme::BODY).color(theme::ERROR).label(ui, bar)
            }
            _ => {}
        }
        let cover = match (has_text, narrow) {
            (false, _) => inner,
            (true, true) => inner.cut_top(inner.height() * 0.36, SMALL_GAP),
            (true, false) => inner.cut_left(inner.width() * 0.38, 2.0 * GAP),
        };
        ui.painter().rect_filled(cover, theme::RADIUS, Tone::PASTELS[2].fill);
        match &content.cover {
            Some(picture) => face::described_picture(ui, cover.shrink(SMALL_GAP), picture, stage.media),
            None => Art::Emoji("🎧").paint(ui, cover.at_most(280.0, 280.0)),
        }
        Fit::new(&content.transcript, Font::Text, theme::HEADING).at_least(18.0).left().label(ui, inner);
    }

    fn status(&self) -> Status {
        Status { over: self.over, ..Status::default() }
    }
}
