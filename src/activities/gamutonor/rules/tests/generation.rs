//! Settings, board codes and the boards that they give.

use proptest::prelude::*;

use super::{any_spec, board_with, brute_force};
use crate::activities::gamutonor::content::Settings;
use crate::activities::gamutonor::rules::board::NumberBoard;
use crate::activities::gamutonor::rules::code::BoardCode;
use crate::activities::gamutonor::rules::solver;
use crate::activities::gamutonor::rules::spec::{BoardSpec, OperationSet, StripKind};
use crate::base::SeededRng;
use crate::rules::Operation;
use crate::tests::seeded;

/// Checks that the board is what `spec` asks for, and that only its own strip solves it.
fn assert_sound(spec: BoardSpec, board: &NumberBoard) {
    let strip: Vec<u32> = board.tiles.iter().map(|tile| tile.number).collect();
    assert_eq!(board.targets.len(), spec.size as usize);
    assert_eq!(strip.len(), spec.size as usize);
    assert_eq!(board.hidden_tiles().count(), spec.hidden as usize);
    assert!(strip.is_sorted());
    assert!(strip.iter().all(|number| (spec.lowest..=spec.highest).contains(number)));
    assert_eq!(brute_force::possible_strips(board), [strip], "{}", board.code);
}

#[test]
fn every_level_and_size_gives_boards_with_a_solution_and_one_set_of_hidden_numbers() {
    for spec in BoardSpec::presets() {
        let seed_count = if spec.size > 8 { 25 } else { 80 };
        for seed in 0..seed_count {
            assert_sound(spec, &spec.generate(seed).unwrap());
        }
    }
}

#[test]
fn both_solvers_see_an_ambiguous_board() {
    // With sums and differences, any two of these targets come from some pair.
    let targets = [2, 4, 6, 8];
    let strip = [1, 1, 3, 7];
    let operations = OperationSet::default().with(Operation::Add).with(Operation::Subtract);
    let mut board = board_with(&targets, &strip, &[0, 1, 2, 3]);
    board.code.spec.operations = operations;
    assert_eq!(brute_force::possible_strips(&board), [[1, 1, 3, 7], [1, 3, 5, 5], [2, 2, 4, 6]]);

    let is_unique = |hidden: [bool; 4]| solver::is_unique(&targets, &strip, &hidden, operations, &mut 999);
    assert!(!is_unique([true; 4]));
    assert!(!is_unique([false, true, true, true]));
    assert!(is_unique([true, true, true, false]));
}

#[test]
fn the_campaign_follows_its_table() {
    let specs = [1, 10, 11, 20, 21, 24, 25, 40].map(BoardSpec::campaign);
    assert_eq!(specs.map(|spec| spec.size), [4, 4, 6, 6, 8, 8, 8, 8]);
    assert_eq!(specs.map(|spec| spec.hidden), [1, 1, 2, 2, 3, 3, 4, 4]);
    assert_eq!(BoardSpec::campaign(1).highest, 9);
    assert_eq!(BoardSpec::campaign(25).highest, 20);
    assert_eq!(BoardSpec::free_play(12, StripKind::AllShown).highest, 50);
    assert_eq!(BoardSpec::free_play(16, StripKind::Puzzle).highest, 50);
}

/// The targets and the shown strip of the board that `code` gives.
fn describe_board(code: &str) -> String {
    let board = BoardCode::parse(code).unwrap().board().unwrap();
    let targets: Vec<_> = board.targets.iter().map(|target| target.number).collect();
    format!("{targets:?} {:?}", board.shown_strip())
}

#[test]
fn codes_always_give_the_same_boards() {
    let code_of = |spec: BoardSpec| BoardCode { spec, seed: 123_456 }.to_string();
    assert_eq!(code_of(BoardSpec::campaign(25)), "HKR-J0W");
    assert_eq!(
        describe_board("HKR-J0W"),
        "[200, 224, 30, 30, 7, 8, 90, 21] [Some(1), None, None, Some(10), Some(14), Some(15), None, None]"
    );

    let custom = BoardSpec { size: 6, operations: OperationSet::ALL, lowest: 2, highest: 30, hidden: 2 };
    assert_eq!(code_of(custom), "27G5W-KRJ0B");
    assert_eq!(
        describe_board("27G5W-KRJ0B"),
        "[392, 180, 6, 2, 315, 11] [Some(9), Some(14), Some(15), None, Some(21), None]"
    );
}

fn with_operations(names: &[&str]) -> Settings {
    let operations = names.iter().map(|name| (*name).into()).collect();
    Settings { operations, ..Settings::default() }
}

#[test]
fn settings_that_allow_no_board_name_the_field_at_fault() {
    for (settings, key) in [
        (Settings { size: 5, ..Settings::default() }, "tamano"),
        (Settings { size: i32::MIN, ..Settings::default() }, "tamano"),
        (with_operations(&["suma", "SUMA"]), "operaciones"),
        (with_operations(&["suma", "raíz"]), "operaciones"),
        (Settings { lowest: 0, ..Settings::default() }, "numeroMinimo"),
        (Settings { lowest: 10, ..Settings::default() }, "numeroMaximo"),
        (Settings { hidden: 5, ..Settings::default() }, "incognitas"),
        (Settings { lowest: 9, ..with_operations(&["suma", "resta"]) }, "numeroMaximo"),
        (Settings { lowest: 51, highest: 99, ..with_operations(&["resta", "division"]) }, "numeroMaximo"),
        (Settings { size: 16, hidden: 16, highest: 99, ..with_operations(&["+", "-"]) }, "incognitas"),
    ] {
        assert_eq!(settings.spec().map_err(|problem| problem.key), Err(key), "{settings:?}");
    }
}

#[test]
fn an_operation_may_be_given_by_its_name_or_by_its_sign() {
    let settings = with_operations(&["Multiplicación", "+"]);
    assert_eq!(settings.spec(), Ok(BoardSpec::free_play(4, StripKind::AllShown)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_teachers_settings_give_sound_boards_that_their_codes_give_again(
        spec in any_spec(),
        seed: u64,
        typo_at in 0..6_usize,
    ) {
        prop_assume!(spec.is_possible());
        let board = spec.deal(&mut SeededRng::new(seed)).unwrap();
        assert_sound(spec, &board);

        let text = board.code.to_string().replace('-', "");
        let with_lookalikes = text.to_lowercase().replace('0', "o").replace('1', "l");
        let code = BoardCode::parse(&format!(" {with_lookalikes} ")).unwrap();
        prop_assert_eq!(code.board(), Some(board));

        let wrong_character = if text[typo_at..].starts_with('7') { "Q" } else { "7" };
        let mut mistyped = text;
        mistyped.replace_range(typo_at..=typo_at, wrong_character);
        prop_assert_eq!(BoardCode::parse(&mistyped), None);
    }
}
