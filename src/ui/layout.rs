//! Dividing rectangles.

use egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::theme::{GAP, NARROW, SMALL_GAP};

/// Takes a strip off one side of a rectangle, and a gap after it.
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

pub fn is_narrow(rect: Rect) -> bool {
    rect.width() < NARROW
}

/// A `Ui` that lays widgets out downwards in `rect`, and takes no room in its parent.
pub fn column(ui: &mut Ui, salt: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// The largest equal cells that `count` things fit in, each from `aspect.0` to `aspect.1` times as
/// wide as tall and at most `tallest` high. Rows are centred.
pub fn grid(area: Rect, count: usize, aspect: (f32, f32), tallest: f32) -> Vec<Rect> {
    // A full last row is worth slightly smaller cells.
    let merit = |columns: usize| {
        let (size, rows) = (cell(area, count, columns, aspect, tallest, GAP), count.div_ceil(columns));
        size.x * size.y * (count as f32 / (rows * columns) as f32).powi(2)
    };
    let columns = (1..=count).max_by(|a, b| merit(*a).total_cmp(&merit(*b)));
    grid_of(area, count, columns.unwrap_or(1), aspect, tallest)
}

fn cell(area: Rect, count: usize, columns: usize, aspect: (f32, f32), tallest: f32, gap: f32) -> Vec2 {
    let counts = vec2(columns as f32, count.div_ceil(columns) as f32);
    let room = ((area.size() + Vec2::splat(gap)) / counts - Vec2::splat(gap)).max(Vec2::splat(1.0));
    let height = room.y.min(room.x / aspect.0).min(tallest);
    vec2(room.x.min(height * aspect.1), height)
}

/// A [`grid`] with this many columns.
pub fn grid_of(area: Rect, count: usize, columns: usize, aspect: (f32, f32), tallest: f32) -> Vec<Rect> {
    let size = |gap: f32| cell(area, count, columns, aspect, tallest, gap);
    // When crowded, the size of a target matters more than the space around it.
    let gap = if size(GAP).min_elem() < 56.0 { SMALL_GAP } else { GAP };
    let step = size(gap) + Vec2::splat(gap);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let extent = vec2(columns.min(count - row * columns) as f32, count.div_ceil(columns) as f32);
        let offset = (vec2(column as f32, row as f32) + Vec2::splat(0.5) - extent / 2.0) * step;
        Rect::from_center_size(area.center() + offset, step - Vec2::splat(gap))
    };
    (0..count).map(place).collect()
}

/// Lays `count` cards of about `size` in rows in a scrolling area, and shows the visible ones.
pub fn cards(ui: &mut Ui, count: usize, size: Vec2, mut show: impl FnMut(&mut Ui, usize, Rect)) {
    // Leaves room for focus rings and for the scroll bar.
    const MARGIN: f32 = 6.0;
    egui::ScrollArea::vertical().auto_shrink(false).show_viewport(ui, |ui, view| {
        let width = ui.available_width() - 2.0 * MARGIN;
        let columns = (((width + GAP) / (size.x + GAP)) as usize).max(1);
        let step = vec2(((width + GAP) / columns as f32).min(size.x * 1.6), size.y + GAP);
        let rows = count.div_ceil(columns);
        let (_, all) =
            ui.allocate_space(vec2(ui.available_width(), (rows as f32 * step.y - GAP).max(0.0) + 2.0 * MARGIN));
        // One row beyond each edge, so that the keyboard can move onto it.
        let visible = ((view.min.y / step.y) as usize).saturating_sub(1)..(view.max.y / step.y) as usize + 2;
        let left = all.center().x - (columns.min(count) as f32 * step.x - GAP) / 2.0;
        for index in visible.start * columns..count.min(visible.end * columns) {
            let offset = vec2((index % columns) as f32, (index / columns) as f32) * step;
            let corner = egui::pos2(left, all.top() + MARGIN) + offset;
            show(ui, index, Rect::from_min_size(corner, step - Vec2::splat(GAP)));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::TARGET;

    #[test]
    fn cells_stay_inside_apart_and_large_enough_to_press() {
        for size in [vec2(351.0, 520.0), vec2(992.0, 470.0), vec2(1334.0, 640.0)] {
            let area = Rect::from_min_size(egui::pos2(12.0, 80.0), size);
            for count in 1..=32 {
                let cells = grid(area, count, (0.8, 1.2), 220.0);
                assert_eq!(cells.len(), count);
                for (index, cell) in cells.iter().enumerate() {
                    assert!(area.expand(0.01).contains_rect(*cell));
                    assert!(cell.size().min_elem() >= TARGET, "{count} in {size}: {cell}");
                    assert!(cells[..index].iter().all(|other| !other.intersects(*cell)));
                }
            }
        }
    }
}
