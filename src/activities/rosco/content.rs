//! What a rosco holds.

use crate::base::{PathStep, Severity, letters, msg};
use crate::model::word::{self, WordNeeds};
use crate::model::{Change, Checker, Items, Picture, RecordHooks, Word, record};

pub const NEEDS: WordNeeds = WordNeeds { max_letters: 40, needs_clue: true };
pub const MAX_WORDS_PER_ROUND: i32 = 30;

record! {
    /// The content of a rosco activity.
    pub struct Rosco {
        settings: RoscoSettings => "configuracion".settings();
        words: Items<Word> => "palabras".required().bare_items("palabra");
    }
}

record! {
    pub struct RoscoSettings {
        words_per_round: i32 = 27 => "cantidadPalabras".range(1, MAX_WORDS_PER_ROUND);
        time_limit: i32 => "tiempoLimite".range(0, 1800).step(30.0).hint("hint-no-limit");
        ignores_accents: bool = true => "ignorarAcentos";
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

/// The letter that the author gave the word, if it is one letter and the word has it.
pub fn chosen_letter(word: &Word) -> Option<char> {
    match letters::plain_letters(&word.letter)[..] {
        [letter] => word.letters().contains(&letter).then_some(letter),
        _ => None,
    }
}

impl RecordHooks for RoscoSettings {}

impl RecordHooks for Rosco {
    fn check(&self, checker: &mut Checker<'_>) {
        NEEDS.check(&self.words, checker);
        for (index, word) in self.words.iter().enumerate() {
            if !word.letter.trim().is_empty() && chosen_letter(word).is_none() {
                word::add_problem(checker, Severity::Error, (index, word), "letra", msg!("problem-letter-not-in-word"));
            }
        }
    }

    fn requests(&self, key: &str) -> bool {
        key == "letra"
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        word::split_pasted_lines(&mut self.words, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        word::append_pictures(&mut self.words, pictures);
    }
}
