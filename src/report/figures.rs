//! What a class's answers add up to. Students are named by their place in the class.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::results::{Answer, Round, Wording, percent};
use super::{Class, QuickMap};
use crate::base::{Id, t};
use crate::model::Verdict;

/// Each stored mistake, with what a teacher calls it.
pub const MISTAKES: [(&str, &str); 18] = [
    ("mistake-carry-forgotten", "slip-carry-forgotten"),
    ("mistake-extra-carry", "slip-extra-carry"),
    ("mistake-carry-before-product", "slip-carry-before-product"),
    ("mistake-misaligned", "slip-misaligned"),
    ("mistake-smaller-from-larger", "slip-smaller-from-larger"),
    ("mistake-borrow-not-paid", "slip-borrow-not-paid"),
    ("mistake-needless-borrow", "slip-needless-borrow"),
    ("mistake-borrow-across-zero", "slip-borrow-across-zero"),
    ("mistake-neighbouring-fact", "slip-neighbouring-fact"),
    ("mistake-remainder-dropped", "slip-remainder-dropped"),
    ("mistake-remainder-too-large", "slip-remainder-too-large"),
    ("mistake-remainder-counted-up", "slip-remainder-counted-up"),
    ("mistake-wrong-operation", "slip-wrong-operation"),
    ("trace-start", "slip-start"),
    ("trace-direction", "slip-direction"),
    ("trace-order", "slip-order"),
    ("trace-short", "slip-short"),
    ("trace-astray", "slip-astray"),
];

/// An activity, under its latest titles.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub pack: Id,
    pub activity: Id,
    pub pack_title: String,
    pub title: String,
    pub kind: String,
}

/// One student in one activity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    /// How many rounds were played to the end, without practice.
    pub finished: usize,
    /// The percentages of the first and of the best of them, if they had something to answer.
    pub results: Option<[u32; 2]>,
    pub last_played: i64,
}

/// A wording that somebody missed the first time that they met it.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub column: usize,
    pub wording: Arc<Wording>,
    /// How many students met it.
    pub met: usize,
    pub missed: Vec<usize>,
    /// What they answered, the most common first, with how many did.
    pub wrong: Vec<(String, usize)>,
    /// Whether a later revision of the pack words it otherwise.
    pub is_outdated: bool,
}

/// A mistake that has a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub mistake: String,
    pub students: Vec<usize>,
    pub times: usize,
    pub example: Answer,
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    pub columns: Vec<Column>,
    /// For each student, by column.
    pub cells: Vec<BTreeMap<usize, Cell>>,
    /// The class's mean first and best result in each column.
    pub means: Vec<Option<[u32; 2]>>,
    /// Those that most students missed come first.
    pub items: Vec<Item>,
    pub slips: Vec<Slip>,
}

/// An item while it is counted.
struct Count<'a> {
    wording: &'a Arc<Wording>,
    met: usize,
    last_student: Option<usize>,
    missed: Vec<(usize, &'a str)>,
    revisions: (i32, i32),
}

impl Slip {
    /// What the students do, to follow their number.
    pub fn name(&self) -> String {
        let known = MISTAKES.iter().find(|(stored, _)| *stored == self.mistake);
        known.map_or_else(|| self.mistake.clone(), |(_, key)| t!(key, count = self.students.len()))
    }
}

