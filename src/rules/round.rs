//! What a game is started with, and which of an activity's items one round plays.

use std::sync::{Arc, LazyLock};

use rand::seq::SliceRandom;
use serde::de::DeserializeOwned;

use super::History;
use crate::base::{Id, PathStep, SeededRng};
use crate::model::{Record, Verdict, walk};

/// What a game needs to start, apart from its content.
pub struct Round<'a> {
    pub rng: SeededRng,
    /// The pack's language, such as `es`.
    pub language: &'a str,
    /// How this student did in earlier rounds of the activity.
    pub history: &'a History,
    /// When not empty, the round practises these items.
    pub practice_items: &'a [Id],
    /// The item to start with, which the editor's preview shows.
    pub previewed_item: Option<usize>,
    /// In the preview, the path from the content to the list or the form that is being edited.
    pub previewed_path: &'a [PathStep],
    /// Whether the student's profile turns time limits off.
    pub untimed: bool,
    /// How many teams take turns, or 1. Each gets as many items as the others.
    pub team_count: usize,
    /// Whether the levels and modes that have to be earned are open, so that a teacher can try them.
    pub unlocked: bool,
    /// The JSON that the game last saved for this student.
    pub saved_game: Option<&'a str>,
}

/// How many items to draw for a round, and in what order.
#[derive(Clone, Copy)]
pub struct DrawOptions {
    /// How many items the author asked for.
    pub requested: Option<i32>,
    /// How many the game can hold, and how many it takes when the author has not said.
    pub max_items: usize,
    /// A practice round is filled up to this many, so that it is still a game.
    pub min_practice_items: usize,
    pub shuffled: bool,
}

/// How soon an item is drawn. The first variant is drawn first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum DrawPriority {
    Practised,
    UnseenOrMissed,
    Known,
}

impl Round<'_> {
    /// The time limit in seconds that applies to this student; 0 is none.
    pub fn time_limit(&self, seconds: i32) -> i32 {
        if self.untimed { 0 } else { seconds }
    }

    /// The saved game, or a new one if there is none that can be read.
    pub fn resume<T: DeserializeOwned + Default>(&self) -> T {
        let Some(json) = self.saved_game else { return T::default() };
        serde_json::from_str(json).unwrap_or_default()
    }

    /// Draws this round's items, taking unseen and missed ones before the others. Blank items are left out.
    pub fn draw<T: Record>(&mut self, items: &[Arc<T>], options: DrawOptions) -> Vec<Arc<T>> {
        let first_item = self.previewed_item.filter(|index| *index < items.len());
        let mut drawn = self.candidates(items, first_item, options);
        drawn.truncate(self.item_count(options));
        if drawn.len() > self.team_count {
            let left_over = drawn.len() % self.team_count;
            drawn.truncate(drawn.len() - left_over);
        }

        // Priority decides which items are played, but not their order.
        let reorderable = if first_item.is_some() { &mut drawn[1..] } else { &mut drawn[..] };
        if options.shuffled {
            reorderable.shuffle(&mut self.rng);
        } else {
            reorderable.sort_unstable();
        }
        drawn.into_iter().map(|index| Arc::clone(&items[index])).collect()
    }

    /// The indices of enough items to fill the round, the most wanted first.
    fn candidates<T: Record>(
        &mut self,
        items: &[Arc<T>],
        first_item: Option<usize>,
        options: DrawOptions,
    ) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..items.len()).collect();
        if options.shuffled {
            indices.shuffle(&mut self.rng);
        }
        if !self.history.is_empty() || !self.practice_items.is_empty() {
            indices.sort_by_cached_key(|index| self.priority(&*items[*index]));
        }
        // Looking for blanks walks a whole item, so it stops as soon as there are enough items.
        let is_playable = |index: &usize| Some(*index) != first_item && !walk::is_blank(&*items[*index]);
        let mut candidates: Vec<usize> =
            indices.into_iter().filter(is_playable).take(self.item_count(options)).collect();
        if let Some(first_item) = first_item {
            candidates.insert(0, first_item);
        }
        candidates
    }

    /// How many items the round has, if the activity has enough.
    fn item_count(&self, options: DrawOptions) -> usize {
        let wanted = if !self.practice_items.is_empty() {
            self.practice_items.len().max(options.min_practice_items)
        } else if let Some(requested @ 1..) = options.requested {
            requested as usize
        } else {
            options.max_items
        };
        wanted.max(self.team_count).min(options.max_items)
    }

    fn priority(&self, item: &dyn Record) -> DrawPriority {
        let Some(id) = item.id() else { return DrawPriority::UnseenOrMissed };
        if self.practice_items.contains(id) {
            return DrawPriority::Practised;
        }
        match self.history.verdict(id) {
            None | Some(Verdict::Wrong) => DrawPriority::UnseenOrMissed,
            Some(Verdict::Right | Verdict::Seen) => DrawPriority::Known,
        }
    }
}

/// Whether [`Round::resume`] would give this saved game, rather than a new one.
pub fn is_readable<T: DeserializeOwned>(saved_game: &str) -> bool {
    serde_json::from_str::<T>(saved_game).is_ok()
}

impl Round<'static> {
    /// A first round, with time limits on.
    pub fn seeded(seed: u64) -> Self {
        static NO_HISTORY: LazyLock<History> = LazyLock::new(History::default);
        Self {
            rng: SeededRng::new(seed),
            language: "es",
            history: &NO_HISTORY,
            practice_items: &[],
            previewed_item: None,
            previewed_path: &[],
            untimed: false,
            team_count: 1,
            unlocked: false,
            saved_game: None,
        }
    }
}

#[cfg(test)]
mod tests;
