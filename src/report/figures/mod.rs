//! What a class's answers add up to. A student is named by their index in [`Class::students`].

mod missed_items;
mod mistakes;

use std::collections::BTreeMap;

use super::results::{RoundRecord, percent};
use super::{Class, FastHashMap};
use crate::base::Id;
use missed_items::ItemCounter;
use mistakes::MistakeCounter;

pub use missed_items::MissedItem;
pub use mistakes::CommonMistake;

/// All that the class view and the reports show: a grid of students by activities, what was missed, and which
/// mistakes were made.
#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    /// The activities that were played: by pack, and then in the order in which they were first played.
    pub columns: Vec<ActivityColumn>,
    /// For each student, a cell for each activity that they have played, by the index of its column.
    pub cells: Vec<BTreeMap<usize, ResultCell>>,
    /// For each column, the class's mean first result and mean best result.
    pub means: Vec<Option<[u32; 2]>>,
    /// The items that anyone missed, those that most students missed first.
    pub missed_items: Vec<MissedItem>,
    /// The recognised mistakes, those that most students make first.
    pub mistakes: Vec<CommonMistake>,
}

/// An activity that was played, with the latest titles that it and its pack have had.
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
    /// When the last round of any sort started.
    pub last_played: i64,
}

impl Figures {
    /// Counts the class's rounds. Giving a pack or a student leaves out the rounds of all the others.
    pub fn new(class: &Class, only_pack: Option<&Id>, only_student: Option<usize>) -> Self {
        let rounds = selected_rounds(class, only_pack, only_student);
        let columns = list_columns(class, rounds.iter().map(|(_, round)| *round));
        let mut column_by_activity = FastHashMap::default();
        for (index, column) in columns.iter().enumerate() {
            column_by_activity.insert((&column.pack, &column.activity), index);
        }

        let mut cells: Vec<BTreeMap<usize, ResultCell>> = vec![BTreeMap::new(); class.students.len()];
        let mut item_counter = ItemCounter::new(columns.len());
        let mut mistake_counter = MistakeCounter::default();
        for (student, round) in rounds {
            let column = column_by_activity[&(&round.pack, &round.activity)];
            cells[student].entry(column).or_default().add_round(round);
            item_counter.add_round(student, column, round);
            mistake_counter.add_round(student, round);
        }

        let means = (0..columns.len()).map(|column| mean_results(&cells, column)).collect();
        Self { columns, cells, means, missed_items: item_counter.finish(), mistakes: mistake_counter.finish() }
    }
}

impl ResultCell {
    /// Rounds must be added in the order in which they were played.
    fn add_round(&mut self, round: &RoundRecord) {
        self.last_played = round.started;
        if !round.gives_result() {
            return;
        }
        self.finished_rounds += 1;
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

fn list_columns<'a>(class: &Class, rounds: impl Iterator<Item = &'a RoundRecord>) -> Vec<ActivityColumn> {
    let mut by_id = FastHashMap::default();
    for round in rounds {
        let first_seen = PlayedActivity { first_played: round.started, latest_round: round };
        let played = by_id.entry((&round.pack, &round.activity)).or_insert(first_seen);
        played.first_played = played.first_played.min(round.started);
        if round.recency() > played.latest_round.recency() {
            played.latest_round = round;
        }
    }

    let packs = class.packs();
    let pack_indices: FastHashMap<&Id, usize> = packs.iter().enumerate().map(|(index, (id, _))| (id, index)).collect();
    let mut activities: Vec<PlayedActivity<'_>> = by_id.into_values().collect();
    activities.sort_by_key(|played| {
        let round = played.latest_round;
        (pack_indices[&round.pack], played.first_played, &round.activity)
    });

    let mut columns = Vec::new();
    for PlayedActivity { latest_round: round, .. } in activities {
        let (_, pack_title) = &packs[pack_indices[&round.pack]];
        columns.push(ActivityColumn {
            pack: round.pack.clone(),
            activity: round.activity.clone(),
            pack_title: pack_title.clone(),
            title: round.activity_title.clone(),
            kind: round.kind.clone(),
        });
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
