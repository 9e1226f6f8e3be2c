//! What the page tells a SCORM 1.2 LMS, and what it takes from it.

use std::collections::HashMap;

use crate::base::{Id, page, text};
use crate::classwork::assignment;
use crate::classwork::results::{self, RoundRecord};
use crate::classwork::standings::{ActivityKey, Standings};
use crate::model::{AttemptKey, Profile, Verdict};
use crate::pack::OpenedPack;

const MAX_SUSPEND_CHARS: usize = 4096;
/// In `cmi.suspend_data`, a finished activity is the start of its id's hash, its stars, and its percentage in hexadecimal.
const HASH_CHARS: usize = 6;
const ENTRY_CHARS: usize = HASH_CHARS + 3;

/// The best that a student has done in a finished activity.
#[derive(Clone, Copy, Default)]
struct Best {
    stars: u8,
    percent: u32,
}

pub struct Lms {
    /// By the hash of each activity's id. It also has what was done on other devices.
    best: HashMap<String, Best>,
    /// The score never falls, so a round that is left halfway takes nothing away.
    reported_score: u32,
}

fn hash_of(activity: &Id) -> String {
    Id::derived_short(activity.as_str()).as_str()[..HASH_CHARS].to_owned()
}

impl Lms {
    /// The LMS that the page is in, if it is in one, with its student.
    pub fn connect() -> Option<(Self, Profile)> {
        let student_id = page::lms_value("cmi.core.student_id")?;
        let listed_name = page::lms_value("cmi.core.student_name").unwrap_or_default();
        // The standard gives it as "family name, given name".
        let (family_name, given_name) = listed_name.split_once(',').unwrap_or((&listed_name, ""));
        let name = format!("{} {}", given_name.trim(), family_name.trim());
        let name = if name.trim().is_empty() { &student_id } else { name.trim() };
        let student = Profile {
            id: Id::derived(&format!("{}\n{student_id}", page::host())),
            ..Profile::with_least_used_avatar(&[], text::excerpt(name, Profile::MAX_NAME_CHARS))
        };

        let suspended = page::lms_value("cmi.suspend_data").unwrap_or_default();
        let best = suspended.as_bytes().chunks_exact(ENTRY_CHARS).filter_map(parse_entry).collect();
        let score = page::lms_value("cmi.core.score.raw").and_then(|score| score.parse::<f32>().ok());
        Some((Self { best, reported_score: score.unwrap_or(0.0).min(100.0) as u32 }, student))
    }

    /// Gives the student the stars that they earned on other devices, and so opens the pack's path as far.
    pub fn restore_stars(&self, opened: &OpenedPack, standings: &mut Standings) {
        for activity in opened.playable_activities() {
            if let Some(best) = self.best.get(&hash_of(activity)) {
                let standing = standings.entry(ActivityKey::new(&opened.pack().id, activity)).or_default();
                standing.stars = standing.stars.max(Some(best.stars));
            }
        }
    }

    /// Sends the score, the status and what another device needs to resume. `item_count` is that of the round under
    /// way, if there is one. Returns whether the LMS took them.
    pub fn report(&mut self, opened: &OpenedPack, rounds: &[RoundRecord], item_count: Option<usize>) -> bool {
        self.note_finished_rounds(rounds);
        let under_way = rounds.last().filter(|round| round.finish.is_none() && !round.practice);
        self.reported_score = self.reported_score.max(self.score(opened, under_way.zip(item_count)));
        let status = if self.is_complete(opened) { "completed" } else { "incomplete" };

        page::set_lms_value("cmi.core.score.min", "0");
        page::set_lms_value("cmi.core.score.max", "100");
        page::set_lms_value("cmi.core.score.raw", &self.reported_score.to_string());
        page::set_lms_value("cmi.core.lesson_status", status);
        page::set_lms_value("cmi.suspend_data", &self.suspend_data(opened));
        page::commit_to_lms()
    }

    fn note_finished_rounds(&mut self, rounds: &[RoundRecord]) {
        for round in rounds.iter().filter(|round| !round.practice) {
            let Some(finish) = round.finish else { continue };
            let best = self.best.entry(hash_of(&round.activity)).or_default();
            best.stars = best.stars.max(finish.stars);
            // An activity with nothing to answer counts by its stars.
            best.percent = best.percent.max(round.percent().unwrap_or(u32::from(finish.stars) * 100 / 3));
        }
    }

    /// The mean of each activity's best percentage. `under_way` is an unfinished round, with its count of items.
    fn score(&self, opened: &OpenedPack, under_way: Option<(&RoundRecord, usize)>) -> u32 {
        let percent_of = |activity: &Id| {
            let best = self.best.get(&hash_of(activity)).map(|best| best.percent);
            let so_far = under_way.filter(|(round, _)| round.activity == *activity).and_then(percent_so_far);
            best.max(so_far).unwrap_or(0) as usize
        };
        let percents: Vec<_> = opened.playable_activities().map(percent_of).collect();
        results::percent(percents.iter().sum(), 100 * percents.len()).unwrap_or(0)
    }

    fn is_complete(&self, opened: &OpenedPack) -> bool {
        let mut standings = Standings::new();
        self.restore_stars(opened, &mut standings);
        assignment::next_activity(opened, &standings).is_none()
    }

    fn suspend_data(&self, opened: &OpenedPack) -> String {
        let entry_of = |activity| {
            let hash = hash_of(activity);
            let best = self.best.get(&hash)?;
            Some(format!("{hash}{}{:02x}", best.stars, best.percent))
        };
        opened.playable_activities().filter_map(entry_of).take(MAX_SUSPEND_CHARS / ENTRY_CHARS).collect()
    }
}

/// What a round of so many items would give if the rest were all wrong.
fn percent_so_far((round, item_count): (&RoundRecord, usize)) -> Option<u32> {
    let answered = round.first_attempts().count();
    let right = round.first_attempts().filter(|answer| answer.verdict == Verdict::Right).count();
    // A game may count whole items while it marks their parts, and then its count says nothing of what is left.
    let has_parts = round.answers.iter().any(|answer| AttemptKey::from_stored(&answer.wording.id).part.is_some());
    if has_parts { None } else { results::percent(right, item_count.max(answered)) }
}

fn parse_entry(entry: &[u8]) -> Option<(String, Best)> {
    let (hash, figures) = str::from_utf8(entry).ok()?.split_at_checked(HASH_CHARS)?;
    let (stars, percent) = figures.split_at_checked(1)?;
    let best =
        Best { stars: stars.parse::<u8>().ok()?.min(3), percent: u32::from_str_radix(percent, 16).ok()?.min(100) };
    Some((hash.to_owned(), best))
}
