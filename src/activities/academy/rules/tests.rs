use std::sync::{Arc, LazyLock};
use std::time::Duration;

use proptest::prelude::*;

use super::{
    Ability, AbilityRefusal, AcademyEvent, AcademyGame, AcademyItem, MAX_LIVES, Place, RoomVisit, Run, RunPhase,
    Victory, VictoryBonuses,
};
use crate::activities::Content;
use crate::activities::academy::content::{Academy, parse_sums};
use crate::model::{Attempt, Verdict};
use crate::pack::bundled;
use crate::rules::Round;
use crate::rules::arithmetic::{SumPattern, WeakPattern};
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::tests::seeded;

const SECOND: Duration = Duration::from_secs(1);

fn bundled_academy(title: &str) -> Academy {
    let bundle = bundled::all().into_iter().find(|bundle| bundle.pack.title.starts_with(title)).unwrap();
    let Content::Academy(academy) = &bundle.pack.activities[0].content else { panic!("not an adventure") };
    academy.clone()
}

/// The built-in adventure, which has four realms of ten sums and a tower of twenty.
pub fn built_in() -> &'static Academy {
    static ACADEMY: LazyLock<Academy> = LazyLock::new(|| bundled_academy("La Academia"));
    &ACADEMY
}

fn game_in_first_realm(academy: &Academy) -> AcademyGame {
    let mut game = AcademyGame::new(academy, Round::seeded(1));
    game.begin_adventure();
    enter_next_place(&mut game);
    game
}

fn game_in_tower() -> AcademyGame {
    let mut game = game_in_first_realm(built_in());
    for _ in 0..4 {
        win_realm_and_go_on(&mut game);
    }
    game
}

/// The game as it is after closing the program and opening `academy` again.
fn reopened(game: &AcademyGame, academy: &Academy) -> AcademyGame {
    let saved = serde_json::to_string(&game.saved).unwrap();
    AcademyGame::new(academy, Round { saved_game: Some(&saved), ..Round::seeded(99) })
}

fn enter_next_place(game: &mut AcademyGame) {
    let place = game.next_place();
    game.enter(&place);
}

/// Gives a right or a wrong answer to a question of any form.
fn respond(asked: &mut AskedQuestion, verdict: Verdict) -> Attempt {
    let is_right = verdict == Verdict::Right;
    let mut actions = Vec::new();
    for (position, option) in asked.options.iter().enumerate() {
        if option.right == is_right && !asked.removed.contains(&position) {
            actions.push(QuestionAction::Pick(position));
        }
    }
    actions.push(QuestionAction::Confirm);
    let typed = match asked.question.answers.first() {
        Some(key) if is_right => key.clone(),
        _ => "no sé".to_owned(),
    };
    actions.push(QuestionAction::Type(typed));

    for action in &actions {
        if let Some(attempt) = asked.respond(action, Default::default()) {
            return attempt;
        }
    }
    panic!("no action answers the question");
}

fn answer(game: &mut AcademyGame, verdict: Verdict) -> Attempt {
    let mut asked_item = game.ask_open_item().unwrap();
    let attempt = respond(&mut asked_item.asked, verdict);
    let attempt = asked_item.label_attempt(attempt);
    assert!(game.answer(&asked_item, &attempt));
    attempt
}

/// `+` is a right answer and `-` a wrong one. The room's help is declined.
fn play(game: &mut AcademyGame, answers: &str) {
    for sign in answers.chars() {
        let verdict = if sign == '+' { Verdict::Right } else { Verdict::Wrong };
        answer(game, verdict);
        game.decline_help();
    }
}

fn win_realm_and_go_on(game: &mut AcademyGame) {
    while game.run().is_some() {
        game.finish_reading();
        answer(game, Verdict::Right);
    }
    enter_next_place(game);
}

fn run(game: &AcademyGame) -> &Run {
    game.run().expect("a run is under way")
}

fn room_visit(game: &AcademyGame) -> RoomVisit {
    let RunPhase::Room(visit) = &run(game).phase else { panic!("not in the room") };
    visit.clone()
}

fn victory(game: &AcademyGame) -> &Victory {
    for event in &game.events {
        if let AcademyEvent::AdventureWon(victory) = event {
            return victory;
        }
    }
    panic!("the adventure is not won");
}

