//! The thread that owns the sound card and carries out a speaker's commands.

use std::cell::OnceCell;
use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, cpal};

use super::speaker::{SpeakerCommand, Voice};
use crate::base::{Message, Waker, jobs, msg};
use crate::media::sound::{self, SoundStream};

/// A device that has gone reports it in a tight loop, which this pause slows down.
const PAUSE_AFTER_DEVICE_ERROR: Duration = Duration::from_millis(5);

pub(super) struct SoundOutput {
    /// The sound that is playing. Dropping it stops the sound.
    player: Option<Player>,
    sound_card: SoundCard,
    voice: Voice,
    lacks_voice: Arc<AtomicBool>,
    has_reported_no_sound_card: bool,
    problems: Sender<Message>,
    waker: Waker,
}

impl SoundOutput {
    pub fn new(voice: Voice, lacks_voice: Arc<AtomicBool>, problems: Sender<Message>, waker: Waker) -> Self {
        Self {
            player: None,
            sound_card: SoundCard::default(),
            voice,
            lacks_voice,
            has_reported_no_sound_card: false,
            problems,
            waker,
        }
    }

    /// Carries out commands until the speaker is dropped.
    pub fn run(mut self, commands: &Receiver<SpeakerCommand>) {
        while let Ok(first) = commands.recv() {
            self.sound_card.close_if_failed();
            let pending: Vec<SpeakerCommand> = iter::once(first).chain(commands.try_iter()).collect();

            // Of the sounds that piled up while one was being opened, only the last would be heard.
            let mut last_sound = None;
            for command in pending {
                if let SpeakerCommand::Effect(effect) = command {
                    if let Some(device) = self.sound_card.device() {
                        device.mixer().add(effect.samples());
                    }
                } else {
                    last_sound = Some(command);
                }
            }
            if let Some(command) = last_sound {
                self.replace_sound(command);
            }
        }
    }

    fn replace_sound(&mut self, command: SpeakerCommand) {
        self.player = None;
        if matches!(command, SpeakerCommand::Stop) {
            return;
        }
        let Some(device) = self.sound_card.device() else {
            self.report_no_sound_card();
            return;
        };
        match jobs::catch_panic(|| open_stream(command, self.voice)) {
            Ok(Some(stream)) => {
                let player = Player::connect_new(device.mixer());
                player.append(stream);
                self.player = Some(player);
            }
            Ok(None) => self.report_no_voice(),
            // A damaged sound stays silent here. It is the checker that tells the author about it.
            Err(_) => {}
        }
    }

    fn report_no_sound_card(&mut self) {
        if !self.has_reported_no_sound_card {
            self.has_reported_no_sound_card = true;
            self.report(msg!("no-sound-card"));
        }
    }

    fn report_no_voice(&self) {
        let was_known = self.lacks_voice.swap(true, Ordering::Relaxed);
        if !was_known {
            self.report(msg!("no-voice"));
        }
    }

    fn report(&self, problem: Message) {
        self.problems.send(problem).ok();
        self.waker.wake();
    }
}

/// The samples that `command` asks for. There are none for words when the system has no voice.
fn open_stream(command: SpeakerCommand, voice: Voice) -> Result<Option<SoundStream>, Message> {
    match command {
        SpeakerCommand::Clip(blob, start) => sound::open_at(blob.bytes()?, start).map(Some),
        SpeakerCommand::Soundtrack(movie, start, playhead) => playhead.play(&movie, start).map(Some),
        SpeakerCommand::Say(words, language) => voice(&words, &language).map(sound::open).transpose(),
        SpeakerCommand::Effect(_) | SpeakerCommand::Stop => Ok(None),
    }
}

/// The default output device, which is opened when it is first needed.
#[derive(Default)]
struct SoundCard {
    device: OnceCell<Option<MixerDeviceSink>>,
    has_failed: Arc<AtomicBool>,
}

impl SoundCard {
    fn device(&self) -> Option<&MixerDeviceSink> {
        self.device.get_or_init(|| open_device(Arc::clone(&self.has_failed))).as_ref()
    }

    /// Headphones on USB come and go, so after a failure the next sound opens whichever device is then the default.
    fn close_if_failed(&mut self) {
        let has_failed = self.has_failed.swap(false, Ordering::Relaxed);
        if has_failed {
            self.device = OnceCell::new();
        }
    }
}

fn open_device(has_failed: Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let on_error = move |error: cpal::Error| {
        // An underrun is only a click, and the device goes on working.
        if error.kind() != cpal::ErrorKind::Xrun {
            has_failed.store(true, Ordering::Relaxed);
            std::thread::sleep(PAUSE_AFTER_DEVICE_ERROR);
        }
    };
    let default_device = DeviceSinkBuilder::from_default_device()
        .and_then(|builder| builder.with_error_callback(on_error).open_sink_or_fallback());
    let mut device = default_device.or_else(|_| DeviceSinkBuilder::open_default_sink()).ok()?;
    device.log_on_drop(false);
    Some(device)
}
