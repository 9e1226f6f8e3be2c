//! How much of each pack a student has done, with what result, and whether in time.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveDate;

use super::{ActivityColumn, ResultCell};
use crate::base::{Id, t};
use crate::report::marking::Marking;
use crate::report::{Class, dates};

/// A pack's part of the map.
#[derive(Clone, Debug, PartialEq)]
pub struct PackColumns {
    pub id: Id,
    pub title: String,
    pub due_day: Option<NaiveDate>,
    pub is_assignment: bool,
    pub columns: Range<usize>,
    /// How many of `columns`, from the first, are in the pack today. The others were played and then removed.
    current_count: usize,
}

/// One student's work in one pack.
#[derive(Clone, Debug, PartialEq)]
pub struct PackWork {
    pub done_count: usize,
    pub activity_count: usize,
    pub has_started: bool,
    /// Whether some activity was first finished after the due day.
    pub is_late: bool,
    /// The first and the best result of each finished activity that has something to answer.
    results: Vec<[u32; 2]>,
}

impl PackColumns {
    pub(super) fn all_of(class: &Class, columns: &[ActivityColumn]) -> Vec<Self> {
        let mut packs: Vec<Self> = Vec::new();
        for of_pack in columns.chunk_by(|left, right| left.pack == right.pack) {
            let start = packs.last().map_or(0, |last| last.columns.end);
            let outline = class.outline(&of_pack[0].pack);
            packs.push(Self {
                id: of_pack[0].pack.clone(),
                title: of_pack[0].pack_title.clone(),
                due_day: outline.and_then(|outline| outline.due_day),
                is_assignment: outline.is_some_and(|outline| outline.is_assignment),
                columns: start..start + of_pack.len(),
                current_count: outline.map_or(of_pack.len(), |outline| outline.activities.len()),
            });
        }
        packs
    }

    /// `cells` are one student's. An activity that the teacher has removed counts for nothing.
    pub fn work_in(&self, cells: &BTreeMap<usize, ResultCell>) -> PackWork {
        let current = self.columns.start..self.columns.start + self.current_count;
        let played: Vec<_> = cells.range(current).map(|(_, cell)| cell).collect();
        let last_finish = played.iter().filter_map(|cell| cell.first_finished_at).max();
        PackWork {
            done_count: played.iter().filter(|cell| cell.finished_rounds > 0).count(),
            activity_count: self.current_count,
            has_started: !played.is_empty(),
            is_late: self.due_day.zip(last_finish).is_some_and(|(due, finish)| dates::local_time(finish).date() > due),
            results: played.iter().filter_map(|cell| cell.first_and_best).collect(),
        }
    }
}

impl PackWork {
    pub fn is_complete(&self) -> bool {
        self.done_count == self.activity_count
    }

    /// The mean result. What is not done stays out of it, and is never taken for a zero.
    pub fn percent(&self, marking: Marking) -> Option<f64> {
        let sum: u32 = self.results.iter().map(|results| marking.counted(*results)).sum();
        (!self.results.is_empty()).then(|| f64::from(sum) / self.results.len() as f64)
    }

    pub fn mark(&self, marking: Marking) -> Option<f64> {
        Some(marking.scale.mark(self.percent(marking)?))
    }

    /// What the mark alone does not say, such as "3 de 5, con retraso". It is empty for whole work in time.
    pub fn remarks(&self) -> String {
        let mut remarks = Vec::new();
        if !self.has_started {
            remarks.push(t!("work-not-done"));
        } else if !self.is_complete() {
            remarks.push(t!("work-part", done = self.done_count, total = self.activity_count));
        } else if self.results.is_empty() {
            remarks.push(t!("class-done"));
        }
        if self.is_late {
            remarks.push(t!("work-late"));
        }
        remarks.join(", ")
    }
}
