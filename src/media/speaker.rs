//! Plays sounds on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

use super::{Blob, Effect, jobs, sound};

#[derive(Clone)]
pub enum Cue {
    Effect(Effect),
    /// A pack's own sound, which cuts off the one before it.
    Clip(Blob),
    Hush,
}

pub struct Speaker {
    cues: Sender<Cue>,
    muted: bool,
}

impl Speaker {
    /// The sound card is opened for the first sound. Without one, nothing is heard.
    pub fn start() -> Self {
        let (speaker, cues) = Self::unplugged();
        std::thread::spawn(move || serve(&cues));
        speaker
    }

    /// A speaker that hands over its cues instead of playing them.
    pub fn unplugged() -> (Self, Receiver<Cue>) {
        let (cues, receiver) = mpsc::channel();
        (Self { cues, muted: false }, receiver)
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        if muted {
            self.hush();
        }
    }

    pub fn effect(&self, effect: Effect) {
        self.play(Cue::Effect(effect));
    }

    pub fn clip(&self, blob: Blob) {
        self.play(Cue::Clip(blob));
    }

    pub fn hush(&self) {
        self.cues.send(Cue::Hush).ok();
    }

    fn play(&self, cue: Cue) {
        if !self.muted {
            self.cues.send(cue).ok();
        }
    }
}

fn serve(cues: &Receiver<Cue>) {
    let device = std::cell::LazyCell::new(open_device);
    let mut playing: Option<Player> = None;
    for cue in cues {
        if !matches!(cue, Cue::Effect(_)) {
            drop(playing.take());
        }
        match cue {
            Cue::Hush => {}
            Cue::Effect(effect) => device.iter().for_each(|device| device.mixer().add(effect.samples())),
            Cue::Clip(blob) => {
                if let Some(device) = &*device
                    && let Ok(stream) = jobs::contain(|| sound::open(blob.bytes()?))
                {
                    playing.insert(Player::connect_new(device.mixer())).append(stream);
                }
            }
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    Some(device)
}
