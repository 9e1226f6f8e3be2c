//! Plays a split out: its games, the growth that they bring, and its titles and awards.

use std::ops::RangeInclusive;

use super::career::{Award, Career, GameTotals, Honour, PlayedSplit};
use super::formulas::{self, BRAND, FARMING, SquadPlace};
use super::{CareerRules, clubs, roll};
use crate::activities::legend::content::Division;
use crate::base::SeededRng;
// A saved career holds the seed of its next step, so it depends on the values drawn here and on their order.
use crate::base::random::FrozenDraws;

const GAMES_PER_SPLIT: RangeInclusive<u32> = 18..=28;
/// The share of the games that a substitute plays.
const BENCH_SHARE: f64 = 0.4;
/// The chance that the selection calls a qualified player for friendly games, in a split with no league title at stake.
const FRIENDLY_CHANCE: f64 = 0.35;
const FRIENDLY_GAMES: u32 = 3;
/// A starter with at least this win rate has a chance of being the split's best player.
const MVP_WIN_RATE: f64 = 0.62;
const MVP_CHANCE: f64 = 0.3;
// What earns each of the awards that are given once in a career.
const AWARD_RATING: i32 = 62;
const AWARD_FARMING: f64 = 60.0;
const AWARD_BRAND: f64 = 58.0;
/// A pack may hold any average for a game, so it is limited to keep the totals from overflowing.
const MAX_PER_GAME: f64 = 999.0;

impl CareerRules<'_> {
    /// Plays the split under way, and adds it to the career's history.
    pub(super) fn play_split(self, career: &mut Career, rng: &mut SeededRng) {
        let club = career.club.clone();
        let place = self.squad_place(career, &club);
        let on_bench = place == SquadPlace::Bench;
        let level = formulas::division_level(self.threshold(&club.region), club.division());

        let strength = self.traits(&club).strength;
        let win_rate = formulas::win_rate(career.rating() + strength - level, place, roll(rng));
        let games = draw_game_count(place, rng);
        let totals = self.play_games(career, games, win_rate, rng);
        // Wins seen from the bench teach nothing extra.
        let learning_rate = if on_bench { win_rate.min(0.5) } else { win_rate };
        grow_stats(career, learning_rate, strength, rng);

        let rating = career.rating();
        let mut played = PlayedSplit { club, on_bench, rating, totals, ..PlayedSplit::default() };
        let has_title_at_stake = career.split.is_multiple_of(2);
        if has_title_at_stake && roll(rng) < formulas::title_chance(rating - level) {
            self.win_league(&mut played, rng);
        }
        grant_milestone_awards(career, &mut played);
        if !on_bench && win_rate >= MVP_WIN_RATE && roll(rng) < MVP_CHANCE {
            played.honours.push(Honour::Award(Award::Mvp));
        }
        if !has_title_at_stake && self.qualifies_for_selection(career) && roll(rng) < FRIENDLY_CHANCE {
            played.selection_totals = Some(self.play_games(career, FRIENDLY_GAMES, win_rate, rng));
        }
        career.played_splits.push(played);
    }

    /// Gives the split its regional title and, in the second division, a promotion.
    fn win_league(self, played: &mut PlayedSplit, rng: &mut SeededRng) {
        let region = self.region(&played.club.region).name.clone();
        let is_first_division = played.club.is_first_division;
        played.honours.push(Honour::League { region, is_first_division });
        // A club is drawn even with no promotion, because later draws depend on this one having been made.
        let higher_club = clubs::shuffled_clubs(self.legend, &played.club.region, Division::First, rng).pop();
        if !is_first_division {
            played.promoted_to = higher_club;
        }
    }

    pub(super) fn play_games(self, career: &Career, games: u32, win_rate: f64, rng: &mut SeededRng) -> GameTotals {
        let role = self.role(&career.character.role);
        let form = formulas::form(career.rating(), win_rate);
        let wins = (f64::from(games) * win_rate).round() as u32;
        let kills = draw_total(games, role.kills * form, rng);
        let assists = draw_total(games, role.assists * form, rng);
        let deaths = draw_total(games, role.deaths / form, rng);
        let penta_chance = formulas::penta_chance(role.penta_weight, form);
        let mut pentas = 0;
        for _ in 0..games {
            if roll(rng) < penta_chance {
                pentas += 1;
            }
        }
        GameTotals { games, wins, kills, assists, deaths, pentas }
    }
}

fn draw_game_count(place: SquadPlace, rng: &mut SeededRng) -> u32 {
    let team_games = rng.within(GAMES_PER_SPLIT);
    if place == SquadPlace::Bench { (f64::from(team_games) * BENCH_SHARE).round() as u32 } else { team_games }
}

/// What an average of `per_game` adds up to, give or take a tenth.
fn draw_total(games: u32, per_game: f64, rng: &mut SeededRng) -> u32 {
    let expected = f64::from(games) * per_game.clamp(0.0, MAX_PER_GAME);
    let luck = 0.9 + 0.2 * roll(rng);
    (expected * luck).round() as u32
}

fn grow_stats(career: &mut Career, win_rate: f64, team_strength: i32, rng: &mut SeededRng) {
    let mut changes = [0.0; 5];
    for change in &mut changes {
        *change = formulas::growth(win_rate, roll(rng)) + formulas::growth_from_team(team_strength);
    }
    career.stats = formulas::apply_changes(career.stats, changes);
}

/// Gives the split each once-in-a-career award that has now been earned for the first time.
fn grant_milestone_awards(career: &Career, played: &mut PlayedSplit) {
    let milestones = [
        (Award::Rating, played.rating >= AWARD_RATING),
        (Award::Farming, career.stats[FARMING] >= AWARD_FARMING),
        (Award::Penta, played.totals.pentas > 0),
        (Award::Brand, career.stats[BRAND] >= AWARD_BRAND),
    ];
    for (award, is_earned) in milestones {
        if is_earned && !career.has_award(award) {
            played.honours.push(Honour::Award(award));
        }
    }
}