#[test]
fn a_perfect_realm_scores_1350_and_its_room_unlocks_the_next() {
    let mut game = game_in_first_realm(built_in());
    let second_realm = Place::Realm("defensa".into());
    play(&mut game, "++++++++++");
    assert_eq!(game.resources().score, 1350);
    assert_eq!(game.resources().mana, 150);
    assert!(!game.can_enter(&second_realm));
    assert!(!game.enter(&second_realm));
    assert!(!game.can_enter(&Place::Tower));

    game.finish_reading();
    play(&mut game, "--");
    assert_eq!(game.resources().score, 1350);
    assert_eq!(game.resources().mana, 200);

    assert!(game.enter(&second_realm));
    play(&mut game, "+");
    assert_eq!(game.resources().score, 1450);
    assert_eq!(run(&game).lives, 3);
}

#[test]
fn an_error_costs_a_life_and_the_streak_and_the_third_loses() {
    let mut game = game_in_first_realm(built_in());
    play(&mut game, "++-+-");
    assert_eq!(game.resources().score, 310);
    assert_eq!(run(&game).lives, 1);

    play(&mut game, "-");
    assert_eq!(run(&game).phase, RunPhase::Lost);
    assert!(game.ask_open_item().is_none());
    assert!(!game.use_ability(Ability::Recharge));
}

#[test]
fn a_retry_gives_back_the_score_mana_and_uses_of_the_entrance() {
    let mut game = game_in_first_realm(built_in());
    win_realm_and_go_on(&mut game);
    let resources_at_entry = game.resources();
    assert!(game.use_ability(Ability::DoublePoints));
    assert_eq!(game.leave_lost_run(), None);

    play(&mut game, "++---");
    let place = game.leave_lost_run().unwrap();
    game.enter(&place);
    assert_eq!(game.resources(), resources_at_entry);
    assert_eq!(run(&game).lives, 3);
    assert_eq!(run(&game).answers, []);
}

#[test]
fn the_shield_takes_one_error_and_its_option_and_keeps_the_question_and_the_streak() {
    let mut game = game_in_first_realm(built_in());
    play(&mut game, "+++++");
    assert!(game.use_ability(Ability::Shield));
    assert_eq!(game.resources().mana, 50);
    assert_eq!(game.resources().uses_left(Ability::Shield), 2);
    assert_eq!(game.refusal(Ability::Shield), Some(AbilityRefusal::AlreadyActive));

    let before = game.ask_open_item().unwrap().asked;
    let wrong_attempt = answer(&mut game, Verdict::Wrong);
    let mut after = game.ask_open_item().unwrap().asked;
    assert_eq!(after.options, before.options);
    assert_eq!(run(&game).lives, 3);
    let removed = after.removed[0];
    assert_eq!(after.options[removed].face(), wrong_attempt.given[0]);
    assert_eq!(after.respond(&QuestionAction::Pick(removed), Default::default()), None);

    play(&mut game, "+-");
    assert_eq!(game.resources().score, 750);
    assert_eq!(run(&game).lives, 2);
}

#[test]
fn a_recharge_needs_a_lost_life_and_80_mana() {
    let mut game = game_in_first_realm(built_in());
    assert_eq!(game.refusal(Ability::Recharge), Some(AbilityRefusal::FullLives));

    play(&mut game, "-++");
    assert_eq!(game.refusal(Ability::Recharge), Some(AbilityRefusal::NoMana));
    assert!(!game.use_ability(Ability::Recharge));

    play(&mut game, "+");
    assert!(game.use_ability(Ability::Recharge));
    assert_eq!(run(&game).lives, 3);
    assert_eq!(game.resources().mana, 0);
    assert_eq!(game.resources().uses_left(Ability::Recharge), 1);
}

#[test]
fn double_points_doubles_base_and_streak_for_three_questions_right_or_wrong() {
    let mut game = game_in_first_realm(built_in());
    play(&mut game, "+");
    assert!(game.use_ability(Ability::DoublePoints));
    assert!(!game.use_ability(Ability::DoublePoints));

    play(&mut game, "+-++");
    assert_eq!(game.resources().score, 100 + 220 + 200 + 110);
    assert_eq!(game.resources().uses_left(Ability::DoublePoints), 4);
}

#[test]
fn extra_time_freezes_the_towers_clock_for_five_seconds_three_times() {
    let outside_tower = game_in_first_realm(built_in());
    assert_eq!(outside_tower.refusal(Ability::FreezeClock), Some(AbilityRefusal::NoClock));

    let mut game = game_in_tower();
    for times_used in 1..=3 {
        assert!(game.use_ability(Ability::FreezeClock));
        game.tick(4 * SECOND);
        assert_eq!(game.refusal(Ability::FreezeClock), Some(AbilityRefusal::AlreadyActive));
        game.tick(3 * SECOND);
        assert_eq!(run(&game).seconds_left(), Some(120 - 2 * times_used));
    }
    assert_eq!(game.refusal(Ability::FreezeClock), Some(AbilityRefusal::NoUses));
    assert_eq!(game.resources().mana, 650 - 180);
}

