//! Teams that take turns at one round's questions. A right answer is a point.

use std::cmp::Reverse;

use crate::model::Verdict;

pub const MOST: usize = 6;

#[derive(Clone, Debug)]
pub struct Contest {
    points: Vec<u32>,
    answered: usize,
}

impl Contest {
    pub fn new(teams: usize) -> Self {
        Self { points: vec![0; teams.max(1)], answered: 0 }
    }

    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// A team keeps the turn while it `is_told` how its answer went.
    pub fn turn(&self, is_told: bool) -> usize {
        self.answered.saturating_sub(usize::from(is_told)) % self.points.len()
    }

    pub fn note(&mut self, verdict: Verdict) {
        let team = self.turn(false);
        self.points[team] += u32::from(verdict == Verdict::Right);
        self.answered += 1;
    }

    /// Each team with its place from 1, the best first. Tied teams share a place.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let place = |team: usize| 1 + self.points.iter().filter(|other| **other > self.points[team]).count();
        let mut places: Vec<_> = (0..self.points.len()).map(|team| (team, place(team))).collect();
        places.sort_by_key(|(team, _)| Reverse(self.points[*team]));
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Verdict::{Right, Wrong};

    #[test]
    fn turns_go_round_and_tied_teams_share_a_place() {
        let mut contest = Contest::new(3);
        for (verdict, team) in [Wrong, Right, Right, Right, Right, Right].into_iter().zip((0..3).cycle()) {
            assert_eq!(contest.turn(false), team);
            contest.note(verdict);
            assert_eq!(contest.turn(true), team);
        }
        assert_eq!((contest.points(), contest.places()), (&[1, 2, 2][..], vec![(1, 1), (2, 1), (0, 3)]));
    }
}
