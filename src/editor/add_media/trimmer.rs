//! Trims a recording: its waveform, and two sliders for where the part to keep starts and ends.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use egui::{Context, Rect, Ui, vec2};

use crate::base::t;
use crate::desktop::recorder;
use crate::media::{Blob, Speaker, sound};
use crate::ui::dialogs::notices;
use crate::ui::theme::{self, CONTROL_HEIGHT, Tone};
use crate::ui::widgets::slider::Slider;

const WAVEFORM_BARS: usize = 120;
const WAVEFORM_HEIGHT: f32 = 90.0;
/// The least fraction of a recording that trimming leaves. An arrow key moves a slider by as much.
const MIN_KEPT: f32 = 0.02;
/// A recording whose peaks are all below this is silent, as when the microphone is muted.
const SILENCE_LEVEL: f32 = 0.01;

/// A finished recording, and the part of it to keep.
pub struct Trimmer {
    samples: Arc<Vec<i16>>,
    /// The loudest level under each bar of the waveform, from 0 to 1.
    peaks: Vec<f32>,
    /// Where the part to keep starts, as a fraction of the recording.
    start: f32,
    /// Where the part to keep ends, as a fraction of the recording.
    end: f32,
}

impl Trimmer {
    pub fn new(samples: Vec<i16>) -> Self {
        let samples_per_bar = samples.len().div_ceil(WAVEFORM_BARS).max(1);
        let peaks = samples.chunks(samples_per_bar).map(recorder::peak).collect();
        Self { samples: Arc::new(samples), peaks, start: 0.0, end: 1.0 }
    }

    pub fn kept_samples(&self) -> Vec<i16> {
        self.samples[self.kept_range()].to_vec()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.show_waveform(ui);
        if let Some(start) = show_slider(ui, &t!("trim-start"), self.start) {
            self.start = start.min(self.end - MIN_KEPT).max(0.0);
        }
        if let Some(end) = show_slider(ui, &t!("trim-end"), self.end) {
            self.end = end.max(self.start + MIN_KEPT);
        }
        if self.peaks.iter().all(|peak| *peak < SILENCE_LEVEL) {
            ui.label(theme::note(t!("record-silent")).color(theme::WARNING));
        }
    }

    /// Plays the part to keep as it will be stored. It is compressed when the speaker reads it, off the UI thread.
    pub fn play_kept_part(&self, ctx: &Context, speaker: &Speaker) {
        let samples = Arc::clone(&self.samples);
        let kept = self.kept_range();
        let clip = Blob::new(move |consume| {
            let compressed = sound::encode_recording(&samples[kept.clone()]).map_err(io::Error::other)?;
            consume(&mut compressed.as_slice())
        });
        speaker.play_clip(clip);
        if speaker.is_muted() {
            notices::toast(ctx, t!("sound-is-off"));
        }
    }

    fn kept_range(&self) -> Range<usize> {
        let start = self.sample_index_at(self.start);
        let end = self.sample_index_at(self.end);
        start..end.max(start)
    }

    fn sample_index_at(&self, fraction: f32) -> usize {
        let index = (f64::from(fraction) * self.samples.len() as f64) as usize;
        index.min(self.samples.len())
    }

    fn show_waveform(&self, ui: &mut Ui) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), WAVEFORM_HEIGHT));
        ui.painter().rect_filled(rect, theme::SMALL_RADIUS, theme::WHITE);

        let inner = rect.shrink2(vec2(14.0, 6.0));
        let bar_count = self.peaks.len() as f32;
        let bar_width = inner.width() / bar_count * 0.7;
        for (index, peak) in self.peaks.iter().enumerate() {
            let fraction = (index as f32 + 0.5) / bar_count;
            let bar_height = (peak.sqrt() * inner.height()).max(2.0);
            let bar = Rect::from_center_size(inner.lerp_inside(vec2(fraction, 0.5)), vec2(bar_width, bar_height));
            let is_kept = (self.start..=self.end).contains(&fraction);
            let color = if is_kept { Tone::BLUE.fill } else { theme::LINE };
            ui.painter().rect_filled(bar, 1.0, color);
        }
    }
}

/// Shows a slider under its label, and returns where it was moved to.
fn show_slider(ui: &mut Ui, label: &str, fraction: f32) -> Option<f32> {
    ui.label(theme::note(label));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT - 8.0));
    Slider::new(label, fraction, MIN_KEPT).show(ui, row).moved_to
}
