use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::activities::Content;
use crate::activities::academy::arithmetic::Pattern;
use crate::activities::academy::content::parsed;
use crate::pack::bundled;
use crate::rules::asked_question::Action;

const SECOND: Duration = Duration::from_secs(1);

fn bundled_adventure(title: &str) -> Academy {
    let pack = bundled::all().into_iter().find(|bundle| bundle.pack.title.starts_with(title)).unwrap().pack;
    let Content::Academy(academy) = &pack.activities[0].content else { panic!("not an adventure") };
    academy.clone()
}

pub fn built_in() -> &'static Academy {
    static ACADEMY: LazyLock<Academy> = LazyLock::new(|| bundled_adventure("La Academia"));
    &ACADEMY
}

fn begun(academy: &Academy) -> Quest {
    let mut quest = Quest::new(academy, Round::seeded(1));
    quest.begin();
    quest.enter(&quest.next_place());
    quest
}

fn answer(quest: &mut Quest, right: bool) -> Attempt {
    let mut posed = quest.pose().unwrap();
    let showing = &mut posed.showing;
    let fitting =
        (0..showing.options.len()).filter(|at| showing.options[*at].right == right && !showing.removed.contains(at));
    let typed = showing.question.answers.first().filter(|_| right).map_or("no sé", String::as_str).to_owned();
    let actions: Vec<_> = fitting.map(Action::Pick).chain([Action::Confirm, Action::Type(typed)]).collect();
    let attempt = actions.iter().find_map(|action| showing.respond(action, false)).unwrap();
    let attempt = posed.name(attempt);
    quest.answer(&posed, &attempt).unwrap();
    attempt
}

/// `+` is a right answer and `-` a wrong one. The room's help is declined.
fn play(quest: &mut Quest, answers: &str) {
    for sign in answers.chars() {
        answer(quest, sign == '+');
        quest.take_help(false);
    }
}

fn clear_realm(quest: &mut Quest) {
    while quest.run().is_some() {
        quest.stop_reading();
        answer(quest, true);
    }
    quest.enter(&quest.next_place());
}

fn at_tower() -> Quest {
    let mut quest = begun(built_in());
    (0..4).for_each(|_| clear_realm(&mut quest));
    quest
}

fn lives(quest: &Quest) -> u32 {
    quest.run().unwrap().lives
}

fn victory(quest: &Quest) -> &Victory {
    quest.news.iter().find_map(|news| if let News::Won(victory) = news { Some(victory) } else { None }).unwrap()
}

fn reopened(quest: &Quest, academy: &Academy) -> Quest {
    Quest::new(academy, Round { saved: Some(&serde_json::to_string(&quest.save).unwrap()), ..Round::seeded(99) })
}

#[test]
fn a_perfect_realm_scores_1350_and_its_room_unlocks_the_next() {
    let mut quest = begun(built_in());
    let second = Place::Realm("defensa".into());
    play(&mut quest, "++++++++++");
    assert_eq!((quest.purse().score, quest.purse().mana), (1350, 150));
    assert!(!quest.is_open(&second) && quest.enter(&second).is_none() && !quest.is_open(&Place::Tower));
    quest.stop_reading();
    play(&mut quest, "--");
    assert_eq!((quest.purse().score, quest.purse().mana), (1350, 200));
    quest.enter(&second).unwrap();
    play(&mut quest, "+");
    assert_eq!((quest.purse().score, lives(&quest)), (1450, 3));
}

#[test]
fn an_error_costs_a_life_and_the_streak_and_the_third_loses() {
    let mut quest = begun(built_in());
    play(&mut quest, "++-+-");
    assert_eq!((quest.purse().score, lives(&quest)), (310, 1));
    play(&mut quest, "-");
    assert_eq!(quest.run().unwrap().step, Step::Lost);
    assert!(quest.pose().is_none() && !quest.cast(Ability::Recharge));
}

#[test]
fn a_retry_gives_back_the_score_mana_and_uses_of_the_entrance() {
    let mut quest = begun(built_in());
    clear_realm(&mut quest);
    let entry = quest.purse();
    assert!(quest.cast(Ability::Double) && quest.give_up().is_none());
    play(&mut quest, "++---");
    let place = quest.give_up().unwrap();
    quest.enter(&place);
    assert_eq!((quest.purse(), lives(&quest), quest.run().unwrap().replies.len()), (entry, 3, 0));
}

