//! Play, pause and a seek bar, for a sound or a video.

use std::time::Duration;

use egui::{Color32, Rect, Ui};

use crate::base::t;
use crate::media::Speaker;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::slider::Slider;
use crate::ui::{Button, Cut, FittedText, Glyph};

/// How far an arrow key moves the seek bar.
const ARROW_STEP_SECONDS: f32 = 5.0;
/// From the edge of the seek bar to the ends of its track, and down to the marks over it.
const MARK_INSET: f32 = 11.0;

/// How far a sound or a video has played and whether it is playing, with the controls that change that.
pub struct Transport {
    pub length: Duration,
    pub position: Duration,
    pub is_playing: bool,
    pub is_dragging: bool,
    /// The times that are marked on the seek bar.
    pub marks: Vec<Duration>,
    /// Whether the user has moved the position since [`Self::take_jump`] was last called.
    has_jumped: bool,
    /// The speaker's id for the sound that this started. The speaker has another once something cuts that sound off.
    playback_id: Option<u64>,
}

impl Transport {
    pub fn new(length: Duration, playing: bool) -> Self {
        Self {
            length,
            position: Duration::ZERO,
            is_playing: playing,
            is_dragging: false,
            marks: Vec::new(),
            has_jumped: false,
            playback_id: None,
        }
    }

    /// Moves the position on while the sound plays, and stops at the end.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_playing && self.playback_id.is_some() {
            self.position = self.length.min(self.position + elapsed);
            self.is_playing = self.position < self.length;
        }
    }

    /// Plays or pauses. At the end, it goes back to the start.
    pub fn toggle(&mut self, speaker: &Speaker) {
        if self.position >= self.length {
            self.jump_to(Duration::ZERO, speaker);
        }
        self.is_playing = !self.is_playing;
        self.stop_sound(speaker);
    }

    /// Whether the user has moved the position since the last call, after which a video must decode from there.
    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.has_jumped)
    }

    /// Shows the button, the time and the seek bar. `play_key` is the translation key of the button while paused.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, play_key: &'static str, ink: Color32, speaker: &Speaker) {
        let button = if self.is_playing {
            Button::icon(Glyph::Pause, t!("sound-stop"))
        } else {
            Button::icon(Glyph::Play, t!(play_key))
        };
        let button_rect = rect.cut_left(rect.height(), SMALL_GAP);
        if button.id_salt(play_key).tone(Tone::BLUE).show_at(ui, button_rect).clicked() {
            self.toggle(speaker);
        }

        let time =
            format!("{} / {}", text::format_clock(self.position.as_secs()), text::format_clock(self.length.as_secs()));
        let time_rect = rect.cut_right(text::counter_width(ui, &time, theme::BODY) + 6.0, 0.0);
        FittedText::new(&time, Font::Numbers, theme::BODY).color(ink).max_rows(1).label(ui, time_rect);

        self.show_seek_bar(ui, rect, speaker);
    }

    /// Calls `start_sound` with the position whenever the sound should be playing and is not.
    pub fn keep_playing(&mut self, speaker: &Speaker, start_sound: impl FnOnce(Duration)) {
        if !self.is_playing || self.is_dragging {
            self.playback_id = None;
        } else if self.playback_id != Some(speaker.playback_id()) {
            start_sound(self.position);
            self.playback_id = Some(speaker.playback_id());
        }
    }

    fn show_seek_bar(&mut self, ui: &mut Ui, rect: Rect, speaker: &Speaker) {
        // The floor avoids dividing by zero.
        let total_seconds = self.length.as_secs_f32().max(0.001);
        let fraction = self.position.as_secs_f32() / total_seconds;
        let response = Slider::new(&t!("sound-position"), fraction, ARROW_STEP_SECONDS / total_seconds).show(ui, rect);

        for mark in &self.marks {
            let along = (mark.as_secs_f32() / total_seconds).min(1.0);
            ui.painter().circle_filled(rect.shrink(MARK_INSET).lerp_inside([along, 0.0]), 4.0, theme::AMBER);
        }
        let target = match response.moved_to {
            Some(fraction) => self.length.mul_f32(fraction).min(self.length),
            None => self.position,
        };
        let has_drag_started = response.is_dragging && !self.is_dragging;
        if target != self.position {
            self.jump_to(target, speaker);
        } else if has_drag_started {
            self.stop_sound(speaker);
        }
        self.is_dragging = response.is_dragging;
    }

    pub fn jump_to(&mut self, position: Duration, speaker: &Speaker) {
        self.position = position;
        self.has_jumped = true;
        self.stop_sound(speaker);
    }

    /// If it is still playing, [`Self::keep_playing`] starts the sound again from the position.
    fn stop_sound(&mut self, speaker: &Speaker) {
        self.playback_id = None;
        speaker.stop();
    }
}
