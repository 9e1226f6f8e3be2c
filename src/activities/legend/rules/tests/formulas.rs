//! The formulas, against figures worked out from `docs/leyenda.md`.

use super::rules;
use crate::activities::legend::rules::career::{Career, Character};
use crate::activities::legend::rules::formulas::*;
use crate::base::SeededRng;

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn the_rating_is_the_weighted_mean_within_40_and_99() {
    // (80 × 1.15 + 60 × 0.95 + 70 × 1.05 + 50 × 1 + 40 × 0.85) / 5 = 61.3
    assert_eq!(rating(&[80.0, 60.0, 70.0, 50.0, 40.0]), 61);
    let rating_with_raised = |stat: usize| {
        let mut stats = [50.0; 5];
        stats[stat] = 150.0;
        rating(&stats)
    };
    assert_eq!([0, 1, 2, 3, 4].map(rating_with_raised), [73, 69, 71, 70, 67]);
    assert_eq!(rating(&[1.0; 5]), 40);
    assert_eq!(rating(&[120.0; 5]), 99);
}

#[test]
fn value_grows_tenfold_every_18_points_and_salary_follows_it() {
    // 50,000 × 10^0.55 = 177,407; × 10^1.1 = 629,463; × 10^2.2 = 7,924,466
    let values = [40, 50, 60, 80].map(|rating| market_value(rating, HonourCounts::default()));
    assert_eq!(values, [50_000, 180_000, 630_000, 7_920_000]);
    // 629,463 × (1 + 2 × 0.05 + 0.15 + 0.03) = 805,712
    let honours = HonourCounts { regional_titles: 2, international_titles: 1, awards: 1 };
    assert_eq!(market_value(60, honours), 810_000);

    assert_eq!(salary(630_000, SquadPlace::Starter), 76_000);
    assert_eq!(salary(630_000, SquadPlace::Bench), 50_000);
    assert_eq!(salary(630_000, SquadPlace::SecondDivision), 32_000);
}

#[test]
fn a_decision_fails_three_points_more_often_than_its_risk_and_loses_nine_tenths() {
    assert!(!succeeds(20, 0.229));
    assert!(succeeds(20, 0.2301));

    let on_success = changes_on_success([2, 0, 0, -1, 0]);
    assert_close(on_success[0], 5.2);
    assert_close(on_success[3], -2.6);
    let on_failure = changes_on_failure([2, 0, 0, -1, 0]);
    assert_close(on_failure[0], -4.68);
    assert_close(on_failure[3], 2.34);
}

#[test]
fn a_split_adds_about_half_a_point_and_a_bad_one_takes_away() {
    assert_close(growth(0.5, 0.0), 0.48);
    assert_close(growth(0.45, 1.0), 0.68);
    assert_close(growth(0.75, 0.5), 0.88);
    assert_close(growth(0.2, 0.5), -0.62);
}

#[test]
fn games_titles_and_rounds_follow_the_rating() {
    assert_close(win_rate(10, SquadPlace::Starter, 0.5), 0.68);
    assert_close(win_rate(-20, SquadPlace::Starter, 0.5), 0.14);
    assert_close(win_rate(-20, SquadPlace::Bench, 0.5), 0.428);

    assert_close(title_chance(-3), 0.0);
    assert_close(title_chance(0), 0.45);
    assert_close(title_chance(30), 0.8);

    assert_close(round_chance(0.0), 0.5);
    assert_close(round_chance(60.0 + region_edge(67) - round_level(60, 2)), 0.45);
    assert_close(round_chance(-30.0), 0.15);
    assert_close(playing_level(&[60.0; 5], 60.0, 60.0), 60.0);
    assert_close(playing_level(&[60.0; 5], 70.0, 60.0), 64.0);
    assert_close(playing_level(&[60.0; 5], 60.0, 50.0), 56.0);

    assert_close(form(65, 0.5), 1.0);
    assert_close(penta_chance(2.0, 1.0), 0.012);
}

#[test]
fn match_statistics_follow_the_roles_coefficients() {
    let totals_of = |role: &str| {
        let character = Character { role: role.into(), ..Character::default() };
        let career = Career { stats: [65.0; 5], character, ..Career::default() };
        rules().play_games(&career, 10_000, 0.5, &mut SeededRng::new(0))
    };
    let adc = totals_of("adc");
    assert_eq!(adc.wins, 5000);
    assert!((44_100..=53_900).contains(&adc.kills));
    assert!((90..150).contains(&adc.pentas));

    let support = totals_of("support");
    assert!((91_800..=112_200).contains(&support.assists));
    assert!((3..25).contains(&support.pentas));
}
