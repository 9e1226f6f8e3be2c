//! Dividing rectangles.

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};

use super::theme::{GAP, NARROW_WIDTH, SMALL_GAP};

/// When a grid's cells would be smaller than this, they are put closer together.
const CROWDED_CELL_SIDE: f32 = 56.0;
/// The room around a list of cards, for focus rings and for the scroll bar.
const CARDS_MARGIN: f32 = 6.0;
/// How many times its usual width a card may be stretched to fill its row.
const MAX_CARD_STRETCH: f32 = 1.6;

/// Lays a screen out by cutting strips off a rectangle.
///
/// Each `cut_` method returns a strip from one side, and shrinks the rectangle by the strip and by a gap after it.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    /// The middle of the rectangle, no larger than this.
    fn at_most(self, width: f32, height: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.max.y.min(self.min.y + height));
        self.min.y = self.max.y.min(strip.max.y + gap);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.min.y.max(self.max.y - height));
        self.max.y = self.min.y.max(strip.min.y - gap);
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.max.x.min(self.min.x + width));
        self.min.x = self.max.x.min(strip.max.x + gap);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.min.x.max(self.max.x - width));
        self.max.x = self.min.x.max(strip.min.x - gap);
        strip
    }

    fn at_most(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }
}

/// Whether a screen in `rect` should stack what it would put side by side.
pub fn is_narrow(rect: Rect) -> bool {
    rect.width() < NARROW_WIDTH
}

/// A `Ui` that lays widgets out downwards in `rect`, and takes no room in its parent.
pub fn column(ui: &mut Ui, id_salt: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(id_salt).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// A [`column`] that shows nothing outside `rect`.
pub fn clipped(ui: &mut Ui, id_salt: &str, rect: Rect) -> Ui {
    let mut child = column(ui, id_salt, rect);
    child.shrink_clip_rect(rect);
    child
}

/// The largest equal cells that `count` things fit in, row by row. A short last row starts at the left.
///
/// `aspect` is the least and the greatest that a cell's width over its height may be.
pub fn grid(area: Rect, count: usize, aspect: (f32, f32), max_height: f32) -> Vec<Rect> {
    let grid = Grid::new(area, count, aspect, max_height);
    grid.cells(grid.best_columns())
}

/// A [`grid`] with this many columns.
pub fn grid_with_columns(area: Rect, count: usize, columns: usize, aspect: (f32, f32), max_height: f32) -> Vec<Rect> {
    Grid::new(area, count, aspect, max_height).cells(columns)
}

/// What a grid has to hold, and the limits on its cells.
struct Grid {
    area: Rect,
    count: usize,
    min_aspect: f32,
    max_aspect: f32,
    max_height: f32,
}

impl Grid {
    fn new(area: Rect, count: usize, (min_aspect, max_aspect): (f32, f32), max_height: f32) -> Self {
        Self { area, count, min_aspect, max_aspect, max_height }
    }

    fn best_columns(&self) -> usize {
        (1..=self.count).max_by(|first, second| self.score(*first).total_cmp(&self.score(*second))).unwrap_or(1)
    }

    /// Larger cells score higher, but a full last row is worth slightly smaller ones.
    fn score(&self, columns: usize) -> f32 {
        let size = self.cell_size(columns, GAP);
        let rows = self.count.div_ceil(columns);
        let fullness = self.count as f32 / (rows * columns) as f32;
        size.x * size.y * fullness.powi(2)
    }

    fn cell_size(&self, columns: usize, gap: f32) -> Vec2 {
        let rows = self.count.div_ceil(columns);
        let gap = Vec2::splat(gap);
        let available = (self.area.size() + gap) / vec2(columns as f32, rows as f32) - gap;
        let available = available.max(Vec2::splat(1.0));
        let height = available.y.min(available.x / self.min_aspect).min(self.max_height);
        let width = available.x.min(height * self.max_aspect);
        vec2(width, height)
    }

    fn cells(&self, columns: usize) -> Vec<Rect> {
        // When crowded, the size of a target matters more than the space around it.
        let is_crowded = self.cell_size(columns, GAP).min_elem() < CROWDED_CELL_SIDE;
        let gap = if is_crowded { SMALL_GAP } else { GAP };
        let stride = self.cell_size(columns, gap) + Vec2::splat(gap);
        let mut cells = Vec::with_capacity(self.count);
        for index in 0..self.count {
            let places = if self.count > columns { self.count.next_multiple_of(columns) } else { self.count };
            let center = self.area.center() + cell_offset(index, places, columns) * stride;
            cells.push(Rect::from_center_size(center, stride - Vec2::splat(gap)));
        }
        cells
    }
}

/// How many cells across and down the one at `index` is from the middle of a grid whose rows are centred.
pub fn cell_offset(index: usize, count: usize, columns: usize) -> Vec2 {
    let row = index / columns;
    let column = index % columns;
    let cells_in_row = columns.min(count - row * columns);
    let rows = count.div_ceil(columns);
    let cell_center = vec2(column as f32, row as f32) + Vec2::splat(0.5);
    let grid_center = vec2(cells_in_row as f32, rows as f32) / 2.0;
    cell_center - grid_center
}

/// Shows [`cards`] in a scrolling area of their own.
pub fn scrolling_cards(ui: &mut Ui, count: usize, size: Vec2, show_card: impl FnMut(&mut Ui, usize, Rect)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| cards(ui, count, size, show_card));
}

