//! Placing pieces on targets. With `count` pairs, the pieces are slots `0..count` and the targets follow.

use std::time::Duration;

use super::content::{Drag, Settings};
use crate::base::random::FrozenDraws;
use crate::model::{Attempt, Verdict};
use crate::rules::matching::{Table, Tile};
use crate::rules::round::Draw;
use crate::rules::{Clock, Feedback, Round, Score};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Drop {
        piece: usize,
        target: usize,
    },
    /// Takes back a piece that has not been checked.
    Lift(usize),
    Check,
}

#[derive(Debug, PartialEq)]
pub enum Event {
    Right(usize),
    Wrong(usize),
    Attempted(Box<Attempt>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Piece {
    pub on: Option<usize>,
    /// The game put it in its place, after the tries or the time ran out.
    pub revealed: bool,
    errors: i32,
}

pub struct Board {
    pub settings: Settings,
    table: Table,
    pieces: Vec<Piece>,
    /// Where each slot goes when pieces and targets are mixed.
    scatter: Vec<usize>,
    checks: i32,
    score: Score,
    clock: Clock,
}

impl Board {
    pub fn new(drag: &Drag, mut round: Round<'_>) -> Self {
        let settings = drag.settings.clone();
        let drawn = round.draw(&drag.pairs, Draw { wanted: settings.count, most: 12, least: 3, shuffled: true });
        let count = drawn.len();
        let mut targets = round.rng.permutation(count);
        // Dragging everything straight across must not solve it.
        if targets.is_sorted() && count > 1 {
            targets.rotate_left(1);
        }
        let tiles =
            (0..count).map(|pair| Tile { pair, side: 0 }).chain(targets.into_iter().map(|pair| Tile { pair, side: 1 }));
        Self {
            table: Table::new(drawn.iter().map(|link| link.pair()).collect(), tiles.collect()),
            pieces: vec![Piece::default(); count],
            scatter: round.rng.permutation(2 * count),
            checks: 0,
            score: Score::default(),
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn scatter(&self) -> &[usize] {
        &self.scatter
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn may_check(&self) -> bool {
        !self.table.is_cleared() && self.pieces.iter().all(|piece| piece.on.is_some())
    }

    /// How many more times the board may be checked, when that is limited.
    pub fn checks_left(&self) -> Option<i32> {
        (self.settings.tries > 0).then(|| self.settings.tries - self.checks)
    }

    pub fn tick(&mut self, time: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        if !self.table.is_cleared() {
            self.clock.advance(time);
            if self.clock.is_out() {
                // What was placed in time still counts.
                let unplaced: Vec<usize> = self.open().filter(|piece| self.pieces[*piece].on.is_none()).collect();
                self.judge_placed(&mut events);
                events.extend(unplaced.into_iter().map(|piece| self.attempt(piece, None, Verdict::Wrong)));
                self.reveal_all();
            }
        }
        events
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        let count = self.pieces.len();
        let is_open = |slot: usize, slots: std::ops::Range<usize>| slots.contains(&slot) && !self.table.is_done(slot);
        let mut events = Vec::new();
        match action {
            Action::Drop { piece, target } if is_open(piece, 0..count) && is_open(target, count..2 * count) => {
                let from = self.pieces[piece].on;
                if let Some(occupant) = self.pieces.iter_mut().find(|other| other.on == Some(target)) {
                    occupant.on = from;
                }
                self.pieces[piece].on = Some(target);
                if self.settings.feedback == Feedback::Immediate {
                    self.judge_placed(&mut events);
                    if (1..=self.pieces[piece].errors).contains(&self.settings.tries) && !self.table.is_done(piece) {
                        self.reveal(piece);
                    }
                }
            }
            Action::Lift(piece) if is_open(piece, 0..count) => self.pieces[piece].on = None,
            Action::Check if self.may_check() => {
                self.checks += 1;
                self.judge_placed(&mut events);
                if self.checks_left() == Some(0) {
                    self.reveal_all();
                }
            }
            _ => {}
        }
        events
    }

    fn open(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(|piece| !self.table.is_done(*piece))
    }

    fn judge_placed(&mut self, events: &mut Vec<Event>) {
        let placed: Vec<_> = self.open().filter_map(|piece| Some((piece, self.pieces[piece].on?))).collect();
        for (piece, target) in placed {
            if self.table.join(piece, target) {
                self.score.add(self.settings.points);
                events.extend([Event::Right(piece), self.attempt(piece, Some(target), Verdict::Right)]);
                continue;
            }
            self.pieces[piece].on = None;
            // A true match that was already made goes back, and is not punished.
            if !self.table.is_true(piece, target) {
                self.pieces[piece].errors += 1;
                self.score.add(-self.settings.penalty.saturating_abs());
                events.extend([Event::Wrong(piece), self.attempt(piece, Some(target), Verdict::Wrong)]);
            }
        }
    }

    fn reveal(&mut self, piece: usize) {
        let target = self.table.partner(piece);
        self.table.join(piece, target);
        self.pieces[piece] = Piece { on: Some(target), revealed: true, ..self.pieces[piece] };
    }

    fn reveal_all(&mut self) {
        for piece in self.open().collect::<Vec<_>>() {
            self.reveal(piece);
        }
    }

    fn attempt(&mut self, piece: usize, target: Option<usize>, verdict: Verdict) -> Event {
        Event::Attempted(Box::new(self.table.attempt(piece, target, verdict, self.clock.lap())))
    }
}

#[cfg(test)]
mod tests;
