//! Drag and drop on top of the shared placing rules: its pairs, its clock, its points and its attempts.
//!
//! The first face of each pair is a piece, and the second is a target that holds one piece.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{Drag, DragSettings};
use crate::base::SeededRng;
use crate::model::{Attempt, Pair, Verdict};
use crate::rules::matching::{PairSide, PairTable};
use crate::rules::placing::{AnswerKey, Placing, PlacingAction, PlacingEvent, PlacingOutcome, PlacingSetup};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round, Score};

const MAX_PAIRS: usize = 12;
const MIN_PRACTICE_PAIRS: usize = 3;

/// Which of a pair's faces and sounds belong to its piece, and which to its target.
pub const PIECE_SIDE: usize = 0;
pub const TARGET_SIDE: usize = 1;

/// One round of drag and drop.
pub struct DragGame {
    pub settings: DragSettings,
    placing: Placing,
    /// `placing` has a copy of this as its key. That copy is matched as a whole board is judged, and this one follows
    /// it event by event, so that each attempt names the pair that its piece stood for at that moment.
    pairs: DealtPairs,
    /// When pieces and targets are mixed, the grid cell of each piece and then of each target.
    mixed_cells: Vec<usize>,
    score: Score,
    clock: Clock,
}

/// The round's pairs on a table whose slots hold all the pieces and then all the targets.
#[derive(Clone)]
struct DealtPairs {
    table: PairTable,
    pair_count: usize,
}

impl DealtPairs {
    fn deal(pairs: Vec<Pair>, rng: &mut SeededRng) -> Self {
        let pair_count = pairs.len();
        let mut target_order = shuffled_indices(pair_count, rng);
        // Dragging everything straight across must not solve it.
        if target_order.is_sorted() && pair_count > 1 {
            target_order.rotate_left(1);
        }
        let pieces = (0..pair_count).map(|pair| PairSide { pair, side: PIECE_SIDE });
        let targets = target_order.into_iter().map(|pair| PairSide { pair, side: TARGET_SIDE });
        Self { table: PairTable::new(pairs, pieces.chain(targets).collect()), pair_count }
    }

    fn slot_of_target(&self, target: usize) -> usize {
        self.pair_count + target
    }
}

impl AnswerKey for DealtPairs {
    fn fits(&self, piece: usize, target: usize) -> bool {
        self.table.belong_together(piece, self.slot_of_target(target))
    }

    /// Each pair is made only once, however many pieces and targets look like its own.
    fn claim(&mut self, piece: usize, target: usize) -> bool {
        self.table.try_match(piece, self.slot_of_target(target))
    }

    fn preferred_target(&self, piece: usize) -> Option<usize> {
        Some(self.table.partner(piece) - self.pair_count)
    }
}

impl DragGame {
    pub fn new(drag: &Drag, mut round: Round<'_>) -> Self {
        let settings = drag.settings.clone();
        let options = DrawOptions {
            requested: settings.pairs_per_round,
            max_items: MAX_PAIRS,
            min_practice_items: MIN_PRACTICE_PAIRS,
            shuffled: true,
        };
        let drawn = round.draw(&drag.pairs, options);
        let pairs = DealtPairs::deal(drawn.iter().map(|pair| pair.to_pair()).collect(), &mut round.rng);
        let setup = PlacingSetup {
            piece_count: drawn.len(),
            capacities: vec![1; drawn.len()],
            feedback: settings.feedback,
            tries: settings.try_limit(),
        };
        Self {
            placing: Placing::new(setup, pairs.clone()),
            pairs,
            mixed_cells: shuffled_indices(2 * drawn.len(), &mut round.rng),
            score: Score::default(),
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
        }
    }

    pub fn placing(&self) -> &Placing {
        &self.placing
    }

    pub fn pair_of_piece(&self, piece: usize) -> &Pair {
        self.pairs.table.pair(piece)
    }

    pub fn pair_of_target(&self, target: usize) -> &Pair {
        self.pairs.table.pair(self.pairs.slot_of_target(target))
    }

    pub fn mixed_cells(&self) -> &[usize] {
        &self.mixed_cells
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Lets time pass. When it runs out, the pieces that were placed in time still count.
    pub fn tick(&mut self, time: Duration) -> PlacingOutcome {
        let events = self.placing.tick(&mut self.clock, time);
        self.apply_events(events)
    }

    pub fn act(&mut self, action: PlacingAction) -> PlacingOutcome {
        let events = self.placing.act(action);
        self.apply_events(events)
    }

    /// Turns what the placing rules decided into points and attempts.
    fn apply_events(&mut self, events: Vec<PlacingEvent>) -> PlacingOutcome {
        let mut attempts = Vec::new();
        for event in &events {
            match *event {
                PlacingEvent::Right { piece, target } => {
                    self.pairs.claim(piece, target);
                    self.score.add(self.settings.points);
                    attempts.push(self.attempt(piece, Some(target), Verdict::Right));
                }
                PlacingEvent::Wrong { piece, target } => {
                    self.score.add(-self.settings.penalty.saturating_abs());
                    attempts.push(self.attempt(piece, Some(target), Verdict::Wrong));
                }
                PlacingEvent::Revealed { piece, target, unanswered } => {
                    self.pairs.claim(piece, target);
                    if unanswered {
                        attempts.push(self.attempt(piece, None, Verdict::Wrong));
                    }
                }
            }
        }
        PlacingOutcome { events, attempts }
    }

    fn attempt(&mut self, piece: usize, target: Option<usize>, verdict: Verdict) -> Attempt {
        let chosen_slot = target.map(|target| self.pairs.slot_of_target(target));
        let took = self.clock.lap();
        self.pairs.table.attempt(piece, chosen_slot, verdict, took)
    }
}

/// The numbers `0..count` in a random order.
fn shuffled_indices(count: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.shuffle(rng);
    indices
}

#[cfg(test)]
mod tests;
