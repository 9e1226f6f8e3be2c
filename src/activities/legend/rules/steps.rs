//! Takes a career from one step to the next.

use std::sync::Arc;

use super::career::{Bracket, Career, CareerStep, Character, Club, DecisionOutcome, PlayedSplit};
use super::formulas::SquadPlace;
use super::matchup::Tactic;
use super::{CareerRules, clubs, formulas, roll};
use crate::activities::legend::content::{CareerEvent, EventOption, Moment, OptionEffect, Role, named_items};
// A saved career holds the seed of its next step, so it depends on the values drawn here and on their order.
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};

const STARTING_STAT: f64 = 50.0;
/// Each starting stat is moved up or down at random by as much as this.
const STARTING_SPREAD: u32 = 2;
const FIRST_TRANSFER_SPLIT: usize = 4;
/// The chance that a split starts with offers, for a player who is good enough.
const TRANSFER_CHANCE: f64 = 0.22;

impl CareerRules<'_> {
    /// A new career, at its first offers.
    pub fn begin(self, character: Character, mut seed: u64) -> Career {
        let mut rng = SeededRng::advance(&mut seed);
        let mut shifts = self.role(&character.role).stat_shifts().map(f64::from);
        for shift in &mut shifts {
            let drawn = rng.within(0..=2 * STARTING_SPREAD);
            *shift += f64::from(drawn) - f64::from(STARTING_SPREAD);
        }
        let stats = formulas::apply_changes([STARTING_STAT; 5], shifts);
        let offers = clubs::academy_offers(self.legend, &character.home_region, &mut rng);
        Career { character, seed, stats, split: 1, step: CareerStep::AcademyOffers(offers), ..Career::default() }
    }

    /// Takes the step that `career` is at.
    ///
    /// `choice` is the index of an offer, an event's option or a final's tactic, and other steps ignore it.
    /// An index past the last transfer offer means staying.
    pub fn advance(self, career: &mut Career, choice: usize) {
        let mut rng = SeededRng::advance(&mut career.seed);
        let step = std::mem::take(&mut career.step);
        career.step = self.step_after(step, choice, career, &mut rng);
        career.best_rating = career.best_rating.max(career.rating());
        career.best_value = career.best_value.max(career.market_value());
    }

    fn step_after(self, step: CareerStep, choice: usize, career: &mut Career, rng: &mut SeededRng) -> CareerStep {
        match step {
            CareerStep::AcademyOffers(clubs) => {
                career.club = clubs.get(choice).or(clubs.first()).cloned().unwrap_or_default();
                self.start_event(career, rng)
            }
            CareerStep::TransferOffers { clubs, is_after_event } => {
                if let Some(club) = clubs.get(choice) {
                    career.club = club.clone();
                }
                if is_after_event { self.finish_split(career, rng) } else { self.start_event(career, rng) }
            }
            CareerStep::Decision(event) => self.after_decision(career, &event, choice, rng),
            CareerStep::Outcome(outcome) => {
                if outcome.brings_offers
                    && let Some(clubs) = self.draw_transfer_offers(career, rng)
                {
                    return CareerStep::TransferOffers { clubs, is_after_event: true };
                }
                self.finish_split(career, rng)
            }
            CareerStep::SplitReport => self.start_competition(career, None, rng),
            CareerStep::Bracket(bracket) => self.continue_competition(career, bracket, choice, rng),
            CareerStep::Retired => CareerStep::Retired,
        }
    }

    /// Returns `None` if no team makes an offer, or if it is too early for transfers.
    fn draw_transfer_offers(self, career: &Career, rng: &mut SeededRng) -> Option<Vec<Club>> {
        // The offers are drawn even when it is too early, because later draws depend on these having been made.
        let offers = clubs::transfer_offers(self.legend, &career.club, career.rating(), rng);
        if offers.is_empty() || career.split < FIRST_TRANSFER_SPLIT { None } else { Some(offers) }
    }

    /// Draws an event that the career has not seen. With none left, it goes straight on to the split's games.
    fn start_event(self, career: &mut Career, rng: &mut SeededRng) -> CareerStep {
        let candidates: Vec<_> = self.legend.events.iter().filter(|event| self.can_happen(event, career)).collect();
        let index = rng.below(candidates.len());
        let Some(event) = candidates.get(index) else { return self.finish_split(career, rng) };
        career.seen_events.push(event.id.clone());
        CareerStep::Decision(event.id.clone())
    }

    fn after_decision(self, career: &mut Career, event: &Id, choice: usize, rng: &mut SeededRng) -> CareerStep {
        if let Some(event) = self.event(event)
            && let Some(option) = event.offered_options().nth(choice)
        {
            return CareerStep::Outcome(self.apply_option(career, event, option, rng));
        }
        self.finish_split(career, rng)
    }

    fn apply_option(
        self,
        career: &mut Career,
        event: &CareerEvent,
        option: &EventOption,
        rng: &mut SeededRng,
    ) -> DecisionOutcome {
        let success = formulas::succeeds(option.risk, roll(rng)) || option.is_safe;
        let (text, changes) = if success {
            (&option.success, formulas::changes_on_success(option.stat_changes()))
        } else {
            (&option.failure, formulas::changes_on_failure(option.stat_changes()))
        };
        let stats_before = career.stats;
        career.stats = formulas::apply_changes(stats_before, changes);

        let effect = if success { option.effect } else { OptionEffect::None };
        let mut new_role = None;
        if effect == OptionEffect::NewRole
            && let Some(role) = self.draw_other_role(career, rng)
        {
            career.character.role = role.id.clone();
            new_role = Some(role.name.clone());
        }
        DecisionOutcome {
            title: event.title.clone(),
            text: text.clone(),
            success,
            changes: std::array::from_fn(|stat| career.stats[stat] - stats_before[stat]),
            new_role,
            brings_offers: effect == OptionEffect::Transfer,
        }
    }

    fn draw_other_role(self, career: &Career, rng: &mut SeededRng) -> Option<Arc<Role>> {
        let others: Vec<_> = named_items(&self.legend.roles).filter(|role| role.id != career.character.role).collect();
        let index = rng.below(others.len());
        others.get(index).copied().cloned()
    }

    fn finish_split(self, career: &mut Career, rng: &mut SeededRng) -> CareerStep {
        self.play_split(career, rng);
        CareerStep::SplitReport
    }

    /// Starts the competition that follows the `finished` one or, when this split has no more, the next split.
    fn start_competition(self, career: &mut Career, finished: Option<&Id>, rng: &mut SeededRng) -> CareerStep {
        match self.next_competition(career, finished) {
            Some(competition) => CareerStep::Bracket(self.draw_bracket(career, competition, rng)),
            None => self.start_next_split(career, rng),
        }
    }

    fn continue_competition(
        self,
        career: &mut Career,
        mut bracket: Bracket,
        choice: usize,
        rng: &mut SeededRng,
    ) -> CareerStep {
        match self.competition(&bracket.competition) {
            Some(competition) if !bracket.is_over() => {
                let chosen = Tactic::ALL.get(choice).filter(|_| bracket.is_at_final());
                self.play_round(career, competition, &mut bracket, *chosen.unwrap_or(&Tactic::AsUsual), rng);
                CareerStep::Bracket(bracket)
            }
            _ => self.start_competition(career, Some(&bracket.competition), rng),
        }
    }

    fn start_next_split(self, career: &mut Career, rng: &mut SeededRng) -> CareerStep {
        if career.split >= self.legend.split_count() {
            return CareerStep::Retired;
        }
        career.split += 1;
        if let Some(club) = career.played_splits.last().and_then(|played| played.promoted_to.clone()) {
            career.club = club;
            return self.start_event(career, rng);
        }
        let is_scouted = roll(rng) < TRANSFER_CHANCE;
        if is_scouted
            && self.is_up_to(career, &career.club.region)
            && let Some(clubs) = self.draw_transfer_offers(career, rng)
        {
            return CareerStep::TransferOffers { clubs, is_after_event: false };
        }
        self.start_event(career, rng)
    }

    /// An event happens once in a career, and one that may bring a transfer waits until there could be one.
    fn can_happen(self, event: &CareerEvent, career: &Career) -> bool {
        let may_bring_transfer = event.options.iter().any(|option| option.effect == OptionEffect::Transfer);
        let is_too_early = may_bring_transfer && !self.could_transfer(career);
        event.has_options()
            && !is_too_early
            && !career.seen_events.contains(&event.id)
            && self.is_at(event.moment, career)
    }

    fn could_transfer(self, career: &Career) -> bool {
        let mut regions = named_items(&self.legend.regions);
        career.split >= FIRST_TRANSFER_SPLIT && regions.any(|region| self.is_up_to(career, &region.id))
    }

    fn is_at(self, moment: Moment, career: &Career) -> bool {
        let last_split = career.played_splits.last();
        match moment {
            Moment::Any => true,
            Moment::Early => career.split < FIRST_TRANSFER_SPLIT,
            Moment::Experienced => career.split >= FIRST_TRANSFER_SPLIT,
            Moment::Starter => self.squad_place(career, &career.club) != SquadPlace::Bench,
            Moment::AfterLosing => last_split.is_some_and(|played| !played.went_well()),
            Moment::AfterWinning => last_split.is_some_and(PlayedSplit::went_well),
        }
    }
}
