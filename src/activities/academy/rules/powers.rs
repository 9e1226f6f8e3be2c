//! Points, mana and the four abilities: what a student carries from realm to realm.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{LIVES, Quest, Step};

const POINTS: u32 = 100;
const STREAK_STEP: u32 = 10;
const STREAK_MOST: u32 = 50;
const MANA_AT_START: u32 = 50;
const MANA_PER_ANSWER: u32 = 10;
pub const MANA_PER_REALM: u32 = 50;
const DOUBLED_QUESTIONS: u32 = 3;
const FREEZE: Duration = Duration::from_secs(5);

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

impl Quest {
    pub fn refusal(&self, ability: Ability) -> Option<Refusal> {
        let (purse, run) = (self.purse(), self.run()?);
        Some(match ability {
            Ability::Shield if purse.shielded => Refusal::Active,
            Ability::Double if purse.doubled > 0 => Refusal::Active,
            Ability::Freeze if !run.frozen.is_zero() => Refusal::Active,
            _ if purse.uses[ability as usize] == 0 => Refusal::NoUses,
            Ability::Recharge if run.lives >= LIVES => Refusal::FullLives,
            Ability::Freeze if run.time_left.is_none() => Refusal::NoClock,
            _ if purse.mana < ability.cost() => Refusal::NoMana,
            _ => return None,
        })
    }

    /// Returns whether the ability was bought.
    pub fn cast(&mut self, ability: Ability) -> bool {
        let allowed = self.refusal(ability).is_none();
        let Some((purse, run)) = self.parts().filter(|(_, run)| allowed && run.step == Step::Asking) else {
            return false;
        };
        purse.mana -= ability.cost();
        purse.uses[ability as usize] -= 1;
        match ability {
            Ability::Shield => purse.shielded = true,
            Ability::Recharge => run.lives += 1,
            Ability::Double => purse.doubled = DOUBLED_QUESTIONS,
            Ability::Freeze => run.frozen = FREEZE,
        }
        true
    }
}
