//! Playing one board: moves, guesses, points, hints and undo.

use std::collections::HashSet;

use proptest::prelude::*;
use rand::seq::SliceRandom;

use super::{MoveResult, SECOND, any_spec, board_with, play, win};
use crate::activities::gamutonor::rules::board::{Judgement, NumberBoard, Visibility};
use crate::activities::gamutonor::rules::equation::result_of;
use crate::activities::gamutonor::rules::hint::Hint;
use crate::activities::gamutonor::rules::session::{BoardSession, SessionEnd};
use crate::activities::gamutonor::rules::spec::{BoardSpec, FREE_PLAY_SIZES, OperationSet, StripKind};
use crate::base::SeededRng;
use crate::model::Verdict;
use crate::tests::seeded;

/// A session at level 1 that starts with `score` points and a minute on the clock.
fn timed_session(board: NumberBoard, score: u32) -> BoardSession {
    BoardSession::new(board).scored(1, score).with_time_limit(60)
}

#[test]
fn two_and_two_make_both_fours() {
    let mut session = BoardSession::new(board_with(&[4, 4, 8, 15], &[2, 2, 3, 5], &[])).scored(1, 0);
    assert_eq!(play(&mut session, 0, [0, 0]), MoveResult::Illegal);
    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::Solved);
    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::Illegal);
    assert!(!session.board.is_used_up(0));

    assert_eq!(play(&mut session, 1, [1, 0]), MoveResult::Solved);
    assert_eq!(session.board.equation_of(0).unwrap().to_string(), "2 + 2");
    assert_eq!(session.board.equation_of(1).unwrap().to_string(), "2 × 2");
    assert!(session.board.is_used_up(0));
    assert!(session.board.is_used_up(1));
}

#[test]
fn equal_tiles_stand_in_for_each_other() {
    let mut session = BoardSession::new(board_with(&[8, 15, 10, 21], &[3, 3, 5, 7], &[])).scored(1, 0);
    assert_eq!(play(&mut session, 0, [0, 2]), MoveResult::Solved);
    // The 3 that is now paired with the 5 is used with the 7, and then the other 3 with the 5.
    assert_eq!(play(&mut session, 2, [0, 3]), MoveResult::Solved);
    assert_eq!(play(&mut session, 1, [1, 2]), MoveResult::Solved);
    assert_eq!(play(&mut session, 3, [1, 3]), MoveResult::Solved);
    assert_eq!(session.score, 300);
}

#[test]
fn a_dead_end_costs_nothing() {
    let mut session = timed_session(board_with(&[6, 8, 8, 15], &[2, 3, 4, 5], &[]), 70);
    let before = session.clone();
    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::DeadEnd);
    assert_eq!(session, before);
}

#[test]
fn a_false_equation_costs_fifty_points_and_three_seconds() {
    let mut session = timed_session(board_with(&[7, 12, 7, 10], &[2, 3, 4, 5], &[]), 70);
    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::False);
    assert_eq!(session.score, 20);
    assert_eq!(session.seconds_left(), Some(57));

    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::False);
    assert_eq!(session.score, 0);
    assert_eq!(session.seconds_left(), Some(54));
}

#[test]
fn a_hidden_tile_is_found_by_a_guess_or_by_an_equation() {
    let mut session = timed_session(board_with(&[6, 35, 8, 12], &[2, 4, 5, 7], &[0, 3]), 100);
    assert_eq!(session.guess(3, 6), Some(Verdict::Wrong));
    assert_eq!(session.score, 50);
    assert_eq!(play(&mut session, 1, [1, 3]), MoveResult::False);
    assert_eq!(session.board.shown_strip(), [None, Some(4), Some(5), None]);

    assert_eq!(session.guess(3, 7), Some(Verdict::Right));
    assert_eq!(session.guess(3, 9), None);
    assert_eq!(session.board.tiles[3].visibility, Visibility::Found);

    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::Solved);
    assert_eq!(session.board.tiles[0].visibility, Visibility::Found);
}

fn third_level_with_1000_points() -> BoardSession {
    let board = BoardSpec::campaign(3).generate(1).unwrap();
    BoardSession::new(board).scored(3, 1000).with_time_limit(60)
}

#[test]
fn a_level_pays_for_targets_for_itself_and_for_seconds() {
    let mut session = third_level_with_1000_points();
    session.tick(18 * SECOND);
    assert!(!session.can_show_solution());
    win(&mut session);
    assert_eq!(session.score, 1000 + 4 * 50 + 300 + 420);
    assert!(!session.can_undo());
}

#[test]
fn a_level_is_lost_when_its_time_runs_out() {
    let mut session = third_level_with_1000_points();
    session.tick(60 * SECOND);
    assert_eq!(session.end, Some(SessionEnd::OutOfTime));
    assert_eq!(play(&mut session, 0, [0, 1]), MoveResult::Illegal);

    session.show_solution();
    assert!(session.board.is_solved());
    assert_eq!(session.score, 1000);
    assert_eq!(session.end, Some(SessionEnd::OutOfTime));
}

