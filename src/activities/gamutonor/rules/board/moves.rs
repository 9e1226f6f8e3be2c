//! Judges moves on a board, and finds the moves that solve it.

use super::{NumberBoard, SolvedBy, Visibility};
use crate::activities::gamutonor::rules::equation::{Equation, result_of};
use crate::activities::gamutonor::rules::solver;
use crate::rules::Operation;

/// What came of trying to make a target with two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved(Equation),
    /// The equation is true, but the board could not be finished after it.
    DeadEnd(Equation),
    False,
}

/// Two tiles that solve a target, and how.
#[derive(Clone, Copy)]
pub struct TargetSolution {
    pub tiles: [usize; 2],
    pub equation: Equation,
}

/// Two tiles with the same numbers as those that the student picked.
struct CandidatePair {
    tiles: [usize; 2],
    /// The operation of their first target, if they have already made one.
    used_operation: Option<Operation>,
}

impl NumberBoard {
    /// Reveals a hidden tile if it is `number`. Returns whether it is.
    pub fn guess(&mut self, tile: usize, number: u32) -> bool {
        let is_right = self.tiles[tile].number == number;
        if is_right {
            self.reveal(&[tile]);
        }
        is_right
    }

    fn reveal(&mut self, tiles: &[usize]) {
        for &tile in tiles {
            if self.tiles[tile].is_hidden() {
                self.tiles[tile].visibility = Visibility::Found;
            }
        }
    }

    /// Tries to make an open `target` with two different `tiles`. Equal numbers stand in for each other.
    pub fn play(&mut self, target: usize, tiles: [usize; 2]) -> Judgement {
        let numbers = self.numbers_of(tiles);
        let wanted = self.targets[target].number;
        let allowed = self.code.spec.operations.iter();
        let true_operations = allowed.filter(|operation| result_of(*operation, numbers) == Some(wanted));
        let Some(first_true_operation) = true_operations.clone().next() else { return Judgement::False };

        self.reveal(&tiles);
        for candidate in self.candidate_pairs(tiles) {
            for operation in true_operations.clone() {
                if candidate.used_operation == Some(operation) {
                    continue;
                }
                let after = self.with_target_solved(target, &candidate, operation);
                if after.can_finish() {
                    *self = after;
                    return Judgement::Solved(Equation::new(numbers, operation));
                }
            }
        }
        Judgement::DeadEnd(Equation::new(numbers, first_true_operation))
    }

    /// The pairs that could stand in for the `picked` tiles. Those that share the most tiles with them come first.
    fn candidate_pairs(&self, picked: [usize; 2]) -> Vec<CandidatePair> {
        let numbers = self.numbers_of(picked);
        let mut candidates = Vec::new();
        for half_used in self.half_used_pairs() {
            if half_used.equation.has_numbers(numbers) {
                let used_operation = Some(half_used.equation.operation);
                candidates.push(CandidatePair { tiles: self.pairs[half_used.pair], used_operation });
            }
        }
        if let Some(first) = self.unpaired_equal_of(picked[0], None)
            && let Some(second) = self.unpaired_equal_of(picked[1], Some(first))
        {
            candidates.push(CandidatePair { tiles: [first, second], used_operation: None });
        }
        candidates.sort_by_key(|candidate| candidate.tiles.iter().filter(|tile| !picked.contains(tile)).count());
        candidates
    }

    /// An unpaired tile, other than `excluded`, with the number of `tile`: itself if it can be, or else a shown one.
    fn unpaired_equal_of(&self, tile: usize, excluded: Option<usize>) -> Option<usize> {
        let number = self.tiles[tile].number;
        let available = self.unpaired_tiles().filter(|other| Some(*other) != excluded);
        let equals = available.filter(|other| self.tiles[*other].number == number);
        equals.min_by_key(|other| (*other != tile, self.tiles[*other].is_hidden()))
    }

    fn with_target_solved(&self, target: usize, candidate: &CandidatePair, operation: Operation) -> Self {
        let mut after = self.clone();
        if candidate.used_operation.is_none() {
            after.pairs.push(candidate.tiles);
        }
        let pair = after.pair_of(candidate.tiles[0]);
        after.targets[target].solved_by = pair.map(|pair| SolvedBy { pair, operation });
        after.reveal(&candidate.tiles);
        after
    }

    fn can_finish(&self) -> bool {
        let operations = self.code.spec.operations;
        // The solver knows only unpaired tiles, so each half-used pair is first given its second target.
        let Some(half_used) = self.half_used_pairs().next() else {
            let targets: Vec<_> = self.open_targets().map(|target| self.targets[target].number).collect();
            let tiles: Vec<_> = self.unpaired_tiles().map(|tile| self.tiles[tile].number).collect();
            return solver::can_finish(&targets, &tiles, operations);
        };
        for operation in operations.iter().filter(|operation| *operation != half_used.equation.operation) {
            let result = result_of(operation, half_used.equation.numbers);
            let matching = self.open_targets().find(|target| result == Some(self.targets[*target].number));
            let Some(target) = matching else { continue };
            let mut after = self.clone();
            after.targets[target].solved_by = Some(SolvedBy { pair: half_used.pair, operation });
            if after.can_finish() {
                return true;
            }
        }
        false
    }

    /// A move that solves an open `target`. Tiles that are already a pair are preferred.
    pub fn solution(&self, target: usize) -> Option<TargetSolution> {
        let every_pair = (0..self.tiles.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        for tiles in self.pairs.iter().copied().chain(every_pair) {
            if tiles.iter().any(|tile| self.is_used_up(*tile)) {
                continue;
            }
            let mut trial = self.clone();
            if let Judgement::Solved(equation) = trial.play(target, tiles) {
                return Some(TargetSolution { tiles, equation });
            }
        }
        None
    }

    /// Finishes the board.
    pub fn solve(&mut self) {
        let open_targets: Vec<_> = self.open_targets().collect();
        for target in open_targets {
            if let Some(solution) = self.solution(target) {
                self.play(target, solution.tiles);
            }
        }
    }
}