/// Lays `count` cards of about `size` in rows, and calls `show_card` with the index of each visible one.
pub fn cards(ui: &mut Ui, count: usize, size: Vec2, mut show_card: impl FnMut(&mut Ui, usize, Rect)) {
    let width = ui.available_width() - 2.0 * CARDS_MARGIN;
    let columns = (((width + GAP) / (size.x + GAP)) as usize).max(1);
    let rows = count.div_ceil(columns);
    let column_width = ((width + GAP) / columns as f32).min(size.x * MAX_CARD_STRETCH);
    let stride = vec2(column_width, size.y + GAP);

    let height = (rows as f32 * stride.y - GAP).max(0.0) + 2.0 * CARDS_MARGIN;
    let (_, content) = ui.allocate_space(vec2(ui.available_width(), height));
    let viewport = ui.clip_rect().translate(-content.min.to_vec2());
    let row_width = columns as f32 * stride.x - GAP;
    let origin = pos2(content.center().x - row_width / 2.0, content.top() + CARDS_MARGIN);

    // One more row is shown beyond each edge, so that the keyboard can move onto it.
    let first_row = ((viewport.min.y / stride.y) as usize).saturating_sub(1);
    let end_row = (viewport.max.y / stride.y) as usize + 2;
    for index in first_row * columns..count.min(end_row * columns) {
        let offset = vec2((index % columns) as f32, (index / columns) as f32) * stride;
        show_card(ui, index, Rect::from_min_size(origin + offset, stride - Vec2::splat(GAP)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::TOUCH_TARGET;

    #[test]
    fn cells_stay_inside_apart_and_large_enough_to_press() {
        for size in [vec2(351.0, 520.0), vec2(992.0, 470.0), vec2(1334.0, 640.0)] {
            let area = Rect::from_min_size(pos2(12.0, 80.0), size);
            for count in 1..=32 {
                let cells = grid(area, count, (0.8, 1.2), 220.0);
                assert_eq!(cells.len(), count);
                for (index, cell) in cells.iter().enumerate() {
                    assert!(area.expand(0.01).contains_rect(*cell));
                    assert!(cell.size().min_elem() >= TOUCH_TARGET, "{count} in {size}: {cell}");
                    assert!(cells[..index].iter().all(|other| !other.intersects(*cell)));
                }
            }
        }
    }
}
