//! Chooses what a student is offered as today's review.

use std::sync::Arc;

use chrono::NaiveDate;
use egui::Context;

use super::actions::PackActivity;
use super::services::Services;
use crate::base::{Id, Job, calendar};
use crate::store::library::{LibraryEntry, OpenedPack};
use crate::store::standings::{ActivityKey, Standings};
use crate::ui::waker;

const MAX_ITEMS: usize = 8;
const MAX_ACTIVITIES: usize = 4;
/// No activity takes more of the round than this while another has something due, so that the round is mixed.
const FAIR_SHARE: usize = 3;

/// The items of one activity that a review goes over.
#[derive(Clone)]
pub struct ReviewPart {
    pub activity: PackActivity,
    pub items: Vec<Id>,
}

type DueItems = Vec<(ActivityKey, Vec<Id>)>;

/// What is due for the student who is signed in. The packs are read in a job, since an item may be gone from its own.
#[derive(Default)]
pub struct ReviewOffer {
    due: DueItems,
    reading_packs: Option<Job<Vec<ReviewPart>>>,
    parts: Vec<ReviewPart>,
    /// One round is enough for a visit, however much is due.
    pub is_done: bool,
}

impl ReviewOffer {
    pub fn parts(&self) -> &[ReviewPart] {
        if self.is_done { &[] } else { &self.parts }
    }

    pub fn refresh(&mut self, ctx: &Context, standings: &Standings, services: &Services) {
        if let Some(Ok(parts)) = Job::take_finished(&mut self.reading_packs) {
            self.parts = parts;
        }
        let find_pack = |key: &ActivityKey| {
            let is_hidden = services.store.school().hidden_packs.contains(&key.pack);
            let entry = services.library.find(&key.pack).filter(|_| !is_hidden)?;
            entry.summary.playable_activities.contains(&key.activity).then(|| Arc::clone(entry))
        };
        let due = due_items(standings, calendar::today(), |key| find_pack(key).is_some());
        if due == self.due {
            return;
        }
        self.due = due.clone();
        self.parts.clear();
        let entries: Vec<_> = due.iter().filter_map(|(key, _)| find_pack(key)).collect();
        self.reading_packs = Some(Job::spawn(&waker(ctx), move |_| Ok(shorten(find_parts(due, &entries)))));
    }
}

/// Each activity's due items, with what has waited longest first.
fn due_items(standings: &Standings, today: NaiveDate, is_available: impl Fn(&ActivityKey) -> bool) -> DueItems {
    let mut activities = Vec::new();
    for (key, standing) in standings {
        let mut items: Vec<_> = standing.reviews.due(today).collect();
        if !items.is_empty() && is_available(key) {
            items.sort();
            activities.push((items, &key.pack, &key.activity));
        }
    }
    activities.sort();
    let ids = |items: Vec<(NaiveDate, &Id)>| items.into_iter().map(|(_, item)| item.clone()).collect();
    activities.into_iter().map(|(items, pack, activity)| (ActivityKey::new(pack, activity), ids(items))).collect()
}

fn find_parts(due: DueItems, entries: &[Arc<LibraryEntry>]) -> Vec<ReviewPart> {
    let parts = due.into_iter().zip(entries).filter_map(|((key, items), entry)| {
        let opened = entry.open().ok()?;
        part_of(opened, &key.activity, items)
    });
    parts.take(MAX_ACTIVITIES).collect()
}

fn part_of(opened: Arc<OpenedPack>, activity: &Id, mut items: Vec<Id>) -> Option<ReviewPart> {
    let activities = &opened.pack().activities;
    let index = activities.iter().position(|candidate| candidate.id == *activity)?;
    if let Some((_, found)) = activities[index].content.kind().review_activity(&items) {
        items.retain(|item| found.contains(item));
    }
    (!items.is_empty()).then_some(ReviewPart { activity: PackActivity { opened, index }, items })
}

fn shorten(mut parts: Vec<ReviewPart>) -> Vec<ReviewPart> {
    let mut room = MAX_ITEMS;
    let part_count = parts.len();
    for (index, part) in parts.iter_mut().enumerate() {
        let parts_left = part_count - index;
        part.items.truncate(room.div_ceil(parts_left).max(FAIR_SHARE).min(room));
        room -= part.items.len();
    }
    parts.retain(|part| !part.items.is_empty());
    parts
}
