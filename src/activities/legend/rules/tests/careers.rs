//! Whole careers: the rules that they keep, how they end, and their stored form.

use std::collections::HashSet;

use super::{
    begin_career, bundled_legend, choice_rng, choose_at_random, choose_with_care, play_career, rules, watch_career,
};
use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::CareerRules;
use crate::activities::legend::rules::career::{Award, Career, CareerStep, Honour, LegendSave};
use crate::activities::legend::rules::formulas::{BRAND, FARMING, SquadPlace};
use crate::base::Id;

fn is_within_four_of_threshold(career: &Career, region: &Id) -> bool {
    career.rating() >= rules().threshold(region) - 4
}

fn assert_step_is_allowed(career: &Career) {
    match &career.step {
        CareerStep::AcademyOffers(clubs) => {
            let places: Vec<_> = clubs.iter().map(|club| rules().squad_place(career, club)).collect();
            assert_eq!(places, [SquadPlace::SecondDivision, SquadPlace::SecondDivision, SquadPlace::Bench]);
            assert!(clubs.iter().all(|club| club.region == career.character.home_region));
            assert!((47..=53).contains(&career.rating()));
        }
        CareerStep::Bracket(_) => {
            assert!(career.club.is_first_division);
            assert!(career.played_splits.last().unwrap().club.is_first_division);
        }
        CareerStep::TransferOffers { clubs, .. } => {
            assert!(career.split >= 4);
            for club in clubs {
                assert!(club.is_first_division);
                assert_ne!(club.id, career.club.id);
                assert!(is_within_four_of_threshold(career, &club.region));
            }
        }
        CareerStep::Decision(id) if id.as_str() == "cinco-derrotas-seguidas" => {
            let last = career.played_splits.last().unwrap();
            assert!(2 * last.totals.wins < last.totals.games);
            assert!(!last.honours.iter().any(|honour| matches!(honour, Honour::League { .. })));
        }
        CareerStep::Outcome(outcome) if !outcome.success => assert!(!outcome.text.is_empty(), "{}", outcome.title),
        _ => {}
    }
}

/// How many splits could have started with offers, and how many did.
#[derive(Default)]
struct OfferCounts {
    eligible: u32,
    offered: u32,
}

/// Checks the first step of a split other than the first, and counts its offers.
fn check_start_of_split(career: &Career, counts: &mut OfferCounts) {
    let was_promoted = career.played_splits.last().unwrap().promoted_to.is_some();
    if was_promoted {
        assert!(career.club.is_first_division);
    }
    let is_eligible = career.split >= 4 && !was_promoted && is_within_four_of_threshold(career, &career.club.region);
    if is_eligible {
        counts.eligible += 1;
    }
    if matches!(career.step, CareerStep::TransferOffers { .. }) {
        assert!(is_eligible);
        counts.offered += 1;
    }
}

fn assert_history_is_allowed(career: &Career) {
    assert_eq!(career.played_splits.len(), 10);
    let distinct_events: HashSet<_> = career.seen_events.iter().collect();
    assert_eq!(distinct_events.len(), 10);
    for (index, played) in career.played_splits.iter().enumerate() {
        let won_league = played.honours.iter().any(|honour| matches!(honour, Honour::League { .. }));
        if won_league {
            assert!((index + 1).is_multiple_of(2));
        }
        assert_eq!(played.promoted_to.is_some(), won_league && !played.club.is_first_division);
        if played.selection_totals.is_some() {
            assert!(played.club.is_first_division);
            assert!(played.rating >= rules().threshold(&career.character.home_region) - 2);
        }
    }
}

fn assert_awards_were_given_once(career: &Career) {
    let times_won = |award| career.honours().filter(|honour| **honour == Honour::Award(award)).count();
    if career.played_splits.iter().any(|played| played.rating >= 62) {
        assert_eq!(times_won(Award::Rating), 1);
    } else {
        assert_eq!(times_won(Award::Rating), 0);
    }
    if career.totals().pentas > 0 {
        assert_eq!(times_won(Award::Penta), 1);
    }
    if career.stats[FARMING] >= 60.0 {
        assert_eq!(times_won(Award::Farming), 1);
    }
    if career.stats[BRAND] >= 58.0 {
        assert_eq!(times_won(Award::Brand), 1);
    }
}

