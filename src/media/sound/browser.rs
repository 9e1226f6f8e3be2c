//! Has the browser play sounds and speak.

use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::effects;
use super::speaker::{Speaker, SpeakerCommand, SpeakerLink};
use crate::base::{Job, Message, Waker, msg, page};
use crate::media::Blob;

/// A page has no editor to ask for one length over and over, so there is nothing to share.
pub type KnownLength = Arc<()>;

/// Carries out a speaker's commands, once in each frame.
pub struct BrowserOutput(SpeakerLink);

impl BrowserOutput {
    pub fn with_speaker() -> (Self, Speaker) {
        let (speaker, link) = Speaker::with_link();
        (Self(link), speaker)
    }

    pub fn flush(&self) {
        for command in self.0.commands.try_iter() {
            match command {
                SpeakerCommand::Effect(effect) => page::play_effect(&effect.samples(), effects::SAMPLE_RATE.get()),
                SpeakerCommand::Clip(file, start) => page::play_sound(media_key(&file, None), start.as_secs_f64()),
                SpeakerCommand::Soundtrack(movie, start, playhead) => playhead.play(&movie, start),
                SpeakerCommand::Say(words, language) => self.say(&words, language),
                SpeakerCommand::Stop => page::stop_sound(),
            }
        }
    }

    fn say(&self, words: &str, language: String) {
        if !page::say(words, &language) {
            self.0.problems.send(msg!("page-no-voice", language = language)).ok();
        }
    }
}

/// What the page calls a sound or a video, which it is given the first time. Without `mime`, the content tells it.
pub fn media_key(file: &Blob, mime: Option<&str>) -> f64 {
    let key = file.serial() as f64;
    if !page::has_media(key)
        && let Ok(bytes) = file.bytes()
    {
        let sniffed = crate::media::Format::sniff(&bytes).map(|format| format.mime);
        page::add_media(key, &bytes, mime.or(sniffed).unwrap_or_default());
    }
    key
}

/// A job that gives what `describe` makes of a sound or a video, once the browser has read its start.
pub fn measure_then<T: Send + 'static>(
    waker: &Waker,
    key: f64,
    describe: impl FnOnce(page::Media) -> T + 'static,
) -> Job<T> {
    let (job, deliver) = Job::pending(waker);
    spawn_local(async move {
        let measured: Result<_, Message> = page::measure_media(key).await.map_err(|_| msg!("page-cannot-play"));
        deliver(measured.map(|media| describe(media.unchecked_into())));
    });
    job
}

pub fn length_of(media: &page::Media) -> Duration {
    Duration::try_from_secs_f64(media.seconds()).unwrap_or_default()
}

pub fn measure(waker: &Waker, file: Blob, _known: KnownLength) -> Job<Duration> {
    measure_then(waker, media_key(&file, None), |media| length_of(&media))
}
