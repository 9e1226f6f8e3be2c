//! Material that belongs to no activity yet. Each kind takes from it what it can use.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::question::{AnswerStyle, QuestionOption};
use super::{Face, Items, Pair, Picture, Question, Sound, walk};
use crate::base::random::FrozenDraws;
use crate::base::{Message, SeededRng, msg, text};

const OPTIONS: usize = 4;
/// How many pairs are looked at for one question's wrong options.
const TRIES: usize = 200;

/// Items on their way between kinds of activity, or between a pack and another program's file.
#[derive(Clone, Debug, Default)]
pub struct Bank {
    pub title: String,
    pub instructions: String,
    /// Seconds for each question.
    pub time_limit: Option<i32>,
    pub items: Vec<BankItem>,
}

/// One item of a [`Bank`].
#[derive(Clone, Debug)]
pub enum BankItem {
    Question(Arc<Question>),
    Pair(Box<Pair>),
    Page(Page),
}

/// Which variant a [`BankItem`] is. A kind of activity lists those that it can be made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemType {
    Question,
    Pair,
    Page,
}

impl BankItem {
    pub fn item_type(&self) -> ItemType {
        match self {
            Self::Question(_) => ItemType::Question,
            Self::Pair(_) => ItemType::Pair,
            Self::Page(_) => ItemType::Page,
        }
    }
}

impl From<Arc<Question>> for BankItem {
    fn from(question: Arc<Question>) -> Self {
        Self::Question(question)
    }
}

impl From<Pair> for BankItem {
    fn from(pair: Pair) -> Self {
        Self::Pair(Box::new(pair))
    }
}

impl From<Page> for BankItem {
    fn from(page: Page) -> Self {
        Self::Page(page)
    }
}

impl<T: Into<BankItem>> FromIterator<T> for Bank {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// Something to read, look at or hear.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: String,
    pub picture: Option<Picture>,
    pub sound: Option<Sound>,
}

/// What will not carry over, each with how many items it happens to.
#[derive(Default)]
pub struct Losses(BTreeMap<&'static str, usize>);

impl Losses {
    pub fn note(&mut self, key: &'static str, count: usize) {
        *self.0.entry(key).or_default() += count;
    }

    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.0.iter().filter(|(_, count)| **count > 0).map(|(key, count)| msg!(key, count = *count))
    }
}