#[test]
fn the_tower_is_lost_by_time_or_by_lives() {
    let mut slow_game = game_in_tower();
    let mut careless_game = reopened(&slow_game, built_in());

    slow_game.tick(119 * SECOND);
    assert_eq!(run(&slow_game).phase, RunPhase::Asking);
    slow_game.tick(SECOND);
    assert_eq!(run(&slow_game).phase, RunPhase::Lost);
    assert_eq!(run(&slow_game).lives, 3);

    for _ in 0..3 {
        answer(&mut careless_game, Verdict::Wrong);
    }
    assert_eq!(run(&careless_game).phase, RunPhase::Lost);
    assert_eq!(run(&careless_game).lives, 0);
}

#[test]
fn the_tower_pays_for_itself_for_seconds_and_for_lives() {
    let mut game = game_in_tower();
    game.tick(50 * SECOND);
    play(&mut game, "-+++++++++++++++++++");

    let victory = victory(&game);
    assert_eq!(victory.bonuses, VictoryBonuses { tower: 1000, time: 350, lives: 400 });
    assert_eq!(victory.score, 4 * 1350 + 2700 + 1750);
    assert_eq!(victory.right_count(), 58);
    assert_eq!(victory.question_count(), 59);
    assert_eq!(victory.stars(), 3);
    assert_eq!(game.saved.best_score, 9850);
    assert_eq!(game.saved.adventure, None);
}

#[test]
fn a_student_without_time_limits_climbs_with_no_clock() {
    let saved = serde_json::to_string(&game_in_tower().saved).unwrap();
    let mut game = AcademyGame::new(built_in(), Round { untimed: true, saved_game: Some(&saved), ..Round::seeded(0) });
    game.tick(999 * SECOND);
    play(&mut game, &"+".repeat(20));
    assert_eq!(victory(&game).bonuses, VictoryBonuses { tower: 1000, time: 0, lives: 600 });
}

#[test]
fn the_room_is_offered_once_and_two_right_answers_win_the_life_back() {
    for (room_answers, expected_lives) in [("++", 3), ("+-", 2)] {
        let mut game = game_in_first_realm(built_in());
        answer(&mut game, Verdict::Wrong);
        assert_eq!(run(&game).phase, RunPhase::OfferingHelp);
        game.accept_help();
        game.finish_reading();
        let help_visit = room_visit(&game);
        play(&mut game, room_answers);
        assert_eq!(run(&game).lives, expected_lives);
        assert_eq!(game.resources().score, 0);

        answer(&mut game, Verdict::Wrong);
        assert_eq!(run(&game).phase, RunPhase::Asking);

        play(&mut game, "++++++++");
        let last_visit = room_visit(&game);
        assert_eq!(last_visit.items.len(), 2);
        assert!(last_visit.items.iter().all(|item| !help_visit.items.contains(item)));
    }
}

#[test]
fn the_first_adventure_asks_the_listed_sums_and_the_next_asks_others() {
    let mut game = game_in_first_realm(built_in());
    let listed: Vec<_> = parse_sums(&built_in().realms[0].sums).into_iter().map(AcademyItem::Sum).collect();
    assert_eq!(run(&game).items, listed);

    play(&mut game, "+-");
    game.begin_adventure();
    enter_next_place(&mut game);
    let repeated_count = run(&game).items.iter().filter(|item| listed.contains(item)).count();
    assert!(repeated_count < 2);
    assert_eq!(game.saved.weak_patterns, [WeakPattern { pattern: SumPattern::Addition(1), weight: 1 }]);

    game.begin_adventure();
    assert_eq!(game.saved.weak_patterns, []);
}

#[test]
fn the_built_in_game_has_sixty_sums_and_four_short_rooms_with_drawn_numerals() {
    let academy = built_in();
    assert_eq!(academy.realms.len(), 4);
    assert_eq!(parse_sums(&academy.settings.tower_sums).len(), 20);
    for realm in &academy.realms {
        assert_eq!(parse_sums(&realm.sums).len(), 10);
        let room = &realm.room;
        assert!(room.text.split_whitespace().count() <= 120);
        assert!(room.questions.len() >= 8);
        assert!(room.examples.len() >= 3);
        assert!(room.examples.iter().all(|example| example.picture.is_some()));
    }
}

