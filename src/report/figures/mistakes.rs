//! Counts the mistakes that games recognise, such as a forgotten carry, and the wrong answers that come up again.

use std::cmp::Reverse;

use crate::base::{t, text};
use crate::formula;
use crate::model::Verdict;
use crate::model::question::YES_NO_WORDS;
use crate::report::FastHashMap;
use crate::report::results::{AnswerRecord, RoundRecord};

const QUOTED_CHARS: usize = 50;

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

/// What is counted as one mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum MistakeKind<Text> {
    /// A game recognised it, and stored it under this name.
    Named(Text),
    /// The answer is right but for its accents or its capitals.
    Spelling,
    Unanswered,
    /// One thing was taken for another. A number or a yes means nothing by itself, and comes with what was asked.
    Confusion {
        given: Text,
        expected: Text,
        prompt: Option<Text>,
    },
}

impl<'a> MistakeKind<&'a str> {
    fn of(answer: &'a AnswerRecord) -> Option<Self> {
        if let Some(name) = &answer.mistake {
            return Some(Self::Named(name));
        }
        if answer.verdict != Verdict::Wrong || answer.attempt > 1 {
            return None;
        }
        let (given, expected) = (answer.given.as_str(), answer.wording.expected.as_str());
        if given.is_empty() {
            return Some(Self::Unanswered);
        }
        // Two pictures without a description read the same, and say nothing here.
        if expected.is_empty() || expected.lines().any(|right| right == given) {
            return None;
        }
        let folded = text::fold(given);
        if expected.lines().any(|right| text::fold(right) == folded) {
            return Some(Self::Spelling);
        }
        let stands_alone = given.contains(char::is_alphabetic) && !YES_NO_WORDS.contains(&folded.as_str());
        Some(Self::Confusion { given, expected, prompt: (!stands_alone).then_some(&answer.wording.prompt) })
    }

    fn to_owned_kind(&self) -> MistakeKind<String> {
        match *self {
            Self::Named(name) => MistakeKind::Named(name.into()),
            Self::Spelling => MistakeKind::Spelling,
            Self::Unanswered => MistakeKind::Unanswered,
            Self::Confusion { given, expected, prompt } => MistakeKind::Confusion {
                given: given.into(),
                expected: expected.into(),
                prompt: prompt.map(Into::into),
            },
        }
    }
}

/// A mistake, and who makes it.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    pub kind: MistakeKind<String>,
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
        let count = self.students.len();
        let quoted = |answers: &str| formula::excerpt(&answers.replace('\n', " / "), QUOTED_CHARS);
        match &self.kind {
            MistakeKind::Named(name) => match DESCRIPTION_KEYS.iter().find(|(stored, _)| stored == name) {
                Some((_, key)) => t!(key, count = count),
                // The result file comes from a later version, which knows more mistakes.
                None => name.clone(),
            },
            MistakeKind::Spelling => t!("slip-spelling", count = count),
            MistakeKind::Unanswered => t!("slip-unanswered", count = count),
            MistakeKind::Confusion { given, expected, .. } => {
                t!("slip-confusion", count = count, given = quoted(given), expected = quoted(expected))
            }
        }
    }
}

/// Counts mistakes, round by round. All the rounds of one student must be added before those of the next.
#[derive(Default)]
pub struct MistakeCounter<'a> {
    by_kind: FastHashMap<MistakeKind<&'a str>, CommonMistake>,
}

impl<'a> MistakeCounter<'a> {
    pub fn add_round(&mut self, student: usize, round: &'a RoundRecord) {
        for answer in &round.answers {
            let Some(kind) = MistakeKind::of(answer) else { continue };
            let mistake = self.by_kind.entry(kind).or_insert_with_key(|kind| CommonMistake {
                kind: kind.to_owned_kind(),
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

    /// The mistakes, those that most students make first. A wrong answer that was given only once is not typical.
    pub fn finish(self) -> Vec<CommonMistake> {
        let mut mistakes: Vec<CommonMistake> = self.by_kind.into_values().collect();
        mistakes.retain(|mistake| mistake.times > 1 || matches!(mistake.kind, MistakeKind::Named(_)));
        mistakes.sort_by_cached_key(|mistake| (Reverse((mistake.students.len(), mistake.times)), mistake.kind.clone()));
        mistakes
    }
}