#[test]
fn a_hint_gives_the_simplest_true_reason() {
    let hint_for = |board: &NumberBoard| Hint::simplest(board).unwrap().explanation(board).to_string();
    let mut board = board_with(&[12, 35, 8, 12], &[2, 5, 6, 7], &[]);
    assert_eq!(hint_for(&board), "Con estas fichas, 35 solo puede ser 5 × 7.");
    board.play(1, [1, 3]);
    assert_eq!(hint_for(&board), "5 y 7 ya son pareja, y les falta 5 + 7 = 12.");
    let all_hidden = board_with(&[6, 8, 12, 35], &[2, 4, 5, 7], &[0, 1, 2, 3]);
    assert!(hint_for(&all_hidden).starts_with("6 tiene que ser 2 + 4: solo esa pareja tiene su otro resultado, 8"));
}

/// How many different pairs of numbers are accepted for the board's first target.
fn count_solutions_of_first_target(board: &NumberBoard) -> usize {
    let mut accepted = HashSet::new();
    for second in 0..board.tiles.len() {
        for first in 0..second {
            let mut trial = board.clone();
            if let Judgement::Solved(_) = trial.play(0, [first, second]) {
                accepted.insert([board.tiles[first].number, board.tiles[second].number]);
            }
        }
    }
    accepted.len()
}

#[test]
fn a_solution_that_was_not_planted_counts() {
    let spec = BoardSpec { size: 6, operations: OperationSet::ALL, lowest: 1, highest: 8, hidden: 0 };
    let mut boards = (0..50).map(|seed| spec.generate(seed).unwrap());
    assert!(boards.any(|board| count_solutions_of_first_target(&board) > 1));
}

fn is_true_equation(board: &NumberBoard, target: usize, tiles: [usize; 2]) -> bool {
    let numbers = tiles.map(|tile| board.tiles[tile].number);
    let wanted = board.targets[target].number;
    board.code.spec.operations.iter().any(|operation| result_of(operation, numbers) == Some(wanted))
}

/// Plays a move, and checks that it is called false and punished only if it is false.
fn assert_judged_fairly(session: &mut BoardSession, target: usize, tiles: [usize; 2]) {
    let is_true = is_true_equation(&session.board, target, tiles);
    let score_before = session.score;
    let time_before = session.time_left;
    let result = play(session, target, tiles);

    let was_called_false = result == MoveResult::False;
    assert_eq!(was_called_false, !is_true && result != MoveResult::Illegal);
    let was_punished = session.score < score_before || session.time_left != time_before;
    assert_eq!(was_punished, was_called_false);
}

/// Plays every true equation, and one in fifty of the others, in a random order.
fn play_moves_at_random(session: &mut BoardSession, rng: &mut SeededRng) {
    let size = session.board.tiles.len();
    // Each move is a number of three digits in base `size`: its target and its two tiles.
    let mut moves: Vec<_> = (0..size.pow(3)).collect();
    moves.shuffle(rng);
    for number in moves {
        let target = number / size / size;
        let tiles = [number / size % size, number % size];
        if is_true_equation(&session.board, target, tiles) || number.is_multiple_of(50) {
            assert_judged_fairly(session, target, tiles);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_true_equation_is_never_punished_and_no_accepted_move_spoils_the_board(spec in any_spec(), seed: u64) {
        let mut rng = SeededRng::new(seed);
        let Some(board) = spec.deal(&mut rng) else { return Ok(()) };
        let mut session = BoardSession::new(board).scored(1, 1_000_000).with_time_limit(1_000_000);
        play_moves_at_random(&mut session, &mut rng);
        play_moves_at_random(&mut session, &mut rng);
        prop_assert!(session.board.is_solved());
        prop_assert!((0..spec.size as usize).all(|tile| session.board.is_used_up(tile)));
    }

    #[test]
    fn undo_restores_each_state_exactly(size_index in 0..4_usize, seed in 0..1000_u32) {
        let spec = BoardSpec::free_play(FREE_PLAY_SIZES[size_index], StripKind::Puzzle);
        let mut session = BoardSession::new(spec.generate(seed).unwrap());
        let mut states = Vec::new();
        // The first target is left open, because a finished board cannot be undone.
        for target in 1..session.board.targets.len() {
            states.push(session.clone());
            let solution = session.board.solution(target).unwrap();
            play(&mut session, target, solution.tiles);
        }
        while let Some(state) = states.pop() {
            session.undo();
            prop_assert_eq!(&session, &state);
        }
        prop_assert!(!session.can_undo());
    }
}

#[test]
fn the_first_digit_of_a_hidden_number_is_never_taken_for_the_whole_guess() {
    for seed in 0..40 {
        let board = crate::activities::gamutonor::rules::spec::BoardSpec::campaign(25).generate(seed).unwrap();
        for tile in board.hidden_tiles().filter(|tile| board.tiles[*tile].number > 9) {
            assert!(board.may_have_second_digit(tile, board.tiles[tile].number / 10));
        }
    }
}
