//! The thread that owns the sound card and carries out a speaker's commands.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;
use std::{iter, thread};

use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Player, cpal};

use super::speaker::{Speaker, SpeakerCommand, SpeakerLink, Voice, VoiceError};
use crate::base::{Message, Waker, jobs, msg};
use crate::media::sound::{self, SoundStream, effects};

/// A device that has gone reports it in a tight loop, which this pause slows down.
const PAUSE_AFTER_DEVICE_ERROR: Duration = Duration::from_millis(5);

impl Speaker {
    /// Starts the thread. The sound card is opened for the first sound, and without one nothing is heard.
    pub fn start(waker: Waker, voice: Voice) -> Self {
        let (speaker, SpeakerLink { commands, problems, lacks_voice }) = Self::with_link();
        thread::spawn(move || SoundOutput::new(voice, lacks_voice, problems, waker).run(&commands));
        speaker
    }
}

struct SoundOutput {
    /// The sound that is playing, or that a voice is still making. Dropping it stops the sound.
    player: Option<Arc<Player>>,
    sound_card: SoundCard<MixerDeviceSink>,
    voice: Voice,
    has_reported_no_sound_card: bool,
    reporter: ProblemReporter,
}

impl SoundOutput {
    pub fn new(voice: Voice, lacks_voice: Arc<AtomicBool>, problems: Sender<Message>, waker: Waker) -> Self {
        Self {
            player: None,
            sound_card: SoundCard::default(),
            voice,
            has_reported_no_sound_card: false,
            reporter: ProblemReporter { lacks_voice, problems, waker },
        }
    }

    /// Carries out commands until the speaker is dropped.
    pub fn run(mut self, commands: &Receiver<SpeakerCommand>) {
        while let Ok(first) = commands.recv() {
            let pending: Vec<SpeakerCommand> = iter::once(first).chain(commands.try_iter()).collect();
            if pending.iter().any(|command| !matches!(command, SpeakerCommand::Stop)) {
                self.sound_card.open_if_needed(open_device);
            }

            // Of the sounds that piled up while one was being opened, only the last would be heard.
            let mut last_sound = None;
            for command in pending {
                if let SpeakerCommand::Effect(effect) = command {
                    if let Some(device) = &self.sound_card.device {
                        device.mixer().add(SamplesBuffer::new(
                            ChannelCount::MIN,
                            effects::SAMPLE_RATE,
                            effect.samples(),
                        ));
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
        let Some(device) = &self.sound_card.device else {
            self.report_no_sound_card();
            return;
        };
        let player = Arc::new(Player::connect_new(device.mixer()));
        match command {
            SpeakerCommand::Clip(blob, start) => play(&player, || sound::open_at(blob.bytes()?, start)),
            SpeakerCommand::Soundtrack(movie, start, playhead) => play(&player, || playhead.play(&movie, start)),
            SpeakerCommand::Say(words, language) => self.speak_in_background(&player, words, language),
            SpeakerCommand::Effect(_) | SpeakerCommand::Stop => {}
        }
        self.player = Some(player);
    }

    /// A system's voice may take seconds to start, during which effects and later sounds must still be heard.
    fn speak_in_background(&self, player: &Arc<Player>, words: String, language: String) {
        let player = Arc::downgrade(player);
        let voice = self.voice;
        let reporter = self.reporter.clone();
        thread::spawn(move || match voice(&words, &language, &|| player.strong_count() > 0) {
            Ok(file) => {
                if let Some(player) = player.upgrade() {
                    play(&player, || sound::open(file));
                }
            }
            Err(error) => reporter.report_voice_error(error, &language),
        });
    }

    fn report_no_sound_card(&mut self) {
        if !self.has_reported_no_sound_card {
            self.has_reported_no_sound_card = true;
            self.reporter.report(msg!("no-sound-card"));
        }
    }
}

/// A damaged sound stays silent here. It is the checker that tells the author about it.
fn play(player: &Player, open_stream: impl FnOnce() -> Result<SoundStream, Message>) {
    if let Ok(stream) = jobs::catch_panic(open_stream) {
        player.append(stream);
    }
}

/// Tells the window why something was not heard.
#[derive(Clone)]
struct ProblemReporter {
    lacks_voice: Arc<AtomicBool>,
    problems: Sender<Message>,
    waker: Waker,
}

impl ProblemReporter {
    fn report_voice_error(&self, error: VoiceError, language: &str) {
        match error {
            VoiceError::NoVoice => {
                self.lacks_voice.store(true, Ordering::Relaxed);
                self.report(msg!("no-voice"));
            }
            VoiceError::NoVoiceForLanguage => self.report(msg!("no-voice-for-language", language = language)),
            VoiceError::TimedOut => self.report(msg!("voice-timed-out")),
            VoiceError::NoLongerWanted => {}
        }
    }

    fn report(&self, problem: Message) {
        self.problems.send(problem).ok();
        self.waker.wake();
    }
}

/// The default output device, which is opened when it is first needed.
struct SoundCard<Device> {
    device: Option<Device>,
    has_failed: Arc<AtomicBool>,
}

impl<Device> Default for SoundCard<Device> {
    fn default() -> Self {
        Self { device: None, has_failed: Arc::default() }
    }
}

impl<Device> SoundCard<Device> {
    /// Headphones on USB come and go, so a device that was absent or has failed is looked for again with each sound.
    fn open_if_needed(&mut self, open: impl FnOnce(Arc<AtomicBool>) -> Option<Device>) {
        let has_failed = self.has_failed.swap(false, Ordering::Relaxed);
        if has_failed {
            self.device = None;
        }
        if self.device.is_none() {
            self.device = open(Arc::clone(&self.has_failed));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_was_absent_or_has_failed_is_opened_again() {
        let mut card = SoundCard::default();
        card.open_if_needed(|_| None);
        card.open_if_needed(|_| Some("headphones"));
        card.open_if_needed(|_| Some("loudspeakers"));
        assert_eq!(card.device, Some("headphones"));

        card.has_failed.store(true, Ordering::Relaxed);
        card.open_if_needed(|_| Some("loudspeakers"));
        assert_eq!(card.device, Some("loudspeakers"));
    }
}
