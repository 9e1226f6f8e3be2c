//! The teams that take turns at one game.

use crate::rules::teams::{MAX_TEAMS, TeamScores};

/// What tells a team apart. Each team has the one at its index in [`EMBLEMS`].
#[derive(Clone, Copy)]
pub struct Emblem {
    pub emoji: &'static str,
    /// The translation key of the team's name, for when it is given no other.
    pub name_key: &'static str,
}

pub const EMBLEMS: [Emblem; MAX_TEAMS] = [
    Emblem { emoji: "🦊", name_key: "team-foxes" },
    Emblem { emoji: "🐼", name_key: "team-pandas" },
    Emblem { emoji: "🐙", name_key: "team-octopuses" },
    Emblem { emoji: "🐸", name_key: "team-frogs" },
    Emblem { emoji: "🦁", name_key: "team-lions" },
    Emblem { emoji: "🦉", name_key: "team-owls" },
];

/// The teams' names, and their points and turns.
pub struct Teams {
    pub names: Vec<String>,
    pub contest: TeamScores,
}

impl Teams {
    pub fn new(names: Vec<String>) -> Self {
        Self { contest: TeamScores::new(names.len()), names }
    }

    pub fn points_of(&self, team: usize) -> u32 {
        self.contest.points()[team]
    }
}
