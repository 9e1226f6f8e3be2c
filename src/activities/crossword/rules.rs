//! One round of a crossword: the cursor, typing, asking for letters, and judging each word as it is finished.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::content::{Crossword, CrosswordSettings, NEEDS};
use super::layout;
use crate::activities::word_list;
use crate::model::{Attempt, Verdict, Word};
use crate::rules::grid::{Cell, Line, Step};
use crate::rules::{Clock, Round, Score};

const MIN_PRACTICE_WORDS: usize = 4;
/// A word counts as missed when more than one in this many of its letters were asked for.
const LETTERS_PER_FREE_HINT: usize = 3;

/// A word in its place.
pub struct Entry {
    pub word: Arc<Word>,
    pub line: Line,
    pub number: usize,
    pub status: EntryStatus,
    hint_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryStatus {
    Open,
    /// It has been written to its end, and is not the word.
    Wrong,
    Solved,
    /// The game gave too much of it, or the time ran out.
    Revealed,
}

pub struct Square {
    pub solution: char,
    pub typed: Option<char>,
    /// Whether its letter is known to be right, and so can no longer be changed.
    pub is_fixed: bool,
    pub number: Option<usize>,
}

impl Entry {
    pub fn is_open(&self) -> bool {
        matches!(self.status, EntryStatus::Open | EntryStatus::Wrong)
    }
}

pub struct CrosswordGame {
    pub rows: i32,
    pub columns: i32,
    /// Those across, and then those down, by their numbers.
    entries: Vec<Entry>,
    squares: BTreeMap<Cell, Square>,
    /// The index of the entry that is being written.
    current: usize,
    /// The index of the cursor's letter in it.
    position: usize,
    /// The letters that ended the word just solved and were already there, which a student may go on to type.
    unneeded_letters: Vec<char>,
    points: i32,
    score: Score,
    clock: Clock,
}

impl CrosswordGame {
    pub fn new(crossword: &Crossword, mut round: Round<'_>) -> Self {
        let time_limit = round.time_limit(crossword.settings.time_limit);
        let settings = CrosswordSettings { time_limit, ..crossword.settings.clone() };
        let words = word_list::draw(&mut round, &crossword.words, NEEDS, settings.word_count(), MIN_PRACTICE_WORDS);
        let mut game = Self::of_words(&words, &settings);
        let previewed = round.previewed_item.and_then(|index| crossword.words.get(index));
        game.select(game.entries.iter().position(|entry| Some(&entry.word) == previewed).unwrap_or(0));
        game
    }

