//! Tests of Gamutonor's rules, and the helpers that they share.

mod brute_force;
mod generation;
mod moves;
mod saves;

use std::time::Duration;

use proptest::prelude::*;

use super::board::{Judgement, NumberBoard};
use super::code::BoardCode;
use super::hint::Hint;
use super::session::BoardSession;
use super::spec::{BoardSpec, OperationSet, StripKind};

const SECOND: Duration = Duration::from_secs(1);

/// A [`Judgement`] without its equation, or that the move was not legal.
#[derive(Debug, PartialEq)]
enum MoveResult {
    Solved,
    DeadEnd,
    False,
    Illegal,
}

/// A board of sums and products.
fn board_with(targets: &[u32], strip: &[u32], hidden_tiles: &[usize]) -> NumberBoard {
    let hidden: Vec<_> = (0..strip.len()).map(|tile| hidden_tiles.contains(&tile)).collect();
    let code = BoardCode { spec: BoardSpec::free_play(4, StripKind::AllShown), seed: 0 };
    NumberBoard::new(code, targets, strip, &hidden)
}

fn play(session: &mut BoardSession, target: usize, tiles: [usize; 2]) -> MoveResult {
    let Some(judged) = session.play(target, tiles) else { return MoveResult::Illegal };
    match judged.judgement {
        Judgement::Solved(_) => MoveResult::Solved,
        Judgement::DeadEnd(_) => MoveResult::DeadEnd,
        Judgement::False => MoveResult::False,
    }
}

/// Follows the hints to the end of the board.
fn win(session: &mut BoardSession) {
    while let Some(hint) = Hint::simplest(&session.board) {
        assert_eq!(play(session, hint.target, hint.tiles), MoveResult::Solved);
    }
    assert!(session.is_won());
}

/// Specs that a teacher might set. Some of them allow no board.
fn any_spec() -> impl Strategy<Value = BoardSpec> {
    let operation_sets = (0..16_u8).prop_map(OperationSet);
    let operations = operation_sets.prop_filter("two or more operations", |operations| operations.iter().count() > 1);
    (2..=5_u32, operations, 1..6_u32, 0..25_u32, 0..4_u32).prop_map(|(pairs, operations, lowest, span, hidden)| {
        BoardSpec { size: 2 * pairs, operations, lowest, highest: lowest + span, hidden }
    })
}
