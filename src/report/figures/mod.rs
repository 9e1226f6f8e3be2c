//! What a class's answers add up to. A student is named by their index in [`Class::students`].

mod categories;
mod difficulties;
mod missed_items;
mod mistakes;
mod pack_work;

use std::collections::BTreeMap;

use super::outline::ActivityOutline;
use super::results::{RoundRecord, percent};
use super::{Class, FastHashMap};
use crate::base::{Id, t};
use categories::CategoryCounter;
use missed_items::ItemCounter;
use mistakes::MistakeCounter;

pub use categories::{AnswerCount, CategoryResult};
pub use difficulties::{Difficulties, WEAK_RESULT_PERCENT};
pub use missed_items::MissedItem;
pub use mistakes::CommonMistake;
pub use pack_work::{PackColumns, PackWork};

/// All that the class view and the reports show: a grid of students by activities, what was missed, and which
/// mistakes were made.
#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    /// The activities, by pack: in the pack's own order if it is at hand, and otherwise as they were first played.
    pub columns: Vec<ActivityColumn>,
    pub packs: Vec<PackColumns>,
    /// For each student, a cell for each activity that they have played, by the index of its column.
    pub cells: Vec<BTreeMap<usize, ResultCell>>,
    /// For each column, the class's mean first result and mean best result.
    pub means: Vec<Option<[u32; 2]>>,
    /// The items that anyone missed, those that most students missed first.
    pub missed_items: Vec<MissedItem>,
    /// The recognised mistakes, those that most students make first.
    pub mistakes: Vec<CommonMistake>,
    /// The weakest come first.
    pub categories: Vec<CategoryResult>,
    pub difficulties: Vec<Difficulties>,
}

/// An activity, with the latest titles that it and its pack have had.
#[derive(Clone, Debug, PartialEq)]
pub struct ActivityColumn {
    pub pack: Id,
    pub activity: Id,
    pub pack_title: String,
    pub title: String,
    /// The key of its kind of activity.
    pub kind: String,
}

/// How one student has done in one activity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ResultCell {
    /// How many rounds were played to the end, not counting practice.
    pub finished_rounds: usize,
    /// The percentages of the first and of the best of those rounds, if they had something to answer.
    pub first_and_best: Option<[u32; 2]>,
    /// When the first of those rounds ended.
    pub first_finished_at: Option<i64>,
    /// When the last round of any sort started.
    pub last_played: i64,
}

impl Figures {
    /// Counts the class's rounds. Giving a pack or a student leaves out the rounds of all the others.
    pub fn new(class: &Class, only_pack: Option<&Id>, only_student: Option<usize>) -> Self {
        let rounds = selected_rounds(class, only_pack, only_student);
        let columns = list_columns(class, only_pack, rounds.iter().map(|(_, round)| *round));
        let outlines: Vec<_> = columns.iter().map(|column| column.outline(class)).collect();
        let mut column_by_activity = FastHashMap::default();
        for (index, column) in columns.iter().enumerate() {
            column_by_activity.insert((&column.pack, &column.activity), index);
        }

        let mut cells: Vec<BTreeMap<usize, ResultCell>> = vec![BTreeMap::new(); class.students.len()];
        let mut item_counter = ItemCounter::new(columns.len());
        let mut mistake_counter = MistakeCounter::default();
        let mut category_counter = CategoryCounter::default();
        for (student, round) in rounds {
            let column = column_by_activity[&(&round.pack, &round.activity)];
            cells[student].entry(column).or_default().add_round(round);
            item_counter.add_round(student, column, round);
            mistake_counter.add_round(student, round);
            if let Some(outline) = outlines[column] {
                category_counter.add_round(student, column, round, outline);
            }
        }

        let means = (0..columns.len()).map(|column| mean_results(&cells, column)).collect();
        let mut missed_items = item_counter.finish();
        for item in &mut missed_items {
            let outline = outlines[item.column].and_then(|outline| outline.item(&item.wording.id));
            item.pictures = outline.map(|outline| outline.pictures.clone()).unwrap_or_default();
        }
        let mut figures = Self {
            packs: PackColumns::all_of(class, &columns),
            columns,
            cells,
            means,
            missed_items,
            mistakes: mistake_counter.finish(),
            categories: category_counter.finish(),
            difficulties: Vec::new(),
        };
        figures.difficulties = Difficulties::all_in(&figures);
        figures
    }
}

