//! What a crossword holds.

use super::layout;
use crate::activities::word_list;
use crate::base::{PathStep, Severity, msg};
use crate::model::word::{self, WordNeeds};
use crate::model::{Change, Checker, Items, Picture, RecordHooks, Word, record};

pub const NEEDS: WordNeeds = WordNeeds { max_letters: 24, needs_clue: true };
const MAX_WORDS_PER_ROUND: i32 = 40;

record! {
    /// The content of a crossword activity.
    pub struct Crossword {
        settings: CrosswordSettings => "configuracion".settings();
        words: Items<Word> => "palabras".required().at_least(2).bare_items("palabra");
    }
}

record! {
    pub struct CrosswordSettings {
        words_per_round: i32 = 30 => "cantidadPalabras".range(2, MAX_WORDS_PER_ROUND);
        time_limit: i32 => "tiempoLimite".range(0, 3600).step(60.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

impl CrosswordSettings {
    pub fn word_count(&self) -> usize {
        self.words_per_round.clamp(2, MAX_WORDS_PER_ROUND) as usize
    }
}

impl RecordHooks for CrosswordSettings {}

impl RecordHooks for Crossword {
    /// The same words always give the same grid, so what is said here of a list that is played whole holds in play.
    fn check(&self, checker: &mut Checker<'_>) {
        NEEDS.check(&self.words, checker);
        let words = word_list::playable(&self.words, NEEDS);
        if !(2..=self.settings.word_count()).contains(&words.len()) {
            return;
        }
        let letters: Vec<_> = words.iter().map(|word| word.letters()).collect();
        for loose in layout::lay_out(&letters).loose_words {
            let index = self.words.iter().position(|word| *word == words[loose]).unwrap_or_default();
            let message = msg!("problem-word-does-not-cross");
            word::add_problem(checker, Severity::Warning, (index, &words[loose]), "palabra", message);
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        word::split_pasted_lines(&mut self.words, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        word::append_pictures(&mut self.words, pictures);
    }
}
