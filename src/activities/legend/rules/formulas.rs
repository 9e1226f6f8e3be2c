//! The arithmetic of a career. `docs/leyenda.md` gives the same formulas, and how they are tuned.
//!
//! A `roll` is a random number from 0 up to 1. A `margin` is the player's rating minus the level of their division.

use crate::activities::legend::content::Division;

/// Mechanics, vision, farming, synergy and brand, in that order.
pub type Stats = [f64; 5];

// The positions in `Stats` of the two that have an award.
pub const FARMING: usize = 2;
pub const BRAND: usize = 4;

const MIN_STAT: f64 = 1.0;
pub const MAX_STAT: f64 = 99.0;
const MIN_RATING: i32 = 40;
const MAX_RATING: i32 = 99;
const STAT_WEIGHTS: Stats = [1.15, 0.95, 1.05, 1.0, 0.85];

const KEY_STAT_PULL: f64 = 0.4;
const WEAKEST_STAT_PULL: f64 = 0.4;
/// What each point that a team is weaker adds to each stat in a split, since the player carries more of its game.
const GROWTH_PER_WEAKNESS: f64 = 0.08;

/// The market value at the lowest rating, with no honours.
const BASE_VALUE: f64 = 50_000.0;
/// The powers of ten that each point of rating adds to the market value, which so grows tenfold every 18 points.
const VALUE_GROWTH: f64 = 0.055;

/// What an option's changes are multiplied by when it goes well.
const SUCCESS_SCALE: f64 = 2.6;
/// The share of that gain which is lost when it goes badly.
const FAILURE_SHARE: f64 = 0.9;
/// The percentage points that are added to every option's risk.
const EXTRA_RISK: i32 = 3;

/// How far under a region's threshold a rating may be to start in its first division, or to get its offers.
pub const THRESHOLD_TOLERANCE: i32 = 4;
/// How far under the threshold the second division plays.
const SECOND_DIVISION_GAP: i32 = 14;
/// The threshold of a region whose teams have neither an advantage nor a handicap in competitions.
const AVERAGE_THRESHOLD: i32 = 59;

/// The player's place in a team. Only the first division has a bench.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquadPlace {
    SecondDivision,
    Bench,
    Starter,
}

/// How many honours of each sort a career has won.
#[derive(Clone, Copy, Default)]
pub struct HonourCounts {
    pub regional_titles: u32,
    pub international_titles: u32,
    pub awards: u32,
}

fn weighted_mean(stats: &Stats) -> f64 {
    let weighted_sum: f64 = stats.iter().zip(STAT_WEIGHTS).map(|(stat, weight)| stat * weight).sum();
    let total_weight: f64 = STAT_WEIGHTS.iter().sum();
    weighted_sum / total_weight
}

pub fn rating(stats: &Stats) -> i32 {
    weighted_mean(stats).round().clamp(MIN_RATING.into(), MAX_RATING.into()) as i32
}

/// The mean of the stats, pulled up or down by the one that the team relies on, and down by the lowest.
pub fn playing_level(stats: &Stats, key_stat: f64, weakest_stat: f64) -> f64 {
    let mean = weighted_mean(stats);
    mean + KEY_STAT_PULL * (key_stat - mean) + WEAKEST_STAT_PULL * (weakest_stat - mean)
}

pub fn apply_changes(stats: Stats, changes: Stats) -> Stats {
    std::array::from_fn(|stat| (stats[stat] + changes[stat]).clamp(MIN_STAT, MAX_STAT))
}

pub fn market_value(rating: i32, honours: HonourCounts) -> u64 {
    let rating_factor = 10_f64.powf(f64::from(rating - MIN_RATING) * VALUE_GROWTH);
    let honours_bonus = f64::from(honours.regional_titles) * 0.05
        + f64::from(honours.international_titles) * 0.15
        + f64::from(honours.awards) * 0.03;
    round_to_nearest(BASE_VALUE * rating_factor * (1.0 + honours_bonus), 10_000)
}

