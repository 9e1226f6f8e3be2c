//! Turns the items of a bank into words with clues, and into texts with gaps.

use std::sync::Arc;

use super::convert::{note_what_a_pair_cannot_hold, pair_from_question};
use super::{Bank, BankItem, Losses};
use crate::base::text;
use crate::model::{Face, GapText, Items, Pair, Word};

/// An answer of more words than this is a sentence.
const MAX_WORDS_IN_ANSWER: usize = 3;

impl Bank {
    /// The bank's words, and one for each pair or question whose answer is a word.
    pub fn as_words(&self, losses: &mut Losses) -> Items<Word> {
        let mut words = Vec::new();
        for item in &self.items {
            match item {
                BankItem::Word(word) => words.push(Arc::clone(word)),
                BankItem::Pair(pair) => {
                    losses.add("loss-second-sounds", usize::from(pair.sounds.iter().all(Option::is_some)));
                    words.extend(word_from_pair(with_word_second(pair)).map(Arc::new));
                }
                BankItem::Question(question) => {
                    note_what_a_pair_cannot_hold(question, losses);
                    words.extend(pair_from_question(question).and_then(word_from_pair).map(Arc::new));
                }
                BankItem::GapText(_) | BankItem::Page(_) => {}
            }
        }
        losses.add("loss-not-words", self.items.len() - words.len());
        words
    }

    /// The bank's texts with gaps, and one for each question that has a blank in it.
    pub fn as_gap_texts(&self, losses: &mut Losses) -> Items<GapText> {
        let mut texts = Vec::new();
        for item in &self.items {
            match item {
                BankItem::GapText(text) => texts.push(Arc::clone(text)),
                BankItem::Question(question) => texts.extend(GapText::from_question(question).map(Arc::new)),
                BankItem::Word(_) | BankItem::Pair(_) | BankItem::Page(_) => {}
            }
        }
        losses.add("loss-no-blank", self.items.len() - texts.len());
        texts
    }

    /// The bank with its words as pairs and its gaps as questions, for whatever knows only those.
    pub fn with_plain_items(&self, losses: &mut Losses) -> Self {
        let mut items = Vec::new();
        for item in &self.items {
            match item {
                BankItem::Word(word) if word.clue_face().is_blank() => losses.add("loss-no-clue", 1),
                BankItem::Word(word) => {
                    losses.add("loss-piece-explanations", usize::from(!word.explanation.is_empty()));
                    items.push(word.to_pair().into());
                }
                BankItem::GapText(text) => {
                    losses.add("loss-whole-texts", 1);
                    items.extend(text.to_questions().into_iter().map(|question| Arc::new(question).into()));
                }
                BankItem::Question(_) | BankItem::Pair(_) | BankItem::Page(_) => items.push(item.clone()),
            }
        }
        Self { items, title: self.title.clone(), instructions: self.instructions.clone(), ..*self }
    }
}

/// How many words the face is, if it is only a few and they are all letters.
fn word_count(face: &Face) -> Option<usize> {
    let count = face.text.split_whitespace().count();
    let is_spelled = face.text.trim().chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
    (is_spelled && (1..=MAX_WORDS_IN_ANSWER).contains(&count)).then_some(count)
}

/// A vocabulary list may have the word on either side.
fn with_word_second(pair: &Pair) -> Pair {
    let mut pair = pair.clone();
    let [first, second] = [0, 1].map(|side| word_count(&pair.faces[side]).unwrap_or(usize::MAX));
    if first < second {
        pair.faces.reverse();
        pair.sounds.reverse();
    }
    pair
}

fn word_from_pair(pair: Pair) -> Option<Word> {
    let Pair { id, faces: [clue, answer], sounds: [clue_sound, answer_sound] } = pair;
    word_count(&answer).filter(|_| clue.copies() == 1 && answer.copies() == 1)?;
    let gives_away = |words: &str| text::fold(words) == text::fold(&answer.text);
    let mut picture = clue.picture.or(answer.picture);
    if let Some(picture) = picture.as_mut().filter(|picture| gives_away(&picture.description)) {
        picture.description.clear();
    }
    let clue = if gives_away(&clue.text) { String::new() } else { clue.text };
    let text = answer.text.trim().to_owned();
    Some(Word { id, text, clue, picture, sound: clue_sound.or(answer_sound), ..Word::default() })
}
