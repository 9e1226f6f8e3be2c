//! Work on another thread, with progress and a way to cancel it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use super::{Lang, Message};

/// Asks the window for a frame, from any thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Self {
        Self::new(|| {})
    }
}

#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// Says how far the work is, and fails if it has been cancelled.
    pub fn report(&self, done: usize, total: usize) -> io::Result<()> {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
        if self.is_cancelled() { Err(io::Error::other(Message::cancelled())) } else { Ok(()) }
    }

    pub fn fraction(&self) -> f32 {
        self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Dropping a job cancels it.
pub struct Job<T> {
    result: mpsc::Receiver<Result<T, Message>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> Result<T, Message> + Send + 'static) -> Self {
        let (job, finish) = Self::pending(waker);
        let progress = Arc::clone(&job.progress);
        let lang = Lang::current();
        std::thread::spawn(move || {
            lang.make_current();
            finish(contain(|| work(&progress)));
        });
        job
    }

    /// A job whose work runs elsewhere, and the function that delivers its result.
    pub fn pending(waker: &Waker) -> (Self, impl FnOnce(Result<T, Message>) + Send + use<T>) {
        let (sender, result) = mpsc::channel();
        let waker = waker.clone();
        let finish = move |outcome| {
            sender.send(outcome).ok();
            waker.wake();
        };
        (Self { result, progress: Arc::default() }, finish)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The result, once, when the work is done.
    pub fn poll(&self) -> Option<Result<T, Message>> {
        self.result.try_recv().ok()
    }

    /// Empties `slot` and gives its job's result, when the work is done.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, Message>> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }

    #[cfg(test)]
    pub fn wait(self) -> Result<T, Message> {
        self.result.recv().unwrap()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Turns a panic into a message. Decoders meet other people's files, and must not end the app.
pub fn contain<T>(work: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Message::damaged()))
}
