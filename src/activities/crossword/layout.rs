//! Arranges words so that they cross. It tries several orders, each placed greedily, and keeps the best.

use rand::RngExt;

use crate::base::SeededRng;
use crate::rules::grid::{Cell, Line, Step};

const ORDERS_TRIED: usize = 32;
/// The side of the square that words are placed in, starting from its middle.
const SIDE: i32 = 72;
/// How many cells of width and height one more crossing is worth.
const CROSSING_WORTH: i32 = 5;
/// Loose words go under the others, in rows of at least this width.
const MIN_LOOSE_ROW_WIDTH: i32 = 10;

/// Where each word goes. Every cell is within `rows` and `columns`, counted from 0.
pub struct Layout {
    /// One for each word, in the order given.
    pub lines: Vec<Line>,
    pub rows: i32,
    pub columns: i32,
    /// The indices of the words that cross no other, and stand apart.
    pub loose_words: Vec<usize>,
}

/// The same words give the same grid, in whatever order they come. Each needs from 1 to 30 letters.
pub fn lay_out(words: &[Vec<char>]) -> Layout {
    let mut sorted: Vec<usize> = (0..words.len()).collect();
    sorted.sort_by_key(|index| &words[*index]);
    let mut rng = SeededRng::new(0);
    let mut try_order = |_| {
        let mut order = sorted.clone();
        // Long words go first, more or less, since they give the others most to cross.
        order.sort_by_cached_key(|index| rng.random_range(0..7) - words[*index].len() as i32);
        Arrangement::of(words, order, &mut rng)
    };
    let best = (0..ORDERS_TRIED).map(&mut try_order).min_by_key(Arrangement::cost);
    best.expect("several orders are tried").into_layout(words, &sorted)
}

#[derive(Clone, Copy, Default)]
struct Square {
    letter: Option<char>,
    is_in_across_word: bool,
    is_in_down_word: bool,
}

impl Square {
    fn is_in_word_along(self, step: Step) -> bool {
        if step == Step::RIGHT { self.is_in_across_word } else { self.is_in_down_word }
    }
}

/// The smallest rectangle around some cells, by its first and last cell.
#[derive(Clone, Copy)]
struct Bounds(Cell, Cell);

impl Bounds {
    fn with(self, line: Line) -> Self {
        let first = Cell { row: self.0.row.min(line.start.row), column: self.0.column.min(line.start.column) };
        let last = Cell { row: self.1.row.max(line.end().row), column: self.1.column.max(line.end().column) };
        Self(first, last)
    }

    fn rows(self) -> i32 {
        self.1.row - self.0.row + 1
    }

    fn columns(self) -> i32 {
        self.1.column - self.0.column + 1
    }

    /// The longer side counts most, since that is what makes the cells small on a screen.
    fn cost(self) -> i32 {
        self.rows() + self.columns() + 2 * (self.rows() + 1).max(self.columns())
    }
}

/// One try at placing the words.
struct Arrangement {
    squares: Vec<Square>,
    filled: Vec<(Cell, char)>,
    lines: Vec<Option<Line>>,
    bounds: Bounds,
    crossing_count: i32,
}

impl Arrangement {
    fn of(words: &[Vec<char>], mut waiting: Vec<usize>, rng: &mut SeededRng) -> Self {
        let middle = Cell { row: SIDE / 2, column: SIDE / 2 };
        let mut arrangement = Self {
            squares: vec![Square::default(); (SIDE * SIDE) as usize],
            filled: Vec::new(),
            lines: vec![None; words.len()],
            bounds: Bounds(middle, middle),
            crossing_count: 0,
        };
        if waiting.is_empty() {
            return arrangement;
        }
        let first = waiting.remove(0);
        let length = words[first].len();
        let start = middle.moved(Step::RIGHT, -(length as i32) / 2);
        arrangement.place(first, &words[first], Line { start, step: Step::RIGHT, length });
        // A word that finds no place may find one on those that come after it.
        loop {
            let count_before = waiting.len();
            waiting.retain(|index| {
                let line = arrangement.best_line(&words[*index], rng);
                line.inspect(|line| arrangement.place(*index, &words[*index], *line)).is_none()
            });
            if waiting.len() == count_before {
                return arrangement;
            }
        }
    }

