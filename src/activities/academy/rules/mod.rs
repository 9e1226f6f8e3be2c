//! An adventure from the map to the top of the tower.
//!
//! An answer moves the game on at once, so whatever is saved is a question still to be answered.
//! Keeping the answered one on the screen for a while is up to the view.

mod abilities;
mod events;
mod item;
mod picker;
mod resources;
mod run;
mod save;

use std::sync::Arc;
use std::time::Duration;

use super::content::{Academy, Realm};
use crate::base::{Id, SeededRng};
use crate::rules::{History, Round};
pub use abilities::{Ability, AbilityRefusal};
pub use events::{AcademyEvent, RealmReward, Victory, VictoryBonuses};
pub use item::{AcademyItem, AskedItem, RecordedAnswer};
use picker::ItemPicker;
pub use resources::{MANA_PER_REALM, Resources};
pub use save::{Adventure, Hero, Place, RoomPurpose, RoomVisit, Run, RunPhase, SavedGame};

/// How many lives each run starts with.
pub const MAX_LIVES: u32 = 3;

/// One student's game. This file moves it around the map, and `run.rs` plays a realm or the tower.
pub struct AcademyGame {
    pub academy: Academy,
    pub saved: SavedGame,
    /// What has happened that the view has not yet taken.
    pub events: Vec<AcademyEvent>,
    history: History,
    /// It only seeds new adventures. All else draws from the adventure's own seed, which is saved.
    rng: SeededRng,
    /// Whether the student's profile turns clocks off.
    untimed: bool,
    /// Whether every place is open, so that a teacher can try it.
    unlocked: bool,
}

impl AcademyGame {
    pub fn new(academy: &Academy, round: Round<'_>) -> Self {
        let mut game = Self {
            academy: academy.clone(),
            saved: round.resume(),
            events: Vec::new(),
            history: round.history.clone(),
            untimed: round.untimed,
            unlocked: round.unlocked,
            rng: round.rng,
        };
        game.reconcile_saved_run();
        game
    }

    /// Fits a saved run to a pack that may have been corrected since, and to the student's profile.
    fn reconcile_saved_run(&mut self) {
        let Some(adventure) = &mut self.saved.adventure else { return };
        let Some(run) = &mut adventure.run else { return };
        if let Place::Realm(id) = &run.place
            && self.academy.playable_realm(id).is_none()
        {
            adventure.run = None;
            return;
        }

        remove_missing_items(&mut run.items, run.answers.len(), &self.academy);
        if let RunPhase::Room(visit) = &mut run.phase {
            remove_missing_items(&mut visit.items, visit.answered_count, &self.academy);
        }
        if self.untimed {
            run.time_left = None;
        }

        // A tower with nothing left to ask must be climbed again, since moving on would win it without an answer.
        if run.place == Place::Tower && run.phase == RunPhase::Asking && run.open_item().is_none() {
            adventure.run = None;
            return;
        }
        self.advance_phase();
    }

    /// The run that is under way, or lost and not yet left.
    pub fn run(&self) -> Option<&Run> {
        self.saved.adventure.as_ref()?.run.as_ref()
    }

    fn run_mut(&mut self) -> Option<&mut Run> {
        self.saved.adventure.as_mut()?.run.as_mut()
    }

    pub fn resources(&self) -> Resources {
        self.saved.adventure.as_ref().map(|adventure| adventure.resources).unwrap_or_default()
    }

    /// The realm that the run is in, which is `None` on the map and in the tower.
    pub fn current_realm(&self) -> Option<&Arc<Realm>> {
        match &self.run()?.place {
            Place::Realm(id) => self.academy.playable_realm(id),
            Place::Tower => None,
        }
    }

    pub fn has_won_realm(&self, realm: &Id) -> bool {
        self.saved.adventure.as_ref().is_some_and(|adventure| adventure.won_realms.contains(realm))
    }

    /// Where the student stands on the map: at the run under way, or else at the first place still to be won.
    pub fn next_place(&self) -> Place {
        if let Some(run) = self.run().filter(|run| !run.is_replay) {
            return run.place.clone();
        }
        match self.academy.playable_realms().find(|realm| !self.has_won_realm(&realm.id)) {
            Some(realm) => Place::Realm(realm.id.clone()),
            None => Place::Tower,
        }
    }

    /// A realm that is won can be played again, unless that would throw away the answers of a run under way.
    pub fn can_enter(&self, place: &Place) -> bool {
        let has_nothing_at_stake = self.run().is_none_or(|run| run.is_replay || run.answers.is_empty());
        self.unlocked || *place == self.next_place() || (self.is_won(place) && has_nothing_at_stake)
    }