impl Bank {
    /// A bank of the questions that are not blank.
    pub fn of_questions<'a>(questions: impl IntoIterator<Item = &'a Arc<Question>>) -> Self {
        questions.into_iter().filter(|question| !walk::is_blank(&***question)).cloned().collect()
    }

    /// A bank of the pairs that have both faces.
    pub fn of_pairs(pairs: impl Iterator<Item = Pair>) -> Self {
        pairs.filter(|pair| !pair.faces.iter().any(Face::is_blank)).collect()
    }

    pub fn push(&mut self, item: impl Into<BankItem>) {
        self.items.push(item.into());
    }

    /// Whether it has an item of one of these types.
    pub fn has_any(&self, types: &[ItemType]) -> bool {
        self.items.iter().any(|item| types.contains(&item.item_type()))
    }

    pub fn questions(&self) -> impl Iterator<Item = &Arc<Question>> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Question(question) => Some(question),
            _ => None,
        })
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Pair(pair) => Some(&**pair),
            _ => None,
        })
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.items.iter().filter_map(|item| match item {
            BankItem::Page(page) => Some(page),
            _ => None,
        })
    }

    /// Its questions, and one for each pair, whose wrong options are drawn from the other pairs.
    pub fn as_questions(&self, losses: &mut Losses) -> Items<Question> {
        let mut rng = SeededRng::new(0);
        let mut questions: Items<Question> = self.questions().cloned().collect();
        let pairs: Vec<&Pair> = self.pairs().collect();
        let option = |face: &Face, right| {
            Arc::new(QuestionOption {
                text: face.text.clone(),
                picture: face.picture.clone(),
                right,
                ..QuestionOption::default()
            })
        };
        let is_counted = |pair: &Pair| pair.faces.iter().any(|face| face.copies() != 1);
        let mut partners = HashMap::<_, Vec<_>>::new();
        for pair in &pairs {
            partners.entry(pair.faces[0].words()).or_default().push(pair);
        }
        for pair in pairs.iter().filter(|pair| !is_counted(pair)) {
            let ([prompt, answer], first) = (&pair.faces, rng.below(pairs.len()));
            let others = pairs[first..].iter().chain(&pairs[..first]).take(TRIES).filter(|other| !is_counted(other));
            let mut faces = vec![answer];
            for face in others.map(|other| &other.faces[1]) {
                // What goes with a look-alike of the prompt is not wrong.
                let is_right = || partners[&prompt.words()].iter().take(TRIES).any(|twin| twin.joins(prompt, face));
                if faces.len() < OPTIONS && !faces.iter().any(|own| own.looks_like(face)) && !is_right() {
                    faces.push(face);
                }
            }
            let (id, text, picture) = (pair.id.clone(), prompt.text.clone(), prompt.picture.clone());
            let question = Question { id, text, picture, sound: pair.sounds[0].clone(), ..Question::default() };
            if faces.len() > 1 {
                let options = faces.iter().enumerate().map(|(index, face)| option(face, index == 0)).collect();
                questions.push(Arc::new(Question { options, ..question }));
            } else if !answer.text.trim().is_empty() {
                questions.push(Arc::new(Question {
                    style: AnswerStyle::Typed,
                    answers: vec![answer.text.clone()],
                    ..question
                }));
            }
        }
        losses.note("loss-pairs", self.items.len() - questions.len());
        losses.note("loss-second-sounds", pairs.iter().filter(|pair| pair.sounds[1].is_some()).count());
        questions
    }

    /// Its pairs, and each question with its first right answer.
    pub fn as_pairs(&self, losses: &mut Losses) -> Vec<Pair> {
        let pair = |question: &Arc<Question>| {
            let answer = question.right_faces().into_iter().next().filter(|_| !question.prompt().is_blank())?;
            Some(Pair {
                id: question.id.clone(),
                faces: [question.prompt(), answer],
                sounds: [question.sound.clone(), None],
            })
        };
        let pairs: Vec<_> = self.pairs().cloned().chain(self.questions().filter_map(pair)).collect();
        let having = |has: fn(&Question) -> bool| self.questions().filter(|question| has(question)).count();
        losses.note("loss-questions", self.items.len() - pairs.len());
        losses.note("loss-wrong-options", having(|question| question.options.iter().any(|option| !option.right)));
        losses.note("loss-other-answers", having(|question| question.right_faces().len() > 1));
        losses.note(
            "loss-explanations",
            having(|question| {
                !question.explanation.is_empty() || question.options.iter().any(|option| !option.comment.is_empty())
            }),
        );
        losses.note("loss-categories", having(|question| !question.category.is_empty()));
        losses.note("loss-time", usize::from(self.time_limit.is_some()));
        pairs
    }
}

/// The questions' categories, in order of appearance, each with its questions. Past `most`, the
/// smallest share the last place, which has no name.
pub fn by_category(questions: Items<Question>, most: usize, losses: &mut Losses) -> Vec<(String, Items<Question>)> {
    let (mut groups, mut places) = (Vec::<(String, Items<Question>)>::new(), HashMap::new());
    for question in questions {
        let name = question.category.trim();
        let place = *places.entry(text::fold(name)).or_insert_with(|| {
            groups.push((name.to_owned(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(question);
    }
    if groups.len() > most {
        groups.sort_by_key(|(name, questions)| (name.is_empty(), std::cmp::Reverse(questions.len())));
        let rest = groups.split_off(most - 1);
        losses.note("loss-merged-categories", rest.len());
        groups.push((String::new(), rest.into_iter().flat_map(|(_, questions)| questions).collect()));
    }
    groups
}
