//! Records the microphone on a thread of its own, as one channel at Opus's rate.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rodio::Source;
use rodio::microphone::MicrophoneBuilder;

use crate::base::{Job, Message, Waker, msg};
use crate::media::sound::opus::RATE;

pub const LONGEST_SECONDS: usize = 600;
/// How many samples the thread hands over at a time.
const CHUNK: usize = 2400;

pub struct Recorder {
    samples: Arc<Mutex<Vec<i16>>>,
    stopped: Arc<AtomicBool>,
    job: Job<()>,
}

impl Recorder {
    pub fn start(waker: &Waker) -> Self {
        Self::of(waker, || MicrophoneBuilder::new().default_device().ok()?.default_config().ok()?.open_stream().ok())
    }

    pub fn of<S: Source>(waker: &Waker, open: impl FnOnce() -> Option<S> + Send + 'static) -> Self {
        let (samples, stopped) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicBool::new(false)));
        let (tape, stop) = (Arc::clone(&samples), Arc::clone(&stopped));
        let job = Job::spawn(waker, move |_| {
            let source = open().ok_or(msg!("no-microphone"))?;
            let mut stream = rodio::source::UniformSourceIterator::new(source, rodio::ChannelCount::MIN, RATE)
                .take(LONGEST_SECONDS * RATE.get() as usize);
            while !stop.load(Ordering::Relaxed) {
                let chunk: Vec<_> = stream.by_ref().take(CHUNK).map(|sample| (sample * 32767.0) as i16).collect();
                tape.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk);
                stop.fetch_or(chunk.len() < CHUNK, Ordering::Relaxed);
            }
            Ok(())
        });
        Self { samples, stopped, job }
    }

    /// The seconds recorded, and the peak of the last moment from 0 to 1.
    pub fn level(&self) -> (f32, f32) {
        let samples = self.samples.lock().unwrap_or_else(PoisonError::into_inner);
        (samples.len() as f32 / RATE.get() as f32, peak(&samples[samples.len().saturating_sub(2 * CHUNK)..]))
    }

    /// Whether it has ended by itself: at the limit, or with no microphone.
    pub fn ended(&self) -> Option<Result<(), Message>> {
        self.job.poll()
    }

    pub fn finish(self) -> Vec<i16> {
        std::mem::take(&mut self.samples.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

pub fn peak(samples: &[i16]) -> f32 {
    f32::from(samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)) / 32768.0
}
