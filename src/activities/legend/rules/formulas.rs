//! The arithmetic of a career. `docs/leyenda.md` gives the same formulas, and how they are tuned.

pub type Stats = [f64; 5];

/// In the order of the stats: mechanics, vision, farming, synergy and brand.
const WEIGHTS: Stats = [1.15, 0.95, 1.05, 1.0, 0.85];
const GAIN: f64 = 2.6;
const LOSS: f64 = 0.9;
const EXTRA_RISK: i32 = 3;
/// How far under its region's threshold a rating may be to start in the first division, or get offers.
pub const REACH: i32 = 4;
pub const FIRST_TRANSFER_SPLIT: usize = 4;
pub const TRANSFER_CHANCE: f64 = 0.22;
/// How far under the threshold the second division plays.
const SECOND_DIVISION: i32 = 14;
/// The threshold of a region whose teams neither help nor hinder abroad.
const MIDDLING_REGION: i32 = 59;

pub fn rating(stats: &Stats) -> i32 {
    let weighted: f64 = stats.iter().zip(WEIGHTS).map(|(stat, weight)| stat * weight).sum();
    (weighted / WEIGHTS.iter().sum::<f64>()).round().clamp(40.0, 99.0) as i32
}

pub fn changed(stats: Stats, changes: Stats) -> Stats {
    std::array::from_fn(|stat| (stats[stat] + changes[stat]).clamp(1.0, 99.0))
}

/// `titles` are the regional ones, the international ones and the awards.
pub fn market_value(rating: i32, titles: [usize; 3]) -> u64 {
    let bonus: f64 = titles.into_iter().zip([0.05, 0.15, 0.03]).map(|(count, each)| count as f64 * each).sum();
    rounded(50_000.0 * 10_f64.powf(f64::from(rating - 40) * 0.055) * (1.0 + bonus), 10_000)
}

pub fn salary(value: u64, is_first: bool, on_bench: bool) -> u64 {
    rounded(
        value as f64
            * if !is_first {
                0.05
            } else if on_bench {
                0.08
            } else {
                0.12
            },
        1000,
    )
}

fn rounded(amount: f64, step: u64) -> u64 {
    (amount / step as f64).round() as u64 * step
}

/// The chance, per cent, that an option of this `risk` goes badly.
pub fn failure_chance(risk: i32) -> i32 {
    risk.saturating_add(EXTRA_RISK).clamp(0, 100)
}

/// `roll` is from 0 up to 1.
pub fn succeeds(risk: i32, roll: f64) -> bool {
    roll * 100.0 >= f64::from(failure_chance(risk))
}

pub fn consequences(deltas: [i32; 5], success: bool) -> Stats {
    deltas.map(|delta| f64::from(delta) * GAIN * if success { 1.0 } else { -LOSS })
}

/// What a split adds to one stat. Winning adds to it, and losing most games takes it away.
pub fn growth(win_rate: f64, roll: f64) -> f64 {
    let form = if win_rate < 0.4 { (win_rate - 0.4) * 6.0 } else { (win_rate - 0.5).max(0.0) * 1.2 };
    0.48 + roll * 0.2 + form
}

/// The rating of an ordinary player of this division.
pub fn division_level(threshold: i32, is_first: bool) -> i32 {
    if is_first { threshold } else { threshold - SECOND_DIVISION }
}

/// `margin` is the rating over the division's level. A substitute's team does not depend on them.
pub fn win_rate(margin: i32, on_bench: bool, roll: f64) -> f64 {
    let margin = if on_bench { margin.max(-REACH) } else { margin };
    (0.5 + f64::from(margin) * 0.018 + (roll - 0.5) * 0.24).clamp(0.1, 0.9)
}

/// None more than two points under the division's level.
pub fn title_chance(margin: i32) -> f64 {
    if margin < -2 { 0.0 } else { (0.45 + f64::from(margin) * 0.03).min(0.8) }
}

/// Of winning `round`, from 0, of a competition of this `level` with a team from a region of this `threshold`.
pub fn round_chance(rating: i32, threshold: i32, level: i32, round: usize) -> f64 {
    let strength = f64::from(rating) + f64::from(threshold - MIDDLING_REGION) * 0.25;
    (0.5 + (strength - f64::from(level) - 1.5 * round as f64) * 0.05).clamp(0.15, 0.92)
}

/// What multiplies a role's kills and assists, and divides its deaths.
pub fn form(rating: i32, win_rate: f64) -> f64 {
    (0.7 + f64::from(rating - 40) * 0.012) * (0.8 + 0.4 * win_rate)
}

/// In one game.
pub fn penta_chance(weight: f64, form: f64) -> f64 {
    0.006 * weight * form
}
