//! Which teams make offers, and which are met in a competition.

use super::career::Club;
use super::formulas::REACH;
use crate::activities::legend::content::{Division, Legend, Region, filled};
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};

const OFFERS: usize = 3;
const ROUNDS: usize = 4;

/// The region's teams of one division, in a random order.
pub fn clubs(legend: &Legend, region: &Id, is_first: bool, rng: &mut SeededRng) -> Vec<Club> {
    let teams = legend.teams_of(region).filter(|team| (team.division == Division::First) == is_first);
    let mut clubs: Vec<_> = teams.map(|team| Club::new(team, region)).collect();
    rng.shuffle(&mut clubs);
    clubs
}

/// Two from the second division and a seat on a first-division bench, as far as the region has them.
pub fn academy_offers(legend: &Legend, region: &Id, rng: &mut SeededRng) -> Vec<Club> {
    let [mut first, mut offers] = [true, false].map(|is_first| clubs(legend, region, is_first, rng));
    offers.truncate(OFFERS - usize::from(!first.is_empty()));
    first.truncate(OFFERS - offers.len());
    [offers, first].concat()
}

/// First-division teams: one from the same region, and others from wherever `rating` is enough.
pub fn transfer_offers(legend: &Legend, current: &Club, rating: i32, rng: &mut SeededRng) -> Vec<Club> {
    let mut home = clubs(legend, &current.region, true, rng);
    home.retain(|club| club.id != current.id);
    let reachable = filled(&legend.regions)
        .filter(|region| region.id != current.region && rating >= region.threshold.saturating_sub(REACH));
    let mut abroad: Vec<_> = reachable.filter_map(|region| clubs(legend, &region.id, true, rng).pop()).collect();
    rng.shuffle(&mut abroad);
    abroad.truncate(OFFERS - usize::from(!home.is_empty()));
    home.truncate(OFFERS - abroad.len());
    [home, abroad].concat()
}

/// One rival for each round: other regions' teams or selections, and the player's own region's when those run out.
pub fn rivals(legend: &Legend, own: &Club, by_selection: bool, rng: &mut SeededRng) -> Vec<Club> {
    let others = filled(&legend.regions).filter(|region| region.id != own.region);
    let mut rivals: Vec<_> = match by_selection {
        true => others.map(|region| selection(region)).collect(),
        false => {
            let abroad = filled(&legend.teams).filter(|team| team.division == Division::First);
            let placed = abroad.filter_map(|team| Some((team, &legend.region(&team.region)?.id)));
            let mut teams: Vec<_> = placed.filter(|(_, region)| **region != own.region).collect();
            rng.shuffle(&mut teams);
            teams.into_iter().take(ROUNDS).map(|(team, region)| Club::new(team, region)).collect()
        }
    };
    rng.shuffle(&mut rivals);
    let at_home = [true, false].into_iter().flat_map(|is_first| clubs(legend, &own.region, is_first, rng));
    rivals.extend(at_home.filter(|club| club.id != own.id).take(ROUNDS.saturating_sub(rivals.len())));
    rivals.resize(ROUNDS, Club::default());
    rivals
}

/// A region's selection as a team, whose crest is its flag.
pub fn selection(region: &Region) -> Club {
    let name = if region.country.trim().is_empty() { &region.name } else { &region.country }.trim().to_owned();
    let initials =
        [&region.flag, &region.code].into_iter().find(|text| !text.trim().is_empty()).cloned().unwrap_or_default();
    Club { name, initials, region: region.id.clone(), is_first: true, ..Club::default() }
}
