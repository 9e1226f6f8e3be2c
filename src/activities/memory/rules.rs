//! Turning cards, two at a time. A card is known by its slot on the table.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{Memory, MemorySettings};
use crate::model::{Attempt, Verdict};
use crate::rules::matching::{PairSide, PairTable};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round, Score};

const MAX_PAIRS: usize = 16;
const MIN_PRACTICE_PAIRS: usize = 4;
/// The speed bonus is a point for each span of this many seconds that is left on the clock.
const SECONDS_PER_BONUS_POINT: u64 = 5;
/// How often a student may forget where a pair's other card was before that counts as a wrong answer.
const FORGIVEN_LAPSES: u32 = 1;

/// Something that happened in a memory game.
#[derive(Debug, PartialEq)]
pub enum MemoryEvent {
    Turned,
    /// The pair of the card in this slot was found.
    Matched(usize),
    /// Two cards are up that do not go together.
    Mismatched,
    Attempted(Box<Attempt>),
}

/// One round of memory.
pub struct MemoryGame {
    pub settings: MemorySettings,
    table: PairTable,
    /// The unmatched cards that are face up: none, one or two.
    turned: Vec<usize>,
    /// How much longer two mismatched cards stay up.
    mismatch_time_left: Duration,
    /// Whether each card has ever been turned.
    seen: Vec<bool>,
    /// For each pair, how often its other card had been seen and a different one was turned instead.
    lapses: Vec<u32>,
    /// How many times two cards have been compared.
    moves: u32,
    score: Score,
    clock: Clock,
}

impl MemoryGame {
    pub fn new(memory: &Memory, mut round: Round<'_>) -> Self {
        let settings = memory.settings.clone();
        let options = DrawOptions {
            requested: settings.pairs_per_round,
            max_items: MAX_PAIRS,
            min_practice_items: MIN_PRACTICE_PAIRS,
            shuffled: true,
        };
        let drawn = round.draw(&memory.pairs, options);
        let pairs = drawn.iter().map(|pair| pair.to_pair()).collect();
        let mut cards: Vec<_> = (0..drawn.len()).flat_map(|pair| [0, 1].map(|side| PairSide { pair, side })).collect();
        cards.shuffle(&mut round.rng);
        Self {
            seen: vec![false; cards.len()],
            lapses: vec![0; drawn.len()],
            table: PairTable::new(pairs, cards),
            turned: Vec::new(),
            mismatch_time_left: Duration::ZERO,
            moves: 0,
            score: Score::default(),
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
        }
    }

    pub fn table(&self) -> &PairTable {
        &self.table
    }

    /// Every card is face up once the time has run out.
    pub fn is_face_up(&self, slot: usize) -> bool {
        self.table.is_matched(slot) || self.turned.contains(&slot) || self.clock.is_out()
    }

    /// Whether the card is one of two that are up and do not match.
    pub fn is_mismatched(&self, slot: usize) -> bool {
        self.shows_mismatch() && self.turned.contains(&slot)
    }

    /// How long until two mismatched cards turn back, if two are up.
    pub fn mismatch_time_left(&self) -> Option<Duration> {
        if self.shows_mismatch() { Some(self.mismatch_time_left) } else { None }
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn has_ended(&self) -> bool {
        self.table.is_all_matched() || self.clock.is_out()
    }

    /// Lets time pass. When it runs out, each pair that was not found is a wrong attempt.
    pub fn tick(&mut self, time: Duration) -> Vec<MemoryEvent> {
        let mut events = Vec::new();
        if self.has_ended() {
            return events;
        }
        self.clock.advance(time);
        self.mismatch_time_left = self.mismatch_time_left.saturating_sub(time);
        if self.shows_mismatch() && self.mismatch_time_left.is_zero() {
            self.turned.clear();
        }
        if self.clock.is_out() {
            self.turned.clear();
            for slot in self.table.unmatched_slots() {
                events.push(self.attempt(slot, None, Verdict::Wrong));
            }
        }
        events
    }

    /// Turns a card face up. Turning a third one puts the other two back at once.
    pub fn turn(&mut self, slot: usize) -> Vec<MemoryEvent> {
        if self.has_ended() || slot >= self.table.slot_count() || self.is_face_up(slot) {
            return Vec::new();
        }
        if self.shows_mismatch() {
            self.turned.clear();
        }
        self.turned.push(slot);
        let mut events = vec![MemoryEvent::Turned];
        if let [first, second] = self.turned[..] {
            self.moves += 1;
            let is_match = self.table.try_match(first, second) || self.table.try_match(second, first);
            let results = if is_match { self.count_match(first, second) } else { self.count_mismatch(first, second) };
            events.extend(results);
        }
        self.seen[slot] = true;
        events
    }

    /// Two cards that match leave `turned` at once, so any two in it are a mismatch.
    fn shows_mismatch(&self) -> bool {
        self.turned.len() == 2
    }

    fn count_match(&mut self, first: usize, second: usize) -> Vec<MemoryEvent> {
        self.turned.clear();
        self.score.add(self.settings.points);
        if self.table.is_all_matched()
            && self.settings.speed_bonus
            && let Some(time_left) = self.clock.left()
        {
            let bonus = time_left.as_secs() / SECONDS_PER_BONUS_POINT;
            self.score.add(bonus as i32);
        }
        vec![MemoryEvent::Matched(first), self.attempt(first, Some(second), Verdict::Right)]
    }

    fn count_mismatch(&mut self, first: usize, second: usize) -> Vec<MemoryEvent> {
        self.mismatch_time_left = self.settings.mismatch_time();
        let mut events = vec![MemoryEvent::Mismatched];
        // Exploring is no mistake, and neither is a true pair that has already been made with cards that look the same.
        let has_seen_partner = self.seen[self.table.partner(first)];
        let is_true_pair = self.table.belong_together(first, second) || self.table.belong_together(second, first);
        if has_seen_partner && !is_true_pair {
            let pair = self.table.pair_index(first);
            self.lapses[pair] += 1;
            if self.lapses[pair] > FORGIVEN_LAPSES {
                events.push(self.attempt(first, Some(second), Verdict::Wrong));
            }
        }
        events
    }

    fn attempt(&mut self, slot: usize, chosen_slot: Option<usize>, verdict: Verdict) -> MemoryEvent {
        let took = self.clock.lap();
        MemoryEvent::Attempted(Box::new(self.table.attempt(slot, chosen_slot, verdict, took)))
    }
}

#[cfg(test)]
mod tests;
