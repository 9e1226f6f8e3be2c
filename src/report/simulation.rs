//! A made-up class whose figures can be worked out by hand, for tests and benchmarks.

use std::sync::Arc;

use super::results::{Answer, Finish, Results, Round, Wording};
use crate::model::{Profile, Verdict};

pub const QUESTIONS: usize = 10;
const DAY: i64 = 86_400_000;

/// Student `number` plays each activity twice. The first time they miss the questions below `number % 10`, and the
/// second time the even ones among those. Every third student answers "dos" and the others "tres"; question 0 is a
/// sum, on which "dos" is a forgotten carry.
pub fn student(number: usize, activities: usize) -> Results {
    let round = |index: usize| {
        let (activity, is_second) = (index / 2, index % 2 == 1);
        let started = 20_400 * DAY + DAY / 2 + index as i64 * DAY;
        let answer = |question: usize| {
            let is_wrong = question < number % 10 && (!is_second || question.is_multiple_of(2));
            let given = if !is_wrong {
                "uno"
            } else if number.is_multiple_of(3) {
                "dos"
            } else {
                "tres"
            };
            let prompt = format!("¿Cuál es la respuesta de la pregunta {question} del tema {activity}?");
            Answer {
                wording: Arc::new(Wording {
                    id: format!("p{question}").as_str().into(),
                    prompt,
                    expected: "uno".into(),
                }),
                attempt: 1,
                given: given.into(),
                verdict: if is_wrong { Verdict::Wrong } else { Verdict::Right },
                mistake: (question == 0 && given == "dos").then(|| "mistake-carry-forgotten".into()),
                millis: 4200,
                at: started + 5000 * question as i64,
            }
        };
        Round {
            id: crate::base::Id::derived(&format!("{number}/{index}")),
            pack: "paquete".into(),
            pack_title: "Repaso de otoño".into(),
            revision: 1,
            activity: format!("a{activity}").as_str().into(),
            activity_title: format!("Tema {activity}"),
            kind: crate::activities::TRIVIA.key.into(),
            practice: false,
            started,
            finish: Some(Finish { at: started + 60_000, score: 0, stars: 1 }),
            answers: (0..QUESTIONS).map(answer).collect(),
        }
    };
    let (id, name) = (format!("e{number}").as_str().into(), format!("Estudiante {number}"));
    let profile = Profile { id, name, avatar: Profile::AVATARS[number % 40].into(), untimed: false };
    Results::new(profile, (0..2 * activities).map(round).collect(), 20_600 * DAY)
}