impl Figures {
    /// Of one pack, or of all; and of one student, or of all.
    pub fn new(class: &Class, pack: Option<&Id>, only: Option<usize>) -> Self {
        let rounds = || {
            let students =
                class.students.iter().enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index));
            let rounds = students.flat_map(|(index, student)| student.rounds.iter().map(move |round| (index, round)));
            rounds.filter(|(_, round)| pack.is_none_or(|pack| *pack == round.pack))
        };
        let columns = columns(class, rounds().map(|(_, round)| round));
        let places: QuickMap<_, _> =
            (0..).zip(&columns).map(|(place, own)| ((&own.pack, &own.activity), place)).collect();
        let mut cells = vec![BTreeMap::<usize, Cell>::new(); class.students.len()];
        let mut counts: Vec<QuickMap<&Arc<Wording>, Count<'_>>> = columns.iter().map(|_| QuickMap::default()).collect();
        let mut slips = BTreeMap::<&str, Slip>::new();
        for (student, round) in rounds() {
            let column: usize = places[&(&round.pack, &round.activity)];
            cells[student].entry(column).or_default().note(round);
            for answer in round.first_attempts() {
                let (wording, revisions) = (&answer.wording, (round.revision, round.revision));
                let fresh = || Count { wording, met: 0, last_student: None, missed: Vec::new(), revisions };
                counts[column].entry(wording).or_insert_with(fresh).note(student, answer, round.revision);
            }
            for (mistake, answer) in round.answers.iter().filter_map(|answer| Some((answer.mistake.as_ref()?, answer)))
            {
                let fresh =
                    || Slip { mistake: mistake.clone(), students: Vec::new(), times: 0, example: answer.clone() };
                let slip = slips.entry(mistake).or_insert_with(fresh);
                slip.students.extend((slip.students.last() != Some(&student)).then_some(student));
                slip.times += 1;
            }
        }
        let mut items: Vec<_> = counts.iter().enumerate().flat_map(|(column, counts)| items(column, counts)).collect();
        let rank = |item: &Item| (Reverse(item.missed.len()), item.met, item.column);
        items.sort_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| a.wording.cmp(&b.wording)));
        let mut slips: Vec<_> = slips.into_values().collect();
        slips.sort_by_key(|slip| Reverse((slip.students.len(), slip.times)));
        let mean = |column: usize| {
            let results = || cells.iter().filter_map(move |row| row.get(&column)?.results);
            let of =
                |side: usize| percent(results().map(|results| results[side] as usize).sum(), 100 * results().count());
            Some([of(0)?, of(1)?])
        };
        Self { means: (0..columns.len()).map(mean).collect(), columns, cells, items, slips }
    }
}

impl Cell {
    fn note(&mut self, round: &Round) {
        self.last_played = round.started;
        if round.counts() {
            self.finished += 1;
            if let Some(percent) = round.percent() {
                self.results = Some(self.results.map_or([percent; 2], |[first, best]| [first, best.max(percent)]));
            }
        }
    }
}

impl<'a> Count<'a> {
    fn note(&mut self, student: usize, answer: &'a Answer, revision: i32) {
        self.revisions = (self.revisions.0.min(revision), self.revisions.1.max(revision));
        if self.last_student.replace(student) != Some(student) {
            self.met += 1;
            self.missed.extend((answer.verdict == Verdict::Wrong).then_some((student, answer.given.as_str())));
        }
    }
}

/// By pack, and then in the order in which they were first played.
fn columns<'a>(class: &Class, rounds: impl Iterator<Item = &'a Round>) -> Vec<Column> {
    let mut found = QuickMap::<_, (i64, &Round)>::default();
    for round in rounds {
        let (first, latest) = found.entry((&round.pack, &round.activity)).or_insert((round.started, round));
        *first = round.started.min(*first);
        if (round.revision, round.started) > (latest.revision, latest.started) {
            *latest = round;
        }
    }
    let packs = class.packs();
    let places: QuickMap<_, _> = packs.iter().enumerate().map(|(place, (id, _))| (id, place)).collect();
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|(first, round)| (places[&round.pack], *first, &round.activity));
    let column = |(_, round): (i64, &Round)| Column {
        pack: round.pack.clone(),
        activity: round.activity.clone(),
        pack_title: packs[places[&round.pack]].1.clone(),
        title: round.activity_title.clone(),
        kind: round.kind.clone(),
    };
    found.into_iter().map(column).collect()
}

fn items(column: usize, counts: &QuickMap<&Arc<Wording>, Count<'_>>) -> Vec<Item> {
    let mut rewordings = QuickMap::<&Id, i32>::default();
    for count in counts.values() {
        let since = rewordings.entry(&count.wording.id).or_insert(i32::MIN);
        *since = count.revisions.0.max(*since);
    }
    let item = |count: &Count<'_>| {
        let mut given: Vec<_> =
            count.missed.iter().map(|(_, given)| *given).filter(|given| !given.is_empty()).collect();
        given.sort_unstable();
        let mut wrong: Vec<_> = given.chunk_by(|a, b| a == b).map(|same| (same[0].to_owned(), same.len())).collect();
        wrong.sort_by_key(|(_, count)| Reverse(*count));
        Item {
            column,
            wording: Arc::clone(count.wording),
            met: count.met,
            missed: count.missed.iter().map(|(student, _)| *student).collect(),
            wrong,
            is_outdated: rewordings[&count.wording.id] > count.revisions.1,
        }
    };
    counts.values().filter(|count| !count.missed.is_empty()).map(item).collect()
}
