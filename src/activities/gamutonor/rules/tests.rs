use proptest::prelude::*;

use super::board::{FREE_SIZES, LAST_LEVEL, Operations, Spec, result};
use super::hint::Hint;
use super::save::{Mode, Save};
use super::table::Sight;
use super::*;
use crate::activities::gamutonor::content::Settings;
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::rules::Operation;

const SECOND: Duration = Duration::from_secs(1);

/// `hidden` lists places in the strip.
fn table(targets: &[u32], strip: &[u32], hidden: &[usize]) -> Table {
    let hidden: Vec<_> = (0..strip.len()).map(|tile| hidden.contains(&tile)).collect();
    Table::new(Code { spec: Spec::free(4, false), seed: 0 }, targets, strip, &hidden)
}

fn judge(bout: &mut Bout, target: usize, tiles: [usize; 2]) -> &'static str {
    match bout.play(target, tiles).map(|(judgement, _)| judgement) {
        Some(Judgement::Solved(_)) => "solved",
        Some(Judgement::DeadEnd(_)) => "dead end",
        Some(Judgement::False) => "false",
        None => "no move",
    }
}

fn win(bout: &mut Bout) {
    while let Some(hint) = Hint::of(&bout.table) {
        assert_eq!(judge(bout, hint.target, hint.tiles), "solved");
    }
    assert!(matches!(bout.end, Some(End::Won(_))));
}

fn assert_sound(spec: Spec, table: &Table) {
    let strip: Vec<u32> = table.tiles.iter().map(|tile| tile.number).collect();
    let hidden = table.strip().iter().filter(|tile| tile.is_none()).count();
    assert_eq!(
        [table.targets.len(), strip.len(), hidden],
        [spec.size, spec.size, spec.hidden].map(|count| count as usize)
    );
    assert!(strip.is_sorted() && strip.iter().all(|number| (spec.lowest..=spec.highest).contains(number)));
    assert_eq!(Vec::from_iter(checker::strips(table)), [strip], "{}", table.code);
}

#[test]
fn every_level_and_size_gives_boards_with_a_solution_and_one_set_of_hidden_numbers() {
    let free = FREE_SIZES.into_iter().flat_map(|size| [false, true].map(|puzzle| Spec::free(size, puzzle)));
    for spec in (1..=LAST_LEVEL).map(Spec::campaign).chain(free).chain([Spec::HARDCORE]) {
        for seed in 0..if spec.size > 8 { 25 } else { 80 } {
            assert_sound(spec, &spec.board(seed).unwrap());
        }
    }
}

#[test]
fn both_solvers_see_an_ambiguous_board() {
    // With sums and differences, any two of these targets come from some pair.
    let mut board = table(&[2, 4, 6, 8], &[1, 1, 3, 7], &[0, 1, 2, 3]);
    board.code.spec.operations = Operations::default().with(Operation::Add).with(Operation::Subtract);
    assert_eq!(Vec::from_iter(checker::strips(&board)), [[1, 1, 3, 7], [1, 3, 5, 5], [2, 2, 4, 6]]);
    let is_unique = |hidden: [bool; 4]| {
        solver::is_unique(&[2, 4, 6, 8], &[1, 1, 3, 7], &hidden, board.code.spec.operations, &mut 999)
    };
    assert!(!is_unique([true; 4]) && !is_unique([false, true, true, true]) && is_unique([true, true, true, false]));
}

#[test]
fn the_campaign_follows_its_table() {
    let row = |level| Spec::campaign(level);
    let rows = [1, 10, 11, 20, 21, 24, 25, 40].map(row).map(|spec| (spec.size, spec.hidden));
    assert_eq!(rows, [(4, 1), (4, 1), (6, 2), (6, 2), (8, 3), (8, 3), (8, 4), (8, 4)]);
    assert_eq!(
        [row(1), row(25), Spec::free(12, false), Spec::free(16, true)].map(|spec| spec.highest),
        [9, 20, 50, 50]
    );
}

#[test]
fn two_and_two_make_both_fours() {
    let mut bout = Bout::new(table(&[4, 4, 8, 15], &[2, 2, 3, 5], &[]), 1, 0, 0);
    assert_eq!(
        [judge(&mut bout, 0, [0, 0]), judge(&mut bout, 0, [0, 1]), judge(&mut bout, 0, [0, 1])],
        ["no move", "solved", "no move"]
    );
    assert!(!bout.table.has_left(0));
    assert_eq!(judge(&mut bout, 1, [1, 0]), "solved");
    assert_eq!([0, 1].map(|target| bout.table.equation_of(target).unwrap().to_string()), ["2 + 2", "2 × 2"]);
    assert!(bout.table.has_left(0) && bout.table.has_left(1));
}

