//! The window's handle on whatever plays sounds.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::base::Message;
use crate::formula;
use crate::media::video::{Movie, Playhead};
use crate::media::{Blob, SoundEffect};

/// Turns words into a sound file, and gives up as soon as `is_wanted` is false. It runs on a thread of its own.
pub type Voice = fn(words: &str, language: &str, is_wanted: &dyn Fn() -> bool) -> Result<Vec<u8>, VoiceError>;

/// Why words were not turned into sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceError {
    /// The system has no program that speaks.
    NoVoice,
    /// It has no voice for that language. Another language's would teach the wrong sounds.
    NoVoiceForLanguage,
    TimedOut,
    NoLongerWanted,
}

/// What a [`Speaker`] asks its thread to do. Everything but an effect cuts off the sound before it.
#[derive(Clone)]
pub enum SpeakerCommand {
    Effect(SoundEffect),
    /// A sound of the pack, and how far into it to start.
    Clip(Blob, Duration),
    /// The sound of a video, how far into it to start, and where to report its progress.
    Soundtrack(Arc<Movie>, Duration, Arc<Playhead>),
    /// Words for the system's voice, and their language.
    Say(String, String),
    /// Only stops what is playing.
    Stop,
}

/// Plays one sound at a time, with any number of effects over it. No method waits for the sound card.
pub struct Speaker {
    commands: Sender<SpeakerCommand>,
    problems: Receiver<Message>,
    lacks_voice: Arc<AtomicBool>,
    is_muted: bool,
    playback_id: Cell<u64>,
}

/// The far end of a [`Speaker`], for whatever plays its sounds.
pub struct SpeakerLink {
    pub commands: Receiver<SpeakerCommand>,
    pub problems: Sender<Message>,
    pub lacks_voice: Arc<AtomicBool>,
}

impl Speaker {
    pub(super) fn with_link() -> (Self, SpeakerLink) {
        let (commands, received_commands) = mpsc::channel();
        let (sent_problems, problems) = mpsc::channel();
        let lacks_voice = Arc::default();
        let link =
            SpeakerLink { commands: received_commands, problems: sent_problems, lacks_voice: Arc::clone(&lacks_voice) };
        (Self { commands, problems, lacks_voice, is_muted: false, playback_id: Cell::new(0) }, link)
    }

    /// A speaker that sends its commands to the returned receiver instead of playing them.
    #[cfg(any(test, feature = "bench"))]
    pub fn without_device() -> (Self, Receiver<SpeakerCommand>) {
        let (speaker, link) = Self::with_link();
        (speaker, link.commands)
    }

    /// Takes the news that the computer has no sound card, or that words could not be read aloud.
    pub fn take_problem(&self) -> Option<Message> {
        self.problems.try_recv().ok()
    }

    /// True until the system turns out to have no program that speaks.
    pub fn may_have_voice(&self) -> bool {
        !self.lacks_voice.load(Ordering::Relaxed)
    }

    /// A number that changes whenever a sound is started or stopped, so that a caller can tell that its own
    /// was cut off.
    pub fn playback_id(&self) -> u64 {
        self.playback_id.get()
    }

    pub fn is_muted(&self) -> bool {
        self.is_muted
    }

    pub fn set_muted(&mut self, is_muted: bool) {
        if self.is_muted != is_muted {
            self.is_muted = is_muted;
            self.stop();
        }
    }

    pub fn play_effect(&self, effect: SoundEffect) {
        self.send(SpeakerCommand::Effect(effect));
    }

    pub fn play_clip(&self, blob: Blob) {
        self.play_clip_from(blob, Duration::ZERO);
    }

    pub fn play_clip_from(&self, blob: Blob, start: Duration) {
        self.send(SpeakerCommand::Clip(blob, start));
    }

    /// A silent movie still cuts off what was playing.
    pub fn play_soundtrack(&self, movie: &Arc<Movie>, start: Duration, playhead: &Arc<Playhead>) {
        if movie.has_sound() {
            self.send(SpeakerCommand::Soundtrack(Arc::clone(movie), start, Arc::clone(playhead)));
        } else {
            self.stop();
        }
    }

    /// Reads `words` aloud with the system's voice.
    pub fn say(&self, words: &str, language: &str) {
        self.send(SpeakerCommand::Say(formula::spoken_text_in(words, language).into_owned(), language.to_owned()));
    }

    /// Stops what is playing. Effects are short, and play to their end.
    pub fn stop(&self) {
        self.send(SpeakerCommand::Stop);
    }

    fn send(&self, command: SpeakerCommand) {
        if !matches!(command, SpeakerCommand::Effect(_)) {
            self.playback_id.set(self.playback_id.get() + 1);
        }
        if !self.is_muted || matches!(command, SpeakerCommand::Stop) {
            self.commands.send(command).ok();
        }
    }
}
