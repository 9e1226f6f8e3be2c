//! Which parts of a video have been played.

use std::time::Duration;

const SLICE: Duration = Duration::from_millis(250);
/// The sound's clock may pull the position this much further than the time that passed.
const DRIFT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Watched {
    /// Whether each slice of the video has been played.
    slices: Vec<bool>,
    last_position: Duration,
}

impl Watched {
    /// Notes where the video is after `elapsed`. Getting there faster than that was a jump, and shows nothing.
    pub fn follow(&mut self, position: Duration, length: Duration, elapsed: Duration) {
        let slice_at = |time: Duration| time.div_duration_f64(SLICE);
        self.slices.resize(slice_at(length).ceil() as usize, false);
        let previous = std::mem::replace(&mut self.last_position, position);
        if position > previous && position - previous <= elapsed + DRIFT {
            let played = slice_at(previous) as usize..slice_at(position.min(length)).ceil() as usize;
            self.slices.get_mut(played).unwrap_or_default().fill(true);
        }
    }

    pub fn percent(&self) -> usize {
        100 * self.slices.iter().filter(|is_played| **is_played).count() / self.slices.len().max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_skipped_or_seen_twice_adds_nothing() {
        let mut watched = Watched::default();
        let seconds = (0..=30).chain(10..=40).chain(90..=100);
        for second in seconds {
            watched.follow(Duration::from_secs(second), Duration::from_secs(100), Duration::from_secs(1));
        }
        assert_eq!(watched.percent(), 50);
    }
}
