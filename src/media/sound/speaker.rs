//! Plays sounds on a thread of its own.

use std::cell::{Cell, LazyCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

use crate::base::{Message, Waker, jobs, msg};
use crate::media::video::{Movie, Playhead};
use crate::media::{Blob, Effect, sound};

/// Turns words, in the language that follows them, into a sound file. It gives `None` when there is no voice.
pub type Voice = fn(&str, &str) -> Option<Vec<u8>>;

#[derive(Clone)]
pub enum Cue {
    Effect(Effect),
    /// A pack's own sound from this far in, which cuts off the one before it.
    Clip(Blob, Duration),
    /// The sound of a video from this far in.
    Soundtrack(Arc<Movie>, Duration, Arc<Playhead>),
    /// Words for the system's voice, with their language.
    Say(String, String),
    Hush,
}

pub struct Speaker {
    cues: Sender<Cue>,
    troubles: Receiver<Message>,
    voiceless: Arc<AtomicBool>,
    muted: bool,
    turn: Cell<u64>,
}

impl Speaker {
    /// The sound card is opened for the first sound. Without one, nothing is heard.
    pub fn start(waker: Waker, voice: Voice) -> Self {
        let ((mut speaker, cues), (report, troubles)) = (Self::unplugged(), mpsc::channel());
        speaker.troubles = troubles;
        let voiceless = Arc::clone(&speaker.voiceless);
        let report = move |trouble| {
            report.send(trouble).ok();
            waker.wake();
        };
        std::thread::spawn(move || serve(&cues, voice, &voiceless, report));
        speaker
    }

    /// A speaker that hands over its cues instead of playing them.
    pub fn unplugged() -> (Self, Receiver<Cue>) {
        let (cues, receiver) = mpsc::channel();
        (
            Self { cues, troubles: mpsc::channel().1, voiceless: Arc::default(), muted: false, turn: Cell::new(0) },
            receiver,
        )
    }

    /// What the computer turned out to lack. Each thing is said once.
    pub fn trouble(&self) -> Option<Message> {
        self.troubles.try_recv().ok()
    }

    /// True until reading aloud has been tried and has failed.
    pub fn may_have_voice(&self) -> bool {
        !self.voiceless.load(Ordering::Relaxed)
    }

    /// Changes whenever what was playing is cut off.
    pub fn turn(&self) -> u64 {
        self.turn.get()
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn set_muted(&mut self, muted: bool) {
        if std::mem::replace(&mut self.muted, muted) != muted {
            self.hush();
        }
    }

    pub fn effect(&self, effect: Effect) {
        self.play(Cue::Effect(effect));
    }

    pub fn clip(&self, blob: Blob) {
        self.clip_from(blob, Duration::ZERO);
    }

    pub fn clip_from(&self, blob: Blob, start: Duration) {
        self.play(Cue::Clip(blob, start));
    }

    pub fn soundtrack(&self, movie: &Arc<Movie>, start: Duration, playhead: &Arc<Playhead>) {
        self.play(if movie.has_sound() {
            Cue::Soundtrack(Arc::clone(movie), start, Arc::clone(playhead))
        } else {
            Cue::Hush
        });
    }

    pub fn say(&self, words: &str, language: &str) {
        self.play(Cue::Say(words.to_owned(), language.to_owned()));
    }

    pub fn hush(&self) {
        self.play(Cue::Hush);
    }

    fn play(&self, cue: Cue) {
        self.turn.set(self.turn.get() + u64::from(!matches!(cue, Cue::Effect(_))));
        if !self.muted || matches!(cue, Cue::Hush) {
            self.cues.send(cue).ok();
        }
    }
}

fn serve(cues: &Receiver<Cue>, voice: Voice, voiceless: &AtomicBool, report: impl Fn(Message)) {
    let broken = Arc::<AtomicBool>::default();
    let open = || open_device(Arc::clone(&broken));
    let mut device = LazyCell::new(open);
    let (mut playing, mut told): (Option<Player>, _) = (None, false);
    while let Ok(cue) = cues.recv() {
        // Headphones on USB come and go.
        if broken.swap(false, Ordering::Relaxed) {
            device = LazyCell::new(open);
        }
        // Of several that piled up while a sound was being opened, only the last would be heard.
        let mut batch: Vec<_> = [cue].into_iter().chain(cues.try_iter()).collect();
        let last = batch.iter().rposition(|cue| !matches!(cue, Cue::Effect(_))).map(|last| batch.remove(last));
        for cue in batch {
            if let (Cue::Effect(effect), Some(device)) = (cue, &*device) {
                device.mixer().add(effect.samples());
            }
        }
        let Some(cue) = last else { continue };
        drop(playing.take());
        if matches!(cue, Cue::Hush) {
            continue;
        }
        let Some(device) = &*device else {
            (!std::mem::replace(&mut told, true)).then(|| report(msg!("no-sound-card")));
            continue;
        };
        let stream = jobs::contain(|| match cue {
            Cue::Clip(blob, start) => sound::open_at(blob.bytes()?, start).map(Some),
            Cue::Soundtrack(movie, start, playhead) => playhead.play(&movie, start).map(Some),
            Cue::Say(words, language) => voice(&words, &language).map(sound::open).transpose(),
            Cue::Effect(_) | Cue::Hush => Ok(None),
        });
        match stream {
            Ok(Some(stream)) => playing.insert(Player::connect_new(device.mixer())).append(stream),
            Ok(None) if !voiceless.swap(true, Ordering::Relaxed) => report(msg!("no-voice")),
            _ => {}
        }
    }
}

fn open_device(broken: Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let failed = move |error: rodio::cpal::Error| {
        if error.kind() != rodio::cpal::ErrorKind::Xrun {
            broken.store(true, Ordering::Relaxed);
            // A device that has gone reports it in a tight loop.
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    let own = DeviceSinkBuilder::from_default_device()
        .and_then(|own| own.with_error_callback(failed).open_sink_or_fallback());
    let mut device = own.or_else(|_| DeviceSinkBuilder::open_default_sink()).ok()?;
    device.log_on_drop(false);
    Some(device)
}