    pub fn of_words(words: &[Arc<Word>], settings: &CrosswordSettings) -> Self {
        let letters: Vec<_> = words.iter().map(|word| word.letters()).collect();
        let layout = layout::lay_out(&letters);
        let mut starts: Vec<Cell> = layout.lines.iter().map(|line| line.start).collect();
        starts.sort_unstable();
        starts.dedup();
        let number_at = |cell: Cell| starts.binary_search(&cell).ok().map(|index| index + 1);
        let mut entries = Vec::new();
        let mut squares = BTreeMap::new();
        for ((word, line), letters) in words.iter().zip(layout.lines).zip(letters) {
            let number = number_at(line.start).unwrap_or_default();
            entries.push(Entry { word: Arc::clone(word), line, number, status: EntryStatus::Open, hint_count: 0 });
            for (cell, solution) in line.cells().zip(letters) {
                squares.insert(cell, Square { solution, typed: None, is_fixed: false, number: number_at(cell) });
            }
        }
        entries.sort_by_key(|entry| (entry.line.step == Step::DOWN, entry.number));
        Self {
            rows: layout.rows,
            columns: layout.columns,
            entries,
            squares,
            current: 0,
            position: 0,
            unneeded_letters: Vec::new(),
            points: settings.points,
            score: Score::default(),
            clock: Clock::new(settings.time_limit),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn squares(&self) -> &BTreeMap<Cell, Square> {
        &self.squares
    }

    pub fn current_index(&self) -> usize {
        self.current
    }

    /// There is none only in a crossword without words.
    pub fn current(&self) -> Option<&Entry> {
        self.entries.get(self.current)
    }

    pub fn cursor(&self) -> Option<Cell> {
        Some(self.current()?.line.cell(self.position))
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn progress(&self) -> (usize, usize) {
        (self.entries.iter().filter(|entry| !entry.is_open()).count(), self.entries.len())
    }

    pub fn is_finished(&self) -> bool {
        !self.entries.is_empty() && !self.entries.iter().any(Entry::is_open)
    }

    /// What the entry's squares hold, with a dash for each empty one.
    pub fn written(&self, entry: &Entry) -> String {
        entry.line.cells().map(|cell| self.squares[&cell].typed.unwrap_or('-')).collect()
    }

    pub fn select(&mut self, index: usize) {
        self.current = index;
        self.position = 0;
        self.unneeded_letters.clear();
    }

    /// Goes to the open entry after the current one or, with a negative `direction`, before it.
    pub fn select_next(&mut self, direction: isize) {
        let count = self.entries.len() as isize;
        let mut others =
            (1..=count).map(|steps| (self.current as isize + steps * direction).rem_euclid(count) as usize);
        if let Some(index) = others.find(|index| self.entries[*index].is_open()) {
            self.select(index);
        }
    }

    /// Puts the cursor on `cell`. Where two words cross, pressing it again changes from one to the other.
    pub fn press(&mut self, cell: Cell) {
        let wants_other = self.cursor() == Some(cell);
        let rank = |index: usize, entry: &Entry| {
            let is_current = index == self.current;
            (entry.is_open(), wants_other && !is_current, entry.line.start == cell, is_current)
        };
        let through_cell = self.entries.iter().enumerate().filter(|(_, entry)| entry.line.index_of(cell).is_some());
        let Some((index, entry)) = through_cell.max_by_key(|(index, entry)| rank(*index, entry)) else { return };
        // A word is written from its start, so that is where a first press on an empty one leads.
        let is_untouched =
            entry.line.cells().map(|own| &self.squares[&own]).all(|square| square.is_fixed || square.typed.is_none());
        let position = entry.line.index_of(cell).filter(|_| index == self.current || !is_untouched);
        self.select(index);
        self.position = position.unwrap_or(0);
    }

    /// Moves to the next square in that direction, in the word that runs that way if there is one.
    pub fn move_cursor(&mut self, step: Step) {
        let Some(cursor) = self.cursor() else { return };
        let mut ahead = (1..self.rows.max(self.columns)).map(|times| cursor.moved(step, times));
        let Some(cell) = ahead.find(|cell| self.squares.contains_key(cell)) else { return };
        let through_cell =
            self.entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.line.index_of(cell)?)));
        let runs_that_way = |index: usize| [step, step.reversed()].contains(&self.entries[index].line.step);
        if let Some((index, position)) = through_cell.max_by_key(|(index, _)| runs_that_way(*index)) {
            self.select(index);
            self.position = position;
        }
    }

    /// Writes at the cursor. A letter that is already there may be typed again or passed over, as the student likes.
    pub fn type_letter(&mut self, letter: char) -> Vec<Attempt> {
        if self.unneeded_letters.first() == Some(&letter) {
            self.unneeded_letters.remove(0);
            return Vec::new();
        }
        self.unneeded_letters.clear();
        let Some(line) = self.current().filter(|entry| entry.is_open()).map(|entry| entry.line) else {
            return Vec::new();
        };
        let takes_letter = |square: &Square| !square.is_fixed || square.solution == letter;
        let Some(position) = (self.position..line.length).find(|at| takes_letter(&self.squares[&line.cell(*at)]))
        else {
            return Vec::new();
        };
        self.position = (position + 1).min(line.length - 1);
        if self.squares[&line.cell(position)].is_fixed {
            return Vec::new();
        }
        self.write(line.cell(position), Some(letter));
        let rest: Vec<&Square> = line.cells().skip(position + 1).map(|cell| &self.squares[&cell]).collect();
        let is_at_end = rest.iter().all(|square| square.is_fixed);
        let rest: Vec<char> = rest.iter().map(|square| square.solution).collect();
        let written_into = self.current;
        let mut attempts = self.settle_right_entries();
        if !self.entries[written_into].is_open() {
            self.unneeded_letters = rest;
        } else if is_at_end && line.cells().all(|cell| self.squares[&cell].typed.is_some()) {
            attempts.push(self.close(written_into, EntryStatus::Wrong));
            self.position = 0;
            self.unneeded_letters = rest;
        }
        attempts
    }

