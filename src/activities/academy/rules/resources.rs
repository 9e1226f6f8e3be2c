//! Points, mana and the uses of each ability.

use serde::{Deserialize, Serialize};

use super::Ability;

const POINTS_PER_ANSWER: u32 = 100;
const STREAK_BONUS_PER_ANSWER: u32 = 10;
const MAX_STREAK_BONUS: u32 = 50;
const MANA_AT_START: u32 = 50;
const MANA_PER_ANSWER: u32 = 10;
pub const MANA_PER_REALM: u32 = 50;

/// What a student carries from realm to realm. Saved games store it, so its serde keys must not change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resources {
    pub score: u32,
    pub mana: u32,
    /// What is left of each ability, in the order of [`Ability::ALL`].
    #[serde(rename = "uses")]
    ability_uses: [u32; 4],
    #[serde(rename = "shielded")]
    pub has_shield: bool,
    /// How many more questions count double.
    #[serde(rename = "doubled")]
    pub doubled_questions: u32,
}

impl Default for Resources {
    fn default() -> Self {
        Self {
            score: 0,
            mana: MANA_AT_START,
            ability_uses: Ability::ALL.map(Ability::uses_per_adventure),
            has_shield: false,
            doubled_questions: 0,
        }
    }
}

impl Resources {
    pub fn uses_left(&self, ability: Ability) -> u32 {
        self.ability_uses[ability as usize]
    }

    /// Takes the ability's mana and one of its uses. The caller has checked that there are enough.
    pub(super) fn pay_for(&mut self, ability: Ability) {
        self.mana -= ability.mana_cost();
        self.ability_uses[ability as usize] -= 1;
    }

    /// Pays for a right answer that follows `streak` others, and returns its points.
    pub(super) fn reward_right_answer(&mut self, streak: u32) -> u32 {
        let streak_bonus = (streak * STREAK_BONUS_PER_ANSWER).min(MAX_STREAK_BONUS);
        let mut points = POINTS_PER_ANSWER + streak_bonus;
        if self.doubled_questions > 0 {
            points *= 2;
        }
        self.score += points;
        self.mana += MANA_PER_ANSWER;
        points
    }
}
