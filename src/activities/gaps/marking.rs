//! Marking words in a text, on top of a board with a blank for each word to be found.
//!
//! No more words can be marked than there are to find. So marking them all is no way to win, and each stray mark is the
//! wrong answer to one word that was missed.

use std::ops::Range;
use std::time::Duration;

use crate::model::Attempt;
use crate::model::cloze::Cloze;
use crate::model::gap_text::MAX_GAPS;
use crate::rules::blanks::{BlankBoard, BlankStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordMark {
    None,
    Marked,
    /// It was marked and checked, and is not one of those to find.
    Refused,
    Right,
    Revealed,
}

pub struct Marking {
    /// Every word of the text.
    pub words: Vec<Range<usize>>,
    /// For each blank, the index of its word. A word is one to find when any of it is in a gap.
    targets: Vec<usize>,
    marks: Vec<WordMark>,
}

impl Marking {
    pub fn new(cloze: &Cloze) -> Self {
        let words = cloze.words();
        let is_in_gap =
            |word: &Range<usize>| cloze.gaps.iter().any(|gap| gap.range.start < word.end && word.start < gap.range.end);
        let targets = (0..words.len()).filter(|index| is_in_gap(&words[*index])).take(MAX_GAPS).collect();
        Self { marks: vec![WordMark::None; words.len()], words, targets }
    }

    pub fn target_ranges(&self) -> impl Iterator<Item = &Range<usize>> {
        self.targets.iter().map(|index| &self.words[*index])
    }

    pub fn mark_of(&self, word: usize) -> WordMark {
        self.marks[word]
    }

    /// How many more words can be marked.
    pub fn marks_left(&self) -> usize {
        self.targets.len()
            - self.marks.iter().filter(|mark| !matches!(mark, WordMark::None | WordMark::Refused)).count()
    }

    pub fn toggle(&mut self, word: usize, cloze: &Cloze, board: &mut BlankBoard) {
        self.marks[word] = match self.marks[word] {
            WordMark::Marked => WordMark::None,
            WordMark::None | WordMark::Refused if self.marks_left() > 0 => WordMark::Marked,
            _ => return,
        };
        let mut strays = (0..self.words.len())
            .filter(|index| self.marks[*index] == WordMark::Marked && !self.targets.contains(index));
        for (blank, &target) in self.targets.iter().enumerate() {
            let given = if matches!(self.marks[target], WordMark::Marked | WordMark::Right) {
                Some(target)
            } else {
                strays.next()
            };
            board
                .fill(blank, given.map(|index| cloze.solved[self.words[index].clone()].to_owned()).unwrap_or_default());
        }
    }

    /// Lets time pass. When it runs out, what is marked is judged for the last time.
    pub fn tick(&mut self, time: Duration, board: &mut BlankBoard) -> Vec<Attempt> {
        if board.runs_out_of_time(time) { self.check(board) } else { Vec::new() }
    }

    /// A word is judged by its place, since the same word may be one to find in one sentence and not in another.
    pub fn check(&mut self, board: &mut BlankBoard) -> Vec<Attempt> {
        let attempts = board.check_by(|blank, _| self.marks[self.targets[blank]] == WordMark::Marked);
        for mark in self.marks.iter_mut().filter(|mark| **mark == WordMark::Marked) {
            *mark = WordMark::Refused;
        }
        for (blank, target) in board.blanks().iter().zip(&self.targets) {
            match blank.status {
                BlankStatus::Right => self.marks[*target] = WordMark::Right,
                BlankStatus::Revealed => self.marks[*target] = WordMark::Revealed,
                BlankStatus::Unchecked | BlankStatus::Wrong => {}
            }
        }
        attempts
    }
}
