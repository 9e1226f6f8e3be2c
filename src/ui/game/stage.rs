//! What a game is given each frame, and what it tells its host.

use std::time::Duration;

use egui::{Rect, Ui};

use crate::base::{Id, t};
use crate::ui::interaction::keys;
use crate::ui::theme::{SMALL_GAP, TARGET};
use crate::ui::{Button, Cut, Glyph, Tone};

use crate::media::{Blob, Effect, PackFiles, Speaker};
use crate::model::{Attempt, Face, Sound};

pub struct Stage<'a> {
    pub media: &'a PackFiles,
    pub speaker: &'a Speaker,
    /// Play time since the previous frame.
    pub elapsed: Duration,
    /// False in the editor's preview, which must neither take the keyboard nor speak unasked.
    pub live: bool,
    /// The part of the host's bar that a long game draws itself.
    pub heading: Rect,
    /// These two are the activity's.
    pub title: &'a str,
    pub instructions: &'a str,
    /// The pack's, which its words are read aloud in.
    pub language: &'a str,
    /// Whether the student has asked to hear each card or piece that they pick.
    pub narrating: bool,
    pub student: &'a Student,
    /// What has happened in this frame.
    pub events: Vec<GameEvent>,
}

/// Who is playing.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// An emoji.
    pub avatar: String,
    /// Whether changing the profile takes the teacher's PIN.
    pub locked: bool,
    /// Whether a saved game outlasts the window.
    pub stored: bool,
}

pub enum GameEvent {
    Attempted(Box<Attempt>),
    Finished {
        score: u32,
        stars: u8,
    },
    /// A long game's state, which it will be given back when it next starts.
    Saved(String),
    Renamed(Student),
    /// A picture or a sound to save, with a title for its file.
    File(String, Blob),
    /// Another round: of these items, or a whole one if there are none.
    Again(Vec<Id>),
    ToggleMute,
    Leave,
}

impl Student {
    pub fn guest() -> Self {
        Self { name: String::new(), avatar: "🙂".into(), locked: false, stored: false }
    }
}

impl Stage<'_> {
    pub fn report(&mut self, attempts: impl IntoIterator<Item = Attempt>) {
        self.events.extend(attempts.into_iter().map(|attempt| GameEvent::Attempted(Box::new(attempt))));
    }

    pub fn save(&mut self, state: &impl serde::Serialize) {
        self.events.extend(serde_json::to_string(state).ok().map(GameEvent::Saved));
    }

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

    /// Plays a picked face's sound or, without one and if the student has asked for it, says its words.
    pub fn narrate(&self, sound: Option<&Sound>, face: &Face) {
        self.play(sound);
        if sound.is_none() && self.narrating && face.has_words() {
            self.speaker.say(&face.words(), self.language);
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

    /// Takes a button from the right of `rect` that plays `sound` or, without one, reads `words` aloud.
    pub fn voice_button(&self, ui: &mut Ui, rect: &mut Rect, sound: Option<&Sound>, words: &str) {
        // A square is the button's own place.
        let side = if (rect.aspect_ratio() - 1.0).abs() < 0.01 { rect.width().min(64.0) } else { TARGET };
        if let Some(sound) = sound {
            self.listen_button(ui, rect.cut_right(side, SMALL_GAP).at_most(side, side), sound);
        } else if self.speaker.may_have_voice() && words.contains(char::is_alphanumeric) {
            let place = rect.cut_right(side, SMALL_GAP).at_most(side, side);
            if Button::icon(Glyph::Sound, t!("read-aloud")).tone(Tone::PASTELS[0]).at(ui, place).clicked() {
                self.speaker.say(words, self.language);
            }
        }
    }

    pub fn go_on(&self, ui: &Ui) -> bool {
        self.live && keys::go_on(ui)
    }

    pub fn key(&self, ui: &Ui, key: egui::Key) -> bool {
        self.live && keys::take(ui, key)
    }
}
