//! A made-up class whose figures can be worked out by hand, for tests and benchmarks.

use std::sync::Arc;

use super::results::{AnswerRecord, ResultFile, RoundFinish, RoundRecord, Wording};
use crate::activities::TRIVIA;
use crate::base::Id;
use crate::model::{Profile, Verdict};

const QUESTIONS_PER_ROUND: usize = 10;
const ROUNDS_PER_ACTIVITY: usize = 2;
const DAY_MILLIS: i64 = 86_400_000;
/// Noon on a day in November 2025. Each student plays one round a day from then on.
const FIRST_ROUND_STARTED: i64 = 20_400 * DAY_MILLIS + DAY_MILLIS / 2;
const FILE_WRITTEN: i64 = 20_600 * DAY_MILLIS;
const ROUND_MILLIS: i64 = 60_000;
const MILLIS_BETWEEN_ANSWERS: i64 = 5000;
const MILLIS_TO_ANSWER: i64 = 4200;

/// The results of the student with this `number`, who plays each activity twice.
///
/// The first time they miss the questions below `number % 10`, and the second time the even ones among those. The
/// right answer is always "uno". When wrong, every third student answers "dos" and the others "tres". Question 0 is a
/// sum, on which "dos" is a forgotten carry.
pub fn student(number: usize, activity_count: usize) -> ResultFile {
    let profile = Profile {
        id: format!("e{number}").as_str().into(),
        name: format!("Estudiante {number}"),
        avatar: Profile::AVATARS[number % Profile::AVATARS.len()].into(),
        untimed: false,
    };
    let round_count = activity_count * ROUNDS_PER_ACTIVITY;
    let rounds = (0..round_count).map(|index| SimulatedRound { student: number, index }.play()).collect();
    ResultFile::new(profile, rounds, FILE_WRITTEN)
}

struct SimulatedRound {
    student: usize,
    /// Which of the student's rounds this is, from 0.
    index: usize,
}

impl SimulatedRound {
    fn activity(&self) -> usize {
        self.index / ROUNDS_PER_ACTIVITY
    }

    fn started(&self) -> i64 {
        FIRST_ROUND_STARTED + self.index as i64 * DAY_MILLIS
    }

    fn play(&self) -> RoundRecord {
        RoundRecord {
            id: Id::derived(&format!("{}/{}", self.student, self.index)),
            pack: "paquete".into(),
            pack_title: "Repaso de otoño".into(),
            revision: 1,
            activity: format!("a{}", self.activity()).as_str().into(),
            activity_title: format!("Tema {}", self.activity()),
            kind: TRIVIA.key.into(),
            practice: false,
            started: self.started(),
            corrected_order: None,
            finish: Some(RoundFinish { at: self.started() + ROUND_MILLIS, score: 0, stars: 1 }),
            answers: (0..QUESTIONS_PER_ROUND).map(|question| self.answer(question)).collect(),
        }
    }

    fn misses(&self, question: usize) -> bool {
        let is_first_time = self.index.is_multiple_of(ROUNDS_PER_ACTIVITY);
        question < self.student % QUESTIONS_PER_ROUND && (is_first_time || question.is_multiple_of(2))
    }

    fn answer(&self, question: usize) -> AnswerRecord {
        let wording = Wording {
            id: format!("p{question}").as_str().into(),
            prompt: format!("¿Cuál es la respuesta de la pregunta {question} del tema {}?", self.activity()),
            expected: "uno".into(),
        };
        let is_wrong = self.misses(question);
        let wrong_answer = if self.student.is_multiple_of(3) { "dos" } else { "tres" };
        let given = if is_wrong { wrong_answer } else { "uno" };
        let forgot_carry = question == 0 && given == "dos";
        AnswerRecord {
            wording: Arc::new(wording),
            attempt: 1,
            given: given.into(),
            verdict: if is_wrong { Verdict::Wrong } else { Verdict::Right },
            mistake: if forgot_carry { Some("mistake-carry-forgotten".into()) } else { None },
            millis: MILLIS_TO_ANSWER,
            at: self.started() + MILLIS_BETWEEN_ANSWERS * question as i64,
        }
    }
}
