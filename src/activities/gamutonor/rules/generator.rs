//! Generates boards. A board's code is its spec and its seed, so what a seed gives must never change.

use super::board::NumberBoard;
use super::code::BoardCode;
use super::equation::{ascending, result_of};
use super::solver;
use super::spec::BoardSpec;
use crate::base::SeededRng;
// Board codes and printed sheets depend on the values drawn here, and on the order of the draws.
use crate::base::random::FrozenDraws;
use crate::rules::Operation;

/// How many random seeds are tried before falling back on [`FALLBACK_SEED`].
const SEED_TRIES: usize = 4;
const FALLBACK_SEED: u32 = 0;
/// How many sets of numbers one seed tries, in search of one in which enough tiles can be hidden.
const BOARD_TRIES: usize = 40;
const PAIR_TRIES: usize = 60;
/// The solver's steps for one board. Unlike a time limit, this gives the same result on every computer.
const SOLVER_STEPS: usize = 20_000;

/// The numbers of a board, before any tile is hidden.
struct BoardNumbers {
    targets: Vec<u32>,
    strip: Vec<u32>,
}

/// Two numbers for the strip, the smaller first, and the two targets that they make.
struct PlantedPair {
    numbers: [u32; 2],
    targets: [u32; 2],
}

impl BoardSpec {
    /// Whether [`Self::deal`] is sure to give a board, whatever it draws.
    pub fn is_possible(self) -> bool {
        self.generate(FALLBACK_SEED).is_some()
    }

    /// A board from a random seed.
    pub fn deal(self, rng: &mut SeededRng) -> Option<NumberBoard> {
        for _ in 0..SEED_TRIES {
            let seed = rng.below(BoardCode::SEED_COUNT) as u32;
            if let Some(board) = self.generate(seed) {
                return Some(board);
            }
        }
        self.generate(FALLBACK_SEED)
    }

    /// The board that `seed` gives, if it gives any.
    pub fn generate(self, seed: u32) -> Option<NumberBoard> {
        if !self.is_within_limits() {
            return None;
        }
        let mut rng = SeededRng::new(seed.into());
        let mut steps_left = SOLVER_STEPS;
        for _ in 0..BOARD_TRIES {
            let numbers = self.draw_numbers(&mut rng)?;
            if let Some(hidden) = self.hide_tiles(&numbers, &mut steps_left, &mut rng) {
                let code = BoardCode { spec: self, seed };
                return Some(NumberBoard::new(code, &numbers.targets, &numbers.strip, &hidden));
            }
        }
        None
    }

    /// Says for each tile whether it is hidden. Returns `None` if too few can be hidden without ambiguity.
    fn hide_tiles(self, numbers: &BoardNumbers, steps_left: &mut usize, rng: &mut SeededRng) -> Option<Vec<bool>> {
        let mut hidden = vec![false; numbers.strip.len()];
        let mut hidden_count = 0;
        for tile in rng.permutation(numbers.strip.len()) {
            if hidden_count == self.hidden || *steps_left == 0 {
                break;
            }
            hidden[tile] = true;
            if solver::is_unique(&numbers.targets, &numbers.strip, &hidden, self.operations, steps_left) {
                hidden_count += 1;
            } else {
                hidden[tile] = false;
            }
        }
        if hidden_count == self.hidden { Some(hidden) } else { None }
    }

    fn draw_numbers(self, rng: &mut SeededRng) -> Option<BoardNumbers> {
        let combinations = self.operations.combinations();
        let mut targets = Vec::new();
        let mut pairs = Vec::new();
        for _ in 0..self.size / 2 {
            let pair = self.draw_pair(&combinations, &pairs, rng)?;
            pairs.push(pair.numbers);
            targets.extend(pair.targets);
        }
        rng.shuffle(&mut targets);
        let mut strip = pairs.concat();
        strip.sort_unstable();
        Some(BoardNumbers { targets, strip })
    }

    /// Tries the combinations of operations in a random order, until one of them gives a pair.
    fn draw_pair(
        self,
        combinations: &[[Operation; 2]],
        taken: &[[u32; 2]],
        rng: &mut SeededRng,
    ) -> Option<PlantedPair> {
        for index in rng.permutation(combinations.len()) {
            if let Some(pair) = self.draw_pair_for(combinations[index], taken, rng) {
                return Some(pair);
            }
        }
        None
    }

    /// Two numbers that both operations work on. A repeated pair or a trivial division is a last resort.
    fn draw_pair_for(self, operations: [Operation; 2], taken: &[[u32; 2]], rng: &mut SeededRng) -> Option<PlantedPair> {
        let divides = operations.contains(&Operation::Divide);
        let mut last_valid = None;
        for attempt in 0..PAIR_TRIES {
            // The lowest number has the most multiples in range, so it is tried first to have something to fall back on.
            let is_fallback = divides && attempt == 0;
            let first = if is_fallback { self.lowest } else { self.draw_number(rng) };
            let second = if divides { self.draw_multiple(first, rng) } else { self.draw_number(rng) };
            let numbers = ascending([first, second]);
            let results = operations.map(|operation| result_of(operation, numbers));
            let [Some(first_target), Some(second_target)] = results else { continue };
            last_valid = Some(PlantedPair { numbers, targets: [first_target, second_target] });

            let is_trivial_division = divides && (numbers[0] == 1 || numbers[0] == numbers[1]);
            if !is_fallback && !is_trivial_division && !taken.contains(&numbers) {
                break;
            }
        }
        last_valid
    }

    fn draw_number(self, rng: &mut SeededRng) -> u32 {
        rng.within(self.lowest..=self.highest)
    }

    /// A larger multiple of `number`, or the number itself if none is in range.
    fn draw_multiple(self, number: u32, rng: &mut SeededRng) -> u32 {
        let largest_factor = self.highest / number;
        let smallest_factor = largest_factor.min(2);
        number * rng.within(smallest_factor..=largest_factor)
    }
}
