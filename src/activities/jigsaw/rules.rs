//! One picture being put back together. A piece's index is also that of the place where it belongs.

use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::content::{JigsawMode, JigsawPicture, JigsawSettings};
use super::cut::PictureCut;
use super::sliding::SlidingTiles;
use crate::base::{SeededRng, t};
use crate::model::{Attempt, Face, Verdict};
use crate::rules::placing::{FittingTargets, Placing, PlacingAction, PlacingEvent, PlacingSetup};
use crate::rules::{Clock, Feedback};

pub enum PuzzleBoard {
    /// Pieces are taken from a tray, which is dealt them in this order.
    Pieces {
        placing: Placing,
        deal: Vec<usize>,
    },
    /// Every place has a tile, and one that comes to its own stays there.
    Swap(Placing),
    Slide(SlidingTiles),
}

pub struct Puzzle {
    pub cut: PictureCut,
    pub board: PuzzleBoard,
    pub clock: Clock,
    /// Whether the student asked for the solution, or the time ran out.
    is_given_up: bool,
}

/// An order in which no piece is in its own place.
pub fn derangement(count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for last in (1..count).rev() {
        order.swap(last, rng.random_range(0..last));
    }
    order
}

impl Puzzle {
    pub fn new(settings: &JigsawSettings, aspect: f32, rng: &mut SeededRng) -> Self {
        let cut = match settings.mode {
            JigsawMode::Pieces => PictureCut::interlocking(settings.wanted_pieces(), aspect, rng),
            JigsawMode::Swap | JigsawMode::Slide => PictureCut::tiles(settings.wanted_pieces(), aspect),
        };
        let count = cut.piece_count();
        let placing_with = |feedback| {
            let setup = PlacingSetup { piece_count: count, capacities: vec![1; count], feedback, tries: None };
            let key = FittingTargets::new(&setup, |piece, place| piece == place);
            Placing::new(setup, key)
        };
        let board = match settings.mode {
            JigsawMode::Pieces => {
                let mut deal: Vec<usize> = (0..count).collect();
                deal.shuffle(rng);
                // The border comes first, as it does on a table.
                deal.sort_by_key(|piece| !cut.is_on_the_border(*piece));
                PuzzleBoard::Pieces { placing: placing_with(Feedback::Immediate), deal }
            }
            JigsawMode::Swap => {
                let mut placing = placing_with(Feedback::AtEnd);
                for (target, piece) in derangement(count, rng).into_iter().enumerate() {
                    placing.act(PlacingAction::Place { piece, target });
                }
                PuzzleBoard::Swap(placing)
            }
            JigsawMode::Slide => PuzzleBoard::Slide(SlidingTiles::shuffled(cut.columns, cut.rows, rng)),
        };
        Self { cut, board, clock: Clock::new(settings.time_limit), is_given_up: false }
    }

    pub fn placing(&self) -> Option<&Placing> {
        match &self.board {
            PuzzleBoard::Pieces { placing, .. } | PuzzleBoard::Swap(placing) => Some(placing),
            PuzzleBoard::Slide(_) => None,
        }
    }

    /// How many pieces are in their places, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        match &self.board {
            PuzzleBoard::Pieces { placing, .. } | PuzzleBoard::Swap(placing) => placing.progress(),
            PuzzleBoard::Slide(tiles) => {
                let count = tiles.order().len() - 1;
                ((0..count).filter(|position| tiles.order()[*position] == *position).count(), count)
            }
        }
    }

    /// How it ended, if it has. Trying a piece in a wrong place is how a jigsaw is done, and costs nothing.
    pub fn verdict(&self) -> Option<Verdict> {
        let (placed, count) = self.progress();
        if placed == count { Some(Verdict::Right) } else { self.is_given_up.then_some(Verdict::Wrong) }
    }

    pub fn act(&mut self, action: PlacingAction) -> Vec<PlacingEvent> {
        match (&mut self.board, action) {
            (PuzzleBoard::Pieces { placing, .. }, _) => placing.act(action),
            (PuzzleBoard::Swap(placing), PlacingAction::Place { .. }) => {
                placing.act(action);
                let mut events = placing.act(PlacingAction::Check);
                // A check sends the wrong tiles home, but these have none.
                for event in events.extract_if(.., |event| matches!(event, PlacingEvent::Wrong { .. })) {
                    if let PlacingEvent::Wrong { piece, target } = event {
                        placing.act(PlacingAction::Place { piece, target });
                    }
                }
                events
            }
            _ => Vec::new(),
        }
    }

    pub fn tick(&mut self, time: Duration) {
        if self.verdict().is_none() {
            self.clock.advance(time);
            self.is_given_up = self.clock.is_out();
        }
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// The attempt at `item`, once the puzzle has ended.
    pub fn attempt(&self, item: &JigsawPicture) -> Option<Attempt> {
        let (placed, count) = self.progress();
        let pieces = |done: usize| vec![Face::of_text(&t!("jigsaw-placed", done = done, total = count))];
        let seen = Attempt::seen(item.id.clone(), Face::new("", item.picture.as_ref()), self.clock.elapsed());
        Some(Attempt { expected: pieces(count), given: pieces(placed), verdict: self.verdict()?, ..seen })
    }
}
