//! Keeps a few frames decoded ahead of the screen, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::time::Duration;

use egui::ColorImage;

use super::frame_decoder::FrameDecoder;
use super::{Movie, VideoError};
use crate::base::{Message, Waker, jobs};

const FRAMES_AHEAD: usize = 6;
/// How many failures in a row are passed over. With one more, the video is given up.
const MAX_FAILURES: usize = 3;

/// A frame that is ready to be shown, and when it is due.
struct TimedImage {
    time: Duration,
    image: ColorImage,
}

/// The frames of a movie from some moment on. Dropping the queue ends its thread.
pub struct FrameQueue {
    frames: Receiver<Result<TimedImage, Message>>,
    /// A frame that has been received but is not due yet.
    next: Option<TimedImage>,
    /// Where playing has got to, by which the thread knows that it is late.
    clock_micros: Arc<AtomicU64>,
    has_started: bool,
}

impl FrameQueue {
    /// `waker` is woken when the first frame is ready, and when the thread ends.
    pub fn start(movie: &Arc<Movie>, start: Duration, waker: Waker) -> Self {
        let (sender, frames) = mpsc::sync_channel(FRAMES_AHEAD);
        let clock_micros = Arc::<AtomicU64>::default();
        let producer =
            FrameProducer { movie: Arc::clone(movie), clock_micros: Arc::clone(&clock_micros), sender, waker };
        std::thread::spawn(move || producer.run(start));
        Self { frames, next: None, clock_micros, has_started: false }
    }

    /// Whether it has given its first frame, or has none to give.
    pub fn has_started(&self) -> bool {
        self.has_started
    }

    /// Takes every frame that is due at `now`, and returns the latest. The first frame is due as soon as it is ready.
    pub fn take_due(&mut self, now: Duration) -> Result<Option<ColorImage>, Message> {
        self.clock_micros.store(now.as_micros() as u64, Ordering::Relaxed);
        let mut latest = None;
        loop {
            if self.next.is_none() {
                self.receive_next()?;
            }
            let Some(frame) = self.next.take_if(|frame| frame.time <= now || !self.has_started) else {
                return Ok(latest);
            };
            latest = Some(frame.image);
            self.has_started = true;
        }
    }

    /// When the next frame is due, if it is ready.
    pub fn next_time(&self) -> Option<Duration> {
        self.next.as_ref().map(|frame| frame.time)
    }

    fn receive_next(&mut self) -> Result<(), Message> {
        match self.frames.try_recv() {
            Ok(frame) => self.next = Some(frame?),
            Err(TryRecvError::Disconnected) => self.has_started = true,
            Err(TryRecvError::Empty) => {}
        }
        Ok(())
    }
}

/// The decoding thread's end of a [`FrameQueue`].
struct FrameProducer {
    movie: Arc<Movie>,
    clock_micros: Arc<AtomicU64>,
    sender: SyncSender<Result<TimedImage, Message>>,
    waker: Waker,
}

impl FrameProducer {
    fn run(self, start: Duration) {
        let outcome = jobs::catch_panic(|| self.send_frames(start).map_err(Message::from));
        if let Err(cause) = outcome {
            self.sender.send(Err(cause)).ok();
        }
        // The window must find the channel closed when it wakes.
        drop(self.sender);
        self.waker.wake();
    }

    fn send_frames(&self, start: Duration) -> Result<(), VideoError> {
        let mut decoder = FrameDecoder::new(&self.movie, start.as_secs_f64());
        let mut failures_in_a_row = Vec::new();
        let mut is_first_frame = true;
        while let Some(decoded) = decoder.next_frame(self.now()) {
            let frame = match decoded {
                Ok(frame) => frame,
                Err(error) if failures_in_a_row.len() == MAX_FAILURES => return Err(error),
                Err(error) => {
                    failures_in_a_row.push(error);
                    continue;
                }
            };
            let image = frame.to_image(&self.movie).ok_or(VideoError::Damaged)?;
            let time = Duration::from_secs_f64(frame.time.max(0.0));
            let is_queue_dropped = self.sender.send(Ok(TimedImage { time, image })).is_err();
            if is_queue_dropped {
                break;
            }
            if is_first_frame {
                is_first_frame = false;
                self.waker.wake();
            }
            failures_in_a_row.clear();
        }
        match failures_in_a_row.pop() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    fn now(&self) -> Duration {
        Duration::from_micros(self.clock_micros.load(Ordering::Relaxed))
    }
}
