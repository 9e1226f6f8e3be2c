//! Points, mana and the four abilities: what a student carries from realm to realm.

use serde::{Deserialize, Serialize};

const POINTS: u32 = 100;
const STREAK_STEP: u32 = 10;
const STREAK_MOST: u32 = 50;
const MANA_AT_START: u32 = 50;
const MANA_PER_ANSWER: u32 = 10;
pub const MANA_PER_REALM: u32 = 50;
pub const DOUBLED_QUESTIONS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Shield,
    Recharge,
    Double,
    Freeze,
}

/// Why an ability cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Active,
    NoUses,
    FullLives,
    NoClock,
    NoMana,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub score: u32,
    pub mana: u32,
    /// What is left of each ability.
    pub uses: [u32; 4],
    pub shielded: bool,
    /// How many more questions count double.
    pub doubled: u32,
}

impl Ability {
    pub const ALL: [Self; 4] = [Self::Shield, Self::Recharge, Self::Double, Self::Freeze];

    pub fn cost(self) -> u32 {
        [50, 80, 40, 60][self as usize]
    }
}

impl Default for Purse {
    fn default() -> Self {
        Self { score: 0, mana: MANA_AT_START, uses: [3, 2, 5, 3], shielded: false, doubled: 0 }
    }
}

impl Purse {
    /// Pays for a right answer that follows `streak` others, and returns its points.
    pub fn reward(&mut self, streak: u32) -> u32 {
        let points = (POINTS + (streak * STREAK_STEP).min(STREAK_MOST)) * if self.doubled > 0 { 2 } else { 1 };
        self.score += points;
        self.mana += MANA_PER_ANSWER;
        points
    }
}
