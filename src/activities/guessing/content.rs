//! What a guessing game holds.

use crate::base::PathStep;
use crate::model::word::{self, WordNeeds};
use crate::model::{Change, Checker, Items, Picture, RecordHooks, Word, record};

pub const NEEDS: WordNeeds = WordNeeds { max_letters: 40, needs_clue: false };
pub const MAX_WORDS_PER_ROUND: i32 = 50;
pub const MAX_TRIES: i32 = 10;

record! {
    /// The content of an activity in which words are guessed letter by letter.
    pub struct Guessing {
        settings: GuessingSettings => "configuracion".settings();
        words: Items<Word> => "palabras".required().bare_items("palabra");
    }
}

record! {
    pub struct GuessingSettings {
        words_per_round: i32 = 10 => "cantidadPalabras".range(1, MAX_WORDS_PER_ROUND);
        /// The wrong letters that end a word.
        tries: i32 = 6 => "intentosPermitidos".label("field-balloons").range(1, MAX_TRIES);
        shows_first_letter: bool => "mostrarInicial";
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

impl RecordHooks for GuessingSettings {}

impl RecordHooks for Guessing {
    fn check(&self, checker: &mut Checker<'_>) {
        NEEDS.check(&self.words, checker);
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        word::split_pasted_lines(&mut self.words, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        word::append_pictures(&mut self.words, pictures);
    }
}
