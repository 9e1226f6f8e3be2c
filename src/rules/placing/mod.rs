//! Placing pieces on targets: moving them, judging them, counting tries and revealing the solution.
//!
//! Pieces and targets are only indices here, each counted from 0. The kind of activity says which piece fits which
//! target with an [`AnswerKey`], and turns each [`PlacingEvent`] into its own attempts and points. There may be more
//! pieces than places for them, and the game is finished when as many are settled as can be.

mod assignment;

use std::time::Duration;

use super::{Clock, Feedback};
use crate::model::Attempt;

/// Says which piece belongs on which target. Most kinds need only [`Self::fits`].
pub trait AnswerKey {
    /// Whether `piece` is a right answer on `target`. It is asked once for each combination, when the game starts.
    ///
    /// Pieces are interchangeable when they fit the same targets, and a spare piece may fit none.
    fn fits(&self, piece: usize, target: usize) -> bool;

    /// Is told that `piece` is about to settle on `target`, which it fits, and returns whether it may.
    ///
    /// It is for a key whose answers can be used up. A refused piece goes home without counting as an error, so the
    /// key must always allow some way to finish.
    fn claim(&mut self, _piece: usize, _target: usize) -> bool {
        true
    }

    /// Where to reveal `piece` when it fits several targets. Without a preference, the first free one is used.
    fn preferred_target(&self, _piece: usize) -> Option<usize> {
        None
    }
}

/// A key that is only a table of which piece fits which target.
pub struct FittingTargets(Vec<Vec<bool>>);

impl FittingTargets {
    pub fn new(setup: &PlacingSetup, fits: impl Fn(usize, usize) -> bool) -> Self {
        let row_of = |piece| (0..setup.capacities.len()).map(|target| fits(piece, target)).collect();
        Self((0..setup.piece_count).map(row_of).collect())
    }
}

impl AnswerKey for FittingTargets {
    fn fits(&self, piece: usize, target: usize) -> bool {
        self.0[piece][target]
    }
}

/// What a move, or the passing of time, brought about in a kind's game.
#[derive(Debug, Default)]
pub struct PlacingOutcome {
    pub events: Vec<PlacingEvent>,
    pub attempts: Vec<Attempt>,
}

/// The size and the settings of one game.
#[derive(Clone, Debug)]
pub struct PlacingSetup {
    pub piece_count: usize,
    /// How many pieces each target holds at once.
    pub capacities: Vec<usize>,
    pub feedback: Feedback,
    /// With immediate feedback, the errors after which a piece is revealed. With feedback at the end, the checks after
    /// which they all are. `None` is no limit.
    pub tries: Option<u32>,
}

/// What a student can do. An action that makes no sense at the moment is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingAction {
    /// Puts a piece on a target. On a full target, it changes places with the last unsettled piece to arrive there.
    Place { piece: usize, target: usize },
    /// Takes an unsettled piece off its target.
    SendHome { piece: usize },
    /// Has every placed piece judged.
    Check,
}

/// What the rules decided about one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingEvent {
    /// The piece was right, and has settled on the target.
    Right { piece: usize, target: usize },
    /// The piece was wrong on the target, and has gone home.
    Wrong { piece: usize, target: usize },
    /// The tries or the time ran out, and the game has settled the piece on a target that it fits.
    Revealed {
        piece: usize,
        target: usize,
        /// Whether the piece was lying at home, and so was not judged just before.
        unanswered: bool,
    },
}

/// Whether a piece can still be moved and, if not, who found its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PieceStatus {
    #[default]
    Unsettled,
    Right,
    Revealed,
}

#[derive(Clone, Copy, Debug, Default)]
struct Piece {
    /// The target that it lies on. `None` is its home, where it starts.
    target: Option<usize>,
    status: PieceStatus,
    errors: u32,
}

/// One game of placing pieces on targets. A piece is *settled* once it is on a right target for good.
pub struct Placing {
    setup: PlacingSetup,
    key: Box<dyn AnswerKey>,
    pieces: Vec<Piece>,
    /// For each piece, the targets that it fits.
    fitting_targets: Vec<Vec<usize>>,
    /// For each target, the pieces on it in the order of their arrival.
    occupants: Vec<Vec<usize>>,
    /// How many pieces are settled when the game is finished.
    solution_size: usize,
    checks_made: u32,
}

