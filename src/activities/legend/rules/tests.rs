use std::collections::HashSet;
use std::sync::LazyLock;

use super::career::{Award, Save};
use super::formulas::*;
use super::*;
use crate::activities::Content;
use crate::base::random::FrozenDraws;
use crate::pack::bundled;

fn bundled_career(title: &str) -> Legend {
    let pack = bundled::all().into_iter().find(|bundle| bundle.pack.title.starts_with(title)).unwrap().pack;
    let Content::Legend(legend) = &pack.activities[0].content else { panic!("not a career") };
    legend.clone()
}

fn story() -> Story<'static> {
    static LEGEND: LazyLock<Legend> = LazyLock::new(|| bundled_career("1v9"));
    Story(&LEGEND)
}

type Policy = fn(Story<'_>, &Career, &mut SeededRng) -> usize;

fn random(story: Story<'_>, career: &Career, rng: &mut SeededRng) -> usize {
    rng.below(match &career.step {
        Step::Academy(clubs) => clubs.len(),
        Step::Offers { clubs, .. } => clubs.len() + 1,
        Step::Decision(id) => story.event(id).unwrap().options.len(),
        _ => 1,
    })
}

/// The option that adds most on average; the first-division seat; the strongest region in which it would start.
fn careful(story: Story<'_>, career: &Career, _: &mut SeededRng) -> usize {
    let best = |merits: Vec<i32>| (0..merits.len()).max_by_key(|at| merits[*at]).unwrap();
    let merit = |club: &Club| (club.is_first, !story.benches(career, club), story.threshold(&club.region));
    match &career.step {
        Step::Academy(clubs) => clubs.iter().position(|club| club.is_first).unwrap(),
        Step::Offers { clubs, .. } => {
            (0..=clubs.len()).max_by_key(|at| merit(clubs.get(*at).unwrap_or(&career.club))).unwrap()
        }
        Step::Decision(id) => {
            let expected =
                |course: &Arc<Course>| course.deltas().iter().sum::<i32>() * (1000 - 19 * failure_chance(course.risk));
            best(story.event(id).unwrap().options.iter().map(expected).collect())
        }
        _ => 0,
    }
}

/// Successive seeds go through every region with every role.
fn begin(story: Story<'_>, seed: u64) -> Career {
    let (regions, roles, turn) = (&story.0.regions, &story.0.roles, seed as usize);
    let (region, role) =
        (regions[turn % regions.len()].id.clone(), roles[turn / regions.len() % roles.len()].id.clone());
    story.begin(Identity { region, role, ..Identity::default() }, seed)
}

fn live(story: Story<'_>, seed: u64, policy: Policy, mut watch: impl FnMut(&Career)) -> Career {
    let (mut career, mut rng) = (begin(story, seed), SeededRng::new(!seed));
    while career.step != Step::Retired {
        watch(&career);
        let choice = policy(story, &career, &mut rng);
        story.advance(&mut career, choice);
    }
    career
}

fn close(found: f64, expected: f64) -> bool {
    (found - expected).abs() < 1e-9
}

#[test]
fn the_rating_is_the_weighted_mean_within_40_and_99() {
    // (80 × 1.15 + 60 × 0.95 + 70 × 1.05 + 50 × 1 + 40 × 0.85) / 5 = 61.3
    assert_eq!(rating(&[80.0, 60.0, 70.0, 50.0, 40.0]), 61);
    let alone = |stat: usize| rating(&std::array::from_fn(|at| if at == stat { 150.0 } else { 50.0 }));
    assert_eq!([0, 1, 2, 3, 4].map(alone), [73, 69, 71, 70, 67]);
    assert_eq!([rating(&[1.0; 5]), rating(&[120.0; 5])], [40, 99]);
}

#[test]
fn value_grows_tenfold_every_18_points_and_salary_follows_it() {
    // 50,000 × 10^0.55 = 177,407; × 10^1.1 = 629,463; × 10^2.2 = 7,924,466
    assert_eq!([40, 50, 60, 80].map(|rating| market_value(rating, [0; 3])), [50_000, 180_000, 630_000, 7_920_000]);
    // 629,463 × (1 + 2 × 0.05 + 0.15 + 0.03) = 805,712
    assert_eq!(market_value(60, [2, 1, 1]), 810_000);
    assert_eq!(
        [(true, false), (true, true), (false, false)].map(|(first, bench)| salary(630_000, first, bench)),
        [76_000, 50_000, 32_000]
    );
}

#[test]
fn a_decision_fails_three_points_more_often_than_its_risk_and_loses_nine_tenths() {
    assert_eq!([0.229, 0.2301].map(|roll| succeeds(20, roll)), [false, true]);
    let [good, bad] = [true, false].map(|success| consequences([2, 0, 0, -1, 0], success));
    assert!(close(good[0], 5.2) && close(good[3], -2.6) && close(bad[0], -4.68) && close(bad[3], 2.34));
}

#[test]
fn a_split_adds_about_half_a_point_and_a_bad_one_takes_away() {
    assert!(close(growth(0.5, 0.0), 0.48) && close(growth(0.45, 1.0), 0.68));
    assert!(close(growth(0.75, 0.5), 0.88) && close(growth(0.2, 0.5), -0.62));
}

#[test]
fn games_titles_and_rounds_follow_the_rating() {
    assert!(
        close(win_rate(10, false, 0.5), 0.68)
            && close(win_rate(-20, false, 0.5), 0.14)
            && close(win_rate(-20, true, 0.5), 0.428)
    );
    assert!(close(title_chance(-3), 0.0) && close(title_chance(0), 0.45) && close(title_chance(30), 0.8));
    assert!(
        close(round_chance(60, 59, 60, 0), 0.5)
            && close(round_chance(60, 67, 60, 2), 0.45)
            && close(round_chance(40, 50, 70, 3), 0.15)
    );
    assert!(close(form(65, 0.5), 1.0) && close(penta_chance(2.0, 1.0), 0.012));
}

#[test]
fn match_statistics_follow_the_roles_coefficients() {
    let totals = |role: &str| {
        let career = Career {
            stats: [65.0; 5],
            who: Identity { role: role.into(), ..Identity::default() },
            ..Career::default()
        };
        story().play_games(&career, 10_000, 0.5, &mut SeededRng::new(0))
    };
    let (adc, support) = (totals("adc"), totals("support"));
    assert!(
        (44_100..=53_900).contains(&adc.kills) && (91_800..=112_200).contains(&support.assists) && adc.wins == 5000
    );
    assert!((90..150).contains(&adc.pentas) && (3..25).contains(&support.pentas));
}

#[test]
fn the_built_in_game_has_all_its_data_and_no_option_beats_another() {
    let legend = story().0;
    let thresholds: Vec<_> = legend.regions.iter().map(|region| (region.name.as_str(), region.threshold)).collect();
    assert_eq!(thresholds, [("LCK", 68), ("LPL", 66), ("LEC", 60), ("LCS", 56), ("LTA", 53), ("VCS", 50)]);
    assert_eq!([legend.teams.len(), legend.roles.len(), legend.events.len(), legend.splits()], [68, 5, 26, 10]);
    let calendar = [2, 4, 6, 8, 10].map(|split| legend.contests_at(split).next().unwrap().name.as_str());
    assert_eq!(calendar, ["First Stand", "MSI", "EWC", "Asian Games", "Worlds"]);
    let mut texts = HashSet::new();
    for event in &legend.events {
        for course in &event.options {
            assert!(texts.insert(&course.success) && texts.insert(&course.failure) && !course.failure.is_empty());
            assert!(event.options.iter().all(|other| !other.beats(course)), "{}", course.text);
        }
    }
}

#[test]
fn every_career_keeps_the_rules_of_divisions_offers_events_and_awards() {
    let (story, mut chances, mut offers, mut changed_role) = (story(), 0, 0, false);
    for seed in 0..1500 {
        let mut last = Career::default();
        let career = live(story, seed, random, |career| {
            match &career.step {
                Step::Academy(clubs) => {
                    assert_eq!(
                        clubs.iter().map(|club| (club.is_first, story.benches(career, club))).collect::<Vec<_>>(),
                        [(false, false), (false, false), (true, true)]
                    );
                    assert!(
                        clubs.iter().all(|club| club.region == career.who.region)
                            && (47..=53).contains(&career.rating())
                    );
                }
                Step::Bracket(_) => assert!(career.club.is_first && career.seasons.last().unwrap().club.is_first),
                Step::Offers { clubs, .. } => {
                    let is_fair = |club: &Club| {
                        club.region == career.club.region || career.rating() >= story.threshold(&club.region) - 4
                    };
                    assert!(
                        career.split >= 4
                            && clubs.iter().all(|club| club.is_first && club.id != career.club.id && is_fair(club))
                    );
                }
                _ => {}
            }
            if career.split > last.split && career.split > 1 {
                let promoted = last.seasons.last().unwrap().promoted_to.is_some();
                let is_eligible =
                    career.split >= 4 && !promoted && career.rating() >= story.threshold(&career.club.region) - 4;
                let is_offered = matches!(career.step, Step::Offers { .. });
                assert!((is_eligible || !is_offered) && (career.club.is_first || !promoted));
                (chances, offers) = (chances + usize::from(is_eligible), offers + usize::from(is_offered));
            }
            changed_role |= last.split > 0 && last.who.role != career.who.role;
            last = career.clone();
        });
        assert_eq!((career.seasons.len(), career.events.iter().collect::<HashSet<_>>().len()), (10, 10));
        for (index, season) in career.seasons.iter().enumerate() {
            let title = season.honours.iter().any(|honour| matches!(honour, Honour::League { .. }));
            assert!((index % 2 == 1 || !title) && season.promoted_to.is_some() == (title && !season.club.is_first));
            assert!(
                season.call_up.is_none()
                    || season.club.is_first && season.rating >= story.threshold(&career.who.region) - 2
            );
        }
        let count = |award| career.honours().filter(|honour| **honour == Honour::Award(award)).count();
        assert_eq!(count(Award::Rating), usize::from(career.seasons.iter().any(|season| season.rating >= 62)));
        assert!(career.tally().pentas == 0 || count(Award::Penta) == 1);
        assert!(
            (career.stats[2] < 60.0 || count(Award::Farming) == 1)
                && (career.stats[4] < 58.0 || count(Award::Brand) == 1)
        );
    }
    assert!(changed_role && (0.20..0.24).contains(&(offers as f64 / chances as f64)), "{offers} of {chances}");
}

#[test]
fn the_same_seed_and_choices_give_the_same_career_however_often_it_is_closed() {
    for seed in 0..30 {
        let (mut career, mut rng) = (begin(story(), seed), SeededRng::new(!seed));
        while career.step != Step::Retired {
            career = serde_json::from_str(&serde_json::to_string(&career).unwrap()).unwrap();
            let choice = random(story(), &career, &mut rng);
            story().advance(&mut career, choice);
        }
        assert_eq!(career, live(story(), seed, random, |_| {}));
        assert_ne!(career.seasons, live(story(), seed + 30, random, |_| {}).seasons);
    }
}

/// Of 10,000 careers, how many win Worlds, and which honours each region and role has reached.
fn simulate(policy: Policy) -> (usize, Vec<HashSet<String>>) {
    let (mut champions, mut reached) = (0, vec![HashSet::new(); 30]);
    for seed in 0..10_000 {
        for honour in live(story(), seed, policy, |_| {}).honours() {
            let name = match honour {
                Honour::Contest { name, .. } => name.clone(),
                Honour::League { is_first, .. } => format!("league {is_first}"),
                Honour::Award(award) => format!("{award:?}"),
            };
            champions += usize::from(name == "Worlds");
            reached[seed as usize % 30].insert(name);
        }
    }
    (champions, reached)
}

#[test]
fn worlds_is_rare_by_chance_and_likelier_with_care_and_every_honour_can_be_won_from_anywhere() {
    let (by_chance, by_care) = std::thread::scope(|scope| {
        let by_chance = scope.spawn(|| simulate(random));
        let by_care = simulate(careful);
        (by_chance.join().unwrap(), by_care)
    });
    println!("Worlds in 10,000 careers: {} at random, {} with care", by_chance.0, by_care.0);
    assert!((100..=500).contains(&by_chance.0) && (1500..=3500).contains(&by_care.0));
    for (start, (first, second)) in by_chance.1.iter().zip(&by_care.1).enumerate() {
        assert_eq!(first.union(second).count(), 5 + 2 + 5, "start {start}: {:?}", first.union(second));
    }
}

#[test]
fn one_may_retire_from_halfway_and_the_hall_keeps_the_ten_best() {
    let mut splits = Vec::new();
    live(story(), 0, random, |career| {
        let mut career = career.clone();
        story().retire(&mut career);
        splits.extend((career.step == Step::Retired).then_some(career.seasons.len()));
    });
    assert_eq!(splits, [5, 6, 7, 8, 9]);
    let (mut save, mut scores) = (Save::default(), Vec::new());
    for seed in 0..15 {
        save.career = Some(live(story(), seed, random, |_| {}));
        scores.push(save.retire().unwrap().score());
    }
    scores.sort_unstable_by(|a, b| b.cmp(a));
    assert_eq!(save.hall.iter().map(Career::score).collect::<Vec<_>>(), scores[..10]);
}

#[test]
fn a_career_reaches_its_end_whatever_is_taken_from_the_pack() {
    let smaller = [Legend::starter(), Legend::default(), bundled_career("Una vida")];
    live(story(), 3, careful, |career| {
        for legend in &smaller {
            let mut career = career.clone();
            (0..200).for_each(|_| Story(legend).advance(&mut career, 0));
            assert_eq!(career.step, Step::Retired);
        }
    });
}

#[test]
fn a_stored_career_is_still_read() {
    let saved = r#"{"career": {"who": {"nick": "Nube", "number": 7, "second_hand": true, "region": "lta", "role": "mid"}, "seed": 1,
        "stats": [60.0, 60.0, 60.0, 60.0, 60.0], "club": {"id": "isurus", "name": "Isurus", "initials": "ISG", "color": "", "region": "lta",
        "is_first": true}, "split": 2, "seasons": [{"club": {}, "on_bench": true, "rating": 55, "tally": {"games": 9},
        "honours": [{"Award": "Penta"}, {"League": {"region": "LTA", "is_first": false}}, {"Contest": {"name": "MSI", "icon": ""}}],
        "call_up": null, "promoted_to": null}], "events": ["a"], "best_rating": 60, "best_value": 5, "step": {"Decision": "el-gimnasio"}},
        "hall": [{"step": "Retired", "best_rating": 70}]}"#;
    let save: Save = serde_json::from_str(saved).unwrap();
    let career = save.career.unwrap();
    assert_eq!((career.score(), career.tally().games, save.hall[0].score()), (745, 9, 700));
    assert_eq!((career.who.nick.as_str(), career.step), ("Nube", Step::Decision("el-gimnasio".into())));
}
