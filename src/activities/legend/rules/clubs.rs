//! Which teams make offers, and which are met in a competition.

use super::career::Club;
use super::formulas::THRESHOLD_TOLERANCE;
use crate::activities::legend::content::{Competition, Division, Legend, Region, named_items};
// A saved career holds the seed of its next step, so it depends on the values drawn here and on their order.
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};

const MAX_OFFERS: usize = 3;
const ROUNDS: usize = 4;

/// The region's teams of one division, in a random order.
pub fn shuffled_clubs(legend: &Legend, region: &Id, division: Division, rng: &mut SeededRng) -> Vec<Club> {
    let teams = legend.teams_of(region).filter(|team| team.division == division);
    let mut clubs: Vec<_> = teams.map(|team| Club::new(team, region)).collect();
    rng.shuffle(&mut clubs);
    clubs
}

/// A career's first offers: two from the second division and a first-division bench, as far as the region has them.
pub fn academy_offers(legend: &Legend, region: &Id, rng: &mut SeededRng) -> Vec<Club> {
    let mut first_division = shuffled_clubs(legend, region, Division::First, rng);
    let mut second_division = shuffled_clubs(legend, region, Division::Second, rng);
    trim_offers(&mut second_division, &mut first_division);
    [second_division, first_division].concat()
}

/// First-division teams: one from the same region and others from abroad, but only where `rating` is enough.
pub fn transfer_offers(legend: &Legend, current: &Club, rating: i32, rng: &mut SeededRng) -> Vec<Club> {
    let mut at_home = shuffled_clubs(legend, &current.region, Division::First, rng);
    let is_within_reach = |region: &Region| rating >= region.threshold.saturating_sub(THRESHOLD_TOLERANCE);
    let is_home_within_reach = legend.find_region(current.region.as_str()).is_some_and(|home| is_within_reach(home));
    at_home.retain(|club| is_home_within_reach && club.id != current.id);

    let mut abroad = Vec::new();
    for region in named_items(&legend.regions) {
        if region.id == current.region || !is_within_reach(region) {
            continue;
        }
        if let Some(club) = shuffled_clubs(legend, &region.id, Division::First, rng).pop() {
            abroad.push(club);
        }
    }
    rng.shuffle(&mut abroad);

    trim_offers(&mut abroad, &mut at_home);
    [at_home, abroad].concat()
}

/// Cuts two lists down to [`MAX_OFFERS`] in all. `majority` takes every place but one, and either fills what the other
/// cannot.
fn trim_offers(majority: &mut Vec<Club>, minority: &mut Vec<Club>) {
    let majority_places = if minority.is_empty() { MAX_OFFERS } else { MAX_OFFERS - 1 };
    majority.truncate(majority_places);
    minority.truncate(MAX_OFFERS - majority.len());
}

/// One rival of `side` for each round: other regions' teams or selections, then teams of its own region, and nameless
/// ones when those run out too.
pub fn rivals(legend: &Legend, competition: &Competition, side: &Club, rng: &mut SeededRng) -> Vec<Club> {
    let mut rivals = if competition.with_selection {
        foreign_selections(legend, &side.region)
    } else {
        draw_foreign_clubs(legend, &side.region, rng)
    };
    rng.shuffle(&mut rivals);
    for division in [Division::First, Division::Second] {
        if rivals.len() < ROUNDS {
            let neighbours = shuffled_clubs(legend, &side.region, division, rng);
            rivals.extend(neighbours.into_iter().filter(|club| club.id != side.id));
        }
    }
    rivals.resize(ROUNDS, Club::default());
    rivals
}

fn foreign_selections(legend: &Legend, home: &Id) -> Vec<Club> {
    let other_regions = named_items(&legend.regions).filter(|region| region.id != *home);
    other_regions.map(|region| selection_of(region)).collect()
}

/// At most one for each round, from the first divisions of other regions than `home`.
fn draw_foreign_clubs(legend: &Legend, home: &Id, rng: &mut SeededRng) -> Vec<Club> {
    let mut teams = Vec::new();
    for team in named_items(&legend.teams).filter(|team| team.division == Division::First) {
        if let Some(region) = legend.find_region(&team.region)
            && region.id != *home
        {
            teams.push((team, region));
        }
    }
    rng.shuffle(&mut teams);
    teams.into_iter().take(ROUNDS).map(|(team, region)| Club::new(team, &region.id)).collect()
}

/// A region's selection as a club, whose crest is its flag or else its code.
pub fn selection_of(region: &Region) -> Club {
    let name = if region.country.trim().is_empty() { &region.name } else { &region.country };
    let emblem = [&region.flag, &region.code].into_iter().find(|text| !text.trim().is_empty());
    Club {
        name: name.trim().to_owned(),
        initials: emblem.cloned().unwrap_or_default(),
        region: region.id.clone(),
        is_first_division: true,
        ..Club::default()
    }
}
