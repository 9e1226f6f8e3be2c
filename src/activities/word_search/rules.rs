//! One round of a word search.

use std::sync::Arc;
use std::time::Duration;

use super::content::{NEEDS, SearchSettings, WordSearch};
use super::grid::SearchGrid;
use crate::activities::word_list;
use crate::base::text;
use crate::model::{Attempt, Verdict, Word};
use crate::rules::grid::{Cell, Line, Step};
use crate::rules::{Clock, Round, Score};

const MIN_PRACTICE_WORDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStatus {
    Hidden,
    /// Its first letter is marked.
    Hinted,
    Found,
    Revealed,
}

pub struct HiddenWord {
    pub word: Arc<Word>,
    pub line: Line,
    pub status: SearchStatus,
}

impl HiddenWord {
    pub fn is_open(&self) -> bool {
        matches!(self.status, SearchStatus::Hidden | SearchStatus::Hinted)
    }
}

pub struct SearchGame {
    pub settings: SearchSettings,
    pub grid: SearchGrid,
    words: Vec<HiddenWord>,
    score: Score,
    clock: Clock,
}

impl SearchGame {
    pub fn new(search: &WordSearch, mut round: Round<'_>) -> Self {
        let settings = search.settings.clone();
        let mut words = word_list::draw(&mut round, &search.words, NEEDS, settings.word_count(), MIN_PRACTICE_WORDS);
        words.sort_by_cached_key(|word| text::fold(&settings.listed_face(word).text));
        let letters: Vec<_> = words.iter().map(|word| word.letters()).collect();
        let grid = SearchGrid::generate(&letters, &settings.steps(), round.language, &mut round.rng);
        let hidden = |(word, line): (Arc<Word>, &Line)| HiddenWord { word, line: *line, status: SearchStatus::Hidden };
        let words = words.into_iter().zip(&grid.lines).map(hidden).collect();
        Self {
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
            grid,
            words,
            score: Score::default(),
        }
    }

    pub fn words(&self) -> &[HiddenWord] {
        &self.words
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn progress(&self) -> (usize, usize) {
        (self.words.iter().filter(|word| !word.is_open()).count(), self.words.len())
    }

    pub fn is_finished(&self) -> bool {
        !self.words.is_empty() && !self.words.iter().any(HiddenWord::is_open)
    }

    /// The straight line from `start` that comes nearest to `towards` without leaving the square.
    pub fn line_between(&self, start: Cell, towards: Cell) -> Line {
        let rows = towards.row - start.row;
        let columns = towards.column - start.column;
        let longer = rows.abs().max(columns.abs());
        let along = |distance: i32| if 2 * distance.abs() > longer { distance.signum() } else { 0 };
        let step = Step { rows: along(rows), columns: along(columns) };
        let length = (0..=longer).take_while(|times| self.grid.letter(start.moved(step, *times)).is_some()).count();
        Line { start, step, length: length.max(1) }
    }

    /// Takes a sweep from either end of a word. One over anything else costs nothing, since looking is the game.
    pub fn sweep(&mut self, line: Line) -> Option<Attempt> {
        let word_along = |line: Line| {
            let is_there = |word: &HiddenWord| word.is_open() && self.grid.spells(line, &word.word.letters());
            Some((self.words.iter().position(is_there)?, line))
        };
        let (index, line) = word_along(line).or_else(|| word_along(line.reversed()))?;
        self.words[index].line = line;
        self.score.add(self.settings.points);
        Some(self.close(index, SearchStatus::Found))
    }

    /// Marks the first letter of an open word or, if that has been done, gives the word up.
    pub fn hint(&mut self, index: usize) -> Option<Attempt> {
        match self.words.get(index)?.status {
            SearchStatus::Hidden => self.words[index].status = SearchStatus::Hinted,
            SearchStatus::Hinted => return Some(self.close(index, SearchStatus::Revealed)),
            SearchStatus::Found | SearchStatus::Revealed => {}
        }
        None
    }

    /// Lets time pass. When it runs out, the words that are left are shown.
    pub fn tick(&mut self, time: Duration) -> Vec<Attempt> {
        if !self.is_finished() {
            self.clock.advance(time);
        }
        let timed_out: Vec<usize> =
            (0..self.words.len()).filter(|index| self.clock.is_out() && self.words[*index].is_open()).collect();
        timed_out.into_iter().map(|index| self.close(index, SearchStatus::Revealed)).collect()
    }

    fn close(&mut self, index: usize, status: SearchStatus) -> Attempt {
        self.words[index].status = status;
        let word = &self.words[index].word;
        match status {
            SearchStatus::Found => word.attempt(Verdict::Right, Some(word.text.trim()), self.clock.lap()),
            _ => word.attempt(Verdict::Wrong, None, self.clock.lap()),
        }
    }
}
