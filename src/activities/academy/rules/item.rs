//! The things that an adventure asks, and the answers given to them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::activities::academy::content::{Academy, Realm, non_blank};
use crate::base::{Id, SeededRng, t};
use crate::model::question::QuestionOption;
use crate::model::{Attempt, Face, Question};
use crate::rules::arithmetic::mistakes::mistaken_answers;
use crate::rules::arithmetic::options::{SumOption, generate_options};
use crate::rules::arithmetic::{Mistake, Sum};
use crate::rules::asked_question::AskedQuestion;

/// Single questions have no clock, not even in the tower.
const NO_TIME_LIMIT: i32 = 0;

/// One thing to ask, named so that a saved game can find it again. Its serde keys must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AcademyItem {
    Sum(Sum),
    Question { realm: Id, id: Id },
    RoomQuestion { realm: Id, id: Id },
}

/// An item on the screen, as a question with its options in order.
pub struct AskedItem {
    pub item: AcademyItem,
    pub asked: AskedQuestion,
    /// The mistake behind each option of a sum. It is empty for an author's question.
    option_mistakes: Vec<Option<Mistake>>,
}

/// An answer that a saved game keeps for the final review. Its serde keys must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedAnswer {
    pub item: AcademyItem,
    #[serde(rename = "right")]
    pub is_right: bool,
    /// The words of what the student picked or typed.
    pub given: Vec<String>,
}

impl AcademyItem {
    pub fn realm_question(realm: &Realm, question: &Question) -> Self {
        Self::Question { realm: realm.id.clone(), id: question.id.clone() }
    }

    pub fn room_question(realm: &Realm, question: &Question) -> Self {
        Self::RoomQuestion { realm: realm.id.clone(), id: question.id.clone() }
    }

    pub fn realm_questions(realm: &Realm) -> impl Iterator<Item = Self> {
        non_blank(&realm.questions).map(|question| Self::realm_question(realm, question))
    }

    pub fn room_questions(realm: &Realm) -> impl Iterator<Item = Self> {
        non_blank(&realm.room.questions).map(|question| Self::room_question(realm, question))
    }

    /// What its attempts are stored under. It names the list too, since a question's id is unique only within one.
    pub fn id(&self) -> Id {
        let text = match self {
            Self::Sum(sum) => sum.to_string(),
            Self::Question { realm, id } => format!("{realm}/{id}"),
            Self::RoomQuestion { realm, id } => format!("{realm}/sala/{id}"),
        };
        text.as_str().into()
    }

    /// The item whose [`Self::id`] is `id`.
    pub fn find(academy: &Academy, id: &Id) -> Option<Self> {
        for realm in academy.playable_realms() {
            let mut questions = Self::realm_questions(realm).chain(Self::room_questions(realm));
            if let Some(item) = questions.find(|item| item.id() == *id) {
                return Some(item);
            }
        }
        Sum::parse(id.as_str()).map(Self::Sum)
    }

    /// Returns `None` when a corrected pack no longer has the item. The same seed gives the same options.
    pub fn ask(&self, academy: &Academy, seed: u64) -> Option<AskedItem> {
        let mut rng = SeededRng::new(seed);
        let (questions, id) = match self {
            Self::Sum(sum) if sum.is_valid() => return Some(ask_sum(*sum, &mut rng)),
            Self::Sum(_) => return None,
            Self::Question { realm, id } => (&academy.playable_realm(realm)?.questions, id),
            Self::RoomQuestion { realm, id } => (&academy.playable_realm(realm)?.room.questions, id),
        };
        let question = questions.iter().find(|question| question.id == *id)?;
        let asked = AskedQuestion::new(Arc::clone(question), NO_TIME_LIMIT, &mut rng);
        Some(AskedItem { item: self.clone(), asked, option_mistakes: Vec::new() })
    }
}

fn ask_sum(sum: Sum, rng: &mut SeededRng) -> AskedItem {
    let options = generate_options(sum, rng);
    let question = Question {
        text: format!("{sum} = ?"),
        options: options.iter().map(|option| Arc::new(question_option(sum, option))).collect(),
        // The options are already shuffled, and must stay in step with their mistakes.
        has_fixed_order: true,
        ..Question::default()
    };
    AskedItem {
        item: AcademyItem::Sum(sum),
        asked: AskedQuestion::new(Arc::new(question), NO_TIME_LIMIT, rng),
        option_mistakes: options.iter().map(|option| option.mistake).collect(),
    }
}

fn question_option(sum: Sum, option: &SumOption) -> QuestionOption {
    QuestionOption {
        text: option.answer.to_string(),
        right: option.answer == sum.answer(),
        comment: advice(option.mistake),
        ..QuestionOption::default()
    }
}

/// What to tell a student who has made `mistake`, which is nothing when it is not a known one.
fn advice(mistake: Option<Mistake>) -> String {
    mistake.map(|mistake| t!(mistake.key())).unwrap_or_default()
}

impl AskedItem {
    /// Gives an attempt at the question this item's id, and the name of the mistake that was made.
    pub fn label_attempt(&self, attempt: Attempt) -> Attempt {
        Attempt { item: self.item.id(), mistake: self.picked_mistake().map(Mistake::key), ..attempt }
    }

    pub(super) fn picked_positions(&self) -> impl Iterator<Item = usize> {
        (0..self.asked.picked.len()).filter(|position| self.asked.picked[*position])
    }

    fn picked_mistake(&self) -> Option<Mistake> {
        let position = self.picked_positions().next()?;
        self.option_mistakes.get(position).copied().flatten()
    }
}

impl RecordedAnswer {
    /// Rebuilds the attempt for a review, which may come days after it. Returns `None` if its item is gone.
    pub fn to_attempt(&self, academy: &Academy) -> Option<Attempt> {
        let asked_item = self.item.ask(academy, 0)?;
        let given = self.given.iter().map(|text| Face::of_text(text)).collect();
        let mut attempt = asked_item.asked.attempt(given, self.is_right);
        attempt.item = self.item.id();
        if let AcademyItem::Sum(sum) = self.item {
            let made = mistaken_answers(sum).into_iter().find(|known| self.given.contains(&known.answer.to_string()));
            attempt.explanation = advice(made.map(|known| known.mistake));
        }
        Some(attempt)
    }
}
