//! Results by the category that an author gave to each question.

use std::collections::{BTreeMap, HashSet};

use crate::base::{Id, text};
use crate::model::Verdict;
use crate::report::outline::ActivityOutline;
use crate::report::results::{RoundRecord, percent};

/// How many answers there were, and how many were right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AnswerCount {
    pub right: usize,
    pub asked: usize,
}

impl AnswerCount {
    pub fn percent(self) -> u32 {
        percent(self.right, self.asked).unwrap_or(0)
    }

    fn add(&mut self, verdict: Verdict) {
        self.asked += 1;
        self.right += usize::from(verdict == Verdict::Right);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CategoryResult {
    pub name: String,
    pub of_class: AnswerCount,
    /// By the index of each student who was asked something of it.
    pub of_students: BTreeMap<usize, AnswerCount>,
}

/// Counts each student's first answer to each question. Their rounds must be added in the order played.
#[derive(Default)]
pub struct CategoryCounter<'a> {
    /// The key has no case or accents, so that "Ríos" and "rios" are one category.
    by_folded_name: BTreeMap<String, CategoryResult>,
    /// The student, the column and the item of each answer that was counted.
    counted: HashSet<(usize, usize, &'a Id)>,
}

impl<'a> CategoryCounter<'a> {
    pub fn add_round(&mut self, student: usize, column: usize, round: &'a RoundRecord, outline: &ActivityOutline) {
        for answer in round.first_attempts() {
            let Some(item) = outline.item(&answer.wording.id).filter(|item| !item.category.is_empty()) else {
                continue;
            };
            if !self.counted.insert((student, column, &answer.wording.id)) {
                continue;
            }
            let named = || CategoryResult { name: item.category.clone(), ..CategoryResult::default() };
            let category = self.by_folded_name.entry(text::fold(&item.category)).or_insert_with(named);
            category.of_class.add(answer.verdict);
            category.of_students.entry(student).or_default().add(answer.verdict);
        }
    }

    /// The categories, the weakest first.
    pub fn finish(self) -> Vec<CategoryResult> {
        let mut categories: Vec<_> = self.by_folded_name.into_values().collect();
        categories.sort_by_key(|category| category.of_class.percent());
        categories
    }
}
