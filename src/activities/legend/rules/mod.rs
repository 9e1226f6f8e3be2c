//! The rules of a career, from its first offers to its retirement.
//!
//! A split is: perhaps offers, an event, the split's games, and then its competitions. [`CareerRules::advance`] takes
//! a [`Career`] through them one step at a time.

pub mod career;
pub mod clubs;
mod competition;
pub mod formulas;
pub mod matchup;
mod split;
mod steps;

use std::sync::Arc;

use super::content::{CareerEvent, Competition, Division, Legend, Region, Role};
use super::terms::Terms;
// A saved career holds the seed of its next step, so it depends on the values drawn from that seed.
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};
use career::{Career, CareerStep, Club};
use formulas::{SquadPlace, THRESHOLD_TOLERANCE};

/// In this many first splits, a first-division team benches the player whatever the rating.
const ROOKIE_SPLITS: usize = 2;
/// How far under the home region's threshold a rating may be for its selection to call.
const SELECTION_TOLERANCE: i32 = 2;
/// A pack may hold any threshold, so it is limited to keep the arithmetic from overflowing.
const MAX_THRESHOLD: i32 = 200;

/// The rules, applied to one pack's content.
///
/// A saved career may meet a corrected pack, so whatever it names that is gone is replaced or passed over.
#[derive(Clone, Copy)]
pub struct CareerRules<'a> {
    pub legend: &'a Legend,
}

impl<'a> CareerRules<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self { legend }
    }

    pub fn terms(self) -> &'a Terms {
        &self.legend.terms
    }

    /// The region with this id or, if it is gone, the first.
    pub fn region(self, id: &Id) -> Arc<Region> {
        let found = self.legend.find_region(id.as_str());
        found.or(self.legend.regions.first()).cloned().unwrap_or_default()
    }

    /// The role with this id or, if it is gone, the first.
    pub fn role(self, id: &Id) -> Arc<Role> {
        let found = self.legend.roles.iter().find(|role| role.id == *id);
        found.or(self.legend.roles.first()).cloned().unwrap_or_default()
    }

    /// The event with this id, if there is still something to decide in it.
    pub fn event(self, id: &Id) -> Option<&'a Arc<CareerEvent>> {
        self.legend.events.iter().find(|event| event.id == *id && event.has_options())
    }

    pub fn competition(self, id: &Id) -> Option<&'a Arc<Competition>> {
        self.legend.competitions.iter().find(|competition| competition.id == *id)
    }

    fn threshold(self, region: &Id) -> i32 {
        self.region(region).threshold.clamp(0, MAX_THRESHOLD)
    }

    /// Whether the player is good enough to start in this region's first division.
    fn is_up_to(self, career: &Career, region: &Id) -> bool {
        career.rating() >= self.threshold(region) - THRESHOLD_TOLERANCE
    }

    /// The place that `club` would give the player now.
    pub fn squad_place(self, career: &Career, club: &Club) -> SquadPlace {
        if club.division() == Division::Second {
            SquadPlace::SecondDivision
        } else if career.split > ROOKIE_SPLITS && self.is_up_to(career, &club.region) {
            SquadPlace::Starter
        } else {
            SquadPlace::Bench
        }
    }

    /// What `club` would pay the player now.
    pub fn salary(self, career: &Career, club: &Club) -> u64 {
        formulas::salary(career.market_value(), self.squad_place(career, club))
    }

    fn qualifies_for_selection(self, career: &Career) -> bool {
        let least_rating = self.threshold(&career.character.home_region) - SELECTION_TOLERANCE;
        career.club.is_first_division && career.rating() >= least_rating
    }

    /// The selection of the region where the career began.
    pub fn home_selection(self, career: &Career) -> Club {
        clubs::selection_of(&self.region(&career.character.home_region))
    }

    /// The player may retire early at a split's report, from halfway through the career.
    pub fn may_retire(self, career: &Career) -> bool {
        let split_count = self.legend.split_count();
        let is_in_second_half = 2 * career.split >= split_count;
        career.step == CareerStep::SplitReport && is_in_second_half && career.split < split_count
    }

    pub fn retire(self, career: &mut Career) {
        if self.may_retire(career) {
            career.step = CareerStep::Retired;
        }
    }
}

/// A number from 0 up to, but not including, 1.
fn roll(rng: &mut SeededRng) -> f64 {
    rng.unit().into()
}

#[cfg(test)]
mod tests;
