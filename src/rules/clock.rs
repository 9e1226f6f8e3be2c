//! Time as a game sees it: only what the caller says has passed.

use std::time::Duration;

/// A stopwatch that may have a time limit, at which it stops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    limit: Option<Duration>,
    elapsed: Duration,
    /// What `elapsed` was when [`Self::lap`] was last called.
    lap_start: Duration,
}

impl Clock {
    /// A clock with no limit unless `seconds` is positive.
    pub fn new(seconds: i32) -> Self {
        if seconds <= 0 {
            return Self::default();
        }
        let limit = Duration::from_secs(seconds.unsigned_abs().into());
        Self { limit: Some(limit), ..Self::default() }
    }

    pub fn advance(&mut self, time: Duration) {
        self.elapsed += time;
        if let Some(limit) = self.limit {
            self.elapsed = self.elapsed.min(limit);
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time until the limit, if there is one.
    pub fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit - self.elapsed)
    }

    /// Whether there is a limit and it has been reached.
    pub fn is_out(&self) -> bool {
        self.left() == Some(Duration::ZERO)
    }

    /// The time since the previous lap, which is how long an answer took.
    pub fn lap(&mut self) -> Duration {
        let lap = self.elapsed - self.lap_start;
        self.lap_start = self.elapsed;
        lap
    }
}