#[test]
fn the_shield_takes_one_error_and_its_option_and_keeps_the_question_and_the_streak() {
    let mut quest = begun(built_in());
    play(&mut quest, "+++++");
    assert!(quest.cast(Ability::Shield));
    assert_eq!(
        (quest.purse().mana, quest.purse().uses[0], quest.refusal(Ability::Shield)),
        (50, 2, Some(Refusal::Active))
    );
    let (before, wrong) = (quest.pose().unwrap().showing, answer(&mut quest, false));
    let mut after = quest.pose().unwrap().showing;
    assert_eq!((&after.options, lives(&quest)), (&before.options, 3));
    let removed = after.removed[0];
    assert_eq!(after.options[removed].face(), wrong.given[0]);
    assert_eq!(after.respond(&Action::Pick(removed), false), None);
    play(&mut quest, "+-");
    assert_eq!((quest.purse().score, lives(&quest)), (750, 2));
}

#[test]
fn a_recharge_needs_a_lost_life_and_80_mana() {
    let mut quest = begun(built_in());
    assert_eq!(quest.refusal(Ability::Recharge), Some(Refusal::FullLives));
    play(&mut quest, "-++");
    assert_eq!((quest.refusal(Ability::Recharge), quest.cast(Ability::Recharge)), (Some(Refusal::NoMana), false));
    play(&mut quest, "+");
    assert!(quest.cast(Ability::Recharge));
    assert_eq!((lives(&quest), quest.purse().mana, quest.purse().uses[1]), (3, 0, 1));
}

#[test]
fn double_points_doubles_base_and_streak_for_three_questions_right_or_wrong() {
    let mut quest = begun(built_in());
    play(&mut quest, "+");
    assert!(quest.cast(Ability::Double) && !quest.cast(Ability::Double));
    play(&mut quest, "+-++");
    assert_eq!((quest.purse().score, quest.purse().uses[2]), (100 + 220 + 200 + 110, 4));
}

#[test]
fn extra_time_freezes_the_towers_clock_for_five_seconds_three_times() {
    assert_eq!(begun(built_in()).refusal(Ability::Freeze), Some(Refusal::NoClock));
    let mut quest = at_tower();
    for used in 1..=3 {
        assert!(quest.cast(Ability::Freeze));
        quest.tick(4 * SECOND);
        assert_eq!(quest.refusal(Ability::Freeze), Some(Refusal::Active));
        quest.tick(3 * SECOND);
        assert_eq!(quest.run().unwrap().seconds_left(), Some(120 - 2 * used));
    }
    assert_eq!((quest.refusal(Ability::Freeze), quest.purse().mana), (Some(Refusal::NoUses), 650 - 180));
}

#[test]
fn the_tower_is_lost_by_time_or_by_lives() {
    let mut quest = at_tower();
    let mut other = reopened(&quest, built_in());
    quest.tick(119 * SECOND);
    assert_eq!(quest.run().unwrap().step, Step::Asking);
    quest.tick(SECOND);
    (0..3).for_each(|_| _ = answer(&mut other, false));
    assert_eq!(
        [&quest, &other].map(|quest| (quest.run().unwrap().step.clone(), lives(quest))),
        [(Step::Lost, 3), (Step::Lost, 0)]
    );
}

#[test]
fn the_tower_pays_for_itself_for_seconds_and_for_lives() {
    let mut quest = at_tower();
    quest.tick(50 * SECOND);
    play(&mut quest, "-+++++++++++++++++++");
    let won = victory(&quest);
    assert_eq!((won.bonuses, won.score), ([1000, 350, 400], 4 * 1350 + 2700 + 1750));
    assert_eq!((won.right(), won.first_replies.len(), won.stars()), (66, 67, 3));
    assert_eq!((quest.save.best, &quest.save.adventure), (9850, &None));
}

#[test]
fn a_student_without_time_limits_climbs_with_no_clock() {
    let saved = serde_json::to_string(&at_tower().save).unwrap();
    let mut quest = Quest::new(built_in(), Round { untimed: true, saved: Some(&saved), ..Round::seeded(0) });
    quest.tick(999 * SECOND);
    play(&mut quest, &"+".repeat(20));
    assert_eq!(victory(&quest).bonuses, [1000, 0, 600]);
}

#[test]
fn the_room_is_offered_once_and_two_right_answers_win_the_life_back() {
    for (answers, expected) in [("++", 3), ("+-", 2)] {
        let mut quest = begun(built_in());
        answer(&mut quest, false);
        quest.take_help(true).unwrap();
        quest.stop_reading();
        let Step::Room(help) = quest.run().unwrap().step.clone() else { panic!("not in the room") };
        play(&mut quest, answers);
        assert_eq!((lives(&quest), quest.purse().score), (expected, 0));
        answer(&mut quest, false);
        assert_eq!(quest.run().unwrap().step, Step::Asking);
        play(&mut quest, "++++++++");
        let Step::Room(last) = &quest.run().unwrap().step else { panic!("not in the room") };
        assert!(last.items.len() == 2 && last.items.iter().all(|item| !help.items.contains(item)));
    }
}

