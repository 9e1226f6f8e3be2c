//! A sliding puzzle: tiles in a frame, with a hole where the last one belongs.

use rand::seq::IndexedRandom;

use crate::base::SeededRng;

const SHUFFLE_MOVES_PER_TILE: usize = 30;

pub struct SlidingTiles {
    columns: usize,
    /// The tile at each position, row by row. The last tile stands for the hole.
    order: Vec<usize>,
}

impl SlidingTiles {
    /// It is shuffled by sliding, so it can always be slid back. It needs two rows and two columns at least.
    pub fn shuffled(columns: usize, rows: usize, rng: &mut SeededRng) -> Self {
        let mut tiles = Self { columns, order: (0..columns * rows).collect() };
        let mut previous_hole = tiles.hole();
        let mut move_count = 0;
        while move_count < tiles.order.len() * SHUFFLE_MOVES_PER_TILE + 5 || tiles.is_solved() {
            let hole = tiles.hole();
            let neighbours = [(0, 1), (0, -1), (1, 0), (-1, 0)]
                .into_iter()
                .filter_map(|(rows, columns)| tiles.beside_hole(rows, columns));
            let onwards: Vec<usize> = neighbours.filter(|position| *position != previous_hole).collect();
            tiles.slide(onwards.choose(rng).copied().unwrap_or(previous_hole));
            previous_hole = hole;
            move_count += 1;
        }
        tiles
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn hole(&self) -> usize {
        self.order.iter().position(|tile| tile + 1 == self.order.len()).unwrap_or_default()
    }

    pub fn is_solved(&self) -> bool {
        self.order.is_sorted()
    }

    /// The position that is so many rows and columns from the hole, if it is in the frame.
    pub fn beside_hole(&self, rows: isize, columns: isize) -> Option<usize> {
        let row = (self.hole() / self.columns).checked_add_signed(rows)?;
        let column =
            (self.hole() % self.columns).checked_add_signed(columns).filter(|column| *column < self.columns)?;
        Some(row * self.columns + column).filter(|position| *position < self.order.len())
    }

    /// Slides the tile at `position` towards the hole, with those between them. Returns whether it is in line with it.
    pub fn slide(&mut self, position: usize) -> bool {
        let mut hole = self.hole();
        let stride = if position / self.columns == hole / self.columns { 1 } else { self.columns };
        if position == hole || !position.abs_diff(hole).is_multiple_of(stride) {
            return false;
        }
        while hole != position {
            let next = if position > hole { hole + stride } else { hole - stride };
            self.order.swap(hole, next);
            hole = next;
        }
        true
    }
}
