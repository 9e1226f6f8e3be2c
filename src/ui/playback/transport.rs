//! Play, pause and a seek bar, for a sound or a video.

use std::time::Duration;

use egui::{Color32, Key, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use crate::base::t;
use crate::media::Speaker;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph};

/// The seconds that an arrow key moves.
const STEP: f32 = 5.0;

pub struct Transport {
    pub length: Duration,
    pub position: Duration,
    pub playing: bool,
    /// Whether the seek bar is being dragged.
    pub held: bool,
    /// The speaker's turn when this last started it. Anything else that it is told ends that turn.
    turn: Option<u64>,
}

impl Transport {
    pub fn new(length: Duration, playing: bool) -> Self {
        Self { length, position: Duration::ZERO, playing, held: false, turn: None }
    }

    pub fn pass(&mut self, elapsed: Duration) {
        if self.playing && self.turn.is_some() {
            self.position = self.length.min(self.position + elapsed);
            self.playing = self.position < self.length;
        }
    }

    /// Returns whether that took it back to the start.
    pub fn toggle(&mut self, speaker: &Speaker) -> bool {
        let has_ended = self.position >= self.length;
        self.position = if has_ended { Duration::ZERO } else { self.position };
        (self.playing, self.turn) = (!self.playing, None);
        speaker.hush();
        has_ended
    }

    /// `play` is the key of what its button says when stopped. Returns whether the position jumped.
    pub fn bar(&mut self, ui: &mut Ui, mut rect: Rect, play: &'static str, ink: Color32, speaker: &Speaker) -> bool {
        let (glyph, label) = if self.playing { (Glyph::Pause, "sound-stop") } else { (Glyph::Play, play) };
        let button = Button::icon(glyph, t!(label)).keyed(play).tone(Tone::BLUE);
        let rewound = button.at(ui, rect.cut_left(rect.height(), SMALL_GAP)).clicked() && self.toggle(speaker);
        let times = format!("{} / {}", text::clock(self.position.as_secs()), text::clock(self.length.as_secs()));
        let width = text::width(ui, &times.replace(|c: char| c.is_ascii_digit(), "0"), Font::Numbers, theme::BODY);
        FittedText::new(&times, Font::Numbers, theme::BODY)
            .color(ink)
            .rows(1)
            .label(ui, rect.cut_right(width + 6.0, 0.0));
        let length = self.length.as_secs_f32().max(0.001);
        let (sought, held) =
            slider(ui, rect, &t!("sound-position"), self.position.as_secs_f32() / length, STEP / length);
        let sought =
            sought.map(|fraction| self.length.mul_f32(fraction).min(self.length)).filter(|to| *to != self.position);
        if sought.is_some() || held && !self.held {
            (self.position, self.turn) = (sought.unwrap_or(self.position), None);
            speaker.hush();
        }
        self.held = held;
        rewound || sought.is_some()
    }

    /// Calls `start` with the position whenever the sound should be playing and is not.
    pub fn keep_playing(&mut self, speaker: &Speaker, start: impl FnOnce(Duration)) {
        if !self.playing || self.held {
            self.turn = None;
        } else if self.turn != Some(speaker.turn()) {
            start(self.position);
            self.turn = Some(speaker.turn());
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
