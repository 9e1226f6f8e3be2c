//! Tests of a career's rules, and the simulated students that they share.

mod balance;
mod careers;
mod formulas;
mod policies;

use std::sync::LazyLock;

use super::CareerRules;
use super::career::{Career, CareerStep, Character};
use crate::activities::Content;
use crate::activities::legend::content::Legend;
use crate::base::SeededRng;
use crate::pack::bundled;
use policies::{choose_at_random, choose_with_care};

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
type ChoicePolicy<'a> = &'a dyn Fn(&Career, &mut SeededRng) -> usize;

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
fn watch_career(seed: u64, policy: ChoicePolicy<'_>, mut watch: impl FnMut(&Career)) -> Career {
    let mut career = begin_career(seed);
    let mut rng = choice_rng(seed);
    while career.step != CareerStep::Retired {
        watch(&career);
        let choice = policy(&career, &mut rng);
        rules().advance(&mut career, choice);
    }
    career
}

fn play_career(seed: u64, policy: ChoicePolicy<'_>) -> Career {
    watch_career(seed, policy, |_| {})
}
