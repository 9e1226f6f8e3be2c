//! One round of completing: each text becomes a board of blanks.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{GapMode, GapSettings, Gaps, MAX_TEXTS_PER_ROUND};
use super::marking::Marking;
use crate::base::{SeededRng, text};
use crate::model::cloze::{Cloze, Gap};
use crate::model::{Attempt, Face, GapText, Items};
use crate::rules::blanks::{self, Blank, BlankBoard, BlankStatus, FillMethod};
use crate::rules::round::DrawOptions;
use crate::rules::{ItemOrder, Round, Score};

/// How many words a gap offers when it has no wrong options of its own.
const USUAL_OPTION_COUNT: usize = 4;
/// How many texts lend their answers to those that have only one.
const LENDING_TEXTS: usize = 12;

/// The text that is on the screen.
pub struct Exercise {
    pub text: Arc<GapText>,
    pub cloze: Cloze,
    pub board: BlankBoard,
    /// When words are marked rather than filled in.
    pub marking: Option<Marking>,
}

pub struct GapsGame {
    settings: GapSettings,
    texts: Items<GapText>,
    spare_words: Vec<String>,
    index: usize,
    pub exercise: Exercise,
    /// How many blanks were right in the texts before this one.
    earlier_right_count: usize,
    rng: SeededRng,
}

impl GapsGame {
    pub fn new(gaps: &Gaps, mut round: Round<'_>) -> Self {
        let settings = GapSettings { time_limit: round.time_limit(gaps.settings.time_limit), ..gaps.settings.clone() };
        let options = DrawOptions {
            requested: settings.texts_per_round,
            max_items: MAX_TEXTS_PER_ROUND,
            min_practice_items: 1,
            shuffled: settings.order == ItemOrder::Random,
        };
        let texts = round.draw(&gaps.texts, options);
        let spare_words = spare_words(&gaps.texts);
        let exercise =
            Exercise::deal(texts.first().cloned().unwrap_or_default(), &settings, &spare_words, &mut round.rng);
        Self { settings, texts, spare_words, index: 0, exercise, earlier_right_count: 0, rng: round.rng }
    }

    pub fn score(&self) -> Score {
        Score::of(self.earlier_right_count + self.exercise.board.count_with(BlankStatus::Right), self.settings.points)
    }

    /// How many texts are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + usize::from(self.exercise.board.is_finished()), self.texts.len())
    }

    /// Deals the next text, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(next) = self.texts.get(self.index + 1).cloned() else { return false };
        self.earlier_right_count += self.exercise.board.count_with(BlankStatus::Right);
        self.exercise = Exercise::deal(next, &self.settings, &self.spare_words, &mut self.rng);
        self.index += 1;
        true
    }
}

impl Exercise {
    pub fn deal(text: Arc<GapText>, settings: &GapSettings, spare_words: &[String], rng: &mut SeededRng) -> Self {
        let cloze = text.cloze();
        let blank_at = |part: usize, range: &Range<usize>, answers| {
            let subject = Attempt::seen(text.id.clone(), Face::of_text(&cloze.sentence_around(range)), Duration::ZERO);
            Blank::new(Attempt { part: Some(part as u32), explanation: text.explanation.clone(), ..subject }, answers)
        };
        let mut offered = offered_words(&text, &cloze, spare_words);
        let marking = (settings.mode == GapMode::Mark).then(|| Marking::new(&cloze));
        let mut blanks = Vec::new();
        match &marking {
            Some(marking) => {
                for (part, range) in marking.target_ranges().enumerate() {
                    blanks.push(blank_at(part, range, vec![cloze.solved[range.clone()].to_owned()]));
                }
            }
            None => {
                for (part, gap) in cloze.gaps.iter().enumerate() {
                    let mut blank = blank_at(part, &gap.range, cloze.answers(gap));
                    blank.wrong_options.clone_from(&gap.wrong_options);
                    blank.options = options_of(&cloze, gap, &offered, rng);
                    blanks.push(blank);
                }
            }
        }
        arrange(&mut offered, rng);
        let method = match settings.mode {
            GapMode::Drag => FillMethod::Drag(offered),
            GapMode::Type => FillMethod::Type(settings.typed_answers()),
            GapMode::Pick | GapMode::Mark => FillMethod::Pick,
        };
        let board = BlankBoard::new(blanks, method, settings.tries, settings.time_limit);
        Self { text, cloze, board, marking }
    }
}

/// The answers of the activity's first texts.
pub fn spare_words(texts: &[Arc<GapText>]) -> Vec<String> {
    let clozes = texts.iter().take(LENDING_TEXTS).map(|text| text.cloze());
    let answers: Vec<String> =
        clozes.flat_map(|cloze| cloze.gaps.first().map(|gap| cloze.answer(gap).to_owned())).collect();
    blanks::distinct(&answers)
}

/// Every word that a text offers. One that would offer only its answer borrows a few of `spare_words`.
pub fn offered_words(text: &GapText, cloze: &Cloze, spare_words: &[String]) -> Vec<String> {
    let mut words: Vec<String> = cloze.gaps.iter().map(|gap| cloze.answer(gap).to_owned()).collect();
    words.extend(cloze.gaps.iter().flat_map(|gap| gap.wrong_options.clone()));
    words.extend_from_slice(&text.distractors);
    let mut words = blanks::distinct(&words);
    if words.len() == 1 {
        words = blanks::distinct(words.iter().chain(spare_words));
        words.truncate(USUAL_OPTION_COUNT);
    }
    words
}

/// The gap's answer with its own wrong options or, without any, with some of the other `offered` words.
fn options_of(cloze: &Cloze, gap: &Gap, offered: &[String], rng: &mut SeededRng) -> Vec<String> {
    let answers = cloze.answers(gap);
    let mut options = blanks::distinct(&gap.wrong_options);
    if options.is_empty() {
        let is_wrong = |word: &&String| answers.iter().all(|answer| answer.to_lowercase() != word.to_lowercase());
        options = offered.iter().filter(is_wrong).cloned().collect();
        options.shuffle(rng);
        options.truncate(USUAL_OPTION_COUNT - 1);
    }
    options.push(answers[0].clone());
    arrange(&mut options, rng);
    options
}

/// Shuffles words. Letters are sorted instead, so that b and v do not change places from one gap to the next.
fn arrange(words: &mut [String], rng: &mut SeededRng) {
    if words.iter().all(|word| word.chars().count() <= 2) {
        words.sort_by_cached_key(|word| (word.starts_with(char::is_uppercase), text::fold(word), word.clone()));
    } else {
        words.shuffle(rng);
    }
}
