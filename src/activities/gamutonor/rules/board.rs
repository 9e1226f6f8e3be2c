//! Makes boards. A board's code is its spec and its seed, so what a seed gives must never change.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::solver;
use super::table::Table;
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::rules::Operation;

/// The numpad takes two digits.
pub const LARGEST: u32 = 99;
pub const LAST_LEVEL: u32 = 25;
pub const FREE_SIZES: [u32; 5] = [4, 6, 8, 12, 16];
const DEALS: usize = 40;
const PAIR_TRIES: usize = 60;
/// The solver's steps for one board. They bound the time without making the result depend on it.
const STEPS: usize = 20_000;

/// A set of operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operations(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// How many targets there are, and how many numbers in the strip.
    pub size: u32,
    pub operations: Operations,
    pub lowest: u32,
    pub highest: u32,
    pub hidden: u32,
}

/// What two numbers give, in either order, if it is whole and positive.
pub fn result(operation: Operation, [a, b]: [u32; 2]) -> Option<u32> {
    let (small, large) = (a.min(b), a.max(b));
    match operation {
        _ if small == 0 => None,
        Operation::Add => Some(large + small),
        Operation::Subtract => (large > small).then(|| large - small),
        Operation::Multiply => large.checked_mul(small),
        Operation::Divide => large.is_multiple_of(small).then(|| large / small),
    }
}

impl Operations {
    pub const CLASSIC: Self = Self(0).with(Operation::Add).with(Operation::Multiply);
    pub const ALL: Self = Self(0b1111);

    pub const fn with(self, operation: Operation) -> Self {
        Self(self.0 | 1 << operation as u8)
    }

    pub fn each(self) -> impl Iterator<Item = Operation> + Clone {
        Operation::ALL.into_iter().filter(move |operation| self.with(*operation) == self)
    }

    /// Each choice of two.
    pub fn couples(self) -> Vec<[Operation; 2]> {
        self.each()
            .enumerate()
            .flat_map(|(index, first)| self.each().skip(index + 1).map(move |second| [first, second]))
            .collect()
    }
}

impl Spec {
    pub const HARDCORE: Self = Self { size: 16, operations: Operations::ALL, lowest: 1, highest: 50, hidden: 0 };

    pub fn campaign(level: u32) -> Self {
        let level = level.clamp(1, LAST_LEVEL);
        let (size, hidden) = match level {
            ..=10 => (4, 1),
            11..=20 => (6, 2),
            21..=24 => (8, 3),
            _ => (8, 4),
        };
        Self {
            size,
            operations: Operations::CLASSIC,
            lowest: 1,
            highest: 9 + (level - 1) * 11 / (LAST_LEVEL - 1),
            hidden,
        }
    }

    pub fn free(size: u32, puzzle: bool) -> Self {
        let (size, highest, hidden) = match size {
            ..=4 => (4, 9, 1),
            5..=6 => (6, 14, 2),
            7..=8 => (8, 20, 3),
            9..=12 => (12, 50, 4),
            _ => (16, 50, 6),
        };
        Self { size, operations: Operations::CLASSIC, lowest: 1, highest, hidden: if puzzle { hidden } else { 0 } }
    }

    /// Whether [`Self::deal`] gives a board, which it then does for any `rng`.
    pub fn is_possible(self) -> bool {
        self.board(0).is_some()
    }

    pub fn deal(self, rng: &mut SeededRng) -> Option<Table> {
        (0..4).map(|_| rng.below(Code::SEEDS) as u32).chain([0]).find_map(|seed| self.board(seed))
    }

    pub fn board(self, seed: u32) -> Option<Table> {
        let is_sound = self.size.is_multiple_of(2) && (4..=16).contains(&self.size) && self.hidden <= self.size;
        if !is_sound || self.lowest == 0 || !(self.lowest..=LARGEST).contains(&self.highest) {
            return None;
        }
        let (mut rng, mut steps) = (SeededRng::new(seed.into()), STEPS);
        for _ in 0..DEALS {
            let (targets, strip) = self.numbers(&mut rng)?;
            // Each number is hidden in turn, and put back if it could then be another.
            let (mut hidden, mut count) = (vec![false; strip.len()], 0);
            for tile in rng.permutation(strip.len()) {
                if count < self.hidden && steps > 0 {
                    hidden[tile] = true;
                    hidden[tile] = solver::is_unique(&targets, &strip, &hidden, self.operations, &mut steps);
                    count += u32::from(hidden[tile]);
                }
            }
            if count == self.hidden {
                return Some(Table::new(Code { spec: self, seed }, &targets, &strip, &hidden));
            }
        }
        None
    }

    fn numbers(self, rng: &mut SeededRng) -> Option<(Vec<u32>, Vec<u32>)> {
        let (mut targets, mut pairs, couples) = (Vec::new(), Vec::new(), self.operations.couples());
        for _ in 0..self.size / 2 {
            let (pair, results) =
                rng.permutation(couples.len()).into_iter().find_map(|at| self.pair(couples[at], &pairs, rng))?;
            pairs.push(pair);
            targets.extend(results);
        }
        rng.shuffle(&mut targets);
        let mut strip = pairs.concat();
        strip.sort_unstable();
        Some((targets, strip))
    }

    /// Two numbers that both operations work on. A repeated pair or a trivial division is a last resort.
    fn pair(self, operations: [Operation; 2], taken: &[[u32; 2]], rng: &mut SeededRng) -> Option<([u32; 2], [u32; 2])> {
        let (divides, mut spare) = (operations.contains(&Operation::Divide), None);
        for attempt in 0..PAIR_TRIES {
            let first = if attempt == 0 && divides { self.lowest } else { rng.within(self.lowest..=self.highest) };
            let second = if divides {
                first * rng.within(2.min(self.highest / first)..=self.highest / first)
            } else {
                rng.within(self.lowest..=self.highest)
            };
            let pair = [first.min(second), first.max(second)];
            let [Some(one), Some(other)] = operations.map(|operation| result(operation, pair)) else { continue };
            spare = Some((pair, [one, other]));
            if !taken.contains(&pair) && !(divides && (attempt == 0 || pair[0] == 1 || pair[0] == pair[1])) {
                break;
            }
        }
        spare
    }
}
