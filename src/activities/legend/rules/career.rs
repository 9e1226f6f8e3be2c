//! All that is kept of a career. It has its own copy of names, so it still reads after the pack changes.
//!
//! Stored careers must stay readable, so a serde key may be added but never changed.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::formulas::{self, HonourCounts, Stats};
use crate::activities::legend::content::{Division, Team};
use crate::base::Id;

const HALL_OF_FAME_SIZE: usize = 10;

/// All that is kept for a student between visits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LegendSave {
    /// The career under way.
    pub career: Option<Career>,
    /// The best finished careers, from the highest score down.
    #[serde(rename = "hall")]
    pub hall_of_fame: Vec<Career>,
}

impl LegendSave {
    /// If the career has ended, moves it to the hall of fame and returns it.
    pub fn archive_retired_career(&mut self) -> Option<Career> {
        let career = self.career.take_if(|career| career.step == CareerStep::Retired)?;
        let rank = self.hall_of_fame.partition_point(|other| other.score() >= career.score());
        self.hall_of_fame.insert(rank, career.clone());
        self.hall_of_fame.truncate(HALL_OF_FAME_SIZE);
        Some(career)
    }
}

/// One player's career: who they are, what they have done, and the step that they are at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    #[serde(rename = "who")]
    pub character: Character,
    /// Every roll of the next step comes from it, so closing the app rolls nothing again.
    pub seed: u64,
    pub stats: Stats,
    pub club: Club,
    /// The split under way, from 1.
    pub split: usize,
    #[serde(rename = "seasons")]
    pub played_splits: Vec<PlayedSplit>,
    #[serde(rename = "events")]
    pub seen_events: Vec<Id>,
    pub best_rating: i32,
    /// The highest market value so far.
    pub best_value: u64,
    pub step: CareerStep,
}

impl Career {
    pub fn rating(&self) -> i32 {
        formulas::rating(&self.stats)
    }

    /// Every title and award, in the order in which they were won.
    pub fn honours(&self) -> impl Iterator<Item = &Honour> {
        self.played_splits.iter().flat_map(|played| &played.honours)
    }

    pub fn has_award(&self, award: Award) -> bool {
        self.honours().any(|honour| *honour == Honour::Award(award))
    }

    pub fn honour_counts(&self) -> HonourCounts {
        let mut counts = HonourCounts::default();
        for honour in self.honours() {
            match honour {
                Honour::League { .. } => counts.regional_titles += 1,
                Honour::Competition { .. } => counts.international_titles += 1,
                Honour::Award(_) => counts.awards += 1,
            }
        }
        counts
    }

    pub fn market_value(&self) -> u64 {
        formulas::market_value(self.rating(), self.honour_counts())
    }

    /// The totals of every game played for a team. Those for the selection are kept apart.
    pub fn totals(&self) -> GameTotals {
        let mut totals = GameTotals::default();
        for played in &self.played_splits {
            totals += played.totals;
        }
        totals
    }

    pub fn score(&self) -> u32 {
        formulas::career_score(self.best_rating, self.honour_counts())
    }

    pub fn stars(&self) -> u8 {
        let counts = self.honour_counts();
        if counts.international_titles > 0 {
            3
        } else if counts.regional_titles > 0 {
            2
        } else {
            1
        }
    }
}

/// What the student chooses before a career starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub nick: String,
    pub number: u32,
    /// Which of the pack's two hands was chosen. It changes nothing in play.
    #[serde(rename = "second_hand")]
    pub uses_second_hand: bool,
    /// Where the career began, and whose selection the player plays for.
    #[serde(rename = "region")]
    pub home_region: Id,
    pub role: Id,
}

/// A career's own copy of one of the pack's teams, or a region's selection, which has no id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Club {
    pub id: Id,
    pub name: String,
    pub initials: String,
    pub color: String,
    pub region: Id,
    #[serde(rename = "is_first")]
    pub is_first_division: bool,
}

