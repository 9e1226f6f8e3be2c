//! Has the browser decode a video, behind the same three types as the desktop's decoder.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use egui::ColorImage;

use crate::base::{Job, Message, Waker, page};
use crate::media::{Blob, Format, sound};

pub struct Movie {
    key: f64,
    pub length: Duration,
    pub aspect: f32,
    /// The browser sets the picture upright itself, so it is never turned or mirrored here.
    pub quarter_turns: usize,
    pub is_mirrored: bool,
}

pub fn open(waker: &Waker, file: Blob) -> Job<Movie> {
    let key = sound::media_key(&file, Some(Format::MP4.mime));
    sound::measure_then(waker, key, move |media| Movie {
        key,
        length: sound::length_of(&media),
        aspect: media.aspect(),
        quarter_turns: 0,
        is_mirrored: false,
    })
}

impl Movie {
    /// No browser says so before it plays, and playing a silent one's sound does no harm.
    pub fn has_sound(&self) -> bool {
        true
    }
}

/// The pictures of a movie from one moment on.
pub struct FrameQueue;

impl FrameQueue {
    /// The page wakes the window itself when the first picture is ready.
    pub fn start(movie: &Arc<Movie>, from: Duration, _waker: Waker) -> Self {
        page::seek_video(movie.key, from.as_secs_f64());
        Self
    }

    pub fn has_started(&self) -> bool {
        page::is_video_ready()
    }

    pub fn take_due(&mut self, now: Duration) -> Result<Option<ColorImage>, Message> {
        let to_image = |pixels: page::Pixels| {
            ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], &pixels.data())
        };
        Ok(page::video_frame_at(now.as_secs_f64()).map(to_image))
    }

    /// The browser does not say when the next picture is due.
    pub fn next_time(&self) -> Option<Duration> {
        None
    }
}

/// The volume and the position of a movie's sound.
#[derive(Default)]
pub struct Playhead {
    /// One more than the key of the movie that it plays, or 0 before it does.
    playing: AtomicU64,
}

impl Playhead {
    pub fn play(&self, movie: &Movie, start: Duration) {
        self.playing.store(movie.key as u64 + 1, Ordering::Relaxed);
        page::play_sound(movie.key, start.as_secs_f64());
    }

    /// `volume` goes from 0 to 1. It is squared, because the ear notices changes more in quiet sounds.
    pub fn set_volume(&self, volume: f32) {
        page::set_volume(volume * volume);
    }

    /// The moment being heard, while the sound plays.
    pub fn take_position(&self) -> Option<Duration> {
        let key = self.playing.load(Ordering::Relaxed).checked_sub(1)?;
        Duration::try_from_secs_f64(page::sound_position(key as f64)?).ok()
    }
}
