//! The next deduction, reasoned from what the student can see.

use super::board::NumberBoard;
use super::equation::{Equation, result_of};
use super::solver;
use super::spec::MAX_STRIP_NUMBER;
use crate::base::{Message, msg};

/// Why a target has to be made in one way. The simplest reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum HintReason {
    /// Two tiles that have made one target must make another.
    AlreadyPaired,
    /// Nothing else on the strip gives the target.
    OnlyEquation,
    /// Several pairs give the target, but only one has its second result on the board.
    OnlySecondResult(u32),
    /// It can be found only by trying each pair out.
    TrialAndError,
}

/// A move that solves a target, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub target: usize,
    pub tiles: [usize; 2],
    equation: Equation,
    reason: HintReason,
}

impl Hint {
    /// The hint with the simplest reason, or `None` once the board is solved.
    pub fn simplest(board: &NumberBoard) -> Option<Self> {
        let hints = board.open_targets().filter_map(|target| Self::for_target(board, target));
        hints.min_by_key(|hint| hint.reason)
    }

    fn for_target(board: &NumberBoard, target: usize) -> Option<Self> {
        let solution = board.solution(target)?;
        let reason = find_reason(board, target, solution.equation);
        Some(Self { target, tiles: solution.tiles, equation: solution.equation, reason })
    }

    pub fn explanation(self, board: &NumberBoard) -> Message {
        let target = board.targets[self.target].number;
        let sum = self.equation.to_string();
        let [first, second] = self.equation.numbers;
        match self.reason {
            HintReason::AlreadyPaired => msg!("clue-paired", a = first, b = second, sum = sum, target = target),
            HintReason::OnlyEquation => msg!("clue-only-way", target = target, sum = sum),
            HintReason::OnlySecondResult(other) => msg!("clue-only-partner", target = target, sum = sum, other = other),
            HintReason::TrialAndError => msg!("clue-trial", target = target, sum = sum),
        }
    }
}

fn find_reason(board: &NumberBoard, target: usize, solution: Equation) -> HintReason {
    let mut first_equations = board.half_used_pairs().map(|half_used| half_used.equation);
    if first_equations.any(|first| first.has_numbers(solution.numbers) && first.operation != solution.operation) {
        return HintReason::AlreadyPaired;
    }
    let equations = plausible_equations(board, target);
    if equations.len() == 1 {
        return HintReason::OnlyEquation;
    }
    let second_results: Vec<_> =
        equations.into_iter().filter_map(|equation| second_result_on_board(board, target, equation)).collect();
    match second_results[..] {
        [only] => HintReason::OnlySecondResult(only),
        _ => HintReason::TrialAndError,
    }
}

/// A number that, for all the student knows, an unpaired tile may have.
struct PlausibleNumber {
    number: u32,
    /// The tiles that could be it.
    tiles: Vec<usize>,
}

/// In ascending order, every number that some unpaired tile could be.
fn plausible_numbers(board: &NumberBoard) -> Vec<PlausibleNumber> {
    let strip = board.shown_strip();
    let mut numbers = Vec::new();
    for number in 1..=MAX_STRIP_NUMBER {
        let tiles: Vec<_> = board.unpaired_tiles().filter(|tile| solver::could_be(&strip, *tile, number)).collect();
        if !tiles.is_empty() {
            numbers.push(PlausibleNumber { number, tiles });
        }
    }
    numbers
}

/// One equation for each pair of plausible numbers that gives `target`.
fn plausible_equations(board: &NumberBoard, target: usize) -> Vec<Equation> {
    let wanted = board.targets[target].number;
    let numbers = plausible_numbers(board);
    let mut equations = Vec::new();
    for (index, large) in numbers.iter().enumerate() {
        for small in &numbers[..=index] {
            let need_same_tile = small.tiles.len() == 1 && small.tiles == large.tiles;
            if need_same_tile {
                continue;
            }
            let operations = board.code.spec.operations.iter();
            let mut candidates = operations.map(|operation| Equation::new([small.number, large.number], operation));
            if let Some(equation) = candidates.find(|equation| equation.result() == Some(wanted)) {
                equations.push(equation);
            }
        }
    }
    equations
}

/// What the numbers of `equation` give by another operation, if that is an open target other than `target`.
fn second_result_on_board(board: &NumberBoard, target: usize, equation: Equation) -> Option<u32> {
    let is_another_target =
        |result: &u32| board.open_targets().any(|other| other != target && board.targets[other].number == *result);
    let other_operations = board.code.spec.operations.iter().filter(|operation| *operation != equation.operation);
    other_operations.filter_map(|operation| result_of(operation, equation.numbers)).find(is_another_target)
}
