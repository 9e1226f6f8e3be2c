//! Sorting on top of the shared placing rules. Each group is a target with room for every piece.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{Group, MAX_PIECES_PER_ROUND, Sorting};
use crate::model::{Attempt, Items, Piece, Verdict};
use crate::rules::placing::{FittingTargets, Placing, PlacingAction, PlacingEvent, PlacingOutcome, PlacingSetup};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round, Score};

const MIN_PRACTICE_PIECES: usize = 4;

/// One round of sorting.
pub struct SortingGame {
    pub groups: Items<Group>,
    pub pieces: Items<Piece>,
    placing: Placing,
    points: i32,
    score: Score,
    clock: Clock,
}

impl SortingGame {
    pub fn new(sorting: &Sorting, mut round: Round<'_>) -> Self {
        let settings = &sorting.settings;
        let groups = sorting.playable_groups();
        let candidates = distinct_pieces(&groups, &mut round);
        // The editor names a group, and the preview shows the piece that was last typed in it.
        let previewed_group = round.previewed_item.and_then(|index| sorting.groups.get(index));
        let previewed_piece = previewed_group.and_then(|group| group.playable_pieces().last());
        round.previewed_item = previewed_piece.and_then(|piece| candidates.iter().position(|other| other == piece));

        let options = DrawOptions {
            requested: Some(settings.pieces_per_round),
            max_items: MAX_PIECES_PER_ROUND,
            min_practice_items: MIN_PRACTICE_PIECES,
            shuffled: false,
        };
        let mut pieces = round.draw(&candidates, options);
        pieces.shuffle(&mut round.rng);

        let setup = PlacingSetup {
            piece_count: pieces.len(),
            capacities: vec![pieces.len(); groups.len()],
            feedback: settings.feedback,
            tries: u32::try_from(settings.tries).ok().filter(|tries| *tries > 0),
        };
        let key = FittingTargets::new(&setup, |piece, group| groups[group].holds(&pieces[piece].face));
        Self {
            placing: Placing::new(setup, key),
            groups,
            pieces,
            points: settings.points,
            score: Score::default(),
            clock: Clock::new(round.time_limit(settings.time_limit)),
        }
    }

    pub fn placing(&self) -> &Placing {
        &self.placing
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

    fn apply_events(&mut self, events: Vec<PlacingEvent>) -> PlacingOutcome {
        let mut attempts = Vec::new();
        for event in &events {
            match *event {
                PlacingEvent::Right { piece, target } => {
                    self.score.add(self.points);
                    attempts.push(self.attempt(piece, Some(target), Verdict::Right));
                }
                PlacingEvent::Wrong { piece, target } => {
                    attempts.push(self.attempt(piece, Some(target), Verdict::Wrong))
                }
                PlacingEvent::Revealed { piece, unanswered: true, .. } => {
                    attempts.push(self.attempt(piece, None, Verdict::Wrong));
                }
                PlacingEvent::Revealed { .. } => {}
            }
        }
        PlacingOutcome { events, attempts }
    }

    fn attempt(&mut self, piece: usize, chosen_group: Option<usize>, verdict: Verdict) -> Attempt {
        let piece = &self.pieces[piece];
        let right_groups: Vec<_> = self.groups.iter().filter(|group| group.holds(&piece.face)).collect();
        let mut explanations =
            std::iter::once(&piece.explanation).chain(right_groups.iter().map(|group| &group.explanation));
        Attempt {
            expected: right_groups.iter().map(|group| group.face()).collect(),
            given: chosen_group.iter().map(|group| self.groups[*group].face()).collect(),
            explanation: explanations.find(|text| !text.trim().is_empty()).cloned().unwrap_or_default(),
            part: self.part_of(piece),
            verdict,
            ..Attempt::seen(piece.id.clone(), piece.face.clone(), self.clock.lap())
        }
    }

    /// Ids are unique only within a group, and a duplicated group repeats them. Its number then tells its pieces apart.
    fn part_of(&self, piece: &Arc<Piece>) -> Option<u32> {
        let own_group = self.groups.iter().position(|group| group.pieces.iter().any(|own| Arc::ptr_eq(own, piece)))?;
        let mut earlier_pieces = self.groups[..own_group].iter().flat_map(|group| &group.pieces);
        earlier_pieces.any(|earlier| earlier.id == piece.id).then_some(own_group as u32)
    }
}

/// Every thing once, taken from each group in turn, so that a round that has only some of them fills the groups evenly.
fn distinct_pieces(groups: &[Arc<Group>], round: &mut Round<'_>) -> Items<Piece> {
    let mut ranked = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let is_new = |piece: &&Arc<Piece>| !groups[..index].iter().any(|earlier| earlier.holds(&piece.face));
        let mut pieces: Items<Piece> = Vec::new();
        for piece in group.playable_pieces().filter(is_new) {
            if !pieces.iter().any(|kept| kept.face.looks_like(&piece.face)) {
                pieces.push(Arc::clone(piece));
            }
        }
        pieces.shuffle(&mut round.rng);
        ranked.extend(pieces.into_iter().enumerate());
    }
    ranked.sort_by_key(|(turn, _)| *turn);
    ranked.into_iter().map(|(_, piece)| piece).collect()
}
