//! The dialog in which a teacher records, listens, trims and keeps a sound.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Rect, Ui, vec2};

use crate::base::{Message, t};
use crate::desktop::recorder::{self, Recorder};
use crate::media::{Blob, Speaker, sound};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::paint::{glyph, text};
use crate::ui::playback::transport;
use crate::ui::theme::{self, CONTROL, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Glyph, waker};

const BARS: usize = 120;
/// The least part of a take that trimming leaves.
const LEAST: f32 = 0.02;

#[derive(Default)]
pub enum RecorderDialog {
    #[default]
    Ready,
    Recording(Recorder),
    Failed(Message),
    Trimming(Take),
}

pub struct Take {
    samples: Arc<Vec<i16>>,
    peaks: Vec<f32>,
    /// Where the part to keep starts and ends, from 0 to 1.
    kept: [f32; 2],
}

impl Take {
    fn new(samples: Vec<i16>) -> Self {
        let peaks = samples.chunks(samples.len().div_ceil(BARS).max(1)).map(recorder::peak).collect();
        Self { samples: Arc::new(samples), peaks, kept: [0.0, 1.0] }
    }

    fn range(&self) -> Range<usize> {
        let [start, end] = self
            .kept
            .map(|fraction| ((f64::from(fraction) * self.samples.len() as f64) as usize).min(self.samples.len()));
        start..end.max(start)
    }

    fn show(&mut self, ui: &mut Ui) {
        let (_, wave) = ui.allocate_space(vec2(ui.available_width(), 90.0));
        ui.painter().rect_filled(wave, theme::SMALL_RADIUS, theme::WHITE);
        let (inner, count) = (wave.shrink2(vec2(14.0, 6.0)), self.peaks.len() as f32);
        for (index, peak) in self.peaks.iter().enumerate() {
            let along = (index as f32 + 0.5) / count;
            let bar = Rect::from_center_size(
                inner.lerp_inside(vec2(along, 0.5)),
                vec2(inner.width() / count * 0.7, (peak.sqrt() * inner.height()).max(2.0)),
            );
            ui.painter().rect_filled(
                bar,
                1.0,
                if (self.kept[0]..=self.kept[1]).contains(&along) { Tone::BLUE.fill } else { theme::LINE },
            );
        }
        for (end, key) in ["trim-start", "trim-end"].into_iter().enumerate() {
            ui.label(theme::note(t!(key)));
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL - 8.0));
            if let (Some(moved), _) = transport::slider(ui, row, &t!(key), self.kept[end], LEAST) {
                self.kept[end] =
                    if end == 0 { moved.min(self.kept[1] - LEAST).max(0.0) } else { moved.max(self.kept[0] + LEAST) };
            }
        }
        if self.peaks.iter().all(|peak| *peak < 0.01) {
            ui.label(theme::note(t!("record-silent")).color(theme::WARNING));
        }
    }

    fn listen(&self, ctx: &Context, speaker: &Speaker) {
        let (samples, range) = (Arc::clone(&self.samples), self.range());
        speaker.clip(Blob::new(move |consume| {
            consume(&mut &sound::compress(&samples[range.clone()]).map_err(std::io::Error::other)?[..])
        }));
        if speaker.is_muted() {
            notices::inform(ctx, t!("sound-is-off"));
        }
    }
}

impl RecorderDialog {
    pub fn show(&mut self, ctx: &Context, speaker: &Speaker) -> DialogOutcome<Vec<i16>> {
        let (mut answer, mut main, mut again) = (DialogOutcome::Waiting, false, false);
        let open = dialog::show(ctx, &t!("record"), 560.0, |ui| {
            let button = match self {
                Self::Ready => {
                    ui.label(t!("record-about", minutes = recorder::LONGEST_SECONDS / 60));
                    Button::new(t!("record-start")).glyph(Glyph::Microphone).tone(Tone::RED)
                }
                Self::Failed(cause) => {
                    ui.label(Font::Text.text(theme::BODY, cause.to_string()).color(theme::ERROR));
                    Button::new(t!("retry"))
                }
                Self::Recording(recorder) => {
                    let ((seconds, level), (_, mut row)) =
                        (recorder.level(), ui.allocate_space(vec2(ui.available_width(), 56.0)));
                    FittedText::new(&text::clock(seconds as u64), Font::Numbers, theme::HEADING)
                        .label(ui, row.cut_left(80.0, 8.0));
                    glyph::progress_bar(ui.painter(), row.at_most(f32::MAX, 20.0), level.sqrt());
                    ctx.request_repaint_after(Duration::from_millis(50));
                    Button::new(t!("sound-stop")).glyph(Glyph::Pause).tone(Tone::RED)
                }
                Self::Trimming(take) => {
                    take.show(ui);
                    Button::new(t!("record-keep")).glyph(Glyph::Check).primary()
                }
            };
            dialog::buttons(ui, |ui| {
                let response = button.show(ui);
                input::keep_focus(ui, &response);
                main = response.clicked();
                if let Self::Trimming(take) = self {
                    Button::new(t!("listen")).glyph(Glyph::Play).clicked(ui).then(|| take.listen(ctx, speaker));
                    again = Button::new(t!("record-again")).clicked(ui);
                }
                if Button::new(t!("cancel")).clicked(ui) {
                    answer = DialogOutcome::Cancelled;
                }
            });
        })
        .is_open();
        if main || again || !open || matches!(answer, DialogOutcome::Cancelled) {
            speaker.hush();
            ctx.request_repaint();
        }
        *self = match std::mem::take(self) {
            _ if again => Self::Ready,
            Self::Ready | Self::Failed(_) if main => Self::Recording(Recorder::start(&waker(ctx))),
            Self::Recording(recorder) => match (recorder.ended(), main) {
                (Some(Err(cause)), _) => Self::Failed(cause),
                (None, false) => Self::Recording(recorder),
                _ => Self::Trimming(Take::new(recorder.finish())),
            },
            Self::Trimming(take) if main => return DialogOutcome::Chose(take.samples[take.range()].to_vec()),
            other => other,
        };
        if open { answer } else { DialogOutcome::Cancelled }
    }
}
