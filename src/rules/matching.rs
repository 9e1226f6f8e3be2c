//! Pairing faces when some look alike: either "Miau" matches either cat.

use std::iter;
use std::time::Duration;

use crate::model::{Attempt, Face, Pair, Verdict};

/// One face of one pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairSide {
    pub pair: usize,
    /// Which of the pair's two faces this is: 0 or 1.
    pub side: usize,
}

/// The faces of a round's pairs, each in a numbered slot, and which pairs have been matched.
#[derive(Clone, Debug)]
pub struct PairTable {
    pairs: Vec<Pair>,
    slots: Vec<PairSide>,
    /// Whether each pair has been matched.
    matched: Vec<bool>,
}

impl PairTable {
    /// `slots` must hold both sides of every pair.
    pub fn new(pairs: Vec<Pair>, slots: Vec<PairSide>) -> Self {
        let matched = vec![false; pairs.len()];
        Self { pairs, slots, matched }
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The position, among the round's pairs, of the one that the face in `slot` belongs to.
    pub fn pair_index(&self, slot: usize) -> usize {
        self.slots[slot].pair
    }

    pub fn pair(&self, slot: usize) -> &Pair {
        &self.pairs[self.pair_index(slot)]
    }

    pub fn face(&self, slot: usize) -> &Face {
        &self.pair(slot).faces[self.slots[slot].side]
    }

    pub fn is_matched(&self, slot: usize) -> bool {
        self.matched[self.pair_index(slot)]
    }

    /// How many pairs are matched, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let matched_count = self.matched.iter().filter(|is_matched| **is_matched).count();
        (matched_count, self.pairs.len())
    }

    pub fn is_all_matched(&self) -> bool {
        self.matched.iter().all(|is_matched| *is_matched)
    }

    /// The slot that holds the other face of the pair in `slot`.
    pub fn partner(&self, slot: usize) -> usize {
        let PairSide { pair, side } = self.slots[slot];
        self.slot_of(PairSide { pair, side: 1 - side })
    }

    /// Whether the faces in these slots make some pair, in this order, matched already or not.
    pub fn belong_together(&self, first: usize, second: usize) -> bool {
        self.pairs.iter().any(|pair| pair.joins(self.face(first), self.face(second)))
    }

    /// Matches an unmatched pair that looks like the faces in these slots, and returns whether there was one.
    ///
    /// Faces that look alike trade slots when needed, so that those left over can always be matched.
    pub fn try_match(&mut self, first: usize, second: usize) -> bool {
        let Some(pair) = self.find_unmatched_pair(first, second) else { return false };
        for (side, slot) in [first, second].into_iter().enumerate() {
            let current_slot = self.slot_of(PairSide { pair, side });
            self.slots.swap(slot, current_slot);
        }
        self.matched[pair] = true;
        true
    }

    /// The attempt of pairing the face in `slot` with the one in `chosen_slot`, or with none.
    pub fn attempt(&self, slot: usize, chosen_slot: Option<usize>, verdict: Verdict, took: Duration) -> Attempt {
        let given = match chosen_slot {
            Some(chosen_slot) => vec![self.face(chosen_slot).clone()],
            None => Vec::new(),
        };
        Attempt {
            item: self.pair(slot).id.clone(),
            part: None,
            prompt: self.face(slot).clone(),
            expected: vec![self.face(self.partner(slot)).clone()],
            given,
            explanation: String::new(),
            mistake: None,
            verdict,
            duration: took,
        }
    }

    /// The slot of the first face of each pair that is not matched.
    pub fn unmatched_slots(&self) -> Vec<usize> {
        (0..self.slots.len()).filter(|slot| self.slots[*slot].side == 0 && !self.is_matched(*slot)).collect()
    }

    /// The pair of `first` itself is tried before the others, so that faces trade slots only when they must.
    fn find_unmatched_pair(&self, first: usize, second: usize) -> Option<usize> {
        let mut candidates = iter::once(self.pair_index(first)).chain(0..self.pairs.len());
        candidates.find(|pair| !self.matched[*pair] && self.pairs[*pair].joins(self.face(first), self.face(second)))
    }

    fn slot_of(&self, wanted: PairSide) -> usize {
        self.slots.iter().position(|side| *side == wanted).expect("both faces of a pair are on the table")
    }
}
