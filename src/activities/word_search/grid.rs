//! Hides words in a square, and fills the rest with letters that spell neither them nor anything rude.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::base::{SeededRng, letters};
use crate::rules::grid::{Cell, Line, Step};

const MIN_SIDE: usize = 7;
/// How many cells the square starts with for each letter of its words.
const CELLS_PER_LETTER: f64 = 1.8;
const TRIES_PER_SIDE: usize = 6;
/// Some lists cannot help spelling a word twice where two others meet. After this many tries, that is let pass.
const STRICT_TRIES: usize = 36;
const MAX_REPAIR_PASSES: usize = 60;
/// A letter that is rarer than this in a thousand would show where its word is, so the filler gets some too.
const RARE_FREQUENCY: u32 = 10;
const DECOYS_PER_RARE_LETTER: usize = 2;

pub static RUDE_WORDS: LazyLock<Vec<Vec<char>>> = LazyLock::new(|| {
    include_str!("../../../assets/rude_words.txt").split_whitespace().map(letters::plain_letters).collect()
});

pub fn every_step() -> Vec<Step> {
    [Step::RIGHT, Step::DOWN, Step::DOWN_RIGHT, Step::UP_RIGHT]
        .into_iter()
        .flat_map(|step| [step, step.reversed()])
        .collect()
}

/// A square of letters, and where each word is in it.
pub struct SearchGrid {
    pub side: i32,
    /// Row by row. A cell is empty only while the square is being made.
    letters: Vec<Option<char>>,
    /// One for each word, in the order given. A word that is part of a longer one lies inside that.
    pub lines: Vec<Line>,
}

impl SearchGrid {
    /// The square grows until the words fit, so this always ends. `steps` must not be empty.
    pub fn generate(words: &[Vec<char>], steps: &[Step], language: &str, rng: &mut SeededRng) -> Self {
        let letter_count: usize = words.iter().map(Vec::len).sum();
        let for_letters = (letter_count as f64 * CELLS_PER_LETTER).sqrt().ceil() as usize;
        let first_side = words.iter().map(Vec::len).fold(for_letters.max(MIN_SIDE), usize::max);
        let mut tries = 0;
        loop {
            let side = (first_side + tries / TRIES_PER_SIDE) as i32;
            tries += 1;
            let Some(mut grid) = Self::with_words(side, words, steps, rng) else { continue };
            if grid.fill(words, steps, language, rng) || tries > STRICT_TRIES {
                return grid;
            }
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.all_cells().filter_map(|cell| Some((cell, self.letter(cell)?)))
    }

    pub fn letter(&self, cell: Cell) -> Option<char> {
        self.letters[self.index_of(cell)?]
    }

    pub fn spells(&self, line: Line, word: &[char]) -> bool {
        line.length == word.len() && line.cells().zip(word).all(|(cell, letter)| self.letter(cell) == Some(*letter))
    }

    /// Every place where `word` can be read in one of these directions.
    pub fn occurrences(&self, word: &[char], steps: &[Step]) -> Vec<Line> {
        let starts = self.all_cells().filter(|cell| self.letter(*cell) == word.first().copied());
        let lines =
            starts.flat_map(|start| steps.iter().map(move |step| Line { start, step: *step, length: word.len() }));
        lines.filter(|line| self.spells(*line, word)).collect()
    }

    /// Whether `line` is one of the words, or a part of one.
    pub fn is_inside_a_word(&self, line: Line) -> bool {
        self.lines.iter().any(|word| word.index_of(line.start).is_some() && word.index_of(line.end()).is_some())
    }

    fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side * side).map(move |index| Cell { row: index / side, column: index % side })
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_inside = (0..self.side).contains(&cell.row) && (0..self.side).contains(&cell.column);
        is_inside.then(|| (cell.row * self.side + cell.column) as usize)
    }

    fn set(&mut self, cell: Cell, letter: char) {
        self.letters[(cell.row * self.side + cell.column) as usize] = Some(letter);
    }

    fn with_words(side: i32, words: &[Vec<char>], steps: &[Step], rng: &mut SeededRng) -> Option<Self> {
        let mut grid = Self { side, letters: vec![None; (side * side) as usize], lines: Vec::new() };
        let mut order: Vec<usize> = (0..words.len()).collect();
        order.sort_by_key(|index| std::cmp::Reverse(words[*index].len()));
        let mut steps = steps.to_vec();
        steps.shuffle(rng);
        let mut placed = Vec::new();
        for index in order {
            let word = &words[index];
            // The directions take turns, so that each is used.
            steps.rotate_left(1);
            let already_there = grid.occurrences(word, &steps).pop();
            let line = already_there.or_else(|| steps.iter().find_map(|step| grid.random_line(word, *step, rng)))?;
            for (cell, letter) in line.cells().zip(word) {
                grid.set(cell, *letter);
            }
            placed.push((index, line));
        }
        placed.sort_by_key(|(index, _)| *index);
        grid.lines = placed.into_iter().map(|(_, line)| line).collect();
        Some(grid)
    }

    fn random_line(&self, word: &[char], step: Step, rng: &mut SeededRng) -> Option<Line> {
        let fits = |line: &Line| {
            let mut letters = line.cells().zip(word);
            self.index_of(line.end()).is_some()
                && letters.all(|(cell, letter)| self.letter(cell).is_none_or(|there| there == *letter))
        };
        let lines: Vec<Line> =
            self.all_cells().map(|start| Line { start, step, length: word.len() }).filter(fits).collect();
        lines.choose(rng).copied()
    }

    /// Fills the empty cells, and returns whether nothing unwanted is left to be read.
    fn fill(&mut self, words: &[Vec<char>], steps: &[Step], language: &str, rng: &mut SeededRng) -> bool {
        let frequencies = letters::frequencies(language);
        let mut free: Vec<Cell> = self.all_cells().filter(|cell| self.letter(*cell).is_none()).collect();
        free.shuffle(rng);
        let mut rare: Vec<char> = words.concat();
        rare.retain(|letter| {
            frequencies.iter().all(|(known, frequency)| known != letter || *frequency < RARE_FREQUENCY)
        });
        rare.sort_unstable();
        rare.dedup();
        for letter in rare.repeat(DECOYS_PER_RARE_LETTER) {
            if let Some(cell) = free.pop() {
                self.set(cell, letter);
            }
        }
        let random_letter = |rng: &mut SeededRng| {
            frequencies.choose_weighted(rng, |(_, weight)| *weight).map_or('A', |(letter, _)| *letter)
        };
        for cell in &free {
            self.set(*cell, random_letter(rng));
        }
        for _ in 0..MAX_REPAIR_PASSES {
            let unwanted = self.unwanted_lines(words, steps);
            let changeable = |line: &Line| line.cells().filter(|cell| free.contains(cell)).collect::<Vec<_>>();
            let repairable: Vec<Vec<Cell>> =
                unwanted.iter().map(changeable).filter(|cells| !cells.is_empty()).collect();
            if repairable.is_empty() {
                return unwanted.is_empty();
            }
            for cells in repairable {
                self.set(cells[rng.random_range(0..cells.len())], random_letter(rng));
            }
        }
        false
    }

    fn unwanted_lines(&self, words: &[Vec<char>], steps: &[Step]) -> Vec<Line> {
        let every_step = every_step();
        let rude = RUDE_WORDS.iter().flat_map(|word| self.occurrences(word, &every_step));
        let repeated = words.iter().flat_map(|word| self.occurrences(word, steps));
        rude.chain(repeated).filter(|line| !self.is_inside_a_word(*line)).collect()
    }
}
