//! One thing that an adventure asks, named so that a saved game can find it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::activities::academy::arithmetic::{Mistake, Sum, mistakes, options};
use crate::activities::academy::content::{Academy, written};
use crate::base::{Id, SeededRng, t};
use crate::model::question::QuestionOption;
use crate::model::{Attempt, Face, Question};
use crate::rules::asked_question::AskedQuestion;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Sum(Sum),
    Question { realm: Id, id: Id },
    RoomQuestion { realm: Id, id: Id },
}

/// An item on the screen.
pub struct Posed {
    pub item: Item,
    pub showing: AskedQuestion,
    /// The mistake behind each option of a sum.
    mistakes: Vec<Option<Mistake>>,
}

/// An answer, kept for the review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub item: Item,
    pub right: bool,
    pub given: Vec<String>,
}

impl Item {
    /// What its attempts are stored under. A question's own id only differs within its list.
    pub fn id(&self) -> Id {
        let text = match self {
            Self::Sum(sum) => sum.to_string(),
            Self::Question { realm, id } => format!("{realm}/{id}"),
            Self::RoomQuestion { realm, id } => format!("{realm}/sala/{id}"),
        };
        text.as_str().into()
    }

    pub fn find(academy: &Academy, wanted: &Id) -> Option<Self> {
        let mut questions = academy.playable().flat_map(|realm| {
            let own = written(&realm.questions).map(|q| Self::Question { realm: realm.id.clone(), id: q.id.clone() });
            own.chain(
                written(&realm.room.questions)
                    .map(|q| Self::RoomQuestion { realm: realm.id.clone(), id: q.id.clone() }),
            )
        });
        questions.find(|item| item.id() == *wanted).or_else(|| Sum::parse(wanted.as_str()).map(Self::Sum))
    }

    /// `None` when a corrected pack no longer has it. The same seed gives the same options.
    pub fn pose(&self, academy: &Academy, seed: u64) -> Option<Posed> {
        let mut rng = SeededRng::new(seed);
        let (list, id) = match self {
            Self::Sum(sum) if sum.is_valid() => return Some(pose_sum(*sum, &mut rng)),
            Self::Sum(_) => return None,
            Self::Question { realm, id } => (&academy.realm(realm)?.questions, id),
            Self::RoomQuestion { realm, id } => (&academy.realm(realm)?.room.questions, id),
        };
        let question = list.iter().find(|question| question.id == *id)?;
        Some(Posed {
            item: self.clone(),
            showing: AskedQuestion::new(Arc::clone(question), 0, &mut rng),
            mistakes: Vec::new(),
        })
    }
}

fn pose_sum(sum: Sum, rng: &mut SeededRng) -> Posed {
    let dealt = options::deal(sum, rng);
    let options = dealt.iter().map(|(answer, mistake)| {
        let comment = mistake.map(|mistake| t!(mistake.key())).unwrap_or_default();
        Arc::new(QuestionOption {
            text: answer.to_string(),
            right: *answer == sum.answer(),
            comment,
            ..QuestionOption::default()
        })
    });
    let question =
        Question { text: format!("{sum} = ?"), options: options.collect(), pinned: true, ..Question::default() };
    let mistakes = dealt.iter().map(|(_, mistake)| *mistake).collect();
    Posed { item: Item::Sum(sum), showing: AskedQuestion::new(Arc::new(question), 0, rng), mistakes }
}

impl Posed {
    /// The showing's attempt, under this item's id and with the name of the mistake.
    pub fn name(&self, attempt: Attempt) -> Attempt {
        let picked = self.showing.picked.iter().position(|picked| *picked);
        let mistake = picked.and_then(|position| *self.mistakes.get(position)?).map(Mistake::key);
        Attempt { item: self.item.id(), mistake, ..attempt }
    }
}

impl Reply {
    /// The attempt again, for a review that may come days after it.
    pub fn attempt(&self, academy: &Academy) -> Option<Attempt> {
        let given = self.given.iter().map(|text| Face::of_text(text)).collect();
        let mut attempt =
            Attempt { item: self.item.id(), ..self.item.pose(academy, 0)?.showing.attempt(given, self.right) };
        if let Item::Sum(sum) = self.item {
            let found = mistakes::of(sum).into_iter().find(|(answer, _)| self.given.contains(&answer.to_string()));
            attempt.explanation = found.map(|(_, mistake)| t!(mistake.key())).unwrap_or_default();
        }
        Some(attempt)
    }
}
