//! Places and directions in a grid of letters.

/// Ordered as a page is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

/// From one cell to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub rows: i32,
    pub columns: i32,
}

/// The cells of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub start: Cell,
    pub step: Step,
    pub length: usize,
}

impl Cell {
    pub fn moved(self, step: Step, times: i32) -> Self {
        Self { row: self.row + step.rows * times, column: self.column + step.columns * times }
    }
}

impl Step {
    pub const RIGHT: Self = Self { rows: 0, columns: 1 };
    pub const DOWN: Self = Self { rows: 1, columns: 0 };
    pub const DOWN_RIGHT: Self = Self { rows: 1, columns: 1 };
    pub const UP_RIGHT: Self = Self { rows: -1, columns: 1 };

    pub fn reversed(self) -> Self {
        Self { rows: -self.rows, columns: -self.columns }
    }

    /// Down for across, and across for down.
    pub fn crossing(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }
}

impl Line {
    pub fn cell(self, index: usize) -> Cell {
        self.start.moved(self.step, index as i32)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |index| self.cell(index))
    }

    pub fn end(self) -> Cell {
        self.cell(self.length.saturating_sub(1))
    }

    pub fn index_of(self, cell: Cell) -> Option<usize> {
        self.cells().position(|own| own == cell)
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end(), step: self.step.reversed(), ..self }
    }
}
