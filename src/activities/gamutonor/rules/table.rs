//! A board in play: which targets are solved, by which tiles, and which numbers are still hidden.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::result;
use super::code::Code;
use super::solver;
use crate::model::block::PaperBoard;
use crate::rules::Operation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    Shown,
    Hidden,
    /// It was hidden, and the student has found it out.
    Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub number: u32,
    pub sight: Sight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub number: u32,
    /// The pair that made it, and how.
    pub solved: Option<(usize, Operation)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub code: Code,
    pub targets: Vec<Target>,
    pub tiles: Vec<Tile>,
    /// The tiles that have made a target together.
    pairs: Vec<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    pub numbers: [u32; 2],
    pub operation: Operation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Solved(Equation),
    /// It is true, but the board could not be finished after it.
    DeadEnd(Equation),
    False,
}

impl Equation {
    /// A difference and a quotient start with the larger number.
    pub fn new([a, b]: [u32; 2], operation: Operation) -> Self {
        let swapped = a < b && matches!(operation, Operation::Subtract | Operation::Divide);
        Self { numbers: if swapped { [b, a] } else { [a, b] }, operation }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.numbers[0], self.operation.sign(), self.numbers[1])
    }
}

impl Tile {
    pub fn shown(self) -> Option<u32> {
        (self.sight != Sight::Hidden).then_some(self.number)
    }
}

impl Table {
    pub fn new(code: Code, targets: &[u32], strip: &[u32], hidden: &[bool]) -> Self {
        let tile = |(number, hidden): (&u32, &bool)| Tile {
            number: *number,
            sight: if *hidden { Sight::Hidden } else { Sight::Shown },
        };
        let targets = targets.iter().map(|number| Target { number: *number, solved: None }).collect();
        Self { code, targets, tiles: strip.iter().zip(hidden).map(tile).collect(), pairs: Vec::new() }
    }

    /// The targets still to be solved.
    pub fn open_targets(&self) -> impl Iterator<Item = usize> {
        (0..self.targets.len()).filter(|target| self.targets[*target].solved.is_none())
    }

    pub fn is_solved(&self) -> bool {
        self.open_targets().next().is_none()
    }

    pub fn pair_of(&self, tile: usize) -> Option<usize> {
        self.pairs.iter().position(|pair| pair.contains(&tile))
    }

    fn operations_of(&self, pair: usize) -> impl Iterator<Item = Operation> {
        self.targets
            .iter()
            .filter_map(move |target| target.solved.filter(|(own, _)| *own == pair))
            .map(|(_, operation)| operation)
    }

    /// Whether both of the tile's targets are solved.
    pub fn has_left(&self, tile: usize) -> bool {
        self.pair_of(tile).is_some_and(|pair| self.operations_of(pair).count() == 2)
    }

    /// The pairs that have made one target: their place, their numbers and the operation that is used.
    pub fn half_pairs(&self) -> impl Iterator<Item = (usize, [u32; 2], Operation)> {
        let half = (0..self.pairs.len()).filter(|pair| self.operations_of(*pair).count() == 1);
        half.filter_map(|pair| Some((pair, self.numbers(self.pairs[pair]), self.operations_of(pair).next()?)))
    }