impl ActivityColumn {
    fn outline<'a>(&self, class: &'a Class) -> Option<&'a ActivityOutline> {
        class.outline(&self.pack)?.activities.iter().find(|activity| activity.id == self.activity)
    }
}

impl ResultCell {
    /// What stands for a percentage when no round was finished, or the activity has nothing to answer.
    pub fn state_without_result(&self) -> String {
        if self.finished_rounds > 0 { t!("class-done") } else { t!("class-unfinished") }
    }

    /// Rounds must be added in the order in which they were played.
    fn add_round(&mut self, round: &RoundRecord) {
        self.last_played = round.started;
        if !round.gives_result() {
            return;
        }
        self.finished_rounds += 1;
        self.first_finished_at = self.first_finished_at.or(round.finish.map(|finish| finish.at));
        let Some(result) = round.percent() else { return };
        self.first_and_best = match self.first_and_best {
            None => Some([result, result]),
            Some([first, best]) => Some([first, best.max(result)]),
        };
    }
}

/// Each round to count, with the index of its student. One student's rounds are together, in the order played.
fn selected_rounds<'a>(
    class: &'a Class,
    only_pack: Option<&Id>,
    only_student: Option<usize>,
) -> Vec<(usize, &'a RoundRecord)> {
    let mut rounds = Vec::new();
    for (index, student) in class.students.iter().enumerate() {
        if only_student.is_some_and(|wanted| wanted != index) {
            continue;
        }
        for round in &student.rounds {
            if only_pack.is_none_or(|wanted| *wanted == round.pack) {
                rounds.push((index, round));
            }
        }
    }
    rounds
}

/// What the rounds of one activity say about its column.
struct PlayedActivity<'a> {
    first_played: i64,
    /// The last round of the latest revision, which has the titles to show.
    latest_round: &'a RoundRecord,
}

fn list_columns<'a>(
    class: &Class,
    only_pack: Option<&Id>,
    rounds: impl Iterator<Item = &'a RoundRecord>,
) -> Vec<ActivityColumn> {
    let mut by_id = FastHashMap::default();
    for round in rounds {
        let first_seen = PlayedActivity { first_played: round.started, latest_round: round };
        let played = by_id.entry((&round.pack, &round.activity)).or_insert(first_seen);
        played.first_played = played.first_played.min(round.started);
        if round.recency() > played.latest_round.recency() {
            played.latest_round = round;
        }
    }

    let mut played: Vec<PlayedActivity<'_>> = by_id.into_values().collect();
    played.sort_by_key(|played| (played.first_played, &played.latest_round.activity));
    let mut columns = Vec::new();
    for (pack, pack_title) in class.packs().into_iter().filter(|(id, _)| only_pack.is_none_or(|wanted| wanted == id)) {
        let column = |activity: &Id, title: &str, kind: &str| ActivityColumn {
            pack: pack.clone(),
            activity: activity.clone(),
            pack_title: pack_title.clone(),
            title: title.to_owned(),
            kind: kind.to_owned(),
        };
        let listed = class.outline(&pack).map_or(&[][..], |outline| &outline.activities);
        columns.extend(listed.iter().map(|activity| column(&activity.id, &activity.title, &activity.kind)));
        let is_unlisted =
            |round: &&RoundRecord| round.pack == pack && listed.iter().all(|activity| activity.id != round.activity);
        let unlisted = played.iter().map(|played| played.latest_round).filter(is_unlisted);
        columns.extend(unlisted.map(|round| column(&round.activity, &round.activity_title, &round.kind)));
    }
    columns
}

/// The mean first result and mean best result of the students who have a result in `column`.
fn mean_results(cells: &[BTreeMap<usize, ResultCell>], column: usize) -> Option<[u32; 2]> {
    let mut sum_of_first = 0;
    let mut sum_of_best = 0;
    let mut highest_possible_sum = 0;
    for [first, best] in cells.iter().filter_map(|row| row.get(&column)?.first_and_best) {
        sum_of_first += first as usize;
        sum_of_best += best as usize;
        highest_possible_sum += 100;
    }
    Some([percent(sum_of_first, highest_possible_sum)?, percent(sum_of_best, highest_possible_sum)?])
}
