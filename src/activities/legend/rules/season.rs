//! Plays a split out: its games, the growth that they bring, and its titles and awards.

use super::career::{Award, Career, Honour, Season, Tally};
use super::{Story, formulas, market};
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;

const GAMES: std::ops::RangeInclusive<u32> = 18..=28;
/// The share of the games that a substitute plays.
const BENCH_SHARE: f64 = 0.4;
const FRIENDLY_CHANCE: f64 = 0.35;
const FRIENDLY_GAMES: u32 = 3;
const BEST_WIN_RATE: f64 = 0.62;
const BEST_CHANCE: f64 = 0.3;

pub fn roll(rng: &mut SeededRng) -> f64 {
    rng.unit().into()
}

impl Story<'_> {
    pub(super) fn play_split(&self, career: &mut Career, rng: &mut SeededRng) {
        let (club, on_bench) = (career.club.clone(), self.is_on_bench(career));
        let level = formulas::division_level(self.threshold(&club.region), club.is_first);
        let win_rate = formulas::win_rate(career.rating() - level, on_bench, roll(rng));
        let games = (f64::from(rng.within(GAMES)) * if on_bench { BENCH_SHARE } else { 1.0 }).round() as u32;
        let tally = self.play_games(career, games, win_rate, rng);
        // Wins seen from the bench teach nothing extra.
        let learnt_from = if on_bench { win_rate.min(0.5) } else { win_rate };
        career.stats = formulas::changed(career.stats, [(); 5].map(|()| formulas::growth(learnt_from, roll(rng))));
        let rating = career.rating();
        let mut season = Season { club, on_bench, rating, tally, ..Season::default() };
        if career.split.is_multiple_of(2) && roll(rng) < formulas::title_chance(rating - level) {
            let region = self.region(&season.club.region).name.clone();
            season.honours.push(Honour::League { region, is_first: season.club.is_first });
            season.promoted_to =
                market::clubs(self.0, &season.club.region, true, rng).pop().filter(|_| !season.club.is_first);
        }
        let earned = [
            (Award::Rating, rating >= 62),
            (Award::Farming, career.stats[2] >= 60.0),
            (Award::Penta, tally.pentas >= 1),
            (Award::Brand, career.stats[4] >= 58.0),
        ];
        let is_new = |(award, is_earned): &(Award, bool)| {
            *is_earned && career.honours().all(|honour| *honour != Honour::Award(*award))
        };
        season.honours.extend(earned.into_iter().filter(is_new).map(|(award, _)| Honour::Award(award)));
        if !on_bench && win_rate >= BEST_WIN_RATE && roll(rng) < BEST_CHANCE {
            season.honours.push(Honour::Award(Award::Best));
        }
        if self.is_selectable(career) && !career.split.is_multiple_of(2) && roll(rng) < FRIENDLY_CHANCE {
            season.call_up = Some(self.play_games(career, FRIENDLY_GAMES, win_rate, rng));
        }
        career.seasons.push(season);
    }

    pub(super) fn play_games(&self, career: &Career, games: u32, win_rate: f64, rng: &mut SeededRng) -> Tally {
        let (role, form) = (self.role(&career.who.role), formulas::form(career.rating(), win_rate));
        let mut total =
            |each: f64| (f64::from(games) * each.clamp(0.0, 999.0) * (0.9 + 0.2 * roll(rng))).round() as u32;
        let [kills, assists, deaths] = [role.kills * form, role.assists * form, role.deaths / form].map(&mut total);
        let pentas = (0..games).filter(|_| roll(rng) < formulas::penta_chance(role.penta_weight, form)).count() as u32;
        Tally { games, wins: (f64::from(games) * win_rate).round() as u32, kills, assists, deaths, pentas }
    }
}