#[test]
fn every_career_keeps_the_rules_of_divisions_offers_events_and_awards() {
    let mut offers = OfferCounts::default();
    let mut some_role_changed = false;
    for seed in 0..1500 {
        let mut split = 1;
        let mut roles = HashSet::new();
        let career = watch_career(seed, &choose_at_random, |career| {
            assert_step_is_allowed(career);
            if career.split > split {
                check_start_of_split(career, &mut offers);
                split = career.split;
            }
            roles.insert(career.character.role.clone());
        });
        some_role_changed |= roles.len() > 1;
        assert_history_is_allowed(&career);
        assert_awards_were_given_once(&career);
    }
    assert!(some_role_changed);
    let offer_rate = f64::from(offers.offered) / f64::from(offers.eligible);
    assert!((0.20..0.24).contains(&offer_rate), "{} of {}", offers.offered, offers.eligible);
}

#[test]
fn the_same_seed_and_choices_give_the_same_career_however_often_it_is_closed() {
    for seed in 0..30 {
        let mut career = begin_career(seed);
        let mut rng = choice_rng(seed);
        while career.step != CareerStep::Retired {
            let stored = serde_json::to_string(&career).unwrap();
            career = serde_json::from_str(&stored).unwrap();
            let choice = choose_at_random(&career, &mut rng);
            rules().advance(&mut career, choice);
        }
        assert_eq!(career, play_career(seed, &choose_at_random));
        // Thirty seeds on, the region and the role are the same.
        assert_ne!(career.played_splits, play_career(seed + 30, &choose_at_random).played_splits);
    }
}

#[test]
fn one_may_retire_from_halfway() {
    let mut retired_after = Vec::new();
    watch_career(0, &choose_at_random, |career| {
        let mut career = career.clone();
        rules().retire(&mut career);
        if career.step == CareerStep::Retired {
            retired_after.push(career.played_splits.len());
        }
    });
    assert_eq!(retired_after, [5, 6, 7, 8, 9]);
}

#[test]
fn the_hall_of_fame_keeps_the_ten_best() {
    let mut save = LegendSave::default();
    let mut scores = Vec::new();
    for seed in 0..15 {
        save.career = Some(play_career(seed, &choose_at_random));
        let retired = save.archive_retired_career().unwrap();
        scores.push(retired.score());
    }
    scores.sort_unstable();
    scores.reverse();
    let kept_scores: Vec<_> = save.hall_of_fame.iter().map(Career::score).collect();
    assert_eq!(kept_scores, scores[..10]);
}

#[test]
fn a_career_reaches_its_end_whatever_is_taken_from_the_pack() {
    let other_packs = [Legend::starter(), Legend::default(), bundled_legend("Una vida")];
    watch_career(3, &choose_with_care, |career| {
        for legend in &other_packs {
            let mut career = career.clone();
            for _ in 0..200 {
                CareerRules::new(legend).advance(&mut career, 0);
            }
            assert_eq!(career.step, CareerStep::Retired);
        }
    });
}

const STORED_SAVE: &str = r#"{
    "career": {
        "who": {"nick": "Nube", "number": 7, "second_hand": true, "region": "lta", "role": "mid"},
        "seed": 1,
        "stats": [60.0, 60.0, 60.0, 60.0, 60.0],
        "club": {"id": "isurus", "name": "Isurus", "initials": "ISG", "color": "", "region": "lta", "is_first": true},
        "split": 2,
        "seasons": [{
            "club": {}, "on_bench": true, "rating": 55, "tally": {"games": 9},
            "honours": [
                {"Award": "Penta"},
                {"League": {"region": "LTA", "is_first": false}},
                {"Contest": {"name": "MSI", "icon": ""}}
            ],
            "call_up": null, "promoted_to": null
        }],
        "events": ["a"], "best_rating": 60, "best_value": 5, "step": {"Decision": "el-gimnasio"}
    },
    "hall": [{"step": "Retired", "best_rating": 70}]
}"#;

#[test]
fn a_stored_career_is_still_read() {
    let save: LegendSave = serde_json::from_str(STORED_SAVE).unwrap();
    let career = save.career.unwrap();
    assert_eq!(career.score(), 745);
    assert_eq!(career.totals().games, 9);
    assert_eq!(career.character.nick, "Nube");
    assert_eq!(career.step, CareerStep::Decision("el-gimnasio".into()));
    assert_eq!(save.hall_of_fame[0].score(), 700);
}
