//! Time as a game sees it: only what the caller says has passed.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    limit: Option<Duration>,
    elapsed: Duration,
    lap_start: Duration,
}

impl Clock {
    /// A clock with no limit unless `seconds` is positive.
    pub fn new(seconds: i32) -> Self {
        let limit = (seconds > 0).then(|| Duration::from_secs(seconds.unsigned_abs().into()));
        Self { limit, ..Self::default() }
    }

    pub fn advance(&mut self, time: Duration) {
        self.elapsed = (self.elapsed + time).min(self.limit.unwrap_or(Duration::MAX));
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit - self.elapsed)
    }

    pub fn is_out(&self) -> bool {
        self.left() == Some(Duration::ZERO)
    }

    /// The time since the previous lap, which is how long an answer took.
    pub fn lap(&mut self) -> Duration {
        self.elapsed - std::mem::replace(&mut self.lap_start, self.elapsed)
    }
}
