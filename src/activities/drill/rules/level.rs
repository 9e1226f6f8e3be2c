//! How hard the exercises are, and how that follows a student's answers.

use serde::{Deserialize, Serialize};

const RIGHT_ANSWERS_TO_RISE: u32 = 3;
const WRONG_ANSWERS_TO_FALL: u32 = 2;

/// From 1, the easiest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u32);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn nearest(number: i32) -> Self {
        Self(number.clamp(1, 5).unsigned_abs())
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// This level's entry of a table that has one for each.
    pub fn pick<T>(self, table: [T; 5]) -> T {
        table.into_iter().nth(self.0 as usize - 1).expect("a level is from 1 to 5")
    }
}

/// What a student keeps from one round to the next. It is a saved game, so it only ever gains fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedLevel {
    level: Option<i32>,
}

impl SavedLevel {
    pub fn of(level: Level) -> Self {
        Self { level: Some(level.0 as i32) }
    }

    pub fn level(self) -> Option<Level> {
        self.level.map(Level::nearest)
    }
}

/// A level that rises after a run of right answers, and falls after a run of wrong ones.
pub struct Ladder {
    level: Level,
    top: Level,
    right_in_a_row: u32,
    wrong_in_a_row: u32,
    has_just_risen: bool,
}

impl Ladder {
    pub fn new(level: Level, top: Level) -> Self {
        Self { level: level.min(top), top, right_in_a_row: 0, wrong_in_a_row: 0, has_just_risen: false }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the last answer raised the level.
    pub fn has_just_risen(&self) -> bool {
        self.has_just_risen
    }

    /// How far the student is towards the next level, from 0 to 1. At the top it is 1.
    pub fn progress(&self) -> f32 {
        if self.level == self.top { 1.0 } else { self.right_in_a_row as f32 / RIGHT_ANSWERS_TO_RISE as f32 }
    }

    pub fn count_answer(&mut self, is_right: bool) {
        self.right_in_a_row = if is_right { self.right_in_a_row + 1 } else { 0 };
        self.wrong_in_a_row = if is_right { 0 } else { self.wrong_in_a_row + 1 };
        self.has_just_risen = self.right_in_a_row >= RIGHT_ANSWERS_TO_RISE && self.level < self.top;
        if self.has_just_risen {
            self.level.0 += 1;
            self.right_in_a_row = 0;
        }
        if self.wrong_in_a_row >= WRONG_ANSWERS_TO_FALL && self.level.0 > 1 {
            self.level.0 -= 1;
            self.wrong_in_a_row = 0;
        }
    }
}
