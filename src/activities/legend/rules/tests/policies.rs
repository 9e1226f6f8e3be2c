//! Simulated students: one who chooses by chance, one who weighs each choice, and those who follow a rule of thumb.

use rand::RngExt;

use super::rules;
use crate::activities::legend::content::EventOption;
use crate::activities::legend::rules::career::{Career, CareerStep, Club};
use crate::activities::legend::rules::formulas::{self, SquadPlace};
use crate::activities::legend::rules::matchup::Tactic;
use crate::base::SeededRng;

pub fn choose_at_random(career: &Career, rng: &mut SeededRng) -> usize {
    let choice_count = match &career.step {
        CareerStep::AcademyOffers(clubs) => clubs.len(),
        CareerStep::TransferOffers { clubs, .. } => clubs.len() + 1,
        CareerStep::Decision(id) => rules().event(id).unwrap().options.len(),
        CareerStep::Bracket(bracket) if bracket.is_at_final() => Tactic::ALL.len(),
        _ => 1,
    };
    rng.random_range(0..choice_count)
}

fn best_by(count: usize, merit: impl Fn(usize) -> f64) -> usize {
    (0..count).max_by(|first, second| merit(*first).total_cmp(&merit(*second))).unwrap()
}

/// The index of the best offer, or the one after the last for staying.
fn best_offer(career: &Career, clubs: &[Club], merit: impl Fn(&Club) -> f64) -> usize {
    let may_stay = matches!(career.step, CareerStep::TransferOffers { .. });
    best_by(clubs.len() + usize::from(may_stay), |choice| merit(clubs.get(choice).unwrap_or(&career.club)))
}

/// Looks only at what the screen shows, and takes whatever leaves the highest level to compete at.
pub fn choose_with_care(career: &Career, _rng: &mut SeededRng) -> usize {
    match &career.step {
        CareerStep::AcademyOffers(clubs) | CareerStep::TransferOffers { clubs, .. } => {
            best_offer(career, clubs, |club| {
                let place_merit = match rules().squad_place(career, club) {
                    SquadPlace::SecondDivision => -20.0,
                    SquadPlace::Bench => -2.0,
                    SquadPlace::Starter => 0.0,
                };
                rules().level_with(&career.stats, club) + place_merit
            })
        }
        CareerStep::Decision(id) => {
            let options = &rules().event(id).unwrap().options;
            best_by(options.len(), |choice| expected_level(career, &options[choice]))
        }
        CareerStep::Bracket(bracket) if bracket.is_at_final() => {
            let competition = rules().competition(&bracket.competition).unwrap();
            best_by(Tactic::ALL.len(), |choice| rules().round_chance(career, competition, bracket, Tactic::ALL[choice]))
        }
        _ => 0,
    }
}

fn expected_level(career: &Career, option: &EventOption) -> f64 {
    let level_after = |changes| rules().level_with(&formulas::apply_changes(career.stats, changes), &career.club);
    let failure = f64::from(option.failure_chance()) / 100.0;
    let on_success = level_after(formulas::changes_on_success(option.stat_changes()));
    let on_failure = level_after(formulas::changes_on_failure(option.stat_changes()));
    (1.0 - failure) * on_success + failure * on_failure
}

/// A way to rank something without looking at the player's own stats, with its name.
pub type Rule<T> = (&'static str, fn(&T) -> f64);

fn total_change(option: &EventOption) -> f64 {
    option.stat_changes().iter().sum::<i32>().into()
}

pub const OPTION_RULES: [Rule<EventOption>; 5] = [
    ("least risk", |option| f64::from(-option.failure_chance())),
    ("risk nearest 18%", |option| f64::from(-(option.failure_chance() - 18).abs())),
    ("largest gain", total_change),
    ("best mean gain", |option| total_change(option) * (1.0 - 0.019 * f64::from(option.failure_chance()))),
    ("most mechanics", |option| option.mechanics.into()),
];

/// Each prefers the first division.
pub const CLUB_RULES: [Rule<Club>; 3] = [
    ("stay", |club| first_division_merit(club)),
    ("strongest team", |club| first_division_merit(club) + f64::from(rules().traits(club).strength)),
    ("strongest region", |club| first_division_merit(club) + f64::from(rules().threshold(&club.region))),
];

fn first_division_merit(club: &Club) -> f64 {
    if club.is_first_division { 100.0 } else { 0.0 }
}

#[derive(Clone, Copy)]
pub struct RuleOfThumb {
    pub options: Rule<EventOption>,
    pub clubs: Rule<Club>,
    pub tactic: Tactic,
}

impl RuleOfThumb {
    pub fn choose(self, career: &Career) -> usize {
        match &career.step {
            CareerStep::AcademyOffers(clubs) | CareerStep::TransferOffers { clubs, .. } => {
                best_offer(career, clubs, self.clubs.1)
            }
            CareerStep::Decision(id) => {
                let options = &rules().event(id).unwrap().options;
                best_by(options.len(), |choice| self.options.1(&options[choice]))
            }
            _ => self.tactic as usize,
        }
    }
}
