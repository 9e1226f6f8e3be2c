//! Which packs of the library a student still has to do.

use crate::base::{Id, calendar, t};
use crate::classwork::assignment::{due_in_words, is_done};
use crate::store::library::PackSummary;
use crate::store::standings::Standings;

/// Whether the pack has been set, and the student has not done all of it.
pub fn is_pending(summary: &PackSummary, standings: &Standings) -> bool {
    let is_left = |activity: &Id| !is_done(standings, &summary.id, activity, summary.stars_needed);
    summary.is_assignment && summary.playable_activities.iter().any(is_left)
}

/// When the pack is due or, without a day, only that it is to be done.
pub fn due_text(summary: &PackSummary) -> String {
    calendar::parse_day(&summary.due).map_or_else(|| t!("work-pending"), |due| due_in_words(due, calendar::today()))
}
