//! Rules that several activities share. They know nothing of the screen, the clock or the disk.

pub mod arithmetic;
pub mod asked_question;
pub mod blanks;
pub mod clock;
pub mod gap_patterns;
pub mod grid;
mod history;
pub mod matching;
mod operation;
pub mod placing;
pub mod quiz;
pub mod review_schedule;
pub mod round;
pub mod summary;
pub mod syllables;
pub mod teams;
pub mod typed;

pub use clock::Clock;
pub use history::History;
pub use operation::Operation;
pub use round::Round;
pub use summary::Summary;

use crate::model::choice;

choice! {
    /// When a student learns whether an answer was right.
    pub enum Feedback { Immediate = "inmediata", AtEnd = "al_final" }
}

choice! {
    /// Whether a round shuffles its items or keeps the author's order.
    pub enum ItemOrder { Random = "aleatorio", Sequential = "secuencial" }
}

/// Points, which never fall below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(u32);

impl Score {
    /// The score of so many right answers, where a wrong one costs nothing.
    pub fn of(right_count: usize, points_each: i32) -> Self {
        Self((right_count as u32).saturating_mul(points_each.max(0).unsigned_abs()))
    }

    pub fn points(self) -> u32 {
        self.0
    }

    /// Adds `points`, or takes them away when they are negative.
    pub fn add(&mut self, points: i32) {
        self.0 = self.0.saturating_add_signed(points);
    }
}
