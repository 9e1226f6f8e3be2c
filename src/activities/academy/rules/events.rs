//! What the rules tell the view.

use super::{AcademyItem, RecordedAnswer};
use crate::base::Id;
use crate::rules::summary;

/// Something that has happened in the game, which the student has to be shown.
#[derive(Clone, Debug, PartialEq)]
pub enum AcademyEvent {
    /// A right answer won this many points.
    Scored(u32),
    /// The shield took a wrong answer, and the question is still open.
    ShieldSpent,
    LifeLost,
    /// The student has left a room that was visited to win back a life.
    HelpEnded {
        life_regained: bool,
    },
    RealmWon(RealmReward),
    RunLost,
    AdventureWon(Victory),
}

/// What winning a realm gave.
#[derive(Clone, Debug, PartialEq)]
pub struct RealmReward {
    pub realm: Id,
    pub stars: u8,
    pub right_count: usize,
    pub question_count: usize,
    pub points: u32,
    /// There is none for a realm that was already won.
    pub mana: u32,
}

/// The result of an adventure whose tower has been won.
#[derive(Clone, Debug, PartialEq)]
pub struct Victory {
    /// The final score, bonuses included.
    pub score: u32,
    pub bonuses: VictoryBonuses,
    pub tower_answers: Vec<RecordedAnswer>,
    /// The first answer to each item of the adventure.
    pub first_answers: Vec<RecordedAnswer>,
}

/// The points for winning the tower, for the seconds left and for the lives left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VictoryBonuses {
    pub tower: u32,
    pub time: u32,
    pub lives: u32,
}

impl Victory {
    /// The first answers that the stars depend on. A Knowledge Room is for learning, so its answers cost nothing.
    fn counted_answers(&self) -> impl Iterator<Item = &RecordedAnswer> {
        self.first_answers.iter().filter(|answer| !matches!(answer.item, AcademyItem::RoomQuestion { .. }))
    }

    pub fn question_count(&self) -> usize {
        self.counted_answers().count()
    }

    /// How many items were right at the first try.
    pub fn right_count(&self) -> usize {
        self.counted_answers().filter(|answer| answer.is_right).count()
    }

    pub fn stars(&self) -> u8 {
        summary::stars(self.right_count(), self.question_count())
    }
}

impl VictoryBonuses {
    pub fn total(self) -> u32 {
        self.tower.saturating_add(self.time).saturating_add(self.lives)
    }
}
