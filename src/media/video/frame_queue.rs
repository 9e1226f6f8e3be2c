//! Keeps a few frames decoded ahead of the screen, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::time::Duration;

use egui::ColorImage;

use super::Movie;
use super::frames::Frames;
use crate::base::{Message, Waker, jobs, msg};

const AHEAD: usize = 6;
/// How many pieces in a row may fail before the video is given up.
const PATIENCE: usize = 3;

type Delivery = Result<(Duration, ColorImage), Message>;

/// Dropping it ends the thread.
pub struct FrameQueue {
    deliveries: Receiver<Delivery>,
    next: Option<(Duration, ColorImage)>,
    /// Where playing has got to, in microseconds.
    now: Arc<AtomicU64>,
    /// Whether it has given its first frame, or has none to give.
    pub is_rolling: bool,
}

impl FrameQueue {
    pub fn start(movie: &Arc<Movie>, from: Duration, waker: Waker) -> Self {
        let ((sender, deliveries), now) = (mpsc::sync_channel(AHEAD), Arc::<AtomicU64>::default());
        let (movie, clock) = (Arc::clone(movie), Arc::clone(&now));
        std::thread::spawn(move || {
            if let Err(cause) = jobs::contain(|| roll(&movie, from, &clock, &sender, &waker)) {
                sender.send(Err(cause)).ok();
            }
            drop(sender);
            waker.wake();
        });
        Self { deliveries, next: None, now, is_rolling: false }
    }

    /// The latest frame that is due, unless it has been given already.
    pub fn due(&mut self, now: Duration) -> Result<Option<ColorImage>, Message> {
        self.now.store(now.as_micros() as u64, Relaxed);
        let mut latest = None;
        loop {
            if self.next.is_none() {
                match self.deliveries.try_recv() {
                    Ok(delivery) => self.next = Some(delivery?),
                    Err(why) => self.is_rolling |= why == TryRecvError::Disconnected,
                }
            }
            let Some((_, image)) = self.next.take_if(|(time, _)| *time <= now || !self.is_rolling) else {
                return Ok(latest);
            };
            (latest, self.is_rolling) = (Some(image), true);
        }
    }

    /// When the next frame is due, if it is ready.
    pub fn next_time(&self) -> Option<Duration> {
        self.next.as_ref().map(|(time, _)| *time)
    }
}

fn roll(
    movie: &Movie,
    from: Duration,
    now: &AtomicU64,
    sender: &SyncSender<Delivery>,
    waker: &Waker,
) -> Result<(), Message> {
    let (mut frames, mut failures, mut wake) = (Frames::new(movie, from.as_secs_f64()), Vec::new(), Some(waker));
    while let Some(frame) = frames.next(Duration::from_micros(now.load(Relaxed))) {
        match frame {
            Ok(frame) => {
                let image = frame.image(movie).ok_or(msg!("video-damaged"))?;
                if sender.send(Ok((Duration::from_secs_f64(frame.time.max(0.0)), image))).is_err() {
                    break;
                }
                wake.take().into_iter().for_each(Waker::wake);
                failures.clear();
            }
            Err(cause) if failures.len() == PATIENCE => return Err(cause),
            Err(cause) => failures.push(cause),
        }
    }
    failures.pop().map_or(Ok(()), Err)
}
