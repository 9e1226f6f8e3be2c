//! Play, pause and a seek bar for one sound.

use std::time::Duration;

use egui::{Key, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use super::theme::{self, Font, SMALL_GAP, Tone};
use super::{Button, Cut, Fit, Glyph, glyph, text, tile};
use crate::base::t;
use crate::media::{Blob, Speaker};

/// What an arrow key moves.
const STEP: f32 = 5.0;

pub struct Transport {
    pub length: Duration,
    position: Duration,
    playing: bool,
    /// The speaker's turn when this last started it. Anything else that it is told ends that turn.
    turn: Option<u64>,
}

impl Transport {
    pub fn new(length: Duration, playing: bool) -> Self {
        Self { length, position: Duration::ZERO, playing, turn: None }
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, blob: &Blob, speaker: &Speaker, elapsed: Duration) {
        if self.playing && self.turn.is_some() {
            self.position = self.length.min(self.position + elapsed);
            self.playing = self.position < self.length;
        }
        let (glyph, label) = if self.playing { (Glyph::Pause, "sound-stop") } else { (Glyph::Play, "listen") };
        if Button::icon(glyph, t!(label)).tone(Tone::BLUE).at(ui, rect.cut_left(rect.height(), SMALL_GAP)).clicked() {
            self.position = if self.position < self.length { self.position } else { Duration::ZERO };
            self.playing ^= true;
            speaker.hush();
        }
        let times = format!("{} / {}", text::clock(self.position.as_secs()), text::clock(self.length.as_secs()));
        let width = text::width(ui, &times.replace(|c: char| c.is_ascii_digit(), "0"), Font::Numbers, theme::BODY);
        Fit::new(&times, Font::Numbers, theme::BODY).rows(1).label(ui, rect.cut_right(width + 6.0, 0.0));
        let length = self.length.as_secs_f32().max(0.001);
        let (sought, held) =
            slider(ui, rect, &t!("sound-position"), self.position.as_secs_f32() / length, STEP / length);
        if let Some(fraction) = sought {
            self.position = self.length.mul_f32(fraction).min(self.length);
            speaker.hush();
        }
        if !self.playing || held {
            self.turn = None;
        } else {
            if self.turn != Some(speaker.turn()) {
                speaker.clip_from(blob.clone(), self.position);
                self.turn = Some(speaker.turn());
            }
            ui.ctx().request_repaint_after(Duration::from_millis(200));
        }
    }
}

/// A knob on a bar, from 0 to 1. Returns where it was moved to, and whether it is still held.
pub fn slider(ui: &mut Ui, rect: Rect, name: &str, value: f32, step: f32) -> (Option<f32>, bool) {
    let (id, track) = (ui.make_persistent_id(name), rect.shrink2(egui::vec2(14.0, 0.0)).at_most(f32::MAX, 12.0));
    let response = ui.interact(rect, id, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(format!("{:.0}%", value * 100.0)),
        ..WidgetInfo::labeled(Role::Slider, true, name)
    });
    let mut moved = response.interact_pointer_pos().map(|at| (at.x - track.left()) / track.width().max(1.0));
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(id, egui::EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let presses =
            ui.input(|input| input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32);
        moved = moved.or((presses != 0.0).then_some(value + presses * step));
    }
    let moved = moved.map(|fraction| fraction.clamp(0.0, 1.0));
    let shown = moved.unwrap_or(value);
    glyph::progress_bar(ui.painter(), track, shown);
    ui.painter().circle(
        pos2(track.left() + shown * track.width(), track.center().y),
        12.0,
        theme::WHITE,
        (3.0, theme::SUCCESS),
    );
    tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    (moved, response.is_pointer_button_down_on())
}
