//! Turning cards, two at a time.

use std::time::Duration;

use super::content::{Memory, Settings};
use crate::base::random::FrozenDraws;
use crate::model::{Attempt, Verdict};
use crate::rules::matching::{Table, Tile};
use crate::rules::round::Draw;
use crate::rules::{Clock, Round, Score};

#[derive(Debug, PartialEq)]
pub enum Event {
    Turned,
    /// The pair at this slot was found.
    Matched(usize),
    Missed,
    Attempted(Box<Attempt>),
}

pub struct Board {
    pub settings: Settings,
    table: Table,
    /// The unmatched cards that are face up: none, one or two.
    up: Vec<usize>,
    /// How much longer two cards stay up.
    hold: Duration,
    seen: Vec<bool>,
    /// For each pair, how often its second card had been seen and another was turned instead.
    slips: Vec<u32>,
    moves: u32,
    score: Score,
    clock: Clock,
}

impl Board {
    pub fn new(memory: &Memory, mut round: Round<'_>) -> Self {
        let settings = memory.settings.clone();
        let drawn = round.draw(&memory.pairs, Draw { wanted: settings.count, most: 16, least: 4, shuffled: true });
        let mut tiles: Vec<_> = (0..drawn.len() * 2).map(|card| Tile { pair: card / 2, side: card % 2 }).collect();
        round.rng.shuffle(&mut tiles);
        Self {
            seen: vec![false; tiles.len()],
            slips: vec![0; drawn.len()],
            table: Table::new(drawn.iter().map(|cards| cards.pair()).collect(), tiles),
            up: Vec::new(),
            hold: Duration::ZERO,
            moves: 0,
            score: Score::default(),
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_up(&self, slot: usize) -> bool {
        self.table.is_done(slot) || self.up.contains(&slot) || self.clock.is_out()
    }

    /// Whether the card is one of two that are up and do not match.
    pub fn is_mismatched(&self, slot: usize) -> bool {
        self.up.len() == 2 && self.up.contains(&slot)
    }

    /// How long until two cards turn back.
    pub fn hold(&self) -> Option<Duration> {
        (self.up.len() == 2).then_some(self.hold)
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
        self.table.is_cleared() || self.clock.is_out()
    }

    pub fn tick(&mut self, time: Duration) -> Vec<Event> {
        if self.has_ended() {
            return Vec::new();
        }
        self.clock.advance(time);
        self.hold = self.hold.saturating_sub(time);
        if self.hold() == Some(Duration::ZERO) || self.clock.is_out() {
            self.up.clear();
        }
        let unfound = if self.clock.is_out() { self.table.open_slots() } else { Vec::new() };
        unfound.into_iter().map(|slot| self.attempt(slot, None, Verdict::Wrong)).collect()
    }

    /// Turning a third card puts the other two back at once.
    pub fn turn(&mut self, slot: usize) -> Vec<Event> {
        if self.has_ended() || slot >= self.seen.len() || self.is_up(slot) {
            return Vec::new();
        }
        if self.up.len() == 2 {
            self.up.clear();
        }
        self.up.push(slot);
        let mut events = vec![Event::Turned];
        if let [first, second] = self.up[..] {
            self.moves += 1;
            events.extend(self.compare(first, second));
        }
        self.seen[slot] = true;
        events
    }

    fn compare(&mut self, first: usize, second: usize) -> Vec<Event> {
        if self.table.join(first, second) || self.table.join(second, first) {
            self.up.clear();
            self.score.add(self.settings.points);
            if let Some(left) = self.clock.left().filter(|_| self.table.is_cleared() && self.settings.speed_bonus) {
                self.score.add((left.as_secs() / 5) as i32);
            }
            return vec![Event::Matched(first), self.attempt(first, Some(second), Verdict::Right)];
        }
        self.hold = self.settings.hold();
        let mut events = vec![Event::Missed];
        // Exploring is no mistake. Only passing over a card already seen is, and not the first time.
        let is_true = self.table.is_true(first, second) || self.table.is_true(second, first);
        if self.seen[self.table.partner(first)] && !is_true {
            let slips = &mut self.slips[self.table.tiles()[first].pair];
            *slips += 1;
            if *slips > 1 {
                events.push(self.attempt(first, Some(second), Verdict::Wrong));
            }
        }
        events
    }

    fn attempt(&mut self, slot: usize, chosen: Option<usize>, verdict: Verdict) -> Event {
        Event::Attempted(Box::new(self.table.attempt(slot, chosen, verdict, self.clock.lap())))
    }
}

#[cfg(test)]
mod tests;
