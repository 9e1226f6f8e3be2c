//! What the page tells a SCORM 1.2 LMS, and what it takes from it.

use std::collections::HashMap;

use crate::base::{Id, page, text};
use crate::classwork::results::{self, RoundRecord};
use crate::classwork::standings::{ActivityKey, Standings};
use crate::model::{Profile, Verdict};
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

    /// Reports the mean of each activity's best percentage. `item_count` is that of the round under way, if there is
    /// one. Returns whether the LMS took it.
    pub fn report(&mut self, opened: &OpenedPack, rounds: &[RoundRecord], item_count: Option<usize>) -> bool {
        for round in rounds.iter().filter(|round| !round.practice) {
            let Some(finish) = round.finish else { continue };
            let best = self.best.entry(hash_of(&round.activity)).or_default();
            best.stars = best.stars.max(finish.stars);
            // An activity with nothing to answer counts by its stars.
            best.percent = best.percent.max(round.percent().unwrap_or(u32::from(finish.stars) * 100 / 3));
        }
        let under_way = rounds.last().filter(|round| round.finish.is_none() && !round.practice).zip(item_count);

        let mut percents = Vec::new();
        let mut suspended = String::new();
        let mut is_complete = true;
        for activity in opened.playable_activities() {
            let hash = hash_of(activity);
            let best = self.best.get(&hash);
            is_complete &= best.is_some_and(|best| best.stars >= opened.pack().stars_needed());
            if let Some(best) = best.filter(|_| suspended.len() + ENTRY_CHARS <= MAX_SUSPEND_CHARS) {
                suspended += &format!("{hash}{}{:02x}", best.stars, best.percent);
            }
            let so_far = under_way.filter(|(round, _)| round.activity == *activity).and_then(percent_so_far);
            percents.push(best.map(|best| best.percent).max(so_far).unwrap_or(0) as usize);
        }
        let score = results::percent(percents.iter().sum(), 100 * percents.len()).unwrap_or(0);
        self.reported_score = self.reported_score.max(score);

        page::set_lms_value("cmi.core.score.min", "0");
        page::set_lms_value("cmi.core.score.max", "100");
        page::set_lms_value("cmi.core.score.raw", &self.reported_score.to_string());
        page::set_lms_value("cmi.core.lesson_status", if is_complete { "completed" } else { "incomplete" });
        page::set_lms_value("cmi.suspend_data", &suspended);
        page::commit_to_lms()
    }
}

/// What a round of so many items would give if the rest were all wrong.
fn percent_so_far((round, item_count): (&RoundRecord, usize)) -> Option<u32> {
    let answered = round.first_attempts().count();
    let right = round.first_attempts().filter(|answer| answer.verdict == Verdict::Right).count();
    // A game may count whole items while it marks their parts, and then its count says nothing of what is left.
    let has_parts =
        round.answers.iter().any(|answer| crate::model::AttemptKey::from_stored(&answer.wording.id).part.is_some());
    if has_parts { None } else { results::percent(right, item_count.max(answered)) }
}

fn parse_entry(entry: &[u8]) -> Option<(String, Best)> {
    let (hash, figures) = str::from_utf8(entry).ok()?.split_at_checked(HASH_CHARS)?;
    let (stars, percent) = figures.split_at_checked(1)?;
    let best =
        Best { stars: stars.parse::<u8>().ok()?.min(3), percent: u32::from_str_radix(percent, 16).ok()?.min(100) };
    Some((hash.to_owned(), best))
}