    pub fn free_tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|tile| self.pair_of(*tile).is_none())
    }

    pub fn strip(&self) -> Vec<Option<u32>> {
        self.tiles.iter().map(|tile| tile.shown()).collect()
    }

    pub fn equation_of(&self, target: usize) -> Option<Equation> {
        self.targets[target].solved.map(|(pair, operation)| Equation::new(self.numbers(self.pairs[pair]), operation))
    }

    fn numbers(&self, tiles: [usize; 2]) -> [u32; 2] {
        tiles.map(|tile| self.tiles[tile].number)
    }

    fn reveal(&mut self, tile: usize) {
        if self.tiles[tile].sight == Sight::Hidden {
            self.tiles[tile].sight = Sight::Found;
        }
    }

    /// Returns whether the guess was right.
    pub fn guess(&mut self, tile: usize, number: u32) -> bool {
        let right = self.tiles[tile].number == number;
        if right {
            self.reveal(tile);
        }
        right
    }

    /// Tries to make an open `target` with two different `tiles`. Equal numbers stand in for each other.
    pub fn play(&mut self, target: usize, tiles: [usize; 2]) -> Judgement {
        let (numbers, wanted) = (self.numbers(tiles), self.targets[target].number);
        let operations =
            self.code.spec.operations.each().filter(|operation| result(*operation, numbers) == Some(wanted));
        let Some(first) = operations.clone().next() else { return Judgement::False };
        tiles.into_iter().for_each(|tile| self.reveal(tile));
        let same = |other: [u32; 2]| other == numbers || other == [numbers[1], numbers[0]];
        let free = |tile: usize, taken: Option<usize>| {
            let twins = self
                .free_tiles()
                .filter(|other| self.tiles[*other].number == self.tiles[tile].number && Some(*other) != taken);
            twins.min_by_key(|other| (*other != tile, self.tiles[*other].sight == Sight::Hidden))
        };
        let fresh = free(tiles[0], None).and_then(|first| Some([first, free(tiles[1], Some(first))?]));
        let mut pairs: Vec<_> = self
            .half_pairs()
            .filter(|(_, own, _)| same(*own))
            .map(|(pair, _, used)| (self.pairs[pair], Some(used)))
            .collect();
        pairs.extend(fresh.map(|pair| (pair, None)));
        pairs.sort_by_key(|(pair, _)| pair.iter().filter(|tile| !tiles.contains(tile)).count());
        for (pair, used) in pairs {
            for operation in operations.clone().filter(|operation| Some(*operation) != used) {
                let mut after = self.clone();
                after.pairs.extend(used.is_none().then_some(pair));
                after.targets[target].solved = after.pair_of(pair[0]).map(|pair| (pair, operation));
                pair.into_iter().for_each(|tile| after.reveal(tile));
                if after.can_finish() {
                    *self = after;
                    return Judgement::Solved(Equation::new(numbers, operation));
                }
            }
        }
        Judgement::DeadEnd(Equation::new(numbers, first))
    }

    fn can_finish(&self) -> bool {
        let operations = self.code.spec.operations;
        let Some((pair, numbers, used)) = self.half_pairs().next() else {
            let targets: Vec<_> = self.open_targets().map(|target| self.targets[target].number).collect();
            let tiles: Vec<_> = self.free_tiles().map(|tile| self.tiles[tile].number).collect();
            return solver::can_finish(&targets, &tiles, operations);
        };
        operations.each().filter(|operation| *operation != used).any(|operation| {
            let target =
                self.open_targets().find(|target| result(operation, numbers) == Some(self.targets[*target].number));
            target.is_some_and(|target| {
                let mut after = self.clone();
                after.targets[target].solved = Some((pair, operation));
                after.can_finish()
            })
        })
    }

    /// Two tiles that solve an open `target`, and how.
    pub fn solution(&self, target: usize) -> Option<([usize; 2], Equation)> {
        let pairs = (0..self.tiles.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let paired_first = self.pairs.iter().copied().chain(pairs);
        paired_first.filter(|pair| !pair.iter().any(|tile| self.has_left(*tile))).find_map(|pair| {
            match self.clone().play(target, pair) {
                Judgement::Solved(equation) => Some((pair, equation)),
                _ => None,
            }
        })
    }

    pub fn on_paper(mut self) -> PaperBoard {
        let strip = self.tiles.iter().map(|tile| (tile.number, tile.sight == Sight::Hidden)).collect();
        self.solve();
        let target = |(index, target): (usize, &Target)| {
            (target.number, self.equation_of(index).map(|equation| equation.to_string()).unwrap_or_default())
        };
        let signs: Vec<_> = self.code.spec.operations.each().map(|operation| operation.sign().to_string()).collect();
        PaperBoard {
            code: self.code.to_string(),
            signs: signs.join(" "),
            targets: self.targets.iter().enumerate().map(target).collect(),
            strip,
        }
    }

    /// Finishes the board.
    pub fn solve(&mut self) {
        for target in self.open_targets().collect::<Vec<_>>() {
            if let Some((tiles, _)) = self.solution(target) {
                self.play(target, tiles);
            }
        }
    }
}
