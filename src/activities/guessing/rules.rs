//! One round of guessing words letter by letter.

use std::sync::Arc;
use std::time::Duration;

use super::content::{Guessing, GuessingSettings, MAX_TRIES, MAX_WORDS_PER_ROUND, NEEDS};
use crate::activities::word_list;
use crate::base::letters;
use crate::model::{Attempt, Items, Verdict, Word};
use crate::rules::{Clock, Round, Score};

pub struct GuessingGame {
    settings: GuessingSettings,
    words: Items<Word>,
    index: usize,
    /// The letters that have been tried for the current word.
    tried: Vec<char>,
    score: Score,
    clock: Clock,
}

impl GuessingGame {
    pub fn new(guessing: &Guessing, mut round: Round<'_>) -> Self {
        let settings = guessing.settings.clone();
        let count = settings.words_per_round.clamp(1, MAX_WORDS_PER_ROUND) as usize;
        let words = word_list::draw(&mut round, &guessing.words, NEEDS, count, 1);
        let mut game =
            Self { settings, words, index: 0, tried: Vec::new(), score: Score::default(), clock: Clock::default() };
        game.begin_word();
        game
    }

    pub fn words(&self) -> &[Arc<Word>] {
        &self.words
    }

    /// There is none only in a game without words.
    pub fn word(&self) -> Option<&Arc<Word>> {
        self.words.get(self.index)
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn progress(&self) -> (usize, usize) {
        (self.index + usize::from(self.verdict().is_some()), self.words.len())
    }

    pub fn tries(&self) -> usize {
        self.settings.tries.clamp(1, MAX_TRIES) as usize
    }

    pub fn tries_left(&self) -> usize {
        self.tries() - self.tried.iter().filter(|letter| self.was_right(**letter) == Some(false)).count()
    }

    /// Whether the word has the letter, if that has been tried.
    pub fn was_right(&self, letter: char) -> Option<bool> {
        self.word().filter(|_| self.tried.contains(&letter)).map(|word| word.letters().contains(&letter))
    }

    /// Whether a character of the word is in view. An A uncovers an Á too, and signs are never hidden.
    pub fn shows(&self, character: char) -> bool {
        letters::plain_letter(character).is_none_or(|letter| self.tried.contains(&letter))
    }

    /// How the current word ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.word()?.text.chars().all(|character| self.shows(character)) {
            Some(Verdict::Right)
        } else {
            (self.tries_left() == 0).then_some(Verdict::Wrong)
        }
    }

    /// The word with a low line for each hidden letter.
    pub fn pattern(&self) -> String {
        let text = self.word().map_or("", |word| word.text.trim());
        text.chars().map(|character| if self.shows(character) { character } else { '_' }).collect()
    }

    pub fn tick(&mut self, time: Duration) {
        self.clock.advance(time);
    }

    /// Tries a letter, and returns the attempt if that ends the word. A letter tried before costs nothing.
    pub fn guess(&mut self, letter: char) -> Option<Attempt> {
        if self.verdict().is_some() || self.tried.contains(&letter) {
            return None;
        }
        self.tried.push(letter);
        let verdict = self.verdict()?;
        if verdict == Verdict::Right {
            self.score.add(self.settings.points);
        }
        let took = self.clock.lap();
        Some(self.word()?.attempt(verdict, Some(&self.pattern()), took))
    }

    /// Goes on to the next word, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let has_next = self.index + 1 < self.words.len();
        if has_next {
            self.index += 1;
            self.begin_word();
        }
        has_next
    }

    fn begin_word(&mut self) {
        let letters = self.word().map(|word| word.letters()).unwrap_or_default();
        // A word that is one letter repeated would be solved before it began.
        let is_given = |first: &char| self.settings.shows_first_letter && letters.iter().any(|other| other != first);
        self.tried = Vec::from_iter(letters.first().copied().filter(is_given));
        self.clock.lap();
    }
}
