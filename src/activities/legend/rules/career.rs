//! All that is kept of a career. It has its own copy of names, so it still reads after the pack changes.
//! Stored careers must stay readable: add, never rename.

use serde::{Deserialize, Serialize};

use super::formulas::{self, Stats};
use crate::activities::legend::content::{Division, Team};
use crate::base::Id;

const HALL: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub career: Option<Career>,
    /// The best first.
    pub hall: Vec<Career>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub nick: String,
    pub number: u32,
    pub second_hand: bool,
    /// Where the career began, and whose selection it plays for.
    pub region: Id,
    pub role: Id,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Club {
    pub id: Id,
    pub name: String,
    pub initials: String,
    pub color: String,
    pub region: Id,
    pub is_first: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
    pub pentas: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Award {
    Rating,
    Farming,
    Penta,
    Brand,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Honour {
    Contest { name: String, icon: String },
    League { region: String, is_first: bool },
    Award(Award),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Season {
    pub club: Club,
    pub on_bench: bool,
    /// At its end.
    pub rating: i32,
    pub tally: Tally,
    pub honours: Vec<Honour>,
    /// The games for the regional selection, if it called.
    pub call_up: Option<Tally>,
    pub promoted_to: Option<Club>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub title: String,
    pub text: String,
    pub success: bool,
    pub changes: Stats,
    pub new_role: Option<String>,
    pub brings_offers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bracket {
    pub contest: Id,
    /// One for each round.
    pub rivals: Vec<Club>,
    /// Whether each round played so far was won.
    pub results: Vec<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Academy(Vec<Club>),
    /// `decided` says whether this split's event is behind.
    Offers {
        clubs: Vec<Club>,
        decided: bool,
    },
    Decision(Id),
    Outcome(Outcome),
    /// The split has been played.
    Report,
    Bracket(Bracket),
    #[default]
    Retired,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub who: Identity,
    /// Every roll comes from it, so closing the app rolls nothing again.
    pub seed: u64,
    pub stats: Stats,
    pub club: Club,
    /// The split under way, from 1.
    pub split: usize,
    pub seasons: Vec<Season>,
    pub events: Vec<Id>,
    pub best_rating: i32,
    pub best_value: u64,
    pub step: Step,
}

impl Club {
    pub fn new(team: &Team, region: &Id) -> Self {
        let (id, name, color) = (team.id.clone(), team.name.trim().to_owned(), team.color.clone());
        Self {
            id,
            name,
            initials: team.shown_initials(),
            color,
            region: region.clone(),
            is_first: team.division == Division::First,
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            games: a.games + b.games,
            wins: a.wins + b.wins,
            kills: a.kills + b.kills,
            assists: a.assists + b.assists,
            deaths: a.deaths + b.deaths,
            pentas: a.pentas + b.pentas,
        })
    }
}

impl Bracket {
    pub fn is_over(&self) -> bool {
        self.results.contains(&false) || self.results.len() >= self.rivals.len()
    }
}

impl Career {
    pub fn rating(&self) -> i32 {
        formulas::rating(&self.stats)
    }

    pub fn honours(&self) -> impl Iterator<Item = &Honour> {
        self.seasons.iter().flat_map(|season| &season.honours)
    }

    /// How many regional titles, international titles and awards.
    pub fn titles(&self) -> [usize; 3] {
        let mut counts = [0; 3];
        for honour in self.honours() {
            counts[match honour {
                Honour::League { .. } => 0,
                Honour::Contest { .. } => 1,
                Honour::Award(_) => 2,
            }] += 1;
        }
        counts
    }

    pub fn value(&self) -> u64 {
        formulas::market_value(self.rating(), self.titles())
    }

    pub fn tally(&self) -> Tally {
        self.seasons.iter().map(|season| season.tally).sum()
    }

    /// What the hall of fame is ordered by.
    pub fn score(&self) -> u32 {
        let [regional, international, awards] = self.titles().map(|count| count as u32);
        10 * self.best_rating.unsigned_abs() + 30 * regional + 100 * international + 15 * awards
    }

    /// One for a career, two with a regional title, three with an international one.
    pub fn stars(&self) -> u8 {
        match self.titles() {
            [0, 0, _] => 1,
            [_, 0, _] => 2,
            _ => 3,
        }
    }
}

impl Save {
    /// Takes a career that has ended to the hall of fame, and returns it.
    pub fn retire(&mut self) -> Option<Career> {
        let career = self.career.take_if(|career| career.step == Step::Retired)?;
        self.hall.insert(self.hall.partition_point(|other| other.score() >= career.score()), career.clone());
        self.hall.truncate(HALL);
        Some(career)
    }
}
