//! Where a student stands in a pack that is to be done: what is open, what comes next, and by when.

use chrono::NaiveDate;

use super::pack_progress::best_stars;
use super::standings::Standings;
use crate::base::{Id, calendar, t};
use crate::pack::OpenedPack;
use crate::pack::Route;

pub fn is_done(standings: &Standings, pack: &Id, activity: &Id, stars_needed: u8) -> bool {
    best_stars(standings, pack, activity).is_some_and(|stars| stars >= stars_needed)
}

/// The index of the first activity that is still to be done. One that cannot be played holds nobody up.
pub fn next_activity(opened: &OpenedPack, standings: &Standings) -> Option<usize> {
    let pack = opened.pack();
    let is_pending = |index: &usize| {
        opened.is_playable(*index) && !is_done(standings, &pack.id, &pack.activities[*index].id, pack.stars_needed())
    };
    (0..pack.activities.len()).find(is_pending)
}

/// The index of the activity that keeps the one at `index` shut. What a student has finished once stays open.
pub fn blocking_activity(opened: &OpenedPack, standings: &Standings, index: usize) -> Option<usize> {
    let pack = opened.pack();
    if pack.route == Route::Free || is_done(standings, &pack.id, &pack.activities[index].id, 0) {
        return None;
    }
    next_activity(opened, standings).filter(|next| *next < index)
}

/// "Para mañana", "Para el lunes 15 de marzo" or "Era para el…".
pub fn due_in_words(due: NaiveDate, today: NaiveDate) -> String {
    match (due - today).num_days() {
        0 => t!("due-today"),
        1 => t!("due-tomorrow"),
        ..0 => t!("due-past", day = calendar::day_in_words(due)),
        _ => t!("due-on", day = calendar::day_in_words(due)),
    }
}
