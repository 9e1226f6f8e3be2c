//! Teams that take turns at one round's questions. A right answer is a point.

use std::cmp::Reverse;

use crate::model::Verdict;

/// How many teams can play at once.
pub const MAX_TEAMS: usize = 6;

/// The points of each team, and whose turn it is.
#[derive(Clone, Debug)]
pub struct TeamScores {
    points: Vec<u32>,
    /// How many turns have been taken, by all the teams together.
    turn_count: usize,
}

impl TeamScores {
    pub fn new(team_count: usize) -> Self {
        Self { points: vec![0; team_count.max(1)], turn_count: 0 }
    }

    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// The team whose turn it is. A team keeps the turn for as long as the feedback on its answer is shown.
    pub fn current_team(&self, shows_feedback: bool) -> usize {
        let finished_turns = if shows_feedback { self.turn_count.saturating_sub(1) } else { self.turn_count };
        finished_turns % self.points.len()
    }

    /// Counts the answer of the team whose turn it is, and passes the turn on.
    pub fn record_answer(&mut self, verdict: Verdict) {
        if verdict == Verdict::Right {
            let team = self.turn_count % self.points.len();
            self.points[team] += 1;
        }
        self.turn_count += 1;
    }

    /// Gives the turn to the next team without an answer.
    pub fn pass_turn(&mut self) {
        self.turn_count += 1;
    }

    /// Each team with its place from 1, the best first. Tied teams share a place.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let mut teams: Vec<usize> = (0..self.points.len()).collect();
        teams.sort_by_key(|team| Reverse(self.points[*team]));
        teams.into_iter().map(|team| (team, self.place_of(team))).collect()
    }

    fn place_of(&self, team: usize) -> usize {
        let teams_ahead = self.points.iter().filter(|points| **points > self.points[team]).count();
        teams_ahead + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Verdict::{Right, Wrong};

    #[test]
    fn turns_go_round_and_tied_teams_share_a_place() {
        let mut contest = TeamScores::new(3);
        for (question, verdict) in [Wrong, Right, Right, Right, Right, Right].into_iter().enumerate() {
            let team = question % 3;
            assert_eq!(contest.current_team(false), team);
            contest.record_answer(verdict);
            assert_eq!(contest.current_team(true), team);
        }
        assert_eq!(contest.points(), [1, 2, 2]);
        assert_eq!(contest.ranking(), [(1, 1), (2, 1), (0, 3)]);
    }
}
