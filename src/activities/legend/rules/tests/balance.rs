//! The content of the built-in game, and how hard it is to win.

use std::collections::HashSet;

use super::policies::{CLUB_RULES, OPTION_RULES, RuleOfThumb};
use super::{ChoicePolicy, choose_at_random, choose_with_care, play_career, rules, watch_career};
use crate::activities::legend::rules::career::{CareerStep, Honour};
use crate::activities::legend::rules::matchup::Tactic;

/// Six regions with five roles each.
const START_COUNT: usize = 30;
/// Five competitions, the titles of two divisions, and five awards.
const HONOUR_COUNT: usize = 5 + 2 + 5;

#[test]
fn the_built_in_game_has_all_its_data_and_no_option_beats_another() {
    let legend = rules().legend;
    let thresholds: Vec<_> = legend.regions.iter().map(|region| (region.name.as_str(), region.threshold)).collect();
    assert_eq!(thresholds, [("LCK", 68), ("LPL", 66), ("LEC", 60), ("LCS", 56), ("LTA", 53), ("VCS", 50)]);
    assert_eq!(legend.teams.len(), 68);
    assert_eq!(legend.roles.len(), 5);
    assert_eq!(legend.events.len(), 26);
    assert_eq!(legend.split_count(), 10);
    let calendar = [2, 4, 6, 8, 10].map(|split| legend.competitions_at(split).next().unwrap().name.as_str());
    assert_eq!(calendar, ["First Stand", "MSI", "EWC", "Asian Games", "Worlds"]);

    let mut seen_texts = HashSet::new();
    for event in &legend.events {
        for option in &event.options {
            for text in [&option.success, &option.failure].into_iter().filter(|text| !text.is_empty()) {
                let is_new = seen_texts.insert(text);
                assert!(is_new, "{text}");
            }
            assert_eq!(option.failure.is_empty(), option.is_safe, "{}", option.text);
            assert!(event.options.iter().all(|other| !other.beats(option)), "{}", option.text);
        }
    }
}

/// What came of 10,000 careers.
struct Simulation {
    worlds_titles: usize,
    /// For each pair of a starting region and a role, the honours that some career won.
    honours_by_start: Vec<HashSet<String>>,
}

fn simulate(policy: ChoicePolicy<'_>) -> Simulation {
    let mut simulation = Simulation { worlds_titles: 0, honours_by_start: vec![HashSet::new(); START_COUNT] };
    for seed in 0..10_000 {
        for honour in play_career(seed, policy).honours() {
            let name = match honour {
                Honour::Competition { name, .. } => name.clone(),
                Honour::League { is_first_division, .. } => format!("league {is_first_division}"),
                Honour::Award(award) => format!("{award:?}"),
            };
            if name == "Worlds" {
                simulation.worlds_titles += 1;
            }
            simulation.honours_by_start[seed as usize % START_COUNT].insert(name);
        }
    }
    simulation
}

#[test]
fn worlds_is_rare_by_chance_and_likelier_with_care_and_every_honour_can_be_won_from_anywhere() {
    let in_background = std::thread::spawn(|| simulate(&choose_at_random));
    let with_care = simulate(&choose_with_care);
    let at_random = in_background.join().unwrap();
    println!("Worlds in 10,000 careers: {} at random, {} with care", at_random.worlds_titles, with_care.worlds_titles);
    assert!((100..=500).contains(&at_random.worlds_titles));
    assert!((1500..=3500).contains(&with_care.worlds_titles));
    for start in 0..START_COUNT {
        let honours: Vec<_> = at_random.honours_by_start[start].union(&with_care.honours_by_start[start]).collect();
        assert_eq!(honours.len(), HONOUR_COUNT, "start {start}: {honours:?}");
    }
}

fn worlds_percent(careers: u64, policy: ChoicePolicy<'_>) -> f64 {
    let is_worlds = |honour: &Honour| matches!(honour, Honour::Competition { name, .. } if name == "Worlds");
    let winners = (0..careers).filter(|seed| play_career(*seed, policy).honours().any(is_worlds)).count();
    100.0 * winners as f64 / careers as f64
}

#[test]
fn no_rule_of_thumb_wins_worlds_nearly_as_often_as_care() {
    let careers = std::env::var("LUDOTECA_CAREERS").map_or(300, |count| count.parse().unwrap());
    let with_care = worlds_percent(careers, &choose_with_care);
    println!("{with_care:.1}% with care");
    for options in OPTION_RULES {
        for clubs in CLUB_RULES {
            for tactic in Tactic::ALL {
                let rule = RuleOfThumb { options, clubs, tactic };
                let percent = worlds_percent(careers, &|career, _| rule.choose(career));
                println!("{percent:.1}% with {}, {}, {tactic:?}", options.0, clubs.0);
                assert!(percent < with_care * 0.6);
            }
        }
    }
}

#[test]
fn every_option_and_every_tactic_is_the_best_one_in_some_career() {
    let mut best_options = HashSet::new();
    let mut best_tactics = HashSet::new();
    for seed in 0..1500 {
        watch_career(seed, &choose_with_care, |career| {
            let choice = choose_with_care(career, &mut super::choice_rng(seed));
            match &career.step {
                CareerStep::Decision(id) => best_options.insert((id.clone(), choice)),
                CareerStep::Bracket(bracket) if bracket.is_at_final() => best_tactics.insert(choice),
                _ => false,
            };
        });
    }
    assert_eq!(best_tactics.len(), Tactic::ALL.len());
    let mut never_best = Vec::new();
    for event in &rules().legend.events {
        for (choice, option) in event.options.iter().enumerate() {
            if !best_options.contains(&(event.id.clone(), choice)) {
                never_best.push(&option.text);
            }
        }
    }
    assert!(never_best.is_empty(), "{never_best:?}");
}
