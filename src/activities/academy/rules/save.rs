//! All that is kept of a student's adventures. Stored games must stay readable: add, never rename.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Item, Purse, Reply};
use crate::activities::academy::arithmetic::Pattern;
use crate::base::Id;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// How many adventures have been started.
    pub begun: u32,
    pub best: u32,
    /// The kinds of problem that were missed. A weight fades by one with each new adventure.
    pub weak: Vec<(Pattern, u32)>,
    pub adventure: Option<Adventure>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    pub seed: u64,
    pub purse: Purse,
    /// The realms that are done.
    pub won: Vec<Id>,
    /// The first answer to each item.
    pub replies: Vec<Reply>,
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Realm(Id),
    Tower,
}

/// One try at a realm or at the tower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub place: Place,
    /// The purse on entering, which a retry gives back.
    pub entry: Purse,
    pub items: Vec<Item>,
    /// One for each item that is behind.
    pub replies: Vec<Reply>,
    pub lives: u32,
    pub streak: u32,
    /// The options that the shield has taken from the open question.
    pub removed: Vec<usize>,
    pub help_offered: bool,
    pub time_left: Option<Duration>,
    pub frozen: Duration,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Asking,
    /// The room is offered, to win back the first lost life.
    Offer,
    Room(Visit),
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// Otherwise it is the visit that ends the realm.
    pub for_life: bool,
    pub reading: bool,
    pub items: Vec<Item>,
    pub answered: usize,
    pub right: usize,
}

impl Run {
    /// The item that waits for an answer.
    pub fn open_item(&self) -> Option<&Item> {
        match &self.step {
            Step::Asking => self.items.get(self.replies.len()),
            Step::Room(visit) if !visit.reading => visit.items.get(visit.answered),
            _ => None,
        }
    }

    /// Whole seconds, as the clock shows them.
    pub fn seconds_left(&self) -> Option<u32> {
        self.time_left.map(|left| left.as_millis().div_ceil(1000) as u32)
    }
}