impl Placing {
    pub fn new(setup: PlacingSetup, key: impl AnswerKey + 'static) -> Self {
        let target_count = setup.capacities.len();
        let targets_of = |piece| (0..target_count).filter(|target| key.fits(piece, *target)).collect();
        let fitting_targets: Vec<Vec<usize>> = (0..setup.piece_count).map(targets_of).collect();
        let solution_size = assignment::most_placed(0..setup.piece_count, &fitting_targets, &setup.capacities);
        Self {
            key: Box::new(key),
            pieces: vec![Piece::default(); setup.piece_count],
            fitting_targets,
            occupants: vec![Vec::new(); target_count],
            solution_size,
            checks_made: 0,
            setup,
        }
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub fn target_count(&self) -> usize {
        self.occupants.len()
    }

    pub fn feedback(&self) -> Feedback {
        self.setup.feedback
    }

    /// The target that `piece` lies on, unless it is at home.
    pub fn target_of(&self, piece: usize) -> Option<usize> {
        self.pieces[piece].target
    }

    /// The pieces on `target`, settled or not, in the order of their arrival.
    pub fn pieces_on(&self, target: usize) -> &[usize] {
        &self.occupants[target]
    }

    pub fn status(&self, piece: usize) -> PieceStatus {
        self.pieces[piece].status
    }

    pub fn is_settled(&self, piece: usize) -> bool {
        self.status(piece) != PieceStatus::Unsettled
    }

    pub fn can_move(&self, piece: usize) -> bool {
        piece < self.piece_count() && !self.is_settled(piece) && !self.is_finished()
    }

    /// Whether a piece can be put on `target`, if only by pushing out an unsettled one.
    pub fn can_receive(&self, target: usize) -> bool {
        target < self.target_count() && self.room_left(target) > 0 && !self.is_finished()
    }

    /// How many pieces are settled, and how many have to be.
    pub fn progress(&self) -> (usize, usize) {
        (self.settled_count(), self.solution_size)
    }

    pub fn is_finished(&self) -> bool {
        self.settled_count() == self.solution_size
    }

    pub fn has_revealed_any(&self) -> bool {
        self.pieces.iter().any(|piece| piece.status == PieceStatus::Revealed)
    }

    /// Whether enough pieces are on targets to make a whole solution.
    pub fn can_check(&self) -> bool {
        let placed_count = self.pieces.iter().filter(|piece| piece.target.is_some()).count();
        !self.is_finished() && placed_count >= self.solution_size
    }

    /// How many more times the board may be checked, when that is limited.
    pub fn checks_left(&self) -> Option<u32> {
        self.setup.tries.map(|tries| tries.saturating_sub(self.checks_made))
    }

    pub fn act(&mut self, action: PlacingAction) -> Vec<PlacingEvent> {
        match action {
            PlacingAction::Place { piece, target } if self.can_move(piece) && self.can_receive(target) => {
                self.place(piece, target)
            }
            PlacingAction::SendHome { piece } if self.can_move(piece) => {
                self.move_piece(piece, None);
                Vec::new()
            }
            PlacingAction::Check if self.can_check() => self.check(),
            _ => Vec::new(),
        }
    }

    /// Runs `clock` for `time` unless the game is finished, and ends the game if the clock runs out.
    pub fn tick(&mut self, clock: &mut Clock, time: Duration) -> Vec<PlacingEvent> {
        if self.is_finished() {
            return Vec::new();
        }
        clock.advance(time);
        if clock.is_out() { self.finish() } else { Vec::new() }
    }

    /// Ends the game, as when its time runs out. The pieces already placed are judged, and the rest are revealed.
    pub fn finish(&mut self) -> Vec<PlacingEvent> {
        let was_at_home: Vec<bool> = self.pieces.iter().map(|piece| piece.target.is_none()).collect();
        let mut events = self.judge_placed_pieces();
        for (piece, unanswered) in was_at_home.into_iter().enumerate() {
            if let Some(target) = self.reveal(piece) {
                events.push(PlacingEvent::Revealed { piece, target, unanswered });
            }
        }
        events
    }

    fn place(&mut self, piece: usize, target: usize) -> Vec<PlacingEvent> {
        let origin = self.target_of(piece);
        if origin == Some(target) {
            return Vec::new();
        }
        if let Some(displaced) = self.piece_to_displace(target) {
            self.move_piece(displaced, origin);
        }
        self.move_piece(piece, Some(target));
        if self.setup.feedback == Feedback::AtEnd {
            return Vec::new();
        }

        let mut events = self.judge_placed_pieces();
        let is_out_of_tries = self.setup.tries.is_some_and(|tries| self.pieces[piece].errors >= tries);
        if is_out_of_tries && let Some(target) = self.reveal(piece) {
            events.push(PlacingEvent::Revealed { piece, target, unanswered: false });
        }
        events
    }

    fn check(&mut self) -> Vec<PlacingEvent> {
        self.checks_made += 1;
        if self.checks_left() == Some(0) { self.finish() } else { self.judge_placed_pieces() }
    }

    /// The piece that has to leave `target` for another to come, if it is full.
    fn piece_to_displace(&self, target: usize) -> Option<usize> {
        let occupants = self.pieces_on(target);
        if occupants.len() < self.setup.capacities[target] {
            return None;
        }
        occupants.iter().copied().rfind(|piece| !self.is_settled(*piece))
    }

    fn move_piece(&mut self, piece: usize, destination: Option<usize>) {
        if let Some(origin) = self.target_of(piece) {
            self.occupants[origin].retain(|occupant| *occupant != piece);
        }
        if let Some(target) = destination {
            self.occupants[target].push(piece);
        }
        self.pieces[piece].target = destination;
    }

    /// Settles each placed piece that is right, and sends the others home.
    fn judge_placed_pieces(&mut self) -> Vec<PlacingEvent> {
        let mut events = Vec::new();
        for piece in 0..self.piece_count() {
            let Some(target) = self.target_of(piece) else { continue };
            if self.is_settled(piece) {
                continue;
            }
            if !self.fitting_targets[piece].contains(&target) {
                self.move_piece(piece, None);
                self.pieces[piece].errors += 1;
                events.push(PlacingEvent::Wrong { piece, target });
            } else if self.try_settle(piece, target, PieceStatus::Right) {
                events.push(PlacingEvent::Right { piece, target });
            } else {
                // The answer is true but cannot stay, and a true answer is never punished.
                self.move_piece(piece, None);
            }
        }
        events
    }

    /// Settles a piece that is at home on a right target, and returns that target. A spare piece has none.
    fn reveal(&mut self, piece: usize) -> Option<usize> {
        if self.is_settled(piece) {
            return None;
        }
        let preferred = self.key.preferred_target(piece);
        let mut candidates = self.fitting_targets[piece].clone();
        candidates.sort_by_key(|target| Some(*target) != preferred);
        for target in candidates {
            if self.try_settle(piece, target, PieceStatus::Revealed) {
                self.move_piece(piece, Some(target));
                return Some(target);
            }
        }
        None
    }

    /// Gives `piece` its final status for a target that it fits, unless the game could not be finished after that.
    fn try_settle(&mut self, piece: usize, target: usize, status: PieceStatus) -> bool {
        if !self.leaves_a_solution(piece, target) {
            return false;
        }
        let is_allowed = self.key.claim(piece, target);
        if is_allowed {
            self.pieces[piece].status = status;
        }
        is_allowed
    }

    /// Whether the other pieces could still complete the solution with `piece` settled on `target`.
    ///
    /// They cannot when, for instance, a piece that fits two targets takes the only one that another piece fits.
    fn leaves_a_solution(&self, piece: usize, target: usize) -> bool {
        let mut room: Vec<usize> = (0..self.target_count()).map(|target| self.room_left(target)).collect();
        if room[target] == 0 {
            return false;
        }
        room[target] -= 1;
        let others = (0..self.piece_count()).filter(|other| *other != piece && !self.is_settled(*other));
        let still_placeable = assignment::most_placed(others, &self.fitting_targets, &room);
        self.settled_count() + 1 + still_placeable == self.solution_size
    }

    /// How many more pieces can settle on `target`.
    fn room_left(&self, target: usize) -> usize {
        let settled_there = self.pieces_on(target).iter().filter(|piece| self.is_settled(**piece)).count();
        self.setup.capacities[target] - settled_there
    }

    fn settled_count(&self) -> usize {
        (0..self.piece_count()).filter(|piece| self.is_settled(*piece)).count()
    }
}

#[cfg(test)]
mod tests;
