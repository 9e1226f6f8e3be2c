//! Records the microphone on a thread of its own, as one channel at Opus's rate.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rodio::microphone::{Microphone, MicrophoneBuilder};
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, Source};

use crate::base::{Job, Message, Waker, msg};
use crate::media::sound::opus::SAMPLE_RATE;

/// A recording ends by itself at this length.
pub const MAX_SECONDS: usize = 600;
/// How many samples the thread hands over at a time.
const CHUNK_SAMPLES: usize = 2400;
/// How many of the latest samples the level meter looks at.
const METER_SAMPLES: usize = 2 * CHUNK_SAMPLES;

/// A recording in progress. Dropping it releases the microphone.
pub struct Recorder {
    recording: Arc<SharedRecording>,
    job: Job<()>,
}

impl Recorder {
    /// Starts recording from the default microphone.
    pub fn start(waker: &Waker) -> Self {
        Self::with_source(waker, open_microphone)
    }

    /// `open_source` runs on the recording thread, and gives `None` when there is no microphone.
    fn with_source<S: Source>(waker: &Waker, mut open_source: impl FnMut() -> Option<S> + Send + 'static) -> Self {
        let recording = Arc::new(SharedRecording::default());
        let thread_recording = Arc::clone(&recording);
        let job = Job::spawn(waker, move |_| {
            let source = open_source().ok_or(msg!("no-microphone"))?;
            thread_recording.fill_from(source);
            thread_recording.resume_after_errors(open_source);
            Ok(())
        });
        Self { recording, job }
    }

    pub fn seconds_recorded(&self) -> f32 {
        self.recording.samples().len() as f32 / SAMPLE_RATE.get() as f32
    }

    /// The peak of the last moment, from 0 to 1.
    pub fn level(&self) -> f32 {
        let samples = self.recording.samples();
        let latest = &samples[samples.len().saturating_sub(METER_SAMPLES)..];
        peak(latest)
    }

    /// What the teacher should know about the recording so far, if the microphone has failed during it.
    pub fn warning(&self) -> Option<Message> {
        if self.recording.has_lost_microphone.load(Ordering::Relaxed) {
            return Some(msg!("record-lost-microphone"));
        }
        self.recording.has_gap.load(Ordering::Relaxed).then(|| msg!("record-has-gap"))
    }

    /// The outcome, once the recording has ended by itself: at the limit, or for lack of a microphone.
    pub fn poll_end(&self) -> Option<Result<(), Message>> {
        self.job.poll()
    }

    /// Stops recording and returns the samples.
    pub fn finish(self) -> Vec<i16> {
        std::mem::take(&mut self.recording.samples())
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.recording.is_stopped.store(true, Ordering::Relaxed);
    }
}

/// What a [`Recorder`] shares with its thread.
#[derive(Default)]
struct SharedRecording {
    samples: Mutex<Vec<i16>>,
    is_stopped: AtomicBool,
    /// Whether the microphone had to be opened again, which loses a moment of sound.
    has_gap: AtomicBool,
    has_lost_microphone: AtomicBool,
}

impl SharedRecording {
    fn samples(&self) -> MutexGuard<'_, Vec<i16>> {
        self.samples.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn room_left(&self) -> usize {
        MAX_SECONDS * SAMPLE_RATE.get() as usize - self.samples().len()
    }

    /// A microphone's stream ends at any error, even an overrun on a busy computer. It is opened again while it works.
    fn resume_after_errors<S: Source>(&self, mut open_source: impl FnMut() -> Option<S>) {
        while !self.is_stopped.load(Ordering::Relaxed) && self.room_left() > 0 {
            let room_before = self.room_left();
            if let Some(source) = open_source() {
                self.has_gap.store(true, Ordering::Relaxed);
                self.fill_from(source);
            }
            if self.room_left() == room_before {
                self.has_lost_microphone.store(true, Ordering::Relaxed);
                return;
            }
        }
    }

    /// Records until it is stopped, the source ends or the limit is reached.
    fn fill_from(&self, source: impl Source) {
        let max_samples = self.room_left();
        let mono = UniformSourceIterator::new(source, ChannelCount::MIN, SAMPLE_RATE);
        let mut stream = mono.take(max_samples).map(|sample| (sample * f32::from(i16::MAX)) as i16);
        while !self.is_stopped.load(Ordering::Relaxed) {
            // The chunk is gathered first, so that the lock is not held while waiting for the microphone.
            let chunk: Vec<i16> = stream.by_ref().take(CHUNK_SAMPLES).collect();
            self.samples().extend(&chunk);
            if chunk.len() < CHUNK_SAMPLES {
                return;
            }
        }
    }
}

fn open_microphone() -> Option<Microphone> {
    let device = MicrophoneBuilder::new().default_device().ok()?;
    let configured = device.default_config().ok()?;
    configured.open_stream().ok()
}

/// The loudest of `samples`, from 0 to 1.
pub fn peak(samples: &[i16]) -> f32 {
    let loudest = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
    f32::from(loudest) / f32::from(i16::MIN.unsigned_abs())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rodio::SampleRate;
    use rodio::buffer::SamplesBuffer;

    use super::*;
    use crate::media::sound;

    /// A stereo microphone at another rate than Opus's, which gives five seconds of silence and one of a tone.
    fn fake_microphone() -> SamplesBuffer {
        const RATE: u32 = 22_050;
        let mut samples = Vec::new();
        for index in 0..6 * RATE {
            let sample = if index < 5 * RATE { 0.0 } else { (index as f32 * 0.125).sin() / 2.0 };
            samples.extend([sample, sample]);
        }
        SamplesBuffer::new(ChannelCount::new(2).unwrap(), SampleRate::new(RATE).unwrap(), samples)
    }

    fn wait_for_end(recorder: &Recorder) -> Result<(), Message> {
        loop {
            if let Some(outcome) = recorder.poll_end() {
                return outcome;
            }
            std::thread::yield_now();
        }
    }

    #[test]
    fn a_missing_microphone_is_reported() {
        let recorder = Recorder::with_source(&Waker::default(), || None::<SamplesBuffer>);
        assert_eq!(wait_for_end(&recorder).unwrap_err().key(), "no-microphone");
    }

    #[test]
    fn a_recording_goes_on_after_an_overrun_and_says_when_the_microphone_is_lost() {
        let mut streams = vec![fake_microphone(), fake_microphone()];
        let recorder = Recorder::with_source(&Waker::default(), move || streams.pop());
        wait_for_end(&recorder).unwrap();
        assert_eq!(recorder.seconds_recorded().round(), 12.0);
        assert_eq!(recorder.warning().unwrap().key(), "record-lost-microphone");
    }

    #[test]
    fn a_recording_is_stored_small_at_its_length_and_plays_from_any_place() {
        let mut microphone = Some(fake_microphone());
        let recorder = Recorder::with_source(&Waker::default(), move || microphone.take());
        wait_for_end(&recorder).unwrap();
        let last_peak = recorder.level();
        assert!((last_peak - 0.5).abs() < 0.05);

        let file = sound::encode_recording(&recorder.finish()).unwrap();
        assert!(file.len() < 30_000);
        let length = sound::length(file.clone()).unwrap();
        assert!(length.abs_diff(Duration::from_secs(6)) < Duration::from_millis(20));

        let mut rest = sound::open_at(file, Duration::from_millis(4500)).unwrap();
        let silent_samples = rest.position(|sample| sample.abs() > 0.2).unwrap();
        let silent_millis = silent_samples * 1000 / rest.sample_rate().get() as usize;
        assert!(silent_millis.abs_diff(500) < 30, "{silent_millis}");
    }
}