impl Club {
    pub fn new(team: &Team, region: &Id) -> Self {
        Self {
            id: team.id.clone(),
            name: team.name.trim().to_owned(),
            initials: team.shown_initials(),
            color: team.color.clone(),
            region: region.clone(),
            is_first_division: team.division == Division::First,
        }
    }

    pub fn division(&self) -> Division {
        if self.is_first_division { Division::First } else { Division::Second }
    }
}

/// What some games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameTotals {
    pub games: u32,
    pub wins: u32,
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
    pub pentas: u32,
}

impl AddAssign for GameTotals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.kills += other.kills;
        self.assists += other.assists;
        self.deaths += other.deaths;
        self.pentas += other.pentas;
    }
}

/// A prize for the player alone. All but the last are given once in a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Award {
    Rating,
    Farming,
    Penta,
    Brand,
    /// For the best player of a split.
    #[serde(rename = "Best")]
    Mvp,
}

/// A title or an award.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Honour {
    /// An international title.
    #[serde(rename = "Contest")]
    Competition {
        name: String,
        icon: String,
    },
    /// A regional title.
    League {
        region: String,
        #[serde(rename = "is_first")]
        is_first_division: bool,
    },
    Award(Award),
}

/// How one split went, together with the competitions that ended it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayedSplit {
    pub club: Club,
    pub on_bench: bool,
    /// The player's rating at the end of the split.
    pub rating: i32,
    #[serde(rename = "tally")]
    pub totals: GameTotals,
    pub honours: Vec<Honour>,
    /// The games for the regional selection, if it called the player up.
    #[serde(rename = "call_up")]
    pub selection_totals: Option<GameTotals>,
    pub promoted_to: Option<Club>,
}

impl PlayedSplit {
    pub fn has_title(&self) -> bool {
        self.honours.iter().any(|honour| !matches!(honour, Honour::Award(_)))
    }

    /// Whether it brought a title, or at least as many wins as defeats.
    pub fn went_well(&self) -> bool {
        self.has_title() || 2 * self.totals.wins >= self.totals.games
    }
}

/// What a career is waiting for the student to choose or to read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CareerStep {
    /// The first offers, one of which has to be taken.
    #[serde(rename = "Academy")]
    AcademyOffers(Vec<Club>),
    #[serde(rename = "Offers")]
    TransferOffers {
        clubs: Vec<Club>,
        /// Whether this split's event has already been decided.
        #[serde(rename = "decided")]
        is_after_event: bool,
    },
    /// The event with this id has to be decided.
    Decision(Id),
    Outcome(DecisionOutcome),
    /// The split's games have been played.
    #[serde(rename = "Report")]
    SplitReport,
    Bracket(Bracket),
    #[default]
    Retired,
}

/// What came of the option chosen at an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecisionOutcome {
    /// The title of the event.
    pub title: String,
    pub text: String,
    pub success: bool,
    /// How much each stat has changed.
    pub changes: Stats,
    /// The name of the role that the player has changed to.
    pub new_role: Option<String>,
    pub brings_offers: bool,
}

/// The player's progress through one competition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bracket {
    #[serde(rename = "contest")]
    pub competition: Id,
    /// The rival of each round.
    pub rivals: Vec<Club>,
    /// Whether each round played so far was won.
    #[serde(rename = "results")]
    pub round_results: Vec<bool>,
}

impl Bracket {
    pub fn rounds_played(&self) -> usize {
        self.round_results.len()
    }

    pub fn is_knocked_out(&self) -> bool {
        self.round_results.contains(&false)
    }

    /// Whether the next round is the last, in which the player chooses a tactic.
    pub fn is_at_final(&self) -> bool {
        !self.is_over() && self.rounds_played() + 1 == self.rivals.len()
    }

    pub fn is_over(&self) -> bool {
        self.is_knocked_out() || self.rounds_played() >= self.rivals.len()
    }
}