#[test]
fn equal_tiles_stand_in_for_each_other() {
    let mut bout = Bout::new(table(&[8, 15, 10, 21], &[3, 3, 5, 7], &[]), 1, 0, 0);
    // The 3 that is paired with the 5 is used with the 7, and the other with the 5.
    assert_eq!([judge(&mut bout, 0, [0, 2]), judge(&mut bout, 2, [0, 3]), judge(&mut bout, 1, [1, 2])], ["solved"; 3]);
    assert_eq!((judge(&mut bout, 3, [1, 3]), bout.score), ("solved", 300));
}

#[test]
fn a_dead_end_costs_nothing_and_a_false_equation_costs_fifty_points_and_three_seconds() {
    let mut bout = Bout::new(table(&[7, 12, 7, 10], &[2, 3, 4, 5], &[]), 1, 70, 60);
    let mut other = Bout::new(table(&[6, 8, 8, 15], &[2, 3, 4, 5], &[]), 1, 70, 60);
    let before = other.clone();
    assert_eq!((judge(&mut other, 0, [0, 1]), &other), ("dead end", &before));
    assert_eq!((judge(&mut bout, 0, [0, 1]), bout.score, bout.seconds_left()), ("false", 20, Some(57)));
    assert_eq!((judge(&mut bout, 0, [0, 1]), bout.score, bout.seconds_left()), ("false", 0, Some(54)));
}

#[test]
fn a_hidden_tile_is_found_by_a_guess_or_by_an_equation() {
    let mut bout = Bout::new(table(&[6, 35, 8, 12], &[2, 4, 5, 7], &[0, 3]), 1, 100, 60);
    assert_eq!((bout.guess(3, 6), bout.score, judge(&mut bout, 1, [1, 3])), (Some(false), 50, "false"));
    assert_eq!(bout.table.strip(), [None, Some(4), Some(5), None]);
    assert_eq!((bout.guess(3, 7), bout.guess(3, 9), judge(&mut bout, 0, [0, 1])), (Some(true), None, "solved"));
    assert_eq!([0, 3].map(|tile| bout.table.tiles[tile].sight), [Sight::Found; 2]);
}

#[test]
fn a_level_pays_for_targets_for_itself_and_for_seconds_and_is_lost_at_zero() {
    let mut bout = Bout::new(Spec::campaign(3).board(1).unwrap(), 3, 1000, 60);
    let mut late = bout.clone();
    bout.tick(18 * SECOND);
    assert!(!bout.can_show_solution());
    win(&mut bout);
    assert_eq!((bout.score, bout.can_undo()), (1000 + 4 * 50 + 300 + 420, false));
    late.tick(60 * SECOND);
    assert_eq!((late.end, judge(&mut late, 0, [0, 1])), (Some(End::OutOfTime), "no move"));
    late.show_solution();
    assert_eq!((late.table.is_solved(), late.score, late.end), (true, 1000, Some(End::OutOfTime)));
}

#[test]
fn the_campaign_opens_hardcore_at_ten_ends_at_twenty_five_and_goes_on() {
    let (mut save, mut rng) = (Save::default(), SeededRng::new(0));
    for level in 1..=26 {
        save.deal(Mode::Campaign, false, &mut rng);
        let bout = save.bout(Mode::Campaign).as_mut().unwrap();
        assert_eq!((bout.level, bout.seconds_left()), (level, Some(60)));
        win(bout);
        save.close(Mode::Campaign);
        assert_eq!(
            (save.has_hardcore(), save.log(Mode::Campaign).recent.len()),
            (level >= 10, usize::from(level >= 25))
        );
    }
    save.deal(Mode::Campaign, false, &mut rng);
    save.bout(Mode::Campaign).as_mut().unwrap().tick(60 * SECOND);
    save.close(Mode::Campaign);
    save.deal(Mode::Campaign, false, &mut rng);
    assert_eq!(save.bout(Mode::Campaign).as_ref().map(|bout| (bout.level, bout.score)), Some((1, 0)));
    assert_eq!((save.stars(), save.record(Mode::Campaign, None).unwrap().level), (3, 26));
    save.deal(Mode::Hardcore, false, &mut rng);
    assert_eq!(
        save.bout(Mode::Hardcore).as_ref().map(|bout| (bout.table.tiles.len(), bout.seconds_left())),
        Some((16, Some(300)))
    );
}

