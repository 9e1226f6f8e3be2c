//! Turns all the items of a bank into one type.
//!
//! Each conversion matches on every variant of [`BankItem`], without a wildcard, so that the compiler points here
//! when a variant is added.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Bank, BankItem, Losses};
use crate::base::SeededRng;
// The wrong options that are drawn here end up in imported packs, and a file must always import to the same pack.
use crate::base::random::FrozenDraws;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{Face, Items, Pair, Question};

/// How many options a question that is made from a pair has, when there are enough other pairs.
const OPTIONS_PER_QUESTION: usize = 4;
/// How many pairs are looked at for one question, so that a huge bank does not take quadratic time.
const MAX_PAIRS_SEARCHED: usize = 200;

impl Bank {
    /// The bank's questions, followed by one for each pair, whose wrong options are drawn from the other pairs.
    pub fn as_questions(&self, losses: &mut Losses) -> Items<Question> {
        let mut questions = Vec::new();
        let mut pairs: Vec<&Pair> = Vec::new();
        let plain = self.with_plain_items(losses);
        for item in &plain.items {
            match item {
                BankItem::Question(question) => questions.push(Arc::clone(question)),
                BankItem::Pair(pair) => pairs.push(pair),
                BankItem::Word(_) | BankItem::GapText(_) | BankItem::Page(_) => {}
            }
        }
        questions.extend(questions_from_pairs(&pairs));

        let second_sounds = pairs.iter().filter(|pair| pair.sounds[1].is_some()).count();
        losses.add("loss-pairs", plain.items.len() - questions.len());
        losses.add("loss-second-sounds", second_sounds);
        questions
    }

    /// The bank's pairs, followed by one for each question, which joins it to its first right answer.
    pub fn as_pairs(&self, losses: &mut Losses) -> Vec<Pair> {
        let mut pairs = Vec::new();
        let mut questions: Vec<&Question> = Vec::new();
        let plain = self.with_plain_items(losses);
        for item in &plain.items {
            match item {
                BankItem::Question(question) => questions.push(question),
                BankItem::Pair(pair) => pairs.push(Pair::clone(pair)),
                BankItem::Word(_) | BankItem::GapText(_) | BankItem::Page(_) => {}
            }
        }
        pairs.extend(questions.iter().filter_map(|question| pair_from_question(question)));

        losses.add("loss-questions", plain.items.len() - pairs.len());
        for question in questions {
            note_what_a_pair_cannot_hold(question, losses);
        }
        if self.time_limit.is_some() {
            losses.add("loss-time", 1);
        }
        pairs
    }
}

/// A question for each pair that can be one. It asks for the second face, given the first.
fn questions_from_pairs(pairs: &[&Pair]) -> Items<Question> {
    let mut pairs_by_prompt: HashMap<String, Vec<&Pair>> = HashMap::new();
    for pair in pairs {
        let [prompt, _] = &pair.faces;
        pairs_by_prompt.entry(prompt.words()).or_default().push(pair);
    }

    let mut rng = SeededRng::new(0);
    let mut questions = Vec::new();
    for pair in pairs {
        if shows_quantity(pair) {
            continue;
        }
        // The search for wrong options starts at a random pair and wraps around.
        let start = rng.below(pairs.len());
        let candidates = pairs[start..].iter().chain(&pairs[..start]).copied();
        let [prompt, _] = &pair.faces;
        let wrong_faces = pick_wrong_faces(pair, candidates, &pairs_by_prompt[&prompt.words()]);
        if let Some(question) = question_from_pair(pair, &wrong_faces) {
            questions.push(Arc::new(question));
        }
    }
    questions
}

/// Whether a face repeats its picture to show a number, which neither a question nor an option can do.
fn shows_quantity(pair: &Pair) -> bool {
    pair.faces.iter().any(|face| face.copies() != 1)
}

/// The second faces of the first few `candidates` that can serve as wrong answers to `pair`.
///
/// `same_prompt` are the pairs whose first face reads like this pair's. Their answers are right too.
fn pick_wrong_faces<'a>(
    pair: &Pair,
    candidates: impl Iterator<Item = &'a Pair>,
    same_prompt: &[&Pair],
) -> Vec<&'a Face> {
    let [prompt, answer] = &pair.faces;
    let is_also_right =
        |face: &Face| same_prompt.iter().take(MAX_PAIRS_SEARCHED).any(|other| other.joins(prompt, face));
    let mut wrong_faces: Vec<&Face> = Vec::new();
    for candidate in candidates.take(MAX_PAIRS_SEARCHED) {
        if wrong_faces.len() == OPTIONS_PER_QUESTION - 1 {
            break;
        }
        if shows_quantity(candidate) {
            continue;
        }
        let [_, face] = &candidate.faces;
        let is_repeated = answer.looks_like(face) || wrong_faces.iter().any(|picked| picked.looks_like(face));
        if !is_repeated && !is_also_right(face) {
            wrong_faces.push(face);
        }
    }
    wrong_faces
}

/// Without wrong faces the answer must be typed, so a pair whose answer is only a picture gives no question.
fn question_from_pair(pair: &Pair, wrong_faces: &[&Face]) -> Option<Question> {
    let [prompt, answer] = &pair.faces;
    let mut question = Question {
        id: pair.id.clone(),
        text: prompt.text.clone(),
        picture: prompt.picture.clone(),
        sound: pair.sounds[0].clone(),
        ..Question::default()
    };
    if wrong_faces.is_empty() {
        if answer.text.trim().is_empty() {
            return None;
        }
        question.style = AnswerStyle::Typed;
        question.answers = vec![answer.text.clone()];
    } else {
        let right_option = QuestionOption { right: true, ..option_showing(answer) };
        question.options.push(Arc::new(right_option));
        for face in wrong_faces {
            question.options.push(Arc::new(option_showing(face)));
        }
    }
    Some(question)
}

fn option_showing(face: &Face) -> QuestionOption {
    QuestionOption { text: face.text.clone(), picture: face.picture.clone(), ..QuestionOption::default() }
}

/// Returns `None` for a question with nothing to show, or with no right answer that can stand by itself.
pub(super) fn pair_from_question(question: &Question) -> Option<Pair> {
    let answer = question.right_faces().into_iter().next()?;
    let prompt = question.prompt();
    if prompt.is_blank() || question.answer_names_other_options() {
        return None;
    }
    Some(Pair { id: question.id.clone(), faces: [prompt, answer], sounds: [question.sound.clone(), None] })
}

pub(super) fn note_what_a_pair_cannot_hold(question: &Question, losses: &mut Losses) {
    losses.add("loss-second-pictures", usize::from(question.pictures().count() > 1));
    if question.options.iter().any(|option| !option.right) {
        losses.add("loss-wrong-options", 1);
    }
    if question.right_faces().len() > 1 {
        losses.add("loss-other-answers", 1);
    }
    let has_comments = question.options.iter().any(|option| !option.comment.is_empty());
    if has_comments || !question.explanation.is_empty() {
        losses.add("loss-explanations", 1);
    }
    if !question.category.is_empty() {
        losses.add("loss-categories", 1);
    }
}
