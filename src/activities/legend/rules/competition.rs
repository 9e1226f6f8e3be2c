//! Who takes part in a competition, and how its rounds are played.

use std::sync::Arc;

use super::career::{Award, Bracket, Career, Club, Honour};
use super::matchup::Tactic;
use super::{CareerRules, clubs, roll};
use crate::activities::legend::content::Competition;
use crate::base::{Id, SeededRng};

const GAMES_PER_ROUND: u32 = 3;
/// A round is won by two games to one, or lost by one to two.
const WIN_RATE_OF_WON_ROUND: f64 = 0.67;
const WIN_RATE_OF_LOST_ROUND: f64 = 0.33;

impl<'a> CareerRules<'a> {
    /// Whether the player takes part in `competition`. The second division never does.
    pub fn attends(self, career: &Career, competition: &Competition) -> bool {
        if competition.with_selection { self.qualifies_for_selection(career) } else { career.club.is_first_division }
    }

    /// The team or the selection that the player competes for.
    pub fn side_in(self, career: &Career, competition: &Competition) -> Club {
        if competition.with_selection { self.home_selection(career) } else { career.club.clone() }
    }

    /// The first of this split's competitions that the player attends, of those after the `finished` one.
    pub(super) fn next_competition(self, career: &Career, finished: Option<&Id>) -> Option<&'a Arc<Competition>> {
        let competitions: Vec<_> = self.legend.competitions_at(career.split).collect();
        let start = match finished {
            Some(id) => competitions.iter().position(|competition| competition.id == *id)? + 1,
            None => 0,
        };
        competitions[start..].iter().copied().find(|competition| self.attends(career, competition))
    }

    pub fn draw_bracket(self, career: &Career, competition: &Competition, rng: &mut SeededRng) -> Bracket {
        let side = self.side_in(career, competition);
        let rivals = clubs::rivals(self.legend, competition, &side, rng);
        Bracket { competition: competition.id.clone(), rivals, round_results: Vec::new() }
    }

    /// Plays the bracket's next round, and adds its games and honours to the split that has just been played.
    pub(super) fn play_round(
        self,
        career: &mut Career,
        competition: &Competition,
        bracket: &mut Bracket,
        tactic: Tactic,
        rng: &mut SeededRng,
    ) {
        let is_won = roll(rng) < self.round_chance(career, competition, bracket, tactic);
        bracket.round_results.push(is_won);
        let win_rate = if is_won { WIN_RATE_OF_WON_ROUND } else { WIN_RATE_OF_LOST_ROUND };
        let totals = self.play_games(career, GAMES_PER_ROUND, win_rate, rng);
        let is_first_penta = totals.pentas > 0 && !career.has_award(Award::Penta);

        let Some(played) = career.played_splits.last_mut() else { return };
        if competition.with_selection {
            *played.selection_totals.get_or_insert_default() += totals;
        } else {
            played.totals += totals;
        }
        if is_first_penta {
            played.honours.push(Honour::Award(Award::Penta));
        }
        if is_won && bracket.is_over() {
            played.honours.push(Honour::Competition { name: competition.name.clone(), icon: competition.icon.clone() });
        }
    }
}
