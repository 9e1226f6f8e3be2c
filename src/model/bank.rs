//! Material that belongs to no activity yet. Each kind takes from it what it can use.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::question::{Choice, Style};
use super::{Face, Items, Pair, Picture, Question, Record, Sound, walk};
use crate::base::{Message, Rng, msg, text};

const OPTIONS: usize = 4;
/// How many pairs are looked at for one question's wrong options.
const TRIES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Bank {
    pub title: String,
    pub instructions: String,
    /// Seconds for each question.
    pub time_limit: Option<i32>,
    /// Each picture's description is its name, which may be empty.
    pub pictures: Vec<Picture>,
    pub questions: Items<Question>,
    pub pairs: Vec<Pair>,
    pub pages: Vec<Page>,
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
    /// Adds an item for each picture, in place of those still blank.
    pub fn add_to<T: Record>(&self, items: &mut Items<T>, item: impl Fn(&Picture) -> T) {
        items.retain(|item| !walk::is_blank(&**item));
        items.extend(self.pictures.iter().map(item).map(Arc::new));
    }

    pub fn of_questions<'a>(questions: impl IntoIterator<Item = &'a Arc<Question>>) -> Self {
        Self {
            questions: questions.into_iter().filter(|question| !walk::is_blank(&***question)).cloned().collect(),
            ..Self::default()
        }
    }

    pub fn of_pairs(pairs: impl Iterator<Item = Pair>) -> Self {
        Self { pairs: pairs.filter(|pair| !pair.faces.iter().any(Face::is_blank)).collect(), ..Self::default() }
    }

    /// How many questions and pairs it has.
    pub fn size(&self) -> usize {
        self.questions.len() + self.pairs.len()
    }

    /// Its questions, and one for each pair, whose wrong options are drawn from the other pairs.
    pub fn as_questions(&self, losses: &mut Losses) -> Items<Question> {
        let (mut rng, mut questions) = (Rng::new(0), self.questions.clone());
        let option = |face: &Face, right| {
            Arc::new(Choice { text: face.text.clone(), picture: face.picture.clone(), right, ..Choice::default() })
        };
        let is_counted = |pair: &Pair| pair.faces.iter().any(|face| face.copies() != 1);
        let mut partners = HashMap::<_, Vec<_>>::new();
        for pair in &self.pairs {
            partners.entry(pair.faces[0].words()).or_default().push(pair);
        }
        for pair in self.pairs.iter().filter(|pair| !is_counted(pair)) {
            let ([prompt, answer], first) = (&pair.faces, rng.below(self.pairs.len()));
            let others =
                self.pairs[first..].iter().chain(&self.pairs[..first]).take(TRIES).filter(|other| !is_counted(other));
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
                    style: Style::Typed,
                    answers: vec![answer.text.clone()],
                    ..question
                }));
            }
        }
        losses.note("loss-pairs", self.size() - questions.len());
        losses.note("loss-second-sounds", self.pairs.iter().filter(|pair| pair.sounds[1].is_some()).count());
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
        let pairs: Vec<_> = self.pairs.iter().cloned().chain(self.questions.iter().filter_map(pair)).collect();
        let having = |has: fn(&Question) -> bool| self.questions.iter().filter(|question| has(question)).count();
        losses.note("loss-questions", self.size() - pairs.len());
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
