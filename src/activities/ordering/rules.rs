//! Ordering on top of the shared placing rules.
//!
//! Each position is a target that holds one piece, and a piece's index is its position in the solution. The pieces are
//! always on the positions: moving one shifts those between, and a wrong one stays where it was checked.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{MAX_PIECES, MAX_SEQUENCES_PER_ROUND, Ordering, OrderingSettings, Sequence};
use crate::base::SeededRng;
use crate::model::{Attempt, Face, Items, Piece, Verdict};
use crate::rules::placing::{FittingTargets, Placing, PlacingAction, PlacingEvent, PlacingOutcome, PlacingSetup};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Feedback, ItemOrder, Round, Score};

/// Of this many shuffles, the one that leaves the fewest pieces in their places is dealt.
const SHUFFLES_TRIED: usize = 3;

/// One round of ordering.
pub struct OrderingGame {
    settings: OrderingSettings,
    sequences: Items<Sequence>,
    index: usize,
    puzzle: Puzzle,
    score: Score,
    rng: SeededRng,
}

/// The sequence that is on the screen.
pub struct Puzzle {
    pub sequence: Arc<Sequence>,
    /// In the right order.
    pub pieces: Items<Piece>,
    pub placing: Placing,
    pub clock: Clock,
}

impl Puzzle {
    fn deal(sequence: Arc<Sequence>, settings: &OrderingSettings, rng: &mut SeededRng) -> Self {
        let mut pieces = sequence.solution();
        pieces.truncate(MAX_PIECES);
        let fits = |piece: usize, position: usize| pieces[piece].face.looks_like(&pieces[position].face);
        let setup = PlacingSetup {
            piece_count: pieces.len(),
            capacities: vec![1; pieces.len()],
            feedback: Feedback::AtEnd,
            tries: u32::try_from(settings.tries).ok().filter(|tries| *tries > 0),
        };
        let key = FittingTargets::new(&setup, fits);
        let mut placing = Placing::new(setup, key);
        for (target, piece) in scramble(pieces.len(), fits, rng).into_iter().enumerate() {
            placing.act(PlacingAction::Place { piece, target });
        }
        Self { sequence, pieces, placing, clock: Clock::new(settings.time_limit) }
    }

    /// The pieces as they lie, from the first position to the last.
    pub fn order(&self) -> Vec<usize> {
        (0..self.pieces.len()).flat_map(|position| self.placing.pieces_on(position)).copied().collect()
    }

    /// Takes `piece` to `position`. The unsettled pieces in between shift by one, and the settled ones stay.
    fn insert(&mut self, piece: usize, position: usize) {
        if !self.placing.can_move(piece) || !self.placing.can_receive(position) {
            return;
        }
        let free_positions: Vec<usize> =
            (0..self.pieces.len()).filter(|free| self.placing.can_receive(*free)).collect();
        let mut order = self.order();
        order.retain(|other| *other != piece && !self.placing.is_settled(*other));
        order.insert(free_positions.partition_point(|free| *free < position), piece);
        for (piece, target) in order.into_iter().zip(free_positions) {
            self.placing.act(PlacingAction::Place { piece, target });
        }
    }

    fn text_of(&self, order: &[usize]) -> Face {
        Face::of_text(&self.sequence.join(order.iter().map(|piece| &self.pieces[*piece].face)))
    }

    /// What was asked. Without a prompt it is the pieces themselves, in an order that is the same for every student.
    fn prompt(&self) -> Face {
        let prompt = self.sequence.prompt_face();
        if !prompt.is_blank() {
            return prompt;
        }
        let mut words: Vec<String> = self.pieces.iter().map(|piece| piece.face.words()).collect();
        words.sort();
        Face::of_text(&words.join(" / "))
    }
}

/// An order of `count` pieces that is not a solution, unless every order is one.
fn scramble(count: usize, fits: impl Fn(usize, usize) -> bool, rng: &mut SeededRng) -> Vec<usize> {
    let in_place = |order: &Vec<usize>| (0..count).filter(|position| fits(order[*position], *position)).count();
    let shuffle = |_| {
        let mut order: Vec<usize> = (0..count).collect();
        order.shuffle(rng);
        order
    };
    let mut order = (0..SHUFFLES_TRIED).map(shuffle).min_by_key(in_place).unwrap_or_default();
    if count > 1 && in_place(&order) == count {
        order.rotate_left(1);
    }
    order
}

impl OrderingGame {
    pub fn new(ordering: &Ordering, mut round: Round<'_>) -> Self {
        let time_limit = round.time_limit(ordering.settings.time_limit);
        let settings = OrderingSettings { time_limit, ..ordering.settings.clone() };
        let options = DrawOptions {
            requested: settings.sequences_per_round,
            max_items: MAX_SEQUENCES_PER_ROUND,
            min_practice_items: 1,
            shuffled: settings.order == ItemOrder::Random,
        };
        let sequences = round.draw(&ordering.sequences, options);
        let puzzle = Puzzle::deal(sequences.first().cloned().unwrap_or_default(), &settings, &mut round.rng);
        Self { settings, sequences, index: 0, puzzle, score: Score::default(), rng: round.rng }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// How many sequences are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let done_count = self.index + usize::from(self.puzzle.placing.is_finished());
        (done_count.min(self.sequences.len()), self.sequences.len())
    }

    /// Deals the next sequence, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(next) = self.sequences.get(self.index + 1) else { return false };
        self.puzzle = Puzzle::deal(Arc::clone(next), &self.settings, &mut self.rng);
        self.index += 1;
        true
    }

    /// Lets time pass. When it runs out, the sequence is judged as it lies.
    pub fn tick(&mut self, time: Duration) -> PlacingOutcome {
        let order = self.puzzle.order();
        let events = self.puzzle.placing.tick(&mut self.puzzle.clock, time);
        self.judge(&order, events)
    }

    pub fn act(&mut self, action: PlacingAction) -> PlacingOutcome {
        match action {
            PlacingAction::Place { piece, target } => self.puzzle.insert(piece, target),
            PlacingAction::SendHome { .. } => {}
            PlacingAction::Check => {
                let order = self.puzzle.order();
                let events = self.puzzle.placing.act(action);
                return self.judge(&order, events);
            }
        }
        PlacingOutcome::default()
    }

    /// Makes one attempt of a whole check, which is right only if every piece in `order` was.
    fn judge(&mut self, order: &[usize], events: Vec<PlacingEvent>) -> PlacingOutcome {
        if events.is_empty() {
            return PlacingOutcome::default();
        }
        let mut verdict = Verdict::Right;
        for event in &events {
            if let PlacingEvent::Wrong { piece, target } = *event {
                verdict = Verdict::Wrong;
                self.puzzle.placing.act(PlacingAction::Place { piece, target });
            }
        }
        if verdict == Verdict::Right {
            self.score.add(self.settings.points);
        }
        let took = self.puzzle.clock.lap();
        let sequence = &self.puzzle.sequence;
        let attempt = Attempt {
            expected: vec![Face::of_text(&sequence.solution_text())],
            given: vec![self.puzzle.text_of(order)],
            explanation: sequence.explanation.clone(),
            verdict,
            ..Attempt::seen(sequence.id.clone(), self.puzzle.prompt(), took)
        };
        PlacingOutcome { events, attempts: vec![attempt] }
    }
}
