//! A completing activity on paper.

use std::sync::Arc;

use super::content::{GapMode, Gaps};
use super::rules::{self, Exercise};
use crate::base::{SeededRng, t};
use crate::formula;
use crate::model::Block;
use crate::model::block::PaperGapText;
use crate::rules::blanks::{Blank, FillMethod};

/// Handwriting takes this many low lines for each printed letter.
const LINES_PER_LETTER: usize = 2;
const MAX_BLANK_LENGTH: usize = 44;

pub fn blocks(gaps: &Gaps, rng: &mut SeededRng) -> Vec<Block> {
    let mode = gaps.settings.mode;
    let spare_words = rules::spare_words(&gaps.texts);
    let exercises = gaps.texts.iter().map(|text| Exercise::deal(Arc::clone(text), &gaps.settings, &spare_words, rng));
    let task = match mode {
        GapMode::Drag => t!("print-how-gaps-box"),
        GapMode::Type => t!("print-how-gaps"),
        GapMode::Pick => t!("print-how-gaps-options"),
        GapMode::Mark => t!("print-how-gaps-mark"),
    };
    vec![Block::GapTexts(task, exercises.map(|exercise| on_paper(&exercise, mode)).collect())]
}

fn on_paper(exercise: &Exercise, mode: GapMode) -> PaperGapText {
    let blanks = exercise.board.blanks();
    let cloze = &exercise.cloze;
    let mut text = String::new();
    let mut answers: Vec<String> = blanks.iter().map(|blank| blank.answers.join(" / ")).collect();
    let mut word_box = match exercise.board.method() {
        FillMethod::Drag(words) => words.clone(),
        FillMethod::Pick | FillMethod::Type(_) => Vec::new(),
    };
    if mode == GapMode::Mark {
        text = format!("{} ({})", cloze.solved, t!("marking-count", count = blanks.len()));
    } else {
        let words = cloze.words();
        let longest = blanks.iter().map(answer_length).max().unwrap_or(0);
        for (index, (blank, gap)) in blanks.iter().zip(&cloze.gaps).enumerate() {
            let whole_word = words
                .iter()
                .find(|word| word.start <= gap.range.start && gap.range.end <= word.end && **word != gap.range);
            // Blanks for words are all as long, so that none tells which word it is for.
            let length = if whole_word.is_some() { answer_length(blank).max(2) } else { longest + 1 };
            text += cloze.words_before(index);
            text += &"_".repeat((length * LINES_PER_LETTER).min(MAX_BLANK_LENGTH));
            match whole_word {
                // A letter alone would tell the teacher little.
                Some(word) => answers[index] += &format!(" ({})", &cloze.solved[word.clone()]),
                None if mode == GapMode::Pick => text += &format!(" ({})", blank.options.join(" / ")),
                None => {}
            }
            // Options in the middle of a word would make it unreadable, so they go in the box.
            if whole_word.is_some() && mode == GapMode::Pick {
                word_box.extend_from_slice(&blank.options);
            }
        }
        text += cloze.words_before(blanks.len());
    }
    PaperGapText {
        picture: exercise.text.picture.clone(),
        word_box: crate::rules::blanks::distinct(&word_box),
        text,
        answers,
    }
}

fn answer_length(blank: &Blank) -> usize {
    formula::shown_length(&blank.answers[0])
}
