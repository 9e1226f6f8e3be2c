//! The four abilities that a student can buy with mana.

use std::time::Duration;

use super::{AcademyGame, MAX_LIVES, RunPhase};

const DOUBLED_QUESTIONS: u32 = 3;
const FREEZE_TIME: Duration = Duration::from_secs(5);

/// A help that costs mana. Saved games store the uses of each by position, so the order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// The next wrong answer costs nothing.
    Shield,
    /// Gives back a life.
    Recharge,
    DoublePoints,
    /// Stops the tower's clock for a while.
    FreezeClock,
}

/// Why an ability cannot be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbilityRefusal {
    AlreadyActive,
    NoUses,
    FullLives,
    NoClock,
    NoMana,
}

impl Ability {
    pub const ALL: [Self; 4] = [Self::Shield, Self::Recharge, Self::DoublePoints, Self::FreezeClock];

    pub fn mana_cost(self) -> u32 {
        match self {
            Self::Shield => 50,
            Self::Recharge => 80,
            Self::DoublePoints => 40,
            Self::FreezeClock => 60,
        }
    }

    pub fn uses_per_adventure(self) -> u32 {
        match self {
            Self::Shield => 3,
            Self::Recharge => 2,
            Self::DoublePoints => 5,
            Self::FreezeClock => 3,
        }
    }
}

impl AcademyGame {
    /// The first reason why `ability` cannot be used in this run, if there is one.
    pub fn refusal(&self, ability: Ability) -> Option<AbilityRefusal> {
        let run = self.run()?;
        let resources = self.resources();
        let is_active = match ability {
            Ability::Shield => resources.has_shield,
            Ability::Recharge => false,
            Ability::DoublePoints => resources.doubled_questions > 0,
            Ability::FreezeClock => run.is_clock_frozen(),
        };
        if is_active {
            Some(AbilityRefusal::AlreadyActive)
        } else if resources.uses_left(ability) == 0 {
            Some(AbilityRefusal::NoUses)
        } else if ability == Ability::Recharge && run.lives >= MAX_LIVES {
            Some(AbilityRefusal::FullLives)
        } else if ability == Ability::FreezeClock && run.time_left.is_none() {
            Some(AbilityRefusal::NoClock)
        } else if resources.mana < ability.mana_cost() {
            Some(AbilityRefusal::NoMana)
        } else {
            None
        }
    }

    /// Returns whether the ability was used, which it can be only at a realm's or the tower's own questions.
    pub fn use_ability(&mut self, ability: Ability) -> bool {
        if self.refusal(ability).is_some() {
            return false;
        }
        let Some(adventure) = &mut self.saved.adventure else { return false };
        let Some(run) = &mut adventure.run else { return false };
        if run.phase != RunPhase::Asking {
            return false;
        }
        adventure.resources.pay_for(ability);
        match ability {
            Ability::Shield => adventure.resources.has_shield = true,
            Ability::Recharge => run.lives += 1,
            Ability::DoublePoints => adventure.resources.doubled_questions = DOUBLED_QUESTIONS,
            Ability::FreezeClock => run.freeze_left = FREEZE_TIME,
        }
        true
    }
}
