//! What a game is given each frame, and what it tells its host.

use std::time::Duration;

use egui::{Rect, Ui};

use super::{Button, Glyph, Tone, keys};
use crate::base::t;
use crate::media::{Effect, MediaStore, Speaker};
use crate::model::{Attempt, Sound};

pub struct Stage<'a> {
    pub media: &'a MediaStore,
    pub speaker: &'a Speaker,
    /// Play time since the previous frame.
    pub elapsed: Duration,
    /// False in the editor's preview, which must neither take the keyboard nor speak unasked.
    pub live: bool,
    /// What the student has answered in this frame.
    pub attempts: Vec<Attempt>,
}

/// What the host shows around a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Status {
    /// How many items are done, and how many there are.
    pub progress: Option<(usize, usize)>,
    pub score: u32,
    /// Whether the score is shown during play.
    pub shows_score: bool,
    /// The time to show: what is left or, without a limit, what has been taken.
    pub clock: Option<Duration>,
    /// Whether a time limit is running, shown or not.
    pub timed: bool,
    pub moves: Option<u32>,
    pub over: bool,
}

impl Status {
    /// A countdown reads zero only when the time is up.
    pub fn shown_seconds(&self) -> Option<u64> {
        self.clock.map(|clock| clock.as_secs() + u64::from(self.timed && clock.subsec_nanos() > 0))
    }
}

impl Stage<'_> {
    pub fn effect(&self, wanted: bool, effect: Effect) {
        if wanted {
            self.speaker.effect(effect);
        }
    }

    pub fn play(&self, sound: Option<&Sound>) {
        if let Some(blob) = sound.and_then(|sound| self.media.get(&sound.0)) {
            self.speaker.clip(blob);
        }
    }

    /// Ends the previous item's sound and starts this one's.
    pub fn announce(&self, sound: Option<&Sound>) {
        if self.live {
            self.speaker.hush();
            self.play(sound);
        }
    }

    pub fn listen_button(&self, ui: &mut Ui, rect: Rect, sound: &Sound) {
        if Button::icon(Glyph::Sound, t!("listen")).tone(Tone::BLUE).at(ui, rect).clicked() {
            self.play(Some(sound));
        }
    }

    pub fn go_on(&self, ui: &Ui) -> bool {
        self.live && keys::go_on(ui)
    }

    pub fn key(&self, ui: &Ui, key: egui::Key) -> bool {
        self.live && keys::take(ui, key)
    }
}