    fn is_won(&self, place: &Place) -> bool {
        matches!(place, Place::Realm(id) if self.has_won_realm(id))
    }

    /// Starts from the first realm, in place of any adventure that is under way.
    pub fn begin_adventure(&mut self) {
        self.saved.adventures_begun += 1;
        self.saved.fade_weak_patterns();
        let seed = self.rng.next_seed();
        self.saved.adventure = Some(Adventure { seed, ..Adventure::default() });
    }

    /// Starts a run at `place` if it is open, and returns whether it did. A run that is under way there goes on.
    pub fn enter(&mut self, place: &Place) -> bool {
        let is_already_there = self.run().is_some_and(|run| run.place == *place);
        if !self.can_enter(place) || is_already_there {
            return false;
        }
        let Some(items) = self.pick_items(place) else { return false };
        if items.is_empty() {
            return false;
        }
        let time_limit = self.time_limit(place);
        let is_replay = self.is_won(place);
        let Some(adventure) = &mut self.saved.adventure else { return false };
        if let Some(abandoned) = adventure.run.take() {
            adventure.resources = abandoned.resources_at_entry;
        }
        adventure.run = Some(Run { is_replay, ..Run::new(place.clone(), items, adventure.resources, time_limit) });
        true
    }

    fn pick_items(&mut self, place: &Place) -> Option<Vec<AcademyItem>> {
        let is_won = self.is_won(place);
        let mut picker = self.next_picker()?;
        picker.is_replay |= is_won;
        match place {
            Place::Realm(id) => {
                let realm = picker.academy.playable_realm(id)?;
                Some(picker.realm_items(realm))
            }
            Place::Tower => Some(picker.tower_items()),
        }
    }

    /// Moves the adventure's seed on, so that each picker chooses differently.
    fn next_picker(&mut self) -> Option<ItemPicker<'_>> {
        let adventure = self.saved.adventure.as_mut()?;
        let rng = SeededRng::advance(&mut adventure.seed);
        Some(ItemPicker {
            academy: &self.academy,
            history: &self.history,
            weak_patterns: &self.saved.weak_patterns,
            is_replay: self.saved.adventures_begun > 1,
            rng,
        })
    }

    fn time_limit(&self, place: &Place) -> Option<Duration> {
        let seconds = self.academy.settings.tower_seconds;
        if *place != Place::Tower || self.untimed || seconds <= 0 {
            return None;
        }
        Some(Duration::from_secs(seconds.unsigned_abs().into()))
    }

    /// Ends a lost run, and gives back the resources that it began with. Returns where it was.
    pub fn leave_lost_run(&mut self) -> Option<Place> {
        let adventure = self.saved.adventure.as_mut()?;
        let run = adventure.run.take_if(|run| run.phase == RunPhase::Lost)?;
        adventure.resources = run.resources_at_entry;
        Some(run.place)
    }

    /// For the editor's preview: enters a realm and, if there is a `question`, asks it first.
    pub fn preview_realm(&mut self, realm: &Id, question: Option<AcademyItem>) {
        let Some(run) = self.enter_for_preview(realm) else { return };
        let Some(question) = question else { return };
        match run.items.iter().position(|item| *item == question) {
            Some(index) => run.items.swap(0, index),
            None => run.items[0] = question,
        }
    }

    /// For the editor's preview: goes to a `question` of a realm's room or, without one, to its lesson.
    pub fn preview_room(&mut self, realm: &Id, question: Option<AcademyItem>) {
        let Some(run) = self.enter_for_preview(realm) else { return };
        run.phase = RunPhase::Room(RoomVisit {
            purpose: RoomPurpose::FinishRealm,
            is_reading: question.is_none(),
            items: question.into_iter().collect(),
            answered_count: 0,
            right_count: 0,
        });
    }

    fn enter_for_preview(&mut self, realm: &Id) -> Option<&mut Run> {
        let entered = self.enter(&Place::Realm(realm.clone()));
        if entered { self.run_mut() } else { None }
    }
}

/// Removes the items that the pack no longer has. Those already answered stay, since answers match them by position.
fn remove_missing_items(items: &mut Vec<AcademyItem>, answered_count: usize, academy: &Academy) {
    let mut unanswered = items.split_off(answered_count.min(items.len()));
    unanswered.retain(|item| item.ask(academy, 0).is_some());
    items.append(&mut unanswered);
}

#[cfg(test)]
mod sum_tests;
#[cfg(test)]
pub mod tests;
