//! Counts the mistakes that games recognise, such as a forgotten carry.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::base::t;
use crate::report::results::{AnswerRecord, RoundRecord};

/// The name under which each mistake is stored, and the translation key of what a teacher is told about it.
const DESCRIPTION_KEYS: [(&str, &str); 32] = [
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
    ("mistake-not-undone", "slip-not-undone"),
    ("mistake-points-not-aligned", "slip-points-not-aligned"),
    ("mistake-decimals-apart", "slip-decimals-apart"),
    ("mistake-point-misplaced", "slip-point-misplaced"),
    ("mistake-larger-denominator", "slip-larger-denominator"),
    ("mistake-numerators-only", "slip-numerators-only"),
    ("mistake-not-simplest", "slip-not-simplest"),
    ("mistake-one-term-divided", "slip-one-term-divided"),
    ("mistake-denominators-operated", "slip-denominators-operated"),
    ("mistake-numerators-not-scaled", "slip-numerators-not-scaled"),
    ("mistake-one-part-only", "slip-one-part-only"),
    ("mistake-fraction-inverted", "slip-fraction-inverted"),
    ("mistake-percent-as-amount", "slip-percent-as-amount"),
    ("mistake-discount-only", "slip-discount-only"),
    ("trace-start", "slip-start"),
    ("trace-direction", "slip-direction"),
    ("trace-order", "slip-order"),
    ("trace-short", "slip-short"),
    ("trace-astray", "slip-astray"),
];

/// A recognised mistake, and who makes it.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// The name under which it is stored.
    pub mistake: String,
    /// The indices of the students who have made it.
    pub students: Vec<usize>,
    /// How many answers had it.
    pub times: usize,
    /// The first of those answers.
    pub example: AnswerRecord,
}

impl CommonMistake {
    /// What the students do wrong, worded to follow their number: "9 *forget to add the carry*".
    pub fn description(&self) -> String {
        match DESCRIPTION_KEYS.iter().find(|(stored, _)| *stored == self.mistake) {
            Some((_, key)) => t!(key, count = self.students.len()),
            // The result file comes from a later version, which knows more mistakes.
            None => self.mistake.clone(),
        }
    }
}

/// Counts mistakes, round by round. All the rounds of one student must be added before those of the next.
#[derive(Default)]
pub struct MistakeCounter<'a> {
    by_name: BTreeMap<&'a str, CommonMistake>,
}

impl<'a> MistakeCounter<'a> {
    pub fn add_round(&mut self, student: usize, round: &'a RoundRecord) {
        for answer in &round.answers {
            let Some(name) = &answer.mistake else { continue };
            let mistake = self.by_name.entry(name).or_insert_with(|| CommonMistake {
                mistake: name.clone(),
                students: Vec::new(),
                times: 0,
                example: answer.clone(),
            });
            if mistake.students.last() != Some(&student) {
                mistake.students.push(student);
            }
            mistake.times += 1;
        }
    }

    /// The mistakes, those that most students make first.
    pub fn finish(self) -> Vec<CommonMistake> {
        let mut mistakes: Vec<CommonMistake> = self.by_name.into_values().collect();
        mistakes.sort_by_key(|mistake| Reverse((mistake.students.len(), mistake.times)));
        mistakes
    }
}