#[test]
fn best_times_are_kept_by_size_and_puzzle_mode_and_never_with_help() {
    let mut save = Save::default();
    let mut play = |spec: Spec, seconds: u32, from_code: bool, finish: fn(&mut Bout)| {
        save.play_freely(spec.board(0).unwrap(), from_code);
        let bout = save.bout(Mode::Free).as_mut().unwrap();
        bout.tick(seconds * SECOND);
        finish(bout);
        (save.close(Mode::Free), save.record(Mode::Free, Some(spec)).map(|record| record.seconds))
    };
    let (plain, puzzle) = (Spec::free(4, false), Spec::free(4, true));
    assert_eq!(play(plain, 1, false, Bout::show_solution), (false, None));
    assert_eq!(play(plain, 30, false, win), (true, Some(30)));
    assert_eq!(play(puzzle, 50, false, win), (true, Some(50)));
    assert_eq!(play(plain, 40, false, win), (false, Some(30)));
    assert_eq!(play(plain, 5, true, win), (false, Some(30)));
    assert_eq!(play(plain, 20, false, win), (true, Some(20)));
}

#[test]
fn a_hint_gives_the_simplest_true_reason() {
    let words = |table: &Table| Hint::of(table).unwrap().words(table).to_string();
    let mut board = table(&[12, 35, 8, 12], &[2, 5, 6, 7], &[]);
    assert_eq!(words(&board), "Con estas fichas, 35 solo puede ser 5 × 7.");
    board.play(1, [1, 3]);
    assert_eq!(words(&board), "5 y 7 ya son pareja, y les falta 5 + 7 = 12.");
    let hidden = table(&[6, 8, 12, 35], &[2, 4, 5, 7], &[0, 1, 2, 3]);
    assert!(words(&hidden).starts_with("6 tiene que ser 2 + 4: solo esa pareja tiene su otro resultado, 8"));
}

#[test]
fn codes_always_give_the_same_boards() {
    let describe = |code: &str| {
        let code = Code::parse(code).unwrap();
        let table = code.spec.board(code.seed).unwrap();
        format!("{:?} {:?}", table.targets.iter().map(|target| target.number).collect::<Vec<_>>(), table.strip())
    };
    let custom = Spec { size: 6, operations: Operations::ALL, lowest: 2, highest: 30, hidden: 2 };
    let codes = [Spec::campaign(25), custom].map(|spec| Code { spec, seed: 123_456 }.to_string());
    assert_eq!(codes, ["HKR-J0W", "27G5W-KRJ0B"]);
    assert_eq!(
        codes.map(|code| describe(&code)),
        [
            "[200, 224, 30, 30, 7, 8, 90, 21] [Some(1), None, None, Some(10), Some(14), Some(15), None, None]",
            "[392, 180, 6, 2, 315, 11] [Some(9), Some(14), Some(15), None, Some(21), None]"
        ]
    );
}

#[test]
fn settings_that_allow_no_board_name_the_field_at_fault() {
    let with = |names: &[&str]| Settings {
        operations: names.iter().map(|name| (*name).into()).collect(),
        ..Settings::default()
    };
    let usual = Settings::default;
    for (settings, key) in [
        (Settings { size: 5, ..usual() }, "tamano"),
        (Settings { size: i32::MIN, ..usual() }, "tamano"),
        (with(&["suma", "SUMA"]), "operaciones"),
        (with(&["suma", "raíz"]), "operaciones"),
        (Settings { lowest: 0, ..usual() }, "numeroMinimo"),
        (Settings { lowest: 10, ..usual() }, "numeroMaximo"),
        (Settings { hidden: 5, ..usual() }, "incognitas"),
        (Settings { lowest: 9, ..with(&["suma", "resta"]) }, "numeroMaximo"),
        (Settings { lowest: 51, highest: 99, ..with(&["resta", "division"]) }, "numeroMaximo"),
        (Settings { size: 16, hidden: 16, highest: 99, ..with(&["+", "-"]) }, "incognitas"),
    ] {
        assert_eq!(settings.spec().map_err(|(key, _)| key), Err(key), "{settings:?}");
    }
    assert_eq!(with(&["Multiplicación", "+"]).spec(), Ok(Spec::free(4, false)));
}