#[test]
fn the_first_adventure_asks_the_listed_sums_and_the_next_asks_others() {
    let mut quest = begun(built_in());
    let listed: Vec<_> = parsed(&built_in().realms[0].sums).into_iter().map(Item::Sum).collect();
    assert_eq!(quest.run().unwrap().items, listed);
    play(&mut quest, "+-");
    quest.begin();
    quest.enter(&quest.next_place());
    assert!(quest.run().unwrap().items.iter().filter(|item| listed.contains(item)).count() < 2);
    assert_eq!(quest.save.weak, [(Pattern::Addition(1), 1)]);
    quest.begin();
    assert_eq!(quest.save.weak, []);
}

#[test]
fn the_built_in_game_has_sixty_sums_and_four_short_rooms_with_drawn_numerals() {
    let academy = built_in();
    assert_eq!(academy.realms.iter().map(|realm| parsed(&realm.sums).len()).collect::<Vec<_>>(), [10; 4]);
    assert_eq!(parsed(&academy.settings.tower_sums).len(), 20);
    for room in academy.realms.iter().map(|realm| &realm.room) {
        assert!(room.text.split_whitespace().count() <= 120 && room.questions.len() >= 8);
        assert!(room.exhibits.len() >= 3 && room.exhibits.iter().all(|exhibit| exhibit.picture.is_some()));
    }
}

#[test]
fn a_teachers_questions_fill_realms_and_tower_and_survive_a_correction() {
    let mut academy = bundled_adventure("La Isla");
    let mut quest = begun(&academy);
    play(&mut quest, "+-");
    let Some(Item::Question { id, .. }) = quest.run().unwrap().open_item().cloned() else { panic!("no question") };
    Arc::make_mut(&mut academy.realms[0]).questions.retain(|question| question.id != id);
    let mut quest = reopened(&quest, &academy);
    assert_eq!((lives(&quest), quest.run().unwrap().items.len()), (2, 9));
    academy.realms.remove(0);
    assert_eq!(reopened(&quest, &academy).next_place(), Place::Realm("espejos".into()));
    (0..3).for_each(|_| clear_realm(&mut quest));
    let realms = quest.run().unwrap().items.iter().map(|item| item.id().as_str().split('/').next().unwrap().to_owned());
    assert_eq!(realms.collect::<Vec<_>>(), ["nombres", "espejos", "tildes"].repeat(5));
    play(&mut quest, &"+".repeat(15));
    assert_eq!(victory(&quest).bonuses, [1000, 900, 600]);
}

#[test]
fn a_stored_adventure_is_still_read() {
    let purse = r#"{"score": 100, "mana": 60, "uses": [3, 2, 5, 3], "shielded": false, "doubled": 0}"#;
    let item = r#"{"Sum": {"left": 27, "operation": "Add", "right": 34}}"#;
    let saved = format!(
        r#"{{"begun": 1, "best": 7, "weak": [[{{"Addition": 1}}, 2]], "adventure": {{"seed": 5, "purse": {purse}, "won": [],
        "replies": [], "run": {{"place": {{"Realm": "energia"}}, "entry": {purse}, "items": [{item}], "replies": [], "lives": 2,
        "streak": 1, "removed": [], "help_offered": true, "time_left": null, "frozen": {{"secs": 0, "nanos": 0}}, "step": "Asking"}}}}}}"#
    );
    let quest = Quest::new(built_in(), Round { saved: Some(&saved), ..Round::seeded(0) });
    assert_eq!((lives(&quest), quest.save.best, &*quest.pose().unwrap().showing.question.text), (2, 7, "27 + 34 = ?"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::tests::seeded() })]

    #[test]
    fn closing_at_any_moment_changes_nothing(moves in prop::collection::vec(0..16_usize, 120)) {
        let mut quest = begun(built_in());
        for step in moves {
            match step {
                0..4 => _ = quest.cast(Ability::ALL[step]),
                4 => _ = quest.tick(7 * SECOND),
                _ if quest.pose().is_some() => _ = answer(&mut quest, step > 6),
                _ => _ = (quest.take_help(step > 9), quest.stop_reading(), quest.give_up(), quest.enter(&quest.next_place())),
            }
            let resumed = reopened(&quest, built_in());
            let shown = |quest: &Quest| quest.pose().map(|posed| (posed.item, posed.showing.options, posed.showing.removed));
            prop_assert_eq!((&resumed.save, shown(&resumed)), (&quest.save, shown(&quest)));
            prop_assert!(quest.run().is_none_or(|run| run.lives <= LIVES));
        }
    }
}
