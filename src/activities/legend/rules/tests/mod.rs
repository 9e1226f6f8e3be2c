//! Tests of a career's rules, and the simulated students that they share.

mod balance;
mod careers;
mod formulas;

use std::sync::LazyLock;

use rand::RngExt;

use super::CareerRules;
use super::career::{Career, CareerStep, Character, Club};
use super::formulas::{SquadPlace, failure_chance};
use crate::activities::Content;
use crate::activities::legend::content::{EventOption, Legend};
use crate::base::SeededRng;
use crate::pack::bundled;

fn bundled_legend(title: &str) -> Legend {
    let pack = bundled::all().into_iter().find(|bundle| bundle.pack.title.starts_with(title)).unwrap().pack;
    let Content::Legend(legend) = &pack.activities[0].content else { panic!("not a career") };
    legend.clone()
}

/// The rules over the built-in game 1v9.
fn rules() -> CareerRules<'static> {
    static LEGEND: LazyLock<Legend> = LazyLock::new(|| bundled_legend("1v9"));
    CareerRules::new(&LEGEND)
}

/// How a simulated student chooses at each step.
type ChoicePolicy = fn(&Career, &mut SeededRng) -> usize;

fn choose_at_random(career: &Career, rng: &mut SeededRng) -> usize {
    let choice_count = match &career.step {
        CareerStep::AcademyOffers(clubs) => clubs.len(),
        CareerStep::TransferOffers { clubs, .. } => clubs.len() + 1,
        CareerStep::Decision(id) => rules().event(id).unwrap().options.len(),
        _ => 1,
    };
    rng.random_range(0..choice_count)
}

/// Takes the first-division bench, then the strongest region in which it would start, and the option that adds most.
fn choose_with_care(career: &Career, _rng: &mut SeededRng) -> usize {
    match &career.step {
        CareerStep::AcademyOffers(clubs) => clubs.iter().position(|club| club.is_first_division).unwrap(),
        CareerStep::TransferOffers { clubs, .. } => {
            let club_at = |choice: usize| clubs.get(choice).unwrap_or(&career.club);
            (0..=clubs.len()).max_by_key(|choice| club_merit(career, club_at(*choice))).unwrap()
        }
        CareerStep::Decision(id) => {
            let options = &rules().event(id).unwrap().options;
            (0..options.len()).max_by_key(|choice| expected_gain(&options[*choice])).unwrap()
        }
        _ => 0,
    }
}

/// Orders clubs by the place that they offer, and then by the strength of their region.
fn club_merit(career: &Career, club: &Club) -> impl Ord + use<> {
    let place = match rules().squad_place(career, club) {
        SquadPlace::SecondDivision => 0,
        SquadPlace::Bench => 1,
        SquadPlace::Starter => 2,
    };
    (place, rules().threshold(&club.region))
}

/// The mean of an option's changes, in thousandths. A failure loses the gain and 0.9 of it again.
fn expected_gain(option: &EventOption) -> i32 {
    let total_change: i32 = option.stat_changes().iter().sum();
    total_change * (1000 - 19 * failure_chance(option.risk))
}

/// Successive seeds go through every region with every role.
fn begin_career(seed: u64) -> Career {
    let Legend { regions, roles, .. } = rules().legend;
    let turn = seed as usize;
    let home_region = regions[turn % regions.len()].id.clone();
    let role = roles[turn / regions.len() % roles.len()].id.clone();
    rules().begin(Character { home_region, role, ..Character::default() }, seed)
}

/// The generator of a simulated student's choices, which is not the career's own.
fn choice_rng(seed: u64) -> SeededRng {
    SeededRng::new(!seed)
}

/// Plays a whole career, and shows it to `watch` before each step.
fn watch_career(seed: u64, policy: ChoicePolicy, mut watch: impl FnMut(&Career)) -> Career {
    let mut career = begin_career(seed);
    let mut rng = choice_rng(seed);
    while career.step != CareerStep::Retired {
        watch(&career);
        let choice = policy(&career, &mut rng);
        rules().advance(&mut career, choice);
    }
    career
}

fn play_career(seed: u64, policy: ChoicePolicy) -> Career {
    watch_career(seed, policy, |_| {})
}