#[test]
fn a_stored_game_is_still_read() {
    let spec = r#"{"size": 4, "operations": 5, "lowest": 1, "highest": 9, "hidden": 0}"#;
    let (time, tile) = (r#"{"secs": 9, "nanos": 0}"#, r#"{"number": 2, "sight": "Found"}"#);
    let saved = format!(
        r#"{{"taught": true, "passed": 11, "stopwatch": true, "logs": [{{"bout": {{"table": {{"code": {{"spec": {spec}, "seed": 1}},
        "targets": [{{"number": 4, "solved": [0, "Add"]}}, {{"number": 4, "solved": null}}], "tiles": [{tile}, {tile}], "pairs": [[0, 1]]}},
        "level": 2, "score": 50, "time_left": {time}, "elapsed": {time}, "end": null, "assisted": false, "past": [], "last_answer": {time}}},
        "records": [{{"end": {{"Won": [1, 2]}}, "spec": {spec}, "level": 1, "score": 7, "seconds": 3}}], "recent": []}}, {{}}, {{}}]}}"#
    );
    let mut save: Save = serde_json::from_str(&saved).unwrap();
    assert_eq!((save.has_hardcore(), save.record(Mode::Campaign, None).unwrap().score), (true, 7));
    win(save.bout(Mode::Campaign).as_mut().unwrap());
}

fn specs() -> impl Strategy<Value = Spec> {
    let operations = (0..16_u8).prop_map(Operations).prop_filter("two", |operations| operations.each().count() > 1);
    (2..=5_u32, operations, 1..6_u32, 0..25_u32, 0..4_u32).prop_map(|(pairs, operations, lowest, span, hidden)| Spec {
        size: 2 * pairs,
        operations,
        lowest,
        highest: lowest + span,
        hidden,
    })
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn a_teachers_settings_give_sound_boards_that_their_codes_give_again(spec in specs(), seed: u64, slip in 0..6_usize) {
        prop_assume!(spec.is_possible());
        let table = spec.deal(&mut SeededRng::new(seed)).unwrap();
        assert_sound(spec, &table);
        let text = table.code.to_string().replace('-', "");
        let code = Code::parse(&format!(" {} ", text.to_lowercase().replace('0', "o").replace('1', "l"))).unwrap();
        prop_assert_eq!(code.spec.board(code.seed), Some(table));
        let mut mistyped = text.clone();
        mistyped.replace_range(slip..=slip, if text[slip..].starts_with('7') { "Q" } else { "7" });
        prop_assert_eq!(Code::parse(&mistyped), None);
    }

    /// Plays every move there is, in a random order, until the board is done.
    #[test]
    fn a_true_equation_is_never_punished_and_no_accepted_move_spoils_the_board(spec in specs(), seed: u64) {
        let mut rng = SeededRng::new(seed);
        let Some(table) = spec.deal(&mut rng) else { return Ok(()) };
        let (mut bout, size) = (Bout::new(table, 1, 1_000_000, 1_000_000), spec.size as usize);
        for at in [(); 2].map(|()| rng.permutation(size.pow(3))).concat() {
            let (target, tiles) = (at / size / size, [at / size % size, at % size]);
            let numbers = tiles.map(|tile| bout.table.tiles[tile].number);
            let is_true = spec.operations.each().any(|operation| result(operation, numbers) == Some(bout.table.targets[target].number));
            let before = (bout.score, bout.time_left);
            if is_true || at % 50 == 0 {
                let judgement = judge(&mut bout, target, tiles);
                prop_assert_eq!(judgement == "false", !is_true && judgement != "no move");
                prop_assert_eq!(bout.score >= before.0 && bout.time_left == before.1, judgement != "false");
            }
        }
        prop_assert!(bout.table.is_solved() && (0..size).all(|tile| bout.table.has_left(tile)));
    }

    #[test]
    fn undo_restores_each_state_exactly(size in 0..4_usize, seed in 0..1000_u32) {
        let mut bout = Bout::new(Spec::free(FREE_SIZES[size], true).board(seed).unwrap(), 0, 0, 0);
        let mut states = Vec::new();
        for target in 1..bout.table.targets.len() {
            states.push(bout.clone());
            let (tiles, _) = bout.table.solution(target).unwrap();
            judge(&mut bout, target, tiles);
        }
        while let Some(state) = states.pop() {
            bout.undo();
            prop_assert_eq!(&bout, &state);
        }
        prop_assert!(!bout.can_undo());
    }
}

#[test]
fn a_solution_that_was_not_planted_counts() {
    let spec = Spec { size: 6, operations: Operations::ALL, lowest: 1, highest: 8, hidden: 0 };
    let has_two_ways = |table: &Table| {
        let pairs = (0..6).flat_map(|second| (0..second).map(move |first| [first, second]));
        let solved = pairs.filter(|pair| matches!(table.clone().play(0, *pair), Judgement::Solved(_)));
        solved.map(|pair| pair.map(|tile| table.tiles[tile].number)).collect::<std::collections::HashSet<_>>().len() > 1
    };
    assert!((0..50).any(|seed| has_two_ways(&spec.board(seed).unwrap())));
}
