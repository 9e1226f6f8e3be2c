//! Counts who missed each item, and what they answered instead.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::base::Id;
use crate::model::{Picture, Verdict};
use crate::report::FastHashMap;
use crate::report::results::{AnswerRecord, RoundRecord, Wording};

/// An item that some student missed the first time that they were asked it.
///
/// An item whose text was edited is counted once for each wording that students saw.
#[derive(Clone, Debug, PartialEq)]
pub struct MissedItem {
    /// The index of its activity among the [columns](super::Figures::columns).
    pub column: usize,
    pub wording: Arc<Wording>,
    /// How many students were asked it.
    pub students_asked: usize,
    /// The indices of the students who missed it.
    pub missed_by: Vec<usize>,
    /// Each wrong answer with how many students gave it, the most common first.
    pub wrong_answers: Vec<(String, usize)>,
    /// Whether a later revision of the pack words it otherwise.
    pub is_outdated: bool,
    /// They are known only when its pack is at hand.
    pub pictures: Vec<Picture>,
}

/// Counts first attempts, round by round. All the rounds of one student must be added before those of the next.
pub struct ItemCounter<'a> {
    tallies_by_column: Vec<Tallies<'a>>,
}

/// The tally of each wording in one activity.
type Tallies<'a> = FastHashMap<&'a Arc<Wording>, Tally<'a>>;

/// What is known so far about one wording.
struct Tally<'a> {
    students_asked: usize,
    /// The student who was counted last, whose later rounds do not count again.
    last_student: Option<usize>,
    misses: Vec<Miss<'a>>,
    /// The earliest and the latest revision of the pack in which it was seen.
    first_revision: i32,
    last_revision: i32,
}

struct Miss<'a> {
    student: usize,
    given: &'a str,
}

impl<'a> ItemCounter<'a> {
    pub fn new(column_count: usize) -> Self {
        Self { tallies_by_column: (0..column_count).map(|_| Tallies::default()).collect() }
    }

    pub fn add_round(&mut self, student: usize, column: usize, round: &'a RoundRecord) {
        let tallies = &mut self.tallies_by_column[column];
        for answer in round.first_attempts() {
            let tally = tallies.entry(&answer.wording).or_insert_with(|| Tally::new(round.revision));
            tally.add(student, answer, round.revision);
        }
    }

    /// The items that anyone missed, those that most students missed first.
    pub fn finish(self) -> Vec<MissedItem> {
        let mut items = Vec::new();
        for (column, tallies) in self.tallies_by_column.iter().enumerate() {
            items.extend(missed_in_column(column, tallies));
        }
        // Of two that as many students missed, the one that fewer were asked is the harder.
        let rank = |item: &MissedItem| (Reverse(item.missed_by.len()), item.students_asked, item.column);
        items.sort_by(|left, right| rank(left).cmp(&rank(right)).then_with(|| left.wording.cmp(&right.wording)));
        items
    }
}

impl<'a> Tally<'a> {
    fn new(revision: i32) -> Self {
        Self {
            students_asked: 0,
            last_student: None,
            misses: Vec::new(),
            first_revision: revision,
            last_revision: revision,
        }
    }

    fn add(&mut self, student: usize, answer: &'a AnswerRecord, revision: i32) {
        self.first_revision = self.first_revision.min(revision);
        self.last_revision = self.last_revision.max(revision);
        if self.last_student == Some(student) {
            return;
        }
        self.last_student = Some(student);
        self.students_asked += 1;
        if answer.verdict == Verdict::Wrong {
            self.misses.push(Miss { student, given: &answer.given });
        }
    }

    /// Each wrong answer with how many students gave it, the most common first. Giving none is not an answer.
    fn wrong_answers(&self) -> Vec<(String, usize)> {
        let mut answers: Vec<&str> =
            self.misses.iter().map(|miss| miss.given).filter(|given| !given.is_empty()).collect();
        answers.sort_unstable();
        let groups = answers.chunk_by(|left, right| left == right);
        let mut counted: Vec<_> = groups.map(|group| (group[0].to_owned(), group.len())).collect();
        counted.sort_by_key(|(_, count)| Reverse(*count));
        counted
    }
}

fn missed_in_column(column: usize, tallies: &Tallies<'_>) -> Vec<MissedItem> {
    // For each item, the revision in which its newest wording first appeared.
    let mut reworded_in: FastHashMap<&Id, i32> = FastHashMap::default();
    for (wording, tally) in tallies {
        let revision = reworded_in.entry(&wording.id).or_insert(tally.first_revision);
        *revision = tally.first_revision.max(*revision);
    }

    let mut items = Vec::new();
    for (wording, tally) in tallies {
        if tally.misses.is_empty() {
            continue;
        }
        items.push(MissedItem {
            column,
            wording: Arc::clone(wording),
            students_asked: tally.students_asked,
            missed_by: tally.misses.iter().map(|miss| miss.student).collect(),
            wrong_answers: tally.wrong_answers(),
            pictures: Vec::new(),
            is_outdated: reworded_in[&wording.id] > tally.last_revision,
        });
    }
    items
}
