//! A student's progress in each activity: their stars, what they missed, and their saved game.

use std::collections::HashMap;

use crate::base::{Id, calendar};
use crate::model::{AttemptKey, Verdict};
use crate::rules::History;
use crate::rules::review_schedule::ReviewSchedule;

/// How one student stands in one activity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The most stars of any finished round that was not practice.
    pub stars: Option<u8>,
    pub history: History,
    pub reviews: ReviewSchedule,
    /// When it was last answered in a round that was not practice, in milliseconds since 1970, or 0.
    pub played_at: i64,
    /// The state that a long game resumes from.
    pub saved_game: Option<String>,
}

impl Standing {
    /// Takes in the first attempt of a round at an item or a part.
    pub fn record(&mut self, key: AttemptKey, verdict: Verdict, answered_at: i64, is_practice: bool) {
        self.reviews.record(&key.item, verdict, calendar::day_at(answered_at));
        self.history.record(key, verdict);
        if !is_practice {
            self.played_at = answered_at;
        }
    }
}

/// Names an activity among all packs. An activity's own id is unique only inside its pack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ActivityKey {
    pub pack: Id,
    pub activity: Id,
}

impl ActivityKey {
    pub fn new(pack: &Id, activity: &Id) -> Self {
        Self { pack: pack.clone(), activity: activity.clone() }
    }
}

/// One student's standing in each activity that they have played.
pub type Standings = HashMap<ActivityKey, Standing>;