    /// Empties the square at the cursor or, if there is nothing to take from it, the nearest before it that has.
    pub fn erase(&mut self) {
        let Some(entry) = self.current() else { return };
        let line = entry.line;
        let start =
            if entry.status == EntryStatus::Wrong && self.position == 0 { line.length - 1 } else { self.position };
        let can_be_erased = |square: &Square| !square.is_fixed && square.typed.is_some();
        if let Some(position) = (0..=start).rfind(|at| can_be_erased(&self.squares[&line.cell(*at)])) {
            self.write(line.cell(position), None);
            self.position = position;
        }
        self.unneeded_letters.clear();
    }

    /// Gives the first letter of the current word that is missing or wrong.
    pub fn give_letter(&mut self) -> Vec<Attempt> {
        let Some(line) = self.current().map(|entry| entry.line) else { return Vec::new() };
        let is_lacking = |cell: &Cell| self.squares[cell].typed != Some(self.squares[cell].solution);
        let Some(cell) = line.cells().find(is_lacking) else { return Vec::new() };
        self.write(cell, Some(self.squares[&cell].solution));
        self.squares.entry(cell).and_modify(|square| square.is_fixed = true);
        self.entries[self.current].hint_count += 1;
        self.select(self.current);
        self.settle_right_entries()
    }

    /// Lets time pass. When it runs out, the words that are left are shown.
    pub fn tick(&mut self, time: Duration) -> Vec<Attempt> {
        if !self.is_finished() {
            self.clock.advance(time);
        }
        let timed_out: Vec<usize> =
            (0..self.entries.len()).filter(|index| self.clock.is_out() && self.entries[*index].is_open()).collect();
        timed_out.into_iter().map(|index| self.close(index, EntryStatus::Revealed)).collect()
    }

    fn write(&mut self, cell: Cell, letter: Option<char>) {
        self.squares.entry(cell).and_modify(|square| square.typed = letter);
        for entry in self.entries.iter_mut().filter(|entry| entry.is_open() && entry.line.index_of(cell).is_some()) {
            entry.status = EntryStatus::Open;
        }
    }

    /// Closes every word that now reads right, since a letter can finish two.
    fn settle_right_entries(&mut self) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            if entry.is_open() && self.written(entry).chars().eq(entry.word.letters()) {
                let was_given_away = entry.hint_count * LETTERS_PER_FREE_HINT > entry.line.length;
                attempts
                    .push(self.close(index, if was_given_away { EntryStatus::Revealed } else { EntryStatus::Solved }));
            }
        }
        if self.current().is_some_and(|entry| !entry.is_open()) {
            self.select_next(1);
        }
        attempts
    }

    fn close(&mut self, index: usize, status: EntryStatus) -> Attempt {
        self.entries[index].status = status;
        let given = (status != EntryStatus::Revealed).then(|| self.written(&self.entries[index]));
        if status != EntryStatus::Wrong {
            for cell in self.entries[index].line.cells() {
                self.squares.entry(cell).and_modify(|square| {
                    square.typed = Some(square.solution);
                    square.is_fixed = true;
                });
            }
        }
        let verdict = if status == EntryStatus::Solved { Verdict::Right } else { Verdict::Wrong };
        if verdict == Verdict::Right {
            self.score.add(self.points);
        }
        self.entries[index].word.attempt(verdict, given.as_deref(), self.clock.lap())
    }
}