    fn cost(&self) -> (usize, i32) {
        (self.lines.iter().filter(|line| line.is_none()).count(), self.bounds.cost() - self.crossing_count)
    }

    fn square(&self, cell: Cell) -> Square {
        self.squares[(cell.row * SIDE + cell.column) as usize]
    }

    fn place(&mut self, index: usize, word: &[char], line: Line) {
        for (cell, letter) in line.cells().zip(word) {
            let square = &mut self.squares[(cell.row * SIDE + cell.column) as usize];
            square.is_in_across_word |= line.step == Step::RIGHT;
            square.is_in_down_word |= line.step == Step::DOWN;
            match square.letter.replace(*letter) {
                Some(_) => self.crossing_count += 1,
                None => self.filled.push((cell, *letter)),
            }
        }
        self.lines[index] = Some(line);
        self.bounds = self.bounds.with(line);
    }

    fn best_line(&self, word: &[char], rng: &mut SeededRng) -> Option<Line> {
        let mut best: Option<(i32, Line)> = None;
        for &(cell, letter) in &self.filled {
            let step = if self.square(cell).is_in_across_word { Step::DOWN } else { Step::RIGHT };
            for position in (0..word.len()).filter(|position| word[*position] == letter) {
                let line = Line { start: cell.moved(step, -(position as i32)), step, length: word.len() };
                let Some(crossings) = self.crossings_of(word, line) else { continue };
                let score = crossings * CROSSING_WORTH - self.bounds.with(line).cost() + rng.random_range(0..3);
                if best.is_none_or(|(best_score, _)| score > best_score) {
                    best = Some((score, line));
                }
            }
        }
        best.map(|(_, line)| line)
    }

    /// How many words it would cross there, unless it would spell anything else with its neighbours.
    fn crossings_of(&self, word: &[char], line: Line) -> Option<i32> {
        let is_inside = |cell: Cell| (1..SIDE - 1).contains(&cell.row) && (1..SIDE - 1).contains(&cell.column);
        let is_empty = |cell: Cell| self.square(cell).letter.is_none();
        if !is_inside(line.start) || !is_inside(line.end()) {
            return None;
        }
        if !is_empty(line.start.moved(line.step, -1)) || !is_empty(line.end().moved(line.step, 1)) {
            return None;
        }
        let mut crossings = 0;
        let side = line.step.crossing();
        for (cell, letter) in line.cells().zip(word) {
            let square = self.square(cell);
            match square.letter {
                Some(there) if there == *letter && !square.is_in_word_along(line.step) => crossings += 1,
                None if is_empty(cell.moved(side, 1)) && is_empty(cell.moved(side, -1)) => {}
                _ => return None,
            }
        }
        Some(crossings)
    }

    /// Moves the grid to the corner, and puts the words that found no place under it.
    fn into_layout(self, words: &[Vec<char>], order: &[usize]) -> Layout {
        let corner = self.bounds.0;
        let mut layout = Layout {
            lines: Vec::new(),
            rows: self.bounds.rows(),
            columns: self.bounds.columns(),
            loose_words: Vec::new(),
        };
        let row_width = layout.columns.max(MIN_LOOSE_ROW_WIDTH);
        let mut next_free = Cell { row: layout.rows + 1, column: 0 };
        let mut lines = Vec::new();
        for &index in order {
            let length = words[index].len();
            if let Some(line) = self.lines[index] {
                let start = Cell { row: line.start.row - corner.row, column: line.start.column - corner.column };
                lines.push((index, Line { start, ..line }));
                continue;
            }
            if next_free.column > 0 && next_free.column + length as i32 > row_width {
                next_free = Cell { row: next_free.row + 2, column: 0 };
            }
            lines.push((index, Line { start: next_free, step: Step::RIGHT, length }));
            layout.rows = next_free.row + 1;
            layout.columns = layout.columns.max(next_free.column + length as i32);
            next_free.column += length as i32 + 1;
            layout.loose_words.push(index);
        }
        // When no word crosses the first, it is as loose as the rest.
        if self.crossing_count == 0 && words.len() > 1 {
            layout.loose_words = order.to_vec();
        }
        lines.sort_by_key(|(index, _)| *index);
        layout.lines = lines.into_iter().map(|(_, line)| line).collect();
        layout
    }
}
