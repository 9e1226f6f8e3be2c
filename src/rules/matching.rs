//! Pairing faces when some look alike: either "Miau" matches either cat.

use std::time::Duration;

use crate::model::{Attempt, Face, Pair, Verdict};

/// One face of one pair, as it lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub pair: usize,
    /// Which of the pair's two faces this is.
    pub side: usize,
}

/// The tiles of a round, and which pairs are done.
#[derive(Debug)]
pub struct Table {
    pairs: Vec<Pair>,
    tiles: Vec<Tile>,
    done: Vec<bool>,
}

impl Table {
    pub fn new(pairs: Vec<Pair>, tiles: Vec<Tile>) -> Self {
        Self { done: vec![false; pairs.len()], pairs, tiles }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn pair(&self, slot: usize) -> &Pair {
        &self.pairs[self.tiles[slot].pair]
    }

    pub fn face(&self, slot: usize) -> &Face {
        &self.pair(slot).faces[self.tiles[slot].side]
    }

    pub fn is_done(&self, slot: usize) -> bool {
        self.done[self.tiles[slot].pair]
    }

    /// How many pairs are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done.iter().filter(|done| **done).count(), self.done.len())
    }

    pub fn is_cleared(&self) -> bool {
        self.done.iter().all(|done| *done)
    }

    /// The slot of the other face of `slot`'s own pair.
    pub fn partner(&self, slot: usize) -> usize {
        let tile = self.tiles[slot];
        self.slot_of(Tile { side: 1 - tile.side, ..tile })
    }

    /// Whether the two belong together in some pair, done or not.
    pub fn is_true(&self, first: usize, second: usize) -> bool {
        self.pairs.iter().any(|pair| pair.joins(self.face(first), self.face(second)))
    }

    /// Completes an open pair that looks like `first` with `second`, if there is one.
    ///
    /// Look-alike tiles trade pairs when needed, so the tiles left can always be matched.
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let fits = |pair: &usize| !self.done[*pair] && self.pairs[*pair].joins(self.face(first), self.face(second));
        let own = self.tiles[first].pair;
        let Some(pair) = std::iter::once(own).chain(0..self.pairs.len()).find(fits) else {
            return false;
        };
        for (side, slot) in [first, second].into_iter().enumerate() {
            let holder = self.slot_of(Tile { pair, side });
            self.tiles.swap(slot, holder);
        }
        self.done[pair] = true;
        true
    }

    /// The attempt of pairing `slot` with `chosen`.
    pub fn attempt(&self, slot: usize, chosen: Option<usize>, verdict: Verdict, took: Duration) -> Attempt {
        Attempt {
            item: self.pair(slot).id.clone(),
            part: None,
            prompt: self.face(slot).clone(),
            expected: vec![self.face(self.partner(slot)).clone()],
            given: chosen.map(|chosen| self.face(chosen).clone()).into_iter().collect(),
            explanation: String::new(),
            mistake: None,
            verdict,
            took,
        }
    }

    /// The slot of the first face of each pair that is not done.
    pub fn open_slots(&self) -> Vec<usize> {
        (0..self.tiles.len()).filter(|slot| self.tiles[*slot].side == 0 && !self.is_done(*slot)).collect()
    }

    fn slot_of(&self, tile: Tile) -> usize {
        self.tiles.iter().position(|other| *other == tile).expect("both faces of a pair are on the table")
    }
}
