//! Adds a list of words as one of the games that are played with one.

use std::collections::HashSet;
use std::sync::Arc;

use super::answers::AnswerSet;
use super::builder::ImportBuilder;
use super::rejection::{ItemOutcome, Rejection};
use crate::activities::word_search::content::MAX_WORDS_PER_ROUND;
use crate::activities::{Content, KindInfo, WORD_SEARCH};
use crate::base::{letters, msg, text};
use crate::model::{Bank, Losses, Question, Word};

/// The ways that the words of a word search run, besides from left to right.
#[derive(Clone, Copy, Default)]
pub struct SearchDirections {
    pub down: bool,
    pub diagonal: bool,
    pub backwards: bool,
}

impl ImportBuilder<'_> {
    /// Returns the outcome of each word. One that the game cannot hold is asked by its clue instead, if it has one.
    pub fn add_words(&mut self, kind: &KindInfo, words: Vec<Word>) -> Vec<ItemOutcome> {
        self.add_word_game((kind.starter)(), words)
    }

    pub fn add_word_search(&mut self, directions: SearchDirections, words: Vec<Word>) -> Vec<ItemOutcome> {
        let mut content = (WORD_SEARCH.starter)();
        if let Content::WordSearch(search) = &mut content {
            let SearchDirections { down, diagonal, backwards } = directions;
            let named = [("horizontal", true), ("vertical", down), ("diagonal", diagonal), ("inversa", backwards)];
            let chosen = named.into_iter().filter(|(_, is_chosen)| *is_chosen);
            search.settings.directions = chosen.map(|(name, _)| name.to_owned()).collect();
            search.settings.words_per_round =
                search.settings.words_per_round.max((words.len() as i32).min(MAX_WORDS_PER_ROUND));
        }
        self.add_word_game(content, words)
    }

    fn add_word_game(&mut self, mut content: Content, mut words: Vec<Word>) -> Vec<ItemOutcome> {
        words.retain(|word| !word.text.trim().is_empty());
        for word in &mut words {
            let has_own_letter = letters::plain_letters(&word.letter).iter().all(|own| word.letters().contains(own));
            if !has_own_letter {
                word.letter.clear();
            }
        }
        let bank: Bank = words.iter().cloned().map(Arc::new).collect();
        content.kind_mut().replace_from(&bank, &mut Losses::default());
        let held = content.kind().to_bank(&mut Losses::default()).as_words(&mut Losses::default());
        let mut held_texts: HashSet<_> = held.iter().map(|word| word.text.as_str()).collect();
        if held.is_empty() || self.add_whole(content, held.len()).is_err() {
            held_texts.clear();
        }
        let outcome_of = |word: Word| if held_texts.remove(&*word.text) { Ok(()) } else { self.ask_by_clue(word) };
        words.into_iter().map(outcome_of).collect()
    }

    fn ask_by_clue(&mut self, word: Word) -> ItemOutcome {
        let quoted = text::excerpt(&word.text, 30);
        if !word.has_clue() {
            return Err(Rejection::LeftOut(msg!("left-word", word = quoted)));
        }
        self.note_change(msg!("changed-word-asked", word = quoted));
        let Word { text, clue, picture, sound, explanation, .. } = word;
        let question = Question { text: clue, picture, sound, explanation, ..Question::default() };
        self.add_question(question, AnswerSet::typed([text.as_str()]))
    }
}