#[test]
fn a_teachers_questions_fill_realms_and_tower_and_survive_a_correction() {
    let mut academy = bundled_academy("La Isla");
    let mut game = game_in_first_realm(&academy);
    play(&mut game, "+-");

    let Some(AcademyItem::Question { id: open_id, .. }) = run(&game).open_item() else { panic!("no question") };
    Arc::make_mut(&mut academy.realms[0]).questions.retain(|question| question.id != *open_id);
    let mut game = reopened(&game, &academy);
    assert_eq!(run(&game).lives, 2);
    assert_eq!(run(&game).items.len(), 9);

    academy.realms.remove(0);
    assert_eq!(reopened(&game, &academy).next_place(), Place::Realm("espejos".into()));

    for _ in 0..3 {
        win_realm_and_go_on(&mut game);
    }
    let realm_of = |item: &AcademyItem| item.id().as_str().split('/').next().unwrap().to_owned();
    let tower_realms: Vec<_> = run(&game).items.iter().map(realm_of).collect();
    assert_eq!(tower_realms, ["nombres", "espejos", "tildes"].repeat(5));
    play(&mut game, &"+".repeat(15));
    assert_eq!(victory(&game).bonuses, VictoryBonuses { tower: 1000, time: 900, lives: 600 });
}

#[test]
fn a_stored_adventure_is_still_read() {
    let saved = r#"{
        "begun": 1,
        "best": 7,
        "weak": [[{"Addition": 1}, 2]],
        "adventure": {
            "seed": 5,
            "purse": {"score": 100, "mana": 60, "uses": [3, 2, 5, 3], "shielded": false, "doubled": 0},
            "won": [],
            "replies": [],
            "run": {
                "place": {"Realm": "energia"},
                "entry": {"score": 100, "mana": 60, "uses": [3, 2, 5, 3], "shielded": false, "doubled": 0},
                "items": [{"Sum": {"left": 27, "operation": "Add", "right": 34}}],
                "replies": [],
                "lives": 2,
                "streak": 1,
                "removed": [],
                "help_offered": true,
                "time_left": null,
                "frozen": {"secs": 0, "nanos": 0},
                "step": "Asking"
            }
        }
    }"#;
    let game = AcademyGame::new(built_in(), Round { saved_game: Some(saved), ..Round::seeded(0) });
    assert_eq!(run(&game).lives, 2);
    assert_eq!(game.saved.best_score, 7);
    assert_eq!(game.ask_open_item().unwrap().asked.question.text, "27 + 34 = ?");
}

#[test]
fn the_phases_of_the_room_keep_their_stored_keys() {
    let room = r#"{"Room":{"for_life":true,"reading":false,"items":[],"answered":2,"right":1}}"#;
    for stored in [r#""Offer""#, room] {
        let phase: RunPhase = serde_json::from_str(stored).unwrap();
        assert_eq!(serde_json::to_string(&phase).unwrap(), stored);
    }
}

/// Does what a number in `0..16` stands for. Most numbers give a right answer, so that games get far.
fn make_move(game: &mut AcademyGame, number: usize) {
    if let Some(ability) = Ability::ALL.get(number) {
        game.use_ability(*ability);
    } else if number == 4 {
        game.tick(7 * SECOND);
    } else if game.ask_open_item().is_some() {
        let verdict = if number > 6 { Verdict::Right } else { Verdict::Wrong };
        answer(game, verdict);
    } else {
        if number > 9 {
            game.accept_help();
        } else {
            game.decline_help();
        }
        game.finish_reading();
        game.leave_lost_run();
        enter_next_place(game);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn closing_at_any_moment_changes_nothing(moves in prop::collection::vec(0..16_usize, 120)) {
        let mut game = game_in_first_realm(built_in());
        for number in moves {
            make_move(&mut game, number);
            let resumed = reopened(&game, built_in());
            prop_assert_eq!(&resumed.saved, &game.saved);

            let open_before = game.ask_open_item();
            let open_after = resumed.ask_open_item();
            prop_assert_eq!(open_after.is_some(), open_before.is_some());
            if let Some((after, before)) = open_after.zip(open_before) {
                prop_assert_eq!(after.item, before.item);
                prop_assert_eq!(after.asked.options, before.asked.options);
                prop_assert_eq!(after.asked.removed, before.asked.removed);
            }
            prop_assert!(game.run().is_none_or(|run| run.lives <= MAX_LIVES));
        }
    }
}
