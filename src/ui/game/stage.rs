//! What a game is given each frame, and what it tells its host.

use std::time::Duration;

use egui::{Key, Rect, Ui};
use serde::Serialize;

use crate::base::{Id, t};
use crate::media::{Blob, PackFiles, SoundEffect, Speaker};
use crate::model::{Attempt, Face, Sound, Verdict};
use crate::ui::interaction::keys;
use crate::ui::theme::{SMALL_GAP, TOUCH_TARGET};
use crate::ui::{Button, Cut, Glyph, Tone};

/// A game's link to its host for one frame: the media, the speaker and the time come in, and events go out.
pub struct Stage<'a> {
    pub media: &'a PackFiles,
    pub speaker: &'a Speaker,
    /// Play time since the previous frame.
    pub elapsed: Duration,
    /// False in the editor's preview, which must neither take the keyboard nor speak unasked.
    pub is_live: bool,
    /// The part of the host's bar that a long game draws itself.
    pub heading_rect: Rect,
    /// The title of the activity being played.
    pub title: &'a str,
    /// What the activity tells the student to do.
    pub instructions: &'a str,
    /// The language of the pack, in which its words are read aloud.
    pub language: &'a str,
    /// Whether the student has asked to hear each card or piece that they pick.
    pub narrating: bool,
    /// Who is playing. A game in which they take another name may put that here, for the rest of the frame.
    pub student: Student,
    /// What the game has told its host in this frame.
    pub events: Vec<GameEvent>,
}

/// Who is playing.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub name: String,
    /// An emoji.
    pub avatar: String,
    /// Whether a saved game outlasts the window.
    pub stored: bool,
}

/// Something that a game, or its host, tells whoever is running it.
pub enum GameEvent {
    /// An item, or a part of one, was answered or seen.
    Attempted(Box<Attempt>),
    /// The round, or a stage of a long game, has ended.
    Finished {
        score: u32,
        stars: u8,
    },
    /// A long game's state, which it will be given back when it next starts.
    Saved(String),
    /// A picture or a sound to save, with a title for its file.
    SaveFile(String, Blob),
    /// The student wants another round: of these items, or a whole one if there are none.
    PlayAgain(Vec<Id>),
    /// The team whose turn it is has passed.
    TurnPassed,
    /// In the editor's preview, the teacher wants a question at this point of the video.
    AddQuestionAt(Duration),
    ToggleMute,
    Leave,
}

impl Student {
    /// A student with no profile, for whom nothing is stored.
    pub fn guest() -> Self {
        Self { name: String::new(), avatar: "🙂".into(), stored: false }
    }
}

impl Stage<'_> {
    /// Hands attempts to the host, which counts and stores them.
    pub fn report(&mut self, attempts: impl IntoIterator<Item = Attempt>) {
        for attempt in attempts {
            self.events.push(GameEvent::Attempted(Box::new(attempt)));
        }
    }

    /// Asks the host to keep `state`, and to give it back when the game next starts.
    pub fn save(&mut self, state: &impl Serialize) {
        if let Ok(json) = serde_json::to_string(state) {
            self.events.push(GameEvent::Saved(json));
        }
    }

    /// Plays a sound effect, if it is `wanted`.
    pub fn play_effect_if(&self, wanted: bool, effect: SoundEffect) {
        if wanted {
            self.speaker.play_effect(effect);
        }
    }

    pub fn play_verdict(&self, verdict: Verdict) {
        self.speaker.play_effect(if verdict == Verdict::Wrong { SoundEffect::Wrong } else { SoundEffect::Right });
    }

    /// Plays one of the pack's sounds. A missing one is passed over.
    pub fn play_sound(&self, sound: Option<&Sound>) {
        if let Some(blob) = sound.and_then(|sound| self.media.get(&sound.0)) {
            self.speaker.play_clip(blob);
        }
    }

    /// Plays a picked face's sound or, without one and if the student has asked for it, says its words.
    pub fn narrate(&self, sound: Option<&Sound>, face: &Face) {
        if sound.is_some() {
            self.play_sound(sound);
        } else if self.narrating && face.has_words() {
            self.speaker.say(&face.words(), self.language);
        }
    }

    /// Ends the previous item's sound and starts this one's.
    pub fn announce(&self, sound: Option<&Sound>) {
        if self.is_live {
            self.speaker.stop();
            self.play_sound(sound);
        }
    }

    /// Shows a button in `rect` that plays `sound`.
    pub fn listen_button(&self, ui: &mut Ui, rect: Rect, sound: &Sound) {
        if Button::icon(Glyph::Sound, t!("listen")).tone(Tone::BLUE).show_at(ui, rect).clicked() {
            self.play_sound(Some(sound));
        }
    }

    /// Cuts a button from the right of `rect` that plays `sound` or, without one, reads `words` aloud.
    ///
    /// When there is nothing to hear, there is no button and `rect` is left whole.
    pub fn voice_button(&self, ui: &mut Ui, rect: &mut Rect, sound: Option<&Sound>, words: &str) {
        if let Some(sound) = sound {
            let button_rect = cut_voice_button(rect);
            self.listen_button(ui, button_rect, sound);
        } else if self.speaker.may_have_voice() && words.contains(char::is_alphanumeric) {
            let button_rect = cut_voice_button(rect);
            if Button::icon(Glyph::Sound, t!("read-aloud")).tone(Tone::PASTELS[0]).show_at(ui, button_rect).clicked() {
                self.speaker.say(words, self.language);
            }
        }
    }

    /// Whether the student pressed a key that means "go on". The editor's preview never takes one.
    pub fn pressed_continue(&self, ui: &Ui) -> bool {
        self.is_live && keys::consume_continue(ui)
    }

    /// Whether the student pressed `key`, which nothing else then sees. The editor's preview never takes one.
    pub fn pressed_key(&self, ui: &Ui, key: Key) -> bool {
        self.is_live && keys::consume(ui, key)
    }
}

fn cut_voice_button(rect: &mut Rect) -> Rect {
    // A caller that passes a square has set it aside for the button, which then fills it like its neighbours do.
    let is_square = (rect.aspect_ratio() - 1.0).abs() < 0.01;
    let side = if is_square { rect.width().min(64.0) } else { TOUCH_TARGET };
    rect.cut_right(side, SMALL_GAP).at_most(side, side)
}
