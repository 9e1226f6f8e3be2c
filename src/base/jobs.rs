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

/// A waker that does nothing, for the command line and for tests.
impl Default for Waker {
    fn default() -> Self {
        Self::new(|| {})
    }
}

/// What a [`Job`] shares with its work: how far the work is, and whether it has been cancelled.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
}

impl Progress {
    /// Records how far the work is. It fails once the job is cancelled, so `progress.report(..)?` also stops the work.
    pub fn report(&self, done: usize, total: usize) -> io::Result<()> {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
        if self.is_cancelled() {
            return Err(io::Error::other(Message::cancelled()));
        }
        Ok(())
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed).max(1);
        done as f32 / total as f32
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Work that runs on another thread and yields a `T`. The window polls it on each frame, and is woken when it ends.
///
/// Dropping a job cancels it: the work stops at its next [`Progress::report`].
pub struct Job<T> {
    receiver: mpsc::Receiver<Result<T, Message>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work` on a new thread, in the caller's language. A panic in it becomes the job's error.
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> Result<T, Message> + Send + 'static) -> Self {
        let (job, deliver) = Self::pending(waker);
        let progress = Arc::clone(&job.progress);
        let lang = Lang::current();
        run_in_background(move || {
            lang.make_current();
            let result = catch_panic(|| work(&progress));
            deliver(result);
        });
        job
    }

    /// A job whose work runs elsewhere, and the function that delivers its result.
    pub fn pending(waker: &Waker) -> (Self, impl FnOnce(Result<T, Message>) + Send + use<T>) {
        let (sender, receiver) = mpsc::channel();
        let waker = waker.clone();
        let deliver = move |result| {
            // Sending fails only when the job was dropped, and then nobody wants the result.
            sender.send(result).ok();
            waker.wake();
        };
        let job = Self { receiver, progress: Arc::default() };
        (job, deliver)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The result, if the work is done. Only the first call after that returns it.
    pub fn poll(&self) -> Option<Result<T, Message>> {
        self.receiver.try_recv().ok()
    }

    /// If the job in `slot` is done, empties the slot and returns the result.
    pub fn take_finished(slot: &mut Option<Self>) -> Option<Result<T, Message>> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }

    /// Blocks until the work is done.
    #[cfg(test)]
    pub fn wait(self) -> Result<T, Message> {
        self.receiver.recv().unwrap()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(not(web))]
fn run_in_background(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// A page has one thread, so the work waits for the frame under way to end.
#[cfg(web)]
fn run_in_background(work: impl FnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async { work() });
}

/// Runs `work`, and reports a panic in it as a damaged file. Decoders read other people's files, and a bad one must
/// not end the app.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Message::damaged()))
}
