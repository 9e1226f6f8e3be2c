//! All that is kept of a student's adventures.
//!
//! Stored games must stay readable, so a serde key may be added but never changed or removed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{AcademyItem, MAX_LIVES, RecordedAnswer, Resources};
use crate::base::Id;
use crate::rules::arithmetic::{SumPattern, WeakPattern};

/// A weight loses one with each new adventure, so a single miss also counts in the next one.
const WEIGHT_OF_FIRST_MISS: u32 = 2;
const MAX_WEIGHT: u32 = 4;

/// One student's progress in one activity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    #[serde(rename = "begun")]
    pub adventures_begun: u32,
    #[serde(rename = "best")]
    pub best_score: u32,
    /// The kinds of sum that were missed, with the latest last.
    #[serde(rename = "weak")]
    pub weak_patterns: Vec<WeakPattern>,
    /// The adventure that is under way.
    pub adventure: Option<Adventure>,
    /// Who the student has chosen to be in this game. Their profile stays as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero: Option<Hero>,
    /// The most stars that each realm has given, in any adventure.
    #[serde(rename = "stars", skip_serializing_if = "BTreeMap::is_empty")]
    pub realm_stars: BTreeMap<Id, u8>,
}

/// A student's character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub name: String,
    /// An emoji.
    pub avatar: String,
}

/// One journey from the first realm to the top of the tower.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    /// It decides the open item's options and the next items picked, and changes after each.
    pub seed: u64,
    #[serde(rename = "purse")]
    pub resources: Resources,
    #[serde(rename = "won")]
    pub won_realms: Vec<Id>,
    /// The first answer to each item.
    #[serde(rename = "replies")]
    pub first_answers: Vec<RecordedAnswer>,
    pub run: Option<Run>,
}

/// A stop on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Realm(Id),
    Tower,
}

/// One try at a realm or at the tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub place: Place,
    /// What a retry gives back.
    #[serde(rename = "entry")]
    pub resources_at_entry: Resources,
    pub items: Vec<AcademyItem>,
    /// The answers so far, in the order of `items`.
    #[serde(rename = "replies")]
    pub answers: Vec<RecordedAnswer>,
    pub lives: u32,
    /// How many answers in a row have been right.
    pub streak: u32,
    /// The positions of the options that the shield has taken from the open question.
    #[serde(rename = "removed")]
    pub removed_options: Vec<usize>,
    pub help_offered: bool,
    /// `None` when the run has no clock.
    pub time_left: Option<Duration>,
    /// How much longer the clock stays stopped.
    #[serde(rename = "frozen")]
    pub freeze_left: Duration,
    #[serde(rename = "step")]
    pub phase: RunPhase,
    /// Whether the realm was already won. Such a run is for its stars alone, and leaves points and mana as they were.
    #[serde(default, rename = "replay", skip_serializing_if = "std::ops::Not::not")]
    pub is_replay: bool,
    /// Whether the tower's open item has been on the screen.
    #[serde(default, rename = "seen", skip_serializing_if = "std::ops::Not::not")]
    pub is_open_item_seen: bool,
    /// What the tower showed before a pause, and so will not ask.
    #[serde(default, rename = "replaced", skip_serializing_if = "Vec::is_empty")]
    pub replaced_items: Vec<AcademyItem>,
}

/// What a run is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RunPhase {
    Asking,
    /// The room is offered, to win back the first lost life.
    #[serde(rename = "Offer")]
    OfferingHelp,
    Room(RoomVisit),
    Lost,
}

/// A stay in a realm's Knowledge Room: first its lesson, and then its questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomVisit {
    #[serde(rename = "for_life")]
    pub purpose: RoomPurpose,
    #[serde(rename = "reading")]
    pub is_reading: bool,
    pub items: Vec<AcademyItem>,
    #[serde(rename = "answered")]
    pub answered_count: usize,
    #[serde(rename = "right")]
    pub right_count: usize,
}

/// Why the room is visited. It is stored as a bool, which is true for [`Self::RegainLife`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum RoomPurpose {
    RegainLife,
    FinishRealm,
}

impl SavedGame {
    /// A realm that was won before realms gave stars has none stored.
    pub fn stars_of(&self, realm: &Id) -> u8 {
        let is_won = self.adventure.as_ref().is_some_and(|adventure| adventure.won_realms.contains(realm));
        self.realm_stars.get(realm).copied().unwrap_or(u8::from(is_won))
    }

    pub(super) fn note_missed_pattern(&mut self, pattern: SumPattern) {
        let mut weight = WEIGHT_OF_FIRST_MISS;
        if let Some(index) = self.weak_patterns.iter().position(|weak| weak.pattern == pattern) {
            let earlier = self.weak_patterns.remove(index);
            weight = MAX_WEIGHT.min(earlier.weight + 1);
        }
        self.weak_patterns.push(WeakPattern { pattern, weight });
    }

    /// Takes one from each weight, and forgets the patterns that have none left.
    pub(super) fn fade_weak_patterns(&mut self) {
        self.weak_patterns.retain(|weak| weak.weight > 1);
        for weak in &mut self.weak_patterns {
            weak.weight -= 1;
        }
    }
}

impl Run {
    pub(super) fn new(
        place: Place,
        items: Vec<AcademyItem>,
        resources: Resources,
        time_limit: Option<Duration>,
    ) -> Self {
        Self {
            place,
            resources_at_entry: resources,
            items,
            answers: Vec::new(),
            lives: MAX_LIVES,
            streak: 0,
            removed_options: Vec::new(),
            help_offered: false,
            time_left: time_limit,
            freeze_left: Duration::ZERO,
            phase: RunPhase::Asking,
            is_replay: false,
            is_open_item_seen: false,
            replaced_items: Vec::new(),
        }
    }

    /// The item that waits for an answer.
    pub fn open_item(&self) -> Option<&AcademyItem> {
        match &self.phase {
            RunPhase::Asking => self.items.get(self.answers.len()),
            RunPhase::Room(visit) if !visit.is_reading => visit.items.get(visit.answered_count),
            _ => None,
        }
    }

    pub fn right_count(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }

    /// Whole seconds, rounded up as the clock shows them.
    pub fn seconds_left(&self) -> Option<u32> {
        self.time_left.map(|left| left.as_millis().div_ceil(1000) as u32)
    }

    pub fn is_clock_frozen(&self) -> bool {
        !self.freeze_left.is_zero()
    }
}

impl From<bool> for RoomPurpose {
    fn from(is_for_life: bool) -> Self {
        if is_for_life { Self::RegainLife } else { Self::FinishRealm }
    }
}

impl From<RoomPurpose> for bool {
    fn from(purpose: RoomPurpose) -> Self {
        purpose == RoomPurpose::RegainLife
    }
}
