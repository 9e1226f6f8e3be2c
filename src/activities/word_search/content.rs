//! What a word search holds.

use crate::base::{PathStep, msg, text};
use crate::model::word::{self, WordNeeds};
use crate::model::{Change, Checker, Control, Face, Items, Picture, RecordHooks, Word, choice, record};
use crate::rules::grid::Step;

pub const NEEDS: WordNeeds = WordNeeds { max_letters: 20, needs_clue: false };
pub const MAX_WORDS_PER_ROUND: i32 = 30;
const DIRECTIONS: &[(&str, &str)] = &[
    ("horizontal", "direction-across"),
    ("vertical", "direction-down"),
    ("diagonal", "direction-diagonal"),
    ("inversa", "direction-backwards"),
];

choice! {
    /// What the list beside the letters shows of a word that has a clue.
    pub enum Listing { Clues = "pistas", Words = "palabras" }
}

record! {
    /// The content of a word search activity.
    pub struct WordSearch {
        settings: SearchSettings => "configuracion".settings();
        words: Items<Word> => "palabras".required().bare_items("palabra");
    }
}

record! {
    pub struct SearchSettings {
        directions: Vec<String> = vec!["horizontal".into(), "vertical".into()]
            => "direcciones".control(Control::Tags(DIRECTIONS));
        listing: Listing => "mostrar";
        words_per_round: i32 = 15 => "cantidadPalabras".range(1, MAX_WORDS_PER_ROUND);
        time_limit: i32 => "tiempoLimite".range(0, 3600).step(60.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

impl SearchSettings {
    pub fn word_count(&self) -> usize {
        self.words_per_round.clamp(1, MAX_WORDS_PER_ROUND) as usize
    }

    /// The directions that words may run in. With none chosen, they run across.
    pub fn steps(&self) -> Vec<Step> {
        let has = |name: &str| self.directions.iter().any(|direction| text::fold(direction) == name);
        let named = [
            ("horizontal", Step::RIGHT),
            ("vertical", Step::DOWN),
            ("diagonal", Step::DOWN_RIGHT),
            ("diagonal", Step::UP_RIGHT),
        ];
        let mut steps: Vec<Step> = named.into_iter().filter(|(name, _)| has(name)).map(|(_, step)| step).collect();
        if steps.is_empty() {
            steps.push(Step::RIGHT);
        }
        if has("inversa") {
            steps.extend(steps.clone().into_iter().map(Step::reversed));
        }
        steps
    }

    /// What the student is told of a word that has yet to be found.
    pub fn listed_face(&self, word: &Word) -> Face {
        let clue = word.clue_face();
        if self.listing == Listing::Clues && !clue.is_blank() {
            clue
        } else {
            Face::new(word.text.trim(), word.picture.as_ref())
        }
    }
}

impl RecordHooks for SearchSettings {
    fn check(&self, checker: &mut Checker<'_>) {
        let is_known = |direction: &&String| DIRECTIONS.iter().any(|(name, _)| *name == text::fold(direction));
        if let Some(unknown) = self.directions.iter().find(|direction| !is_known(direction)) {
            checker.warning("direcciones", msg!("problem-unknown-direction", value = text::excerpt(unknown, 20)));
        }
    }
}

impl RecordHooks for WordSearch {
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