pub fn salary(market_value: u64, place: SquadPlace) -> u64 {
    let share = match place {
        SquadPlace::SecondDivision => 0.05,
        SquadPlace::Bench => 0.08,
        SquadPlace::Starter => 0.12,
    };
    round_to_nearest(market_value as f64 * share, 1000)
}

fn round_to_nearest(amount: f64, step: u64) -> u64 {
    (amount / step as f64).round() as u64 * step
}

/// What the hall of fame is ordered by.
pub fn career_score(best_rating: i32, honours: HonourCounts) -> u32 {
    let honour_points = 30 * honours.regional_titles + 100 * honours.international_titles + 15 * honours.awards;
    10 * best_rating.unsigned_abs() + honour_points
}

/// The chance, per cent, that an option of this `risk` goes badly.
pub fn failure_chance(risk: i32) -> i32 {
    risk.saturating_add(EXTRA_RISK).clamp(0, 100)
}

pub fn succeeds(risk: i32, roll: f64) -> bool {
    roll * 100.0 >= f64::from(failure_chance(risk))
}

pub fn changes_on_success(option_changes: [i32; 5]) -> Stats {
    option_changes.map(|change| f64::from(change) * SUCCESS_SCALE)
}

pub fn changes_on_failure(option_changes: [i32; 5]) -> Stats {
    changes_on_success(option_changes).map(|gain| gain * -FAILURE_SHARE)
}

/// What a split adds to one stat. Winning adds to it, and losing most games takes it away.
pub fn growth(win_rate: f64, roll: f64) -> f64 {
    let from_practice = 0.48 + roll * 0.2;
    let from_results = if win_rate < 0.4 { (win_rate - 0.4) * 6.0 } else { (win_rate - 0.5).max(0.0) * 1.2 };
    from_practice + from_results
}

/// The rating of an ordinary player of this division.
pub fn division_level(threshold: i32, division: Division) -> i32 {
    match division {
        Division::First => threshold,
        Division::Second => threshold - SECOND_DIVISION_GAP,
    }
}

/// The share of a split's games that the team wins. A weak substitute can drag it down only so far.
pub fn win_rate(margin: i32, place: SquadPlace, roll: f64) -> f64 {
    let margin = if place == SquadPlace::Bench { margin.max(-THRESHOLD_TOLERANCE) } else { margin };
    let expected = 0.5 + f64::from(margin) * 0.018;
    let luck = (roll - 0.5) * 0.24;
    (expected + luck).clamp(0.1, 0.9)
}

/// The chance of a regional title. A player more than two points under the division's level has none.
pub fn title_chance(margin: i32) -> f64 {
    if margin < -2 { 0.0 } else { (0.45 + f64::from(margin) * 0.03).min(0.8) }
}

/// What coming from a region of this `threshold` adds to a side's level.
pub fn region_edge(threshold: i32) -> f64 {
    f64::from(threshold - AVERAGE_THRESHOLD) * 0.25
}

/// The level of an ordinary rival in a round, counted from 0, of a competition of this `level`.
pub fn round_level(level: i32, round: usize) -> f64 {
    f64::from(level) + 1.5 * round as f64
}

/// The chance of winning a round at a level that is `advantage` above the rival's.
pub fn round_chance(advantage: f64) -> f64 {
    (0.5 + advantage * 0.05).clamp(0.15, 0.92)
}

/// What a split in a team of this `strength` adds to each stat, beside its [`growth`].
pub fn growth_from_team(strength: i32) -> f64 {
    f64::from(-strength) * GROWTH_PER_WEAKNESS
}

/// What multiplies a role's kills and assists, and divides its deaths.
pub fn form(rating: i32, win_rate: f64) -> f64 {
    let from_rating = 0.7 + f64::from(rating - MIN_RATING) * 0.012;
    let from_wins = 0.8 + 0.4 * win_rate;
    from_rating * from_wins
}

/// The chance of a penta in one game.
pub fn penta_chance(role_weight: f64, form: f64) -> f64 {
    0.006 * role_weight * form
}
