//! A board in play: which targets are solved, by which tiles, and which numbers are still hidden.
//!
//! Targets, tiles and pairs go by their index. These structs are part of saved games, so their serde keys must stay.

mod moves;

use serde::{Deserialize, Serialize};

use super::code::BoardCode;
use super::equation::Equation;
use crate::model::block::PaperBoard;
use crate::rules::Operation;
pub use moves::Judgement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visibility {
    Shown,
    Hidden,
    /// It was hidden, and the student has found it out.
    Found,
}

/// One number of the strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StripTile {
    pub number: u32,
    #[serde(rename = "sight")]
    pub visibility: Visibility,
}

impl StripTile {
    pub fn is_hidden(self) -> bool {
        self.visibility == Visibility::Hidden
    }

    /// Its number, if the student can see it.
    pub fn shown_number(self) -> Option<u32> {
        if self.is_hidden() { None } else { Some(self.number) }
    }

    /// Its number, or a question mark while it is hidden.
    pub fn label(self) -> String {
        if self.is_hidden() { "?".into() } else { self.number.to_string() }
    }
}

/// A number that has to be made from two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub number: u32,
    #[serde(rename = "solved")]
    pub solved_by: Option<SolvedBy>,
}

impl Target {
    pub fn is_open(self) -> bool {
        self.solved_by.is_none()
    }
}

/// The pair of tiles that made a target, and how. Saved games hold it as a list of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(usize, Operation)", into = "(usize, Operation)")]
pub struct SolvedBy {
    pub pair: usize,
    pub operation: Operation,
}

impl From<(usize, Operation)> for SolvedBy {
    fn from((pair, operation): (usize, Operation)) -> Self {
        Self { pair, operation }
    }
}

impl From<SolvedBy> for (usize, Operation) {
    fn from(solved_by: SolvedBy) -> Self {
        (solved_by.pair, solved_by.operation)
    }
}

/// A pair of tiles that has made one target, and has yet to make its other.
#[derive(Clone, Copy)]
pub struct HalfUsedPair {
    pub pair: usize,
    /// The equation that made the first target.
    pub equation: Equation,
}

/// The targets and the strip of one board, as far as they have been solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberBoard {
    pub code: BoardCode,
    pub targets: Vec<Target>,
    /// The strip, in ascending order.
    pub tiles: Vec<StripTile>,
    /// The tiles that have made a target together.
    pairs: Vec<[usize; 2]>,
}

impl NumberBoard {
    /// `hidden` says for each number of `strip` whether its tile is hidden.
    pub fn new(code: BoardCode, targets: &[u32], strip: &[u32], hidden: &[bool]) -> Self {
        let targets = targets.iter().map(|&number| Target { number, solved_by: None }).collect();
        let mut tiles = Vec::new();
        for (&number, &is_hidden) in strip.iter().zip(hidden) {
            let visibility = if is_hidden { Visibility::Hidden } else { Visibility::Shown };
            tiles.push(StripTile { number, visibility });
        }
        Self { code, targets, tiles, pairs: Vec::new() }
    }

    /// The targets still to be solved.
    pub fn open_targets(&self) -> impl Iterator<Item = usize> {
        (0..self.targets.len()).filter(|target| self.targets[*target].is_open())
    }

    pub fn is_solved(&self) -> bool {
        self.open_targets().next().is_none()
    }

    pub fn hidden_tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|tile| self.tiles[*tile].is_hidden())
    }

    /// Whether anything has been solved or found out, which another board would throw away.
    pub fn has_progress(&self) -> bool {
        !self.pairs.is_empty() || self.tiles.iter().any(|tile| tile.visibility == Visibility::Found)
    }

    /// Whether a guess at `tile` that starts with `digit` may have another, going by what the student can see.
    pub fn may_have_second_digit(&self, tile: usize, digit: u32) -> bool {
        // The strip ascends, so the nearest shown tiles bound the hidden one.
        let lowest = self.tiles[..tile].iter().rev().find_map(|before| before.shown_number());
        let lowest = lowest.unwrap_or(self.code.spec.lowest);
        let highest = self.tiles[tile..].iter().find_map(|after| after.shown_number());
        let highest = highest.unwrap_or(self.code.spec.highest);
        lowest > 9 || digit * 10 <= highest
    }

    pub fn unpaired_tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(|tile| self.pair_of(*tile).is_none())
    }

    /// The strip as the student sees it, with `None` for each hidden tile.
    pub fn shown_strip(&self) -> Vec<Option<u32>> {
        self.tiles.iter().map(|tile| tile.shown_number()).collect()
    }

    pub fn pair_of(&self, tile: usize) -> Option<usize> {
        self.pairs.iter().position(|pair| pair.contains(&tile))
    }

    /// Whether both of the tile's targets are solved, so that it can be played no more.
    pub fn is_used_up(&self, tile: usize) -> bool {
        self.pair_of(tile).is_some_and(|pair| self.operations_used_by(pair).count() == 2)
    }

    pub fn half_used_pairs(&self) -> impl Iterator<Item = HalfUsedPair> {
        (0..self.pairs.len()).filter_map(|pair| self.as_half_used(pair))
    }

    fn as_half_used(&self, pair: usize) -> Option<HalfUsedPair> {
        let mut used = self.operations_used_by(pair);
        let operation = used.next()?;
        if used.next().is_some() {
            return None;
        }
        let equation = Equation::new(self.numbers_of(self.pairs[pair]), operation);
        Some(HalfUsedPair { pair, equation })
    }

    fn operations_used_by(&self, pair: usize) -> impl Iterator<Item = Operation> {
        let solved = self.targets.iter().filter_map(|target| target.solved_by);
        solved.filter(move |solved_by| solved_by.pair == pair).map(|solved_by| solved_by.operation)
    }

    /// The equation that `target` was solved with.
    pub fn equation_of(&self, target: usize) -> Option<Equation> {
        let SolvedBy { pair, operation } = self.targets[target].solved_by?;
        Some(Equation::new(self.numbers_of(self.pairs[pair]), operation))
    }

    fn numbers_of(&self, tiles: [usize; 2]) -> [u32; 2] {
        tiles.map(|tile| self.tiles[tile].number)
    }

    /// The board as it is printed, together with its answers.
    pub fn into_paper(mut self) -> PaperBoard {
        // Solving reveals the hidden tiles, so the strip is taken first.
        let strip = self.tiles.iter().map(|tile| (tile.number, tile.is_hidden())).collect();
        self.solve();
        let mut targets = Vec::new();
        for (index, target) in self.targets.iter().enumerate() {
            let answer = self.equation_of(index).map(|equation| equation.to_string()).unwrap_or_default();
            targets.push((target.number, answer));
        }
        PaperBoard { code: self.code.to_string(), signs: self.code.spec.operations.signs(), targets, strip }
    }
}
