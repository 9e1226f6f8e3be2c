//! How well the player plays for one club and against another, which is where stats count for more than their mean.

use super::CareerRules;
use super::career::{Bracket, Career, Club};
use super::formulas::{self, Stats};
use crate::activities::legend::content::{Competition, MAX_STRENGTH, TeamStyle};

/// The chance that something never tried wins a final, whoever the rival is.
pub const SURPRISE_CHANCE: f64 = 0.4;

/// What sets a club apart from the others of its division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubTraits {
    pub strength: i32,
    /// The position in [`Stats`] of the one that its game relies on.
    pub key_stat: usize,
}

/// How a final is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    AsUsual,
    /// Only the stat that the rival relies on counts.
    Duel,
    Surprise,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::AsUsual, Self::Duel, Self::Surprise];
}

/// The position of the lowest stat, which rivals go for.
pub fn weakest_stat(stats: &Stats) -> usize {
    (0..stats.len()).min_by(|first, second| stats[*first].total_cmp(&stats[*second])).unwrap_or(0)
}

impl CareerRules<'_> {
    /// A selection, or a team that is no longer in the pack, has ordinary strength and the style of its region.
    pub fn traits(self, club: &Club) -> ClubTraits {
        let stat_count = Stats::default().len();
        let Some((index, team)) = self.legend.teams.iter().enumerate().find(|(_, team)| team.id == club.id) else {
            let index = self.legend.regions.iter().position(|region| region.id == club.region);
            return ClubTraits { strength: 0, key_stat: index.unwrap_or(0) % stat_count };
        };
        let key_stat = match team.style {
            TeamStyle::Automatic => index % stat_count,
            TeamStyle::Mechanics => 0,
            TeamStyle::Vision => 1,
            TeamStyle::Farming => 2,
            TeamStyle::Synergy => 3,
            TeamStyle::Brand => 4,
        };
        ClubTraits { strength: team.strength.clamp(-MAX_STRENGTH, MAX_STRENGTH), key_stat }
    }

    /// The level at which a player with these stats competes for `club`.
    pub fn level_with(self, stats: &Stats, club: &Club) -> f64 {
        let key_stat = stats[self.traits(club).key_stat];
        formulas::playing_level(stats, key_stat, stats[weakest_stat(stats)]) + self.club_edge(club)
    }

    /// What a club and its region add to the level of whoever plays for it.
    fn club_edge(self, club: &Club) -> f64 {
        f64::from(self.traits(club).strength) + formulas::region_edge(self.threshold(&club.region))
    }

    /// The level of the rival that the bracket has in `round`.
    pub fn rival_level(self, competition: &Competition, bracket: &Bracket, round: usize) -> f64 {
        let edge = bracket.rivals.get(round).map_or(0.0, |rival| self.club_edge(rival));
        formulas::round_level(competition.level, round) + edge
    }

    /// The position of the stat that decides a [`Tactic::Duel`] in the bracket's next round.
    pub fn duel_stat(self, bracket: &Bracket) -> usize {
        bracket.rivals.get(bracket.rounds_played()).map_or(0, |rival| self.traits(rival).key_stat)
    }

    /// The chance of winning the bracket's next round.
    pub fn round_chance(self, career: &Career, competition: &Competition, bracket: &Bracket, tactic: Tactic) -> f64 {
        let own_level = match tactic {
            Tactic::AsUsual => self.level_with(&career.stats, &self.side_in(career, competition)),
            Tactic::Duel => career.stats[self.duel_stat(bracket)],
            Tactic::Surprise => return SURPRISE_CHANCE,
        };
        formulas::round_chance(own_level - self.rival_level(competition, bracket, bracket.rounds_played()))
    }
}
